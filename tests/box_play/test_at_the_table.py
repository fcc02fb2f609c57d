"""Cards out of turn, handwork, and how much is said."""

import pytest

from narrator.box.playing.phrases import bookkeeping_key

RAIN = "Rain drums on every roof in the valley. Gain 2 gold."
GOAT = "A goat stands in the garden. Gain 3 wood. Choose:\nA: Feed her\nB: Chase her\n> A: Yum.\n> B: Ouch."


def secret(number):
    return f"Card {number}\nThe Cave\n\nA dragon sleeps here. Gain 1 ore."


def lead_to(family, moment):
    family.go_on(
        {"set-up": 0, "opening": 2, "afternoon": 4, "last afternoon": 26, "break": 28}.get(moment, 3)
    )
    if moment == "decision":
        family.show(GOAT)
    if moment == "placement":
        family.type("go on", "read 1.1")
        family.show("1.1 It is built. Place sticker 3C.")
    if moment in ("pause", "take card 12", "read 1.1"):
        family.type(moment)


MOMENTS = ["set-up", "opening", "afternoon", "last afternoon", "break", "decision", "placement", "pause"]


@pytest.mark.parametrize("moment", [*MOMENTS, "take card 12", "read 1.1"])
def test_a_card_out_of_turn_is_neither_read_nor_booked(sit_down, moment):
    family = sit_down()
    lead_to(family, moment)
    before = family.scene.save.number, family.scene.library.entries()
    assert "drums" not in family.show(RAIN)
    said = family.show(secret(9))
    assert ("That is card 9." in said) == (moment != "pause")
    assert "dragon" not in said and "Cave" not in said + repr(family.view)
    assert (family.scene.save.number, family.scene.library.entries()) == before


@pytest.mark.parametrize(
    ("moment", "player", "left"), [("set-up", "Mia", 11), ("afternoon", "Ben", 10), ("placement", "Ben", 10)]
)
def test_a_yes_stands_for_the_missing_done(sit_down, moment, player, left):
    family = sit_down()
    lead_to(family, moment)
    assert f"Is this {player}'s event card already?" in family.show(RAIN)
    assert "drums" in family.type("yes")
    assert (family.state["player"], family.state["events_left"], family.view.kind) == (player, left, "action")
    assert (family.stock, family.state["stickers"]) == ({"gold": 2}, 8 + (moment == "placement"))


def test_an_event_shown_after_go_on_can_still_be_this_mornings(morning):
    morning.go_on()
    assert "read it anyway" in morning.show(RAIN)
    morning.type("read it anyway")
    assert (morning.stock, morning.state["player"], morning.state["events_left"]) == ({"gold": 2}, "Mia", 11)


def test_a_card_is_found_in_the_catalogue_by_holding_others_up(morning):
    assert "Take card 12 from the catalogue" in morning.type("take card 12")
    assert "That is card 9. Card 12 is about three cards further back." in morning.show(secret(9))
    assert "That is card 13. Card 12 is just before it." in morning.show("13")
    assert "belongs to the other run" in morning.show(secret("12b"))
    assert "Turn it over" in morning.show("12a")
    assert morning.stock == {}
    assert "dragon" in morning.show(secret("12a"))
    assert morning.stock == {"ore": 1}


def test_a_misread_number_can_be_overruled(morning):
    morning.type("take card 12")
    morning.show(secret(2))
    assert "Is this that card?" in morning.show(secret(2))
    morning.type("yes")
    assert [entry.key for entry in morning.scene.library.entries()] == ["12"]


@pytest.mark.parametrize("words", ["yes", "take card 9"])
def test_a_named_card_is_drawn_without_another_picture(morning, words):
    morning.go_on()
    morning.show(secret(9))
    assert "dragon" in morning.type(words)
    assert (morning.stock, morning.state["player"]) == ({"ore": 1}, "Ben")


def test_events_that_bear_numbers_are_asked_about_twice(morning):
    for number, text in enumerate((RAIN, "The sun is out at last. Gain 1 food."), 1):
        assert "Is it your event card" in morning.show(f"Card {number}\n{text}")
        morning.type("yes", "done")
    assert "dragon" in morning.show(secret(3))
    assert morning.state["events_left"] == 9
    assert "from the catalogue" in morning.type("take card 1")


def test_an_event_with_the_words_of_an_earlier_one_counts_after_a_yes(morning):
    for card, answers in ((RAIN, ["done"]), (GOAT, ["1", "done"]), (RAIN, ["yes"])):
        morning.show(card)
        morning.type(*answers)
    assert (morning.stock, morning.state["events_left"]) == ({"gold": 4, "wood": 3}, 9)


def test_only_this_years_set_up_is_read(sit_down):
    family = sit_down("de")
    family.go_on(2)
    first, second = "Aufbau von Jahr 1\nErhaltet 2 Holz.", "Aufbau von Jahr 2\nErhaltet 3 Gold."
    for page in (second, f"{first}\n\n{second}"):
        assert "Gold" not in family.show(page)
    assert "Karte ab" not in family.show(first)
    assert (family.stock, family.view.kind, family.state["events_left"]) == ({"wood": 2}, "setup", 12)


