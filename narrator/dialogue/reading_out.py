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
# "neun" and "nein", "nine" and "no": too alike to be asked for when a no may be said as well.
_SOUNDS_LIKE_NO = 9


def pages(menu: Menu) -> list[list[Entry]]:
    listed = [entry for entry in menu.entries if entry.listed]
    wishes = [entry for entry in listed if entry.missing and menu.wishes_apart]
    parts = [entry for entry in listed if entry not in wishes], wishes
    return [part[at : at + AT_A_TIME] for part in parts for at in range(0, len(part), AT_A_TIME)] or [[]]


def ask(words: Wording, menu: Menu, page: int, length: Length) -> list[Line]:
    """The whole question, with one page of its options."""
    said = list(menu.lead) if page == 0 else []
    if length == "short" and page == 0:
        menu = replace(menu, entries=tuple(entry for entry in menu.entries if entry.in_short))
    if length == "short" and (in_one := _in_one_sentence(words, menu, page)):
        return said + in_one
    said += option_lines(words, menu, pages(menu)[page], length)
    if _has_more(menu, page):
        said += lines(words.say(f"asking.more-{length}"), "question")
    return said + lines(menu.question, "question")


def _in_one_sentence(words: Wording, menu: Menu, page: int) -> list[Line]:
    """What cannot be paid for comes before it, so that the question is the last word."""
    entries = pages(menu)[page]
    if menu.kind == "placement":  # by now the group knows that it may name any place
        return lines(menu.question, "question")
    takeable = [entry for entry in entries if not entry.missing]
    if menu.kind not in ("decision", "action") or len(takeable) + _has_more(menu, page) < 2 or not takeable:
        return []
    too_dear = option_lines(words, menu, [entry for entry in entries if entry.missing], "short")
    choices = [_briefly_priced(words, entry) for entry in takeable]
    # The pack's own question has turned to the player already, and so has the first page.
    player = None if page or (menu.lead and menu.kind == "decision") else menu.player
    # A price would run into the next option.
    apart = any(entry.wasted or (entry.cost and not entry.tried) for entry in takeable)
    return [*too_dear, *_one_of(words, menu, page, choices, player, apart)]


def _has_more(menu: Menu, page: int) -> bool:
    return page + 1 < len(pages(menu))


def _briefly_priced(words: Wording, entry: Entry) -> str:
    return priced(words, replace(entry, cost={}) if entry.tried else entry)


def names_the_price(menu: Menu, key: str) -> bool:
    """Whether even the shortest form of the question says what this option costs."""
    return any(entry.id == key and not entry.tried for entry in pages(menu)[0])


def _one_of(
    words: Wording, menu: Menu, page: int, choices: list[str], player: str | None, apart: bool = False
) -> list[Line]:
    """With `apart`, each choice is a question of its own."""
    *others, last = [*choices, *[words.say("asking.more")] * _has_more(menu, page)]
    first, *rest = (
        [*others, words.say("asking.or", option=last)] if apart else [words.join([*others, last], "or")]
    )
    asked = [words.say("asking.briefly" if player else "asking.briefly-group", player=player, choices=first)]
    asked += [words.say("asking.briefly-group", choices=choice) for choice in rest]
    return [Line(capitalised(text), "question") for text in asked]


def ask_briefly(words: Wording, menu: Menu, page: int) -> list[Line]:
    """The question in one sentence, as the way back to it."""
    choices = [entry.say for entry in pages(menu)[page] if not entry.missing]
    if len(choices) < 2:
        return lines(menu.question, "question") or list(menu.lead)
    return _one_of(words, menu, page, choices, menu.player)


def option_lines(words: Wording, menu: Menu, entries: Sequence[Entry], length: Length) -> list[Line]:
    said = []
    first_too_dear = next((entry for entry in entries if entry.missing and entry.group), None)
    for entry in entries:
        if entry is first_too_dear and (length != "short" or menu.wishes_apart):
            said.append(Line(words.say("asking.to-save-for"), "question"))
        text = priced(words, entry, length)
        number = menu.entries.index(entry) + 1
        if length != "short" and number != _SOUNDS_LIKE_NO:
            text = words.say("asking.numbered", n=number, option=text)
        said.append(Line(capitalised(text) + ".", "question"))
    return said


def priced(words: Wording, entry: Entry | Choice, length: Length = "normal") -> str:
    if entry.missing:
        return words.say(
            words.preferring("asking.too-dear", length),
            option=entry.say,
            missing=amounts(words, entry.missing),
        )
    if isinstance(entry, Entry) and entry.wasted:
        option = priced(words, replace(entry, wasted=()))
        return words.say("life.wasted", option=option, resources=wasted_on(words, entry))
    if entry.cost:
        # "Sell planks, for five wood" would sound like what one gets.
        return words.say(
            words.preferring("asking.priced", entry.group or ""),
            option=entry.say,
            cost=amounts(words, entry.cost),
        )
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
