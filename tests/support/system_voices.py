"""Runs our worker and the real pyttsx3 as on `darwin` or `win32`, over stand-ins for Cocoa and SAPI.

They write a sentence's text where its sound would be. Cocoa's does so only while its run loop turns.
"""

import runpy
import sys
from collections import deque
from pathlib import Path
from types import SimpleNamespace as Stub
from unittest.mock import MagicMock

from pyttsx3.voice import Voice


def cocoa():
    due, stoppers = deque(), []

    class NSObject:
        alloc = classmethod(lambda cls: cls.__new__(cls))

    class Stopper(NSObject):
        shouldStop = False
        addRunLoopStopper_toRunLoop_ = staticmethod(lambda stopper, _: stoppers.append(stopper))
        removeRunLoopStopperFromRunLoop_ = staticmethod(lambda _: stoppers.pop())

        def init(self):
            return self

        def shouldRun(self):
            return not self.shouldStop

    def start(text, path):
        def finish():
            Path(path).write_text(text)
            voice.setDelegate_.call_args[0][0].speechSynthesizer_didFinishSpeaking_(voice, True)

        due.append(finish)

    voice, synthesizer = MagicMock(startSpeakingString_toURL_=start, stopSpeaking=due.clear), MagicMock()
    synthesizer.alloc().initWithVoice_.return_value = voice
    synthesizer.availableVoices.return_value = ["Anna"]
    synthesizer.attributesForVoice_.return_value = {
        "VoiceIdentifier": "com.apple.voice.compact.de-DE.Anna",
        "VoiceGender": "VoiceGenderFemale",
    }
    foundation = MagicMock(NSObject=NSObject, NSURL=Stub(fileURLWithPath_=str))
    foundation.NSTimer.scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_ = (
        lambda _, target, *__: due.append(lambda: target.onPumpFirst_(None))
    )
    foundation.NSRunLoop.currentRunLoop().runMode_beforeDate_ = lambda *_: due and (due.popleft()() or True)
    helper = Stub(
        PyObjCAppHelperRunLoopStopper=Stopper, stopEventLoop=lambda: stoppers and stoppers[-1].stop()
    )
    sys.modules |= {
        "objc": Stub(python_method=lambda method: method, super=super),
        "AppKit": Stub(NSSpeechSynthesizer=synthesizer),
        "Foundation": foundation,
        "PyObjCTools": Stub(AppHelper=helper),
        "PyObjCTools.AppHelper": helper,
    }


def sapi():
    name = "Microsoft Hedda Desktop - German"
    token = Stub(
        Id="TTS_MS_DE-DE_HEDDA_11.0", GetDescription=lambda: name, GetAttribute={"Gender": "Female"}.get
    )
    comtypes = MagicMock()
    made = comtypes.client.CreateObject.return_value
    made.Voice, made.GetVoices = token, lambda: [token]
    made.Speak = lambda text: Path(made.Open.call_args[0][0]).write_text(text)
    sys.modules |= dict.fromkeys(["comtypes", "comtypes.client", "comtypes.gen", "pythoncom"], comtypes)
    from pyttsx3.drivers.sapi5 import SAPI5Driver

    SAPI5Driver._toVoice = staticmethod(lambda token: Voice(token.Id, token.GetDescription()))  # as in 2.98


if __name__ == "__main__":
    _, platform, *sys.argv = sys.argv
    {"darwin": cocoa, "win32": sapi}[platform]()
    sys.platform = platform
    runpy.run_path(sys.argv[0], run_name="__main__")
