"""An audio file as the players: each utterance is heard once the narrator has finished."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from narrator.audio.sound import HEARING_RATE, Samples
from narrator.live.loop import Game
from narrator.live.per_language import PerLanguage
from narrator.live.turns import Floor
from narrator.phrases.heard import Heard
from narrator.speech.hearing.ear import Ear
from narrator.speech.hearing.hold import HOLD_SECONDS, SpeechBegan, SpeechEnded

_STEP = HEARING_RATE // 20


def final_verdicts(ears: PerLanguage[Ear], blocks: Iterable[Samples]) -> Iterator[Heard]:
    """Each utterance, once it is certain that the speaker does not go on."""
    held: Heard | None = None
    ended = 0.0
    steps = (block[start : start + _STEP] for block in blocks for start in range(0, len(block), _STEP))
    for step in steps:
        for event in ears.current().feed(step):
            if isinstance(event, SpeechEnded):
                ended = event.time
            elif isinstance(event, SpeechBegan):
                if held and not event.resumes:
                    yield held
                held = None
            else:
                held = event
        if held and ears.current().time >= ended + HOLD_SECONDS:
            yield held
            held = None
    last = [event for event in ears.current().flush() if isinstance(event, Heard)]
    yield from last or filter(None, [held])


def play_recording(game: Game, ears: PerLanguage[Ear], blocks: Iterable[Samples]) -> None:
    floor, verdicts = Floor(game), final_verdicts(ears, blocks)

    def hear_next() -> None:
        ears.current().expect(game.conversation.vocabulary())
        if heard := next(verdicts, None):
            floor.heard(replace(heard, over_narration=False), final=True)
            game.when_silent(hear_next)
        else:
            game.end_of_input()

    game.when_silent(hear_next)
