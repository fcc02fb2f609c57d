"""In the campaign `village` everyone has a word to say, and nobody knows more than the family."""

import re

import pytest

from narrator.pack import steps
from narrator.pack.outline import walk
from narrator.rules.conditions import holds
from narrator.rules.happenings import Told

LANGUAGES = ("de", "en")
GUESTS = {"pingel": range(4, 8)}
# Words that give something away until the story has used them.
SECRETS = {"de": ["Alma", "Ballon", "Bottich"], "en": ["Alma", "balloon"]}


def told(pack, state, script):
    """What `story_of` would tell, without its copy of the village for each step."""
    for step in script:
        if holds(pack, state, step.when):
            yield from told(pack, state, step.then) if isinstance(step, steps.Branch) else (step,)


def is_here(pack, state, key):
    when = pack.chats[key].when
    return holds(pack, state, when) if when else key in state.villagers


def words(script, language):
    return "\n".join(step.of(language) for step in script if isinstance(step, steps.Tell))


@pytest.fixture(scope="module")
def villagers(campaign):
    return {person for sticker in campaign.stickers.values() for person in sticker.villagers}


@pytest.fixture(scope="module")
def asides(campaign, random_play):
    """For each moment of the first campaign's two runs: it, the chats on offer, and the clues."""
    last = next(
        n for n, each in enumerate(random_play) if each.question.kind == "end" and each.state.run == 2
    )
    return [
        (
            moment,
            {
                key: list(told(campaign, moment.state, chat.lines))
                for key, chat in campaign.chats.items()
                if is_here(campaign, moment.state, key)
            },
            {key: list(told(campaign, moment.state, each.clues)) for key, each in campaign.mysteries.items()},
        )
        for moment in random_play[: last + 1]
    ]


def test_every_villager_and_named_animal_has_a_chat(campaign, villagers):
    assert all(len(campaign.chats[key].lines) >= 5 and campaign.chats[key].pleased for key in villagers)
    assert all(campaign.chats[key].pet for key in campaign.names.keys() - {"village"})


def test_whoever_is_here_has_a_line(campaign, random_play):
    for moment in random_play:
        state = moment.state
        here = {key for key in campaign.chats if is_here(campaign, state, key)}
        assert here >= set(state.villagers)
        silent = [key for key in here if not any(told(campaign, state, campaign.chats[key].lines))]
        assert silent == [], (state.year, state.turn)


def test_nobody_speaks_who_is_not_there(asides, villagers):
    for moment, chats, _ in asides:
        guests = {person for person, years in GUESTS.items() if moment.state.year in years}
        text = " ".join(words(lines, language) for lines in chats.values() for language in LANGUAGES)
        speakers = set(re.findall(r"@(\w+)", text))
        assert speakers & villagers <= set(moment.state.villagers) | guests
        assert speakers - villagers <= chats.keys()


def test_sofa_can_be_stroked_only_while_he_lives(asides):
    for moment, chats, _ in asides:
        assert ("sofa" in chats) == ((moment.state.year, moment.state.turn) < (6, 9))


def test_the_countess_has_words_only_in_the_second_run(asides):
    runs = {
        moment.state.run
        for moment, chats, _ in asides
        if re.search(r"@countess (?!Honk\.)", words(chats.get("countess", ()), "en"))
    }
    assert runs == {2}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_chat_or_clue_tells_a_secret_before_the_story_does(asides, language):
    secret = re.compile("|".join(SECRETS[language]))
    known, run = set(), 1
    for moment, chats, clues in asides:
        if moment.state.run != run:
            known, run = set(), moment.state.run
        story = [each.text.of(language) for each in moment.happenings if isinstance(each, Told)]
        known |= set(secret.findall(" ".join(story)))
        text = " ".join(words(lines, language) for lines in (*chats.values(), *clues.values()))
        assert set(secret.findall(text)) <= known, (moment.state.year, moment.state.turn)
        assert moment.state.year >= 6 or "Alma" not in text


def test_the_clues_stay_short_and_end_in_the_solution(campaign, asides):
    assert next(iter(campaign.mysteries)) == "hiccup"
    for _, _, clues in asides:
        assert all(len(words(each, lang).split()) <= 110 for each in clues.values() for lang in LANGUAGES)
    _, _, at_the_end = asides[-1]
    assert all("Alma" in words(each, "en") for each in at_the_end.values())


@pytest.mark.parametrize("language", LANGUAGES)
def test_chats_can_be_heard_twice(campaign, language):
    """So they have short sentences and no tunes. They use the names that the family gave."""
    script = [step for chat in campaign.chats.values() for step in walk(chat.lines)]
    assert not any(isinstance(step, steps.Tune) for step in script)
    text = re.sub(r"@\w+ ", "", words(script, language))
    assert [each for each in re.split(r"[.!?:…]\s", text) if len(each.split()) > 12] == []
    assert [name for name in campaign.names.values() if name.default.of(language) in text] == []
