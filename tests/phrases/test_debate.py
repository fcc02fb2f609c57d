from dataclasses import replace

import pytest

from narrator.cli.hear import question_with
from narrator.phrases.heard import Heard, judge
from narrator.phrases.vocabulary import Match, Phrase
from narrator.speech.sentence_model import open_sentence_model

BAKER = Phrase("baker", ("the baker",), reveals=True)


def heard(sure=True, over_narration=False, **how):
    return Heard("the baker", Match(BAKER, **how), sure, over_narration=over_narration)


def test_a_sure_answer_is_taken_and_an_unsure_or_merely_likely_one_is_asked_back():
    assert judge(heard(), debated=False) == "act"
    assert judge(heard(sure=False), debated=False) == "ask"
    assert judge(heard(certainty="likely", chance=0.6), debated=False) == "ask"


def test_in_a_debate_a_bare_word_is_asked_back_but_a_decision_or_an_address_gets_through():
    assert judge(heard(), debated=True) == "ask"
    assert judge(heard(bare=False), debated=True) == judge(heard(addressed=True), debated=True) == "act"


def test_in_a_debate_or_over_the_narration_a_weak_guess_gets_no_reply():
    weak = heard(certainty="likely", chance=0.6)
    assert judge(weak, debated=True) == judge(replace(weak, over_narration=True), debated=False) == "ignore"
    assert judge(heard(certainty="likely", chance=0.9), debated=True) == "ask"


def test_over_the_narration_an_answer_is_asked_back_but_a_command_is_not():
    assert judge(heard(over_narration=True), debated=False, is_answer=True) == "ask"
    assert judge(heard(over_narration=True), debated=False, is_answer=False) == "act"


@pytest.mark.parametrize(
    ("language", "option", "said", "at_most"),
    [
        ("en", "build the farm", "We built the farm.", "faint"),
        ("de", "die Mühle bauen", "Wir haben die Mühle gebaut.", "faint"),
        ("de", "die Brücke reparieren", "Wir haben die Brücke repariert.", "faint"),
        ("en", "gather wood", "Gather wood, but wait.", None),
        ("en", "gather wood", "Gather wood, or maybe not.", None),
        ("de", "Holz sammeln", "Holz sammeln, oder doch nicht.", None),
        ("en", "gather wood", "I think we should gather wood.", "likely"),
        ("en", "take two pears", "I want three pears.", "likely"),
        ("de", "acht", "Achtung!", None),
    ],
)
def test_grammar_overrules_the_weights(language, option, said, at_most):
    match = question_with([option, "Otto"], language, open_sentence_model(fetch=True)).understand(said)
    order = [None, "faint", "likely", "plain"]
    assert order.index(match and match.certainty) <= order.index(at_most)
