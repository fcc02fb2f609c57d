"""`narrator print`: the board, stickers and tokens as PDF files."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from narrator.cli.options import LangOption, message_language
from narrator.language import Problem, wording
from narrator.language.wording import quoted

app = typer.Typer()

_DEFAULT_PACK = "village"


@app.command("print")
def print_sheets(
    pack: Annotated[
        str, typer.Option("--pack", metavar="ID|PATH", help="The campaign to print.")
    ] = _DEFAULT_PACK,
    paper: Annotated[
        Literal["a4", "letter"], typer.Option("--paper", case_sensitive=False, help="The size of the paper.")
    ] = "a4",
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FOLDER|FILE.pdf", help="Default: the folder PACK-sheets."),
    ] = None,
    year: Annotated[
        int | None,
        typer.Option(
            "--year", metavar="N", help="Only this year's file. The first has the board and tokens."
        ),
    ] = None,
    lang: LangOption = None,
) -> None:
    """Write the board, stickers and tokens as PDF, to play with scissors and glue. Each year gets a file."""
    from narrator.box import BOX
    from narrator.keepsakes.destination import destination
    from narrator.keepsakes.sheets import Printer
    from narrator.pack.loading import load_pack
    from narrator.storage.files import write_atomically
    from narrator.storage.names import slug
    from narrator.storage.packs import find_pack

    if pack.lower() == BOX:
        raise Problem("sheets.not-the-box")
    words, loaded = wording(message_language()), load_pack(find_pack(pack))
    command = _play_command(pack)
    printer = Printer(loaded, words.language, paper, command)
    years = printer.years()
    if year is not None and year not in years:
        raise Problem("sheets.no-such-year", year=str(year), years=words.join([str(n) for n in years]))
    name = slug(loaded.id)
    files = destination(output or Path(f"{name}-sheets"), name, (".pdf",))
    for number in years if year is None else [year]:
        is_first = number == printer.first_year
        is_named = year is not None and files.main == output
        path = files.main if is_first or is_named else files.beside(f"year-{number:02}", ".pdf")
        write_atomically(path, printer.pdf(number), synced=False)
        print(words.say("sheets.wrote-first" if is_first else "sheets.wrote-year", path=path, year=number))
    print(words.say("sheets.next", command=command))
    if letters := " ".join(sorted(printer.missing_letters)):
        print(words.say("sheets.missing-letters", letters=letters), file=sys.stderr)


def _play_command(pack: str) -> str:
    return "narrator play --placement printed" + ("" if pack == _DEFAULT_PACK else f" --pack {quoted(pack)}")
