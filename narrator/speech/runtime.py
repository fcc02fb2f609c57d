"""Running the models: what this computer can give them, and what their libraries need."""

import atexit
import ctypes
import os
import shutil
import sys
import tempfile
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import psutil

from narrator.language import Problem

THREADS, MEMORY = "NARRATOR_THREADS", "NARRATOR_MEMORY_GB"
_MOST_THREADS = 4
_LONGEST_PLAIN_PATH = 200  # Windows allows 260, with the name of a file
_ENOUGH_GIGABYTES = 3.5  # a computer that is sold with four reports less

# Read when ONNX Runtime is imported, by whichever library does that first.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"


def is_small_computer() -> bool:
    stated = os.environ.get(MEMORY, "")
    gigabytes: float = int(stated) if stated.isdecimal() else psutil.virtual_memory().total / 2**30
    return gigabytes < _ENOUGH_GIGABYTES


def threads() -> int:
    if (wanted := os.environ.get(THREADS, "")).isdecimal():
        return int(wanted)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_THREADS)


def need_library(name: str) -> None:
    try:
        import_module(name)
    except (ImportError, OSError) as error:
        raise missing_runtime() or Problem("hearing.no-library", name=name, reason=error) from error


def missing_runtime() -> Problem | None:
    """ONNX Runtime and CTranslate2 need Microsoft's C++ library. Neither they nor Python bring it."""
    if sys.platform == "win32":
        try:
            ctypes.CDLL("msvcp140.dll")
        except OSError:
            return Problem("models.no-visual-cpp")
    return None


@cache
def plain_path(folder: Path) -> Path:
    """The folder or its likeness, for a C library that cannot open a long path or C:\\Users\\Jürgen."""

    def is_plain(path: str) -> bool:
        return sys.platform != "win32" or (path.isascii() and len(path) <= _LONGEST_PLAIN_PATH)

    if is_plain(str(folder)):
        return folder
    for place in filter(None, (tempfile.gettempdir(), os.getenv("PUBLIC"), os.getenv("PROGRAMDATA"))):
        if is_plain(f"{place}/narrator-12345678/{folder.name}"):
            with suppress(OSError):
                own = Path(tempfile.mkdtemp(prefix="narrator-", dir=place))
                atexit.register(shutil.rmtree, own, ignore_errors=True)
                return shutil.copytree(folder, own / folder.name, copy_function=_link_or_copy)
    raise Problem("models.awkward-path", folder=folder)


def _link_or_copy(source: str, target: str) -> None:
    try:
        os.link(source, target)
    except OSError:  # on another disk
        shutil.copyfile(source, target)


def further_output(value: bytes) -> bytes:
    """Appended to an ONNX file, this makes a value an output: Protocol Buffers merge what follows."""
    for field in (1, 12, 7):  # the name, of an output, of the graph
        value = bytes([field << 3 | 2, len(value)]) + value
    return value


def open_network(file: Path, threads: int) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.log_severity_level, options.intra_op_num_threads = 4, threads
    options.enable_mem_pattern = False  # it would keep a plan for every length of input
    # Threads spin only while a network runs, and never against the next model's or the voice's.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return onnxruntime.InferenceSession(str(file), options, ["CPUExecutionProvider"])
