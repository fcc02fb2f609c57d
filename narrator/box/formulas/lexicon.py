"""The formula words of one language, and damaged text made comparable with them."""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from narrator.box.effects import EffectKind
from narrator.box.formulas.card import LEFT_OPEN, NEW_ICON, UNREADABLE
from narrator.language import Language
from narrator.phrases.templates import templates

ICON = "¤"
SMUDGE = "¿"
_TOKEN = re.compile(rf"{re.escape(UNREADABLE)}|{re.escape(LEFT_OPEN)}|{NEW_ICON.pattern}|[^\W_]+|\S")
_MARKS = {"’": "'", "–": "-", "—": "-", "−": "-", "|": "l", "…": ".", "&": "+", "[": "(", "]": ")"}
_MARKS |= dict.fromkeys("„“”»«‚‘", '"') | {mark: mark for mark in ".,:;!?()+-'\"/→"}
_MARKS |= {UNREADABLE: SMUDGE, LEFT_OPEN: SMUDGE} | dict.fromkeys("⇒⟶➜➔➞➝►▶", "→")
# Letters that OCR takes for one another.
_LOOKALIKES = str.maketrans("i1t05", "lllos")
_SLOT = re.compile(r"<(\w+)>")
# An escape or a class, or else the start of a group with a number.
_GROUP = re.compile(r"(\\.|\[(?:\\.|[^\]])*\])|\((?!\?)")


def fold(text: str) -> str:
    """Lower case without accents, which are the first thing that OCR loses."""
    return _unaccented(text.lower())


