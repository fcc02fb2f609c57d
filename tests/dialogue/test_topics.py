import pytest

from narrator.phrases.commands import command_book
from narrator.phrases.templates import templates
from narrator.phrases.topics import find_topic


@pytest.mark.parametrize(
    ("language", "question", "answer"),
    [
        ("en", "is there any ore left", "You have one wood"),
        ("en", "what do you know about Ida", "Ida bakes bread."),
        ("en", "where does Ida live", "The house"),
        ("en", "is the first one expensive", "Keep the goat: that costs one food."),
        ("en", "what does number 3 cost", "You still need two gold."),
        ("en", "can we afford to build the mill", "You still need two wood."),
        ("en", "do babies count as villagers", "babies too"),
        ("en", "who's next", "Then comes Ben."),
        ("en", "what is at the bottom right", "There is nothing at the bottom right yet."),
        ("de", "wozu sind die Herzen gut", "Die Herzen zeigen, wie zufrieden"),
        ("de", "ist der Ben an der Reihe", "Mia ist dran."),
        ("de", "Ida, wer ist das", "Ida backt Brot."),
    ],
)
def test_a_question_in_ones_own_words_is_answered_and_changes_nothing(sit_down, language, question, answer):
    family = sit_down(language)
    family.type("1")
    before = family.view
    assert answer in family.type(question)
    assert family.view == before


@pytest.mark.parametrize(
    "talk",
    ["what time is it", "pass me the salt", "should we keep the goat?", "add wood", "who wants to play"],
)
def test_typed_talk_is_no_question_and_no_player(deciding, talk):
    before = deciding.view
    deciding.type(talk)
    assert not deciding.reply.understood
    assert deciding.view == before


def test_key_words_count_only_when_the_narrator_is_addressed(deciding):
    assert deciding.say("is there any ore left") is None
    assert "no ore" in deciding.say("narrator, is there any ore left", addressed=True)


def test_small_words_may_stand_inside_a_question_but_not_inside_a_move(sit_down):
    family = sit_down("de")
    assert "Mia ist dran." in family.say("wer ist denn eigentlich gerade dran")
    assert family.say("wir hören doch schon auf") is None


def test_a_change_guessed_from_key_words_is_asked_about_first(afternoon):
    before = afternoon.state
    assert afternoon.type("oops, that was a mistake") == "Do you mean: undo?"
    assert afternoon.state == before
    afternoon.type("yes")
    assert afternoon.view.kind == "decision"


def test_the_card_is_read_again_from_its_start_in_the_afternoon(afternoon):
    assert "A goat is at the door" in afternoon.type("read the card again")


def test_a_decision_is_resumed_with_its_story_though_someone_joined_since(deciding, sit_down):
    deciding.type("Gran joins")
    assert "A goat is at the door" in sit_down().greeting


@pytest.mark.parametrize("language", ["de", "en"])
def test_every_topic_is_a_phrase_and_the_book_stays_small_enough_for_the_ear(language):
    book, source = command_book(language), templates(language, "topics.yaml")
    topics = {key for entry in source["topics"] + source["requests"] for key in entry if ":" in key}
    assert topics <= {phrase.key for phrase in book.phrases}
    assert len(book.by_wording) < 5000
    assert find_topic(language, "", {}) is None


@pytest.mark.parametrize(("language", "text"), [("en", "help the hedgehogs"), ("de", "den Igeln helfen")])
def test_helping_someone_else_is_no_call_for_help(language, text):
    assert find_topic(language, text, {}) is None
