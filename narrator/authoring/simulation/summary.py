"""A report as text."""

from collections.abc import Iterator, Sequence

from narrator.authoring.simulation.report import Figures, Report
from narrator.authoring.simulation.tally import Worst
from narrator.language import Wording

_MOST_LISTED = 15


def summary(report: Report, words: Wording) -> Iterator[str]:
    overall = report.overall
    yield words.say(
        "simulation.played", campaigns=report.campaigns, runs=overall.runs, stuck=len(report.stuck)
    )
    for game in report.stuck[:_MOST_LISTED]:
        why = words.say("simulation.got-stuck", why=game.why, where=game.where)
        yield f"  {why} (--bot {game.bot} --seed {game.seed})"
    yield from _never_reached(report, words)
    yield "\n" + words.say("simulation.endings")
    rows = [[bot, str(f.runs), *map(_percent, f.endings.values())] for bot, f in report.by_bot.items()]
    yield from _table([[*_headings(words, "endings"), *overall.endings], *rows])
    yield from _years(overall, words)
    yield "\n" + words.say("simulation.extremes")
    rows = [
        [
            bot,
            *(f"{_percent(f.at_zero[r])} / {_percent(f.at_cap[r])}" for r in f.at_zero),
            *map(_percent, (f.three_affordable, f.to_save_for, f.any_full)),
        ]
        for bot, f in {words.say("simulation.all-bots"): overall, **report.by_bot}.items()
    ]
    yield from _table([_headings(words, "extremes"), *rows])
    margin = ", ".join(f"{key} {_percent(share)}" for key, share in overall.margin.items())
    yield f"\n{words.say('simulation.margin')} {margin or words.say('simulation.none')}"
    yield from _words(overall, words)


def _never_reached(report: Report, words: Wording) -> Iterator[str]:
    missed = {group: keys for group, keys in report.never_reached.items() if keys}
    yield "\n" + words.say("simulation.never-reached" if missed else "simulation.all-reached")
    for group, keys in missed.items():
        heading = f"  {words.say(f'simulation.never-{group}')} ({len(keys)}):"
        if group == "texts":
            yield from (heading, *(f"    {key} …" for key in keys[:_MOST_LISTED]))
            if len(keys) > _MOST_LISTED:
                yield "    " + words.say("simulation.rest-in-json")
        else:
            yield f"{heading} {', '.join(keys)}"


def _years(figures: Figures, words: Wording) -> Iterator[str]:
    yield "\n" + words.say("simulation.years")
    rows = [
        [
            str(number),
            *(f"{value:.1f}" for value in (*year.stock.values(), year.options, year.affordable)),
            str(year.most_options),
            *map(_percent, (year.three_affordable, year.to_save_for, year.any_full)),
            "–" if year.goal_reached is None else _percent(year.goal_reached),
        ]
        for number, year in figures.years.items()
    ]
    yield from _table([_headings(words, "years"), *rows])


def _words(figures: Figures, words: Wording) -> Iterator[str]:
    for language, repeats in figures.repeats.items():
        yield "\n" + words.say("simulation.words", language=language)
        rows = [
            [
                str(number),
                f"{year.story_words[language]:.0f}",
                f"{year.spoken_words[language]:.0f}",
                f"{year.longest_stretch[language].value:.0f}",
            ]
            for number, year in figures.years.items()
        ]
        places = ["", *(year.longest_stretch[language].where for year in figures.years.values())]
        for row, where in zip(_table([_headings(words, "words"), *rows]), places, strict=True):
            yield f"{row}  {where}".rstrip()
        yield f"  {words.say('simulation.repeats')} {_percent(repeats.value)}{_example(repeats)}"


def _example(worst: Worst) -> str:
    return f" (--bot {worst.bot} --seed {worst.seed}): {worst.where}" if worst.value else ""


def _headings(words: Wording, table: str) -> list[str]:
    return words.say(f"simulation.{table}-columns").split(", ")


def _percent(share: float) -> str:
    return f"{share:.1%}" if 0 < share < 0.01 else f"{share:.0%}"


def _table(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for first, *cells in rows:
        figures = (cell.rjust(width) for cell, width in zip(cells, widths[1:], strict=True))
        yield "  ".join(["", first.ljust(widths[0]), *figures])
