"""The campaign `village` in the hands of bots: a small sample of what `narrator pack simulate` shows."""

import re
from collections import Counter

import pytest

from narrator.authoring.simulation.bots import bot_names
from narrator.authoring.simulation.campaigns import Plan, simulate
from narrator.pack.basics import CAPS
from narrator.pack.steps import JoinIn
from narrator.rules.happenings import Told
from narrator.rules.questions import paused_at


@pytest.fixture(scope="module")
def report(campaign):
    """Each bot plays both runs once."""
    bots = bot_names(campaign)
    return simulate(campaign, Plan(campaigns=len(bots), bots=bots))


def test_nobody_gets_stuck_and_every_sticker_finds_a_place(report):
    assert report.stuck == []
    assert report.overall.margin == {}


def test_every_card_is_reached(report):
    assert report.never_reached["cards"] == []


def test_each_ending_follows_from_its_style_of_play(campaign, report):
    for ending in campaign.endings:
        assert report.by_bot[f"ending-{ending}"].endings[ending] == 1


def test_no_resource_sits_at_zero_or_at_its_cap(report):
    assert max(report.overall.at_zero.values()) <= 1 / 3
    assert max(report.overall.at_cap.values()) <= 1 / 3


def test_even_the_kindest_family_has_room_for_hearts_in_the_last_year(campaign, report):
    assert report.by_bot["kind"].years[9].stock["happiness"] < campaign.happiness_track - 5


def test_afternoons_offer_enough_but_not_too_much(report, random_play):
    assert report.overall.three_affordable >= 0.9
    assert max(year.options for year in report.overall.years.values()) <= 8
    menus = [len(moment.question.offers) for moment in random_play if moment.question.kind == "afternoon"]
    assert sum(size > 10 for size in menus) / len(menus) <= 0.02


def test_there_is_something_to_save_for_and_stores_are_seldom_full(random_play):
    afternoons = [moment for moment in random_play if moment.question.kind == "afternoon"]
    saving = [m for m in afternoons if not all(offer.available for offer in m.question.offers)]
    full = [m for m in afternoons if any(n >= CAPS[r] for r, n in m.state.resources.items())]
    assert len(saving) >= 0.7 * len(afternoons) and len(full) <= 0.12 * len(afternoons)


def test_a_goal_is_reached_by_working_for_it(report):
    reached = {
        bot: sum(y.goal_reached for y in report.by_bot[bot].years.values()) for bot in ("goal", "random")
    }
    assert reached["goal"] > 9 and 2.5 <= reached["random"] <= 6


def test_every_year_has_wishes_a_hook_and_four_moments_to_join_in(campaign, random_play):
    assert all(len(year.wishes) >= 2 for year in campaign.years.values())
    assert all(campaign.years[number].hook for number in range(1, 10))
    moments = [m.state for m in random_play if isinstance(paused_at(campaign, m.state), JoinIn)]
    in_a_year = Counter((state.seed, state.run, state.year) for state in moments)
    assert len(in_a_year) == 100 and min(in_a_year.values()) >= 4


def test_long_lines_are_seldom_repeated(report):
    assert max(worst.value for worst in report.overall.repeats.values()) < 0.1


def test_a_year_has_two_to_three_thousand_words(report):
    for year in report.overall.years.values():
        assert all(2000 <= words <= 3000 for words in year.spoken_words.values())


@pytest.mark.parametrize("language", ["de", "en"])
def test_somebody_gets_to_act_within_a_hundred_words(random_play, language):
    for moment in random_play:
        story = " ".join(told.text.of(language) for told in moment.happenings if isinstance(told, Told))
        assert len(re.sub(r"@\w+", "", story).split()) <= 100, story
