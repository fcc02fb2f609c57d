"""From the tidied tree to a `Pack`, leaving out whatever the schema refuses."""

from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from narrator.pack.basics import RESOURCES, Text, Wordings
from narrator.pack.schema import Pack
from narrator.pack.source import Source
from narrator.pack.suggestions import meant
from narrator.pack.tree import Entries, Items, follow

_BY_TYPE = {
    "int_parsing": "whole-number",
    "int_parsing_size": "whole-number",
    "int_type": "whole-number",
    "bool_parsing": "true-or-false",
    "bool_type": "true-or-false",
    "string_type": "one-value",
    "string_too_long": "bad-id",
    "dict_type": "needs-keys",
    "model_type": "needs-keys",
    "literal_error": "not-one-of",
    "greater_than_equal": "too-small",
    "less_than_equal": "too-big",
    "too_short": "too-few",
    "too_long": "too-many",
}
# By how the schema's pattern begins.
_BY_PATTERN = {
    r"^\w": "bad-id",
    r"^\d{1,3}\.": "bad-section",
    r"^\d{1,4}": "bad-card-number",
    r"^\d{1,3}[A-Z]": "bad-code",
    "^[1-9]x": "bad-size",
    "^[1-6]": "bad-faces",
    "^[.~": "bad-row",
    "^(board": "bad-target",
    "^(wood": "bad-quantity",
}
_COUNTS = (*RESOURCES, "happiness", "villagers", "unhappy", "stickers", "trophies", "players", "year", "turn")


def validate(source: Source) -> Pack | None:
    """None if too little is left to make a pack. Only the first round's errors are the writer's."""
    first_round = True
    while not source.full:
        try:
            return Pack.model_validate(source.root)
        except ValidationError as failure:
            errors = [error for error in failure.errors(include_url=False) if _is_telling(error)]
        if first_round:
            for error in errors:
                _report(source, error)
        first_round = False
        if not _leave_out(source, errors):
            break
    if not source.faults:
        source.report(source.top, "pack.not-a-pack")
    return None


def _is_telling(error: ErrorDetails) -> bool:
    """A start entry is an id or a pair, and fails as both. A list that lost its entries is not too short."""
    trail, given = error["loc"], error["input"]
    if trail[:1] == ("start",) and len(trail) > 2:
        return (trail[2] == "Either") == isinstance(given if len(trail) == 3 else {}, dict)
    return not (error["type"] == "too_short" and given)


def _report(source: Source, error: ErrorDetails) -> None:
    trail, kind, given, context = error["loc"], error["type"], error["input"], error.get("ctx", {})
    hops = follow(source.root, trail)
    name = next((key for _, key in reversed(hops) if isinstance(key, str)), "")
    if kind == "missing" and len(trail) == 1 and not source.all_read:
        return  # it may well be in the file that could not be read
    if kind == "missing":
        key, name = ("missing-key", trail[-1]) if isinstance(trail[-1], str) else ("not-a-pair", name)
    elif given == "":
        key = "empty"
    elif kind == "string_pattern_mismatch":
        key = next((v for k, v in _BY_PATTERN.items() if context["pattern"].startswith(k)), "bad-value")
    elif kind == "model_type" and context["class_name"] in (Text.__name__, Wordings.__name__):
        key = "needs-languages"
    else:
        key = _BY_TYPE.get(kind, "bad-value")
    bound = next((context[k] for k in ("ge", "le", "min_length", "max_length") if k in context), 0)
    known = str(context.get("expected", "")).replace("'", "").replace(" or ", ", ")
    value = given if isinstance(given, str) else "…"
    if key == "not-one-of" and "wood" in known and meant(value, ["happiness"]):
        key = "hearts-are-a-step"
    elif key in ("not-one-of", "bad-quantity") and (
        likely := meant(value, known.split(", ") if known else _COUNTS)
    ):
        key, known = "misspelt-value", likely
    source.report(source.origin(trail), f"pack.{key}", name=name, value=value, bound=bound, known=known)


def _leave_out(source: Source, errors: list[ErrorDetails]) -> bool:
    """Whether anything could be left out, or filled in, for another try."""
    doomed: dict[tuple[int, Any], Any] = {}
    filled = False
    for error in errors:
        if hops := follow(source.root, error["loc"]):
            container, key = hops[-1]
            doomed[id(container), key] = container
        elif error["loc"] in (("id",), ("title",)):
            source.root.put(name := str(error["loc"][0]), "pack" if name == "id" else Entries(), source.top)
            source.lose(source.root[name])
            filled = True
    # From the back, so that the positions in a list stay true.
    for (_, key), container in sorted(doomed.items(), key=lambda entry: entry[0], reverse=True):
        source.lose(container, container[key], *([] if isinstance(container, Items) else [key]))
        del container[key], container.origins[key]
    return filled or bool(doomed)
