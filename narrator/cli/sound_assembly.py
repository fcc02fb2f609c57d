"""The part of the assembly that needs sound: devices or files, the voice and the ear."""

import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial

from narrator.audio.devices import Role, find_device
from narrator.audio.files import WavWriter, read_blocks
from narrator.audio.sound_card import SoundCard
from narrator.cli.equipment import Equipment
from narrator.cli.latecomers import Latecomers
from narrator.cli.options import message_language
from narrator.dialogue.conversation import Conversation
from narrator.language import Language, Problem
from narrator.live.awake import staying_awake
from narrator.live.device_news import step_down, steps_down, tell_change
from narrator.live.learning import Learning
from narrator.live.listener import Listener
from narrator.live.loop import Game, Job
from narrator.live.per_language import PerLanguage
from narrator.live.recording import play_recording
from narrator.live.speaking.loudspeaker_outlet import LoudspeakerOutlet
from narrator.live.speaking.outlet import Outlet
from narrator.live.speaking.synthesis import Delivery
from narrator.live.speaking.wav_outlet import WavOutlet
from narrator.live.terminal.keyboard import Keyboard
from narrator.phrases.heard import Heard
from narrator.speech.hearing.ear import Ear
from narrator.speech.hearing.opening import is_at_hand, kind_of_model, open_ear
from narrator.speech.hearing.prints import WordPrints
from narrator.speech.models import installed, is_worth_fetching
from narrator.speech.models.catalogue import MEANING, NARRATOR_VOICES, PARAKEET
from narrator.speech.runtime import is_small_computer, need_library
from narrator.speech.sentence_model import load_now
from narrator.speech.voices.choice import open_voice
from narrator.speech.voices.voice import Voice
from narrator.storage.fault_log import keep_fault
from narrator.storage.settings import Settings, remember
from narrator.storage.word_prints import load_prints


def choose_devices(named: dict[Role, str | None], settings: Settings) -> None:
    """Check the names, then remember them. "default" goes back to the system's choice."""
    chosen = {
        str(role): None if name.lower() == "default" else find_device(role, name).name
        for role, name in named.items()
        if name
    }
    for role, name in chosen.items():
        setattr(settings, role, name)
    try:
        if chosen:
            remember(**chosen)
    except Problem as problem:  # the choice still holds for today
        if str(problem) not in map(str, settings.problems):
            settings.problems.append(problem)


def _load_what_would_stall_the_sound() -> None:
    """Parakeet is converted during play, with a library whose import stops every thread for a second."""
    if not is_small_computer() and is_worth_fetching(PARAKEET):
        with suppress(Problem):
            need_library("onnx")


