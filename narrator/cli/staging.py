"""Puts the game together for the equipment asked for. With keys and text it imports no audio library."""

import os
import sys
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from narrator.dialogue.commands import command_keys
from narrator.dialogue.surface import Conversation
from narrator.language import Problem
from narrator.live.game import Game
from narrator.live.outlet import Outlet
from narrator.live.terminal.json_lines import JsonLines
from narrator.live.terminal.keyboard import Keyboard
from narrator.live.terminal.stdin import single_keys
from narrator.storage.settings import FASTEST, SLOWEST, Listening, Settings, load_settings

if TYPE_CHECKING:
    from narrator.cli.staging_sound import Sound


@dataclass(frozen=True)
class Equipment:
    source: str = "mic"
    output: str = "speaker"
    voice: Literal["piper", "system"] = "piper"
    chimes: bool = True
    recogniser: Literal["vosk", "whisper"] | None = None
    model: Path | None = None
    devices: dict[Literal["microphone", "loudspeaker"], str | None] = field(default_factory=dict)
    plain: bool = False
    json: bool = False

    @property
    def recording(self) -> Path | None:
        return None if self.source in ("mic", "keys") else Path(self.source).expanduser()

    @property
    def wav(self) -> Path | None:
        return None if self.output in ("speaker", "text") else Path(self.output).expanduser()

    @property
    def silent(self) -> bool:
        return (self.source, self.output) == ("keys", "text") and not any(self.devices.values())


def settings_for_today(speed: float | None, listening: Listening | None) -> Settings:
    settings = load_settings()
    if speed is not None:
        if not SLOWEST <= speed <= FASTEST:
            raise Problem("live.speed-out-of-range", value=str(speed), slowest=SLOWEST, fastest=FASTEST)
        settings.speed = speed
    settings.listening = listening or settings.listening
    return settings


def check_wav(wav: Path, recording: Path | None = None) -> None:
    if wav.suffix.lower() != ".wav":
        raise Problem("live.unknown-output", value=wav)
    if wav.is_dir() or not wav.parent.is_dir() or not os.access(wav if wav.exists() else wav.parent, os.W_OK):
        raise Problem("live.no-output-folder", path=wav)
    if recording and recording.exists() and wav.exists() and wav.samefile(recording):
        raise Problem("live.same-file", path=wav)


class Stage:
    """Made before the village is opened, so that bad input is refused before anything changes."""

    def __init__(self, stack: ExitStack, equipment: Equipment, settings: Settings) -> None:
        self.settings = settings
        self._stack = stack
        self._equipment = equipment
        self._sound: Sound | None = None
        if equipment.wav:
            check_wav(equipment.wav, equipment.recording)
        if not equipment.silent:
            from narrator.cli import staging_sound

            self._sound = staging_sound.Sound(stack, equipment, settings)

    def set_up(self, conversation: Conversation) -> Game:
        game = Game(conversation, self._sound.outlet(conversation) if self._sound else Outlet())
        keyboard = Keyboard(game, command_keys())
        if self._sound:
            self._sound.join(game, keyboard)
        self._attach_terminal(game, keyboard)
        return game

    def _attach_terminal(self, game: Game, keyboard: Keyboard) -> None:
        screen = None
        if self._equipment.json:
            game.watch(JsonLines())
        else:
            from narrator.live.terminal.captions import Captions
            from narrator.live.terminal.screen import Screen

            screen = Screen(self._equipment.plain)
            game.watch(Captions(game, screen))
        if self._equipment.recording:
            return
        if screen and os.isatty(0) and sys.stdout.isatty():
            game.reminds = True
            self._stack.enter_context(single_keys())
            keyboard.read_keys(screen)
        else:
            keyboard.read_lines()
