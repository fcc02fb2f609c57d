"""Where sentences go. This one has no sound; the loudspeaker's and the WAV file's extend it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from narrator.telling.lines import Line


@dataclass(frozen=True)
class Cue:
    """One sentence to sound. Its callbacks may be called from any thread."""

    line: Line
    pause: float  # seconds of silence before it, at normal speed
    began: Callable[[], None]
    ended: Callable[[], None]


class Outlet:
    @property
    def audible(self) -> bool:
        return False

    def sound(self, cue: Cue) -> None:
        cue.began()
        cue.ended()

    def hush(self) -> None:
        """Stop the sentence. Its cue is not called again."""

    def break_off(self, when: float | None) -> None:
        """From that moment of the monotonic clock, wait in mid-sentence. None reads on."""

    def acknowledge(self) -> None:
        """The chime for "heard you"."""

    def prepare(self, coming: Sequence[Line], likely: Callable[[], Sequence[Line]]) -> None:
        """These sentences come next, and the likely ones may open the next reply."""

    def give_way(self, giving_way: bool) -> None:
        """Someone is speaking, so the ear needs the processor."""

    def leave_room(self, leaving_room: bool) -> None:
        """Players are heard only between sentences, so the pauses must be long enough to speak in."""
