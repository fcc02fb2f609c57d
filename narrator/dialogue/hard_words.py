""" "What's a ferry?", answered from the pack's glossary."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from narrator.language import Language
from narrator.phrases.meaning.words import parse
from narrator.phrases.open_slots import fillings
from narrator.phrases.templates import everyday
from narrator.phrases.vocabulary import Phrase, PhraseBook

UNKNOWN_WORD = "unknown-word:"
_SHORTEST_PART = 4  # letters


class HardWords(PhraseBook):
    def __init__(
        self, language: Language, explained: Mapping[str, Iterable[str]], just_said: Iterable[str]
    ) -> None:
        """`explained` has the words for each phrase's key. Any other must just have been said."""
        super().__init__(language, ())
        self._language, self._explained, self._just_said = language, explained, just_said

    def read(self, text: str) -> Phrase | None:
        for word in fillings(self._language, everyday(self._language)["what-is"], text):
            if key := self._key_of(word):
                return Phrase(key, (text,))
        return None

    def _key_of(self, word: str) -> str | None:
        stem = self._stems(word)
        if key := self._by_stem.get(stem):
            return key
        said = (w for sentence in self._just_said for w in parse(sentence, self._language) if w.telling)
        if not any(other.stem == stem for other in said):
            return None
        # A compound is a kind of its last part.
        ends = (known for known in self._by_stem if len(known) >= _SHORTEST_PART and stem.endswith(known))
        return self._by_stem.get(max(ends, key=len, default=""), UNKNOWN_WORD + word)

    @cached_property
    def _by_stem(self) -> dict[str, str]:
        return {
            self._stems(word): key for key, words in reversed(list(self._explained.items())) for word in words
        }

    def _stems(self, text: str) -> str:
        return "".join(word.stem for word in parse(text, self._language))
