"""Happenings as sentences. Mechanics are worded from what the rules did, so prose cannot disagree."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import singledispatchmethod

from narrator.language import Language, spell, wording
from narrator.pack.basics import Resource
from narrator.pack.outline import walk
from narrator.pack.schema import Pack
from narrator.pack.steps import Read, Tell
from narrator.rules import happenings as h
from narrator.rules.state import State
from narrator.telling.lines import Line, LineKind, lines, story_lines
from narrator.telling.names import Names, amounts, capitalised
from narrator.telling.scoring import scored


def tell(pack: Pack, language: Language, happenings: Iterable[h.Happening]) -> list[Line]:
    teller = Teller(pack, language, on_paper=not pack.boards)
    return [line for happening in happenings for line in teller.lines(happening)]


def echo(words: str) -> Line:
    """A choice said back."""
    return Line(capitalised(words.rstrip(".!")) + ".")


@dataclass(frozen=True)
class Gains:
    """Several gains, to be told in one sentence."""

    parts: tuple[h.Happening, ...]
    amounts: dict[Resource, int]
    hearts: int
    short: tuple[Resource, ...]


class PlacedAsWished(h.StickerPlaced):
    """The players have just chosen the place, so it is enough to say it back."""


class Teller:
    """`variant` picks among the wordings of lines that come up every turn.

    Players who are `on_paper` have cards and marks to move. The others never hear of any.
    """

    def __init__(
        self, pack: Pack, language: Language, variant: int = 0, on_paper: bool = True, brief: bool = False
    ) -> None:
        self.pack, self.language, self.variant = pack, language, variant
        self.on_paper, self.brief = on_paper, brief
        self.words = wording(language)
        self.names = Names(pack, self.words)

    def _say(self, message: str, line_kind: LineKind = "mechanic", /, **values: object) -> list[Line]:
        key = f"telling.{message}"
        key = self.words.preferring(key, "short") if self.brief and not self.on_paper else key
        return lines(self.words.say(key, self.variant, **values), line_kind)

    def morning(self) -> str:
        return self.words.say("telling.morning", self.variant)

    @singledispatchmethod
    def lines(self, happening: object) -> list[Line]:
        return []

    @lines.register
    def _(self, told: h.Told) -> list[Line]:
        return list(story_lines(self.pack, told.text, self.language, told.player))

    @lines.register
    def _(self, chosen: h.SideChosen) -> list[Line]:
        return self._say("side", side=self.pack.boards[chosen.side].name.of(self.language))

    @lines.register
    def _(self, began: h.YearBegan) -> list[Line]:
        title = self.pack.years[began.year].title.of(self.language)
        return self._say("year-begins", year=began.year, title=title.rstrip("."))

    @lines.register
    def _(self, ending: h.YearEnding) -> list[Line]:
        return self._say("year-ending")

    @lines.register
    def _(self, ended: h.YearEnded) -> list[Line]:
        return self._say("year-ended", year=ended.year)

    @lines.register
    def _(self, ended: h.CampaignEnded) -> list[Line]:
        return self._say("ending", title=self.pack.endings[ended.ending].title.of(self.language))

    @lines.register
    def _(self, moved: h.CardMoved) -> list[Line]:
        title = self.names.card(moved.card)
        if moved.how == "event":
            return [Line(capitalised(title) + ("" if title.endswith(("!", "?", ".")) else "."), "story")]
        # Without a word of story, nobody would know what the year's end brings its gain or loss for.
        steps = walk(self.pack.cards[moved.card].year_end)
        needs_its_title = moved.how == "year-end" and not any(isinstance(s, Tell | Read) for s in steps)
        if self.on_paper or needs_its_title:
            return self._say(f"card-{moved.how}", title=title.rstrip(".!?"))
        return []

    @lines.register
    def _(self, chose: h.Chose) -> list[Line]:
        return [echo(self.pack.outline.decision(chose.decision).options[chose.option].say.of(self.language))]

    @lines.register
    def _(self, acted: h.Acted) -> list[Line]:
        return [echo(self.pack.actions[acted.action].say.of(self.language))]

    @lines.register
    def _(self, rolled: h.Rolled) -> list[Line]:
        if rolled.by_narrator:
            number = [scored(line, before=("dice",)) for line in self._say("rolled", n=rolled.number)]
            return self._say("rolling", "answer") + number
        return self._say("rolled", "answer", n=rolled.number)

    @lines.register
    def _(self, changed: h.StockChanged) -> list[Line]:
        said = self._say(changed.how, amounts=amounts(self.words, changed.amounts)) if changed.amounts else []
        # Once the group knows that a store can run out, it hears so only when there was nothing to lose.
        is_known = self.brief and not self.on_paper and changed.how == "lose" and changed.amounts
        for resource in () if is_known else changed.short:
            name, none = self.words.say(f"telling.{resource}-name"), amounts(self.words, {resource: 0})
            said += self._say(
                "store-full" if changed.how == "gain" else "store-empty", resource=name, none=none
            )
        return said

    @lines.register
    def _(self, gains: Gains) -> list[Line]:
        things = [self.words.say(f"telling.{resource}", n=n) for resource, n in gains.amounts.items()]
        things += [self.words.say("telling.hearts", n=gains.hearts)] if gains.hearts else []
        said = self._say("gains", things=self.words.join(things)) if things else []
        # Once the group knows that a store can fill up, it hears so only when nothing went in.
        full = tuple(each for each in gains.short if not (self.brief and each in gains.amounts))
        return said + self.lines(h.StockChanged("gain", {}, full))

    @lines.register
    def _(self, changed: h.HappinessChanged) -> list[Line]:
        if changed.change == 0 and self.brief and not self.on_paper:
            return []
        if changed.change == 0:
            return self._say("hearts-full" if changed.wanted > 0 else "hearts-empty")
        return self._say("hearts-up" if changed.change > 0 else "hearts-down", n=abs(changed.change))

    @lines.register
    def _(self, won: h.TrophyWon) -> list[Line]:
        trophy = self.pack.trophies[won.trophy]
        return self._say("trophy", name=trophy.name.of(self.language), colour=trophy.colour)

    @lines.register
    def _(self, placed: h.StickerPlaced) -> list[Line]:
        name = self.names.sticker(placed.sticker)
        if placed.how == "by-hand":
            return self._say("stuck-by-hand", "answer")
        if placed.how == "margin":
            return self._say("stuck-in-margin", sticker=name)
        if placed.replaces:
            return self._say("stuck-over", sticker=name, old=self.names.sticker_dative(placed.replaces))
        place = self.names.place(placed.landmark or "open")
        if isinstance(placed, PlacedAsWished):
            return [echo(place)]
        return self._say("stuck", sticker=name, place=place)

    @lines.register
    def _(self, removed: h.StickerRemoved) -> list[Line]:
        if self.brief and not self.on_paper:  # the story has told it, and no hand is needed
            return []
        return self._say("removed", sticker=self.names.sticker(removed.sticker))

    @lines.register
    def _(self, moved: h.VillagersMoved) -> list[Line]:
        message = "moved-in" if moved.arrived else "moved-away"
        return self._say(message, people=self.names.people(moved.people), n=len(moved.people))

    @lines.register
    def _(self, marked: h.Marked) -> list[Line]:
        return self._meaning(marked) + (self._where_to_mark(marked) if self.on_paper else [])

    def _meaning(self, marked: h.Marked) -> list[Line]:
        for meaning in self.pack.marks.values():
            reached = [count for count in meaning.counts if min(marked.total, 1) <= count <= marked.total]
            if reached and (meaning.mark, meaning.at) == (marked.kind, marked.at):
                text = meaning.counts[max(reached)].of(self.language)
                return lines(text.replace("{n}", spell(marked.total, self.language)), "mechanic")
        return []

    def _where_to_mark(self, marked: h.Marked) -> list[Line]:
        kind, _, key = marked.target.partition(".")
        name = (
            self.names.sticker_dative(key)
            if kind == "sticker"
            else self.names.card(key)
            if kind == "card"
            else self.names.person(key)
            if kind == "person"
            else ""
        )
        where = self.words.say(f"telling.at-{kind}", name=name)
        return self._say(
            "marked" if marked.total else "unmarked", kind=marked.kind, where=where, n=marked.total
        )

    @lines.register
    def _(self, moved: h.GoalMoved) -> list[Line]:
        if moved.words:
            return self.lines(h.Told(moved.words, ""))
        return self._say(
            "goal-reached" if moved.done == moved.of else "goal-moved", done=moved.done, of=moved.of
        )

    @lines.register
    def _(self, named: h.Named) -> list[Line]:
        return [echo(named.name)]

    @lines.register
    def _(self, remembered: h.Remembered) -> list[Line]:
        choice = remembered.choice.of(self.language).rstrip(".!?")
        return self._say("remembered", "story", player=remembered.player, choice=choice)

    @lines.register
    def _(self, year: h.Reviewed) -> list[Line]:
        people, n = self.names.people(year.newcomers), len(year.newcomers)
        said = self._say("newcomers", "story", people=people, n=n) if n else []
        trophies = [self.pack.trophies[key].name.of(self.language).rstrip(".!?") for key in year.trophies]
        if trophies:
            said += self._say("years-trophies", "story", names=self.words.join(trophies), n=len(trophies))
        return said

    @lines.register
    def _(self, credited: h.Credited) -> list[Line]:
        if credited.recap is None:
            return self._say("credit-for-all", "story", player=credited.player)
        key, turn = "telling.credit", credited.seat + self.variant
        said = lines(self.words.say(key, turn, player=credited.player), "story")
        return said + self.lines(h.Told(credited.recap, credited.player))

    @lines.register
    def _(self, changed: h.SeatChanged) -> list[Line]:
        return self._say("joined" if changed.joined else "left", "answer", player=changed.player)

    @lines.register
    def _(self, changed: h.PlacingChanged) -> list[Line]:
        return self._say(f"placing-{changed.placing}", "answer")


def variant_of(state: State) -> int:
    """Changes from move to move, yet is the same again after an undo or a restart."""
    return sum(state.counts.values()) + len(state.stickers) + state.turn
