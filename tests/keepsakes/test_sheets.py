import re
import shutil
from contextlib import closing
from itertools import product
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.keepsakes import fonts
from narrator.keepsakes.sheets.boards import parts_of
from narrator.keepsakes.sheets.paper import CELL, MARGIN, TOP
from narrator.keepsakes.sheets.years import Schedule
from narrator.pack.loading import load_pack
from narrator.rules import game
from narrator.rules.moves import Choose
from narrator.rules.questions import question
from narrator.storage.packs import find_pack

POINTS = 72 / 25.4


def pages(path):
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


def text(path):
    return " ".join(pages(path))


def rendered(path, heading):
    """Four pixels to the millimetre."""
    number = next(n for n, page in enumerate(pages(path)) if page.startswith(heading))
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        return np.array(pdf[number].render(scale=4 / POINTS).to_pil().convert("RGB"), int)


def test_the_hint_can_be_typed_as_it_stands(narrator, mill):
    shutil.copy(mill.path, "$mill.yaml")
    assert "--pack '$mill.yaml'" in narrator("print", "--pack", "$mill.yaml", "--year", 2)[1]


def test_the_first_file_has_the_table_and_spoils_no_later_year(narrator, mill):
    status, said = narrator("print", "--pack", mill.path)
    assert status == 0 and "--placement printed" in said
    assert sorted(path.name for path in Path("mill-sheets").iterdir()) == ["mill-year-02.pdf", "mill.pdf"]
    first, second = text("mill-sheets/mill.pdf"), text("mill-sheets/mill-year-02.pdf")
    for part in (
        "The meadow, part 2 of 2",
        "The hills",
        "Happiness",
        "Trophies",
        "Tokens",
        "Marks",
        "1B the pen",
    ):
        assert part in first
    for later in ("2A the big mill", "Master Miller"):
        assert later in second and later not in first


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("Letter", (216, 279))])
def test_a_sticker_is_as_large_as_its_cells_on_either_paper(narrator, mill, paper, size):
    narrator("print", "--pack", mill.path, "--paper", paper, "--year", 1, "--output", "a.pdf")
    sheet, board = rendered("a.pdf", "Sticker page 1"), rendered("a.pdf", "The meadow, part 2")
    assert (sheet.shape[1] / 4, sheet.shape[0] / 4) == pytest.approx(size, abs=1)
    cottage = sheet[4 * (TOP + 7) : 4 * (TOP + 25), : 4 * (MARGIN + 2 * CELL + 3)]
    four_cells = board[4 * (TOP + 1) : 4 * (TOP + 20)]
    for picture, cells in ((cottage, 2), (four_cells, 4)):
        inked = np.flatnonzero(picture.min(axis=(0, 2)) < 200)
        assert np.ptp(inked) / 4 == pytest.approx(cells * CELL, abs=0.6)
    red, _, blue = board[4 * (TOP + 20), 4 * (MARGIN + 2 * CELL + 10)]
    assert blue > red + 50  # the river is in the third column after the fold


@settings(max_examples=40)
@given(st.integers(1, 60), st.integers(1, 60), st.none() | st.integers(1, 60))
def test_the_parts_of_a_board_cover_it_once_and_meet_at_the_fold(width, height, fold):
    parts = parts_of(width, height, fold)
    assert sorted(cell for part in parts for cell in product(*part)) == list(
        product(range(width), range(height))
    )
    for columns, rows in parts:
        assert len(columns) * CELL <= 259 and len(rows) * CELL <= 165
        assert not (fold and fold in columns and fold - 1 in columns)


