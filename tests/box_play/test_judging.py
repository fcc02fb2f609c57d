"""What the narrator judges from its books, what it asks, and what it learns."""

import shutil
from pathlib import Path

import pytest

from narrator.box.library import Library
from narrator.box.reading.icon_book import SIDE, Icon

CENSUS = "The clerk counts heads. If you have at least 3 villagers, gain 2 gold. Otherwise, gain 1 food."
BRIDGE = "A cart comes. If you have a bridge, gain 2 gold. Otherwise, gain 1 food."
STALL = """A trader sets up her stall. This card stays in play.
[?3] TRADE...... [?1] [?1]
Gain 1 [?2]."""


def next_morning(family):
    while family.scene.village.agenda[0].kind != "morning":
        family.go_on()


@pytest.fixture
def icons(morning):
    with morning.scene.library.icons.changing() as book:
        for number, dot in enumerate(["78461eff", "c8b428ff", "101010ff"], 1):
            book.icons[number] = Icon(looks=[dot * SIDE**2])


@pytest.mark.parametrize(("villagers", "stock"), [(2, {"food": 1}), (3, {"gold": 2})])
def test_what_is_counted_is_judged(morning, villagers, stock):
    morning.type(f"we have {villagers} villagers")
    assert f"Do you have at least 3 villagers? {'Yes' if villagers == 3 else 'No'}," in morning.show(CENSUS)
    assert (morning.stock, morning.view.kind) == (stock, "action")


def test_a_missing_fact_is_one_question_and_a_yes_is_remembered(morning):
    assert morning.show(BRIDGE).endswith("Do you have a bridge?")
    assert (morning.view.kind, morning.stock) == ("confirm", {})
    morning.type("yes")
    next_morning(morning)
    morning.show(BRIDGE.replace("A cart comes", "Pedlars want to cross over to your side of the river"))
    assert (morning.stock, morning.view.kind) == ({"gold": 4}, "action")


@pytest.mark.parametrize(("answer", "stock"), [("we do", {"gold": 2}), ("no, we don't", {"food": 1})])
def test_the_question_about_a_fact_stands_until_it_is_answered(morning, answer, stock):
    morning.show(BRIDGE)
    assert "a bridge" in morning.type("glorp", "glorp", "glorp")
    morning.type(answer)
    assert morning.stock == stock


@pytest.mark.parametrize(
    ("told", "kind", "stock"),
    [
        ([], "action", {}),
        (["gain the trophy Best Baker"], "confirm", {}),
        (["gain the trophy Best Baker", "the subtitle is Bakery one"], "action", {"ore": 1}),
        (["gain the trophy Best Baker", "the subtitle is Bakery two"], "action", {}),
    ],
)
def test_a_subtitle_is_asked_about_only_while_it_is_not_known(morning, told, kind, stock):
    for order in told:
        morning.type(order)
    morning.show('It smells good. If you have a "Bakery 1" trophy, gain 1 ore.')
    assert (morning.view.kind, morning.stock) == (kind, stock)


@pytest.mark.parametrize(("second", "stock"), [("Farm two", {"ore": 1}), ("Bakery one", {})])
def test_a_condition_counts_the_trophies_of_a_subtitle(morning, second, stock):
    morning.type("gain the trophy Big Barn", "the subtitle is Farm one")
    morning.type("gain the trophy Early Bird", f"the subtitle is {second}")
    morning.show("It smells good. If you have 2 or more Farm trophies, gain 1 ore.")
    assert (morning.view.kind, morning.stock) == ("action", stock)


def test_villagers_are_kept_by_name_with_their_marks(morning, sit_down):
    morning.type("we have three villagers and five hearts", "Tom lives in the village", "Tom is unhappy")
    morning.show("Flu. Place a misfortune next to Farmer Dill. Lose 1 happiness for each unhappy villager.")
    assert (morning.state["villagers"], morning.stock) == (3, {"happiness": 3})
    shutil.rmtree(morning.scene.library.files.folder)
    family = sit_down()
    family.type("Tom moves away", "lose one happiness for each unhappy villager")
    assert (family.state["villagers"], family.stock) == (2, {"happiness": 2})
    assert "Farmer Dill" in family.type("who lives in the village")


def test_a_villager_is_the_same_with_or_without_a_title(morning):
    morning.type("Dill moves in")
    morning.show("Hail. If Farmer Dill lives in your village, place a misfortune next to Farmer Dill.")
    assert (morning.state["villagers"], morning.scene.village.marks) == (1, {"misfortune.person.dill": 1})


