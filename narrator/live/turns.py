"""Who has the floor: acts on what the ear hears, at once, and takes it back if the speaker goes on."""

from dataclasses import dataclass

from narrator.dialogue.view import Reply
from narrator.live.loop import Game
from narrator.live.speaking.script import Script
from narrator.phrases.heard import Heard
from narrator.telling.lines import Line


@dataclass(frozen=True)
class _Acted:
    """An answer that was acted on."""

    script: Script  # as it stood before
    was_reading: bool


class Floor:
    """On the conversation's thread."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._fresh: _Acted | None = None  # the speaker may still go on
        self._resumed: _Acted | None = None  # and did

    def heard(self, heard: Heard, final: bool = False) -> None:
        """Unless it is `final`, either `resumed` or `release` must follow."""
        game, earlier = self._game, self._resumed
        self._resumed = None
        self.release()
        game.break_quiet()
        match = heard.match
        is_answer = match is not None and game.conversation.vocabulary().is_answer(match.phrase)
        reply = game.conversation.heard(heard)
        if reply is None:
            if earlier:
                self._return_to(earlier)
            return
        if match and is_answer and not final:
            self._fresh = _Acted(game.narration.script, game.narration.active)
            game.doubt(_tells_an_outcome if match.phrase.reveals else None)
        game.reply(reply, "spoken", heard.text)

    def resumed(self) -> None:
        fresh, self._fresh = self._fresh, None
        if fresh and self._game.retract(fresh.script):
            self._resumed = fresh

    def release(self) -> None:
        self._fresh = None
        self._game.confirm()

    def _return_to(self, before: _Acted) -> None:
        """The reply had begun, so the players need to hear that nothing was chosen."""
        self._game.interject(
            Reply() if before.was_reading else self._game.conversation.ask_again(), go_on=True
        )


def _tells_an_outcome(line: Line) -> bool:
    return line.kind != "answer"
