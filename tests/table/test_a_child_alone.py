"""What a child who cannot read needs of the page."""

from contextlib import closing
from itertools import product
from typing import get_args

import pytest
from playwright.sync_api import expect

from narrator import art
from narrator.box.playing.pictures import ShownCard
from narrator.box.reading import Reading
from narrator.dialogue.view import PromptKind
from narrator.live.speaking.outlet import Outlet
from narrator.table.gallery import Gallery
from tests.support.table import HAMLET, LAPTOP, PHONE, TABLET, Hosted, violations
from tests.support.tapping import FARM, GAPS, LONG_REST, Child, tap_through_the_farm, watched_page
from tests.support.two_games import played_in_two_places

MIA = {"pack": FARM, "players": "Mia,Ben", "seed": 1}
SHORT_PHONE = {"width": 390, "height": 664}  # what the browser's own bars leave


class Voice(Outlet):
    """Each sentence lasts until the test ends it."""

    audible = True
    cue = None

    def sound(self, cue):
        self.cue = cue
        cue.began()

    def read_on(self, game, until):
        while until not in game.do(lambda: self.cue.line.text):
            cue = self.cue
            cue.ended()
            assert game.do(lambda: self.cue) is not cue, f"it ended with: {cue.line.text}"


@pytest.fixture
def seat(browser):
    """A child at a new game. The test fails if a script does."""
    games, faults = [], []

    def sit_down(viewport, gaps=(), options=None, **flags):
        games.append(Hosted(**flags))
        page = watched_page(browser, games[-1], viewport, **options or {})
        page.on("pageerror", faults.append)
        return Child(page, games[-1], page.clock.run_for, gaps)

    yield sit_down
    for context in browser.contexts:
        context.close()
    for game in games:
        game.close()
    assert not faults


def image(picture):
    return f":is([src='{Gallery().url(picture)}'], [data-picture='{Gallery().at_once(picture)}'])"


def showing(page, picture):
    return page.locator(image(picture))


def expect_drawn(place, picture):
    expect(showing(place, picture)).to_be_in_viewport()
    assert showing(place, picture).evaluate("(svg) => svg.getBBox().width > 0 && svg.clientWidth > 30")


@pytest.mark.parametrize("viewport", [LAPTOP, TABLET, PHONE], ids=["laptop", "tablet", "phone"])
def test_no_repeated_tap_makes_a_second_move(seat, viewport):
    kinds = tap_through_the_farm(seat(viewport, GAPS, pack=FARM, seed=1))
    assert kinds == set(get_args(PromptKind))


def test_no_tap_passes_through_the_dialog_of_a_correction(seat):
    child = seat(PHONE, GAPS, pack="box", players="Mia")
    game, page = child.game, child.page
    game.play_until(lambda view: view.state["events_left"] < 12)
    game.do(lambda: game.game.enter(ShownCard(Reading("en", "The Goat\n\nShe bleats. Gain 1 wood."))))
    game.play_until(lambda view: view.village.last_read)
    for wood, viewport in enumerate((PHONE, TABLET, LAPTOP), 2):
        page.set_viewport_size(viewport)
        child.tap("#correct", answered=False)
        child.tap("#correction [data-close]", answered=False)
        child.tap("#correct", answered=False)
        page.locator("#card-text").fill(f"The Goat\n\nShe bleats. Gain {wood} wood.")
        child.tap("#correction form button")
        assert f"Gain {wood} wood" in game.view.village.last_read


def test_the_campaigns_pictures_show_and_take_no_tap_for_what_lies_below(seat):
    child = seat(LAPTOP, GAPS, players="Mia", seed=1)
    game, page = child.game, child.page
    game.play_until(lambda view: view.village.occasion)
    pack, occasion = game.view.village.pack, page.locator("#occasion")
    expect_drawn(occasion, art.goal(pack, "y1-goal"))
    expect_drawn(page.locator("#goal"), art.goal(pack, "y1-goal"))
    expect(page.locator("[data-paths]")).to_be_in_viewport()
    expect(showing(page, art.ground(pack, game.view.village.side, "spring"))).to_be_in_viewport()
    for kind in ("decision", "action"):
        game.lead_to(kind)
        for option in game.view.options:
            expect_drawn(page.locator(f"[data-number='{option.number}']"), art.option(pack, option.drawn_as))
            expect(page.locator(f"[data-number='{option.number}'] .art > *")).to_have_count(1)

    game.lead_to("placement")
    expect(page.locator("#placing")).to_be_visible()
    child.tap("#goal")
    child.tap("#occasion figcaption", answered=False)  # over free ground
    expect(occasion).to_be_hidden()

    game.lead_to("year_end")
    expect(showing(page, art.ground(pack, game.view.village.side, "winter"))).to_be_in_viewport()
    goal = game.view.state["goal"]
    expect_drawn(occasion, art.ceremony(pack, goal["id"], goal["done"] == goal["of"]))


