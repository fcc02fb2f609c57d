"""The formula words of one language, and damaged text made comparable with them."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache

import yaml
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from narrator.box.effects import EffectKind
from narrator.box.formulas.card import UNREADABLE
from narrator.language import Language, language_file

ICON = "¤"
SMUDGE = "¿"
_TOKEN = re.compile(rf"{re.escape(UNREADABLE)}|[^\W_]+|\S")
_MARKS = {"’": "'", "–": "-", "—": "-", "−": "-", "|": "l", "…": ".", "&": "+", "[": "(", "]": ")"}
_MARKS |= dict.fromkeys("„“”»«‚‘", '"') | {mark: mark for mark in ".,:;!?()+-'\"/"}
# Letters that OCR takes for one another.
_LOOKALIKES = str.maketrans("i1t05", "lllos")


def fold(text: str) -> str:
    """Lower case without accents, which are the first thing that OCR loses."""
    letters = unicodedata.normalize("NFKD", text.lower().replace("ß", "ss"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _outline(word: str) -> str:
    return word.replace("rn", "m").replace("vv", "w").translate(_LOOKALIKES)


@dataclass(frozen=True)
class Words:
    """A printed text and its plain form: repaired words and marks, one space apart."""

    printed: str
    plain: str
    # For each token, where it starts in `plain`, and where it starts and ends in `printed`.
    places: tuple[tuple[int, int, int], ...]

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Where a stretch of the plain form is printed."""
        inside = [place for place in self.places if start <= place[0] < end]
        if inside:
            return inside[0][1], inside[-1][2]
        before = max((place[2] for place in self.places if place[0] < start), default=0)
        return before, before

    def quote(self, start: int, end: int) -> str:
        return self.printed[slice(*self.span(start, end))]

    def after(self, end: int) -> str:
        return self.quote(end, len(self.plain))


