"""Which year's file a sticker or trophy belongs in: as late as possible, but never too late."""

from dataclasses import dataclass

from narrator.pack.reach import Reach
from narrator.pack.schema import Pack


@dataclass(frozen=True)
class Sheet:
    page: int | None  # None for stickers without a code
    stickers: list[str]


class Schedule:
    """What can never appear goes with the last year."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._first_years = Reach(pack).first_year

    def sheets(self, year: int) -> list[Sheet]:
        pages: dict[int, list[str]] = {}
        coded = {key: sticker.code for key, sticker in self._pack.stickers.items() if sticker.code}
        for key in sorted(coded, key=lambda key: (int(coded[key][:-1]), coded[key][-1])):
            pages.setdefault(int(coded[key][:-1]), []).append(key)
        sheets = [Sheet(page, keys) for page, keys in pages.items() if self._year_of_page(page, keys) == year]
        uncoded = [
            key for key in self._pack.stickers if key not in coded and self._year("sticker", key) == year
        ]
        return sheets + ([Sheet(None, uncoded)] if uncoded else [])

    def trophies(self, year: int) -> list[str]:
        return [key for key in self._pack.trophies if self._year("trophy", key) == year]

    def _year(self, kind: str, key: str) -> int:
        return self._first_years.get(f"{kind}.{key}", max(self._pack.years))

    def _year_of_page(self, page: int, stickers: list[str]) -> int:
        """Authors are asked to number pages by year. Of a pack that does not, the scripts decide."""
        if page in self._pack.years and set(stickers).isdisjoint(self._pack.start_stickers):
            return page
        return min(self._year("sticker", key) for key in stickers)
