"""`narrator pack`: start, check and try out a pack."""

import json
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from narrator.cli.options import LangOption, message_language
from narrator.language import wording
from narrator.storage.packs import find_pack, installed_packs

app = typer.Typer()
group = typer.Typer(help="Write your own story: start, check and try out a pack.", no_args_is_help=True)
app.add_typer(group, name="pack")

FAULTY = 2
PackArgument = Annotated[str, typer.Argument(metavar="ID|PATH", help="A pack's id, folder or YAML file.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


class Run(StrEnum):
    FIRST = "1"
    SECOND = "2"
    BOTH = "both"


def _located(pack: str) -> Path:
    """The box has no folder until it is first used."""
    if pack.lower() == "box":
        from narrator.box.library import Library

        Library(message_language()).refresh()
    return find_pack(pack)


@group.command("new")
def new(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder.")] = Path("my-story"),
    lang: LangOption = None,
) -> None:
    """Make a small playable pack to start from."""
    from narrator.authoring.starter import new_pack

    shadowed = str(folder).lower() in installed_packs()
    new_pack(folder.expanduser(), message_language())
    path = f"./{folder}" if shadowed else folder
    print(wording(message_language()).say("check.created", path=path))


@group.command("check")
def check(pack: PackArgument, as_json: JsonOption = False, lang: LangOption = None) -> None:
    """Report every fault, with file, line, cause and fix."""
    from narrator.authoring.check import check_pack
    from narrator.speech.sentence_model import open_sentence_model

    language, verdict = message_language(), check_pack(_located(pack), open_sentence_model(fetch=False))
    words, size = wording(language), asdict(verdict.size) if verdict.size else {}
    for fault in verdict.faults + verdict.warnings:
        typer.echo(fault.told(language), err=True)
    if verdict.faults:
        typer.echo(words.say("check.faulty", n=len(verdict.faults)), err=True)
    if as_json:
        found = {
            kind: [
                {**f.origin._asdict(), "kind": f.problem.key, "message": f.problem.told(language)}
                for f in faults
            ]
            for kind, faults in (("faults", verdict.faults), ("warnings", verdict.warnings))
        }
        print(json.dumps(size | found, ensure_ascii=False))
    elif not verdict.faults:
        size["words"] = ", ".join(f"{count} ({key})" for key, count in size["words"].items())
        print(words.say("check.sound", **size))
    raise typer.Exit(FAULTY if verdict.faults else 0)


@group.command("schema")
def schema() -> None:
    """Print the JSON Schema of a pack's files, for editors."""
    from narrator.authoring.starter import json_schema

    print(json_schema(), end="")


@group.command("simulate")
def simulate(
    pack: PackArgument,
    campaigns: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many to play.")] = 100,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            help="random, prefer-untried, builder, listener, kind, thrifty or ending-ID. "
            "May be repeated. Default: all of them."
        ),
    ] = None,
    run: Annotated[Run | None, typer.Option(help="Default: both, and 1 for a transcript.")] = None,
    seed: Annotated[int, typer.Option(help="The seed of the first campaign.")] = 1,
    jobs: Annotated[int, typer.Option(min=1, max=60, help="How many processor cores to use.")] = 1,
    transcript: Annotated[bool, typer.Option("--transcript", help="Print one playthrough to read.")] = False,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Let bots play, and report what they never reached, the endings and the stock."""
    from narrator.authoring.simulation import campaigns as simulation
    from narrator.authoring.simulation.summary import summary
    from narrator.authoring.simulation.transcript import transcript as transcribe
    from narrator.pack.loading import load_pack

    if transcript and as_json:
        raise typer.BadParameter("a transcript is text; leave out --json or --transcript")
    loaded, language = load_pack(_located(pack)), message_language()
    run = run or (Run.FIRST if transcript else Run.BOTH)
    plan = simulation.Plan(campaigns, bot or (), (1, 2) if run == Run.BOTH else (int(run),), seed, jobs)
    if transcript:
        for line in transcribe(
            loaded, plan, language if language in loaded.languages else loaded.languages[0]
        ):
            print(line)
        return
    report = simulation.simulate(loaded, plan)
    print(
        json.dumps(asdict(report), ensure_ascii=False)
        if as_json
        else "\n".join(summary(report, wording(language)))
    )
    raise typer.Exit(FAULTY if report.stuck else 0)
