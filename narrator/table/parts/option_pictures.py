"""A picture for each option: of what it says, or else of nothing but its number."""

from narrator import art
from narrator.dialogue.scene import CANCEL, QUIT, YES
from narrator.dialogue.view import Choice, VillageView
from narrator.phrases.templates import templates
from narrator.rules import moves
from narrator.rules.questions import NEAR
from narrator.rules.terrain import FEATURES
from narrator.table.parts.page import Page

_ICONS = {
    moves.GO_ON: "go-on",
    moves.DONE: "go-on",
    moves.YOU_CHOOSE: "you-choose",
    moves.YOU_ROLL: "roll",
    moves.NEXT_YEAR: "next-year",
    moves.SECOND_RUN: "new-village",
    YES: "yes",
    CANCEL: "no",
    QUIT: "stop",
    "no": "no",
    "start": "go-on",
    "new-village": "add-village",
    **{NEAR + feature: feature for feature in FEATURES},
}


def picture_of(page: Page, choice: Choice) -> str:
    village, kind = page.village, page.view.kind
    if village and choice.drawn_as:
        return _from_pack(village, choice.drawn_as, choice.picture) or art.number(choice.number)
    if village and choice.picture and _shows_sticker(page, village, choice.picture):
        stuck = village.stickers.get(choice.picture)
        return art.sticker(village.pack, choice.picture, stuck.villagers if stuck else None)
    if kind == "setup" and (picture := _for_setup(page, choice)):
        return picture
    if kind == "roll" and choice.id.isdigit():
        return art.die(int(choice.id))
    if choice.id in _ICONS:
        return art.icon(_ICONS[choice.id])
    return art.number(choice.number)


def _from_pack(village: VillageView, key: str, sticker: str | None) -> str | None:
    """Failing its own picture, that of a sticker which it names and builds. Who moves in is a secret."""
    picture = art.option(village.pack, key)
    if picture or sticker is None or sticker in village.stickers or not art.is_drawn(village.pack, sticker):
        return picture
    return art.sticker(village.pack, sticker, villagers=())


def _shows_sticker(page: Page, village: VillageView, key: str) -> bool:
    """A stand-in is true only once it lies on the board, where it can be found again."""
    is_known = key in village.stickers or art.is_drawn(village.pack, key)
    return key in village.pack.stickers and is_known and not page.with_box


def _for_setup(page: Page, choice: Choice) -> str | None:
    village, players = page.village, page.view.state["players"]
    if village and choice.id in village.pack.boards:
        return art.board(village.pack, choice.id)
    if choice.say in players:
        return page.face_of(choice.say)
    if choice.say in templates(page.words.language)["animals"]:
        return art.player(choice.say, len(players))
    return None
