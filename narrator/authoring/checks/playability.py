"""Decisions, dice, cards and endings that would not work as written."""

from collections.abc import Iterator

from narrator.pack import steps
from narrator.pack.basics import CAPS
from narrator.pack.faults import Finding, Trail
from narrator.pack.outline import walk
from narrator.pack.schema import Action, Card, Either, Pack
from narrator.pack.survey import Survey
from narrator.rules.questions import DIE

# Outside programs know the narrator's own options by these ids.
_RESERVED = ("quit", "cancel")


def findings(survey: Survey) -> Iterator[Finding]:
    pack = survey.pack
    yield from _options(survey)
    yield from _dice(survey)
    yield from _cards(survey)
    for trail, step in survey.every(steps.FirstOf):
        for position, candidate in enumerate(step.first_of[:-1]):
            if candidate.when is None:
                yield Finding((*trail, "first_of", position), "check.shadows")
    if pack.endings and all(ending.when for ending in pack.endings.values()):
        yield Finding(("endings",), "check.no-plain-ending")
    if not _has_free_action(pack):
        yield Finding(("start",), "check.no-free-action", about="then")


def _options(survey: Survey) -> Iterator[Finding]:
    for trail, decision in survey.every(steps.Decide):
        if all(option.cost or option.when for option in decision.options.values()):
            yield Finding((*trail, "options"), "check.no-free-option", name=decision.decide)
    for trail, option in survey.every(steps.Option):
        if trail[-1] in _RESERVED:
            yield Finding(trail, "check.reserved-id", name=trail[-1])
        for resource, amount in option.cost.items():
            if amount > CAPS[resource]:
                yield Finding(
                    (*trail, "cost", resource), "check.above-cap", name=resource, most=CAPS[resource]
                )


def _dice(survey: Survey) -> Iterator[Finding]:
    for trail, roll in survey.every(steps.Roll):
        results = {n: sum(int(faces[0]) <= n <= int(faces[-1]) for faces in roll.results) for n in DIE}
        for key, faces in (
            ("check.faces-missing", [n for n in DIE if results[n] == 0]),
            ("check.faces-twice", [n for n in DIE if results[n] > 1]),
        ):
            if faces:
                yield Finding((*trail, "results"), key, faces=", ".join(map(str, faces)))


def _cards(survey: Survey) -> Iterator[Finding]:
    uses: list[Trail] = [trail for trail, _ in survey.every(steps.Keep)]
    uses += [trail for trail, step in survey.every(steps.Discard) if step.discard == steps.THIS_CARD]
    for trail in uses:
        if trail[0] != "catalogue" and (trail[0], *trail[2:3]) != ("years", "events"):
            yield Finding(trail, "check.this-outside-card")
    for trail, card in survey.every(Card):
        if (card.actions or card.year_end) and not _may_stay(card):
            yield Finding(trail, "check.never-in-play", about="keep", name=trail[-1])


def _may_stay(card: Card) -> bool:
    return card.stays or any(isinstance(step, steps.Keep) for step in walk(card.do))


def _has_free_action(pack: Pack) -> bool:
    """Whether one can be on the table by the first afternoon."""

    def sticker_has(key: str) -> bool:
        return key in pack.stickers and any(map(_is_always_free, pack.stickers[key].actions.values()))

    def card_has(key: str) -> bool:
        return key in pack.cards and any(map(_is_always_free, pack.cards[key].actions.values()))

    year = pack.years[min(pack.years)]
    first_event = next(iter(year.events))
    early = list(walk(pack.prologue + year.opening + year.events[first_event].do))
    return (
        any(all(map(sticker_has, e.either)) if isinstance(e, Either) else sticker_has(e) for e in pack.start)
        or any(sticker_has(step.place) for step in early if isinstance(step, steps.Place))
        or any(
            card_has(step.draw) or card_has(f"{step.draw}a") for step in early if isinstance(step, steps.Draw)
        )
        or card_has(first_event)
    )


def _is_always_free(action: Action) -> bool:
    first = next((step for step in action.then if not isinstance(step, steps.Tell)), None)
    runs_out = isinstance(first, steps.Draw | steps.Place) or (
        isinstance(first, steps.ReadNext) and not first.otherwise
    )
    return not (action.cost or action.when or action.once or runs_out)
