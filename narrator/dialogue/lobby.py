"""Before the story: which village, who plays, and which story."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import count
from typing import Protocol

from narrator.dialogue.players import joiners
from narrator.dialogue.scene import Entry, Menu, Response, Scene, animal_entries, stock_entry
from narrator.dialogue.view import Cover, Summary, summary
from narrator.language import Language, Problem, wording
from narrator.pack.schema import Pack
from narrator.phrases.open_slots import JOIN, JOIN_AS
from narrator.phrases.templates import everyday, expand, templates
from narrator.phrases.vocabulary import Phrase, PhraseBook
from narrator.rules.state import MOST_PLAYERS, State
from narrator.telling.lines import Line, lines
from narrator.telling.names import forms

_HELLO, _LEAVE = "hello:", "leave:"


def free_village_name(language: Language, taken: Sequence[str]) -> str:
    """A name that is easy to say, so that the village can be asked for by voice."""

    def candidates() -> Iterator[str]:
        for number in count(1):
            for name in templates(language)["village-names"]:
                yield name if number == 1 else f"{name} {number}"

    used = {name.lower() for name in taken}
    return next(name for name in candidates() if name.lower() not in used)


class Shelf(Protocol):
    """The villages and the stories on this computer."""

    def cover(self, name: str) -> Cover | None: ...

    def reopened(self, name: str) -> Scene: ...

    def stories(self) -> dict[str, Pack]:
        """Those that a new village may choose among, the usual one first."""

    def founded(self, players: list[str], animals: dict[str, str], story: str | None = None) -> Scene: ...


class Lobby(Scene):
    def __init__(
        self,
        language: Language,
        shelf: Shelf,
        saved: Mapping[str, str],  # each game's name, and what the family calls its village
        unreadable: Sequence[Problem] = (),
        returning: bool = False,
    ) -> None:
        self.words = wording(language)
        self._shelf, self._saved, self._unreadable = shelf, saved, unreadable
        self._returning = returning  # from a village
        self._choosing_village = bool(saved)
        self._stories: dict[str, Pack] = {}  # while one is being chosen
        self._backed_out_of: str | None = None
        self._players: list[str] = []
        self._animals: dict[str, str] = {}

    def open(self) -> list[Line]:
        if self._returning:
            return lines(self.words.say("lobby.back" if self._saved else "lobby.none-saved"))
        greeting = "hello-again" if self._saved else "hello"
        troubles = " ".join(problem.told(self.words.language) for problem in self._unreadable)
        return lines(self.words.say(f"lobby.{greeting}")) + lines(troubles, "notice")

    def summary(self) -> Summary:
        return summary(State(0, self._players))

    def books(self) -> list[PhraseBook]:
        language = self.words.language
        sources = [*templates(language)["named"]["leave"], *everyday(language)["named"]["not-playing"]]
        leaving = (Phrase(_LEAVE + name, expand(sources, [name]), changes=True) for name in self._players)
        return [PhraseBook(language, [Phrase(_HELLO, expand(everyday(language)["greetings"])), *leaving])]

    def menu(self) -> Menu:
        if self._choosing_village:
            villages = [self._village_entry(name) for name in self._saved]
            new = stock_entry(self.words, "new-village", self._ask_for_players, listed=True)
            entries = (*villages[:2], new, *villages[2:])  # among the first three, it is always read out
            called = (
                self.words.say("lobby.called", name=v.say, called=v.also[0]) for v in villages[:2] if v.also
            )
            lead = tuple(lines(" ".join(called), "question"))
            return Menu("setup", entries, self.words.say("lobby.which-village"), lead)
        if self._stories:
            stories = (self._story_entry(*story) for story in self._stories.items())
            return Menu("setup", tuple(stories), self.words.say("lobby.which-story"))
        animals = animal_entries(
            self.words, [*self._players, *self.animals().values()], lambda animal: self._join([animal])
        )
        if not self._players:
            lead = tuple(lines(self.words.say("lobby.pick-animal"), "question"))
            return Menu("setup", tuple(animals), self.words.say("lobby.who-first"), lead, takes_names=True)
        start = stock_entry(self.words, "start", self._start)
        return Menu("setup", (*animals, start), self.words.say("lobby.who-else"), takes_names=True)

    def command(self, key: str, spoken: bool) -> Response | None:
        if key.startswith((JOIN, JOIN_AS)) and not self._choosing_village:
            names, animals = joiners(key)
            self._animals = animals | self.animals()
            return self._join(names)
        if key == _HELLO:
            return Response(lines(self.words.say("lobby.hello-to-you")))
        if key == "command:players" and self._players:
            listed = self.words.join(self._players)
            return Response(lines(self.words.say("village.players", n=len(self._players), list=listed)))
        if key.startswith(_LEAVE) and key.removeprefix(_LEAVE) in self._players:
            return self._leave(key.removeprefix(_LEAVE))
        if key == "command:undo" and self._stories:
            self._stories = {}
            if len(self._players) < MOST_PLAYERS:
                return Response(moved=True)
        if key == "command:undo" and self._players:
            return self._leave(self._players[-1])
        if key == "command:undo" and self._saved:
            self._choosing_village = True
            return Response(moved=True)
        if key.startswith("rule:"):
            return Response(lines(self.words.say(f"rules.{key.removeprefix('rule:')}")))
        return Response(lines(self.words.say("lobby.not-yet"))) if key.startswith("command:") else None

    def animals(self) -> dict[str, str]:
        return {name: animal for name, animal in self._animals.items() if name in self._players}

    def foresee(self, entry: Entry) -> list[Line]:
        if entry.id == "start" or self._stories:
            return lines(self.words.say("village.founded-hello"))
        return (
            lines(self.words.say("village.resumed-hello"))
            if self._choosing_village
            else self._welcome([entry.say])
        )

    def _village_entry(self, name: str) -> Entry:
        """It also answers to its name in the story, unless another does."""
        called = self._saved[name]
        in_use = [each.lower() for each in (*self._saved, *self._saved.values())]
        also = (called,) if in_use.count(called.lower()) == 1 else ()
        cover = partial(self._shelf.cover, name)
        return Entry(f"village-{name}", name, partial(self._resume, name), also, cover=cover)

    def _resume(self, name: str) -> Response:
        """Whoever says "undo" at once means the choice of village, unless they have just come back to it."""
        undo = None if name == self._backed_out_of else partial(self._back_out_of, name)
        return Response(scene=self._shelf.reopened(name), undo=undo)

    def _back_out_of(self, name: str) -> Response:
        self._backed_out_of, self._returning = name, True
        return Response(scene=self, rewound=True)

    def _story_entry(self, key: str, pack: Pack) -> Entry:
        title, cover = pack.title.of(self.words.language), Cover(pack, next(iter(pack.boards), None))
        return Entry(
            f"story-{key}", title, partial(self._found, key), tuple(forms(title)), cover=lambda: cover
        )

    def _ask_for_players(self) -> Response:
        self._choosing_village = False
        return Response(moved=True)

    def _join(self, names: list[str]) -> Response:
        for name in names:
            if name.lower() in map(str.lower, self._players):
                raise Problem("board.name-taken", about=name)
        if len(self._players + names) > MOST_PLAYERS:
            raise Problem("lobby.player-count", n=len(self._players + names))
        self._players += names
        return (
            self._start()
            if len(self._players) == MOST_PLAYERS
            else Response(self._welcome(names), moved=True)
        )

    def _leave(self, name: str) -> Response:
        self._players.remove(name)
        self._stories = {}
        return Response(lines(self.words.say("telling.left", player=name)), moved=True)

    def _welcome(self, names: list[str]) -> list[Line]:
        return [Line(self.words.say("telling.joined", player=self.words.join(names)))]

    def _start(self) -> Response:
        stories = self._shelf.stories()
        if len(stories) < 2:
            return self._found(None)
        self._stories = stories
        return Response(moved=True)

    def _found(self, story: str | None) -> Response:
        return Response(scene=self._shelf.founded(self._players, self.animals(), story))
