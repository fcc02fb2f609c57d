import re
from functools import cache
from itertools import combinations, groupby

import numpy as np
import pytest
from scipy import ndimage, signal

from narrator.audio.chimes import chime
from narrator.audio.sound import VOICE_RATE, decibels
from narrator.audio.sounds import built_in, levelled, seamless, tunes
from narrator.audio.sounds.notation import Piece, read
from narrator.audio.sounds.recipes import RECIPES
from narrator.language import language_file
from narrator.pack.built_in_sounds import BUILT_IN, SIGNS

made = cache(built_in)
BEDS = [name for name, kind in BUILT_IN.items() if kind == "ambience"]
BETWEEN_SENTENCES = [name for name in BUILT_IN if name not in BEDS]
SCORES = {name: recipe for name, recipe in RECIPES.items() if isinstance(recipe, Piece)}
SCORES["tune-hummed"] = tunes.TUNE_HUMMED
SECOND = np.arange(VOICE_RATE) / VOICE_RATE


def peak(sound):
    return 20 * np.log10(np.abs(sound).max(initial=1e-9))


def loudest_moment(sound):
    window = round(0.4 * VOICE_RATE)
    return 10 * np.log10(ndimage.uniform_filter1d(np.pad(sound**2, window), window).max() + 1e-12)


def band(sound, low, high):
    return signal.sosfilt(signal.butter(4, (low, high), "band", fs=VOICE_RATE, output="sos"), sound)


def worst_click(sound):
    """How far, in decibels, the highest notes jump above their surroundings in a single sample."""
    edges = np.diff(sound.astype(float), 6) ** 2
    around = ndimage.uniform_filter1d(edges, 221) - ndimage.uniform_filter1d(edges, 13) * 13 / 221
    return 10 * np.log10((edges / (around + 1e-6)).max())


def heard_notes(sound):
    """MIDI numbers, from the sound alone: whatever pitch is strongest for a twentieth of a second."""
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(sound, 1024), 1536)[::256]
    spectra = np.abs(np.fft.rfft(frames * np.hanning(1536).astype(np.float32), 4096))
    notes = np.arange(52, 96, 0.2)
    bins = 440 * 2 ** ((notes - 69) / 12) * 4096 / VOICE_RATE
    strength = sum(
        spectra[:, (n * bins).round().astype(int)] * weight for n, weight in ((1, 1), (2, 0.4), (3, 0.3))
    )
    audible = strength.max(axis=1) > strength.max() / 4
    track = notes[strength.argmax(axis=1)].round().astype(int)[audible]
    return without_repeats(note for note, run in groupby(track) if len(list(run)) >= 5)


def without_repeats(notes):
    return [int(note) for note, _ in groupby(notes)]


def written_notes(part):
    steps = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
    return without_repeats(
        steps[letter] + {"#": 1, "b": -1, "": 0}[sign] + 12 * (int(octave) + 1 + part.octave)
        for letter, sign, octave in re.findall(r"([A-G])([#b]?)(\d)", part.notes)
    )


@pytest.mark.parametrize("language", ["de", "en"])
def test_every_sound_has_a_recipe_and_a_caption(language):
    captions = language_file(language, "sounds.ftl").read_text(encoding="utf-8")
    assert re.findall(r"^(\S+) = \S", captions, re.MULTILINE) == list(BUILT_IN) == list(RECIPES)
    assert not re.search("Alma|Otto", captions)


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_sound_has_the_length_of_its_kind_and_no_offset(name):
    shortest, longest = {"effect": (0.3, 3), "tune": (3, 12), "ambience": (8, 14)}[BUILT_IN[name]]
    if name in SIGNS:
        longest = 1.5 if name == "trophy" else 0.7
    sound = made(name)
    assert (sound.dtype, sound.ndim, sound.flags.writeable) == (np.float32, 1, False)
    assert shortest <= len(sound) / VOICE_RATE <= longest
    assert abs(sound.mean()) < 3e-4  # -70 dBFS


@pytest.mark.parametrize("name", BETWEEN_SENTENCES)
def test_effects_and_tunes_are_softer_than_the_voice_and_not_shrill(name):
    sound = made(name)
    assert (
        (-33.1 if name == "hiccup-faint" else -31)
        < loudest_moment(sound)
        < (-29.9 if name in SIGNS else -26.9)
    )
    assert peak(sound) <= -12
    assert decibels(band(sound, 4000, 10000)) < -40


@pytest.mark.parametrize("name", BETWEEN_SENTENCES)
def test_effects_and_tunes_begin_at_once_but_softly_and_never_click(name):
    sound = made(name)
    assert peak(sound[:44]) < peak(sound) - 10  # 2 ms
    assert peak(sound[:2205]) > peak(sound) - 25
    assert peak(sound[-2205:]) > peak(sound) - 55
    assert worst_click(np.pad(sound, 300)) < 20


def test_a_click_would_be_noticed():
    assert worst_click(np.delete(made("lullaby"), slice(20_000, 20_010))) > 30


