"""The year's goal: it is set with the year, moved on by steps, and looked back on at the year's end."""

from narrator.pack.schema import Goal, Pack
from narrator.pack.steps import Wait
from narrator.rules.draft import Draft
from narrator.rules.happenings import GoalMoved
from narrator.rules.state import State, Task

TIME_RUNS_SHORT = 4  # turns that are still to come


def goal_of(pack: Pack, state: State) -> Goal | None:
    """None also in a year that began before the pack had a goal for it."""
    year = pack.years.get(state.year)
    goal = year.goal if year and state.ending is None else None
    return goal if goal and f"goal.{goal.id}" in state.counts else None


def steps_done(goal: Goal, state: State) -> int:
    return min(state.counts.get(f"goal.{goal.id}", 0), goal.of)


def open_goal(pack: Pack, state: State) -> Goal | None:
    goal = goal_of(pack, state)
    return goal if goal and steps_done(goal, state) < goal.of else None


def set_goal(draft: Draft) -> list[Task]:
    if goal := draft.pack.years[draft.state.year].goal:
        draft.state.counts[f"goal.{goal.id}"] = 0
    return [Task("script", f"goal.{draft.state.year}.opening")] if goal else []


def advance(draft: Draft, steps: int) -> None:
    if goal := open_goal(draft.pack, draft.state):
        done = draft.state.counts[f"goal.{goal.id}"] = min(steps_done(goal, draft.state) + steps, goal.of)
        draft.tell(
            GoalMoved(done, goal.of, draft.with_names(goal.steps[done]) if done in goal.steps else None)
        )


def remind(draft: Draft) -> None:
    goal = open_goal(draft.pack, draft.state)
    if goal and goal.hurry and len(draft.state.deck) == TIME_RUNS_SHORT:
        draft.tell_story(goal.hurry)


def closing_scene(pack: Pack, state: State) -> list[Task]:
    """Followed by a pause, unless the scene has a break of its own."""
    if not (goal := goal_of(pack, state)):
        return []
    outcome, script = ("missed", goal.missed) if open_goal(pack, state) else ("reached", goal.reached)
    has_a_break = any(isinstance(step, Wait) for step in script)
    return [Task("script", f"goal.{state.year}.{outcome}"), *[Task("pause")] * (not has_a_break)]
