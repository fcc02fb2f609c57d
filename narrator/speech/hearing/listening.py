"""Sound that is not live, or has no game behind it, through the ear and the hold."""

from collections.abc import Callable, Iterable, Iterator

from narrator.audio.sound import HEARING_RATE, Samples
from narrator.phrases.heard import Heard, judge
from narrator.phrases.vocabulary import Phrase, Vocabulary
from narrator.speech.hearing.ear import Ear
from narrator.speech.hearing.hold import Hold, Speech

_STEP = HEARING_RATE // 20


def speech_in(blocks: Iterable[Samples], current_ear: Callable[[], Ear]) -> Iterator[Speech]:
    """It reads no further than it must, so the ear can be told of a new question between utterances."""
    hold = Hold()
    for step in (block[start : start + _STEP] for block in blocks for start in range(0, len(block), _STEP)):
        ear = current_ear()
        yield from hold.after(ear.feed(step), ear.time)
    ear = current_ear()
    yield from hold.after(ear.flush(), ear.time) + hold.end()


def answers_judged(
    ear: Ear, vocabulary: Vocabulary, blocks: Iterable[Samples]
) -> Iterator[tuple[Phrase, bool]]:
    """Each answer that a game would reply to, and whether it would act on it without asking back."""
    ear.reset()
    ear.expect(vocabulary)
    debated = False
    for heard in speech_in(blocks, lambda: ear):
        if isinstance(heard, Heard) and heard.final:
            verdict = judge(heard, debated)
            debated = verdict != "act" and (debated or heard.mentions_answer)
            if heard.match and vocabulary.is_answer(heard.match.phrase) and verdict != "ignore":
                yield heard.match.phrase, verdict == "act"
