"""A family comes back to a village whose files or pack have been moved about."""

import shutil
import sys
from contextlib import closing

import pytest

from narrator.cli import options
from narrator.cli.main import main
from narrator.language import Problem
from narrator.live.loop import Game
from narrator.storage.packs import find_pack
from narrator.storage.villages import list_villages
from tests.storage.test_faults import full_disk
from tests.support.family import Family, seating
from tests.support.two_games import played_in_two_places


@pytest.fixture
def sit_down():
    yield from seating(Family)


@pytest.mark.parametrize(
    ("language", "about", "answer", "kept"),
    [
        ("en", "The older game is from today, with Mia and Ben.", "the old one", "of its own: Home 2."),
        ("de", "Das ältere Spiel ist von heute, mit Mia und Ben.", "mit dem alten", "eigenes Dorf: Home 2."),
    ],
)
def test_the_family_says_which_of_two_games_goes_on(sit_down, language, about, answer, kept):
    older, newer = played_in_two_places(language)
    family = sit_down("en")
    assert about in family.greeting and family.view.kind == "setup"
    assert kept in family.say(answer)
    assert family.view.village.stickers == older != newer
    assert {village.name for village in list_villages()} == {"Home", "Home 2"}


def test_the_question_has_keys_and_a_way_out_and_changes_nothing_before_its_answer(sit_down, files):
    _, newer = played_in_two_places()
    before = files()
    family = sit_down(save=None, players=None)
    assert "two different games" in family.type("Home")
    family.press("command:other-village")
    assert family.view.options[0].say == "Home"
    family.type("1")
    assert "the newer game" in family.press("command:space").lower()
    assert files() == before
    family.press("command:yes")
    assert family.view.village.stickers == newer


def test_a_moved_pack_is_named_once_and_found_in_either_place_afterwards(sit_down, tmp_path):
    old, new = shutil.copytree(find_pack("example"), tmp_path / "old"), tmp_path / "new"
    view = sit_down(pack=str(old), save='say "hi" $HOME').view
    old.rename(new)

    def resumed(**flags):
        with closing(Family(save='say "hi" $HOME', **flags).host) as host:
            return host.view().options

    sit_down(pack="example")
    with pytest.raises(Problem, match="""--save 'say "hi" \\$HOME' --pack FOLDER"""):
        resumed()
    with pytest.raises(Problem, match="needs its pack"):
        resumed(pack="village")
    assert resumed(pack=str(new)) == resumed() == view.options
    new.rename(old)
    assert resumed() == view.options


def test_bad_settings_and_a_full_disk_are_told_truthfully(home, monkeypatch, capsys):
    def run(game):
        game.begin()
        while game.step():
            pass
        raise KeyboardInterrupt

    home.mkdir()
    (home / "settings.json").write_text('{"speed": "fast"}')
    monkeypatch.setattr(Game, "run", run)
    monkeypatch.setattr(options, "_chosen", None)
    monkeypatch.setattr("narrator.cli.play._leave_cleanly_on_signals", lambda: None)
    monkeypatch.setattr("narrator.cli.assembly.open_sentence_model", lambda fetch: None)
    monkeypatch.setattr("narrator.cli.assembly.Keyboard.read_lines", lambda _: None)
    monkeypatch.setattr(sys, "argv", ["narrator", "play", "--json", "--pack", "example", "--players", "Mia"])
    with full_disk(), pytest.raises(SystemExit):
        main()
    out, err = capsys.readouterr()
    assert "“speed” cannot be" in out
    assert "could not save the last moves" in err and "is saved" not in err
