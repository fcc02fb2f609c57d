import pytest

from benchmarks.cards import effects_of, leaks, samples
from narrator.box.formulas import understand, understand_all
from narrator.box.formulas.card import Left
from narrator.box.formulas.lexicon import lexicon
from narrator.box.reading import Reading
from narrator.language import Problem


def effects(text, language):
    return [f"{place}: {effect}" for _, place, effect in effects_of([understand(text, language)]).elements()]


@pytest.mark.parametrize("sample", samples(), ids=lambda sample: sample.name)
def test_every_benchmark_text_is_understood_when_typed(sample):
    reading = Reading(sample.language, sample.text)
    assert effects_of(reading.cards) == sample.effects
    assert not leaks(sample, reading)
    assert [understand(card.source, sample.language) for card in reading.cards] == reading.cards


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("de", "ERHALTE 2 HOLZ", ["gain wood 2"]),
        ("de", "Der Sturm\nErhalte 1 Holz\nVerliere 2 Gold", ["gain wood 1", "lose gold 2"]),
        ("de", "Erha1te l Ho1z und verliere 2 G0ld.", ["gain wood 1", "lose gold 2"]),
        ("de", "Erhalte2Erz.", ["gain ore 2"]),
        ("de", "Verliere 1 Zufrieden-\nheit.", ["lose happiness 1"]),
        ("de", "Erhalte die Trophde Guter Koch (Silber)*.", ["trophy Guter Koch silver"]),
        ("de", "Lies E[R) 27.8.", ["read 27.8"]),
        ("de", "Es ist spät. Lies\n27.8", ["read 27.8"]),
        ("de", "Erhalte Karte\n3.", ["take_card 3"]),
        ("de", "Erhalte Karte 3. 2 Kinder lachen.", ["take_card 3"]),
        ("de", "Er dankt dir und du erhältst 2 Gold.", ["gain gold 2"]),
        ("de", "Die Ernte ist gut: Erhalte 2 Nahrung.", ["gain food 2"]),
        ("de", "„Kannst du mir helfen?“, fragt sie. Erhalte 2 Gold.", ["gain gold 2"]),
        ("de", "Das Dorf wählt einen Bürgermeister. Erhalte 1 Gold.", ["gain gold 1"]),
        ("de", "Belohnung:\n• Erhalte 1 Holz.\n• Erhalte 2 Gold.", ["gain wood 1", "gain gold 2"]),
        ("en", "Nobody at the inn has seen the pig since.... Gain 1 food.", ["gain food 1"]),
        ("en", "A Quiet Day\nNothing happens. Gain 1 happiness.", ["gain happiness 1"]),
        ("en", "You decide to stay in bed. Gain 2 Wood & 1 Gold.", ["gain wood 2", "gain gold 1"]),
        ("en", "The year ends badly, so you lose 1 food.", ["lose food 1"]),
    ],
)
def test_formulas_apply_despite_damage_and_story(language, text, expected):
    assert effects(text, language) == [f"now: {effect}" for effect in expected]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de", "Erhalte 2 Holz. Das gilt nur, wenn ihr eine Axt habt."),
        ("de", "Der Händler stolpert und verliert 2 Gold."),
        ("de", "„Erhalte 5 Gold!“, steht auf dem Plakat."),
        ("de", "Zu Beginn deines Zuges: Erhalte 1 Holz."),
        ("de", "Erhalte 1 Holz am Jahresende."),
        ("de", "Holz hacken: Erhalte 2 Holz."),
        ("de", "Entscheide dich. Erhalte 1 Holz."),
        ("de", "Verliere die Hälfte eurer Nahrung."),
        ("de", "Es regnet.\n[?] [?]\n\nErhalte 1 Holz."),
        ("en", "Don't lose 2 gold."),
        ("en", "The goats break in and take 2 food."),
        ("en", "Gain 1 wood per chimney."),
        ("en", "Next year, gain 2 wood."),
        ("en", "Gain 1 good."),
        ("en", "Gain the trophy Best Baker (plaid)."),
    ],
)
def test_anything_else_is_read_as_printed_and_left_to_the_players(language, text):
    card = understand(text, language)
    assert effects(text, language) == []
    assert card.now.left
    assert all(sentence in card.now.prose for sentence in card.now.left)


