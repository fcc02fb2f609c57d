"""The page beside the real box."""

import json

from playwright.sync_api import expect

from narrator.table.routes import MOST_PHOTO_MEGABYTES
from tests.support.cards import print_card
from tests.support.table import LAPTOP, PHONE, Served, button, violations

CARD = """Card 12
The Goat

A goat stands in the garden. Decide:
A: Feed her
B: Chase her away

> A: She brings a branch. Gain 1 wood.
> B: She tramples the beans. Lose 1 gold."""


def test_the_page_cannot_have_a_file_of_the_computer_read(tmp_path):
    (tmp_path / "diary.txt").write_text("Dear diary, it is a secret.")
    with Served("--pack", "box", "--players", "Mia") as game:
        message = json.dumps({"serial": game.shown()["serial"], "text": str(tmp_path / "diary.txt")})
        assert game.request("/words", message).status == 204
        assert "secret" not in f"{game.reply()} {game.shown()}"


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
