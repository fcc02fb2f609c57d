import re
import unicodedata

import pytest

from narrator.language import Problem
from narrator.pack.loading import load_pack
from tests.support.pack_files import EXAMPLE


def dumped(path):
    return load_pack(path).model_dump()


def capitals(text):
    text = re.sub(r"(?m)^([ -]*)([\w-]+):", lambda key: f"{key[1]}{key[2].upper()}:", text)
    return text.replace("duck.feed", "Duck.Feed").replace("[ida]", "[Ida]").replace("1A", "1a")


SAVED_AS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 without a bom": lambda text: text.encode("utf-16-be"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "separate accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "capitals": lambda text: capitals(text).encode(),
    "english quotes": lambda text: re.sub(r'"([^"\n]*)"', r"“\1”", text).encode(),
    "german quotes": lambda text: re.sub(r'"([^"\n]*)"', r"„\1“", text).encode("cp1252"),
    "single quotes": lambda text: re.sub(r'"([^"\n]*)"', r"‘\1’", text).encode(),
    "no-break spaces": lambda text: text.replace("  ", "\N{NO-BREAK SPACE} ").encode(),
    "code fence": lambda text: f"```yaml\n{text}```\n".encode(),
    "other spellings": lambda text: (
        text.replace("year_end:", "year end:").replace("colour", "color").encode()
    ),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_loads_the_same_however_it_was_saved(folder, way):
    for file in folder.path.iterdir():
        file.write_bytes(SAVED_AS[way](file.read_text(encoding="utf-8")))
    assert dumped(folder.path) == dumped(EXAMPLE)


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("no", "no"),
        ("null", "null"),
        ("007", "007"),
        ("1.10", "1.10"),
        ("“Look: a duck, Ida!”", "Look: a duck, Ida!"),
        ("‘It’s late: sleep.’", "It’s late: sleep."),
        ("“Hello”, says Ida. “Bye”", "“Hello”, says Ida. “Bye”"),
        ("|\n      “Hello”\n      note: “kept”", "“Hello”\nnote: “kept”"),
    ],
)
def test_text_stays_text(folder, written, read):
    folder.add(f"sections:\n 9.1:\n  do:\n  - en: {written}\n")
    assert load_pack(folder.path).sections["9.1"].do[0].of("en") == read


def test_curly_quotes_inside_straight_ones_belong_to_the_story(folder):
    folder.add_steps('[{de: "Er sagt: „Hallo“, und geht.", en: “Hi, you”}]')
    step = load_pack(folder.path).years[1].closing[0]
    assert (step.de, step.en) == ("Er sagt: „Hallo“, und geht.", "Hi, you")


def test_section_ten_is_not_section_one(folder):
    folder.add("sections:\n  1.10: {do: [happiness: 1]}\n").add_steps("[read: 1.10]")
    pack = load_pack(folder.path)
    assert pack.pages[1] == ["1.1", "1.2", "1.10"]
    assert pack.years[1].closing[0].read == "1.10"


def test_empty_values_count_as_not_given_and_one_step_as_a_list(folder):
    folder.add(
        "art:\ncatalogue:\n 2:\n  title: {en: Two}\n  stays:\n  actions: ~\n  do: {happiness: +1, if: }\n"
    )
    card = load_pack(folder.path).catalogue["2"]
    assert (card.stays, card.actions, card.do[0].happiness, card.do[0].when) == (False, {}, 1, None)


def test_a_year_may_be_spread_over_files_which_are_read_in_natural_order(folder):
    for name in ("z10.YML", "z9.yml"):
        folder.add(f"format: 1\nyears: {{2: {{events: {{{name[:-4]}: {{title: {{en: x}}}}}}}}}}", f"z/{name}")
    assert list(load_pack(folder.path).years[2].events) == ["parade", "lanterns", "z9", "z10"]


def test_one_file_is_a_pack_too(tmp_path):
    texts = [file.read_text(encoding="utf-8") for file in EXAMPLE.iterdir()]
    (tmp_path / "all.txt").write_text("---\n".join(texts), encoding="utf-8")
    assert dumped(tmp_path / "all.txt") == dumped(EXAMPLE)


def test_hidden_and_editor_files_are_passed_over(folder):
    for name in ("._pack.yaml", ".git/x.yaml", "~$pack.yaml", "pack.yaml~", "__MACOSX/a.yaml", "notes.txt"):
        folder.add("{{{", name)
    folder.add("# nothing yet\n")
    assert dumped(folder.path) == dumped(EXAMPLE)


def test_modest_aliases_work(folder):
    folder.add(
        "trophies:\n  a: &cup {name: {en: Cup}, colour: Red}\n  b: {<<: *cup, colour: blue}\n  c: *cup\n"
    )
    trophies = load_pack(folder.path).trophies
    assert [(trophies[key].name.en, trophies[key].colour) for key in "bc"] == [
        ("Cup", "blue"),
        ("Cup", "red"),
    ]


def test_a_newer_format_is_refused_as_such(folder):
    with pytest.raises(Problem, match=r"format 2.*Update the narrator"):
        load_pack(folder.change("format: 1", "format: 2\nholograms: yes").path)


def test_an_empty_folder_or_file_is_named_as_such(tmp_path):
    with pytest.raises(Problem, match="no YAML file"):
        load_pack(tmp_path)
    (tmp_path / "pack.yaml").touch()
    with pytest.raises(Problem, match="nothing in"):
        load_pack(tmp_path)
