"""Names for the places in a pack's scripts where play can be waiting.

A save must find its place again after the pack was edited, so a name is made of ids and never of
positions: "decide.goat", or "card.12/place.mill".
"""

from collections import Counter
from collections.abc import Iterator

from narrator.pack.steps import (
    AskName,
    Branch,
    Decide,
    Draw,
    FirstOf,
    JoinIn,
    Pause,
    Place,
    Read,
    ReadNext,
    Roll,
    Script,
    Step,
)


def inner_scripts(step: Step) -> list[Script]:
    match step:
        case Branch():
            return [step.then, step.otherwise]
        case ReadNext():
            return [step.otherwise]
        case FirstOf():
            return [step.first_of]
        case Decide():
            return [option.then for option in step.options.values()]
        case Roll():
            return list(step.results.values())
    return []


def walk(script: Script) -> Iterator[Step]:
    """Every step, however deeply nested."""
    for step in script:
        yield step
        for inner in inner_scripts(step):
            yield from walk(inner)


class Outline:
    def __init__(self, scripts: dict[str, Script]) -> None:
        self.scripts = dict(scripts)  # also gains "chose.DECISION.OPTION" and "rolled.ROLL.FACES"
        self.steps: dict[str, Step] = {}  # by anchor
        self.after: dict[str, Script] = {}  # what follows each anchor, to the end of its script
        self._anchors: dict[int, str] = {}
        self._uses: Counter[str] = Counter()
        for name, script in scripts.items():
            self._enter(name, script, ())

    def anchor(self, step: Step) -> str:
        return self._anchors[id(step)]

    def decision(self, key: str) -> Decide:
        step = self.steps[f"decide.{key}"]
        assert isinstance(step, Decide)
        return step

    def _enter(self, scope: str, script: Script, tail: Script) -> None:
        for position, step in enumerate(script):
            rest = script[position + 1 :] + tail
            if name := _anchor_name(scope, step):
                self._add(name, step, rest)
            match step:
                case Branch() | ReadNext():
                    for inner in inner_scripts(step):
                        self._enter(scope, inner, rest)
                case FirstOf():
                    for candidate in step.first_of:
                        self._enter(scope, (candidate,), rest)
                case Decide():
                    for key, option in step.options.items():
                        self._enter_outcome(f"chose.{step.decide}.{key}", option.then)
                case Roll():
                    for faces, result in step.results.items():
                        self._enter_outcome(f"rolled.{step.roll}.{faces}", result)

    def _enter_outcome(self, name: str, script: Script) -> None:
        self.scripts[name] = script
        self._enter(name, script, ())

    def _add(self, name: str, step: Step, rest: Script) -> None:
        self._uses[name] += 1
        name += "+" * (self._uses[name] - 1)  # the same step in two branches of one script
        self.steps[name] = step
        self.after[name] = rest
        self._anchors[id(step)] = name


def _anchor_name(scope: str, step: Step) -> str | None:
    match step:
        case Decide():
            return f"decide.{step.decide}"
        case Roll():
            return f"roll.{step.roll}"
        case Pause():
            return f"{scope}/pause.{step.pause}"
        case JoinIn():
            return f"{scope}/join_in.{step.join_in}"
        case AskName():
            return f"{scope}/name.{step.name}"
        case Place():
            return f"{scope}/place.{step.place}"
        case Draw():
            return f"{scope}/draw.{step.draw}"
        case Read():
            return f"{scope}/read.{step.read}"
        case ReadNext():
            return f"{scope}/read_next.{step.read_next}"
    return None
