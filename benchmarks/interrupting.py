"""Can the narrator be interrupted, and does it ever obey itself? python -m benchmarks.interrupting

Interrupting is measured in a virtual room whose microphone hears the loudspeaker. Its own narration
goes through simulated echo, faster than real time. docs/voice.md has the method.
"""

import argparse
import os
import random
import tempfile
import time
from collections.abc import Callable
from functools import partial

import numpy as np

from narrator.audio.matching import sharpness
from narrator.audio.sound import HEARING_RATE, VOICE_RATE, resample
from narrator.audio.tempo import reshape
from narrator.cli.conversation import Wishes, open_conversation
from narrator.dialogue.inputs import Ignore
from narrator.language import Language
from narrator.live.listener import Listener
from narrator.live.loop import Arrival, Game
from narrator.live.speaking.outlet import Outlet
from narrator.pack.loading import load_pack
from narrator.phrases.commands import command_book
from narrator.phrases.heard import Heard
from narrator.phrases.vocabulary import Vocabulary
from narrator.speech.hearing.opening import open_ear
from narrator.speech.soundtrack import Mixdown, soundtrack
from narrator.speech.voices.choice import open_voice
from narrator.speech.voices.voice import sentence_of
from narrator.storage.packs import find_pack
from narrator.storage.settings import Settings
from narrator.telling.lines import Line
from tests.support.family import pressed
from tests.support.room import Room, Tap
from tests.support.running import Running
from tests.support.simulated_echo import BLOCK, echo_of, hiss
from tests.support.speakers import john

WORDS = ("stop", "repeat", "skip")
TRAPS = {
    "en": [
        "Stop!",
        "Repeat.",
        "Skip.",
        "Undo!",
        "Help!",
        "Yes.",
        "Narrator, quit.",
        "Stop, cried the miller.",
    ],
    "de": ["Stopp!", "Noch mal.", "Weiter.", "Rückgängig!", "Hilfe!", "Ja.", "Erzähler, aufhören."],
}
# Level in dB, delay and ring in seconds, and what else is wrong with the room.
ROOMS = [
    (0, 0.12, 0.0, None),
    (-12, 0.2, 0.3, None),
    (0, 0.3, 0.6, None),
    (0, 0.2, 0.3, "a slip every 20 s"),
    (0, 0.2, 0.3, "clocks 60 ppm apart"),
    (0, 0.2, 0.3, "an overdriven loudspeaker"),
]


