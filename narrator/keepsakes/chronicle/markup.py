"""HTML in which every plain string is text, whatever it holds."""

from collections.abc import Iterable
from html import escape


class Html(str):
    """Markup that is known to be ours."""


Content = str | None | Iterable["Content"]


def joined(*content: Content) -> Html:
    return Html("".join(map(_written, content)))


def tag(name: str, /, *content: Content, **attributes: str) -> Html:
    """`tag("p.note", ...)` has the class "note", and `aria_label` is written as `aria-label`."""
    name, *classes = name.split(".")
    if classes:
        attributes["class"] = " ".join(classes)
    written = "".join(f' {key.replace("_", "-")}="{escape(value)}"' for key, value in attributes.items())
    return Html(
        f"<{name}{written}>" if name in ("meta", "img") else f"<{name}{written}>{joined(content)}</{name}>"
    )


def _written(content: Content) -> str:
    if isinstance(content, Html):
        return content
    if isinstance(content, str):
        return escape(content, quote=False)
    return joined(*content or ())
