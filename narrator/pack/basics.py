"""The small values that the rest of the schema is made of."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints

Resource = Literal["wood", "food", "gold", "ore"]
CAPS: dict[Resource, int] = {"wood": 12, "food": 12, "gold": 12, "ore": 6}
RESOURCES = tuple(CAPS)

Lang = Literal["de", "en"]  # not imported: the rules read packs, and must not depend on `language`
Amounts = dict[Resource, Annotated[int, Field(ge=1, le=99)]]

# Ids have no dots, because references such as "goat.keep" join them with one.
Id = Annotated[str, StringConstraints(pattern=r"^\w[\w-]*$", max_length=80)]
SectionId = Annotated[str, StringConstraints(pattern=r"^\d{1,3}\.\d{1,3}$")]
CatalogueId = Annotated[str, StringConstraints(pattern=r"^\d{1,4}[ab]?$")]


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


Several = Annotated[tuple[str, ...], BeforeValidator(_as_list, json_schema_input_type=str | list[str])]
"""One value, or a list of them."""


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, validate_by_name=False, serialize_by_alias=True)


class Text(Model):
    """The same words in each of the pack's languages."""

    de: str = ""
    en: str = ""

    def of(self, language: Lang) -> str:
        wanted, other = (self.de, self.en) if language == "de" else (self.en, self.de)
        return (wanted or other).strip()


class Wordings(Model):
    """Further ways to say something."""

    de: Several = ()
    en: Several = ()

    def of(self, language: Lang) -> tuple[str, ...]:
        return self.de if language == "de" else self.en
