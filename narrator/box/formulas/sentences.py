"""Lines → sentences, each parted into the condition that governs it and the rest."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from narrator.box.formulas.card import Condition
from narrator.box.formulas.clauses import is_instruction
from narrator.box.formulas.facts import read_condition
from narrator.box.formulas.instructions import read_instruction
from narrator.box.formulas.lexicon import ICON, Lexicon, Words

_SENTENCE_END = re.compile(
    r"""(?<!\[)(?<!\bNr)(?<!\bNo)(?<!\bMr)(?<!\bMrs)(?<!\bDr)(?<!\bmax)(?<!\bmind)"""
    r"""[.!?…]+["'“”«»’)]*(?:\s+|(?=[A-ZÄÖÜ][a-zäöü]))"""
    r"|(?<=[a-zäöüß\d\]]) (?=(?P<word>[A-ZÄÖÜ][a-zäöü]+),? )"
)
_QUOTES = re.compile('["„“”«»]')
_LONGEST_CONDITION = 80  # tokens, with what follows from it
# A condition, or a word that takes up the one before: "if so", "otherwise".
Head = Condition | Literal["yes", "no"] | None


class Sentence(NamedTuple):
    words: Words
    head: Head
    body: Words
    quoted: bool = False


def sentences(line: str, lexicon: Lexicon) -> list[str]:
    found, start = [], 0
    for end in _SENTENCE_END.finditer(line):
        before = line[start : end.start()]
        # After one order, the next shows by its capital letter, even if the full stop was lost.
        if end["word"] and not (
            lexicon.words(end["word"]).match("<imperative>|<if>|<otherwise>|<for_all>")
            and lexicon.words(before).has("<verb>")
        ):
            continue
        if not (line[end.end() :][:1].isdigit() and lexicon.words(before).has(r"<before_section>[^.]* \d+$")):
            found.append(line[start : end.end()].strip())
            start = end.end()
    return [sentence for sentence in (*found, line[start:].strip()) if sentence]


def headed_sentences(line: str, is_a_deed: bool, lexicon: Lexicon) -> Iterator[Sentence]:
    quoted = False
    for printed in sentences(line, lexicon):
        words = lexicon.words(printed)
        # In an action, "once there are 3 marks" is checked there and then. Elsewhere it waits.
        words = words.reworded("^<once>", lexicon.word("if")) if is_a_deed else words
        # "If …, gain 1 gold; otherwise lose 1" is read as two sentences.
        turns = words.find_all(r"[,;\-](?= <otherwise>(?: |$))")[:1] if is_instruction(words) else []
        # So is "Gain 2 food, then you may …".
        offers = words.find_all("(?:(?:, )?<and>|[,;])(?= (?:<filler> )?<offer> )")[:1]
        for part in words.split(turns or [o for o in offers if read_instruction(words.part(0, o.start()))]):
            yield Sentence(part, None, part, quoted=True) if quoted else headed(part)
        # OCR drops quotation marks, so an open one counts only if the line also closes it.
        quoted ^= len(_QUOTES.findall(printed)) % 2 == 1 and len(_QUOTES.findall(line)) % 2 == 0


def headed(words: Words) -> Sentence:
    words = words.part(2) if words.match(rf"[{ICON}\-] (?:<if>|<otherwise>)") else words
    if found := words.match("(?:(<otherwise>)|<in_that_case>)(?: [,:])?"):
        return Sentence(words, "no" if found[1] else "yes", words.after(found))
    if words.match("<offer>|<only> <if> [^,:]*$") or len(words.tokens) > _LONGEST_CONDITION:
        return Sentence(words, None, words)
    found = words.match(r"(?:<filler>(?: ,)? |<only> )?(?:<if> |<unless> |(?=(?:<asking>|<rolled>) ))\S+")
    if found and (cut := _end_of_condition(words, found.end())):
        return Sentence(words, read_condition(words.part(0, cut)), words.part(cut))
    found = words.find("(?:[,(] )?(?:<only> )?(?:<if>|<unless>)")
    if found and read_instruction(body := words.part(0, found.start())):
        return Sentence(words, read_condition(words.part(found.start())), body)
    return Sentence(words, None, words)


def _end_of_condition(words: Words, earliest: int) -> int:
    """Where its formula starts, or else at its last comma. 0 if it has no end."""

    def starts_body(at: int) -> bool:
        is_own_verb = at == earliest + 1 and words.part(0, at).has("<players>$")  # "if you pay 2 gold"
        marked = words.plain[at - 2] in ",:?" or (words.match("<verb>|<filler>", at) and not is_own_verb)
        return bool(marked and read_instruction(words.part(at)))

    cut = next((at for at in words.places if at > earliest and starts_body(at)), 0)
    # An order that is not understood is still no part of the condition.
    if order := words.find(",(?= (?:<filler> )?<verb>)"):
        cut = min(cut, order.end())
    # "If you have 8 wood, all stay snug: gain …"
    comma = words.plain.find(" , ") + 2
    is_counted = comma > 1 and read_condition(words.part(0, comma)).is_counted
    if is_counted and not words.part(comma, cut).has("<and>|<or>|<instruction>|<if>"):
        return comma
    stop = words.find("[:?]|,(?!.* ,)")
    return cut or (stop.end() if stop else 0)
