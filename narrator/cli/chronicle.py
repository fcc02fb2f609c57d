"""`narrator chronicle`: a village's story as a book, and as a recording of each year."""

import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from narrator.cli.options import LangOption, message_language, tell_problems_in
from narrator.language import Problem, wording

if TYPE_CHECKING:
    from narrator.keepsakes.chronicle.story import Chapter, Story
    from narrator.keepsakes.destination import Destination
    from narrator.pack.schema import Pack
    from narrator.storage.villages import SavedVillage

app = typer.Typer()


@app.command("chronicle")
def chronicle(
    name: Annotated[str | None, typer.Argument(help="The village. Default: the one played last.")] = None,
    save: Annotated[str | None, typer.Option("--save", metavar="NAME", help="The same, as a flag.")] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FOLDER|FILE.html", help="Default: the folder NAME-chronicle."
        ),
    ] = None,
    audio: Annotated[bool, typer.Option(help="Also record each year as an MP3 file.")] = True,
    year: Annotated[
        int | None, typer.Option("--year", metavar="N", help="Record only this year. The book has all.")
    ] = None,
    lang: LangOption = None,
) -> None:
    """Turn a village into a keepsake: its story as an HTML book, and each year read aloud for bedtime."""
    from narrator.box import BOX
    from narrator.keepsakes.chronicle.book import write_book
    from narrator.keepsakes.chronicle.box import without_instructions
    from narrator.keepsakes.chronicle.story import gather
    from narrator.keepsakes.destination import destination
    from narrator.storage.files import write_atomically
    from narrator.storage.names import slug

    saved = _village(name, save)
    if lang is None:
        tell_problems_in(saved.village.language)
    pack, history = _pack_of(saved), saved.history()
    if pack and saved.village.pack == BOX:
        history = without_instructions(history, pack, saved.village.language)
    story = gather(saved.village, history, pack)
    wanted = [chapter for chapter in story.chapters if year in (None, chapter.year)]
    if not wanted:
        latest = max(chapter.year for chapter in story.chapters)
        raise Problem("chronicle.no-such-year", name=story.name, year=str(year), latest=latest)
    stem = slug(saved.village.name)
    files = destination(output or Path(f"{stem}-chronicle"), stem, (".html", ".htm"))
    write_atomically(files.main, write_book(story, pack).encode(), synced=False)
    print(_say("wrote-book", name=story.name, path=files.main), flush=True)
    if audio and (told := [chapter for chapter in wanted if chapter.has_words]):
        _record(story, told, pack, files)
    elif audio:
        print(_say("nothing-to-record"))


def _village(name: str | None, save: str | None) -> "SavedVillage":
    from narrator.storage.finding import existing_folder
    from narrator.storage.names import name_key
    from narrator.storage.villages import SavedVillage, list_villages, unreadable_villages

    named = [given for given in (name, save) if given is not None]
    if len(set(map(name_key, named))) > 1:
        raise Problem("chronicle.two-names", first=name, second=save)
    if not (named := named or [village.name for village in list_villages()]):
        raise next(iter(unreadable_villages()), Problem("saves.none"))
    return SavedVillage(existing_folder(named[0]))


def _pack_of(saved: "SavedVillage") -> "Pack | None":
    from narrator.box import BOX
    from narrator.box.playing import pack_for
    from narrator.pack.loading import load_pack
    from narrator.storage.packs import find_pack

    village = saved.village
    try:
        if village.pack == BOX:
            return pack_for(village.language, saved.current.state)
        return load_pack(find_pack(village.pack))
    except Problem as problem:
        _warn(Problem("chronicle.no-pack", reason=problem))
        return None


def _record(story: "Story", chapters: list["Chapter"], pack: "Pack | None", files: "Destination") -> None:
    from rich.console import Console
    from rich.progress import Progress

    from narrator.keepsakes.chronicle.bedtime import track_of
    from narrator.speech.voices.choice import open_voice
    from narrator.storage.settings import load_settings

    settings = load_settings()
    print(_say("recording"), flush=True)
    with open_voice(story.words.language, _warn) as voice:
        for chapter in chapters:
            track, label = track_of(story, chapter, pack, settings), story.year_of(chapter)
            run = "" if chapter.run == 1 else f"run-{chapter.run}-"
            path = files.beside(f"{run}year-{chapter.year:02}", ".mp3")
            if not track.is_recorded(path, voice):
                console = Console(stderr=True)
                with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
                    track.record(path, voice, partial(bar.advance, bar.add_task(label, total=track.letters)))
            print(f"{label}: {path}", flush=True)


def _say(message: str, **values: object) -> str:
    return wording(message_language()).say(f"chronicle.{message}", 0, **values)


def _warn(problem: Problem) -> None:
    print(problem.told(message_language()), file=sys.stderr)
