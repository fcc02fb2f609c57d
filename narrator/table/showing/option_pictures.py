"""A picture for each option, taken from its words alone: what it leads to is a secret."""

import re

from narrator import art
from narrator.dialogue.commands import templates
from narrator.dialogue.scene import CANCEL, QUIT, YES, Entry
from narrator.dialogue.surface import Choice
from narrator.dialogue.village import VillageScene
from narrator.pack.basics import RESOURCES
from narrator.rules import moves
from narrator.rules.questions import NEAR
from narrator.rules.terrain import FEATURES
from narrator.table.showing.sight import Sight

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


def picture_of(sight: Sight, choice: Choice, entry: Entry | None) -> str:
    scene, kind = sight.scene, sight.view.kind
    if scene and choice.picture in scene.pack.stickers and not sight.box:
        stuck = scene.village.stickers.get(choice.picture)
        return art.sticker(scene.pack, choice.picture, stuck.villagers if stuck else None)
    if kind == "setup" and (picture := _for_setup(sight, choice)):
        return picture
    if kind == "roll" and choice.id.isdigit():
        return art.die(int(choice.id))
    if choice.id in _ICONS:
        return art.icon(_ICONS[choice.id])
    if scene and (picture := _named_alone(sight, scene, choice)):
        return picture
    return art.icon(entry.group) if entry and entry.group else art.option_picture(choice.number - 1)


def _for_setup(sight: Sight, choice: Choice) -> str | None:
    scene, players = sight.scene, sight.view.state["players"]
    if scene and choice.id in scene.pack.boards:
        return art.board(scene.pack, choice.id)
    if choice.say in players:
        return art.player(choice.say, players.index(choice.say))
    if choice.say in templates(sight.words.language)["animals"]:
        return art.player(choice.say, len(players))
    return None


def _named_alone(sight: Sight, scene: VillageScene, choice: Choice) -> str | None:
    """A villager or a resource that this option names and no other does."""

    def names_it(name: str) -> bool:
        word = re.compile(rf"\b{re.escape(name)}s?\b", re.IGNORECASE)
        return (
            bool(word.search(choice.say)) and sum(bool(word.search(o.say)) for o in sight.view.options) == 1
        )

    for person in scene.village.villagers:
        if person in scene.pack.people and names_it(scene.names.person(person).split()[-1]):
            return art.portrait(scene.pack, person)
    resources = (name for name in RESOURCES if names_it(sight.words.say(f"telling.{name}-name")))
    return next(map(art.token, resources), None)
