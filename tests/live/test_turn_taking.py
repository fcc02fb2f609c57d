"""Who speaks when: the real loop, with sentences that last until the test ends them."""

import errno
import threading
from contextlib import closing

import pytest

from narrator.dialogue.inputs import Pressed
from narrator.language import Problem
from narrator.live import loop
from narrator.live.loop import Aside
from narrator.storage import village_folder
from narrator.storage.fault_log import fault_log
from narrator.storage.villages import list_villages, read_village
from narrator.telling.lines import Line
from tests.support.evening import HESITATION, Evening
from tests.support.room import wait_for

OUTCOME = "She eats, yawns and falls asleep."
LAST_OF_OUTCOME = "The boot is hers now."


def played_until(kind, **flags):
    flags = {"pack": "example", "save": "Here", "players": "Mia", "seed": 1, "placing": "auto"} | flags
    table = Evening(**flags)
    table.listen()
    while table.view.kind != kind:
        table.type("1")
        table.listen()
    table.pause()
    table.lines.clear()
    return closing(table)


@pytest.fixture
def table():
    """At the decision about the duck."""
    with played_until("decision") as table:
        yield table


@pytest.fixture
def in_the_story(table):
    table.type("feed the duck")
    table.listen(until=OUTCOME)
    return table


def test_a_question_during_the_story_loses_none_of_it(in_the_story):
    table = in_the_story
    table.type("what do we have")
    table.listen()
    assert "wood" in table.said[0]
    assert table.said[1:3] == [OUTCOME, LAST_OF_OUTCOME]
    assert table.said[-1].endswith("?")


def test_stop_is_silence_and_the_story_comes_with_the_next_reply(in_the_story):
    table = in_the_story
    table.type("stop")
    assert (table.cue, table.said) == (None, [])
    table.type("go on")
    table.listen()
    assert table.said[:2] == [OUTCOME, LAST_OF_OUTCOME]


def test_skip_drops_the_passage_but_never_the_question(in_the_story):
    table = in_the_story
    table.type("skip")
    assert "happ" in table.said[0].lower() or "heart" in table.said[0]
    for _ in range(6):
        table.type("skip")
    assert table.said[-1].endswith("?")


def test_back_goes_one_sentence_back_and_on_from_there(in_the_story):
    table = in_the_story
    table.listen(until=LAST_OF_OUTCOME)
    table.type("one sentence back")
    table.listen()
    assert table.said[:2] == [OUTCOME, LAST_OF_OUTCOME]


def test_undo_drops_the_story_that_no_longer_happened(in_the_story):
    in_the_story.type("undo")
    in_the_story.listen()
    assert LAST_OF_OUTCOME not in in_the_story.said


def test_a_pause_keeps_the_story_for_afterwards(in_the_story):
    table = in_the_story
    table.type("pause")
    table.listen()
    assert OUTCOME not in table.said
    table.enter(Pressed("command:wake"))
    table.listen()
    assert OUTCOME in table.said


def test_a_notice_waits_for_the_end_of_the_sentence(in_the_story):
    table = in_the_story
    table.enter(Problem("live.microphone-back"))
    table.listen()
    assert table.said[table.said.index(OUTCOME) :][:3] == [OUTCOME, "I can hear you again.", LAST_OF_OUTCOME]


@pytest.mark.parametrize("ask_again", [False, True])
def test_the_end_of_a_fault_is_never_told_before_the_fault(in_the_story, ask_again):
    table = in_the_story
    table.enter(Aside((Line("It broke.", "notice"),)))
    table.enter(Aside((Line("It works again.", "notice"),), ask_again))
    table.listen()
    assert table.said[table.said.index("It works again.") :][1:3] == [OUTCOME, LAST_OF_OUTCOME]


def test_an_aside_is_spoken_at_once_and_is_no_turn(in_the_story):
    table, turns = in_the_story, len(in_the_story.turns)
    table.lines.clear()
    table.enter(Aside((Line("Gather wood."),)))
    table.listen()
    assert table.said[:2] == ["Gather wood.", OUTCOME]
    assert len(table.turns) == turns + 1


def test_the_move_waits_until_the_speaker_has_surely_finished_and_its_story_is_made_ready(table):
    before = len(table.views), len(table.turns), read_village("Here").current
    table.say("feed the duck", then=HESITATION)
    table.listen()
    assert table.said == ["Feed the duck."] and OUTCOME in table.prepared[:3]
    assert (len(table.views), len(table.turns), read_village("Here").current) == before
    table.pause()
    assert read_village("Here").current.state.happiness == 1
    table.listen()
    assert table.said.count("Feed the duck.") == 1 and OUTCOME in table.said
    assert [line.text for line in table.turns[-1].said] == table.said


def test_the_options_name_is_not_cut_off_when_the_hold_ends(table):
    table.say("feed the duck", then=HESITATION)
    sounding = table.cue
    table.pause()
    assert table.cue is sounding and table.view.state["happiness"] == 1


def test_speaking_on_chooses_nothing_and_the_question_is_asked_again(table):
    before, turns = table.view, len(table.turns)
    table.say("feed the duck", then=HESITATION)
    table.say("but not today")
    table.listen()
    assert OUTCOME not in table.said and table.said[-1].endswith("?")
    assert (table.view, len(table.turns)) == (before, turns)


