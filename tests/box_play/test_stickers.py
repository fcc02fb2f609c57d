import pytest

from narrator.box.playing.remarks import Remark, RemarkBook
from narrator.box.playing.stickers import with_taught
from narrator.language import Problem, wording
from narrator.telling.names import Names

BEFORE = {
    "de": ["Sticker 3A ist die Farm", "Sticker 3A klebt"],
    "en": ["sticker 3A is the farm", "place sticker 3A"],
}
TEACH = "sticker 3A is the farm, with the action 27.8"
BUILD = "A farmer asks for land. Place sticker 3A."


def told(name="", *actions, place="", villagers=0, kind="tell", sticker="3a"):
    return Remark(kind, sticker, name, actions or None, place, villagers)


# Sticker 3A is "the farm" already, and 5B waits to be placed.
SENTENCES = {
    "de": {
        "Sticker 3A ist die Farm, mit der Aktion 27.8": told("die Farm", "27.8"),
        "sticker drei a ist die farm mit aktion siebenundzwanzig punkt acht": told("die farm", "27.8"),
        "Erzähler, der Sticker 3a heißt Hof und hat die Aktion 27,8.": told("Hof", "27.8"),
        "Sticker 3A: Farm, Aktion 27.8": told("Farm", "27.8"),
        "3A ist Rosas alte Mühle": told("Rosas alte Mühle"),
        "Die Farm ist Sticker 3A": told("Die Farm"),
        "Sticker A auf Seite 3 zeigt einen Teich mit der Aktion Karte 12": told("der Teich", "12"),
        "Sticker 3 A wie Anton hat die Aktionen 27.8 und Karte 4": told("", "27.8", "4"),
        "Die Farm hat die Aktion lies 27.8": told("", "27.8"),
        "Auf Sticker 3A steht 27.8": told("", "27.8"),
        "Sticker 3A ist das Haus mit zwei Dorfbewohnern": told("das Haus", villagers=2),
        "Sticker 3A hat keine Aktion": Remark("tell", "3a", actions=()),
        "Sticker drei Zeh klebt oben links": told(place="oben links", kind="placed", sticker="3c"),
        "Sticker 3C kommt neben die Farm": told(place="neben der Farm", sticker="3c"),
        "Wir haben die Farm an den Fluss geklebt": told(place="am Fluss", kind="placed"),
        "Das ist die Mühle, mit der Aktion 12.3": told("die Mühle", "12.3", kind="carry-on", sticker="5b"),
        "links von der Farm": told(place="links von der Farm", kind="carry-on", sticker="5b"),
        "Was ist neben der Farm?": Remark("look", place="neben der Farm"),
        "Was ist Sticker 3A?": told(kind="ask"),
        "Sticker 3A ist ein Wald": told("Wald"),
        "Sticker 3A zeigt einen kleinen Teich": told("der kleine Teich"),
        "3A ist unser Haus, da wohnen zwei Leute": told("unser Haus", villagers=2),
        "unsere Farm habe ich neben den Wald geklebt": told(place="neben dem Wald", kind="placed"),
        "Ben hat die Farm hinter das Haus geklebt": told(place="hinter dem Haus", kind="placed"),
        "Sticker 3A klebt neben den Tannen": told(place="neben den Tannen", kind="placed"),
        "ich hab ihn oben links hingeklebt": told(place="oben links", kind="placed", sticker="5b"),
        "Sticker 3A ist bei uns übrigens die Bäckerei": told("die Bäckerei"),
        "der erste Sticker ist unser Haus": Remark("no-code"),
        "Oma hat die Farm ans Fenster geklebt": None,
        "was steht auf Karte 7": None,
        "Sticker 3A ist schön": None,
        "Sticker 3A ist nicht die Farm": None,
        "Das ist Sticker 3A": None,
        "Ist Sticker 3A die Farm?": None,
        "Sticker 3A hat die Aktion 278": told("", "?"),
        "vielleicht neben die Farm": None,
        "neben die Farm oder an den Fluss": None,
        "neben die Farm?": None,
        "auf keinen Fall": None,
        "das ist eine gute Idee": None,
        "die Suppe steht auf dem Herd": None,
    },
    "en": {
        "Sticker 3A is the farm, with the action 27.8": told("the farm", "27.8"),
        "sticker three a is a farm and its action is twenty-seven point eight": told("the farm", "27.8"),
        "Sticker 3A is called Old Farm and has the action read 27.8.": told("Old Farm", "27.8"),
        "sticker 3a farm action 27.8": told("farm", "27.8"),
        "The farm is sticker 3A, action 27.8": told("The farm", "27.8"),
        "Sticker 3 Alpha has the actions 27.8 and card 12": told("", "27.8", "12"),
        "the action on the farm is take card 12": told("", "12"),
        "Sticker three see is in the top left corner": told(place="in the top left corner", sticker="3c"),
        "We put sticker 3C next to the farm": told(place="next to the farm", kind="placed", sticker="3c"),
        "sticker 3A is on the board": told(kind="placed"),
        "it's the mill, with the action 12.3": told("the mill", "12.3", kind="carry-on", sticker="5b"),
        "I put it by the river": told(place="by the river", kind="placed", sticker="5b"),
        "sticker 3A is the well": told("the well"),
        "This is sticker 3A": None,
        "sticker five is the mill": told("the mill", sticker="5b"),
        "forget sticker 3A": told(kind="forget"),
        "3A is our house and two people live there": told("our house", villagers=2),
        "Ben put our farm in the top left corner": told(place="in the top left corner", kind="placed"),
        "that's the school and it has 20.1 on it": told("the school", "20.1", kind="carry-on", sticker="5b"),
        "sticker 3A is lovely": None,
        "that's a shame": None,
        "in a minute": None,
        "the cat is on the table": None,
    },
}


