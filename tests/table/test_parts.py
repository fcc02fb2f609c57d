"""What the page is sent, over whole games."""

import json
from contextlib import closing
from random import Random
from xml.etree import ElementTree

import pytest

from narrator.cli.conversation import Wishes, open_conversation
from narrator.live.loop import Aside
from narrator.storage.settings import Settings
from narrator.table.gallery import Gallery
from narrator.table.parts import Page, parts_of
from tests.support.family import respond


@pytest.mark.parametrize(("language", "placing"), [("de", "ask"), ("en", "printed")])
def test_both_runs_of_a_campaign_can_be_played_by_the_taps_on_offer(language, placing):
    chance, gallery = Random(1), Gallery()
    wishes = Wishes(language, "example", players="Mia,Ben", seed=1, placing=placing)
    with closing(open_conversation(wishes, Settings())) as host:
        while len(host.view().options) > 1 or host.view().kind != "end":
            page = Page(host.view(), gallery)
            parts = json.loads(json.dumps(parts_of(page)))
            layers = [ElementTree.fromstring(layer) for layer in parts["board"]]
            drawn = [g.get("data-sticker") for svg in layers for g in svg.iterfind(".//*[@data-sticker]")]
            assert sorted(drawn) == sorted(host.scene.village.stickers)
            assert len(layers) in (0, len(drawn) + 1)
            assert parts["prompt"]["question"]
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
