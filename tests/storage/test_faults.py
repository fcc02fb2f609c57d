"""Damaged files, full disks, read-only folders, and a kill between any two writes."""

import errno
import json
import os
import resource
import shutil
from contextlib import contextmanager, suppress

import pytest

from narrator.language import Problem
from narrator.storage.finding import find_folder
from narrator.storage.folders import saves_folder
from narrator.storage.villages import list_villages, open_village, read_village

DAMAGE = {
    "empty": lambda data: b"",
    "cut": lambda data: data[: len(data) // 2],
    "zeroed": lambda data: bytes(len(data)),
    "not text": lambda data: b"\xff\xfe" + data,
    "other json": lambda data: b"[1]",
    "nested": lambda data: b"[" * 100_000,
    "one letter": lambda data: data.replace(b"Mia", b"Mib"),
}


def damage(file, how="cut"):
    file.write_bytes(broken := DAMAGE[how](file.read_bytes()))
    return broken


def notices(save):
    told = save.take_notices()
    assert all(notice.told("de") != notice.told("en") for notice in told)
    return [notice.key.removeprefix("saves.") for notice in told]


@pytest.fixture
def folder(found):
    found().close()
    return find_folder("Oakley")


@contextmanager
def full_disk():
    """The system really refuses to let any file grow past 100 bytes."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only():
    """Faked, because permissions do not bind a test that runs as root."""

    def refuse(*_, **__):
        raise PermissionError(errno.EACCES, "Permission denied")

    with pytest.MonkeyPatch.context() as patch:
        for call in ("mkdir", "unlink", "rename"):
            patch.setattr(f"pathlib.Path.{call}", refuse)
        yield


@pytest.mark.parametrize("how", DAMAGE)
def test_a_damaged_head_falls_back_says_so_once_and_is_kept(folder, files, moments, how):
    broken = damage(folder.head, how)
    assert [village.name for village in list_villages()] == ["Oakley"]
    for said in (["fell-back"], []):
        with open_village("Oakley") as save:
            assert (save.current, notices(save)) == (moments[3], said)
    assert broken in files().values()


def test_a_damaged_last_move_is_mended_from_the_head(folder, files, moments):
    broken = damage(folder.move(3))
    with open_village("Oakley") as save:
        assert (notices(save), save.undo(), save.redo()) == (["mended"], moments[3], moments[3])
    assert broken in files().values()


def test_with_both_damaged_play_goes_on_from_the_last_good_move(folder, files, moments):
    broken = {damage(folder.head), damage(folder.move(3))}
    with open_village("Oakley") as save:
        assert (save.current, notices(save), save.redo()) == (moments[2], ["fell-back"], None)
        save.record(moments[4])
    assert broken <= set(files().values())


def test_undo_and_the_history_step_over_a_damaged_move(folder, files, moments):
    folder.move(2).write_bytes(broken := folder.move(2).read_bytes().replace(b'"format":1', b'"format":3'))
    with open_village("Oakley") as save:
        assert list(save.history()) == [*moments[:2], moments[3]]
        save.undo()
        assert (save.current, notices(save)) == (moments[1], ["skipped"])
        save.record(moments[4])
    assert broken in files().values()


def test_a_head_that_a_power_cut_left_behind_loses_no_move(folder, moments):
    with open_village("Oakley") as save:
        old_head = folder.head.read_bytes()
        save.record(moments[4]), save.record(moments[5])
    folder.head.write_bytes(old_head)
    with open_village("Oakley") as save:
        assert (list(save.history()), save.can_redo, notices(save)) == (moments, False, [])


def test_the_head_alone_is_enough_to_play_on(folder, moments):
    shutil.rmtree(folder.move(0).parent)
    with open_village("Oakley") as save:
        save.record(moments[4])
        assert list(save.history()) == moments[3:5]


def test_a_village_without_one_good_file_is_refused_untouched(folder, found, files):
    for file in files():
        damage(file)
    found("Other")
    before = files()
    with pytest.raises(Problem, match="cannot read any"):
        open_village("Oakley")
    assert ([village.name for village in list_villages()], files()) == (["Other"], before)


def test_a_file_saved_again_by_an_editor_is_not_damaged(folder, moments):
    text = json.dumps(json.loads(folder.head.read_bytes()), indent=4)
    folder.head.write_text(text, encoding="utf-8-sig", newline="\r\n")
    with open_village("Oakley") as save:
        assert (save.current, notices(save)) == (moments[3], [])


@pytest.mark.parametrize(("fault", "notice"), [(full_disk, "disk-full"), (read_only, "cannot-write")])
def test_play_and_undo_go_on_without_the_disk_and_all_is_written_later(found, moments, fault, notice):
    save = found()
    with fault():
        save.undo(), save.undo(), save.record(moments[4]), save.record(moments[5])
        assert (save.undo(), save.redo(), notices(save)) == (moments[5], moments[5], [notice])
    save.record(moments[3])
    assert notices(save) == ["writing-again"]
    assert list(read_village("Oakley").history()) == [*moments[:2], *moments[4:6], moments[3]]


def test_a_full_disk_leaves_the_last_save_whole_and_closing_says_so(found, files, moments):
    save = found()
    before = files()
    with full_disk():
        save.record(moments[4])
        save.close()
    assert (notices(save), files()) == (["disk-full", "left-unsaved"], before)


def test_a_village_is_founded_although_its_folder_cannot_be_made(found, home, moments):
    home.write_text("a file in the folder's place")
    save = found()
    assert (notices(save), list_villages(), save.undo()) == (["cannot-write"], [], moments[3])
    home.unlink()
    save.close()
    assert list(read_village("Oakley").history()) == moments[:3]


def test_a_game_begun_read_only_never_overwrites_one_played_since(folder, moments):
    with read_only():
        first = open_village("Oakley")
    with open_village("Oakley") as second:
        second.record(moments[4])
    first.record(moments[5])
    assert notices(first) == ["cannot-write", "met-another", "writing-again"]
    assert [history.latest.moment for history in read_village("Oakley").histories] == [moments[5], moments[4]]


def test_a_folder_that_vanishes_during_play_is_written_anew(found, moments):
    save = found()
    shutil.rmtree(saves_folder())
    save.record(moments[4])
    assert read_village("Oakley").current == moments[4]


class Killed(BaseException):
    pass


@pytest.mark.parametrize("calls", range(6))
@pytest.mark.parametrize("change", ["record", "undo"])
def test_a_kill_between_any_two_writes_leaves_the_old_line_or_the_new(found, moments, change, calls):
    save, left = found(moves=4), iter(range(calls))
    save.undo(), save.undo()

    def dying(call):
        def checked(*arguments, **named):
            if next(left, None) is None:
                raise Killed
            return call(*arguments, **named)

        return checked

    with pytest.MonkeyPatch.context() as patch, suppress(Killed):
        for name in ("replace", "unlink"):
            patch.setattr(os, name, dying(getattr(os, name)))
        save.record(moments[5]) if change == "record" else save.undo()
    save.close()
    with open_village("Oakley") as save:
        assert save.current in (moments[2], moments[5] if change == "record" else moments[1])
        while save.redo():
            pass
        line = list(save.history())
        assert line in (moments[: len(line)], [*moments[:3], moments[5]])
        assert notices(save) == []
    assert not list(saves_folder().rglob("*.partial"))
