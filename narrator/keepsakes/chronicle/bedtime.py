"""A year of the story read aloud, as an MP3 file."""

import hashlib
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import cast

import av

from narrator.audio.sound import VOICE_RATE, Samples, silence
from narrator.keepsakes.chronicle.story import Chapter, Choice, Paragraph, Story
from narrator.pack.schema import Pack
from narrator.speech.soundtrack import Mixdown, soundtrack
from narrator.speech.voices.voice import Sentence, Voice, sentence_of
from narrator.storage.records import Score
from narrator.storage.settings import Settings
from narrator.telling.lines import Beat, Line, VoiceKind
from narrator.telling.pauses import pause_between
from narrator.telling.scoring import scored

_BIT_RATE = 48_000
_DROWSY = 1.3  # times the pauses of a game
_AT_THE_END = 1.2  # seconds


@dataclass(frozen=True)
class Track:
    tags: dict[str, str]
    script: Sequence[Line]
    pack: Pack | None
    speed: float
    sound_volume: float

    @property
    def letters(self) -> int:
        """A measure of the work that recording it takes."""
        return sum(len(line.text) for line in self.script)

    def is_recorded(self, path: Path, voice: Voice) -> bool:
        """A year takes minutes to record, so a file with the same words in the same voice is kept."""
        with suppress(OSError, av.FFmpegError), path.open("rb") as file, av.open(file, "r", "mp3") as mp3:
            return mp3.metadata.get("fingerprint") == self._fingerprint(voice)
        return False

    def record(self, path: Path, voice: Voice, advance: Callable[[int], None]) -> None:
        """Sentence by sentence, under another name until it is whole. `advance` counts letters."""
        unfinished = path.with_name(f".{path.name}.{os.getpid()}.partial")
        try:
            with (
                unfinished.open("wb") as file,
                av.open(file, "w", "mp3", options={"id3v2_version": "3"}) as mp3,
            ):
                mp3.metadata.update(self.tags, fingerprint=self._fingerprint(voice))
                stream = mp3.add_stream("mp3", VOICE_RATE, layout="mono", bit_rate=_BIT_RATE)
                for samples in filter(len, self._sounds(voice, advance)):
                    frame = av.AudioFrame.from_ndarray(samples[None], format="flt", layout="mono")
                    frame.sample_rate = VOICE_RATE
                    mp3.mux(stream.encode(frame))
                mp3.mux(stream.encode(None))
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)

    def _sounds(self, voice: Voice, advance: Callable[[int], None]) -> Iterator[Samples]:
        mixdown = Mixdown()
        for before, line in pairwise([None, *self.script]):
            assert line
            sounds = soundtrack(line.score, self.pack, self.sound_volume)
            words = partial(voice.render, self._sentence(line))
            yield mixdown.sentence(_DROWSY * pause_between(before, line), sounds, words)
            advance(len(line.text))
        yield silence(_AT_THE_END, VOICE_RATE)

    def _sentence(self, line: Line) -> Sentence:
        return sentence_of(line, self.pack, self.speed)

    def _fingerprint(self, voice: Voice) -> str:
        script = [(self._sentence(line), line.score) for line in self.script]
        made_of = voice.names, self.tags, script, self.sound_volume
        return hashlib.sha256(repr(made_of).encode()).hexdigest()[:16]


def track_of(story: Story, chapter: Chapter, pack: Pack | None, settings: Settings) -> Track:
    title = ": ".join(filter(None, [story.year_of(chapter), chapter.title]))
    number = next(n for n, other in enumerate(story.chapters, 1) if other is chapter)
    tags = {"title": title, "album": story.say("title", name=story.name), "track": str(number)}
    script = [line if settings.sounds else replace(line, score=Score()) for line in _script(story, chapter)]
    # Bedtime is never hurried or loud, however the family likes its game.
    return Track(tags, script, pack, min(settings.speed, 1.0), min(settings.sound_volume, 1.0))


def _script(story: Story, chapter: Chapter) -> Iterator[Line]:
    def heading(text: str, beat: Beat = "heading") -> Line:
        return Line(text if text.endswith((".", "!", "?", "…")) else f"{text}.", beat=beat)

    for title in filter(None, (story.say("title", name=story.name), story.year_of(chapter), chapter.title)):
        yield heading(title, "paragraph")
    for scene in chapter.scenes:
        told = [heading(scene.title)] if scene.title else []
        for block in scene.blocks:
            if isinstance(block, Choice):
                chosen = heading(f"{story.chooser(block)} {block.text}", "paragraph")
                told.append(scored(chosen, bed=told[-1].score.bed if told and not block.is_action else None))
            elif isinstance(block, Paragraph):
                told += _lines(block)
        yield from (replace(line, beat="heading") if n == 0 else line for n, line in enumerate(told))
    yield heading(story.say("good-night" if chapter.is_finished else "good-night-so-far"))


def _lines(paragraph: Paragraph) -> Iterator[Line]:
    voice = cast(VoiceKind, paragraph.voice)
    for n, (text, score) in enumerate(zip(paragraph.sentences, paragraph.scores, strict=True)):
        beat: Beat = "sentence" if n else "paragraph"
        yield Line(text, "story", paragraph.speaker, voice, beat=beat, score=score or Score())
