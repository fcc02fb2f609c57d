"""Sync tools put older files back, rename files and folders, and mix the files of two computers."""

import json
import shutil
from itertools import count
from random import Random

import pytest

from narrator.language import Problem
from narrator.storage.finding import find_folder
from narrator.storage.folders import saves_folder
from narrator.storage.move_files import read_snapshot
from narrator.storage.records import Village
from narrator.storage.snapshot import _checksum
from narrator.storage.villages import (
    Diverged,
    delete_village,
    found_village,
    list_villages,
    open_village,
    read_village,
)

CONFLICTS = {
    "Dropbox": "{} (Jan's conflicted copy 2026-05-03)",
    "OneDrive": "{}-DESKTOP-4F7K2",
    "iCloud": "{} 2",
    "Syncthing": "{}.sync-conflict-20260503-180501-ABCDEF1",
    "Nextcloud": "{} (conflicted copy 2026-05-03 180501)",
}


class Oakley:
    """Its moves are known by their labels."""

    def __init__(self, moment):
        self.moment = moment
        found_village(Village(name="Oakley", pack="example", language="en"), self.move("0")).close()
        self.path = find_folder("Oakley").path

    def move(self, label):
        return self.moment.model_copy(update={"label": label})

    def play(self, *steps):
        with open_village("Oakley") as save:
            for step in " ".join(steps).split():
                getattr(save, step)() if step in ("undo", "redo") else save.record(self.move(step))
            return [notice.key for notice in save.take_notices()]

    def files(self):
        return {str(f.relative_to(self.path)): f.read_bytes() for f in sorted(self.path.rglob("*.json"))}

    def put(self, files, conflict=None, into=None):
        """With a conflict's pattern, a file that differs is put beside the one that is there."""
        for name, content in files.items():
            file = (into or self.path) / name
            while conflict and file.exists() and file.read_bytes() != content:
                file = file.with_stem(conflict.format(file.stem))
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)

    def elsewhere(self, *steps):
        """The files of another computer that plays on from here."""
        here = self.files()
        self.play(*steps)
        there = self.files()
        self.become(here)
        return there

    def become(self, files):
        shutil.rmtree(self.path)
        self.put(files)

    def choose(self, last):
        with pytest.raises(Diverged) as asked:
            open_village("Oakley")
        keys = {history.latest.moment.label: history.key for history in asked.value.histories}
        with open_village("Oakley", keys[last]) as save:
            return set(keys), [str(notice) for notice in save.take_notices()]


@pytest.fixture
def oakley(moments):
    return Oakley(moments[0])


def villages():
    """Each opens without a question."""
    told = {}
    for village in list_villages():
        with open_village(village.name) as save:
            told[village.name] = " ".join(moment.label for moment in save.history())
    return told


def as_released(files):
    """Without the fields that tell moves apart."""
    older = {}
    for name, content in files.items():
        fields = json.loads(content)
        fields = {k: fields[k] for k in ("village", "played", "number", "undone", "moment")}
        older[name] = json.dumps({"format": 1, "checksum": _checksum(fields), **fields}).encode()
    return {name: content for name, content in older.items() if not name.startswith("aside")}


WRITTEN_BY = pytest.mark.parametrize("written", [dict, as_released])


@WRITTEN_BY
def test_an_older_head_from_after_an_undo_is_caught_up(oakley, written):
    oakley.play("1 2 undo")
    head = oakley.files()["village.json"]
    oakley.play("a b c")
    oakley.become(written(oakley.files() | {"village.json": head}))
    assert (oakley.play("d"), villages()) == ([], {"Oakley": "0 1 a b c d"})


@WRITTEN_BY
def test_an_older_head_is_caught_up_across_a_move_that_has_not_arrived_yet(oakley, written):
    head = oakley.files()["village.json"]
    oakley.play("1 2 3")
    files = written(oakley.files() | {"village.json": head})
    late = {"moves/000001.json": files.pop("moves/000001.json")}
    oakley.become(files)
    oakley.play("4")
    oakley.put(late)
    assert villages() == {"Oakley": "0 1 2 3 4"}


