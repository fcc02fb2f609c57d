"""Synthesised players. The game learns what they chose only from what the recogniser makes of their sound."""

from collections.abc import Sequence

import numpy as np

from narrator.audio.files import WavWriter
from narrator.audio.sound import HEARING_RATE, VOICE_RATE, Samples, resample, silence
from narrator.dialogue.inputs import Typed
from narrator.dialogue.view import Choice
from narrator.language import wording
from narrator.live.loop import Game
from narrator.live.observer import Observer
from narrator.live.recording import play_recording
from narrator.speech.hearing.ear import Ear
from narrator.speech.voices.voice import Sentence, Voice
from narrator.telling.lines import Line

_THINKING, _AFTERWARDS = 0.7, 0.3
_ATTEMPTS = ("bare", "politely", "by-number")


class DemoPlayers(Observer):
    def __init__(self, game: Game, voice: Voice, ear: Ear, writer: WavWriter) -> None:
        self.transcript: list[str] = []
        self._game, self._voice, self._ear, self._writer = game, voice, ear, writer
        self._words = wording(game.conversation.language)
        self._question = self._answered = game.turns.view
        self._turns_left = self._attempt = 0
        self._spoken: str | None = None  # until it is known what the ear made of it

    def play(self, turns: int) -> None:
        self._turns_left = turns
        self._game.turns.watch(self)
        self._game.when_idle(self._answer)
        self._game.run()

    def heard(self, text: str) -> None:
        if self._spoken:
            player = self._answered.state["player"]
            self._write(self._words.say("demo.spoken", player=player, text=self._spoken, heard=text))
        self._spoken = None

    def sentence(self, line: Line) -> None:
        self._write(f"{line.speaker or self._words.say('demo.narrator')}: {line.text}")

    def sounds(self, captions: Sequence[str]) -> None:
        self._write(f"[{', '.join(captions)}]")

    def _write(self, text: str) -> None:
        self.transcript.append(text)
        print(text, flush=True)

    def _answer(self) -> None:
        view = self._answered = self._game.turns.view
        if not self._turns_left or view.kind in ("year_end", "end"):
            self._game.end_of_input()
            return
        option = next(option for option in view.options if option.available)
        if self._attempt < len(_ATTEMPTS):
            play_recording(self._game, lambda: self._ear, [self._speak(option)], self._take_stock)
        else:
            self._write(self._words.say("demo.typed", player=view.state["player"], text=option.say))
            self._game.enter(Typed(option.say), option.say, "typed")
            self._take_stock()

    def _take_stock(self) -> None:
        self.heard("–")
        now = self._game.turns.view
        if now.kind == "confirm":  # "Did you say ...?" is still the same question
            self._attempt += self._answered.kind == "confirm"
        else:
            moved = not now.asks_the_same(self._question)
            self._attempt = 0 if moved else self._attempt + 1
            self._turns_left -= moved and self._question.kind == "action"
            self._question = now
        self._game.when_idle(self._answer)

    def _speak(self, option: Choice) -> Samples:
        self._spoken = self._words.say(f"demo.{_ATTEMPTS[self._attempt]}", option=option.say, n=option.number)
        # A voice that is pitched far from its own is hard to understand, for recognisers too.
        kind = "man" if self._voice.engine.deep else "woman"
        speech = self._voice.render(Sentence(self._spoken, kind, self._answered.state["player"]))
        sound = np.concatenate([silence(_THINKING, VOICE_RATE), speech, silence(_AFTERWARDS, VOICE_RATE)])
        self._writer.write(sound)
        return resample(sound, VOICE_RATE, HEARING_RATE)