def test_a_correction_takes_the_place_of_the_first_answer(table):
    table.say("feed the duck", then=HESITATION)
    table.say("no, carry her home")
    table.listen()
    assert table.said[-1] == "Did you say: carry her home?"
    table.say("yes")
    table.listen()
    assert OUTCOME not in table.said
    assert (table.view.state["happiness"], table.view.state["resources"]["gold"]) == (0, 1)


def test_an_unsure_answer_is_asked_back_at_once_and_speaking_on_does_not_confirm_it(table):
    table.say("feed the duck", then=HESITATION, sure=False)
    assert table.said == ["Did you say: feed the duck?"] and table.view.kind == "decision"
    table.say("please")
    assert table.view.kind == "confirm"


@pytest.mark.parametrize(("going_on", "founded"), [("no wait, Ben too", False), ("please", True)])
def test_a_village_is_founded_with_its_whole_prologue_or_not_at_all(going_on, founded):
    with played_until("setup", pack="village", players=None, save="Typed") as typist:
        typist.type("Fox")
        typist.listen()
        typist.type("let's play")
        typist.listen()
    with played_until("setup", pack="village", players=None) as table:
        table.type("Fox")
        table.listen()
        table.pause()
        table.say("let's play", then=HESITATION)
        table.say(going_on)
        table.listen()
    prologue, told = ([line for line in each.lines if line.kind == "story"] for each in (typist, table))
    assert len(prologue) > 10 and told == (prologue if founded else [])
    assert ("Here" in [village.name for village in list_villages()]) == founded


def test_nothing_of_the_next_card_is_told_to_a_speaker_who_goes_on():
    with played_until("continue") as table:
        table.say("go on", then=HESITATION)
        table.listen()
        table.say("no wait")
        table.listen()
    assert {line.kind for line in table.lines} == {"answer", "question"}
    assert "duck" not in " ".join(table.said).lower()


def test_a_hesitation_leaves_redo_as_it_was(table):
    table.type("feed the duck")
    table.type("undo")
    table.listen()
    table.pause()
    table.say("carry her home", then=HESITATION)
    table.say("or not")
    table.type("redo")
    assert table.view.state["happiness"] == 1


def test_the_warning_of_a_full_disk_is_not_lost_to_a_hesitation(table, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr(village_folder, "write_atomically", full)
    table.say("feed the duck", then=HESITATION)
    table.say("or not")
    table.listen()
    table.type("feed the duck")
    table.listen()
    assert any("full" in line.text for line in table.lines if line.kind == "notice")


@pytest.mark.parametrize("command", ["undo", "quit", "Mia is leaving", "you place everything"])
def test_a_command_that_changes_something_waits_like_an_answer(command):
    with played_until("decision", players="Mia,Ben", placing="ask") as table:
        saved = read_village("Here").current
        table.say(command, then=HESITATION)
        table.say("no wait")
        assert (read_village("Here").current, table.game.quitting) == (saved, False)


def test_undo_during_the_hold_takes_back_only_the_held_answer(table):
    before = table.view
    table.say("feed the duck", then=HESITATION)
    table.enter(Pressed("command:undo"))
    table.pause()
    assert table.view == before


def test_an_answer_begun_before_a_tap_does_not_answer_the_next_question():
    with played_until("continue") as table:
        table.say("Narrator, one", then=0)
        table.enter(Pressed("option:continue"))
        table.pause()
        assert table.view.kind == "decision"


def test_an_answer_does_not_count_if_the_microphone_is_lost_during_its_hold(table):
    before = table.view
    table.say("feed the duck", then=HESITATION)
    table.listener._start_afresh()
    table.listen()
    assert table.view == before and table.said[-1].endswith("?")


@pytest.mark.parametrize("way", ["say", "type"])
def test_stop_during_the_goodbye_still_quits(table, way):
    table.type("quit")
    getattr(table, way)("stop")
    assert table.game.quitting and table.cue is None


def test_a_fault_in_one_move_is_told_and_kept_and_play_goes_on(table, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(table.conversation.scene, "command", lambda *_: 1 / 0)
        table.type("what do we have")
    assert table.said[0] == "Something went wrong there."
    assert "ZeroDivisionError" in fault_log().read_text()
    fault_log().unlink()
    table.type("feed the duck")
    assert table.view.state["happiness"] == 1


def test_a_slow_input_keeps_no_key_waiting_and_its_fault_is_told(table):
    finish, piped = threading.Event(), []
    table.game.enter_when_made(lambda: finish.wait(60) / 0, "card.jpg")
    table.game.when_idle(lambda: piped.append(list(table.said)))
    table.type("what do we have")
    table.listen()
    assert "wood" in table.said[0] and not piped
    finish.set()
    wait_for(lambda: table.listen() or piped)
    assert "Something went wrong there." in piped[0] and table.turns[-1].heard == "card.jpg"
    fault_log().unlink()


def test_a_long_quiet_gets_one_reminder(table, monkeypatch):
    monkeypatch.setattr(loop, "LONG_QUIET", 0)
    monkeypatch.setattr(loop, "_TICK", 0.001)
    table.game.reminds, turns = True, len(table.turns)
    for _ in range(3):
        table.game._wait()
        table.listen()
    assert [turn.cause for turn in table.turns[turns:]] == ["narrator"]
