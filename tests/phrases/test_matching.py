import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.hearing.synthetic import options, sentences
from narrator.cli.hear import question_with
from narrator.phrases.commands import command_book
from narrator.phrases.sounds import likeness, nearest
from narrator.phrases.spelling import normalise
from narrator.phrases.vocabulary import Phrase, Vocabulary


def question(language, *answers):
    phrases = [Phrase(answer, (answer, str(number))) for number, answer in enumerate(answers, 1)]
    return Vocabulary(language, phrases, [command_book(language)])


EN = question("en", "invite the baker", "build the farm", "build the mill", "don't open the door", "yes")
DE = question("de", "die Bäckerin einladen", "baue die Farm", "Holz sammeln", "den Bären wegschicken", "ja")


def meant(vocabulary, text):
    match = vocabulary.match(text)
    return match and match.phrase.key


@pytest.mark.parametrize("language", ["de", "en"])
def test_natural_answers_choose_and_debate_does_not(language):
    vocabulary = question(language, *options(language))
    answers, debate = sentences(language, "answers"), sentences(language, "debate")
    assert min(len(answers), len(debate)) >= 100
    assert [text for text, option in answers if meant(vocabulary, text) != option] == []
    assert [text for text, _ in debate if meant(vocabulary, text.rstrip("?"))] == []
    assert [text for text, _ in debate if not vocabulary.mentions_answer(text)] == []


@pytest.mark.parametrize(
    ("vocabulary", "text", "key"),
    [
        (EN, "  INVITE   the Baker!! ", "invite the baker"),
        (EN, "build a farm", "build the farm"),
        (EN, "build mill", "build the mill"),
        (EN, "2", "build the farm"),
        (EN, "number three, please", "build the mill"),
        (EN, "the second one", "build the farm"),
        (EN, "I’ll take two", "build the farm"),
        (EN, "yes yes yes", "yes"),
        (EN, "don't open", "don't open the door"),
        (EN, "um, what do we have?", "command:stock"),
        (EN, "Stop, stop!", "command:stop"),
        (DE, "die Baeckerin", "die Bäckerin einladen"),
        (DE, "Ba\u0308ckerin", "die Bäckerin einladen"),
        (DE, "Bäckerin ein laden", "die Bäckerin einladen"),
        (DE, "ich möchte eine Farm bauen", "baue die Farm"),
        (DE, "wir sammeln Holz", "Holz sammeln"),
        (DE, "Nummer drei", "Holz sammeln"),
        (DE, "das Zweite", "baue die Farm"),
        (DE, "Erzähler, bitte rückgängig", "command:undo"),
    ],
)
def test_ordinary_variations_are_understood(vocabulary, text, key):
    assert meant(vocabulary, text) == key


@pytest.mark.parametrize(
    ("vocabulary", "text"),
    [
        (EN, ""),
        (EN, "um"),
        (EN, "the"),
        (EN, "build"),
        (EN, "the baker?"),
        (EN, "no baker"),
        (EN, "open the door"),
        (EN, "yes, but"),
        (EN, "yes, the farm"),
        (EN, "we farm"),
        (EN, "the farm " * 5000),
        (EN, "nine"),
        (DE, "keins"),
        (DE, "baue nicht die Farm"),
        (DE, "wir bauten die Farm"),
        (DE, "ich sammelte Holz"),
        (DE, "sammeln wir Holz"),
        (DE, "kein Holz"),
        (DE, "den Bären"),
        (DE, "ja, aber"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_what_is_unclear_or_the_opposite_chooses_nothing(vocabulary, text):
    assert meant(vocabulary, text) is None


def test_a_match_tells_how_it_was_put():
    assert EN.match("the baker").bare
    assert not EN.match("I'll take the baker").bare
    assert EN.match("Narrator, the baker").addressed
    assert not EN.match("the baker").addressed
    assert DE.is_addressed("Äh, Erzähler, wie spät ist es")
    assert not DE.is_addressed("Der Erzähler ist lustig")


def test_a_correction_names_the_second_answer():
    assert DE.correction("Holz, nein, die Farm").phrase.key == "baue die Farm"
    assert DE.correction("Holz oder die Farm") is None


def test_a_number_in_talk_is_no_debate():
    assert not EN.mentions_answer("give me two of those")


@pytest.mark.parametrize(
    ("language", "digits", "words"),
    [
        ("en", "1848", "eighteen forty-eight"),
        ("de", "1848", "achtzehnhundertachtundvierzig"),
        ("en", "1500", "one thousand five hundred"),
    ],
)
def test_a_year_is_the_words_that_people_say_for_it(language, digits, words):
    assert normalise(digits, language) == normalise(words, language)


def test_a_compound_number_may_be_written_apart():
    assert normalise("sieben und zwanzig", "de") == normalise("27", "de") == "siebenundzwanzig"


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [
        ("en", "would", "wood"),
        ("en", "ate", "8"),
        ("en", "know", "no"),
        ("de", "Sex", "6"),
        ("de", "Noin", "9"),
    ],
)
def test_other_spellings_sound_the_same(language, one, other):
    assert likeness(one, other, language) == 1


def test_the_nearest_wording_is_found_by_sound():
    assert nearest("Holts sameln", DE.answers, "de", 1) == [("Holz sammeln", 1)]


@given(st.text() | st.lists(st.sampled_from(["um", "yes", "narrator", "please", "I", "2"])).map(" ".join))
def test_no_text_breaks_the_matcher(text):
    for vocabulary in (EN, DE):
        match = vocabulary.match(text)
        assert match is None or any(
            match.phrase in book.phrases for book in (vocabulary.answers, *vocabulary.standing)
        )
        assert vocabulary.mentions_answer(f"{text[:100]} {vocabulary.answers.phrases[0].wordings[0]}")


def test_a_number_among_other_words_is_never_acted_on():
    vocabulary = question_with(["one", "two", "three"], "en")
    assert vocabulary.understand("I want two of them").phrase.key == "two"
    guess = vocabulary.understand("two, a great group")
    assert guess is None or guess.certainty != "plain"
