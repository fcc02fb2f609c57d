"""Evens out the ways in which people write the same thing, and finds keys that the schema does not have.

Ids and keywords go to lower case, an empty value counts as not given, and one entry may stand for a list
of one. In a pack of one language, plain text gets that language's key. The schema's types say which is which.
"""

import re
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin

from pydantic import BaseModel

from narrator.language import LANGUAGES
from narrator.pack.basics import RESOURCES, Text, Wordings
from narrator.pack.faults import Origin
from narrator.pack.schema import Either, Pack
from narrator.pack.source import Source
from narrator.pack.steps import STEP_KINDS, Guarded
from narrator.pack.suggestions import meant, translated
from narrator.pack.tree import Entries, Items, scalars

_EMPTY = ("", "~", "null")
_AS_WRITTEN = ("de", "en", "dative", "art", "file")
_ANY_LANGUAGE = "text"  # as a key, in a pack of one language
_FIRST_WORD = re.compile(r"(\w+)(?:[: ](.*[^.!?…\"“”«»])?)?")  # of what does not end like a sentence
_DASH_IN_RANGE = re.compile(r"(?<=\d)\N{EN DASH}(?=\d)")
_REGION = re.compile(r"[-_]\w\w\b")  # as in "de-AT"


class _Shape(NamedTuple):
    kind: Any  # dict, tuple, a model (`Guarded` for any step), or str for all scalars
    inner: "_Shape | None" = None
    as_written: bool = False


def _shape(annotation: Any, as_written: bool) -> _Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _shape(arguments[0], as_written)
    if origin in (Union, UnionType):
        members = [member for member in arguments if member is not NoneType]
        return _Shape(Guarded) if len(members) > 2 else _shape(members[-1], as_written)
    if origin in (dict, tuple):
        return _Shape(origin, _shape(arguments[1 if origin is dict else 0], as_written))
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return _Shape(annotation)
    return _Shape(str, as_written=as_written)


@cache
def _fields(model: type[BaseModel]) -> dict[str, _Shape]:
    fields = model.model_fields.items()
    return {field.alias or name: _shape(field.annotation, name in _AS_WRITTEN) for name, field in fields}


@cache
def _required(model: type[BaseModel]) -> set[str]:
    return {field.alias or name for name, field in model.model_fields.items() if field.is_required()}


def tidy(source: Source) -> None:
    source.root = _Tidier(source, _only_language(source)).model(source.root, Pack)


def _only_language(source: Source) -> str | None:
    """Every text depends on this one line, so it is put right first, and a slip in it is one fault."""
    root = source.root
    slips = (key for key in root if key not in _fields(Pack) and meant(key, ["languages"]))
    key = "languages" if "languages" in root else next(slips, "languages")
    words = re.findall(r"\w+", _REGION.sub("", " ".join(scalars(root.get(key, "")))).lower())
    named = list(dict.fromkeys(translated(word, LANGUAGES) or word for word in words if word not in _EMPTY))
    if unknown := [word for word in named if word not in LANGUAGES]:
        source.report(root.origins[key], "pack.not-one-of", value=unknown[0], known=", ".join(LANGUAGES))
    elif not named and isinstance(title := root.get("title"), str) and title not in _EMPTY:
        source.report(root.origins["title"], "pack.needs-languages", name="title")
    elif not named:
        return None
    languages, origin = Items(), root.origins.get(key, source.top)
    for language in [word for word in named if word in LANGUAGES] or LANGUAGES[:1]:  # to check the rest
        languages.put(language, origin)
    root.put(key, languages, origin)
    return str(languages[0]) if len(languages) == 1 else None


def _is_slipped_step(text: str) -> bool:
    """Such as "happiness 1", "draw:12" or "Herz 1", which are not to be read aloud."""
    if not (found := _FIRST_WORD.fullmatch(text.strip())):
        return False
    word, rest = found[1].lower(), found[2] or ""
    if re.search(r"\d", rest):
        return word in STEP_KINDS or translated(word, STEP_KINDS) is not None
    return word in STEP_KINDS and " " not in rest


