"""The `narrator` command: finds the subcommand and turns problems into messages."""

import io
import os
import sys
from importlib import import_module
from importlib.metadata import version
from typing import Annotated

import typer

from narrator.cli.options import message_language
from narrator.language import Problem

# Each module has a Typer `app`. Only the one that is called is imported, which keeps the start quick.
COMMANDS = {
    "play": "play",
    "demo": "demo",
    "say": "say",
    "doctor": "doctor",
    "tune": "tune",
    "hear": "hear",
    "models": "models",
    "saves": "saves",
    "pack": "pack",
    "read": "read",
    "import": "import_cards",
    "print": "print_sheets",
    "chronicle": "chronicle",
}
BAD_INPUT = 2


def _show_version(asked: bool) -> None:
    if asked:
        print(f"narrator {version('narrator')}")
        raise typer.Exit


def _root(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """An offline voice narrator for a village-building sticker game. Start with: narrator play"""


def _app(called: str) -> typer.Typer:
    app = typer.Typer(
        callback=_root,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name in [called] if called in COMMANDS else COMMANDS:
        app.add_typer(import_module(f"narrator.cli.{COMMANDS[name]}").app)
    return app


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        # Started with it closed. Left so, its number would go to the next file opened, such as a save.
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
        # Pipes default to a legacy code page on Windows, and to ASCII under some locales.
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def main() -> None:
    _prepare_streams()
    try:
        _app(sys.argv[1] if sys.argv[1:] else "")(prog_name="narrator")
    except Problem as problem:
        _refuse(problem)
    except OSError as error:
        _refuse(Problem("common.system-error", reason=error))


def _refuse(problem: Problem) -> None:
    print(problem.told(message_language()), file=sys.stderr)
    sys.exit(BAD_INPUT)
