"""Undo and redo as players mean them: a move goes and comes back with all that followed it unasked."""

from collections.abc import Callable
from dataclasses import dataclass

from narrator.dialogue.inputs import Proposal
from narrator.dialogue.scene import Response
from narrator.language import Problem, Wording
from narrator.storage.records import Moment
from narrator.storage.save import Save
from narrator.telling.lines import Line, lines
from narrator.telling.narration import retold


@dataclass(frozen=True)
class Undoing:
    save: Save
    words: Wording
    arrive: Callable[[], None]  # called at each moment reached; raises `Problem` if it cannot be played
    goes_on_unasked: Callable[[], bool]  # only for older saves, whose moments lack `follows`

    def undo(self, spoken: bool) -> Response:
        last = self.save.current
        if not self.save.can_undo:
            return Response(self._say("nothing-to-undo"))
        if spoken and last.player not in (None, last.state.player):
            asked = self.words.say("village.undo-theirs", player=last.player, move=last.label)
            return Response(proposal=Proposal("command:undo", asked))
        self._walk(self.save.undo, back=self.save.redo, goes_further=self._followed_unasked)
        return Response(self._say("undone", move=last.label.rstrip(".!?")), moved=True, rewound=True)

    def redo(self) -> Response:
        redone = self._walk(self.save.redo, back=self.save.undo, goes_further=self._next_follows)
        if not redone:
            return Response(self._say("nothing-to-redo"))
        said = self._say("redone", move=redone[0].label.rstrip(".!?"))
        said += [line for moment in redone for line in retold(moment.said)]
        return Response(said, moved=True, rewound=True)

    def _walk(
        self,
        step: Callable[[], Moment | None],
        back: Callable[[], Moment | None],
        goes_further: Callable[[Moment], bool],
    ) -> list[Moment]:
        """All the way or not at all. Returns the moves that were taken back, or made again."""
        passed: list[Moment] = []
        try:
            while (not passed or goes_further(passed[-1])) and (moment := step()):
                passed.append(moment)
                self.arrive()
        except Problem:
            for _ in passed:
                back()
            raise
        return passed

    def _followed_unasked(self, undone: Moment) -> bool:
        if undone.follows is None:
            return self.goes_on_unasked() and self.save.current.label == undone.label
        return undone.follows

    def _next_follows(self, _: Moment) -> bool:
        upcoming = self.save.upcoming()
        return self.goes_on_unasked() if upcoming is None or upcoming.follows is None else upcoming.follows

    def _say(self, message: str, **values: object) -> list[Line]:
        return lines(self.words.say(f"village.{message}", 0, **values))
