"""Every part of a pack with the trail that leads to it, for the checks to go through."""

from collections import defaultdict
from typing import Any, TypeVar

from narrator.pack.basics import Model
from narrator.pack.faults import Trail
from narrator.pack.schema import Card, Goal, Pack, Sticker, Year
from narrator.pack.steps import Option

Part = TypeVar("Part", bound=Model)


class Survey:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._parts: dict[type[Model], list[tuple[Trail, Any]]] = defaultdict(list)
        self._visit(pack, ())

    def every(self, kind: type[Part]) -> list[tuple[Trail, Part]]:
        return [part for model, parts in self._parts.items() if issubclass(model, kind) for part in parts]

    def actions(self) -> list[tuple[Trail, Option]]:
        holders: list[tuple[Trail, Card | Sticker | Goal]]
        holders = [*self.every(Card), *self.every(Sticker), *self.every(Goal)]
        held = [((*trail, "actions", k), a) for trail, each in holders for k, a in each.actions.items()]
        wished = [
            ((*trail, "wishes", k), a) for trail, year in self.every(Year) for k, a in year.wishes.items()
        ]
        return [*held, *wished]

    def _visit(self, value: Any, trail: Trail) -> None:
        if isinstance(value, tuple):
            children: Any = enumerate(value)
        elif isinstance(value, dict):
            children = value.items()
        else:
            self._parts[type(value)].append((trail, value))
            given, fields = value.model_fields_set, type(value).model_fields
            children = [(fields[name].alias or name, getattr(value, name)) for name in sorted(given)]
        for key, child in children:
            if child and not isinstance(child, str | int):
                self._visit(child, (*trail, key))
