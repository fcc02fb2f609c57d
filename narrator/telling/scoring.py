"""Fastening effects, tunes and ambience to the sentences that they belong to."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from narrator.language import Wording
from narrator.pack.schema import Pack
from narrator.pack.steps import SILENCE
from narrator.rules import happenings as h
from narrator.storage.records import Score
from narrator.telling.lines import Line

_RESOURCE_SIGNS = {"wood": "wood", "food": "food", "gold": "coins", "ore": "ore"}


def signs_of(happening: object) -> tuple[str, ...]:
    """Bad news has none."""
    match happening:
        case h.StockChanged(how="gain"):
            return tuple(_RESOURCE_SIGNS[resource] for resource in happening.amounts)
        case h.HappinessChanged() if happening.change > 0:
            return ("heart",)
        case h.TrophyWon():
            return ("trophy",)
        case h.StickerPlaced():
            return ("sticker",)
        case h.VillagersMoved(arrived=True):
            return ("welcome",)
    return ()


def scored(line: Line, **parts: str | tuple[str, ...] | None) -> Line:
    return replace(line, score=line.score.model_copy(update=parts))


class Scoring:
    """Collects the lines of one move. `bed` is the ambience that lasts from the move before."""

    def __init__(self, bed: str | None) -> None:
        self.bed = bed
        self._lines: list[Line] = []
        self._waiting: tuple[str, ...] = ()

    def add(self, happening: object, told: Sequence[Line]) -> int:
        """Returns the number of lines, since the words of a sound become one."""
        if _begins_a_scene(happening):
            self.bed = None
        if isinstance(happening, h.Sounded) and happening.kind == "ambience":
            self.bed = None if happening.name == SILENCE else happening.name
        elif isinstance(happening, h.Sounded) and not told:
            self._waiting += (happening.name,)
        elif isinstance(happening, h.Sounded):
            words = " ".join(line.text for line in told)
            told = [scored(replace(told[0], text=words), instead=happening.name)]
        # A sound stays with the story, which is told again and recorded without its bookkeeping.
        if self._waiting and told and told[0].kind != "story" and self._lines:
            self._after_the_last()
        for line in told:
            self._lines.append(scored(line, before=self._waiting + line.score.before, bed=self.bed))
            self._waiting = ()
        return len(told)

    def lines(self) -> list[Line]:
        if self._lines and self._waiting:
            self._after_the_last()
        return self._lines

    def _after_the_last(self) -> None:
        last = self._lines[-1]
        self._lines[-1], self._waiting = scored(last, after=last.score.after + self._waiting), ()


def _begins_a_scene(happening: object) -> bool:
    is_a_card = isinstance(happening, h.CardMoved) and happening.how in ("event", "year-end")
    return is_a_card or isinstance(happening, h.YearBegan | h.YearEnding | h.CampaignEnded)


def sounds_in(told: Sequence[Line]) -> Iterator[str]:
    """In the order in which they begin."""
    bed = None
    for line in told:
        yield from beginning_with(line.score, bed)
        yield from line.score.after
        bed = line.score.bed


def beginning_with(score: Score, bed_before: str | None) -> list[str]:
    new_bed = score.bed if score.bed != bed_before else None
    return [name for name in (new_bed, *score.before, score.instead) if name]


def caption_of(name: str, pack: Pack | None, words: Wording) -> str | None:
    if pack and name in pack.sounds:
        return pack.sounds[name].caption.of(words.language)
    return words.say(f"sounds.{name}") if "." not in name and words.has(f"sounds.{name}") else None
