"""All the files of a pack as one tree, with the faults found in it so far."""

import re
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import Any

from narrator.language import Problem
from narrator.pack import limits
from narrator.pack.faults import Fault, Finding, Origin, Trail, Unreadable
from narrator.pack.files import pack_files, read_text
from narrator.pack.quotes import straighten
from narrator.pack.schema import FORMAT
from narrator.pack.tree import Entries, TreeReader, follow, scalars


class Source:
    """A faulty part is left out, so that the rest can still be checked.

    What follows only from leaving it out is no fault of the writer's, so the source remembers which names
    were lost and which places are incomplete, and keeps quiet about those.
    """

    def __init__(self, path: Path) -> None:
        self.root = Entries()
        self.faults: list[Fault] = []
        self.all_read = True
        self.lost: set[str] = set()
        self._incomplete: dict[int, Any] = {}
        files = pack_files(path)
        self.top = Origin(str(next((file for file in files if file.stem.lower() == "pack"), files[0])), 1)
        reader = TreeReader(self._duplicate)
        for file in files:
            self._read(reader, file)
        if self.all_read and not self.root:
            raise Problem("pack.blank", path=path)

    @property
    def full(self) -> bool:
        return len(self.faults) >= limits.MOST_FAULTS

    def report(self, origin: Origin, key: str, /, **values: object) -> None:
        if not self.full:
            self.faults.append(Fault.at(origin, key, **values))

    def record(self, findings: Iterable[Finding]) -> None:
        """A finding's value `first` is the trail of another place, and is told as file and line."""
        for finding in islice(filter(self._stands, findings), limits.MOST_FAULTS):
            values = finding.values
            if isinstance(first := values.get("first"), tuple):
                values = values | {"first": self.origin(first)}
            self.report(self.origin(finding.trail), finding.key, **values)

    def origin(self, trail: Trail) -> Origin:
        hops = follow(self.root, trail)
        origin: Origin = hops[-1][0].origins[hops[-1][1]] if hops else self.top
        return origin

    def lose(self, container: Any, *parts: Any) -> None:
        """Note that these keys and values are being left out of the container."""
        self._incomplete[id(container)] = container
        self.lost.update(text.lower() for part in parts for text in scalars(part))

    def _stands(self, finding: Finding) -> bool:
        if finding.about:
            return self.lost.isdisjoint({finding.about, finding.about.partition(".")[0], finding.about + "a"})
        hops = follow(self.root, finding.trail)
        return not hops or id(hops[-1][0][hops[-1][1]]) not in self._incomplete

    def _read(self, reader: TreeReader, file: Path) -> None:
        text = ""
        try:
            text = read_text(file)
            documents = reader.documents(straighten(text), str(file))
        except Unreadable as unreadable:
            self.faults.append(unreadable.fault)
            self.all_read = False
            self.lost.update(re.findall(r"[\w.-]+", text[: limits.MEGABYTE].lower()))
            return
        for document, origin in documents:
            if isinstance(document, Entries):
                _refuse_newer(document, file)
                self._merge(self.root, document, ())
            elif document:
                self.report(origin, "pack.not-a-pack")
                self.all_read = False

    def _merge(self, whole: Entries, part: Entries, trail: tuple[str, ...]) -> None:
        for key, value in part.items():
            if whole.get(key, "") == "":
                whole.put(key, value, part.origins[key])
            elif (
                _may_be_split((*trail, key))
                and isinstance(value, Entries)
                and isinstance(whole[key], Entries)
            ):
                self._merge(whole[key], value, (*trail, key))
            elif value != "" and (trail or value != whole[key]):
                self._duplicate(whole, key, value, part.origins[key])

    def _duplicate(self, entries: Entries, key: str, value: Any, origin: Origin) -> None:
        first = entries.origins[key]
        self.report(origin, "pack.key-twice", name=key, first=first, files=len({first.file, origin.file}))
        self.lose(None, value)


def _may_be_split(trail: tuple[str, ...]) -> bool:
    """Top-level keys can be spread over files, and so can a year and its events."""
    return len(trail) == 1 or (trail[0] == "years" and trail[2:] in ((), ("events",)))


def _refuse_newer(document: Entries, file: Path) -> None:
    found = document.get("format")
    if isinstance(found, str) and re.fullmatch(r"\d{1,9}(\.\d{1,9})?", found) and float(found) > FORMAT:
        raise Problem("pack.newer-format", path=file, found=found, known=FORMAT)
