"""One move as it is told aloud, and as it is kept for the chronicle."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Literal, cast

from narrator.dialogue.lessons import Lessons
from narrator.dialogue.sentences import lines
from narrator.dialogue.surface import Line, VoiceKind
from narrator.dialogue.telling import Teller
from narrator.rules import happenings as h
from narrator.rules.state import State
from narrator.storage.records import Moment, Said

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
