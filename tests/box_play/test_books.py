import json
import random
import subprocess
import sys

import pytest

from narrator.phrases.heard import Heard
from narrator.rules.soundness import flaws
from tests.support.family import respond


def narrator(*arguments, typed=()):
    command = [sys.executable, "-m", "narrator", *map(str, arguments)]
    return subprocess.run(command, input="\n".join(typed), capture_output=True, encoding="utf-8", timeout=200)


def test_the_listed_options_lead_through_ten_years(sit_down):
    family, turns, said = sit_down("de"), [], []
    while family.view.kind != "end":
        if family.view.kind == "action":
            turns.append((family.state["year"], family.state["events_left"], family.state["player"]))
        said.append(family.type(family.options[0]))
    assert [turn[:2] for turn in turns] == [
        (year, left) for year in range(1, 11) for left in range(11, -1, -1)
    ]
    assert [turn[2] for turn in turns] == ["Mia", "Ben"] * 60
    assert sum("kommen eure Rohstoffe" in text for text in said) == 9
    assert (family.state["ending"], family.state["stickers"]) == ("own-ending", 8)
    family.type("neu anfangen")
    assert (family.state["run"], family.state["year"], family.view.kind) == (2, 1, "setup")


def test_caps_costs_and_losses_hold(morning):
    morning.type("gain twenty wood and seven ore")
    assert morning.stock == {"wood": 12, "ore": 6}
    assert "still need one gold" in morning.type("spend four wood and one gold")
    assert "cannot pay" in morning.type("gain one food and spend two food")
    assert morning.stock == {"wood": 12, "ore": 6}
    morning.type("lose nine ore and one happiness", "we have fifty gold")
    assert morning.stock == {"wood": 12, "gold": 12}
    morning.type("gain -2 food", "we have -3 gold")
    assert morning.stock == {"wood": 12, "gold": 12}


@pytest.mark.parametrize(
    ("text", "field", "value"),
    [
        ("gain two happiness", "happiness", 2),
        ("we have five villagers", "villagers", 5),
        ("place sticker 3C", "stickers", 9),
        ("keep card 12", "cards", ["12"]),
        ("this card stays in play", "cards", ["event-1-1"]),
        ("gain the trophy Early Bird (silver)", "trophies", ["Early_Bird-silver"]),
        ("we are in year four", "year", 4),
        ("three events left", "events_left", 3),
        ("Ben is next", "player", "Ben"),
    ],
)
def test_each_entry_is_one_saved_move_that_can_be_undone(morning, sit_down, text, field, value):
    before = morning.view
    morning.type(text)
    after = morning.view
    assert after.state[field] == value
    family = sit_down()
    assert family.view == after
    family.type("undo")
    assert family.view == before


def test_a_sentence_is_carried_on_after_a_breath(sit_down):
    family = sit_down("de")
    family.type("erhalte drei Holz", "zwei Gold und ein Erz", "gib ein Holz aus", "und ein Gold aus")
    assert family.stock == {"wood": 2, "gold": 1, "ore": 1}
    family.type("zwei Gold", "weiter", "und ein Gold")
    assert family.stock == {"wood": 2, "gold": 1, "ore": 1}


def test_pieces_come_off_again(morning):
    morning.type("keep card 12", "keep the card Old Well", "gain a gold trophy", "place sticker 3C")
    assert "already" in morning.type("keep card 12")
    morning.type("discard card 12", "lose a trophy", "remove sticker 3C", "discard a card", "Old Well")
    assert [morning.state[field] for field in ("cards", "trophies", "stickers")] == [[], [], 8]
    assert "drawn this card before" in morning.type("take card 12")


def test_a_family_begins_in_a_later_year_with_what_it_has(sit_down):
    family = sit_down("de")
    assert "eins bis zehn" in family.type("wir sind im Jahr elf")
    family.type("wir sind im Jahr zehn", "wir haben drei Gold und sieben Dorfbewohner", "behalte Karte 5")
    assert "Karte 5" in family.go_on(25)
    family.go_on(2)
    assert (family.view.kind, family.stock, family.state["villagers"]) == ("end", {"gold": 3}, 7)


def test_a_wrong_year_is_corrected_without_losing_the_turn(morning):
    morning.go_on(5)
    morning.type("it is year two")
    assert (morning.state["year"], morning.state["events_left"], morning.view.kind) == (2, 9, "action")


@pytest.mark.parametrize("moves", [2, 3])
def test_a_miscounted_year_can_be_ended(morning, moves):
    morning.go_on(moves)
    assert "year-end card" in morning.type("the year is over")
    morning.go_on()
    assert (morning.view.kind, morning.state["events_left"]) == ("year_end", 0)


def test_an_unsure_entry_is_asked_about_first(morning):
    text = "gain three wood and five gold"
    heard = Heard(text, morning.host.vocabulary().match(text), sure=False)
    assert text in morning.words(respond(morning.host, heard))
    assert morning.stock == {}
    morning.type("yes")
    assert morning.stock == {"wood": 3, "gold": 5}


@pytest.mark.parametrize("seed", range(3))
def test_anything_can_be_said_at_any_question(sit_down, seed):
    family, chance = sit_down(), random.Random(seed)
    entries = ["gain 3 wood", "spend 2 wood", "take card {}", "keep card {}", "discard card {}", "read {}.1"]
    entries += ["year {}", "{} events left", "0 events left", "keep this card", "discard this card", "undo"]
    entries += ["place sticker {}A", "remove sticker {}A", "gain a trophy", "recap", "cards", "read it again"]
    cards = [
        "Card {}\nThe Mole\n\nA mole digs. Decide:\nA: Wait\nB: Dig\n\n> A: Gain [?] ore.\n> B: Take card 2.",
        "Card {}\nThe Shed\n\nX BUILD.... Spend 1 wood. Place sticker 1A.\nYear's end: Read 1.1.",
        "{}.1 Fog rolls in. Gain [?] food. Take card 3.",
    ]
    for step in range(120):
        number, kind = chance.randint(1, 4), chance.random()
        if kind < 0.08:
            family.show(chance.choice(cards).format(number))
        elif kind < 0.5:
            family.type(chance.choice(entries).format(number))
        else:
            family.type(chance.choice([o.say for o in family.view.options if o.available and o.id != "quit"]))
        assert family.reply.understood
        assert flaws(family.scene.village) == []
        if step % 40 == 39:
            state, family = family.state, sit_down()
            assert family.state == state


def test_a_box_that_has_learned_cards_is_a_sound_pack(morning):
    morning.show("The Market\n\nGain 1 ore. Place sticker 3C.")
    morning.type("sticker 3C is the stall, with the action 2.1")
    assert narrator("pack", "check", "box").returncode == 0


def test_the_box_can_be_checked_before_it_was_ever_played():
    result = narrator("pack", "check", "box", "--json")
    assert (result.returncode, json.loads(result.stdout)["catalogue"]) == (0, 0)


@pytest.mark.parametrize("flag", ["--photo", "--watch", "--camera"])
def test_a_bad_source_of_pictures_is_refused_before_anything_is_written(flag, home):
    result = narrator("play", "--pack", "box", "--json", "--players", "Mia", flag, "nowhere")
    assert (result.returncode, "nowhere" in result.stderr, (home / "saves").exists()) == (2, True, False)
