"""Sheets of stickers, and a year's trophies."""

from collections.abc import Sequence

from narrator import art
from narrator.keepsakes.sheets.flow import Flow
from narrator.keepsakes.sheets.paper import CELL, Box, Paper, Type
from narrator.keepsakes.sheets.pieces import print_trophies
from narrator.keepsakes.sheets.years import Sheet
from narrator.pack.schema import Pack

_NARROWEST = 26  # leaves room for a name
_GAP = 4.8  # and for children's scissors
_CODE, _NAME = 6, 8.5
_UNDER_A_BRIDGE = "#a0d6eb"


def print_sheets(paper: Paper, pack: Pack, year: int, sheets: Sequence[Sheet], trophies: list[str]) -> None:
    """The trophies fill up the last page."""
    flow = None
    for sheet in sheets:
        heading = (
            paper.say("uncoded", year=year) if sheet.page is None else paper.say("page", page=sheet.page)
        )
        hint = paper.say("uncoded-hint" if sheet.page is None else "page-hint")
        flow = Flow(paper, heading, f"{hint} {paper.say('cutting-hint')}")
        for key in sheet.stickers:
            _print_sticker(paper, flow, pack, key)
    if trophies:
        flow = flow or Flow(paper, paper.say("year", year=year), paper.say("cutting-hint"))
        print_trophies(paper, flow, [pack.trophies[key] for key in trophies])


def _print_sticker(paper: Paper, flow: Flow, pack: Pack, key: str) -> None:
    sticker = pack.stickers[key]
    width, height = sticker.width * CELL, sticker.height * CELL
    label = max(width, _NARROWEST)
    slot = flow.place(min(label + _GAP, paper.room.width), _CODE + height + _NAME)
    box = Box(slot.x, slot.y + _CODE, width, height)
    if sticker.bridge:
        paper.fill(box, _UNDER_A_BRIDGE)
    paper.picture(art.sticker(pack, key), box)
    paper.cutting_line(box)
    paper.text(sticker.code or "", Box(slot.x, slot.y, label, _CODE), Type(13, "round"))
    if sticker.transparent:
        paper.text("*", Box(slot.x, slot.y + 1, width, _CODE), Type(13, "round", "R"))
    name = sticker.name.of(paper.words.language)
    paper.text(name, Box(slot.x, box.y + height + 0.8, label, _NAME - 1.5), Type(8))
