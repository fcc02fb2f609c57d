import itertools
from functools import partial

import pytest

from narrator.box.playing.pictures import look_at
from tests.support.family import Family, seating

_numbers = itertools.count()


class BoxFamily(Family):
    def __init__(self, folder, language="en", **flags):
        super().__init__(language, pack="box", **flags)
        self._folder = folder

    def show(self, typed_card):
        path = self._folder / f"card {next(_numbers)}.txt"
        path.write_text(typed_card, encoding="utf-8")
        return self.give(look_at(path, self.host.language))

    def go_on(self, times=1):
        """Takes the way on that needs no card."""
        said = ""
        for _ in range(times):
            ways = [o for o in self.view.options if o.id in ("continue", "done", "next-year")]
            said = self.type(ways[0].say)
        return said

    @property
    def scene(self):
        return self.host.scene

    @property
    def stock(self):
        counts = self.state["resources"] | {"happiness": self.state["happiness"]}
        return {what: n for what, n in counts.items() if n}

    @property
    def options(self):
        return [option.say for option in self.view.options]


@pytest.fixture
def sit_down(tmp_path):
    yield from seating(partial(BoxFamily, tmp_path))


@pytest.fixture
def morning(sit_down):
    """Mia is to draw the first event card."""
    family = sit_down()
    family.go_on(3)
    return family