@pytest.mark.parametrize(
    ("text", "kind", "answer", "settled"),
    [
        ("Erhalte [?] Holz.", "amount", "2", "gain wood 2"),
        ("Erhalte Holz.", "amount", "2", "gain wood 2"),
        ("ErhalteHolz.", "amount", "2", "gain wood 2"),
        ("Erhalte S Holz.", "amount", "5", "gain wood 5"),
        ("Erhalte 18 Holz.", "amount", "1", "gain wood 1"),
        ("Verliere 2 ◆.", "resource", "Erz", "lose ore 2"),
        ("Verliere 2.", "resource", "Erz", "lose ore 2"),
        ("Verliere 10.", "amount", "1 Gold", "lose gold 1"),
        ("Lies 278.", "section", "27.8", "read 27.8"),
        ("Klebe Sticker auf.", "sticker", "3C", "sticker 3C"),
        ("Erhalte Karte [?]2.", "card", "12", "take_card 12"),
    ],
)
def test_a_gap_is_asked_about_and_never_guessed(text, kind, answer, settled):
    (doubt,) = understand(text, "de").now.doubts
    assert (doubt.kind, effects(text, "de")) == (kind, [])
    assert effects(doubt.filled(answer), "de") == [f"now: {settled}"]


@pytest.mark.parametrize(
    ("language", "text", "name"),
    [
        ("de", "HAUS BAUEN\nGib 4 Holz aus. Erhalte 1 Gold.", "Haus bauen"),
        ("de", "HAUS BAUEN (4 Holz): Erhalte 1 Gold.", "Haus bauen"),
        ("de", "✗ Haus bauen: 4 Holz. Erhalte 1 Gold.", "Haus bauen"),
        ("de", "Aktion: Gib 4 Holz aus, um ein Haus zu bauen. Erhalte 1 Gold.", "ein Haus bauen"),
        ("en", "ACTION - Trade: Pay 4 wood to gain 1 gold.", "Trade"),
    ],
)
def test_actions_wait_for_their_time(language, text, name):
    source = f"Titel\n\nText.\n{text}"
    assert effects(source, language) == ["action 1: spend wood 4", "action 1: gain gold 1"]
    assert understand(source, language).actions[0].name == name


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de", "</© JAHRESENDE G\\>\nVerliert 1 Nahrung."),
        ("de", "Es schneit. Am Jahresende verliert ihr 1 Nahrung."),
        ("en", "Year's end: Lose 1 food."),
    ],
)
def test_year_end_effects_wait_for_their_time(language, text):
    assert effects(text, language) == ["year end: lose food 1"]


@pytest.mark.parametrize(
    "text",
    [
        "Choose:\nA: Help\nB: Leave\n> B: He sulks. Lose 1 gold.\n> A: He bows. Gain 1 wood.",
        "Choose: (A) help or (B) leave.\n> A He bows. Gain 1 wood.\n> B He sulks. Lose 1 gold.",
        "Choose:\n• Help\n• Leave\n> He bows. Gain 1 wood.\n> He sulks. Lose 1 gold.",
        "Choose:\nA: Help\n\nLeave\n> A: He bows. Gain 1 wood.\n\n> He sulks. Lose 1 gold.",
        "Choose:\n① Help\n② Leave\n> ① He bows.\n\n> Gain 1 wood.\n> ② He sulks. Lose 1 gold.",
        "Choose:\nA: Help\nB: Leave\n> If you chose A: He bows. Gain 1 wood.\n"
        "> If you chose B: He sulks. Lose 1 gold.",
        # Neither upside down nor green, as on a black-and-white copy.
        "Choose:\nA: Help\nB: Leave\nA: He bows. Gain 1 wood.\nB: He sulks. Lose 1 gold.",
        "Well?\nOption A: Help\nOption B: Leave\nOutcome A: He bows. Gain 1 wood.\n"
        "Outcome B: He sulks. Lose 1 gold.",
    ],
)
def test_each_outcome_is_held_back_for_its_own_option(text):
    card = understand(text, "en")
    assert effects(text, "en") == ["1 outcome: gain wood 1", "2 outcome: lose gold 1"]
    assert [option.outcome.prose for option in card.now.decisions[0]] == ["He bows.", "He sulks."]
    assert "bows" not in card.text and "sulks" not in card.text


