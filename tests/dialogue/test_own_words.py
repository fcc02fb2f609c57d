"""What a kind adult would understand, on packs that give the matcher no help."""

from pathlib import Path

import pytest

from narrator.speech.sentence_model import SentenceModel, open_sentence_model
from narrator.storage.fault_log import fault_log
from narrator.table.gallery import Gallery
from narrator.table.parts import Page, parts_of

FAIR = str(Path(__file__).with_name("fair.yaml"))


@pytest.fixture(scope="module")
def model():
    embed = open_sentence_model(fetch=False)
    assert embed, "run: narrator models fetch multilingual-minilm"
    return embed


@pytest.fixture
def asked(sit_down, model):
    """asked("en", "pony") is a family at the question which has that option."""

    def at(language, option, embed=model):
        family = sit_down(language, embed, pack=FAIR)
        while option not in [each.id for each in family.view.options]:
            family.type("1")
        return family

    return at


def chosen(family):
    return [key.rpartition(".")[2] for key in family.host.scene.village.counts if key.startswith("chose.")]


@pytest.mark.parametrize("with_model", [True, False])
@pytest.mark.parametrize(
    ("language", "said", "meant"),
    [
        ("en", "I want the kitten one", "kitten"),
        ("en", "oh, let's have the ponies, dear", "pony"),
        ("en", "the last one", "parrot"),
        ("en", "the one in the middle", "kitten"),
        ("en", "the pony, no wait, the parrot", "parrot"),
        ("en", "not the pony, the kitten", "kitten"),
        ("de", "ich will das Kätzchen haben", "kitten"),
        ("de", "das Letzte", "parrot"),
        ("de", "zwo", "kitten"),
        ("de", "Pony, nee doch den Papagei", "parrot"),
    ],
)
def test_a_plain_answer_is_taken_at_once(asked, model, with_model, language, said, meant):
    family = asked(language, meant, model if with_model else None)
    family.say(said)
    assert chosen(family)[-1:] == [meant]


@pytest.mark.parametrize(
    ("language", "said", "meant"),
    [
        ("en", "Can I have the pony?", "pony"),
        ("en", "I want the horse", "pony"),
        ("en", "the little cat", "kitten"),
        ("en", "the one with the watering can", "gardener"),
        ("en", "don't tell", "secret"),
        ("de", "Darf ich das Pony haben?", "pony"),
        ("de", "ich will das Pferd", "pony"),
        ("de", "die mit der Gießkanne", "gardener"),
        ("de", "den Papagai", "parrot"),
        ("de", "der Geiger soll weg", "gardener"),
    ],
)
def test_an_answer_in_other_words_is_taken_after_one_yes_at_most(asked, language, said, meant):
    family = asked(language, meant)
    family.type(said)
    if family.view.kind == "confirm":
        family.type("okay")
    assert chosen(family)[-1:] == [meant]


@pytest.mark.parametrize(
    ("language", "talk"),
    [
        ("en", "Do you want the pony?"),
        ("en", "Shall we take the kitten or the parrot?"),
        ("en", "Grandma used to have a parrot."),
        ("en", "Maybe the kitten would be better."),
        ("en", "Not the pony."),
        ("en", "Can I have some more juice?"),
        ("de", "Willst du das Pony?"),
        ("de", "Wir hatten früher auch einen Papagei."),
        ("de", "Vielleicht wäre das Kätzchen besser."),
        ("de", "Mama, ich hab Durst."),
    ],
)
def test_talk_gets_no_reply_and_typed_it_takes_no_option(asked, language, talk):
    family = asked(language, "pony")
    assert family.say(talk) is None
    family.type(talk)
    assert chosen(family) == []


@pytest.mark.parametrize(("language", "said"), [("en", "not the fiddler"), ("de", "nicht den Geiger")])
def test_a_no_to_one_of_two_only_proposes_the_other(asked, language, said):
    family = asked(language, "gardener")
    other = family.view.options[1].say
    assert other in family.type(said) and family.view.kind == "confirm"


@pytest.mark.parametrize(
    ("reply", "meant"),
    [
        ("no, the parrot", ["parrot"]),
        ("yeah, the kitten", ["kitten"]),
        ("uh huh", ["kitten"]),
        ("nah", []),
        ("yes, but", []),
    ],
)
def test_the_reply_to_a_guess_may_say_more_than_yes_or_no(asked, reply, meant):
    family = asked("en", "pony")
    family.say("the kitten", sure=False)
    family.say(reply)
    assert chosen(family) == meant


def test_with_a_damaged_model_the_words_alone_serve(asked, tmp_path):
    family = asked("en", "pony", SentenceModel(tmp_path))
    family.type("I want the kitten one")
    assert chosen(family) == ["kitten"]
    fault_log().unlink()


def test_the_round_begins_with_the_best_guess_and_not_with_what_was_refused(asked):
    family = asked("en", "pony")
    family.say("mumble", attempt=True)
    assert family.say("Was it a parrot, was it?", attempt=True).endswith("Shall it be: the parrot?")
    family = asked("en", "pony")
    family.say("the pony", sure=False)
    family.type("no", "blah")
    assert family.type("blah").endswith("Shall it be: the kitten?")


@pytest.mark.parametrize(
    ("language", "ready"),
    [
        *(("en", w) for w in ("okay", "sure", "yeah", "uh huh", "yes dear", "my turn!")),
        *(("de", w) for w in ("jo", "joa", "klar", "bin bereit")),
    ],
)
def test_there_are_many_ways_to_be_ready(sit_down, language, ready):
    family = sit_down(language)
    family.say(ready)
    assert family.view.kind == "decision"


