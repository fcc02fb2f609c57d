"""From a pack's steps to what is heard, captioned and listed."""

import shutil
from pathlib import Path

import numpy as np
import pytest
import soundfile

from narrator.audio.beds import FADE_IN, FADE_OUT, Beds
from narrator.audio.files import read_sound
from narrator.audio.pack_sounds import sound_in
from narrator.audio.sound import HEARING_RATE, VOICE_RATE, decibels, resample
from narrator.audio.sounds import built_in
from narrator.authoring.check import check_pack
from narrator.language import Problem
from narrator.pack.loading import load_pack
from narrator.speech.soundtrack import soundtrack
from narrator.storage.records import Score
from narrator.storage.settings import load_settings
from tests.support.room import Room
from tests.support.running import Running, replies, run

FLAGS = ["--lang", "en", "--players", "Mia", "--placement", "auto", "--seed", "1"]


def is_in(sound, recording):
    size = 1 << (len(recording) + len(sound)).bit_length()
    overlap = np.fft.irfft(np.fft.rfft(recording, size) * np.fft.rfft(sound, size).conj())
    there = recording[(at := int(overlap.argmax())) : at + len(sound)]
    return overlap[at] / np.linalg.norm(sound) / np.linalg.norm(there) > 0.8


def test_json_lists_the_sounds_of_each_reply_and_keeps_the_words(pond):
    typed = "go on\ndance\nmeet the duck\nundo\nundo\nhide\nsounds off\nundo\nrepeat\n"
    _, morning, dance, duck, _, _, hide, *quiet = replies(
        run("play", "--json", "--pack", pond, *FLAGS, typed=typed)
    )
    assert (morning["sounds"], "Hic!" in morning["say"]) == (["rain", "hiccup"], True)
    assert dance["sounds"] == ["rain", "splash", "wood", "coins"]  # the rain goes on after the question
    assert (duck["sounds"], hide["sounds"]) == (["knock"], ["rain", "lullaby"])
    assert [reply["sounds"] for reply in quiet] == [[], [], []]


def test_sounds_show_in_the_captions(pond):
    shown = run(
        "play",
        "--pack",
        pond,
        "--input",
        "keys",
        "--output",
        "text",
        *FLAGS,
        "--lang",
        "de",
        typed="weiter\n",
    )
    assert "[Regen prasselt]\nEs regnet.\n[der Fluss hickst]\nder Fluss: Hicks!" in shown.stdout


def test_a_sound_does_not_keep_a_spent_action_on_offer(sit_down):
    family = sit_down()
    family.type("go on", "dance", "meet the duck", "go on", "go on")
    assert {option.id for option in family.view.options} == {"fill", "swap"}


def test_the_sounds_have_their_own_volume_and_switch(sit_down):
    family = sit_down("de")
    family.type("mach die Musik leiser")
    assert (load_settings().sound_volume, load_settings().volume) == (0.71, 1)
    family.type("Geräusche aus")
    assert not load_settings().sounds


def test_the_sounds_are_in_a_recorded_game_and_in_the_bedtime_story(pond, tmp_path):
    flags = ["--pack", pond, *FLAGS, "--voice", "system", "--save", "Pond"]
    replies(run("play", "--json", *flags, typed="T\n"))
    replies(run("play", "--json", *flags, "--output", tmp_path / "game.wav", typed="go on\ndance\n"))
    assert run("chronicle", "Pond", "-o", tmp_path / "book").returncode == 0
    for file in (tmp_path / "game.wav", *(tmp_path / "book").glob("*.mp3")):
        recording = read_sound(file, VOICE_RATE)
        found = [name for name in ("hiccup", "splash", "honk") if is_in(built_in(name), recording)]
        assert found == ["hiccup", "splash"], file
    assert "Hic!" in next((tmp_path / "book").glob("*.html")).read_text(encoding="utf-8")


