"""One instruction → its steps: plain effects, or the choice that a "may" or an "or" makes of them."""

import re
from dataclasses import replace

from narrator.box.effects import Effect, EffectKind
from narrator.box.formulas.card import LEFT_OPEN, NEW_ICON, Choice, Doubt, Left, Option, Passage, Step, Story
from narrator.box.formulas.clauses import ANY_RESOURCE, Clauses, is_instruction, read_clauses
from narrator.box.formulas.lexicon import ICON, SMUDGE, Words
from narrator.pack.basics import RESOURCES

# A shorter lead-in before a colon is a name or a keyword, and we do not know what it means.
_WORDS_IN_A_CLAUSE = 3
_MOST_OPTIONS = 6
_LONGEST = 60  # tokens. No formula is longer, and trying would take long.


def read_sentence(words: Words, priced: bool) -> list[Step]:
    """An instruction's steps, or else a gap, something for the players to do, or story."""
    if words.plain == f"{SMUDGE} {SMUDGE}":  # a whole line, perhaps the head of another action
        return [Left(words.text) if priced else Story(words.text)]
    # "Spend to mend it": the words call for a price, so its icon was not seen.
    before, behind = words.find("<before_a_price>"), words.find("<behind_a_price>")
    if (priced or words.has("<offer>")) and (found := before or behind):
        at = words.span(*found.span())[found is before]
        return [Left(words.text, (Doubt("amount", Effect("spend"), words.printed, (at, at)),))]
    if not priced and re.search(r"(?<![^ (])[-–−]\d", words.text):  # a dash has a space behind it
        words = words.reworded(r"-(?= \d)", words.lexicon.word("lose"))
    if (steps := read_instruction(words, priced)) is not None:
        return steps
    if not is_instruction(words) and not (priced and words.has(f"{ICON}|{SMUDGE}")):
        return [Story(words.text)]
    blanks = words.find_all(rf"(?<=[a-z] ){SMUDGE}(?= \.$|$)") if priced else []  # "Mend the roof [?]"
    return [
        left(words, [Doubt("amount", Effect("spend"), words.printed, words.span(*b.span())) for b in blanks])
    ]


def read_instruction(words: Words, priced: bool = False) -> list[Step] | None:
    """None if it is not understood. In an option or action, which is `priced`, mere amounts are a cost."""
    if len(words.tokens) > _LONGEST:
        return None
    bullet = "" if priced else ICON
    rest = words.after(words.match(rf"(?:[{bullet}(\-] )*(?:<now> :|[{bullet}(\-])"))
    if steps := _offer(rest) or _formulas(rest, priced):
        return steps
    call = words.match(r"<decision>(?: \w+){0,2} :")
    if call and (steps := _formulas(words.after(call), False)):
        return None if isinstance(steps[-1], Effect) else steps
    for position in _after_lead_in(words, priced):
        lead, rest = words.part(0, position), words.part(position)
        if lead.has(f"<condition>|<marks>|{SMUDGE}") or lead.plain.count('"') % 2 or is_instruction(lead):
            break
        priced = priced and not lead.has("<taking>")  # "Sell him (2 gold)" has no price
        if steps := _offer(rest) or _formulas(rest, priced):
            if isinstance(steps[0], Left) or lead.plain.endswith((":", "-", ";")):
                return [Story(lead.text.rstrip(" -–(")), *steps]
            return [Story(words.text), *without_story(steps)]
    return _in_a_deed(words) if priced else None


def left(words: Words, doubts: list[Doubt]) -> Left:
    """New icons are asked about first, unless one is the mere sign of a card, section or sticker."""
    icons = [
        Doubt("icon", Effect("gain"), words.printed, (token.start, token.end))
        for at, token in words.places.items()
        if NEW_ICON.fullmatch(words.printed, token.start, token.end)
        and not words.match(rf"{ICON} (?:\d+ (?:\. \d+|[a-z])|<card>|<marker>|<trophy>)", at)
        and not words.part(0, at).has("(?:<card>|<marker>|<trophy>)$")
    ]
    return Left(words.text, () if LEFT_OPEN in words.text else tuple(icons or doubts))


def declinable(name: str, steps: list[Step]) -> Choice:
    taken = Option("", name.rstrip(".!"), Passage(steps))
    return Choice([taken, Option("", "", Passage())], in_a_formula=True)


def without_story(steps: list[Step]) -> list[Step]:
    return [step for step in steps if not isinstance(step, Story)]


def _in_a_deed(words: Words) -> list[Step] | None:
    """ "Patch the roof with 2 wood", "chop 2 wood". The other words have to show which way the goods go."""
    found = words.find(rf"(?=[\d{ICON}{SMUDGE}]|<numbers> <goods>)<counted>")
    if not found:
        return None
    lead, rest = words.part(0, found.start()), words.without(found)
    is_a_means = lead.has("(?:<in_exchange>|<using>)$")
    if rest.has(rf"<condition>|<rule>|[\d{ICON}{SMUDGE}]+") or (rest.has("<indirect>") and not is_a_means):
        return None
    gets = rest.has("<selling>" if lead.has("<in_exchange>$") else "<gathering>")
    gives = rest.has("<giving>") or (is_a_means and not rest.has("<taking>"))
    clauses = read_clauses(words.group(found), "gain" if gets else "spend")
    return _steps(replace(clauses, prose=words.text), words) if clauses and gets != gives else None


