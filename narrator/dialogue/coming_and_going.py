"""Players who join or leave a village that is under way."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from narrator.dialogue.players import joiners, pawn_colours
from narrator.dialogue.scene import Entry, Menu, Response, animal_entries, cancel_entry
from narrator.phrases.open_slots import JOIN, JOIN_AS
from narrator.rules import moves
from narrator.rules.state import State
from narrator.storage.records import Memory
from narrator.telling import recap
from narrator.telling.names import Names


@dataclass(frozen=True)
class ComingAndGoing:
    names: Names
    state: State
    memory: Memory
    make: Callable[[moves.Move, str], Response]

    def command(self, key: str) -> Response | None:
        kind, _, name = key.partition(":")
        if kind in ("animal", "leave"):
            return self._join(name) if kind == "animal" else self._leave(name)
        if key.startswith((JOIN, JOIN_AS)):
            players, animals = joiners(key)
            self.memory.animals |= {p: a for p, a in animals.items() if p not in self.state.players}
            return self._join(*players)
        if key == "command:join":
            return self._ask_who_joins()
        return self._ask_who_leaves() if key == "command:leave" else None

    def _join(self, *players: str) -> Response:
        words = self.names.words
        joined = [self.make(moves.Join(name), words.say("village.joins", player=name)) for name in players]
        moved = any(each.moved for each in joined)
        so_far = recap.recap(self.names, self.state, recap.FULL) if moved else []
        return Response([*(line for each in joined for line in each.lines), *so_far], moved=moved)

    def _leave(self, player: str) -> Response:
        self.memory.colours |= pawn_colours(self.state.players, self.memory.colours)
        return self.make(moves.Leave(player), self.names.words.say("village.leaves", player=player))

    def _ask_who_joins(self) -> Response:
        words, taken = self.names.words, [*self.state.players, *self.memory.animals.values()]
        entries = (*animal_entries(words, taken, self._join), cancel_entry(words))
        return Response(aside=Menu("setup", entries, words.say("village.who-joins"), takes_names=True))

    def _ask_who_leaves(self) -> Response:
        words = self.names.words
        players = (Entry(f"player-{name}", name, partial(self._leave, name)) for name in self.state.players)
        return Response(aside=Menu("setup", (*players, cancel_entry(words)), words.say("village.who-leaves")))
