"""Whisper as a recogniser: a quick model settles the clear cases, and a larger one the rest."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from narrator.audio.sound import HEARING_RATE, Samples
from narrator.language import Language
from narrator.phrases.spelling import as_spoken
from narrator.phrases.vocabulary import Vocabulary
from narrator.speech.hearing.recogniser import LONGEST_ANSWER_SECONDS, Verdict
from narrator.speech.hearing.transcript import transcript
from narrator.speech.hearing.whisper_model import Spelling, Tokens, WhisperModel

_LONGEST_PROMPT = 72  # tokens; longer ones cost time, and make Whisper hear options in anything
_STANDING_IN_PROMPT = 4


class WhisperRecogniser:
    name = "whisper"

    def __init__(self, language: Language, quick: Path, careful: Path | None = None) -> None:
        self._language = language
        self._spelling = Spelling(quick)
        self._quick = WhisperModel(quick, language)
        self._careful_folder = careful

    @cached_property
    def _careful(self) -> WhisperModel | None:
        return WhisperModel(self._careful_folder, self._language) if self._careful_folder else None

    def listen(self, clip: Samples, vocabulary: Vocabulary) -> Iterator[Verdict]:
        seconds = len(clip) / HEARING_RATE
        most = max(5, round(7 * (seconds - 0.5)))
        for size in ("_quick", "_careful"):
            if (model := getattr(self, size)) is None:
                return
            heard = transcript(model.encode(clip).read(self.prompt(vocabulary), most), self._spelling, most)
            match = vocabulary.match(heard.text) if seconds < LONGEST_ANSWER_SECONDS else None
            sure = match is not None and heard.mean > -0.6
            yield Verdict(heard.text, match, sure)
            if sure or seconds > 2.5:
                return

    def prompt(self, vocabulary: Vocabulary) -> Tokens:
        """The options first, then the commonest commands, then the options' other wordings."""
        answers = [phrase.wordings for phrase in vocabulary.answers.phrases]
        standing = [phrase.wordings[0] for book in vocabulary.standing for phrase in book.phrases]
        wordings = [each[0] for each in answers] + standing[:_STANDING_IN_PROMPT]
        wordings += [wording for each in answers for wording in each[1:] if wording.isdecimal()]
        spelled = (as_spoken(w, self._language) if w.isdecimal() else w.strip(" .!?") for w in wordings)
        return self._spelling.tokens(", ".join(dict.fromkeys(spelled)) + ".")[:_LONGEST_PROMPT]
