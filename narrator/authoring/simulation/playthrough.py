"""One campaign, played by a bot."""

from collections.abc import Iterator
from random import Random
from typing import Literal, NamedTuple

from narrator.authoring.simulation.bots import Bot
from narrator.pack.schema import Pack
from narrator.rules import game
from narrator.rules.agenda import EndlessLoop
from narrator.rules.happenings import Happening
from narrator.rules.moves import GO_ON, Choose, Question
from narrator.rules.questions import question
from narrator.rules.state import State

PLAYERS = ("Mia", "Ben", "Noa")
_MOST_MOVES_IN_A_TURN = 500


class Moment(NamedTuple):
    """What was told since the last question, and the question that follows."""

    happenings: list[Happening]
    state: State
    question: Question
    answer: str | None  # None at the end of a run


class Stuck(Exception):
    def __init__(self, why: Literal["loop", "nothing-to-do"], where: str) -> None:
        self.why, self.where = why, where


def playthrough(pack: Pack, bot: Bot, seed: int, last_run: int) -> Iterator[Moment]:
    """Raises `Stuck` where a family would be."""
    chance = Random(f"bot/{seed}")
    try:
        state, happenings = game.found(pack, PLAYERS, seed)
        moves = 0
        while True:
            asked = question(pack, state)
            moves = 0 if asked.kind == "morning" else moves + 1
            _refuse_dead_end(pack, state, asked, moves)
            answer = None if asked.kind == "end" else bot.choose(state, asked, chance)
            yield Moment(happenings, state, asked, answer)
            if answer is None and state.run == last_run:
                return
            state, happenings = game.play(pack, state, Choose(answer or asked.offers[0].id))
    except EndlessLoop as loop:
        raise Stuck("loop", str(loop)) from loop


def _refuse_dead_end(pack: Pack, state: State, asked: Question, moves: int) -> None:
    """The rules add a way on where a pack leaves none. That is a rescue, not play."""
    where = asked.about or f"{state.year}/{state.turn}"
    if moves > _MOST_MOVES_IN_A_TURN:
        raise Stuck("loop", where)
    if asked.kind in ("decide", "afternoon") and asked.offers[-1].id == GO_ON:
        own = pack.actions if asked.kind == "afternoon" else pack.outline.decision(asked.about).options
        if GO_ON not in own:
            raise Stuck("nothing-to-do", where)
