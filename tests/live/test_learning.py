"""What is learned of a family's words during play, and when. The prints here are made up."""

import numpy as np
import pytest

from narrator.dialogue.inputs import Typed
from narrator.live.learning import Learning
from narrator.phrases.heard import Heard, WordPrint
from narrator.speech.hearing.hold import SpeechBegan
from narrator.speech.hearing.prints import MOST_WORDINGS, OF_EACH_WORDING, WordPrints
from narrator.storage.settings import load_settings, remember
from narrator.storage.word_prints import load_prints
from tests.support.evening import Evening

SOUND = np.ones(1024, np.float32)


class Learner(Evening):
    def __init__(self, may_ask=True):
        super().__init__(players="Mia", seed=1, placing="auto")
        self.conversation.settings.learn_voices = load_settings().learn_voices
        self.prints = WordPrints("en", load_prints("en"))
        self.learning = Learning(self.conversation, lambda: self.prints, may_ask)
        self.game.on_decision = self.learning.note
        self.listen()

    def utter(self, text, sure=True):
        self.lines.clear()
        self.enter(SpeechBegan(0))
        self.enter(
            Heard(text, self.conversation.vocabulary().match(text), sure, word_print=WordPrint(text, SOUND))
        )
        self.listen()
        return text

    def answer(self, **how):
        return self.utter(next(option.say for option in self.view.options if option.available), **how)

    def play_until_asked(self, moves=30):
        for _ in range(moves):
            self.answer()
            if "May I remember it?" in self.said:
                return True
        return False

    def kept(self):
        self.learning.close()
        self.close()
        return sorted(each.wording for each in load_prints("en"))


def test_nothing_is_kept_until_the_family_says_yes_between_two_turns():
    family = Learner()
    assert family.play_until_asked()
    assert (family.view.kind, load_prints("en")) == ("confirm", [])
    family.utter("yes")
    assert (family.view.kind, load_settings().learn_voices) == ("continue", True)
    assert len(family.kept()) > 8


@pytest.mark.parametrize("reply", ["no", "go on"])
def test_it_asks_only_once(reply):
    family = Learner()
    assert family.play_until_asked()
    family.utter(reply)
    assert not family.play_until_asked(15)
    assert (family.kept(), load_settings().learn_voices) == ([], False)


def test_a_recording_is_never_asked():
    family = Learner(may_ask=False)
    assert not family.play_until_asked()
    assert family.kept() == []


def test_a_doubtful_word_counts_once_confirmed_and_an_undone_one_never():
    remember(learn_voices=True)
    family = Learner()
    family.answer(sure=False)
    family.utter("no", sure=True)
    confirmed = family.answer(sure=False)
    family.enter(Typed("yes"))
    family.listen()
    family.answer()
    family.enter(Typed("undo"))
    assert family.kept() == sorted([confirmed.lower(), "no"])


def test_forgetting_empties_the_disk_and_the_ear(home):
    remember(learn_voices=True)
    family = Learner()
    family.play_until_asked(6)
    assert load_prints("en")
    family.utter("forget our voices")
    assert not family.play_until_asked(6)
    assert (family.kept(), family.prints.all(), list(home.glob("word-prints*"))) == ([], [], [])


def test_the_store_is_bounded_and_keeps_what_was_said_last():
    words = [f"word {'a' * n}" for n in range(1, MOST_WORDINGS + 5)]
    prints = WordPrints("en", (WordPrint(word, SOUND) for word in [*words, *["yes"] * 40]))
    kept = [each.wording for each in prints.all()]
    assert kept == [*words[5:], *["yes"] * OF_EACH_WORDING]


@pytest.mark.parametrize("content", [b"", b"PK\x03\x04 cut off", b"text"])
def test_a_damaged_file_is_as_none(home, content):
    home.mkdir()
    (home / "word-prints.en.npz").write_bytes(content)
    assert load_prints("en") == []
