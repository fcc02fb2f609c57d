"""Recognisers, the accept-or-ignore gate, voices and the model store."""
