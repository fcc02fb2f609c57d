"""What a simulation found. Shares run from 0 to 1, and averages are for one run."""

from dataclasses import dataclass

from narrator.authoring.simulation.tally import StuckGame, Tally, Worst
from narrator.pack.basics import RESOURCES
from narrator.pack.outline import walk
from narrator.pack.schema import Pack
from narrator.pack.steps import Tell

_OPENING_WORDS = 8


@dataclass(frozen=True)
class YearFigures:
    stock: dict[str, float]  # resources and happiness at the year's end
    options: float  # on an afternoon, affordable or not
    affordable: float
    most_options: int
    three_affordable: float
    any_full: float  # share of the afternoons
    to_save_for: float  # share of the afternoons with an action that cannot be paid for
    goal_reached: float | None
    story_words: dict[str, float]  # by language
    spoken_words: dict[str, float]  # with what the effects did, without questions and menus
    longest_stretch: dict[str, Worst]  # story words between two questions


@dataclass(frozen=True)
class Figures:
    runs: int
    endings: dict[str, float]
    years: dict[int, YearFigures]
    at_zero: dict[str, float]  # share of the afternoons, by resource
    at_cap: dict[str, float]
    three_affordable: float
    any_full: float
    to_save_for: float
    margin: dict[str, float]  # share of the runs in which a sticker found no place
    repeats: dict[str, Worst]  # by language: of the long lines in the worst run, the share heard before


@dataclass(frozen=True)
class Report:
    campaigns: int
    seed: int
    stuck: list[StuckGame]
    never_reached: dict[str, list[str]]
    overall: Figures
    by_bot: dict[str, Figures]


def report_of(pack: Pack, tallies: dict[str, Tally], campaigns: int, seed: int) -> Report:
    whole = Tally()
    for tally in tallies.values():
        whole.add(tally)
    by_bot = {bot: _figures(pack, tally) for bot, tally in tallies.items()}
    return Report(campaigns, seed, whole.stuck, _never_reached(pack, whole), _figures(pack, whole), by_bot)


def _share(part: int, whole: int) -> float:
    return round(part / whole, 4) if whole else 0


def _figures(pack: Pack, tally: Tally) -> Figures:
    counts = tally.counts

    def total(measure: str) -> int:
        return sum(n for key, n in counts.items() if key[0] == measure)

    runs, afternoons = total("ending"), total("afternoons")
    return Figures(
        runs=runs,
        endings={key: _share(counts["ending", key], runs) for key in pack.endings},
        years={year: _year(pack, tally, year) for year in sorted(pack.years) if counts["years", year]},
        at_zero={resource: _share(counts["zero", resource], afternoons) for resource in RESOURCES},
        at_cap={resource: _share(counts["cap", resource], afternoons) for resource in RESOURCES},
        three_affordable=_share(total("enough"), afternoons),
        any_full=_share(total("any full"), afternoons),
        to_save_for=_share(total("to save for"), afternoons),
        margin={key: _share(counts["margin", key], runs) for key in pack.stickers if counts["margin", key]},
        repeats={language: tally.worst.get(("repeats", language), Worst()) for language in pack.languages},
    )


def _year(pack: Pack, tally: Tally, year: int) -> YearFigures:
    counts, languages = tally.counts, pack.languages
    played, afternoons = counts["years", year], counts["afternoons", year]
    return YearFigures(
        stock={name: _share(counts["stock", year, name], played) for name in (*RESOURCES, "happiness")},
        options=_share(counts["options", year], afternoons),
        affordable=_share(counts["affordable", year], afternoons),
        most_options=int(tally.worst["options", year].value),
        three_affordable=_share(counts["enough", year], afternoons),
        any_full=_share(counts["any full", year], afternoons),
        to_save_for=_share(counts["to save for", year], afternoons),
        goal_reached=_share(counts["goal", year], played) if pack.years[year].goal else None,
        story_words={language: _share(counts["story", year, language], played) for language in languages},
        spoken_words={language: _share(counts["spoken", year, language], played) for language in languages},
        longest_stretch={language: tally.worst[("stretch", year, language)] for language in languages},
    )


def _never_reached(pack: Pack, tally: Tally) -> dict[str, list[str]]:
    names = [
        *pack.outline.scripts,
        *(f"trophy.{k}" for k in pack.trophies),
        *(f"sticker.{k}" for k in pack.stickers),
    ]
    missed = [name.partition(".") for name in names if name not in tally.reached]
    groups = {
        "cards": ("card",),
        "sections": ("section",),
        "outcomes": ("chose", "rolled"),
        "actions": ("action",),
        "trophies": ("trophy",),
        "stickers": ("sticker",),
        "endings": ("ending",),
    }
    never = {group: [key for kind, _, key in missed if kind in kinds] for group, kinds in groups.items()}
    never["texts"] = [
        f"{name}: {' '.join(step.of(pack.languages[0]).split()[:_OPENING_WORDS])}"
        for name, script in pack.scripts().items()
        for step in walk(script)
        if isinstance(step, Tell) and pack.with_names(step, {}) not in tally.told
    ]
    return never
