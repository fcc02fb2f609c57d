"""The story so far, from what this family really chose."""

from narrator.rules.deeds import option_of
from narrator.rules.state import State
from narrator.telling.lines import Line, lines, story_lines
from narrator.telling.names import Names

BRIEF, FULL = 3, 7  # deeds


def recap(names: Names, state: State, most: int) -> list[Line]:
    words = names.words
    deeds = [option for name in state.counts if (option := option_of(names.pack, name))]
    if not deeds and state.years_done:  # with a real box, a person may have read everything
        return lines(words.say("village.year", year=state.year, years=max(names.pack.years)))
    if not deeds:
        return lines(words.say("village.nothing-yet"))
    said = lines(words.say("village.so-far", year=state.year))
    if not (worded := [deed.recap for deed in deeds if deed.recap]):
        choices = words.join([deed.say.of(words.language) for deed in deeds[-most:]])
        return said + lines(words.say("village.you-chose", choices=choices))
    # The latest three, and before them an even spread over the years.
    earlier, room = worded[:-BRIEF], most - BRIEF
    spread = sorted({len(earlier) * step // room for step in range(room)}) if earlier else []
    for text in [earlier[position] for position in spread] + worded[-BRIEF:]:
        said += story_lines(
            names.pack, names.pack.with_names(text, state.names), words.language, state.player
        )
    return said
