"""How a pack's people sound, and how its names are said."""

from narrator.pack.basics import Lang, Model

Pronunciations = dict[Lang, dict[str, str]]
"""A word as it is written, and as the voice is to read it."""


class Manner(Model):
    """What sets one person apart from others with the same kind of voice."""