def _offer(words: Words) -> list[Step] | None:
    offer = words.match("(?:<filler>(?: ,)? )?<offer>(?: ,)?")
    rest = words.after(offer)
    # "You may hire him for 2 gold."
    steps = offer and (_formulas(rest, False) or read_instruction(rest, True))
    if not steps:
        return None
    match steps:
        case [Left() as unread]:
            return [replace(unread, text=words.text)]
        case [Choice() as choice]:
            # Nobody turns down both of two gifts, and an option without effects is a way out already.
            kinds = [{effect.kind for effect in option.passage.effects} for option in choice.options]
            if all(kinds) and set().union(*kinds) != {"gain"}:
                choice.options.append(Option("", "", Passage()))
            return steps
    return [declinable(rest.text, without_story(steps))]


def _formulas(words: Words, priced: bool) -> list[Step] | None:
    words = words.without(words.find("<either>"))
    if clauses := read_clauses(words, "spend" if priced else None):
        return _steps(clauses, words)
    ways = _alternatives(words)
    read: list[Clauses | None] = []
    for way in ways:
        # "Collect 1 food, or 1 wood": the verb carries on.
        before = read[-1].effects[-1:] if read and read[-1] else []
        kind: EffectKind | None = before[0].kind if before else "spend" if priced else None
        read.append(read_clauses(way, kind if kind in ("gain", "lose", "spend") else None))
    unread = [way for way, clauses in zip(ways, read, strict=True) if clauses is None]
    if not any(read) or any(way.has(rf"<instruction>|<condition>|\d+|{ICON}") for way in unread):
        return None
    if doubts := [doubt for clauses in read if clauses for doubt in clauses.doubts]:
        return [left(words, doubts)]
    options = [
        Option("", way.text.strip(".!, "), Passage(_steps(Clauses(each.effects if each else []), way)))
        for way, each in zip(ways, read, strict=True)
    ]
    return [Choice(options, in_a_formula=True)]


def _alternatives(words: Words) -> list[Words]:
    """ "Gain 2 wood or 1 ore" → "Gain 2 wood", "Gain 1 ore". Whole formulas are only cut apart."""
    group = rf"(?=[\d{ICON}{SMUDGE}]|<numbers> )(?><item>(?: (?:<and>|\+) <item>){{0,3}})"
    if listed := words.find(rf"(?:{group} , ){{0,4}}{group}(?: (?:, )?(?:<or>|/) {group}){{1,5}}"):
        head, items, tail = words.part(0, listed.start()), words.group(listed), words.after(listed)
        ways = [head + items.group(item) + tail for item in items.find_all(group)]
        are_two_trades = head.has("<in_exchange>") and tail.match("<in_exchange>")
        if not are_two_trades and all(read_clauses(way, "spend") for way in ways):
            return ways[:_MOST_OPTIONS]
    joints = words.find_all("(?:, )?<or>")
    if joints and not words.after(joints[-1]).has(","):  # "Gain 2 wood, gain 2 food, or gain 1 ore"
        joints = words.find_all("(?:, )?<or>|,(?= <imperative> )")
    return words.split(joints) if 0 < len(joints) < _MOST_OPTIONS else []


def _steps(clauses: Clauses, words: Words) -> list[Step]:
    if clauses.doubts:
        return [left(words, clauses.doubts)]
    steps: list[Step] = [Story(clauses.prose)] if clauses.prose else []
    for effect in clauses.effects:
        if effect.what != ANY_RESOURCE:
            steps.append(effect)
            continue
        for _ in range(effect.amount):
            one = [(words.lexicon.nouns[what], replace(effect, what=what, amount=1)) for what in RESOURCES]
            steps.append(Choice([Option("", name, Passage([each])) for name, each in one], in_a_formula=True))
    return steps


def _after_lead_in(words: Words, priced: bool) -> list[int]:
    """Where a formula may start after some story."""
    places = []
    for index, (position, token) in enumerate(list(words.places.items())[1:], start=1):
        lead = words.part(0, position)
        # A capital letter marks a sentence whose full stop was lost.
        marked = lead.plain.endswith((" :", " -", " ;", " (")) or words.printed[token.start].isupper()
        is_long = index > _WORDS_IN_A_CLAUSE or words.tokens[0].start > 0
        is_story = is_long and not lead.match(r"<occasion>|.*\d.*")
        # In "You trip and lose 1 gold" it is the players who lose it; "Ihr Hund" is someone else.
        is_theirs = lead.match("<players>") and words.printed[words.tokens[1].start].islower()
        is_joined = lead.has("<and>$") and (priced or is_theirs or words.match("<players>|<stick>", position))
        if is_joined or (marked and (priced or is_story)):
            places.append(position)
    return places
