"""The real game and dialogue, with an outlet whose sentences last until the test ends them."""

import threading

import pytest

from narrator.cli.conversation import Wishes, open_conversation
from narrator.dialogue.view import Reply
from narrator.language import Problem
from narrator.live import loop as game_module
from narrator.live.loop import Game
from narrator.live.observer import Observer
from narrator.live.speaking.outlet import Outlet
from narrator.live.turns import Floor
from narrator.phrases.heard import Heard
from narrator.storage.settings import Settings
from narrator.storage.villages import read_village
from narrator.telling.lines import Line
from tests.support.room import wait_for

OUTCOME = "She eats, yawns and falls asleep."
LAST_OF_OUTCOME = "The boot is hers now."


class Table(Outlet, Observer):
    def __init__(self):
        self.said, self.turns, self.views = [], [], []
        self.cue = None
        wishes = Wishes("en", "example", "Here", "Mia", 1, "auto")
        self.conversation = open_conversation(wishes, Settings())
        self.game = Game(self.conversation, self)
        self.floor = Floor(self.game)
        self.game.watch(self)
        self.thread = threading.Thread(target=self.game.run)
        self.thread.start()

    def sound(self, cue):
        self.cue = cue
        cue.began()

    def hush(self):
        self.cue = None

    def sentence(self, line):
        self.said.append(line.text)

    def settled(self, turn):
        self.turns.append(turn)

    def changed(self, view):
        self.views.append(view)

    def do(self, action=lambda: None):
        self.game.post(action)
        for _ in range(3):  # the action, and the reports that it causes
            self.game.submit(lambda _: None).result(30)

    def listen(self, until=None):
        self.do()
        while self.cue and self.said[-1] != until:
            cue, self.cue = self.cue, None
            self.do(cue.ended)

    def type(self, text):
        self.said.clear()
        self.do(lambda: self.game.move(lambda conversation: conversation.typed(text), text))

    def say(self, text):
        self.said.clear()
        match = self.conversation.vocabulary().match(text)
        self.do(lambda: self.floor.heard(Heard(text, match, sure=True)))


@pytest.fixture
def table():
    """At the decision about the duck."""
    table = Table()
    table.listen()
    while table.conversation.view().kind != "decision":
        table.type("1")
        table.listen()
    yield table
    table.do(table.floor.release)
    table.do(table.game.hush)
    table.game.post(table.game.end_of_input)
    table.thread.join()
    table.conversation.close()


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
    table.do(lambda: table.game.move(lambda conversation: conversation.pressed("command:wake"), ""))
    table.listen()
    assert OUTCOME in table.said


def test_a_notice_waits_for_the_end_of_the_sentence(in_the_story):
    table = in_the_story
    table.game.announce(Problem("live.microphone-back"))
    table.listen()
    assert table.said[table.said.index(OUTCOME) :][:3] == [OUTCOME, "I can hear you again.", LAST_OF_OUTCOME]


def test_an_aside_is_spoken_at_once_and_is_no_turn(in_the_story):
    table, turns = in_the_story, len(in_the_story.turns)
    table.said.clear()
    table.game.submit(lambda _: Reply((Line("Gather wood."),)), aside=True).result(30)
    table.listen()
    assert table.said[:2] == ["Gather wood.", OUTCOME]
    assert len(table.turns) == turns + 1


def test_an_outcome_waits_until_the_speaker_has_surely_finished(table):
    views, turns = len(table.views), len(table.turns)
    table.say("feed the duck")
    table.listen()
    assert table.said == ["Feed the duck."]
    assert (len(table.views), len(table.turns)) == (views, turns)
    table.do(table.floor.release)
    table.listen()
    assert OUTCOME in table.said
    assert table.turns[-1].view.state["happiness"] == 1


def test_speaking_on_takes_the_move_back_unheard(table):
    before, saved, turns = table.conversation.view(), read_village("Here").current, len(table.turns)
    table.say("feed the duck")
    table.do(table.floor.resumed)
    assert table.cue is None
    table.say("feed the duck but not today")
    table.listen()
    assert OUTCOME not in table.said and table.said[-1].endswith("?")
    assert (table.conversation.view(), read_village("Here").current.state) == (before, saved.state)
    assert len(table.turns) == turns


def test_a_correction_takes_the_place_of_the_first_answer(table):
    table.say("feed the duck")
    table.do(table.floor.resumed)
    table.say("carry her home")
    table.do(table.floor.release)
    table.listen()
    assert OUTCOME not in table.said
    assert (table.turns[-1].view.state["happiness"], table.turns[-1].view.state["resources"]["gold"]) == (
        0,
        1,
    )


def test_a_long_quiet_gets_one_reminder(table, monkeypatch):
    monkeypatch.setattr(game_module, "LONG_QUIET", 0)
    monkeypatch.setattr(game_module, "_TICK", 0.01)
    table.game.reminds, turns = True, len(table.turns)
    wait_for(lambda: table.cue, what="the reminder")
    table.listen()
    assert [turn.cause for turn in table.turns[turns:]] == ["narrator"]
    assert table.game.submit(lambda conversation: conversation.remind()).result(30) is None
