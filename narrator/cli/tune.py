"""`narrator tune`: each player repeats a few phrases, and the recogniser that hears them best is kept."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from narrator.cli.options import LangOption, message_language
from narrator.language import Language, Problem, wording

if TYPE_CHECKING:
    from narrator.audio.sound import Samples
    from narrator.speech.hearing.tuning import Setup

ENOUGH_TRIES = 6
app = typer.Typer()


@dataclass(frozen=True)
class _Table:
    language: Language
    speak: Callable[[str], None]
    sound: Callable[[], Iterator["Samples"]]  # from now on

    def say(self, key: str, **values: object) -> None:
        text = wording(self.language).say(f"tune.{key}", 0, **values)
        print(text, flush=True)
        self.speak(text)

    def listed(self, key: str) -> list[str]:
        return wording(self.language).say(f"tune.{key}").split("; ")


@app.command("tune")
def tune(
    lang: LangOption = None,
    players: Annotated[str, typer.Option(metavar="Mia,Ben", help="Who takes part, in turn.")] = "",
    source: Annotated[str, typer.Option("--input", metavar="mic|AUDIO_FILE")] = "mic",
    output: Annotated[
        Literal["speaker", "text"], typer.Option(help="How the phrases are given.")
    ] = "speaker",
    model: Annotated[Path | None, typer.Option(metavar="FOLDER", help="A Vosk model of your own.")] = None,
) -> None:
    """Find the recogniser that hears your family best, and keep it. No audio is kept."""
    from narrator.speech.hearing.tuning import best, installed_setups
    from narrator.storage.settings import load_settings, remember

    language = message_language()
    with ExitStack() as devices:
        sound = _open_input(source, devices)
        setups = installed_setups(language, model)
        aloud = output == "speaker" and source == "mic"
        table = _Table(language, _open_voice(language, devices) if aloud else lambda _: None, sound)
        _rehearse(table, [name.strip() for name in players.split(",") if name.strip()], setups)
        if setups[0].tries < ENOUGH_TRIES:
            raise Problem("tune.too-little")
        names = {setup.name: wording(language).say(f"tune.setup-{setup.name}") for setup in setups}
        for setup in setups:
            table.say(
                "result", setup=names[setup.name], right=setup.right, tries=setup.tries, wrong=setup.wrong
            )
        winner = best(setups)
        remember(tuning=load_settings().tuning | {language: winner.tuning})
        table.say("kept", setup=names[winner.name])
        if winner.right < 0.75 * winner.tries:
            table.say("sit-closer")


def _rehearse(table: _Table, players: list[str], setups: list["Setup"]) -> None:
    from narrator.phrases.commands import command_book
    from narrator.phrases.vocabulary import Phrase, Vocabulary
    from narrator.speech.hearing.tuning import Recorder

    answers = table.listed("answers")
    options = [Phrase(answer, (answer,), reveals=True) for answer in answers + table.listed("rivals")]
    vocabulary = Vocabulary(table.language, options, [command_book(table.language)])
    recorder = Recorder(table.language)
    table.say("welcome")
    for player in players or [""]:
        if player:
            table.say("player", name=player)
        for phrase in answers + table.listed("talk"):
            table.say("repeat", phrase=phrase)
            clip = recorder.next_utterance(table.sound())
            if clip is None:
                table.say("nothing-heard")
                continue
            for setup in setups:
                setup.score(clip, vocabulary, phrase if phrase in answers else None)


def _open_input(source: str, devices: ExitStack) -> Callable[[], Iterator["Samples"]]:
    from narrator.audio.files import read_blocks
    from narrator.audio.microphone import Microphone
    from narrator.storage.settings import load_settings

    if source != "mic":
        recording = read_blocks(Path(source))
        return lambda: recording
    microphone = devices.enter_context(Microphone(load_settings().microphone))

    def from_now_on() -> Iterator["Samples"]:
        microphone.read()  # the narrator's own voice
        return microphone.blocks()

    return from_now_on


def _open_voice(language: Language, devices: ExitStack) -> Callable[[str], None]:
    from narrator.audio.loudspeaker import Loudspeaker
    from narrator.speech.voices.choice import open_voice
    from narrator.speech.voices.voice import Sentence
    from narrator.storage.settings import load_settings

    def tell(problem: Problem) -> None:
        print(problem.told(language))

    try:
        loudspeaker = devices.enter_context(Loudspeaker(load_settings().loudspeaker))
        voice = devices.enter_context(open_voice(language, tell))
    except Problem as problem:
        tell(problem)
        return lambda _: None
    return lambda text: loudspeaker.play_to_end(voice.render(Sentence(text)))
