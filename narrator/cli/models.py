"""`narrator models`: the speech models on this computer."""

import sys
from typing import Annotated

import typer

from narrator.cli.options import LangOption, message_language
from narrator.language import Problem, wording
from narrator.speech import models
from narrator.storage.folders import models_folder

NOT_ALL_FETCHED = 1
app = typer.Typer()
group = typer.Typer()
app.add_typer(group, name="models")


def _say(key: str, **values: object) -> str:
    return wording(message_language()).say(f"models.{key}", 0, **values)


@group.callback(invoke_without_command=True)
def _without_command(context: typer.Context, lang: LangOption = None) -> None:
    """List, fetch and remove the speech models."""
    if context.invoked_subcommand is None:
        list_models()


@group.command("list")
def list_models(lang: LangOption = None) -> None:
    """Show each model, and whether it is here."""
    print(_say("folder", folder=models_folder()))
    for name, model in models.CATALOGUE.items():
        state = (
            "installed" if models.installed(name) else "failed" if models.last_failure(name) else "missing"
        )
        use = f"{_say(f'use-{model.kind}')} ({', '.join(model.languages)})"
        print(f"{name:<29}{use:<22}{_say(state, megabytes=str(round(model.size / 10**6)))}")


@group.command("fetch")
def fetch(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[NAME]...", help="Default: all that a game loads.")
    ] = None,
    lang: LangOption = None,
) -> None:
    """Download models, also those that failed before. Exits 1 if one cannot be had."""
    language = message_language()
    wanted = names or [model.name for model in models.usual_models(language)]
    failed = False
    for name in _known(wanted):
        try:
            models.obtain(name, retry=True)
            print(_say("ready", name=name))
        except Problem as problem:
            print(problem.told(language), file=sys.stderr)
            failed = True
    if failed:
        raise typer.Exit(NOT_ALL_FETCHED)


@group.command("remove")
def remove(names: Annotated[list[str], typer.Argument(metavar="NAME...")], lang: LangOption = None) -> None:
    """Delete models. One that a game needs is fetched again at its next start."""
    for name in _known(names):
        print(_say("removed" if models.remove(name) else "not-there", name=name))


def _known(names: list[str]) -> list[str]:
    """All are checked before the first is touched."""
    return [models.known(name).name for name in names]
