"""One instruction → its steps: plain effects, or the choice that a "may" or an "or" makes of them."""

from dataclasses import replace
from itertools import pairwise

from narrator.box.effects import Effect, EffectKind
from narrator.box.formulas.card import LEFT_OPEN, NEW_ICON, Choice, Doubt, Left, Option, Passage, Step, Story
from narrator.box.formulas.clauses import ANY_RESOURCE, Clauses, is_instruction, read_clauses
from narrator.box.formulas.lexicon import ICON, SMUDGE, Lexicon, Words
from narrator.pack.basics import RESOURCES

# A shorter lead-in before a colon is a name or a keyword, and we do not know what it means.
_WORDS_IN_A_CLAUSE = 3
_MOST_OPTIONS = 6
_LONGEST = 60  # tokens. No formula is longer, and trying would take long.


def read_instruction(words: Words, priced: bool, lexicon: Lexicon) -> list[Step] | None:
    """None if it is not understood. In an option or action, which is `priced`, mere amounts are a cost."""
    if len(words.tokens) > _LONGEST:
        return None
    bullet = "" if priced else ICON
    opening = lexicon.match(rf"(?:[{bullet}(\-] )*(?:<now> :|[{bullet}(\-])", words.plain)
    rest = words.part(opening.end()) if opening else words
    if steps := _offer(rest, lexicon) or _formulas(rest, priced, lexicon):
        return steps
    call = lexicon.match(r"<decision>(?: \w+){0,2} :", words.plain)
    if call and (steps := _formulas(words.part(call.end()), False, lexicon)):
        return None if isinstance(steps[-1], Effect) else steps
    for position in _after_lead_in(words, priced, lexicon):
        lead, rest = words.part(0, position), words.part(position)
        is_unsafe = lexicon.find(f"<condition>|<marks>|{SMUDGE}", lead.plain) or lead.plain.count('"') % 2
        if is_unsafe or is_instruction(lead.plain, lexicon):
            break
        # "Sell him (2 gold)" has no price.
        priced = priced and not lexicon.has("taking", lead.plain)
        if steps := _offer(rest, lexicon) or _formulas(rest, priced, lexicon):
            if isinstance(steps[0], Left) or lead.plain.endswith((":", "-", ";")):
                return [Story(lead.text.rstrip(" -–(")), *steps]
            return [Story(words.text), *(step for step in steps if not isinstance(step, Story))]
    return _in_a_deed(words, lexicon) if priced else None


def _in_a_deed(words: Words, lexicon: Lexicon) -> list[Step] | None:
    """ "Patch the roof with 2 wood", "chop 2 wood". The other words have to show which way the goods go."""
    found = lexicon.find(rf"(?=[\d{ICON}{SMUDGE}]|<numbers> <goods>)<counted>", words.plain)
    if not found:
        return None
    lead, rest = words.plain[: found.start()], words.without(*found.span()).plain
    if lexicon.find(rf"<condition>|<rule>|[\d{ICON}{SMUDGE}]+", rest):
        return None
    is_for, is_a_means = (
        lexicon.find("<in_exchange> ?$", lead),
        lexicon.find("(?:<in_exchange>|<using>) ?$", lead),
    )
    if not is_a_means and lexicon.has("indirect", rest):
        return None
    gets = lexicon.has("selling" if is_for else "gathering", rest)
    gives = lexicon.has("giving", rest) or (is_a_means and not lexicon.has("taking", rest))
    clauses = read_clauses(words.part(*found.span()), lexicon, "gain" if gets else "spend")
    is_clear = clauses and bool(gets) != bool(gives)
    return _steps(replace(clauses, prose=words.text), words, lexicon) if clauses and is_clear else None


def icon_doubts(words: Words, lexicon: Lexicon) -> tuple[Doubt, ...]:
    """One for each icon that is new, unless it is the mere sign of a card, section or sticker."""
    return tuple(
        Doubt("icon", Effect("gain"), words.printed, (token.start, token.end))
        for at, token in words.places.items()
        if NEW_ICON.fullmatch(words.printed, token.start, token.end)
        and not lexicon.match(rf"{ICON} (?:\d+ (?:\. \d+|[a-z])|<card>|<marker>|<trophy>)", words.plain, at)
        and not lexicon.find("(?:<card>|<marker>|<trophy>)$", words.part(0, at).plain)
    )


def lost_price(words: Words, lexicon: Lexicon) -> Left | None:
    """ "Spend to mend it": the words call for a price, so its icon was not seen."""
    before, behind = (lexicon.find(f"<{side}_a_price>", words.plain) for side in ("before", "behind"))
    if not (found := before or behind):
        return None
    at = words.span(*found.span())[found is before]
    return Left(words.text, (Doubt("amount", Effect("spend"), words.printed, (at, at)),))


def declinable(name: str, steps: list[Step]) -> Choice:
    return Choice(
        [Option("", name.rstrip(".!"), Passage(steps)), Option("", "", Passage())], in_a_formula=True
    )


