"""`narrator play`: the flags, and the game put together from them."""

import gc
import signal
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated, Literal

import typer

from narrator.cli.options import LangOption, message_language, tell_problems_in
from narrator.language import wording

app = typer.Typer()

_GAME, _SOUND, _SCREEN = "The game", "Sound", "The screen"
_BOX = "Your own box"
_OBJECTS_BETWEEN_COLLECTIONS = 20_000  # at Python's 700, looking for garbage is a tenth of the start


def _option(name: str, metavar: str | None, text: str, panel: str) -> typer.models.OptionInfo:
    info: typer.models.OptionInfo = typer.Option(
        name, metavar=metavar, help=text, rich_help_panel=panel, show_default=False
    )
    return info


@app.command("play")
def play(
    lang: LangOption = None,
    pack: Annotated[
        str | None, _option("--pack", "ID|PATH", "village (default), box, or a pack's folder.", _GAME)
    ] = None,
    save: Annotated[str | None, _option("--save", "NAME", "Found or resume this village.", _GAME)] = None,
    players: Annotated[str | None, _option("--players", "Mia,Ben", "Who plays, in order.", _GAME)] = None,
    seed: Annotated[int | None, _option("--seed", "N", "Fixes the die and the shuffling.", _GAME)] = None,
    placement: Annotated[
        Literal["auto", "ask", "printed"] | None,
        _option("--placement", None, "Who places stickers: the narrator, you, or you on paper.", _GAME),
    ] = None,
    source: Annotated[
        str | None,
        _option("--input", "mic|keys|FILE", "Default: the microphone, with keys beside it.", _SOUND),
    ] = None,
    output: Annotated[
        str | None, _option("--output", "speaker|text|FILE.wav", "Default: the loudspeaker.", _SOUND)
    ] = None,
    speed: Annotated[float | None, _option("--speed", "X", "From 0.6 to 2.5, for today.", _SOUND)] = None,
    voice: Annotated[
        Literal["piper", "pico", "system"],
        _option("--voice", None, "Default: Piper, if it can be had.", _SOUND),
    ] = "piper",
    no_sounds: Annotated[
        bool, _option("--no-sounds", None, "No music, effects or ambience today.", _SOUND)
    ] = False,
    no_chimes: Annotated[bool, _option("--no-chimes", None, "Leave the chimes out.", _SOUND)] = False,
    listening: Annotated[
        Literal["open", "addressed", "push-to-talk"] | None,
        _option("--listening", None, 'Always, after "Narrator, ...", or after the tab key.', _SOUND),
    ] = None,
    recogniser: Annotated[
        Literal["vosk", "parakeet", "whisper"] | None,
        _option("--recogniser", None, "Default: the best at hand.", _SOUND),
    ] = None,
    model: Annotated[
        Path | None, _option("--model", "FOLDER", "A Vosk or Whisper model of your own.", _SOUND)
    ] = None,
    microphone: Annotated[
        str | None, _option("--microphone", "NAME", "Part of its name, or 'default'. Remembered.", _SOUND)
    ] = None,
    loudspeaker: Annotated[
        str | None, _option("--loudspeaker", "NAME", "Part of its name, or 'default'. Remembered.", _SOUND)
    ] = None,
    photo: Annotated[
        list[Path] | None, _option("--photo", "FILE", "Show this card at the start. May be repeated.", _BOX)
    ] = None,
    watch: Annotated[
        Path | None, _option("--watch", "FOLDER", "Read each photo that arrives in this folder.", _BOX)
    ] = None,
    camera: Annotated[str, _option("--camera", "N|VIDEO", 'Which one "photo" uses. Default: 0.', _BOX)] = "0",
    plain: Annotated[
        bool, _option("--plain", None, "For screen readers: only one voice speaks.", _SCREEN)
    ] = False,
    table: Annotated[
        bool, _option("--table", None, "Also show the village in the browser.", _SCREEN)
    ] = False,
    port: Annotated[
        int | None, _option("--port", "N", "The table's port. Default: a free one.", _SCREEN)
    ] = None,
    lan: Annotated[bool, _option("--lan", None, "The table on phones too, by a QR code.", _SCREEN)] = False,
    no_browser: Annotated[
        bool, _option("--no-browser", None, "Only print the table's address.", _SCREEN)
    ] = False,
    json: Annotated[bool, _option("--json", None, "JSON lines, for other programs.", _SCREEN)] = False,
) -> None:
    """Play. No flag is needed: the narrator greets you and asks for the rest."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    from narrator.cli.assembly import Assembly
    from narrator.cli.box_pictures import PictureSources, taking_pictures
    from narrator.cli.conversation import Wishes, open_conversation
    from narrator.cli.equipment import Equipment, settings_for_today
    from narrator.cli.serving import open_table
    from narrator.telling.lines import Line

    wishes = Wishes(message_language(), pack, save, players, seed, placement)
    equipment = Equipment(
        source=source or ("keys" if json else "mic"),
        output=output or ("text" if json else "speaker"),
        voice=voice,
        chimes=not no_chimes,
        recogniser=recogniser,
        model=model,
        devices={"microphone": microphone, "loudspeaker": loudspeaker},
        plain=plain,
        json=json,
    )
    pictures = PictureSources(photo or [], watch, camera)
    _leave_cleanly_on_signals()
    unsaved: list[Line] = []
    try:
        with ExitStack() as stack:
            serve = open_table(stack, port, lan) if table or lan or port is not None else None
            assembly = Assembly(stack, equipment, settings_for_today(speed, listening, no_sounds))
            conversation = open_conversation(wishes, assembly.settings, assembly.sentence_model())
            stack.callback(lambda: unsaved.extend(conversation.close()))
            tell_problems_in(conversation.language)
            game = assembly.set_up(conversation)
            for problem in assembly.settings.problems:
                game.begin_with(problem)
            if serve:
                serve(game, not no_browser)
            stack.enter_context(taking_pictures(game, assembly.keyboard, pictures))
            game.run()
    except KeyboardInterrupt:
        goodbye = wording(message_language()).say("host.goodbye" if unsaved else "live.interrupted")
        print(f"\n{goodbye}", file=sys.stderr)
    finally:
        sys.stderr.writelines(f"{line.text}\n" for line in unsaved)


def _leave_cleanly_on_signals() -> None:
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
