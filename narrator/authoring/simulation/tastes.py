"""What a script is worth to a player who cares about some things more than others."""

from collections.abc import Iterator, Mapping

from narrator.pack import steps
from narrator.pack.conditions import Condition
from narrator.pack.schema import Ending, Pack
from narrator.pack.steps import Script

Weights = Mapping[str, float]
"""By quantity as in a score, by "sticker.ID" or "trophy.ID", and "story" for a section or card."""

_FARTHEST = 3  # how many sections and cards ahead a bot looks
_FOR_A_CONDITION = 3


class Taste:
    def __init__(self, pack: Pack, weights: Weights) -> None:
        self._pack, self._weights = pack, weights
        self._known: dict[tuple[str, int], float] = {}

    def weight(self, *names: str) -> float:
        return sum(self._weights.get(name, 0) for name in names)

    def of(self, script_name: str, sight: int = _FARTHEST) -> float:
        """For a name from `Outline.scripts`."""
        if (script_name, sight) not in self._known:
            script = self._pack.outline.scripts.get(script_name, ()) if sight else ()
            self._known[script_name, sight] = self._script(script, sight)
        return self._known[script_name, sight]

    def of_option(self, tally: str, script_name: str, option: steps.Option, sight: int = _FARTHEST) -> float:
        price = sum(self.weight(resource) * amount for resource, amount in option.cost.items())
        return self.weight(tally) + self.of(script_name, sight) - price

    def of_section(self, key: str, sight: int = _FARTHEST) -> float:
        return self.weight("story", f"read.{key}") + self.of(f"section.{key}", sight - 1)

    def of_sticker(self, key: str) -> float:
        villagers = self._pack.stickers[key].villagers
        people = self.weight("villagers") * len(villagers) + self.weight(*(f"person.{p}" for p in villagers))
        return self.weight("stickers", f"sticker.{key}") + people

    def _script(self, script: Script, sight: int) -> float:
        # What hangs on a condition counts half.
        return sum(self._step(step, sight) * (0.5 if step.when else 1) for step in script)

    def _step(self, step: steps.Step, sight: int) -> float:
        match step:
            case steps.Read():
                return self.of_section(step.read, sight)
            case steps.Draw():
                key = step.draw if step.draw in self._pack.cards else f"{step.draw}a"
                return self.weight("story", f"card.{step.draw}") + self.of(f"card.{key}", sight - 1)
            case steps.Decide():
                names = {f"chose.{step.decide}.{key}": option for key, option in step.options.items()}
                return max(self.of_option(name, name, option, sight) for name, option in names.items())
            case steps.Roll():
                return sum(self.of(f"rolled.{step.roll}.{step.faces_for(n)}", sight) for n in range(1, 7)) / 6
            case steps.Branch():
                return self._script(step.then + step.otherwise, sight)
            case steps.FirstOf():
                return self._script(step.first_of, sight) / max(1, len(step.first_of))
        return self._effect(step)

    def _effect(self, step: steps.Step) -> float:
        match step:
            case steps.Gain():
                return sum(self.weight(resource) * amount for resource, amount in step.gain.items())
            case steps.Lose():
                return -sum(self.weight(resource) * amount for resource, amount in step.lose.items())
            case steps.Happiness():
                return self.weight("happiness") * step.happiness
            case steps.Advance():
                return self.weight("goal") * step.goal
            case steps.Note():
                return self.weight(f"note.{step.note}")
            case steps.Mark():
                return self.weight(f"{step.mark}.{step.at}", *["unhappy"] * (step.mark == "misfortune"))
            case steps.Place():
                return self.of_sticker(step.place)
            case steps.Award():
                trophy = self._pack.trophies[step.trophy]
                shown = [f"colour.{trophy.colour}", *(f"symbol.{symbol}" for symbol in trophy.symbols)]
                if trophy.subtitle:
                    shown += [
                        f"subtitle.{words.lower()}" for words in (trophy.subtitle.de, trophy.subtitle.en)
                    ]
                return self.weight("trophies", f"trophy.{step.trophy}", *set(shown))
        return 0


def weights_towards(pack: Pack, ending: Ending) -> Weights:
    """For its score and its condition, and a little against the scores of the other endings."""
    weights: dict[str, float] = {}
    wishes = [
        (name, weight * (1 if other is ending else -1 / len(pack.endings)))
        for other in pack.endings.values()
        for name, weight in other.score.items()
    ]
    for name, weight in [*wishes, *_wishes(ending.when, _FOR_A_CONDITION)]:
        weights[name] = weights.get(name, 0) + weight
    return weights


def _wishes(condition: Condition | None, weight: float) -> Iterator[tuple[str, float]]:
    if condition is None:
        return
    for key in ("chose", "did", "read", "noted", "sticker", "lives", "trophy", "card"):
        kind = {"noted": "note", "lives": "person"}.get(key, key)
        yield from ((f"{kind}.{name}", weight) for name in getattr(condition, key))
    yield from ((name, weight) for name in condition.at_least)
    yield from ((name, -weight) for name in condition.at_most)
    yield from _wishes(condition.not_, -weight)
    for part in (*condition.any_, *condition.all_):
        yield from _wishes(part, weight)
