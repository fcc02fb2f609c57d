"""Follows the game on its own thread, and keeps the feed up to date."""

import secrets
from collections.abc import Callable, Sequence
from concurrent.futures import Future

from narrator.dialogue.view import View
from narrator.language import Wording
from narrator.live.loop import Failure, Game, attempt
from narrator.live.observer import Observer
from narrator.table.feed import Feed
from narrator.table.gallery import Gallery
from narrator.table.parts import Page, parts_of
from narrator.table.parts.captions import CaptionsPart
from narrator.table.parts.page import Part
from narrator.table.parts.prompt import named_in, prompt_without_options
from narrator.table.taps import Tap
from narrator.telling.lines import Line


class Presenter(Observer):
    def __init__(self, game: Game) -> None:
        self.gallery = Gallery()
        self.feed = Feed(self.gallery)
        self.sitting = secrets.token_hex(6)  # a page from an earlier one loads itself anew
        self._game = game
        self._page = Page(game.turns.view, self.gallery)
        self._serial: str | None = None
        self._captions = CaptionsPart()
        self._listening = self._speaking = False
        self._sounding: Line | None = None
        self._asked = False  # the reply has come as far as its question
        self._pending: set[Future[bool]] = set()

    # From any thread

    @property
    def words(self) -> Wording:
        return self._page.words

    @property
    def takes_photos(self) -> bool:
        return self._page.with_box

    def tap(self, serial: str, name: str) -> Future[bool]:
        def find() -> Tap | None:
            tap = self._page.taps.get(name)
            return tap if tap and (tap.any_time or serial == self._serial) else None

        return self._submit(find)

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
        self._asked = False

    def changed(self, view: View) -> None:
        before, self._page = self._page.view, Page(view, self.gallery, self._page)
        self._serial = secrets.token_hex(6)  # not a count, which a restarted game would repeat
        self._captions.reply_shown(moved=_standing(before) != _standing(view))
        parts = attempt(lambda: parts_of(self._page))
        if isinstance(parts, Failure):  # the voice game goes on, and so does typing
            parts = {"prompt": prompt_without_options(parts.problem.told(view.language))}
        self._publish(sitting=self.sitting, language=view.language, serial=self._serial, **parts)

    def sentence(self, line: Line) -> None:
        audible = self._game.turns.outlet.audible
        self._captions.add(line, self._page.speaker(line.speaker), audible)
        if line.kind != "sound":
            self._sounding = line if audible else None
            self._asked |= line.kind == "question"
        self._publish()

    def sounds(self, captions: Sequence[str]) -> None:
        self.sentence(Line(f"[{', '.join(captions)}]", "sound"))

    def speaking(self, speaking: bool) -> None:
        self._speaking = speaking
        if not speaking:
            self._captions.falls_silent()
            self._sounding = None
        self._publish()

    def listening(self, listening: bool) -> None:
        self._listening = listening
        self._publish()

    def _publish(self, **parts: object) -> None:
        self.feed.publish(**parts, captions=self._captions.part(), named=self._named(), status=self._status())
        # Behind the sentences of a reply without sound, so that the page is drawn once and not for each.
        self._game.post(self.feed.wake)

    def _named(self) -> list[Part]:
        speed = self._game.conversation.settings.speed
        return named_in(self._page, self._sounding, speed) if self._sounding else []

    def _status(self) -> dict[str, object]:
        audible = self._game.turns.outlet.audible
        ear: str = self._game.conversation.settings.listening if self._listening else "deaf"
        ear = "paused" if self._page.view.paused else ear
        return {
            "ear": ear,
            "text": self.words.say(f"table.ear-{ear}"),
            "audible": audible,
            "speaking": audible and self._speaking,
            "asked": self._asked or not (audible and self._speaking),
        }


def _standing(view: View) -> object:
    """What a move changes. In the lobby that may be no more than the options."""
    return view.state, view.village or view.options
