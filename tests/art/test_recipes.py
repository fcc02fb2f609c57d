"""What a pack may say under `art`, and what it gets when it says nothing."""

from shutil import copytree
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator import art
from narrator.art.notation import Placement
from narrator.art.recipes import read_recipe
from narrator.art.stand_ins import motifs, stand_in
from narrator.authoring.check import check_pack
from narrator.pack.schema import Sticker
from narrator.storage.folders import content_folder
from tests.support.packs import make_pack

BARE = make_pack("stickers: {thing: {villagers: ida}}\npeople: {ida: {}}")
BAD = {
    "<script>alert(1)</script>": "unknown-part",
    "shape red": "unknown-part",
    "shape red M0 0h9": "unreadable",
    'tree at 1 2"onload="x': "unreadable",
    "tree #ff0000": "unreadable",
    "tree at 5": "unreadable",
    "tree at nan inf": "unreadable",
    "tree size 0": "unreadable",
    "tree size 99999": "unreadable",
    "tree flip 3": "unreadable",
    "tree red blue": "too-many-colours",
    "tree at" + " 1 1" * 121: "too-many-parts",
}


def with_recipe(*entries):
    return BARE.model_copy(update={"art": {"thing": entries}})


def test_a_line_gives_colours_spots_and_pose():
    scene = read_recipe(("Cottage pink+ red- at 10 20 30.5 -4 size 50 80 turn -9 flip;; tree\n",)).scene
    assert scene == [
        Placement("cottage", ("pink+", "red-"), ((10, 20), (30.5, -4)), (-0.5, 0.8), -9),
        Placement("tree", (), ((0, 0),), (1, 1), 0),
    ]


def test_a_recipe_replaces_the_stand_ins():
    assert art.sticker(with_recipe("tree at 50 90"), "thing") != art.sticker(BARE, "thing")
    assert art.portrait(with_recipe("ida as baker"), "ida") != art.portrait(BARE, "ida")


@pytest.mark.parametrize("line", BAD, ids=range(len(BAD)))
def test_a_bad_recipe_falls_back_to_the_stand_in(line):
    assert art.sticker(with_recipe("fir at 50 90", line), "thing") == art.sticker(BARE, "thing")


def test_the_check_names_each_bad_recipe_and_its_line(tmp_path):
    folder = copytree(content_folder() / "example", tmp_path / "pack")
    assert not check_pack(folder).faults
    reasons = BAD | {"nobody as baker": "unknown-person"}
    entries = "".join(f"  s{index}: '{line}'\n" for index, line in enumerate(reasons))
    (folder / "art.yaml").write_text(f"art:\n{entries}", "utf-8")
    faults = [fault for fault in check_pack(folder).faults if fault.problem.key.startswith("art.")]
    assert [(f.origin.line, f.problem.key) for f in faults] == [
        (line, f"art.{reason}") for line, reason in enumerate(reasons.values(), 2)
    ]
    assert all(fault.told("de") != fault.told("en") for fault in faults)


WORDS = [
    "tree",
    "cottage",
    "ida",
    "as",
    "at",
    "size",
    "turn",
    "flip",
    "red",
    "red+",
    ";",
    "0",
    "1",
    "-7",
    "999",
]


@settings(max_examples=100)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=2), max_size=7))
def test_any_recipe_gives_a_picture(words):
    assert len(ElementTree.fromstring(art.sticker(with_recipe("tree " + " ".join(words)), "thing")))


@pytest.mark.parametrize(
    ("key", "entry", "part"),
    [
        ("apple-tree", {}, "fruit-tree"),
        ("tree-house", {}, "cottage"),
        ("x", {"name": {"de": "der Nussbaum"}}, "tree"),
        ("x", {"name": {"en": "three goats"}}, "goat"),
        ("x", {"ground": "water"}, "sailing-boat"),
        ("x", {"ground": "water", "bridge": True}, "plank-bridge"),
        ("x", {"ground": "rock", "size": "3x1"}, "cairn"),
        ("x", {"transparent": True}, "flower-bed"),
        ("x", {"transparent": True, "villagers": ["ida"]}, "cottage"),
    ],
)
def test_a_stand_in_suits_the_sticker(key, entry, part):
    assert stand_in(key, Sticker(**{"name": {"en": "it"}} | entry))[-1].part == part


def test_every_motif_is_a_good_recipe():
    assert all(read_recipe((line,)).scene for line in motifs().values())


def test_the_campaign_can_be_drawn_without_its_art(village):
    bare = village.model_copy(update={"art": {}})
    pictures = {art.sticker(bare, key) for key in bare.stickers}
    assert len(pictures) > len(bare.stickers) * 0.7
    assert all(art.portrait(bare, person).count("<g") > 3 for person in bare.people)
