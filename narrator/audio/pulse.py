"""Faults that only the sound server knows of (PulseAudio, or PipeWire standing in for it)."""

import os
import sys
from contextlib import suppress
from typing import Any, Literal

# "loudspeaker": the microphone was unplugged, and the server moved our stream to what is being played.
# "virtual": a source whose digital silence is no sign of a fault.
Source = Literal["unknown", "fine", "virtual", "muted", "loudspeaker"]
_PATIENCE = (0.02, 0.1, 1.0)  # seconds; pulsectl waits out its whole timeout, also once it is connected


def recorded_source() -> Source:
    """What this process is really recording."""
    if sys.platform != "linux":
        return "unknown"
    try:
        import pulsectl
    except OSError:  # no libpulse, so no server either
        return "unknown"
    for seconds in _PATIENCE:
        with (
            suppress(pulsectl.PulseError, pulsectl.PulseDisconnected),
            pulsectl.Pulse("narrator", connect=False) as server,
        ):
            server.connect(autospawn=False, timeout=seconds)
            return _ask(server)
    return "unknown"


def _ours(streams: list[Any]) -> list[Any]:
    return [s for s in streams if s.proplist.get("application.process.id") == str(os.getpid())]


def _ask(server: Any) -> Source:
    recordings = _ours(server.source_output_list())
    if not recordings:
        return "unknown"
    source = server.source_info(recordings[0].source)
    sinks = {sink.index: sink.name for sink in server.sink_list()}
    playing_on = [sinks.get(stream.sink) for stream in _ours(server.sink_input_list())]
    monitored = sinks.get(source.monitor_of_sink)
    if monitored and monitored in (playing_on or [server.server_info().default_sink_name]):
        return "loudspeaker"
    if source.mute or recordings[0].mute or not source.volume.value_flat:
        return "muted"
    return "virtual" if monitored else "fine"
