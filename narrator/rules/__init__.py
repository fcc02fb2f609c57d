"""The pure core: (pack, state, move) -> (state, happenings). No I/O, clock or language."""
