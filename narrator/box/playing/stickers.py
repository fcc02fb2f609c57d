"""What the players have said about their stickers: names, actions and places.

It is noted in the village, so that it can be undone. All but the places are also kept beside the library,
for the next village that is played with the same box.
"""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from narrator.box.library import Library
from narrator.box.library.steps import is_section
from narrator.box.playing.frame import changed, framed, with_stand_ins
from narrator.language import Language, Problem, wording
from narrator.pack.basics import Text, Wordings
from narrator.pack.schema import Action, Pack
from narrator.storage.files import write_atomically
from narrator.telling.names import forms

Taught = dict[str, str]  # {"sticker.3a.name": "the farm", "sticker.3a.actions": "27.8 12"}

_NOTE = re.compile(r"sticker\.(\d{1,2}[a-z])\.(name|actions)")
_ACTION = re.compile(r"\d{1,3}(?:\.\d{1,3})?")
NO_ACTIONS = "none"  # as against those that nobody has told yet
_FILE = TypeAdapter(Taught)


def note(sticker: str, what: str) -> str:
    return f"sticker.{sticker}.{what}"


def taught_in(notes: Mapping[str, str]) -> Taught:
    return {name: text for name, text in notes.items() if _NOTE.fullmatch(name)}


def load_taught(folder: Path) -> Taught:
    path = folder / "stickers.json"
    try:
        return taught_in(_FILE.validate_json(path.read_bytes())) if path.exists() else {}
    except ValidationError:
        raise Problem("box.damaged-stickers", path=path) from None


def store_taught(folder: Path, taught: Taught) -> None:
    write_atomically(folder / "stickers.json", _FILE.dump_json(taught, indent=1))


def box_pack(library: Library) -> Pack:
    return with_taught(framed(library.pack(), library.language), load_taught(library.files.folder))


def actions_of(taught: Taught, sticker: str) -> list[str]:
    return _ACTION.findall(taught.get(note(sticker, "actions"), ""))


def with_taught(pack: Pack, taught: Taught) -> Pack:
    language, keys = pack.languages[0], list(dict.fromkeys(name.split(".")[1] for name in taught))
    pieces = [("section" if is_section(to) else "card", to) for key in keys for to in actions_of(taught, key)]
    pack = with_stand_ins(pack, [*pieces, *(("sticker", key) for key in keys)])
    stickers = dict(pack.stickers)
    for key in keys:
        code = wording(language).say("library.sticker", code=key.upper())
        name = taught.get(note(key, "name")) or stickers[key].name.of(language)
        actions = {k: action for k, action in stickers[key].actions.items() if not k.startswith("sticker-")}
        actions |= _actions(language, key, name, tuple(actions_of(taught, key)))
        update = {"name": Text(**{language: name}), "also": Wordings(**{language: (code,)})}
        stickers[key] = stickers[key].model_copy(update=update | {"actions": actions})
    return pack if stickers == pack.stickers else changed(pack, stickers=stickers)


def action_in_words(language: Language, target: str) -> str:
    return wording(language).say("box.section" if is_section(target) else "box.card", key=target)


@cache
def _actions(language: Language, key: str, name: str, targets: tuple[str, ...]) -> dict[str, Action]:
    """A sticker's only action goes by the sticker's name."""
    say = wording(language).say
    names = [*forms(name), say("library.sticker", code=key.upper())]
    actions = {}
    for target in targets:
        what = action_in_words(language, target)
        also = [say("box.visit", variant, name=form) for variant in range(3) for form in names] + names
        actions[f"sticker-{key}-{target.replace('.', '-')}"] = Action.model_validate(
            {
                "say": {language: name if len(targets) == 1 else f"{name}, {what}"},
                "also": {language: [what, *(also if len(targets) == 1 else ())]},
                "then": [{"read" if is_section(target) else "draw": target}],
            }
        )
    return actions