class Lexicon:
    def __init__(self, language: Language) -> None:
        self.language = language
        data = yaml.safe_load(language_file(language, "formulas.yaml").read_text(encoding="utf-8"))
        self.resources = {fold(word): name for name, word in data["resources"].items()}
        self.colours = {
            fold(word): name for name, words in data["colours"].items() for word in words.split("|")
        }
        self.numbers = {fold(word): n for n, words in data["numbers"].items() for word in words.split("|")}
        self._words = {name: fold(pattern).replace("| ", "|") for name, pattern in data["words"].items()}
        formulas = [(kind, fold(form)) for kind, forms in data["formulas"].items() for form in forms]
        patterns = " ".join([*self._words.values(), *(re.sub(r"{\w+}", "", form) for _, form in formulas)])
        self._known = {*re.findall(r"[a-z]{2,}", patterns), *self.resources, *self.numbers, *self.colours}
        self._by_outline = {_outline(word): word for word in sorted(self._known) if len(word) > 2}
        self._long = sorted(word for word in self._known if len(word) >= 7)
        # The umlauts of formula words come back as d, e or ii from some OCR programs.
        for word in re.findall(r"\w*[äöü]\w*", str(data)):
            damaged = word.replace("ä", "d").replace("ö", "e").replace("ü", "ii")
            self._by_outline.setdefault(_outline(fold(damaged)), fold(word))
        # The same few lines are looked at from many sides.
        self.words = lru_cache(maxsize=1024)(self._split)
        self._compiled = cache(self._compile)
        self.item = self._item()
        slots = self._slots()
        self.formulas: list[tuple[EffectKind, re.Pattern[str]]] = [
            (kind, re.compile(rf"(?:{form.format(**slots)})(?= |$)")) for kind, form in formulas
        ]

    def pattern(self, name: str) -> str:
        return re.sub(r"(?<!\\)\((?!\?)", "(?:", f"({self._words[name]})")

    def has(self, name: str, plain: str) -> bool:
        return self._compiled(rf"(?<!\S)<{name}>").search(plain) is not None

    def match(self, template: str, plain: str) -> re.Match[str] | None:
        """Matches whole tokens at the start. `<name>` in the template stands for those words."""
        return self._compiled(template).match(plain)

    def _compile(self, template: str) -> re.Pattern[str]:
        pattern = re.sub(r"<(\w+)>", lambda slot: self.pattern(slot[1]), template)
        return re.compile(rf"(?:{pattern})(?= |$)")

    def _split(self, printed: str) -> Words:
        tokens, places, length = [], [], 0
        for found in _TOKEN.finditer(printed):
            for token, start, end in self._tokens(found[0]):
                tokens.append(token)
                places.append((length, found.start() + start, found.start() + end))
                length += len(token) + 1
        return Words(printed, " ".join(tokens), tuple(places))

    def plain(self, printed: str) -> str:
        return self.words(printed).plain

    def _tokens(self, printed: str) -> list[tuple[str, int, int]]:
        if printed == UNREADABLE:
            return [(SMUDGE, 0, len(printed))]
        if not printed.isalnum() or not fold(printed).isascii():
            return [(_MARKS.get(printed, fold(printed) if len(printed) > 1 else ICON), 0, len(printed))]
        if word := self._repaired(fold(printed)):
            return [(word, 0, len(printed))]
        # Spaces get lost, most often next to digits.
        parts = re.finditer(r"\d+|\D+?(?:(?<=[a-z])(?=[A-Z])|(?=\d)|$)", printed)
        return [(self._repaired(fold(part[0])) or fold(part[0]), *part.span()) for part in parts]

    def _repaired(self, word: str) -> str | None:
        if word in self._known or word.isdigit():
            return word
        if lookalike := self._by_outline.get(_outline(word)):
            return lookalike
        if len(word) < 7 or not word.isalpha():
            return None
        near = process.extractOne(word, self._long, scorer=Levenshtein.distance, score_cutoff=1)
        # Another ending is another word ("erhalten"), not damage.
        return near[0] if near and near[0][-1] == word[-1] else None

    def _item(self) -> str:
        """An amount and a resource. One of them may be missing or be a scrap that OCR made of it."""
        scrap = rf"(?!{self.pattern('condition')} )(?:[^\W\d]{{1,2}}|[{ICON}{SMUDGE}])"
        number = rf"(?:\d+|{'|'.join(self.numbers)})"
        resource = "|".join(self.resources)
        named = rf"(?:(?:{number}|{scrap}|[?!]) ){{0,3}}(?:{resource})(?: {ICON})?"
        return rf"(?:{named}|(?:\d+|{SMUDGE})(?: (?!{self.pattern('purpose')}){scrap})?|{ICON})(?= |$)"

    def _slots(self) -> dict[str, str]:
        """goods "2 wood and 1 gold"; card " 12"; section " 27.8"; sticker " 3C"; trophy "Name (colour)"."""
        joiner = rf" (?:(?:, )?{self.pattern('and')}|,|\+) "
        icons = rf"(?: (?:[{ICON}()]|[^\W\d]{{1,2}}(?= [\d{ICON}()])))*"
        digits = rf"(?:(?:{SMUDGE} )?[\dlio{SMUDGE}]{{1,2}}(?: {SMUDGE})?)"
        name, colour = r"(?P<name>[^()]+?)", rf"\( (?P<colour>{'|'.join(self.colours)})(?: \))?"
        return {
            "goods": rf"(?:{self.pattern('filler')} )?(?:\+ )?(?P<goods>{self.item}(?:{joiner}{self.item})*)",
            "card": rf"{icons}(?P<card>(?: {digits}(?: [ab])?)?)",
            "section": rf"{icons}(?P<section> {digits}(?: [.,] {digits})?| \d{{3,4}}|(?<={ICON}))",
            "sticker": rf"{icons}(?P<sticker>(?: {digits})?(?: -)?(?: [^\s.,;:()])?)(?: \))?",
            "trophy": rf"{name} {colour}",
            "trophy_name": name,
            "trophy_colour": colour,
        }


@cache
def lexicon(language: Language) -> Lexicon:
    return Lexicon(language)
