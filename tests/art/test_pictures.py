"""The campaign's stickers and people, and the pieces."""

import io
import re
from collections import Counter
from importlib.resources import files
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
from fpdf import FPDF

from narrator import art
from narrator.art.extent import extent_of
from narrator.art.library import draw, parts
from narrator.art.notation import read_placement
from narrator.art.recipes import read_recipe
from narrator.art.svg import document
from narrator.pack.basics import RESOURCES
from narrator.pack.schema import Trophy
from narrator.phrases.templates import templates

# What browsers and the PDF writer draw alike.
TAGS = {"svg", "g", "rect", "circle", "ellipse", "path"}
GEOMETRY = {"viewBox", "transform", "d", "x", "y", "width", "height", "cx", "cy", "r", "rx", "ry"}


def assert_plain_and_different(pictures):
    assert len(set(pictures)) == len(pictures)
    for picture in pictures:
        for node in ElementTree.fromstring(picture).iter():
            assert node.tag.split("}")[1] in TAGS and not node.text
            assert all(name.startswith(("fill", "stroke", "data-")) for name in set(node.keys()) - GEOMETRY)


def test_every_sticker_has_a_scene_of_its_own(village):
    assert all(read_recipe(village.art[key]).scene for key in village.stickers)
    assert_plain_and_different([art.sticker(village, key, villagers=()) for key in village.stickers])


def test_every_person_has_a_look_of_their_own(village):
    drawn = {person for entries in village.art.values() for person in read_recipe(entries).looks}
    assert drawn == set(village.people)
    assert_plain_and_different([art.portrait(village, person) for person in village.people])


def test_an_upgrade_is_printed_with_the_villagers_who_move_in(village):
    assert 'data-villager="rosa"' in art.sticker(village, "bakery")
    assert "data-villager" not in art.sticker(village, "bakery", villagers=())


def test_every_shared_part_can_be_drawn_and_measured():
    for name in parts():
        assert len(ElementTree.fromstring(draw(name))[0]), name
        box = extent_of([read_placement(name)])
        assert box.width > 0 and box.height > 0, name


def test_no_two_parts_share_a_name():
    texts = (file.read_text("utf-8") for file in files("narrator.art").joinpath("parts").iterdir())
    names = Counter(name for text in texts for name in re.findall(r"(?m)^[\w-]+", text))
    assert len(names) == len(parts()) and [name for name in names if names[name] > 1] == []


@pytest.mark.parametrize(
    ("picture", "choices"),
    [
        (art.icon, [name.removeprefix("icon-") for name in parts() if name.startswith("icon-")]),
        (art.token, RESOURCES),
        (art.mark, ("progress", "misfortune", "heart")),
        (art.heart, (True, False)),
        (art.number, range(1, 120)),
    ],
)
def test_pieces_differ(picture, choices):
    assert_plain_and_different([picture(choice) for choice in choices])


def test_the_die_shows_its_pips():
    assert [art.die(face).count("<circle") for face in range(1, 7)] == [1, 2, 3, 4, 5, 6]


def test_a_player_is_their_animal_in_either_language_or_else_a_pawn():
    english, german = ([art.player(name, 0) for name in templates(lang)["animals"]] for lang in ("en", "de"))
    assert english == german
    assert_plain_and_different(english + [art.player("Mia", seat) for seat in range(6)])


def test_trophies_show_colour_and_symbols_even_unknown_ones():
    kinds = [("gold", []), ("red", []), ("red", ["cog"]), ("red", ["cog", "leaf"]), ("red", ["wolke"])]
    trophies = [Trophy(name={"en": "Cup"}, colour=colour, symbols=symbols) for colour, symbols in kinds]
    assert_plain_and_different([art.trophy(trophy) for trophy in trophies])


def test_every_kind_of_shape_prints_without_a_black_outline():
    shapes = """box white 5 5 20 20 4; oval white 40 15 9; dot white 65 15 9 5; dots white 4 85 10 85 22
        puffs white 15 50 8 24 50 8; shape white M40 40h20v20Z; patch white M70 40h20v20Z
        line white 3 M5 80h30; rod white 5 M50 80h30"""
    pdf = FPDF(unit="pt", format=(200, 200))
    pdf.add_page()
    pdf.image(io.BytesIO(document(draw(shapes)).encode()), 0, 0, 200, 200)
    pixels = np.array(pypdfium2.PdfDocument(bytes(pdf.output()))[0].render().to_pil().convert("L"))
    assert 80 < pixels.min() < 160  # the soft outlines are there, and nothing darker


@pytest.mark.parametrize("backdrop", ["festive-day", "quiet-evening", "golden-evening"])
def test_a_backdrop_stays_in_its_frame(backdrop):
    """The page does not clip it."""
    box = extent_of([read_placement(backdrop)])
    assert box == pytest.approx((0, 0, 150, 100), abs=1)
