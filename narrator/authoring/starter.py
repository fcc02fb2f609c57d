"""What a writer begins with: the example pack, and the schema for an editor."""

import json
import re
import shutil
from pathlib import Path
from typing import Any

from narrator.language import Language, Problem
from narrator.pack.schema import Pack
from narrator.storage.folders import content_folder

SCHEMA_FILE = "pack.schema.json"
_PLAIN = {"Text": [], "Tell": [], "Wordings": ["array"]}
_STARTERS: dict[Language, str] = {"en": "example", "de": "_beispiel"}


def json_schema() -> str:
    """Describes any one file of a pack, so no top-level key is required."""
    schema = _as_editors_read(Pack.model_json_schema())
    del schema["required"]
    # What a pack of one language may write. One file does not show how many the pack has.
    for name, plain in _PLAIN.items():
        schema["$defs"][name]["type"] = ["object", "string", "number", "boolean", *plain]
    for model in schema["$defs"].values():
        if "de" in model.get("properties", {}):
            model["properties"]["text"] = model["properties"]["de"]
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}
    return json.dumps(schema, indent=2, ensure_ascii=False) + "\n"


def _as_editors_read(node: Any) -> Any:
    """An editor takes `draw: 12` for a number, and its patterns know no letters beyond ASCII."""
    if isinstance(node, list):
        return [_as_editors_read(child) for child in node]
    if isinstance(node, str):
        return node.replace(r"^\w[\w-]*$", r"^[^\s.]+$").replace(r"[\w.-]+", r"\S+")
    if not isinstance(node, dict):
        return node
    node = {_as_editors_read(key): _as_editors_read(child) for key, child in node.items()}
    if node.get("type") == "string" and "enum" not in node and "const" not in node:
        node["type"] = ["string", "number", "boolean"]
    if "patternProperties" in node:
        node["additionalProperties"] = False
    return node


def new_pack(folder: Path, language: Language = "en") -> None:
    """Copies the example for writers of that language, under an id made of the folder's name."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise Problem("check.folder-taken", path=folder)
    pack_id = "-".join(re.findall(r"\w+", folder.resolve().name.lower()))[:80] or "story"
    folder.mkdir(parents=True, exist_ok=True)
    starter = content_folder() / _STARTERS[language]
    for guide in starter.glob("*.txt"):
        shutil.copyfile(guide, folder / guide.name)
    for file in starter.glob("*.yaml"):
        text = file.read_text(encoding="utf-8").replace("\nid: example\n", f"\nid: {pack_id}\n")
        header = f"# yaml-language-server: $schema={SCHEMA_FILE}\n"
        (folder / file.name).write_text(header + text, encoding="utf-8")
    (folder / SCHEMA_FILE).write_text(json_schema(), encoding="utf-8")
