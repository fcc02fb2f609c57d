"""Being told about the stickers on the real board: a remark becomes notes in the village."""

from contextlib import suppress
from dataclasses import replace

from narrator.box.playing.frame import is_a_start_sticker, with_stand_ins
from narrator.box.playing.mending import pause_name
from narrator.box.playing.real_board import RealBoard
from narrator.box.playing.remarks import UNCLEAR, Remark, RemarkBook
from narrator.box.playing.stickers import NO_ACTIONS, Taught, load_taught, note, store_taught, taught_in
from narrator.box.playing.table import Table
from narrator.dialogue.scene import Response
from narrator.language import Problem
from narrator.rules import changes as c
from narrator.rules.state import State


class StickerTalk:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._of_the_box = load_taught(table.library.files.folder)
        self._in_mind = ""  # the sticker that "it" means
        self._book: tuple[object, RemarkBook] | None = None  # with what it was made for

    def book(self) -> RemarkBook:
        state, names = self._table.village, self._table.names
        waiting = state.agenda[0].ref if state.agenda[0].kind == "place" else ""
        in_mind = waiting or self._in_mind
        if self._book is None or self._book[0] != (names, in_mind):
            self._book = (names, in_mind), RemarkBook(names, state, in_mind, bool(waiting))
        return self._book[1]

    def board(self) -> RealBoard:
        return RealBoard(self._table, self._taught())

    def describe(self) -> Response:
        return Response(self.board().village())

    def moved_on(self, before: State) -> None:
        self._in_mind = next((key for key in self._table.village.stickers if key not in before.stickers), "")

    def went_back(self, before: State) -> None:
        self._in_mind = ""
        self._keep_taught(before)

    def take(self, sentence: str) -> Response | None:
        table, before = self._table, self._table.village
        remark, board = self.book().remark(sentence), self.board()
        if remark is None:
            return None
        if remark.kind == "look":
            return Response(board.at(remark.place))
        if remark.kind == "no-code":
            raise Problem("box.which-sticker")
        if remark.sticker.isdecimal():
            raise Problem("box.which-letter", page=remark.sticker)
        if UNCLEAR in (remark.actions or ()):
            raise Problem("box.which-action")
        if remark.kind == "ask":
            return Response(board.sticker(remark.sticker) + board.whereabouts(remark.sticker))
        table.use(with_stand_ins(table.pack, [("sticker", remark.sticker)]))
        response = table.amend(self._changes(remark), sentence)
        self._keep_taught(before)
        self._in_mind = remark.sticker
        return replace(response, lines=[*self.board().said_back(remark), *response.lines])

    def _taught(self) -> Taught:
        return self._of_the_box | taught_in(self._table.village.names)

    def _changes(self, remark: Remark) -> list[c.Change]:
        state, key = self._table.village, remark.sticker
        if remark.kind == "forget":
            return [c.Note(note(key, what), "") for what in ("name", "actions", "place")]
        notes = {"place": remark.place} if remark.place else {}
        if remark.name or remark.actions is not None:
            # Both, so that this village does not depend on what another one is taught later.
            notes |= {what: self._taught().get(note(key, what), "") for what in ("name", "actions")}
            notes |= {"name": remark.name} if remark.name else {}
            notes |= {} if remark.actions is None else {"actions": " ".join(remark.actions) or NO_ACTIONS}
        is_placed = remark.place or remark.kind == "placed" or self._was_placed_at_the_start(key)
        books: list[c.Change] = [c.Put("sticker", key)] if is_placed and key not in state.stickers else []
        if remark.villagers and (is_placed or key in (*state.stickers, state.agenda[0].ref)):
            counted = state.names.get(note(key, "villagers"), "")
            total = state.villager_count + remark.villagers - (int(counted) if counted.isdecimal() else 0)
            notes["villagers"] = str(remark.villagers)
            books.append(c.Adjust("set", {"villagers": total}))
        return [*(c.Note(note(key, what), text) for what, text in notes.items()), *books]

    def _was_placed_at_the_start(self, key: str) -> bool:
        """Nobody tells of the ones that were passed over."""
        state = self._table.village
        some_are_unknown = pause_name(state) == "start-stickers" or state.sticker_count > len(state.stickers)
        return is_a_start_sticker(key) and some_are_unknown and state.agenda[0].kind != "place"

    def _keep_taught(self, before: State) -> None:
        """Brings the box's own file in line with a move that taught something, or with its undoing."""
        table = self._table
        was, now = taught_in(before.names), taught_in(table.village.names)
        if was == now or before.run != table.village.run:
            return
        self._of_the_box = {
            name: text for name, text in self._taught().items() if name in now or name not in was
        }
        with suppress(OSError):  # the village has it, and its save tells of a full disk
            store_taught(table.library.files.folder, self._of_the_box)
            table.reload()