def test_in_the_room_the_rain_is_heard_and_ends_before_the_question_and_the_loudspeaker_never_sleeps(pond):
    flags = ["--pack", pond, *FLAGS, "--save", "Pond", "--voice", "system", "--speed", "2"]
    replies(run("play", "--json", *flags, typed="T\n"))
    with Room() as room, Running(*flags, "--output", "speaker", environment=room.environment) as game:
        loudspeaker = room.tap("speaker")
        game.reply()
        assert game.type("go on")["sounds"] == ["rain", "hiccup"]
        loudspeaker.await_silence(0.3)
        heard = np.concatenate([frame for _, frame in loudspeaker.frames])
    assert is_in(resample(built_in("hiccup"), VOICE_RATE, HEARING_RATE)[-HEARING_RATE:], heard)
    idle = heard[-HEARING_RATE // 10 :]
    assert idle.any() and decibels(idle) < -75


def test_a_bed_fades_in_and_out_and_loops_without_a_click():
    beds, hum = (
        Beds(48_000),
        np.float32(0.01) * np.sin(np.arange(VOICE_RATE) * 2 * np.pi * 100 / VOICE_RATE, dtype="f4"),
    )
    beds.change(hum)
    rising = np.concatenate([beds.take(960) for _ in range(round(50 * (FADE_IN + 1.5)))])
    beds.change(hum)  # the next sentence has the same
    steady = beds.take(960)
    beds.change(None)
    falling = beds.take(round(48_000 * FADE_OUT) + 1)
    assert np.abs(rising[:4800]).max() < 0.001 and np.abs(steady).max() == pytest.approx(0.01, rel=0.02)
    assert np.abs(np.diff(np.concatenate([rising, steady, falling]))).max() < 1.5e-4
    assert not beds.take(960).any()


def test_stop_cuts_a_bed_off():
    beds = Beds()
    beds.change(built_in("rain"))
    beds.take(2 * VOICE_RATE)
    beds.cut()
    assert beds.take(VOICE_RATE // 20).any() and not beds.take(100).any()


@pytest.fixture
def with_a_file(pond, tmp_path):
    """The pond, in a folder, with its own hiccup."""
    (folder := tmp_path / "Mein Teich" / "Klänge").mkdir(parents=True)
    shutil.copy(pond, folder.parent)

    def make(file="Klänge\\Hicks.flac", seconds=1.0, peak=1.0):
        tone = peak * np.sin(np.arange(int(44_100 * seconds)) * 0.1)
        soundfile.write(folder / "Hicks.flac", np.column_stack([tone, tone]), 44_100)
        (folder.parent / "sounds.yaml").write_text(
            f"sounds:\n  hiccup:\n    file: {file}\n    caption: {{de: hicks, en: hic}}\n", encoding="utf-8"
        )
        return folder.parent

    return make


def faults(folder):
    return [fault.told("en") for fault in check_pack(folder).faults if "sound" in fault.origin.file]


def test_a_packs_own_file_is_played_no_louder_than_ours(with_a_file):
    sound = sound_in(load_pack(folder := with_a_file()), "hiccup")
    assert (faults(folder), len(sound) / VOICE_RATE) == ([], pytest.approx(1, abs=0.05))
    assert decibels(sound) == pytest.approx(-27, abs=1)


@pytest.mark.parametrize(
    ("how", "told"),
    [
        ({"file": "fehlt.ogg"}, "fehlt.ogg"),
        ({"file": "pond.yaml"}, "pond.yaml"),
        ({"seconds": 11}, "longer than 10 seconds"),
        ({"peak": 0}, "nothing to hear"),
    ],
)
def test_a_bad_file_is_found_by_the_check_and_play_goes_on_without_it(with_a_file, how, told):
    folder = with_a_file(**how)
    (fault,) = faults(folder)
    assert told in fault
    assert np.array_equal(sound_in(load_pack(folder), "hiccup"), built_in("hiccup"))


@pytest.mark.parametrize("file", ["../secret.wav", "/secret.wav", "Klänge/link.wav"])
def test_a_sound_outside_the_pack_is_refused(with_a_file, tmp_path, file):
    folder = with_a_file(file)
    (folder / "Klänge" / "link.wav").symlink_to(tmp_path / "secret.wav")
    with pytest.raises(Problem) as refused:
        load_pack(folder)
    assert "outside the pack's folder" in refused.value.told("en")


@pytest.mark.parametrize(
    ("step", "told"),
    [("sound: splosh", "Did you mean “splash”?"), ("sound: rain", "Write “ambience: rain”.")],
)
def test_a_wrong_name_is_found_by_the_check(pond, tmp_path, step, told):
    (file := tmp_path / "pond.yaml").write_text(
        Path(pond).read_text("utf-8").replace("sound: splash", step), "utf-8"
    )
    assert [fault for fault in check_pack(file).faults if told in fault.told("en") and fault.told("de")]


def test_words_are_spoken_where_their_sound_is_missing():
    assert [soundtrack(Score(instead=name), None, 1).has_words for name in ("honk", "moo")] == [False, True]
