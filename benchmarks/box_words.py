"""How much the narrator says in a turn with the box, besides the cards' own text. Two years, typed.

Run: python -m benchmarks.box_words [--transcript]
"""

import argparse
import os
import tempfile
from contextlib import closing
from statistics import mean

from narrator.box.playing.pictures import ShownCard
from narrator.box.reading import Reading
from tests.support.family import Family

# Each is shown in turn, with another guest so that it is a new card.
EVENTS = {
    "de": [
        "{} bringt Bretter vorbei. Erhalte 2 Holz. Lege diese Karte ab.",
        "{} steht vor der Tür. Wähle:\nA: Einladen\nB: Wegschicken\n> A: Wie schön. Erhalte 1 Zufriedenheit."
        "\n> B: Schade.",
        "{} hat Hunger. Verliere 1 Nahrung. Lege diese Karte ab.",
    ],
    "en": [
        "{} drops off some boards. Gain 2 wood. Discard this card.",
        "{} is at the door. Choose:\nA: Invite\nB: Send away\n> A: How nice. Gain 1 happiness.\n> B: A pity.",
        "{} is hungry. Lose 1 food. Discard this card.",
    ],
}
FIRST = {
    "de": "Der Hof\nDiese Karte bleibt im Spiel.\nX ERNTEN.... Erhalte 1 Nahrung.\n"
    "X TURM BAUEN.... Gib 5 Erz aus. Klebe Sticker 3C auf.",
    "en": "The Yard\nThis card stays in play.\nX HARVEST.... Gain 1 food.\n"
    "X BUILD A TOWER.... Spend 5 ore. Place sticker 3C.",
}
BOOKED = {"de": ("erhalte ein Holz", "gib ein Holz aus"), "en": ("gain one wood", "spend one wood")}
SPANS = {"turns 1-2": slice(0, 2), "turns 3-11": slice(2, 11), "year 2": slice(12, 23)}  # without year ends


class Counting(Family):
    own_words, transcript = 0, False

    def words(self, reply):
        said = super().words(reply)
        self.own_words += sum(len(line.text.split()) for line in reply.lines if line.kind != "story")
        if self.transcript:
            print(said)
        return said

    def go_on(self):
        self.type(next(o.say for o in self.view.options if o.id in ("continue", "done", "next-year")))


def shown_turn(family, language, n):
    guest = " ".join(letter * 7 for letter in (chr(65 + n), chr(97 + n), chr(98 + n)))
    card = EVENTS[language][n % 3].format(guest) if n else FIRST[language]
    family.give(ShownCard(Reading(language, card)))
    while family.view.kind == "decision":
        family.type("1")
    family.type("1")


def read_turn(family, language, _):
    for sentence in BOOKED[language]:
        family.type(sentence)
        family.go_on()


def measure(language, turn):
    family, counts = Counting(language, pack="box", save=f"{language} {turn.__name__}"), []
    with closing(family.host):
        for n in range(24):
            while family.view.kind != "continue" or not family.state["events_left"]:
                family.go_on()
            family.own_words = 0
            turn(family, language, n)
            counts.append(family.own_words)
    print(language, turn.__name__, {name: round(mean(counts[span])) for name, span in SPANS.items()})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--transcript", action="store_true")
    Counting.transcript = parser.parse_args().transcript
    for language in EVENTS:
        for turn in (shown_turn, read_turn):
            with tempfile.TemporaryDirectory() as os.environ["NARRATOR_HOME"]:
                measure(language, turn)
