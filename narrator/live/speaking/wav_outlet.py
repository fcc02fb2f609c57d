"""Speaking into a WAV file, as fast as the voice can."""

from narrator.audio.files import WavWriter
from narrator.audio.sound import VOICE_RATE, silence
from narrator.live.speaking.outlet import Cue, Outlet
from narrator.live.speaking.synthesis import Delivery

_BETWEEN_REPLIES = 0.8


class WavOutlet(Outlet):
    def __init__(self, writer: WavWriter, delivery: Delivery) -> None:
        self._writer = writer
        self._delivery = delivery
        self._owes_pause = False

    def sound(self, cue: Cue) -> None:
        speech = self._delivery.render(self._delivery.sentence(cue.line))
        pause = cue.pause / self._delivery.settings.speed or _BETWEEN_REPLIES * self._owes_pause
        for samples in (silence(pause, VOICE_RATE), self._delivery.chime(cue.line.chime), speech):
            self._writer.write(samples)
        self._owes_pause = True
        super().sound(cue)

    def acknowledge(self) -> None:
        self._writer.write(self._delivery.chime("heard"))
        self._owes_pause = False
