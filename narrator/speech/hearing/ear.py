"""The ear: audio in, events out. It has no thread, clock or device, so files and microphones fare alike."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from narrator.audio.sound import HEARING_RATE, Samples
from narrator.language import Language, Problem
from narrator.phrases.heard import Heard, WordPrint
from narrator.phrases.vocabulary import Vocabulary
from narrator.speech.hearing.detector import FRAME
from narrator.speech.hearing.hesitation import UNCLEAR, in_one_piece, joined, may_be_one_answer
from narrator.speech.hearing.hold import HOLD_SECONDS, Event, SpeechBegan, SpeechEnded
from narrator.speech.hearing.own_voice import OwnVoice
from narrator.speech.hearing.prints import WordPrints
from narrator.speech.hearing.recogniser import LONGEST_ANSWER_SECONDS, Recogniser, Spotter, Verdict
from narrator.speech.hearing.utterances import FRAME_SECONDS, LONGEST, Frame, Frames, Utterance, clip_of

# Seconds of pause after which the ear takes a quick look, hands over a sure answer, and settles the rest.
_LOOK, _HAND_OVER, _SETTLE = 0.15, 0.25, 0.38
_QUICK_LOOK_FRAMES = 90  # anything longer is most likely talk, and is decoded only once
_LIVELY, _WITHIN = 2, 15.0  # so many remarks in so many seconds
_LONGEST_CALL = 60  # frames, with those before it


@dataclass
class _Look:
    """A quick verdict, good until the speaker goes on."""

    taken: int  # at this frame
    vocabulary: Vocabulary
    verdict: Verdict


@dataclass(frozen=True)
class _Earlier:
    """The last utterance that held words."""

    verdict: Verdict
    vocabulary: Vocabulary
    end: float
    peak: float
    bar: float
    over_narration: bool
    frames: list[Frame]

    @property
    def wording(self) -> str:
        return self.verdict.match.phrase.wordings[0] if self.verdict.match else ""

    @property
    def held(self) -> bool:
        return self.verdict.match is not None and self.vocabulary.must_be_final(self.verdict.match.phrase)


class Ear:
    def __init__(
        self,
        language: Language,
        recogniser: Recogniser,
        notices: Sequence[Problem] = (),
        spotter: Spotter | None = None,
        prints: WordPrints | None = None,
    ) -> None:
        self.recogniser, self._spotter = recogniser, spotter
        self.prints = prints  # None if the recogniser has no use for any
        self.called_out = False  # the utterance under way seems to be "stop" or the like
        self.notices = list(notices)  # each step down that was taken to open it
        self._vocabulary = Vocabulary(language, ())
        self._own_voice = OwnVoice(language)
        self._frames = Frames()
        self._waiting: Samples = np.zeros(0, np.float32)
        self._skipped = 0  # samples that were fed but never became a frame
        self._utterance: Utterance | None = None
        self._spotted = 0  # how many of its frames the spotter has had
        self._look: _Look | None = None
        self._remarks: deque[float] = deque(maxlen=_LIVELY)  # when each ended
        self._earlier: _Earlier | None = None
        self._resumed: _Earlier | None = None

    @property
    def time(self) -> float:
        return self._time_of(self._frames.count) + len(self._waiting) / HEARING_RATE

    def expect(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary

    def narrating(self, sentence: str | None) -> None:
        """The narrator begins this sentence now, or with None falls silent."""
        self._own_voice.note(sentence, self.time)

    def feed(self, samples: Samples) -> list[Event]:
        """Takes 16 kHz mono in blocks of any size, and blocks while it decodes."""
        audio = np.concatenate([self._waiting, np.clip(np.nan_to_num(samples), -1, 1)], dtype=np.float32)
        whole = len(audio) // FRAME * FRAME
        self._waiting = audio[whole:].copy()
        return [event for frame in audio[:whole].reshape(-1, FRAME) for event in self._step(frame.copy())]

    def flush(self) -> list[Event]:
        """The audio ends here: settle what is open. Nothing that comes later resumes it."""
        events = self._close(self._utterance) if self._utterance else []
        self._start_afresh()
        return events

    def reset(self) -> None:
        """Forget all that was heard and said, but not the vocabulary or the time."""
        self._start_afresh()
        self._own_voice.forget()

    def _start_afresh(self) -> None:
        self._skipped += len(self._waiting)
        self._waiting = self._waiting[:0]
        self._frames.reset()
        self._remarks.clear()
        self._utterance = self._look = self._earlier = self._resumed = None
        self.called_out = False

    def _time_of(self, frame: int) -> float:
        return frame * FRAME_SECONDS + self._skipped / HEARING_RATE

    def _step(self, samples: Samples) -> list[Event]:
        frame = self._frames.measure(samples)
        utterance = self._utterance
        if utterance is None:
            return self._await_speech(self._time_of(frame.index))
        utterance.add(frame)
        self._spot(utterance)
        pause = utterance.pause()
        if pause >= _SETTLE or len(utterance.frames) >= LONGEST:
            return self._close(utterance)
        first, end = utterance.span()
        if pause >= _LOOK and end - first <= _QUICK_LOOK_FRAMES:
            verdict = self._looked_at(utterance).verdict
            if verdict.sure and pause >= _HAND_OVER:
                return self._close(utterance)
        return []

    def _spot(self, utterance: Utterance) -> None:
        """While the word is still being said, so that it takes no time from the reply."""
        is_brief = len(utterance.frames) < _LONGEST_CALL
        if self._spotter and is_brief and not self.called_out and self._own_voice.speaking_at(self.time):
            if self._spotted == 0:
                self._spotter.begin(self._vocabulary)
            call = self._spotter.call_in(clip_of(utterance.frames[self._spotted :]))
            self._spotted = len(utterance.frames)
            began = self._time_of(utterance.frames[0].index)
            self.called_out = call is not None and not self._own_voice.said(call, began, self.time)

    def _await_speech(self, now: float) -> list[Event]:
        earlier = self._earlier
        held = earlier if earlier and earlier.held and now - earlier.end <= HOLD_SECONDS else None
        # The rest of a longer answer may be far softer than its beginning.
        may_be_cut = held and not _is_complete(held.verdict) and " " in held.wording
        self._utterance = self._frames.open_utterance(held.bar if held and not may_be_cut else None)
        if self._utterance is None:
            return []
        self._resumed, self._spotted = held, 0
        return [SpeechBegan(now, resumes=held is not None)]

    def _looked_at(self, utterance: Utterance) -> _Look:
        vocabulary = self._resumed.vocabulary if self._resumed else self._vocabulary
        look = self._look
        if look is None or utterance.span()[1] > look.taken or look.vocabulary is not vocabulary:
            if not self._frames.worth_decoding(utterance):
                return _Look(self._frames.count, vocabulary, Verdict())
            verdict = self.recogniser.listen(utterance.clip(), vocabulary)
            look = self._look = _Look(self._frames.count, vocabulary, verdict)
        return look

    def _close(self, utterance: Utterance) -> list[Event]:
        start, end = map(self._time_of, utterance.span())
        look = self._looked_at(utterance)
        alone = verdict = self._settled(look, utterance, start, end)
        frames = utterance.with_margins()
        if earlier := self._resumed or self._talk_just_before(utterance, start):
            frames = [*earlier.frames, *frames][-LONGEST:]
            is_the_rooms = earlier is self._resumed and utterance.peak.level < earlier.bar
            verdict = earlier.verdict if is_the_rooms else joined(earlier.verdict, alone, look.vocabulary)
            verdict = self._in_one_piece(verdict, earlier.verdict, alone, clip_of(frames), look.vocabulary)
            if is_the_rooms and verdict is earlier.verdict:
                alone = Verdict()  # or the room's voices could keep the answer waiting
        over_narration = self._resumed.over_narration if self._resumed else self._own_voice.speaking_at(start)
        if alone.text:
            levels = utterance.peak.level, utterance.neighbour_bar
            self._earlier = _Earlier(verdict, look.vocabulary, end, *levels, over_narration, frames)
        self._utterance = self._look = self._resumed = None
        self.called_out = False
        amid_talk = len(self._remarks) == _LIVELY and start - self._remarks[0] < _WITHIN
        if verdict.sure and not (amid_talk and verdict.match and verdict.match.guessed):
            self._remarks.clear()
        elif " " in alone.text and not earlier:
            self._remarks.append(end)
        return [
            SpeechEnded(end),
            replace(_heard(verdict, look.vocabulary, over_narration), amid_talk=amid_talk),
        ]

    def _in_one_piece(
        self, verdict: Verdict, first: Verdict, second: Verdict, clip: Samples, vocabulary: Vocabulary
    ) -> Verdict:
        """An answer that a pause has cut in two is heard far better in one piece."""
        is_short = len(clip) <= LONGEST_ANSWER_SECONDS * HEARING_RATE
        if is_short and not _is_complete(verdict) and may_be_one_answer(first, second, vocabulary):
            whole = in_one_piece(
                self.recogniser.listen(clip, vocabulary).settled(clip), first, second, vocabulary
            )
            return max(filter(None, [whole, verdict]), key=_standing)
        return verdict

    def _settled(self, look: _Look, utterance: Utterance, start: float, end: float) -> Verdict:
        if self._own_voice.said(look.verdict.text, start, end):
            return Verdict()
        verdict = look.verdict.settled(utterance.clip())
        if self._own_voice.said(verdict.text, start, end):
            return Verdict()
        if verdict.text or (verdict.attempt and not self._resumed) or self._own_voice.speaking_at(start):
            return verdict
        return (
            UNCLEAR if self._frames.worth_decoding(utterance) and utterance.is_clearly_speech() else verdict
        )

    def _talk_just_before(self, utterance: Utterance, start: float) -> _Earlier | None:
        earlier = self._earlier
        if earlier is None or earlier.verdict.match or start - earlier.end > HOLD_SECONDS:
            return None
        return earlier if earlier.peak > utterance.neighbour_bar else None


def _standing(verdict: Verdict) -> tuple[bool, bool]:
    return (
        verdict.match is not None,
        verdict.sure and verdict.match is not None and verdict.match.certainty == "plain",
    )


def _is_complete(verdict: Verdict) -> bool:
    """Sure of a whole wording, which could hardly be the beginning of another answer."""
    return verdict.sure and verdict.match is not None and not (verdict.match.partial or verdict.match.guessed)


def _heard(verdict: Verdict, vocabulary: Vocabulary, over_narration: bool) -> Heard:
    match = verdict.match
    is_listed = match is not None and not match.guessed
    return Heard(
        "" if verdict == UNCLEAR else verdict.text,
        match,
        sure=verdict.sure,
        attempt=verdict.attempt and match is None,
        addressed=match.addressed if match else vocabulary.is_addressed(verdict.text),
        mentions_answer=match is None and vocabulary.mentions_answer(verdict.text),
        over_narration=over_narration,
        final=not (match and vocabulary.must_be_final(match.phrase)),
        word_print=WordPrint(verdict.text, verdict.sound)
        if is_listed and verdict.sound is not None
        else None,
    )
