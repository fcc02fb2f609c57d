"""Answers that several questions share."""

from collections.abc import Callable

from narrator.dialogue.commands import templates, wordings
from narrator.dialogue.scene import CANCEL, QUIT, Entry, Response
from narrator.dialogue.sentences import lines
from narrator.language import Wording

Take = Callable[[], Response]


def stock_entry(words: Wording, key: str, take: Take, listed: bool = False) -> Entry:
    """An answer that no pack words, such as "go on"."""
    say, *also = wordings(words.language, "answers", key)
    return Entry(key, say, take, tuple(also), listed=listed)


def leave_off(words: Wording) -> Response:
    return Response(lines(words.say("host.goodbye")), rewound=True, control="quit")


def quit_entry(words: Wording) -> Entry:
    return stock_entry(words, QUIT, lambda: leave_off(words))


def cancel_entry(words: Wording) -> Entry:
    say, *also = wordings(words.language, "commands", "no")
    return Entry(CANCEL, say, lambda: Response(lines(words.say("host.all-right"))), tuple(also), listed=False)


def animal_entries(words: Wording, taken: list[str], join: Callable[[str], Response]) -> list[Entry]:
    """The animals that nobody has chosen yet."""

    def entry(animal: str) -> Entry:
        also = wordings(words.language, "named", "animal", [animal])
        return Entry(animal.lower(), animal, lambda: join(animal), also)

    chosen = {name.lower() for name in taken}
    return [entry(animal) for animal in templates(words.language)["animals"] if animal.lower() not in chosen]
