"""Tokens, hearts, marks and trophies, and the pages that they are kept on."""

from collections.abc import Sequence

from narrator import art
from narrator.keepsakes.sheets.flow import Flow
from narrator.keepsakes.sheets.paper import CREAM, FAINT, Box, Paper, Type
from narrator.pack.basics import CAPS
from narrator.pack.schema import Pack, Trophy

MOST_HEARTS = 200
_TOKEN, _HEART, _MARK = 21, 18.5, 13.5
_MARKS_OF_A_KIND = 14
_TROPHY = (26.5, 35)
_STORE_COLUMNS, _STORE_SPACE = 6, 25


def print_track(paper: Paper, pack: Pack) -> None:
    flow = Flow(paper, paper.say("track"), paper.say("track-hint"))
    for number in range(1, min(pack.happiness_track, MOST_HEARTS) + 1):
        box = flow.place(_HEART + 0.4, _HEART + 5)
        paper.picture(art.heart(filled=False), Box(box.x, box.y, _HEART, _HEART))
        paper.text(str(number), Box(box.x, box.y + _HEART, _HEART, 4), Type(9, "round", "C", FAINT))


def print_store(paper: Paper) -> None:
    """A space for each token, so that a child sees when the store is full."""
    flow = Flow(paper, paper.say("store"), paper.say("store-hint"))
    for resource, most in CAPS.items():
        flow.subheading(paper.say("store-holds", resource=resource, most=most), _STORE_SPACE)
        for _ in range(most):
            box = flow.place(paper.room.width / _STORE_COLUMNS - 0.01, _STORE_SPACE).inset(1)
            paper.picture(art.token(resource), Box(box.x + (box.width - 15) / 2, box.y + 4, 15, 15))
            paper.veil(box)


def print_trophy_spaces(paper: Paper, count: int) -> None:
    flow = Flow(paper, paper.say("trophies"), paper.say("trophies-hint"))
    for _ in range(count):
        paper.fill(flow.place(_TROPHY[0] + 0.6, _TROPHY[1] + 3).inset(0.8), CREAM, radius=3)


def print_tokens(paper: Paper, pack: Pack) -> None:
    """They share their edges, so that a few straight cuts free them all."""
    flow = Flow(paper, paper.say("tokens"), paper.say("tokens-hint"))
    _squares(paper, flow, _TOKEN, [art.token(kind) for kind, most in CAPS.items() for _ in range(most)])
    flow.subheading(paper.say("hearts"), _HEART)
    _squares(paper, flow, _HEART, [art.heart()] * min(pack.happiness_track, MOST_HEARTS))
    flow.subheading(paper.say("marks"), _MARK)
    kinds = ("progress", "misfortune", "heart")
    _squares(paper, flow, _MARK, [art.mark(kind) for kind in kinds for _ in range(_MARKS_OF_A_KIND)])


def print_trophies(paper: Paper, flow: Flow, trophies: Sequence[Trophy]) -> None:
    flow.subheading(paper.say("trophies"), _TROPHY[1])
    language = paper.words.language
    for trophy in trophies:
        box = flow.place(*_TROPHY)
        paper.picture(art.trophy(trophy), Box(box.x + (box.width - 20) / 2, box.y + 1.5, 20, 20))
        name = Box(box.x + 1, box.y + 22.5, box.width - 2, 7.5)
        paper.text(trophy.name.of(language), name, Type(8, "round", "C"))
        if trophy.subtitle:
            subtitle = name._replace(y=box.y + 30.3, height=3.5)
            paper.text(trophy.subtitle.of(language), subtitle, Type(7, align="C", colour=FAINT))
        paper.cutting_line(box)


def _squares(paper: Paper, flow: Flow, side: float, pictures: Sequence[str]) -> None:
    for picture in pictures:
        box = flow.place(side, side)
        paper.picture(picture, box.inset(side / 14))
        paper.cutting_line(box)
