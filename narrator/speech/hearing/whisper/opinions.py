"""What Whisper makes of a clip, with the options as its prompt."""

import math
from pathlib import Path
from zlib import crc32

from narrator.audio.sound import HEARING_RATE, Samples
from narrator.language import Language
from narrator.phrases.lexicon import written_lexicon
from narrator.phrases.sounds import likeness, nearest
from narrator.phrases.vocabulary import Vocabulary
from narrator.speech.hearing.recogniser import MARGINS, Opinion
from narrator.speech.hearing.whisper.model import Encoding, WhisperModel
from narrator.speech.hearing.whisper.spelling import Spelling, Tokens
from narrator.speech.hearing.whisper.transcript import Transcript, opening, transcribe

_LONGEST_PROMPT = 80  # tokens; longer ones cost time, and make Whisper hear options in anything
_STANDING_IN_PROMPT = 4
# The encoder's cost grows with its window, so it gets a few seconds instead of the thirty it was made for.
_WORD_WINDOW, _SENTENCE_WINDOW = 2.5, 5.0
_LONGEST_WORD = 1.0  # seconds of speech
_GUESSED = -1.7  # the mean likelihood of the words that it makes of any noise
_USUAL, _BY_NUMBER, _MOST_ANSWERS = 6, 3, 40


class Whisper:
    name = "whisper"

    def __init__(self, folder: Path, language: Language) -> None:
        self._language = language
        self.spelling, self._model = Spelling(folder, language), WhisperModel(folder, language)
        self._latest: tuple[Samples, Vocabulary, tuple[Opinion, Encoding]] | None = None

    def opinion(self, clip: Samples, vocabulary: Vocabulary) -> Opinion:
        return self.hearing_of(clip, vocabulary)[0]

    def hearing_of(self, clip: Samples, vocabulary: Vocabulary) -> tuple[Opinion, Encoding]:
        """The latest is kept, for a second look at the same clip."""
        if not (self._latest and self._latest[0] is clip and self._latest[1] is vocabulary):
            self._latest = clip, vocabulary, self._hear(clip, vocabulary)
        return self._latest[2]

    def _hear(self, clip: Samples, vocabulary: Vocabulary) -> tuple[Opinion, Encoding]:
        is_word = len(clip) / HEARING_RATE - MARGINS < _LONGEST_WORD
        encoding = self._model.encode(clip, _WORD_WINDOW if is_word else _SENTENCE_WINDOW)
        heard = transcribe(encoding, self._prompt(vocabulary), self.spelling)
        wordings = {
            wording: self._likelihood(wording, heard) for wording in self._shortlist(heard, vocabulary)
        }
        if not heard.text or (is_word and heard.mean < _GUESSED):
            return Opinion("", heard.total, wordings, nothing=0), encoding
        return Opinion(heard.text, heard.total - heard.cut_short, wordings, nothing=-math.inf), encoding

    def _shortlist(self, heard: Transcript, vocabulary: Vocabulary) -> list[str]:
        """The answers' usual wordings and numbers, the one-word names of commands, and what sounds near."""
        answers = (phrase.wordings for phrase in vocabulary.answers.phrases[:_MOST_ANSWERS])
        wordings = [wording for each in answers for wording in each[:_USUAL] + each[_USUAL:][-_BY_NUMBER:]]
        for book in vocabulary.standing:
            wordings += [phrase.wordings[0] for phrase in book.phrases if phrase.wordings[0].isalpha()]
        books = vocabulary.answers, *vocabulary.standing
        return wordings + [
            wording for book in books for wording, _ in nearest(heard.text, book, self._language, 1)
        ]

    def _likelihood(self, wording: str, heard: Transcript) -> float:
        """As far as the first token and the transcript tell it. A full score would take another pass."""
        begins, alike = (
            opening(self.spelling.forms(wording), heard.first),
            likeness(heard.text, wording, self._language),
        )
        if alike == 1:
            return heard.total if " " in wording else max(begins, heard.total)
        # What went to the transcript cannot also be this wording's: "Achtung" begins like "acht".
        left = math.log1p(-min(math.exp(heard.total), 0.999)) if heard.text else 0
        return min(begins, left) - (1 - alike) * len(wording.partition(" ")[2])

    def _prompt(self, vocabulary: Vocabulary) -> Tokens:
        """As much as fits of: the options, the commonest commands, the address, the options' numbers."""
        answers = [phrase.wordings for phrase in vocabulary.answers.phrases]
        standing = [phrase.wordings[0] for book in vocabulary.standing for phrase in book.phrases]
        wordings = [each[0] for each in answers] + standing[:_STANDING_IN_PROMPT]
        wordings += written_lexicon(self._language)["address"][:1]
        wordings += [wording for book in vocabulary.standing for wording in book.typical]
        wordings += [wording for each in answers for wording in each[1:] if self.spelling.is_number(wording)]
        taken, room = [], _LONGEST_PROMPT
        for wording in dict.fromkeys(map(self.spelling.in_words, wordings)):
            room -= len(self.spelling.tokens(wording)) + 1
            if room >= 0:
                taken.append(wording)
        # Shuffled, though always in the same way: after "one, two, three" Whisper likes to count on.
        return self.spelling.tokens(", ".join(sorted(taken, key=lambda text: crc32(text.encode()))) + ".")
