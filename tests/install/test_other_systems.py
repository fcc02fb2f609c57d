"""Faults of Windows and macOS, over stand-ins for what only they have."""

import ctypes
import json
import shutil
import subprocess
import sys
from types import SimpleNamespace

import py_nanotts
import pytest

from narrator.audio import devices
from narrator.cli.report import finding, report
from narrator.language import Problem
from narrator.speech import runtime
from narrator.speech.hearing.opening import open_ear
from narrator.speech.models import is_worth_fetching, obtain
from narrator.speech.voices import piper, system_worker
from narrator.speech.voices.choice import open_voice
from narrator.speech.voices.pico import PicoEngine
from narrator.storage.fault_log import keep_fault
from narrator.storage.settings import Settings

WINDOWS = SimpleNamespace(platform="win32", modules=sys.modules)


@pytest.mark.parametrize("platform", ["darwin", "win32"])
def test_the_systems_voice_speaks_every_sentence_and_is_known_for_a_womans(tmp_path, platform):
    texts = ["Eins.", "Zwei.", "Drei."]
    asked = "".join(json.dumps({"text": text, "path": str(tmp_path / text)}) + "\n" for text in texts)
    command = [
        sys.executable,
        "-m",
        "tests.support.system_voices",
        platform,
        system_worker.__file__,
        "de",
        "",
    ]
    worker = subprocess.run(command, input=asked, capture_output=True, text=True, timeout=60)
    assert worker.stdout.splitlines() == ['{"deep": false, "native": true}'] * 3, worker.stderr
    assert [(tmp_path / text).read_text() for text in texts] == texts


def test_windows_lists_each_device_once_under_its_whole_name_and_in_its_shared_form(monkeypatch):
    array, headset = "Mikrofonarray (Realtek High Definition Audio)", "Kopfhörer (USB)"
    by_api = [[array[:31], headset], [array, headset], [array, headset], ["Mikrofonarray (HD Mic)"]]
    pairs = [(api, name) for api, names in enumerate(by_api) for name in names]
    listed = [
        {"index": n, "name": name, "hostapi": api, "max_input_channels": 2, "default_samplerate": 44100.0}
        for n, (api, name) in enumerate(pairs)
    ]
    portaudio = SimpleNamespace(
        query_devices=lambda: listed, default=SimpleNamespace(device=(1, 9), hostapi=0)
    )
    monkeypatch.setattr(devices, "_portaudio", lambda: portaudio)
    monkeypatch.setattr(devices, "sys", WINDOWS)
    assert [device.name for device in devices.devices("microphone")] == [array, headset]
    for name in ("mikrofon", "Definition Audio", array[:31], array):
        assert devices.find_device("microphone", name).index == 0
    assert devices.find_device("microphone").name == headset


def test_without_microsofts_library_that_is_named_and_nothing_is_fetched_in_vain(tmp_path, monkeypatch):
    monkeypatch.setattr(runtime, "sys", WINDOWS)  # no Linux has the DLL
    for module in ("onnxruntime", "ctranslate2"):
        monkeypatch.setitem(sys.modules, module, None)
    told = []
    with open_voice("en", told.append) as voice:
        assert (voice.engine.name, [problem.key for problem in told]) == ("Pico", ["models.no-visual-cpp"])
    with pytest.raises(Problem, match="Visual C"):
        open_ear("en")
    monkeypatch.setenv("NARRATOR_MODELS", str(tmp_path))
    monkeypatch.setitem(sys.modules, "narrator.speech.models.download", SimpleNamespace(download=None))
    with pytest.raises(Problem, match="Visual C"):
        obtain("whisper-base")
    assert not is_worth_fetching("parakeet-tdt-0.6b-v3")
    monkeypatch.setattr(ctypes, "CDLL", lambda _: None)
    assert runtime.missing_runtime() is None


def test_espeak_never_gets_a_folder_with_an_umlaut_on_windows_nor_one_without_its_data(tmp_path, monkeypatch):
    """Either would make it end the process."""
    (data := tmp_path / "Jürgen" / "espeak-ng-data").mkdir(parents=True)
    monkeypatch.setattr("piper.phonemize_espeak.ESPEAK_DATA_DIR", data)
    with pytest.raises(Problem, match="simple voice"):
        piper._espeak_data()
    for name in piper._ESPEAK_NEEDS:
        (data / name).write_text("sounds")
    monkeypatch.setattr(runtime, "sys", WINDOWS)
    monkeypatch.setattr(runtime.tempfile, "tempdir", str(data.parent))
    monkeypatch.setenv("PUBLIC", str(tmp_path))
    given = piper._espeak_data()
    assert str(given).isascii() and (given / "phontab").read_text() == "sounds"


def test_pico_never_gets_a_folder_with_an_umlaut_on_windows(tmp_path, monkeypatch):
    voices = shutil.copytree(py_nanotts._default_lingware_path(), tmp_path / "Jürgen" / "lang")
    monkeypatch.setattr(py_nanotts, "_default_lingware_path", lambda: str(voices))
    monkeypatch.setattr(runtime, "sys", WINDOWS)
    monkeypatch.setattr(runtime.tempfile, "tempdir", str(tmp_path))
    engine = PicoEngine("de")
    shutil.rmtree(voices)  # as good as gone, to Windows
    assert len(engine.synthesise("Guten Abend.")) > 10_000


def test_a_report_has_the_kind_and_place_of_a_fault_and_no_names(home, tmp_path, monkeypatch):
    monkeypatch.setenv("NARRATOR_MODELS", str(models := tmp_path / "Mia Muster"))
    monkeypatch.setattr(devices, "devices", lambda _: [devices.Device(0, "Mias AirPods", 48000, 1, True)])
    models.mkdir()
    (models / ".whisper-base.failed").write_text(f"I cannot write to {models}.\n")
    try:
        raise KeyError("Mia") from ValueError("said:\nMia")
    except KeyError as error:
        keep_fault(error)
    found = [finding("fine", "doctor.level", {"name": "Mias AirPods", "level": -20})]
    text = report(found, Settings(microphone="Mias AirPods", unknown="Mia"))
    (home / "faults.log").unlink()
    assert "Mia" not in text and str(tmp_path) not in text
    for needed in (
        "level=-20",
        "48000 Hz",
        "KeyError",
        "install/test_other_systems.py, line",
        "cannot write",
    ):
        assert needed in text
