"""The three PaddleOCR networks that come with rapidocr.

They are run directly: rapidocr's own pipeline turns outcomes the right way up without saying so, gives no
confidence for single digits, cannot be held to one alphabet, and takes a second to import.
"""

import os
import string
import unicodedata
from dataclasses import dataclass, replace
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from statistics import fmean
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from narrator.box.formulas.card import UNREADABLE
from narrator.box.reading.picture import Pixels
from narrator.language import Problem

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import onnxruntime

STRIP_HEIGHT = 48
ICON = "◆"
LEGIBLE = 0.8
_ALPHABET = string.ascii_letters + string.digits + "ÄÖÜäöüßé .,:;!?'\"()-–—/+&%“”‘’«»…[]|"
# No sentence around it corrects a digit or a sticker's letter, and "F." is easily read as "E".
_SURE_DIGIT, _SURE_LETTER = 0.92, 0.98
_INK, _TEXT = 0.3, 0.5
# The detector marks the core of a line; this is how far the line reaches beyond it.
_UNSHRINK = 1.6


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    length: float
    height: float
    # Degrees clockwise from the horizontal, from -90 to 90.
    angle: float

    @property
    def is_long(self) -> bool:
        return self.length > 4 * self.height

    @property
    def corners(self) -> NDArray[Any]:
        return cv2.boxPoints(((self.x, self.y), (self.length, self.height), self.angle))

    def distance(self, other: "Box") -> float:
        sideways = max(0.0, abs(self.x - other.x) - (self.length + other.length) / 2)
        return sideways / 3 + abs(self.y - other.y)


@dataclass(frozen=True)
class Recognised:
    signs: list[str]
    # Where each sign stands in the strip, in pixels.
    places: list[float]
    confidences: list[float]

    @property
    def confidence(self) -> float:
        pairs = zip(self.signs, self.confidences, strict=True)
        return fmean([each for sign, each in pairs if sign.isalnum() or sign == UNREADABLE] or [0])

    @property
    def letters(self) -> int:
        return sum(map(str.isalnum, self.text))

    def sure_places(self) -> list[float]:
        """Of the letters, digits and brackets that were read with little doubt."""
        signs = zip(self.signs, self.places, self.confidences, strict=True)
        return [at for sign, at, sure in signs if sign in _ALPHABET and sign not in " .,-–—…|" and sure > 0.8]

    def shifted(self, by: float) -> "Recognised":
        return replace(self, places=[place + by for place in self.places])

    @property
    def text(self) -> str:
        return " ".join("".join(self.signs).split())


@cache
def _session(kind: str) -> Any:
    spec = find_spec("rapidocr")
    assert spec and spec.origin
    files = sorted((Path(spec.origin).parent / "models").glob(f"*_{kind}*.onnx"))
    if not files:
        raise Problem("reading.no-extra", missing="rapidocr")
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 3
    options.enable_cpu_mem_arena = False
    # Lines are read side by side, one on each core. Idle threads must not take time from the listening.
    options.intra_op_num_threads = 0 if kind == "det" else 1
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(files[0].read_bytes(), options, providers=["CPUExecutionProvider"])


def load_models() -> None:
    _session("det"), _session("cls"), _characters()


def _run(kind: str, pixels: NDArray[Any]) -> NDArray[np.float32]:
    planes = pixels[..., ::-1].transpose(2, 0, 1)[None].astype(np.float32) / 127.5 - 1
    result: NDArray[np.float32] = _session(kind).run(None, {"x": planes})[0][0]
    return result


def resized(pixels: NDArray[Any], width: int, height: int) -> Pixels:
    method = cv2.INTER_AREA if height < pixels.shape[0] else cv2.INTER_CUBIC
    return np.asarray(cv2.resize(pixels, (max(width, 1), max(height, 1)), interpolation=method), np.uint8)


def scaled(pixels: NDArray[Any], scale: float) -> Pixels:
    return resized(pixels, round(pixels.shape[1] * scale), round(pixels.shape[0] * scale))


