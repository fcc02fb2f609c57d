import pytest

from narrator.storage.records import Moment, Said, Village
from narrator.storage.villages import found_village
from tests.support.packs import random_states, rich_pack


@pytest.fixture(scope="session")
def moments():
    states = list(random_states(rich_pack(), seed=1))[:6]
    return [
        Moment(state=state, label=f"Move {n}", said=(Said(text=f"Story {n}.", kind="story", year=1),))
        for n, state in enumerate(states)
    ]


@pytest.fixture
def found(moments):
    """Founds a village and makes its first moves. The save is still open."""
    saves = []

    def found(name="Oakley", moves=3, pack="example"):
        saves.append(found_village(Village(name=name, pack=pack, language="de"), moments[0]))
        for moment in moments[1 : moves + 1]:
            saves[-1].record(moment)
        return saves[-1]

    yield found
    for save in saves:
        save.close()


@pytest.fixture
def files(home):
    """The content of every file in the home folder, locks aside."""
    return lambda: {f: f.read_bytes() for f in home.rglob("*") if f.is_file() and f.suffix != ".lock"}
