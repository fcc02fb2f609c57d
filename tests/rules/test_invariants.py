"""Random legal and illegal moves break nothing. The board is judged here without the rules' own code."""

from copy import deepcopy
from datetime import UTC, datetime
from functools import cache
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.pack.basics import CAPS
from narrator.pack.loading import load_pack
from narrator.rules import game
from narrator.rules.happenings import Chose, Entered, Rolled, Told, VillagersMoved
from narrator.rules.moves import Choose, Join, Leave, PlaceAt, PlaceNear, Refused, SetPlacing
from narrator.rules.needs import missing_content
from narrator.rules.questions import question
from narrator.storage.packs import find_pack
from narrator.storage.records import Moment, Village
from narrator.storage.snapshot import Snapshot, decode, encode
from narrator.storage.villages import found_village, open_village
from tests.support.packs import rich_pack

NAMES = ["Mia", "Ben", "mia", "Oma", "Jörg", "A", "B", "C"]
SIGNS = {"grass": ".", "water": "~o", "rock": "^"}
SEEDS = st.integers(0, 2**32)
CHANCE = st.randoms(use_true_random=True)


@cache
def pack_named(name):
    return rich_pack() if name == "rich" else load_pack(find_pack(name))


def any_move(pack, state, chance):
    offers = question(pack, state).offers
    if offers and chance.random() < 0.6:
        return Choose(chance.choice(offers).id)
    rows = pack.boards[state.side].rows if state.side else ["."]
    anywhere = PlaceAt((chance.randint(-1, len(rows[0])), chance.randint(-1, len(rows))))
    return chance.choice(
        [
            *[anywhere] * 6,
            PlaceNear(chance.choice(["river", "lake", "rock", "edge", "moon", *state.stickers])),
            Choose(chance.choice(["", "continue", "done", "7", "you-choose", "near-moon", *pack.actions])),
            chance.choice([Join, Leave])(chance.choice(NAMES)),
            SetPlacing(chance.choice(["ask", "ask", "ask", "auto", "printed"])),
        ]
    )


def cells_of(pack, state):
    return {
        key: {
            (stuck.cell[0] + x, stuck.cell[1] + y)
            for x in range(pack.stickers[key].width)
            for y in range(pack.stickers[key].height)
        }
        for key, stuck in state.stickers.items()
        if stuck.cell
    }


def reachable_on_foot(rows, start):
    seen, frontier = {start}, [start]
    while frontier:
        x, y = frontier.pop()
        for a, b in {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} - seen:
            if 0 <= b < len(rows) and 0 <= a < len(rows[b]) and rows[b][a] != "~":
                seen.add((a, b))
                frontier.append((a, b))
    return seen


def check_board(pack, state):
    board, areas = pack.boards[state.side], cells_of(pack, state)
    for key, area in areas.items():
        sticker = pack.stickers[key]
        assert all(x >= 0 and y >= 0 and board.rows[y][x] in SIGNS[sticker.ground] for x, y in area)
        assert sticker.crosses_fold or len({x < (board.fold or 0) for x, _ in area}) == 1
    for below, above in combinations(areas, 2):
        assert pack.stickers[above].transparent or not areas[below] & areas[above]
        if pack.stickers[below].actions:
            assert max(areas[below]) not in areas[above]
    on_grass = {cell for key in areas if pack.stickers[key].ground == "grass" for cell in areas[key]}
    if on_grass and not any(pack.stickers[key].bridge for key in [*state.stickers, *state.gone]):
        assert on_grass <= reachable_on_foot(board.rows, min(on_grass))


def check_books(pack, state):
    assert all(0 <= state.resources[resource] <= cap for resource, cap in CAPS.items())
    assert 0 <= state.happiness <= pack.happiness_track
    for things in (state.players, state.cards, state.drawn, state.trophies, [*state.stickers, *state.gone]):
        assert len(things) == len(set(things))
    assert missing_content(pack, state) == []


