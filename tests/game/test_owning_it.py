"""Names, joining in, chats and walks."""

import pytest

from narrator.phrases.heard import Heard
from tests.support.evening import Evening
from tests.support.running import run


def test_a_program_that_knows_nothing_of_names_gets_the_default(naming):
    assert (naming.view.kind, naming.view.options[0].id) == ("continue", "continue")
    assert "Welcome to Goat Hill!" in naming.type(naming.view.options[0].say)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Frogford", "Frogford"),
        ("2", "Frogford"),
        ("sunny side", "Sunny Side"),
        ("let's call it Mud Town", "Mud Town"),
        ("<b>Ü</b>", "<b>Ü</b>"),
        ("um Mud Town", "Mud Town"),
        ("I want Mud Town", "Mud Town"),
        ("can we call it Bob?", "Bob"),
        ("The Shire", "The Shire"),
        ("Happy", "Happy"),
    ],
)
def test_a_typed_name_is_used_by_the_story_and_the_page(naming, typed, name):
    assert f"Welcome to {name}!" in naming.type(typed)
    assert naming.view.village.name == name
    naming.type("undo")
    assert naming.view.village.name == "Home"


def test_whoever_leaves_the_name_to_the_narrator_gets_the_default(naming):
    assert "Welcome to Goat Hill!" in naming.type("you choose")


def test_the_list_of_villages_knows_the_name_that_the_family_gave(naming):
    naming.type("Sunny Side")
    assert "Home is your game with the village Sunny Side." in naming.type("other village")
    assert "Welcome back!" in naming.type("Sunny Side")


@pytest.mark.parametrize("typed", ["x" * 31, "{player}", "@ida", "???!", "what", "the big one"])
def test_a_bad_name_changes_nothing(naming, typed):
    before = naming.view
    naming.type(typed)
    assert naming.view.options == before.options


@pytest.mark.parametrize("said", ["Sunny Side.", "Let's call it Sunny Side."])
def test_a_spoken_name_is_read_back_first(naming, said):
    assert naming.say(said) == "Sunny Side. Shall that be the name?"
    assert "Welcome to Sunny Side!" in naming.say("yes")


def test_talk_at_the_table_is_no_name(naming):
    assert naming.say("What do you think we should call it?") is None


def test_the_chronicle_has_the_villages_name(naming, tmp_path):
    naming.type("Sunny Side")
    naming.host.close()
    assert run("chronicle", "Home", "--no-audio", "-o", tmp_path / "book.html").returncode == 0
    assert "Sunny Side</h1>" in (tmp_path / "book.html").read_text("utf-8")


@pytest.mark.parametrize("given", ["määäh", "", "no", Heard(""), Heard("Bah, bah, bah?")])
def test_anything_is_a_success_at_joining_in(bleating, given):
    stock = bleating.state["resources"]
    said = bleating.give(given) if isinstance(given, Heard) else bleating.type(given)
    assert (said.startswith("Well bleated!"), bleating.view.kind, bleating.state["resources"]) == (
        True,
        "decision",
        stock,
    )


def test_commands_still_work_while_joining_in(bleating):
    assert bleating.type("repeat").endswith("A goat bleats. Bleat back!")
    assert bleating.say("slower").endswith("Bleat back!")


def test_a_noise_during_the_story_is_not_yet_joining_in_and_silence_after_it_is(hill):
    evening = Evening(pack=hill, players="Mia", placing="auto")
    for text in ("go on", "go on", "have a nap", "go on"):
        evening.listen()
        evening.type(text)
    evening.enter(Heard(""))
    evening.listen()
    assert evening.said[-1] == "Bleat back!"
    evening.game.reminds = True
    evening.game.after_quiet(3)
    assert evening.view.kind == "continue"
    evening.game.after_quiet(9)
    evening.listen()
    assert ("Well bleated!" in evening.said, evening.view.kind) == (True, "decision")
    evening.close()


def test_joining_in_can_be_switched_off(afternoon):
    said = afternoon.type("no joining in", "gather wood", "go on")
    assert ("leat" in said.replace("bleats", ""), afternoon.view.kind) == (False, "decision")


