"""Puts the game together for the equipment asked for. With keys and text it imports no audio library."""

import os
import sys
from contextlib import ExitStack
from typing import TYPE_CHECKING

from narrator.cli.equipment import Equipment, check_wav
from narrator.dialogue.conversation import Conversation
from narrator.live.loop import Game
from narrator.live.speaking.outlet import Outlet
from narrator.live.terminal.json_lines import JsonLines
from narrator.live.terminal.keyboard import Keyboard
from narrator.live.terminal.stdin import single_keys
from narrator.phrases.meaning.situation import Embedder
from narrator.speech.sentence_model import open_sentence_model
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
        if equipment.wav:
            check_wav(equipment.wav, equipment.recording)
        if not equipment.silent:
            from narrator.cli import sound_assembly

            self._sound = sound_assembly.SoundAssembly(stack, equipment, settings)

    def sentence_model(self) -> Embedder | None:
        """Typing alone opens no connection."""
        return self._sound.sentence_model() if self._sound else open_sentence_model(fetch=False)

    def set_up(self, conversation: Conversation) -> Game:
        game = Game(conversation, self._sound.outlet(conversation) if self._sound else Outlet())
        keyboard = self.keyboard = Keyboard(game)
        if self._sound:
            self._sound.join(game, keyboard)
        self._attach_terminal(game, keyboard)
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
