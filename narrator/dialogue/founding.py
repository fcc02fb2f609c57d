"""The first moment of a new village."""

from collections.abc import Sequence

from narrator.dialogue.lessons import Lessons
from narrator.dialogue.narration import narrate
from narrator.dialogue.surface import Line
from narrator.dialogue.telling import Teller
from narrator.language import wording
from narrator.pack.schema import Pack
from narrator.rules import game
from narrator.rules.questions import question
from narrator.rules.state import Placing
from narrator.storage.records import Moment, Village
from narrator.storage.save import Save
from narrator.storage.villages import found_village


def found(
    pack: Pack, village: Village, players: Sequence[str], seed: int, placing: Placing
) -> tuple[Save, list[Line]]:
    """The new save, and what is told up to its first question."""
    state, happenings = game.found(pack, players, seed, placing)
    lessons = Lessons(wording(village.language), pack, village.memory.taught)
    spoken, kept = narrate(Teller(pack, village.language), happenings, state.year, lessons)
    spoken += lessons.before(question(pack, state), state)
    return found_village(village, Moment(state=state, said=tuple(kept))), spoken
