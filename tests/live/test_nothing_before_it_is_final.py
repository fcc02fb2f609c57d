"""Random speech, hesitations, keys, taps, undo and quit, thrown at the real loop."""

import random
from collections import Counter
from contextlib import closing

import pytest

from narrator.dialogue.inputs import Pressed
from narrator.language import Problem, wording
from narrator.table.presenter import Presenter
from narrator.telling.lines import lines
from tests.support.evening import HESITATION, Evening

WORDS = {
    "en": (
        "Narrator, ",
        ["no wait", "or not", "but I have to think"],
        ["undo", "redo", "quit", "next to the river"],
    ),
    "de": (
        "Erzähler, ",
        ["nee warte", "oder auch nicht", "aber ich überlege noch"],
        ["rückgängig", "beenden"],
    ),
}
KEYS = [f"command:{key}" for key in ("undo", "undo", "redo", "stop", "skip", "back", "repeat", "stock")]
KEYS += [f"command:{key}" for key in ("pause", "wake", "space", "more")]
OWED = ("story", "mechanic", "notice")


class Rummage:
    def __init__(self, evening, home, chance):
        self.evening, self.home, self.chance = evening, home, chance
        self.address, self.second_thoughts, self.commands = WORDS[evening.view.language]
        self.presenter = Presenter(evening.game)
        self.presenter.changed(evening.view)
        evening.game.turns.watch(self.presenter)
        self.hesitated_at = Counter()

    def option(self):
        return self.chance.choice([o for o in self.evening.view.options if o.id != "quit"] or [None])

    def on_disk(self):
        """Of the moves, which never change once written, the names are enough."""
        files = (file for file in self.home.rglob("*.json"))
        return {file: file.parent.name == "moves" or file.read_bytes() for file in files}

    def owed(self):
        return [line for line in self.evening.game.turns.script.rest if line.kind in OWED]

    def moves(self):
        village = self.evening.view.village
        return village.moves if village else 0

    def begin_an_answer(self):
        option = self.option() if self.chance.random() < 0.8 else None
        text = option.say if option else self.chance.choice(self.commands)
        self.evening.lines.clear()
        self.evening.say(
            self.chance.choice([self.address, ""]) + text, then=HESITATION, sure=self.chance.random() < 0.8
        )
        self.evening.listen(sentences=self.chance.randrange(3))

    def hesitate(self):
        evening = self.evening
        if evening.view.paused:  # any word to the narrator wakes it
            return
        if evening.conversation.scene.menu().joins_in:  # any sound is a success, and reveals no choice
            return
        view, files, owed = evening.view, self.on_disk(), self.owed()
        self.begin_an_answer()
        assert self.on_disk() == files and not evening.game.quitting
        if not evening.game.turns.holding:  # its words were the narrator's own, or mean nothing here
            return
        if self.chance.random() < 0.3:
            evening.enter(Problem("live.microphone-back"))
            owed = [*owed, "notice"]
        evening.say(self.chance.choice(self.second_thoughts))
        assert not evening.game.turns.holding
        evening.listen()
        assert (evening.view.state, evening.view.village) == (view.state, view.village)
        assert self.on_disk() == files
        told = [line for line in evening.lines if line.kind in OWED]
        noticed = [line for line in told if line.text == wording(view.language).say("live.microphone-back")]
        assert len(noticed) >= owed.count("notice")
        assert [line for line in told if line not in noticed] == [
            line for line in owed if line != "notice" and line not in noticed
        ]
        assert {line.text for line in evening.lines if line.kind == "answer"} <= self.harmless(view)
        self.hesitated_at[view.kind] += 1

    def harmless(self, view):
        """What gives nothing away: an option's own name, or a fixed sentence of the narrator's."""
        words = wording(view.language)
        fixed = ["host.all-right", "host.let-me-see", "host.missed", "telling.morning", "telling.rolling"]
        sentences = {words.say(key, variant) for key in fixed for variant in range(4)}
        sentences |= {words.say("telling.rolled", n=n) for n in range(1, 7)}
        sentences |= {line.text for line in lines(words.say("host.one-at-a-time"))}
        names = (
            option.say.rstrip(".!")
            for option in (*view.options, *self.evening.conversation.scene.menu().entries)
        )
        return sentences | {f"{name[:1].upper()}{name[1:]}." for name in names} | self.said_before

    def overtake(self):
        """A tap during the hold is the only move, whether or not the speaker goes on."""
        before = self.moves()
        self.begin_an_answer()
        if self.evening.game.turns.holding and self.option():
            self.tap()
            tapped = self.evening.view
            self.evening.say("please") if self.chance.random() < 0.5 else self.evening.pause()
            assert self.evening.view == tapped and self.moves() <= before + 1
        self.evening.pause()

    def answer(self):
        before, option = self.moves(), self.option()
        self.evening.say(self.address + (option.say if option else "yes"))
        assert self.moves() <= before + 1 or self.evening.view.kind != "confirm"

    def tap(self):
        if option := self.option():
            self.presenter.tap(self.presenter._serial, f"option:{option.number}")
            self.evening.catch_up()

    def press(self):
        self.evening.enter(Pressed(self.chance.choice(KEYS)))

    def type(self):
        if option := self.option():
            self.evening.type(option.say)

    def step(self):
        self.said_before = {line.text for line in self.evening.game.turns.script.rest}
        moves = [self.hesitate, self.overtake, self.answer, self.tap, self.press, self.type]
        self.chance.choices(moves, [5, 1, 2, 2, 3, 2])[0]()
        self.evening.listen(sentences=self.chance.choice([0, 1, 3, 100]))

    def quit(self):
        """Nothing that comes after it is played, and nothing keeps the game from ending."""
        evening = self.evening
        evening.enter(Pressed("command:quit"))
        files = self.on_disk()
        for move in (self.press, self.tap, self.answer, self.type):
            move()
        evening.listen()
        assert evening.game.quitting and not evening.game.turns.reading and not evening.game.turns.holding
        assert self.on_disk() == files


@pytest.mark.parametrize(
    ("language", "pack", "seed"),
    [("en", "village", 1), ("de", "village", 2), ("en", "example", 3), ("de", "box", 4)],
)
def test_an_answer_that_was_not_final_changes_nothing_and_gives_nothing_away(home, language, pack, seed):
    chance, hesitated_at = random.Random(seed), Counter()
    while hesitated_at.total() < 25:
        with closing(Evening(language, pack=pack, save="Here", seed=seed)) as evening:
            rummage = Rummage(evening, home, chance)
            for _ in range(50):
                if not evening.game.quitting:
                    rummage.step()
            rummage.quit()
        hesitated_at += rummage.hesitated_at
    assert len(hesitated_at) >= 3
