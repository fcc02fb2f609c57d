"""From sound to what was meant: finding utterances, recognising them, and ignoring table talk."""

from narrator.speech.hearing.ear import Ear
from narrator.speech.hearing.events import HOLD_SECONDS, Event, SpeechBegan, SpeechEnded
from narrator.speech.hearing.opening import RecogniserName, open_ear

__all__ = ["HOLD_SECONDS", "Ear", "Event", "RecogniserName", "SpeechBegan", "SpeechEnded", "open_ear"]
