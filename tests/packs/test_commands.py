import json
import shutil

import jsonschema
import pytest
import yaml

from narrator.authoring.starter import json_schema, new_pack
from narrator.language import Problem
from narrator.pack.loading import load_pack
from narrator.storage.folders import private_packs_folder
from narrator.storage.packs import find_pack, pack_reference
from tests.support.pack_files import EXAMPLE, narrator_pack


def test_a_new_pack_is_sound_and_has_its_own_id(tmp_path):
    assert narrator_pack("new", "Jürgens Dorf", cwd=tmp_path).returncode == 0
    checked = narrator_pack("check", "Jürgens Dorf", "--json", cwd=tmp_path)
    counts = json.loads(checked.stdout)
    assert (checked.returncode, counts["faults"]) == (0, [])
    assert [counts[key] for key in ("events", "catalogue", "sections", "endings")] == [4, 1, 2, 2]
    assert min(counts["words"]["de"], counts["words"]["en"]) > 200
    assert load_pack(tmp_path / "Jürgens Dorf").id == "jürgens-dorf"


def test_a_new_pack_overwrites_nothing(folder):
    with pytest.raises(Problem, match="already exists"):
        new_pack(folder.path)
    assert load_pack(folder.path).id == "example"


def test_faults_are_told_in_the_chosen_language_and_as_json(folder):
    checked = narrator_pack("check", folder.change("format: 1", "formt: 1").path, "--lang", "de", "--json")
    [fault] = json.loads(checked.stdout)["faults"]
    assert (checked.returncode, fault["line"]) == (2, 3)
    assert "pack.yaml:3: Den Schlüssel „formt“ gibt es hier nicht. Meinst du „format“?" in checked.stderr


@pytest.mark.parametrize(("language", "heading"), [("en", "Never reached"), ("de", "Nie erreicht")])
def test_a_simulation_is_summed_up_in_either_language(language, heading):
    simulated = narrator_pack("simulate", "example", "--campaigns", 1, "--run", 1, "--lang", language)
    assert simulated.returncode == 0
    assert heading in simulated.stdout


def test_a_stuck_simulation_fails(folder):
    folder.add_steps("[{decide: toll, options: {pay: {say: {en: pay}, cost: {ore: 1}}}}]")
    simulated = narrator_pack("simulate", folder.path, "--campaigns", 1, "--json")
    assert simulated.returncode == 2
    assert json.loads(simulated.stdout)["stuck"][0]["where"] == "toll"


def as_an_editor_reads(text):
    return json.loads(json.dumps(yaml.safe_load(text)))


def test_the_schema_accepts_each_file_of_the_example_and_finds_slips():
    validator = jsonschema.Draft202012Validator(json.loads(json_schema()))
    for file in EXAMPLE.iterdir():
        validator.validate(as_an_editor_reads(file.read_text(encoding="utf-8")))
    for slip in ("prologue: [gian: {wood: 1}]", "sections: {twelve: {do: []}}", "titel: {de: x}"):
        assert not validator.is_valid(as_an_editor_reads(slip))


def test_a_pack_is_found_by_id_or_path_and_referred_to_from_anywhere(folder, monkeypatch):
    private = shutil.copytree(EXAMPLE, private_packs_folder() / "ours")
    monkeypatch.chdir(folder.path.parent)
    assert (find_pack("Example"), find_pack("ours")) == (EXAMPLE, private)
    assert [pack_reference(name) for name in (str(EXAMPLE), "OURS")] == ["example", "ours"]
    assert pack_reference("my pack") == str(folder.path.resolve())


@pytest.mark.parametrize("name", ["", "vilage", "~nobody/x", "x" * 5000, "a\0b"], ids=range(5))
def test_an_unknown_pack_is_refused_with_the_known_ones(name):
    with pytest.raises(Problem, match=r"example.*village"):
        find_pack(name)
