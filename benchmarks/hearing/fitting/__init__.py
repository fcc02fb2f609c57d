"""Fits the judgement and the word prints on the fitting half of the corpus."""
