"""The names of the sounds that every pack may use. `narrator.audio.sounds` makes them."""

from typing import Literal

SoundKind = Literal["effect", "tune", "ambience"]

# Effects that stand for a gain or a move. They are heard often, so they are shorter and softer.
SIGNS = ("wood", "food", "coins", "ore", "heart", "trophy", "sticker", "dice", "welcome")

_EFFECTS = """
    hiccup hiccup-faint honk splash drip bubbles knock hammer pickaxe creak rattle bell handbell sleigh-bells
    clock machine boing pop gust thunder sparkle drum stamp saw slide-up slide-down tumble burner bees
    owl frog tune-call tune-broken
"""
_TUNES = """
    theme tune tune-hummed tune-whistled tune-together fiddle dance fanfare lullaby farewell wonder evening
    snail
"""
_BEDS = "river lake rain storm fire wind mine night meadow workshop sky"

BUILT_IN: dict[str, SoundKind] = {
    **dict.fromkeys(SIGNS, "effect"),
    **dict.fromkeys(_EFFECTS.split(), "effect"),
    **dict.fromkeys(_TUNES.split(), "tune"),
    **dict.fromkeys(_BEDS.split(), "ambience"),
}
