"""A menu for the ear: a few options at a time, ending on one question."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from narrator.dialogue.scene import Entry, Length, Menu
from narrator.dialogue.view import Choice
from narrator.language import Wording, spell
from narrator.pack.basics import Resource
from narrator.phrases.spelling import normalise, words_of
from narrator.phrases.templates import wordings
from narrator.phrases.vocabulary import Phrase
from narrator.telling.lines import Line, lines
from narrator.telling.names import amounts, capitalised

AT_A_TIME = 3
LONG_LIST = 6  # from here on, actions are read under headings
# "neun" and "nein", "nine" and "no": too alike to be asked for when a no may be said as well.
_SOUNDS_LIKE_NO = 9


def pages(menu: Menu) -> list[list[Entry]]:
    listed = [entry for entry in menu.entries if entry.listed]
    return [listed[start : start + AT_A_TIME] for start in range(0, len(listed), AT_A_TIME)] or [[]]


def ask(words: Wording, menu: Menu, page: int, length: Length) -> list[Line]:
    """The whole question, with one page of its options."""
    said = list(menu.lead) if page == 0 else []
    if length == "short" and page == 0:
        menu = replace(menu, entries=tuple(entry for entry in menu.entries if entry.in_short))
    if length == "short" and (in_one := _in_one_sentence(words, menu, page)):
        return said + in_one
    said += option_lines(words, menu, pages(menu)[page], length)
    if page + 1 < len(pages(menu)):
        said += lines(words.say(f"asking.more-{length}"), "question")
    return said + lines(menu.question, "question")


def _in_one_sentence(words: Wording, menu: Menu, page: int) -> list[Line]:
    """What cannot be paid for comes before it, so that the question is the last word."""
    entries = pages(menu)[page]
    if menu.kind == "placement":  # by now the group knows that it may name any place
        return lines(menu.question, "question")
    choices = [_briefly_priced(words, entry) for entry in entries if not entry.missing]
    if len(choices) < 2 or menu.kind not in ("decision", "action") or any(entry.wasted for entry in entries):
        return []
    too_dear = option_lines(words, menu, [entry for entry in entries if entry.missing], "short")
    # The pack's own question has turned to the player already.
    return [*too_dear, _one_of(words, menu, page, choices, None if menu.lead else menu.player)]


def _briefly_priced(words: Wording, entry: Entry) -> str:
    say = entry.say.rstrip(".!?")
    if entry.tried or not entry.cost:
        return say
    return words.say("asking.priced-short", option=say, cost=amounts(words, entry.cost))


def names_the_price(menu: Menu, key: str) -> bool:
    """Whether even the shortest form of the question says what this option costs."""
    return any(entry.id == key and not entry.tried for entry in pages(menu)[0])


def _one_of(words: Wording, menu: Menu, page: int, choices: list[str], player: str | None) -> Line:
    more = [words.say("asking.more")] if page + 1 < len(pages(menu)) else []
    message = "asking.briefly" if player else "asking.briefly-group"
    asked = words.say(message, player=player, choices=words.join([*choices, *more], "or"))
    return Line(capitalised(asked), "question")


def ask_briefly(words: Wording, menu: Menu, page: int) -> list[Line]:
    """The question in one sentence, as the way back to it."""
    choices = [entry.say for entry in pages(menu)[page] if not entry.missing]
    if len(choices) < 2:
        return lines(menu.question, "question") or list(menu.lead)
    return [_one_of(words, menu, page, choices, menu.player)]


def option_lines(words: Wording, menu: Menu, entries: Sequence[Entry], length: Length) -> list[Line]:
    said, heading = [], None
    for entry in entries:
        if len(menu.entries) >= LONG_LIST and length != "short" and _heading(entry) not in (heading, None):
            heading = _heading(entry)
            said.append(Line(words.say(f"asking.heading-{heading}"), "question"))
        text = priced(words, entry)
        number = menu.entries.index(entry) + 1
        if length != "short" and number != _SOUNDS_LIKE_NO:
            text = words.say("asking.numbered", n=number, option=text)
        said.append(Line(capitalised(text) + ".", "question"))
    return said


def priced(words: Wording, entry: Entry | Choice) -> str:
    if entry.missing:
        return words.say("asking.too-dear", option=entry.say, missing=amounts(words, entry.missing))
    if isinstance(entry, Entry) and entry.wasted:
        option = priced(words, replace(entry, wasted=()))
        return words.say("life.wasted", option=option, resources=wasted_on(words, entry))
    if entry.cost:
        return words.say("asking.priced", option=entry.say, cost=amounts(words, entry.cost))
    return entry.say.rstrip(".!?")


def wasted_on(words: Wording, entry: Entry) -> str:
    return words.join([words.say(f"telling.{resource}-name") for resource in entry.wasted], "or")


def price_lines(
    words: Wording, option: str, cost: Mapping[Resource, int], missing: Mapping[Resource, int]
) -> list[Line]:
    """What an option costs, and what is missing for it."""
    if not cost:
        return lines(words.say("asking.free", option=option))
    said = lines(words.say("asking.costs", option=option, cost=amounts(words, cost)))
    verdict = "asking.missing" if missing else "asking.enough"
    return said + lines(words.say(verdict, missing=amounts(words, missing)))


def entry_price(words: Wording, entry: Entry) -> list[Line]:
    return price_lines(words, entry.say, entry.cost, entry.missing)


def _heading(entry: Entry) -> str | None:
    return entry.group and ("later" if entry.missing else "new" if entry.new else entry.group)


def answer_phrases(words: Wording, menu: Menu, beside_no: bool = False) -> list[Phrase]:
    """Each entry by its words and its number. No second wording may shadow another entry's own."""
    language = words.language
    own = {normalise(entry.say, language) for entry in menu.entries}
    numbers = {normalise(str(number), language) for number in range(1, len(menu.entries) + 1)}
    # In "two pears" or "three pears", a bare "two" more likely means the pears than the second option.
    counted = [numbers.intersection(words_of(entry.say, language)[:-1]) for entry in menu.entries]
    phrases = []
    for number, entry in enumerate(menu.entries, 1):
        others, bare = entry.also, normalise(str(number), language)
        if menu.kind != "confirm" and not (beside_no and number == _SOUNDS_LIKE_NO):
            by = "by-number" if bare in set().union(*counted) - counted[number - 1] else "number"
            others += wordings(language, "answers", by, [spell(number, language)])
        unique = (wording for wording in others if normalise(wording, language) not in own)
        ambiguous = tuple(counted[number - 1] - {bare} - own)
        phrases.append(Phrase(f"option:{entry.id}", (entry.say, *unique), entry.reveals, ambiguous=ambiguous))
    return phrases
