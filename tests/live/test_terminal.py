"""`narrator play` through pipes and on a terminal."""

import os
import pty
import select
import signal
import subprocess
import sys
import termios

import pytest

from tests.support.room import wait_for
from tests.support.running import NARRATOR, Running, replies, run

VILLAGE = ["--pack", "example", "--players", "Mia,Jürgen", "--seed", "1", "--placement", "auto"]
TEXT = ["--input", "keys", "--output", "text"]


def test_json_has_one_line_at_the_start_and_one_for_each_typed_line():
    typed = ["1", "", "xyzzy", "stop", "skip", "b", "a\u2028b\0", "w" * 100_000, "undo"]
    lines = replies(run("play", "--json", *VILLAGE, typed="\r\n".join(typed)))
    assert [line["heard"] for line in lines[1:]] == [text[:2000] for text in typed]
    assert [line["understood"] for line in lines[1:]] == [True, False, False, *[True] * 3, False, False, True]
    assert (lines[-1]["state"], lines[-1]["prompt"]) == (lines[0]["state"], lines[0]["prompt"])
    assert set(lines[0]["prompt"]["options"][0]) == {"id", "number", "say", "available"}


def test_nothing_typed_after_quit_is_played():
    *_, last = replies(run("play", "--json", *VILLAGE, typed="quit\n1\n1\n"))
    assert last["heard"] == "quit"


@pytest.mark.parametrize("closed", [">&-", "<&-", "2>&-", "<&- >&- 2>&-"])
def test_it_plays_with_a_standard_stream_closed(closed):
    command = ["bash", "-c", f'"$@" {closed}', "-", *NARRATOR, "play", *TEXT, *VILLAGE, "--save", "Here"]
    finished = subprocess.run(command, input="1\n", capture_output=True, encoding="utf-8")
    assert (finished.returncode, finished.stderr) == (0, "")
    assert replies(run("play", "--json", "--save", "Here"))[0]["state"]["players"] == ["Mia", "Jürgen"]


def test_keys_and_text_load_no_sound_library():
    command = [sys.executable, "-X", "importtime", "-m", "narrator", "play", *TEXT, *VILLAGE]
    finished = subprocess.run(command, input="1\n", capture_output=True, encoding="utf-8")
    imported = {line.split("|")[-1].strip() for line in finished.stderr.splitlines()}
    assert "narrator.live.loop" in imported
    assert not imported & {"numpy", "sounddevice", "soundfile", "onnxruntime", "ctranslate2", "vosk"}
    assert "Wood 1" in finished.stdout and "\x1b" not in finished.stdout


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--speed", "nan"], "speed nan is not between"),
        (["--output", "story.mp3"], "ends in .wav"),
        (["--output", "nowhere/story.wav"], "cannot write"),
        (["--input", "gone.wav", "--lang", "de"], "Tondatei gone.wav gibt es nicht"),
        (["--input", "mic", "--model", "nowhere"], "nowhere"),
    ],
)
def test_bad_flags_are_refused_before_a_village_is_founded(tmp_path, home, flags, cause):
    finished = run("play", "--json", *VILLAGE, *flags, cwd=tmp_path)
    assert (finished.returncode, finished.stdout) == (2, "")
    assert cause in finished.stderr and "Traceback" not in finished.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("leaving", [signal.SIGINT, signal.SIGTERM])
def test_being_interrupted_leaves_cleanly_and_keeps_the_move(tmp_path, monkeypatch, leaving):
    monkeypatch.setenv("NARRATOR_HOME", str(tmp_path / "Jürgen"))
    with Running(*VILLAGE, "--save", "Here") as game:
        game.reply()
        moved = game.type("1")
        game.process.send_signal(leaving)
        assert game.process.wait(60) == 0
    assert "Traceback" not in "".join(game.notices)
    assert replies(run("play", "--json", "--save", "Here"))[0]["state"] == moved["state"]


class Terminal:
    def __init__(self, *flags, **variables):
        self.keys, self.device = pty.openpty()
        self.shown = ""
        environment = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        self.process = subprocess.Popen(
            [*NARRATOR, "play", *TEXT, *VILLAGE, *flags],
            env=environment | {"TERM": "xterm", "COLUMNS": "200"} | variables,
            **dict.fromkeys(["stdin", "stdout", "stderr"], self.device),
        )

    def press(self, keys, expecting):
        start = len(self.shown)
        os.write(self.keys, keys.encode())
        wait_for(lambda: expecting in self._read()[start:], what=lambda: (expecting, self.shown[start:]))

    def _read(self):
        if select.select([self.keys], [], [], 0)[0]:
            self.shown += os.read(self.keys, 65536).decode(errors="replace")
        return self.shown

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.keys)
        os.close(self.device)


def test_single_keys_and_typed_words_work_side_by_side():
    with Terminal() as terminal:
        terminal.press("", expecting="the well")
        terminal.press("\x1bv", expecting="no wood")
        terminal.press("?", expecting="repeat")
        terminal.press("the welx\x7fl\r", expecting="Wood 1")
        terminal.press(" ", expecting="duck")
        terminal.press("v\r", expecting="one wood")
        os.write(terminal.keys, b"\x04")
        assert terminal.process.wait(60) == 0
        assert termios.tcgetattr(terminal.device)[3] & termios.ECHO
    assert "\x1b[1;33m" in terminal.shown


@pytest.mark.parametrize(("flags", "variables"), [([], {"NO_COLOR": "1"}), (["--plain"], {})])
def test_no_colour_and_plain_mode_print_no_escape_codes(flags, variables):
    with Terminal(*flags, **variables) as terminal:
        terminal.press("", expecting="the well")
        terminal.press("1\r", expecting="Wood 1")
    assert "\x1b" not in terminal.shown
