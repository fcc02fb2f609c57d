"""A whole year in which nobody looks: real speech and photos go in, and a real voice comes out."""

from functools import cache

import numpy as np
import pytest

from narrator.audio.sound import VOICE_RATE
from narrator.box.playing.pictures import look_at
from narrator.speech.voices.choice import open_voice
from narrator.speech.voices.voice import sentence_of
from tests.support.cards import photograph, print_card, print_page
from tests.support.ears import real_ear
from tests.support.evening import LONG_ENOUGH, Evening
from tests.support.speakers import john

GOAT = """The Goat

A goat stands in the garden. Decide:
A: Feed the goat
B: Close the gate

> A: She brings a friend. Gain 1 happiness. Take card 12.
> B: She kicks the fence. Lose 1 wood."""
CAVE = "Card 9\nThe Cave\n\nA dragon sleeps here. Gain 5 ore."
SHED = """Card 12
The Carpenter

She has plans. This card stays in play.

X BUILD A HOUSE.... Spend 4 wood. Place sticker 3C. Discard this card."""
PAGE = """27.7 The pond is quiet today, and the ducks have left their eggs in the grass. Gain 1 ore.

27.8 You find a purse under the floor. Nobody in the village knows whose it is. Gain 1 gold."""

voice_of_owner = cache(john)


def shown(picture):
    return look_at(np.asarray(picture), "en")


class Owner(Evening):
    """Does each thing only after the narrator has asked for it aloud, and never looks at a view."""

    def __init__(self):
        self.voice, self.news = open_voice("en", pytest.fail, "pico"), ""
        super().__init__("en", ear=real_ear("en"), pack="box", players="Mia")
        self.listen()

    def sound(self, cue):
        samples = self.voice.render(sentence_of(cue.line, None, 1.0))
        assert len(samples) / VOICE_RATE > 0.1 * len(cue.line.text.split()) and np.abs(samples).max() > 0.05
        self.news += f"{cue.line.text} "
        super().sound(cue)

    def after(self, asked, answer):
        assert asked.lower() in self.news.lower(), self.news
        self.news = ""
        if isinstance(answer, str):
            self._feed(voice_of_owner(answer))
            self.pause(LONG_ENOUGH)
        else:
            self.enter(answer)
        self.listen()
        if "Did you say" in self.news or "Do you mean" in self.news:
            self.after("?", "yes, that's right")


def test_a_year_is_played_with_no_use_of_sight():
    owner = Owner()
    owner.after("say: go on", "continue")
    owner.after("page nine of the sticker book", "continue")
    owner.after("page one of the story book", shown(print_card("Set-up for Year 1\n\nGain 5 wood.")))
    owner.after("say: go on", "continue")

    owner.after("draw the top event card", shown(photograph(print_card(GOAT), seed=1, turn=90, side=1200)))
    assert "friend" not in owner.news
    owner.after("feed the goat", "feed the goat")
    assert "Hearts are on page one" in owner.news
    owner.after("take card 12 from the catalogue", shown(print_card(CAVE)))
    owner.after("that is card 9. Card 12 is about three cards further back", shown(print_card(SHED)))
    assert "under the edge of the board" in owner.news
    owner.after("build a house", "build a house")
    owner.after("page three, and take sticker C", "Sticker 3 C is the cottage, with the action 27.8")
    owner.after("action: section 27.8", "next to the river")

    # The other eleven events are copies of two cards, since each picture takes seconds to read.
    days = [shown(print_card(f"{day} all day long. Gain 1 food.")) for day in ("Snow falls", "The bees hum")]
    owner.after("show me your event card", days[1])
    owner.after("the cottage", "visit the cottage")
    owner.after("story book at page twenty-seven", shown(print_page(PAGE)))
    for n in range(10):
        owner.after("event", days[n % 2])
        if n:
            owner.after("did you draw it just now?", "yes, that's right")
        owner.after("discard the event card", "we are done" if n else "visit the cottage")
    owner.after("drawing to a close", "continue")
    owner.after("save box", "describe the village")
    owner.after("by the river: the cottage", "what do we have")
    assert "one wood, eleven food, two gold and no ore" in owner.news
    assert not any(secret in " ".join(owner.said) for secret in ("fence", "dragon", "pond"))
    owner.close()


def test_a_german_year_is_played_from_what_is_said_alone(sit_down):
    """Words stand in for sound and typed cards for photos, since the year above takes most of a minute."""
    owner = sit_down("de", players="Anke")
    heard = [owner.greeting]

    def after(asked, answer):
        assert asked in heard[-1]
        heard.append(owner.show(answer) if answer.endswith(".") else owner.say(answer))

    after("sagt: weiter", "ich bin blind")
    after("Sag: Foto", "ich bin soweit")
    after("im Stickerheft auf Seite neun", "9A ist ein Wald mit der Aktion 12.3")
    after("Aktion: Abschnitt 12.3", "den Wald habe ich oben links hingeklebt")
    after("Wald: oben links", "weiter")
    after("Seite eins im Storyheft", "Aufbau von Jahr 1\nErhaltet 2 Holz.")
    after("zwei Holz", "weiter")

    plot = "Diese Karte bleibt im Spiel.\nDie Kinder wollen lernen.\nX SCHULE BAUEN.... 3 Holz\n"
    after("oberste Ereigniskarte", plot + "Klebe Sticker 4A auf. Erhalte Karte 7. Lege diese Karte ab.")
    after("Schule bauen", "ich gehe in den Wald")
    fork = "12.3 Ein Ast liegt quer. Du kannst ① ihn zersägen oder ② umkehren.\n"
    after("Storyheft Seite zwölf", fork + "> ① Erhalte 1 Holz.\n> ② Ein Wolf heult.")
    after("ihn zersägen", "ihn zersägen")
    after("zeig mir deine Ereigniskarte", "Wenn ihr eine Brücke habt, erhalte 2 Gold. Sonst erhalte 1 Erz.")
    after("eine Brücke", "haben wir nicht")
    after("Schule bauen, für drei Holz", "ich baue die Schule")
    after("Seite vier auf, und nimm dort Sticker A", "das ist die Schule")
    after("wo er klebt", "neben den Wald")
    after("Nehmt Karte 7 aus dem Katalog", "Karte 9\nEin Drache schläft hier. Erhalte 5 Erz.")
    teacher = "Karte 7\nDiese Karte bleibt im Spiel.\nFrau Amsel zieht ins Dorf.\nJahresende: Erhalte 1 Gold."
    after("Karte 7 liegt etwa zwei Karten weiter vorn", teacher)

    weather = ["Nebel", "Hagel", "Schnee", "Donner", "Wind", "Frost", "Sonne", "Regen", "Tau", "Reif"]
    for day in weather:
        after("Ereignis", f"{day * 5} zieht auf. Erhalte 1 Nahrung.")
        after("Legt die Ereigniskarte ab", "ich mache heute nichts")
    assert len(" ".join(heard[-3:-1]).split()) < 30
    after("Das Jahr geht zu Ende", "weiter")
    after("Spielstand-Box", "wie sieht unser Dorf aus")
    after("Oben links: Wald. Neben dem Wald: die Schule.", "was haben wir")
    assert "kein Holz, zehn Nahrung, ein Gold und ein Erz" in heard[-1]
    assert not any(secret in " ".join(heard) for secret in ("Wolf", "Drache"))
