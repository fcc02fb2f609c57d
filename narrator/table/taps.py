"""What a screen may do to the game: only what it was offered, and only while that question is open."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from narrator.dialogue.view import Conversation, Reply
from narrator.phrases.commands import command_keys
from narrator.telling.lines import Line

Move = Callable[[Conversation], Reply | None]


@dataclass(frozen=True)
class Tap:
    move: Move
    label: str = ""  # the move in words, as the terminal and `--json` report it
    aside: bool = False  # it only says something


def pressing(key: str, label: str) -> Tap:
    return Tap(lambda conversation: conversation.pressed(key), label)


def saying(said: Callable[[], Iterable[Line]]) -> Tap:
    return Tap(lambda _: Reply(tuple(said())), aside=True)


def typing(text: str) -> Tap:
    """As at the terminal, a lone letter is a command's key."""

    def move(conversation: Conversation) -> Reply:
        is_option = any(option.say == text for option in conversation.view().options)
        command = None if is_option else command_keys().get(text)
        return conversation.pressed(command) if command else conversation.typed(text)

    return Tap(move, text)
