"""NVIDIA's Parakeet: the recogniser that hears every utterance first."""
