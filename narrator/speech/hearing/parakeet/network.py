"""Parakeet's three networks: the encoder hears, the predictor knows the text so far, the joint has both."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from narrator.audio.sound import Samples
from narrator.language import LANGUAGES, Language, Problem
from narrator.speech.hearing.spectrogram import HOP, Matrix, levelled, mel_power
from narrator.speech.models.catalogue import PARAKEET_REACH
from narrator.speech.runtime import open_network, threads

Tokens = tuple[int, ...]

ATTUNEMENT = Path(__file__).with_name("attunement.npz")  # fitted by benchmarks/hearing/adapting
BLANK = 8192
SPECTRA_IN_A_FRAME = 8
_STATE = 2560
_REMEMBERED_BEGINNINGS = 1500


def spectrum(clip: Samples) -> Matrix:
    clip = levelled(clip)
    brightened = np.concatenate([clip[:1], clip[1:] - 0.97 * clip[:-1]])
    logs = np.log(mel_power(brightened, max(len(clip) // HOP, 2), 128, 512) + 2.0**-24)
    return np.asarray((logs - logs.mean(axis=0)) / (logs.std(axis=0, ddof=1) + 1e-5), np.float32)


def _attunement(language: Language | None) -> dict[str, Matrix]:
    with np.load(ATTUNEMENT) as fitted:
        parts = {name: part.astype(np.float32) * (language is not None) for name, part in fitted.items()}
    row = LANGUAGES.index(language) if language else 0
    return parts | {name: parts[name][row] for name in ("inner", "shift")}


class Network:
    def __init__(self, folder: Path, language: Language | None) -> None:
        """Without a language, it hears as NVIDIA made it."""
        self._attunement = _attunement(language)
        try:
            self._encoder, self._predictor, self._joint = (
                open_network(folder / f"{name}.onnx", threads()) for name in ("encoder", "predictor", "joint")
            )
            self.pieces: list[str] = json.loads((folder / "pieces.json").read_bytes())
        except Exception as error:  # ONNX Runtime's errors share no narrower base
            raise Problem("hearing.damaged-model", folder=folder) from error
        self._predicted: dict[Tokens, tuple[Matrix, Matrix]] = {}

    def encode(self, spectra: Matrix) -> tuple[Matrix, Matrix]:
        """The frames for the joint, and the same frames from a layer that still knows mere sounds."""
        spectra = spectra[: PARAKEET_REACH * SPECTRA_IN_A_FRAME]
        count = -(-len(spectra) // SPECTRA_IN_A_FRAME)
        column, row = np.arange(count)[:, None], np.arange(count)
        given = {
            "spectrum": spectra[None, None],
            "distances": np.arange(PARAKEET_REACH - count, PARAKEET_REACH + count - 1),
            "pairs": column * (2 * count - 1) + column - row + count - 1,
            "around": column + np.arange(9),
        }
        frames, sounds = self._encoder.run(None, given | self._attunement)
        return frames, sounds

    def expectations(self, beginnings: Sequence[Tokens]) -> list[Matrix]:
        """What the predictor makes of each. The answers' beginnings come up often, so they are kept."""
        if len(self._predicted) > _REMEMBERED_BEGINNINGS:
            self._predicted.clear()
        self._predict(beginnings)
        return [self._predicted[tokens][0] for tokens in beginnings]

    def _predict(self, beginnings: Sequence[Tokens]) -> None:
        if new := [tokens for tokens in beginnings if tokens not in self._predicted]:
            self._predict([tokens[:-1] for tokens in new if tokens])
            states = [self._predicted[each[:-1]][1] if each else np.zeros(_STATE, np.float32) for each in new]
            last = np.array([each[-1] if each else BLANK for each in new], np.int64)
            results = self._predictor.run(None, {"tokens": last, "before": np.array(states)})
            self._predicted.update(zip(new, zip(*results, strict=True), strict=True))

    def chances(self, frames_and_expectations: Matrix) -> tuple[Matrix, Matrix]:
        """For each row: of each token, and of moving on by none to four frames."""
        tokens, durations = self._joint.run(None, {"both": frames_and_expectations})
        return tokens, durations
