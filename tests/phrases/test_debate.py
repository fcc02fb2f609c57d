from narrator.phrases.heard import Debate, Heard
from narrator.phrases.vocabulary import Match, Phrase

BAKER = Phrase("baker", ("the baker",), reveals=True)
BARE = Heard("the baker", Match(BAKER), sure=True)


def debating():
    debate = Debate()
    debate.note(Heard("what about the baker", mentions_answer=True))
    return debate


def test_a_sure_answer_is_taken_and_an_unsure_one_confirmed():
    assert not Debate().must_confirm(BARE)
    assert Debate().must_confirm(Heard("the baker", Match(BAKER)))


def test_in_a_debate_a_bare_word_is_confirmed_until_the_next_question():
    debate = debating()
    assert debate.must_confirm(BARE)
    debate.reset()
    assert not debate.must_confirm(BARE)


def test_in_a_debate_a_decision_or_an_address_gets_through():
    assert not debating().must_confirm(Heard("", Match(BAKER, bare=False), sure=True))
    assert not debating().must_confirm(Heard("", Match(BAKER, addressed=True), sure=True))


def test_over_the_narration_an_answer_is_confirmed_but_a_command_is_not():
    heard = Heard("", Match(Phrase("x", ("x",))), sure=True, over_narration=True)
    assert Debate().must_confirm(heard, is_answer=True)
    assert not Debate().must_confirm(heard, is_answer=False)