def test_outcomes_that_do_not_fit_the_options_are_not_assigned():
    card = understand("Choose:\nA: Help\nB: Leave\nC: Sing\n> He bows.\n\n> He sulks.", "en")
    assert [option.outcome for option in card.now.decisions[0]] == [None] * 3
    assert [outcome.text for outcome in card.unmatched] == ["He bows.", "He sulks."]


def test_hyphens_are_joined_but_compounds_keep_theirs():
    card = understand("Der Obst-\nund Gemüse-\ngarten braucht einen Start-\nSticker.", "de")
    assert card.text == "Der Obst- und Gemüsegarten braucht einen Start-Sticker."


def test_a_wrapped_reference_does_not_start_a_section():
    cards = understand_all("27.1 Es regnet. Lies\n27.10\n\n27,2 Es schneit.\n27.10\nEs taut.", "de")
    assert [card.section for card in cards] == ["27.1", "27.2", "27.10"]


@pytest.mark.parametrize("start", ["[?]4.1", "14.[?]", "[?] [?]\n"])
def test_a_section_with_an_unreadable_number_is_not_added_to_the_one_before(start):
    first, _ = understand_all(f"8.4 It rains.\n\n{start} It snows. Gain 1 wood.", "en")
    assert first.text == "8.4 It rains."


def test_an_overlong_card_is_refused():
    with pytest.raises(Problem, match="too long for one card"):
        understand("Gain 1 wood. " * 1000, "en")


@pytest.mark.parametrize(
    ("language", "condition", "question"),
    [
        ("de", "Wenn ihr eine Brücke habt", "habt ihr eine Brücke?"),
        ("de", "Falls Ida im Dorf lebt", "lebt Ida im Dorf?"),
        ("de", "Wenn ihr 3 oder mehr Holz habt", "habt ihr 3 oder mehr Holz?"),
        ("de", "Wenn ihr keine Brücke habt", None),
        ("de", "Wenn Ida im Dorf lebt und Tom unglücklich ist", None),
        ("en", "If card 5 is in play", "is card 5 in play?"),
        ("en", "If Ida lives in your village", "does Ida live in your village?"),
        ("en", "If you have built a bridge", None),
        ("en", "If you have no bridge", None),
        ("en", "If nobody is unhappy", None),
    ],
)
def test_a_plain_condition_is_put_as_a_question(language, condition, question):
    assert lexicon(language).as_a_question(condition) == (question or condition)


@pytest.mark.parametrize(
    ("language", "order"), [("de", "Halbiere eure Nahrung."), ("en", "Double your gold.")]
)
def test_halving_and_doubling_are_left_to_the_players_by_name(language, order):
    assert understand(order, language).now.steps == [Left(order)]


@pytest.mark.parametrize(
    ("language", "sentence", "applies"),
    [
        ("en", "Gain 1 gold for the loan of your ladder.", True),
        ("en", "Lose 1 food to the mice.", True),
        ("de", "Erhalte 1 Gold für ihre Mühe.", True),
        ("de", "Verliere 1 Nahrung an die Mäuse.", True),
        ("en", "Gain 1 gold for your trophies.", False),
        ("en", "Gain 2 gold for your wood.", False),
        ("en", "Gain 1 wood for the next action.", False),
        ("de", "Erhalte 1 Gold für eure Trophäen.", False),
        ("de", "Erhalte 1 Holz zum Jahresende.", False),
        ("de", "Erhalte 1 Holz als Aktion.", False),
    ],
)
def test_a_reason_from_the_story_does_not_hold_an_effect_back(language, sentence, applies):
    assert bool(understand(sentence, language).now.effects) == applies
