import re
from importlib.resources import files

from playwright.sync_api import expect

from narrator.dialogue.inputs import Pressed
from tests.support.table import HAMLET, LAPTOP, PHONE, TABLET, Served, button, violations

NARROWEST = {"width": 320, "height": 568}


def sideways_overflow(page):
    return page.evaluate("() => document.documentElement.scrollWidth - innerWidth")


def test_axe_finds_no_violation_at_any_kind_of_question_or_size(screen):
    with Served("--pack", HAMLET[1]) as game:
        page = screen(game)
        assert not violations(page)
        for name in ("Fox", "let's play"):
            button(page, name).click()
            game.reply()
        visits = {"setup": [TABLET], "placement": [LAPTOP, PHONE], "decision": [PHONE], "action": [LAPTOP]}
        for kind, sizes in visits.items():
            game.lead_to(kind)
            expect(page.locator("#prompt")).to_have_attribute("data-kind", kind)
            assert page.evaluate("() => document.getAnimations().length") == 0
            for size in sizes:
                page.set_viewport_size(size)
                assert not violations(page), (kind, size)
        button(page, "Menu").click()
        page.get_by_label("Large text").check()
        assert not violations(page)
        button(page, "Close").click()
        for size in (LAPTOP, NARROWEST):
            page.set_viewport_size(size)
            assert not violations(page) and sideways_overflow(page) <= 0


def test_axe_finds_none_with_a_goal_a_proposal_or_the_list_of_villages(host, screen):
    game = host(players="Mia,Ben", placing="auto", seed=1)
    game.play_until(lambda view: view.village.occasion)
    page = screen(game, PHONE)
    assert page.locator("#occasion").is_visible() and not violations(page)
    game.lead_to("decision")
    for command, shown in (("suggest", "#yes-or-no"), ("other-village", ".covers")):
        game.game.send(Pressed(f"command:{command}"))
        expect(page.locator(shown)).to_be_visible()
        assert not violations(page), command


def test_no_style_needs_container_units_which_ios_15_lacks():
    styles = [file.read_text("utf-8") for file in (files("narrator.table") / "page").glob("*.css")]
    assert styles and not re.search(r"\dcq[a-z]|@container", "".join(styles))


def test_the_board_fills_most_of_a_laptop_and_a_phones_spots_fit_a_finger(host, screen):
    game = host(players="Mia,Ben")
    game.lead_to("placement")
    board = screen(game).locator("#sheet").bounding_box()
    assert board["width"] * board["height"] > LAPTOP["width"] * LAPTOP["height"] / 2
    phone = screen(game, PHONE)
    spots = [spot.bounding_box() for spot in phone.locator("#spots button").all()]
    assert len(spots) > 1 and all(min(spot["width"], spot["height"]) >= 44 for spot in spots)
    assert sideways_overflow(phone) <= 0
    in_view = [spot for spot in spots if 0 <= spot["x"] <= PHONE["width"] - spot["width"]]
    assert len(in_view) >= len(spots) / 2


def test_the_keyboard_alone_makes_a_move_and_shortcuts_can_be_switched_off(hamlet, screen):
    page = screen(hamlet)
    button(page, "Menu").click()
    page.get_by_label("Keys work anywhere").uncheck()
    page.reload()
    expect(button(page, "the valley")).to_be_visible()
    for key in ("1", "Tab", "Enter", "Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    assert hamlet.reply()["heard"] == "the valley"
    expect(page.locator("#question")).to_be_focused()
