"""The natural voice: a Piper model on ONNX Runtime."""

import ctypes
import json
import os
import re
import sys
import textwrap
from contextlib import suppress
from pathlib import Path

import numpy as np

from narrator.audio.sound import VOICE_RATE, Samples, resample
from narrator.language import Problem

_LONGEST_BREATH = 130  # characters; while it is made, each takes more than a megabyte
_WOMEN = ("ljspeech", "cori")


class PiperEngine:
    name = "Piper"

    def __init__(self, model: Path) -> None:
        """`model` is the .onnx file, with its .onnx.json beside it."""
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        try:
            import onnxruntime
            from piper import PiperConfig, PiperVoice
        except ImportError as error:
            raise Problem("voice.no-piper") from error
        self.deep = not any(name in model.name for name in _WOMEN)
        options = onnxruntime.SessionOptions()
        options.log_severity_level = 4
        # Optimising the graph costs a second at every start, and the voice is no quicker for it.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        # An arena keeps the memory of the longest sentence for good; spinning takes a core from the ear.
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        try:
            config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
            session = onnxruntime.InferenceSession(str(model), options, ["CPUExecutionProvider"])
        except Exception as error:  # ONNX Runtime's errors share no narrower base
            raise Problem("voice.piper-failed") from error
        self._voice = PiperVoice(session, config)

    def synthesise(self, text: str, steady: bool = False) -> Samples:
        """Piper varies its delivery at random, unless it is to be `steady`."""
        from piper import SynthesisConfig

        config = SynthesisConfig(noise_scale=0, noise_w_scale=0) if steady else None
        try:
            parts = (self._voice.synthesize(part, config) for part in _in_breaths(text))
            chunks = [chunk.audio_float_array for part in parts for chunk in part]
        except Exception as error:
            raise Problem("voice.piper-failed") from error
        _return_memory()
        samples = np.concatenate([np.zeros(0, np.float32), *chunks])
        return resample(samples, self._voice.config.sample_rate, VOICE_RATE)

    def close(self) -> None:
        """The session goes with the object."""


def _in_breaths(text: str) -> list[str]:
    """A long sentence in parts, cut between its clauses where it has any."""
    breaths = [""]
    for clause in re.split(r"(?<=[,;:.!?]) ", text):
        for part in textwrap.wrap(clause, _LONGEST_BREATH):
            if len(breaths[-1]) + len(part) < _LONGEST_BREATH:
                breaths[-1] = f"{breaths[-1]} {part}".strip()
            else:
                breaths.append(part)
    return [breath for breath in breaths if breath]


def _return_memory() -> None:
    """glibc would keep a hundred megabytes of what a sentence needed."""
    if sys.platform == "linux":
        with suppress(AttributeError):  # another C library
            ctypes.CDLL(None).malloc_trim(0)
