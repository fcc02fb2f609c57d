"""The campaign `village` remembers what the family did, and who lives there."""

import re

import pytest

from narrator.pack import steps
from narrator.pack.outline import walk
from narrator.rules import happenings

# The years in which somebody may speak without living in the village.
GUESTS = {"pingel": range(4, 8), "jonas": [9], "alma": [9]}


def holds_after(condition, choice):
    """Whether a condition on that one decision holds; None for any other condition."""
    if condition.model_fields_set == {"chose"} and len(condition.chose) == 1:
        asked = condition.chose[0]
        return asked == choice if asked.split(".")[0] == choice.split(".")[0] else None
    return None


def surely_recalls(pack, script, choice, because_of_it=False):
    """Whether a family that made this choice hears a line about it, whatever else they did."""
    for step in script:
        holds = holds_after(step.when, choice) if step.when else True
        if holds is None:
            continue
        hence = because_of_it or step.when is not None
        if holds and hence and isinstance(step, steps.Tell):
            return True
        if surely_recalls(pack, sure_sequel(pack, step, holds), choice, hence):
            return True
    return False


def sure_sequel(pack, step, holds):
    match step:
        case steps.Branch():
            return step.then if holds else step.otherwise
        case steps.FirstOf() if holds:
            return step.first_of
        case steps.Draw() if holds and step.draw in pack.catalogue:
            card = pack.catalogue[step.draw]
            return card.do if card.actions else card.do + card.year_end
    return ()


def main_line(year):
    """The steps that every family goes through."""
    return [*year.opening, *(step for card in year.events.values() for step in card.do), *year.closing]


@pytest.mark.parametrize("number", range(2, 11))
def test_each_year_recalls_three_earlier_deeds_on_any_path(campaign, number):
    script = main_line(campaign.years[number])
    recalled = [
        step.decide
        for earlier in range(1, number)
        for step in main_line(campaign.years[earlier])
        if isinstance(step, steps.Decide)
        and all(surely_recalls(campaign, script, f"{step.decide}.{option}") for option in step.options)
    ]
    assert len(recalled) >= 3


def newcomers(pack, script):
    """Those who may move in during this script, and so introduce themselves in it."""
    placed = [step.place for step in walk(script) if isinstance(step, steps.Place)]
    return {person for key in placed for person in pack.stickers[key].villagers}


def test_nobody_speaks_before_arriving_or_after_leaving(campaign, random_play):
    villagers = {person for sticker in campaign.stickers.values() for person in sticker.villagers}
    arrivals = {name: newcomers(campaign, script) for name, script in campaign.scripts().items()}
    arrivals["prologue"] = {"otto", "rosa", "mila"}
    present, arriving, spoke, absent = set(), set(), set(), set()
    for moment in random_play:
        guests = {person for person, years in GUESTS.items() if moment.state.year in years}
        for happening in moment.happenings:
            if isinstance(happening, happenings.Entered):
                arriving = arrivals.get(happening.script, arriving)
            elif isinstance(happening, happenings.Told):
                speakers = set(re.findall(r"@(\w+)", happening.text.de + happening.text.en)) & villagers
                spoke |= speakers
                absent |= {(who, happening.text.en) for who in speakers - present - arriving - guests}
        present = set(moment.state.villagers)
    assert absent == set()
    assert spoke >= {"leo", "nora", "felix", "selma", "zora", "viktor", "karla", "anton", "wanda", "jonas"}
