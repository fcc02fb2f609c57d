"""A family's home folder as commit 89822a0 wrote it. Never write these fixtures again: add new ones.

`expected.json` has what that commit's `play --json` showed of each village, on opening and after one undo.
"""

import json
import random
import tarfile
from contextlib import closing
from pathlib import Path

import pytest

from narrator.cli.conversation import Wishes, open_conversation
from narrator.storage.settings import Settings, Tuning, load_settings
from narrator.storage.villages import list_villages, read_village
from tests.support.family import pressed, typed

RELEASED = Path(__file__).with_name("released")
EXPECTED = json.loads((RELEASED / "expected.json").read_text(encoding="utf-8"))
# Still in the campaign, whose economy no longer offers them on that village's afternoon.
RESTING = {("Second run", "opened"): {"go-fishing"}, ("Undone", "opened"): {"fly-patchwork"}}


@pytest.fixture(autouse=True)
def released_home(home):
    with tarfile.open(RELEASED / "home.tar.xz") as archive:
        archive.extractall(home, filter="data")


def opened(name):
    return closing(open_conversation(Wishes("en", save=name), Settings()))


def assert_shows(view, name, when):
    """A later release may add options and fields, and must keep these."""
    expected = EXPECTED[name][when]
    assert view.kind == expected["kind"]
    gone = set(expected["options"]) - {option.id for option in view.options}
    assert gone == RESTING.get((name, when), set())
    assert {field: view.state[field] for field in expected["state"]} == expected["state"]


def test_every_village_is_listed():
    assert {village.name for village in list_villages()} == set(EXPECTED)


@pytest.mark.parametrize("name", EXPECTED)
def test_a_village_opens_is_undone_in_and_plays_to_its_end(name):
    chance = random.Random(1)
    with opened(name) as host:
        assert not [line for line in host.open().lines if line.kind == "notice"]
        assert_shows(host.view(), name, "opened")
        pressed(host, "command:undo")
        assert_shows(host.view(), name, "undone")
        pressed(host, "command:redo")
        assert_shows(host.view(), name, "opened")
        while (view := host.view()).kind != "end":
            options = [option.id for option in view.options if option.available and option.id != "quit"]
            assert pressed(host, f"option:{chance.choice(options)}").understood
        assert view.state["ending"]


def test_a_move_that_was_undone_can_still_be_redone():
    with opened("Undone") as host:
        pressed(host, "command:redo")
        assert host.view().state != EXPECTED["Undone"]["opened"]["state"]


def test_the_whole_history_and_what_was_taught_are_kept():
    assert [moment.state.run for moment in read_village("Second run").history()].count(1) > 400
    memory = read_village("Decision").village.memory
    assert memory.ask_first == ["Mia"] and "decision" in memory.taught


def test_the_box_still_knows_its_cards():
    with opened("Box") as host:
        told = [line.text for line in typed(host, "feed the goat").lines]
        assert "She brings a friend." in told
        while host.view().kind == "continue":
            typed(host, "go on")
        assert "Build a house" in [option.say for option in host.view().options]


def test_the_settings_open_whole():
    expected = {
        "speed": 0.87,
        "volume": 1.4,
        "detail": "short",
        "listening": "addressed",
        "microphone": "USB Mikrofon",
        "tuning": {"de": Tuning(recogniser="vosk", vosk_alone=True)},
        "advised": ["hearing.no-vosk"],
    }
    assert {name: getattr(load_settings(), name) for name in expected} == expected
