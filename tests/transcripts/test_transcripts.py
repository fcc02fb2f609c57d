"""The campaign's first year, word for word. Lines that begin with ">" are what the family says.

After changing the story or the narrator's wording, run with REWRITE_TRANSCRIPTS=1 and read the difference.
"""

import os
from pathlib import Path

import pytest

from narrator.cli.conversation import Wishes, open_conversation
from narrator.storage.settings import Settings
from tests.support.family import typed


def written(reply):
    return [f"{line.speaker}: {line.text}" if line.speaker else line.text for line in reply.lines]


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_first_year_is_told_as_written(language):
    file = Path(__file__).with_name(f"year-1.{language}.txt")
    expected = file.read_text(encoding="utf-8").splitlines()
    host = open_conversation(Wishes(language, seed=1), Settings())
    told = written(host.open())
    for said in (line for line in expected if line.startswith("> ")):
        reply = typed(host, said[2:])
        assert reply.understood, said
        told += ["", said, *written(reply)]
    assert host.view().kind == "year_end"
    host.close()
    if os.environ.get("REWRITE_TRANSCRIPTS"):
        file.write_text("\n".join(told) + "\n", encoding="utf-8")
    else:
        assert told == expected
