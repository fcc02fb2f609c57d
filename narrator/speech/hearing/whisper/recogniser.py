"""Whisper as a recogniser: a quick model settles the clear cases, and a larger one weighs the rest."""

from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from zlib import crc32

from narrator.audio.sound import Samples
from narrator.language import Language, Problem
from narrator.phrases.lexicon import written_lexicon
from narrator.phrases.vocabulary import Vocabulary
from narrator.speech.hearing.recogniser import Verdict
from narrator.speech.hearing.whisper import gate
from narrator.speech.hearing.whisper.model import WhisperModel
from narrator.speech.hearing.whisper.shortlist import Shortlister
from narrator.speech.hearing.whisper.spelling import Spelling, Tokens
from narrator.speech.hearing.whisper.transcript import Transcript, transcribe

_LONGEST_PROMPT = 80  # tokens; longer ones cost time, and make Whisper hear options in anything
_STANDING_IN_PROMPT = 4
# The encoder's cost grows with its window, so it gets a few seconds instead of the thirty it was made for.
_QUICK_WINDOW, _CAREFUL_WINDOW, _SENTENCE_WINDOW = 2.0, 3.0, 6.0
_SENTENCE = 1.0  # seconds of speech


class WhisperRecogniser:
    name = "whisper"

    def __init__(self, language: Language, quick: Path, careful: Path | None = None) -> None:
        self._language = language
        self._spelling = Spelling(quick, language)
        self._quick = WhisperModel(quick, language)
        self._careful_folder = careful

    @cached_property
    def _careful(self) -> Shortlister:
        """Loaded when first needed, to keep the start quick. The quick model stands in for a broken one."""
        try:
            model = (
                WhisperModel(self._careful_folder, self._language) if self._careful_folder else self._quick
            )
        except Problem:
            model = self._quick
        return Shortlister(model, self._spelling)

    def listen(self, clip: Samples, vocabulary: Vocabulary) -> Verdict:
        encoding = self._quick.encode(clip, _QUICK_WINDOW)
        heard = transcribe(encoding, self._prompt(vocabulary), self._spelling, patient=False)
        verdict = gate.at_first_look(heard, vocabulary)
        if verdict.sure or gate.is_plainly_talk(heard, vocabulary):
            return verdict
        return replace(verdict, second_look=partial(self._look_again, heard, vocabulary))

    def _look_again(self, first_look: Transcript, vocabulary: Vocabulary, clip: Samples) -> Verdict:
        is_sentence = " " in first_look.text and first_look.seconds > _SENTENCE
        encoding = self._careful.model.encode(clip, _SENTENCE_WINDOW if is_sentence else _CAREFUL_WINDOW)
        heard = transcribe(encoding, self._prompt(vocabulary), self._spelling, patient=True)
        if verdict := gate.by_transcript(heard, first_look, vocabulary):
            return verdict
        repairs = gate.possible_repairs(heard, first_look, vocabulary)
        verdict = gate.by_repair(self._careful.leads(encoding, repairs, heard.text), heard, vocabulary)
        if verdict is None:
            shortlist = self._careful.shortlist(encoding, heard, vocabulary)
            verdict = gate.by_shortlist(shortlist, heard, first_look, vocabulary)
        return gate.likelier(verdict, gate.by_meaning(heard, first_look, vocabulary), heard)

    def _prompt(self, vocabulary: Vocabulary) -> Tokens:
        """As much as fits of: the options, the commonest commands, the address, the options' numbers."""
        answers = [phrase.wordings for phrase in vocabulary.answers.phrases]
        standing = [phrase.wordings[0] for book in vocabulary.standing for phrase in book.phrases]
        wordings = [each[0] for each in answers] + standing[:_STANDING_IN_PROMPT]
        wordings += written_lexicon(self._language)["address"][:1]
        wordings += [wording for book in vocabulary.standing for wording in book.typical]
        wordings += [wording for each in answers for wording in each[1:] if self._spelling.is_number(wording)]
        taken, room = [], _LONGEST_PROMPT
        for wording in dict.fromkeys(map(self._spelling.in_words, wordings)):
            room -= len(self._spelling.tokens(wording)) + 1
            if room >= 0:
                taken.append(wording)
        # Shuffled, though always in the same way: after "one, two, three" Whisper likes to count on.
        return self._spelling.tokens(", ".join(sorted(taken, key=lambda text: crc32(text.encode()))) + ".")
