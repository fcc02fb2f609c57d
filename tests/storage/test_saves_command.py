"""`narrator saves`, called in this process the way the command line calls it."""

import gzip
import io
import json
import shutil
import sys
from datetime import UTC, datetime

import pytest

from narrator.cli import options
from narrator.cli.main import main
from narrator.storage.finding import find_folder
from narrator.storage.folders import private_packs_folder
from narrator.storage.packs import find_pack
from narrator.storage.records import Moment, Village
from narrator.storage.snapshot import Snapshot, encode
from narrator.storage.villages import list_villages, open_village, read_village

HEADER = b'{"kind": "narrator village", "format": 1, "moves": 1}\n'


@pytest.fixture
def saves(monkeypatch, capsys, tmp_path):
    """Returns the exit status and all that was printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(options, "_chosen", None)

    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "argv", ["narrator", "saves", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, "".join(capsys.readouterr())

    return run


def exported(state, name="Guest", pack="example"):
    village = Village(name=name, pack=pack, language="en")
    now = datetime.now(UTC)
    return HEADER + encode(
        Snapshot.model_construct(village=village, played=now, number=0, moment=Moment(state=state))
    )


def test_the_list_shows_each_village_and_why_one_cannot_be_played(saves, found):
    assert "no villages yet" in saves("list")[1]
    found("Jürgen's Dorf")
    assert json.loads(saves("list", "--json")[1])["players"] == ["Mia", "Ben"]
    found("Future", moves=0).close()
    find_folder("Future").head.write_text('{"format": 2}')
    status, said = saves("list", "--lang", "de")
    assert (status, "Jürgen's Dorf: Jahr 1, mit Mia und Ben" in said, "neueren Version" in said) == (
        0,
        True,
        True,
    )


def test_a_village_in_play_is_exported_and_imported_with_its_history(saves, found, moments):
    save = found("../Jürgen")
    save.village.memory.taught.append("undo")
    save.undo()
    assert saves("export", "../jürgen")[0] == 0
    save.close()
    assert (saves("delete", "../Jürgen", "--yes")[0], list_villages()) == (0, [])
    assert saves("import", "jurgen.village")[0] == 0
    with open_village("../Jürgen") as save:
        assert (list(save.history()), save.village.memory.taught) == (moments[:3], ["undo"])
        assert (save.undo(), save.take_notices()) == (moments[2], [])


def test_the_hint_after_an_import_can_be_typed_as_it_stands(saves, moments, tmp_path):
    (tmp_path / "guest.village").write_bytes(exported(moments[0].state, name='say "hi" $HOME'))
    assert """narrator play --save 'say "hi" $HOME'""" in saves("import", "guest.village")[1]


def test_export_replaces_a_file_only_when_forced(saves, found, tmp_path):
    found()
    (tmp_path / "notes").write_text("mine")
    assert (saves("export", "Oakley", "notes")[0], (tmp_path / "notes").read_text()) == (2, "mine")
    assert saves("export", "Oakley", "notes", "--force")[0] == 0


@pytest.mark.parametrize("where", ["packs folder", "marked private", "gone"])
def test_no_word_of_a_private_pack_is_exported(saves, found, tmp_path, where):
    pack = private_packs_folder() / "ours" if where == "packs folder" else tmp_path / "ours"
    if where != "gone":
        shutil.copytree(find_pack("example"), pack)
    if where == "marked private":
        (pack / "private.yaml").write_text("private: true")
    found(pack=str(pack))
    assert "left out" in saves("export", "Oakley")[1]
    content = gzip.decompress((tmp_path / "oakley.village").read_bytes())
    assert (b"Mia" in content, b"Story" in content, b"Move" in content) == (True, False, False)


def test_import_never_replaces_a_village_but_takes_another_name(saves, found, files):
    found()
    saves("export", "Oakley")
    before = files()
    status, said = saves("import", "oakley.village")
    assert (status, "--name" in said, files()) == (2, True, before)
    assert saves("import", "oakley.village", "--name", "Twin")[0] == 0
    assert read_village("Twin").current == read_village("Oakley").current


@pytest.mark.parametrize("path", ["/home/nobody/story", "C:\\Users\\Mia\\story", "\\\\server\\share\\story"])
def test_another_computers_pack_path_becomes_an_id_or_what_is_asked_for(saves, moments, tmp_path, path):
    (tmp_path / "guest").write_bytes(exported(moments[0].state, pack=path))
    assert "pack story is not on this computer" in saves("import", "guest")[1]
    saves("import", "guest", "--name", "Twin", "--pack", "example")
    assert [read_village(name).village.pack for name in ("Guest", "Twin")] == ["story", "example"]


def changed(state, **fields):
    state = state.copy()
    vars(state).update(fields)
    return state


BAD_FILES = {
    "empty": (lambda state: b"", "not an exported village"),
    "a picture": (lambda state: b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not an exported village"),
    "cut": (lambda state: gzip.compress(exported(state))[:-6], "not an exported village"),
    "a move short": (lambda state: exported(state).replace(b'"moves": 1', b'"moves": 2'), "damaged"),
    "a bomb": (lambda state: gzip.compress(HEADER) + gzip.compress(bytes(10**7)) * 1000, "damaged"),
    "endless": (lambda state: HEADER.replace(b"1}", b"99999999}"), "too large"),
    "newer": (lambda state: exported(state).replace(b'"format": 1', b'"format": 2'), "newer version"),
    "no players": (lambda state: exported(changed(state, players=[])), "damaged"),
    "no agenda": (lambda state: exported(changed(state, agenda=[])), "damaged"),
    "no stock": (lambda state: exported(changed(state, resources={"wood": 99})), "damaged"),
    "no name": (lambda state: exported(state, name="\x1b[2J"), "needs a name"),
}


@pytest.mark.parametrize("kind", BAD_FILES)
def test_a_bad_file_is_refused_and_leaves_nothing(saves, files, moments, tmp_path, kind):
    make, reason = BAD_FILES[kind]
    (tmp_path / "guest").write_bytes(make(moments[0].state))
    status, said = saves("import", "guest")
    assert (status, reason in said, files()) == (2, True, {})


def test_a_huge_file_is_refused_unread(saves, tmp_path):
    with (tmp_path / "film").open("wb") as file:
        file.truncate(10**9)
    assert "too large" in saves("import", "film")[1]


def test_a_strangers_names_send_no_control_codes_to_the_terminal(saves, moments, tmp_path):
    (tmp_path / "guest").write_bytes(exported(changed(moments[0].state, players=["\x1b[2JMia"])))
    assert saves("import", "guest")[0] == 0
    assert "\x1b" not in saves("list")[1]


@pytest.mark.parametrize(
    ("typed", "status", "left"), [("yes\n", 0, 0), ("Ja!\n", 0, 0), ("no\n", 0, 1), ("\n", 0, 1), ("", 2, 1)]
)
def test_delete_asks_first(saves, found, typed, status, left):
    found(moves=0).close()
    assert (saves("delete", "Oakley", typed=typed)[0], len(list_villages())) == (status, left)


def test_a_village_in_play_is_not_deleted(saves, found):
    found(moves=0)
    assert (saves("delete", "Oakley", "--yes")[0], len(list_villages())) == (2, 1)


def test_an_unreadable_village_is_deleted_by_the_name_that_the_list_shows(saves, found, files):
    found(moves=0).close()
    shown = find_folder("Oakley").path.name
    for file in files():
        file.write_text("?")
    assert shown in saves("list")[1]
    assert (saves("delete", shown, "--yes")[0], files()) == (0, {})


@pytest.mark.parametrize("command", [["export", "Nowhere"], ["delete", "..", "--yes"], ["import", "nothing"]])
def test_what_does_not_exist_is_named(saves, command):
    status, said = saves(*command)
    assert (status, f" {command[1]}." in said) == (2, True)
