import errno
import shutil

import pytest

from narrator.box.formulas import understand
from narrator.box.library import Library
from narrator.box.playing.corrections import Correction
from narrator.box.playing.phrases import bookkeeping_key
from narrator.box.playing.pictures import ShownCard, typed_path
from narrator.box.reading import Reading
from narrator.box.reading.result import ask_outcome, ask_way_up
from narrator.phrases.heard import Heard
from tests.support.family import pressed
from tests.support.running import replies, run

BOX = ["--pack", "box", "--players", "Mia"]
GOAT = """The Goat

A goat stands in the garden. Decide:
A: Feed her
B: Chase her

> A: She brings a friend. Gain 2 food.
> B: She kicks the fence. Lose 1 wood."""
SHED = """Card 12
The Carpenter

She has plans. Gain 1 gold. This card stays in play.
X BUILD A SHED.... Spend 4 wood. Place sticker 3C.
Year's end: Gain 1 ore."""
PAGE = "27.7 The pond is quiet. Gain 1 food.\n\n27.8 You find a purse. Gain 2 gold."


def test_only_the_chosen_outcome_is_ever_told(morning):
    before = morning.show(GOAT) + morning.type("gain one wood") + morning.type("read it again")
    before += morning.view.village.last_read + repr(morning.view)
    assert "A goat stands" in morning.reply.lines[1].text
    assert "friend" not in before and "fence" not in before
    after = morning.type("feed her")
    assert "friend" in after and "fence" not in after
    assert (morning.stock, morning.view.kind) == ({"wood": 1, "food": 2}, "action")
    assert morning.state["events_left"] == 11


def test_actions_and_year_end_effects_wait_for_their_time(morning):
    morning.type("take card 12")
    morning.show(SHED)
    assert (morning.stock, morning.state["cards"], morning.state["events_left"]) == ({"gold": 1}, ["12"], 12)
    morning.go_on()
    assert "four wood" in morning.type("build a shed")
    assert morning.type("gain five wood", "build a shed").endswith(
        "Place sticker 3C. Tell me where it is, or just say: done."
    )
    assert (morning.view.kind, morning.state["stickers"]) == ("placement", 8)
    morning.type("done")
    assert (morning.stock, morning.state["stickers"]) == ({"wood": 1, "gold": 1}, 9)
    morning.go_on(22)
    assert morning.stock == {"wood": 1, "gold": 1, "ore": 1}


def test_a_card_shown_twice_counts_once(morning):
    morning.go_on()
    morning.type("take card 12")
    morning.show(SHED)
    assert "She has plans" in morning.show(SHED)
    assert (morning.stock, morning.state["events_left"], morning.state["player"]) == ({"gold": 1}, 11, "Ben")


@pytest.mark.parametrize("words", ["keep card 12", "just remember it"])
def test_a_card_from_earlier_years_is_learned_without_its_effects(morning, words):
    morning.type(words)
    morning.show(SHED)
    morning.type("replace 1 gold with 2 gold", "other village", "Home")
    morning.go_on()
    assert (morning.stock, morning.options) == ({}, ["Build a shed", "done"])


def test_imported_cards_and_sections_are_called_by_name(sit_down):
    for text in (GOAT, SHED, *PAGE.split("\n\n")):
        Library("en").remember(understand(text, "en"))
    family = sit_down()
    family.go_on(3)
    family.type("event the goat", "chase her")
    assert "purse" in family.type("read twenty-seven point eight")
    assert (family.stock, family.state["player"]) == ({"gold": 2}, "Ben")


def test_of_a_page_only_the_wanted_section_is_read(morning):
    asked = morning.show(PAGE)
    assert "pond" not in asked and "purse" not in asked
    assert "pond" not in morning.type("27.8")
    morning.type("read 3.1")
    assert "cannot find section 3.1" in morning.show(PAGE)
    morning.type("none")
    assert "Snow" in morning.show("3.1 Snow falls. Gain 1 wood.\n\n3.2 Rain falls. Gain 1 ore.")
    assert (morning.stock, morning.state["awaiting"]) == ({"gold": 2, "wood": 1}, None)


@pytest.mark.parametrize("kind", ["way_up", "outcome"])
def test_what_may_be_an_outcome_is_asked_about_first(morning, kind):
    hidden, plain = Reading("en", "Rain.\n\n> Gain 1 ore."), Reading("en", "Rain.\n\nGain 1 ore.")
    ask, about = (ask_way_up, "top") if kind == "way_up" else (ask_outcome, "Rain.")
    reading = ask(about, hidden, plain, hidden.source)
    assert "ore" not in morning.give(ShownCard(reading)).split()
    assert (morning.view.kind, morning.stock) == ("confirm", {})
    morning.type("no")
    assert morning.stock == {"ore": 1}


@pytest.mark.parametrize(
    ("printed", "answer", "field", "value"),
    [
        ("Gain [?] happiness.", "three", "happiness", 3),
        ("Gain [?] happiness.", "gain two happiness", "happiness", 2),
        ("Gain 2 [?].", "happiness", "happiness", 2),
        ("Gain [?] happiness.", "leave it open", "happiness", 0),
        ("Take card [?].", "17", "awaiting", "17"),
        ("Read [?].8.", "read two point eight", "awaiting", "2.8"),
    ],
)
@pytest.mark.parametrize("in_outcome", [False, True])
def test_a_gap_is_asked_about_and_never_guessed(morning, printed, answer, field, value, in_outcome):
    if in_outcome:
        assert "cannot read" not in morning.show(GOAT.replace("Gain 2 food.", printed))
        asked = morning.type("feed her")
    else:
        asked = morning.show(f"The Fair\n\nMusic plays. {printed}")
    assert "cannot read" in asked and morning.stock == {}
    assert "cannot read" not in morning.type(answer)
    assert morning.state[field] == value


