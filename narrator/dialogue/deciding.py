"""What an input means: act on it, ask back, call it a miss, or ignore it. Nothing here changes anything."""

from narrator.dialogue.hard_words import UNKNOWN_WORD
from narrator.dialogue.inputs import Act, Decision, Ignore, Input, Miss, Pressed, Proposal, Typed
from narrator.dialogue.neighbours import NOT_HERE
from narrator.dialogue.new_names import GIVE_NAME, giving, is_a_bare_name
from narrator.dialogue.open_question import OpenQuestion
from narrator.dialogue.players import is_lone_name, typed_names
from narrator.dialogue.reading_out import wasted_on
from narrator.dialogue.scene import CANCEL, YES
from narrator.phrases.commands import COMMAND_KEYS, REPEAT, SAID_NO, SAID_YES, STOP, WAIT, WAKE
from narrator.phrases.heard import Heard, judge
from narrator.phrases.open_slots import JOIN, JOIN_AS, another_animal, joining
from narrator.phrases.own_words import NOT_ON_OFFER
from narrator.phrases.templates import wordings
from narrator.phrases.vocabulary import Match, Phrase

HARMLESS = (STOP, REPEAT)  # cheaper to do than to ask about
_NOT_WORTH_ASKING = (WAIT, NOT_ON_OFFER.key, UNKNOWN_WORD, NOT_HERE, "not-now:")
_FOR_FUN = (SAID_YES, SAID_NO, *(f"command:{key}" for key in ("good-night", "suggest", "more", "louder")))
_READ_BACK = (JOIN, JOIN_AS, GIVE_NAME)  # a name is easily misheard
_BEATS_A_TOPIC = 0.5


def decide(question: OpenQuestion, given: Input, paused: bool, only_when_called: bool) -> Decision:
    if question.menu.joins_in and not (paused or question.proposal) and isinstance(given, Typed | Heard):
        return _joining_in(question, given)
    match given:
        case Typed():
            return _typed(question, given.text.strip())
        case Pressed():
            return _pressed(question, given.key)
        case Heard():
            return _heard(question, given, paused, only_when_called)
    return given


def _joining_in(question: OpenQuestion, given: Typed | Heard) -> Decision:
    """Anything is a success. Only a plain command that nobody would shout for fun is still a command."""
    spoken = isinstance(given, Heard)
    if isinstance(given, Heard):
        key = given.match.phrase.key if given.match and given.sure else ""
    else:
        match = question.vocabulary().match(given.text)
        key = COMMAND_KEYS.get(given.text.strip(), match.phrase.key if match else "")
    if key.startswith("command:") and key not in _FOR_FUN:
        return Act(key, spoken)
    is_early = isinstance(given, Heard) and given.over_narration
    return Ignore() if is_early else Act(f"option:{question.menu.entries[0].id}", spoken)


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
        return (
            _pressed(question, match.phrase.key)
            if match.certainty == "plain"
            else _propose(question, match.phrase)
        )
    guess = question.vocabulary().guess(text)
    if question.menu.takes_names and (names := typed_names(question.scene.words, text)):
        is_an_animal = guess and guess.certainty == "plain" and text.islower()
        if not is_an_animal:
            return Act(JOIN + names)
    is_listed = guess is not None and guess.certainty != "faint"
    if (
        question.menu.takes_names
        and not is_listed
        and (animal := another_animal(question.scene.words.language, text))
    ):
        return Act(animal.key)
    if question.menu.asks_a_name and is_a_bare_name(question.scene.words.language, text, typed=True):
        return Act(giving(text).key)
    key = question.scene.key_for(text)
    return Act(key) if key else _meant_for_the_narrator(question, text, guess, sure=True)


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
    # "Rosie" may be faintly like a suggestion, or like "ready", and is still meant as a name.
    is_faint = match and (match.guessed or not heard.sure) and not match.phrase.key.startswith(GIVE_NAME)
    if match and not (is_faint and question.menu.asks_a_name):
        return _matched(question, heard, match)
    if not heard.over_narration and (named := _as_a_name(question, heard.text.strip(" .!"))):
        return _propose(question, named)
    if not addressed:
        return (
            _miss(question, heard.text)
            if heard.attempt and not heard.over_narration
            else Ignore(heard.mentions_answer)
        )
    # People take a breath after "Narrator, ...". A reply to the name alone would talk over the rest.
    if question.vocabulary().is_addressed(heard.text.strip().rpartition(" ")[2]):
        return Ignore(called=True)
    return _meant_for_the_narrator(question, heard.text, question.vocabulary().guess(heard.text), sure=False)


