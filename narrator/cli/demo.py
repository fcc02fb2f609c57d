"""`narrator demo`: a few turns with synthesised players, to hear the narrator without any device."""

import os
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from narrator.cli.options import LangOption, message_language
from narrator.language import Problem, wording

app = typer.Typer()


@app.command("demo")
def demo(
    lang: LangOption = None,
    output: Annotated[
        Path, typer.Option(metavar="FILE.wav", help="The transcript goes beside it, as FILE.txt.")
    ] = Path("narrator-demo.wav"),
    turns: Annotated[int, typer.Option(min=1, max=12, help="How many turns to play.")] = 2,
) -> None:
    """Play a few turns with synthesised players, through the real recogniser, into a WAV file."""
    from narrator.cli.equipment import check_wav

    words = wording(message_language())
    check_wav(output)
    with ExitStack() as stack:
        # The demo's village is thrown away, and the family's settings play no part in it.
        os.environ["NARRATOR_HOME"] = stack.enter_context(tempfile.TemporaryDirectory())
        transcript = _perform(stack, output, turns)
    beside = output.with_suffix(".txt")
    beside.write_text("\n".join(transcript) + "\n", encoding="utf-8")
    print(f"\n{words.say('demo.written', wav=output, text=beside)}")


def _perform(stack: ExitStack, output: Path, turns: int) -> list[str]:
    from narrator.audio.files import WavWriter
    from narrator.cli.conversation import Wishes, open_conversation
    from narrator.cli.demo_players import DemoPlayers
    from narrator.live.loop import Game
    from narrator.live.per_language import PerLanguage
    from narrator.live.speaking.synthesis import Delivery
    from narrator.live.speaking.wav_outlet import WavOutlet
    from narrator.speech.hearing.opening import open_ear
    from narrator.speech.sentence_model import open_sentence_model
    from narrator.speech.voices.choice import open_voice
    from narrator.storage.settings import Settings

    language, settings = message_language(), Settings()

    def tell(problem: Problem) -> None:
        print(problem.told(language), file=sys.stderr)

    voice, ear = stack.enter_context(open_voice(language, tell)), open_ear(language)
    for notice in ear.notices:
        tell(notice)
    players = wording(language).say("demo.players")
    conversation = open_conversation(
        Wishes(language, players=players, seed=1, placing="auto"), settings, open_sentence_model(fetch=False)
    )
    stack.callback(conversation.close)
    writer = stack.enter_context(WavWriter(output))
    delivery = Delivery(
        PerLanguage(lambda: language, lambda _: voice), settings, True, tell, lambda: conversation.scene.pack
    )
    game = Game(conversation, WavOutlet(writer, delivery))
    cast = DemoPlayers(game, voice, ear, writer)
    cast.play(turns)
    return cast.transcript
