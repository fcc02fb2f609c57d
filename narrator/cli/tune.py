"""`narrator tune`: each player repeats a few phrases, to choose the recogniser and teach it."""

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
        text = wording(self.language).say(key, 0, **values)
        print(text, flush=True)
        self.speak(text)

    def listed(self, key: str) -> list[str]:
        return wording(self.language).say(f"tune.{key}").split("; ")

    def name_of(self, setup: "Setup") -> str:
        return wording(self.language).say(f"tune.setup-{setup.recogniser.name}")

    def next_utterance(self) -> "Samples | None":
        from narrator.speech.hearing.tuning import Recorder

        return Recorder(self.language).next_utterance(self.sound())


@app.command("tune")
def tune(
    lang: LangOption = None,
    players: Annotated[str, typer.Option(metavar="Mia,Ben", help="Who takes part, in turn.")] = "",
    source: Annotated[str, typer.Option("--input", metavar="mic|AUDIO_FILE")] = "mic",
    output: Annotated[
        Literal["speaker", "text"], typer.Option(help="How the phrases are given.")
    ] = "speaker",
    model: Annotated[Path | None, typer.Option(metavar="FOLDER", help="A Vosk model of your own.")] = None,
    learn: Annotated[
        bool | None, typer.Option("--learn/--no-learn", help="Keep how the words sound. Default: ask.")
    ] = None,
    forget: Annotated[
        bool, typer.Option("--forget", help="Only delete what was learned, and learn no more.")
    ] = False,
) -> None:
    """Find the recogniser that hears your family best, and learn how your words sound. No audio is kept."""
    from narrator.dialogue.preferences import change_preference
    from narrator.speech.hearing.tuning import best, installed_setups
    from narrator.storage.settings import Tuning, load_settings, remember

    language, names = message_language(), [name.strip() for name in players.split(",") if name.strip()]
    if forget:
        print(*(line.text for line in change_preference(wording(language), load_settings(), "forget-voices")))
        return
    with ExitStack() as devices:
        sound = _open_input(source, devices)
        setups = installed_setups(language, model)
        aloud = output == "speaker" and source == "mic"
        table = _Table(language, _open_voice(language, devices) if aloud else lambda _: None, sound)
        table.say("tune.welcome")
        _rehearse(table, names, setups, table.listed("answers"), table.listed("talk"))
        if setups[0].tries < ENOUGH_TRIES:
            raise Problem("tune.too-little")
        for setup in setups:
            table.say(
                "tune.result",
                setup=table.name_of(setup),
                right=setup.right,
                tries=setup.tries,
                wrong=setup.wrong,
            )
        winner = best(setups)
        alone = winner.recogniser.name == "vosk" and len(setups) > 1
        remember(tuning=load_settings().tuning | {language: Tuning(vosk_alone=alone)})
        table.say("tune.kept", setup=table.name_of(winner))
        if winner.right < 0.75 * winner.tries:
            table.say("tune.sit-closer")
        if winner.prints and learn is not False:
            _learn(table, names, winner, allowed=bool(learn or load_settings().learn_voices))


def _rehearse(
    table: _Table, players: list[str], setups: list["Setup"], answers: list[str], talk: list[str]
) -> None:
    from narrator.phrases.commands import command_book
    from narrator.phrases.vocabulary import Phrase, Vocabulary

    options = [
        Phrase(answer, (answer,), reveals=True) for answer in dict.fromkeys(answers + table.listed("rivals"))
    ]
    vocabulary = Vocabulary(table.language, options, [command_book(table.language)])
    for player in players or [""]:
        if player:
            table.say("tune.player", name=player)
        for phrase in answers + talk:
            table.say("tune.repeat", phrase=phrase)
            if (clip := table.next_utterance()) is None:
                table.say("tune.nothing-heard")
                continue
            for setup in setups:
                setup.score(clip, vocabulary, phrase if phrase in answers else None)


def _learn(table: _Table, players: list[str], setup: "Setup", allowed: bool) -> None:
    from narrator.speech.hearing.prints import WordPrints
    from narrator.storage.settings import remember
    from narrator.storage.word_prints import load_prints, save_prints

    if not (allowed or _agrees(table, setup)):
        table.say("tune.not-learned")
        return
    _rehearse(table, players, [setup], table.listed("to-learn"), [])
    save_prints(table.language, WordPrints(table.language, load_prints(table.language) + setup.prints).all())
    remember(learn_voices=True)
    table.say("host.learn-voices")


def _agrees(table: _Table, setup: "Setup") -> bool:
    from narrator.phrases.templates import yes_or_no
    from narrator.phrases.vocabulary import Phrase, Vocabulary
    from narrator.storage.settings import remember

    for key in ("host.offer-to-learn", "host.may-i-learn", "tune.yes-or-no"):
        table.say(key)
    if (clip := table.next_utterance()) is None:
        return False
    answers = Vocabulary(
        table.language, [Phrase(key, yes_or_no(table.language, key)) for key in ("yes", "no")]
    )
    verdict = setup.recogniser.listen(clip, answers).settled(clip)
    answer = verdict.match.phrase.key if verdict.match and verdict.sure else None
    if answer == "no":
        remember(learn_voices=False)
    return answer == "yes"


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
