"""A German teacher writes a pack."""

import json
import re

import jsonschema
import pytest

from narrator.authoring.check import check_pack
from narrator.authoring.starter import json_schema, new_pack
from narrator.pack.loading import load_pack
from narrator.pack.suggestions import _english
from tests.packs.test_commands import as_an_editor_reads

SAME_IN_GERMAN = {"format", "text"}


@pytest.fixture
def pack(tmp_path):
    new_pack(tmp_path / "schule", "de")
    return tmp_path / "schule"


def change(pack, old, new):
    file = next(file for file in sorted(pack.glob("*.yaml")) if old in file.read_text(encoding="utf-8"))
    file.write_text(file.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")


def test_the_starter_is_sound_with_the_event_from_its_guide(pack):
    event = re.search(r"(?m)^      igel:\n(?: .*\n)+", (pack / "Anleitung.txt").read_text(encoding="utf-8"))[
        0
    ]
    change(pack, "    events:\n", f"    events:\n{event}")
    verdict, loaded = check_pack(pack), load_pack(pack)
    assert [fault.told("de") for fault in verdict.faults + verdict.warnings] == []
    assert (loaded.title.de, loaded.people["ida"].also.de) == ("Der Entenhof", ("Ida", "Oma"))
    assert loaded.cards["igel"].do[0].de == "Auf dem Hof sitzt ein Igel."
    assert loaded.cards["besuch"].do[0].de == "Klopf, klopf, klopf!"
    editor = jsonschema.Draft202012Validator(json.loads(json_schema()))
    editor.validate(as_an_editor_reads((pack / "story.yaml").read_text(encoding="utf-8")))


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ("languages: [de]", "Sprache: [de]", "Meinst du „languages“?"),
        ("languages: [de]", "languages: Deutsch", "Meinst du „de“?"),
        ("- decide: ente", "- Entscheidung: ente", "Meinst du „decide“?"),
        ("options:", "Antworten:", "Meinst du „options“?"),
        ("- roll: wind", "- wuerfeln: wind", "Meinst du „roll“?"),
        ("events:", "Ereigniße:", "Meinst du „events“?"),
        ("cost: {food: 1}", "cost: {Nahrung: 1}", "Meinst du „food“?"),
        ("voice: man", "voice: Mann", "Meinst du „man“?"),
        ("if: {lives: tom}", "if: {at_least: {Holz: 1}}", "Meinst du „wood“?"),
        ("- happiness: 2", "- gain: {herz: 2}", "„happiness: 1“"),
        ("- happiness: 2", "- happiness 2", "Doppelpunkt und Leerzeichen"),
        ("- happiness: 2", "- Frau Müller sagt: Nicht anfassen!", "Anführungszeichen"),
        ("Was machst du?", "Was machst du, {Spieler}?", "schreibe {player}"),
    ],
)
def test_a_slip_is_one_fault_with_the_right_advice(pack, old, new, advice):
    change(pack, old, new)
    (told,) = [fault.told("de") for fault in check_pack(pack).faults]
    assert advice in told


def test_plain_text_without_a_language_is_told_how_to_name_it(pack):
    change(pack, "languages: [de]", "")
    assert "„languages: [de]“" in check_pack(pack).faults[0].told("de")


def test_every_key_has_a_german_word():
    schema = json.loads(json_schema())
    keys = {key for model in [schema, *schema["$defs"].values()] for key in model.get("properties", ())}
    assert keys - {word for words in _english().values() for word in words} == SAME_IN_GERMAN
