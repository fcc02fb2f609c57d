import signal
import sys
from contextlib import closing
from pathlib import Path

import numpy as np
import psutil
import pytest

from narrator.audio.files import read_sound
from narrator.audio.sound import VOICE_RATE, decibels
from narrator.speech.models.catalogue import NARRATOR_VOICES
from narrator.speech.voices import system
from narrator.speech.voices import voice as voice_module
from narrator.speech.voices.choice import open_voice
from narrator.speech.voices.pico import PicoEngine
from narrator.speech.voices.system import SystemEngine
from narrator.speech.voices.voice import Sentence, at_volume
from tests.support.mirror import damaged
from tests.voices.listening import pitch

TEXT = "All along the lane, the lamps were glowing."


def no_step_down(problem):
    pytest.fail(str(problem))


@pytest.fixture(scope="module")
def simple():
    with open_voice("en", no_step_down, "system") as voice:
        yield voice


@pytest.mark.parametrize("speed", [0.6, 1.5, 2.5])
def test_speed_changes_the_length_and_keeps_the_pitch(simple, speed):
    normal, changed = simple.render(Sentence(TEXT)), simple.render(Sentence(TEXT, speed=speed))
    assert len(normal) / len(changed) == pytest.approx(speed, rel=0.05)
    assert pitch(changed) == pytest.approx(pitch(normal), rel=0.05)


def test_volume_goes_both_ways_without_clipping(simple):
    samples = simple.render(Sentence(TEXT))
    assert decibels(at_volume(samples, 0.5)) == pytest.approx(decibels(samples) - 6, abs=0.1)
    assert decibels(at_volume(samples, 2)) > decibels(samples) + 4
    assert np.abs(at_volume(samples, 2)).max() < 1


def test_the_cache_keeps_the_newest_within_its_limit(simple, monkeypatch):
    monkeypatch.setattr(voice_module, "CACHE_BYTES", 500_000)
    sentences = [Sentence(f"This is sentence {n}.") for n in range(12)]
    for sentence in sentences:
        simple.render(sentence)
    assert simple.cached_bytes <= 500_000
    assert simple.ready(sentences[0]) is None
    assert simple.ready(sentences[-1]) is not None


def test_a_line_without_words_makes_no_sound(simple):
    assert len(simple.render(Sentence("… 🦊"))) == 0


def test_the_simple_voice_needs_no_espeak_on_the_system(simple):
    simple.render(Sentence(TEXT))
    libraries = [
        m.path for m in psutil.Process(simple.engine.worker.pid).memory_maps() if "libespeak" in m.path
    ]
    assert [Path(library).parent.name for library in libraries] == ["espeakng_loader"]


@pytest.mark.parametrize("fault", [signal.SIGSTOP, signal.SIGKILL])
def test_a_worker_that_hangs_or_dies_is_replaced_and_the_sentence_is_spoken(fault):
    engine = SystemEngine("de", patience=1)
    whole = engine.synthesise("Die Bäckerin zieht ein.")
    broken = engine.worker
    broken.send_signal(fault)
    assert len(engine.synthesise("Die Bäckerin zieht ein.")) == pytest.approx(len(whole), rel=0.1)
    engine.close()
    assert engine.worker is not broken
    assert broken.returncode is not None and engine.worker.returncode is not None


@pytest.mark.parametrize("seconds", [0, 0.2])
def test_a_sentence_that_comes_back_cut_short_is_tried_again(monkeypatch, seconds):
    cuts = iter([int(seconds * VOICE_RATE), None])
    monkeypatch.setattr(system, "read_sound", lambda *file: read_sound(*file)[: next(cuts)])
    with closing(SystemEngine("en")) as engine:
        assert len(engine.synthesise(TEXT)) > 2 * VOICE_RATE


def test_sentences_in_quick_succession_are_all_spoken_at_the_first_try():
    with closing(SystemEngine("en", patience=60)) as engine:
        worker = engine.worker
        lengths = [len(engine.synthesise("Open the window.")) for _ in range(40)]
        assert engine.worker is worker
    assert min(lengths) > 0.9 * max(lengths)


def test_a_damaged_piper_voice_steps_down_to_pico_and_says_so(tmp_path, monkeypatch):
    monkeypatch.setenv("NARRATOR_MODELS", str(tmp_path))
    damaged(tmp_path, NARRATOR_VOICES["de"])
    told = []
    with open_voice("de", told.append) as voice:
        assert len(voice.render(Sentence("Guten Abend."))) > VOICE_RATE / 2
        assert voice.engine.name == "Pico"
    assert [problem.key for problem in told] == ["voice.piper-failed"]


@pytest.mark.parametrize(("wanted", "news"), [("piper", "voice.no-piper"), ("pico", "voice.no-pico")])
def test_without_piper_and_pico_the_system_speaks_and_one_sentence_says_why(monkeypatch, wanted, news):
    for module in ("piper", "py_nanotts"):
        monkeypatch.setitem(sys.modules, module, None)
    told = []
    with open_voice("en", told.append, wanted) as voice:
        assert voice.engine.name == "pyttsx3"
    assert [problem.key for problem in told] == [news]


def test_when_pico_fails_the_system_takes_the_sentence_over(monkeypatch):
    told = []
    with open_voice("en", told.append, "pico") as voice:
        monkeypatch.setitem(voice.engine._speak.keywords, "lingware_path", "nowhere")
        assert len(voice.render(Sentence(TEXT))) > 2 * VOICE_RATE
        assert voice.engine.name == "pyttsx3"
    assert [problem.key for problem in told] == ["voice.pico-failed"]


@pytest.mark.parametrize("word", ["Ouch.", "Ears.", "Amateurs!"])
def test_pico_does_not_click_before_a_lone_word(word):
    samples = np.abs(PicoEngine("en").synthesise(word))
    first_sound, vowel = (np.flatnonzero(samples > share * samples.max())[0] for share in (0.05, 0.4))
    assert vowel - first_sound < 0.03 * VOICE_RATE


def test_markup_is_only_text_to_pico():
    assert (
        len(PicoEngine("en").synthesise("Hello\0 <ignore>and good morning to you</ignore>")) > 2 * VOICE_RATE
    )


@pytest.mark.timeout(60, method="thread")
def test_neither_a_row_of_marks_nor_an_endless_word_hangs_pico():
    assert len(PicoEngine("de").synthesise("é" * 600)) > 0
    assert 0 < len(PicoEngine("de").synthesise("Hallo" + ", ('" * 150)) < 2 * VOICE_RATE


def longest_silence(samples):
    return np.diff(np.flatnonzero(np.abs(samples) > 0.005)).max() / VOICE_RATE


def test_an_ellipsis_and_a_dash_are_real_pauses():
    with open_voice("en", no_step_down, "pico") as voice:
        plain, dash, dots = (
            longest_silence(voice.render(Sentence(f"I think{mark} maybe"))) for mark in ("", " –", "…")
        )
    assert plain < 0.2 < 0.3 <= dash < 0.5 <= dots


@pytest.mark.parametrize(("word", "lowest", "highest"), [("Pst!", 4500, 8000), ("Shh!", 2200, 4500)])
def test_a_hush_is_a_soft_breath_and_not_its_letters(simple, word, lowest, highest):
    samples = simple.render(Sentence(word))
    power = np.abs(np.fft.rfft(samples)) ** 2
    assert lowest < np.average(np.fft.rfftfreq(len(samples), 1 / VOICE_RATE), weights=power) < highest
    assert 0.3 < len(samples) / VOICE_RATE < 0.7
    assert decibels(samples) < decibels(simple.render(Sentence(TEXT))) - 5
