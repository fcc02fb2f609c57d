"""Choosing the recognisers, and the way down when a model cannot be had."""

from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from narrator.language import Language, Problem
from narrator.speech.hearing.ear import Ear
from narrator.speech.hearing.parakeet.opinions import Parakeet
from narrator.speech.hearing.prints import WordPrints
from narrator.speech.hearing.recogniser import Recogniser
from narrator.speech.hearing.stand_ins import UntilItArrives, WithASuggester
from narrator.speech.hearing.weighing import Weighing
from narrator.speech.models import VOSK, installed, last_failure, obtain
from narrator.speech.models.catalogue import CAREFUL_WHISPER, PARAKEET, QUICK_WHISPER, RecogniserName
from narrator.speech.models.unpack import is_vosk_model
from narrator.speech.runtime import is_small_computer
from narrator.storage.settings import Tuning

if TYPE_CHECKING:
    from narrator.speech.hearing.vosk import VoskRecogniser
    from narrator.speech.hearing.whisper.opinions import Whisper


def open_ear(
    language: Language,
    recogniser: RecogniserName | None = None,
    model_folder: Path | None = None,
    tuning: Tuning | None = None,
    may_wait: bool = True,
) -> Ear:
    """What the user asks for by name must work. Anything else steps down, with a notice.

    Unless it `may_wait`, Vosk hears while a larger model is fetched. The ear has no word prints yet.
    """
    notices: list[Problem] = []
    prints = WordPrints(language)
    asked = kind_of_model(model_folder, recogniser) if model_folder else recogniser
    if asked == "whisper":
        return Ear(language, open_whisper(language, model_folder or _larger_whisper()))
    if asked == "parakeet":
        return Ear(language, open_parakeet(prints, retry=True), prints=prints)
    vosk = open_vosk(language, model_folder, retry=True) if asked else _vosk_if_any(language, notices)
    if vosk and (is_small_computer() or (tuning and tuning.vosk_alone)):
        return Ear(language, _warm(vosk), spotter=vosk)
    if vosk and not (may_wait or installed(PARAKEET) or last_failure(PARAKEET)):
        arriving = UntilItArrives(_warm(vosk), partial(open_parakeet, prints))
        return Ear(language, arriving, [Problem("hearing.still-fetching")], vosk, prints)
    try:
        large = open_large(prints, notices, needed=vosk is None)
    except Problem:
        if vosk is None:
            raise
        return Ear(language, _warm(vosk), [Problem("hearing.only-vosk")], vosk)
    main = WithASuggester(large, _warm(vosk)) if vosk and asked else large
    return Ear(language, main, notices, vosk, prints if large.name == "parakeet" else None)


def is_at_hand() -> bool:
    """Whether the usual ear opens without a long download."""
    return bool(installed(QUICK_WHISPER) and (is_small_computer() or installed(PARAKEET)))


def open_large(prints: WordPrints, notices: list[Problem], needed: bool = True) -> Recogniser:
    """`needed`: nothing else can hear, so Whisper is fetched, also after a failure on an earlier start."""
    if not is_small_computer():
        with suppress(Problem):
            return open_parakeet(prints)
        notices.append(Problem("hearing.no-parakeet"))
    folder = (None if is_small_computer() else installed(CAREFUL_WHISPER)) or installed(QUICK_WHISPER)
    if not (folder or needed):
        raise Problem("hearing.no-parakeet")
    return open_whisper(prints.language, folder)


def open_parakeet(prints: WordPrints, retry: bool = False, fetch: bool = True) -> Recogniser:
    """Whisper takes a second look at what Parakeet is unsure of. Without it, that is asked back."""
    _need_library("onnxruntime")
    first, second = Parakeet(obtain(PARAKEET, retry=retry), prints.language), None
    with suppress(Problem):
        folder = obtain(QUICK_WHISPER) if fetch else installed(QUICK_WHISPER)
        second = _whisper(prints.language, folder) if folder else None
    return Weighing(first, second, prints)


def open_whisper(language: Language, folder: Path | None = None) -> Recogniser:
    whisper = _whisper(language, folder or obtain(QUICK_WHISPER, retry=True))
    from narrator.speech.hearing.whisper.scores import WhisperScores

    return Weighing(whisper, WhisperScores(whisper), WordPrints(language))


def _larger_whisper() -> Path | None:
    with suppress(Problem):
        return None if is_small_computer() else obtain(CAREFUL_WHISPER)
    return None


def _whisper(language: Language, folder: Path) -> "Whisper":
    _need_library("ctranslate2")
    from narrator.speech.hearing.whisper.opinions import Whisper

    return Whisper(folder, language)


def open_vosk(language: Language, folder: Path | None = None, retry: bool = False) -> "VoskRecogniser":
    folder = folder or obtain(VOSK[language], retry=retry)
    _need_library("vosk")
    from narrator.speech.hearing.vosk import VoskRecogniser

    return VoskRecogniser(folder, language)


def kind_of_model(folder: Path, asked: RecogniserName | None) -> RecogniserName:
    if is_vosk_model(folder) and asked in (None, "vosk"):
        return "vosk"
    if (
        (folder / "model.bin").is_file()
        and (folder / "tokenizer.json").is_file()
        and asked in (None, "whisper")
    ):
        return "whisper"
    raise Problem("hearing.no-model-there", folder=folder, kind=asked or "any")


def _vosk_if_any(language: Language, notices: list[Problem]) -> "VoskRecogniser | None":
    try:
        return open_vosk(language)
    except Problem:
        notices.append(Problem("hearing.no-vosk"))
        return None


def _warm(vosk: "VoskRecogniser") -> Recogniser:
    vosk.warm_up()
    return vosk


def _need_library(name: str) -> None:
    try:
        import_module(name)
    except (ImportError, OSError) as error:
        raise Problem("hearing.no-library", name=name, reason=error) from error
