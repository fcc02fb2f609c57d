"""Words that are not said as they are written: names, abbreviations, signs, noises and capitals."""

import re
from collections.abc import Mapping

from narrator.speech.voices.pronunciation.usage import Found, Rule, Usage, any_of, full_stop, rule


def respelled(text: str, respellings: Mapping[str, str]) -> str:
    """Whole words in any capitals, also with the s of a plural or a genitive."""
    lowered = text.lower()
    present = {word: said for word, said in respellings.items() if word and word in lowered}
    if not present:
        return text
    pattern = re.compile(rf"(?<!\w)(?:{any_of(present)})(?=s?(?!\w))", re.IGNORECASE)
    return pattern.sub(lambda found: present.get(found[0].lower(), found[0]), text)


class Words:
    def __init__(self, usage: Usage) -> None:
        self._usage = usage
        written: dict[str, str] = usage.tables["abbreviations"]
        capitalised = {_with_capital(short): _with_capital(long) for short, long in written.items()}
        self._long = {short.replace(" ", ""): long for short, long in (capitalised | written).items()}

    def abbreviations(self) -> list[Rule]:
        with_any_spacing = re.sub(r"\\\.(?=\w)", r"\\. ?", any_of(self._long))
        return [
            *(rule(pattern, spoken) for pattern, spoken in self._usage.tables["in-context"]),
            rule(rf"(?<![\w.'])(?:{with_any_spacing})(?![^\W\d])", self._written_out),
        ]

    def signs_and_noises(self) -> list[Rule]:
        signs = self._usage.tables["signs"]
        return [
            rule(any_of(signs), lambda found: f" {signs[found[0]]} "),
            rule(r"\b[A-ZÄÖÜ][A-ZÄÖÜß]{2,}\b", self._without_capitals),
            *(rule(pattern, spoken) for pattern, spoken in self._usage.tables["noises"]),
        ]

    def _written_out(self, found: Found) -> str:
        return self._long[found[0].replace(" ", "")] + (full_stop(found) or " ")

    def _without_capitals(self, found: Found) -> str:
        """A name or a heading in capitals would be spelled out, as only initials should be."""
        is_initials = self._usage.is_in("initials", found[0]) or not re.search(
            r"[AEIOUYÄÖÜ]|(.)\1\1", found[0]
        )
        return found[0] if is_initials else found[0].capitalize()


def _with_capital(text: str) -> str:
    return text[0].upper() + text[1:]
