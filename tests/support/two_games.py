"""A village of which a sync tool has left two games."""

import shutil
from contextlib import closing

from narrator.storage.finding import find_folder
from tests.support.family import Family


def played_in_two_places(language="en"):
    """Each put the first sticker elsewhere. Returns the stickers of the older game and of the newer."""
    with closing(Family(language, pack="example").host):
        folder = find_folder("Home").path
        copy = shutil.copytree(folder, folder.with_name(".meanwhile"))
    stickers = []
    for option in ("near-lake", "near-river"):
        family = Family(language)
        family.press(f"option:{option}")
        stickers.append(family.view.village.stickers)
        family.host.close()
        folder.rename(swapped := folder.with_name(".swapped"))
        copy.rename(folder), swapped.rename(copy)
    copy.rename(folder.with_name(f"{folder.name} (conflicted copy)"))
    return stickers