@pytest.mark.parametrize("language", SENTENCES)
def test_what_a_sentence_says_about_a_sticker(sit_down, language):
    family = sit_down(language)
    family.type(*BEFORE[language])
    pack = with_taught(family.scene.pack, {"sticker.5b.name": ""})
    book = RemarkBook(Names(pack, wording(language)), family.scene.village, "5b", waiting=True)
    assert {sentence: book.remark(sentence) for sentence in SENTENCES[language]} == SENTENCES[language]


def test_a_taught_action_is_on_offer_once_its_sticker_is_in_the_village(morning, sit_down):
    assert "Sticker 3A: the farm. Action: section 27.8." in morning.type(TEACH)
    morning.go_on()
    assert morning.options == ["done"]
    morning.go_on()
    assert "Place sticker 3A: the farm." in morning.show(BUILD)
    morning.type("done")
    family = sit_down()
    assert family.options == ["the farm", "done"]
    assert "page twenty-seven" in family.type("visit the farm")
    family.show("27.8 The hens have laid. Gain 2 food.")
    assert (family.stock, family.state["player"]) == ({"food": 2}, "Mia")
    family.type("remove sticker 3A", "go on")
    assert family.options == ["done"]


def test_a_stickers_card_is_offered_until_it_is_drawn(morning):
    morning.type("sticker 9B is the well, with the actions 4.1 and card 7", "go on")
    assert sorted(morning.options) == ["done", "the well, card 7", "the well, section 4.1"]
    assert morning.state["stickers"] == 8  # it is one of the start stickers
    morning.type("the well, card 7")
    morning.go_on(2)
    assert morning.options == ["the well, section 4.1", "done"]


def test_teaching_can_be_undone_and_lasts_into_the_next_village(morning, sit_down):
    morning.type(TEACH, "sticker 3A is the barn, with the action 2.1", "undo")
    morning.type("sticker 4B is the pond", "undo", "sticker 3A is by the river")
    family = sit_down(save="Another")
    family.type("place sticker 3A", "place sticker 4B")
    assert "I don't know where: the farm and sticker 4B." in family.type("describe the village")
    family.go_on(4)
    assert family.options == ["the farm", "done"]
    family.type("forget sticker 3A")
    assert family.options == ["done"]
    assert "27.8" in sit_down().type("what is sticker 3A")


def test_the_village_is_described_from_what_the_players_said(sit_down):
    family = sit_down("de")
    family.go_on()
    family.type(
        "Sticker 9A ist der Brunnen mit zwei Dorfbewohnern", "oben links", "Sticker 9C klebt am Fluss"
    )
    family.go_on(2)
    family.show("Ein Bauer sucht Land. Klebe Sticker 3A auf.")
    family.say("Das ist die Farm")
    family.say("mit der Aktion 27.8")
    assert family.view.kind == "placement"
    family.say("neben den Brunnen")
    family = sit_down("de")
    assert (family.options, family.state["villagers"]) == (["die Farm", "fertig"], 2)
    assert family.type("beschreibe das Dorf").startswith(
        "Auf eurem Spielplan kleben neun Sticker. Oben links: der Brunnen. Am Fluss: Sticker 9C. "
        "Neben dem Brunnen: die Farm."
    )
    assert "Der Brunnen: oben links. Neben dem Brunnen: die Farm." in family.type("wo ist der Brunnen")
    assert family.type("was steht beim Fluss?").startswith("Am Fluss: Sticker 9C.")


@pytest.mark.parametrize(
    ("language", "sentences", "answer"),
    [
        ("de", ["Sticker 9A ist ein Teich", "der Teich liegt am Fluss"], "Teich: am Fluss."),
        ("en", ["sticker 9A is a forest", "sticker 9B is next to the forest"], "9B: next to the forest."),
        ("en", ["sticker 9A is our house", "sticker 9B is behind the house"], "9B: behind the house."),
    ],
)
def test_a_name_is_the_same_with_any_article(sit_down, language, sentences, answer):
    family = sit_down(language)
    family.go_on()
    assert answer in family.type(*sentences)


def test_half_a_number_or_a_damaged_file_changes_nothing(morning, sit_down):
    before = morning.scene.save.number
    assert "missed the letter" in morning.type("sticker three is the farm, with the action 27.8")
    assert "all of the action" in morning.type("sticker 3A is the farm, with the action 27")
    assert morning.scene.save.number == before
    (morning.scene.library.files.folder / "stickers.json").write_text("[")
    with pytest.raises(Problem, match="is damaged"):
        sit_down()


def test_a_sticker_that_a_card_covers_leaves_the_books(morning):
    morning.type(TEACH, "place sticker 3A")
    assert "It covers sticker 3A" in morning.show("The farm grows. Cover sticker 3A with sticker 4B.")
    morning.type("done")
    assert (morning.options, morning.state["stickers"]) == (["done"], 9)
    morning.type("sticker 4B is covered")
    assert morning.state["stickers"] == 8


def test_a_sticker_that_was_only_counted_can_be_removed_once(morning):
    said = morning.show("The hut burns. Remove sticker 9A. Place sticker 4B over sticker 9B.")
    assert "comes off the board: sticker 9A" in said
    morning.type("done", "remove sticker 9C", "remove sticker 9C", "remove sticker 3C")
    assert morning.state["stickers"] == 6
