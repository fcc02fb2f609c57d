"""What can always be said, from the templates in each language's `commands.yaml`."""

from collections.abc import Iterable, Mapping
from functools import cache

from narrator.language import Language
from narrator.phrases.framing import cores
from narrator.phrases.lexicon import lexicon
from narrator.phrases.spelling import words_of
from narrator.phrases.templates import everyday, expand, templates, wordings
from narrator.phrases.vocabulary import Phrase, PhraseBook

SAID_YES, SAID_NO, SPACE = "command:yes", "command:no", "command:space"
STOP, REPEAT, SKIP, UNDO, WAIT, WAKE = (
    f"command:{key}" for key in ("stop", "repeat", "skip", "undo", "wait", "wake")
)

_SHORTEST_QUESTION = 3  # words; with fewer, the small words were most of what was said
# How the keys of those phrases begin that change the village, or end the evening.
_CHANGING = (
    *(f"command:{key}" for key in ("undo", "redo", "quit", "other-village", "place-", "ask-", "no-lessons")),
    *(f"command:{key}-voices" for key in ("learn", "forget")),
    *("animal:", "leave:", "near:"),
)
# Taken from talk at the table, these would change the game or what is being asked.
_WORD_FOR_WORD = (
    *_CHANGING,
    *(f"command:{key}" for key in ("yes", "no", "pause", "join", "leave", "wait", "good-night")),
    *("command:never-wait", "command:walk"),
    "not-now:",
)

_KEYS = {
    "r": "repeat",
    "h": "help",
    "?": "help",
    "x": "stop",
    "s": "skip",
    "b": "back",
    "u": "undo",
    "U": "redo",
    "q": "quit",
    "y": "yes",
    "j": "yes",
    "n": "no",
    "g": "go-on",
    "m": "more",
    "o": "options",
    "B": "options-build",
    "V": "options-visit",
    "G": "options-gather",
    "i": "suggest",
    "v": "stock",
    "z": "happiness",
    "w": "whose-turn",
    "W": "players",
    "Y": "year",
    "e": "turns-left",
    "c": "cards",
    "t": "trophies",
    "l": "villagers",
    "d": "describe",
    "f": "recap",
    "R": "passage",
    "k": "costs",
    "<": "slower",
    ">": "faster",
    "+": "louder",
    "-": "quieter",
    "(": "sounds-quieter",
    ")": "sounds-louder",
    "K": "sounds-on",
    "X": "sounds-off",
    "D": "never-wait",
    "H": "always-wait",
    "[": "shorter",
    "]": "more-detail",
    "T": "no-lessons",
    "p": "pause",
    "P": "wake",
    "a": "ask-first",
    "A": "ask-never",
    "O": "listen-open",
    "C": "listen-addressed",
    "S": "place-auto",
    "M": "place-ask",
    "E": "learn-voices",
    "F": "forget-voices",
    "Z": "goal",
    "N": "neighbours",
    "Q": "clues",
    "I": "my-deeds",
    "!": "walk",
    "=": "uses",
    "{": "join-in-off",
    "}": "join-in-on",
    "J": "join",
    "L": "leave",
    "#": "other-village",
}
# The key on the keyboard for each command, the same in every language.
COMMAND_KEYS = {key: f"command:{command}" for key, command in _KEYS.items()}


def _phrase(key: str, sentences: tuple[str, ...]) -> Phrase:
    return Phrase(key, sentences, changes=key.startswith(_CHANGING))


def named_phrases(language: Language, kind: str, names: Mapping[str, Iterable[str]]) -> list[Phrase]:
    """A phrase "KIND:ID" for each thing that can be named in it, such as "who:ida"."""
    phrases = (_phrase(f"{kind}:{key}", wordings(language, "named", kind, names[key])) for key in names)
    return [phrase for phrase in phrases if phrase.wordings]


class QuestionBook(PhraseBook):
    """Its phrases may have small words inside them, as in "wer ist denn eigentlich dran"."""

    def __init__(self, language: Language, phrases: Iterable[Phrase]) -> None:
        super().__init__(language, phrases)
        self._language = language

    def read(self, text: str) -> Phrase | None:
        small = templates(self._language)["small-words"]
        words = tuple(word for word in words_of(text, self._language) if word not in small)
        for core in cores(words, lexicon(self._language)):
            phrase = self.by_wording.get(" ".join(core.words))
            is_sentence = len(core.words) >= _SHORTEST_QUESTION and not (core.decided or core.subject)
            if phrase and is_sentence and not phrase.key.startswith(_WORD_FOR_WORD):
                return phrase
        return None


@cache
def command_book(language: Language) -> PhraseBook:
    source = templates(language)
    commands = [_phrase(f"command:{key}", expand(sentences)) for key, sentences in source["commands"].items()]
    asked = source["rule-questions"]
    rules = [
        Phrase(f"rule:{key}", wordings(language, "named", "rule", expand(terms)) + expand(asked.get(key, ())))
        for key, terms in source["rules"].items()
    ]
    return QuestionBook(language, commands + rules)


@cache
def everyday_book(language: Language) -> PhraseBook:
    commands = everyday(language)["commands"].items()
    return QuestionBook(language, (_phrase(f"command:{key}", expand(sources)) for key, sources in commands))
