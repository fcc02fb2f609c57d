"""Choosing the recognisers, and the way down when a model cannot be had."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from narrator.language import Language, Problem
from narrator.speech.hearing.ear import Ear
from narrator.speech.hearing.parakeet.opinions import Parakeet
from narrator.speech.hearing.prints import WordPrints
from narrator.speech.hearing.recogniser import Recogniser
from narrator.speech.hearing.suggester import WithASuggester
from narrator.speech.hearing.weighing import Weighing
from narrator.speech.models import VOSK, installed, is_worth_fetching, obtain
from narrator.speech.models.catalogue import CAREFUL_WHISPER, PARAKEET, QUICK_WHISPER, RecogniserName
from narrator.speech.models.unpack import is_vosk_model
from narrator.speech.runtime import is_small_computer, missing_runtime, need_library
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

    Unless it `may_wait`, it fetches no more than a first recogniser, and the ear `awaits` the rest.
    The ear has no word prints yet.
    """
    try:
        asked = kind_of_model(model_folder, recogniser) if model_folder else recogniser
        if asked == "whisper":
            return Ear(language, open_whisper(language, model_folder or _larger_whisper()))
        if asked == "parakeet":
            prints = WordPrints(language)
            return Ear(language, open_parakeet(prints, retry=True), prints=prints)
        vosk = open_vosk(language, model_folder, retry=True) if asked else None
        return _usual_ear(language, vosk, bool(tuning and tuning.vosk_alone), may_wait)
    except OSError as error:  # the voice detector's library
        raise missing_runtime() or error from None


def is_at_hand(language: Language) -> bool:
    """Whether some ear opens without a download."""
    return _has_a_large_model() or bool(installed(VOSK[language]))


def _usual_ear(language: Language, named: "VoskRecogniser | None", vosk_alone: bool, may_wait: bool) -> Ear:
    vosk, prints = named, WordPrints(language)
    if not vosk and (may_wait or installed(VOSK[language]) or not _has_a_large_model()):
        with suppress(Problem):
            vosk = open_vosk(language)
    if vosk and (is_small_computer() or vosk_alone):
        return Ear(language, _warm(vosk), spotter=vosk)
    notices = [] if vosk else [Problem("hearing.no-vosk")]
    try:
        large = open_large(prints, notices, needed=vosk is None, fetch=may_wait)
        main = WithASuggester(large, _warm(named)) if named else large
        ear = Ear(language, main, notices, vosk, prints if large.name == "parakeet" else None)
    except Problem:
        if vosk is None:
            raise
        ear = Ear(language, _warm(vosk), [missing_runtime() or Problem("hearing.only-vosk")], vosk)
    if not may_wait:
        _await_the_rest(ear, [*([] if vosk else [VOSK[language]]), QUICK_WHISPER, PARAKEET])
    return ear


def _await_the_rest(ear: Ear, models: list[str]) -> None:
    """What is on its way is not told as missing."""
    usable = [name for name in models if name != PARAKEET or not is_small_computer()]
    ear.awaits = [name for name in usable if is_worth_fetching(name)]
    if any(name in ear.awaits for name in VOSK.values()):
        ear.notices = [notice for notice in ear.notices if notice.key != "hearing.no-vosk"]
    if PARAKEET in ear.awaits:
        ear.provisional, ear.notices = True, [Problem("hearing.still-fetching")]


def _has_a_large_model() -> bool:
    others = () if is_small_computer() else (PARAKEET, CAREFUL_WHISPER)
    return any(map(installed, (QUICK_WHISPER, *others)))


def open_large(
    prints: WordPrints, notices: list[Problem], needed: bool = True, fetch: bool = True
) -> Recogniser:
    """`needed`: nothing else can hear, so Whisper is fetched in any case."""
    if not is_small_computer():
        if fetch or installed(PARAKEET):
            with suppress(Problem):
                return open_parakeet(prints, fetch=fetch)
        notices.append(Problem("hearing.no-parakeet"))
    folder = (None if is_small_computer() else installed(CAREFUL_WHISPER)) or installed(QUICK_WHISPER)
    if not (folder or needed):
        raise Problem("hearing.no-parakeet")
    return open_whisper(prints.language, folder)


def open_parakeet(prints: WordPrints, retry: bool = False, fetch: bool = True) -> Recogniser:
    """Whisper takes a second look at what Parakeet is unsure of. Without it, that is asked back."""
    need_library("onnxruntime")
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
    need_library("ctranslate2")
    from narrator.speech.hearing.whisper.opinions import Whisper

    return Whisper(folder, language)


def open_vosk(language: Language, folder: Path | None = None, retry: bool = False) -> "VoskRecogniser":
    folder = folder or obtain(VOSK[language], retry=retry)
    need_library("vosk")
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


def _warm(vosk: "VoskRecogniser") -> Recogniser:
    vosk.warm_up()
    return vosk
