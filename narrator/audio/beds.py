"""Ambience as an endless sound, which fades from one bed to the next."""

from dataclasses import dataclass

import numpy as np

from narrator.audio.sound import VOICE_RATE, Samples, resample

FADE_IN, FADE_OUT = 1.5, 0.8  # seconds
_CUT = 0.03
_OVERLAP = VOICE_RATE // 10


@dataclass
class _Bed:
    source: Samples
    loop: Samples
    position: int = 0
    gain: float = 0.0
    target: float = 0.0
    seconds: float = FADE_IN  # for a whole fade


class Beds:
    """One thread may change them while another takes their sound."""

    def __init__(self, rate: int = VOICE_RATE) -> None:
        self._rate = rate
        self._beds: list[_Bed] = []

    def change(self, source: Samples | None, volume: float = 1.0) -> None:
        """The same array goes on where it is."""
        beds = [bed for bed in self._beds if bed.gain or bed.source is source]
        if source is not None and not any(bed.source is source for bed in beds):
            beds.append(_Bed(source, self._at_our_rate(source)))
        for bed in beds:
            wanted = bed.source is source
            bed.target, bed.seconds = (volume, FADE_IN) if wanted else (0.0, min(FADE_OUT, bed.seconds))
        self._beds = beds

    def cut(self) -> None:
        for bed in self._beds:
            bed.target, bed.seconds = 0.0, _CUT

    def take(self, length: int) -> Samples:
        mixed = np.zeros(length, np.float32)
        for bed in self._beds:
            if length and (bed.gain or bed.target):
                most = np.arange(1, length + 1) * max(bed.gain, bed.target, 1) / (bed.seconds * self._rate)
                gains = bed.gain + np.clip(bed.target - bed.gain, -most, most)
                mixed += bed.loop.take(np.arange(bed.position, bed.position + length), mode="wrap") * gains
                bed.gain, bed.position = float(gains[-1]), (bed.position + length) % len(bed.loop)
        return mixed

    def _at_our_rate(self, source: Samples) -> Samples:
        """Converted with its own ends around it, or it would click where they meet."""
        wrapped = resample(np.pad(source, _OVERLAP, "wrap"), VOICE_RATE, self._rate)
        start = round(_OVERLAP * self._rate / VOICE_RATE)
        return wrapped[start : start + max(round(len(source) * self._rate / VOICE_RATE), 1)]
