import tempfile
from pathlib import Path
from unittest.mock import Mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.cards import samples
from narrator.box.formulas import understand, understand_all
from narrator.box.library import Library, index, pack_files
from narrator.box.library.importer import Importer, Progress, find_sources
from narrator.language import Problem
from narrator.pack.steps import Decide, Gain, Happiness, Pause, Read, Tell

GOAT = """Card 12
The Goat

A goat is at the door. Choose:
A: Feed her: Spend 1 food.
B: Shut the door

> A: She stays. Gain 2 happiness. Read 27.8.
> B: She leaves. Gain [?] wood.
"""


@pytest.fixture
def library():
    return Library("en")


def remember(library, text, **how):
    return library.remember(understand(text, "en"), **how)


def test_the_pack_starts_empty_and_private(library, home):
    pack = library.pack()
    assert (pack.id, pack.private, pack.catalogue, pack.sections) == ("box", True, {}, {})
    assert (home / "packs" / "box" / "pack.yaml").is_file()


def test_a_card_becomes_an_ordinary_card_with_costs_and_outcomes(library):
    entry = remember(library, GOAT)
    story, decision = library.pack().catalogue["12"].do
    feed = decision.options["12-a"]
    assert (entry.key, story.en) == ("12", "A goat is at the door. Choose:")
    assert (feed.say.en, feed.cost) == ("Feed her", {"food": 1})
    assert feed.then == (Tell(en="She stays."), Happiness(happiness=2), Read(read="27.8"))


def test_a_doubt_in_an_outcome_is_not_raised_early_and_has_no_effect(library):
    assert remember(library, GOAT).card.open_doubts() == []
    steps = library.pack().catalogue["12"].do[1].options["12-b"].then
    assert [type(step) for step in steps] == [Pause, Tell, Tell, Pause]


def test_what_is_referred_to_has_a_stand_in_until_it_is_shown(library):
    remember(library, GOAT)
    assert library.entry("27.8") is None
    assert "do not know section 27.8" in library.pack().sections["27.8"].do[0].en
    remember(library, "27.8 Gain 1 ore.")
    assert library.pack().sections["27.8"].do == (Gain(gain={"ore": 1}),)


def test_a_lettered_copy_replaces_the_stand_in_for_its_number(library):
    remember(library, "Take card 3.")
    remember(library, "Card 3a\nGain 1 ore.")
    assert set(library.pack().catalogue) == {"1001", "3a"}


def test_the_same_card_is_recognised_and_a_similar_one_is_not(library):
    text = "The Storm\nThe wind blows the old poplar over in the night. Gain 2 wood."
    again, other = text.replace("poplar", "popiar"), text.replace("2", "3")
    unclear = text.replace("2", "[?]")
    assert [remember(library, each).key for each in (text, again, other, unclear)] == [
        "1001",
        "1001",
        "1002",
        "1001",
    ]
    assert library.entry("1001").card.open_doubts() == []


def test_an_event_with_a_number_does_not_push_out_a_catalogue_card(library):
    remember(library, GOAT)
    assert remember(library, "12\nHail\nIt hails. Lose 1 food.").key == "1001"
    assert remember(library, "Year 2\n5\nFog\nNobody sees a thing.").key == "1002"
    assert library.key_for(understand("7\nRain\nIt pours.", "en"), event=True) == "1003"


def test_an_answer_settles_a_doubt_for_good(library):
    text = "The Storm\nThe wind blows the old poplar over. Gain [?] wood."
    entry = remember(library, text)
    assert library.settle(entry, entry.card.open_doubts()[0], "4").card.open_doubts() == []
    assert remember(library, text).corrected
    assert library.pack().catalogue[entry.key].do[1] == Gain(gain={"wood": 4})


@pytest.mark.parametrize("file", ["texts/5.txt", "catalogue/5.yaml"])
def test_an_edit_to_either_file_counts_and_is_kept(library, file):
    remember(library, "Card 5\nGain 2 wood.")
    path = library.files.folder / file
    path.write_text(path.read_text().replace("2", "7"))
    for _ in range(2):
        assert library.pack().catalogue["5"].do == (Gain(gain={"wood": 7}),)
        assert remember(library, "Card 5\nGain 2 wood.").corrected


