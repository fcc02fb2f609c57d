import re

import pytest
from fluent.syntax import ast, parse

from narrator.language import language_file, system_language, wording
from narrator.phrases.lexicon import written_lexicon
from narrator.phrases.templates import everyday, templates
from narrator.telling.lines import sentences

TOPICS = sorted(
    {file.name for language in ("de", "en") for file in language_file(language, "").glob("*.ftl")}
)


def messages(language, topic):
    source = language_file(language, topic).read_text(encoding="utf-8")
    entries = parse(source).body
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    return [entry.id.name for entry in entries if isinstance(entry, ast.Message)]


@pytest.mark.parametrize("topic", TOPICS)
def test_both_languages_have_every_message_once(topic):
    german, english = messages("de", topic), messages("en", topic)
    assert sorted(german) == sorted(english) == sorted(set(english))


def test_both_languages_have_the_same_commands_and_explain_every_rule():
    for group in ("commands", "named", "answers", "rules", "rule-questions", "landmarks"):
        assert templates("de")[group].keys() == templates("en")[group].keys()
    for rule in templates("en")["rules"]:
        for language in ("de", "en"):
            assert not re.search(r"[\d()/&]", wording(language).say(f"rules.{rule}"))


def test_both_languages_have_the_same_everyday_wordings_and_grammar():
    for group in ("answers", "commands", "named"):
        assert everyday("de")[group].keys() == everyday("en")[group].keys()
    assert written_lexicon("de", "grammar.toml").keys() == written_lexicon("en", "grammar.toml").keys()


def test_sentences_end_where_a_reader_would_stop():
    text = "Am 3. Mai kam Dr. Hu. „Hallo!“, rief er. „Wer da?“ Ähm … Nichts. Mrs. Bee sat."
    assert sentences(text) == [
        "Am 3. Mai kam Dr. Hu.",
        "„Hallo!“, rief er.",
        "„Wer da?“",
        "Ähm …",
        "Nichts.",
        "Mrs. Bee sat.",
    ]


@pytest.mark.parametrize(
    "parts",
    [
        ["Bring Obst mit, z. B. Äpfel.", "Oder z.B. Birnen."],
        ["Prof. Lark came in 1848.", "He paid $40.", "It was 7:05.", "Plan B.", "Yes."],
        ["Das heißt, d. h. Nr. Sieben.", "So ist es."],
    ],
)
def test_an_abbreviation_ends_no_sentence_and_a_year_does(parts):
    assert sentences(" ".join(parts)) == parts


@pytest.mark.parametrize(("locale", "language"), [("de_AT.UTF-8", "de"), ("fr_FR", "en"), ("C", "en")])
def test_the_systems_language_is_the_default(monkeypatch, locale, language):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("LANG", locale)
    assert system_language() == language
