"""Choosing the recognisers, and the way down when a model cannot be had."""

from pathlib import Path
from typing import Literal

from narrator.language import Language, Problem
from narrator.speech.hearing.ear import Ear
from narrator.speech.hearing.recogniser import Recogniser
from narrator.speech.hearing.two_opinions import TwoOpinions
from narrator.speech.models import VOSK, installed, obtain
from narrator.speech.models.unpack import is_vosk_model
from narrator.storage.settings import Tuning

RecogniserName = Literal["vosk", "whisper"]
QUICK_WHISPER, CAREFUL_WHISPER = "whisper-base", "whisper-small"


def open_ear(
    language: Language,
    recogniser: RecogniserName | None = None,
    model_folder: Path | None = None,
    tuning: Tuning | None = None,
) -> Ear:
    """What the user asks for by name must work. Anything else steps down, with a notice."""
    notices: list[Problem] = []
    asked = kind_of_model(model_folder, recogniser) if model_folder else recogniser
    if (asked or (tuning and tuning.recogniser)) == "whisper":
        return Ear(language, open_whisper(language, notices, model_folder), notices)
    try:
        front = open_vosk(language, model_folder, retry=asked is not None)
    except Problem:
        if asked:
            raise
        notices.append(Problem("hearing.no-vosk"))
        return Ear(language, open_whisper(language, notices), notices)
    if tuning and tuning.vosk_alone:
        return Ear(language, front)
    try:
        return Ear(language, TwoOpinions(front, open_whisper(language, notices, needed=False)), notices)
    except Problem:
        return Ear(language, front, [Problem("hearing.no-whisper")])


def open_vosk(language: Language, folder: Path | None = None, retry: bool = False) -> Recogniser:
    folder = folder or obtain(VOSK[language], retry=retry)
    try:
        from narrator.speech.hearing.vosk import VoskRecogniser
    except (ImportError, OSError) as error:
        raise Problem("hearing.no-library", name="vosk", reason=error) from error
    return VoskRecogniser(folder, language)


def open_whisper(
    language: Language, notices: list[Problem], folder: Path | None = None, needed: bool = True
) -> Recogniser:
    """`needed`: nothing else can hear, so a fetch that failed on an earlier start is tried again."""
    try:
        from narrator.speech.hearing.whisper.recogniser import WhisperRecogniser
    except (ImportError, OSError) as error:
        raise Problem("hearing.no-library", name="ctranslate2", reason=error) from error
    if folder:
        return WhisperRecogniser(language, folder)
    try:
        quick = obtain(QUICK_WHISPER, retry=needed and not installed(CAREFUL_WHISPER))
    except Problem:
        if only := installed(CAREFUL_WHISPER):
            return WhisperRecogniser(language, only)
        raise
    try:
        return WhisperRecogniser(language, quick, obtain(CAREFUL_WHISPER))
    except Problem:
        notices.append(Problem("hearing.no-second-look"))
        return WhisperRecogniser(language, quick)


def kind_of_model(folder: Path, asked: RecogniserName | None) -> RecogniserName:
    if is_vosk_model(folder) and asked != "whisper":
        return "vosk"
    if (folder / "model.bin").is_file() and (folder / "tokenizer.json").is_file() and asked != "vosk":
        return "whisper"
    raise Problem("hearing.no-model-there", folder=folder, kind=asked or "any")
