"""When the narrator acts, asks back, keeps quiet or helps."""

import pytest

from narrator.storage.settings import load_settings


@pytest.mark.parametrize(
    "answer", ["walk her home", "WALK HER HOME!", "2", "two", "number two", "um, walk her home please"]
)
def test_an_option_is_taken_by_its_words_or_its_number(deciding, answer):
    assert "The farmer cheers." in deciding.type(answer)


def test_no_outcome_is_released_before_its_choice(sit_down):
    family = sit_down()
    asked = ["go on", "repeat", "help", "I don't know", "no", "what happened so far", "read the card again"]
    told = " ".join(family.type(text) for text in asked) + repr(family.view)
    assert "A goat is at the door, Mia." in told
    assert "sock" not in told and "cheers" not in told


def test_an_option_that_cannot_be_paid_gets_its_reason_and_changes_nothing(deciding):
    before = deciding.view
    assert "You still need two gold." in deciding.type("buy a crown")
    assert deciding.view == before and deciding.reply.understood


def test_talk_gets_no_reply(deciding):
    assert deciding.say("who wants more tea") is None
    assert deciding.say("yes") is None


def test_a_doubtful_again_repeats_unless_it_may_be_the_end_of_a_remark(deciding):
    assert deciding.say("again", sure=False, amid_talk=True) is None
    assert "A goat is at the door" in deciding.say("again", sure=False)


def test_the_question_about_an_unclear_answer_is_known_ahead(deciding):
    likely = [line.text for line in deciding.host.likely_sentences()]
    assert deciding.say("walk her home", sure=False) in likely


def test_a_missed_answer_gets_a_shorter_question(deciding):
    said = deciding.say("wok a hum", attempt=True)
    assert said == "I didn't catch that. Mia: keep the goat or walk her home?"
    assert not deciding.reply.understood


def test_after_two_misses_the_options_come_one_at_a_time(deciding):
    before = deciding.view
    assert deciding.type("blah", "blah").endswith("Shall it be: keep the goat, for one food?")
    assert deciding.view == before
    assert deciding.say("no") == "Shall it be: walk her home?"
    assert "The farmer cheers." in deciding.say("yes")


def test_a_miss_does_not_move_the_round_on_and_the_keys_reach_every_option(deciding):
    for _ in range(4):
        said = deciding.say("mumble", attempt=True)
    assert said.endswith("Shall it be: keep the goat, for one food?")
    assert deciding.type("n") == "Shall it be: walk her home?"
    assert "The farmer cheers." in deciding.press("command:space")


def test_the_space_bar_alone_plays_to_the_end(sit_down):
    family = sit_down(placing="ask")
    for _ in range(40):
        if family.view.kind != "end":
            family.press("command:space")
    assert family.view.kind == "end"


def test_an_empty_line_makes_no_move(sit_down):
    family = sit_down()
    before = family.view
    family.type("", "  ")
    assert family.view == before


def test_when_unsure_it_asks_before_revealing(deciding):
    assert deciding.say("walk her home", sure=False) == "Did you say: walk her home?"
    assert deciding.view.kind == "confirm"
    assert [option.id for option in deciding.view.options] == ["yes", "cancel"]
    assert "cheers" not in deciding.say("no")
    assert deciding.view.kind == "decision"
    deciding.say("walk her home", sure=False)
    assert "The farmer cheers." in deciding.say("yes")


def test_saying_it_again_confirms_and_saying_another_corrects(deciding):
    deciding.say("walk her home", sure=False)
    assert "sock" in deciding.say("keep the goat")
    deciding.type("undo")
    deciding.say("two", sure=False)
    assert "cheers" in deciding.say("two", sure=False)


def test_in_a_debate_a_bare_option_is_confirmed_but_a_decision_is_not(deciding):
    assert deciding.say("maybe we should keep the goat but I am not sure") is None
    assert deciding.say("keep the goat") == "Mia, do you choose: keep the goat?"
    deciding.say("no")
    assert "sock" in deciding.say("I choose keep the goat")


def test_an_option_called_over_the_menu_is_confirmed(deciding):
    assert deciding.say("walk her home", over_narration=True) == "Mia, do you choose: walk her home?"


def test_always_ask_me_first_holds_for_that_player_and_is_remembered(deciding, sit_down):
    deciding.say("always ask me first")
    family = sit_down()
    assert family.say("walk her home") == "Mia, do you choose: walk her home?"
    family.type("yes", "gather wood", "go on")
    assert family.state["player"] == "Ben"
    assert "A four!" in family.say("four")


def test_a_pause_ignores_everything_until_the_narrator_is_called_back(deciding):
    deciding.say("pause")
    assert deciding.view.paused
    assert deciding.say("keep the goat") is None and deciding.host.remind() is None
    assert deciding.say("keep playing").startswith("Here I am.")
    assert "sock" in deciding.say("keep the goat")


def test_when_it_listens_only_for_its_name_nothing_else_gets_through(deciding):
    deciding.type("only listen when called")
    assert deciding.say("walk her home") is None
    assert "cheers" in deciding.say("Narrator, walk her home")
    assert load_settings().listening == "addressed"


def test_one_reminder_for_each_question(deciding):
    assert "keep the goat" in " ".join(line.text for line in deciding.host.remind().lines)
    assert deciding.host.remind() is None
    deciding.type("1")
    assert deciding.host.remind() is not None


def test_options_come_three_at_a_time_with_the_unaffordable_last(afternoon):
    first, second = afternoon.type("what can I do"), afternoon.type("more")
    assert first.startswith("One:") and "Four" not in first and "say: more" in first
    assert "To save up for: Five: raise a tower, but you still need three wood and one ore." in second
    assert second.endswith("?")


def test_an_option_not_yet_read_out_is_accepted(deciding):
    assert "gather wood" not in deciding.type("keep the goat")
    deciding.type("gather wood")
    assert deciding.state["resources"]["wood"] == 3


def test_the_first_sentence_of_each_reply_is_known_ahead(sit_down):
    family = sit_down(placing="ask")
    while family.view.kind != "end":
        likely = family.host.likely_sentences()
        family.say(next(option.say for option in family.view.options if option.available))
        assert family.reply.lines[0] in likely


def test_speed_volume_and_length_are_remembered_and_stop_at_their_limits(deciding):
    assert deciding.type(*["slower"] * 6).startswith("That is as far as I can go.")
    deciding.type("louder", "shorter")
    settings = load_settings()
    assert (settings.speed, settings.volume, settings.detail) == (0.6, 1.4, "short")
    assert deciding.type("options").endswith("Mia: keep the goat, for one food? Or walk her home?")


@pytest.mark.parametrize(
    ("command", "control"),
    [("stop", "stop"), ("skip", "skip"), ("one sentence back", "back"), ("quit", "quit")],
)
def test_moving_about_is_left_to_the_running_game(deciding, command, control):
    deciding.say(command)
    assert deciding.reply.control == control


def test_repeat_tells_the_same_again(sit_down):
    family = sit_down()
    assert family.type("go on") == family.type("repeat")


def test_its_name_alone_gets_no_reply_and_addresses_what_follows(deciding):
    deciding.type("only listen when called")
    assert deciding.say("Hey, narrator.", addressed=True) is None
    assert "cheers" in deciding.say("walk her home")
    assert deciding.say("gather wood") is None


def test_misses_at_a_mere_wait_start_no_round_of_its_one_option(sit_down):
    assert sit_down().type("blah blah", "blah blah").endswith("When you are ready, say: go on.")
