"""The voices beside the narrator's: loading them, and who is played by which."""

import threading
import time
from collections.abc import Callable, Mapping

from narrator.language import Problem
from narrator.speech.models import installed
from narrator.speech.voices.characters import Role
from narrator.speech.voices.engine import Engine

# Sentences are made ahead of time, so a speech is taken to be over only after this long without one.
SPEECH_IS_OVER_AFTER = 30.0  # seconds


class Extras:
    """Those that are installed. Each is loaded when it is first needed, and waited for."""

    def __init__(
        self, models: Mapping[Role, str], load: Callable[[str], Engine], tell: Callable[[Problem], None]
    ) -> None:
        self._models, self._load, self._tell = models, load, tell
        self._usable = {name for name in models.values() if installed(name)}
        self._engines: dict[str, Engine] = {}

    def model_for(self, role: Role, speaker: str | None) -> str | None:
        """None if the narrator's voice has to stand in. Never waits."""
        roles: list[Role] = [role, "men", "deep-men"] if role in ("men", "deep-men") else [role]
        return next((self._models[each] for each in roles if self._models.get(each) in self._usable), None)

    @property
    def names(self) -> list[str]:
        return sorted(self._usable)

    def engine(self, name: str) -> Engine:
        if name not in self._engines:
            self._engines[name] = self._load(name)
        return self._engines[name]

    def give_up(self, name: str) -> None:
        self._usable.discard(name)
        self._engines.pop(name, None)
        self._tell(Problem("voice.extra-failed", name=name))

    @property
    def missing(self) -> list[str]:
        return [name for name in self._models.values() if not installed(name)]

    def begin(self) -> None:
        """The first sentence has been made."""

    def load_installed(self) -> None:
        """Another has been fetched."""

    def close(self) -> None:
        self._usable.clear()
        self._engines.clear()


class ArrivingExtras(Extras):
    """Loaded behind the game. Nothing waits for them, and nobody changes voice in a speech."""

    def __init__(
        self, models: Mapping[Role, str], load: Callable[[str], Engine], tell: Callable[[Problem], None]
    ) -> None:
        super().__init__(models, load, tell)
        self._usable.clear()
        self._latest: dict[tuple[Role, str | None], tuple[str | None, float]] = {}
        self._tried: set[str] = set()
        self._loading, self._closed = threading.Lock(), False
        self.arrival = threading.Thread(target=self.load_installed, name="cast", daemon=True)

    def model_for(self, role: Role, speaker: str | None) -> str | None:
        now = time.monotonic()
        name, when = self._latest.get((role, speaker), (None, None))
        if when is None or now - when > SPEECH_IS_OVER_AFTER or (name and name not in self._usable):
            name = super().model_for(role, speaker)
        self._latest[role, speaker] = name, now
        return name

    def begin(self) -> None:
        if self.arrival.ident is None:
            self.arrival.start()

    def load_installed(self) -> None:
        for name in filter(installed, self._models.values()):
            with self._loading:
                if not (self._closed or name in self._tried):
                    self._tried.add(name)
                    try:
                        self.engine(name)
                        self._usable.add(name)
                    except Problem:
                        self.give_up(name)

    def close(self) -> None:
        """ONNX Runtime must not be at work when the program ends."""
        self._closed = True
        with self._loading:
            super().close()
