import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from narrator.audio.files import read_sound
from narrator.audio.sound import VOICE_RATE
from narrator.cli import options
from narrator.cli.say import app
from narrator.language import Problem
from tests.voices.listening import pitch


@pytest.fixture(autouse=True)
def no_language_chosen(monkeypatch):
    monkeypatch.setattr(options, "_chosen", None)


def say(*arguments):
    return CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False).stdout


def test_it_writes_a_person_to_a_file_and_prints_the_words(tmp_path):
    flags = [
        "--lang",
        "de",
        "--voice",
        "pico",
        "--json",
        "--output",
        tmp_path / "a.wav",
        "--as",
        "herr pingel",
    ]
    printed = say(*flags, "-1 Birne für Zora. Um 7:05!")
    assert json.loads(printed) == {"spoken": "minus eine Birne für Sohra. Um sieben Uhr fünf!"}
    samples = read_sound(tmp_path / "a.wav", VOICE_RATE)
    assert len(samples) > 2 * VOICE_RATE and pitch(samples) < 150


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--as", "Nobody", "Hello"], "nobody called Nobody"),
        ([" … 🦊"], "no word in that text"),
        (["a" * 10_001], "more than 10,000 characters"),
        (["--output", "no/such/folder.wav", "Hello"], "folder that exists"),
    ],
)
def test_bad_input_is_refused_with_its_cause(arguments, cause):
    with pytest.raises(Problem, match=cause):
        say("--pack", "example", *arguments)


def test_without_a_loudspeaker_json_is_printed_with_no_voice_and_plain_speaking_is_refused(tmp_path):
    environment = os.environ | {"NARRATOR_MODELS": str(tmp_path / "models"), "PULSE_SERVER": "unix:/dev/null"}
    command = [sys.executable, "-m", "narrator", "say", "--pack", "example", "$40"]
    printed, refused = (
        subprocess.run([*command, *flags], env=environment, capture_output=True, encoding="utf-8")
        for flags in (["--json"], [])
    )
    assert (printed.returncode, printed.stdout, printed.stderr) == (0, '{"spoken": "forty dollars"}\n', "")
    assert not (tmp_path / "models").exists()
    assert refused.returncode == 2 and "--output FILE.wav" in refused.stderr
