"""The campaign `village` is scored throughout, and sparingly."""

import re
from collections import Counter

import pytest

from narrator.pack import steps
from narrator.pack.built_in_sounds import SIGNS
from narrator.pack.outline import walk
from narrator.rules import happenings

BARE_NOISE = re.compile(r"@river .*|@countess (Gack|Honk)[.!]")
WHOLE_TUNE = {"tune", "tune-whistled", "tune-hummed", "tune-together"}


@pytest.fixture(scope="module")
def all_steps(campaign):
    return [step for script in campaign.scripts().values() for step in walk(script)]


def sounds(script):
    return [sound for step in script if (sound := steps.sound_of(step))]


def unconditional(script):
    return [step for step in script if step.when is None]


def test_no_hiccup_or_honk_is_left_as_words_alone(all_steps):
    spoken = [step for step in all_steps if type(step) is steps.Tell]
    lines = [line for step in spoken for line in f"{step.de}\n{step.en}".splitlines()]
    assert [line for line in lines if BARE_NOISE.fullmatch(line)] == []


def test_signs_are_left_to_the_narrator(all_steps):
    assert {name for _, name in sounds(all_steps)} & set(SIGNS) == set()


@pytest.mark.parametrize("number", range(1, 11))
def test_every_year_has_its_music_beds_and_effects(campaign, number):
    year = campaign.years[number]
    assert sounds(unconditional(year.opening))[0] == ("tune", "theme")
    assert sounds(unconditional((*year.closing, *year.hook)))[-1] == ("tune", "evening")
    heard = [sound for card in year.events.values() for sound in sounds(walk(card.do))]
    kinds = Counter(kind for kind, name in heard if name != steps.SILENCE)
    assert kinds["ambience"] >= 2
    assert kinds["effect"] >= 5


def test_the_first_words_come_before_any_music(campaign):
    for branch in campaign.prologue:
        assert type(branch.then[0]) is steps.Tell


@pytest.mark.parametrize("number", [1, 3, 4])
def test_every_family_hears_ottos_whole_tune_before_the_mountain_hums_it(campaign, number):
    year = campaign.years[number]
    script = [*year.opening, *(step for card in year.events.values() for step in card.do), *year.closing]
    assert {name for _, name in sounds(unconditional(script))} & WHOLE_TUNE


def test_no_passage_is_overloaded(random_play):
    for moment in random_play:
        heard = [each for each in moment.happenings if isinstance(each, happenings.Sounded)]
        kinds = Counter(each.kind for each in heard)
        assert kinds["effect"] <= 3, heard
        assert kinds["tune"] <= 2, heard


def test_no_turn_is_overloaded_and_many_have_no_effect(random_play):
    """A turn runs from one afternoon menu to the next; those that span a new year are left out."""
    turns, effects, year = [], 0, None
    for moment in random_play:
        heard = [each for each in moment.happenings if isinstance(each, happenings.Sounded)]
        effects += sum(each.kind == "effect" for each in heard)
        if moment.question.kind == "afternoon":
            if moment.state.year == year:
                turns.append(effects)
            effects, year = 0, moment.state.year
    assert max(turns) <= 5
    assert sum(turns) / len(turns) <= 2
    assert turns.count(0) / len(turns) >= 0.2


def test_only_a_few_moments_linger(all_steps):
    assert (
        12 <= len({step.pause for step in all_steps if isinstance(step, steps.Pause) and step.linger}) <= 20
    )


def test_every_progress_mark_has_words_from_the_first_on(campaign, all_steps):
    marked = {step.at for step in all_steps if isinstance(step, steps.Mark) and step.mark == "progress"}
    worded = {each.at for each in campaign.marks.values() if each.mark == "progress" and 1 in each.counts}
    assert marked == worded


def test_no_trophy_sounds_on_the_day_that_sofa_dies(random_play):
    morning = [
        m for m in random_play if (m.state.year, m.state.turn) == (6, 9) and m.question.kind == "afternoon"
    ]
    assert morning and not any(isinstance(h, happenings.TrophyWon) for m in morning for h in m.happenings)
    ends = [m.state for m in random_play if m.question.kind == "end"]
    assert all("best-dog" in state.trophies for state in ends)
