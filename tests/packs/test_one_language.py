"""A German teacher writes a pack."""

import json
import re
import shutil
from contextlib import closing

import jsonschema
import pytest

from narrator.authoring.check import check_pack
from narrator.authoring.starter import json_schema, new_pack
from narrator.language import Problem
from narrator.pack.loading import load_pack
from narrator.pack.suggestions import _english
from tests.packs.test_commands import as_an_editor_reads
from tests.support.family import Family

SAME_IN_GERMAN = {"format", "text"}
FIRST_PACK = """
id: waldschule
title: Die Waldschule
languages: [de]
years:
  1:
    title: Das erste Schuljahr
    events:
      igel:
        title: Der Igel
        do:
          - Auf dem Schulhof sitzt ein Igel.
          - decide: igel
            ask: Was machst du, {player}?
            options:
              füttern:
                say: Igel füttern
                then: Er schmatzt.
              weggehen:
                say: weggehen
"""


@pytest.fixture
def pack(tmp_path):
    new_pack(tmp_path / "schule", "de")
    return tmp_path / "schule"


def change(pack, old, new):
    file = next(file for file in sorted(pack.glob("*.yaml")) if old in file.read_text(encoding="utf-8"))
    file.write_text(file.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")


def test_the_starter_is_sound_with_the_event_from_its_guide(pack):
    guide = (pack / "Anleitung.txt").read_text(encoding="utf-8")
    event = re.search(r"(?m)^      igel:\n(?: .*\n)+", guide)[0]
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
        ("languages: [de]", "", "„languages: [de]“"),
        ("- decide: ente", "- Entscheidung: ente", "Meinst du „decide“?"),
        ("options:", "Antworten:", "Meinst du „options“?"),
        ("- roll: wind", "- wuerfeln: wind", "Meinst du „roll“?"),
        ("events:", "Ereigniße:", "Meinst du „events“?"),
        ("cost: {food: 1}", "cost: {Nahrung: 1}", "Meinst du „food“?"),
        ("voice: man", "voice: Mann", "Meinst du „man“?"),
        ("if: {lives: tom}", "if: {at_least: {Holz: 1}}", "Meinst du „wood“?"),
        ("- happiness: 2", "- gain: {herz: 2}", "„happiness: 1“"),
        ("- happiness: 2", "- happiness 2", "Doppelpunkt und Leerzeichen"),
        ("- happiness: 2", "- Glück:2", "Doppelpunkt und Leerzeichen"),
        ("- happiness: 2", "- gain wood 2", "Doppelpunkt und Leerzeichen"),
        ("- happiness: 2", "- Holz: 2", "„gain: {wood: 2}“"),
        ("languages: [de]", "languages: [fr]", "Möglich sind: de, en"),
        ("title: Der Entenhof", "title:", "Schreibe ihn hinter den Doppelpunkt"),
        ("colour: gold", "colour: gelb", "Meinst du „yellow“?"),
        ("- happiness: 2", "- Frau Müller sagt: Nicht anfassen!", "Anführungszeichen"),
        ("Was machst du?", "Was machst du, {Spieler}?", "schreibe {player}"),
    ],
)
def test_a_slip_is_one_fault_with_the_right_advice(pack, old, new, advice):
    change(pack, old, new)
    (told,) = [fault.told("de") for fault in check_pack(pack).faults]
    assert advice in told


def test_a_question_without_its_decision_is_told_both_keys(pack):
    change(pack, "- happiness: 2", "- Frage: Was nun?")
    told = " ".join(fault.told("de") for fault in check_pack(pack).faults)
    assert "Meinst du „ask“?" in told and "Hier fehlt „decide:“" in told


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("languages: [de]", "Languages: Deutsch"),
        ("languages: [de]", "languages: [German, de-AT]"),
        ("also: [Ida, Oma]", "also: Ida, Oma"),
        ("1-3:", "1–3:"),
    ],
)
def test_ordinary_ways_of_writing_make_no_difference(pack, old, new):
    before = load_pack(pack)
    change(pack, old, new)
    assert load_pack(pack).model_dump() == before.model_dump()


def test_story_may_begin_with_the_name_of_a_step(pack):
    change(pack, "- happiness: 2", "- |\n                    Pause für 5 Minuten!")
    assert load_pack(pack).outline.scripts["chose.fest.kuchen"][1].de.strip() == "Pause für 5 Minuten!"


def test_a_copy_of_a_file_is_named_as_a_likely_cause(pack):
    shutil.copy(pack / "story.yaml", pack / "story (Konflikt).yaml")
    with pytest.raises(Problem) as refused:
        load_pack(pack)
    assert re.search(r"story \(Konflikt\).* nur eine Kopie", refused.value.told("de"))


def test_a_first_pack_of_plain_text_plays(tmp_path):
    (file := tmp_path / "schule.yaml").write_bytes(FIRST_PACK.encode("cp1252"))
    assert [fault.problem.key for fault in check_pack(file).faults] == ["check.no-free-action"]
    family = Family("en", pack=str(file), players="Jürgen")
    with closing(family.host):
        heard = [family.greeting]
        while family.view.kind != "end":
            heard.append(family.type(family.view.options[0].say))
    for words in ("Auf dem Schulhof sitzt ein Igel.", "Was machst du, Jürgen?", "Er schmatzt."):
        assert words in " ".join(heard)


def test_every_key_has_a_german_word():
    schema = json.loads(json_schema())
    keys = {key for model in [schema, *schema["$defs"].values()] for key in model.get("properties", ())}
    assert keys - {word for words in _english().values() for word in words} == SAME_IN_GERMAN
