"""What may be said at one moment, and which of it a whole utterance means."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from narrator.language import Language
from narrator.phrases.spelling import normalise


@dataclass(frozen=True)
class Phrase:
    """One thing that can be meant. The first wording is the one the narrator says."""

    key: str
    wordings: tuple[str, ...]
    reveals: bool = False  # acting on it tells an outcome, which cannot be unheard


class PhraseBook:
    """Phrases indexed by wording. Large ones are built once and shared between questions."""

    def __init__(self, language: Language, phrases: Iterable[Phrase]) -> None:
        self.phrases = tuple(phrases)
        self.by_wording: dict[str, Phrase] = {}
        for phrase in self.phrases:
            for wording in phrase.wordings:
                self.by_wording.setdefault(normalise(wording, language), phrase)


@dataclass(frozen=True)
class Match:
    phrase: Phrase
    addressed: bool = False  # began with "Narrator, ..."
    bare: bool = True  # nothing like "I'll take ..." marked it as a decision


class Vocabulary:
    """The answers to the open question, and behind them the books of things that can always be said."""

    def __init__(
        self, language: Language, answers: Iterable[Phrase], standing: Sequence[PhraseBook] = ()
    ) -> None:
        self.language = language
        self.answers = PhraseBook(language, answers)
        self.standing = tuple(standing)

    def match(self, text: str) -> Match | None:
        """What the whole of `text` means, if anything. An answer wins over a standing phrase."""
        wording = normalise(text, self.language)
        for book in (self.answers, *self.standing):
            if phrase := book.by_wording.get(wording):
                return Match(phrase)
        return None
