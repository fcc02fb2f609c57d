"""Happenings as sentences. Mechanics are worded from what the rules did, so prose cannot disagree."""

from collections.abc import Iterable, Sequence
from functools import singledispatchmethod
from itertools import islice
from typing import Literal, cast

from narrator.language import Language, wording
from narrator.pack.schema import Pack
from narrator.rules import happenings as h
from narrator.rules.state import State
from narrator.storage.records import Moment, Said
from narrator.telling.lessons import Lessons
from narrator.telling.lines import Line, LineKind, VoiceKind, lines, story_lines
from narrator.telling.names import Names, amounts, capitalised


def tell(pack: Pack, language: Language, happenings: Iterable[h.Happening]) -> list[Line]:
    teller = Teller(pack, language)
    return [line for happening in happenings for line in teller.lines(happening)]


def echo(words: str) -> Line:
    """A choice said back."""
    return Line(capitalised(words.rstrip(".!")) + ".")


class Teller:
    """`variant` picks among the wordings of lines that come up every turn."""

    def __init__(self, pack: Pack, language: Language, variant: int = 0) -> None:
        self.pack, self.language, self.variant = pack, language, variant
        self.words = wording(language)
        self.names = Names(pack, self.words)

    def _say(self, message: str, line_kind: LineKind = "mechanic", /, **values: object) -> list[Line]:
        return lines(self.words.say(f"telling.{message}", self.variant, **values), line_kind)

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
        return self._say(f"card-{moved.how}", title=title.rstrip(".!?"))

    @lines.register
    def _(self, chose: h.Chose) -> list[Line]:
        return [echo(self.pack.outline.decision(chose.decision).options[chose.option].say.of(self.language))]

    @lines.register
    def _(self, acted: h.Acted) -> list[Line]:
        return [echo(self.pack.actions[acted.action].say.of(self.language))]

    @lines.register
    def _(self, rolled: h.Rolled) -> list[Line]:
        if rolled.by_narrator:
            return self._say("rolling", "answer") + self._say("rolled", n=rolled.number)
        return self._say("rolled", "answer", n=rolled.number)

    @lines.register
    def _(self, changed: h.StockChanged) -> list[Line]:
        said = self._say(changed.how, amounts=amounts(self.words, changed.amounts)) if changed.amounts else []
        for resource in changed.short:
            name = self.words.say(f"telling.{resource}-name")
            said += self._say("store-full" if changed.how == "gain" else "store-empty", resource=name)
        return said

    @lines.register
    def _(self, changed: h.HappinessChanged) -> list[Line]:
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
        return self._say("stuck", sticker=name, place=self.names.place(placed.landmark or "open"))

    @lines.register
    def _(self, removed: h.StickerRemoved) -> list[Line]:
        return self._say("removed", sticker=self.names.sticker(removed.sticker))

    @lines.register
    def _(self, moved: h.VillagersMoved) -> list[Line]:
        message = "moved-in" if moved.arrived else "moved-away"
        return self._say(message, people=self.names.people(moved.people), n=len(moved.people))

    @lines.register
    def _(self, marked: h.Marked) -> list[Line]:
        kind, _, key = marked.target.partition(".")
        name = (
            self.names.sticker_dative(key)
            if kind == "sticker"
            else self.names.card(key)
            if kind == "card"
            else ""
        )
        where = self.words.say(f"telling.at-{kind}", name=name)
        return self._say(
            "marked" if marked.total else "unmarked", kind=marked.kind, where=where, n=marked.total
        )

    @lines.register
    def _(self, changed: h.SeatChanged) -> list[Line]:
        return self._say("joined" if changed.joined else "left", "answer", player=changed.player)

    @lines.register
    def _(self, changed: h.PlacingChanged) -> list[Line]:
        return self._say(f"placing-{changed.placing}", "answer")


_MOVES_IN_A_TURN = 12


def variant_of(state: State) -> int:
    """Changes from move to move, yet is the same again after an undo or a restart."""
    return sum(state.counts.values()) + len(state.stickers) + state.turn


def narrate(
    teller: Teller, happenings: Sequence[h.Happening], year: int, lessons: Lessons | None = None
) -> tuple[list[Line], list[Said]]:
    spoken: list[Line] = []
    kept: list[Said] = []
    for happening in happenings:
        if isinstance(happening, h.CardMoved) and happening.how == "event":
            spoken += lines(teller.words.say("telling.morning", teller.variant))
        told = teller.lines(happening)
        kind = _kind(happening)
        kept += (Said(text=t.text, kind=kind, year=year, speaker=t.speaker, voice=t.voice) for t in told)
        spoken += told + (lessons.after(happening) if lessons else [])
    return spoken, kept


def retold(kept: Iterable[Said]) -> list[Line]:
    """The story of a move once more, without its bookkeeping."""
    story = (said for said in kept if said.kind in ("story", "heading"))
    return [Line(said.text, "story", said.speaker, cast(VoiceKind, said.voice)) for said in story]


def last_passage(latest_first: Iterable[Moment], whole_card: bool) -> list[Line]:
    """The latest story, though stickers were placed or players joined since; or all of the morning's card."""
    told: list[Line] = []
    for moment in islice(latest_first, _MOVES_IN_A_TURN):
        told[:0] = retold(moment.said)
        if any(said.kind == "heading" for said in moment.said) or (told and not whole_card):
            break
    return told


def _kind(happening: h.Happening) -> Literal["story", "mechanic", "choice", "heading"]:
    match happening:
        case h.Told():
            return "story"
        case h.Chose() | h.Acted():
            return "choice"
        case h.YearBegan() | h.CampaignEnded() | h.CardMoved(how="event"):
            return "heading"
    return "mechanic"
