"""Money, measures, fractions and decimals. A whole number stays in digits, to agree with its noun later."""

import re

from babel.units import format_unit

from narrator.language import spell
from narrator.speech.voices.pronunciation.usage import (
    Found,
    Rule,
    Usage,
    any_of,
    full_stop,
    rule,
    text_after,
    words_before,
)

_FINEST_FRACTION = 100


class Amounts:
    def __init__(self, usage: Usage) -> None:
        self._usage = usage
        self._money, self._units = usage.tables["money"], usage.tables["units"]

    def rules(self) -> list[Rule]:
        patterns, currency = self._usage.patterns, f"(?P<currency>{any_of(self._money)})"
        price = r"(?P<whole>\d+)(?:[.,](?:(?P<part>\d+)|[-–]))?(?P<scale> (?:" + patterns["scale"] + r")\b)?"
        measure = rf"(?P<fraction>\d/)?(?P<whole>\d+)(?:[.,](?P<part>\d+))? ?(?P<unit>{any_of(self._units)})"
        return [
            rule(patterns["thousands"], self._without_separators),
            rule(rf"(?<![\d.,]){price} ?{currency}(?!\w)", self._price),
            rule(rf"(?<!\w){currency} ?{price}", self._price),
            rule(rf"(?<![\w.,]){measure}(?![\w'])", self._measure),
            rule(
                r"(?<![\d/.,])(?:(?P<whole>\d{1,3}) )?(?P<n>\d\d?)/(?P<of>\d{1,3})(?![\d/])", self._fraction
            ),
            rule(patterns["decimal"], lambda found: self._usage.decimal(found["whole"], found["part"])),
        ]

    def _without_separators(self, found: Found) -> str:
        is_section = found[0].count(".") == 1 and self._usage.is_in("before-sections", words_before(found)[0])
        return found[0] if is_section else re.sub(r"\D", "", found[0])

    def _price(self, found: Found) -> str:
        whole, part, scale = found["whole"], found["part"] or "", found["scale"] or ""
        one, many, one_cent, cents = self._money[found["currency"]]
        if scale or len(part) > 2:
            return f"{self._usage.decimal(whole, part) if part else whole}{scale} {many}"
        small, large = int(part.ljust(2, "0")), f"{whole} {one if whole == '1' else many}"
        if not small:
            return large
        if whole == "0":
            return f"{small} {one_cent if small == 1 else cents}"
        return f"{large} {spell(small, self._usage.language)}"

    def _measure(self, found: Found) -> str:
        whole, part, fraction = found["whole"], found["part"], found["fraction"] or ""
        count = 1 if fraction or (whole == "1" and not part) else 2
        with_count = format_unit(count, self._units[found["unit"]], "long", locale=self._usage.language)
        amount = self._usage.decimal(whole, part) if part else whole
        return f"{fraction}{amount} {with_count.removeprefix(str(count)).strip()}{full_stop(found)}"

    def _fraction(self, found: Found) -> str:
        usage, n, of = self._usage, int(found["n"]), int(found["of"])
        if not 0 < n < of <= _FINEST_FRACTION:
            return found[0]
        if found["whole"]:
            part = usage.say("fraction-after-whole", n=n, of=of)
            return usage.say("mixed-fraction", whole=int(found["whole"]), part=part)
        if of == 2 and (noun := usage.noun_in(text_after(found))):
            return usage.form("half", words_before(found), noun)
        return usage.say("fraction", n=n, of=of)
