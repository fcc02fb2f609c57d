"""The page in Chromium, used as a family would."""

import random
import re

from playwright.sync_api import expect

from tests.support.room import Room
from tests.support.speakers import john
from tests.support.table import HAMLET, PHONE, Served, button, caught_up, settled


def test_a_year_is_played_by_tapping_with_a_spoken_answer_mixed_in(screen):
    chance, spoken = random.Random(1), False
    flags = ["--players", "Mia,Ben", "--seed", "1", "--input", "mic"]
    with Room() as room, Served(*flags, environment=room.environment) as game:
        page = screen(game)
        page.clock.install()
        expect(page.get_by_role("status")).to_have_text("Listening")
        while (prompt := game.last["prompt"])["kind"] != "year_end":
            options = [option["say"] for option in prompt["options"] if option["available"]]
            expect(page.locator(".say")).to_have_text([option["say"] for option in prompt["options"]])
            second_turn = game.last["state"]["player"] == "Ben"
            if prompt["kind"] == "continue" and second_turn and game.last["state"]["events_left"] == 11:
                room.say(john("I'm ready"))
                assert game.reply()["state"]["events_left"] == 10
                spoken = True
                continue
            caught_up(page, game).clock.fast_forward(2100)  # past the guard against double taps
            if prompt["kind"] == "placement":
                settled(page).get_by_role("button", name=re.compile("^Spot")).last.click()
            else:
                button(page, chance.choice(options)).click()
            assert game.reply()["understood"]
        state = game.last["state"]
        assert spoken and state["events_left"] == 0
        expect(page.locator("[data-sticker]")).to_have_count(state["stickers"])
        expect(page.locator("#trophies button")).to_have_count(len(state["trophies"]))
        expect(page.locator("#cards button")).to_have_count(len(state["cards"]))
        for name, count in (state["resources"] | {"happiness": state["happiness"]}).items():
            expect(button(page, f"{name.title()} {count}").locator("img")).to_have_count(count)
        button(page, "stop for today").click()
        assert game.reply()["prompt"]["kind"] == "confirm"
        button(caught_up(page, game), "yes").click()
        expect(page.locator("#notice")).to_contain_text("The game has ended")
        assert game.process.wait(60) == 0


def test_captions_follow_the_voice_sentence_by_sentence(screen):
    flags = ["--output", "speaker", "--speed", "2", "--voice", "system"]
    with Room() as room, Served(*HAMLET, *flags, environment=room.environment) as game:
        page = screen(game)
        page.evaluate("""() => {
            window.seen = new Map();
            const log = document.getElementById("captions");
            new MutationObserver(() => {
                const now = log.querySelector(".now")?.textContent;
                if (now && !seen.has(now)) seen.set(now, log.textContent);
            }).observe(log, {childList: true, subtree: true});
        }""")
        button(page, "the meadow").click()
        page.wait_for_function("() => seen.size >= 2")
        for sounding, shown in page.evaluate("() => [...seen]"):
            assert shown.strip().endswith(sounding)
        expect(page.get_by_role("log")).to_have_attribute("aria-live", "off")
        button(page, "Hush").click()
        expect(page.locator(".now")).to_have_count(0)


def test_every_screen_shows_the_same_game_and_a_double_tap_is_one_move(hamlet, screen):
    hamlet.lead_to("continue")
    laptop, phone = screen(hamlet), screen(hamlet, PHONE, has_touch=True)
    # The second tap comes once the next question is there, as a slow double tap does.
    phone.evaluate("""() => new MutationObserver((_, observer) => {
        observer.disconnect();
        document.querySelector(".take").click();
    }).observe(document.getElementById("options"), {childList: true})""")
    button(phone, "go on").tap()
    assert hamlet.reply()["prompt"]["kind"] == "decision"
    laptop.reload()
    for page in (laptop, phone):
        expect(page.get_by_text("A goat knocks.")).to_be_in_viewport()
        expect(button(page, "send her away")).to_be_visible()
    button(laptop, "Undo").dblclick()
    assert hamlet.reply()["prompt"]["kind"] == "continue"
    button(caught_up(phone, hamlet), "Repeat").tap()
    assert hamlet.reply()["heard"] == "repeat"


def test_an_option_is_heard_without_being_taken_and_a_dear_one_gives_its_reason(hamlet, screen):
    hamlet.lead_to("action")
    page, before = screen(hamlet), hamlet.last["state"]
    tower, story = button(page, "build a tower"), page.get_by_role("log")
    expect(tower).to_be_disabled()
    expect(tower).to_have_accessible_description("Costs five wood. You still need four wood.")
    expect(tower.locator(".cost img")).to_have_count(5)
    button(page, "Hear option 1").click()
    expect(story.locator("p").last).to_have_text("Chop wood.")
    page.locator("[data-sticker=hut]").click()
    expect(story).to_contain_text("The <u>hut</u>, with <i>Ida</i>.")
    tower.click(force=True)
    assert "You still need four wood." in hamlet.reply()["say"]
    assert hamlet.last["state"] == before


def hut_cell(page):
    placed = page.locator("[data-sticker=hut]").get_attribute("style")
    return [int(cell) for cell in re.findall(r"--[xy]: (\d+)", placed)]


def test_a_sticker_goes_where_the_glowing_ground_is_tapped_or_the_arrow_keys_lead(hamlet, screen):
    hamlet.lead_to("placement")
    page = screen(hamlet)
    board = page.locator("#sheet").bounding_box()

    def tap_at(x, y):
        cell = board["width"] / 12
        settled(caught_up(page, hamlet)).mouse.click(board["x"] + x * cell, board["y"] + y * cell)

    tap_at(8.5, 0.5)  # the river
    assert "needs grass under it" in hamlet.reply()["say"][0]
    tap_at(11.2, 4.9)
    assert hamlet.reply()["understood"]
    assert hut_cell(page) == [10, 4]
    button(page, "Undo").click()
    assert "placing the <u>hut</u>" in hamlet.reply()["say"][0]
    expect(page.locator("[data-sticker]")).to_have_count(0)
    settled(page).get_by_role("button", name="Any other spot").focus()
    # To the left edge, up to the corner beside the rocks, four steps to the bank and one across the river
    for key in ["ArrowLeft"] * 11 + ["ArrowUp"] * 5 + ["ArrowRight"] * 5 + ["Enter"]:
        page.keyboard.press(key)
    assert hut_cell(page) == [9, 0]
    expect(page.locator("#question")).to_be_focused()


def test_keys_and_typing_found_a_german_village(host, screen):
    game = host("de", pack=str(HAMLET[1]))
    page = screen(game)
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.keyboard.type("Zoë\n")
    expect(page.get_by_role("list", name="Wer mitspielt")).to_contain_text("Zoë")
    button(page, "los geht's").click()
    expect(button(page, "das Tal")).to_be_visible()
    settled(page).keyboard.press("2")
    expect(page.get_by_role("log")).to_contain_text("Hier wächst euer Dorf: das Tal.")


def test_names_and_pack_text_stay_text(host, screen):
    game = host(pack=str(HAMLET[1]), players="<em>Mia", seed=1)
    game.lead_to("decision")
    page = screen(game)
    expect(page.get_by_role("log")).to_contain_text("<img src=x onerror=alert(1)>")
    expect(page.locator("#players")).to_contain_text("<em>Mia")
    button(page, "keep the <b>goat</b>").click()
    expect(page.get_by_role("log")).to_contain_text("She eats the washing.")
    expect(page.locator("em, u, s, img[src=x], .say b, #captions i")).to_have_count(0)
