"""Things of the village as they are named in a sentence."""

from collections.abc import Mapping

from narrator.language import Wording
from narrator.pack.basics import Resource
from narrator.pack.schema import Pack
from narrator.phrases.templates import templates

_DATIVE_ARTICLES = {"der": "dem", "das": "dem", "die": "der", "ein": "einem", "eine": "einer"}
_ACCUSATIVE_ARTICLES = {"der": "den", "ein": "einen"}
_DEFINITE_ARTICLES = {"de": ("der", "die", "das"), "en": ("the",)}
_ARTICLES = {*_DATIVE_ARTICLES, "the", "a", "an"}


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def amounts(words: Wording, stock: Mapping[Resource, int]) -> str:
    return words.join([words.say(f"telling.{resource}", n=n) for resource, n in stock.items()])


def _declined(name: str, articles: dict[str, str]) -> str:
    article, _, noun = name.partition(" ")
    return f"{articles[article.lower()]} {noun}" if noun and article.lower() in articles else name


def forms(name: str) -> list[str]:
    """A name as players may put it: in any case, and without its article."""
    article, _, noun = name.partition(" ")
    bare = noun if noun and article.lower() in _ARTICLES else name
    return list(
        dict.fromkeys([name, _declined(name, _DATIVE_ARTICLES), _declined(name, _ACCUSATIVE_ARTICLES), bare])
    )


class Names:
    def __init__(self, pack: Pack, words: Wording) -> None:
        self.pack, self.words, self.language = pack, words, words.language

    def sticker(self, key: str) -> str:
        return self.pack.stickers[key].name.of(self.language)

    def sticker_dative(self, key: str) -> str:
        if self.language != "de":
            return self.sticker(key)
        return self.pack.stickers[key].dative or _declined(self.sticker(key), _DATIVE_ARTICLES)

    def person(self, key: str) -> str:
        return self.pack.people[key].name.of(self.language)

    def person_forms(self, key: str) -> list[str]:
        """By name, the plain form first, and by whatever else they are called."""
        names = self.person(key), *self.pack.people[key].also.of(self.language)
        return [form for name in names for form in forms(name)]

    def people(self, keys: list[str] | tuple[str, ...]) -> str:
        return self.words.join([self.person(key) for key in keys])

    def card(self, key: str) -> str:
        return self.pack.cards[key].title.of(self.language)

    def place(self, landmark: str) -> str:
        """ "by the river", or "next to the bakery"."""
        if landmark in self.pack.stickers:
            return self.words.say("board.next-to", sticker=self.sticker_dative(landmark))
        return self.words.say(f"board.by-{landmark}")

    def landmark_forms(self, landmark: str) -> list[str]:
        if landmark not in self.pack.stickers:
            names = templates(self.language)["landmarks"].get(landmark, [])
            return [form for name in names for form in forms(name)]
        names = [self.sticker(landmark), *self.pack.stickers[landmark].also.of(self.language)]
        owner, _, thing = names[0].partition(" ")
        if thing and owner.endswith("s") and owner.lower() not in _ARTICLES:  # "Rosa's wagon" is "the wagon"
            names += [f"{article} {thing}" for article in _DEFINITE_ARTICLES[self.language]]
        return [*(form for name in names for form in forms(name)), self.sticker_dative(landmark)]