class _Tidier:
    """Builds a new tree, because an alias makes two places share one node."""

    def __init__(self, source: Source, language: str | None) -> None:
        self._source, self._language = source, language

    def value(self, node: Any, shape: _Shape, origin: Origin) -> Any:
        """What does not fit its shape is passed on as it is, for validation to report."""
        if shape.kind is tuple:
            return self._items(node, shape, origin)
        if shape.kind in (Text, Wordings) and not isinstance(node, Entries) and node not in _EMPTY:
            is_a_row = shape.kind is Wordings and isinstance(node, str) and self._language
            node = self._in_the_language(_split(node, origin) if is_a_row else node, origin)
        if isinstance(node, str):
            if shape.kind in (str, Either):
                return node if shape.as_written else node.strip().lower()
            return Entries() if node in _EMPTY else node
        if not isinstance(node, Entries) or shape.kind is str:
            return node
        if shape.kind is not dict:
            return self.model(node, shape.kind)
        assert shape.inner
        entries = Entries()
        for key, child in node.items():
            origin = node.origins[key]
            entries.put(_DASH_IN_RANGE.sub("-", key), self.value(child, shape.inner, origin), origin)
        return entries

    def _in_the_language(self, words: Any, origin: Origin) -> Any:
        if self._language is None:
            return words
        entries = Entries()
        entries.put(self._language, words, origin)
        return entries

    def _items(self, node: Any, shape: _Shape, origin: Origin) -> Items:
        assert shape.inner
        items = Items()
        given = zip(node, node.origins, strict=True) if isinstance(node, Items) else [(node, origin)]
        for child, place in given:
            if child == "" or (child in _EMPTY and not shape.inner.as_written):
                continue
            if shape.inner.kind is Guarded and isinstance(child, str) and not _is_slipped_step(child):
                child = self._in_the_language(child, place)
            if shape.inner.kind is not Guarded:
                items.put(self.value(child, shape.inner, place), place)
            elif step := self._step(child, place):
                items.put(step, place)
            else:
                self._source.lose(items, child)
        return items

    def _step(self, node: Any, origin: Origin) -> Entries | None:
        if (kind := self._step_kind(node, origin)) is None:
            return None
        step = self.model(node, kind)
        if any(key in step for key in STEP_KINDS):
            return step
        if not issubclass(kind, Text):  # a word was taken for another of this step's keys
            name = next(key for key, each in STEP_KINDS.items() if each is kind)
            self._source.report(origin, "pack.missing-key", name=name)
        return None

    def _step_kind(self, node: Any, origin: Origin) -> type[Guarded] | None:
        if not isinstance(node, Entries):
            is_story = isinstance(node, str) and not _is_slipped_step(node)
            self._source.report(origin, "pack.story-needs-languages" if is_story else "pack.not-a-step")
            return None
        for keys in (node, [_underscored(key) for key in node]):
            if kind := next((kind for key, kind in STEP_KINDS.items() if key in keys), None):
                return kind
        # In the order of the kinds, since a step with a sound may have words too.
        in_english = [translated(key, STEP_KINDS) for key in node]
        if kind := next((kind for key, kind in STEP_KINDS.items() if key in in_english), None):
            return kind
        names = [key for key in node if "if" not in (key, translated(key, ["if"]))]
        if names in ([], ["else"]):
            self._source.report(origin, "pack.missing-key", name="then")
            return None
        if resource := names[0] if names[0] in RESOURCES else translated(names[0], RESOURCES):
            self._source.report(origin, "pack.resource-needs-a-step", name=resource)
            return None
        if likely := meant(names[0], STEP_KINDS):
            return STEP_KINDS[likely]
        is_a_sentence = " " in names[0] and isinstance(node[names[0]], str)
        self._source.report(
            origin, "pack.colon-in-story" if is_a_sentence else "pack.unknown-step", name=names[0]
        )
        return None

    def model(self, node: Entries, model: type[BaseModel]) -> Entries:
        fields, tidied = _fields(model), Entries()
        for written, child in node.items():
            key = written if written in fields else self._meant(written, node, model)
            if key is None:
                self._source.lose(tidied, written, child)
                continue
            shape, origin = fields[key], node.origins[written]
            if child in _EMPTY and not (shape.as_written and child) and key not in _required(model):
                if key in STEP_KINDS and issubclass(model, Text):  # it tells what kind of step this is
                    tidied.put(key, "", origin)
                continue
            value = self.value(child, shape, origin)
            tidied.put(key, value.upper() if key == "code" and isinstance(value, str) else value, origin)
        return tidied

    def _meant(self, written: str, node: Entries, model: type[BaseModel]) -> str | None:
        """Reports an unknown key. A likely slip is put right, so that it causes no further faults."""
        source, origin = self._source, node.origins[written]
        unused = [key for key in _fields(model) if key not in node]
        if (key := _underscored(written).replace("color", "colour")) in unused:
            return key
        if written == _ANY_LANGUAGE and self._language in unused:
            return self._language
        if source.full:
            return None
        if node.in_braces and node[written] == "" and (self._language or issubclass(model, Text | Wordings)):
            source.report(origin, "pack.comma-in-braces", name=written)
        elif issubclass(model, Guarded) and written in STEP_KINDS and model in STEP_KINDS.values():
            source.report(origin, "pack.two-steps", name=written)
        elif likely := meant(written, unused):
            source.report(origin, "pack.misspelt-key", name=written, likely=likely)
            return likely
        else:
            source.report(origin, "pack.unknown-key", name=written, known=", ".join(_fields(model)))
        return None


def _split(wordings: str, origin: Origin) -> Items:
    items = Items()
    for wording in wordings.split(","):
        items.put(wording.strip(), origin)
    return items


def _underscored(key: str) -> str:
    return re.sub("[ -]", "_", key)
