"""Options that several commands share."""

import sys
from typing import Annotated

import typer

from narrator.language import LANGUAGES, Language, system_language

_chosen: Language | None = None


def tell_problems_in(language: Language) -> None:
    global _chosen
    _chosen = language


def message_language() -> Language:
    """The language of `--lang` or of the village in play, else the system's."""
    return _chosen or system_language()


def tell_of_bad_settings() -> None:
    """For the commands that use the settings and, unlike `play`, have no narrator to say it."""
    from narrator.storage.settings import load_settings

    for problem in load_settings().problems:
        print(problem.told(message_language()), file=sys.stderr)


def _checked(value: str | None) -> Language | None:
    if value is None:
        return None
    for language in LANGUAGES:
        if value.lower().replace("_", "-").split("-")[0] == language:
            tell_problems_in(language)
            return language
    raise typer.BadParameter(f"{value!r} is not one of {', '.join(LANGUAGES)}")


# A command declares `lang: LangOption = None` and then asks `message_language()`.
LangOption = Annotated[
    str | None,
    typer.Option("--lang", metavar="de|en", callback=_checked, is_eager=True, help="Default: the system's."),
]