def test_with_sound_the_place_waits_for_the_question_and_each_option_lights_as_it_is_read(seat):
    voice = Voice()
    child = seat(LAPTOP, outlet=voice, placing="auto", **MIA)
    game, page = child.game, child.page
    child.gaps = [3000, 10_000]
    child.tap(".take")
    assert game.view.kind == "decision"
    voice.read_on(game, until="She is not mine")
    expect(page.locator("#speaker")).to_have_attribute("data-name", "Ida")
    voice.read_on(game, until="Two: walk her home")
    expect(page.get_by_role("log")).to_contain_text("Two: walk her home")
    child.wait(LONG_REST)
    expect(page.locator(".lit .say")).to_have_text(["walk her home"])
    expect(page.locator("#speaker")).to_be_hidden()
    expect(page.locator("[data-move][aria-disabled]")).to_have_count(0)


def test_a_village_is_founded_left_and_found_again_by_its_pictures(seat):
    child = seat(TABLET, options={"bypass_csp": True}, pack=FARM)
    game, page = child.game, child.page
    page.add_style_tag(content="*, ::before, ::after { color: transparent !important }")

    def tap(*pictures):
        where = "#menu" if page.locator("#menu").is_visible() else ":is(header, #prompt)"
        shows = "".join(f":has({image(picture)})" for picture in pictures)
        button = f"{where} button:not([hidden]){shows}"
        expect(page.locator(button)).to_be_in_viewport(ratio=1)  # and there is no other like it
        child.tap(button, answered=pictures[0] not in (art.icon("menu"), art.icon("close")))

    owl, frog, bear = (art.player(animal, 0) for animal in ("Owl", "Frog", "Bear"))
    for picture in (owl, frog, art.icon("go-on"), art.icon("you-choose")):
        tap(picture)
    ours = game.view
    tap(art.icon("menu"))
    tap(art.icon("close"))
    way_back = (art.icon("menu"), art.icon("villages"))
    for picture in (*way_back, art.icon("add-village"), bear, art.icon("go-on"), *way_back):
        tap(picture)
    assert game.view.village is None
    tap(art.board(ours.village.pack, ours.village.side, ours.village), owl, frog)
    assert game.view == ours


def test_two_games_of_a_village_are_told_apart_by_their_boards(seat):
    older, _ = played_in_two_places()
    child = seat(PHONE, save="Home")
    boards = [
        art.board(cover.pack, cover.side, cover) for cover in (o.cover() for o in child.game.view.options)
    ]
    for board in boards:
        expect(showing(child.page, board)).to_be_in_viewport()  # and there is no other like it
    child.tap(f".take:has(img[src='{Gallery().url(boards[1])}'])")
    assert child.game.view.village.stickers == older
    expect(child.page.get_by_role("log")).to_contain_text("Home 2")


def test_space_goes_round_the_options_and_takes_none(seat):
    child = seat(LAPTOP, placing="auto", **MIA)
    child.tap(".take")
    page, before = child.page, child.game.view.state
    for say in ("keep the goat", "walk her home"):
        child.wait(LONG_REST)
        page.keyboard.press("Space")
        expect(page.locator(".take[aria-current] .say")).to_have_text(say)
    assert child.game.view.state == before
    for viewport in (SHORT_PHONE, LAPTOP):
        page.set_viewport_size(viewport)
        for proposal in (page.locator(".take[aria-current]"), showing(page, art.icon("yes"))):
            expect(proposal).to_be_in_viewport(ratio=1)
    child.wait(LONG_REST)
    page.keyboard.press("Enter")
    expect(page.get_by_role("log")).to_contain_text("The farmer cheers.")


def test_a_phone_keeps_the_board_large_and_what_is_described_in_view(seat):
    child = seat(PHONE, placing="auto", **MIA)
    page = child.page
    child.tap(".take")
    child.tap(".take")
    for viewport in (TABLET, {"width": 844, "height": 390}, PHONE):
        page.set_viewport_size(viewport)
        board = page.locator("#frame").bounding_box()
        upright = viewport["height"] > viewport["width"]
        assert not upright or board["width"] * board["height"] >= viewport["width"] * viewport["height"] / 2
        expect(page.locator(".take").first).to_be_in_viewport(ratio=1)
    for selector, told in (
        ("#trophies button", "A trophy"),
        ("#cards button", "The goat"),
        (".wood button", "wood"),
    ):
        child.tap(selector, answered=False)
        expect(page.locator("#captions span", has_text=told).last).to_be_in_viewport()
        expect(page.locator(selector)).to_be_in_viewport()
    child.game.lead_to("roll")
    for viewport in (TABLET, SHORT_PHONE, PHONE):
        page.set_viewport_size(viewport)
        for picture in (art.die(1), art.die(6), art.icon("roll")):
            expect(showing(page, picture)).to_be_in_viewport(ratio=1)


