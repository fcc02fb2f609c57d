"""Questions about the open question: what there is, what it costs, and what to choose."""

from narrator.dialogue import reading_out
from narrator.dialogue.exchange import Exchange
from narrator.dialogue.scene import CANCEL, QUIT, Entry
from narrator.dialogue.sentences import lines
from narrator.dialogue.surface import Line


def about_the_menu(exchange: Exchange, key: str) -> list[Line] | None:
    words, menu = exchange.scene.words, exchange.menu
    kind, _, name = key.partition(":")
    if kind == "cost" and (entry := exchange.entry(f"option:{name}")):
        return reading_out.entry_price(words, entry)
    if key == "command:costs":
        priced = [
            line for entry in menu.entries if entry.cost for line in reading_out.entry_price(words, entry)
        ]
        return priced or lines(words.say("asking.all-free"))
    if key.startswith("command:options-"):
        if menu.kind != "action":
            return lines(words.say("asking.only-afternoons"))
        group = [entry for entry in menu.entries if entry.group == name.removeprefix("options-")]
        return reading_out.option_lines(words, menu, group, "short") or lines(words.say("asking.none-such"))
    if key == "command:suggest":
        entry, reason = _suggestion(exchange)
        exchange.offer(entry)
        return lines(words.say(f"asking.suggest-{reason}", option=entry.say))
    return None


def _suggestion(exchange: Exchange) -> tuple[Entry, str]:
    """Judged only by what the players can see, so that it gives no outcome away."""
    menu = exchange.menu
    takeable = [entry for entry in menu.entries if not entry.missing and entry.id not in (QUIT, CANCEL)]
    takeable = takeable or list(menu.entries)
    if menu.kind not in ("action", "decision"):
        return takeable[-1 if menu.kind in ("roll", "placement") else 0], "simple"
    for entry in takeable:
        if entry.new:
            return entry, "affordable" if entry.cost else "new"
    free = [entry for entry in takeable if not entry.cost]
    if len(free) == len(menu.entries):
        # The same question always gets the same hint, but not always the first option.
        return free[sum(len(entry.say) for entry in free) % len(free)], "any"
    return (free[0], "free") if free else (takeable[0], "affordable")
