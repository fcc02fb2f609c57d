"""What there is to say, and how far the narrator has got. No sound and no clock."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from narrator.telling.lines import Line

_NEVER_LOST = ("story", "mechanic")


@dataclass(frozen=True)
class Script:
    lines: tuple[Line, ...] = ()
    position: int = 0  # the sentence being spoken, or the next

    @property
    def rest(self) -> tuple[Line, ...]:
        return self.lines[self.position :]

    def advanced(self) -> "Script":
        return replace(self, position=self.position + 1)

    def back(self) -> "Script":
        return replace(self, position=max(min(self.position, len(self.lines) - 1) - 1, 0))

    def skipped(self) -> "Script":
        """Past the passage being read, but never past the last sentence of a question."""
        end = self.position
        while end < len(self.lines) and self.lines[end].kind == self.lines[self.position].kind:
            end += 1
        if self.rest and self.rest[0].kind == "question":
            end -= 1
        return replace(self, position=end)

    def with_aside(self, lines: Sequence[Line], after: int = 0) -> "Script":
        at = self.position + after
        return replace(self, lines=(*self.lines[:at], *lines, *self.lines[at:]))

    def notices_ahead(self, after: int = 0) -> tuple[Line, ...]:
        """Those that come next in a row. A new one must not overtake them."""
        return tuple(takewhile(lambda line: line.kind == "notice", self.rest[after:]))

    def without_next(self, count: int) -> "Script":
        return replace(self, lines=(*self.lines[: self.position], *self.rest[count:]))

    def interrupted_by(self, lines: Sequence[Line], same_question: bool) -> "Script":
        """The new reply's direct answer, then the story that was still to come, then the reply's rest."""
        kept = {*_NEVER_LOST, "notice"}
        if same_question:
            kept.add("lesson")
            if not any(line.kind == "question" for line in lines):
                kept.add("question")
        owed = [line for line in self.rest if line.kind in kept and not (same_question and line in lines)]
        answer = next(
            (n for n, line in enumerate(lines) if line.kind not in ("answer", "notice")), len(lines)
        )
        return Script((*lines[:answer], *owed, *lines[answer:]))
