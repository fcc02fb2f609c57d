"""Answers to questions that a real table raises. None of them changes the village."""

from narrator.box.playing.phrases import amount
from narrator.box.playing.table import Table
from narrator.box.playing.telling import has_a_title, how_to, how_to_stick, is_a_lead_in
from narrator.dialogue.facts import Facts
from narrator.dialogue.scene import Response
from narrator.telling.lines import Line, lines


def how(table: Table) -> Response:
    """The handwork of the last move, and that of the open question."""
    task = table.village.agenda[0]
    topics = [*table.handwork, *([task.kind] if task.kind in ("morning", "afternoon", "pause") else [])]
    said = [line for topic in topics for line in how_to(table.words, topic)]
    said += how_to_stick(table.words, table.pack, task) if task.kind == "place" else []
    return Response(said or table.say("nothing-by-hand"))


def villagers(table: Table) -> Response:
    state, words = table.village, table.words
    said = lines(
        words.say("village.stock", amounts=amount(words.language, "villagers", state.villager_count))
    )
    if state.villagers:
        said += table.say("known-by-name", names=table.names.people(state.villagers))
    return Response(said)


def card_again(table: Table, key: str) -> list[Line]:
    said = Facts(table.names, table.village).answer(f"card:{key}") or []
    return [line for line in said[not has_a_title(table.pack, key) :] if not is_a_lead_in(line)]
