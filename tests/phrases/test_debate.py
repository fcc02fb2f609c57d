from narrator.phrases.heard import Heard, must_confirm
from narrator.phrases.vocabulary import Match, Phrase

BAKER = Phrase("baker", ("the baker",), reveals=True)
BARE = Heard("the baker", Match(BAKER), sure=True)


def test_a_sure_answer_is_taken_and_an_unsure_one_confirmed():
    assert not must_confirm(BARE, debated=False)
    assert must_confirm(Heard("the baker", Match(BAKER)), debated=False)


def test_in_a_debate_a_bare_word_is_confirmed_but_a_decision_or_an_address_gets_through():
    assert must_confirm(BARE, debated=True)
    assert not must_confirm(Heard("", Match(BAKER, bare=False), sure=True), debated=True)
    assert not must_confirm(Heard("", Match(BAKER, addressed=True), sure=True), debated=True)


def test_over_the_narration_an_answer_is_confirmed_but_a_command_is_not():
    heard = Heard("", Match(Phrase("x", ("x",))), sure=True, over_narration=True)
    assert must_confirm(heard, debated=False, is_answer=True)
    assert not must_confirm(heard, debated=False, is_answer=False)
