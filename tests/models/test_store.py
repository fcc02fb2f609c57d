"""Downloads, against a server of our own on loopback."""

import errno
import hashlib
import io
import json
import os
import random
import subprocess
import sys
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from email.utils import formatdate

import numpy as np
import pytest
from safetensors.numpy import save

from narrator.language import Problem
from narrator.speech.hearing.whisper.model import WhisperModel
from narrator.speech.models import (
    CATALOGUE,
    VOSK,
    installed,
    is_worth_fetching,
    last_failure,
    obtain,
    remove,
    usual_models,
)
from tests.support.mirror import damaged

NAME, VOICE = VOSK["en"], "de_DE-thorsten-medium"
ZIP, NETWORK = f"{NAME}.zip", f"{VOICE}.onnx"
WEIGHTS = random.Random(1).randbytes(4_000_000)


def archive(*more):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as zipped:
        for path in (f"{NAME}/am/final.mdl", *more):
            zipped.writestr(path, b"weights" * 20_000)
    return data.getvalue()


def refusal(folder, name=NAME):
    with pytest.raises(Problem) as raised:
        obtain(name)
    assert installed(name) is None
    assert [path for path in folder.glob("*") if path.is_dir()] == []
    assert f"narrator models fetch {name}" in raised.value.told("de")
    return str(raised.value)


def narrator(*arguments):
    command = [sys.executable, "-m", "narrator", "models", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def test_a_model_is_fetched_once_with_a_progress_bar(publish, mirror, folder, capfd):
    publish(NAME, archive())
    assert obtain(NAME) == obtain(NAME) == folder / NAME
    assert (folder / NAME / "am" / "final.mdl").read_bytes().startswith(b"weights")
    assert len(mirror.requests) == 1
    output = capfd.readouterr()
    assert NAME in output.err
    assert output.out == ""


def test_of_several_that_want_a_model_only_one_fetches_it(publish, mirror, folder):
    publish(NAME, archive())
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(obtain, [NAME] * 4)) == {folder / NAME}
    assert len(mirror.requests) == 1


def test_a_download_outlasts_a_bad_line_and_fetches_little_twice(publish, mirror, waits):
    publish(VOICE, b"{}", WEIGHTS)
    mirror.faults[NETWORK] += [(429, 7), "break", (503, 11), "portal", "hang up", "break", (502, "soon")]
    assert (obtain(VOICE) / NETWORK).read_bytes() == WEIGHTS
    assert mirror.sent < 1.05 * len(WEIGHTS)
    assert [seconds for seconds in waits if seconds > 5] == [8, 12]  # it adds a second to be sure


@pytest.mark.parametrize("faults", [["wrong"], ["other size"], ["break", "wrong"], ["break", "no range"]])
def test_a_wrong_file_or_a_server_that_cannot_resume_costs_a_second_try(publish, mirror, faults):
    publish(VOICE, b"{}", WEIGHTS)
    mirror.faults[NETWORK] += faults
    assert (obtain(VOICE) / NETWORK).read_bytes() == WEIGHTS


@pytest.mark.parametrize(
    ("faults", "told"),
    [(["hang up"] * 6, "broke off"), ([(503, 1)] * 6, "too busy"), (["portal"] * 2, "expected")],
)
def test_after_a_passing_fault_the_next_start_goes_on_where_it_was(publish, mirror, faults, told):
    publish(VOICE, b"{}", WEIGHTS)
    mirror.faults[NETWORK] += ["break", *faults]
    with pytest.raises(Problem, match=told):
        obtain(VOICE)
    assert not installed(VOICE) and is_worth_fetching(VOICE)
    assert (obtain(VOICE) / NETWORK).read_bytes() == WEIGHTS
    assert mirror.sent < 1.05 * len(WEIGHTS)
    assert last_failure(VOICE) is None


