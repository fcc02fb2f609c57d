"""A move in the making."""

from dataclasses import dataclass, field

from narrator.pack.basics import Text
from narrator.pack.schema import Pack
from narrator.rules.happenings import Happening, Told
from narrator.rules.state import State, Task


@dataclass
class Draft:
    """A private copy of the state that one move may change, and what has happened to it."""

    pack: Pack
    state: State
    happenings: list[Happening] = field(default_factory=list)

    def tell(self, happening: Happening) -> None:
        self.happenings.append(happening)

    def with_names(self, text: Text) -> Text:
        return self.pack.with_names(text, self.state.names)

    def tell_story(self, text: Text) -> None:
        self.tell(Told(self.with_names(text), self.state.player))

    def next_up(self, *tasks: Task) -> None:
        self.state.agenda[:0] = tasks

    def tally(self, name: str) -> None:
        self.state.counts[name] = self.state.counts.get(name, 0) + 1
