import av
import numpy as np
import pytest
import soundfile

from narrator.audio.files import WavWriter, read_blocks, read_sound
from narrator.language import Problem


def tone(rate, seconds=1.0):
    return (0.3 * np.sin(2 * np.pi * 440 * np.arange(int(rate * seconds)) / rate)).astype(np.float32)


def assert_is_the_tone(samples):
    assert samples.dtype == np.float32
    assert len(samples) == pytest.approx(16000, rel=0.08)
    assert np.argmax(np.abs(np.fft.rfft(samples, 16000))) == pytest.approx(440, abs=2)


@pytest.mark.parametrize(
    ("name", "rate", "channels", "subtype"),
    [
        ("a.wav", 8000, 1, "PCM_U8"),
        ("Jürgen.wav", 44100, 2, "PCM_24"),
        ("a.wav", 96000, 6, "FLOAT"),
        ("a.flac", 16000, 1, None),
        ("a.ogg", 48000, 2, None),
        ("a.mp3", 44100, 2, None),
        ("a.aiff", 22050, 1, None),
    ],
)
def test_common_recordings_come_out_as_mono_at_the_hearing_rate(tmp_path, name, rate, channels, subtype):
    soundfile.write(tmp_path / name, np.tile(tone(rate)[:, None], channels), rate, subtype)
    assert_is_the_tone(read_sound(tmp_path / name))


def test_a_phones_voice_memo_is_read(tmp_path):
    with av.open(tmp_path / "memo.m4a", "w") as memo:
        stream = memo.add_stream("aac", 44100, layout="mono")
        frame = av.AudioFrame.from_ndarray(tone(44100)[None], "fltp", "mono")
        frame.sample_rate = 44100
        memo.mux([*stream.encode(frame), *stream.encode(None)])
    assert_is_the_tone(read_sound(tmp_path / "memo.m4a"))


def test_a_long_recording_is_streamed(tmp_path):
    soundfile.write(tmp_path / "long.wav", tone(16000, 60), 16000)
    assert max(len(block) for block in read_blocks(tmp_path / "long.wav")) < 16000


def test_broken_numbers_do_not_reach_the_ear(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.array([np.nan, np.inf, 9] * 999), 48000, "FLOAT")
    assert np.isfinite(read_sound(tmp_path / "a.wav")).all()


def test_a_recording_without_samples_is_silence(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.zeros(0), 16000)
    assert len(read_sound(tmp_path / "a.wav")) == 0


@pytest.mark.parametrize("name", ["a.wav", "a.raw", "a.m3u8"])
@pytest.mark.parametrize("content", [b"", b"RIFF", b"hello" * 99, b"#EXTM3U\n#EXTINF:1,\nother.wav\n"])
def test_what_is_no_recording_is_refused_at_once(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(Problem, match="not a recording"):
        read_blocks(tmp_path / name)


def test_a_missing_file_a_folder_and_an_impossible_rate_are_named(tmp_path):
    soundfile.write(tmp_path / "slow.wav", np.zeros(99), 1)
    for path, cause in [
        ("gone.wav", "no audio file"),
        (".", "is a folder"),
        ("slow.wav", "1 samples a second"),
    ]:
        with pytest.raises(Problem, match=cause):
            read_blocks(tmp_path / path)


def test_a_wav_file_is_whole_before_it_is_closed(tmp_path):
    with WavWriter(tmp_path / "a.wav") as writer:
        writer.write(tone(22050, 0.5))
        writer.write(tone(22050, 0.5))
        assert soundfile.info(tmp_path / "a.wav").duration == 1


def test_a_wav_file_that_cannot_be_written_is_refused(tmp_path):
    with pytest.raises(Problem, match="cannot write"):
        WavWriter(tmp_path / "no such folder" / "a.wav")


@pytest.mark.parametrize("name", ["stereo.wav", "stereo.mp3"])
@pytest.mark.parametrize("other", [1, -1, -0.7])
def test_an_inverted_channel_does_not_cancel_the_first(tmp_path, name, other):
    tone = 0.3 * np.sin(np.arange(32_000) / 5)
    soundfile.write(tmp_path / name, np.stack([tone, other * tone], axis=1), 16_000)
    assert np.std(read_sound(tmp_path / name)) == pytest.approx(np.std(tone) * (1 + abs(other)) / 2, rel=0.1)
