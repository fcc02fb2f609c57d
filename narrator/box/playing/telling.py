"""The happenings that only a box village has, or that sound different at a real table."""

from narrator.box.playing.frame import YEARS, is_known
from narrator.box.playing.phrases import amount
from narrator.rules import changes as c
from narrator.rules import happenings as h
from narrator.telling.lines import Line, lines
from narrator.telling.teller import Teller


class BoxTeller(Teller):
    def lines(self, happening: object) -> list[Line]:  # type: ignore[override]
        match happening:
            case h.Amended():
                return self._amended(happening.change)
            case h.YearBegan():
                return self._box("year-begins", year=happening.year)
            case h.YearEnded() if happening.year < YEARS:
                return super().lines(happening) + self._box("save-box")
            case h.CampaignEnded():
                return []
            case h.CardMoved(how="drawn") if not is_known(self.pack, happening.card):
                return self._box("fetch-card", key=happening.card)
        return super().lines(happening)

    def _box(self, message: str, **values: object) -> list[Line]:
        return lines(self.words.say(f"box.{message}", self.variant, **values), "mechanic")

    def _amended(self, change: c.Change) -> list[Line]:
        match change:
            case c.Adjust():
                totals = [amount(self.language, what, n) for what, n in change.amounts.items()]
                return self._box("now-have", amounts=self.words.join(totals))
            case c.Put(kind="trophy"):
                name = self.pack.trophies[change.key].name.of(self.language)
                return self._box("trophy-won" if change.present else "trophy-lost", name=name)
            case c.Put():
                return self._box(
                    "stuck" if change.present else "unstuck", name=self.names.sticker(change.key)
                )
            case c.SetYear():
                return lines(self.words.say("village.year", year=change.year, years=YEARS), "mechanic")
            case c.SetEventsLeft():
                return lines(self.words.say("village.turns-left", n=change.events), "mechanic")
            case c.SetTurn():
                return lines(self.words.say("village.whose-turn", player=change.player), "mechanic")
        return []
