"""A village's name is only text: it is compared loosely and never used as a path."""

import hashlib
import re
import unicodedata

from narrator.language import Problem

LONGEST_NAME = 100
_APOSTROPHES = str.maketrans("’‘`´", "''''")


def checked_name(name: str) -> str:
    tidy = " ".join(unicodedata.normalize("NFC", name).split())
    unprintable = any(unicodedata.category(sign) in ("Cc", "Cs") for sign in tidy)
    if not tidy or len(tidy) > LONGEST_NAME or unprintable:
        raise Problem("saves.bad-name", most=LONGEST_NAME)
    return tidy


def name_key(name: str) -> str:
    """Equal for names that differ only in letter case, spacing, apostrophes or Unicode form."""
    folded = unicodedata.normalize("NFKD", name.translate(_APOSTROPHES)).casefold()
    return " ".join(unicodedata.normalize("NFKD", folded).split())


def slug(name: str) -> str:
    """What is left of a name in plain letters and digits."""
    letters = name_key(name).encode("ascii", "ignore").decode().replace("'", "")
    return "-".join(re.findall("[a-z0-9]+", letters))[:40] or "village"


def folder_name(name: str) -> str:
    """The hash keeps apart names with one slug, and keeps clear of `packs` and Windows' `con`."""
    return f"{slug(name)}-{hashlib.sha256(name_key(name).encode()).hexdigest()[:8]}"
