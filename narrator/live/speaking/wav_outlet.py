"""Speaking into a WAV file, as fast as the voice can."""

from narrator.audio.files import WavWriter
from narrator.live.speaking.outlet import Cue, Outlet
from narrator.live.speaking.synthesis import Delivery
from narrator.speech.soundtrack import Mixdown

_BETWEEN_REPLIES = 0.8


class WavOutlet(Outlet):
    def __init__(self, writer: WavWriter, delivery: Delivery) -> None:
        self._writer = writer
        self._delivery = delivery
        self._mixdown = Mixdown()
        self._owes_pause = False

    def sound(self, cue: Cue) -> None:
        delivery, line = self._delivery, cue.line
        pause = cue.pause / delivery.settings.speed or _BETWEEN_REPLIES * self._owes_pause
        self._writer.write(
            self._mixdown.sentence(
                pause, delivery.sounds(line), lambda: delivery.render(delivery.sentence(line))
            )
        )
        self._owes_pause = True
        super().sound(cue)

    def acknowledge(self) -> None:
        self._writer.write(self._delivery.chime("heard"))
        self._owes_pause = False
