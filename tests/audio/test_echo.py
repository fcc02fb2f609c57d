import numpy as np
import pytest

from narrator.audio.echo import EchoRemover
from narrator.audio.sound import HEARING_RATE, decibels, resample
from tests.support.simulated_echo import echo_of, hiss, through
from tests.support.speakers import espeak

SECOND = HEARING_RATE
STORY = (
    "The miller shouted stop, and the cart stood still. Nobody wanted to repeat that ride. "
    "Later the baker came down the hill with a basket of warm bread, and all the children ran to meet her."
)


@pytest.fixture(scope="module")
def story():
    return espeak(STORY, "gmw/en-US")


@pytest.fixture(scope="module")
def word():
    return espeak("skip", "gmw/en+f3")


def with_word(heard, word, at):
    heard = heard.copy()
    heard[at : at + len(word)] += word
    return heard


@pytest.mark.parametrize(("level", "delay"), [(0, 0.1), (-12, 0.25), (0, 0.7)])
def test_the_narrator_is_removed_and_a_player_is_kept(story, word, level, delay):
    heard = with_word(echo_of(story, level, delay) + hiss(len(story)), word, 7 * SECOND)
    passed = through(EchoRemover(), heard, story)
    assert decibels(passed[2 * SECOND : 6 * SECOND]) < -55
    assert decibels(passed[7 * SECOND :][: len(word)]) > decibels(word) - 4


def test_the_ring_of_a_bare_room_is_no_player(word):
    phrases = [espeak(text, "gmw/en-US") for text in ("Stop!", "One, the well.", "Two, the campfire.")]
    played = np.concatenate([np.pad(phrase, (0, SECOND // 2)) for phrase in phrases * 5])
    at = len(played) - 2 * SECOND
    heard = with_word(echo_of(played, 0, 0.3, ring=0.6) + hiss(len(played)), word, at)
    passed = through(EchoRemover(), heard, played)
    assert np.abs(passed[at // 2 : at - SECOND // 2]).max() < 0.01
    assert decibels(passed[at:][: len(word)]) > decibels(word) - 4


def test_clocks_that_drift_apart_are_followed(story):
    played = np.tile(story, 2)
    heard = resample(echo_of(played, 0), SECOND, SECOND + 1)[: len(played)]
    assert decibels(through(EchoRemover(), heard, played)[len(story) :]) < -50


@pytest.mark.parametrize("samples", [-200, 480, 1900])
def test_no_echo_gets_through_when_a_stream_slips(story, word, samples):
    heard, slip = echo_of(story, 0), 5 * SECOND
    heard[slip:] = np.roll(heard, samples)[slip:]
    passed = through(EchoRemover(), with_word(heard, word, 9 * SECOND), story)
    assert decibels(passed[slip : 8 * SECOND]) < -50
    assert decibels(passed[9 * SECOND :][: len(word)]) > decibels(word) - 4


def test_an_echo_that_appears_out_of_nowhere_is_known_as_our_own_voice(story):
    heard, unplugged = echo_of(story, 0), 6 * SECOND
    heard[:unplugged] = 0  # headphones, until now
    remover, end = EchoRemover(), unplugged + SECOND // 4
    assert decibels(through(remover, heard[:end], story[:end])[unplugged:]) > -40
    assert remover.is_own_voice(0.25, 0)


def test_a_player_is_not_taken_for_our_own_voice(story, word):
    end = 5 * SECOND + len(word)
    remover = EchoRemover()
    through(remover, with_word(echo_of(story, 0), word, 5 * SECOND)[:end], story[:end])
    assert not remover.is_own_voice(len(word) / SECOND, 0)


def test_with_headphones_the_microphone_passes_untouched(story, word):
    heard = with_word(hiss(len(story)), word, 6 * SECOND)
    passed = through(EchoRemover(), heard, story)
    assert np.array_equal(passed[4 * SECOND : 9 * SECOND], heard[4 * SECOND : 9 * SECOND])


def test_where_the_echo_stays_it_listens_only_between_sentences(story, word):
    played = np.concatenate([story, story, np.zeros(3 * SECOND, np.float32)])
    # A loudspeaker that rattles as loudly as it speaks.
    rattle = np.abs(played) * hiss(len(played), 3)
    gap = len(played) - 3 * SECOND // 2
    remover = EchoRemover()
    passed = through(remover, with_word(echo_of(played + rattle, 0), word, gap), played)
    assert not remover.settled
    assert not passed[gap - 4 * SECOND : gap - 2 * SECOND].any()
    assert decibels(passed[gap:][: len(word)]) == pytest.approx(decibels(word), abs=0.5)