@pytest.mark.parametrize(
    ("printed", "how"),
    [
        ("Gain 1 happiness.", "Hearts are on page one"),
        ("Gain the trophy Number {} (silver).", "Trophies are on page two"),
        ("Place sticker 4{}.", "at page four, and take sticker"),
        ("This card stays in play.", "under the edge of the board"),
    ],
)
def test_handwork_is_explained_twice_and_then_when_asked(morning, printed, how):
    said = []
    for letter in "CDE":
        said.append(morning.show(f"{letter * 20} comes by today. {printed.format(letter)}"))
        asked = morning.type("how do I do that")
        while morning.view.kind != "continue":
            morning.go_on()
    assert [how in text for text in (*said, asked)] == [True, True, False, True]


def test_nothing_comes_between_a_cards_last_words_and_its_options(morning):
    said = morning.show(GOAT)
    assert said.startswith("A goat stands in the garden. ") and said.count("A goat") == 1
    assert "three wood" in said and "Choose: One: Feed her." in said


def test_a_practised_group_hears_a_few_words_a_turn(sit_down):
    family = sit_down()
    family.type("we are in year four")
    family.go_on()
    family.show("The Yard\nThis card stays in play.\nX BUILD A TOWER.... Spend 5 ore. Place sticker 3C.")
    turns = [len(f"{family.go_on()} {family.go_on()}".split()) for _ in range(6)]
    assert turns[0] > 30 and max(turns[3:]) <= 10
    assert "five ore" in family.type("options")


def test_what_changes_nothing_is_no_move(morning):
    before = morning.scene.save.number
    for what in ("wood", "happiness", "villagers"):
        morning.press(bookkeeping_key("en", "lose", what))
    assert "no gold" in morning.type("we have no gold")
    assert morning.scene.save.number == before


@pytest.mark.parametrize("between", ["nothing", "taps", "restart", "second picture", "undo and redo"])
def test_a_correction_finds_the_move_that_read_the_card(morning, sit_down, between):
    morning.type("gain two wood")
    morning.show(RAIN.replace("2 gold", "7 wood"))
    if between == "taps":
        morning.type("lose one wood", "gain one wood")
    elif between == "restart":
        morning = sit_down()
    elif between == "second picture":
        morning.show(RAIN.replace("2 gold", "7 wood"))
    elif between == "undo and redo":
        morning.type("undo", "redo")
    assert "properly" in morning.type("replace 7 with 1")
    assert (morning.stock, morning.state["events_left"]) == ({"wood": 3}, 11)
    morning.type("gain one gold")
    assert "What is in the books stays" in morning.type("replace 1 with 4")
    assert morning.stock == {"wood": 3, "gold": 1}


def test_a_card_can_be_corrected_while_it_is_asked_about(morning):
    morning.show(RAIN.replace("2", "[?]"))
    morning.type("gain one wood", "replace [?] with 4")
    assert (morning.stock, morning.view.kind) == ({"wood": 1, "gold": 4}, "action")


@pytest.mark.parametrize(
    "moment", ["morning", "afternoon", "placement", "take card 12", "read 1.1", "gain one wood"]
)
def test_okay_after_an_instruction_does_not_say_that_it_is_done(sit_down, moment):
    family = sit_down()
    lead_to(family, moment)
    if moment == "gain one wood":
        family.type(moment)
    before = family.scene.save.number
    family.say("yes")
    family.say("okay")
    family.say("will do")
    assert family.scene.save.number == before


def test_a_yes_answers_the_question_whether_that_is_all(morning):
    morning.go_on(9)
    assert morning.type("gain one wood").endswith("Done?")
    morning.say("yes")
    assert morning.view.kind == "continue"


def test_an_action_that_is_too_dear_is_named_once_with_its_price(morning):
    morning.go_on(8)
    said = morning.show("This card stays in play.\nA tower would be nice.\nX BUILD A TOWER.... 5 ore")
    assert "To save up for: Build a tower, " in said and "five ore" in said
    assert "tower" not in morning.go_on(2)


def test_a_card_in_play_is_read_again_by_its_number(morning):
    morning.type("take card 7")
    morning.show("Card 7a\nThe Smith\nShe has a forge. Gain 1 ore. This card stays in play.")
    assert "She has a forge." in morning.type("what does card 7 say")
    assert morning.stock == {"ore": 1}


def test_a_short_opening_is_not_taken_for_a_title(morning):
    assert morning.show("Fog. Nothing happens. Discard this card.").count("Fog") == 1


def test_a_family_that_comes_back_hears_its_books(morning, sit_down):
    morning.show(GOAT)
    morning.type("1")
    greeting = sit_down().greeting
    assert "year one" in greeting and "three wood" in greeting and "Feed her" not in greeting
