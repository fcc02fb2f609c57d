"""Running the models: what this computer can give them, and ONNX Runtime as this program wants it."""

import os
from pathlib import Path
from typing import Any

import psutil

THREADS, MEMORY = "NARRATOR_THREADS", "NARRATOR_MEMORY_GB"
_MOST_THREADS = 4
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
