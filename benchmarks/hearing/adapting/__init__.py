"""Fits the small layers that attune Parakeet to one language, short answers and hard rooms."""
