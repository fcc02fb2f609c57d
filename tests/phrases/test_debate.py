from dataclasses import replace

from narrator.phrases.heard import Heard, judge
from narrator.phrases.vocabulary import Match, Phrase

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
