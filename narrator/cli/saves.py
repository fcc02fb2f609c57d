"""`narrator saves`: list, export, import and delete villages."""

import json
import sys
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from narrator.cli.options import LangOption, message_language
from narrator.language import Problem, wording

if TYPE_CHECKING:
    from narrator.storage.villages import Summary

app = typer.Typer()
group = typer.Typer(no_args_is_help=True, help="List, export, import and delete villages.")
app.add_typer(group, name="saves")

Name = Annotated[str, typer.Argument(help="The village's name.")]


@group.command("list")
def list_(
    as_json: Annotated[bool, typer.Option("--json", help="One JSON line for each village.")] = False,
    lang: LangOption = None,
) -> None:
    """Show the villages, the latest first."""
    from narrator.storage.villages import Summary, list_villages, read_village, unreadable_villages

    villages, problems = list_villages(), unreadable_villages()
    for village in villages:
        histories = []
        with suppress(Problem):  # the copy of a village that cannot be played, which `problems` has
            histories = saved.histories if (saved := read_village(village.name)) else []
        for history in histories:
            summary = Summary.of(history.latest)
            if as_json:
                played = summary.last_played.isoformat(timespec="seconds")
                more = {"last_played": played, "moves": history.latest.number, "histories": len(histories)}
                print(json.dumps(asdict(summary) | more, ensure_ascii=False))
            else:
                _tell_of(summary)
        if len(histories) > 1 and not as_json:
            _tell("saves.diverged", name=village.name, n=len(histories))
    if not (as_json or villages or problems):
        _tell("saves.none")
    for problem in problems:
        print(problem.told(message_language()), file=sys.stderr)


@group.command("export")
def export(
    name: Name,
    file: Annotated[Path | None, typer.Argument(help="A file or folder. Default: NAME.village here.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
    lang: LangOption = None,
) -> None:
    """Write a village to one file, as a backup or for another computer. The pack is not included."""
    from narrator.storage.finding import existing_folder
    from narrator.storage.names import slug
    from narrator.storage.transfer import SUFFIX, export_village
    from narrator.storage.villages import SavedVillage

    saved = SavedVillage(existing_folder(name))
    file = file or Path()
    if file.is_dir():
        file /= slug(saved.village.name) + SUFFIX
    if file.exists() and not (force and file.is_file()):
        raise Problem("saves.file-exists", path=file)
    with_text = export_village(saved, file)
    _tell("saves.exported", name=saved.village.name, path=file)
    if len(saved.histories) > 1:
        _tell("saves.exported-latest")
    if not with_text:
        _tell("saves.exported-without-text")


@group.command("import")
def import_(
    file: Annotated[Path, typer.Argument(help="A file that `saves export` wrote.")],
    name: Annotated[str | None, typer.Option(help="Give the village another name.")] = None,
    pack: Annotated[str | None, typer.Option(metavar="ID|PATH", help="Where its pack is here.")] = None,
    lang: LangOption = None,
) -> None:
    """Add an exported village. An existing one is never replaced."""
    from narrator.storage.packs import find_pack
    from narrator.storage.transfer import import_village

    village = import_village(file, name, pack)
    _tell("saves.imported", name=village.name)
    try:
        find_pack(village.pack)
    except Problem:
        _tell("saves.imported-without-pack", pack=village.pack)


@group.command("delete")
def delete(
    name: Name,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
    lang: LangOption = None,
) -> None:
    """Delete a village for good."""
    from narrator.storage.finding import existing_folder
    from narrator.storage.villages import delete_village

    existing_folder(name)
    if not (yes or _confirmed(name)):
        _tell("saves.not-deleted")
        return
    remains = delete_village(name)
    _tell("saves.deleted", name=name)
    for notice in remains:
        _tell(notice.key, **notice.values)


def _confirmed(name: str) -> bool:
    _tell("saves.really-delete", name=name)
    answer = sys.stdin.readline()
    if not answer:
        raise Problem("saves.no-answer")
    return answer.strip().strip(".!").lower() in wording(message_language()).say("saves.yes-words").split()


def _tell_of(village: "Summary") -> None:
    words = wording(message_language())
    _tell(
        "saves.listed",
        name=village.name,
        year=village.year,
        players=words.join(village.players),
        pack=village.pack,
        language=village.language,
        played=village.last_played.astimezone().strftime(words.say("saves.date-format")),
    )


def _tell(key: str, **values: object) -> None:
    """Names may come from a stranger's file, so control characters do not reach the terminal."""
    text = wording(message_language()).say(key, 0, **values)
    print("".join(sign if sign.isprintable() else " " for sign in text), flush=True)
