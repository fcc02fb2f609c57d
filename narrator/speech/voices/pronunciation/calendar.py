"""Dates, times of day and years."""

import re

from babel.dates import get_month_names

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

_YEAR = r"(?<![\w.,/])(?:1[1-9]\d\d|20\d\d)(?!\w|[.,/]\d|,[-–])"


class Calendar:
    def __init__(self, usage: Usage) -> None:
        self._usage = usage
        self._names = dict(get_month_names("wide", locale=usage.language))
        short = get_month_names("abbreviated", locale=usage.language).items()
        self._months = {name: n for n, name in self._names.items()}
        self._months |= {f"{name.rstrip('.')}.": n for n, name in short if name != self._names[n]}

    def dates_and_times(self) -> list[Rule]:
        dates = [pattern.replace("MONTH", any_of(self._months)) for pattern in self._usage.tables["dates"]]
        return [
            *(rule(pattern, self._date) for pattern in dates),
            *(rule(pattern, self._time) for pattern in self._usage.tables["times"]),
        ]

    def years(self) -> list[Rule]:
        money, units = any_of(self._usage.tables["money"]), any_of(self._usage.tables["units"])
        year = rf"(?P<price>(?:{money}) ?)?{_YEAR}(?! ?(?:{money}|{units})(?!\w))"
        return [rule(self._usage.patterns["decade"], self._decade), rule(year, self._year_or_count)]

    def _date(self, found: Found) -> str:
        day, month = int(found["day"]), self._months.get(found["month"]) or int(found["month"])
        if month > 12:  # written the other way round
            day, month = month, day
        if not (1 <= day <= 31 and 1 <= month <= 12):
            return found[0]
        parts, before = found.groupdict(), words_before(found)
        spoken = self._usage.say(
            "date",
            order="month-first" if found.start("month") == found.start() else "day-first",
            before=before[0],
            day=self._usage.ordinal(str(day), before, ""),
            month=self._names[month],
        )
        year = f" {self._year(parts['year'])}" if parts.get("year") else ""
        return spoken + year + full_stop(found)

    def _time(self, found: Found) -> str:
        parts = found.groupdict()
        hour, minute = int(parts["hour"]), int(parts.get("minute") or 0)
        spoken = self._usage.say(
            "time",
            hour=hour,
            minute=minute,
            minutes="none" if not minute else "few" if minute < 10 else "many",
            half=(parts.get("half") or "").lower(),
        )
        # A range of times would no longer be known by its digits.
        until = f" {self._usage.say('to')} " if parts.get("until") else ""
        return " ".join(spoken.split()) + until + full_stop(found)

    def _year(self, digits: str) -> str:
        return self._usage.number(digits, "numbering-year")

    def _year_or_count(self, found: Found) -> str:
        counts = re.match(self._usage.patterns["counted"], text_after(found))
        dated = self._usage.is_in("before-years", words_before(found)[0])
        return found[0] if found["price"] or (counts and not dated) else self._year(found[0])

    def _decade(self, found: Found) -> str:
        year = spell(int(found["n"]), self._usage.language, "numbering-year")
        return year + found["ending"]
