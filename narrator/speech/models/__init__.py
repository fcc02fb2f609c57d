"""The model store: which speech models exist, and getting them onto this computer once."""

from narrator.speech.models.catalogue import CATALOGUE, VOSK, Model
from narrator.speech.models.store import installed, known, last_failure, obtain, remove, usual_models

__all__ = [
    "CATALOGUE",
    "VOSK",
    "Model",
    "installed",
    "known",
    "last_failure",
    "obtain",
    "remove",
    "usual_models",
]
