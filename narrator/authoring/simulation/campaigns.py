"""Many campaigns, shared out among bots and processes."""

from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from narrator.authoring.simulation.bots import RANDOM, UNTRIED, bot_names, make_bot
from narrator.authoring.simulation.playthrough import Stuck, playthrough
from narrator.authoring.simulation.report import Report, report_of
from narrator.authoring.simulation.speech import SpeechMeter
from narrator.authoring.simulation.tally import Scorer, StuckGame, Tally
from narrator.pack.schema import Pack

# A batch is played by one bot with one memory, so the result does not depend on the number of processes.
_BATCH = 50


@dataclass(frozen=True)
class Plan:
    campaigns: int = 100
    bots: Sequence[str] = ()  # all of them unless given
    runs: tuple[int, ...] = (1, 2)  # those that are counted; the second always follows a first
    seed: int = 1
    jobs: int = 1


class _Batch(NamedTuple):
    bot: str
    seeds: list[int]


def simulate(pack: Pack, plan: Plan) -> Report:
    batches = _batches(pack, plan)
    if (jobs := min(plan.jobs, len(batches))) > 1:
        # The outline knows steps by their identity, so each process must work out its own.
        bare = Pack.model_construct(**{name: getattr(pack, name) for name in Pack.model_fields})
        with ProcessPoolExecutor(jobs) as pool:
            shares = list(
                pool.map(partial(_play_all, bare, plan.runs), [batches[n::jobs] for n in range(jobs)])
            )
        results = [shares[n % jobs][n // jobs] for n in range(len(batches))]
    else:
        results = _play_all(pack, plan.runs, batches)
    tallies: dict[str, Tally] = {}
    for batch, tally in zip(batches, results, strict=True):
        tallies.setdefault(batch.bot, Tally()).add(tally)
    return report_of(pack, tallies, plan.campaigns, plan.seed)


def _batches(pack: Pack, plan: Plan) -> list[_Batch]:
    """Unless bots are named, random and prefer-untried play about a quarter of the campaigns each."""
    everyone = bot_names(pack)
    rota = list(plan.bots) or everyone + [RANDOM, UNTRIED] * (len(everyone) // 2 - 2)
    seeds: dict[str, list[int]] = {}
    for bot in rota:
        make_bot(pack, bot)  # an unknown name is refused before any campaign is played
    for number in range(plan.campaigns):
        seeds.setdefault(rota[number % len(rota)], []).append(plan.seed + number)
    return [
        _Batch(bot, own[start : start + _BATCH])
        for bot, own in seeds.items()
        for start in range(0, len(own), _BATCH)
    ]


def _play_all(pack: Pack, runs: tuple[int, ...], batches: list[_Batch]) -> list[Tally]:
    meter = SpeechMeter(pack)
    return [_play(pack, runs, batch, meter) for batch in batches]


def _play(pack: Pack, runs: tuple[int, ...], batch: _Batch, meter: SpeechMeter) -> Tally:
    bot, scorer = make_bot(pack, batch.bot), Scorer(pack, batch.bot, meter)
    for seed in batch.seeds:
        scorer.begin(seed)
        try:
            for moment in playthrough(pack, bot, seed, max(runs)):
                if moment.state.run in runs:
                    scorer.watch(moment)
        except Stuck as stuck:
            scorer.tally.stuck.append(StuckGame(batch.bot, seed, stuck.why, stuck.where))
    return scorer.tally
