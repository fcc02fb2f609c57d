import itertools

import pytest

from narrator.box.playing import box_of
from narrator.cli.conversation import Wishes, open_conversation
from narrator.storage.settings import load_settings

_numbers = itertools.count()


class BoxFamily:
    """Talks to a narrator that has the family's own box, and gets each reply as one string."""

    def __init__(self, language, folder):
        self._folder = folder
        self.host = open_conversation(Wishes(language, "box", "Home", "Mia,Ben", 1), load_settings())
        self.greeting = self.words(self.host.open())

    def words(self, reply):
        self.reply = reply
        return None if reply is None else " ".join(line.text for line in reply.lines)

    def type(self, *texts):
        return [self.words(self.host.typed(str(text))) for text in texts][-1]

    def show(self, typed_card):
        path = self._folder / f"card {next(_numbers)}.txt"
        path.write_text(typed_card, encoding="utf-8")
        return self.type(path)

    def go_on(self, times=1):
        """Takes the way on that needs no card."""
        for _ in range(times):
            ways = [o for o in self.view.options if o.id in ("continue", "done", "next-year")]
            said = self.type(ways[0].say)
        return said

    @property
    def scene(self):
        return box_of(self.host)

    @property
    def view(self):
        return self.host.view()

    @property
    def state(self):
        return self.view.state

    @property
    def stock(self):
        counts = self.state["resources"] | {"happiness": self.state["happiness"]}
        return {what: n for what, n in counts.items() if n}

    @property
    def options(self):
        return [option.say for option in self.view.options]


@pytest.fixture
def sit_down(tmp_path):
    """Starts a narrator. The one before it is closed, as when a family comes back another day."""
    families = []

    def start(language="en"):
        if families:
            families.pop().host.close()
        families.append(BoxFamily(language, tmp_path))
        return families[-1]

    yield start
    for family in families:
        family.host.close()


@pytest.fixture
def morning(sit_down):
    """Mia is to draw the first event card."""
    family = sit_down()
    family.go_on(3)
    return family
