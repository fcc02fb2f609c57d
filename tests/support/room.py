"""A virtual room: a private PulseAudio server whose microphone and loudspeaker are null sinks."""

import os
import shutil
import subprocess
import tempfile
import threading
import time
from bisect import bisect_left
from pathlib import Path

import numpy as np

from narrator.audio.sound import HEARING_RATE, to_pcm

RAW = ["--raw", "--format=s16le", f"--rate={HEARING_RATE}", "--channels=1"]
# A null sink that may rewind takes two seconds to start a stream.
SINK = "rate=48000 channels=1 norewinds=1"


def wait_for(condition, seconds=60, what=""):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"waited {seconds} s for {what() if callable(what) else what}"
        time.sleep(0.02)
    return result


class Room:
    """Programs run with `room.environment` find only these devices. `bleed` is the echo's level in dB."""

    def __init__(self, bleed=None):
        self.folder = Path(tempfile.mkdtemp(prefix="room"))  # short: a socket's path is limited
        self._bleed = bleed
        self._taps = []
        (self.folder / "client.conf").write_text("autospawn = no\n")
        (self.folder / "alsa.conf").write_text("pcm.default { type pulse }\nctl.default { type pulse }\n")
        self.variables = {
            "PULSE_SERVER": f"unix:{self.folder}/socket",
            "PULSE_COOKIE": str(self.folder / "cookie"),
            "PULSE_CLIENTCONFIG": str(self.folder / "client.conf"),
            "ALSA_CONFIG_PATH": str(self.folder / "alsa.conf"),
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
        }
        self.start()

    @property
    def environment(self):
        return os.environ | self.variables

    def start(self):
        modules = [
            f"module-null-sink sink_name=speaker {SINK}",
            f"module-null-sink sink_name=mic {SINK}",
            f"module-native-protocol-unix socket={self.folder}/socket auth-anonymous=1",
        ]
        script = [f"load-module {module}" for module in modules]
        script += ["set-default-sink speaker", "set-default-source mic.monitor"]
        (self.folder / "start.pa").write_text("\n".join(script) + "\n")
        (self.folder / "socket").unlink(missing_ok=True)
        private = dict.fromkeys(["HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"], str(self.folder))
        flags = "-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --disable-shm --realtime=no"
        self._server = subprocess.Popen(
            ["pulseaudio", *flags.split(), "--high-priority=no", "-F", self.folder / "start.pa"],
            env=self.environment | private,
            stderr=subprocess.DEVNULL,
        )
        wait_for(lambda: "mic.monitor" in self.control("info", check=False), what="the sound server")
        if self._bleed is not None:
            self.control(
                "load-module module-loopback source=speaker.monitor sink=mic latency_msec=60 adjust_time=0"
            )
            loop = self.control("list short sink-inputs").split()[0]
            self.control(f"-- set-sink-input-volume {loop} {self._bleed}dB")

    def control(self, command, check=True):
        run = subprocess.run(
            ["pactl", *command.split()], env=self.environment, capture_output=True, check=check
        )
        return run.stdout.decode()

    def say(self, samples):
        """Into the microphone, at 16 kHz. Returns when it has been said."""
        command = ["paplay", "--device=mic", "--latency-msec=500", *RAW]
        subprocess.run(command, input=to_pcm(samples).tobytes(), env=self.environment, check=True)

    def tap(self, sink):
        self._taps.append(Tap(sink, self.environment))
        return self._taps[-1]

    def unplug_microphone(self):
        (module,) = (m for m in self.control("list short modules").splitlines() if "sink_name=mic" in m)
        self.control(f"unload-module {module.split()[0]}")

    def plug_in_microphone(self):
        self.control(f"load-module module-null-sink sink_name=mic {SINK}")
        self.control("set-default-source mic.monitor")

    def stop(self):
        self._server.kill()
        self._server.wait()
        while self._taps:
            self._taps.pop().close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)


class Tap:
    """Records what a sink plays, in frames of 10 ms, each with the time at which it arrived."""

    FRAME = HEARING_RATE // 100

    def __init__(self, sink, environment):
        self.frames = []
        command = ["parec", f"--device={sink}.monitor", "--latency-msec=10", *RAW]
        self._process = subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        self._thread = threading.Thread(target=self._record)
        self._thread.start()

    def _record(self):
        while len(data := self._process.stdout.read(2 * self.FRAME)) == 2 * self.FRAME:
            self.frames.append((time.monotonic(), np.frombuffer(data, np.int16) / np.float32(32768)))

    def since(self, moment):
        return self.frames[bisect_left(self.frames, moment, key=lambda frame: frame[0]) :]

    def loud_times(self, since=0.0):
        return [when for when, frame in self.since(since) if np.abs(frame).max() > 0.01]

    def await_silence(self, seconds=0.6):
        """By the sound itself, which a busy machine delays."""
        start, count = len(self.frames), round(seconds * 100)

        def is_silent():
            latest = self.frames[start:][-count:]
            return len(latest) == count and not any(np.abs(frame).max() > 0.01 for _, frame in latest)

        wait_for(is_silent, what="silence")

    def close(self):
        self._process.kill()
        self._thread.join()
        self._process.communicate()
