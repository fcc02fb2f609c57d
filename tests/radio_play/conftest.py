from functools import partial
from pathlib import Path

import pytest

from tests.support.family import Family, seating


@pytest.fixture
def pond():
    return str(Path(__file__).with_name("pond.yaml"))


@pytest.fixture
def sit_down(pond):
    yield from seating(partial(Family, pack=pond, placing="auto"))
