"""Keeping the sound card open and the computer awake, and telling the players of faults."""
