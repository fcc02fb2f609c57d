"""An evening at the table: starting, lessons, placing, undo, and coming back."""

import pytest

from narrator.language import Problem


def test_players_join_as_animals_or_under_a_typed_name(sit_down):
    family = sit_down("de", save=None, players=None)
    assert family.say("ich bin der Fuchs").startswith("Willkommen, Fuchs!")
    assert "spielt schon mit" in family.type("fuchs")
    family.type("Jürgen und Mia")
    assert "Das erste Jahr beginnt" in family.say("los geht's")
    assert family.state["players"] == ["Fuchs", "Jürgen", "Mia"]


def test_saved_villages_are_offered_and_keep_their_own_language(sit_down):
    sit_down("de", save="Jürgen's Dorf").type("weiter")
    family = sit_down("en", save=None, players=None)
    assert "One: Jürgen's Dorf. Two: new village." in family.greeting
    assert "Vor der Tür steht eine Ziege" in family.say("one")
    assert family.host.language == "de" and family.view.kind == "decision"


def test_villages_founded_without_a_name_get_different_ones(sit_down):
    assert "Apple Hill" in sit_down(save=None).greeting
    assert "Sunny Brook" in sit_down(save=None).greeting


@pytest.mark.parametrize("players", ["", ",", "Mia,mia", "a,b,c,d,e,f,g", "x" * 41, "Mia\x1b[2J"])
def test_bad_players_are_refused_before_anything_is_saved(sit_down, home, players):
    with pytest.raises(Problem):
        sit_down(players=players)
    assert not list(home.rglob("*.json"))


def test_a_name_is_only_ever_text(sit_down):
    family = sit_down(players="@ida {player} { $x } (a|b)")
    assert "A goat is at the door, @ida {player} { $x } (a|b)." in family.type("go on")


def test_resuming_gives_the_story_so_far_and_the_same_question(afternoon, sit_down):
    before = afternoon.view
    family = sit_down("de", players="Someone")
    assert "You took in a goat." in family.greeting
    assert family.view == before


def test_a_rule_is_taught_when_it_first_matters_and_never_again(sit_down):
    family = sit_down()
    assert "First you choose" not in family.greeting
    assert "First you choose" in family.type("go on")
    assert "First you choose" not in family.type("undo", "go on")
    assert "First you choose" not in sit_down().type("undo", "go on")


def test_lessons_can_be_switched_off(sit_down):
    family = sit_down()
    family.type("we know the rules", "go on")
    assert all(line.kind != "lesson" for line in family.reply.lines)


def test_prompts_shorten_as_the_group_learns(sit_down):
    family = sit_down()
    assert "say: go on" in family.greeting
    assert "say: go on" not in family.type("1", "1", "1", "1", "1", "1", "next year")


def test_characters_speak_in_their_own_voice(deciding):
    line = next(line for line in deciding.reply.lines if line.text == "She is not mine!")
    assert (line.speaker, line.voice) == ("Ida", "old-woman")


def test_german_amounts_and_cases(sit_down):
    family = sit_down("de", placing="ask")
    assert "ein Holz und eine Nahrung" in family.type("such du aus")
    assert "eine silberne Trophäe" in family.type("weiter", "Ziege behalten")
    assert "Eins: neben dem Haus." in family.type("Holz sammeln", "weiter", "sechs", "Mühle bauen")
    assert "neben dem Haus: die Mühle." in family.type("neben das Haus")


def test_a_place_can_be_named_though_it_was_not_offered_and_a_refusal_is_explained(sit_down):
    family = sit_down(placing="ask")
    assert "at the edge" not in family.greeting
    assert "needs grass" in family.press("place:6,0")
    assert "the house" in family.say("next to the edge")
    family.type("go on", "1", "gather wood", "go on", "6", "build the mill")
    assert "across the river" in family.press("place:7,0")
    assert "across the fold" in family.press("place:3,0")
    assert "the mill" in family.type("you place everything")
    assert family.state["stickers"] == 2


def test_with_a_printed_board_it_names_the_sticker_and_waits(sit_down):
    family = sit_down("de", placing="printed")
    assert "Klebe Sticker 1A auf: das Haus." in family.greeting
    assert family.state["stickers"] == 0
    family.say("fertig")
    assert family.state["stickers"] == 1


def test_undo_says_what_it_took_back_and_redo_reverses_it(deciding):
    before = deciding.view
    deciding.type("keep the goat")
    after = deciding.view
    assert deciding.say("undo").startswith("I have taken this back: keep the goat.")
    assert deciding.view == before
    assert "She eats your sock." in deciding.say("redo")
    assert deciding.view == after


def test_undo_crosses_the_years_end_and_a_restart(sit_down):
    family = sit_down()
    views = []
    while family.view.kind != "end":
        views.append(family.view)
        family.type("1")
    family = sit_down()
    for view in reversed(views):
        family.type("undo")
        assert family.view == view
    assert family.type("undo").startswith("There is nothing to take back.")


def test_a_spoken_undo_of_another_players_move_is_confirmed(afternoon):
    afternoon.type("gather wood")
    assert afternoon.say("undo") == "That was Mia's move: gather wood. Shall I take it back?"
    assert afternoon.state["player"] == "Ben"
    afternoon.say("yes")
    assert afternoon.state["player"] == "Mia"


def test_a_player_who_joins_hears_the_story_so_far(afternoon):
    afternoon.say("I want to play")
    assert "You took in a goat." in afternoon.say("penguin")
    afternoon.type("Zoë joins")
    afternoon.say("Ben is leaving")
    assert afternoon.state["players"] == ["Mia", "Penguin", "Zoë"]
    assert afternoon.view.kind == "action"


def test_a_village_whose_pack_lost_something_is_refused_by_name(sit_down, tmp_path, request):
    pack = tmp_path / "farm.yaml"
    source = request.path.with_name("farm.yaml").read_text(encoding="utf-8")
    pack.write_text(source, encoding="utf-8")
    sit_down(pack=str(pack)).type("go on")
    pack.write_text(source.replace("A goat is", "A nanny goat is"), encoding="utf-8")
    assert sit_down().view.kind == "decision"
    pack.write_text(source.replace("decide: goat", "decide: sheep"), encoding="utf-8")
    with pytest.raises(Problem, match=r"decide\.goat"):
        sit_down()


def test_a_village_that_cannot_be_opened_is_not_silently_left_out(sit_down, home):
    sit_down(save="Tomorrow")
    for file in home.glob("saves/*/**/*.json"):
        file.write_text('{"format": 99}')
    assert "newer" in sit_down(save=None, players=None).greeting
