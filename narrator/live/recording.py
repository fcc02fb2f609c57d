"""An audio file as the players: each utterance is heard once the narrator has finished."""

from collections.abc import Callable, Iterable

from narrator.audio.sound import Samples
from narrator.live.loop import Game
from narrator.phrases.heard import Heard
from narrator.speech.hearing.ear import Ear
from narrator.speech.hearing.listening import speech_in


def play_recording(
    game: Game,
    current_ear: Callable[[], Ear],
    blocks: Iterable[Samples],
    at_the_end: Callable[[], None] | None = None,
) -> None:
    speech = speech_in(blocks, current_ear)

    def hear_on() -> None:
        """One step at a time, so that the narrator gets its word in as it would at the table."""
        current_ear().expect(game.conversation.vocabulary())
        if (step := next(speech, None)) is None:
            (at_the_end or game.end_of_input)()
            return
        game.enter(step)
        (game.when_idle if isinstance(step, Heard) and step.final else game.post)(hear_on)

    game.when_idle(hear_on)
