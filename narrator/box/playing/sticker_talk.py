"""Being told about the stickers on the real board, and describing the village from that."""

from collections.abc import Iterator

from narrator.box.library.conditions import START_PAGE
from narrator.box.playing.mending import pause_name
from narrator.box.playing.remarks import Remark, wordings
from narrator.box.playing.stickers import NO_ACTIONS, Taught, action_in_words, actions_of, note, taught_in
from narrator.phrases.lexicon import lexicon
from narrator.phrases.spelling import words_of
from narrator.rules import changes as c
from narrator.rules.state import State
from narrator.telling.lines import Line, lines
from narrator.telling.names import Names

_MOST_WITHOUT_A_PLACE = 8  # that are named in a description


class StickerTalk:
    def __init__(self, names: Names, state: State, of_the_box: Taught) -> None:
        self._names, self._state, self._words = names, state, names.words
        self._taught = of_the_box | taught_in(state.names)
        self._places = {key: state.names.get(note(key, "place"), "") for key in state.stickers}

    def changes(self, remark: Remark) -> list[c.Change]:
        state, key = self._state, remark.sticker
        if remark.kind == "forget":
            return [c.Note(note(key, what), "") for what in ("name", "actions", "place")]
        notes = {"place": remark.place} if remark.place else {}
        if remark.name or remark.actions is not None:
            # Both, so that this village does not depend on what another one is taught later.
            notes |= {what: self._taught.get(note(key, what), "") for what in ("name", "actions")}
            notes |= {"name": remark.name} if remark.name else {}
            notes |= {} if remark.actions is None else {"actions": " ".join(remark.actions) or NO_ACTIONS}
        is_placed = remark.place or remark.kind == "placed" or self._is_a_start_sticker(key)
        books: list[c.Change] = [c.Put("sticker", key)] if is_placed and key not in state.stickers else []
        if remark.villagers and (is_placed or key in (*state.stickers, state.agenda[0].ref)):
            counted = state.names.get(note(key, "villagers"), "")
            total = state.villager_count + remark.villagers - (int(counted) if counted.isdecimal() else 0)
            notes["villagers"] = str(remark.villagers)
            books.append(c.Adjust("set", {"villagers": total}))
        return [*(c.Note(note(key, what), text) for what, text in notes.items()), *books]

    def _is_a_start_sticker(self, key: str) -> bool:
        """Nobody tells of the ones that were passed over."""
        state = self._state
        some_are_unknown = pause_name(state) == "start-stickers" or state.sticker_count > len(state.stickers)
        return key[:-1] == START_PAGE and some_are_unknown and state.agenda[0].kind != "place"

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

    def _say(self, message: str, **values: object) -> list[Line]:
        return lines(self._words.say(f"box.{message}", 0, **values))
