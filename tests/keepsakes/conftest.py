import shutil
import sys
from pathlib import Path

import pytest

from narrator.box.playing.pictures import look_at
from narrator.cli import main, options
from narrator.cli.conversation import Wishes, open_conversation
from narrator.dialogue.inputs import Typed
from narrator.storage.settings import load_settings
from tests.support.family import respond


@pytest.fixture
def narrator(tmp_path, monkeypatch, capsys):
    """Runs a command in an empty folder, and returns its exit status and all that it printed."""
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["narrator", *map(str, arguments)])
        monkeypatch.setattr(options, "_chosen", None)
        with pytest.raises(SystemExit) as ended:
            main.main()
        return ended.value.code, "".join(capsys.readouterr())

    return run


@pytest.fixture
def mill(tmp_path):
    """A copy of the test pack, and a way to edit it."""

    class Mill:
        path = shutil.copy(Path(__file__).with_name("mill.yaml"), tmp_path)

        def replace(self, old, new):
            text = Path(self.path).read_text(encoding="utf-8")
            assert old in text
            Path(self.path).write_text(text.replace(old, new), encoding="utf-8")

    return Mill()


class Family:
    def __init__(self, wishes):
        self.host = open_conversation(wishes, load_settings())
        self.heard = [line.text for line in self.host.open().lines]

    def type(self, *texts):
        for text in texts:
            given = look_at(text, self.host.language) if isinstance(text, Path) else Typed(text)
            self.heard += [line.text for line in respond(self.host, given).lines]

    def play_until(self, reached):
        """Always takes the first way on."""
        for _ in range(200):
            view = self.host.view()
            if reached(view):
                return
            self.type(next(option.say for option in view.options if option.available))
        raise AssertionError(self.heard[-10:])


@pytest.fixture
def sit_down(mill, monkeypatch):
    """The game keeps running until the test is over."""
    families = []
    monkeypatch.setattr(options, "_chosen", None)

    def start(language="en", **flags):
        flags = {
            "pack": mill.path,
            "save": "Home",
            "players": "Mia,Ben",
            "seed": 1,
            "placing": "auto",
        } | flags
        families.append(Family(Wishes(language, **flags)))
        return families[-1]

    yield start
    for family in families:
        family.host.close()
