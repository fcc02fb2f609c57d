"""The example pack on disk, to be spoilt by a test."""

import shutil
import subprocess
import sys

from narrator.authoring.check import check_pack
from narrator.storage.folders import content_folder

EXAMPLE = content_folder() / "example"


class PackFolder:
    def __init__(self, path):
        self.path = shutil.copytree(EXAMPLE, path)

    def change(self, old, new):
        """In the first place that has it."""
        file = next(f for f in sorted(self.path.glob("*.yaml")) if old in f.read_text(encoding="utf-8"))
        file.write_text(file.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
        return self

    def add(self, text, name="zz.yaml"):
        (self.path / name).parent.mkdir(parents=True, exist_ok=True)
        (self.path / name).write_text(text, encoding="utf-8")
        return self

    def add_steps(self, steps):
        """As the closing of year 1."""
        return self.add(f"years:\n  1:\n    closing: {steps}\n", "steps.yaml")

    def faults(self):
        """Each as its kind and the line it points at. Both languages must be able to tell it."""
        found = []
        for fault in check_pack(self.path).faults:
            assert fault.told("de") != fault.told("en")
            lines = (self.path / fault.origin.file).read_text(encoding="utf-8").split("\n")
            found.append((fault.problem.key.split(".")[1], lines[fault.origin.line - 1].strip()))
        return found

    def kinds(self):
        return [kind for kind, _ in self.faults()]


def narrator_pack(*arguments, cwd=None):
    command = [sys.executable, "-m", "narrator", "pack", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", cwd=cwd)
