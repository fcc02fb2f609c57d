"""Labelled cards in the printed game's style, and a family's photos of them. See README.md."""

from .labels import Books, Card, Effect, Fact, Icon, Step, Trophy, cards
from .photos import Photo, photo

__all__ = ["Books", "Card", "Effect", "Fact", "Icon", "Photo", "Step", "Trophy", "cards", "photo"]
