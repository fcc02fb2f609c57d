"""Model-written, model-labelled utterances, each at a real question of a real pack.

A set has `village*.LANGUAGE.tsv` for our campaign, and `other*.LANGUAGE.tsv` for its `pack.yaml`.
A row has the ids of the options on offer, what was said, and the id that was meant or "talk".
"""

import atexit
import csv
import io
import os
import random
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from narrator.cli.conversation import Wishes, open_conversation
from narrator.dialogue.conversation import Conversation
from narrator.dialogue.inputs import Act
from narrator.storage.settings import Settings

TRAINING, HELD_OUT = (sorted(Path(__file__).with_name(name).iterdir()) for name in ("training", "held-out"))
WRITTEN_FOR = "17ab915"  # the commit whose campaign the writers of the cases saw
_MOST_GAMES = 8


@dataclass(frozen=True)
class Case:
    set: str
    own_pack: bool
    language: str
    said: str
    meant: str | None  # a phrase's key; None for talk


def at_their_questions(sets: list[Path], language: str, embed) -> Iterator[tuple[Conversation, list[Case]]]:
    """Plays until each question is open. The conversation may be asked to decide, but not to commit."""
    packs = defaultdict(lambda: defaultdict(list))
    for file in (file for folder in sets for file in sorted(folder.glob(f"*.{language}.tsv"))):
        own_pack = file.name.startswith("village")
        with file.open(encoding="utf-8") as rows:
            for row in csv.DictReader(rows, delimiter="\t", quoting=csv.QUOTE_NONE):
                meant = None if row["meant"] == "talk" else f"option:{row['meant']}"
                case = Case(file.parent.name, own_pack, language, row["said"], meant)
                packs[_campaign_as_it_was() if own_pack else str(file.with_name("pack.yaml"))][
                    row["question"]
                ].append(case)
    for pack, wanted in packs.items():
        for seed in range(1, _MOST_GAMES + 1):
            for conversation in _game(pack, language, seed, embed) if wanted else ():
                offered = " ".join(sorted(o.id for o in conversation.view().options if o.available))
                if offered in wanted:
                    yield conversation, wanted.pop(offered)
                if not wanted:
                    break
        if wanted:
            print(f"{pack}, {language}: these questions never came up: {list(wanted)}", file=sys.stderr)


@cache
def _campaign_as_it_was() -> str:
    """Any edit of the campaign changes which options come up together, and in which order."""
    folder = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, folder)
    command = ["git", "archive", f"{WRITTEN_FOR}:content/village"]
    archive = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder


def _game(pack: str, language: str, seed: int, embed) -> Iterator[Conversation]:
    chance = random.Random(seed)
    with tempfile.TemporaryDirectory() as os.environ["NARRATOR_HOME"]:
        wishes = Wishes(language, pack, seed=seed, placing="ask")
        with closing(open_conversation(wishes, Settings(), embed)) as conversation:
            yield conversation
            conversation.commit(Act("join:Mia,Ben"))
            conversation.commit(Act("option:start"))
            while (view := conversation.view()).kind != "end":
                yield conversation
                option = chance.choice([o for o in view.options if o.available and o.id != "quit"])
                conversation.commit(Act(f"option:{option.id}"))
