from functools import partial
from pathlib import Path

import pytest

from tests.support.family import Family, seating


@pytest.fixture
def hill():
    return str(Path(__file__).with_name("hill.yaml"))


@pytest.fixture
def sit_down(hill):
    yield from seating(partial(Family, pack=hill, placing="auto"))


@pytest.fixture
def naming(sit_down):
    family = sit_down()
    family.type("go on")
    return family


@pytest.fixture
def afternoon(naming):
    naming.type("go on")
    return naming


@pytest.fixture
def bleating(afternoon):
    afternoon.type("gather wood", "go on")
    return afternoon