@pytest.mark.parametrize("coded", [True, False])
def test_every_sticker_that_the_narrator_names_is_on_the_sheets(narrator, mill, sit_down, coded):
    if not coded:
        for code in ("    code: 1A\n", ", code: 1B", ", code: 2A"):
            mill.replace(code, "")
    narrator("print", "--pack", mill.path, "--lang", "de", "--output", "bögen/dorf.pdf")
    family, named = sit_down("de", placing="printed"), []
    for name in ("dorf.pdf", "dorf.pdf", "dorf-year-02.pdf"):
        family.play_until(lambda view: view.kind == "placement")
        asked = re.search(r"(?:Sticker (\w+) auf)?: (.*)\.$", family.heard[-2])
        named.append(" ".join(filter(None, asked.groups())))
        assert named[-1] in text(Path("bögen", name))
        family.type("fertig")
    assert named[-1] == ("2A die große Mühle" if coded else "die große Mühle")
    assert "Mühle" not in text("bögen/dorf.pdf")
    family.play_until(lambda view: view.state["ending"] == "bread")


def test_the_campaign_never_asks_for_a_piece_from_a_later_file():
    pack = load_pack(find_pack("village"))
    schedule = Schedule(pack)
    stickers = {key: year for year in pack.years for sheet in schedule.sheets(year) for key in sheet.stickers}
    trophies = {key: year for year in pack.years for key in schedule.trophies(year)}
    assert stickers.keys() == pack.stickers.keys() and trophies.keys() == pack.trophies.keys()
    assert set(trophies.values()) == set(pack.years)
    for seed in range(3):
        chance, (state, _) = np.random.default_rng(seed), game.found(pack, ["Mia"], seed, "printed")
        while state.ending is None:
            offers = [offer.id for offer in question(pack, state).offers if offer.available]
            state, _ = game.play(pack, state, Choose(str(chance.choice(offers))))
            assert not [key for key in state.stickers if stickers[key] > state.year]
            assert not [key for key in state.trophies if trophies[key] > state.year]


def test_letters_print_without_a_system_font(narrator, mill, monkeypatch):
    monkeypatch.setattr(fonts, "_system_fonts", list)
    mill.replace("the big mill", "Łódź Мельница μύλος")
    mill.replace("Master Miller", "Şef <b>Nguyễn 村")
    status, said = narrator("print", "--pack", mill.path, "--year", 2, "--output", "two.pdf")
    assert status == 0 and "question marks: 村" in said
    assert "Łódź Мельница μύλος" in text("two.pdf") and "Şef <b>Nguyễn ?" in text("two.pdf")


def test_a_system_font_helps_out_and_a_damaged_one_does_no_harm(narrator, mill, monkeypatch, tmp_path):
    (tmp_path / "damaged.ttf").write_bytes(b"no font")
    spare = fonts._bundled("font_source_sans_pro", "SourceSansPro-Regular.ttf")
    monkeypatch.setattr(fonts, "_font_files", lambda: [tmp_path / "damaged.ttf", spare])
    monkeypatch.setattr(fonts, "_system_fonts", fonts._system_fonts.__wrapped__)
    assert "→" not in fonts.letters_of(fonts.PLAIN)
    mill.replace("the big mill", "mill → there")
    _, said = narrator("print", "--pack", mill.path, "--year", 2, "--output", "two.pdf")
    assert "mill → there" in text("two.pdf") and "question marks" not in said


def test_the_largest_sticker_and_a_very_long_name_stay_on_the_page(narrator, mill):
    mill.replace("the big mill}, code: 2A", f"{'Windmill' * 30}}}, code: 2A, size: 9x9")
    assert narrator("print", "--pack", mill.path, "--year", 2, "--output", "two.pdf")[0] == 0
    page = rendered("two.pdf", "Sticker page 2")
    assert page[:, -4 * (MARGIN - 1) :].min() == 255 and "2A Windmill" in text("two.pdf")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--year", 7], "1 and 2"),
        (["--output", "board.png"], "ends in .pdf"),
        (["--paper", "a3"], "a3"),
        (["--pack", "nowhere"], "nowhere"),
        (["--pack", "box"], "stickers of its own"),
    ],
)
def test_bad_flags_are_refused_and_nothing_is_written(narrator, mill, flags, cause):
    status, said = narrator("print", "--pack", mill.path, *flags)
    assert status == 2 and cause in said
    assert not list(Path().iterdir())
