"""Reading recordings of any common format, rate and channel count, and writing WAV files."""

import wave
from collections.abc import Iterator
from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import Self

import numpy as np
import soundfile

from narrator.audio.sound import HEARING_RATE, VOICE_RATE, Downmix, Resampler, Samples, to_pcm
from narrator.language import Problem

LOWEST_RATE, HIGHEST_RATE = 4_000, 768_000
_BLOCK = 8192
# FFmpeg also opens playlists, which name other files and hosts. These are plain containers.
_CONTAINERS = "mov,mp4,m4a,matroska,webm,aac,asf,amr,ogg,mp3,flac,wav,caf"

_Decoded = Iterator[tuple[Samples, int]]  # blocks with a column for each channel, and their rate


def read_blocks(path: Path, rate: int = HEARING_RATE) -> Iterator[Samples]:
    """The recording in short mono blocks. An unreadable file is refused at once, not when iterated."""
    if path.is_dir():
        raise Problem("audio.is-folder", path=path)
    if not path.exists():
        raise Problem("audio.no-file", path=path)
    decoded = _decode(path)
    first = next(decoded, None)
    if first is None:
        return iter(())
    if not LOWEST_RATE <= first[1] <= HIGHEST_RATE:
        raise Problem("audio.odd-rate", path=path, rate=str(first[1]))
    return _converted(chain([first], decoded), Resampler(first[1], rate))


def read_sound(path: Path, rate: int = HEARING_RATE) -> Samples:
    return np.concatenate([np.zeros(0, np.float32), *read_blocks(path, rate)])


def _converted(decoded: _Decoded, resampler: Resampler) -> Iterator[Samples]:
    downmix = Downmix()
    blocks = (resampler.feed(downmix.feed(np.clip(np.nan_to_num(block), -1, 1))) for block, _ in decoded)
    yield from filter(len, blocks)
    if len(rest := resampler.feed(np.zeros(0, np.float32), last=True)):
        yield rest


def _decode(path: Path) -> _Decoded:
    try:
        file = soundfile.SoundFile(path)
    except (soundfile.SoundFileError, TypeError, UnicodeError):  # TypeError: a headerless .raw file
        yield from _decode_with_ffmpeg(path)
        return
    with file:
        if file.format == "MP3":  # read in blocks, libsndfile's decoder prints a flood of false errors
            yield from _decode_with_ffmpeg(path)
            return
        try:
            while len(block := file.read(_BLOCK, dtype="float32", always_2d=True)):
                yield block, file.samplerate
        except soundfile.SoundFileError as error:
            raise Problem("audio.damaged", path=path) from error


def _decode_with_ffmpeg(path: Path) -> _Decoded:
    """For what phones and browsers record, such as M4A and WebM."""
    import av

    with path.open("rb") as file:
        try:
            with av.open(file, "r", options={"format_whitelist": _CONTAINERS}) as container:
                to_floats = av.AudioResampler("flt")
                for packed in container.decode(audio=0):
                    for frame in to_floats.resample(packed):
                        yield (
                            np.asarray(frame.to_ndarray(), np.float32).reshape(frame.samples, -1),
                            frame.sample_rate,
                        )
        except (av.FFmpegError, IndexError, ValueError, OSError) as error:
            raise Problem("audio.not-audio", path=path) from error


class WavWriter:
    """A 16-bit mono WAV file that is whole after every write, so that a kill leaves it playable."""

    def __init__(self, path: Path, rate: int = VOICE_RATE) -> None:
        self._path = path
        try:
            self._file = path.open("wb", buffering=0)
        except OSError as error:
            raise self._refusal(error) from error
        self._wav = wave.open(self._file, "wb")  # noqa: SIM115
        self._wav.setparams((1, 2, rate, 0, "NONE", ""))

    def write(self, samples: Samples) -> None:
        try:
            self._wav.writeframes(to_pcm(samples).tobytes())
        except OSError as error:
            raise self._refusal(error) from error

    def close(self) -> None:
        with closing(self._file):
            try:
                self._wav.close()
            except OSError as error:
                raise self._refusal(error) from error

    def _refusal(self, error: OSError) -> Problem:
        return Problem("audio.not-written", path=self._path, reason=error.strerror or error)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def write_wav(path: Path, samples: Samples, rate: int = VOICE_RATE) -> None:
    with WavWriter(path, rate) as writer:
        writer.write(samples)
