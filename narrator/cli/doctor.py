"""`narrator doctor`: finds what stands between the family and a game, and names the cure."""

from pathlib import Path
from typing import Annotated

import typer

from narrator.cli.options import LangOption, message_language
from narrator.language import wording

REPORT = Path("narrator-report.txt")
app = typer.Typer()


@app.command("doctor")
def doctor(
    lang: LangOption = None,
    microphone: Annotated[
        str | None, typer.Option(metavar="NAME", help="Try this one, and remember it.", show_default=False)
    ] = None,
    loudspeaker: Annotated[
        str | None, typer.Option(metavar="NAME", help="Try this one, and remember it.", show_default=False)
    ] = None,
    seconds: Annotated[float, typer.Option(min=1, max=120, help="How long to wait for the phrase.")] = 8,
    report: Annotated[
        bool, typer.Option("--report", help=f"Also write {REPORT}, with no audio and no names.")
    ] = False,
) -> None:
    """Check the libraries, folders, models and devices. Exits 1 if something needs mending."""
    from narrator.cli import report as reporting
    from narrator.cli.checkup import Checkup

    checkup = Checkup(message_language())
    checkup.run({"microphone": microphone, "loudspeaker": loudspeaker}, seconds)
    if report:
        REPORT.write_text(reporting.report(checkup.findings, checkup.settings), encoding="utf-8")
        print(wording(message_language()).say("doctor.reported", path=REPORT.absolute()))
    raise typer.Exit(1 if checkup.faults else 0)
