"""What a bug report needs. It is made of what is known to be harmless: no sound, names, paths or words."""

import os
import platform
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from importlib.metadata import distributions

import psutil

from narrator.language import Problem
from narrator.speech.models import CATALOGUE, installed, last_failure
from narrator.storage.fault_log import fault_log
from narrator.storage.folders import models_folder
from narrator.storage.settings import Settings

# In these findings it is a library, a model or an engine. Elsewhere it may be "Mia's headphones".
_NAMES_OURS = ("libraries", "library-broken", "model", "model-missing", "voice", "no-library")
_SETTINGS = {"speed", "volume", "sounds", "sound_volume", "detail", "listening", "tuning", "learn_voices"}
_FRAME = re.compile(r'  File ".*?([^/\\]+[/\\]\w+\.py)", (line \d+, in \S+)')
_LAST_LINES = 200


def finding(verdict: str, key: str, values: Mapping[str, object]) -> str:
    is_ours = key.rpartition(".")[2] in _NAMES_OURS
    told = (
        f"{slot}={value}"
        for slot, value in values.items()
        if isinstance(value, int) or (is_ours and slot in ("name", "names"))
    )
    return " ".join([verdict, key, *told])


def report(findings: list[str], settings: Settings) -> str:
    sections = {
        "Computer": [
            f"{platform.platform()}, {platform.python_implementation()} {platform.python_version()}",
            f"{os.cpu_count()} cores, {psutil.virtual_memory().total / 2**30:.1f} GB",
            *sorted(f"{name} is set" for name in os.environ if name.startswith(("NARRATOR_", "HF_"))),
        ],
        "Findings": findings,
        "Devices": list(_devices()),
        "Models": [f"{name}: {_state(name)}" for name in CATALOGUE],
        "Settings": [settings.model_dump_json(include=_SETTINGS)],
        "Faults": list(_faults())[-_LAST_LINES:],
        "Packages": sorted({f"{package.name} {package.version}" for package in distributions()}),
    }
    return "\n".join(
        f"## {title}\n" + "".join(f"{line}\n" for line in lines) for title, lines in sections.items()
    )


def _devices() -> Iterator[str]:
    with suppress(Problem, ImportError, OSError):
        from narrator.audio.devices import devices

        for role in ("microphone", "loudspeaker"):
            for device in devices(role):
                yield f"{role}: {device.rate} Hz, {device.channels} channels{', default' * device.default}"


def _state(name: str) -> str:
    if installed(name):
        return "installed"
    if not (cause := last_failure(name)):
        return "missing"
    return re.sub(r"(?<!\w)(?:[A-Za-z]:)?[/\\].*|\S*@", "…", cause.replace(str(models_folder()), "…"))


def _faults() -> Iterator[str]:
    """When, where and of what kind. An error's own text may quote a player."""
    with suppress(OSError):
        in_a_trace = False
        for line in fault_log().read_text(encoding="utf-8", errors="replace").splitlines():
            if re.fullmatch(r"[\d:T+-]{25}", line):
                yield line
            elif frame := _FRAME.fullmatch(line):
                yield f"  {frame[1]}, {frame[2]}"
            elif in_a_trace and (kind := re.match(r"[\w.]+(?=:|$)", line)):
                yield kind[0]
            in_a_trace = line.startswith('  File "') or (in_a_trace and line.startswith(" "))
