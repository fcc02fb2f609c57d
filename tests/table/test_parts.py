"""What the page is sent, over whole games."""

import json
from contextlib import closing
from itertools import groupby
from random import Random
from xml.etree import ElementTree

import pytest

from narrator import art
from narrator.cli.conversation import Wishes, open_conversation
from narrator.live.loop import Aside
from narrator.storage.settings import Settings
from narrator.table.gallery import Gallery
from narrator.table.parts import Page, board_layers, parts_of
from tests.support.family import pressed, respond


@pytest.mark.parametrize(("language", "placing"), [("de", "ask"), ("en", "printed")])
def test_both_runs_of_a_campaign_can_be_played_by_the_taps_on_offer(language, placing):
    chance, gallery = Random(1), Gallery()
    wishes = Wishes(language, "example", players="Mia,Ben", seed=1, placing=placing)
    with closing(open_conversation(wishes, Settings())) as host:
        while len(host.view().options) > 1 or host.view().kind != "end":
            page = Page(host.view(), gallery)
            parts = json.loads(json.dumps(parts_of(page)))
            layers = [ElementTree.fromstring(layer) for layer in board_layers(page).values()]
            drawn = [g.get("data-sticker") for svg in layers for g in svg.iterfind(".//*[@data-sticker]")]
            assert sorted(drawn) == sorted(host.scene.village.stickers)
            assert len(layers) in (0, len(drawn) + 1, len(drawn) + 2)  # with the ground and any paths
            assert parts["prompt"]["question"]
            assert page.view.kind != "end" or parts["occasion"]["kind"] == "ending"
            assert all(tap.arrival.lines for tap in page.taps.values() if isinstance(tap.arrival, Aside))
            taps = [
                o["tap"]
                for o, own in zip(parts["prompt"]["options"], page.view.options, strict=True)
                if o["available"] and own.id != "quit"
            ]
            if parts["placing"]:
                assert placing == "ask"
                taps = [f"place:{x},{y}" for x, y in parts["placing"]["legal"]]
            before = host.scene.village
            respond(host, page.taps[chance.choice(taps)].arrival)
            assert host.scene.village != before
        assert host.view().state["run"] == 2


def test_a_year_passes_through_its_seasons_and_shows_its_goal_and_its_ceremony():
    gallery, seasons, occasions, grounds = Gallery(), [], [], set()
    with closing(open_conversation(Wishes("en", players="Mia", seed=1, placing="auto"), Settings())) as host:
        page = None
        while not (page and page.view.kind == "year_end"):
            if page:
                pressed(host, f"option:{next(each.id for each in page.view.options if each.available)}")
            page = Page(host.view(), gallery, page)
            parts, layers = parts_of(page), board_layers(page)
            assert layers == board_layers(Page(page.view, gallery))  # nothing is kept for too long
            seasons.append(parts["group"]["year"]["season"]["key"])
            occasions.append(parts["occasion"] and parts["occasion"]["kind"])
            grounds.update(list(layers)[:1])
    assert [season for season, _ in groupby(seasons)] == ["spring", "summer", "autumn", "winter"]
    assert len(grounds) == 4
    assert [kind for kind, _ in groupby(occasions)] == [None, "goal", None, "ceremony"]
    goal = page.view.state["goal"]
    ceremony = art.ceremony(page.village.pack, goal["id"], goal["done"] == goal["of"])
    assert parts["occasion"]["picture"] == gallery.url(ceremony)
