"""Two histories of one village go their own ways: one keeps the name, and the other becomes a village."""

from collections.abc import Iterator, Sequence
from itertools import count

from narrator.storage.finding import add_village, find_folder, scratch_folder
from narrator.storage.histories import History
from narrator.storage.names import LONGEST_NAME
from narrator.storage.village_folder import VillageFolder


def part(folder: VillageFolder, chosen: History, histories: Sequence[History]) -> Iterator[str]:
    """Yields each new village's name. A history that another merely continues needs none."""
    others = sorted((each for each in histories if each.beyond(chosen)), key=lambda each: -len(each.moves))
    for index, other in enumerate(others):
        if all(other.beyond(longer) for longer in others[:index]):
            yield _as_a_village(other)
    for move in {move.id: move for other in others for move in other.beyond(chosen)}.values():
        folder.put_aside(move)  # only now, so that the family is asked again if anything above failed


def _as_a_village(history: History) -> str:
    village = history.latest.village
    names = (f"{village.name[: LONGEST_NAME - len(str(n)) - 1].rstrip()} {n}" for n in count(2))
    name = next(name for name in names if not find_folder(name))
    renamed = {"village": village.model_copy(update={"name": name})}
    with scratch_folder() as scratch:
        staged = VillageFolder(scratch / "village")
        for snapshot in filter(None, (each.read() for move in history.moves for each in (move, *move.twins))):
            staged.add(snapshot.model_copy(update=renamed))
        staged.write_head(history.latest.model_copy(update=renamed))
        add_village(staged, name)
    return name
