"""What a listener knows at one question: its options, the passage before it, and who is playing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from narrator.language import Language
from narrator.phrases.lexicon import lexicon
from narrator.phrases.meaning.words import number_in, parse, telling_words


class Embedding(NamedTuple):
    """Two arrays of length one. Untyped, since a game by keys never imports numpy."""

    meaning: Any
    form: Any


Embedder = Callable[[Sequence[str]], list[Embedding]]
Features = dict[str, float]

_MOST_WORDINGS, _MOST_KEY_WORDS = 6, 8  # of an option, for the sentence model


@dataclass(frozen=True)
class Situation:
    """What a listener at the table would know, besides the options."""

    kind: str = "decision"  # the prompt's
    passage: tuple[str, ...] = ()  # the sentences just told, and what is known of the people in them
    players: tuple[str, ...] = ()
    read_out: int = 0  # how many options were read out last, if not all
    embed: Embedder | None = None
    translations: tuple[
        str, ...
    ] = ()  # each option in the pack's other language, a second view for the model


class Option:
    def __init__(self, wordings: Sequence[str], translation: str, language: Language) -> None:
        self.say, self.translation, self._language = wordings[0], translation or wordings[0], language
        own = parse(self.say, language)
        self.denies = any(word.denied for word in own)
        self.own = [word for word in own if word.telling] or list(own)
        self.small = {
            word.plain for word in own if not word.telling and (word.plain,) not in lexicon(language).articles
        }
        # Beside "keep the secret" may stand "don't tell", which does not make "tell" its word.
        self.other_wordings = [w for w in wordings[1:] if number_in(parse(w, language), language) is None]
        others = (word for wording in self.other_wordings for word in telling_words(wording, language))
        known = {(word.stem, word.denied) for word in self.own}
        self.others = list(
            {(w.stem, w.denied): w for w in others if (w.stem, w.denied) not in known}.values()
        )

    @cached_property
    def texts(self) -> list[str]:
        """For the sentence model: its wordings, but each set of telling words only once."""
        gists = {
            frozenset(w.stem for w in telling_words(t, self._language)): t for t in self.other_wordings[::-1]
        }
        return [self.say, *list(gists.values())[::-1][: _MOST_WORDINGS - 1]]

    @cached_property
    def key_words(self) -> list[str]:
        return [word.written for word in (*self.own, *self.others) if word.denied == self.denies][
            :_MOST_KEY_WORDS
        ]