def _offer(words: Words, lexicon: Lexicon) -> list[Step] | None:
    offer = lexicon.match("(?:<filler>(?: ,)? )?<offer>(?: ,)?", words.plain)
    rest = words.part(offer.end()) if offer else words
    # "You may hire him for 2 gold."
    steps = offer and (_formulas(rest, False, lexicon) or read_instruction(rest, True, lexicon))
    if not steps:
        return None
    match steps:
        case [Left() as left]:
            return [replace(left, text=words.text)]
        case [Choice() as choice]:
            # Nobody turns down both of two gifts, and an option without effects is a way out already.
            kinds = [{effect.kind for effect in option.passage.effects} for option in choice.options]
            if all(kinds) and set().union(*kinds) != {"gain"}:
                choice.options.append(Option("", "", Passage()))
            return steps
    return [declinable(rest.text, [step for step in steps if not isinstance(step, Story)])]


def _formulas(words: Words, priced: bool, lexicon: Lexicon) -> list[Step] | None:
    if either := lexicon.find("<either>", words.plain):
        words = words.without(*either.span())
    if clauses := read_clauses(words, lexicon, "spend" if priced else None):
        return _steps(clauses, words, lexicon)
    ways = _alternatives(words, lexicon)
    read: list[Clauses | None] = []
    for way in ways:
        # "Collect 1 food, or 1 wood": the verb carries on.
        before = read[-1].effects[-1:] if read and read[-1] else []
        kind: EffectKind | None = before[0].kind if before else "spend" if priced else None
        read.append(read_clauses(way, lexicon, kind if kind in ("gain", "lose", "spend") else None))
    unread = [way.plain for way, clauses in zip(ways, read, strict=True) if clauses is None]
    if not any(read) or any(lexicon.find(rf"<instruction>|<condition>|\d+|{ICON}", way) for way in unread):
        return None
    if doubts := [doubt for clauses in read if clauses for doubt in clauses.doubts]:
        return _steps(Clauses(doubts=doubts), words, lexicon)
    options = [
        Option(
            "", way.text.strip(".!, "), Passage(_steps(Clauses(each.effects if each else []), way, lexicon))
        )
        for way, each in zip(ways, read, strict=True)
    ]
    return [Choice(options, in_a_formula=True)]


def _alternatives(words: Words, lexicon: Lexicon) -> list[Words]:
    """ "Gain 2 wood or 1 ore" → "Gain 2 wood", "Gain 1 ore". Whole formulas are only cut apart."""
    group = rf"(?=[\d{ICON}{SMUDGE}]|<numbers> )(?><item>(?: (?:<and>|\+) <item>){{0,3}})"
    listed = lexicon.find(rf"(?:{group} , ){{0,4}}{group}(?: (?:, )?(?:<or>|/) {group}){{1,5}}", words.plain)
    if listed:
        head, tail = words.part(0, listed.start()), words.part(listed.end())
        items = lexicon.compiled(group).finditer(words.plain, *listed.span())
        ways = [head + words.part(*item.span()) + tail for item in items]
        are_two_trades = lexicon.has("in_exchange", head.plain) and lexicon.match("<in_exchange>", tail.plain)
        if not are_two_trades and all(read_clauses(way, lexicon, "spend") for way in ways):
            return ways[:_MOST_OPTIONS]
    cuts = [found.span() for found in lexicon.compiled("(?:, )?<or>").finditer(words.plain)]
    spans = pairwise([(0, 0), *cuts, (len(words.plain), 0)])
    return (
        [words.part(before[1], after[0]) for before, after in spans] if 0 < len(cuts) < _MOST_OPTIONS else []
    )


def _steps(clauses: Clauses, words: Words, lexicon: Lexicon) -> list[Step]:
    if clauses.doubts:
        doubts = () if LEFT_OPEN in words.text else icon_doubts(words, lexicon) or tuple(clauses.doubts)
        return [Left(words.text, doubts)]
    steps: list[Step] = [Story(clauses.prose)] if clauses.prose else []
    for effect in clauses.effects:
        if effect.what != ANY_RESOURCE:
            steps.append(effect)
            continue
        for _ in range(effect.amount):
            one = [(lexicon.nouns[what], replace(effect, what=what, amount=1)) for what in RESOURCES]
            steps.append(Choice([Option("", name, Passage([each])) for name, each in one], in_a_formula=True))
    return steps


def _after_lead_in(words: Words, priced: bool, lexicon: Lexicon) -> list[int]:
    """Where a formula may start after some story."""
    places = []
    for index, (position, token) in enumerate(list(words.places.items())[1:], start=1):
        lead = words.plain[: position - 1]
        after_and = lexicon.find("<and>$", lead)
        # A capital letter marks a sentence whose full stop was lost.
        marked = lead.endswith((" :", " -", " ;", " (")) or words.printed[token.start].isupper()
        is_story = (index > _WORDS_IN_A_CLAUSE or words.tokens[0].start > 0) and not lexicon.match(
            r"<occasion>|.*\d.*", lead
        )
        is_joined = after_and and (priced or lexicon.match("<players>|<stick>", words.plain, position))
        if is_joined or (marked and (priced or is_story)):
            places.append(position)
    return places
