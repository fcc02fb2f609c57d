"""What an input means: act on it, ask back, call it a miss, or ignore it. Nothing here changes anything."""

from narrator.dialogue.inputs import Act, Decision, Ignore, Input, Miss, Pressed, Proposal, Typed
from narrator.dialogue.open_question import OpenQuestion
from narrator.dialogue.scene import CANCEL, YES
from narrator.phrases.commands import COMMAND_KEYS, REPEAT, SAID_NO, SAID_YES, STOP, WAKE
from narrator.phrases.heard import Heard, must_confirm
from narrator.phrases.templates import wordings
from narrator.phrases.vocabulary import Match, Phrase

HARMLESS = (STOP, REPEAT)  # cheaper to do than to ask about


def decide(question: OpenQuestion, given: Input, paused: bool, only_when_called: bool) -> Decision:
    match given:
        case Typed():
            return _typed(question, given.text.strip())
        case Pressed():
            return _pressed(question, given.key)
        case Heard():
            return _heard(question, given, paused, only_when_called)
    return given


def _pressed(question: OpenQuestion, key: str) -> Act:
    buttons = {f"option:{YES}": SAID_YES, f"option:{CANCEL}": SAID_NO} if question.confirming else {}
    return Act(buttons.get(key, key))


def _typed(question: OpenQuestion, text: str) -> Decision:
    if not text:
        return Act(SAID_YES) if question.proposal else Miss("empty")
    choices = question.prompt()[1]
    if exact := [c for c in choices if c.say == text] or [c for c in choices if str(c.number) == text]:
        return _pressed(question, f"option:{exact[0].id}")
    if text in COMMAND_KEYS:
        return Act(COMMAND_KEYS[text])
    if match := question.vocabulary().match(text):
        return _pressed(question, match.phrase.key)
    key = question.scene.key_for(text)
    return Act(key) if key else _by_topic(question, text)


def _heard(question: OpenQuestion, heard: Heard, paused: bool, only_when_called: bool) -> Decision:
    if not heard.text and question.called:
        return Ignore(called=True)
    if question.called:
        heard = heard.as_addressed()
    match = heard.match
    addressed = heard.addressed or bool(match and match.addressed)
    if paused:
        return Act(WAKE) if addressed or (match and heard.sure) else Ignore()
    if only_when_called and not (addressed or question.proposal):
        return Ignore()
    if match:
        doubtful = _must_confirm(question, heard, match)
        return _ask_back(question, heard, match.phrase) if doubtful else Act(match.phrase.key, spoken=True)
    if not addressed:
        return Miss() if heard.attempt and not heard.over_narration else Ignore(heard.mentions_answer)
    # People take a breath after "Narrator, ...". A reply to the name alone would talk over the rest.
    if question.vocabulary().is_addressed(heard.text.strip().rpartition(" ")[2]):
        return Ignore(called=True)
    return _by_topic(question, heard.text)


def _must_confirm(question: OpenQuestion, heard: Heard, match: Match) -> bool:
    phrase, proposal = match.phrase, question.proposal
    said_again = proposal is not None and proposal.key == phrase.key and (heard.sure or question.confirming)
    if phrase.key in HARMLESS or said_again:
        return False
    if _is_yes_or_no(question, phrase):
        return not heard.sure
    if phrase.reveals and question.scene.asks_first():
        return True
    return must_confirm(heard, question.debated, question.vocabulary().is_answer(phrase))


def _is_yes_or_no(question: OpenQuestion, phrase: Phrase) -> bool:
    confirms = question.menu.kind == "confirm" and phrase.key.startswith("option:")
    return confirms or phrase.key in (SAID_YES, SAID_NO)


def _ask_back(question: OpenQuestion, heard: Heard, phrase: Phrase) -> Decision:
    is_answer = question.vocabulary().is_answer(phrase)
    if _is_yes_or_no(question, phrase):  # "Did you say yes?" would never end
        return Miss("yes-or-no") if is_answer else Ignore()
    if heard.over_narration and not (is_answer and heard.sure):
        return Ignore()  # too likely the narrator's own voice, and no reason to break off the story
    player = question.menu.player
    message = "host.do-you-choose" if heard.sure and player else "host.did-you-say"
    asked = question.scene.words.say(message, phrase=phrase.wordings[0].rstrip(".!?"), player=player)
    return Proposal(phrase.key, asked, phrase.reveals)


def _by_topic(question: OpenQuestion, text: str) -> Decision:
    """Key words are a guess: good enough for an answer, but a change is asked about first."""
    if (found := question.topic(text)) is None:
        return Miss()
    (key, changes_something), words = found, question.scene.words
    if not changes_something:
        return Act(key)
    phrase = wordings(words.language, "commands", key.removeprefix("command:"))[0]
    return Proposal(key, words.say("host.do-you-mean", phrase=phrase))
