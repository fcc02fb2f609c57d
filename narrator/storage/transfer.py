"""A village as one file: gzipped JSON lines, a header and then one snapshot for each move.

The file holds no names of files, so there is nothing in it that could point out of the saves folder.
"""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from typing import IO

from narrator.language import Problem
from narrator.pack.loading import load_pack
from narrator.storage.files import write_atomically
from narrator.storage.finding import add_village, find_folder, scratch_folder
from narrator.storage.folders import private_packs_folder
from narrator.storage.names import checked_name
from narrator.storage.packs import find_pack, pack_reference
from narrator.storage.records import Moment, Village
from narrator.storage.snapshot import (
    FORMAT,
    MOST_BYTES,
    Damaged,
    Newer,
    Snapshot,
    decode,
    encode,
    snapshot_after,
)
from narrator.storage.village_folder import VillageFolder
from narrator.storage.villages import SavedVillage

SUFFIX = ".village"
MOST_MOVES = 10_000
MOST_FILE_BYTES = 50_000_000
MOST_UNPACKED_BYTES = 300_000_000
_KIND = "narrator village"
_GZIP = b"\x1f\x8b"


def export_village(saved: SavedVillage, file: Path) -> bool:
    """Returns whether the told text is in the file. That of a private pack never is."""
    with_text = _may_be_shared(saved.village.pack)
    lines = [encode(snapshot if with_text else _without_text(snapshot)) for snapshot in saved.snapshots()][
        -MOST_MOVES:
    ]
    header = json.dumps({"kind": _KIND, "format": FORMAT, "moves": len(lines)}).encode() + b"\n"
    write_atomically(file, gzip.compress(b"".join([header, *lines]), compresslevel=6))
    return with_text


def import_village(file: Path, name: str | None = None, pack: str | None = None) -> Village:
    """The village appears whole or not at all, and never in the place of another."""
    village: Village | None = None
    parent = ""
    with scratch_folder() as scratch:
        staged = VillageFolder(scratch / "village")
        for number, snapshot in enumerate(_snapshots_in(file)):
            village = village or _as_known_here(snapshot.village, name, pack)
            village.memory = snapshot.village.memory
            last = snapshot_after(parent, number, village, snapshot.moment)
            staged.write_move(last)
            parent = last.id
        staged.write_head(last)
        add_village(staged, last.village.name)
    return last.village


def _may_be_shared(reference: str) -> bool:
    """A pack that cannot be read may be a private one."""
    try:
        path = find_pack(reference)
        return private_packs_folder().resolve() not in path.resolve().parents and not load_pack(path).private
    except Problem:
        return False


def _without_text(snapshot: Snapshot) -> Snapshot:
    moment = snapshot.moment
    bare = Moment(state=moment.state, player=moment.player, follows=moment.follows)
    return snapshot.model_copy(update={"moment": bare})


def _as_known_here(village: Village, name: str | None, pack: str | None) -> Village:
    name = checked_name(village.name if name is None else name)
    if find_folder(name):
        raise Problem("saves.import-name-taken", name=name)
    reference = pack_reference(pack) if pack else _pack_here(village.pack)
    return Village(name=name, pack=reference, language=village.language)


def _pack_here(reference: str) -> str:
    """Another computer's path becomes the id of a pack in the packs folder."""
    path = PureWindowsPath(reference)  # takes both kinds of slash
    on_the_network = path.drive.startswith("\\\\")  # Windows would connect merely to look
    if not on_the_network:
        try:
            return pack_reference(reference)
        except Problem:
            pass
    return path.name or "unknown"


def _snapshots_in(file: Path) -> Iterator[Snapshot]:
    try:
        stream = _opened(file)
        moves, unpacked = _announced_moves(stream.readline(1000)), 0
        if moves > MOST_MOVES:
            raise _too_large(file)
        for _ in range(moves):
            line = stream.readline(MOST_BYTES + 1)
            if (unpacked := unpacked + len(line)) > MOST_UNPACKED_BYTES:
                raise _too_large(file)
            yield decode(line)
        if stream.read(1000).strip():
            raise Damaged
    except (Damaged, EOFError, gzip.BadGzipFile, zlib.error):
        raise Problem("saves.not-a-village", path=file) from None
    except Newer:
        raise Problem("saves.newer-file", path=file) from None


def _opened(file: Path) -> IO[bytes] | gzip.GzipFile:
    """Some browsers and mail programs unpack a file on its way."""
    if not file.is_file():
        raise Problem("saves.no-such-file", path=file)
    if file.stat().st_size > MOST_FILE_BYTES:
        raise _too_large(file)
    data = file.read_bytes()
    return gzip.GzipFile(fileobj=io.BytesIO(data)) if data.startswith(_GZIP) else io.BytesIO(data)


def _announced_moves(header: bytes) -> int:
    try:
        fields = json.loads(header)
    except (ValueError, RecursionError):
        raise Damaged from None
    match fields:
        case {"format": int(version)} if version > FORMAT:
            raise Newer
        case {"kind": kind, "moves": int(moves)} if kind == _KIND and moves > 0:
            return moves
    raise Damaged


def _too_large(file: Path) -> Problem:
    sizes = {"packed": MOST_FILE_BYTES // 10**6, "unpacked": MOST_UNPACKED_BYTES // 10**6}
    return Problem("saves.too-large", path=file, moves=str(MOST_MOVES), **sizes)
