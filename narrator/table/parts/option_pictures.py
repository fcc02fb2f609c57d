"""A picture for each option, taken from its words alone: what it leads to is a secret."""

import re

from narrator import art
from narrator.dialogue.scene import CANCEL, QUIT, YES
from narrator.dialogue.view import Choice, VillageView
from narrator.pack.basics import RESOURCES
from narrator.phrases.templates import templates
from narrator.rules import moves
from narrator.rules.questions import NEAR
from narrator.rules.terrain import FEATURES
from narrator.table.parts.page import Page

_ICONS = {
    moves.GO_ON: "go-on",
    moves.DONE: "yes",
    moves.YOU_CHOOSE: "you-choose",
    moves.YOU_ROLL: "you-choose",
    moves.NEXT_YEAR: "next-year",
    moves.SECOND_RUN: "new-village",
    YES: "yes",
    CANCEL: "no",
    QUIT: "stop",
    "no": "no",
    "start": "go-on",
    "new-village": "new-village",
    **{NEAR + feature: feature for feature in FEATURES},
}


def picture_of(page: Page, choice: Choice) -> str:
    village, kind = page.village, page.view.kind
    if village and choice.picture in village.pack.stickers and not page.with_box:
        stuck = village.stickers.get(choice.picture)
        return art.sticker(village.pack, choice.picture, stuck.villagers if stuck else None)
    if kind == "setup" and (picture := _for_setup(page, choice)):
        return picture
    if kind == "roll" and choice.id.isdigit():
        return art.die(int(choice.id))
    if choice.id in _ICONS:
        return art.icon(_ICONS[choice.id])
    if village and (picture := _named_alone(page, village, choice)):
        return picture
    return art.icon(choice.group) if choice.group else art.option_picture(choice.number - 1)


def _for_setup(page: Page, choice: Choice) -> str | None:
    village, players = page.village, page.view.state["players"]
    if village and choice.id in village.pack.boards:
        return art.board(village.pack, choice.id)
    if choice.say in players:
        return art.player(page.view.animals.get(choice.say, choice.say), players.index(choice.say))
    if choice.say in templates(page.words.language)["animals"]:
        return art.player(choice.say, len(players))
    return None


def _named_alone(page: Page, village: VillageView, choice: Choice) -> str | None:
    """A villager or a resource that this option names and no other does."""

    def names_it(name: str) -> bool:
        word = re.compile(rf"\b{re.escape(name)}s?\b", re.IGNORECASE)
        return bool(word.search(choice.say)) and sum(bool(word.search(o.say)) for o in page.view.options) == 1

    for person in village.villagers:
        if person in village.pack.people and names_it(page.names.person(person).split()[-1]):
            return art.portrait(village.pack, person)
    resources = (name for name in RESOURCES if names_it(page.words.say(f"telling.{name}-name")))
    return next(map(art.token, resources), None)
