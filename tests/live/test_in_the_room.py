"""Real sounddevice streams, in a virtual room."""

import json
import os
import signal
import subprocess
import time

import numpy as np
import pytest

from tests.support.ear_player import EarPlayer
from tests.support.room import Room, wait_for
from tests.support.running import NARRATOR, Running, replies, run
from tests.support.speakers import john, spaced
from tests.support.table import Served

VILLAGE = ["--pack", "example", "--players", "Mia", "--seed", "1", "--placement", "auto", "--speed", "2.5"]
NO_CARD = (
    "pcm.default { type hw card 99 }\nctl.hw { @args [ CARD ] @args.CARD { type string } type hw card 99 }"
)
DEVICES = ["--input", "mic", "--output", "speaker"]


def test_a_turn_is_played_by_voice_while_the_microphone_hears_the_loudspeaker():
    # Past the prologue and without the lessons, which take a minute to listen to.
    run("play", "--json", *VILLAGE, "--save", "Here", typed="T\n1\ngo on\n")
    flags = [*VILLAGE, *DEVICES, "--save", "Here"]
    with Room(bleed=-12) as room, Served(*flags, environment=room.environment) as game:
        loudspeaker, player = room.tap("speaker"), EarPlayer()
        player.note(game.last)
        game.await_listening()
        while player.replies[-1]["state"]["events_left"] == player.replies[0]["state"]["events_left"]:
            loudspeaker.await_silence()
            room.say(john(player.answer()))
            player.note(game.reply())
        assert {"decision", "action"} <= {reply["prompt"]["kind"] for reply in player.replies}
        loudspeaker.await_silence(1.5)
        assert game.tap("command:stop").status == 204
        assert game.reply()["heard"] == "stop"  # it never answered itself
        assert len(loudspeaker.loud_times()) > 300
    assert game.process.returncode == 0


def test_each_device_fault_is_told_and_play_goes_on_until_it_is_mended():
    with Room() as room, Running(*VILLAGE, *DEVICES, environment=room.environment) as game:
        question = game.reply()["prompt"]

        def told(words):
            game.wait_for_notice(words)
            game.notices.clear()

        room.control("set-source-mute mic.monitor 1")
        told("microphone is muted")
        room.control("set-source-mute mic.monitor 0")
        told("hear you again")

        room.unplug_microphone()
        told("microphone is unplugged")
        room.plug_in_microphone()
        told("hear you again")

        room.stop()
        told("has stopped")
        assert game.type("what do we have")["prompt"] == question
        room.start()
        told("hear you again")
        game.type("stop")

        loudspeaker = room.tap("speaker")
        game.process.send_signal(signal.SIGSTOP)
        time.sleep(5.5)  # as long as a sleep that counts
        woken = time.monotonic()
        game.process.send_signal(signal.SIGCONT)
        wait_for(lambda: len(loudspeaker.loud_times(woken)) > 50, what="the question after waking")
        game.type("stop")
        loudspeaker.await_silence(1)
        room.say(john("Narrator, the apple tree, please"))
        assert game.reply()["prompt"] != question


def test_push_to_talk_hears_only_after_the_key_and_a_named_device_is_remembered(home):
    flags = ["--input", "mic", "--plain", "--microphone", "DEF"]
    with Room() as room, Served(*VILLAGE, *flags, typing=True, environment=room.environment) as game:
        assert "Press the tab key, then speak." in game.last["say"]
        game.await_listening()
        room.say(spaced([john("Narrator, the well, please")]))
        game.send("\t")
        game.type("what do we have")  # lines are taken in order, so the key has arrived
        room.say(john("the apple tree, please"))
        assert "apple" in game.reply()["heard"].lower()
    assert json.loads((home / "settings.json").read_text())["microphone"] == "default"


@pytest.mark.parametrize(
    ("alsa", "told"),
    [(NO_CARD, "no sound card"), ("", "sound system does not start"), (None, "PortAudio")],
)
def test_without_sound_it_says_so_once_and_plays_with_keys_and_captions(tmp_path, alsa, told):
    (tmp_path / "alsa.conf").write_text(alsa or "")
    variables = {"ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf"), "NARRATOR_MODELS": str(tmp_path / "models")}
    variables["NARRATOR_MEMORY_GB"] = "2"  # or the sentence model would be fetched
    if alsa is None:  # what importing it does where the library is missing
        (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
        variables["PYTHONPATH"] = str(tmp_path)
    start, move = replies(run("play", "--json", *VILLAGE, *DEVICES, typed="1\n", env=os.environ | variables))
    (notice,) = [sentence for sentence in start["say"] if "keys and captions" in sentence]
    assert told in notice
    assert move["state"]["stickers"] > start["state"]["stickers"]
    assert not (tmp_path / "models").exists()


def test_a_device_that_takes_only_its_own_format_is_used_at_that(tmp_path):
    script = (
        "import sounddevice as sd\n"
        "real = sd.InputStream\n"
        "def choosy(**o):\n"
        "    if (o['samplerate'], o['channels']) != (44100, 2): raise sd.PortAudioError('refused')\n"
        "    return real(**o)\n"
        "sd.InputStream = choosy\n"
        "import numpy as np\n"
        "from narrator.audio.microphone import Microphone\n"
        "with Microphone() as microphone:\n"
        "    print(flush=True); input(); sound = microphone.read()\n"
        "print(round(np.argmax(np.abs(np.fft.rfft(sound))) * 16000 / len(sound), -1))\n"
    )
    with Room() as room:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(
            [NARRATOR[0], "-c", script], env=room.environment, text=True, **pipes
        ) as process:
            process.stdout.readline()
            room.say(0.3 * np.sin(2 * np.pi * 440 * np.arange(16000) / 16000))
            assert float(process.communicate("\n")[0]) == 440


def test_the_doctor_plays_a_tone_and_hears_the_phrase():
    with Room() as room:
        loudspeaker, phrase = room.tap("speaker"), john("gather wood")
        command = [*NARRATOR, "doctor", "--seconds", "60"]
        with subprocess.Popen(command, env=room.environment, stdout=subprocess.PIPE, text=True) as doctor:
            assert any("Please say: gather wood" in line for line in doctor.stdout)
            room.say(spaced([phrase]))
            assert "I understood: gather wood" in doctor.stdout.read()
        assert doctor.returncode == 0
        assert loudspeaker.loud_times()


def test_the_doctor_names_the_cure_for_each_fault(tmp_path):
    (tmp_path / "alsa.conf").write_text(NO_CARD)
    (tmp_path / "a file").touch()
    variables = {
        "ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf"),
        "NARRATOR_MODELS": str(tmp_path / "models"),
        "NARRATOR_HOME": str(tmp_path / "a file"),
    }
    finished = run("doctor", "--report", env=os.environ | variables, cwd=tmp_path)
    report = (tmp_path / "narrator-report.txt").read_text()
    assert "fault audio.no-microphone" in report and "whisper-base: missing" in report
    assert str(tmp_path) not in report
    assert finished.returncode == 1
    for cure in (
        "NARRATOR_HOME",
        "run: narrator models fetch",
        "no loudspeaker; plug",
        "no microphone; plug",
    ):
        assert cure in finished.stdout
