"""From a character's kind and manner to what is done with the voice that plays them."""

import zlib
from typing import Literal, NamedTuple

from narrator.audio.pitch import Disguise
from narrator.pack.cast import Manner
from narrator.speech.voices.engine import Engine

Role = Literal["narrator", "women", "men", "deep-men"]
"""Those who share one real voice, if there is one for them."""


class _Shift(NamedTuple):
    semitones: float
    formants: float


class _Kind(NamedTuple):
    role: Role
    from_deep: _Shift  # when a man's voice plays it
    from_high: _Shift
    pace: float = 1.0
    tremble: float = 0.0


_KINDS = {
    "woman": _Kind("women", _Shift(8, 1.14), _Shift(0, 1.0)),
    "man": _Kind("men", _Shift(0, 1.0), _Shift(-7, 0.88)),
    "old-woman": _Kind("women", _Shift(7.5, 1.12), _Shift(-0.5, 0.98), pace=0.93, tremble=0.5),
    "old-man": _Kind("deep-men", _Shift(0.5, 0.98), _Shift(-7, 0.87), pace=0.93, tremble=0.5),
    "girl": _Kind("women", _Shift(12, 1.22), _Shift(6, 1.14)),
    "boy": _Kind("women", _Shift(10.5, 1.19), _Shift(5, 1.1)),
    "creature": _Kind("women", _Shift(9, 1.12), _Shift(3, 1.04)),
}
# What one degree of a manner does.
_SEMITONES, _FORMANTS, _PACE, _MELODY = 1.2, 0.025, 0.04, 0.2
_FROM_THE_NARRATOR = 2.0  # semitones, at the least, for someone who shares the narrator's voice
_SMALLEST_THROAT, _LARGEST_THROAT = 1.25, 0.84  # beyond these, words suffer
_FRAIL_PACE, _FRAIL_FORMANTS = 0.88, 0.5  # the latter is a share of the throat's change

# For people without a manner, in the order of the pack: each is as unlike those before as it can be.
_SPREAD = [
    Manner(pitch=pitch, size=size, pace=pace, melody=melody)
    for pitch, size, pace, melody in (
        (0, 0, 0, 0),
        (-2, 2, -1, -1),
        (2, -2, 1, 1),
        (-1, -2, 2, 2),
        (2, 1, -2, -1),
        (-3, 0, 1, 1),
        (3, -1, -1, -2),
        (0, 3, 1, 2),
        (0, -2, -2, -2),
        (-2, -1, -2, 2),
        (1, 1, 2, -2),
    )
]


class Character(NamedTuple):
    kind: str
    manner: Manner

    @property
    def role(self) -> Role:
        if self.kind == "man" and self.manner.pitch < 0:
            return "deep-men"
        return _KINDS[self._built_like].role

    def pace(self, engine: Engine) -> float:
        return _KINDS[self.kind].pace * (1 + _PACE * self.manner.pace) * (_FRAIL_PACE if engine.frail else 1)

    @property
    def _built_like(self) -> str:
        """A big, deep creature growls like a man, and any other pipes."""
        return "man" if self.kind == "creature" and self.manner.pitch < 0 < self.manner.size else self.kind

    def disguise(self, engine: Engine, is_the_narrators: bool) -> Disguise:
        kind = _KINDS[self._built_like]
        shift = kind.from_deep if engine.deep else kind.from_high
        semitones = shift.semitones + _SEMITONES * self.manner.pitch
        if is_the_narrators and abs(shift.semitones) < _FROM_THE_NARRATOR:
            semitones = (
                semitones + _FROM_THE_NARRATOR if semitones >= 0 else min(semitones, -_FROM_THE_NARRATOR)
            )
        formants = shift.formants * (1 - _FORMANTS * self.manner.size)
        return Disguise(
            pitch=2 ** ((semitones + engine.lift) / 12),
            formants=min(max(formants, _LARGEST_THROAT), _SMALLEST_THROAT)
            ** (_FRAIL_FORMANTS if engine.frail else 1),
            melody=1 + _MELODY * self.manner.melody,
            tremble=kind.tremble,
        )


def spread_manner(number: int) -> Manner:
    """For the first, second, ... person of one kind."""
    return _SPREAD[number % len(_SPREAD)]


def character_of(kind: str, speaker: str | None, manner: Manner | None) -> Character | None:
    """None for the narrator. Someone who speaks but was given no kind must still sound like another."""
    if kind not in _KINDS and speaker is None:
        return None
    manner = manner or spread_manner(zlib.crc32((speaker or "").encode(errors="replace")))
    return Character(kind if kind in _KINDS else "woman", manner)