@WRITTEN_BY
@pytest.mark.parametrize(
    ("last", "after"), [("3", {"Oakley": "0 1 2 3 x"}), ("1", {"Oakley": "0 1 x", "Oakley 2": "0 1 2 3"})]
)
def test_a_head_never_takes_back_more_than_it_undid(oakley, written, last, after):
    oakley.play("1 2 undo")
    head = oakley.files()["village.json"]
    oakley.play("redo 3")
    oakley.become(written(oakley.files() | {"village.json": head}))
    assert oakley.choose(last)[0] == {"1", "3"}
    oakley.play("x")
    assert villages() == after


@WRITTEN_BY
@pytest.mark.parametrize("tool", CONFLICTS)
def test_two_computers_that_both_played_on_are_asked_once(oakley, written, tool):
    oakley.play("1")
    theirs = written(oakley.elsewhere("a b c"))
    oakley.play("x y")
    oakley.become(written(oakley.files()))
    oakley.put(theirs, CONFLICTS[tool])
    before = oakley.files()
    with pytest.raises(Diverged):
        open_village("Oakley")
    assert oakley.files() == before
    assert oakley.choose("c") == ({"c", "y"}, ["The other game is now a village of its own: Oakley 2."])
    oakley.put(before, CONFLICTS[tool])  # the tool delivers it all once more
    assert villages() == {"Oakley": "0 1 a b c", "Oakley 2": "0 1 x y"}


@pytest.mark.parametrize(
    ("last", "after"), [("b", {"Oakley": "0 1 a b"}), ("1", {"Oakley": "0 1", "Oakley 2": "0 1 a b"})]
)
def test_a_newer_copy_of_the_folder_is_offered(oakley, last, after):
    oakley.play("1")
    oakley.put(oakley.elsewhere("a b"), into=oakley.path.with_name(oakley.path.name + " (conflicted copy)"))
    assert oakley.choose(last)[0] == {"1", "b"}
    assert villages() == after
    assert (delete_village("Oakley"), "Oakley" in villages()) == ([], False)


def test_a_backup_beside_the_village_is_left_alone_and_named_on_deleting(oakley):
    oakley.play("1 2")
    backup = shutil.copytree(oakley.path, saves_folder() / "backup")
    oakley.play("undo a")
    assert villages() == {"Oakley": "0 1 a"}
    assert [notice.values for notice in delete_village("Oakley")] == [{"path": backup}]
    assert villages() == {"Oakley": "0 1 2"}


def test_of_two_histories_none_is_deleted_before_the_family_has_told_them_apart(oakley):
    theirs = oakley.elsewhere("a")
    oakley.play("x")
    oakley.put(theirs, CONFLICTS["iCloud"])
    before = oakley.files()
    with pytest.raises(Problem, match="Choose one first"):
        delete_village("Oakley")
    assert oakley.files() == before
    oakley.choose("a")
    delete_village("Oakley")
    assert villages() == {"Oakley 2": "0 x"}


def test_two_villages_that_were_founded_under_one_name_keep_their_own_packs(oakley):
    oakley.play("1")
    ours = oakley.files()
    delete_village("Oakley")
    found_village(Village(name="Oakley", pack="village", language="de"), oakley.move("a")).close()
    oakley.put(ours, CONFLICTS["Nextcloud"])
    oakley.choose("1")
    assert villages() == {"Oakley": "0 1", "Oakley 2": "a"}
    assert {each.name: each.pack for each in list_villages()} == {"Oakley": "example", "Oakley 2": "village"}


def test_a_folder_that_was_renamed_or_moved_with_its_home_plays_on(oakley, home, monkeypatch):
    oakley.play("1 2 undo")
    oakley.path.rename(oakley.path.with_name("Unser Dörfchen"))
    monkeypatch.setenv("NARRATOR_HOME", str(home.rename(home.with_name("Dropbox"))))
    assert (oakley.play("redo 3"), villages()) == ([], {"Oakley": "0 1 2 3"})


def test_the_same_move_on_both_computers_and_one_that_was_taken_back_raise_no_question(oakley):
    theirs = oakley.elsewhere("1 2")
    oakley.play("1")
    oakley.put(theirs, CONFLICTS["Dropbox"])
    assert villages() == {"Oakley": "0 1 2"}
    oakley.play("undo undo a")
    oakley.put(theirs, CONFLICTS["OneDrive"])
    assert villages() == {"Oakley": "0 a"}


