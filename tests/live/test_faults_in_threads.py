"""A fault beside the game's thread costs as little as it can, and its cause is kept."""

from contextlib import closing
from types import SimpleNamespace

import pytest

from narrator.audio import sound_card
from narrator.audio.sound import HEARING_RATE, silence
from narrator.audio.sound_card import SoundCard
from narrator.live.listener import Listener
from narrator.live.per_language import PerLanguage
from narrator.live.speaking import synthesis
from narrator.live.speaking.synthesis import Delivery
from narrator.speech.voices.choice import open_voice
from narrator.speech.voices.voice import Sentence
from narrator.storage.fault_log import fault_log, keep_fault
from narrator.storage.settings import Settings
from tests.support.evening import Evening
from tests.support.room import wait_for


@pytest.fixture(autouse=True)
def cause_is_kept(home):
    yield
    assert "ZeroDivisionError" in fault_log().read_text()
    fault_log().unlink()


@pytest.fixture
def delivery(monkeypatch):
    """Its voice fails on any sentence with "broken" in it."""
    told = []
    with open_voice("en", pytest.fail, "system") as voice:
        real = voice.engine.synthesise
        monkeypatch.setattr(
            voice.engine, "synthesise", lambda text, **how: 1 / 0 if "broken" in text else real(text, **how)
        )
        yield Delivery(PerLanguage(lambda: "en", lambda _: voice), Settings(), True, told.append), told


def test_a_sentence_that_fails_silences_only_itself(delivery):
    delivery, told = delivery
    lengths = [len(delivery.render(Sentence(text))) for text in ("It is broken.", "It is whole.")]
    assert lengths[0] == 0 < lengths[1]
    assert [problem.key for problem in told] == ["voice.sentence-failed"]


def test_a_voice_that_keeps_failing_gives_way_to_captions_for_a_while(delivery, monkeypatch):
    delivery, told = delivery
    for _ in range(5):
        delivery.render(Sentence("It is broken."))
    assert delivery.voiceless and told[-1].key == "voice.system-failed" and len(told) == 2
    monkeypatch.setattr(synthesis, "_TRY_AGAIN_AFTER", 0)
    assert len(delivery.render(Sentence("It is whole."))) > 0


def test_the_devices_are_still_watched_after_a_check_has_failed(monkeypatch):
    checks = []
    monkeypatch.setattr(sound_card, "_CHECK_EVERY", 0.001)
    monkeypatch.setattr(SoundCard, "_drop_dead_devices", lambda _: checks.append(1) or 1 / 0)
    with closing(SoundCard({})) as card:
        card.watch(print, keep_fault)
        wait_for(lambda: len(checks) > 3)
    assert fault_log().read_text().count("Traceback") == 1


def test_an_ear_that_keeps_failing_gives_way_to_the_keys():
    given_up = []
    microphone = SimpleNamespace(read=lambda: silence(0.1, HEARING_RATE), dropouts=0)
    card = SimpleNamespace(
        microphone=microphone, loudspeaker=None, give_up_microphone=lambda: given_up.append(1)
    )
    with closing(Evening(pack="example", players="Mia")) as evening:
        listener = Listener(evening.game, lambda: 1 / 0, admits=lambda _: True)
        listener.sentence(evening.lines[0])
        listener.start(card)
        wait_for(lambda: evening.listen() or "we play with the keys" in " ".join(evening.said))
        listener.close()
    assert given_up and fault_log().read_text().count("Traceback") == 3
