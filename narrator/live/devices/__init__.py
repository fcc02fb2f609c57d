"""Keeping the sound card open and the computer awake."""
