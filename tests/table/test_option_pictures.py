"""Which picture an option gets on the page."""

from contextlib import closing
from dataclasses import replace

from narrator import art
from narrator.cli.conversation import Wishes, open_conversation
from narrator.storage.settings import Settings
from narrator.table.gallery import Gallery
from narrator.table.parts import Page
from narrator.table.parts.option_pictures import picture_of
from tests.support.family import pressed


def shown(view, **changes):
    pack = view.village.pack.model_copy(update=changes)
    page = Page(replace(view, village=replace(view.village, pack=pack)), Gallery())
    return [picture_of(page, choice) for choice in view.options]


def test_an_option_shows_what_its_pack_draws_and_otherwise_its_number():
    views = {}
    with closing(open_conversation(Wishes("en", "example", players="Mia", seed=1), Settings())) as host:
        while "action" not in views:
            view = host.view()
            if view.kind != "setup" or view.options[0].picture:
                views.setdefault(view.kind, view)
            pressed(host, f"option:{view.options[0].id}")
    pack, afternoon = view.village.pack, views["action"]
    assert shown(views["setup"]) == [art.sticker(pack, key) for key in ("apple-tree", "well")]
    assert shown(views["decision"]) == [art.option(pack, f"option.duck.{key}") for key in ("feed", "river")]
    assert shown(afternoon) == [art.option(pack, f"action.{choice.id}") for choice in afternoon.options]

    assert shown(afternoon, pictures={}) == [art.number(choice.number) for choice in afternoon.options]
    building = replace(afternoon, options=(replace(afternoon.options[0], picture="bakery"),))
    assert shown(building, pictures={}) == [art.sticker(pack, "bakery", villagers=())]
    assert shown(building, pictures={}, art={}) == [art.number(1)]
    for kind in ("setup", "decision", "action"):
        assert shown(views[kind], pictures={}, art={}) == [art.number(c.number) for c in views[kind].options]
