"""Boards and stickers that do not fit together."""

from collections.abc import Iterator

from narrator.pack.faults import Finding, Trail
from narrator.pack.references import Reference, dangling
from narrator.pack.schema import Board, Either, Pack, Sticker
from narrator.pack.survey import Survey
from narrator.rules.places import OPEN_GROUND
from narrator.rules.terrain import FEATURES, terrain_of


def findings(survey: Survey) -> Iterator[Finding]:
    pack = survey.pack
    for trail, board in survey.every(Board):
        yield from _board(trail, board)
    codes: dict[str, Trail] = {}
    for trail, sticker in survey.every(Sticker):
        if sticker.code and codes.setdefault(sticker.code, (*trail, "code"))[:-1] != trail:
            yield Finding((*trail, "code"), "check.code-twice", name=sticker.code, first=codes[sticker.code])
        if trail[-1] in (*FEATURES, OPEN_GROUND):
            yield Finding(trail, "check.reserved-id", name=trail[-1])
        if sticker.bridge and sticker.ground != "water":
            yield Finding((*trail, "bridge"), "check.dry-bridge")
        for key, board in pack.boards.items():
            if not terrain_of(board).fitting(sticker.width, sticker.height, sticker.ground):
                yield Finding(trail, "check.fits-nowhere", name=trail[-1], board=key)
    references = [Reference(("art", key), "sticker", key) for key in pack.art]
    references += [
        Reference(("stickers", key, "near"), "sticker", sticker.near)
        for key, sticker in pack.stickers.items()
        if sticker.near and sticker.near not in FEATURES
    ]
    yield from dangling(references, {"sticker": pack.stickers})
    yield from _start(pack)
    for number in pack.years:
        if number != 1 and number - 1 not in pack.years:
            yield Finding(("years", number), "check.year-gap", about=str(number - 1), name=str(number))


def _board(trail: Trail, board: Board) -> Iterator[Finding]:
    width = len(board.rows[0])
    for position, row in enumerate(board.rows):
        if len(row) != width:
            yield Finding((*trail, "rows", position), "check.ragged", found=len(row), width=width)
    if board.fold is not None and board.fold >= width:
        yield Finding((*trail, "fold"), "check.fold", width=width)
    divided = len(set(terrain_of(board).bank.values())) > 1
    if not (divided and all("~" in row for row in board.rows)):
        yield Finding((*trail, "rows"), "check.no-river")


def _start(pack: Pack) -> Iterator[Finding]:
    seen: set[str] = set()
    for position, entry in enumerate(pack.start):
        for key in entry.either if isinstance(entry, Either) else (entry,):
            if key in seen:
                yield Finding(("start", position), "check.start-twice", name=key)
            seen.add(key)
