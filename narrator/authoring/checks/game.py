"""Goals, names, chats and purchases that would not work, or would disappoint."""

from collections.abc import Iterator

from narrator.pack import steps
from narrator.pack.conditions import Condition
from narrator.pack.faults import Finding
from narrator.pack.outline import walk
from narrator.pack.references import Reference, dangling
from narrator.pack.schema import Action, Chat, Goal, Mystery, Pack
from narrator.pack.survey import Survey

_ONLY_STORY = (steps.Tell, steps.Branch, steps.FirstOf)


def findings(survey: Survey) -> Iterator[Finding]:
    pack = survey.pack
    moves = [step for _, step in survey.every(steps.Advance)]
    for trail, goal in survey.every(Goal):
        if not moves:
            yield Finding(trail, "check.goal-stands-still", about="goal", name=goal.id)
        for count in goal.steps:
            if count > goal.of:
                yield Finding((*trail, "steps"), "check.goal-has-fewer-steps", n=count, of=goal.of)
    if not survey.every(Goal):
        yield from (Finding(trail, "check.no-goal", about="goal") for trail, _ in survey.every(steps.Advance))
    asides = [(trail, "lines", chat.lines) for trail, chat in survey.every(Chat)]
    asides += [(trail, "clues", mystery.clues) for trail, mystery in survey.every(Mystery)]
    for trail, key, script in asides:
        for position, step in enumerate(script):
            if not all(isinstance(inner, _ONLY_STORY) for inner in walk((step,))):
                yield Finding((*trail, key, position), "check.only-story")
    nameless = (key for key, chat in pack.chats.items() if not (chat.also.de or chat.also.en))
    references = (Reference(("chats", key), "person", key) for key in nameless)
    yield from dangling(references, {"person": [*pack.people, *pack.names]})


def warnings(survey: Survey) -> Iterator[Finding]:
    pack = survey.pack
    if not (survey.every(Goal) or any(year.wishes for year in pack.years.values())):
        return  # a plain story need not be a game
    for trail, option in survey.every(steps.Option):
        built = (
            [step.place for step in walk(option.then) if isinstance(step, steps.Place)] if option.cost else []
        )
        if built and not any(has_a_use(survey, key) for key in built):
            yield Finding(trail, "check.no-later-use", name=built[0])
        elif built and isinstance(option, Action) and not option.use:
            yield Finding(trail, "check.use-untold", name=built[0])


def has_a_use(survey: Survey, key: str) -> bool:
    """It brings an action or a yield, or some condition asks for it."""
    pack: Pack = survey.pack
    if key not in pack.stickers or pack.stickers[key].year_end:
        return True
    inherited = {
        action
        for base in pack.stickers[key].upgrades
        if base in pack.stickers
        for action in pack.stickers[base].actions
    }
    return bool(pack.stickers[key].actions.keys() - inherited) or any(
        key in condition.sticker for _, condition in survey.every(Condition)
    )
