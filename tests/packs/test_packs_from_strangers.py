import os
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.authoring.check import check_pack
from narrator.authoring.simulation.campaigns import Plan, simulate
from narrator.language import Problem
from narrator.pack import limits
from narrator.pack.loading import load_pack
from tests.support.pack_files import EXAMPLE

DOUBLING = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
DEEPENING = "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(100))
ECHOING = "".join(f" 9.{n}: {{do: [read: 9.{n + 1}, read: 9.{n + 1}]}}\n" for n in range(40))
REFUSED = {
    "tag": "private: !!python/name:builtins.print ''",
    "too-many-aliases": DOUBLING,
    "too-deep": "prologue: " + "[" * 100_000,
    "unknown-alias": "prologue: &self [*self]",
    "text-too-long": "id: " + "x" * 20_000,
    "not-text": 'art: {well: "\\e[2J"}',
    "flood": f"sections:\n{ECHOING} 9.40: {{do: []}}",
    "too-many-steps": "years: {1: {closing: [" + "pause: p, " * 1001 + "]}}",
}


def refusal(path):
    with pytest.raises(Problem) as raised:
        load_pack(path)
    problem = raised.value
    assert problem.told("de") != problem.told("en")
    return problem.values.get("fault", problem).key.removeprefix("pack.")


@pytest.mark.parametrize("kind", REFUSED)
def test_a_file_past_a_limit_is_refused(folder, kind):
    assert refusal(folder.add(REFUSED[kind]).path) == kind


def test_aliases_cannot_nest_past_the_limit(folder):
    assert refusal(folder.add(DEEPENING).path) == "too-deep"


def test_a_picture_is_not_text(folder):
    (folder.path / "photo.yaml").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    assert refusal(folder.path) == "not-text"


def test_size_is_limited(folder):
    os.truncate(folder.path / "story.yaml", limits.MOST_BYTES + 1)
    assert refusal(folder.path) == "too-large"


@pytest.mark.parametrize(
    ("limit", "kind"),
    [
        ("MOST_FILES", "too-many-files"),
        ("MOST_FOLDER_ENTRIES", "folder-too-big"),
        ("MOST_VALUES", "too-many-values"),
    ],
)
def test_numbers_are_limited(monkeypatch, limit, kind):
    monkeypatch.setattr(limits, limit, 1)
    assert refusal(EXAMPLE) == kind


def test_folders_may_not_nest_without_end(folder):
    assert refusal(folder.add("", "a/" * 10 + "b.yaml").path) == "folder-too-big"


@pytest.mark.parametrize(("link", "target"), [("more.yaml", "outside/other.yaml"), ("more", "outside")])
def test_no_link_leads_out_of_the_folder(folder, tmp_path, link, target):
    folder.add("private: true", "../outside/other.yaml")
    (folder.path / link).symlink_to(tmp_path / target)
    assert refusal(folder.path) == "link-leaves"


def test_a_link_to_its_own_folder_is_harmless_and_one_to_itself_is_named(folder):
    (folder.path / "again").symlink_to(folder.path)
    assert load_pack(folder.path).id == "example"
    (folder.path / "loop.yaml").symlink_to("loop.yaml")
    assert refusal(folder.path) == "not-a-file"


def test_a_pipe_is_not_waited_for(folder):
    os.mkfifo(folder.path / "pipe.yaml")
    assert refusal(folder.path) == "not-a-file"


def test_the_list_of_faults_ends(folder):
    folder.add("".join(f"key{n}: x\n" for n in range(3000)))
    assert len(check_pack(folder.path).faults) == limits.MOST_FAULTS


WHOLE = "".join(file.read_text(encoding="utf-8") for file in sorted(EXAMPLE.iterdir()))
SPOTS = [found.span(1) for found in re.finditer(r"(?m)^[ -]*[\w.-]+: ?(.*)$", WHOLE)]
SPOTS += [found.span(1) for found in re.finditer(r"([\w.-]+):", WHOLE)]
SLIPS = [
    "",
    "x",
    "0",
    "-1",
    "1.1",
    "this",
    "[]",
    "{}",
    "[[x]]",
    "{a: b}",
    "[{either: x}]",
    "if",
    "then",
    "'",
    "*",
]


@settings(max_examples=100)
@given(st.dictionaries(st.sampled_from(SPOTS), st.sampled_from(SLIPS), min_size=1, max_size=2))
def test_a_spoilt_pack_is_either_refused_with_a_line_or_can_be_played(tmp_path, slips):
    text, file = WHOLE, tmp_path / "pack.yaml"
    for (start, end), slip in sorted(slips.items(), reverse=True):
        text = text[:start] + slip + text[end:]
    file.write_text(text, encoding="utf-8")
    faults = check_pack(file).faults
    assert all(fault.told("de").startswith(f"{file}:") for fault in faults)
    try:
        pack = load_pack(file)
    except Problem:
        assert faults
    else:
        assert not simulate(pack, Plan(campaigns=1)).stuck or faults
