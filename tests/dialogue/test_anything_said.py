"""Whatever is typed, pressed or heard: no exception, always a way on, and no outcome before its choice."""

import random

import pytest

from narrator.cli.conversation import Wishes, open_conversation
from narrator.dialogue.village import VillageScene
from narrator.pack.steps import Tell
from narrator.phrases.commands import COMMAND_KEYS
from narrator.phrases.heard import Heard
from narrator.speech.sentence_model import open_sentence_model
from narrator.storage.settings import Settings
from narrator.telling.lines import story_lines
from tests.support.family import pressed, respond, typed

JUNK = [
    *("", " ", "?", "0", "-1", "99", "1e9", "²", "٣", "9" * 5000, "x" * 100_000, "um " * 20, "ja " * 24),
    *("{ $player }", "{x}", "%s {0}", "\x00\x1b[2J", "\u202e🦊", "\ud800", "(.+", "[a|b]", "../x", ",", ";,"),
    *("{x} joins", "\\1 spielt mit", "my name is , ;", "ich heiße \x07", "Oma joins", "Oma spielt mit"),
    *(
        "Narrator, who is Otto anyway",
        "Erzähler, was kostet die zweite",
        "oh that was a mistake",
        "zu laut!!",
    ),
]
KEYS = [*COMMAND_KEYS.values(), "command:space", "option:cancel", "option:yes", "option:", "place:3,3"]


def untold_outcomes(scene):
    """The first sentences behind the options of the open decision."""
    if not isinstance(scene, VillageScene) or scene.village.agenda[0].kind != "decide":
        return set()
    state, language = scene.village, scene.words.language
    options = scene.pack.outline.decision(state.agenda[0].ref).options.values()
    told = (step for option in options for step in option.then if isinstance(step, Tell))
    lines = (line for step in told for line in story_lines(scene.pack, step, language, state.player))
    return {line.text for line in lines if len(line.text) > 40}


def do_something(host, chance):
    vocabulary = host.vocabulary()
    book = chance.choice([book for book in (vocabulary.answers, *vocabulary.standing) if book.phrases])
    text = chance.choice(JUNK if chance.random() < 0.3 else chance.choice(book.phrases).wordings)
    match chance.randrange(6):
        case 0:
            return typed(host, text)
        case 1:
            return pressed(host, chance.choice(KEYS))
        case 2:
            return host.remind()
        case 3:
            return hear(host, text, chance)
    return typed(host, chance.choice([o.say for o in host.view().options] or [""]))


def hear(host, text, chance):
    """Working out what was meant changes nothing, however often it is done."""
    before = host.view(), host.ask_again()
    heard = Heard(text, host.vocabulary().understand(text), *(chance.random() < 0.5 for _ in range(5)))
    decision = host.decide(heard)
    host.foresee(decision)
    assert (host.decide(heard), host.view(), host.ask_again()) == (decision, *before)
    return respond(host, heard)


def rummage(language, pack, seed, steps):
    chance = random.Random(seed)
    host = open_conversation(
        Wishes(language, pack=pack, seed=seed), Settings(), open_sentence_model(fetch=False)
    )
    host.open()
    for _ in range(steps):
        before, secrets = host.view(), untold_outcomes(host.scene)
        reply, after = do_something(host, chance), host.view()
        assert after.kind == "end" or any(o.available and o.id != "quit" for o in after.options)
        assert [o.number for o in after.options] == list(range(1, len(after.options) + 1))
        if reply is None:
            continue
        if not reply.understood:  # a question asked back may be given up
            assert after.state == before.state
            assert after.options == before.options or before.kind == "confirm"
        assert reply.control or after.paused or reply.lines[-1].kind in ("question", "answer"), reply
        if secrets and secrets == untold_outcomes(host.scene):
            assert not secrets & {line.text for line in reply.lines}
    host.close()
    return after.state


@pytest.mark.parametrize(("language", "pack"), [("de", "village"), ("en", "example")])
def test_nothing_that_is_said_breaks_the_game(language, pack):
    assert rummage(language, pack, seed=1, steps=150)["stickers"] > 0
