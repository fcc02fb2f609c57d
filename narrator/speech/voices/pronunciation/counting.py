"""Whole numbers: counts, ordinals, Roman numerals, section references and sticker codes."""

import re

from narrator.language import spell
from narrator.speech.voices.pronunciation.usage import (
    Found,
    Rule,
    Usage,
    full_stop,
    rule,
    text_after,
    words_before,
)

_ONES = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_ROMAN = {"X" * (n // 10) + _ONES[n % 10]: n for n in range(1, 40)}


class Counting:
    def __init__(self, usage: Usage) -> None:
        self._usage = usage

    def codes(self) -> list[Rule]:
        """Digits that are no number. No later rule then meets a long run of them."""
        return [rule(r"\d{13,}", lambda found: f" {self._usage.digits(found[0])} ")]

    def ordinals(self) -> list[Rule]:
        patterns = self._usage.patterns
        return [rule(patterns["ordinal"], self._ordinal), rule(patterns["roman"], self._roman)]

    def ranges(self) -> list[Rule]:
        say = self._usage.say
        return [
            rule(r"(?<=\d)(?:[-–]| – )(?=\d)", f" {say('to')} "),
            rule(r"(?<![\d:])(\d+):(\d+)(?!:?\d)", rf"\1 {say('against')} \2"),
            rule(r"(?<![^\s(])[-–](?=\d)", f"{say('minus')} "),
            rule(r"(?<=\d) - (?=\d)", f" {say('minus')} "),
            rule(r"(?<=\d) ?[x*] ?(?=\d)", f" {say('times')} "),
        ]

    def cardinals(self) -> list[Rule]:
        say, number = self._usage.say, self._usage.number
        return [
            rule(r"(?<=\d)\.(?=\d)", f" {say('point')} "),
            rule(self._usage.patterns["how-often"], lambda found: say("how-often", n=int(found["n"]))),
            rule(r"\b(\d+)([A-Z])\b", lambda found: say("sticker", page=number(found[1]), letter=found[2])),
            rule(rf"(?<!{say('point')} )\b1(?= )", self._one),
            rule(r"(?<=[^\W\d])(?=\d)|(?<=\d)(?=[^\W\d])", " "),
            rule(r"\d+", lambda found: number(found[0])),
        ]

    def _one(self, found: Found) -> str:
        usage, before, after = self._usage, words_before(found), text_after(found)
        noun = usage.noun_in(after)
        # In "year 1 begins", what looks like an adjective is a verb.
        if not noun or (usage.is_in("labels", before[0]) and not after.startswith(f" {noun}")):
            return found[0]
        return spell(1, usage.language, usage.form("one", before, noun))

    def _ordinal(self, found: Found) -> str:
        usage, before, after = self._usage, words_before(found), text_after(found)
        # In "the 2nd or 3rd day", one article serves both.
        joined = re.search(
            usage.patterns["ordinal-before"], found.string[max(found.start() - 40, 0) : found.start()]
        )
        before = [joined["before"].lower(), ""] if joined else before
        may_end_a_sentence = found[0].endswith(".") and not re.match(usage.patterns["goes-on"], after)
        opens_a_heading = not before[0] and not found.string[: found.start()][-2:].strip(' :„"(')
        if may_end_a_sentence and not (usage.is_determiner(before[0]) or (opens_a_heading and after)):
            return found[0]
        return usage.ordinal(found["n"], before, usage.noun_in(after)) + full_stop(found)

    def _roman(self, found: Found) -> str:
        usage, name, numeral, before = self._usage, found["name"] or "", found["numeral"], words_before(found)
        if numeral not in _ROMAN:
            return found[0]
        n, dot = _ROMAN[numeral], "." if found[0].endswith(".") else ""
        is_label, titled = usage.is_in("labels", name), usage.is_in("titles", before[0])
        # One letter may be a word or an initial: "Then I", "Mister X".
        if len(numeral) == 1:
            is_known = is_label or titled or usage.is_in("kings", name) or usage.is_in("queens", name)
            if not is_known or re.match(usage.patterns["after-pronoun"], numeral + text_after(found)):
                return found[0]
        if is_label or not name or usage.is_determiner(name.lower()):
            return f"{name} {spell(n, usage.language)}{dot}".lstrip()
        ruler = usage.say(
            "ruler",
            name=name,
            n=n,
            case=usage.case(before[1:] if titled else before),
            gender="feminine" if usage.is_in("queens", name) or name.endswith("a") else "masculine",
        )
        return ruler + full_stop(found)
