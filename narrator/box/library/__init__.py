"""The private pack `box`, which holds what the family has shown, imported and corrected."""

from narrator.box.library.store import FIRST_UNNUMBERED, Entry, Library

__all__ = ["FIRST_UNNUMBERED", "Entry", "Library"]
