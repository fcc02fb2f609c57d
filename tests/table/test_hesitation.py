"""A spoken answer may still be taken back for a second. The page must neither show it nor answer over it."""

import asyncio
import json
import threading

from narrator.cli.conversation import Wishes, open_conversation
from narrator.live.loop import Game
from narrator.live.speaking.outlet import Outlet
from narrator.live.turns import Floor
from narrator.phrases.heard import Heard
from narrator.storage.settings import Settings
from narrator.table.presenter import Presenter
from tests.support.table import HAMLET


def shown(presenter):
    async def first_event():
        return await anext(event async for event in presenter.feed.events() if event.startswith("data:"))

    return json.loads(asyncio.run(first_event()).removeprefix("data:"))


def test_a_tap_cannot_answer_a_question_that_a_voice_has_just_answered():
    host = open_conversation(Wishes("en", str(HAMLET[1]), players="Mia"), Settings())
    while host.view().kind != "decision":
        host.pressed(f"option:{host.view().options[0].id}")
    game = Game(host, Outlet())
    presenter, floor = Presenter(game, host), Floor(game)
    game.watch(presenter)
    thread = threading.Thread(target=game.run, daemon=True)
    thread.start()

    def then(action):
        game.post(action)
        game.submit(lambda _: None).result(60)
        return shown(presenter)

    asked = then(lambda: None)
    answer = Heard("send her away", host.vocabulary().match("send her away"), sure=True)
    in_doubt = then(lambda: floor.heard(answer))
    assert in_doubt["prompt"] == asked["prompt"] and "sulks" not in str(in_doubt)
    assert not presenter.tap(in_doubt["serial"], "option:1").result(60)
    told = then(floor.release)
    assert [line["text"] for line in told["captions"]["lines"][:2]] == [
        "Send her away.",
        "She sulks behind the rocks.",
    ]
    assert presenter.tap(told["serial"], "command:quit").result(60)
    thread.join(60)
    host.close()
