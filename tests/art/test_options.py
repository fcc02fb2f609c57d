"""The pictures of options, goals and endings."""

import io
import re
from collections import defaultdict
from shutil import copytree
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
from fpdf import FPDF
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator import art
from narrator.art.checks import subjects
from narrator.art.extent import extent_of
from narrator.art.library import made_of
from narrator.art.notation import read_placement
from narrator.art.pictures import read_picture
from narrator.authoring.check import check_pack
from narrator.pack.schema import Either
from narrator.storage.folders import content_folder
from tests.support.packs import make_pack

BARE = make_pack("stickers: {thing: {villagers: ida}}\npeople: {ida: {}}")
SIGNS = {"icon-yes", "icon-no", "icon-go-on", "icon-stop", "mark-progress"}


def drawing(recipe):
    return BARE.model_copy(update={"pictures": {"action.it": (recipe,)}})


@pytest.fixture(scope="module")
def options(village):
    return {
        key: art.option(village, key) for key in subjects(village) if key.startswith(("option", "action"))
    }


def test_nine_in_ten_options_of_the_campaign_have_a_picture(village, options):
    assert len(options) > 400 and set(village.pictures) <= set(subjects(village))
    assert sum(map(bool, options.values())) >= 0.9 * len(options)
    picks = [key for entry in village.start if isinstance(entry, Either) for key in entry.either]
    assert picks and all(art.is_drawn(village, key) for key in picks)


def test_options_that_can_stand_side_by_side_differ(village, options):
    """Any two actions can. Only those that say the same, as on a house and its upgrade, may look the same."""
    meanings = defaultdict(set)
    for key, picture in options.items():
        kind, name, *_ = key.split(".")
        if picture and kind == "action":
            meanings[None, picture].add(village.actions[name].say.en)
        elif picture:
            meanings[name, picture].add(key)
    assert [said for said in meanings.values() if len(said) > 1] == []


def test_no_option_shows_a_sign_of_the_page(village):
    for key, entries in village.pictures.items():
        used = {placement.part for motif in read_picture(village, entries) for placement in motif}
        assert all(SIGNS.isdisjoint(made_of(part)) for part in used), key


def test_each_goal_ceremony_and_ending_has_a_picture_of_its_own(village):
    def all_of(pack):
        goals = [art.goal(pack, goal.id) for goal in pack.goals]
        ceremonies = [art.ceremony(pack, goal.id, won) for goal in pack.goals for won in (True, False)]
        return goals + ceremonies + [art.ending(pack, key) for key in pack.endings]

    own, fallbacks = all_of(village), all_of(village.model_copy(update={"pictures": {}}))
    assert len(set(own)) == 35 and set(own).isdisjoint(fallbacks)
    assert len(set(fallbacks)) == 4
    assert all(key in village.pictures for key in subjects(village) if key.startswith(("reached", "missed")))


@pytest.mark.parametrize(
    "recipe", ["hive", "long-table", "moon at 90 -900", "sticker.thing flip", "person.ida with key with pole"]
)
def test_a_picture_fills_its_frame_and_stays_inside(recipe):
    wider = art.option(drawing(recipe), "action.it").replace("0 0 100 100", "0 0 200 200")
    moved = re.sub("<g ", '<g transform="translate(50 50)" ', wider, count=1)
    pdf = FPDF(unit="pt", format=(200, 200))
    pdf.add_page()
    pdf.image(io.BytesIO(moved.encode()), 0, 0, 200, 200)
    pixels = np.array(pypdfium2.PdfDocument(bytes(pdf.output()))[0].render().to_pil().convert("L"))
    inked = np.argwhere(pixels < 230)
    assert inked.min() >= 50 and inked.max() < 150 and np.ptp(inked, axis=0).max() > 88


def test_a_person_or_sticker_is_posed_like_a_part():
    pack = BARE.model_copy(update={"art": {"thing": ("key at 70 92 turn 10; ida as baker at 9 9",)}})
    ((key, ida),) = read_picture(pack, ("sticker.thing at 5 5 size 50 flip", "Person.Ida at 1 2"))
    assert key == read_placement("key at -5 5 size 50 turn -10 flip")
    assert ida == read_placement("baker at 1 2")


def test_the_extent_follows_size_and_turn():
    assert extent_of([read_placement("wall at 100 0 size 50 turn 90")]) == pytest.approx((100, -15, 122, 15))


BAD = {
    "action.gather-wood: unicycle": "unknown-part",
    "action.visit-ida: person.nobody": "not-in-pack",
    "action.build-bakery: sticker.castle": "not-in-pack",
    "action.pick-apples: person.ida red": "too-many-colours",
    "action.buy-bread: key with key with key with key": "too-many-motifs",
    "action.fish-for-coins: sticker.cottage at" + " 1 1" * 40: "too-many-parts",
    "option.duck.feed: duck with": "unreadable",
    "option.duck.fed: duck": "for-nothing",
    "goal.none: duck": "for-nothing",
    "sing: duck": "for-nothing",
}


def test_the_check_names_each_bad_picture_and_each_that_belongs_to_nothing(tmp_path):
    folder = copytree(content_folder() / "example", tmp_path / "pack")
    for file in folder.glob("*.yaml"):
        file.write_text(re.sub(r"(?m)^pictures:\n(  .*\n)+", "", file.read_text("utf-8")), "utf-8")
    (folder / "pictures.yaml").write_text("pictures:\n" + "".join(f"  {line}\n" for line in BAD), "utf-8")
    verdict = check_pack(folder)
    faults = verdict.faults + verdict.warnings
    assert len(verdict.warnings) == 3
    assert [(f.origin.line, f.problem.key) for f in faults] == [
        (line, f"art.{reason}") for line, reason in enumerate(BAD.values(), 2)
    ]
    assert "option.duck.feed" in faults[-3].told("de") and "action.ACTION" in faults[-1].told("en")


WORDS = ["key", "person.ida", "sticker.thing", "person.", "with", ";", "at", "size", "flip", "red", "1", "-7"]


@settings(max_examples=100, derandomize=True)
@given(st.sampled_from(WORDS[:3]), st.lists(st.sampled_from(WORDS), max_size=6))
def test_any_recipe_gives_a_picture_or_none(first, words):
    picture = art.option(drawing(" ".join([first, *words])), "action.it")
    assert picture is None or len(ElementTree.fromstring(picture))
