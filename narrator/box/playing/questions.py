"""The rules' open question, put for a table where the cards and the board are real."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from narrator.box.library.steps import is_section
from narrator.box.playing.frame import START_STICKERS, is_known
from narrator.box.playing.grammar import grammar
from narrator.box.playing.mending import awaited, pause_name
from narrator.dialogue.scene import Entry, Length, Menu, Response
from narrator.language import Language, Wording
from narrator.phrases.templates import answer_wordings, expand, yes_or_no
from narrator.rules import changes as c
from narrator.rules.conditions import card_key
from narrator.rules.moves import DONE, GO_ON
from narrator.rules.state import State, Task
from narrator.telling.lines import Line, lines
from narrator.telling.names import Names

Amending = Callable[[Sequence[c.Change], str], Response]
"""Makes one move of these changes. The second argument is the move in words."""

SET_UP = ("table", "start-stickers", "opening")


def answer(language: Language, key: str, take: Callable[[], Response]) -> Entry:
    say, *also = box_wordings(language, key)
    return Entry(key, say, take, tuple(also), listed=False)


def box_wordings(language: Language, key: str) -> tuple[str, ...]:
    return expand(grammar(language).data["answers"][key])


def _loosely(language: Language, entry: Entry, takes_a_yes: bool = False) -> Entry:
    """With the everyday wordings. After most instructions, "okay" only says that they were heard."""
    yes = () if takes_a_yes else yes_or_no(language, "yes")
    wordings = (*entry.also, *answer_wordings(language, entry.id))
    return replace(entry, also=tuple(each for each in dict.fromkeys(wordings) if each not in yes))


def once_more(words: Wording, menu: Menu, length: Length) -> Menu:
    """The same question after a piece of bookkeeping, of which there may be several in a row."""
    way_on = menu.entries[-1]
    if way_on.id not in (GO_ON, DONE) or menu.kind == "decision":
        return menu
    if menu.kind == "placement":
        return replace(menu, lead=())
    message = words.preferring("box.if-that-is-all", length)
    question = words.say(message, answer=way_on.say, who="player" if menu.player else "group")
    way_on = _loosely(words.language, way_on, takes_a_yes=length == "short")  # "Done?"
    entries = tuple(replace(entry, in_short=False) for entry in (*menu.entries[:-1], way_on))
    return replace(menu, entries=entries, question=question, lead=(), chime=False)


class Questions:
    def __init__(self, names: Names, state: State, amend: Amending, length: Length) -> None:
        self._names, self._state, self._amend, self._length = names, state, amend, length
        self._pack, self._words = names.pack, names.words

    def reworded(self, menu: Menu) -> Menu:
        task = self._state.agenda[0]
        match task.kind:
            case "morning":
                entry = self._answer(GO_ON, [c.DrawEvent()])  # "my turn" and "next card" come before the card
                return replace(
                    menu, entries=(entry,), question=self._say("morning"), lead=self._how("morning")
                )
            case "afternoon":
                return self._afternoon(menu)
            case "pause":
                return self._pause(menu)
            case "place":
                return self._placement(menu, task)
        return menu

    def _placement(self, menu: Menu, task: Task) -> Menu:
        name, language = self._names.sticker(task.ref), self._words.language
        code = self._pack.stickers[task.ref].code or task.ref.upper()
        message = "stick" if name.endswith(code) else "stick-named"
        lead = lines(self._say(message, code=code, name=name), "question")
        lead += lines(self._say("covers", code=task.over.upper()), "question") if task.over else []
        done = _loosely(language, answer(language, DONE, menu.entries[0].take))
        return replace(menu, entries=(done,), lead=tuple(lead), question=self._say("stuck-where"))

    def _say(self, message: str, **values: object) -> str:
        key = self._words.preferring(f"box.{message}", self._length)
        return self._words.say(key, self._state.turn, player=self._state.player, **values)

    def _how(self, part: str) -> tuple[Line, ...]:
        return tuple(lines(self._say(f"how-{part}"), "question")) if self._length == "full" else ()

    def _answer(self, key: str, changes: Sequence[c.Change]) -> Entry:
        label = box_wordings(self._words.language, key)[0]
        return answer(self._words.language, key, partial(self._amend, changes, label))

    def _afternoon(self, menu: Menu) -> Menu:
        """The narrator never knows every sticker, so there is always an action of the players' own."""
        known = tuple(replace(e, in_short=not e.missing) for e in menu.entries if e.id != GO_ON)
        question = self._say("afternoon-or-own" if any(e.in_short for e in known) else "afternoon")
        language = self._words.language
        done = _loosely(language, self._answer(DONE, [c.Skip()]))
        done = replace(done, also=(*done.also, *box_wordings(language, "pass")))
        return replace(menu, entries=(*known, done), question=question, lead=self._how("afternoon"))

    def _pause(self, menu: Menu) -> Menu:
        state, name, wanted = self._state, pause_name(self._state), awaited(self._state)
        changes: list[c.Change] = [c.Skip()]
        if name == "start-stickers" and state.sticker_count < START_STICKERS:
            changes.append(c.Adjust("set", {"stickers": START_STICKERS}))
        go_on = self._answer(GO_ON, changes)
        entries = [go_on if wanted else _loosely(self._words.language, go_on, takes_a_yes=name in SET_UP)]
        question = self._say(f"after-{name}" if self._words.has(f"box.after-{name}") else "after-reading")
        if wanted and is_known(self._pack, key := card_key(self._pack, state, wanted)):
            entries.insert(0, replace(self._answer("read-out", [c.Skip(), c.Resolve(key)]), reveals=True))
            question = self._say("known-now")
        elif wanted and is_section(wanted):
            page, section = map(int, wanted.split("."))
            question = self._say("show-section", page=page, section=section)
        elif wanted:
            question = self._say("show-card", key=wanted)
        lead = lines(self._year_end_cards(), "question") if name == "closing" else []
        return Menu(
            "setup" if name in SET_UP else "continue", tuple(entries), question, tuple(lead), menu.player
        )

    def _year_end_cards(self) -> str:
        """The rules have resolved the cards whose text is known. The others are the players' to check."""
        unknown = [self._names.card(key) for key in self._state.cards if not is_known(self._pack, key)]
        return self._say("year-end-cards", n=len(unknown), list=self._words.join(unknown))