def test_a_short_story_is_not_also_read_as_a_title(morning):
    assert morning.show("A storm. Gain 1 wood.").count("A storm") == 1


def test_marks_come_off_one_by_one(morning):
    morning.type("place three progress on card five")
    morning.show("Rats gnaw at the beams. Remove 1 progress from card 5.")
    assert morning.scene.village.marks == {"progress.card.5": 2}


@pytest.mark.parametrize(("told", "stock"), [([], {}), (["the subtitle is Bakery one"], {"gold": 2})])
def test_trophies_are_counted_by_subtitle_only_if_all_are_known(morning, told, stock):
    morning.type("gain the trophy Best Baker", *told)
    said = morning.show('It smells good. Gain 2 gold for each "Bakery" trophy.')
    assert (morning.stock, "yourselves" in said) == (stock, not told)


@pytest.mark.parametrize(("price", "stock"), [("two wood", {"food": 1}), ("nothing", {"wood": 2, "food": 1})])
def test_a_smudge_in_place_of_a_price_is_asked_about(morning, price, stock):
    morning.type("gain two wood")
    assert "blank" in morning.show("The pond is full. This card stays in play.\nX FISH.... [?]\nGain 1 food.")
    morning.type(price, "fish")
    assert morning.stock == stock


def test_an_offer_can_be_taken_with_yes_and_what_is_left_is_named(morning):
    morning.type("gain two wood")
    morning.show("A tinker calls. You may spend 2 wood to gain 1 ore. Lose half of your food.")
    assert "yourselves: Lose half of your food." in morning.type("yes")
    assert (morning.stock, morning.view.kind) == ({"ore": 1}, "continue")


def test_an_icon_is_asked_about_once_and_its_cost_is_charged(morning, icons):
    morning.type("gain three wood")
    assert 'For "Trade" it says: two times the brown symbol.' in morning.show(STALL)
    assert "yellow symbol" in morning.type("wood")
    morning.type("gold", "trade")
    assert morning.stock == {"wood": 1, "gold": 1}
    morning.show("A storm fells a tree. Gain 3 [?1].")
    assert (morning.stock, morning.view.kind) == ({"wood": 4, "gold": 1}, "action")
    morning.type("forget the symbols")
    next_morning(morning)
    assert "brown symbol" in morning.show("Driftwood lies all along the bank. Gain [?1].")


def test_an_unread_cost_is_not_free_on_a_card_that_was_only_imported(morning, icons, sit_down):
    Library("en").correct("7", STALL)
    family = sit_down()
    family.type("keep card seven", "gain two wood", "go on", "trade")
    assert "brown symbol" in " ".join(line.text for line in family.reply.lines)
    family.type("wood", "gold")
    assert (family.stock, family.view.kind) == ({"wood": 2}, "action")
    family.type("trade")
    assert family.stock == {"gold": 1}


def test_what_was_left_open_is_named_and_never_asked_again(morning):
    card = "The pond is frozen. This card stays in play.\nX FISH...... [?] wood\nGain 1 food."
    morning.show(card)
    morning.type("leave it open")
    assert "cannot read" not in morning.show(card)
    assert "yourselves: … wood" in morning.type("fish")


def test_the_same_gap_in_two_outcomes_is_filled_in_the_chosen_one(morning):
    morning.show("Choose:\nA: Left\nB: Right\n> A: Mud. Gain [?] gold.\n> B: Sand. Gain [?] gold.")
    assert "Sand" in morning.type("right", "two")
    assert morning.stock == {"gold": 2}
    assert "Mud. Gain [?] gold" in morning.scene.library.entries()[0].card.source


def test_a_pack_of_the_first_release_plays_unchanged(sit_down, home):
    shutil.copytree(Path(__file__).parent / "released-pack", home / "packs" / "box")
    files = {path: path.read_bytes() for path in home.glob("packs/box/*/*")}
    family = sit_down()
    family.go_on(3)
    assert "She stays" in family.type("gain one food", "take card twelve", "feed her")
    assert family.stock == {"happiness": 2}
    assert files == {path: path.read_bytes() for path in files}


def test_an_option_whose_price_was_not_seen_is_not_free(morning):
    morning.type("gain three wood")
    assert "spend (blank) to mend it" in morning.show(
        "A cart breaks. You can ① spend to mend it or ② walk on."
    )
    morning.type("two wood", "mend it")
    assert morning.stock == {"wood": 1}
