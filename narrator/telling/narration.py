"""All that a move brought about, as one piece of story."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice
from typing import Literal, NamedTuple, cast

from narrator.pack.basics import Resource, Text
from narrator.rules import happenings as h
from narrator.storage.records import Moment, Said, Score
from narrator.telling.lessons import Lessons
from narrator.telling.lines import Line, VoiceKind, lines
from narrator.telling.names import Names
from narrator.telling.scoring import Scoring, scored, signs_of
from narrator.telling.teller import Gains, Teller

_MOVES_IN_A_TURN = 12
_MOST_SIGNS = 2  # before one sentence
_BETWEEN_GAINS = (h.StockChanged, h.HappinessChanged, h.YearEnding, h.YearEnded, h.CampaignEnded)

SaidKind = Literal["story", "mechanic", "choice", "heading"]


class Narration(NamedTuple):
    spoken: list[Line]
    kept: tuple[Said, ...]  # for the chronicle, and to be told again
    bed: str | None  # the ambience at its end


def narrate(
    teller: Teller,
    happenings: Sequence[h.Happening],
    year: int,
    lessons: Lessons | None = None,
    bed: str | None = None,
) -> Narration:
    """`bed` is the ambience that lasts from the move before."""
    scoring = Scoring(bed)
    kinds: list[SaidKind | None] = []
    for happening in happenings if teller.on_paper else _gathered(happenings):
        parts = happening.parts if isinstance(happening, Gains) else (happening,)
        told = teller.lines(happening)
        if told and (signs := [sign for part in parts for sign in signs_of(part)]):
            told[0] = scored(told[0], before=tuple(dict.fromkeys(signs))[:_MOST_SIGNS])
        is_morning = isinstance(happening, h.CardMoved) and happening.how == "event"
        greeting = lines(teller.morning()) if is_morning else []
        taught = [line for part in parts for line in lessons.after(part)] if lessons else []
        added = scoring.add(happening, [*greeting, *told, *taught]) - len(greeting) - len(taught)
        kinds += [*[None] * len(greeting), *[_kind(happening)] * added, *[None] * len(taught)]
    spoken = scoring.lines()
    kept = tuple(_kept(line, kind, year) for line, kind in zip(spoken, kinds, strict=True) if kind)
    return Narration(spoken, kept, scoring.bed)


def _gathered(happenings: Sequence[h.Happening]) -> list[h.Happening | Gains]:
    """Each gain joins the next, unless something is lost between them or the day ends. So do marks.

    Losses join only if nothing at all comes between them.
    """
    told: list[h.Happening | Gains] = []
    last: Gains | None = None
    for happening in happenings:
        if _is_a_gain(happening):
            told = [each for each in told if each is not last]
            told.append(last := _with(last, happening))
        elif told and (both := _lost_together(told[-1], happening)):
            told[-1] = both
        else:
            told = [each for each in told if not _is_counted_again(each, happening)]
            told.append(happening)
            last = None if isinstance(happening, _BETWEEN_GAINS) else last
    return told


def _lost_together(earlier: object, later: object) -> h.StockChanged | None:
    if not (isinstance(earlier, h.StockChanged) and isinstance(later, h.StockChanged)):
        return None
    amounts = dict(Counter(earlier.amounts) + Counter(later.amounts))
    short = tuple(dict.fromkeys((*earlier.short, *later.short)))
    return h.StockChanged("lose", amounts, short) if earlier.how == later.how == "lose" else None


def _is_counted_again(earlier: object, later: object) -> bool:
    if not (isinstance(earlier, h.Marked) and isinstance(later, h.Marked)):
        return False
    return (earlier.kind, earlier.target) == (later.kind, later.target)


def _is_a_gain(happening: h.Happening) -> bool:
    if isinstance(happening, h.HappinessChanged):
        return happening.change > 0
    return isinstance(happening, h.StockChanged) and happening.how == "gain"


def _with(earlier: Gains | None, gain: h.Happening) -> Gains:
    parts = (*(earlier.parts if earlier else ()), gain)
    stock = [part for part in parts if isinstance(part, h.StockChanged)]
    amounts: Counter[Resource] = sum((Counter(part.amounts) for part in stock), Counter())
    short = tuple(dict.fromkeys(resource for part in stock for resource in part.short))
    hearts = sum(part.change for part in parts if isinstance(part, h.HappinessChanged))
    return Gains(parts, dict(amounts), hearts, short)


def _kind(happening: object) -> SaidKind:
    match happening:
        case h.Told() | h.Reviewed() | h.Credited() | h.Remembered() | h.GoalMoved(words=Text()):
            return "story"
        case h.Chose() | h.Acted():
            return "choice"
        case h.YearBegan() | h.CampaignEnded() | h.CardMoved(how="event"):
            return "heading"
    return "mechanic"


def _kept(line: Line, kind: SaidKind, year: int) -> Said:
    score = None if line.score == Score() else line.score
    return Said(text=line.text, kind=kind, year=year, speaker=line.speaker, voice=line.voice, score=score)


def lasting_bed(moment: Moment) -> str | None:
    """A scene goes on beyond a question in its midst."""
    return moment.bed if moment.state.agenda[0].kind in ("decide", "roll", "pause", "place") else None


def retold(kept: Iterable[Said]) -> list[Line]:
    """The story of a move once more, without its bookkeeping."""
    return [
        Line(said.text, "story", said.speaker, cast(VoiceKind, said.voice), score=said.score or Score())
        for said in kept
        if said.kind in ("story", "heading")
    ]


def told_aside(names: Names, story: Sequence[h.Happening], year: int) -> list[Line]:
    """Story that answers a question, and so comes before any story that is still owed."""
    spoken = narrate(Teller(names.pack, names.language), story, year).spoken
    return [replace(line, kind="answer") for line in spoken]


def last_passage(latest_first: Iterable[Moment], whole_card: bool) -> list[Line]:
    """The latest story, though stickers were placed or players joined since; or all of the morning's card."""
    told: list[Line] = []
    for moment in islice(latest_first, _MOVES_IN_A_TURN):
        told[:0] = retold(moment.said)
        if any(said.kind == "heading" for said in moment.said) or (told and not whole_card):
            break
    return told
