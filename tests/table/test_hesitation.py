"""While a spoken answer is held, the page shows nothing of it and can still be tapped."""

import asyncio
import json
from contextlib import closing

import pytest

from narrator.table.presenter import Presenter
from tests.support.evening import HESITATION, Evening
from tests.support.table import HAMLET


def shown(presenter):
    async def first_event():
        return await anext(event async for event in presenter.feed.events() if event.startswith("data:"))

    return json.loads(asyncio.run(first_event()).removeprefix("data:"))


@pytest.fixture
def holding():
    with closing(Evening(pack=str(HAMLET[1]), players="Mia")) as evening:
        presenter = Presenter(evening.game)
        evening.game.turns.watch(presenter)
        while evening.view.kind != "decision":
            evening.type("1")
            evening.listen()
        evening.pause()
        asked = shown(presenter)
        evening.say("send her away", then=HESITATION)
        evening.listen()
        assert shown(presenter)["prompt"] == asked["prompt"] and "sulks" not in str(shown(presenter))
        yield evening, presenter, asked["serial"]


def test_once_the_answer_is_final_it_is_shown_and_the_old_buttons_are_stale(holding):
    evening, presenter, serial = holding
    evening.pause()
    late = presenter.tap(serial, "option:1")
    evening.listen()
    told = [line["text"] for line in shown(presenter)["captions"]["lines"]]
    assert told[:2] == ["Send her away.", "She sulks behind the rocks."]
    assert not late.result(0)


def test_a_tap_during_the_hold_wins(holding):
    evening, presenter, serial = holding
    tapped = presenter.tap(serial, "option:1")
    evening.pause()
    evening.listen()
    assert tapped.result(0) and "sulks" not in " ".join(evening.said)
