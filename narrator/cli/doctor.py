"""`narrator doctor`: finds what stands between the family and a game, and names the cure."""

from typing import Annotated

import typer

from narrator.cli.options import LangOption, message_language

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
) -> None:
    """Check the libraries, folders, models and devices. Exits 1 if something needs mending."""
    from narrator.cli.checkup import Checkup

    checkup = Checkup(message_language())
    checkup.run({"microphone": microphone, "loudspeaker": loudspeaker}, seconds)
    raise typer.Exit(1 if checkup.faults else 0)
