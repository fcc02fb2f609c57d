"""Playing by sound alone, without devices."""

import os
import subprocess
import sys
from functools import cache
from itertools import chain

import soundfile

from narrator.audio.files import write_wav
from narrator.audio.sound import HEARING_RATE, silence
from narrator.cli.conversation import Wishes, open_conversation
from narrator.live.loop import Game
from narrator.live.recording import play_recording
from narrator.live.speaking.outlet import Outlet
from narrator.storage.settings import Settings
from tests.support.ear_player import EarPlayer
from tests.support.ears import real_ear
from tests.support.running import replies, run
from tests.support.speakers import john, spaced

# Ends the process at the first name looked up or network socket connected from Python.
WATCHED = """
import os, sys
def watch(event, arguments):
    if event == "socket.getaddrinfo" or (event == "socket.connect" and not isinstance(arguments[1], str)):
        print("outside connection:", arguments, file=sys.stderr, flush=True)
        os._exit(99)
sys.addaudithook(watch)
from narrator.cli.main import main
main()
"""


def evening(ears, player, speech):
    conversation = open_conversation(Wishes("en", seed=1, placing="auto"), Settings())
    game = Game(conversation, Outlet())
    game.turns.watch(player)
    play_recording(game, ears, speech)
    game.run()
    conversation.close()
    return game


def test_from_the_first_start_to_the_end_of_year_one_and_back_the_next_day():
    ears = cache(lambda: real_ear("en"))
    first = EarPlayer()
    goodbye = [john("Narrator, quit"), silence(2, HEARING_RATE), john("yes, please")]
    game = evening(ears, first, chain(first.speech(until=lambda p: p.kind == "year_end"), goodbye))
    left_at = first.replies[-1]
    assert game.quitting
    assert (left_at["state"]["year"], left_at["state"]["events_left"]) == (1, 0)

    second = EarPlayer()
    say_its_name = [john("Apple Hill"), silence(2, HEARING_RATE)]
    evening(
        ears, second, chain(say_its_name, second.speech(until=lambda p: p.replies[-1]["state"]["year"] == 2))
    )
    assert "Apple Hill" in " ".join(second.replies[0]["say"])
    assert left_at["state"] in [reply["state"] for reply in second.replies]
    assert second.replies[-1]["state"]["year"] == 2


def test_a_recording_is_played_into_a_wav_file_without_any_outside_connection(tmp_path):
    hesitant = spaced([john("the apple tree"), john("no, wait, I have to think about it")], pause=0.6)
    talk = john("I think we had an apple tree last year")
    utterances = [hesitant, talk, john("what do we have"), john("Narrator, the well, please")]
    write_wav(tmp_path / "players.wav", spaced(utterances), HEARING_RATE)
    flags = ["--pack", "example", "--players", "Mia", "--placement", "auto", "--speed", "2", "--json"]
    files = ["--input", tmp_path / "players.wav", "--output", tmp_path / "narrator.wav"]
    command = [sys.executable, "-c", WATCHED, "play", *flags, *files]
    start, stock, *_, move = replies(subprocess.run(command, capture_output=True, encoding="utf-8"))
    assert (stock["prompt"], stock["state"]) == (start["prompt"], start["state"])
    assert "wood" in stock["say"][0]
    assert "well" in move["say"][0]
    assert move["state"]["stickers"] == start["state"]["stickers"] + 1
    assert soundfile.info(tmp_path / "narrator.wav").duration > 10


def test_the_demo_writes_a_recording_and_a_transcript_and_keeps_nothing_else(tmp_path, home):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    finished = run(
        "demo", "--lang", "de", "--turns", 1, cwd=tmp_path, env=os.environ | {"TMPDIR": str(scratch)}
    )
    assert finished.returncode == 0, finished.stderr
    transcript = (tmp_path / "narrator-demo.txt").read_text(encoding="utf-8")
    assert transcript.count("[gehört: ") > transcript.count("getippt") * 3
    assert soundfile.info(tmp_path / "narrator-demo.wav").duration > 30
    assert not home.exists() and not list(scratch.iterdir())