def test_a_chat_changes_with_what_the_family_did_and_uses_up_nothing(bleating):
    bleating.type("baa", "keep her", "Rosie")
    before = bleating.view
    said = [bleating.type(text).partition(". Ben")[0] for text in ("talk to Ida", "hello Ida", "talk to Ida")]
    assert said == ["Rosie has eaten my apron", "Lovely weather", "Rosie has eaten my apron"]
    assert all(
        bleating.type(f"stroke {name}").startswith("She leans on you.") for name in ("Rosie", "the goat")
    )
    assert "Morning" not in bleating.type("talk to Tom", "no")  # he has not moved in
    assert bleating.view == before


@pytest.mark.parametrize(
    ("language", "said", "reply"),
    [
        ("en", "Talk to the baker.", "Lovely weather."),
        ("en", "Hi Ida, how are you?", "Lovely weather."),
        ("en", "Where does the baker live?", "The hut"),
        ("en", "Hello Tom.", "Nobody like that lives in your village"),
        ("en", "Can I feed the goat?", "Nobody like that lives in your village"),
        ("en", "I want to stroke an animal.", "There is no animal to stroke"),
        ("de", "Ich will mit der Bäckerin reden.", "Schönes Wetter."),
        ("de", "Wo ist Tom?", "So jemand wohnt gerade nicht in eurem Dorf."),
    ],
)
def test_a_neighbour_answers_to_her_trade_and_a_stranger_is_not_there(sit_down, language, said, reply):
    family = sit_down(language)
    before = family.view
    assert family.say(said).startswith(reply) and family.view == before


def test_a_player_who_is_greeted_is_not_taken_for_a_stranger(sit_down):
    assert sit_down(players="Mia,Tom").say("Hello Tom.") is None


def test_any_typed_word_to_a_neighbour_gets_a_chat(sit_down):
    assert sit_down().type("Ida, why are you cold").startswith("Lovely weather.")


def test_at_a_decision_about_someone_talking_to_them_is_no_chat(bleating):
    assert "weather" not in bleating.type("baa", "talk to Ida")


def test_only_the_clues_found_so_far_are_told(bleating):
    assert bleating.type("baa", "what do we know about the sock?").startswith("You have found no clue yet.")
    said = bleating.type("keep her", "Rosie", "what do we know?")
    assert said.startswith("It has been nibbled.") and "Tom" not in said


def test_each_player_can_ask_for_their_deeds(bleating):
    assert bleating.type("baa", "keep her", "Rosie", "what have I done").startswith(
        "Ben, these were your ideas. You took Rosie in."
    )
    assert bleating.type("have a nap", "what have I done").startswith(
        "Your great deeds are still to come, Mia."
    )


def test_a_neighbour_is_pleased_by_a_sticker_next_door(bleating):
    bleating.type("baa", "ask Ida", "we place the stickers", "build the mill")
    assert "Right next door!" in bleating.type("next to Ida")


@pytest.mark.parametrize(
    ("language", "wish", "there", "way"),
    [
        ("en", "take me for a walk", "Ida lives here.", "the hut"),
        ("de", "geh mit mir spazieren", "Hier wohnt Ida.", "zur Hütte"),
    ],
)
def test_a_walk_leads_from_place_to_place_and_back_to_the_game(sit_down, language, wish, there, way):
    family = sit_down(language)
    before = family.view
    family.type(wish)
    assert [option.id for option in family.view.options] == ["walk-hut", "cancel"]
    assert there in family.type(way)
    assert family.view == before


@pytest.mark.parametrize(
    ("language", "asked", "answer"),
    [
        ("de", "wie heißt der Hund?", "Sofa."),
        ("en", "what is the dog called?", "Sofa."),
        ("de", "was sollen wir eigentlich machen?", "Otto einmal lächeln"),
    ],
)
def test_a_newcomers_questions_are_answered(sit_down, language, asked, answer):
    family = sit_down(pack="village", language=language)
    while family.state["goal"] is None:
        family.type("1")
    assert answer in family.type(asked)
