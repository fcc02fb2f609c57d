"""A village that was played on in two places: the family says which game goes on."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from narrator.dialogue.scene import Entry, Menu, Response, Scene, stock_entry
from narrator.dialogue.view import Cover, Summary, summary
from narrator.language import wording
from narrator.phrases.vocabulary import PhraseBook
from narrator.rules.state import State
from narrator.storage.histories import History
from narrator.storage.snapshot import Snapshot
from narrator.telling.lines import Line, lines
from narrator.telling.names import capitalised


class WhichHistory(Scene):
    """The histories come the latest first. Nothing changes on disk until one is chosen."""

    def __init__(
        self,
        histories: Sequence[History],
        go_on_with: Callable[[str], Scene],
        cover: Callable[[Snapshot], Cover | None],
    ) -> None:
        self._histories, self._go_on_with, self._cover = histories, go_on_with, cover
        self.words = wording(histories[0].latest.village.language)

    def open(self) -> list[Line]:
        name = self._histories[0].latest.village.name
        return lines(self.words.say("histories.found", name=name, n=len(self._histories)))

    def summary(self) -> Summary:
        return summary(State(0, []))

    def books(self) -> list[PhraseBook]:
        return []

    def menu(self) -> Menu:
        entries = tuple(self._entry(number, history) for number, history in enumerate(self._histories, 1))
        about = " ".join(self._about(e.say, h) for e, h in zip(entries, self._histories, strict=True))
        return Menu("setup", entries, self.words.say("histories.which"), tuple(lines(about, "question")))

    def command(self, key: str, spoken: bool) -> Response | None:
        return Response(lines(self.words.say("lobby.not-yet"))) if key.startswith("command:") else None

    def foresee(self, entry: Entry) -> list[Line]:
        return lines(self.words.say("village.resumed-hello"))

    def _entry(self, number: int, history: History) -> Entry:
        take, cover = partial(self._take, history), partial(self._cover, history.latest)
        if len(self._histories) == 2:
            key = "newer-game" if number == 1 else "older-game"
            return replace(stock_entry(self.words, key, take, listed=True), cover=cover)
        return Entry(f"game-{number}", self.words.say("histories.numbered", n=number), take, cover=cover)

    def _take(self, history: History) -> Response:
        return Response(scene=self._go_on_with(history.key))

    def _about(self, game: str, history: History) -> str:
        """What a family would know its evening by."""
        latest, moment = history.latest, history.latest.moment
        days = (date.today() - latest.played.astimezone().date()).days
        about = self.words.say(
            "histories.about",
            game=capitalised(game),
            days=max(days, 0),
            year=max(moment.state.year, 1),
            moves=latest.number,
            players=self.words.join(moment.state.players),
        )
        last = self.words.say("histories.last-move", move=moment.label.rstrip(".!?"))
        return f"{about} {last}" if moment.label else about
