"""Counting what happens in the campaigns of one bot."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from narrator.authoring.simulation.playthrough import Moment
from narrator.authoring.simulation.speech import SpeechMeter
from narrator.pack.basics import CAPS, Lang, Text
from narrator.pack.schema import Pack
from narrator.rules import happenings as h
from narrator.rules.goals import steps_done

ENOUGH_ACTIONS = 3


@dataclass(frozen=True, order=True)
class Worst:
    """A highest value, and the campaign in which to read it."""

    value: float = 0
    bot: str = ""
    seed: int = 0
    where: str = ""


@dataclass(frozen=True)
class StuckGame:
    bot: str
    seed: int
    why: str
    where: str


@dataclass
class Tally:
    """The keys of `counts` are a measure's name followed by its year, resource or language."""

    counts: Counter[tuple[str | int, ...]] = field(default_factory=Counter)
    worst: dict[tuple[str | int, ...], Worst] = field(default_factory=dict)
    reached: set[str] = field(default_factory=set)
    told: set[Text] = field(default_factory=set)
    stuck: list[StuckGame] = field(default_factory=list)

    def add(self, other: "Tally") -> None:
        self.counts.update(other.counts)
        self.reached |= other.reached
        self.told |= other.told
        self.stuck += other.stuck
        for measure, worst in other.worst.items():
            self.note_worst(measure, worst)

    def note_worst(self, measure: tuple[str | int, ...], worst: Worst) -> None:
        self.worst[measure] = max(self.worst.get(measure, worst), worst)


class Scorer:
    """Watches the moments of one campaign after another."""

    def __init__(self, pack: Pack, bot: str, meter: SpeechMeter) -> None:
        self.pack, self.bot, self.seed = pack, bot, 0
        self.tally = Tally()
        self._meter = meter
        self._long_lines: dict[Lang, Counter[str]] = defaultdict(Counter)

    def begin(self, seed: int) -> None:
        self.seed = seed
        self._long_lines.clear()

    def watch(self, moment: Moment) -> None:
        for happening in moment.happenings:
            self._note(happening, moment)
        self._listen(moment)
        if moment.question.kind == "afternoon":
            self._afternoon(moment)
        elif moment.question.kind == "end":
            self._end_of_run(moment)

    def _note(self, happening: h.Happening, moment: Moment) -> None:
        tally, state = self.tally, moment.state
        match happening:
            case h.Told():
                tally.told.add(happening.text)
            case h.Entered():
                tally.reached.add(happening.script)
            case h.TrophyWon():
                tally.reached.add(f"trophy.{happening.trophy}")
            case h.StickerPlaced():
                tally.reached.add(f"sticker.{happening.sticker}")
                if happening.how == "margin":
                    tally.counts["margin", happening.sticker] += 1
            case h.YearEnded():
                tally.counts["years", happening.year] += 1
                goal = self.pack.years[happening.year].goal
                tally.counts["goal", happening.year] += bool(goal and steps_done(goal, state) == goal.of)
                for name, amount in (*state.resources.items(), ("happiness", state.happiness)):
                    tally.counts["stock", happening.year, name] += amount

    def _listen(self, moment: Moment) -> None:
        counts, year = self.tally.counts, moment.state.year
        stretch: Counter[Lang] = Counter()
        for happening in moment.happenings:
            for speech in self._meter.measure(happening):
                counts["spoken", year, speech.language] += speech.words
                counts["story", year, speech.language] += speech.story_words
                stretch[speech.language] += speech.story_words
                if speech.long_lines:
                    self._long_lines[speech.language].update(speech.long_lines)
        for language, words in stretch.items():
            if words >= self.tally.worst.get(("stretch", year, language), Worst()).value:
                scripts = (entered.script for entered in moment.happenings if isinstance(entered, h.Entered))
                where = (
                    ", ".join(name for name in scripts if self.pack.outline.scripts[name])
                    or moment.question.about
                )
                self.tally.note_worst(("stretch", year, language), Worst(words, self.bot, self.seed, where))

    def _afternoon(self, moment: Moment) -> None:
        counts, state, offers = self.tally.counts, moment.state, moment.question.offers
        affordable = sum(offer.available for offer in offers)
        counts["afternoons", state.year] += 1
        counts["options", state.year] += len(offers)
        counts["affordable", state.year] += affordable
        counts["enough", state.year] += affordable >= ENOUGH_ACTIONS
        self.tally.note_worst(("options", state.year), Worst(len(offers), self.bot, self.seed))
        counts["to save for", state.year] += affordable < len(offers)
        counts["any full", state.year] += any(state.resources[each] == cap for each, cap in CAPS.items())
        for resource, amount in state.resources.items():
            counts["zero", resource] += amount == 0
            counts["cap", resource] += amount == CAPS[resource]

    def _end_of_run(self, moment: Moment) -> None:
        self.tally.counts["ending", moment.state.ending or ""] += 1
        for language, lines in self._long_lines.items():
            share = 1 - len(lines) / lines.total()
            commonest = lines.most_common(1)[0][0] if share else ""
            self.tally.note_worst(("repeats", language), Worst(share, self.bot, self.seed, commonest))
        self._long_lines.clear()
