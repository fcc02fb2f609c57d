"""Each sentence as it is spoken, then the options and the stock."""

from collections.abc import Sequence

from narrator.dialogue.view import Choice, View
from narrator.language import wording
from narrator.live.loop import Game
from narrator.live.observer import Observer, Turn
from narrator.live.terminal.screen import Screen
from narrator.telling.lines import Line

_STYLES = {"mechanic": "green", "lesson": "cyan", "question": "bold", "notice": "bold red"}


class Captions(Observer):
    def __init__(self, game: Game, screen: Screen) -> None:
        self._game = game
        self._screen = screen
        self._listed: View | None = None

    def heard(self, text: str) -> None:
        self._show((self._say("heard", text=text), "magenta"))

    def sentence(self, line: Line) -> None:
        speaker = f"{line.speaker}: " if line.speaker else ""
        self._show((speaker, "bold magenta"), (line.text, _STYLES.get(line.kind, "")))

    def sounds(self, captions: Sequence[str]) -> None:
        self._show((f"[{', '.join(captions)}]", "dim italic"))

    def progress(self, text: str) -> None:
        self._show((text, "dim"))

    def settled(self, turn: Turn) -> None:
        asked = bool(turn.said) and turn.said[-1].kind == "question"
        # A screen reader would read the same list out after every reply.
        if not asked or (self._screen.plain and self._listed and turn.view.asks_the_same(self._listed)):
            return
        self._listed = turn.view
        for option in turn.view.options:
            self._list(option)
        if turn.view.kind != "setup":
            self._show((self._stock(turn.view), "dim"))
        self._show()

    def _list(self, option: Choice) -> None:
        number = f"{option.number}. " if self._screen.plain else f"  {option.number:>2}  "
        text = option.say if option.available else self._say("unavailable", option=option.say)
        if option.cost:
            text += f" ({', '.join(self._say(name, n=count) for name, count in option.cost.items())})"
        self._show(
            (number, "bold yellow" if option.available else "dim"), (text, "" if option.available else "dim")
        )

    def _stock(self, view: View) -> str:
        counts = [
            ("year", view.state["year"]),
            *view.state["resources"].items(),
            ("happiness", view.state["happiness"]),
        ]
        return (", " if self._screen.plain else "  ·  ").join(self._say(name, n=n) for name, n in counts)

    def _say(self, key: str, **values: object) -> str:
        return wording(self._game.conversation.language).say(f"live.{key}", 0, **values)

    def _show(self, *parts: tuple[str, str]) -> None:
        # A screen reader reads whatever is printed, and only one of the two voices may speak.
        if not (self._screen.plain and self._game.turns.outlet.audible):
            self._screen.show(*parts)
