"""The open question and its options."""

from functools import partial

from narrator import art
from narrator.dialogue import reading_out
from narrator.dialogue.scene import Entry
from narrator.dialogue.view import Choice
from narrator.phrases.templates import wordings
from narrator.table.parts.board import waiting_sticker
from narrator.table.parts.option_pictures import picture_of
from narrator.table.parts.page import Page, Part
from narrator.table.taps import pressing, saying
from narrator.telling.lines import Line, lines
from narrator.telling.names import amounts, capitalised

# The standing commands that have a button or a key in index.html and keys.js.
COMMANDS = (
    *("undo", "redo", "repeat", "stop", "help", "suggest", "pause", "wake", "describe", "recap"),
    *("slower", "faster", "quieter", "louder", "join", "leave", "quit"),
)


def offer_commands(page: Page) -> None:
    for command in COMMANDS:
        label = wordings(page.words.language, "commands", command)[0]
        page.offer(f"command:{command}", pressing(f"command:{command}", label))
    page.offer("command:space", pressing("command:space", page.say("space-bar")))


def prompt_part(page: Page) -> Part:
    # A question that is asked on the side, such as "Did you say ...?", has no entries in the scene's menu.
    entries = {(entry.id, entry.say): entry for entry in page.host.scene.menu().entries}
    options = [_option(page, choice, entries.get((choice.id, choice.say))) for choice in page.view.options]
    waiting = waiting_sticker(page)
    return {
        "kind": page.view.kind,
        "question": " ".join(line.text for line in _question(page)),
        "picture": page.url(art.sticker(page.scene.pack, waiting)) if page.scene and waiting else None,
        "options": options,
    }


def _question(page: Page) -> list[Line]:
    """Without the reading of the options, which are in view anyway."""
    menu, asked = page.host.scene.menu(), list(page.host.ask_again().lines)
    own = lines(menu.question, "question")
    if page.view.paused:
        return lines(page.words.say("host.paused"))
    if asked[-len(own) :] == own and page.view.kind == "decision":
        return list(menu.lead) or own
    if asked[-len(own) :] == own:
        return [*menu.lead, *(own[-1:] if page.view.kind == "placement" else own)]
    return asked if page.view.kind == "confirm" else asked[-1:]


def _option(page: Page, choice: Choice, entry: Entry | None) -> Part:
    """The page knows an option by its number, since an id may hint at the outcome."""
    cost, missing = (entry.cost, entry.missing) if entry else ({}, {})
    price = page.say("costs", cost=amounts(page.words, cost)) if cost else ""
    if missing:
        price += " " + page.words.say("asking.missing", missing=amounts(page.words, missing))
    on_board = page.scene is not None and choice.picture in page.scene.village.stickers
    return {
        "number": choice.number,
        "say": choice.say,
        "available": choice.available,
        "picture": page.url(picture_of(page, choice, entry)),
        "badge": page.url(art.icon(entry.group)) if entry and entry.group and choice.picture else None,
        "sticker": choice.picture if on_board else None,
        "cost": [
            {"picture": page.url(art.token(name)), "count": count, "missing": missing.get(name, 0)}
            for name, count in cost.items()
        ],
        "price": price,
        "tap": page.offer(f"option:{choice.number}", pressing(f"option:{choice.id}", choice.say)),
        "hear": page.offer(f"hear:{choice.number}", saying(partial(_preview, page, choice, entry))),
    }


def _preview(page: Page, choice: Choice, entry: Entry | None) -> list[Line]:
    said = reading_out.priced(page.words, entry) if entry else choice.say.rstrip(".!?")
    return [Line(f"{capitalised(said)}.")]
