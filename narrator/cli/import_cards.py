"""`narrator import`: prepares the private pack ahead of play."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from narrator.cli.options import LangOption, message_language
from narrator.language import Wording, wording

if TYPE_CHECKING:
    from narrator.box.library import Library
    from narrator.box.library.importer import Importer, Progress

app = typer.Typer()


@app.command("import")
def import_cards(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(help="Folders, photos, PDFs or typed text. Without any: list the doubtful places."),
    ] = None,
    lang: LangOption = None,
    outcomes: Annotated[
        bool, typer.Option("--outcomes", help="Also show doubtful places in outcomes.")
    ] = False,
) -> None:
    """Read the cards and story pages of your own box into its private pack."""
    from rich.console import Console
    from rich.progress import track

    from narrator.box.library import Library
    from narrator.box.library.importer import Importer, Progress, find_sources

    words, library, progress = wording(message_language()), Library(message_language()), Progress()
    sources = find_sources(paths or [], progress)
    importer = Importer(library, progress)
    try:
        for source in track(
            sources, words.say("library.reading"), console=Console(stderr=True), disable=not sources
        ):
            importer.take(source)
        importer.finish()
    except KeyboardInterrupt:
        print(words.say("library.stopped"), file=sys.stderr)
        raise typer.Exit(130) from None
    if sys.stdin.isatty():
        _ask(importer, progress, words)
    if paths and not progress.keys and not progress.unsure:
        for name, problem in progress.failed[1:]:
            print(f"{name}: {problem.told(words.language)}", file=sys.stderr)
        raise progress.failed[0][1]
    library.refresh()
    _report(library, progress, words, outcomes)


def _ask(importer: "Importer", progress: "Progress", words: Wording) -> None:
    from rich.prompt import Prompt
    from rich.text import Text

    yes, no = words.say("library.yes"), words.say("library.no")
    while progress.unsure:
        source, reading = progress.unsure.pop(0)
        while reading.question:
            answer = Prompt.ask(Text(f"{source.name}: {reading.question.say}"), choices=[yes, no])
            reading = reading.answered(answer == yes)
        importer.file(source, reading)


def _report(library: "Library", progress: "Progress", words: Wording, outcomes: bool) -> None:
    from narrator.box.library.review import doubtful_places

    entries = library.entries()
    listed = [entry for entry in entries if entry.key in progress.keys or not progress.keys]
    for entry in listed:
        if places := doubtful_places(entry, words, outcomes):
            print(library.files.text_path(entry.key), *(f"  {place}" for place in places), sep="\n")
    for name, problem in progress.failed:
        print(f"{name}: {problem.told(words.language)}")
    for source, reading in progress.unsure:
        assert reading.question
        print(f"{source.name}: {words.say('library.needs-answer', question=reading.question.say)}")
    if progress.done_before:
        print(words.say("library.done-before", count=progress.done_before))
    if corrected := sum(entry.corrected for entry in listed):
        print(words.say("library.corrections-kept", count=corrected))
    sections = sum("." in entry.key for entry in entries)
    print(
        words.say(
            "library.summary", cards=len(entries) - sections, sections=sections, path=library.files.folder
        )
    )
