"""What lies around the board: the year, the players, the stock, cards and trophies."""

from functools import partial

from narrator import art
from narrator.dialogue.facts import Facts
from narrator.dialogue.village import VillageScene
from narrator.pack.basics import CAPS
from narrator.table.parts.page import Page, Part
from narrator.table.taps import pressing, saying
from narrator.telling.lines import Line
from narrator.telling.names import capitalised

_HEARTS_IN_A_ROW, _MOST_HEARTS = 20, 100


def group_part(page: Page) -> Part:
    state, scene = page.view.state, page.scene
    players = [
        {"name": name, "picture": page.url(art.player(name, seat)), "turn": name == state["player"]}
        for seat, name in enumerate(state["players"])
    ]
    if scene is None:
        return {"village": page.say("title"), "players": players, "year": None}
    left = state["events_left"]
    year = {
        "text": page.say("year", n=state["year"]),
        "days": max(left, len(scene.pack.years[state["year"]].events)),
        "left": left,
        "leftText": page.say("days-left", n=left),
    }
    return {"village": scene.save.village.name, "players": players, "year": year}


def books_part(page: Page) -> Part | None:
    state, scene = page.view.state, page.scene
    if scene is None:
        return None
    # A long track is unrolled as it fills.
    hearts = min(_MOST_HEARTS, max(2, state["happiness"] // _HEARTS_IN_A_ROW + 1) * _HEARTS_IN_A_ROW)
    counters = [_resource(page, name, state["resources"][name], cap) for name, cap in CAPS.items()]
    counters.append(_counter(page, "happiness", art.heart(), min(scene.pack.happiness_track, hearts)))
    counters.append(_villagers(page, scene))
    return {
        "counters": counters,
        "cards": [_card(page, scene, key) for key in state["cards"]],
        "trophies": [_trophy(page, scene, key) for key in state["trophies"]],
    }


def box_part(page: Page) -> Part | None:
    return {"lastRead": page.box.last_read()} if page.box else None


def _resource(page: Page, name: str, count: int, cap: int) -> Part:
    told = page.words.say("village.stock", amounts=page.words.say(f"telling.{name}", n=count))
    shown = {"count": count, "room": cap, "picture": page.url(art.token(name))}
    return shown | _handles(page, name, capitalised(page.words.say(f"telling.{name}-name")), told)


def _counter(page: Page, name: str, picture: str, room: int | None) -> Part:
    count = page.view.state[name]
    shown = {"count": count, "room": room, "picture": page.url(picture)}
    return shown | _handles(page, name, page.say(name), page.say(f"about-{name}", n=count))


def _villagers(page: Page, scene: VillageScene) -> Part:
    """Too many to count, so the latest arrivals stand for them all."""
    latest = [page.url(art.portrait(scene.pack, person)) for person in scene.village.villagers[-3:]]
    return _counter(page, "villagers", art.player("", 1), None) | ({"faces": latest} if latest else {})


def _handles(page: Page, name: str, label: str, told: str) -> Part:
    """With the box, the players may keep the books by hand."""
    handles: Part = {"key": name, "name": label, "tap": page.offer_to_say(f"count:{name}", told)}
    if page.box:
        from narrator.box.playing import bookkeeping_key

        for change in ("gain", "lose"):
            text = page.say(change, name=label)
            tap = pressing(bookkeeping_key(page.words.language, change, name), text)
            handles[change] = {"text": text, "tap": page.offer(f"{change}:{name}", tap)}
    return handles


def _card(page: Page, scene: VillageScene, key: str) -> Part:
    tap = page.offer(f"card:{key}", saying(partial(_read_card, scene, key)))
    return {"name": scene.names.card(key), "tap": tap}


def _read_card(scene: VillageScene, key: str) -> list[Line]:
    return Facts(scene.names, scene.village).answer(f"card:{key}") or []


def _trophy(page: Page, scene: VillageScene, key: str) -> Part:
    trophy, language = scene.pack.trophies[key], page.words.language
    name = trophy.name.of(language)
    told = page.say("about-trophy", name=name.rstrip(".!?"))
    tap = page.offer_to_say(f"trophy:{key}", told)
    return {"name": name, "picture": page.url(art.trophy(trophy)), "tap": tap}
