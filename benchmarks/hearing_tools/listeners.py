"""The narrator's ear, and the plain pipeline that it is compared with."""

import ctranslate2
import numpy as np
from rapidfuzz import fuzz, process

from narrator.cli.hear import question_with
from narrator.phrases.spelling import normalise
from narrator.speech.hearing.detector import FRAME, VoiceDetector
from narrator.speech.hearing.listening import answers_taken
from narrator.speech.hearing.opening import open_ear
from narrator.speech.hearing.whisper.model import WhisperModel
from narrator.speech.hearing.whisper.spectrogram import log_mel
from narrator.speech.hearing.whisper.spelling import Spelling
from narrator.speech.models import obtain
from narrator.speech.sentence_model import open_sentence_model
from narrator.storage.settings import Tuning

SETUPS = {
    "whisper": Tuning(recogniser="whisper"),
    "vosk+whisper": Tuning(recogniser="vosk"),
    "vosk": Tuning(recogniser="vosk", vosk_alone=True),
}


class Narrator:
    """The very code behind `narrator hear`."""

    def __init__(self, setup, language):
        self._language = language
        self._ear = open_ear(language, SETUPS[setup].recogniser, tuning=SETUPS[setup])

    def accepted(self, audio, phrases):
        vocabulary = question_with(phrases, self._language, open_sentence_model(fetch=True))
        return [phrase.key for phrase in answers_taken(self._ear, vocabulary, [audio])]


class Baseline:
    """Silero, Whisper base on 10 s with the phrases as prompt, a letter match of 85, a floor of -0.8."""

    def __init__(self, language):
        self._language = language
        self._spelling = Spelling(obtain("whisper-base"), language)
        self._model = WhisperModel(obtain("whisper-base"), language)
        self._detector = VoiceDetector()

    def accepted(self, audio, phrases):
        plain = {phrase: normalise(phrase, self._language) for phrase in phrases}
        found = []
        for clip in self._utterances(audio):
            text, likelihood = self._transcribe(clip, phrases)
            best = process.extractOne(
                normalise(text, self._language), plain, scorer=fuzz.ratio, score_cutoff=85
            )
            if best and likelihood > -0.8:
                found.append(best[2])
        return found

    def _utterances(self, audio):
        self._detector.reset()
        frames = audio[: len(audio) // FRAME * FRAME].reshape(-1, FRAME)
        voiced = np.flatnonzero([self._detector.voice_in(frame) > 0.5 for frame in frames])
        for run in np.split(voiced, np.flatnonzero(np.diff(voiced) > 16) + 1):  # half a second of silence
            if len(run):
                yield frames[max(run[0] - 10, 0) : run[-1] + 10].ravel()

    def _transcribe(self, clip, phrases):
        start = self._model.start_after(
            self._spelling.tokens(" ".join(f"{p.capitalize()}." for p in phrases))
        )
        features = ctranslate2.StorageView.from_array(log_mel(clip, 1000)[None])
        (result,) = self._model.engine.generate(
            features, [start], beam_size=1, max_length=len(start) + 16, return_scores=True
        )
        tokens = result.sequences_ids[0]
        return self._spelling.text(tokens), result.scores[0] * len(tokens) / (len(tokens) + 1)
