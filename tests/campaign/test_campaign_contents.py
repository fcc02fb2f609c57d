"""What the campaign `village` holds, without playing it."""

from itertools import pairwise

import pytest

from narrator.authoring.check import check_pack
from narrator.pack import steps
from narrator.pack.outline import walk
from narrator.pack.schema import Either
from narrator.storage.packs import find_pack


@pytest.fixture(scope="module")
def verdict():
    return check_pack(find_pack("village"))


@pytest.fixture(scope="module")
def all_steps(campaign):
    return [step for script in campaign.scripts().values() for step in walk(script)]


def of_kind(all_steps, kind):
    return [step for step in all_steps if isinstance(step, kind)]


def quantities(condition):
    if condition:
        yield from (*condition.at_least, *condition.at_most)
        for inner in (condition.not_, *condition.any_, *condition.all_):
            yield from quantities(inner)


def test_the_check_is_clean(verdict):
    assert [fault.told("en") for fault in verdict.faults] == []


def test_it_fills_a_box(campaign, verdict):
    assert list(campaign.years) == list(range(1, 11))
    assert all(year.opening and len(year.events) == 12 for year in campaign.years.values())
    assert len(campaign.catalogue) == 60
    assert {int(key.rstrip("ab")) for key in campaign.catalogue} == set(range(1, 58))
    assert sum(key.endswith("b") for key in campaign.catalogue) == 3
    assert (len(campaign.endings), len(campaign.boards), len(campaign.start)) == (5, 2, 8)
    assert sum(isinstance(entry, Either) for entry in campaign.start) >= 3
    size = verdict.size
    assert size.sections >= 150
    assert size.villagers >= 24
    assert size.trophies >= 30
    assert size.stickers >= 120
    assert min(size.words["de"], size.words["en"]) >= 30_000


def test_sixty_decisions_echo_in_a_later_year(verdict):
    assert verdict.size.echoing_decisions >= 60


def test_every_kind_of_step_is_used(all_steps):
    assert {type(step) for step in all_steps} == set(steps.STEP_KINDS.values()) - {steps.Villagers}


def test_every_kind_of_sticker_is_used(campaign, all_steps):
    stickers = campaign.stickers.values()
    assert {sticker.ground for sticker in stickers} == {"grass", "water", "rock"}
    for feature in ("transparent", "bridge", "crosses_fold", "upgrades", "villagers", "actions"):
        assert any(getattr(sticker, feature) for sticker in stickers), feature
    assert any(step.over for step in of_kind(all_steps, steps.Place))


def test_marks_go_everywhere_and_effects_ask_for_what_was_collected(all_steps):
    marks = of_kind(all_steps, steps.Mark)
    assert {step.mark for step in marks} == {"progress", "misfortune", "heart"}
    assert {step.at.split(".")[0] for step in marks} == {"board", "sticker", "person", "card", "section"}
    asked = {quantity.split(".")[0] for step in all_steps for quantity in quantities(step.when)}
    assert asked >= {"progress", "misfortune", "heart", "happiness", "villagers", "unhappy"}
    assert asked >= {"trophies", "symbol", "colour", "subtitle"}


def test_every_kind_of_card_and_action_is_used(campaign):
    assert any(year.shuffle for year in campaign.years.values())
    assert any(card.stays for year in campaign.years.values() for card in year.events.values())
    assert any(len(card.actions) > 1 for card in campaign.catalogue.values())
    assert any(card.year_end for card in campaign.catalogue.values())
    assert any(action.once for action in campaign.actions.values())
    assert {type(action.then[0]) for action in campaign.actions.values()} >= {steps.Draw, steps.Read}
    assert any(
        isinstance(first, steps.Decide) and isinstance(second, steps.Decide)
        for section in campaign.sections.values()
        for first, second in pairwise(section.do)
    )


def test_options_have_two_to_four_words(campaign, all_steps):
    options = [option for step in of_kind(all_steps, steps.Decide) for option in step.options.values()]
    wordings = [
        option.say.of(language)
        for option in (*options, *campaign.actions.values())
        for language in campaign.languages
    ]
    assert [wording for wording in wordings if not 2 <= len(wording.split()) <= 4] == []


def test_every_line_has_an_end_mark(campaign, all_steps):
    """Without one it would be joined to the next line."""
    texts = [step.of(language) for step in of_kind(all_steps, steps.Tell) for language in campaign.languages]
    assert [line for text in texts for line in text.splitlines() if not line.endswith(tuple(".!?:…"))] == []


def test_no_visit_is_open_for_one_turn_only(campaign):
    windows = {key: section.when for key, section in campaign.sections.items() if section.when}
    assert [k for k, w in windows.items() if w.at_least.get("turn", 1) == w.at_most.get("turn", 12)] == []
