"""How well spoken bookkeeping is heard: synthetic voices, the real ear, a box village in its first morning.

Run: python -m benchmarks.bookkeeping [--lang de|en] [--recogniser vosk|parakeet|whisper]
"""

import argparse
import os
import tempfile
from collections import Counter
from contextlib import closing
from uuid import uuid4

from narrator.box.playing.phrases import BOOKS
from narrator.cli.conversation import Wishes, open_conversation
from narrator.phrases.heard import Heard
from narrator.speech.hearing.listening import speech_in
from narrator.speech.hearing.opening import open_ear
from narrator.storage.settings import load_settings
from tests.support.family import pressed, respond, typed
from tests.support.speakers import john, pico, spaced

VOICES = {"de": pico, "en": john}
STARTING = {
    "de": ["wir haben 6 Holz, 6 Nahrung, 6 Gold und 2 Herzen", "behalte Karte 5"],
    "en": ["we have 6 wood, 6 food, 6 gold and 2 hearts", "keep card 5"],
}
SENTENCES = {
    "de": """Erhalte zwei Holz. Gib vier Holz und ein Gold aus. Wir verlieren eine Zufriedenheit.
        Wir haben drei Gold. Wir bekommen ein Erz. Verliere zwei Nahrung. Ich bezahle fünf Holz.
        Erhalte drei Nahrung, zwei Gold und ein Erz. Wir haben elf Holz und sieben Nahrung.
        Wir sind im Jahr vier. Nimm Karte zwölf. Erhalte Karte dreiundvierzig.
        Lies siebenundzwanzig Punkt acht. Lies vierzehn Punkt zwei. Klebe Sticker drei C auf.
        Diese Karte bleibt im Spiel. Lege Karte fünf ab. Wir bekommen eine silberne Trophäe.
        Wir haben sechs Dorfbewohner. Gib zwei Gold aus und erhalte ein Herz""",
    "en": """Gain two wood. Spend four wood and one gold. We lose one happiness. We have three gold.
        We get one ore. Lose two food. I pay five wood. Gain three food, two gold and one ore.
        We have eleven wood and seven food. We are in year four. Take card twelve. Draw card forty-three.
        Read twenty-seven point eight. Read fourteen point two. Place sticker three C.
        This card stays in play. Discard card five. We get a silver trophy. We have six villagers.
        Spend two gold and gain a heart""",
}


def books(host):
    return host.view().kind, host.view().state


def seated(language, name):
    host = open_conversation(Wishes(language, "box", name, "Mia"), load_settings())
    for key in (*["option:continue"] * 3, *(BOOKS + sentence for sentence in STARTING[language])):
        pressed(host, key)
    return host


def verdict(sentence, language, ear):
    """Compares the books with those of a village where it was typed."""
    with closing(seated(language, uuid4().hex)) as host, closing(seated(language, uuid4().hex)) as typist:
        before, asked, texts = books(host), False, []
        typed(typist, sentence)
        sound = spaced([VOICES[language](sentence)], pause=1.2)
        ear.reset()
        ear.expect(host.vocabulary())
        for heard in speech_in([sound], lambda: ear):
            if isinstance(heard, Heard) and heard.final:
                texts.append(heard.text)
                respond(host, heard)
                if host.view().kind == "confirm":
                    asked = True
                    pressed(host, "command:yes")
        after = books(host)
        result = "right" if after == books(typist) else "missed" if after == before else "wrong"
    return result + (", asked back" if asked else ""), " | ".join(texts)


def measure(language, recogniser):
    ear, counts = open_ear(language, recogniser), Counter()
    for sentence in (" ".join(part.split()) + "." for part in SENTENCES[language].split(".")):
        result, heard = verdict(sentence, language, ear)
        counts[result] += 1
        if result != "right":
            print(f"  {result}: {sentence} -> {heard}")
    print(language, ear.recogniser.name, dict(counts))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", choices=VOICES)
    parser.add_argument("--recogniser", choices=["vosk", "parakeet", "whisper"])
    flags = parser.parse_args()
    with tempfile.TemporaryDirectory() as os.environ["NARRATOR_HOME"]:
        for language in [flags.lang] if flags.lang else VOICES:
            measure(language, flags.recogniser)
