"""What a child who cannot read needs of the page."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from narrator import art
from narrator.live.speaking.outlet import Outlet
from narrator.table.gallery import Gallery
from tests.support.table import HAMLET, LAPTOP, PHONE, TABLET, Hosted, violations
from tests.support.tapping import FARM, GAPS, LONG_REST, Child, tap_through_the_farm, watched_page
from tests.support.two_games import played_in_two_places

MIA = {"pack": FARM, "players": "Mia,Ben", "seed": 1}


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


def showing(page, picture):
    return page.locator(f"img[src='{Gallery().url(picture)}']")


@pytest.mark.parametrize("viewport", [LAPTOP, TABLET, PHONE], ids=["laptop", "tablet", "phone"])
def test_no_repeated_tap_makes_a_second_move(seat, viewport):
    kinds = tap_through_the_farm(seat(viewport, GAPS, pack=FARM, seed=1))
    assert kinds == {"setup", "placement", "continue", "decision", "action", "roll", "confirm", "year_end"}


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
        shows = "".join(f":has(img[src='{Gallery().url(picture)}'])" for picture in pictures)
        button = f"{where} button:not([hidden]){shows}"
        expect(page.locator(button)).to_be_in_viewport(ratio=1)  # and there is no other like it
        child.tap(button, answered=pictures != (art.icon("menu"),))

    owl, frog, bear = (art.player(animal, 0) for animal in ("Owl", "Frog", "Bear"))
    for picture in (owl, frog, art.icon("go-on"), art.icon("you-choose")):
        tap(picture)
    ours = game.view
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
    expect(showing(page, art.icon("yes"))).to_be_in_viewport()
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


def test_a_sticker_lands_and_tokens_travel_unless_motion_is_reduced(seat):
    child = seat(LAPTOP, options={"reduced_motion": "no-preference"}, **MIA)
    page = child.page
    page.evaluate("""() => {
        const plain = Element.prototype.animate;
        window.moved = [];
        Element.prototype.animate = function (...how) {
            moved.push(this.src ?? this.querySelector("[data-sticker]")?.dataset.sticker);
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
    before = page.evaluate(places)
    for name, taps in (("gain:gold", 5), ("lose:gold", 1), ("lose:ore", 2), ("gain:happiness", 2)):
        box = page.locator(f"[data-tap='{name}']").bounding_box()
        for _ in range(taps):
            page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(page.locator(".happiness b")).to_have_text("2")
    assert game.view.state["resources"]["gold"] == 4
    assert "Ore: one less" not in game.heard_so_far  # there was none, so that is no move
    assert page.evaluate(places) == before
    for depth in (0, 2000):
        page.evaluate(f"scrollTo(0, {depth})")
        expect(page.locator("#photograph")).to_be_in_viewport(ratio=1)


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
