import signal
from contextlib import closing
from pathlib import Path
from typing import get_args

import numpy as np
import psutil
import pytest

from narrator.audio.files import read_sound
from narrator.audio.sound import VOICE_RATE, decibels
from narrator.speech.voices import system
from narrator.speech.voices import voice as voice_module
from narrator.speech.voices.choice import PIPER_VOICES, open_voice
from narrator.speech.voices.system import SystemEngine
from narrator.speech.voices.voice import Sentence, at_volume
from narrator.telling.lines import VoiceKind

TEXT = "All along the lane, the lamps were glowing."


def no_step_down(problem):
    pytest.fail(str(problem))


@pytest.fixture(scope="module")
def simple():
    with open_voice("en", no_step_down, "system") as voice:
        yield voice


def pitch(samples):
    """The median over the voiced frames, by autocorrelation."""
    found = []
    for start in range(0, len(samples) - 1024, 256):
        frame = samples[start : start + 1024]
        alike = np.correlate(frame, frame, "full")[1023:]
        period = 50 + np.argmax(alike[50:370])
        if alike[period] > 0.5 * alike[0] > 0:
            found.append(VOICE_RATE / period)
    return np.median(found)


@pytest.mark.parametrize("speed", [0.6, 1.5, 2.5])
def test_speed_changes_the_length_and_keeps_the_pitch(simple, speed):
    normal, changed = simple.render(Sentence(TEXT)), simple.render(Sentence(TEXT, speed=speed))
    assert len(normal) / len(changed) == pytest.approx(speed, rel=0.05)
    assert pitch(changed) == pytest.approx(pitch(normal), rel=0.05)


def test_every_kind_of_character_sounds_unlike_the_narrator(simple):
    narrator = pitch(simple.render(Sentence(TEXT)))
    for kind in get_args(VoiceKind):
        assert abs(pitch(simple.render(Sentence(TEXT, kind, "Ida"))) / narrator - 1) > 0.05, kind


def test_two_characters_of_one_kind_differ(simple):
    ida, rosa = (simple.render(Sentence(TEXT, "woman", name)) for name in ("Ida", "Rosa"))
    assert abs(pitch(ida) / pitch(rosa) - 1) > 0.015 or abs(len(ida) / len(rosa) - 1) > 0.03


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


def test_piper_is_the_default_where_its_voice_is_there():
    with open_voice("en", no_step_down) as voice:
        narrator, man = voice.render(Sentence(TEXT)), voice.render(Sentence(TEXT, "man", "Otto"))
        assert voice.engine.name == "Piper"
    assert 1.5 < len(narrator) / VOICE_RATE < 5
    assert pitch(man) < 0.92 * pitch(narrator)


def test_a_damaged_piper_voice_steps_down_and_says_so(tmp_path, monkeypatch):
    monkeypatch.setenv("NARRATOR_MODELS", str(tmp_path))
    name = PIPER_VOICES["de"]
    (tmp_path / name).mkdir()
    for ending in (".onnx", ".onnx.json"):
        (tmp_path / name / f"{name}{ending}").write_text("{}")
    told = []
    with open_voice("de", told.append) as voice:
        assert len(voice.render(Sentence("Guten Abend."))) > VOICE_RATE / 2
    assert [problem.key for problem in told] == ["voice.piper-failed"]
