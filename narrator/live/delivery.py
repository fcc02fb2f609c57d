"""How a line sounds, given the family's settings at this moment."""

from collections.abc import Callable
from dataclasses import dataclass

from narrator.audio.chimes import Chime, chime
from narrator.audio.sound import VOICE_RATE, Samples, silence
from narrator.dialogue.surface import Line
from narrator.language import Problem
from narrator.live.outlet import Cue
from narrator.live.per_language import PerLanguage
from narrator.speech.voices.voice import Sentence, Voice, at_volume
from narrator.storage.settings import Settings


@dataclass
class Delivery:
    voices: PerLanguage[Voice]
    settings: Settings
    chimes: bool
    tell: Callable[[Problem], None]
    voiceless: bool = False

    def sentence(self, line: Line) -> Sentence:
        return Sentence(line.text, line.voice, line.speaker, self.settings.speed)

    def render(self, sentence: Sentence) -> Samples:
        """Once no engine speaks any more, there is no sound and the captions carry on."""
        if not self.voiceless:
            try:
                return at_volume(self.voices.current().render(sentence), self.settings.volume)
            except Exception:  # on the studio's thread, an error would leave the game waiting for ever
                self.voiceless = True
                self.tell(Problem("voice.system-failed"))
        return silence(0, VOICE_RATE)

    def ready(self, sentence: Sentence) -> Samples | None:
        voice = self.voices.if_open()
        samples = voice.ready(sentence) if voice else None
        return None if samples is None else at_volume(samples, self.settings.volume)

    def chime(self, name: Chime | None) -> Samples:
        return (
            at_volume(chime(name), self.settings.volume) if name and self.chimes else silence(0, VOICE_RATE)
        )

    def lead_in(self, cue: Cue) -> list[Samples]:
        return [silence(cue.pause / self.settings.speed, VOICE_RATE), self.chime(cue.line.chime)]
