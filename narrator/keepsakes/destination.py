"""Where a keepsake's files go."""

from dataclasses import dataclass
from pathlib import Path

from narrator.language import Problem


@dataclass(frozen=True)
class Destination:
    """One main file. The others lie beside it and are named after it."""

    main: Path

    def beside(self, part: str, suffix: str) -> Path:
        return self.main.with_name(f"{self.main.stem}-{part}{suffix}")


def destination(output: Path, name: str, suffixes: tuple[str, ...]) -> Destination:
    """`output` is the main file if it ends in one of `suffixes`, and else a folder for one called `name`."""
    if output.is_dir():
        return Destination(output / f"{name}{suffixes[0]}")
    if output.suffix.lower() in suffixes:
        return Destination(output)
    looks_like_a_file = output.suffix[1:].isalnum() and output.suffix[1:2].isalpha()
    if output.exists() or looks_like_a_file:
        raise Problem("keepsakes.wrong-output", path=output, suffix=suffixes[0])
    return Destination(output / f"{name}{suffixes[0]}")
