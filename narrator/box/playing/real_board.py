"""The real board in words, from what the players have said of its stickers."""

from collections.abc import Iterator

from narrator.box.playing.remarks import Remark, wordings
from narrator.box.playing.stickers import Taught, action_in_words, actions_of, note
from narrator.box.playing.table import Table
from narrator.phrases.lexicon import lexicon
from narrator.phrases.spelling import words_of
from narrator.telling.lines import Line, lines

_MOST_WITHOUT_A_PLACE = 8  # that are named in a description


class RealBoard:
    def __init__(self, table: Table, taught: Taught) -> None:
        self._state, self._taught = table.village, taught
        self._names, self._words, self._say = table.names, table.words, table.say
        self._places = {key: self._state.names.get(note(key, "place"), "") for key in self._state.stickers}

    def said_back(self, remark: Remark) -> list[Line]:
        """Once it is noted. Numbers and names are easily misheard."""
        key = remark.sticker
        if remark.kind == "forget":
            return self._say("forgotten")
        said = self.sticker(key) if remark.name or remark.actions is not None else []
        if key not in (*self._places, self._state.agenda[0].ref):
            return said + self._say("once-stuck", code=key.upper(), n=remark.villagers)
        if remark.place:
            return said + (lines(f"{remark.place}.") if said else self._place_of(key))
        return said or (self._say("stuck", name=self._names.sticker(key)) if remark.kind == "placed" else [])

    def village(self) -> list[Line]:
        unplaced = [self._names.sticker(key) for key, place in self._places.items() if not place]
        said = self._say("board", n=self._state.sticker_count) + list(self._by_place(""))
        if 0 < len(unplaced) <= _MOST_WITHOUT_A_PLACE:
            said += self._say("no-place-for", stickers=self._words.join(unplaced))
        return said + ([] if any(self._places.values()) else self._say("tell-me-places"))

    def at(self, place: str) -> list[Line]:
        return list(self._by_place(place)) or self._say("nothing-there", place=place)

    def sticker(self, key: str) -> list[Line]:
        """Its name and actions, as far as they are known."""
        actions = [action_in_words(self._words.language, to) for to in actions_of(self._taught, key)]
        name = self._taught.get(note(key, "name"))
        said = self._say("sticker-is", code=key.upper(), name=name) if name else []
        if self._taught.get(note(key, "actions")):
            code, listed = "it" if name else key.upper(), self._words.join(actions)
            said += self._say("sticker-does", code=code, n=len(actions), actions=listed)
        return said

    def whereabouts(self, key: str) -> list[Line]:
        """And what was placed by it."""
        if key not in self._places:
            return self._say("not-stuck", code=key.upper())
        return self._place_of(key) + list(self._by_place(self._names.sticker(key), but=key))

    def _place_of(self, key: str) -> list[Line]:
        name, place = self._names.sticker(key), self._places[key]
        return self._say("stuck-at" if place else "no-place-for", stickers=name, place=place)

    def _by_place(self, mentioning: str, but: str = "") -> Iterator[Line]:
        wanted, groups = self._telling_words(mentioning), dict[frozenset[str], list[str]]()
        for key, place in self._places.items():
            if place and key != but and wanted <= self._telling_words(place):
                groups.setdefault(frozenset(words_of(place, self._words.language)), []).append(key)
        for keys in groups.values():
            stickers = self._words.join([self._names.sticker(key) for key in keys])
            yield from lines(self._words.say("board.region", region=self._places[keys[0]], stickers=stickers))

    def _telling_words(self, text: str) -> set[str]:
        """So that "by the river" also finds what is "next to the river"."""
        language = self._words.language
        towards = words_of(" ".join(wordings(language)["words"]["towards"]), language)
        return set(lexicon(language).without_articles(words_of(text, language))) - set(towards)
