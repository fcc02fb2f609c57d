"""What a sentence says or asks about a sticker, from the templates in each language's `stickers.yaml`."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import count, product
from typing import Any

from narrator.box.playing.grammar import any_of, grammar
from narrator.language import Language, spell, wording
from narrator.phrases.commands import SAID_YES
from narrator.phrases.lexicon import written_lexicon
from narrator.phrases.templates import expand, templates, yes_or_no
from narrator.phrases.vocabulary import Phrase, PhraseBook
from narrator.rules.state import State
from narrator.telling.board import NINTHS
from narrator.telling.names import Names, forms

REMARK = "sticker:"  # a key is this and the sentence
UNCLEAR = "?"
_QUESTIONS = ("ask", "look")
_TOKEN = re.compile(r"\d+|[^\W\d_]+(?:['’-][^\W\d_]+)*")


@dataclass(frozen=True)
class Remark:
    kind: str  # a key of `sentences` in the language file
    sticker: str = ""  # only its page, if no letter was heard
    name: str = ""
    actions: tuple[str, ...] | None = None  # sections and catalogue cards
    place: str = ""
    villagers: int = 0


def wordings(language: Language) -> dict[str, Any]:
    return templates(language, "stickers.yaml")


class _Patterns:
    """In the patterns and in the text, each word has a space before it, and numbers are digits."""

    def __init__(self, language: Language) -> None:
        self._data, small = wordings(language), written_lexicon(language)
        words = self.words = {name: any_of(each) for name, each in self._data["words"].items()}
        self._in_digits = grammar(language).in_digits
        word = rf"(?: (?!{words['talk']}\b)\S+)"
        in_a_name = rf"(?: (?!(?:{words['talk']}|{words['towards']})\b)\S+)"
        name = rf"{in_a_name}{{0,3}}?(?! {words['determiners']}\b){in_a_name}"
        in_an_action = "|".join([words[k] for k in ("point", "section", "card")])
        self._slots: dict[str, str] = {
            "page": r" [1-9]\d?",
            "letter": f" (?:[a-z]|{any_of(grammar(language).letters)})",
            **dict.fromkeys(("example", "player"), r" \S+"),
            "people": rf" (?:[1-9]|{any_of(self._data['counts'])})",
            "actions": rf"(?: (?:\d+|{in_an_action}|{wording(language).say('common.and')})){{0,15}} \d+",
            "no_actions": self._pattern("<no_actions>", count()),
            "place": f"(?: {words['towards']}{word}| {words['direction']}){word}{{0,6}}?",
            **dict.fromkeys(("name", "called", "known"), name),
        }
        around = any_of(small["address"] + small["fillers"] + small["openers"] + small["agreement"])
        self.sentences = [
            (
                kind,
                re.compile(
                    f"(?: {around}){{0,4}}{self._pattern(source, count())}(?: {around}){{0,4}}", re.IGNORECASE
                ),
            )
            for kind, sources in self._data["sentences"].items()
            for source in sources
        ]

    def _pattern(self, template: str, serial: Iterator[int]) -> str:
        def part(found: re.Match[str]) -> str:
            name = found[0][1:-1]
            if found[0][0] == "<":
                return f"(?:{'|'.join(self._pattern(rule, serial) for rule in self._data['rules'][name])})"
            if found[0][0] == "{":
                return f"(?P<{name}{next(serial)}>{self._slots[name]})"
            signs = {"(": "(?:", "[": "(?:", "]": ")?", ")": ")", "|": "|", " ": ""}
            return signs.get(found[0], f" {found[0]}")

        return re.sub(r"<\w+>|{\w+}|[\w']+|.", part, template)

    def spaced(self, text: str) -> str:
        return "".join(f" {token}" for token in _TOKEN.findall(self._in_digits(text.replace("’", "'"))))


_patterns = cache(_Patterns)


class RemarkBook(PhraseBook):
    """`in_mind` is the sticker that "it" means. While it is `waiting`, a place alone is an answer."""

    def __init__(self, names: Names, state: State, in_mind: str, waiting: bool) -> None:
        self._names, self._in_mind, self._language = names, in_mind, names.language
        self._patterns, self._waiting = _patterns(names.language), waiting
        # Of two with one name, the one that is in the village.
        self._known = {
            spelling: key
            for key in (*names.pack.stickers, *state.stickers)
            for form in names.landmark_forms(key)
            for spelling in (self._plain(form), self._bare(form))
        }
        self._players = [player.lower() for player in state.players]
        landmarks = templates(self._language)["landmarks"]
        self._landmarks = {
            self._plain(form): forms(name)[1] if self._language == "de" else name  # in the dative
            for each in landmarks.values()
            for name in each
            for form in forms(name)
        }
        places = [names.words.say(f"board.{key}") for key in NINTHS]
        places += map(names.place, [*landmarks, *state.stickers])
        super().__init__(self._language, map(_phrase, places if waiting else ()))

    def read(self, text: str) -> Phrase | None:
        remark = self.remark(text)
        return _phrase(text, changes=remark.kind not in _QUESTIONS) if remark else None

    def remark(self, text: str) -> Remark | None:
        readings = map(self._patterns.spaced, grammar(self._language).readings(text))
        for spaced, (kind, pattern) in product(readings, self._patterns.sentences):
            if (found := pattern.fullmatch(spaced)) and (kind in _QUESTIONS or "?" not in text):
                slots = {k.rstrip("0123456789"): v.strip() for k, v in found.groupdict().items() if v}
                if remark := self._filled(kind, slots):
                    return remark
        return None

    def _plain(self, text: str) -> str:
        return self._patterns.spaced(text).lower().strip()

    def _bare(self, name: str) -> str:
        """ "Our house" and "the house" are one."""
        return re.sub(f"^{self._patterns.words['determiners']} ", "", self._plain(name))

    def _rewritten(self, text: str, table: str) -> str:
        for old, new in wordings(self._language)[table].items():
            text = re.sub(rf"(?i)\b(?:{old})\b", new, text)
        return text

    def _filled(self, kind: str, slots: Mapping[str, str]) -> Remark | None:
        name, place = slots.get("called") or slots.get("name", ""), self._place(slots.get("place", ""))
        if kind in ("look", "no-code"):
            return Remark(kind, place=place)
        if slots.get("player", "").lower() not in ("", *self._players):
            return None
        letter, people = slots.get("letter", "").lower(), slots.get("people", "0").lower()
        sticker = slots.get("page", "") + grammar(self._language).letters.get(letter, letter)
        sticker = sticker or (
            self._known.get(self._bare(slots["known"]), "") if "known" in slots else self._in_mind
        )
        sticker = self._in_mind if self._waiting and sticker == self._in_mind[:-1] else sticker
        actions = () if "no_actions" in slots else self._actions(slots.get("actions", ""))
        if not sticker or ("actions" in slots and not actions):
            return None
        if kind in ("tell", "carry-on") and not (name or place or actions is not None or people != "0"):
            return None
        is_named = "page" in slots or "known" in slots
        # "Sticker 3A is lovely", "that's a shame" and "in a minute" are talk.
        if "name" in slots and actions is None and not self._is_a_name(name, is_named):
            return None
        if place and not is_named and not self._ends_on_a_landmark(place):
            return None
        villagers = int(wordings(self._language)["counts"].get(people, people))
        name = name if "called" in slots else self._rewritten(name, "as-a-name")
        return Remark(kind, sticker, name, actions, place, villagers)

    def _is_a_name(self, name: str, of_a_named_sticker: bool) -> bool:
        has_article = self._bare(name) != self._plain(name)
        if of_a_named_sticker:
            return has_article or name[0].isupper()
        is_new = self._names.sticker(self._in_mind).lower().endswith(self._in_mind)
        is_indefinite = name.split()[0].lower() in wordings(self._language)["counts"]
        return is_new and name.count(" ") == 1 and has_article and not is_indefinite

    def _ends_on_a_landmark(self, place: str) -> bool:
        plain = f" {self._plain(place)}"
        is_a_direction = re.search(f" {self._patterns.words['direction']}$", plain, re.IGNORECASE)
        return bool(is_a_direction) or plain.endswith(tuple(f" {k}" for k in self._known | self._landmarks))

    def _place(self, said: str) -> str:
        """Where it is, though the players said where it goes: "neben die Farm" is "neben der Farm"."""
        words, small = said.split(), wordings(self._language)["words"]
        for cut in range(1, len(words)):
            rest = " ".join(words[cut:]).lower()
            known = self._names.sticker_dative(self._known[rest]) if rest in self._known else None
            has_its_article = words[cut - 1].lower() in small["determiners"] + small["with-article"]
            if (landmark := known or self._landmarks.get(rest)) and not has_its_article:
                said = " ".join([*words[:cut], landmark])
                break
        said = self._rewritten(said, "said-back")
        return said[:1].lower() + said[1:]

    def _actions(self, said: str) -> tuple[str, ...] | None:
        """A number alone is unclear, since the second half of a section is easily lost."""
        words = self._patterns.words
        pattern = rf"{words['card']} (\d+)|(\d+)(?: {words['point']})? (\d+)|\d+"
        found = [[int(n) for n in each if n] for each in re.findall(pattern, said, re.IGNORECASE)]
        targets = (
            ".".join(map(str, each)) if each and each[0] and max(each) < 100 else UNCLEAR for each in found
        )
        return tuple(dict.fromkeys(targets)) or None


def _phrase(sentence: str, changes: bool = True) -> Phrase:
    return Phrase(REMARK + sentence, (sentence,), one_of_many=True, changes=changes)


@cache
def table_book(language: Language) -> PhraseBook:
    """The commands, and enough teaching for Vosk to learn its pairs of words from."""
    data, letters = wordings(language), "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    commands = [Phrase(f"command:{key}", expand(sources)) for key, sources in data["commands"].items()]
    # Listed, so that an "okay" after an instruction is not guessed to mean "done".
    commands.append(Phrase(SAID_YES, (*yes_or_no(language, "yes"), *expand(data["will-do"]))))
    teaching = (
        data["listed"].format(
            code=f"{spell(n % 12 + 1, language)} {letters[n % 26]}",
            section=f"{spell(n + 1, language)} {data['words']['point'][0]} {spell(n % 9 + 1, language)}",
        )
        for n in range(60)
    )
    return PhraseBook(language, [*commands, *map(_phrase, teaching)])
