"""Which sentences of a passage apply, and which are left to the players."""

import re
from dataclasses import dataclass
from typing import Literal

from narrator.box.formulas.card import Passage
from narrator.box.formulas.clauses import Clauses, add_goods, read_clauses
from narrator.box.formulas.lexicon import ICON, SMUDGE, Lexicon, Words

# An option or action may open with a bare price: "4 wood, 1 gold".
Setting = Literal["drawn", "priced", "outcome"]
_SENTENCE_END = re.compile(r"""(?<!\[)(?<!\bNr)(?<!\bNo)[.!?…]+["'“”«»’)]*(?:\s+|(?=[A-ZÄÖÜ][a-zäöü]))""")
_QUOTES = re.compile('["„“”«»]')
# A shorter lead-in before a colon is a name or a keyword, and we do not know what it means.
_WORDS_IN_A_CLAUSE = 4


@dataclass
class _Sentence:
    words: Words
    clauses: Clauses | None


def sentences(line: str, lexicon: Lexicon) -> list[str]:
    found, start = [], 0
    for end in _SENTENCE_END.finditer(line):
        before = lexicon.plain(line[start : end.start()])
        inside_number = line[end.end() :][:1].isdigit() and lexicon.match(
            r".*<before_section>[^.]* \d+$", before
        )
        if not inside_number:
            found.append(line[start : end.end()].strip())
            start = end.end()
    return [sentence for sentence in (*found, line[start:].strip()) if sentence]


def read_passage(lines: list[str], setting: Setting, lexicon: Lexicon) -> Passage:
    read = _read_sentences(lines, setting, lexicon)
    if setting == "drawn":
        _withhold_bargains(read)
    passage = Passage(text=" ".join(lines))
    prose = []
    for sentence in read:
        clauses = sentence.clauses
        if clauses:
            passage.effects += clauses.effects
            passage.doubts += clauses.doubts
        elif is_instruction(sentence.words.plain, lexicon):
            passage.left.append(sentence.words.printed)
        if not clauses or clauses.has_prose:
            prose.append(sentence.words.printed)
    passage.prose = " ".join(prose)
    return passage


def is_instruction(plain: str, lexicon: Lexicon) -> bool:
    """Tells "Lose half of your wood" from "The wood is damp": it has a number or a formula's verb."""
    return lexicon.has("instruction", plain) and (bool(re.search(r"\d", plain)) or lexicon.has("verb", plain))


def _read_sentences(lines: list[str], setting: Setting, lexicon: Lexicon) -> list[_Sentence]:
    read: list[_Sentence] = []
    # After a die roll, an illegible line or a condition with a colon, all that follows may hang on it.
    governed = False
    for line in lines:
        quoted = False
        for printed in sentences(line, lexicon):
            words = lexicon.words(printed)
            clauses = _clauses(words, setting == "priced" and len(read) < 2, lexicon)
            hangs = governed or quoted or (read and _hangs_on(read[-1], words, lexicon))
            if read and lexicon.has("instead", words.plain) and not _is_story(words.plain, lexicon):
                read[-1].clauses = None
            # Whether the card stays is printed on a line of its own.
            alone = printed == line and not (read and read[-1].words.plain.endswith(":"))
            free = _kinds(clauses) == {"keep"} or (alone and _kinds(clauses) == {"discard"})
            read.append(_Sentence(words, None if hangs and not free else clauses))
            governed = governed or (not clauses and _governs(words.plain, lexicon))
            # OCR drops quotation marks, so an open one counts only if the line also closes it.
            quoted ^= len(_QUOTES.findall(printed)) % 2 == 1 and len(_QUOTES.findall(line)) % 2 == 0
    return read


def _is_story(plain: str, lexicon: Lexicon) -> bool:
    return not lexicon.has("instruction", plain) and not lexicon.has("players", plain)