def test_a_phone_looks_to_the_spot_whose_option_is_heard(seat):
    child = seat(PHONE, players="Mia", seed=1)
    child.tap(".take")
    for number in (1, 2, 1):  # the river and the lake are too far apart for one view
        child.tap(f"[data-tap='hear:{number}']", answered=False)
        expect(child.page.locator(f".spot[data-option='{number}']")).to_be_in_viewport(ratio=0.9)


def test_a_sticker_lands_and_tokens_travel_unless_motion_is_reduced(seat):
    child = seat(LAPTOP, options={"reduced_motion": "no-preference"}, **MIA)
    page = child.page
    page.evaluate("""() => {
        const plain = Element.prototype.animate;
        window.moved = [];
        Element.prototype.animate = function (...how) {
            moved.push(this.src ?? this.dataset.sticker);
            return plain.apply(this, how);
        };
    }""")
    child.tap("#spots .spot")
    child.wait(100)
    moved = page.evaluate("moved.splice(0).filter(Boolean)")
    assert "house" in moved and any(each.endswith(Gallery().url(art.token("wood"))) for each in moved)
    page.emulate_media(reduced_motion="reduce")
    child.tap("[data-tap='command:undo']")
    child.tap("#spots .spot")
    child.wait(100)
    assert page.evaluate("moved") == []


def test_the_books_buttons_never_move_and_count_every_tap(seat):
    child = seat(PHONE, pack="box", players="Mia,Benjamin")
    game, page = child.game, child.page
    game.play_until(lambda view: view.state["events_left"] < 12)
    child.wait(LONG_REST)
    places = "[...document.querySelectorAll('.change')].map((each) => each.getBoundingClientRect().toJSON())"
    before, moves = page.evaluate(places), game.view.village.moves
    for name, taps in (("lose:ore", 2), ("gain:ore", 8), ("lose:ore", 2), ("gain:happiness", 4)):
        box = page.locator(f"[data-tap='{name}']").bounding_box()
        for _ in range(taps):
            page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
            child.wait(300)
    expect(page.locator(".happiness b")).to_have_text("4")
    assert game.view.state["resources"]["ore"] == 4
    assert game.view.village.moves == moves + 6 + 2 + 4  # none below zero, and none above six ore
    expect(page.locator(".change:active")).to_have_count(0)  # it gives way under the finger
    assert page.evaluate(places) == before
    for viewport, depth in product((PHONE, SHORT_PHONE, {"width": 844, "height": 390}), (0, 2000)):
        page.set_viewport_size(viewport)
        page.evaluate(f"scrollTo(0, {depth})")
        expect(page.locator("#photograph")).to_be_in_viewport(ratio=1)


def test_a_fault_in_drawing_the_page_ends_no_game_and_leaves_no_old_button(seat, home, monkeypatch):
    child = seat(LAPTOP, placing="auto", **MIA)
    with monkeypatch.context() as broken:
        broken.setattr(art, "token", lambda _: 1 / 0)
        child.tap(".take")
    expect(child.page.locator("#question")).to_contain_text("faults.log")
    expect(child.page.locator(".take")).to_have_count(0)
    assert "ZeroDivisionError" in (home / "faults.log").read_text()
    (home / "faults.log").unlink()
    child.tap("[data-tap='command:repeat']")
    expect(child.page.locator(".say").first).to_have_text("keep the goat")
    expect(child.page.locator("[data-sticker]").first).to_be_visible()


def test_a_page_shows_that_its_game_is_gone_and_finds_the_next(browser):
    flags = {"pack": str(HAMLET[1]), "players": "Mia", "save": "Home"}
    with closing(Hosted(**flags)) as game:
        game.play_until(lambda view: view.state["cards"])
        page = watched_page(browser, game, PHONE, own_clock=False)
    with closing(page):
        expect(showing(page.locator("#gone"), art.icon("stop"))).to_be_in_viewport()
        assert not violations(page)
        with closing(Hosted(port=game.port, **flags)):
            expect(page.locator("#gone")).to_be_hidden()
            page.wait_for_function("() => document.querySelector('#cards img')?.naturalWidth > 0")
        with closing(Hosted(port=game.port, lan=True, **flags)):
            expect(showing(page, art.icon("locked"))).to_be_in_viewport()
            assert page.reload().status == 403
            assert page.locator("svg").bounding_box()["height"] > 100
            expect(page.get_by_role("heading")).to_contain_text("Scan the code")
