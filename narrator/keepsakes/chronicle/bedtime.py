"""A year of the story read aloud, as an MP3 file."""

import hashlib
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import av

from narrator.audio.sound import VOICE_RATE, Samples, silence
from narrator.keepsakes.chronicle.story import Chapter, Choice, Paragraph, Story
from narrator.speech.voices.voice import Sentence, Voice

_BIT_RATE = 48_000
_AFTER_SENTENCE, _AFTER_PARAGRAPH, _AROUND_HEADING = 0.4, 0.7, 1.2  # seconds


@dataclass(frozen=True)
class Track:
    tags: dict[str, str]
    script: Sequence[Sentence | float]  # a number is a pause, in seconds

    @property
    def letters(self) -> int:
        """A measure of the work that recording it takes."""
        return sum(len(item.text) for item in self.script if isinstance(item, Sentence))

    def is_recorded(self, path: Path, voice: Voice) -> bool:
        """A year takes minutes to record, so a file with the same words in the same voice is kept."""
        with suppress(OSError, av.FFmpegError), path.open("rb") as file, av.open(file, "r", "mp3") as mp3:
            return mp3.metadata.get("fingerprint") == self._fingerprint(voice)
        return False

    def record(self, path: Path, voice: Voice, advance: Callable[[int], None]) -> None:
        """Sentence by sentence, under another name until it is whole. `advance` counts letters."""
        partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
        try:
            with partial.open("wb") as file, av.open(file, "w", "mp3", options={"id3v2_version": "3"}) as mp3:
                mp3.metadata.update(self.tags, fingerprint=self._fingerprint(voice))
                stream = mp3.add_stream("mp3", VOICE_RATE, layout="mono", bit_rate=_BIT_RATE)
                for samples in filter(len, self._sounds(voice, advance)):
                    frame = av.AudioFrame.from_ndarray(samples[None], format="flt", layout="mono")
                    frame.sample_rate = VOICE_RATE
                    mp3.mux(stream.encode(frame))
                mp3.mux(stream.encode(None))
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)

    def _sounds(self, voice: Voice, advance: Callable[[int], None]) -> Iterator[Samples]:
        for item in self.script:
            if isinstance(item, Sentence):
                yield voice.render(item)
                advance(len(item.text))
            else:
                yield silence(item, VOICE_RATE)

    def _fingerprint(self, voice: Voice) -> str:
        return hashlib.sha256(repr((voice.engine.name, self.tags, self.script)).encode()).hexdigest()[:16]


def track_of(story: Story, chapter: Chapter, speed: float) -> Track:
    title = ": ".join(filter(None, [story.year_of(chapter), chapter.title]))
    number = next(n for n, other in enumerate(story.chapters, 1) if other is chapter)
    tags = {"title": title, "album": story.say("title", name=story.name), "track": str(number)}
    return Track(tags, list(_script(story, chapter, speed)))


def _script(story: Story, chapter: Chapter, speed: float) -> Iterator[Sentence | float]:
    def narrated(text: str, pause: float) -> tuple[Sentence, float]:
        return Sentence(text if text.endswith((".", "!", "?", "…")) else f"{text}.", speed=speed), pause

    for heading in filter(None, (story.say("title", name=story.name), story.year_of(chapter), chapter.title)):
        yield from narrated(heading, _AFTER_PARAGRAPH)
    for scene in chapter.scenes:
        yield _AROUND_HEADING
        if scene.title:
            yield from narrated(scene.title, _AROUND_HEADING)
        for block in scene.blocks:
            if isinstance(block, Choice):
                yield from narrated(f"{story.chooser(block)} {block.text}", _AFTER_PARAGRAPH)
            elif isinstance(block, Paragraph):
                for text in block.sentences:
                    yield from (Sentence(text, block.voice, block.speaker, speed), _AFTER_SENTENCE)
                yield _AFTER_PARAGRAPH - _AFTER_SENTENCE
    yield _AROUND_HEADING
    yield from narrated(
        story.say("good-night" if chapter.is_finished else "good-night-so-far"), _AROUND_HEADING
    )
