"""Synthetic players."""

import io
import subprocess
from functools import cache

import numpy as np
import soundfile
from py_nanotts import NanoTTS

from narrator.audio.sound import HEARING_RATE, VOICE_RATE, decibels, resample, silence
from narrator.speech.models import obtain
from narrator.speech.voices.piper import PiperEngine

LEVEL = -22  # decibels: about as loud as the narrator


def _as_heard(samples):
    samples = resample(samples, VOICE_RATE, HEARING_RATE)
    loud = np.flatnonzero(np.abs(samples) > 0.01 * np.abs(samples).max())
    samples = samples[loud[0] : loud[-1]]
    return (samples * 10 ** ((LEVEL - decibels(samples)) / 20)).astype(np.float32)


def espeak(text, voice):
    """A process for each sentence: within one, eSpeak's sound depends on what it said before."""
    command = ["espeak-ng", "-v", voice, "-s", "160", "--stdout", "--stdin"]
    wav = subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout
    samples, rate = soundfile.read(io.BytesIO(wav), dtype="float32")
    return _as_heard(resample(samples, rate, VOICE_RATE))


def pico(text, language="de-DE"):
    """German that a recogniser understands, which eSpeak's is not."""
    samples = np.frombuffer(NanoTTS().speak(text, language), np.int16) / np.float32(32768)
    return _as_heard(resample(samples, HEARING_RATE, VOICE_RATE))


@cache
def _piper(name):
    return PiperEngine(obtain(name) / f"{name}.onnx")


def john(text, varied=False):
    """An English voice that is not the narrator's. Unless `varied`, a text always sounds the same."""
    return _as_heard(_piper("en_US-john-medium").synthesise(text, steady=not varied))


def ljspeech(text):
    return _as_heard(_piper("en_US-ljspeech-medium").synthesise(text, steady=True))


def spaced(utterances, pause=1.5):
    gap = silence(pause, HEARING_RATE)
    return np.concatenate([gap, *(part for utterance in utterances for part in (utterance, gap))])
