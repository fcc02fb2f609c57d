"""What a sentence means that is none of the listed wordings."""

from collections.abc import Container, Sequence
from dataclasses import replace
from functools import cached_property

from narrator.language import Language
from narrator.phrases.commands import SAID_NO, SAID_YES
from narrator.phrases.lexicon import lexicon
from narrator.phrases.meaning.guesser import Guess, Guesser
from narrator.phrases.meaning.situation import Situation
from narrator.phrases.meaning.words import (
    counts_otherwise,
    grammar,
    only_resembles_a_number,
    parse,
    telling_words,
    trails_off,
)
from narrator.phrases.spelling import Words, normalise
from narrator.phrases.vocabulary import Certainty, Match, Phrase, Vocabulary

NOT_ON_OFFER = Phrase("command:not-on-offer", ("",))
_MOST_OPTIONS = 60  # more are a list to be read from, not a choice to be talked about
_ALMOST = 0.999
_LONGEST_YES = 3  # words


class OwnWords:
    """For one question. `elsewhere` is what could be asked for on another day."""

    def __init__(
        self,
        language: Language,
        options: Sequence[Phrase],
        situation: Situation,
        proposed: str | None = None,
        elsewhere: Sequence[Phrase] = (),
    ) -> None:
        self.options = options if len(options) <= _MOST_OPTIONS else ()
        self._language, self._situation, self._proposed, self._elsewhere = (
            language,
            situation,
            proposed,
            elsewhere,
        )

    @cached_property
    def guesser(self) -> Guesser:
        return Guesser(self._language, [option.wordings for option in self.options], self._situation)

    def prepare(self) -> None:
        """The first guess does all the work on the options and the passage, so any will do."""
        nonsense = grammar(self._language).nonsense
        self._not_on_offer(nonsense, self.guesser.guess(nonsense) if self.options else None)

    def guess(self, text: str, vocabulary: Vocabulary) -> Match | None:
        addressed, text = vocabulary.is_addressed(text), self._without_address(text)
        if not parse(text, self._language) or trails_off(text, self._language):
            return None
        match = (self._proposed and self._after_yes_or_no(text, vocabulary)) or self._among_options(
            text, vocabulary
        )
        return match and replace(match, addressed=addressed)

    def nearest(self, text: str) -> Phrase | None:
        guess = self.guesser.guess(text) if self.options and parse(text, self._language) else None
        return self.options[guess.option] if guess and guess.leads else None

    def _without_address(self, text: str) -> str:
        words = text.split()
        for length in (2, 1):
            if (
                tuple(normalise(" ".join(words[:length]), self._language).split())
                in lexicon(self._language).address
            ):
                return " ".join(words[length:])
        return text

    def _among_options(self, text: str, vocabulary: Vocabulary) -> Match | None:
        guess = self.guesser.guess(text) if self.options else None
        decided = vocabulary.is_decision(text)
        if absent := self._not_on_offer(text, guess):
            return absent
        if (
            decided
            and not (guess and (guess.named or guess.chance > 0.7))
            and self._names_something_known(text)
        ):
            return Match(NOT_ON_OFFER)
        if guess is None or guess.certainty is None:
            return None
        option = self.options[guess.option]
        if guess.named and only_resembles_a_number(text, option.wordings[0], self._language):
            return None
        certainty = self._at_most(guess.certainty, text, option.wordings[0])
        return Match(option, bare=not decided, certainty=certainty, chance=min(guess.chance, _ALMOST))

    def _at_most(self, certainty: Certainty, text: str, wording: str) -> Certainty:
        rules, plain = grammar(self._language), normalise(text, self._language)
        if "," not in text and rules.report.fullmatch(plain):
            return "faint"
        is_doubtful = rules.suggestion.fullmatch(plain) or counts_otherwise(text, wording, self._language)
        return "likely" if certainty == "plain" and is_doubtful else certainty

    def _not_on_offer(self, text: str, offered: Guess | None) -> Match | None:
        """ "Visit Otto" is no way to say "visit Rosa", however much nearer that is than any other option."""
        guess = self._elsewhere_guesser.guess(text) if self._elsewhere else None
        if guess is None or guess.named <= max(offered.named if offered else 0, 1):
            return None
        certainty: Certainty = "plain" if guess.chance > 0.5 else "faint"
        return (
            Match(self._elsewhere[guess.option], certainty=certainty, chance=min(guess.chance, _ALMOST))
            if guess.certainty
            else None
        )

    @cached_property
    def _elsewhere_guesser(self) -> Guesser:
        situation = Situation(self._situation.kind, players=self._situation.players)
        return Guesser(self._language, [phrase.wordings for phrase in self._elsewhere], situation)

    def _names_something_known(self, text: str) -> bool:
        """As in "I want the donkey", when the donkey is only in the story."""
        wanted = {word.stem for word in telling_words(text, self._language)}
        told = {
            word.stem
            for sentence in self._situation.passage
            for word in telling_words(sentence, self._language)
        }
        denies = any(word.denied for word in parse(text, self._language))
        return (
            self._situation.kind in ("decision", "action") and bool(wanted) and wanted <= told and not denies
        )

    def _after_yes_or_no(self, text: str, vocabulary: Vocabulary) -> Match | None:
        """ "Yes, the kitten" is a yes, "no, Otto" is Otto, and "yes, but" is neither."""
        words = text.split()
        openings = ((vocabulary.exactly(" ".join(words[:n])), n) for n in range(_LONGEST_YES, 0, -1))
        opening, length = next(((p, n) for p, n in openings if p and p.key in (SAID_YES, SAID_NO)), (None, 0))
        if opening is None or "?" in text:
            return None
        rest = " ".join(words[length:])
        parsed = parse(rest, self._language)
        meant = vocabulary.match(rest) or (self._among_options(rest, vocabulary) if parsed else None)
        meant = meant if meant and meant.certainty != "faint" else None
        if opening.key == SAID_NO:
            is_another = meant and meant.phrase in self.options and meant.phrase.key != self._proposed
            return meant if is_another else Match(opening) if len(parsed) <= 2 * _LONGEST_YES else None
        if meant:
            return (
                Match(opening)
                if meant.phrase.key in (SAID_YES, self._proposed)
                else replace(meant, certainty="likely")
            )
        hedges = any(word.telling or word.denied or (word.plain,) in self._markers for word in parsed)
        return None if hedges else Match(opening)

    @property
    def _markers(self) -> Container[Words]:
        return grammar(self._language).markers
