"""The system's own voice, through pyttsx3 in a worker that is replaced when it hangs or dies."""

import json
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

from narrator.audio.files import read_sound
from narrator.audio.sound import VOICE_RATE, Samples
from narrator.audio.tempo import reshape
from narrator.language import Language, Problem

_WORKER = Path(__file__).with_name("system_worker.py")
_TRIES = 3
_MOST_LETTERS_A_SECOND = 40  # three times the pace at which it speaks


class SystemEngine:
    name = "pyttsx3"
    lift = 0.0
    frail = False

    def __init__(self, language: Language, voice_id: str = "", patience: float = 4.0) -> None:
        """`voice_id` is pyttsx3's, such as "gmw/de+f3". `patience` is in seconds, doubled at each try."""
        self.deep = True
        self.native = True  # false if the system has no voice for the language and another stands in
        self._command = [sys.executable, "-P", str(_WORKER), language, voice_id]
        self._patience = patience
        self.worker = self._start()

    def _start(self) -> subprocess.Popen[bytes]:
        # In a session of its own, so that Ctrl-C reaches only us.
        return subprocess.Popen(
            self._command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    def synthesise(self, text: str, *, pace: float = 1.0) -> Samples:
        for attempt in range(_TRIES):
            with suppress(OSError, ValueError, Problem), tempfile.TemporaryDirectory() as folder:
                path = Path(folder) / "sentence.wav"
                self._ask(text, path, self._patience * 2**attempt + len(text) / 200)
                if _is_whole(samples := read_sound(path, VOICE_RATE), text):
                    return reshape(samples, pace)
            self.close()
            self.worker = self._start()
        raise Problem("voice.system-failed")

    def _ask(self, text: str, path: Path, seconds: float) -> None:
        assert self.worker.stdin and self.worker.stdout
        watchdog = threading.Timer(seconds, self.worker.kill)
        watchdog.start()
        try:
            self.worker.stdin.write(json.dumps({"text": text, "path": str(path)}).encode() + b"\n")
            self.worker.stdin.flush()
            answer = json.loads(self.worker.stdout.readline())
        finally:
            watchdog.cancel()
        self.deep, self.native = answer["deep"], answer["native"]

    def close(self) -> None:
        self.worker.kill()
        with suppress(OSError, ValueError):
            self.worker.communicate()


def _is_whole(samples: Samples, text: str) -> bool:
    """pyttsx3 reports success for a sentence that it has cut short."""
    return len(samples) / VOICE_RATE >= sum(map(str.isalnum, text)) / _MOST_LETTERS_A_SECOND
