"""The pictures that the page has been given."""

import re
from hashlib import sha256

_ENCLOSED = re.compile(r'"picture:(\w+)"')


class Gallery:
    """A picture is named by its content, so one that the story has not reached cannot be asked for."""

    def __init__(self) -> None:
        self._pictures: dict[str, str] = {}

    def url(self, svg: str) -> str:
        """For a picture that is shown often or for long. A browser is slow to load it, but only once."""
        return f"/pictures/{self._keep(svg)}.svg"

    def at_once(self, svg: str) -> str:
        """For one that comes with a reply. The feed encloses it, and it shows together with its words."""
        return f"picture:{self._keep(svg)}"

    def find(self, name: str) -> str | None:
        return self._pictures.get(name)

    def enclosures(self, message: str) -> dict[str, str]:
        """The pictures that this JSON needs at once."""
        return {f"picture:{name}": svg for name in _ENCLOSED.findall(message) if (svg := self.find(name))}

    def _keep(self, svg: str) -> str:
        name = sha256(svg.encode()).hexdigest()[:20]
        self._pictures[name] = svg
        return name
