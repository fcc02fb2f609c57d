"""`narrator say`: one text, spoken as in play, so that a writer can hear a line."""

import json
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from narrator.cli.options import LangOption, message_language, tell_of_bad_settings
from narrator.language import Language, Problem, wording

if TYPE_CHECKING:
    from narrator.audio.sound import Samples
    from narrator.pack.schema import Pack, Person
    from narrator.speech.voices.voice import Sentence

    Script = list[tuple[float, Sentence]]

_LONGEST_QUOTE = 80
_AT_THE_END = 0.35  # seconds

app = typer.Typer()


# Unknown options are let through as the text, which may begin with a minus sign.
@app.command("say", context_settings={"ignore_unknown_options": True})
def say(
    text: Annotated[str, typer.Argument(metavar="TEXT", help="In quotes.")],
    lang: LangOption = None,
    pack: Annotated[
        str, typer.Option(metavar="ID|FOLDER", help="Whose people and pronunciations count.")
    ] = "village",
    person: Annotated[
        str | None, typer.Option("--as", metavar="PERSON", help="An id or a name. Default: the narrator.")
    ] = None,
    output: Annotated[Path | None, typer.Option(metavar="FILE.wav", help="Default: the loudspeaker.")] = None,
    voice: Annotated[
        Literal["piper", "pico", "system"], typer.Option(help="Default: Piper, if it can be had.")
    ] = "piper",
    as_json: Annotated[bool, typer.Option("--json", help="Print the words as they go to the voice.")] = False,
) -> None:
    """Speak a text as a game would."""
    from narrator.audio.files import WavWriter
    from narrator.cli.equipment import check_wav

    language = message_language()
    script = _script(text, _load(pack, language), person, language)
    spoken = " ".join(filter(None, (sentence.spoken(language) for _, sentence in script)))
    if not any(map(str.isalnum, spoken)):
        raise Problem("voice.nothing-to-say")
    with ExitStack() as stack:
        play: Callable[[Samples], None] | None
        if output:
            check_wav(output := output.expanduser())
            play = stack.enter_context(WavWriter(output)).write
        else:
            play = _loudspeaker(stack, needed=not as_json)
        if as_json:
            print(json.dumps({"spoken": spoken}, ensure_ascii=False), flush=True)
        if play:
            _speak(script, voice, play)


def _load(reference: str, language: Language) -> "Pack":
    from narrator.box import BOX
    from narrator.box.playing import pack_for
    from narrator.pack.loading import load_pack
    from narrator.storage.packs import find_pack

    return pack_for(language) if reference.lower() == BOX else load_pack(find_pack(reference))


def _script(text: str, pack: "Pack", called: str | None, language: Language) -> "Script":
    """Each sentence after its pause. The text is read like a pack's, so a line may also begin with `@id`."""
    from dataclasses import replace

    from narrator.pack.basics import Text
    from narrator.pack.limits import LONGEST_TEXT
    from narrator.speech.voices.voice import sentence_of
    from narrator.storage.settings import load_settings
    from narrator.telling.lines import story_lines
    from narrator.telling.pauses import pause_between

    if len(text) > LONGEST_TEXT:
        raise Problem("voice.too-long", most=LONGEST_TEXT)
    text = text.encode(errors="ignore").decode()  # bytes of the command line that were no characters
    lines = list(story_lines(pack, Text(de=text, en=text), language, wording(language).say("voice.player")))
    if called is not None:
        person = _person(pack, called, language)
        name = person.name.of(language)
        lines = [line if line.speaker else replace(line, speaker=name, voice=person.voice) for line in lines]
    tell_of_bad_settings()
    speed = load_settings().speed
    pauses = map(pause_between, [None, *lines], lines)
    return [
        (pause / speed, sentence_of(line, pack, speed)) for pause, line in zip(pauses, lines, strict=True)
    ]


def _person(pack: "Pack", called: str, language: Language) -> "Person":
    from narrator.phrases.spelling import normalise

    if person := pack.people.get(called.lower().removeprefix("@")):
        return person
    for person in pack.people.values():
        names = (person.name.de, person.name.en, *person.also.de, *person.also.en)
        if normalise(called, language) in [normalise(name, language) for name in names if name]:
            return person
    key = "voice.unknown-person" if pack.people else "voice.no-people"
    raise Problem(key, name=called[:_LONGEST_QUOTE], known=", ".join(pack.people))


def _loudspeaker(stack: ExitStack, needed: bool) -> Callable[["Samples"], None] | None:
    from narrator.audio.loudspeaker import Loudspeaker
    from narrator.storage.settings import load_settings

    name = load_settings().loudspeaker
    try:
        loudspeaker = stack.enter_context(Loudspeaker(name))
    except Problem as problem:
        if needed:
            raise Problem("voice.to-a-file", reason=problem) from problem
        return None
    # The next sentence is made while this one plays, so only the end is waited for.
    stack.push(lambda failure, *_: None if failure else loudspeaker.drain())
    return loudspeaker.play


def _speak(
    script: "Script", engine: Literal["piper", "pico", "system"], play: Callable[["Samples"], None]
) -> None:
    from narrator.audio.sound import VOICE_RATE, silence
    from narrator.speech.voices.choice import open_voice
    from narrator.speech.voices.voice import at_volume
    from narrator.storage.settings import load_settings

    language, volume = message_language(), load_settings().volume
    with open_voice(
        language, lambda problem: print(problem.told(language), file=sys.stderr), engine
    ) as voice:
        for pause, sentence in script:
            play(silence(pause, VOICE_RATE))
            play(at_volume(voice.render(sentence), volume))
        play(silence(_AT_THE_END, VOICE_RATE))
