"""Scripts that would never end, or not in good time.

Only `read` can close a loop: a card is drawn once, and `read_next` runs out of sections.
"""

from collections import Counter, defaultdict
from collections.abc import Generator, Iterator
from graphlib import CycleError, TopologicalSorter

from narrator.pack import limits, steps
from narrator.pack.faults import Finding, Trail
from narrator.pack.outline import walk
from narrator.pack.schema import Pack
from narrator.pack.steps import Script, Step
from narrator.pack.survey import Survey

_MOST_REPORTED = 20

Graph = dict[str, list[str]]


def overlong_scripts(survey: Survey) -> Iterator[Finding]:
    lengths = Counter(_script_of(trail) for trail, _ in survey.every(steps.Guarded))
    for trail, length in lengths.items():
        if trail and length > limits.MOST_STEPS:
            yield Finding(trail, "pack.too-many-steps", most=limits.MOST_STEPS)


def _script_of(trail: Trail) -> Trail:
    """The outermost list of steps. Of the numbers in a trail, only a year's is not a position."""
    positions = (n for n, part in enumerate(trail) if isinstance(part, int) and trail[:n] != ("years",))
    return trail[: next(positions, 0)]


def endless_loops(pack: Pack) -> Iterator[Finding]:
    unasked = {
        key: [target for target in _read_unasked(section.do) if target in pack.sections]
        for key, section in pack.sections.items()
    }
    looping: set[str] = set()
    for cycle in _cycles(unasked):
        looping.update(cycle)
        yield Finding(("sections", cycle[0]), "pack.endless-loop", loop=" → ".join(cycle))
    if not looping:
        yield from _floods(unasked)
    for cycle in _cycles(_traps(pack)):
        if looping.isdisjoint(cycle):
            yield Finding(("sections", cycle[0]), "pack.no-way-out", loop=" → ".join(cycle))


def _read_unasked(script: Script) -> Generator[str, None, bool]:
    """The sections that it may read before any question. Returns whether it is sure to ask one."""
    for step in script:
        match step:
            case _ if isinstance(step, steps.Decide | steps.Roll | steps.Wait) and step.when is None:
                return True
            case steps.Read():
                yield step.read
            case steps.Branch():
                asks = [(yield from _read_unasked(step.then)), (yield from _read_unasked(step.otherwise))]
                if all(asks):
                    return True
            case steps.ReadNext():
                yield from _read_unasked(step.otherwise)
            case steps.FirstOf():
                for candidate in step.first_of:
                    yield from _read_unasked((candidate,))
    return False


def _cycles(graph: Graph) -> Iterator[list[str]]:
    graph = dict(graph)
    for _ in range(_MOST_REPORTED):
        try:
            TopologicalSorter(graph).prepare()
            return
        except CycleError as error:
            cycle = error.args[1][::-1]
        yield cycle
        graph |= {key: [] for key in cycle}


def _floods(unasked: Graph) -> Iterator[Finding]:
    """Sections that each read the next one twice end in theory, but not in a lifetime."""
    total: dict[str, int] = {}
    for key in TopologicalSorter(unasked).static_order():
        total[key] = 1 + sum(total[target] for target in unasked[key])
        if total[key] > limits.MOST_READ_AT_ONCE:
            yield Finding(("sections", key), "pack.flood", most=limits.MOST_READ_AT_ONCE)
            return


def _traps(pack: Pack) -> Graph:
    """The sections that cannot come to an end whatever is answered, and which of them each one reads."""
    reads = {
        key: [step.read for step in walk(section.do) if isinstance(step, steps.Read)]
        for key, section in pack.sections.items()
    }
    readers = defaultdict(set)
    for key, targets in reads.items():
        for target in targets:
            readers[target].add(key)
    trapped = {key for key, targets in reads.items() if targets}
    doubtful = set(trapped)
    while doubtful:
        key = doubtful.pop()
        if _can_end(pack.sections[key].do, trapped):
            trapped.remove(key)
            doubtful |= readers[key] & trapped
    return {key: [target for target in reads[key] if target in trapped] for key in sorted(trapped)}


def _can_end(script: Script, trapped: set[str]) -> bool:
    return all(_can_pass(step, trapped) for step in script)


def _can_pass(step: Step, trapped: set[str]) -> bool:
    ways: list[Script]
    match step:
        case steps.Branch():
            ways = [step.then, step.otherwise] if step.when else [step.then]
        case _ if step.when:
            return True
        case steps.Read():
            return step.read not in trapped
        case steps.Decide():
            ways = [option.then for option in step.options.values()]
        case steps.Roll():
            ways = [step.results.get(step.faces_for(number) or "", ()) for number in range(1, 7)]
        case steps.FirstOf():
            ways = [(candidate,) for candidate in step.first_of] or [()]
        case _:
            return True
    return any(_can_end(way, trapped) for way in ways)
