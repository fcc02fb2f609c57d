"""A pack's PDF files: one for each year, the first with all that a new village needs."""

from narrator.keepsakes.sheets import pieces
from narrator.keepsakes.sheets.boards import print_side
from narrator.keepsakes.sheets.guide import print_guide
from narrator.keepsakes.sheets.paper import Paper, PaperSize
from narrator.keepsakes.sheets.stickers import print_sheets
from narrator.keepsakes.sheets.years import Schedule
from narrator.language import Language, wording
from narrator.pack.schema import Pack


class Printer:
    """`command` is what starts the game on these sheets; the first page shows it."""

    def __init__(self, pack: Pack, language: Language, size: PaperSize, command: str) -> None:
        self._pack, self._size, self._command = pack, size, command
        self._words = wording(language if language in pack.languages else pack.languages[0])
        self._schedule = Schedule(pack)
        self.first_year = min(pack.years)
        self.missing_letters: set[str] = set()  # in no font on this computer, and printed as "?"

    def years(self) -> list[int]:
        """Those that have anything to print."""
        return [
            year
            for year in sorted(self._pack.years)
            if year == self.first_year or self._schedule.sheets(year) or self._schedule.trophies(year)
        ]

    def pdf(self, year: int) -> bytes:
        pack = self._pack
        title = self._words.say("sheets.title", pack=pack.title.of(self._words.language), year=year)
        paper = Paper(self._size, self._words, title)
        if year == self.first_year:
            self._print_table(paper)
        print_sheets(paper, pack, year, self._schedule.sheets(year), self._schedule.trophies(year))
        self.missing_letters |= paper.missing_letters
        return paper.finish()

    def _print_table(self, paper: Paper) -> None:
        pack = self._pack
        print_guide(paper, pack, self._command)
        for side in pack.boards:
            print_side(paper, pack, side)
        pieces.print_track(paper, pack)
        pieces.print_store(paper)
        if pack.trophies:
            pieces.print_trophy_spaces(paper, len(pack.trophies))
        pieces.print_tokens(paper, pack)
