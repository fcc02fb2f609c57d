"""What a speech engine has to do."""

from typing import Protocol

from narrator.audio.sound import Samples


class Engine(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def deep(self) -> bool:
        """Whether it sounds like a man. Characters are pitched from there."""

    @property
    def lift(self) -> float:
        """The semitones that bring it to the usual pitch of a man or a woman."""

    @property
    def frail(self) -> bool:
        """Whether its words suffer in a full disguise."""

    def synthesise(self, text: str, *, pace: float = 1.0) -> Samples:
        """One sentence at the voice rate. Raises `Problem` if the engine cannot speak.

        `pace` is near 1, and is met only roughly: it is a way of talking, not the family's speed.
        """

    def close(self) -> None: ...
