"""What the page is sent, over whole games."""

import json
from contextlib import closing
from dataclasses import replace
from itertools import groupby
from random import Random
from xml.etree import ElementTree

import pytest

from narrator import art
from narrator.cli.conversation import Wishes, open_conversation
from narrator.live.loop import Aside
from narrator.storage.settings import Settings
from narrator.table.gallery import Gallery
from narrator.table.parts import Page, parts_of
from tests.support.family import pressed, respond


@pytest.mark.parametrize(("language", "placing"), [("de", "ask"), ("en", "printed")])
def test_both_runs_of_a_campaign_can_be_played_by_the_taps_on_offer(language, placing):
    chance, gallery = Random(1), Gallery()
    wishes = Wishes(language, "example", players="Mia,Ben", seed=1, placing=placing)
    with closing(open_conversation(wishes, Settings())) as host:
        while len(host.view().options) > 1 or host.view().kind != "end":
            page = Page(host.view(), gallery)
            parts = json.loads(json.dumps(parts_of(page)))
            layers = parts["board"]["layers"] if parts["board"] else []
            drawn = [layer["sticker"] for layer in layers if layer["sticker"]]
            assert sorted(drawn) == sorted(host.scene.village.stickers)
            for picture in gallery.enclosures(json.dumps(parts)).values():
                assert len(ElementTree.fromstring(picture))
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
            parts = parts_of(page)
            assert parts == parts_of(Page(page.view, gallery))  # nothing is kept for too long
            seasons.append(parts["group"]["year"]["season"]["key"])
            occasions.append(parts["occasion"] and parts["occasion"]["kind"])
            grounds.add(parts["board"] and parts["board"]["grounds"][parts["board"]["season"]])
    assert [season for season, _ in groupby(seasons)] == ["spring", "summer", "autumn", "winter"]
    assert len(grounds - {None}) == 4
    assert [kind for kind, _ in groupby(occasions)] == [None, "goal", None, "ceremony"]
    goal = page.view.state["goal"]
    ceremony = art.ceremony(page.village.pack, goal["id"], goal["done"] == goal["of"])
    assert (parts["occasion"]["done"], parts["occasion"]["of"]) == (goal["done"], goal["of"])
    assert parts["occasion"]["picture"] == gallery.at_once(ceremony)


def test_a_long_question_is_headed_by_its_end_and_a_short_one_whole():
    with closing(open_conversation(Wishes("en", "example"), Settings())) as host:
        view = host.view()
    for before, heading in (("A lesson comes first. " * 2, "This is asked. " * 4 + "Is it?"), ("", "x" * 99)):
        page = Page(replace(view, question=before + heading), Gallery())
        assert parts_of(page)["prompt"]["question"] == heading
