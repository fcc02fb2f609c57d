"""Founding, finding and resuming villages."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from narrator.language import Problem
from narrator.pack.loading import load_pack
from narrator.rules.needs import missing_content
from narrator.storage.finding import find_folder
from narrator.storage.folders import saves_folder
from narrator.storage.transfer import import_village
from narrator.storage.villages import (
    list_villages,
    open_village,
    read_village,
    unreadable_villages,
)
from tests.support.packs import Table

FORMAT_1 = Path(__file__).with_name("format-1")


def test_a_village_resumes_with_its_moment_language_and_memory(found, moments):
    with found() as save:
        save.village.memory.taught.append("undo")
        save.save_village()
    with open_village("Oakley") as save:
        assert (save.current, save.village.language) == (moments[3], "de")
        assert (save.village.memory.taught, save.take_notices()) == (["undo"], [])


def test_undo_reaches_back_to_the_founding_across_restarts_and_redo_reverses_it(found, moments):
    found().close()
    for number in (3, 2, 1):
        with open_village("Oakley") as save:
            assert save.undo() == moments[number]
    with open_village("Oakley") as save:
        assert (save.can_undo, save.undo(), save.current) == (False, None, moments[0])
        assert [save.redo() for _ in range(4)] == [*moments[1:4], None]


def test_undo_leaves_the_memory_alone(found):
    with found() as save:
        save.village.memory.taught.append("undo")
        save.undo()
    assert read_village("Oakley").village.memory.taught == ["undo"]


def test_a_new_move_ends_the_redo(found, moments):
    with found() as save:
        save.undo(), save.undo(), save.record(moments[5])
    with open_village("Oakley") as save:
        assert (save.redo(), list(save.history())) == (None, [*moments[:2], moments[5]])


def test_villages_are_listed_the_latest_first(found, moments):
    assert (list_villages(), open_village("Oakley")) == ([], None)
    old = found("Old")
    found("New")
    old.record(moments[4])
    listed = [(v.name, v.pack, v.language, v.year, v.players) for v in list_villages()]
    assert listed == [(name, "example", "de", 1, ("Mia", "Ben")) for name in ("Old", "New")]


def test_any_name_is_just_a_name(found, home):
    names = [
        "Jürgen's Dorf",
        "Jurgens Dorf",
        "../x",
        "x",
        "/x",
        "..",
        "C:\\x",
        "packs",
        "con",
        "🏡",
        "村" * 100,
    ]
    for name in names:
        found(name, moves=0).close()
    assert [read_village(name).village.name for name in names] == names
    assert {file.parent.parent for file in home.parent.rglob("village.json")} == {saves_folder()}


@pytest.mark.parametrize("spelling", ["JÜRGEN'S DORF", "Ju\u0308rgen's Dorf", " Jürgen’s  Dorf "])
def test_names_match_in_any_case_and_unicode_form(found, spelling):
    found("Jürgen's Dorf").close()
    assert read_village(spelling).village.name == "Jürgen's Dorf"
    with pytest.raises(Problem, match="already a village"):
        found(spelling)


@pytest.mark.parametrize("name", ["", "  ", "x" * 101, "a\0b", "\udcff"])
def test_what_is_no_name_is_refused(found, files, name):
    with pytest.raises(Problem, match="needs a name"):
        found(name)
    assert files() == {}


def test_a_renamed_folder_is_still_found_and_a_copy_is_listed_once(found, moments):
    found().close()
    path = find_folder("Oakley").path
    shutil.copytree(path, path.with_name("backup"))
    assert [village.name for village in list_villages()] == ["Oakley"]
    shutil.rmtree(path)
    with open_village("Oakley") as save:
        assert save.current == moments[3]


def test_a_second_narrator_is_refused_but_may_read(found, files, moments):
    save = found()
    before = files()
    code = "from narrator.storage.villages import open_village; open_village('oakley')"
    assert (
        "already open" in subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr
    )
    assert (list(read_village("Oakley").history()), files()) == (moments[:4], before)
    save.close()
    open_village("Oakley").close()


def test_a_newer_format_is_refused_untouched_and_hides_no_other(found, files):
    found("Future").close(), found("Oakley").close()
    find_folder("Future").head.write_text(json.dumps({"format": 2, "all": "different"}))
    before = files()
    with pytest.raises(Problem, match="newer version"):
        open_village("Future")
    with pytest.raises(Problem, match="already a village"):
        found("Future")
    assert [village.name for village in list_villages()] == ["Oakley"]
    assert ([problem.key for problem in unreadable_villages()], files()) == (["saves.newer"], before)


@pytest.mark.parametrize("source", ["folder", "export"])
def test_format_1_still_opens_undoes_and_plays_to_the_end(source):
    """The fixture is never made anew: a later format gets a folder of its own beside it."""
    if source == "folder":
        shutil.copytree(FORMAT_1 / "saves", saves_folder())
    else:
        import_village(FORMAT_1 / "jurgens-dorf.village")
    table = Table(load_pack(FORMAT_1 / "pack"))
    with open_village("Jürgen's Dorf") as save:
        table.state = save.current.state
        assert (save.take_notices(), save.village.memory.taught) == ([], ["undo"])
        assert (save.undo().said[0].text, save.current.state.turn) == ("Eine Ziege!", 0)
    assert missing_content(table.pack, table.state) == []
    assert (table.state.stickers["hut"].cell, table.state.villagers) == ((1, 0), ["ida"])
    assert table.play("keep").state.resources == {"wood": 2, "food": 1, "gold": 0, "ore": 0}
    assert table.play_until("end").state.cards == ["goat"]
