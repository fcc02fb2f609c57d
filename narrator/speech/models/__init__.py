"""The model store: which speech models exist, and getting them onto this computer once."""

from narrator.speech.models.catalogue import CATALOGUE, VOSK, Model
from narrator.speech.models.failures import last_failure
from narrator.speech.models.store import installed, is_worth_fetching, known, obtain, remove, usual_models

__all__ = [
    "CATALOGUE",
    "VOSK",
    "Model",
    "installed",
    "is_worth_fetching",
    "known",
    "last_failure",
    "obtain",
    "remove",
    "usual_models",
]