def _unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.replace("ß", "ss"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _outline(word: str) -> str:
    return word.replace("rn", "m").replace("vv", "w").translate(_LOOKALIKES)


class Token(NamedTuple):
    plain: str
    # Where it is printed.
    start: int
    end: int


@dataclass(frozen=True)
class Words:
    """Some tokens of a printed text. Positions count in `plain`: repaired words and marks, a space apart.

    A template is a regular expression over whole tokens, in which `<name>` stands for words of the lexicon.
    """

    lexicon: "Lexicon"
    printed: str
    tokens: tuple[Token, ...]

    @cached_property
    def plain(self) -> str:
        return " ".join(token.plain for token in self.tokens)

    @cached_property
    def places(self) -> dict[int, Token]:
        starts = (found.start() for found in re.finditer(r"\S+", self.plain))
        return dict(zip(starts, self.tokens, strict=True))

    def match(self, template: str, start: int = 0) -> re.Match[str] | None:
        return self.lexicon.compiled(template).match(self.plain, start)

    def find(self, template: str) -> re.Match[str] | None:
        return self.lexicon.compiled(template).search(self.plain)

    def find_all(self, template: str) -> list[re.Match[str]]:
        return list(self.lexicon.compiled(template).finditer(self.plain))

    def has(self, template: str) -> bool:
        return self.find(template) is not None

    def part(self, start: int, end: int | None = None) -> "Words":
        end = len(self.plain) if end is None else end
        inside = tuple(token for at, token in self.places.items() if start <= at < end)
        return Words(self.lexicon, self.printed, inside)

    def group(self, found: re.Match[str], name: str | int = 0) -> "Words":
        return self.part(*found.span(name))

    def after(self, found: re.Match[str] | None) -> "Words":
        return self.part(found.end()) if found else self

    def without(self, found: re.Match[str] | None) -> "Words":
        return self.part(0, found.start()) + self.after(found) if found else self

    def split(self, joints: list[re.Match[str]]) -> list["Words"]:
        ends = [0, *(end for joint in joints for end in joint.span()), len(self.plain)]
        return [self.part(start, end) for start, end in zip(ends[::2], ends[1::2], strict=True)]

    def __add__(self, other: "Words") -> "Words":
        return Words(self.lexicon, self.printed, self.tokens + other.tokens)

    def reworded(self, form: str, usual: str) -> "Words":
        """`usual` has words, and groups of the form in braces. Its words are printed where the form is."""
        words = self
        for found in reversed(self.find_all(form)):
            new = words.part(0, found.start())
            for word in fold(usual).split():
                own = replace(words, tokens=(Token(word, *words.span(*found.span())),))
                new += words.group(found, word[1:-1]) if word[0] == "{" else own
            words = new + words.after(found)
        return words

    @property
    def text(self) -> str:
        """As printed, whatever was reworded."""
        text, end = "", 0
        for token in sorted(self.tokens, key=lambda token: token.start):
            text += " " * (token.start > end) + self.printed[max(token.start, end) : token.end]
            end = max(end, token.end)
        return text.strip()

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Where a stretch of the plain form is printed."""
        if inside := self.part(start, end).tokens:
            return inside[0].start, inside[-1].end
        before = next((token.end for token in self.part(0, start).tokens[-1:]), self.tokens[0].start)
        return before, before


class Lexicon:
    def __init__(self, language: Language) -> None:
        self.language = language
        data = templates(language, "formulas.yaml")
        self.nouns: dict[str, str] = data["icons"]
        self._questions: dict[str, str] = data["questions"]
        # Word → meaning.
        self.tables = {
            table: {fold(word): name for name, words in data[table].items() for word in words.split("|")}
            for table in ("goods", "colours", "numbers", "marks")
        }
        self._words = {
            name: _unaccented(pattern).replace("\n", "") for name, pattern in data["words"].items()
        }
        self._words |= {name: "|".join(table) for name, table in self.tables.items()}
        forms = {
            group: [(name, _unaccented(form)) for name, forms in data[group].items() for form in forms]
            for group in ("formulas", "quantities", "targets", "rewordings")
        }
        patterns = " ".join([*self._words.values(), *(form for each in forms.values() for _, form in each)])
        self._known: set[str] = set(re.findall(r"[a-z]{2,}", _SLOT.sub("", patterns)))
        self._by_outline = {_outline(word): word for word in sorted(self._known) if len(word) > 2}
        self._long = sorted(word for word in self._known if len(word) >= 7)
        # The umlauts of formula words come back as d, e or ii from some OCR programs.
        for word in re.findall(r"\w*[äöü]\w*", str(data)):
            damaged = word.replace("ä", "d").replace("ö", "e").replace("ü", "ii")
            self._by_outline.setdefault(_outline(fold(damaged)), fold(word))
        # The same few lines are looked at from many sides.
        self.words = lru_cache(maxsize=1024)(self._split)
        self.compiled = cache(self._compile)
        self.formulas: list[tuple[EffectKind, str]] = forms["formulas"]
        self.quantities, self.targets = forms["quantities"], forms["targets"]
        self._rewordings: list[tuple[str, str]] = forms["rewordings"]

    def as_a_question(self, condition: str) -> str:
        """ "If you have a bridge" → "do you have a bridge?". Any other comes back as it is."""
        forms = ((re.fullmatch(form, condition, re.I), asked) for asked, form in self._questions.items())
        return next((found.expand(asked) for found, asked in forms if found), condition)

    def pattern(self, template: str) -> str:
        """`<name>` stands for those words of the language, or for one of `_SLOTS`."""

        def filled(slot: re.Match[str]) -> str:
            source = _SLOTS.get(slot[1]) or self._words[slot[1]]
            return self.pattern(_GROUP.sub(lambda found: found[1] or "(?:", f"({source})"))

        return re.sub(r"(?<!\?P)<(\w+)>", filled, template)

    def _compile(self, template: str) -> re.Pattern[str]:
        return re.compile(rf"(?<!\S)(?:{self.pattern(template)})(?= |$)")

    def word(self, name: str) -> str:
        return self._words[name].partition("|")[0]

    def _split(self, printed: str) -> Words:
        tokens = (
            Token(plain, found.start() + start, found.start() + end)
            for found in _TOKEN.finditer(printed)
            for plain, start, end in self._tokens(found[0])
        )
        words = Words(self, printed, tuple(tokens))
        for usual, form in self._rewordings:
            words = words.reworded(form, usual)
        return words

    def plain(self, printed: str) -> str:
        return self.words(printed).plain

    def _tokens(self, printed: str) -> list[tuple[str, int, int]]:
        folded = fold(printed)
        # "①" and "²" fold to digits, but are no amounts.
        if not (printed.isalnum() and folded.isascii()) or not (printed.isascii() or printed[0].isalpha()):
            is_word = len(printed) > 1 and printed.isalpha()
            return [(_MARKS.get(printed, "".join(folded.split()) if is_word else ICON), 0, len(printed))]
        if word := self._repaired(folded):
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


_DIGITS = rf"(?:{SMUDGE} )?[\dlio{SMUDGE}]{{1,2}}(?: {SMUDGE})?"
# What the patterns of every language are built from. The last three bring their own space.
_SLOTS = {
    "count": r"\d+|<numbers>",
    # What OCR made of a digit or of a picture.
    "scrap": rf"(?!(<condition>|<and>|<purpose>) )([^\W\d]{{1,2}}|[{ICON}{SMUDGE}])",
    # An amount and a noun. One of them may be missing or be a scrap.
    "item": rf"(((<count>|<scrap>|[?!]) ){{0,3}}(<more> )?<noun>( {ICON}(?! {ICON}))?"
    rf"|(\d+|{SMUDGE})( {ICON}|(?! {ICON})( <scrap>)?)|{ICON})(?= |$)",
    "noun": r"<any_resource>|<goods>",
    "items": r"<item>((?>( (, )?<and>| [,+]) | (?=[\d¤¿]|<numbers> ))<item>){0,11}",
    "amounts": r"(<filler> )?(\+ )?(?P<amounts><all> <goods>|<items>)",
    # For a formula that ends in its verb: "Holz sammeln" is only a name.
    "counted": r"(?P<amounts><some>)",
    "some": rf"(?=(<count>|[{ICON}{SMUDGE}])( |$))<items>",
    "colour": r"\( (?P<colour><colours>)(( [,;\-]| <subtitle>( :)?)+"
    r" (?P<subtitle>[^()]+?)(?= \)| \.|$))?( \))?",
    "mark": r"(?P<mark><marks>)(( -)? <marker>)?",
    "code": r"\d\d? [a-z](?= |$)",
    "how_many": r"(?P<amount><count>|<all>|<the>|l)",
    "name": r"(?P<name>\" [^\"]+ \"|(?!(<small>|<and>|<or>)( |$))[^\W\d]\w*"
    r"( (?!(<and>|<or>) )[\w'\-]+){0,5}?(?! \d\b))",
    "gap": r"(?P<gap>( <small>)*)",  # is left in, for what else it says
    "to_the_end": r"(?=( <colour>)?( <small>)*$)",
    "target": r"(?P<target><beside>( \w+| ['\-]){1,7}?)"
    r"(?=$| [.,;:!()]| <and> | <filler> | (<verb>|<having>|<stuck_on>)( |$))",
    "signs": rf"( ([{ICON}()]|[^\W\d]{{1,2}}(?= [\d{ICON}()])"
    rf"|[\d{SMUDGE}](?= {ICON} \d)))*",
    "card_number": rf"<signs>(?P<card>( {_DIGITS}( [ab])?)?)",
    "section_number": rf"<signs>(?P<section> {_DIGITS}( [.,] {_DIGITS})?| \d{{3,4}}|(?<={ICON}))",
    "sticker_code": rf"<signs>(?P<sticker>( {_DIGITS})?( -)?( [^\s.,;:()])?)( \))?",
}


@cache
def lexicon(language: Language) -> Lexicon:
    return Lexicon(language)
