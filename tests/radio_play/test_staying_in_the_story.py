import random
import re
from itertools import pairwise
from pathlib import Path

import pytest

from narrator.pack.basics import Text
from narrator.pack.loading import load_pack
from narrator.rules.happenings import StockChanged
from narrator.storage.records import Moment
from narrator.storage.settings import load_settings
from narrator.telling.lines import Line, story_lines
from narrator.telling.pauses import pause_between
from narrator.telling.teller import tell

ABOUT_PAPER = {
    "en": r"\b(cards?|catalogue|(progress|misfortune|heart) marks?|story book)\b",
    "de": r"\b((Ereignis)?[kK]arten?|Katalog|\w+szeichen|Herzzeichen|Storyheft)\b",
}


@pytest.mark.parametrize("language", ABOUT_PAPER)
def test_with_nothing_on_the_table_the_narrator_never_speaks_of_cards_or_marks(sit_down, language):
    family, chance, own_words = sit_down(language, pack="village"), random.Random(1), []
    while family.state["year"] < 4:
        option = chance.choice([o for o in family.view.options if o.available and o.id != "quit"])
        family.press(f"option:{option.id}")
        own_words += [line.text for line in family.reply.lines if line.kind not in ("story", "question")]
    own_words += [family.press(f"command:{key}") for key in ("cards", "turns-left", "help")]
    assert [
        text for text in own_words if re.search(ABOUT_PAPER[language], text) and "halbe" not in text
    ] == []


def test_a_printed_game_keeps_its_instructions(sit_down):
    family = sit_down(placing="printed")
    family.type("done", "go on", "dance")
    assert "One barrel is full. There is now a progress mark on the board." in family.type("fill a barrel")
    family.type("go on", "go on", "done")
    assert "This card stays in play: The duck." in family.type("meet the duck")


@pytest.mark.parametrize(
    ("language", "first", "second"),
    [
        ("en", "One barrel is full.", "Two barrels are full."),
        ("de", "Ein Fass ist voll.", "Zwei Fässer sind voll."),
    ],
)
def test_a_mark_is_told_in_the_packs_words(sit_down, language, first, second):
    family = sit_down(language)
    said = [
        family.press(f"option:{key}") for key in ("continue", "dance", "fill", "continue", "continue", "fill")
    ]
    assert (first in said[2], second in said[5]) == (True, True)


def test_gains_are_gathered_into_one_sentence(sit_down):
    family = sit_down()
    family.type("go on", "dance")
    told = [line.text for line in family.reply.lines if line.kind in ("story", "mechanic")]
    assert told[:2] == ["You jump.", "Everyone laughs."]
    assert len(told) == 3 and told[2].endswith(" three wood, one gold and a heart.")


def test_a_sad_moment_rings_before_anything_else_is_said(sit_down):
    family = sit_down()
    family.type("go on", "dance", "fill a barrel", "go on")
    *_, last, first_asked, _ = family.reply.lines
    assert (last.text, first_asked.text) == ("The dog does not wake up.", "Take your time.")
    assert pause_between(last, first_asked) >= 3
    assert family.view.kind == "continue"
    assert "the jetty" in family.type("okay")


def test_a_practised_group_hears_short_questions_until_it_asks(sit_down):
    family = sit_down()
    family.type("go on", "dance", "fill a barrel", "go on", "go on", "fill a barrel", "next year")
    assert family.type("go on").endswith("Mia: meet the duck? Swap wood, costing one wood? Or fill a barrel?")
    assert "One: meet the duck. Two: swap wood, costing one wood." in family.type("options")
    assert family.type("swap wood") == "Swap wood. One food! Ben, ready?"
    # Its price is no longer read out, so it is told when it is paid.
    assert "costing" not in family.type("go on")
    assert re.search("You (pay|spend) one wood", family.type("swap wood"))


@pytest.mark.parametrize(
    ("language", "off", "on"),
    [("en", "don't wait for us", "always wait for us"), ("de", "warte nicht auf uns", "warte immer auf uns")],
)
def test_go_on_can_be_switched_off_and_on(sit_down, language, off, on):
    family = sit_down(language)
    family.type(off)
    assert load_settings().waits is False
    family.press("option:continue")
    family.press("option:dance")
    before = family.state
    family.press("option:fill")
    after = family.state
    assert (family.view.kind, after["player"], after["stickers"]) == ("action", "Ben", 2)
    assert [line.beat for line in family.reply.lines].count("ring") == 1
    family.press("command:undo")
    assert (family.view.kind, family.state) == ("action", before)
    family.press("command:redo")
    assert (family.view.kind, family.state) == ("action", after)
    family.type(on)
    family.press("option:fill")
    family.press("option:next-year")
    assert family.view.kind == "continue"


@pytest.mark.parametrize(("older", "then"), [(False, "always wait for us"), (True, "don't wait for us")])
def test_what_followed_unasked_is_undone_and_redone_with_its_move(sit_down, monkeypatch, older, then):
    """A moment knows that, whatever the setting is by then. In an older save, the setting has to tell."""
    if older:
        monkeypatch.setattr("narrator.dialogue.village.Moment", lambda follows=None, **rest: Moment(**rest))
    family = sit_down()
    family.type("don't wait for us", "go on", "dance")
    before = family.view
    family.press("option:fill")
    after = family.view
    family.type(then, "undo")
    assert (family.view.kind, family.state) == (before.kind, before.state)
    family.type("redo")
    assert (family.view.kind, family.state) == (after.kind, after.state)


def test_pauses_follow_the_sense(pond):
    text = Text(
        en="""He looks into the pot and under the lid. He looks again. Nothing.
It is gone. Or else …
He waits. And then:
@river Hic!
Quiet at last."""
    )
    told = [*story_lines(load_pack(Path(pond)), text, "en", "Mia"), Line("Ready?", "question")]
    pauses = {line.text: pause_between(before, line) for before, line in pairwise(told)}
    plain = pauses["He looks again."]
    assert plain <= pauses["Hic!"] < pauses["It is gone."] < pauses["Nothing."] < pauses["He waits."]
    assert plain < pauses["Quiet at last."] < pauses["Ready?"]


def test_a_loss_that_empties_the_store_does_not_contradict_itself(pond):
    said = tell(load_pack(Path(pond)), "de", [StockChanged("lose", {"food": 1}, ("food",))])
    assert [line.text for line in said] == ["Ihr verliert eine Nahrung.", "Ihr habt keine Nahrung mehr."]


def test_a_placement_is_taken_back_in_good_german(sit_down):
    family = sit_down("de", placing="ask")
    family.type("such du aus")
    assert "den Platz vom Haus." in family.type("rückgängig")
