"""What lies around the board: the year, the players, the stock, cards and trophies."""

from narrator import art
from narrator.dialogue.inputs import Pressed
from narrator.dialogue.view import VillageView
from narrator.live.loop import Aside
from narrator.pack.basics import CAPS
from narrator.table.parts.page import Page, Part
from narrator.table.taps import Tap
from narrator.telling.lines import lines
from narrator.telling.names import capitalised

_HEARTS_IN_A_ROW, _MOST_HEARTS = 20, 100


def group_part(page: Page) -> Part:
    state, village = page.view.state, page.village
    players = [
        {"name": name, "picture": page.url(page.face_of(name)), "turn": name == state["player"]}
        for name in state["players"]
    ]
    if village is None:
        return {"village": page.say("title"), "players": players, "year": None, "goal": None}
    left = state["events_left"]
    year = {
        "text": page.say("year", n=state["year"]),
        "days": max(left, len(village.pack.years[state["year"]].events)),
        "left": left,
        "leftText": page.say("days-left", n=left),
        "season": {
            "key": village.season,
            "name": page.say(village.season),
            "picture": page.at_once(art.icon(village.season)),
        },
    }
    return {"village": village.name, "players": players, "year": year, "goal": _goal(page, village)}


def _goal(page: Page, village: VillageView) -> Part | None:
    shown, goal = page.view.state["goal"], village.pack.years[page.view.state["year"]].goal
    if not (shown and goal):
        return None
    title = capitalised(goal.title.of(page.words.language))
    label = page.say("goal", title=title, done=shown["done"], of=shown["of"])
    tap = page.offer("command:goal", Tap(Pressed("command:goal"), label))
    steps, picture = {"done": shown["done"], "of": shown["of"]}, page.at_once(art.goal(village.pack, goal.id))
    return {"title": title, "label": label, "picture": picture, "tap": tap, **steps}


def books_part(page: Page) -> Part | None:
    state, village = page.view.state, page.village
    if village is None:
        return None
    # A long track is unrolled as it fills.
    hearts = min(_MOST_HEARTS, max(2, state["happiness"] // _HEARTS_IN_A_ROW + 1) * _HEARTS_IN_A_ROW)
    counters = [_resource(page, name, state["resources"][name], cap) for name, cap in CAPS.items()]
    counters.append(
        _counter(
            page, "happiness", state["happiness"], art.heart(), min(village.pack.happiness_track, hearts)
        )
    )
    counters.append(_villagers(page, village))
    return {
        "counters": counters,
        "cards": [
            {"name": page.names.card(key), "tap": page.offer_to_say(f"card:{key}", text)}
            for key, text in village.cards.items()
        ],
        "trophies": [_trophy(page, village, key) for key in state["trophies"]],
    }


def box_part(page: Page) -> Part | None:
    return {"lastRead": page.village.last_read} if page.village and page.with_box else None


def _resource(page: Page, name: str, count: int, cap: int) -> Part:
    told = page.words.say("village.stock", amounts=page.words.say(f"telling.{name}", n=count))
    shown = {"count": count, "room": cap, "picture": page.url(art.token(name))}
    label = capitalised(page.words.say(f"telling.{name}-name"))
    return shown | _handles(page, name, count, label, told, cap)


def _counter(page: Page, name: str, count: int, picture: str, room: int | None) -> Part:
    shown = {"count": count, "room": room, "picture": page.url(picture)}
    return shown | _handles(page, name, count, page.say(name), page.say(f"about-{name}", n=count))


def _villagers(page: Page, village: VillageView) -> Part:
    """Too many to count, so the latest arrivals stand for them all."""
    latest = [page.portrait(person) for person in village.villagers[-3:]]
    return _counter(page, "villagers", page.view.state["villagers"], art.icon("villagers"), None) | (
        {"faces": latest} if latest else {}
    )


def _handles(page: Page, name: str, count: int, label: str, told: str, cap: int | None = None) -> Part:
    """With the box, the players may keep the books by hand. A tap that can change nothing is no move."""
    handles: Part = {"key": name, "name": label, "tap": page.offer_to_say(f"count:{name}", lines(told))}
    if page.with_box:
        from narrator.box.playing.phrases import bookkeeping_key

        for change, limit in (("gain", cap), ("lose", 0)):
            text = page.say(change, name=label)
            booking = Pressed(bookkeeping_key(page.words.language, change, name))
            arrival = Aside(tuple(lines(told))) if count == limit else booking
            tap = Tap(arrival, text, any_time=True)
            handles[change] = {"text": text, "tap": page.offer(f"{change}:{name}", tap)}
    return handles


def _trophy(page: Page, village: VillageView, key: str) -> Part:
    trophy, language = village.pack.trophies[key], page.words.language
    name = trophy.name.of(language)
    told = page.say("about-trophy", name=name.rstrip(".!?"))
    picture = page.kept(("trophy", key), lambda: page.at_once(art.trophy(trophy)))
    return {"name": name, "picture": picture, "tap": page.offer_to_say(f"trophy:{key}", lines(told))}
