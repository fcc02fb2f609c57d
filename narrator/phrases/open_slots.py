"""Sentences with a place for a word that no list could hold: a player's name, or a word to be explained."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property

from narrator.language import Language, wording
from narrator.phrases.framing import cores
from narrator.phrases.lexicon import lexicon
from narrator.phrases.meaning.words import grammar
from narrator.phrases.spelling import Words, normalise, plain_name, words_of
from narrator.phrases.templates import everyday, expand, templates
from narrator.phrases.vocabulary import LONGEST_ANSWER, Phrase, PhraseBook

JOIN, JOIN_AS = "join:", "join-as:"  # then the name; or the animal, a colon and the name
_SLOT = "xslotx"
_MOST_WORDS = 3
_EDGES = ' \t.,;:!?…"„“”'


def fillings(language: Language, sources: Iterable[str], text: str) -> Iterator[str]:
    """What stands for {x}, as it is written, in each of these templates that fits. The shortest first."""
    written = [word for word in (word.strip(_EDGES) for word in text.split()[: LONGEST_ANSWER + 1]) if word]
    plain = tuple(normalise(word, language) for word in written)
    if len(plain) > LONGEST_ANSWER:
        return
    frames = _frames(language, tuple(sources))
    peeled = {core.words for core in cores(plain, lexicon(language)) if not (core.decided or core.subject)}
    for length in range(1, _MOST_WORDS + 1):
        for start in range(len(plain) - length + 1):
            if any(
                (*before, *plain[start : start + length], *after) in peeled
                for before, after in frames.get(plain[start - 1 : start], ()) + frames.get((), ())
            ):
                yield " ".join(written[start : start + length])


@cache
def _frames(language: Language, sources: tuple[str, ...]) -> dict[Words, tuple[tuple[Words, Words], ...]]:
    """The words before and after the slot, by the last word before it."""
    frames: dict[Words, list[tuple[Words, Words]]] = {}
    for sentence in expand(sources, [_SLOT]):
        before, after = (words_of(part, language) for part in sentence.split(_SLOT))
        frames.setdefault(before[-1:], []).append((before, after))
    return {last: tuple(found) for last, found in frames.items()}


# Templates, and the names of what may stand in them, by the key of the phrase that is then meant.
AskedAbout = tuple[Sequence[str], Mapping[str, Iterable[str]]]


class SlotBook(PhraseBook):
    """Questions about so many things, or in so many words, that no recogniser should have to list them."""

    def __init__(self, language: Language, questions: Callable[[], Iterable[AskedAbout]]) -> None:
        super().__init__(language, ())
        self._language, self._questions = language, questions

    def read(self, text: str) -> Phrase | None:
        said = f" {normalise(text, self._language)} "
        for sources, keys in self._by_name:
            is_named = any(f" {name} " in said for name in keys)
            for filling in fillings(self._language, sources, text) if is_named else ():
                if key := keys.get(normalise(filling, self._language)):
                    return Phrase(key, (text,))
        return None

    @cached_property
    def _by_name(self) -> list[tuple[Sequence[str], dict[str, str]]]:
        return [
            (sources, {plain_name(name, self._language): key for key in things for name in things[key]})
            for sources, things in self._questions()
        ]


def could_be_a_name(language: Language, text: str) -> bool:
    """Not "hello", the "who" of "who wants to play", the "wood" of "add wood", or a whole sentence."""
    words = words_of(text, language)
    if "?" in text or not 0 < len(words) <= _MOST_WORDS:
        return False
    # "Will" is a name, and "will you" is not.
    framing = grammar(language).framing if len(words) > 1 or text.islower() else frozenset()
    distinctive = lexicon(language).distinctive
    return all(
        distinctive(word) and word not in framing | _not_names(language) for word in (words[0], words[-1])
    )


@cache
def _not_names(language: Language) -> frozenset[str]:
    rules = templates(language)["rules"]
    goods = (term for key in ("resources", "wood", "food", "gold", "ore") for term in expand(rules[key]))
    return frozenset(
        normalise(word, language) for word in (*everyday(language)["not-names"].split(","), *goods)
    )


def joining(name: str, animal: str | None = None) -> Phrase:
    name = name.title() if name.islower() else name
    return Phrase(f"{JOIN_AS}{animal}:{name}" if animal else JOIN + name, (name,), changes=True)


def another_animal(language: Language, text: str) -> Phrase | None:
    """ "I want to be a dinosaur". Ask only if no listed animal is meant, since "a bunny" is the rabbit."""
    animals = fillings(language, everyday(language)["other-animals"], text)
    return next((joining(x) for x in animals if " " not in x and could_be_a_name(language, x)), None)


class NameBook(PhraseBook):
    """Reads "Grandma joins" anywhere. Where the narrator has `asked` who plays, "I'm Grandma" is enough."""

    def __init__(self, language: Language, asked: bool, players: Iterable[str]) -> None:
        super().__init__(language, ())
        self._language, self._players = language, {name.lower() for name in players}
        self._introductions = everyday(language)["introductions"] if asked else []

    def read(self, text: str) -> Phrase | None:
        with_animal = [source for source in self._introductions if "{animal}" in source]
        for animal in templates(self._language)["animals"] if with_animal else ():
            # With the ending that German gives some of them: "nimmt den Bären".
            found = re.search(rf"\b{animal}(?:e?n)?\b", text, re.IGNORECASE)
            if found and (names := self._names([s.replace("{animal}", found[0]) for s in with_animal], text)):
                return joining(names[0], animal)
        plain = [source for source in self._introductions if source not in with_animal]
        names = self._names([*templates(self._language)["named"]["join"], *plain], text)
        return joining(", ".join(names)) if names else None

    def _names(self, sources: list[str], text: str) -> list[str]:
        for filling in fillings(self._language, sources, text) if "?" not in text else ():
            names = filling.split(f" {wording(self._language).say('common.and')} ")
            # Whoever writes capitals gives a name one: "I'm hungry" has none.
            capitals = text.islower() or not any(word.islower() for name in names for word in name.split())
            if capitals and all(could_be_a_name(self._language, name) for name in names):
                # Said in talk, "Ben wants to play" is no news.
                return [name for name in names if name.lower() not in self._players or self._introductions]
        return []
