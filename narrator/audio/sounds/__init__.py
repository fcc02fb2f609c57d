"""The built-in sounds, synthesised when they are first needed. docs/sounds.md lists them."""

import zlib
from functools import lru_cache

import numpy as np

from narrator.audio.sound import Samples
from narrator.audio.sounds.levels import levelled, seamless
from narrator.audio.sounds.recipes import RECIPES
from narrator.pack.built_in_sounds import BUILT_IN, SIGNS

__all__ = ["built_in", "levelled", "seamless"]

# The signs, what is faint or far away, and what is so bright that it would seem louder than the rest.
_DECIBELS_SOFTER = dict.fromkeys((*SIGNS, "tune-hummed", "tune-broken", "sleigh-bells"), 3) | {
    "hiccup-faint": 6
}


@lru_cache(maxsize=18)  # no sound is over 1.1 MB
def built_in(name: str) -> Samples:
    """At the level at which it is played, and the same every time. It is shared, and so read-only."""
    kind = BUILT_IN[name]
    sound = levelled(RECIPES[name](np.random.default_rng(zlib.crc32(name.encode()))), kind)
    sound *= 10 ** (-_DECIBELS_SOFTER.get(name, 0) / 20)
    if kind == "ambience":
        sound = seamless(sound)
    sound.flags.writeable = False
    return sound
