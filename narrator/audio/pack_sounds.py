"""The sound that an id stands for in a pack: its own file, or else the built-in one."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import numpy as np

from narrator.audio.files import read_blocks
from narrator.audio.sound import VOICE_RATE, Samples, silence
from narrator.audio.sounds import built_in, levelled, seamless
from narrator.language import Problem
from narrator.pack import limits
from narrator.pack.built_in_sounds import BUILT_IN, SoundKind
from narrator.pack.schema import Pack

_BETWEEN = 0.12  # seconds


@lru_cache(maxsize=8)
def own_sound(file: str, kind: SoundKind) -> Samples:
    """At the level of its kind, however it was recorded. Raises a `Problem` if it is past a limit."""
    path, blocks, length = Path(file), [silence(0, VOICE_RATE)], 0
    try:
        size = path.stat().st_size if path.is_file() else None  # reading a pipe might never end
    except OSError:
        size = None
    if size is None:
        raise Problem("audio.no-file", path=path)
    if size > limits.MOST_SOUND_BYTES:
        raise Problem(
            "audio.sound-too-large", path=path, megabytes=limits.MOST_SOUND_BYTES // limits.MEGABYTE
        )
    for block in read_blocks(path, VOICE_RATE):
        blocks.append(block)
        if (length := length + len(block)) > (limits.LONGEST_SOUND[kind] + 0.5) * VOICE_RATE:
            raise Problem("audio.sound-too-long", path=path, seconds=limits.LONGEST_SOUND[kind])
    samples = levelled(np.concatenate(blocks), kind)
    if not samples.any():
        raise Problem("audio.sound-is-silent", path=path)
    return seamless(samples) if kind == "ambience" else samples


def sound_in(pack: Pack | None, name: str | None, as_bed: bool = False) -> Samples | None:
    """None for one that cannot be had. The story goes on without it, and `pack check` tells why."""
    if pack and name and name in pack.sounds:
        kind: SoundKind = "ambience" if as_bed else "tune" if name in pack.tunes else "effect"
        with suppress(Problem, OSError):
            return own_sound(pack.sounds[name].file, kind)
    is_built_in = name in BUILT_IN and (BUILT_IN[name] == "ambience") == as_bed
    return built_in(name) if name and is_built_in else None


def in_a_row(pack: Pack | None, names: Sequence[str]) -> Samples:
    """Each with a breath after it."""
    sounds = (sound for name in names if (sound := sound_in(pack, name)) is not None)
    gap = silence(_BETWEEN, VOICE_RATE)
    return np.concatenate([gap[:0], *(part for sound in sounds for part in (sound, gap))])