def check_way_on(pack, state):
    asked = question(pack, state)
    assert any(offer.available for offer in asked.offers) or (asked.kind, state.run) == ("end", 2)
    assert len({offer.id for offer in asked.offers}) == len(asked.offers)


def check_no_early_outcome(happenings, chosen):
    rolled = False
    for happening in happenings:
        match happening:
            case Chose(decision, option):
                chosen.add(f"{decision}.{option}")
            case Rolled():
                rolled = True
            case Entered(script) if script.startswith("chose."):
                assert script.removeprefix("chose.") in chosen
            case Entered(script) if script.startswith("rolled."):
                assert rolled
            case Told(text) if text.en.startswith("outcome "):
                assert text.en.removeprefix("outcome ") in chosen


def through_a_file(state):
    village = Village(name="Test", pack="test", language="en")
    snapshot = Snapshot(village=village, played=datetime.now(UTC), number=0, moment=Moment(state=state))
    return decode(encode(snapshot)).moment.state


def play_and_check(pack, seed, chance):
    """Yields the happenings of each legal move, through both runs."""
    state, happenings = game.found(pack, NAMES[:2], seed)
    chosen = set()
    check_no_early_outcome(happenings, chosen)
    while (asked := question(pack, state)).offers:
        move, loaded = any_move(pack, state, chance), through_a_file(state)
        offered = isinstance(move, Choose) and any(o.id == move.option and o.available for o in asked.offers)
        try:
            after, happenings = game.play(pack, state, move)
        except Refused:
            assert not offered
            assert state == loaded
            continue
        assert offered or not isinstance(move, Choose)
        assert repr(state) == repr(loaded)  # unlike ==, this sees the order of the stickers
        assert game.play(pack, loaded, move) == (after, happenings)
        check_books(pack, after)
        check_way_on(pack, after)
        check_no_early_outcome(happenings, chosen)
        if after.stickers != state.stickers and after.side:
            check_board(pack, after)
        state = after
        yield happenings


@settings(max_examples=30)
@given(seed=SEEDS, chance=CHANCE)
def test_random_moves_break_no_invariant_and_no_place_costs_a_villager(seed, chance):
    for happenings in play_and_check(pack_named("rich"), seed, chance):
        left = {p for h in happenings if isinstance(h, VillagersMoved) and not h.arrived for p in h.people}
        assert not left or {Entered("card.fire"), Entered("card.parting")} & {
            h for h in happenings if isinstance(h, Entered)
        }


@pytest.mark.parametrize("name", ["example", "village"])
@settings(max_examples=1)
@given(seed=SEEDS, chance=CHANCE)
def test_random_moves_break_no_invariant_in_the_built_in_packs(name, seed, chance):
    assert len(list(play_and_check(pack_named(name), seed, chance))) > 10


@settings(max_examples=6)
@given(name=st.uuids().map(str), seed=SEEDS, chance=CHANCE)
def test_undo_redo_and_restarts_restore_each_state(tmp_path_factory, name, seed, chance):
    pack = pack_named("rich")
    line, here = [game.found(pack, NAMES[:2], seed)[0]], 0
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NARRATOR_HOME", str(tmp_path_factory.mktemp("home")))
        save = found_village(Village(name=name, pack="rich", language="en"), Moment(state=line[0]))
        for what in chance.choices(["move", "undo", "redo", "restart"], [10, 4, 2, 2], k=60):
            state = save.current.state
            if what == "move" and (offers := [o.id for o in question(pack, state).offers if o.available]):
                save.record(Moment(state=game.play(pack, state, Choose(chance.choice(offers)))[0]))
                line[here + 1 :], here = [deepcopy(save.current.state)], here + 1
            elif what == "undo":
                here -= save.undo() is not None
            elif what == "redo":
                assert (save.redo() is not None) == (here + 1 < len(line))
                here = min(here + 1, len(line) - 1)
            elif what == "restart":
                save.close()
                save = open_village(name)
            assert (save.current.state, save.can_undo, save.take_notices()) == (line[here], here > 0, [])
        assert [moment.state for moment in save.history()] == line[: here + 1]
        save.close()