@pytest.mark.parametrize("with_model", [True, False])
@pytest.mark.parametrize(
    ("language", "said"), [("en", "rocket ship"), ("en", "xyzzy"), ("de", "die Giraffe"), ("de", "blabla")]
)
def test_not_every_word_is_a_way_to_be_ready(sit_down, model, with_model, language, said):
    family = sit_down(language, model if with_model else None)
    family.type(said)
    assert family.view.kind == "continue" and not family.reply.understood


def test_wait_gets_time_and_no_question_and_no_reminder(deciding):
    assert deciding.say("hang on a minute") == "Take your time."
    assert deciding.host.remind() is None
    assert "cheers" in deciding.say("walk her home")


@pytest.mark.parametrize(("language", "said"), [("en", "night night"), ("de", "Ab ins Bett")])
def test_good_night_stops_at_the_years_end_and_is_asked_about_before(sit_down, language, said):
    family = sit_down(language)
    family.say(said)
    assert (family.view.kind, family.reply.control) == ("confirm", None)
    family.type("n")
    while family.view.kind != "year_end":
        family.type("1")
    family.say(said)
    assert family.reply.control == "quit"


def test_a_number_that_an_option_holds_is_asked_back(asked):
    family = asked("de", "pears")
    assert family.type("zwei") == "Meinst du: zwei Birnen?"
    family.type("nein", "Nummer zwei")
    assert chosen(family)[-1] == "more-pears"


@pytest.mark.parametrize(
    ("language", "question", "answer"),
    [
        ("en", "who's that?", "Tilda runs the fair."),
        ("en", "what did she say?", "Pick a prize!"),
        ("en", "who's that man?", "only me"),
        ("en", "is it me?", "It is Mia's turn."),
        ("en", "what's a stall?", "A stall is a little shop."),
        ("en", "what are stalls?", "A stall is a little shop."),
        ("en", "what's ore?", "rock with metal"),
        ("en", "what's a lantern?", "I can't explain lantern."),
        ("en", "I want the lantern", "not one of the choices"),
        ("de", "Was ist eine Bude?", "Eine Bude ist ein kleiner Laden."),
        ("de", "Wer ist das?", "Tilda gehört der Jahrmarkt."),
    ],
)
def test_a_small_question_is_answered_without_being_addressed(asked, language, question, answer):
    family = asked(language, "pony")
    before = family.view
    assert answer in family.say(question)
    assert family.view == before


def test_a_question_about_something_that_is_not_in_the_story_is_talk(asked):
    assert asked("en", "pony").say("what's a microwave?") is None


def test_an_action_that_is_not_on_offer_is_not_taken_for_a_like_one(asked):
    family = asked("en", "visit-tilda")
    family.type("visit Tilda")
    while family.view.kind != "action":
        family.type("1")
    before = family.view
    assert family.say("I want to go and visit Tilda").startswith("Visit Tilda: you have done that already.")
    assert family.view == before


@pytest.mark.parametrize(("language", "said"), [("en", "can we get some more wood"), ("de", "Otto helfen")])
def test_an_option_wins_over_a_commands_key_word(asked, language, said):
    family = asked(language, "visit-tilda")
    family.type(said)
    if family.view.kind == "confirm":
        family.type("y")
    assert {"did.wood", "did.help-otto"} & set(family.host.scene.village.counts)


@pytest.mark.parametrize(
    ("language", "said", "name"),
    [
        ("en", "I'm Grandma", "Grandma"),
        ("en", "and Daddy", "Daddy"),
        ("en", "My name is Rosie.", "Rosie"),
        ("en", "Rosie!", "Rosie"),
        ("de", "Papa will auch", "Papa"),
        ("de", "Ich bin die Lina.", "Lina"),
        ("de", "Mama ist die Eule", "Mama"),
    ],
)
def test_a_spoken_name_is_read_back_before_it_is_kept(sit_down, language, said, name):
    family = sit_down(language, players=None)
    assert name in family.say(said) and (family.view.kind, family.state["players"]) == ("confirm", [])
    family.say("okay")
    assert family.state["players"] == [name]


@pytest.mark.parametrize("said", ["I'm hungry", "okay", "and then", "Wipe your fingers first."])
def test_not_everything_in_the_lobby_is_a_name(sit_down, said):
    family = sit_down(players=None)
    assert family.say(said) is None
    family.type(said)
    assert family.state["players"] == []


def test_a_player_keeps_both_a_name_and_an_animal(sit_down):
    family = sit_down("de", players=None)
    family.type("und Papa nimmt den Bären")
    assert "Bär" not in [option.say for option in family.view.options]
    family.type("los geht's")
    pictures = [
        parts_of(Page(view, Gallery()))["group"]["players"][0]["picture"]
        for view in (sit_down("de").view, sit_down("de", save="Other", players="Bär").view)
    ]
    assert pictures[0] == pictures[1]


def test_a_typed_name_is_taken_when_someone_joins(deciding):
    deciding.type("new player", "Zoë")
    assert sorted(deciding.state["players"]) == ["Ben", "Mia", "Zoë"]


def test_names_that_differ_only_in_spelling_are_told_apart(sit_down):
    family = sit_down("de", players="Jürgen,Juergen,Mia")
    family.type("Juergen geht")
    assert family.state["players"] == ["Jürgen", "Mia"]
