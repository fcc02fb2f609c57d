"""Wordings that would mean two things at the same moment."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from narrator.authoring.checks.rivals import Rivals
from narrator.pack import steps
from narrator.pack.basics import Lang, Text, Wordings
from narrator.pack.faults import Finding, Trail
from narrator.pack.schema import Either
from narrator.pack.survey import Survey
from narrator.phrases.commands import command_book
from narrator.phrases.spelling import normalise

_MOST_NUMBERED = 40  # how far the numbers of an afternoon's actions are taken to go
_MOST_COMPARED = 50


class _Answer(NamedTuple):
    trail: Trail
    key: str  # under which its main wording stands
    main: Text
    also: Wordings


class _Menu(NamedTuple):
    answers: list[_Answer]
    meet: Callable[[Trail, Trail], bool]  # whether two of them can be on offer together
    fixed_order: bool


def findings(survey: Survey) -> Iterator[Finding]:
    menus = list(_menus(survey))
    for language in survey.pack.languages:
        numbers = {normalise(str(n), language): n for n in range(1, _MOST_NUMBERED + 1)}
        for menu in menus:
            yield from _collisions(menu, language, numbers)


def _menus(survey: Survey) -> Iterator[_Menu]:
    pack, rivals = survey.pack, Rivals(survey)
    yield _Menu([_Answer(t, "say", a.say, a.also) for t, a in survey.actions()], rivals.actions_meet, False)
    for trail, step in survey.every(steps.Decide):
        options = [_Answer((*trail, "options", k), "say", o.say, o.also) for k, o in step.options.items()]
        yield _Menu(options, rivals.options_meet, not any(option.when for option in step.options.values()))
    sides = [_Answer(("boards", key), "name", board.name, Wordings()) for key, board in pack.boards.items()]
    yield _Menu(sides, rivals.options_meet, True)
    for entry in pack.start:
        if isinstance(entry, Either):
            pair = {key: pack.stickers[key] for key in entry.either if key in pack.stickers}
            answers = [_Answer(("stickers", key), "name", s.name, s.also) for key, s in pair.items()]
            yield _Menu(answers, rivals.options_meet, True)


def _collisions(menu: _Menu, language: Lang, numbers: dict[str, int]) -> Iterator[Finding]:
    commands = command_book(language).by_wording
    highest = min(len(menu.answers), _MOST_NUMBERED)
    taken: dict[str, list[tuple[Trail, Trail]]] = defaultdict(list)
    for position, answer in enumerate(menu.answers, start=1):
        for plain, (trail, written) in _wordings(answer, language).items():
            number = numbers.get(plain, highest + 1)
            rivals = (at for owner, at in taken[plain][:_MOST_COMPARED] if menu.meet(owner, answer.trail))
            if not plain:
                yield Finding(trail, "check.unsayable", name=written)
            elif plain in commands:
                yield Finding(trail, "check.is-a-command", name=written)
            elif number <= highest and not (menu.fixed_order and number == position):
                yield Finding(trail, "check.is-a-number", name=written)
            elif first := next(rivals, None):
                yield Finding(trail, "check.same-words", name=written, first=first)
            taken[plain].append((answer.trail, trail))


def _wordings(answer: _Answer, language: Lang) -> dict[str, tuple[Trail, str]]:
    given = [("also", words) for words in answer.also.of(language)]
    given.append((answer.key, getattr(answer.main, language)))
    return {
        normalise(words, language): ((*answer.trail, key, language), words)
        for key, words in given
        if words.strip()
    }
