"""The open question and its options."""

from narrator import art
from narrator.dialogue import reading_out
from narrator.dialogue.view import Choice
from narrator.phrases.templates import wordings
from narrator.table.parts.board import waiting_sticker
from narrator.table.parts.option_pictures import picture_of
from narrator.table.parts.page import Page, Part
from narrator.table.taps import pressing
from narrator.telling.lines import Line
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
    village, waiting = page.village, waiting_sticker(page)
    return {
        "kind": page.view.kind,
        "question": page.view.question,
        "picture": page.url(art.sticker(village.pack, waiting.key)) if village and waiting else None,
        "options": [_option(page, choice) for choice in page.view.options],
    }


def _option(page: Page, choice: Choice) -> Part:
    """The page knows an option by its number, since an id may hint at the outcome."""
    price = page.say("costs", cost=amounts(page.words, choice.cost)) if choice.cost else ""
    if choice.missing:
        price += " " + page.words.say("asking.missing", missing=amounts(page.words, choice.missing))
    on_board = page.village is not None and choice.picture in page.village.stickers
    read_out = Line(f"{capitalised(reading_out.priced(page.words, choice))}.")
    return {
        "number": choice.number,
        "say": choice.say,
        "available": choice.available,
        "picture": page.url(picture_of(page, choice)),
        "badge": page.url(art.icon(choice.group)) if choice.group and choice.picture else None,
        "sticker": choice.picture if on_board else None,
        "cost": [
            {"picture": page.url(art.token(name)), "count": count, "missing": choice.missing.get(name, 0)}
            for name, count in choice.cost.items()
        ],
        "price": price,
        "tap": page.offer(f"option:{choice.number}", pressing(f"option:{choice.id}", choice.say)),
        "hear": page.offer_to_say(f"hear:{choice.number}", [read_out]),
    }
