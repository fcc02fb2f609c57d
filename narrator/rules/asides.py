"""Story that is told on request. It changes nothing."""

from narrator.pack.schema import Pack
from narrator.pack.steps import Step
from narrator.rules.draft import Draft
from narrator.rules.happenings import Happening, Told
from narrator.rules.scripts import run
from narrator.rules.state import State


def story_of(pack: Pack, state: State, step: Step) -> list[Happening]:
    """Empty if its `if` does not hold. Whatever else a careless pack has put in it is dropped."""
    scratch = Draft(pack, state.copy())
    run(scratch, (step,), None)
    return [happening for happening in scratch.happenings if isinstance(happening, Told)]
