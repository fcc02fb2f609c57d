from pathlib import Path

import pytest

from narrator.cli.conversation import Wishes, open_conversation
from narrator.phrases.heard import Heard
from narrator.storage.settings import load_settings

FARM = str(Path(__file__).with_name("farm.yaml"))


class Family:
    """Talks to a narrator, and gets each reply as one string."""

    def __init__(self, language="en", **flags):
        flags = {"pack": FARM, "save": "Home", "players": "Mia,Ben", "seed": 1, "placing": "auto"} | flags
        self.host = open_conversation(Wishes(language, **flags), load_settings())
        self.greeting = self._words(self.host.open())

    def _words(self, reply):
        self.reply = reply
        return None if reply is None else " ".join(line.text for line in reply.lines)

    def type(self, *texts):
        return [self._words(self.host.typed(text)) for text in texts][-1]

    def press(self, key):
        return self._words(self.host.pressed(key))

    def say(self, text, **how):
        vocabulary = self.host.vocabulary()
        match = vocabulary.match(text)
        how = {"sure": True, "mentions_answer": not match and vocabulary.mentions_answer(text)} | how
        return self._words(self.host.heard(Heard(text, match, **how)))

    @property
    def view(self):
        return self.host.view()

    @property
    def state(self):
        return self.view.state


@pytest.fixture
def sit_down():
    """Starts a narrator. The one before it is closed, as when a family comes back another day."""
    families = []

    def start(language="en", **flags):
        if families:
            families.pop().host.close()
        families.append(Family(language, **flags))
        return families[-1]

    yield start
    for family in families:
        family.host.close()


@pytest.fixture
def deciding(sit_down):
    """Mia is asked about the goat."""
    family = sit_down()
    family.type("go on")
    return family


@pytest.fixture
def afternoon(deciding):
    deciding.type("keep the goat")
    return deciding