class SoundAssembly:
    def __init__(
        self, stack: ExitStack, equipment: Equipment, settings: Settings, latecomers: Latecomers
    ) -> None:
        self._stack, self._equipment, self._settings = stack, equipment, settings
        self._latecomers = latecomers
        self._game: Game | None = None
        self._advising = threading.Lock()
        self._early: list[Problem] = []
        if equipment.model:
            kind_of_model(equipment.model, equipment.recogniser)
        self._blocks = read_blocks(equipment.recording) if equipment.recording else None
        choose_devices(equipment.devices, settings)
        wanted: dict[Role, str | None] = {}
        if equipment.source == "mic":
            wanted["microphone"] = settings.microphone
            _load_what_would_stall_the_sound()
        if equipment.output == "speaker":
            wanted["loudspeaker"] = settings.loudspeaker
        # It loads while the devices open and the pack is read, though the village may have another language.
        self._head_start: dict[Language, Future[Voice]] = {}
        language = message_language()
        if "loudspeaker" in wanted and equipment.voice == "piper" and installed(NARRATOR_VOICES[language]):
            loader = stack.enter_context(ThreadPoolExecutor(1, "voice"))
            self._head_start[language] = loader.submit(self._live_voice, language)
        self._card = SoundCard(wanted)
        stack.callback(self._card.close)

    def outlet(self, conversation: Conversation) -> Outlet:
        """Loads the voice and the ear, but only for devices that are there."""
        self._conversation = conversation
        voices = self._voices = PerLanguage(lambda: conversation.language, self._open_voice, Voice.close)
        self._stack.callback(voices.close)
        self._ears = PerLanguage(lambda: conversation.language, self._open_ear)
        if self._card.loudspeaker or self._equipment.wav:
            voices.current()
        if self._blocks is not None or (self._card.microphone and not self._ear_can_follow()):
            self._load_ear(conversation.language)
        delivery = Delivery(
            voices, self._settings, self._equipment.chimes, self._announce, lambda: conversation.scene.pack
        )
        if self._equipment.wav:
            return WavOutlet(self._stack.enter_context(WavWriter(self._equipment.wav)), delivery)
        if self._equipment.output == "text":
            return Outlet()
        outlet = LoudspeakerOutlet(self._card, delivery)
        self._stack.callback(outlet.close)
        return outlet

    def join(self, game: Game, keyboard: Keyboard) -> None:
        self._game = game
        card = self._card
        stand_ins = [Problem(f"live.stand-in-{role}", name=name) for role, name in card.stood_in_for.items()]
        for problem in steps_down(card.faults, game.conversation.language) + stand_ins + self._early:
            game.begin_with(problem)
        if self._blocks is not None or "microphone" in card.wanted:
            self._learn(game)
        if self._blocks is not None:
            play_recording(game, self._ears.current, self._blocks)
        if "microphone" in card.wanted:
            self._listen(game, keyboard)
        if card.wanted:
            card.watch(
                lambda change: game.post(partial(tell_change, game, "microphone" in card.wanted, change)),
                keep_fault,
            )
        if card.microphone or card.loudspeaker:
            self._stack.enter_context(staying_awake())

    def _learn(self, game: Game) -> None:
        """A recording cannot be asked for its leave."""

        def prints() -> WordPrints | None:
            ear = self._ears.if_open()
            return ear.prints if ear else None

        learning = Learning(game.conversation, prints, may_ask=self._blocks is None)
        game.on_decision = learning.note
        self._stack.callback(learning.close)

    def _listen(self, game: Game, keyboard: Keyboard) -> None:
        listener = Listener(game, self._ears.current, self._admits)
        game.turns.watch(listener)
        game.reminds = live = self._card.microphone is not None
        if live and not self._admits(Heard("")):
            game.begin_with(Problem("live.push-to-talk"))
        keyboard.on_talk_key = listener.push_to_talk
        keyboard.on_end = lambda: None if self._card.microphone else game.end_of_input()
        listener.start(self._card)
        self._stack.callback(listener.close)

    def _admits(self, heard: Heard) -> bool:
        if self._equipment.plain and not self._card.can_play:
            return False  # the screen reader speaks, and there is no telling its voice from a player's
        return self._settings.listening != "push-to-talk" or heard.addressed

    def _ear_can_follow(self) -> bool:
        """It loads during the greeting, unless that would mean a download or a refusal in mid-game."""
        named = self._equipment.recogniser or self._equipment.model
        return self._card.can_play and not named and is_at_hand(self._conversation.language)

    def _load_ear(self, language: Language) -> None:
        try:
            self._ears.current()
        except Problem as problem:
            if self._blocks is not None or self._equipment.recogniser or self._equipment.model:
                raise
            self._card.give_up_microphone()
            self._announce(step_down(problem, "microphone", language))

    def _open_voice(self, language: Language) -> Voice:
        """A file is made with the voices that are installed."""
        if self._equipment.wav:
            return open_voice(language, self._advise, self._equipment.voice)
        loading = self._head_start.get(language)
        self._head_start.clear()
        voice = loading.result() if loading else self._live_voice(language)
        self._latecomers.expect(voice.extras.missing, voice.extras.load_installed)
        if self._equipment.voice == "piper":
            self._latecomers.expect([NARRATOR_VOICES[language]], partial(self._better_voice, language))
        return voice

    def _live_voice(self, language: Language) -> Voice:
        return open_voice(language, self._advise, self._equipment.voice, cast="later")

    def _better_voice(self, language: Language) -> Job:
        voice = self._open_voice(language)

        def take_over() -> None:
            self._voices.exchange(language, voice)

        return take_over

    def _open_ear(self, language: Language) -> Ear:
        ear = self._new_ear(language)
        for notice in ear.notices:
            self._advise(notice)
        self._latecomers.expect(ear.awaits, partial(self._better_ear, language))
        if self._conversation.embed:
            load_now(self._conversation.embed)
        elif not (is_small_computer() or is_worth_fetching(MEANING) or installed(MEANING)):
            self._advise(Problem("hearing.no-meaning"))
        return ear

    def _new_ear(self, language: Language) -> Ear:
        named, tuning = (
            (self._equipment.recogniser, self._equipment.model),
            self._settings.tuning.get(language),
        )
        ear = open_ear(language, *named, tuning, may_wait=self._blocks is not None)
        if ear.prints and self._settings.learn_voices:
            ear.prints.add(load_prints(language))
        return ear

    def _better_ear(self, language: Language) -> Job | None:
        """Only for a provisional one: two Parakeets would not fit into every computer's memory."""
        if not (language == self._conversation.language and self._ears.current().provisional):
            return None
        better = self._new_ear(language)

        def take_over() -> None:
            if self._ears.exchange(language, better) and better.prints:
                self._announce(Problem("hearing.fetched"))

        return take_over

    def _announce(self, problem: Problem) -> None:
        if self._game:
            self._game.send(problem)
        else:
            self._early.append(problem)

    def _advise(self, problem: Problem) -> None:
        """A lesser voice or recogniser is said aloud on the first evening. After that it is only printed."""
        with self._advising:
            if problem.key in self._settings.advised:
                print(problem.told(message_language()), file=sys.stderr)
                return
            self._announce(problem)
            self._settings.advised.append(problem.key)
            with suppress(Problem):
                remember(advised=self._settings.advised)
