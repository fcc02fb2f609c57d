"""Reading a pack from its folder."""

from pathlib import Path
from typing import Any

import yaml

from narrator.pack.schema import Pack


def load_pack(path: Path) -> Pack:
    merged: dict[str, Any] = {}
    for file in sorted(path.rglob("*.yaml")) if path.is_dir() else [path]:
        for key, value in yaml.load(file.read_text(encoding="utf-8"), yaml.CBaseLoader).items():
            merged[key] = merged[key] | value if key in merged else value
    return Pack.model_validate(merged)
