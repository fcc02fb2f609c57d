"""Puts the game together for the equipment asked for. With keys and text it imports no audio library."""

import os
import sys
from contextlib import ExitStack
from functools import partial
from typing import TYPE_CHECKING

from narrator.cli.equipment import Equipment, check_wav
from narrator.cli.latecomers import Latecomers
from narrator.dialogue.conversation import Conversation
from narrator.live.loop import Game, Job
from narrator.live.speaking.outlet import Outlet
from narrator.live.terminal.json_lines import JsonLines
from narrator.live.terminal.keyboard import Keyboard
from narrator.live.terminal.stdin import single_keys
from narrator.phrases.meaning.situation import Embedder
from narrator.speech.models.catalogue import MEANING
from narrator.speech.runtime import is_small_computer
from narrator.speech.sentence_model import load_now, open_sentence_model
from narrator.storage.settings import Settings

if TYPE_CHECKING:
    from narrator.cli.sound_assembly import SoundAssembly


class Assembly:
    """Made before the village is opened, so that bad input is refused before anything changes."""

    def __init__(self, stack: ExitStack, equipment: Equipment, settings: Settings) -> None:
        self.settings = settings
        self._stack = stack
        self._equipment = equipment
        self._sound: SoundAssembly | None = None
        self._latecomers = Latecomers()
        if equipment.wav:
            check_wav(equipment.wav, equipment.recording)
        if not equipment.silent:
            from narrator.cli import sound_assembly

            self._sound = sound_assembly.SoundAssembly(stack, equipment, settings, self._latecomers)

    def sentence_model(self) -> Embedder | None:
        """A recording waits for it, since a file is to be heard the same way each time."""
        return open_sentence_model(fetch=self._equipment.recording is not None)

    def set_up(self, conversation: Conversation) -> Game:
        game = Game(conversation, self._sound.outlet(conversation) if self._sound else Outlet())
        keyboard = self.keyboard = Keyboard(game)
        if self._sound:
            self._sound.join(game, keyboard)
        self._attach_terminal(game, keyboard)
        if not (conversation.embed or is_small_computer()):
            self._latecomers.expect([MEANING], partial(_better_understanding, conversation))
        self._latecomers.begin(game)
        self._stack.callback(self._latecomers.close)
        return game

    def _attach_terminal(self, game: Game, keyboard: Keyboard) -> None:
        screen = None
        if self._equipment.json:
            game.turns.watch(JsonLines())
        else:
            from narrator.live.terminal.captions import Captions
            from narrator.live.terminal.screen import Screen

            screen = Screen(self._equipment.plain)
            game.turns.watch(Captions(game, screen))
        if self._equipment.recording:
            return
        if screen and os.isatty(0) and sys.stdout.isatty():
            game.reminds = True
            self._stack.enter_context(single_keys())
            keyboard.read_keys(screen)
        else:
            keyboard.read_lines()


def _better_understanding(conversation: Conversation) -> Job:
    if embed := open_sentence_model(fetch=False):
        load_now(embed)
    return partial(setattr, conversation, "embed", embed)
