"""A running game: ear, keys and taps go in, voice and captions come out."""
