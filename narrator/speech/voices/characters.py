"""How each kind of character differs from the narrator, and each character from others of its kind."""

import zlib
from typing import NamedTuple


class Manner(NamedTuple):
    pitch: float = 1.0
    pace: float = 1.0


# Kind: pitch from a deep narrator, pitch from a high one, pace.
_KINDS = {
    "woman": (1.27, 1.10, 1.02),
    "man": (0.89, 0.77, 1.0),
    "old-woman": (1.16, 0.90, 0.9),
    "old-man": (0.82, 0.72, 0.88),
    "girl": (1.46, 1.27, 1.06),
    "boy": (1.36, 1.18, 1.08),
    "creature": (1.58, 1.40, 1.0),
}
_OWN_PITCHES = (0.96, 0.98, 1.0, 1.02, 1.04)
_OWN_PACES = (0.95, 1.0, 1.05)


def manner_of(kind: str, speaker: str | None, deep_narrator: bool) -> Manner:
    if kind not in _KINDS and speaker is None:
        return Manner()
    # Someone who speaks but was given no kind must still not sound like the narrator.
    from_deep, from_high, pace = _KINDS.get(kind, _KINDS["man" if deep_narrator else "woman"])
    own = zlib.crc32((speaker or "").encode())
    own_pitch, own_pace = _OWN_PITCHES[own % len(_OWN_PITCHES)], _OWN_PACES[own % len(_OWN_PACES)]
    return Manner((from_deep if deep_narrator else from_high) * own_pitch, pace * own_pace)