@pytest.mark.parametrize("name", BEDS)
def test_beds_leave_room_for_speech(name):
    sound = made(name)
    assert decibels(sound) == pytest.approx(-42, abs=1)
    assert loudest_moment(sound) < -35
    assert peak(sound) < -21
    assert decibels(band(sound, 1000, 4000)) < -50


@pytest.mark.parametrize("name", BEDS)
def test_beds_loop_without_a_click_or_a_dent(name):
    before, after = made(name)[-2205:], made(name)[:2205]
    assert worst_click(np.concatenate([before, after])[2000:-2000]) < 15
    assert decibels(before) == pytest.approx(decibels(after), abs=5)
    assert decibels(np.concatenate([before[-220:], after[:220]])) > decibels(before) - 6


@pytest.mark.parametrize("name", ["dice", "hiccup", "theme", "rain"])
def test_a_sound_is_the_same_every_time(name):
    assert np.array_equal(built_in.__wrapped__(name), made(name))


def test_the_cache_holds_at_most_20_megabytes():
    assert built_in.cache_info().maxsize * max(made(name).nbytes for name in BUILT_IN) < 20e6


@pytest.mark.parametrize("name", SCORES)
def test_the_written_melody_is_what_stands_out(name):
    heard, written = heard_notes(made(name)), written_notes(SCORES[name].parts[0])
    if name == "snail":  # a plucked string answers in its rests
        rest = iter(heard)
        heard = [note for note in written if note in rest]
    assert heard == written


@pytest.mark.parametrize("name", SCORES)
def test_the_parts_of_a_score_end_together(name):
    beats = [sum(note.beats for note in read(part.notes)) for part in SCORES[name].parts]
    assert len(set(beats)) == 1


def test_ottos_tune_is_the_same_whoever_plays_it():
    def steps(name):
        return list(np.diff(heard_notes(made(name))))

    assert steps("tune") == steps("tune-hummed") == steps("tune-whistled") == steps("tune-together")
    assert steps("tune-call") == steps("tune")[:2]
    assert steps("tune-broken") == steps("tune")[:1]


def test_no_sign_is_like_another_or_like_a_chime():
    def picture(sound):
        """Half octaves by twentieths of a second: too coarse to tell one note from the next."""
        hertz, _, power = signal.spectrogram(
            np.pad(sound, (0, VOICE_RATE))[:16_000], VOICE_RATE, nperseg=1102
        )
        starts = np.searchsorted(hertz, 150 * 2 ** np.arange(0, 6, 0.5))
        return np.sqrt(np.add.reduceat(power, starts)).ravel()

    pictures = {name: picture(made(name)) for name in SIGNS} | {"turn": picture(chime("turn"))}
    likeness = {(a, b): np.corrcoef(pictures[a], pictures[b])[0, 1] for a, b in combinations(pictures, 2)}
    assert {pair: alike for pair, alike in likeness.items() if alike > 0.7} == {}


HOSTILE = {
    "square": np.sign(np.sin(2 * np.pi * 440 * SECOND)),
    "silence": 0 * SECOND,
    "empty": SECOND[:0],
    "one sample": np.ones(1),
    "three samples": np.array([1, -1, 1]),
    "nan": np.full(1000, np.nan),
    "holes": np.where(np.arange(VOICE_RATE) % 50, np.sin(2000 * SECOND), np.inf),
    "huge": 1e38 * np.sin(2000 * SECOND),
    "offset": 0.9 + 0.05 * np.sin(2000 * SECOND),
    "one bang": np.pad(np.random.default_rng(0).uniform(-1, 1, 2000), 5 * VOICE_RATE)
    + 0.005 * np.sin(np.arange(222_500)),
    "one spike": np.pad([1.0], 5000),
}


@pytest.mark.parametrize("kind", ["effect", "tune", "ambience"])
@pytest.mark.parametrize("name", HOSTILE)
@pytest.mark.filterwarnings("error")
def test_any_sound_is_tamed(name, kind):
    given = HOSTILE[name].astype(np.float32)
    given.flags.writeable = False
    sound = levelled(given, kind)
    assert sound.dtype == seamless(sound).dtype == np.float32
    assert np.isfinite(sound).all()
    assert peak(sound) <= -12
    assert loudest_moment(sound) < (-35.9 if kind == "ambience" else -26.9)
    assert peak(sound[:1]) < -80 > peak(sound[-1:])
    assert abs(sound.sum()) / VOICE_RATE < 1e-3


def test_a_quiet_recording_is_raised_and_freed_of_its_silence():
    sound = levelled(np.pad(0.002 * np.sin(2000 * SECOND), VOICE_RATE).astype(np.float32), "effect")
    assert loudest_moment(sound) == pytest.approx(-27, abs=0.1)
    assert len(sound) / VOICE_RATE == pytest.approx(1, abs=0.1)


def test_any_bed_can_be_made_to_loop():
    drone = (0.1 * np.sin(2001 * np.arange(3 * VOICE_RATE) / VOICE_RATE)).astype(np.float32)
    assert worst_click(np.tile(drone, 2)) > 30
    assert worst_click(np.tile(seamless(drone), 2)) < 10
