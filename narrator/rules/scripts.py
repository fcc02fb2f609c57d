"""Running a script until it ends or has to wait."""

from itertools import takewhile

from narrator.pack import steps
from narrator.pack.steps import Script, Step
from narrator.rules.conditions import card_key, holds, next_section
from narrator.rules.draft import Draft
from narrator.rules.effects import take_effect
from narrator.rules.happenings import CardMoved
from narrator.rules.state import Task
from narrator.rules.sticking import is_used


def run(draft: Draft, script: Script, card: str | None) -> None:
    """A step that cannot finish at once goes on the agenda, followed by a task for the script's rest."""
    while script:
        step, script = script[0], script[1:]
        if (inner := _inlined(draft, step)) is not None:
            script = inner + script
        elif isinstance(step, steps.Decide):
            _queue_decisions(draft, (step, *script), card)
            return
        elif tasks := _tasks_for(draft, step, card):
            draft.next_up(*tasks, _rest_after(draft, step, card))
            return
        else:
            take_effect(draft, step, card)


def card_tasks(draft: Draft, key: str) -> list[Task]:
    if draft.pack.cards[key].stays and key not in draft.state.cards:
        draft.state.cards.append(key)
    return [Task("script", f"card.{key}", key), Task("card-done", key)]


def _inlined(draft: Draft, step: Step) -> Script | None:
    """The steps that take the place of one which only chooses among others."""
    pack, state = draft.pack, draft.state
    if not holds(pack, state, step.when):
        return step.otherwise if isinstance(step, steps.Branch) else ()
    match step:
        case steps.Branch():
            return step.then
        case steps.FirstOf():
            return next(((inner,) for inner in step.first_of if holds(pack, state, inner.when)), ())
        case steps.ReadNext() if next_section(pack, state, step.read_next) is None:
            return step.otherwise
    return None


def _tasks_for(draft: Draft, step: Step, card: str | None) -> list[Task]:
    pack, state = draft.pack, draft.state
    match step:
        case steps.Roll():
            return [Task("roll", step.roll, card)]
        case steps.Pause() | steps.JoinIn() | steps.AskName():
            return [Task("pause")]
        case steps.Place() if not is_used(state, step.place):
            return [Task("place", step.place, over=step.over)]
        case steps.Read():
            return section_tasks(draft, step.read)
        case steps.ReadNext() if section := next_section(pack, state, step.read_next):
            return section_tasks(draft, section)
        case steps.Draw() if (key := card_key(pack, state, step.draw)) not in state.drawn:
            state.drawn.append(key)
            draft.tell(CardMoved(key, "drawn"))
            return card_tasks(draft, key)
    return []


def section_tasks(draft: Draft, section: str) -> list[Task]:
    draft.tally(f"read.{section}")
    return [Task("script", f"section.{section}")]


def _queue_decisions(draft: Draft, script: Script, card: str | None) -> None:
    """Decisions that follow each other are all made before any of their outcomes is told."""
    run_of = takewhile(lambda step: isinstance(step, steps.Decide), script)
    decisions = [step for step in run_of if isinstance(step, steps.Decide)]
    draft.next_up(
        *(Task("decide", step.decide, card) for step in decisions),
        *(Task("outcome", step.decide, card) for step in decisions),
        _rest_after(draft, decisions[-1], card),
    )


def _rest_after(draft: Draft, step: Step, card: str | None) -> Task:
    """Also when nothing follows, since the pack may be edited while the players think."""
    return Task("after", draft.pack.outline.anchor(step), card)
