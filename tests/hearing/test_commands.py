"""`narrator hear` and `narrator tune`, as a user runs them."""

import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from narrator.audio.files import write_wav
from narrator.audio.sound import HEARING_RATE
from narrator.cli import hear
from narrator.language import Problem, wording
from narrator.storage.settings import load_settings
from narrator.storage.word_prints import load_prints
from tests.support.speakers import john, spaced


def narrator(folder, *arguments):
    command = [sys.executable, "-m", "narrator", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


def test_hear_prints_the_phrases_of_its_file_as_they_are_written(tmp_path, speech):
    (tmp_path / "phrases.txt").write_text("Open the Window!\r\n\r\nRepeat\r\n", encoding="utf-16")
    said = {"ä.wav": "Open the window, please.", "b.wav": "What do we have?", "c.wav": "Repeat."}
    for name, text in said.items():
        write_wav(tmp_path / name, speech("en", text), HEARING_RATE)
    done = narrator(tmp_path, "hear", "--lang", "en", "--phrases", "phrases.txt", "./ä.wav", "b.wav", "c.wav")
    assert done.returncode == 0
    assert list(map(json.loads, done.stdout.splitlines())) == [
        {"file": "./ä.wav", "phrase": "Open the Window!"},
        {"file": "c.wav", "phrase": "Repeat"},
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot read the phrases"),
        (b"\n...\n", "holds no phrase"),
        (b"RIFF\0\0\0", "cannot read the phrases"),
        (b"word " * 100, "too large"),
        (b"yes\n", "missing.wav"),
    ],
    ids=["no file", "empty", "binary", "long line", "no audio"],
)
def test_hear_names_what_is_wrong_with_its_input(tmp_path, content, cause):
    if content:
        (tmp_path / "phrases.txt").write_bytes(content)
    done = CliRunner().invoke(hear.app, ["--phrases", str(tmp_path / "phrases.txt"), "missing.wav"])
    assert isinstance(done.exception, Problem)
    assert cause in str(done.exception)


def test_tune_keeps_its_finding_and_no_audio(tmp_path, home, speech):
    phrases = "; ".join(wording("en").say(key) for key in ("tune.answers", "tune.talk")).split("; ")
    write_wav(tmp_path / "mia.wav", speech("en", *(part for p in phrases for part in (p, 1.5))), HEARING_RATE)
    done = narrator(tmp_path, "tune", "--input", "mia.wav", "--players", "Mia")
    assert "Mia, it is your turn." in done.stdout
    assert " of 8 right, 0 wrong." in done.stdout
    assert not load_settings().tuning["en"].vosk_alone
    assert "May I remember it?" in done.stdout
    assert [path.name for path in home.rglob("*")] == ["settings.json"]


def test_tune_changes_nothing_if_it_hears_nobody(tmp_path, home, speech):
    write_wav(tmp_path / "nobody.wav", speech("en"), HEARING_RATE)
    done = narrator(tmp_path, "tune", "--input", "nobody.wav")
    assert (done.returncode, home.exists()) == (2, False)
    assert "heard too little" in done.stderr


def test_hear_takes_an_answer_in_the_speakers_own_words_and_names_what_it_would_ask_about(tmp_path):
    (tmp_path / "phrases.txt").write_text("scare the river\ngive it sugar\n", encoding="utf-8")
    said = {
        "a.wav": "I want the sugar one, please.",
        "b.wav": "Do you want to give it sugar?",
        "c.wav": "Not the sugar.",
    }
    for name, text in said.items():
        write_wav(tmp_path / name, spaced([john(text)]), HEARING_RATE)
    done = narrator(tmp_path, "hear", "--lang", "en", "--phrases", "phrases.txt", "--ask-backs", *said)
    assert list(map(json.loads, done.stdout.splitlines())) == [
        {"file": "a.wav", "phrase": "give it sugar"},
        {"file": "c.wav", "ask": "scare the river"},
    ]


def test_tune_learns_after_a_yes_and_forgets_on_request(tmp_path, home):
    first, more = (wording("en").say(f"tune.{key}").split("; ") for key in ("answers", "to-learn"))
    said = [*first, *wording("en").say("tune.talk").split("; "), "Yes, please.", *more]
    write_wav(tmp_path / "mia.wav", spaced(map(john, said), pause=1), HEARING_RATE)
    assert "I will learn how your words sound." in narrator(tmp_path, "tune", "--input", "mia.wav").stdout
    assert sorted(each.wording for each in load_prints("en")) == sorted(first + more)
    assert "I have forgotten" in narrator(tmp_path, "tune", "--forget").stdout
    assert ([path.name for path in home.iterdir()], load_settings().learn_voices) == (
        ["settings.json"],
        False,
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot read the examples"),
        ("\n\na.wav yes\n", "Line 3 of"),
        ("gone.wav\tyes\r\n", "gone.wav"),
        ("a\tb\n" * 2001, "too large"),
    ],
    ids=["no file", "no tab", "no audio", "too many"],
)
def test_hear_names_what_is_wrong_with_its_examples(tmp_path, content, cause):
    (tmp_path / "phrases.txt").write_text("yes")
    if content:
        (tmp_path / "examples.tsv").write_text(content)
    done = CliRunner().invoke(
        hear.app, ["--phrases", str(tmp_path / "phrases.txt"), "--examples", str(tmp_path / "examples.tsv")]
    )
    assert isinstance(done.exception, Problem)
    assert cause in str(done.exception)