def test_a_gap_in_the_other_outcome_stays_secret(morning):
    morning.show(GOAT.replace("Gain 2 food.", "Gain [?] food."))
    assert "food" not in morning.type("chase her")
    assert morning.view.kind == "action"


def test_an_answer_that_is_only_decided_leaves_nothing_behind(morning):
    morning.show("The Fair\n\nMusic plays. Gain [?] gold.")
    morning.host.foresee(morning.host.decide(Heard("two", morning.host.vocabulary().match("two"), sure=True)))
    morning.type("three")
    assert (morning.stock, "Gain 3 gold" in morning.view.village.last_read) == ({"gold": 3}, True)


def test_undo_puts_a_doubtful_picture_aside(morning):
    before = morning.view
    morning.show("The Fair\n\nMusic plays. Gain [?] gold.")
    morning.type("undo")
    assert morning.view == before


def test_a_correction_replaces_the_misread_move_and_keeps_the_outcomes(morning):
    morning.show(GOAT.replace("Decide:", "Gain 7 wood. Decide:"))
    assert "friend" not in morning.type("replace 7 wood with 1 wood")
    text = morning.view.village.last_read.replace("garden", "kitchen")
    assert "kitchen" in morning.give(Correction(text))
    assert "friend" in morning.type("feed her")
    assert (morning.stock, morning.state["events_left"]) == ({"wood": 1, "food": 2}, 11)
    assert "What is in the books stays" in morning.type("replace 1 wood with 2 wood")
    assert "not in what I read" in morning.type("replace friend with foe")


def test_a_save_opens_after_the_library_has_learned_the_awaited_card(morning, sit_down):
    morning.type("take card 12")
    Library("en").remember(understand(SHED.replace("12", "12a"), "en"))
    family = sit_down()
    assert "She has plans" in family.type("read it out")
    assert (family.stock, family.state["cards"]) == ({"gold": 1}, ["12a"])
    family.type("undo", "undo")
    assert (family.stock, family.state["awaiting"]) == ({}, None)


def test_a_save_opens_without_its_library(morning, sit_down):
    morning.type("take card 12")
    morning.show(SHED)
    morning.show(GOAT)
    state = morning.state
    shutil.rmtree(morning.scene.library.files.folder)
    family = sit_down()
    assert family.state == state
    family.go_on()
    assert family.view.kind == "action"


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("what", ["food", "villagers"])
def test_buttons_keep_the_books(sit_down, language, what):
    family = sit_down(language)
    for how in ("gain", "gain", "lose"):
        pressed(family.host, bookkeeping_key(language, how, what))
    assert (family.state | family.stock)[what] == 1


def test_a_dropped_file_is_found_however_the_terminal_writes_it(tmp_path):
    path = tmp_path / "my card (1).JPG"
    path.touch()
    escaped = str(path).replace(" ", "\\ ").replace("(", "\\(").replace(")", "\\)")
    for text in (f"{path} ", f"'{path}'", f'& "{path}"', escaped, path.as_uri(), f"show {path}"):
        assert typed_path(text) == path
    assert typed_path("gain two wood") is None


def test_a_full_disk_is_told_and_changes_nothing(morning, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr("narrator.box.library.pack_files.write_atomically", refuse)
    before = morning.view
    assert "cannot store" in morning.show(GOAT)
    assert morning.view == before


def test_a_bad_file_is_named_and_changes_nothing(tmp_path):
    (tmp_path / "broken.png").write_text("no picture")
    names = "broken.png", "missing.jpg", "missing.txt"
    start, *refusals = replies(run("play", "--json", *BOX, typed="\n".join(names), cwd=tmp_path))
    for name, refusal in zip(names, refusals, strict=True):
        assert name in " ".join(refusal["say"])
        assert (refusal["heard"], refusal["state"], refusal["prompt"]) == (
            name,
            start["state"],
            start["prompt"],
        )


def test_cards_given_by_flag_or_by_path_keep_their_order_among_piped_lines(tmp_path):
    for name, gain in (("a", "2 wood"), ("b", "3 gold")):
        (tmp_path / f"{name}.txt").write_text(f"Day {name}\n\nIt rains. Gain {gain}.")
    typed = "yes\ndone\nb.txt\nundo\n"
    _, *played = replies(run("play", "--json", *BOX, "--photo", "a.txt", typed=typed, cwd=tmp_path))
    assert [reply["heard"] for reply in played] == ["a.txt", *typed.split()]
    assert [reply["state"]["resources"]["gold"] for reply in played] == [0, 0, 0, 3, 0]


@pytest.mark.parametrize(
    ("language", "card", "talk", "answer", "outcome"),
    [
        (
            "en",
            "A goat stands in the garden. Decide:\nA: Feed the goat\nB: Close the gate\n\n"
            "> A: She brings a friend.\n> B: She kicks the fence.",
            "do you want to close the gate?",
            "I want the gate one, please",
            "kicks the fence",
        ),
        (
            "de",
            "Eine Ziege steht im Garten. Entscheide:\nA: Die Ziege füttern\nB: Das Gartentor schließen\n\n"
            "> A: Sie bringt eine Freundin.\n> B: Sie tritt den Zaun.",
            "willst du das Gartentor schließen?",
            "ich will das mit dem Gartentor",
            "tritt den Zaun",
        ),
    ],
    ids=["en", "de"],
)
def test_a_cards_option_is_chosen_in_ones_own_words_and_not_by_a_parents_question(
    sit_down, language, card, talk, answer, outcome
):
    family = sit_down(language)
    family.go_on(3)
    family.show(card)
    assert family.say(talk) is None
    assert outcome in family.say(answer)
