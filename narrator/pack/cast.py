"""How a pack's people sound, and how its names are said."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, StringConstraints

from narrator.pack.basics import Model

Degree = Annotated[int, Field(ge=-3, le=3)]


class Manner(Model):
    """What sets one person apart from others with the same kind of voice. Each is from -3 to 3."""

    pitch: Degree = Field(default=0, description="Deep to high")
    size: Degree = Field(default=0, description="Tiny to huge")
    pace: Degree = Field(default=0, description="Slow to quick")
    melody: Degree = Field(default=0, description="Level to sing-song")


class Respelling(Model):
    """A word as the voice is to read it. A language that is left out reads it as it is written."""

    de: str = ""
    en: str = ""


def _for_every_language(value: Any) -> Any:
    return {"de": value, "en": value} if isinstance(value, str) and value else value


Pronunciations = dict[
    Annotated[str, StringConstraints(min_length=1)],
    Annotated[Respelling, BeforeValidator(_for_every_language, json_schema_input_type=str | Respelling)],
]
"""By the word as it is written, in lower case."""
