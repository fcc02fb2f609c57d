"""scripts/play in a bare clone, with stand-ins for the Pythons, their pip, and uv."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
NO_WHEEL = "ERROR: No matching distribution found for onnxruntime"
OFFLINE = f"WARNING: Retrying after connection broken by 'NewConnectionError'\n{NO_WHEEL}"
PINNED = "    The user requested (constraint) av==18.1.1\nERROR: ResolutionImpossible"
# It runs scripts/install.py for real, and passes for one version in all else.
PYTHON = f"""#!/bin/bash
case "$*" in
  *install.py*) exec {sys.executable} -S -c 'import runpy, sys
sys.executable, *sys.argv = [part for part in sys.argv[1:] if part not in ("-I", "-S")]
runpy.run_path(sys.argv[0], run_name="__main__")' "$0" "$@" ;;
  *sysconfig*) echo "MINOR linux $0" ;;
  "-m venv"*) rm -rf "$4"; mkdir -p "$4"/{{bin,Lib/site-packages}}; cp "$0" "$4/bin/python" ;;
  "-m pip install"*) asked="3.MINOR ${{@: -1}}"
    for name in av typer; do [[ $(<.venv/pins.txt) != *$'\\n'$name==* ]] || asked+=" $name"; done
    echo "$asked" >>"$CALLS"; pwd >.venv/Lib/site-packages/_editable_impl_narrator.pth
    [[ $asked =~ $WORKS ]] || {{ echo "$PIP_SAYS"; exit 1; }} ;;
  "-m narrator"*) echo "3.MINOR $*" ;;
esac
"""


class Clone:
    def __init__(self, folder):
        self.root, self.bin, self.calls = folder / "Jürgens Spiel (neu)", folder / "bin", folder / "calls"
        shutil.copytree(ROOT / "scripts", self.root / "scripts")
        for file in ["pyproject.toml", "requirements.lock", *ROOT.glob("narrator/language/*/setup.ftl")]:
            (target := self.root / (ROOT / file).relative_to(ROOT)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / file, target)
        self.bin.mkdir()
        for tool in ("bash", "dirname", "rm", "mkdir", "cp", "sh"):
            (self.bin / tool).symlink_to(shutil.which(tool))
        self.program("uname", "#!/bin/bash\necho Darwin")

    def program(self, name, text):
        (self.bin / name).write_text(text)
        (self.bin / name).chmod(0o755)

    def has(self, **pythons):
        for name, minor in pythons.items():
            self.program(name.replace("_", "."), PYTHON.replace("MINOR", str(minor)))

    def can_bring_a_python(self):
        self.has(brought=12)
        self.program("uv", f'#!/bin/bash\n[ "$2" != find ] || echo "{self.bin}/brought"')

    def play(self, *flags, works=".", pip_says=NO_WHEEL):
        """`works` matches the calls of pip that succeed: "3.12 .[voice,box] av typer" has these pinned."""
        self.calls.write_text("")
        variables = {"PATH": str(self.bin), "CALLS": str(self.calls), "WORKS": works, "PIP_SAYS": pip_says}
        played = subprocess.run(
            [self.root / "scripts" / "play", *flags],
            env=os.environ | variables,
            capture_output=True,
            text=True,
        )
        assert not re.search("Traceback|ERROR|not found", played.stderr)
        return played.returncode, played.stdout.strip(), played.stderr


@pytest.fixture
def clone(tmp_path):
    return Clone(tmp_path)


def test_an_older_python_gets_the_locked_versions_once_and_an_update_that_fails_costs_no_evening(clone):
    clone.has(python3=14, python3_12=12)
    assert clone.play("--json", works="^3.12.*av typer")[:2] == (0, "3.12 -m narrator play --json")
    assert clone.play() == (0, "3.12 -m narrator play", "")
    assert clone.calls.read_text() == ""
    (clone.root / "requirements.lock").write_text("newer")
    status, game, told = clone.play(works="never", pip_says=OFFLINE)
    assert (status, game) == (0, "3.12 -m narrator play") and "internet connection" in told


def test_the_clone_is_found_whatever_code_page_its_path_is_read_in(clone):
    clone.has(python3=11)
    clone.play()
    (pointer,) = clone.root.glob(".venv/Lib/site-packages/*.pth")
    assert (pointer.parent / pointer.read_text("cp1252")).resolve() == clone.root


@pytest.mark.parametrize("pythons", [{}, {"python3": 15}])
def test_a_python_is_brought_if_none_has_the_wheels(clone, pythons):
    clone.has(**pythons)
    clone.can_bring_a_python()
    assert clone.play(works=r"^3.12.*voice,box")[:2] == (0, "3.12 -m narrator play")


def test_only_a_pin_that_has_no_wheel_gives_way(clone):
    clone.has(python3=12)
    status, game, said = clone.play(works=r"box\] typer", pip_says=PINNED)
    assert (status, game) == (0, "3.12 -m narrator play") and "tested versions" in said


@pytest.mark.parametrize(("works", "told"), [(r"\[voice\]", "photos"), (r"\[box\]", "natural")])
def test_an_extra_that_has_no_wheel_is_left_out(clone, works, told):
    clone.has(python3=14)
    status, game, said = clone.play(works=works)
    assert (status, game) == (0, "3.14 -m narrator play") and told in said


@pytest.mark.parametrize(
    ("pip_says", "told"),
    [
        (NO_WHEEL, "python.org"),
        (OFFLINE, "Internetverbindung"),
        ("ERROR: OSError: [Errno 28] No space left on device", "Speicher ist voll"),
        ("Traceback (most recent call last):", "setup.log"),
    ],
)
def test_a_failure_is_told_with_its_cure_and_pips_words_go_to_the_log(clone, pip_says, told):
    clone.has(python3=13)
    status, game, said = clone.play("--lang", "de", works="never", pip_says=pip_says)
    assert (status, game) == (1, "") and told in said
    assert pip_says in (clone.root / "setup.log").read_text()


def test_with_no_python_and_no_network_it_says_where_to_get_one(clone):
    status, _, said = clone.play()
    assert status == 1 and "python.org" in said


def test_the_lock_file_has_every_dependency_in_a_version_that_fits_and_no_address():
    project, text = (
        tomllib.loads((ROOT / "pyproject.toml").read_text())["project"],
        (ROOT / "requirements.lock").read_text(),
    )
    locked = re.findall(r"^([\w.-]+)==(\S+)", text, re.MULTILINE)
    extras = (line for lines in project["optional-dependencies"].values() for line in lines)
    for wanted in map(Requirement, [*project["dependencies"], *extras]):
        versions = [version for name, version in locked if name == canonicalize_name(wanted.name)]
        assert any(version in wanted.specifier for version in versions), f"{wanted}: run scripts/lock"
    assert "://" not in text
    assert "platform_release" not in text  # see scripts/lock
