"""The wheel, unpacked far from the checkout and run by a user called Jürgen."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import soundfile
from hatchling.build import build_wheel

ROOT = Path(__file__).parents[2]


def test_the_wheel_speaks_its_own_campaign_without_the_extras_and_saves_in_the_users_folder(
    tmp_path, monkeypatch
):
    monkeypatch.chdir(ROOT)
    wheel = tmp_path / build_wheel(str(tmp_path))
    user = tmp_path / "Jürgen"
    installed = user / "Programme"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(installed)
    for extra in ("piper", "rapidocr", "onnxruntime", "cv2"):
        (installed / f"{extra}.py").write_text("raise ImportError('an extra that is not installed')")
    environment = {
        name: value for name, value in os.environ.items() if not name.startswith(("NARRATOR", "XDG"))
    }
    environment |= {"HOME": str(user), "PYTHONPATH": str(installed), "HF_HUB_OFFLINE": "1"}

    flags = ["--json", "--lang", "de", "--players", "Jürgen", "--output", "abend.wav"]
    played = subprocess.run(
        [sys.executable, "-m", "narrator", "play", *flags],
        input="1\n",
        cwd=user,
        env=environment,
        capture_output=True,
        encoding="utf-8",
    )

    assert played.returncode == 0, played.stderr
    assert json.loads(played.stdout.splitlines()[-1])["state"]["player"] == "Jürgen"
    assert soundfile.info(user / "abend.wav").duration > 20
    assert any("saves" in file.parts for file in user.rglob("*.json") if installed not in file.parents)
