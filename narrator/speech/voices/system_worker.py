"""The process in which pyttsx3 runs, since it can hang or crash and must stay on one thread.

It is started by path and imports nothing of ours. Each line of input is JSON with a text and a file to
write; each line of output says that the file is whole. It ends when its input does.
"""

import json
import os
import re
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

WORDS_PER_MINUTE = 160
_ESPEAK_VOICES = {"de": "gmw/de", "en": "gmw/en-US"}
_LANGUAGE_NAMES = {"de": "german|deutsch", "en": "english"}


def _use_bundled_espeak() -> None:
    import espeakng_loader

    # pyttsx3 asks for the library by its short name, and so gets the one that is already loaded.
    espeakng_loader.load_library()
    # espeak-ng cuts long paths off, so it gets a relative one.
    os.chdir(Path(espeakng_loader.get_data_path()).parent)
    os.environ["ESPEAK_DATA_PATH"] = "."


def _await_espeak() -> None:
    """If its thread is still winding up when the next sentence begins, pyttsx3 cancels that sentence."""
    from pyttsx3.drivers import _espeak

    _espeak.Synchronize()


def _choose_voice(engine: Any, language: str) -> tuple[str | None, bool]:
    """The voice's id, if there is one for the language, and whether it is deep."""
    if sys.platform == "linux":
        return _ESPEAK_VOICES[language], True
    pattern = re.compile(rf"(?<![a-z]){language}[-_][a-z]{{2}}|{_LANGUAGE_NAMES[language]}", re.IGNORECASE)
    voices = [v for v in engine.getProperty("voices") if pattern.search(f"{v.languages} {v.id} {v.name}")]
    if not voices:
        return None, False
    # macOS lists its joke voices first, under these ids.
    voice = min(voices, key=lambda v: "speech.synthesis" in v.id or "eloquence" in v.id)
    return voice.id, "female" not in _gender(engine, voice).lower()


def _gender(engine: Any, voice: Any) -> str:
    """pyttsx3 2.98 does not pass on what Windows knows of a voice."""
    if voice.gender is None and sys.platform == "win32":
        with suppress(Exception):  # a COM error, if the voice has no such attribute
            return str(engine.proxy._driver._tokenFromId(voice.id).GetAttribute("Gender"))
    return str(voice.gender)


def serve(language: str, wanted: str) -> None:
    answers = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)  # pyttsx3 prints
    if sys.platform == "linux":
        _use_bundled_espeak()
    import pyttsx3

    engine = pyttsx3.init()
    voice, deep = (wanted, True) if wanted else _choose_voice(engine, language)
    if voice:
        engine.setProperty("voice", voice)
    engine.setProperty("rate", WORDS_PER_MINUTE)
    finished = threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())
    for line in sys.stdin:
        request = json.loads(line)
        finished.clear()
        if sys.platform != "linux":
            # If it is idle, pyttsx3 begins at once, and then ends its loop before that has begun.
            engine.proxy.setBusy(True)
        engine.save_to_file(request["text"], request["path"])
        engine.runAndWait()
        # On Linux, runAndWait can return before the file is whole.
        if sys.platform == "linux":
            if not finished.wait(60):
                return
            _await_espeak()
        print(json.dumps({"deep": deep, "native": voice is not None}), file=answers)


if __name__ == "__main__":
    serve(*sys.argv[1:])
    os._exit(0)  # espeak-ng can hang while the interpreter shuts down
