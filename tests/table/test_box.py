"""The page beside the real box."""

import json
import os
from contextlib import closing
from urllib.request import urlopen

from playwright.sync_api import expect

from narrator.box.playing.pictures import ShownCard
from narrator.box.reading import Reading
from narrator.table.routes import MOST_PHOTO_MEGABYTES
from tests.support.cards import print_card
from tests.support.table import LAPTOP, PHONE, Hosted, Served, button, violations

CARD = """Card 12
The Goat

A goat stands in the garden. Decide:
A: Feed her
B: Chase her away

> A: She brings a branch. Gain 1 wood.
> B: She tramples the beans. Lose 1 gold."""


def test_nothing_typed_into_the_page_reaches_a_file(tmp_path, home):
    diary = tmp_path / "diary.txt"
    diary.write_text("Dear diary, it is a secret.")
    os.utime(diary, (0, 0))
    paths = [str(diary), f'show "{diary}"', diary.as_uri(), "../../diary.txt", "../../../../diary"]
    with closing(Hosted(pack="box")) as game:

        def send(route, text):
            with urlopen(f"{game.url}events") as feed:
                shown = json.loads(next(line for line in feed if line.startswith(b"data:"))[5:])
            assert "secret" not in str(shown)
            urlopen(game.url + route, json.dumps({"serial": shown["serial"], "text": text}).encode()).close()

        for text in (*paths[3:], "let's play", *paths):  # as players' names, then in the village
            send("words", text)
        game.play_until(lambda view: view.state["events_left"] < 12)
        game.do(lambda: game.game.enter(ShownCard(Reading("en", CARD))))
        game.play_until(lambda view: view.village.last_read)
        for path in paths:
            send("words", f"replace Goat with {path}")
            send("correction", CARD.replace("The Goat", path).replace("the garden", path))
            assert path in game.view.village.last_read
        for path in (*paths, "read the card again"):
            send("words", path)
    assert sorted(tmp_path.iterdir()) == [diary, home]
    assert not [file for file in home.rglob("*") if "diary" in file.name]
    assert (diary.stat().st_atime, diary.stat().st_mtime) == (0, 0)


def test_a_card_is_photographed_and_corrected_and_the_books_are_kept(screen, tmp_path):
    print_card(CARD).save(tmp_path / "card.png")
    with Served("--pack", "box", "--players", "Mia") as game:
        while game.last["state"]["events_left"] == 12:
            game.tap("option:1")
            game.reply()
        page = screen(game, PHONE)
        button(page, "Gold: one more").click()
        assert game.reply()["state"]["resources"]["gold"] == 1
        expect(button(page, "Gold 1")).to_be_visible()

        too_large = str(MOST_PHOTO_MEGABYTES * 1_000_000 + 1)
        assert game.request("/photo", "", content_length=too_large).status == 413
        state = game.last["state"]
        assert game.request("/photo", "no picture").status == 204
        assert game.reply()["state"] == state

        with page.expect_file_chooser() as camera:
            button(page, "Photograph a card").click()
        camera.value.set_files(tmp_path / "card.png")
        game.reply()
        game.lead_to("decision")
        expect(page.locator("#last-read")).to_contain_text("A goat stands in the garden.")
        assert "branch" not in str(game.shown()) and "beans" not in str(game.shown())
        assert not violations(page)

        page.set_viewport_size(LAPTOP)
        button(page, "Correct the text").click()
        text = page.get_by_role("textbox", name="What I read")
        text.fill(text.input_value().replace("garden", "kitchen"))
        assert not violations(page)
        button(page, "Save the correction").click()
        expect(page.get_by_role("log")).to_contain_text("A goat stands in the kitchen.")
        assert not violations(page)
        button(page, "Feed her").click()
        expect(page.get_by_role("log")).to_contain_text("She brings a branch.")