@pytest.mark.parametrize("dated", [False, True])
def test_a_server_that_asks_for_an_hour_is_left_alone_and_holds_nobody_up(
    publish, mirror, folder, waits, dated
):
    publish(NAME, archive())
    mirror.faults[ZIP].append((429, formatdate(time.time() + 3600, usegmt=True) if dated else 3600))
    assert "too busy" in refusal(folder) and "too busy" in refusal(folder)
    assert (len(mirror.requests), waits) == (1, [])


def test_without_a_network_nothing_is_waited_for(mirror, folder, waits):
    mirror.shutdown()
    mirror.server_close()
    assert "no connection" in refusal(folder, VOICE)
    assert waits == [] and is_worth_fetching(VOICE)


def test_the_pinned_revision_is_asked_for_and_main_only_where_a_mirror_lacks_it(publish, mirror):
    publish(VOICE, b"{}", b"voice")
    mirror.only_main = True
    obtain(VOICE)
    assert [len(path.split("/")[4]) for path, _ in mirror.requests] == [40, len("main")] * 2


def test_a_file_that_stays_wrong_is_not_fetched_at_every_start(publish, mirror, folder):
    publish(NAME, archive())
    mirror.faults[ZIP] += ["wrong"] * 2
    assert "not the expected one" in refusal(folder)
    assert not is_worth_fetching(NAME)


def test_a_model_that_was_cut_short_is_fetched_again(folder):
    damaged(folder, VOICE)
    assert installed(VOICE)
    os.truncate(folder / VOICE / NETWORK, 60_000_000)
    assert not installed(VOICE) and is_worth_fetching(VOICE)


@pytest.mark.parametrize("body", [b"<html>Welcome to our hotel", b"{}"])
@pytest.mark.parametrize("voice", [VOICE, "de_DE-kerstin-medium"])
def test_no_other_reply_is_taken_for_a_voice(mirror, folder, voice, body):
    mirror.files |= {f"{voice}.onnx.json": body, f"{voice}.onnx": body}
    assert "not the expected one" in refusal(folder, voice)


def test_a_voice_may_have_its_published_md5_in_place_of_the_sha256(mirror, folder, monkeypatch):
    files = [
        replace(file, size=5, md5=hashlib.md5(b"voice").hexdigest()) for file in CATALOGUE[VOICE].downloads
    ]
    monkeypatch.setitem(CATALOGUE, VOICE, replace(CATALOGUE[VOICE], downloads=tuple(files)))
    mirror.files |= {file.name: b"voice" for file in files}
    assert obtain(VOICE) == folder / VOICE


@pytest.mark.parametrize(("gigabytes", "german", "english"), [("8", 2, 4), ("2", 1, 1)])
def test_the_cast_is_fetched_unless_the_computer_is_small(monkeypatch, gigabytes, german, english):
    monkeypatch.setenv("NARRATOR_MEMORY_GB", gigabytes)
    voices = [sum(model.kind == "piper" for model in usual_models(language)) for language in ("de", "en")]
    assert voices == [german, english]


@pytest.mark.parametrize("path", ["../outside", "..\\outside"])
def test_an_archive_cannot_write_outside_its_folder(publish, folder, path):
    publish(NAME, archive(path))
    assert "unsafe" in refusal(folder)
    assert list(folder.parent.rglob("*outside")) == []


def test_a_disk_that_fills_up_is_named(publish, folder, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    publish(NAME, archive())
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Problem, match="disk is full"):
        obtain(NAME)
    assert not installed(NAME)


def test_a_refusal_holds_for_a_day_or_until_a_retry_or_another_mirror(publish, mirror, folder, monkeypatch):
    assert "404" in refusal(folder)
    publish(NAME, archive())
    assert "at the last try" in refusal(folder)
    assert len(mirror.requests) == 1
    with monkeypatch.context() as other:
        other.setenv("NARRATOR_VOSK_MIRROR", os.environ["NARRATOR_VOSK_MIRROR"] + "/other")
        assert is_worth_fetching(NAME)
    with monkeypatch.context() as tomorrow:
        later = time.time() + 25 * 3600
        tomorrow.setattr(time, "time", lambda: later)
        assert is_worth_fetching(NAME)
    assert obtain(NAME, retry=True)


