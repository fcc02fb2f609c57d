"""What can be asked at any question."""

import pytest

from narrator.language import LANGUAGES
from narrator.phrases.commands import COMMAND_KEYS, command_book
from narrator.phrases.templates import templates
from narrator.telling.board import NINTHS

ENGLISH = {
    "what do we have?": "You have one wood, no food, no gold and no ore.",
    "um, how much wood do we have": "You have one wood,",
    "how happy are we": "The village has no hearts yet.",
    "Whose turn is it?": "It is Mia's turn.",
    "what year is it": "This is year one of two.",
    "how many turns are left": "One more turn is to come this year.",
    "which cards are in play": "This is going on just now: The goat.",
    "trophies please": "You have one trophy: Friend of goats.",
    "who lives here": "One villager lives here: Ida.",
    "who is Ida?": "Ida bakes bread.",
    "where is Ida": "The house: ",
    "how much does it cost to build the mill": "that costs three wood. You still need two wood.",
    "what is missing to raise a tower": "You still need three wood and one ore.",
    "what can we build": "Build the mill, but you still need two wood.",
    "what is a trophy": "Trophies remind you",
    "what happened so far": "You took in a goat.",
    "read the goat again": "A goat is at the door, Mia. She is not mine! It also does something at the end",
    "describe the village": "Your village lies to the left of it.",
}
GERMAN = {
    "Was haben wir?": "Ihr habt ein Holz, keine Nahrung, kein Gold und kein Erz.",
    "WER IST DRAN": "Mia ist dran.",
    "welches Jahr ist es": "Es ist das erste Jahr von zwei.",
    "wie viele Zuege noch": "In diesem Jahr kommt noch ein Zug.",
    "äh, welche Trophaeen haben wir, bitte": "Ihr habt eine Trophäe: Ziegenfreund.",
    "wer ist Ida": "Ida backt Brot.",
    "was kostet Mühle bauen": "Das kostet drei Holz. Dafür braucht ihr noch zwei Holz.",
    "was kostet die Mühle": "Das kostet drei Holz.",
    "was ist Zufriedenheit": "Die Herzen zeigen, wie zufrieden",
    "was ist bisher passiert": "im ersten Jahr. Das ist bisher geschehen. Ihr habt eine Ziege aufgenommen.",
    "beschreib das Dorf": "Der Fluss fließt von oben nach unten",
}


@pytest.mark.parametrize(("language", "questions"), [("en", ENGLISH), ("de", GERMAN)])
def test_a_question_is_answered_changes_nothing_and_leads_back(sit_down, language, questions):
    family = sit_down(language)
    family.type("1", "1")
    before = family.view
    for question, answer in questions.items():
        said = family.type(question)
        assert answer in said, question
        assert said.endswith("?") and family.view == before


def test_a_suggestion_has_a_reason_and_waits_for_a_yes(afternoon):
    before = afternoon.view
    assert "because" in afternoon.say("I don't know")
    assert afternoon.view == before
    afternoon.say("yes")
    assert afternoon.state["player"] == "Ben"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_command_and_rule_gets_a_reply_at_every_kind_of_question(sit_down, language):
    family = sit_down(language, placing="ask", save=None, players=None)
    changing = {"undo", "redo", "yes", "no", "go-on", "suggest", "join", "leave", "place-auto", "place-ask"}
    changing.add("other-village")
    keys = [p.key for p in command_book(language).phrases if p.key.removeprefix("command:") not in changing]
    seen = set()
    while "end" not in seen:
        before = family.view
        if before.kind not in seen:
            for key in keys:
                family.press(key)
                assert family.reply.understood and (family.reply.lines or family.reply.control), key
            assert family.view == before
        seen.add(before.kind)
        family.type(next(option.say for option in family.view.options if option.available))
    assert seen == {"setup", "placement", "continue", "decision", "action", "roll", "year_end", "end"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_command_has_a_key_and_no_two_share_a_wording(language):
    assert {f"command:{name}" for name in templates(language)["commands"]} == set(COMMAND_KEYS.values())
    book = command_book(language)
    owners = {}
    for phrase in book.phrases:
        for wording in phrase.wordings:
            assert owners.setdefault(wording.lower(), phrase.key) == phrase.key, wording


def test_an_action_that_is_not_on_offer_gets_a_reason_and_is_no_miss(deciding):
    assert deciding.say("gather wood").startswith("That is something for an afternoon.")
    deciding.type("keep the goat", "gather wood", "go on", "six", "build the mill", "next year", "go on")
    assert deciding.say("build the mill").startswith("Build the mill: you have done that already.")


def test_a_large_village_is_described_by_its_landmarks_and_then_corner_by_corner(sit_down):
    family = sit_down(pack="village")
    while family.state["stickers"] < 25:
        family.type(next(option.say for option in family.view.options if option.available))
    village = family.host.scene
    names = [village.names.sticker(key) for key in village.village.stickers]
    overview = family.type("describe the village")
    assert "Here are the largest." in overview
    assert sum(name in overview for name in names) <= 18
    ninths = " ".join(family.press(f"region:{ninth}") for ninth in NINTHS)
    assert all(name in ninths for name in names)
