"""Loading grows no faster than the pack: time per megabyte at the campaign's size, and at ten times that.

    python benchmarks/loading.py

The packs are generated, with as many cards, sections and stickers as the campaign for each tenth.
"""

import sys
import tempfile
import time
from pathlib import Path

from narrator.pack.loading import load_pack
from narrator.storage.packs import find_pack

ROUNDS = 5
ALLOWANCE = 1.25  # for noise, and for a larger pack fitting the processor's caches less well


def story(indent: int, name: str) -> str:
    lines = [
        "- de: |",
        f"    Am Morgen steht die Ziege {name} vor der Tür und kaut an einer Socke, die keinem gehört.",
        "    @ida Die gehört mir nicht, und ich habe sie auch noch nie im Leben gesehen!",
        "  en: |",
        f"    In the morning the goat {name} is at the door, chewing a sock that belongs to nobody.",
        "    @ida Well, she isn't mine, and I have never seen her before in all my life!",
    ]
    return "".join(" " * indent + line + "\n" for line in lines)


def decision(indent: int, name: str) -> str:
    margin = " " * indent
    text = f"{story(indent, name) * 2}{margin}- decide: {name}\n{margin}  options:\n"
    for option, effect in (("keep", "gain: {food: 2}"), ("shoo", "{happiness: 1, if: {lives: ida}}")):
        text += f"{margin}    {option}:\n{margin}      say: {{de: Ziege {option}, en: {option} the goat}}\n"
        text += f"{margin}      then:\n{story(indent + 8, name)}{margin}        - {effect}\n"
    return text


def year(number: int) -> str:
    title = "title: {de: Die Ziege, en: The goat}"
    text = f"years:\n  {number}:\n    {title}\n    events:\n"
    for n in range(12):
        text += f"      e{number}-{n}:\n        {title}\n        do:\n{decision(10, f'e{number}-{n}')}"
        text += f"          - place: s{number}-{n}\n          - draw: {number * 6 + n // 2}\n"
    text += "catalogue:\n"
    for n in range(6):
        text += f"  {number * 6 + n}:\n    {title}\n    do:\n{decision(6, f'c{number}-{n}')}"
    text += "sections:\n"
    for n in range(15):
        text += f"  {number}.{n}:\n    do:\n{decision(6, f'p{number}-{n}')}"
    text += "stickers:\n"
    for n in range(12):
        text += f"  s{number}-{n}:\n    name: {{de: der Stall, en: the shed}}\n"
        text += "    villagers: [ida]\n    actions:\n"
        text += f"      a{number}-{n}: {{say: {{de: besuchen, en: visit}}, then: [read_next: {number}]}}\n"
    return text


def write_pack(folder: Path, years: int) -> Path:
    folder.mkdir()
    frame = "id: big\ntitle: {de: Groß, en: Big}\npeople:\n  ida: {name: {de: Ida, en: Ida}}\n"
    (folder / "pack.yaml").write_text(frame, encoding="utf-8")
    for number in range(1, years + 1):
        (folder / f"{number}.yaml").write_text(year(number), encoding="utf-8")
    return folder


def measure(name: str, folder: Path) -> float:
    """Processor seconds for each megabyte, in the best round."""
    megabytes = sum(file.stat().st_size for file in folder.rglob("*.yaml")) / 1e6
    rounds = []
    for _ in range(ROUNDS):
        began = time.process_time()
        assert load_pack(folder).outline.scripts
        rounds.append(time.process_time() - began)
    print(f"{name:10} {megabytes:5.2f} MB  {min(rounds):5.2f} s  {min(rounds) / megabytes:5.2f} s/MB")
    return min(rounds) / megabytes


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        small = measure("10 years", write_pack(Path(scratch, "small"), 10))
        large = measure("100 years", write_pack(Path(scratch, "large"), 100))
    print(f"Time per megabyte at ten times the size: {large / small:.2f} times (at most {ALLOWANCE})")
    measure("village", find_pack("village"))
    return int(large / small > ALLOWANCE)


if __name__ == "__main__":
    sys.exit(main())
