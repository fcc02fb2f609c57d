"""What a game would act on without asking back, for listening without a game."""

from collections.abc import Iterable, Iterator

from narrator.audio.sound import Samples
from narrator.phrases.heard import Debate, Heard
from narrator.phrases.vocabulary import Phrase, Vocabulary
from narrator.speech.hearing.ear import Ear
from narrator.speech.hearing.hold import HOLD_SECONDS, Event, SpeechBegan, SpeechEnded


def decisions(ear: Ear, vocabulary: Vocabulary, blocks: Iterable[Samples]) -> Iterator[Phrase]:
    """Each answer, once it is too late to take it back by speaking on."""
    ear.reset()
    ear.expect(vocabulary)
    debate = Debate()
    held: Phrase | None = None
    ended = 0.0
    for event in _events(ear, blocks):
        resumed = isinstance(event, SpeechBegan) and event.resumes
        if held and not resumed and (event is not None or ear.time > ended + HOLD_SECONDS):
            yield held
            debate.reset()
        elif event is None:
            continue
        held = None
        if isinstance(event, SpeechEnded):
            ended = event.time
        elif isinstance(event, Heard):
            if event.match and vocabulary.is_answer(event.match.phrase) and not debate.must_confirm(event):
                held = event.match.phrase
            debate.note(event)
    if held:
        yield held


def _events(ear: Ear, blocks: Iterable[Samples]) -> Iterator[Event | None]:
    """With None after each block, to let time pass."""
    for block in blocks:
        yield from ear.feed(block)
        yield None
    yield from ear.flush()
