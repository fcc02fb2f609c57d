"""The one place where the bytes of a file that a person wrote become text."""

import chardet

# What editors write for German and English. Unicode is listed with and without a byte-order mark.
# Mac Roman is left out: in a short English text, Windows' ’ would be taken for its í.
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_ENCODINGS = (*_UNICODE, "cp1252")


def text_of(data: bytes) -> str | None:
    """None if it is no text, such as a picture. A broken character becomes U+FFFD."""
    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"]
    return data.decode(found, errors="replace") if found else None
