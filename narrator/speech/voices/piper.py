"""The natural voice: a Piper model on ONNX Runtime."""

import ctypes
import json
import re
import shutil
import sys
import tempfile
import textwrap
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from narrator.audio.sound import VOICE_RATE, Samples, resample
from narrator.language import Problem
from narrator.speech.runtime import further_output, plain_path

if TYPE_CHECKING:
    from piper import SynthesisConfig

_LONGEST_BREATH = 130  # characters; while it is made, each takes more than a megabyte
_CALM = 0.33  # both noise scales for a word on its own, where one slip is the whole line
_CAREFUL = 0.9  # and its pace
_FADE = 440  # samples; an h that starts at once is heard as a k
_ESPEAK_NEEDS = ("phontab", "phonindex", "phondata", "intonations")
_DURATIONS = b"/Ceil_output_0"  # the network's own name for the length of each phoneme


@dataclass(frozen=True)
class Speaker:
    """What a model's files do not say about it."""

    deep: bool = True
    lift: float = 0.0
    pace: float = 1.0  # brings it to a storyteller's
    # Piper learnt from sentences, and garbles a word on its own. So it is said after these words.
    lead_in: str = ""


class PiperEngine:
    name = "Piper"
    frail = False

    def __init__(self, model: Path, speaker: Speaker | None = None) -> None:
        """`model` is the .onnx file, with its .onnx.json beside it."""
        try:
            import onnxruntime  # noqa: F401
            from piper import PiperConfig, PiperVoice
        except ImportError as error:
            raise Problem("voice.no-piper") from error
        self._speaker = speaker or Speaker()
        self.deep, self.lift = self._speaker.deep, self._speaker.lift
        try:
            config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
            session = _open_with_durations(model) if self._speaker.lead_in else _open(model)
        except Exception as error:  # ONNX Runtime's errors share no narrower base
            raise Problem("voice.piper-failed") from error
        self._voice = PiperVoice(session, config, espeak_data_dir=_espeak_data())
        self._can_lead_in = bool(self._speaker.lead_in) and len(session.get_outputs()) > 1
        _return_memory()

    def synthesise(self, text: str, steady: bool = False, *, pace: float = 1.0) -> Samples:
        """Piper varies its delivery at random, unless it is to be `steady`."""
        try:
            if self._can_lead_in and len(text.split()) == 1 and len(text) < _LONGEST_BREATH:
                chunks = [self._after_lead_in(text, self._config(pace * _CAREFUL, 0 if steady else _CALM))]
            else:
                config = self._config(pace, 0 if steady else None)
                parts = (self._voice.synthesize(part, config) for part in _in_breaths(text))
                chunks = [chunk.audio_float_array for part in parts for chunk in part]
        except Exception as error:
            raise Problem("voice.piper-failed") from error
        _return_memory()
        samples = np.concatenate([np.zeros(0, np.float32), *chunks])
        return resample(samples, self._voice.config.sample_rate, VOICE_RATE)

    def _config(self, pace: float, noise: float | None) -> "SynthesisConfig":
        from piper import SynthesisConfig

        length = self._voice.config.length_scale / (pace * self._speaker.pace)
        return SynthesisConfig(length_scale=length, noise_scale=noise, noise_w_scale=noise)

    def _after_lead_in(self, text: str, config: "SynthesisConfig") -> Samples:
        voice = self._voice
        lead_in = [*voice.phonemize(self._speaker.lead_in)[0], " "]
        words = [phoneme for sentence in voice.phonemize(text) for phoneme in sentence]
        if not any(map(str.isalpha, words)):  # a script that eSpeak passes over
            return np.zeros(0, np.float32)
        audio, durations = voice.phoneme_ids_to_audio(voice.phonemes_to_ids(lead_in + words), config, True)
        assert durations is not None
        # The last two ids are the end mark, and the padding in which the word's first sound begins.
        samples = np.array(audio[durations[: len(voice.phonemes_to_ids(lead_in)) - 2].sum() :], np.float32)
        samples *= np.minimum(np.arange(len(samples)) / _FADE, 1)
        return np.asarray(
            samples / max(np.abs(samples).max(), 1e-3), np.float32
        )  # as Piper does for sentences

    def close(self) -> None:
        """The session goes with the object."""


def _espeak_data() -> Path:
    """espeak-ng ends the whole process if it cannot open its data."""
    from piper.phonemize_espeak import ESPEAK_DATA_DIR

    if not all((ESPEAK_DATA_DIR / name).is_file() for name in _ESPEAK_NEEDS):
        raise Problem("voice.no-piper")
    return plain_path(ESPEAK_DATA_DIR)


def _open(model: Path) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    # Optimising the graph costs a second at every start, and the voice is no quicker for it.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    # An arena keeps the memory of the longest sentence for good; spinning takes a core from the ear.
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(str(model), options, ["CPUExecutionProvider"])


def _open_with_durations(model: Path) -> Any:
    """With a second output, if the model has that value."""
    try:
        # From a file, since ONNX Runtime would keep bytes for good, and stall the sound while it copies them.
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            with (copy := shutil.copyfile(model, Path(folder) / model.name)).open("ab") as file:
                file.write(further_output(_DURATIONS))
            return _open(copy)
    except Exception:  # no room for the copy, or exported in another way
        return _open(model)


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
