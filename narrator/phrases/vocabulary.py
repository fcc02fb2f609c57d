"""What may be said at one moment, and which of it a whole utterance means."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, Protocol

from narrator.language import Language, spell
from narrator.phrases.framing import Core, cores, said_once
from narrator.phrases.lexicon import lexicon
from narrator.phrases.spelling import Words, as_spoken, normalise, words_of

LONGEST_ANSWER = 24  # words, with all that stands around it
_LONGEST_TEXT = 2000  # characters

# Plain enough to act on; worth a question; worth one only if the narrator was certainly spoken to.
Certainty = Literal["plain", "likely", "faint"]


@dataclass(frozen=True)
class Phrase:
    """One thing that can be meant. The first wording is the one the narrator says."""

    key: str
    wordings: tuple[str, ...]
    reveals: bool = False  # acting on it tells an outcome, which cannot be unheard
    one_of_many: bool = False  # others differ from it only by a number, so a near miss is never sure
    ambiguous: tuple[str, ...] = ()  # wordings, in plain spelling, that could as well mean another answer
    changes: bool = False  # a standing phrase that changes the village, as any answer may


class PhraseBook:
    """Phrases indexed by wording. Large ones are built once and shared between questions."""

    typical: tuple[str, ...] = ()  # a few wordings that tell a recogniser which words to expect

    def __init__(self, language: Language, phrases: Iterable[Phrase]) -> None:
        self.phrases = tuple(phrases)
        self.by_wording: dict[str, Phrase] = {}
        self.written: dict[str, str] = {}  # each key of `by_wording` in its own spelling
        self.twins: dict[str, Phrase] = {}  # by a spelling that alone tells it from another: Jürgen, Juergen
        for phrase in self.phrases:
            for wording in phrase.wordings:
                if plain := normalise(wording, language):
                    if self.by_wording.setdefault(plain, phrase) != phrase and as_spoken(
                        self.written[plain], language
                    ) != as_spoken(wording, language):
                        self.twins[as_spoken(self.written[plain], language)] = self.by_wording[plain]
                        self.twins.setdefault(as_spoken(wording, language), phrase)
                    self.written.setdefault(plain, wording)

    def read(self, text: str) -> Phrase | None:
        """For a book with more sentences than it can list: what an unlisted one means."""
        return None


@dataclass(frozen=True)
class Match:
    phrase: Phrase
    addressed: bool = False  # began with "Narrator, ..."
    bare: bool = True  # nothing like "I'll take ..." marked it as a decision
    partial: bool = False  # only a distinctive part of the option was said
    doubtful: bool = (
        False  # spoken, it could be a report: "we build the farm" sounds like "we built the farm"
    )
    certainty: Certainty = "plain"
    chance: float = 1.0  # below one if it was guessed from the speaker's own words

    @property
    def guessed(self) -> bool:
        return self.chance < 1


class Guesses(Protocol):
    def guess(self, text: str, vocabulary: "Vocabulary") -> Match | None: ...

    def nearest(self, text: str) -> Phrase | None: ...

    def prepare(self) -> None: ...


class Vocabulary:
    """The answers to the open question, and behind them the books of things that can always be said."""

    def __init__(
        self,
        language: Language,
        answers: Iterable[Phrase],
        standing: Sequence[PhraseBook] = (),
        guesses: "Guesses | None" = None,
        any_sound_answers: bool = False,
    ) -> None:
        self.language, self.any_sound_answers = language, any_sound_answers
        self.answers = PhraseBook(language, answers)
        self.standing = tuple(standing)
        self.guesses = guesses
        self._lexicon = lexicon(language)

    def understand(self, text: str) -> Match | None:
        """Word for word if it can be, and else as a kind adult would."""
        return self.match(text) or self.guess(text)

    def overheard(self, text: str) -> Match | None:
        """A guess that is worth a reply even if the narrator may not have been spoken to."""
        guess = self.guess(text)
        return guess if guess and guess.certainty != "faint" else None

    def guess(self, text: str) -> Match | None:
        return self.guesses.guess(text, self) if self.guesses and self.cores(text) else None

    def prepare(self) -> None:
        """Work that the first answer in the speaker's own words would else have to wait for."""
        if self.guesses:
            self.guesses.prepare()

    def nearest(self, text: str) -> Phrase | None:
        """The answer that `text` is most like, however little."""
        return self.guesses.nearest(text) if self.guesses and self.cores(text) else None

    def match(self, text: str) -> Match | None:
        """What the whole of `text` means, word for word. An answer wins over a standing phrase."""
        asked = "?" in text[-3:]
        peeled = self.cores(text)
        addressed = any(core.addressed for core in peeled)
        for find in (self._an_answer, self._exactly, self._reworded, self._in_part):
            partial = find == self._in_part
            for core in peeled:
                phrase = None if partial and core.subject else find(core.words)
                if phrase and self._fits(core, phrase, asked):
                    twin = self._twin(text, phrase)
                    doubtful = twin is not None or (core.subject and not self._lexicon.verb_endings)
                    certainty: Certainty = "likely" if " ".join(core.words) in phrase.ambiguous else "plain"
                    return Match(twin or phrase, addressed, not core.decided, partial, doubtful, certainty)
        unlisted = (book.read(text) for book in self.standing if peeled)
        return next((Match(phrase, addressed) for phrase in unlisted if phrase), None)

    def _twin(self, text: str, found: Phrase) -> Phrase | None:
        books = (book for book in (self.answers, *self.standing) if found in book.twins.values())
        spoken = f" {as_spoken(text, self.language)} "
        return next(
            (twin for book in books for spelling, twin in book.twins.items() if f" {spelling} " in spoken),
            None,
        )

    def exactly(self, wording: str) -> Phrase | None:
        return self._exactly(self._words(wording))

    def correction(self, text: str) -> Match | None:
        """The second answer in "wood ... no, gold"."""
        words = self._words(text)[:LONGEST_ANSWER]
        for start in range(1, len(words)):
            for marker in self._lexicon.corrections:
                end = start + len(marker)
                corrects = words[start:end] == marker and self.match(" ".join(words[:start]))
                if corrects and (second := self.match(" ".join(words[end:]))):
                    return second
        return None

    def is_answer(self, phrase: Phrase) -> bool:
        return phrase in self.answers.phrases

    def must_be_final(self, phrase: Phrase) -> bool:
        """Whether it waits until the speaker has surely finished."""
        return phrase.changes or self.is_answer(phrase)

    def is_addressed(self, text: str) -> bool:
        """Whether it begins with "Narrator", whatever follows."""
        opening = self._words(text)[:4]
        return any(
            core.words[: len(name)] == name
            for core in cores(opening, self._lexicon)
            for name in self._lexicon.address
            if not (core.decided or core.subject)
        )

    def is_decision(self, text: str) -> bool:
        """Whether it is put as "I'll take ...", whatever follows."""
        return any(core.decided for core in self.cores(text))

    def mentions_answer(self, text: str) -> bool:
        """Whether an option, or a telling word of one, comes up anywhere in the text."""
        spoken = f" {' '.join(self._words(text))} "
        return any(f" {mention} " in spoken for mention in self._mentions)

    def _words(self, text: str) -> Words:
        return words_of(text[:_LONGEST_TEXT], self.language)

    def cores(self, text: str) -> list[Core]:
        words = self._words(text)
        if len(words) > LONGEST_ANSWER or len(text.strip()) > _LONGEST_TEXT:
            return []
        return cores(words, self._lexicon)

    def _fits(self, core: Core, phrase: Phrase, asked: bool) -> bool:
        if core.subject and len(core.words) < 2:
            return False
        if core.agreed and any(" ".join(word) in self.answers.by_wording for word in self._lexicon.agreement):
            return False  # "yes, no" is two answers
        if asked and self.is_answer(phrase) and not core.addressed:
            return any(wording.endswith("?") for wording in phrase.wordings)
        return True

    def _an_answer(self, words: Words) -> Phrase | None:
        """So that "I want to go for a walk" is that option where there is one, and not the command."""
        phrase = self.answers.by_wording.get(" ".join(words))
        return phrase if len(words) > 1 else None

    def _exactly(self, words: Words) -> Phrase | None:
        for wording in (" ".join(words), " ".join(said_once(words))):
            for book in (self.answers, *self.standing):
                if phrase := book.by_wording.get(wording):
                    return phrase
        return None

    def _reworded(self, words: Words) -> Phrase | None:
        """With other articles or spaces, with the verb in another place, or as "the second one"."""
        for form in self._forms(words):
            if found := self._by_form.get(form):
                return _only(found)
        plain = self._lexicon.without_articles(words)
        if plain[:1] in self._lexicon.ordinals and plain[1:] in ((), *self._lexicon.after_ordinals):
            number = spell(self._lexicon.ordinals.index(plain[:1]) + 1, self.language)
            return self.answers.by_wording.get(normalise(number, self.language))
        return None

    def _in_part(self, words: Words) -> Phrase | None:
        part = self._lexicon.without_articles(said_once(words))
        holders = self.parts.get(part, {})
        phrase = _only(holders)
        return phrase if phrase and holders[phrase] else None

    def _forms(self, words: Words) -> Iterator[str]:
        if plain := self._lexicon.without_articles(words):
            yield "".join(plain)
            yield "".join(words[words.index(plain[0]) :])  # the "ein" of "ein laden" is no article
        for clause in self._lexicon.clauses(words):
            if len(clause) > 1:
                yield " ".join(clause)

    @cached_property
    def _by_form(self) -> dict[str, set[Phrase]]:
        forms: dict[str, set[Phrase]] = {}
        for wording, phrase in self.answers.by_wording.items():
            for form in self._forms(tuple(wording.split())):
                forms.setdefault(form, set()).add(phrase)
        return forms

    @cached_property
    def parts(self) -> dict[Words, dict[Phrase, bool]]:
        """Each telling run of an answer's words: the answers that hold it, and if it keeps their sense."""
        parts: dict[Words, dict[Phrase, bool]] = {}
        for phrase in self.answers.phrases:
            words = self._lexicon.without_articles(self._words(phrase.wordings[0]))[:LONGEST_ANSWER]
            for part in (words[start:end] for end in range(len(words) + 1) for start in range(end)):
                if any(map(self._lexicon.distinctive, part)):
                    holders = parts.setdefault(part, {})
                    faithful = self._lexicon.negates(part) == self._lexicon.negates(words)
                    holders[phrase] = holders.get(phrase, False) or faithful
        return parts

    @cached_property
    def _mentions(self) -> set[str]:
        """An option's number comes up in any talk, so it counts only where it is the option's name."""
        numbers = {normalise(str(number), self.language) for number in range(21)}
        names = {normalise(phrase.wordings[0], self.language) for phrase in self.answers.phrases}
        return (names | ({" ".join(part) for part in self.parts} - numbers)) - {""}


def _only(phrases: Iterable[Phrase]) -> Phrase | None:
    found = list(phrases)
    return found[0] if len(found) == 1 else None
