"""The places in an entry that someone should check."""

from narrator.box.formulas.card import NEW_ICON, UNREADABLE
from narrator.box.library.store import FIRST_UNNUMBERED, Entry
from narrator.language import Wording


def doubtful_places(entry: Entry, words: Wording, with_outcomes: bool) -> list[str]:
    card, places, hidden_places = entry.card, [], 0
    for passage, hidden in card.passages():
        doubtful, left = words.say("reading.doubt"), words.say("reading.left")
        found = [f"{doubtful} {NEW_ICON.sub('◆', doubt.printed)}" for doubt in passage.doubts]
        found += [f"{left} {text}" for text in passage.left]
        if UNREADABLE in passage.text and not found:
            found.append(f"{doubtful} {passage.text}")
        if hidden and not with_outcomes:
            hidden_places += len(found)
        else:
            places += found
    if hidden_places:
        places.append(words.say("library.doubts-in-outcomes", count=hidden_places))
    if card.unmatched:
        places.append(words.say("library.unmatched", count=len(card.unmatched)))
    if card.number and not card.is_event and entry.key.isdigit() and int(entry.key) >= FIRST_UNNUMBERED:
        places.append(words.say("library.number-taken", number=card.number))
    return list(dict.fromkeys(places))
