"""Ways of answering the open question."""

from abc import ABC, abstractmethod
from collections import Counter
from random import Random

from narrator.authoring.simulation.tastes import Taste, Weights, weights_towards
from narrator.language import Problem
from narrator.pack import steps
from narrator.pack.basics import RESOURCES
from narrator.pack.schema import Pack
from narrator.rules.conditions import next_section
from narrator.rules.moves import Offer, Question
from narrator.rules.state import State

RANDOM, UNTRIED, FOR_ENDING = "random", "prefer-untried", "ending-"
_STYLES: dict[str, Weights] = {
    "builder": {"stickers": 3, "villagers": 1},
    "listener": {"story": 2},
    "kind": {"happiness": 2, "unhappy": -2},
    "goal": {"goal": 20},
    "thrifty": dict.fromkeys(RESOURCES, 1),
}
# No family follows its taste every time, and a bot that did could circle in one section for ever.
_WHIM = 0.1


class Bot:
    """Takes any option that can be paid for."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack

    def choose(self, state: State, question: Question, chance: Random) -> str:
        return chance.choice([offer.id for offer in question.offers if offer.available])


class _Chooser(Bot, ABC):
    """Takes what is worth most. If that is an action it cannot pay for, it gathers what is missing."""

    def __init__(self, pack: Pack) -> None:
        super().__init__(pack)
        self._yields = {resource: Taste(pack, {resource: 1}) for resource in RESOURCES}

    @abstractmethod
    def worth(self, state: State, question: Question, offer: Offer) -> float: ...

    def choose(self, state: State, question: Question, chance: Random) -> str:
        if question.kind not in ("decide", "afternoon", "either", "side") or chance.random() < _WHIM:
            return super().choose(state, question, chance)
        ranked = sorted(
            question.offers, key=lambda offer: (-self.worth(state, question, offer), chance.random())
        )
        affordable = [offer for offer in ranked if offer.available]
        if question.kind != "afternoon":
            return affordable[0].id
        return max(affordable, key=lambda offer: self._helps(offer, ranked[0])).id

    def _helps(self, offer: Offer, wanted: Offer) -> float:
        brings = {r: self._yields[r].of(f"action.{offer.id}") - offer.cost.get(r, 0) for r in wanted.missing}
        return sum(min(missing, brings[resource]) for resource, missing in wanted.missing.items())

    def _unread(self, state: State, action: str) -> str | None:
        """The section that this action would read next."""
        script = self.pack.outline.scripts.get(f"action.{action}", ())
        page = next((step.read_next for step in script if isinstance(step, steps.ReadNext)), None)
        return None if page is None else next_section(self.pack, state, page)


class _Explorer(_Chooser):
    """Remembers what it tried, from one campaign to the next."""

    def __init__(self, pack: Pack) -> None:
        super().__init__(pack)
        self._tried: Counter[tuple[str, str]] = Counter()

    def choose(self, state: State, question: Question, chance: Random) -> str:
        chosen = super().choose(state, question, chance)
        self._tried[self._name(state, question, chosen)] += 1
        return chosen

    def worth(self, state: State, question: Question, offer: Offer) -> float:
        name = self._name(state, question, offer.id)
        stale = question.kind == "afternoon" and not offer.new and not name[0]
        return (0.01 if stale else 1) / (1 + self._tried[name])

    def _name(self, state: State, question: Question, option: str) -> tuple[str, str]:
        return (self._unread(state, option) or "" if question.kind == "afternoon" else question.about), option


class _Stylist(_Chooser):
    def __init__(self, pack: Pack, weights: Weights) -> None:
        super().__init__(pack)
        self._taste = Taste(pack, weights)

    def worth(self, state: State, question: Question, offer: Offer) -> float:
        taste, key = self._taste, offer.id
        if question.kind == "either":
            return taste.of_sticker(key)
        if question.kind == "decide" and (
            option := self.pack.outline.decision(question.about).options.get(key)
        ):
            return taste.of_option(name := f"chose.{question.about}.{key}", name, option)
        if question.kind != "afternoon" or key not in self.pack.actions:
            return 0
        # It tires of what it has done before, and has a slight liking for anything new.
        worth = taste.of_option(f"did.{key}", f"action.{key}", self.pack.actions[key])
        worth /= 1 + state.counts.get(f"did.{key}", 0)
        section = self._unread(state, key)
        return worth + (taste.of_section(section) if section else 0) + 0.1 * offer.new


def bot_names(pack: Pack) -> list[str]:
    styles = (name for name in _STYLES if name != "goal" or pack.goals)
    return [RANDOM, UNTRIED, *styles, *(FOR_ENDING + key for key in pack.endings)]


def make_bot(pack: Pack, name: str) -> Bot:
    if name not in bot_names(pack):
        raise Problem("simulation.unknown-bot", name=name[:100], known=", ".join(bot_names(pack)))
    if name == RANDOM:
        return Bot(pack)
    if name == UNTRIED:
        return _Explorer(pack)
    weights = _STYLES.get(name) or weights_towards(pack, pack.endings[name.removeprefix(FOR_ENDING)])
    return _Stylist(pack, weights)
