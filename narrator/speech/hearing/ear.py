"""The ear: audio in, events out. It has no thread, clock or device, so files and microphones fare alike."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from narrator.audio.sound import HEARING_RATE, Samples
from narrator.language import Language, Problem
from narrator.phrases.heard import Heard, WordPrint
from narrator.phrases.vocabulary import Vocabulary
from narrator.speech.hearing.calls import Calls
from narrator.speech.hearing.detector import FRAME
from narrator.speech.hearing.hesitation import UNCLEAR, heard_again, is_complete, joined
from narrator.speech.hearing.hold import HOLD_SECONDS, Event, SpeechBegan, SpeechEnded
from narrator.speech.hearing.own_voice import OwnVoice
from narrator.speech.hearing.prints import WordPrints
from narrator.speech.hearing.recogniser import Recogniser, Spotter, Verdict
from narrator.speech.hearing.table_talk import TableTalk
from narrator.speech.hearing.utterances import FRAME_SECONDS, LONGEST, Frame, Frames, Utterance, clip_of

# Seconds of pause after which the ear takes a quick look, hands over a sure answer, and settles the rest.
_LOOK, _HAND_OVER, _SETTLE = 0.15, 0.22, 0.38
# In a quiet room the look begins after so many frames of real silence, so many times in an utterance.
_SILENT_FRAMES, _EARLY_LOOKS = 2, 2
_QUICK_LOOK_FRAMES = 90  # anything longer is most likely talk, and is decoded only once


@dataclass
class _Look:
    """A quick verdict, good until the speaker goes on."""

    taken: int  # at this frame
    vocabulary: Vocabulary
    verdict: Verdict
    early: bool = False  # so that even a soft "s" may yet follow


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
        return _must_be_final(self.verdict, self.vocabulary)


class Ear:
    def __init__(
        self,
        language: Language,
        recogniser: Recogniser,
        notices: Sequence[Problem] = (),
        spotter: Spotter | None = None,
        prints: WordPrints | None = None,
    ) -> None:
        self.recogniser, self._calls = recogniser, Calls(spotter) if spotter else None
        self.prints = prints  # None if the recogniser has no use for any
        self.called_out = False  # the utterance under way seems to be "stop" or the like
        self.notices = list(notices)  # each step down that was taken to open it
        self.awaits: list[str] = []  # models with which it would hear better
        self.provisional = False  # it only stands in until the main recogniser has been fetched
        self._vocabulary = Vocabulary(language, ())
        self._own_voice = OwnVoice(language)
        self._frames = Frames()
        self._waiting: Samples = np.zeros(0, np.float32)
        self._skipped = 0  # samples that were fed but never became a frame
        self._utterance: Utterance | None = None
        self._early_looks = 0  # at this utterance
        self._look: _Look | None = None
        self._talk = TableTalk()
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
        self._talk.forget()
        self._utterance = self._look = self._earlier = self._resumed = None
        self.called_out = False

    def _time_of(self, frame: int) -> float:
        return frame * FRAME_SECONDS + self._skipped / HEARING_RATE

    def _step(self, samples: Samples) -> list[Event]:
        utterance = self._utterance
        frame = self._frames.measure(samples, in_utterance=utterance is not None)
        if utterance is None:
            return self._await_speech(self._time_of(frame.index))
        utterance.add(frame)
        self._spot(utterance)
        pause = utterance.pause()
        if pause >= _SETTLE or len(utterance.frames) >= LONGEST:
            return self._close(utterance)
        first, end = utterance.span()
        if end - first > _QUICK_LOOK_FRAMES:
            return []
        if pause >= _LOOK:
            is_sure = self._looked_at(utterance).verdict.sure
            return self._close(utterance) if is_sure and pause >= _HAND_OVER else []
        is_silent = self._frames.count - utterance.silent_since() == _SILENT_FRAMES
        if is_silent and self._early_looks < _EARLY_LOOKS and not self._talk.is_lively(self.time):
            self._early_looks += 1
            self._looked_at(utterance).early = True
        return []

    def _spot(self, utterance: Utterance) -> None:
        if self._calls and not self.called_out and self._own_voice.speaking_at(self.time):
            call = self._calls.call_in(utterance, self._vocabulary)
            began = self._time_of(utterance.frames[0].index)
            self.called_out = call is not None and not self._own_voice.said(call, began, self.time)

    def _await_speech(self, now: float) -> list[Event]:
        earlier = self._earlier
        held = earlier if earlier and earlier.held and now - earlier.end <= HOLD_SECONDS else None
        # The rest of a longer answer may be far softer than its beginning.
        may_be_cut = held and not is_complete(held.verdict) and " " in held.wording
        self._utterance = self._frames.open_utterance(held.bar if held and not may_be_cut else None)
        if self._utterance is None:
            return []
        self._resumed, self._early_looks = held, 0
        return [SpeechBegan(now, resumes=held is not None)]

    def _looked_at(self, utterance: Utterance) -> _Look:
        vocabulary = self._resumed.vocabulary if self._resumed else self._vocabulary
        look = self._look
        last_sound = max(utterance.span()[1], utterance.silent_since() if look and look.early else 0)
        if look is None or last_sound > look.taken or look.vocabulary is not vocabulary:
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
            parts = earlier.verdict, alone
            verdict = heard_again(verdict, parts, clip_of(frames), look.vocabulary, self.recogniser)
            if is_the_rooms and verdict is earlier.verdict:
                alone = Verdict()  # or the room's voices could keep the answer waiting
        over_narration = self._resumed.over_narration if self._resumed else self._own_voice.speaking_at(start)
        if alone.text:
            levels = utterance.peak.level, utterance.neighbour_bar
            self._earlier = _Earlier(verdict, look.vocabulary, end, *levels, over_narration, frames)
        self._utterance = self._look = self._resumed = None
        self.called_out = False
        amid_talk = self._talk.is_lively(start)
        if verdict.attempt and not verdict.match:
            # A faint likeness is worth a question only where nobody has been talking.
            is_quiet = self._talk.is_quiet(start) and not earlier
            verdict = replace(verdict, attempt=is_quiet, match=verdict.guess if is_quiet else None)
        if verdict.sure and not (amid_talk and verdict.match and verdict.match.guessed):
            self._talk.forget()
        elif " " in alone.text and not earlier:
            self._talk.remark(end)
        heard = _heard(verdict, look.vocabulary, over_narration)
        return [SpeechEnded(end), replace(heard, amid_talk=amid_talk, provisional=self.provisional)]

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


def _must_be_final(verdict: Verdict, vocabulary: Vocabulary) -> bool:
    """Children who count aloud are not cut off after "one"."""
    return vocabulary.must_be_final(verdict.match.phrase) if verdict.match else vocabulary.any_sound_answers


def _heard(verdict: Verdict, vocabulary: Vocabulary, over_narration: bool) -> Heard:
    match = verdict.match
    is_listed = match is not None and not (match.guessed or verdict.guess)  # or its text is no wording
    return Heard(
        "" if verdict == UNCLEAR else verdict.text,
        match,
        sure=verdict.sure,
        attempt=verdict.attempt and match is None,
        addressed=match.addressed if match else vocabulary.is_addressed(verdict.text),
        mentions_answer=match is None and vocabulary.mentions_answer(verdict.text),
        over_narration=over_narration,
        final=not _must_be_final(verdict, vocabulary),
        word_print=WordPrint(verdict.text, verdict.sound)
        if is_listed and verdict.sound is not None
        else None,
    )