def test_a_sticker_keeps_the_name_that_the_family_gave_it(library):
    remember(library, "Place sticker 3C.")
    pieces = library.files.folder / "pieces.yaml"
    pieces.write_text(pieces.read_text().replace("sticker 3C", "the mill"))
    remember(library, "A bridge! Place sticker 3C. Place sticker 4A.")
    assert [sticker.name.en for sticker in library.pack().stickers.values()] == ["the mill", "sticker 4A"]


def test_outcomes_without_an_option_are_read_only_on_request(library):
    remember(library, "Card 1\nSomething knocks.\n\n> It is a ghost. Lose 1 gold.")
    story, question = library.pack().catalogue["1"].do
    assert "ghost" not in story.en
    assert isinstance(question, Decide) and list(question.options) == ["outcome-1", "none"]


def test_sections_that_read_each_other_do_not_break_the_pack(library):
    for text in ("1.1 Read 1.2.", "1.2 Read 1.1.", "2.1 Read 2.1.", "Card 4\nTake card 4."):
        remember(library, text)
    assert len(library.pack().sections) == 3


@pytest.mark.parametrize(
    "text",
    ["X BUILD.... " + "1 [?1] " * 25 + "if 5", "Gain 12 resources of your choice. " * 100],
    ids=["a row of icons", "too many steps"],
)
def test_an_absurd_card_does_not_break_the_pack(library, text):
    remember(library, text)
    assert len(library.pack().catalogue) == 1


def test_what_all_cards_share_is_not_written_again_for_each_file(library, tmp_path, monkeypatch):
    for page in range(1, 21):
        (tmp_path / f"{page}.txt").write_text(f"Card {page}\nPlace sticker {page}A.", encoding="utf-8")
    for module in (index, pack_files):
        monkeypatch.setattr(module, "write_atomically", Mock(wraps=module.write_atomically))
    importer = Importer(library, progress := Progress())
    for source in find_sources(sorted(tmp_path.glob("*.txt")), progress):
        importer.take(source)
    importer.finish()
    calls = index.write_atomically.call_args_list + pack_files.write_atomically.call_args_list
    written = [call.args[0].name for call in calls]
    assert (len(library.entries()), written.count("library.json"), written.count("pieces.yaml")) == (20, 1, 1)


def test_a_key_cannot_leave_the_folder(library):
    with pytest.raises(Problem, match="not a card or a section"):
        library.correct("../../elsewhere", "Gain 1 wood.")


@pytest.mark.parametrize("language", ["de", "en"])
def test_all_benchmark_texts_make_a_playable_pack(language):
    library = Library(language)
    cards = [card for s in samples() if s.language == language for card in understand_all(s.text, language)]
    keys = {library.remember(card).key for card in cards}
    pack = library.pack()
    assert len(keys) == len(cards)
    assert keys <= {*pack.catalogue, *pack.sections}


SCRAPS = [
    *'\n\n\n .:?-(){}@#◆…²"',
    *[
        "\n> ",
        "\nA: ",
        "\nB: ",
        "\nX ",
        "\n• ",
        "\nor\n",
        "\n3.1 ",
        "\nYear end: ",
        "\nBUILD....",
        "\nOutcome",
        "[?]",
    ],
    *[
        "Gain ",
        "Spend ",
        "2 ",
        "12 ",
        "0 ",
        "wood",
        "happiness",
        "Choose",
        "Read 3.1.",
        "Take card ",
        "word ",
    ],
    *[
        "If you have ",
        "Otherwise ",
        "You may ",
        " or ",
        " for each ",
        "villager",
        "[?1]",
        " > ",
        "①",
        "②",
        ", ",
    ],
    *["Place a misfortune next to ", "Ida ", "moves in", " instead", "\n< "],
    *["Keep this card.", "Discard this card.", "Place sticker 3C.", "Gain the trophy ", "(gold)"],
]


@settings(max_examples=80)
@given(st.lists(st.sampled_from(SCRAPS), max_size=25).map("".join))
def test_no_text_can_break_the_pack(text):
    with tempfile.TemporaryDirectory() as folder:
        library = Library("en", Path(folder))
        keys = {library.remember(card).key for card in understand_all(text, "en")}
        pack = library.pack()
        assert keys <= {*pack.catalogue, *pack.sections}
