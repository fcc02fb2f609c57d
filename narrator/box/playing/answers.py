"""What the players may want to know at a real table. Nothing here changes the village."""

from collections.abc import Iterable
from dataclasses import replace

from narrator.box.library.steps import is_section
from narrator.box.playing.mending import awaited, pause_name
from narrator.box.playing.phrases import amount
from narrator.box.playing.questions import SET_UP
from narrator.box.playing.table import Table
from narrator.box.playing.telling import has_a_title, how_to, how_to_stick, is_a_lead_in
from narrator.dialogue import reading_out
from narrator.dialogue.facts import Facts
from narrator.dialogue.scene import Response
from narrator.dialogue.village_menus import VillageMenus
from narrator.rules.conditions import unhappy_villagers
from narrator.telling.lines import Line, lines
from narrator.telling.names import capitalised


def how(table: Table) -> Response:
    """The handwork of the last move, and that of the open question."""
    state = table.village
    task, wanted, topics = state.agenda[0], awaited(state), list(table.handwork)
    if pause_name(state) in SET_UP:
        return Response(table.say(pause_name(state), year=state.year))
    if wanted and not is_section(wanted):
        topics.append("catalogue")
    if task.kind in ("morning", "afternoon", "pause"):
        topics.append(task.kind)
    said = [line for topic in dict.fromkeys(topics) for line in how_to(table.words, topic)]
    said += how_to_stick(table.words, table.pack, task) if task.kind == "place" else []
    return Response(said or table.say("nothing-by-hand"))


def villagers(table: Table) -> Response:
    state, words, people = table.village, table.words, table.names.people
    counted = amount(words.language, "villagers", state.villager_count)
    said = lines(words.say("village.stock", amounts=counted))
    if state.villagers:
        said += table.say("known-by-name", names=people(state.villagers))
    if unhappy := unhappy_villagers(state):
        said += lines(words.say("village.unhappy", n=len(unhappy), list=people(unhappy)))
    return Response(said)


def where_we_are(table: Table) -> list[Line]:
    """For a family that comes back, and checks the save box against the books."""
    facts = Facts(table.names, table.village)
    topics = ["year", "stock", *(["cards"] if table.village.cards else [])]
    return [line for topic in topics for line in facts.answer(f"command:{topic}") or []]


def card_again(table: Table, key: str) -> list[Line]:
    said = Facts(table.names, table.village).answer(f"card:{key}") or []
    return [line for line in said[not has_a_title(table.pack, key) :] if not is_a_lead_in(line)]


def too_dear(table: Table, new_cards: Iterable[str]) -> list[Line]:
    """Their actions that cannot be paid for yet. No menu begins with these, and not everyone can see them."""
    unheard = {action for key in new_cards for action in table.pack.cards[key].actions}
    if unheard and table.length(table.settings) != "short":
        unheard -= {entry.id for entry in reading_out.pages(table.menu())[0]}
    offered = VillageMenus(table.names, table.village, table.make).actions() if unheard else []
    prices = [
        Line(capitalised(reading_out.priced(table.words, replace(entry, missing={}))) + ".", "mechanic")
        for entry in offered
        if entry.id in unheard and entry.missing
    ]
    return [Line(table.words.say("asking.to-save-for"), "mechanic"), *prices] if prices else []
