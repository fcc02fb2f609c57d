"""Downloads, against a server of our own on loopback."""

import hashlib
import io
import json
import os
import subprocess
import sys
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
from safetensors.numpy import save

from narrator.language import Problem
from narrator.speech.hearing.whisper.model import WhisperModel
from narrator.speech.models import CATALOGUE, VOSK, installed, last_failure, obtain, remove, usual_models

NAME, VOICE = VOSK["en"], "de_DE-thorsten-medium"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        body = self.server.files.get(self.path.rpartition("/")[2])
        if body is None:
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Content-Type", "text/html" if body.startswith(b"<html") else "application/zip")
        self.end_headers()
        self.wfile.write(body[: len(body) // 2] if self.server.cuts_off else body)
        return None

    def log_message(self, *_):
        pass


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("NARRATOR_MODELS", str(tmp_path / "Jürgens Modelle"))
    return tmp_path / "Jürgens Modelle"


@pytest.fixture
def server(folder, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.requests, server.cuts_off = {}, [], False
        for variable in ("NARRATOR_VOSK_MIRROR", "HF_ENDPOINT"):
            monkeypatch.setenv(variable, f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.fixture
def publish(server, monkeypatch):
    """Serves these bytes as a model's files, and lists their checksums in the catalogue."""

    def publish(name, *bodies):
        pairs = list(zip(CATALOGUE[name].downloads, bodies, strict=True))
        server.files |= {file.name: body for file, body in pairs}
        files = [
            replace(file, size=len(body), sha256=hashlib.sha256(body).hexdigest()) for file, body in pairs
        ]
        monkeypatch.setitem(CATALOGUE, name, replace(CATALOGUE[name], downloads=tuple(files)))

    return publish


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


def test_a_model_is_fetched_once_with_a_progress_bar(publish, server, folder, capfd):
    publish(NAME, archive())
    assert obtain(NAME) == obtain(NAME) == folder / NAME
    assert (folder / NAME / "am" / "final.mdl").read_bytes().startswith(b"weights")
    assert len(server.requests) == 1
    output = capfd.readouterr()
    assert NAME in output.err
    assert output.out == ""


def test_of_several_that_want_a_model_only_one_fetches_it(publish, server, folder):
    publish(NAME, archive())
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(obtain, [NAME] * 4)) == {folder / NAME}
    assert len(server.requests) == 1


def test_a_download_that_is_cut_off_leaves_nothing(publish, server, folder):
    publish(NAME, archive())
    server.cuts_off = True
    assert "broke off" in refusal(folder)


def test_a_corrupt_download_leaves_nothing(publish, server, folder):
    publish(NAME, archive())
    server.files[f"{NAME}.zip"] = archive("another file")
    assert "not the expected one" in refusal(folder)


@pytest.mark.parametrize("body", [b"<html>Welcome to our hotel", b"{}"])
@pytest.mark.parametrize("voice", [VOICE, "de_DE-kerstin-medium"])
def test_no_other_reply_is_taken_for_a_voice(server, folder, voice, body):
    server.files |= {f"{voice}.onnx.json": body, f"{voice}.onnx": body}
    assert "not the expected one" in refusal(folder, voice)


def test_a_voice_may_have_its_published_md5_in_place_of_the_sha256(server, folder, monkeypatch):
    files = [replace(file, md5=hashlib.md5(b"voice").hexdigest()) for file in CATALOGUE[VOICE].downloads]
    monkeypatch.setitem(CATALOGUE, VOICE, replace(CATALOGUE[VOICE], downloads=tuple(files)))
    server.files |= {file.name: b"voice" for file in files}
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
        raise OSError(28, "No space left on device")

    publish(NAME, archive())
    monkeypatch.setattr(os, "fsync", full)
    assert "disk is full" in refusal(folder)


def test_a_failure_is_remembered_until_a_retry(publish, server, folder):
    assert "404" in refusal(folder)
    publish(NAME, archive())
    assert "earlier start" in refusal(folder)
    assert len(server.requests) == 1
    assert obtain(NAME, retry=True)
    assert last_failure(NAME) is None


def test_what_a_killed_fetch_left_is_cleared_away(publish, folder):
    (folder / f".{NAME}.partial" / "unpacked").mkdir(parents=True)
    publish(NAME, archive())
    obtain(NAME)
    assert [path.name for path in folder.glob("*") if path.is_dir()] == [NAME]
    assert remove(NAME)
    assert not remove(NAME)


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


def test_the_command_lists_fetches_and_removes(server, folder):
    (folder / VOICE).mkdir(parents=True)
    for file in CATALOGUE[VOICE].downloads:
        (folder / VOICE / file.name).touch()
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
