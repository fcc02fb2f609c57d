import numpy as np
import pytest
from scipy.linalg import solve_toeplitz
from scipy.signal import lfilter

from narrator.audio.pitch import Disguise, disguised
from narrator.audio.sound import VOICE_RATE
from tests.voices.listening import pitch, pitches

FORMANT = 1500


def vowel(hertz):
    """A second of pulses through one resonance."""
    turns = np.cumsum(np.broadcast_to(hertz, VOICE_RATE)) / VOICE_RATE
    pulses = sum(np.cos(2 * np.pi * n * turns) for n in range(1, 40))
    pole = 0.97 * np.exp(2j * np.pi * FORMANT / VOICE_RATE)
    return (lfilter([1], np.poly([pole, pole.conjugate()]), pulses) / 1000).astype(np.float32)


def formant(samples):
    alike = [samples[: len(samples) - lag].astype(float) @ samples[lag:] for lag in range(3)]
    pole = np.roots([1, *-solve_toeplitz(alike[:2], alike[1:])])[0]
    return abs(np.angle(pole)) * VOICE_RATE / 2 / np.pi


@pytest.mark.parametrize(("higher", "smaller"), [(1.5, 1), (0.7, 1), (1, 1.2), (0.65, 0.86), (1.8, 1.2)])
def test_pitch_and_formants_move_each_by_its_own_ratio(higher, smaller):
    changed = disguised(vowel(140), Disguise(higher, smaller))
    assert len(changed) == VOICE_RATE
    assert pitch(changed) == pytest.approx(140 * higher, rel=0.02)
    assert formant(changed) == pytest.approx(FORMANT * smaller, rel=0.04)


@pytest.mark.parametrize("melody", [0.4, 1.6])
def test_the_melody_is_narrowed_or_widened(melody):
    rising = vowel(np.linspace(120, 170, VOICE_RATE))
    before, after = (
        np.log(pitches(each)).std() for each in (rising, disguised(rising, Disguise(melody=melody)))
    )
    assert after / before == pytest.approx(melody, rel=0.15)


@pytest.mark.parametrize("length", [0, 1, 959, 960, 1500, 9000])
def test_silence_noise_and_scraps_keep_their_length(length):
    noise = np.random.default_rng(0).normal(0, 0.1, length).astype(np.float32)
    for samples in (noise, noise * 0, vowel(65)[:length]):
        changed = disguised(samples, Disguise(1.6, 1.25, 1.6, 0.5))
        assert len(changed) == length and np.isfinite(changed).all()
