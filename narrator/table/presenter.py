"""Follows the game on its own thread, and keeps the feed up to date."""

import secrets
from collections.abc import Callable, Sequence
from concurrent.futures import Future

from narrator.dialogue.view import View
from narrator.language import Wording
from narrator.live.loop import Game
from narrator.live.observer import Observer
from narrator.table.feed import Feed
from narrator.table.gallery import Gallery
from narrator.table.parts import Page, parts_of
from narrator.table.parts.captions import CaptionsPart
from narrator.table.taps import Tap
from narrator.telling.lines import Line


class Presenter(Observer):
    def __init__(self, game: Game) -> None:
        self.feed, self.gallery = Feed(), Gallery()
        self._game = game
        self._page = Page(game.turns.view, self.gallery)
        self._serial: str | None = None
        self._captions = CaptionsPart()
        self._listening = self._speaking = False
        self._pending: set[Future[bool]] = set()

    # From any thread

    @property
    def words(self) -> Wording:
        return self._page.words

    @property
    def takes_photos(self) -> bool:
        return self._page.with_box

    def tap(self, serial: str, name: str) -> Future[bool]:
        return self._submit(lambda: self._page.taps.get(name) if serial == self._serial else None)

    def make(self, tap: Tap, serial: str | None = None) -> Future[bool]:
        """Without a serial, whatever the question is."""
        return self._submit(lambda: tap if serial in (None, self._serial) else None)

    def _submit(self, find: Callable[[], Tap | None]) -> Future[bool]:
        """The result is false if the tap came too late. The check and the move are one step."""
        done: Future[bool] = Future()
        done.set_running_or_notify_cancel()  # a screen that goes away cannot cancel it
        self._pending.add(done)
        done.add_done_callback(self._pending.discard)

        def run() -> None:
            tap = None if self._game.quitting else find()
            if tap:
                self._game.enter(tap.arrival, tap.label)
            done.set_result(tap is not None)

        self._game.post(run)
        return done

    # On the game's thread

    def close(self) -> None:
        for done in list(self._pending):
            done.set_result(False)
        self.feed.close()

    def heard(self, text: str) -> None:
        self._captions.reply_begins()

    def changed(self, view: View) -> None:
        before, self._page = self._page.view, Page(view, self.gallery)
        self._serial = secrets.token_hex(6)  # not a count, which a restarted game would repeat
        self._captions.reply_shown(moved=(before.village, before.state) != (view.village, view.state))
        self.feed.publish(
            language=view.language,
            serial=self._serial,
            **parts_of(self._page),
            captions=self._captions.part(),
            status=self._status(),
        )

    def sentence(self, line: Line) -> None:
        self._captions.add(line, self._page.portrait_of(line.speaker), self._game.turns.outlet.audible)
        self.feed.publish(captions=self._captions.part())

    def sounds(self, captions: Sequence[str]) -> None:
        self.sentence(Line(f"[{', '.join(captions)}]", "sound"))

    def speaking(self, speaking: bool) -> None:
        self._speaking = speaking
        if not speaking:
            self._captions.falls_silent()
        self.feed.publish(status=self._status(), captions=self._captions.part())

    def listening(self, listening: bool) -> None:
        self._listening = listening
        self.feed.publish(status=self._status())

    def _status(self) -> dict[str, object]:
        audible = self._game.turns.outlet.audible
        ear: str = self._game.conversation.settings.listening if self._listening else "deaf"
        ear = "paused" if self._page.view.paused else ear
        return {
            "ear": ear,
            "text": self.words.say(f"table.ear-{ear}"),
            "audible": audible,
            "speaking": audible and self._speaking,
        }
