"""From the list of villages into one, and back."""

import shutil
from pathlib import Path

import pytest

from narrator.storage.villages import read_village

HAMLET = Path(__file__).parents[1] / "table" / "hamlet"


def offered(family):
    return [option.say for option in family.view.options]


@pytest.mark.parametrize(("language", "words"), [("en", "other village"), ("de", "anderes Dorf")])
def test_every_village_has_a_way_back_to_the_list(sit_down, language, words):
    family = sit_down(language)
    before = family.state
    family.say(words)
    assert family.state["player"] is None and offered(family)[0] == "Home"
    family.type(2, 1)
    family.press("option:start")
    assert family.view.village.name != "Home" and len(family.state["players"]) == 1
    family.type(words, "Home")
    assert family.state == before


def test_other_village_also_leads_back_from_the_question_who_plays(sit_down):
    assert sit_down(players=None).type("other village").startswith("There is no other village yet")
    sit_down()
    family = sit_down(save=None, players=None)
    assert family.type("new village", "Fox", "other village").startswith("Back to the villages.")
    assert offered(family)[0] == "Home" and family.state["players"] == []


@pytest.mark.parametrize(
    ("language", "typed", "players"),
    [
        ("en", ["hi", "Hi", "ok", "Jo", "J.R."], ["Jo", "J.R."]),
        (
            "en",
            ["my name is Lottie and I'm five", "and my brother Ben", "and my mum"],
            ["Lottie", "Ben", "Mum"],
        ),
        ("en", ["I want to be a dinosaur", "I'm a girl", "Ben", "Ben isn't playing"], ["Dinosaur"]),
        (
            "de",
            ["Ja", "ich heiße Lotte und ich bin 5", "ich bin ein Dino", "Lotte spielt nicht mit"],
            ["Dino"],
        ),
    ],
)
def test_children_introduce_themselves_in_their_own_way(sit_down, language, typed, players):
    family = sit_down(language, players=None)
    family.type(*typed)
    assert family.state["players"] == players


def test_an_animal_of_the_list_by_another_name_is_no_new_animal(sit_down):
    family = sit_down(players=None)
    family.type("can I be a bunny", "yes")
    assert family.state["players"] == ["Rabbit"]


def test_the_lobby_greets_back_and_knows_who_plays(sit_down):
    family = sit_down(players=None)
    assert family.say("Hello!").startswith("Hello to you too!") and family.state["players"] == []
    assert family.type("Mia and Ben", "who's playing").startswith("Playing today: Mia and Ben.")


def test_undo_leaves_a_village_that_was_opened_by_mistake_unchanged(afternoon, sit_down):
    before = afternoon.state
    family = sit_down(save=None, players=None)
    assert family.type("Home", "undo").startswith("Back to the villages.")
    assert family.state["player"] is None
    family.type("Home")
    assert family.state == before
    assert "keep the goat" in family.type("undo")  # opened twice, it is the right one


@pytest.mark.parametrize("aside", ["new player", "I'm leaving"])
def test_undo_at_a_side_question_takes_back_only_that_question(afternoon, aside):
    before = afternoon.view
    afternoon.type(aside, "undo")
    assert afternoon.view == before


def test_a_new_village_chooses_among_the_installed_stories(sit_down, home):
    shutil.copytree(HAMLET, home / "packs" / "hamlet")
    (home / "packs" / "half-written").mkdir()
    family = sit_down(pack=None, players=None)
    assert "Which story" in family.type("Fox", "let's play")
    assert offered(family)[1:] == ["Hamlet"] and family.state["player"] is None
    family.type("undo")
    assert family.state["players"] == ["Fox"] and "let's play" in offered(family)
    family.type("let's play", "Hamlet")
    assert read_village("Home").village.pack == "hamlet"


def test_pawns_keep_their_colours_when_players_come_and_go(sit_down):
    family = sit_down(players="Mia,Ben,Zoe")
    family.type("Mia is leaving")
    assert family.view.village.colours == {"Ben": 1, "Zoe": 2}
    family.type("Tom joins")
    assert sit_down().view.village.colours == {"Ben": 1, "Zoe": 2, "Tom": 0}
