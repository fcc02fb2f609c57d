"""Voices. An engine turns words into sound; a `Voice` makes a storyteller of it."""
