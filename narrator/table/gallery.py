"""The pictures that the page has been given."""

from base64 import b64encode
from hashlib import sha256

_LARGEST_INLINE = 30_000  # characters; a whole board has more


class Gallery:
    """A picture is named by its content, so one that the story has not reached cannot be asked for."""

    def __init__(self) -> None:
        self._pictures: dict[str, str] = {}

    def url(self, svg: str) -> str:
        name = sha256(svg.encode()).hexdigest()[:20]
        self._pictures[name] = svg
        return f"/pictures/{name}.svg"

    def at_once(self, svg: str) -> str:
        """For a new picture that should show together with its words, and not a request later."""
        if len(svg) > _LARGEST_INLINE:
            return self.url(svg)
        return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"

    def find(self, name: str) -> str | None:
        return self._pictures.get(name)
