"""Tokens, trophies, the die, players and buttons: everything that is one cell square."""

from functools import cache

from narrator.art.library import draw, parts
from narrator.art.svg import document
from narrator.pack.schema import Trophy
from narrator.phrases.templates import templates

_TILES = ("slate", "blue-", "purple-", "teal-", "brown")  # no green or red, which say yes and no
_BORROWED_SYMBOLS = (
    *("star yellow", "moon blue", "blossom pink", "leaf green", "kite orange", "butterfly purple"),
    *("toadstool red", "umbrella teal", "fish orange", "bell gold", "puddle sky", "key bronze"),
)
_SHOWN_AT = 0.5
_SEATS = ("red", "blue", "yellow", "green", "purple", "orange")
_TROPHY_SYMBOLS = ("spoon", "leaf", "cog", "coin", "star", "puddle", "sock", "heart")


def token(resource: str) -> str:
    return _centred(f"token-{resource}")


def heart(filled: bool = True) -> str:
    return _centred("heart" if filled else "empty-heart")


def mark(kind: str) -> str:
    return _centred(f"mark-{kind}")


def die(face: int) -> str:
    return _centred(f"die-{face}")


def icon(name: str) -> str:
    return _centred(f"icon-{name}")


@cache
def number(count: int) -> str:
    """For an option that has no picture: a flat tile, without the outline that every thing has."""
    digits = str(count)
    size = min(100, 150 // len(digits))
    lines = [f"number-tile {_TILES[count % len(_TILES)]} at 50 50"]
    for index, digit in enumerate(digits):
        lines.append(
            f"digit-{digit} at {50 + (index - (len(digits) - 1) / 2) * size * 0.48:.0f} 50 size {size}"
        )
    return document(draw(";".join(lines)))


def player(name: str, seat: int) -> str:
    """The animal of that name in either language, or else a pawn in the seat's colour."""
    animal = _animals().get(name.casefold())
    return _centred(f"face-{animal}" if animal else f"pawn {_SEATS[seat % len(_SEATS)]}")


def trophy(won: Trophy) -> str:
    symbols = [_emblem(symbol) for symbol in won.symbols[:3]]
    size = 36 if len(symbols) == 1 else 54 // max(1, len(symbols))
    lines = [f"cup {won.colour} at 50 50", *(["oval white 50 35 22"] if symbols else [])]
    for index, symbol in enumerate(symbols):
        lines.append(f"{symbol} at {50 + (index - (len(symbols) - 1) / 2) * size * 0.7:.0f} 35 size {size}")
    return document(draw(";".join(lines), _SHOWN_AT))


def _emblem(symbol: str) -> str:
    """A symbol that has no picture borrows one, and always the same."""
    if symbol in _TROPHY_SYMBOLS:
        return symbol
    return _BORROWED_SYMBOLS[sum(symbol.encode()) % len(_BORROWED_SYMBOLS)]


@cache
def _animals() -> dict[str, str]:
    english, german = templates("en")["animals"], templates("de")["animals"]
    pairs = zip((*english, *german), (*english, *english), strict=True)
    return {name.casefold(): animal.lower() for name, animal in pairs if f"face-{animal.lower()}" in parts()}


@cache
def _centred(line: str) -> str:
    return document(draw(f"{line} at 50 50", _SHOWN_AT))
