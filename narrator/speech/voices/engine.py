"""What a speech engine has to do."""

from typing import Protocol

from narrator.audio.sound import Samples


class Engine(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def deep(self) -> bool:
        """Whether it sounds like a man. Characters are pitched from there."""

    def synthesise(self, text: str) -> Samples:
        """One sentence at the voice rate. Raises `Problem` if the engine cannot speak."""

    def close(self) -> None: ...