def end_of(word: np.ndarray, microphone: Tap, since: float) -> float:
    times, frames = zip(*microphone.since(since), strict=True)
    start = int(np.argmax(sharpness(word, np.concatenate(frames))))
    return times[(start + len(word)) // Tap.FRAME - 1]


def interrupt(bleed: int, trials: int) -> None:
    flags = ["--lang", "en", "--input", "mic", "--output", "speaker", "--players", "Mia", "--seed", "1"]
    commands, chance = Vocabulary("en", [], [command_book("en")]), random.Random(1)
    through, silent_after = dict.fromkeys(WORDS, 0), []
    with Room(bleed) as room, Running(*flags, "--no-chimes", environment=room.environment) as game:
        microphone, loudspeaker = room.tap("mic"), room.tap("speaker")
        game.reply()
        for text in WORDS * trials:
            word = reshape(john(text, varied=True), pitch=chance.uniform(0.95, 1.25))
            game.send("r")
            time.sleep(chance.uniform(1, 2.5))
            began = time.monotonic()
            room.say(word)
            time.sleep(1.8)
            last_sound = max(loudspeaker.loud_times(began), default=began)
            game.send("x")
            heard = []
            while (reply := game.reply()["heard"]) != "x":
                heard.append(commands.match(reply))
            if [match.phrase.key for match in heard if match] == [f"command:{text}"]:
                through[text] += 1
                silent_after += [last_sound - end_of(word, microphone, began)] if text == "stop" else []
    counts = ", ".join(f"{word} {count}/{trials}" for word, count in through.items())
    print(f"{bleed} dB: {counts}; silent after stop: {np.round(sorted(silent_after), 2)} s (target: 0.5)")


class Witness(Game):
    """Notes what the narrator would have replied to, and lets the question stand."""

    obeyed: list[str]

    def post(self, job: Callable[[], None]) -> None:
        job()

    def enter(self, arrival: Arrival, label: str = "", cause: str = "") -> None:
        if isinstance(arrival, Heard) and not isinstance(self.conversation.decide(arrival), Ignore):
            self.obeyed.append(arrival.text)


def narration(language: Language, seconds: float) -> list[tuple[Line, np.ndarray]]:
    """The campaign as it is played, sounds and all, with a bare command word as every fourth sentence."""
    conversation = open_conversation(Wishes(language, players="Mia", seed=1), Settings())
    chance, spoken, reply = random.Random(1), [], conversation.open()
    pack, mixdown = load_pack(find_pack("village")), Mixdown()
    with open_voice(language, print) as voice:
        while sum(len(sound) for _, sound in spoken) < seconds * HEARING_RATE:
            for number, line in enumerate(reply.lines):
                for each in [line] if number % 3 else [Line(chance.choice(TRAPS[language])), line]:
                    words = partial(voice.render, sentence_of(each, pack, 1.0))
                    sound = mixdown.sentence(0.3, soundtrack(each.score, pack, 1.0), words)
                    spoken.append((each, resample(sound, VOICE_RATE, HEARING_RATE)))
            options = [option for option in conversation.view().options if option.available]
            reply = pressed(conversation, f"option:{options[0].id}")
    conversation.close()
    return spoken


def heard_in(room: tuple, played: np.ndarray) -> np.ndarray:
    level, delay, ring, fault = room
    heard = echo_of(np.tanh(8 * played) / 8 if fault == ROOMS[5][3] else played, level, delay, ring)
    if fault == ROOMS[3][3]:
        for start in range(20 * HEARING_RATE, len(heard), 40 * HEARING_RATE):
            heard[start : start + 20 * HEARING_RATE] = np.roll(heard[start : start + 20 * HEARING_RATE], 480)
    if fault == ROOMS[4][3]:
        heard = resample(heard, HEARING_RATE, HEARING_RATE + 1)[: len(played)]
    return heard + hiss(len(played))


def own_narration(language: Language, minutes: float) -> None:
    spoken = narration(language, 60 * minutes / len(ROOMS))
    played = np.concatenate([sound for _, sound in spoken])
    starts = np.cumsum([0, *(len(sound) for _, sound in spoken)])
    lines = {start // BLOCK * BLOCK: line for start, (line, _) in zip(starts, spoken, strict=False)}
    ear = open_ear(language)
    for room in ROOMS:
        conversation = open_conversation(Wishes(language, players="Mia", seed=1), Settings())
        game, heard = Witness(conversation, Outlet()), heard_in(room, played)
        game.obeyed = []
        listener = Listener(game, lambda: ear, admits=lambda _: True)
        listener.changed(conversation.view())
        for start in range(0, len(played), BLOCK):
            if start in lines:
                listener.sentence(lines[start])
            listener.feed(heard[start : start + BLOCK], played[start : start + BLOCK])
        conversation.close()
        print(f"{len(played) / HEARING_RATE / 60:.1f} min in {room}: replied to {game.obeyed or 'nothing'}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=10, help="of each word at each level; 0 for none")
    parser.add_argument("--minutes", type=float, default=30, help="of its own narration; 0 for none")
    parser.add_argument("--lang", choices=["en", "de"], default="en", help="of its own narration")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["NARRATOR_HOME"] = home
        for bleed in (-12, 0) if given.trials else ():
            interrupt(bleed, given.trials)
        if given.minutes:
            own_narration(given.lang, given.minutes)


if __name__ == "__main__":
    main()
