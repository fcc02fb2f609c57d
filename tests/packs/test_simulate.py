import pytest

from narrator.authoring.simulation.campaigns import Plan, simulate
from narrator.authoring.simulation.transcript import transcript
from narrator.language import Problem
from narrator.pack.loading import load_pack
from tests.support.pack_files import EXAMPLE
from tests.support.packs import BOARD, make_pack, rich_pack

LONG = "This one sentence is quite a bit longer than twelve words, all told."
ONE_WAY = f"""
start: [hut]
stickers:
  hut: {{actions: {{chop: {{then: [gain: {{wood: 6}}, en: "{LONG}"]}}, mine: {{cost: {{ore: 1}}}}}}}}
  palace: {{size: 9x9}}
years:
  1: {{events: {{a: {{do: [en: Hello there., place: palace]}}, b: {{}}, c: {{}}, d: {{}}}}}}
"""


def test_bots_reach_all_of_the_example():
    report = simulate(load_pack(EXAMPLE), Plan(campaigns=24))
    assert (report.stuck, report.overall.runs) == ([], 48)
    assert not any(report.never_reached.values())


def test_every_bot_gets_through_every_kind_of_step():
    report = simulate(rich_pack(), Plan(campaigns=10, runs=(1,)))
    assert {game.why for game in report.stuck} <= {"nothing-to-do"}
    assert report.overall.runs + len(report.stuck) == 10


def test_the_figures_of_a_campaign_without_choices():
    figures = simulate(make_pack(BOARD, ONE_WAY), Plan(campaigns=2, bots=["random"])).overall
    year = figures.years[1]
    assert year.stock == {"wood": 12, "food": 0, "gold": 0, "ore": 0, "happiness": 0}
    assert (figures.at_zero["wood"], figures.at_cap["wood"], figures.at_zero["ore"]) == (0.25, 0.5, 1)
    assert (year.options, year.affordable, year.most_options, figures.three_affordable) == (2, 1, 2, 0)
    assert year.story_words == {"en": 4 + 2 + 4 * 13}  # titles, greeting, the long line
    assert (year.longest_stretch["en"].value, year.longest_stretch["en"].where) == (13, "action.chop")
    assert (figures.repeats["en"].value, figures.repeats["en"].where) == (0.75, LONG)
    assert figures.margin == {"palace": 1}


def test_what_is_never_reached_is_listed(folder):
    folder.change("cost: {wood: 3}", "cost: {ore: 1}").change("cost: {food: 1}", "cost: {ore: 1}")
    never = simulate(load_pack(folder.path), Plan(campaigns=12)).never_reached
    assert "section.1.2: Tom ist zum Tee da. Oma Ida rührt" in never.pop("texts")
    assert never == {
        "cards": ["1"],
        "sections": ["1.2"],
        "outcomes": ["duck.feed"],
        "actions": ["build-bakery", "buy-bread"],
        "trophies": ["duck-friend"],
        "stickers": ["bakery"],
        "endings": ["ducks"],
    }


@pytest.mark.parametrize(("runs", "missed"), [((1,), ["3b"]), ((2,), ["3a"]), ((1, 2), [])])
def test_the_second_run_has_the_b_cards(runs, missed):
    pack = make_pack(ONE_WAY, "prologue: [draw: 3]\ncatalogue: {3a: {}, 3b: {}}")
    assert simulate(pack, Plan(campaigns=1, runs=runs)).never_reached["cards"] == missed


@pytest.mark.parametrize(
    ("part", "why"),
    [
        ("prologue: [{decide: toll, options: {pay: {cost: {gold: 1}}}}]", "nothing-to-do"),
        ("start: []", "nothing-to-do"),
        ("prologue: [read: 1.1]\nsections: {1.1: {do: [pause: p, {read: 1.1, if: {run: 1}}]}}", "loop"),
    ],
)
def test_a_stuck_game_is_reported_with_its_seed(part, why):
    [game] = simulate(make_pack(ONE_WAY, part), Plan(campaigns=1, seed=7)).stuck
    assert (game.bot, game.seed, game.why) == ("random", 7, why)


def test_each_ending_has_a_style_that_aims_for_it():
    pack = make_pack("""
start: [hut]
stickers: {hut: {actions: {rest: {}, sing: {then: [happiness: 1]}, dig: {then: [draw: 1]}, read: {then: [note: wise]}}}}
catalogue: {1: {do: [trophy: gem]}}
trophies: {gem: {symbols: [shine]}}
endings: {merry: {score: {happiness: 1}}, rich: {score: {symbol.shine: 3}}, wise: {if: {noted: wise}, score: {note.wise: 2}}}
""")  # noqa: E501
    for ending in pack.endings:
        report = simulate(pack, Plan(campaigns=20, bots=[f"ending-{ending}"], runs=(1,)))
        assert report.overall.endings[ending] > 0.7


def test_prefer_untried_finds_what_random_play_misses():
    options = ", ".join(f"o{n}: {{}}" for n in range(12))
    pack = make_pack(ONE_WAY, f"prologue: [{{decide: door, options: {{{options}}}}}]")
    missed = {
        bot: simulate(pack, Plan(campaigns=15, bots=[bot], runs=(1,))).never_reached["outcomes"]
        for bot in ("random", "prefer-untried")
    }
    assert missed["random"]
    assert not missed["prefer-untried"]


def test_the_seed_decides_the_result_and_the_number_of_cores_does_not():
    pack = load_pack(EXAMPLE)
    report = simulate(pack, Plan(campaigns=12))
    assert simulate(pack, Plan(campaigns=12, jobs=2)) == report
    assert simulate(pack, Plan(campaigns=12, seed=50)).overall != report.overall


def test_an_unknown_bot_is_refused_with_the_known_ones():
    with pytest.raises(Problem, match="ending-ducks"):
        simulate(load_pack(EXAMPLE), Plan(bots=["lazy"]))


def test_a_transcript_reads_from_prologue_to_ending():
    lines = list(transcript(load_pack(EXAMPLE), Plan(bots=["ending-ducks"], runs=(1,), seed=2), "de"))
    assert lines[0].startswith("Am Fluss liegt eine Wiese.")
    asked = lines.index("? Was machst du? Ente füttern (eine Nahrung) / zum Fluss tragen [duck]")
    assert lines[asked + 1] == "> Ente füttern."
    assert "Oma Ida: So. Und jetzt wird gefeiert!" in lines
    assert lines[-1].endswith("seid sehr glücklich.")
