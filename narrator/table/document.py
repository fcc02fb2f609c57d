"""The page's HTML in the village's language. Nothing of the game is in it: that comes by the feed."""

import re
from html import escape
from pathlib import Path

import segno

from narrator import art
from narrator.language import Wording
from narrator.table.access import Access
from narrator.table.gallery import Gallery

_TEMPLATE = Path(__file__).with_name("page") / "index.html"
# {{message}} is a message of the topic `table`, {{icon:name}} the address of a picture.
_SLOT = re.compile(r"\{\{(icon:)?([\w-]+)}}")


def document(words: Wording, gallery: Gallery, access: Access) -> str:
    values = {"language": words.language, "heart": gallery.url(art.heart()), **_invitation(gallery, access)}

    def fill(slot: re.Match[str]) -> str:
        is_icon, name = slot.groups()
        if is_icon:
            return gallery.url(art.icon(name))
        return escape(values[name] if name in values else words.say(f"table.{name}"))

    return _SLOT.sub(fill, _TEMPLATE.read_text(encoding="utf-8"))


def _invitation(gallery: Gallery, access: Access) -> dict[str, str]:
    url = next(iter(access.network_urls), "")
    code = segno.make_qr(url).svg_inline(light="white", omitsize=True)
    picture = code.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
    return {"network-url": url, "network-code": gallery.url(picture)}
