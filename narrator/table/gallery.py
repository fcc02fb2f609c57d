"""The pictures that the page has been given."""

from hashlib import sha256


class Gallery:
    """A picture is named by its content, so one that the story has not reached cannot be asked for."""

    def __init__(self) -> None:
        self._pictures: dict[str, str] = {}

    def url(self, svg: str) -> str:
        name = sha256(svg.encode()).hexdigest()[:20]
        self._pictures[name] = svg
        return f"/pictures/{name}.svg"

    def find(self, name: str) -> str | None:
        return self._pictures.get(name)
