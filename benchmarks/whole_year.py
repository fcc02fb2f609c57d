"""From the first greeting to the end of year 1, by voice in a virtual room: python -m benchmarks.whole_year

It runs in real time through real streams, and the microphone hears the loudspeaker at -12 dB.
Any flags go on to `narrator play`.
"""

import argparse
import os
import tempfile
import time

from tests.support.ear_player import EarPlayer
from tests.support.room import Room
from tests.support.running import Running
from tests.support.speakers import john

SILENT_SECONDS = 8  # without a sound from the narrator, the player says it again


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    flags = ["--lang", "en", "--input", "mic", "--output", "speaker", *parser.parse_known_args()[1]]
    player, began = EarPlayer(), time.monotonic()
    with tempfile.TemporaryDirectory() as home, Room(bleed=-12) as room:
        os.environ["NARRATOR_HOME"] = home
        loudspeaker = room.tap("speaker")
        with Running(*flags, "--seed", 1, environment=room.environment) as game:
            player.note(game.reply())
            while player.kind != "year_end":
                time.sleep(0.7)
                room.say(john(player.answer()))
                while not (reply := game.reply_if_any(SILENT_SECONDS)):
                    if not loudspeaker.loud_times(time.monotonic() - SILENT_SECONDS / 2):
                        break
                print(
                    f"{player.utterances[-1]!r}: {reply and (reply['heard'], reply['say'][:1])}", flush=True
                )
                if reply:
                    player.note(reply)
    answered = player.replies[1:]
    print(
        f"{(time.monotonic() - began) / 60:.0f} min; {len(player.utterances)} utterances, "
        f"{len(answered)} replies, of which {sum(not reply['understood'] for reply in answered)} misses "
        f"and {sum(reply['prompt']['kind'] == 'confirm' for reply in answered)} asked back"
    )


if __name__ == "__main__":
    main()
