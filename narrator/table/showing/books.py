"""What lies around the board: the year, the players, the stock, cards and trophies."""

from functools import partial

from narrator import art
from narrator.dialogue.facts import Facts
from narrator.dialogue.naming import capitalised
from narrator.dialogue.surface import Line
from narrator.dialogue.village import VillageScene
from narrator.pack.basics import CAPS
from narrator.table.showing.sight import Part, Sight
from narrator.table.taps import pressing, saying

_HEARTS_IN_A_ROW, _MOST_HEARTS = 20, 100


def group_part(sight: Sight) -> Part:
    state, scene = sight.view.state, sight.scene
    players = [
        {"name": name, "picture": sight.url(art.player(name, seat)), "turn": name == state["player"]}
        for seat, name in enumerate(state["players"])
    ]
    if scene is None:
        return {"village": sight.say("title"), "players": players, "year": None}
    left = state["events_left"]
    year = {
        "text": sight.say("year", n=state["year"]),
        "days": max(left, len(scene.pack.years[state["year"]].events)),
        "left": left,
        "leftText": sight.say("days-left", n=left),
    }
    return {"village": scene.save.village.name, "players": players, "year": year}


def books_part(sight: Sight) -> Part | None:
    state, scene = sight.view.state, sight.scene
    if scene is None:
        return None
    # A long track is unrolled as it fills.
    hearts = min(_MOST_HEARTS, max(2, state["happiness"] // _HEARTS_IN_A_ROW + 1) * _HEARTS_IN_A_ROW)
    counters = [_resource(sight, name, state["resources"][name], cap) for name, cap in CAPS.items()]
    counters.append(_counter(sight, "happiness", art.heart(), min(scene.pack.happiness_track, hearts)))
    counters.append(_villagers(sight, scene))
    return {
        "counters": counters,
        "cards": [_card(sight, scene, key) for key in state["cards"]],
        "trophies": [_trophy(sight, scene, key) for key in state["trophies"]],
    }


def box_part(sight: Sight) -> Part | None:
    return {"lastRead": sight.box.last_read()} if sight.box else None


def _resource(sight: Sight, name: str, count: int, cap: int) -> Part:
    told = sight.words.say("village.stock", amounts=sight.words.say(f"telling.{name}", n=count))
    shown = {"count": count, "room": cap, "picture": sight.url(art.token(name))}
    return shown | _handles(sight, name, capitalised(sight.words.say(f"telling.{name}-name")), told)


def _counter(sight: Sight, name: str, picture: str, room: int | None) -> Part:
    count = sight.view.state[name]
    shown = {"count": count, "room": room, "picture": sight.url(picture)}
    return shown | _handles(sight, name, sight.say(name), sight.say(f"about-{name}", n=count))


def _villagers(sight: Sight, scene: VillageScene) -> Part:
    """Too many to count, so the latest arrivals stand for them all."""
    latest = [sight.url(art.portrait(scene.pack, person)) for person in scene.village.villagers[-3:]]
    return _counter(sight, "villagers", art.player("", 1), None) | ({"faces": latest} if latest else {})


def _handles(sight: Sight, name: str, label: str, told: str) -> Part:
    """With the box, the players may keep the books by hand."""
    handles: Part = {"key": name, "name": label, "tap": sight.offer_to_say(f"count:{name}", told)}
    if sight.box:
        from narrator.box.playing import bookkeeping_key

        for change in ("gain", "lose"):
            text = sight.say(change, name=label)
            tap = pressing(bookkeeping_key(sight.words.language, change, name), text)
            handles[change] = {"text": text, "tap": sight.offer(f"{change}:{name}", tap)}
    return handles


def _card(sight: Sight, scene: VillageScene, key: str) -> Part:
    tap = sight.offer(f"card:{key}", saying(partial(_read_card, scene, key)))
    return {"name": scene.names.card(key), "tap": tap}


def _read_card(scene: VillageScene, key: str) -> list[Line]:
    return Facts(scene.names, scene.village).answer(f"card:{key}") or []


def _trophy(sight: Sight, scene: VillageScene, key: str) -> Part:
    trophy, language = scene.pack.trophies[key], sight.words.language
    name = trophy.name.of(language)
    told = sight.say("about-trophy", name=name.rstrip(".!?"))
    tap = sight.offer_to_say(f"trophy:{key}", told)
    return {"name": name, "picture": sight.url(art.trophy(trophy)), "tap": tap}
