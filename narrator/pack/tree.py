"""YAML as plain data that remembers its lines. Every scalar is text, and every key is in lower case.

It is built from the parser's events, so nothing is ever constructed from a tag, and a limit stops the
reading at the line that passes it.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any

import yaml

from narrator.pack import limits
from narrator.pack.faults import Origin, Trail, Unreadable

_Parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_HARMLESS_TAGS = (None, "!", "tag:yaml.org,2002:str")
_MERGE_KEY = "<<"
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffd-\uffff]")


class Entries(dict[str, Any]):
    __slots__ = ("in_braces", "origins")

    def __init__(self, in_braces: bool = False) -> None:
        self.origins: dict[str, Origin] = {}
        self.in_braces = in_braces

    def put(self, key: str, value: Any, origin: Origin) -> None:
        self[key] = value
        self.origins[key] = origin


class Items(list[Any]):
    __slots__ = ("origins",)

    def __init__(self) -> None:
        self.origins: list[Origin] = []

    def put(self, value: Any, origin: Origin) -> None:
        self.append(value)
        self.origins.append(origin)


def follow(root: Entries, trail: Trail) -> list[tuple[Any, Any]]:
    """Each container along the trail, with the key or position in it. Unknown parts are passed over."""
    hops: list[tuple[Any, Any]] = []
    node: Any = root
    for part in trail:
        if isinstance(node, Entries) and str(part) in node:
            hops.append((node, str(part)))
        elif isinstance(node, Items) and isinstance(part, int) and part < len(node):
            hops.append((node, part))
        else:
            continue
        node = node[hops[-1][1]]
    return hops


def scalars(node: Any) -> Iterator[str]:
    """Every key and value in it."""
    if isinstance(node, str):
        yield node
        return
    for child in [*node, *node.values()] if isinstance(node, dict) else node:
        yield from scalars(child)


class TreeReader:
    """Reads the files of one pack; the limits count across all of them."""

    def __init__(self, on_duplicate: Callable[[Entries, str, Any, Origin], None]) -> None:
        self._on_duplicate = on_duplicate
        self._values = self._characters = self._repeated = 0

    def documents(self, text: str, name: str) -> list[tuple[Any, Origin]]:
        if sign := _CONTROL.search(text):
            raise Unreadable(Origin(name, text.count("\n", 0, sign.start()) + 1), "pack.not-text")
        self._name, self._parser = name, _Parser(text)
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._long_quote: Any = None  # the latest quoted text that ran over several lines
        found = []
        try:
            while not isinstance(event := self._parser.get_event(), yaml.StreamEndEvent):
                if isinstance(event, yaml.NodeEvent):
                    found.append((self._node(event, 0), self._origin(event)))
        except yaml.YAMLError as error:
            fault = _syntax_fault(error, text, name)
            # A quote left open is closed by the next one, and the parser stumbles only there.
            if self._long_quote and self._long_quote.end_mark.line + 1 == fault.fault.origin.line:
                fault = Unreadable(self._origin(self._long_quote), "pack.open-quote")
            raise fault from error
        return found

    def _origin(self, event: Any) -> Origin:
        return Origin(self._name, event.start_mark.line + 1)

    def _node(self, event: Any, depth: int) -> Any:
        kind, before = type(event), self._characters
        self._values += 1
        self._characters += 8  # an empty value is not free either
        if self._values > limits.MOST_VALUES:
            raise Unreadable(self._origin(event), "pack.too-many-values", most=limits.MOST_VALUES)
        if kind is yaml.AliasEvent:
            return self._repeat(event, depth)
        if event.tag not in _HARMLESS_TAGS:
            raise Unreadable(self._origin(event), "pack.tag", tag=event.tag)
        node: Any
        if kind is yaml.ScalarEvent:
            node = self._text(event)
        elif depth >= limits.DEEPEST_NESTING:
            raise Unreadable(self._origin(event), "pack.too-deep", most=limits.DEEPEST_NESTING)
        elif kind is yaml.MappingStartEvent:
            node = self._entries(bool(event.flow_style), depth + 1)
        else:
            node = self._items(depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = (node, self._characters - before)
        return node

    def _text(self, event: Any) -> str:
        text: str = event.value
        self._characters += len(text)
        if len(text) > limits.LONGEST_TEXT:
            raise Unreadable(self._origin(event), "pack.text-too-long", most=limits.LONGEST_TEXT)
        if event.style == '"' and _CONTROL.search(text):  # written as an escape, to steer a terminal
            raise Unreadable(self._origin(event), "pack.not-text")
        if event.style in ("'", '"') and event.start_mark.line != event.end_mark.line:
            self._long_quote = event
        return text

    def _items(self, depth: int) -> Items:
        items = Items()
        while type(event := self._parser.get_event()) is not yaml.SequenceEndEvent:
            items.put(self._node(event, depth), self._origin(event))
        return items

    def _entries(self, in_braces: bool, depth: int) -> Entries:
        entries = Entries(in_braces)
        while type(event := self._parser.get_event()) is not yaml.MappingEndEvent:
            key, origin = self._node(event, depth), self._origin(event)
            if not isinstance(key, str):
                raise Unreadable(origin, "pack.needs-quotes")
            key, value = key.strip().lower(), self._node(self._parser.get_event(), depth)
            if key not in entries:
                entries.put(key, value, origin)
            else:
                self._on_duplicate(entries, key, value, origin)
        if isinstance(entries.get(_MERGE_KEY), Entries):
            shared = entries.pop(_MERGE_KEY)
            for key in shared:
                if key not in entries:
                    entries.put(key, shared[key], shared.origins[key])
        return entries

    def _repeat(self, event: Any, depth: int) -> Any:
        if event.anchor not in self._anchors:
            raise Unreadable(self._origin(event), "pack.unknown-alias", name=event.anchor)
        node, size = self._anchors[event.anchor]
        self._characters += size
        self._repeated += size
        if self._repeated > limits.MOST_REPEATED:
            raise Unreadable(self._origin(event), "pack.too-many-aliases")
        if depth + _height(node) > limits.DEEPEST_NESTING:
            raise Unreadable(self._origin(event), "pack.too-deep", most=limits.DEEPEST_NESTING)
        return node


def _height(node: Any) -> int:
    if isinstance(node, str):
        return 0
    return 1 + max(map(_height, node.values() if isinstance(node, dict) else node), default=0)


def _syntax_fault(error: yaml.YAMLError, text: str, name: str) -> Unreadable:
    """The parser's own words are English and mean little to a parent, so name the usual cause."""
    said = f"{getattr(error, 'context', '')} {getattr(error, 'problem', '')}"
    noticed, began = getattr(error, "problem_mark", None), getattr(error, "context_mark", None)
    never_closed = "flow" in said or "quoted scalar" in said or "simple key" in said
    mark = began if never_closed and began else noticed
    lines = text.split("\n")
    number = min(mark.line, len(lines) - 1) if mark else 0
    if "nesting depth" in said:  # the parser looks ahead, and has a limit of its own
        return Unreadable(Origin(name, number + 1), "pack.too-deep", most=limits.DEEPEST_NESTING)
    if re.match(r" *\t", lines[number]):
        key = "pack.tab"
    elif "flow" in said:
        key = "pack.open-bracket"
    elif "quoted scalar" in said:
        key = "pack.open-quote"
    elif mark and not never_closed and lines[number][: mark.column].strip(" -"):
        key = "pack.needs-quotes"
    else:
        key = "pack.needs-quotes" if "cannot start any token" in said else "pack.indentation"
    return Unreadable(Origin(name, number + 1), key)