def test_what_the_first_release_left_of_a_failed_fetch_is_no_obstacle(publish, folder):
    (folder / f".{NAME}.partial" / "unpacked").mkdir(parents=True)
    (folder / f".{NAME}.failed").write_text("huggingface.co answered with error 429.")
    publish(NAME, archive())
    obtain(NAME)
    assert [path.name for path in folder.glob("*") if path.is_dir()] == [NAME]
    assert remove(NAME)
    assert not remove(NAME)


def test_the_models_of_the_first_release_are_not_fetched_again(mirror, folder):
    whisper = {"config.json": 162, "tokenizer.json": 2_480_466, "vocabulary.json": 1_068_103}
    released = {
        NAME: {"am/final.mdl": 1},
        VOICE: {NETWORK: 63_201_294, f"{NETWORK}.json": 4_819},
        "whisper-base": whisper | {"model.bin": 79_120_507},
        "whisper-small": whisper | {"model.bin": 254_059_019},
    }
    for name, files in released.items():
        for file, size in files.items():
            (path := folder / name / file).parent.mkdir(parents=True, exist_ok=True)
            path.touch()
            os.truncate(path, size)
        assert obtain(name) == folder / name
    assert mirror.requests == []


def toy_whisper(width=64, words=51865):
    """Random weights in the layout of OpenAI's, with one layer each."""
    shapes = {"decoder.embed_tokens": (words, width), "decoder.embed_positions": (448, width)}
    shapes |= {"encoder.conv1": (width, 80, 3), "encoder.conv2": (width, width, 3)}
    shapes["encoder.embed_positions"] = (1500, width)
    for part, attentions in (("encoder", ["self_attn"]), ("decoder", ["self_attn", "encoder_attn"])):
        layer = f"{part}.layers.0"
        linear = [
            "fc1",
            "fc2",
            *(f"{name}.{kind}_proj" for name in attentions for kind in ("q", "k", "v", "out")),
        ]
        shapes |= {f"{layer}.{name}": (width, width) for name in linear}
        shapes |= {f"{layer}.{name}_layer_norm": (width,) for name in ("final", *attentions)}
        shapes[f"{part}.layer_norm"] = (width,)
    random = np.random.default_rng(0)
    weights = {
        f"model.{name}.weight": random.standard_normal(shape, np.float32) for name, shape in shapes.items()
    }
    weights |= {f"model.{name}.bias": random.standard_normal(width, np.float32) for name in shapes}
    tokens = [f"word{index}" for index in range(words)]
    tokens[50257:50259] = "<|endoftext|>", "<|startoftranscript|>"
    tokens[50361:50364] = "<|startofprev|>", "<|nocaptions|>", "<|notimestamps|>"
    tokenizer = {"model": {"vocab": {token: index for index, token in enumerate(tokens)}}, "added_tokens": []}
    return json.dumps(tokenizer).encode(), save(weights)


def test_whisper_is_converted_to_a_model_that_runs(publish):
    publish("whisper-base", *toy_whisper())
    folder = obtain("whisper-base")
    assert not list(folder.parent.rglob("*.safetensors"))
    decoding = WhisperModel(folder, "en").encode(np.ones(800, np.float32), 1).read((), 2)
    assert np.exp(decoding.first).sum() == pytest.approx(1, abs=1e-3)


def test_the_command_lists_fetches_and_removes(mirror, folder):
    damaged(folder, VOICE)
    fetched = narrator("fetch", VOICE, NAME)
    assert (fetched.returncode, fetched.stdout) == (1, f"{VOICE} is ready.\n")
    states = {line.split()[0]: line for line in narrator().stdout.splitlines()}
    assert states[VOICE].endswith("  installed")
    assert states[NAME].endswith("failed")

    refused = narrator("remove", VOICE, "../saves")
    assert refused.returncode == 2
    assert "There is no model called ../saves" in refused.stderr
    assert installed(VOICE)
    assert narrator("remove", VOICE, "--lang", "de").stdout == f"{VOICE} ist entfernt.\n"
    assert not installed(VOICE)
