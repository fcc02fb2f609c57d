"""Synthesised players. The game learns what they chose only from what the recogniser makes of their sound."""

import numpy as np

from narrator.audio.files import WavWriter
from narrator.audio.sound import HEARING_RATE, VOICE_RATE, resample, silence
from narrator.dialogue.view import Choice
from narrator.language import wording
from narrator.live.loop import Game
from narrator.live.observer import Observer
from narrator.live.per_language import PerLanguage
from narrator.live.recording import final_verdicts
from narrator.live.turns import Floor
from narrator.speech.hearing.ear import Ear
from narrator.speech.voices.voice import Sentence, Voice
from narrator.telling.lines import Line

_THINKING, _AFTERWARDS = 0.7, 0.3
_ATTEMPTS = ("bare", "politely", "by-number")


class DemoPlayers(Observer):
    def __init__(self, game: Game, voice: Voice, ear: Ear, writer: WavWriter) -> None:
        self.transcript: list[str] = []
        self._game, self._voice, self._ear, self._writer = game, voice, ear, writer
        self._floor = Floor(game)
        self._words = wording(game.conversation.language)
        self._question = game.conversation.view()
        self._turns_left = self._attempt = 0

    def play(self, turns: int) -> None:
        self._turns_left = turns
        self._game.watch(self)
        self._game.when_silent(self._answer)
        self._game.run()

    def sentence(self, line: Line) -> None:
        self._write(f"{line.speaker or self._words.say('demo.narrator')}: {line.text}")

    def _write(self, text: str) -> None:
        self.transcript.append(text)
        print(text, flush=True)

    def _answer(self) -> None:
        conversation = self._game.conversation
        view = conversation.view()
        if not self._turns_left or view.kind in ("year_end", "end"):
            self._game.end_of_input()
            return
        option = next(option for option in view.options if option.available)
        player = view.state["player"]
        if self._attempt < len(_ATTEMPTS):
            self._speak(player, option)
        else:
            self._write(self._words.say("demo.typed", player=player, text=option.say))
            self._game.move(lambda c: c.typed(option.say), option.say)
        now = conversation.view()
        if now.kind == "confirm":  # "Did you say ...?" is still the same question
            self._attempt += view.kind == "confirm"
        else:
            moved = now != self._question
            self._attempt = 0 if moved else self._attempt + 1
            self._turns_left -= moved and self._question.kind == "action"
            self._question = now
        self._game.when_silent(self._answer)

    def _speak(self, player: str, option: Choice) -> None:
        text = self._words.say(f"demo.{_ATTEMPTS[self._attempt]}", option=option.say, n=option.number)
        # A voice that is pitched far from its own is hard to understand, for recognisers too.
        speech = self._voice.render(Sentence(text, "man" if self._voice.engine.deep else "woman", player))
        sound = np.concatenate([silence(_THINKING, VOICE_RATE), speech, silence(_AFTERWARDS, VOICE_RATE)])
        self._writer.write(sound)
        self._ear.expect(self._game.conversation.vocabulary())
        ears = PerLanguage(lambda: self._words.language, lambda _: self._ear)
        verdicts = list(final_verdicts(ears, [resample(sound, VOICE_RATE, HEARING_RATE)]))
        heard = " ".join(verdict.text for verdict in verdicts) or "–"
        self._write(self._words.say("demo.spoken", player=player, text=text, heard=heard))
        if verdicts:
            self._floor.heard(verdicts[-1], final=True)
