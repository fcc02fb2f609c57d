"""Putting stickers on the board, over each other, and taking them off."""

from narrator.pack.schema import Pack
from narrator.rules.board import Layout, by_hand, covered_with
from narrator.rules.draft import Draft
from narrator.rules.happenings import StickerPlaced, StickerRemoved, VillagersMoved
from narrator.rules.places import Places, Spot
from narrator.rules.state import Cell, State, Stuck, Task

_MOST_PLEASED = 2


def is_used(state: State, key: str) -> bool:
    return key in state.stickers or key in state.gone


def base_of(pack: Pack, state: State, task: Task) -> str | None:
    """The sticker that this placement goes on top of."""
    candidates = (task.over,) if task.over else pack.stickers[task.ref].upgrades
    return next((key for key in candidates if key in state.stickers), None)


def needs_asking(draft: Draft, task: Task) -> bool:
    state = draft.state
    if is_used(state, task.ref):
        return False
    if by_hand(state):
        return True
    if state.placing == "auto" or base_of(draft.pack, draft.state, task):
        return False
    return bool(Places(draft.pack, state, task.ref).legal)


def stick(draft: Draft, task: Task, spot: Spot | None = None) -> None:
    """Without a spot, the sticker goes on its base, else to the best place, else to the margin."""
    pack, state, key = draft.pack, draft.state, task.ref
    if is_used(state, key):  # a start sticker that the prologue has placed
        return
    sticker, before = pack.stickers[key], state.villagers
    villagers, cell = sticker.villagers, spot.cell if spot else None
    base = base_of(draft.pack, draft.state, task)
    if base and task.over and sticker.transparent:  # what lies under it works as before
        cell = _corner_over(draft, key, base, lifted=frozenset())
        spot, base = Spot(cell, base) if cell else None, None
    elif base:
        covered = covered_with(pack, state, base)
        cell = _corner_over(draft, key, base, lifted=covered)
        if not task.over:
            villagers = tuple(dict.fromkeys(state.stickers[base].villagers + villagers))
            _move_marks(state, base, key)
        for old in sorted(covered):
            _take_off(state, old)
    elif task.over and not sticker.transparent:
        _uncount(state, task.over)
    # A printed board gets a place too, so that the page and the chronicle have a map to show.
    if cell is None and state.side and (spots := Places(pack, state, key).good(1)):
        spot, cell = spots[0], spots[0].cell
    state.stickers[key] = Stuck(cell, villagers)
    state.bridged |= sticker.bridge
    if cell and state.bank is None:  # a sticker in the river leaves it open
        state.bank = Layout(pack, state).bank(cell)
    if by_hand(state):
        draft.tell(StickerPlaced(key, "by-hand", replaces=base))
    else:
        draft.tell(StickerPlaced(key, "board" if cell else "margin", spot.landmark if spot else None, base))
    _tell_who_moved(draft, before)
    # Only by what an afternoon has built: a morning may bring a grave.
    ahead = {each.kind for each in state.agenda}
    if spot and spot.landmark in state.stickers and "end-turn" in ahead and "afternoon" not in ahead:
        _please(draft, state.stickers[spot.landmark].villagers)


def _please(draft: Draft, neighbours: tuple[str, ...]) -> None:
    """Twice a year at most, and never in the same words."""
    counts, this_year = draft.state.counts, f"pleased.{draft.state.year}"
    for person in neighbours if counts.get(this_year, 0) < _MOST_PLEASED and not by_hand(draft.state) else ():
        chat, so_far = draft.pack.chats.get(person), counts.get(f"pleased.person.{person}", 0)
        if (
            chat
            and so_far < len(chat.pleased)
            and f"misfortune.sticker.{draft.state.home_of(person)}" not in draft.state.marks
        ):
            draft.tally(this_year)
            draft.tally(f"pleased.person.{person}")
            draft.tell_story(chat.pleased[so_far])
            return


def remove(draft: Draft, key: str) -> None:
    if key in draft.state.stickers:
        before = draft.state.villagers
        _take_off(draft.state, key)
        draft.tell(StickerRemoved(key))
        _tell_who_moved(draft, before)
    elif _uncount(draft.state, key):
        draft.tell(StickerRemoved(key))


def _uncount(state: State, key: str) -> bool:
    """A sticker that is not in the books may be one of those that were only counted."""
    is_counted = key not in state.gone and state.counts.get("unnamed.stickers", 0) > 0
    if is_counted:
        state.gone.append(key)
        state.counts["unnamed.stickers"] -= 1
    return is_counted


def _corner_over(draft: Draft, key: str, base: str, lifted: frozenset[str]) -> Cell | None:
    """Where the new sticker covers as much of its base as it can, and nothing else."""
    pack, state = draft.pack, draft.state
    old = state.stickers[base].cell
    if old is None or state.side is None:
        return None
    layout = Layout(pack, state, without=lifted)
    beneath = layout.area(base, old)
    if layout.area(key, old) == beneath and layout.objection(key, old) is None:
        return old
    overlaps = {corner: len(layout.area(key, corner) & beneath) for corner in layout.legal_corners(key)}
    return max(
        (corner for corner in sorted(overlaps) if overlaps[corner]), key=overlaps.__getitem__, default=None
    )


def _move_marks(state: State, old: str, new: str) -> None:
    for kind in ("progress", "misfortune", "heart"):
        if marks := state.marks.pop(f"{kind}.sticker.{old}", 0):
            state.marks[f"{kind}.sticker.{new}"] = marks


def _take_off(state: State, key: str) -> None:
    del state.stickers[key]
    state.gone.append(key)
    state.marks = {name: n for name, n in state.marks.items() if not name.endswith(f".sticker.{key}")}


def _tell_who_moved(draft: Draft, before: list[str]) -> None:
    now = draft.state.villagers
    if arrived := tuple(person for person in now if person not in before):
        draft.tell(VillagersMoved(arrived, arrived=True))
    if left := tuple(person for person in before if person not in now):
        draft.tell(VillagersMoved(left, arrived=False))
