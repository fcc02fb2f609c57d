"""Changing how fast and how high a voice is, each without the other."""

import numpy as np

from narrator.audio.sound import VOICE_RATE, Samples, resample

_SLOWEST_STEP = 0.5  # the least that FFmpeg's atempo filter takes


def reshape(samples: Samples, speed: float = 1.0, pitch: float = 1.0) -> Samples:
    """Both are ratios. Resampling moves pitch and speed together; the tempo filter then mends the speed."""
    shifted = resample(samples, VOICE_RATE * pitch, VOICE_RATE)
    tempo = speed / pitch
    if abs(tempo - 1) < 0.01 or not len(shifted):
        return shifted
    return _at_tempo(shifted, [tempo] if tempo >= _SLOWEST_STEP else [tempo**0.5] * 2)


def _at_tempo(samples: Samples, steps: list[float]) -> Samples:
    import av.filter

    graph = av.filter.Graph()
    source = graph.add("abuffer", f"sample_rate={VOICE_RATE}:sample_fmt=flt:channel_layout=mono")
    filters = [graph.add("atempo", str(step)) for step in steps]
    graph.link_nodes(source, *filters, graph.add("abuffersink")).configure()
    # The filter swallows its last window, so that window is made of silence.
    frame = av.AudioFrame.from_ndarray(np.pad(samples, (0, 2048))[None], "flt", "mono")
    frame.sample_rate = VOICE_RATE
    graph.push(frame)
    graph.push(None)
    blocks: list[Samples] = []
    while True:
        try:
            pulled = graph.pull()
        except av.EOFError:
            return np.concatenate(blocks, dtype=np.float32)[: round(len(samples) / np.prod(steps)) + 256]
        assert isinstance(pulled, av.AudioFrame)
        blocks.append(np.asarray(pulled.to_ndarray()[0], np.float32))
