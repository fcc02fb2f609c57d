"""Small packs for tests, and a table at which to play them without any dialogue."""

from pathlib import Path
from random import Random

import yaml

from narrator.pack.schema import Pack
from narrator.rules import game
from narrator.rules.happenings import Told
from narrator.rules.moves import GO_ON, Choose
from narrator.rules.questions import question

# Uses every kind of step and sticker, on boards so small that they fill up.
RICH_PACK = Path(__file__).with_name("rich_pack.yaml")

# The fold runs after the third column. Columns 0 to 5 are the west bank, 7 to 10 the east bank.
BOARD = """
boards:
  meadow:
    name: {en: the meadow}
    fold: 3
    rows: ["^.....~....", "......~....", "......~....", "oo....~...^"]
"""


def make_pack(*parts):
    """From pieces of YAML. Titles, names and `say` default to the id, and a year to two blank events."""
    source = {"id": "test", "title": {"en": "Test"}, "languages": ["en"]}
    for part in parts:
        for key, value in yaml.load(part, yaml.CBaseLoader).items():
            source[key] = source.get(key, {}) | value if isinstance(value, dict) else value
    for number, year in source.setdefault("years", {"1": {}}).items():
        year.setdefault("events", {f"first-{number}": {}, f"second-{number}": {}})
    return Pack.model_validate(_labelled(source))


_LABELS = {
    **dict.fromkeys(["years", "events", "catalogue", "endings"], "title"),
    **dict.fromkeys(["stickers", "people", "trophies", "boards"], "name"),
    **dict.fromkeys(["actions", "options"], "say"),
}


def _labelled(value, label=None):
    if isinstance(value, list):
        return [_labelled(item) for item in value]
    if not isinstance(value, dict):
        return value
    if label:
        return {key: {label: {"en": key}} | _labelled(item) for key, item in value.items()}
    return {key: _labelled(item, _LABELS.get(key)) for key, item in value.items()}


class Table:
    """A village in play. `happenings` are those of the last move."""

    def __init__(self, pack, players=("Mia", "Ben"), seed=1, placing="auto"):
        self.pack = pack
        self.state, self.happenings = game.found(pack, players, seed, placing)

    @property
    def question(self):
        return question(self.pack, self.state)

    @property
    def offered(self):
        return [offer.id for offer in self.question.offers]

    @property
    def told(self):
        return [happening.text.en for happening in self.seen(Told)]

    def seen(self, kind):
        return [happening for happening in self.happenings if isinstance(happening, kind)]

    def play(self, *moves):
        """A string chooses the offer with that id."""
        for move in moves:
            move = Choose(move) if isinstance(move, str) else move
            self.state, self.happenings = game.play(self.pack, self.state, move)
        return self

    def play_until(self, kind):
        """Takes the first offer until that kind of question comes."""
        while self.question.kind != kind:
            self.play(self.offered[0])
        return self

    def morning(self):
        assert self.question.kind == "morning"
        return self.play(GO_ON)


def random_states(pack, seed, placing="ask"):
    """Every state of both runs, played by chance."""
    table, chance = Table(pack, seed=seed, placing=placing), Random(seed)
    yield table.state
    while offers := [offer.id for offer in table.question.offers if offer.available]:
        yield table.play(chance.choice(offers)).state


def rich_pack():
    return make_pack(RICH_PACK.read_text(encoding="utf-8"))