def _governs(plain: str, lexicon: Lexicon) -> bool:
    lead, colon, rest = plain.partition(" :")
    speech = rest.startswith(' "')
    illegible = f"{SMUDGE} {SMUDGE}" in plain
    return (
        illegible
        or lexicon.has("chance", plain)
        or bool(colon and not speech and lexicon.has("condition", lead))
    )


def _hangs_on(previous: _Sentence, words: Words, lexicon: Lexicon) -> bool:
    before = previous.words.plain
    if previous.clauses:
        return False
    asks_players = before.endswith("?") and lexicon.has("players", before) and '"' not in before
    follows_on = lexicon.match("<sequel>", words.plain) and lexicon.has("condition", before)
    offers = lexicon.has("offer", before) and lexicon.has("instruction", before) and '"' not in before
    return bool(asks_players or follows_on or offers or lexicon.match("<or>(?: [:.])?$", before))


def _clauses(words: Words, priced: bool, lexicon: Lexicon) -> Clauses | None:
    plain = words.plain
    opening = lexicon.match(rf"(?:[{ICON}(\-] )*(?:<now> :|[{ICON}(\-])", plain)
    start = opening.end() + 1 if opening else 0
    if clauses := read_clauses(words, start, lexicon):
        return clauses
    if priced and (clauses := _price(words, start, lexicon)):
        return clauses
    for lead_end, position in _after_lead_in(words, priced, lexicon):
        lead = plain[:lead_end]
        if (
            lexicon.has("condition", lead)
            or is_instruction(lead, lexicon)
            or lead.count('"') % 2
            or SMUDGE in lead
        ):
            return None
        clauses = read_clauses(words, position, lexicon) or (
            _price(words, position, lexicon) if priced else None
        )
        if clauses:
            clauses.has_prose = True
            return clauses
    return None


def _after_lead_in(words: Words, priced: bool, lexicon: Lexicon) -> list[tuple[int, int]]:
    """Where a formula may start after some story: (end of the story, start of the formula)."""
    places = []
    for index, (position, printed_at, _) in enumerate(words.places[1:], start=1):
        lead, rest = words.plain[: position - 1], words.plain[position:]
        after_and = re.search(rf" {lexicon.pattern('and')}$", lead)
        # A capital letter marks a sentence whose full stop was lost.
        marked = lead.endswith((" :", " -", " ;", " (")) or words.printed[printed_at].isupper()
        is_story = index > _WORDS_IN_A_CLAUSE and not lexicon.match(r"<occasion>|.*\d.*", lead)
        if (after_and and (priced or lexicon.match("<players>", rest))) or (marked and (priced or is_story)):
            places.append((position - 1, position))
    return places


def _price(words: Words, start: int, lexicon: Lexicon) -> Clauses | None:
    goods = rf"(?=\d){lexicon.item}(?: (?:<and>|,|\+)? ?(?=\d){lexicon.item})*"
    found = lexicon.match(rf"({goods})(?: [).:\-{ICON}])*", words.plain[start:])
    if not found:
        return None
    clauses = Clauses()
    add_goods("spend", (start, start + found.end(1)), words, lexicon, clauses)
    end = start + found.end() + 1
    rest = read_clauses(words, end, lexicon) if end < len(words.plain) else Clauses()
    if rest is None:
        return None
    return Clauses(clauses.effects + rest.effects, clauses.doubts + rest.doubts, rest.has_prose)


def _withhold_bargains(read: list[_Sentence]) -> None:
    """A cost followed by a reward is an offer, or an action whose symbol was lost: never automatic."""
    kinds = [_kinds(sentence.clauses) for sentence in read]
    first = next((index for index, found in enumerate(kinds) if "spend" in found), len(read))
    if set().union(*kinds[first:]) - {"spend", "keep", "discard"}:
        for sentence in read[first:]:
            if _kinds(sentence.clauses) - {"keep", "discard"}:
                sentence.clauses = None


def _kinds(clauses: Clauses | None) -> set[str]:
    effects = [*clauses.effects, *(doubt.effect for doubt in clauses.doubts)] if clauses else []
    return {effect.kind for effect in effects}
