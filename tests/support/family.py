"""Talking to a conversation directly, with no loop and no sound."""

from narrator.cli.conversation import Wishes, open_conversation
from narrator.dialogue.inputs import Pressed, Typed
from narrator.language import Problem
from narrator.phrases.heard import Heard
from narrator.storage.settings import load_settings


def respond(conversation, given):
    try:
        return conversation.commit(conversation.decide(given))
    except Problem as problem:
        return conversation.refuse(problem)


def typed(conversation, text):
    return respond(conversation, Typed(text))


def pressed(conversation, key):
    return respond(conversation, Pressed(key))


class Family:
    """Gets each reply as one string."""

    def __init__(self, language="en", embed=None, **flags):
        flags = {"save": "Home", "players": "Mia,Ben", "seed": 1} | flags
        self.host = open_conversation(Wishes(language, **flags), load_settings(), embed)
        self.greeting = self.words(self.host.open())

    def words(self, reply):
        self.reply = reply
        return None if reply is None else " ".join(line.text for line in reply.lines)

    def give(self, given):
        return self.words(respond(self.host, given))

    def type(self, *texts):
        return [self.give(Typed(str(text))) for text in texts][-1]

    def press(self, key):
        return self.give(Pressed(key))

    def say(self, text, **how):
        vocabulary = self.host.vocabulary()
        match = vocabulary.match(text) or vocabulary.overheard(text)
        how = {"sure": True, "mentions_answer": not match and vocabulary.mentions_answer(text)} | how
        return self.give(Heard(text, match, **how))

    @property
    def view(self):
        return self.host.view()

    @property
    def state(self):
        return self.view.state


def seating(make_family):
    """For a fixture that starts narrators. The one before is closed, as when a family comes back."""
    families = []

    def start(*arguments, **flags):
        if families:
            families.pop().host.close()
        families.append(make_family(*arguments, **flags))
        return families[-1]

    yield start
    for family in families:
        family.host.close()