def find_boxes(pixels: Pixels, longest_side: float) -> list[Box]:
    """Every line of text, at any angle."""
    scale = longest_side / max(pixels.shape[:2])
    small = scaled(pixels, scale)
    padded = np.pad(small, ((0, -small.shape[0] % 32), (0, -small.shape[1] % 32), (0, 0)), mode="edge")
    chance = _run("det", padded)[0]
    boxes = []
    for contour in cv2.findContours(
        (chance > _INK).astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE
    )[0]:
        (x, y), (length, height), angle = cv2.minAreaRect(contour)
        inside = cv2.fillPoly(np.zeros(chance.shape, np.uint8), [contour], 1)
        if min(length, height) < 2 or cv2.mean(chance, inside)[0] < _TEXT:
            continue
        if height > length:
            length, height, angle = height, length, angle + 90
        length, height = length + 2, height + 2
        grow = _UNSHRINK * length * height / (length + height)
        sized = (x + 0.5, y + 0.5, length + grow, height + grow)
        boxes.append(Box(*(value / scale for value in sized), (angle + 90) % 180 - 90))  # type: ignore[call-arg]
    return boxes


def looks_upside_down(strip: Pixels) -> bool:
    """A quick guess, which only decides which way is tried first."""
    width = 4 * STRIP_HEIGHT
    middle = strip[:, max(0, (strip.shape[1] - 2 * width) // 2) :][:, : 2 * width]
    return bool(_run("cls", resized(middle, width, STRIP_HEIGHT)).argmax())


@cache
def _characters() -> tuple[list[str], NDArray[np.intp]]:
    characters = ["", *_session("rec").get_modelmeta().custom_metadata_map["character"].splitlines(), " "]
    return characters, np.array([i for i, sign in enumerate(characters) if sign and sign in _ALPHABET])


def recognise(strip: Pixels, doubting: bool = True) -> Recognised:
    characters, ours = _characters()
    chances = _run("rec", strip)
    best = chances.argmax(axis=1)
    starts = np.flatnonzero(np.diff(best, prepend=-1))
    signs: list[str] = []
    places, confidences = [], []
    for start, end in zip(starts, [*starts[1:], len(best)], strict=True):
        if not best[start]:
            continue
        step = chances[start + chances[start:end, best[start]].argmax()]
        sign, confidence = characters[best[start]], float(step[best[start]])
        if sign not in _ALPHABET:
            sign = _nearest(sign, characters[ours[step[ours].argmax()]])
        elif doubting and (
            (sign.isdigit() and _digit_confidence(sign, step) < _SURE_DIGIT)
            or (_is_code_letter(signs, sign, best[end:]) and confidence < _SURE_LETTER)
        ):
            sign = UNREADABLE
        signs.append(sign)
        places.append(float((start + end) / 2 * strip.shape[1] / len(best)))
        confidences.append(confidence)
    return Recognised(signs, places, confidences)


def _is_code_letter(before: list[str], sign: str, following: NDArray[np.intp]) -> bool:
    """The C of "3C", but not the H of "3Holz"."""
    after = next((_characters()[0][index] for index in following if index), "")
    return sign.isupper() and "".join(before[-1:]).isdigit() and not after.isalpha()


def _digit_confidence(digit: str, step: NDArray[np.float32]) -> float:
    characters, ours = _characters()
    alike = {"1": "1liI|", "0": "0Oo"}.get(digit, digit)
    # A space or a pause beside the digit competes with it without making it another digit.
    rivals = 1 - float(step[0] + step[-1])
    own = sum(float(step[index]) for index in ours if characters[index] in alike)
    return own / rivals if own > 0.5 else own


def _nearest(sign: str, best_of_ours: str) -> str:
    """What to write for a sign outside our alphabet."""
    name = unicodedata.name(sign[0], "")
    if "CIRCLED" in name or sign in "×✕✖✘⚒⚔☒⌛⏳→•":
        return sign
    if (usual := unicodedata.normalize("NFKC", sign)) in _ALPHABET:
        return usual
    return best_of_ours if name.startswith(("LATIN", "GREEK")) else {"。": ".", "、": ","}.get(sign, ICON)
