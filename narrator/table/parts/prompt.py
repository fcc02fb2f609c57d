"""The open question and its options."""

import re
from functools import partial

from narrator import art
from narrator.dialogue import reading_out
from narrator.dialogue.scene import CANCEL, QUIT
from narrator.dialogue.view import Choice, Cover
from narrator.phrases.templates import wordings
from narrator.rules.moves import YOU_ROLL
from narrator.table.parts.board import waiting_sticker
from narrator.table.parts.option_pictures import picture_of
from narrator.table.parts.page import Page, Part
from narrator.table.taps import pressing
from narrator.telling.lines import Line, sentences
from narrator.telling.names import amounts, capitalised

# The standing commands that have a button or a key in index.html and keys.js.
COMMANDS = (
    *("undo", "redo", "repeat", "stop", "help", "suggest", "pause", "wake", "describe", "recap"),
    *("slower", "faster", "quieter", "louder", "join", "leave", "quit", "other-village", "yes", "no"),
)
_ASK_TO_STOP = "command:good-night"
_SIGNS = {"quit": "stop", "undo": "undo", "redo": "redo", "other-village": "villages"}
_WAYS_ON = ("start", "new-village", YOU_ROLL, CANCEL)
_MOST_IN_VIEW = 4
_LONGEST_HEADING = 80  # letters
_LETTERS_A_SECOND = 15  # at normal speed, roughly


def offer_commands(page: Page) -> None:
    """A tap never ends the game unasked, and "undo" at a question that asks back is a no."""
    instead = {"quit": _ASK_TO_STOP}
    if page.view.kind == "confirm" and page.view.proposal not in (None, "command:undo"):
        instead["undo"] = "command:no"
    for command in COMMANDS:
        key = f"command:{command}"
        label = page.kept(key, partial(wordings, page.words.language, "commands", command))[0]
        page.offer(key, pressing(instead.get(command, key), label))
    page.offer("command:space", pressing("command:space", page.say("space-bar")))


def prompt_part(page: Page) -> Part:
    view, picture = page.view, _asked_about(page)
    return {
        "kind": view.kind,
        "question": _heading(view.question),
        "picture": picture and page.at_once(picture),
        "options": [_option(page, choice) for choice in view.options],
        "proposed": view.proposed.number if view.proposed and view.kind != "confirm" else None,
    }


def prompt_without_options(notice: str) -> Part:
    return {"kind": "setup", "question": notice, "picture": None, "options": [], "proposed": None}


def named_in(page: Page, line: Line, speed: float) -> list[Part]:
    """The options that this sentence reads out, each with the seconds until the voice gets there."""
    options = page.view.options
    if line.kind != "question":
        return [{"number": each.number, "after": 0} for each in options if line == _read_out(page, each)]
    named, text = [], line.text
    for choice in sorted(options, key=lambda each: -len(each.say)):  # "a red hat" is not also "a hat"
        if found := re.search(rf"(?<!\w){re.escape(choice.say.rstrip('.!?'))}(?!\w)", text, re.IGNORECASE):
            text = text[: found.start()] + " " * len(found[0]) + text[found.end() :]
            named.append((found.start(), choice.number))
    return [
        {"number": number, "after": start / (_LETTERS_A_SECOND * speed) if position else 0}
        for position, (start, number) in enumerate(sorted(named))
    ]


def _heading(question: str) -> str:
    """Of a long one, the last sentences: they ask, and the captions have those that explain."""
    told = sentences(question)
    while len(told) > 1 and len(" ".join(told)) > _LONGEST_HEADING:
        del told[0]
    return " ".join(told)


def _asked_about(page: Page) -> str | None:
    view, village, waiting = page.view, page.village, waiting_sticker(page)
    if view.kind == "confirm" and view.proposed:
        return picture_of(page, view.proposed)
    if view.kind == "confirm" and view.proposal:
        command = view.proposal.removeprefix("command:")
        return art.icon(_SIGNS[command]) if command in _SIGNS else None
    return art.sticker(village.pack, waiting.key) if village and waiting else None


def _read_out(page: Page, choice: Choice) -> Line:
    return Line(f"{capitalised(reading_out.priced(page.words, choice))}.")


def _cover(page: Page, cover: Cover) -> Part:
    """With the box the board is on the real table, so a card stands for it."""
    pack, side = cover.pack, cover.side or next(iter(cover.pack.boards), None)
    faces = [art.player(*player) for player in cover.players]
    faces = faces or [art.sticker(pack, key) for key in pack.start if isinstance(key, str)][:3]
    board = art.board(pack, side, cover) if side else art.icon("card")
    return {"picture": page.url(board), "faces": [page.url(face) for face in faces]}


def _stays_in_view(page: Page, choice: Choice) -> bool:
    """The way on, or out, must not be lost below a long list."""
    is_last_of_many = choice.number == len(page.view.options) > _MOST_IN_VIEW
    return is_last_of_many and page.view.kind in ("setup", "roll") and choice.id in _WAYS_ON


def _option(page: Page, choice: Choice) -> Part:
    """The page knows an option by its number, since an id may hint at the outcome."""
    price = page.say("costs", cost=amounts(page.words, choice.cost)) if choice.cost else ""
    if choice.missing:
        price += " " + page.words.say("asking.missing", missing=amounts(page.words, choice.missing))
    on_board = page.village is not None and choice.picture in page.village.stickers
    key = _ASK_TO_STOP if choice.id == QUIT and not choice.drawn_as else f"option:{choice.id}"
    cover = choice.cover and choice.cover()
    shown = _cover(page, cover) if cover else {"picture": page.at_once(picture_of(page, choice))}
    return shown | {
        "number": choice.number,
        "say": choice.say,
        "available": choice.available,
        "pinned": _stays_in_view(page, choice),
        "sticker": choice.picture if on_board else None,
        "cost": [
            {"picture": page.url(art.token(name)), "count": count, "missing": choice.missing.get(name, 0)}
            for name, count in choice.cost.items()
        ],
        "price": price,
        "tap": page.offer(f"option:{choice.number}", pressing(key, choice.say)),
        "hear": page.offer_to_say(f"hear:{choice.number}", [_read_out(page, choice)]),
    }