def _as_a_name(question: OpenQuestion, heard: str) -> Phrase | None:
    language = question.scene.words.language
    if question.menu.takes_names:
        return joining(heard) if is_lone_name(language, heard) else another_animal(language, heard)
    return (
        giving(heard) if question.menu.asks_a_name and is_a_bare_name(language, heard, typed=False) else None
    )


def _matched(question: OpenQuestion, heard: Heard, match: Match) -> Decision:
    phrase, proposal = match.phrase, question.proposal
    is_answer, act = question.vocabulary().is_answer(phrase), Act(phrase.key, spoken=True)
    is_clear = heard.sure and match.certainty == "plain"
    said_again = proposal is not None and proposal.key == phrase.key
    if phrase.key == REPEAT and heard.amid_talk and not heard.sure:  # "... under the table again"
        return Ignore()
    if phrase.key in HARMLESS or (said_again and (is_clear or (question.confirming and not match.guessed))):
        return act
    if phrase.key in (SAID_YES, SAID_NO) or (question.menu.kind == "confirm" and is_answer):
        return (
            act if heard.sure else Miss("yes-or-no") if is_answer else Ignore()
        )  # "Did you say yes?" would never end
    verdict = judge(heard, question.debated, is_answer)
    entry = question.entry(phrase.key)
    if entry and entry.wasted and verdict != "ignore":
        resources = wasted_on(question.scene.words, entry)
        asked = question.scene.words.say("life.do-it-anyway", resources=resources, phrase=entry.say)
        return Proposal(phrase.key, asked, phrase.reveals)
    asks_first = heard.provisional or question.scene.asks_first()
    always_asks = phrase.key.startswith(_READ_BACK) or (phrase.reveals and asks_first)
    if verdict == "act" and not always_asks:
        return act
    if verdict == "ignore" or (not is_answer and phrase.key.startswith(_NOT_WORTH_ASKING)):
        return Ignore(is_answer)
    if (
        match.certainty != "plain"
        or (match.guessed and (heard.amid_talk or not is_clear))
        or phrase.key.startswith(_READ_BACK)
    ):
        return _propose(question, phrase)
    player = question.menu.player
    return _propose(question, phrase, "host.do-you-choose" if heard.sure and player else "host.did-you-say")


def ask_backs(question: OpenQuestion, keys: list[str]) -> list[str]:
    """What would be asked if one of these answers were heard unclearly."""
    return [
        _propose(question, phrase, "host.did-you-say").question
        for phrase in question.vocabulary().answers.phrases
        if phrase.key in keys
    ]


def _propose(question: OpenQuestion, phrase: Phrase, message: str = "host.do-you-mean") -> Proposal:
    message = "host.is-it-this-name" if phrase.key.startswith((JOIN, JOIN_AS)) else message
    message = "life.is-it-this-name" if phrase.key.startswith(GIVE_NAME) else message
    asked = question.scene.words.say(
        message, phrase=phrase.wordings[0].rstrip(".!?"), player=question.menu.player
    )
    return Proposal(phrase.key, asked, phrase.reveals)


def _meant_for_the_narrator(question: OpenQuestion, text: str, guess: Match | None, sure: bool) -> Decision:
    """Typed, or said after "Narrator": even a faint guess or a topic's key word is better than a miss."""
    is_answer = guess is not None and question.vocabulary().is_answer(guess.phrase)
    if guess and guess.certainty == "plain" and (sure or not is_answer):
        return Act(guess.phrase.key)
    topic = None if guess and guess.chance > _BEATS_A_TOPIC else question.topic(text)
    if topic is None and guess and not is_answer:
        return Act(guess.phrase.key)
    if topic is None:
        refused = guess is not None and guess.phrase.key in question.refused
        return _propose(question, guess.phrase) if guess and not refused else _miss(question, text)
    key, changes_something = topic
    if not changes_something:
        return Act(key)
    return _propose(
        question,
        Phrase(key, wordings(question.scene.words.language, "commands", key.removeprefix("command:"))),
    )


def _miss(question: OpenQuestion, text: str) -> Miss:
    nearest = question.vocabulary().nearest(text)
    return Miss(best_guess=nearest.key if nearest else None)
