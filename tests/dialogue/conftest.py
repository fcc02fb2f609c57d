from functools import partial
from pathlib import Path

import pytest

from tests.support.family import Family, seating

FARM = str(Path(__file__).with_name("farm.yaml"))


@pytest.fixture
def sit_down():
    yield from seating(partial(Family, pack=FARM, placing="auto"))


@pytest.fixture
def deciding(sit_down):
    """Mia is asked about the goat."""
    family = sit_down()
    family.type("go on")
    return family


@pytest.fixture
def afternoon(deciding):
    deciding.type("keep the goat")
    return deciding
