"""The page's HTML in the village's language. Nothing of the game is in it: that comes by the feed."""

import re
from html import escape
from pathlib import Path

import segno

from narrator import art
from narrator.language import Wording
from narrator.table.access import Access
from narrator.table.gallery import Gallery

_PAGE = Path(__file__).with_name("page")
# {{message}} is a message of the topic `table`, {{icon:name}} the address of a picture.
_SLOT = re.compile(r"\{\{(icon:)?([\w-]+)}}")
LOCKED_DOOR_STYLE = (
    "body{margin:8vh auto;max-width:30rem;padding:1rem;background:#f0d9a8;color:#3b2a24;text-align:center}"
    "h1{font:1.5rem/1.3 system-ui,sans-serif}svg{height:40vmin}"
)


def document(words: Wording, gallery: Gallery, access: Access, sitting: str) -> str:
    values = {"language": words.language, "sitting": sitting, "heart": gallery.url(art.heart())}
    values |= _invitation(gallery, access)

    def fill(slot: re.Match[str]) -> str:
        is_icon, name = slot.groups()
        if is_icon:
            return gallery.url(art.icon(name))
        return escape(values[name] if name in values else words.say(f"table.{name}"))

    return _SLOT.sub(fill, (_PAGE / "index.html").read_text(encoding="utf-8"))


def locked_door(words: Wording, refusal: str) -> str:
    """For a browser that is refused. It may load nothing more, so the picture is part of it."""
    texts = {"title": words.say("table.title"), "reason": words.say(f"table.{refusal}")}
    values = {name: escape(text) for name, text in texts.items()}
    values |= {"language": words.language, "picture": art.icon("locked"), "style": LOCKED_DOOR_STYLE}
    return _SLOT.sub(lambda slot: values[slot[2]], (_PAGE / "locked.html").read_text(encoding="utf-8"))


def _invitation(gallery: Gallery, access: Access) -> dict[str, str]:
    url = next(iter(access.network_urls), "")
    code = segno.make_qr(url).svg_inline(light="white", omitsize=True)
    picture = code.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
    return {"network-url": url, "network-code": gallery.url(picture)}
