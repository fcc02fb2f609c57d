"""The open question and its options."""

from functools import partial

from narrator import art
from narrator.dialogue import reading_out
from narrator.dialogue.commands import wordings
from narrator.dialogue.naming import amounts, capitalised
from narrator.dialogue.scene import Entry
from narrator.dialogue.sentences import lines
from narrator.dialogue.surface import Choice, Line
from narrator.table.showing.board import waiting_sticker
from narrator.table.showing.option_pictures import picture_of
from narrator.table.showing.sight import Part, Sight
from narrator.table.taps import pressing, saying

# The standing commands that have a button or a key in index.html and keys.js.
COMMANDS = (
    *("undo", "redo", "repeat", "stop", "help", "suggest", "pause", "wake", "describe", "recap"),
    *("slower", "faster", "quieter", "louder", "join", "leave", "quit"),
)


def offer_commands(sight: Sight) -> None:
    for command in COMMANDS:
        label = wordings(sight.words.language, "commands", command)[0]
        sight.offer(f"command:{command}", pressing(f"command:{command}", label))
    sight.offer("command:space", pressing("command:space", sight.say("space-bar")))


def prompt_part(sight: Sight) -> Part:
    # A question that is asked on the side, such as "Did you say ...?", has no entries in the scene's menu.
    entries = {(entry.id, entry.say): entry for entry in sight.host.scene.menu().entries}
    options = [_option(sight, choice, entries.get((choice.id, choice.say))) for choice in sight.view.options]
    waiting = waiting_sticker(sight)
    return {
        "kind": sight.view.kind,
        "question": " ".join(line.text for line in _question(sight)),
        "picture": sight.url(art.sticker(sight.scene.pack, waiting)) if sight.scene and waiting else None,
        "options": options,
    }


def _question(sight: Sight) -> list[Line]:
    """Without the reading of the options, which are in view anyway."""
    menu, asked = sight.host.scene.menu(), list(sight.host.ask_again().lines)
    own = lines(menu.question, "question")
    if sight.view.paused:
        return lines(sight.words.say("host.paused"))
    if asked[-len(own) :] == own and sight.view.kind == "decision":
        return list(menu.lead) or own
    if asked[-len(own) :] == own:
        return [*menu.lead, *(own[-1:] if sight.view.kind == "placement" else own)]
    return asked if sight.view.kind == "confirm" else asked[-1:]


def _option(sight: Sight, choice: Choice, entry: Entry | None) -> Part:
    """The page knows an option by its number, since an id may hint at the outcome."""
    cost, missing = (entry.cost, entry.missing) if entry else ({}, {})
    price = sight.say("costs", cost=amounts(sight.words, cost)) if cost else ""
    if missing:
        price += " " + sight.words.say("asking.missing", missing=amounts(sight.words, missing))
    on_board = sight.scene is not None and choice.picture in sight.scene.village.stickers
    return {
        "number": choice.number,
        "say": choice.say,
        "available": choice.available,
        "picture": sight.url(picture_of(sight, choice, entry)),
        "badge": sight.url(art.icon(entry.group)) if entry and entry.group and choice.picture else None,
        "sticker": choice.picture if on_board else None,
        "cost": [
            {"picture": sight.url(art.token(name)), "count": count, "missing": missing.get(name, 0)}
            for name, count in cost.items()
        ],
        "price": price,
        "tap": sight.offer(f"option:{choice.number}", pressing(f"option:{choice.id}", choice.say)),
        "hear": sight.offer(f"hear:{choice.number}", saying(partial(_preview, sight, choice, entry))),
    }


def _preview(sight: Sight, choice: Choice, entry: Entry | None) -> list[Line]:
    said = reading_out.priced(sight.words, entry) if entry else choice.say.rstrip(".!?")
    return [Line(f"{capitalised(said)}.")]