@WRITTEN_BY
def test_an_undo_and_a_new_move_raise_no_question(oakley, written):
    oakley.play("1 2")
    oakley.become(written(oakley.files()))
    assert (oakley.play("undo a"), villages()) == ([], {"Oakley": "0 1 a"})


def test_files_that_arrive_during_play_are_not_overwritten(oakley):
    theirs = oakley.elsewhere("a b")
    del theirs["moves/000002.json"]  # so that only their head has it
    with open_village("Oakley") as save:
        oakley.put(theirs)
        save.record(oakley.move("x")), save.record(oakley.move("y"))
        assert [notice.key for notice in save.take_notices()] == ["saves.met-another"]
        (oakley.path / "moves/000001.json").rename(oakley.path / "moves/000001-LAPTOP.json")
        save.undo()
        assert (save.current.label, save.redo().label) == ("x", "y")
    oakley.choose("y")
    assert villages() == {"Oakley": "0 x y", "Oakley 2": "0 a b"}


def test_a_move_whose_file_is_replaced_during_play_is_saved_from_the_head(oakley):
    theirs = oakley.elsewhere("a")
    with open_village("Oakley") as save:
        save.record(oakley.move("x"))
        oakley.put({"moves/000001.json": theirs["moves/000001.json"]})
        save.record(oakley.move("y"))
    oakley.choose("y")
    assert villages() == {"Oakley": "0 x y", "Oakley 2": "0 a"}


def labels_in(*patterns):
    files = (file for pattern in patterns for file in saves_folder().glob(pattern))
    return {snapshot.moment.label for snapshot in map(read_snapshot, files) if snapshot}


def merge(oakley, chance, copies, in_play=False):
    """Returns the moves that the tool has left: all, and those that nobody had put aside."""
    files = chance.choice(copies)
    files = as_released(files) if chance.random() < 0.1 else files
    share, conflict = chance.choice([0.3, 0.8, 1]), chance.choice([None, *CONFLICTS.values()])
    some = {name: content for name, content in files.items() if chance.random() < share}
    match chance.randrange(3 if in_play else 0, 8):
        case 0:
            oakley.put(some, into=saves_folder() / f"{oakley.path.name} {chance.random()}")
        case 1:
            oakley.become(files)
        case 2:  # with some files still on their way
            oakley.become(some | {"village.json": files["village.json"]})
        case 3:
            oakley.put({name.replace("moves", "moves 2"): data for name, data in some.items()})
        case 4:
            oakley.put({"village.json": files["village.json"]})
        case _:
            oakley.put(some, conflict)
    return labels_in("**/*.json"), labels_in("*/*.json", "*/moves*/*.json")


def reachable():
    """By opening a village, with a choice if need be, and then by undo or redo."""
    histories = [h for village in list_villages() for h in read_village(village.name).histories]
    return {move.read().moment.label for history in histories for move in history.moves}


def opened(chance):
    try:
        return open_village("Oakley")
    except Diverged as asked:
        return open_village("Oakley", chance.choice(asked.histories).key)


@pytest.mark.parametrize("seed", [*range(8), 168, 481, 539, 858, 1012])
def test_no_merge_of_older_and_newer_files_destroys_a_move(oakley, seed):
    chance, labels = Random(seed), map(str, count(1))
    copies, undone = [oakley.files()], set()

    for _ in range(7):
        present, standing = merge(oakley, chance, copies)
        with opened(chance) as save:
            if disturbed := chance.random() < 0.25:
                assert present <= labels_in("**/*.json")
                present, standing = merge(oakley, chance, copies, in_play=True)
            for step in chance.choices(["move", "undo", "redo"], [6, 3, 1], k=chance.randint(1, 4)):
                if step == "move":
                    save.record(oakley.move(label := next(labels)))
                    present.add(label), standing.add(label)
                elif (moment := getattr(save, step)()) and step == "undo":
                    undone.add(moment.label)
                copies.append(oakley.files())
            last = save.current.label
        assert present <= labels_in("**/*.json")
        assert standing - undone <= reachable()
        if not disturbed:
            with open_village("Oakley") as save:
                assert save.current.label == last
