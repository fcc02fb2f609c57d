"""Standard input and output: captions, JSON lines and keys."""
