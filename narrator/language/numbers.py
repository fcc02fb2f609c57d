"""Numbers as words."""

from functools import cache, lru_cache

from unicode_rbnf import RbnfEngine


@cache
def _engine(language: str) -> RbnfEngine:
    return RbnfEngine.for_language(language)


@lru_cache(maxsize=4096)
def spell(number: int, language: str, form: str = "numbering") -> str:
    """`form` is a CLDR rule set: "numbering" (eins), "cardinal-feminine" (eine), "ordinal" (erste)."""
    return _engine(language).format_number(number, ruleset_names=[f"spellout-{form}"]).text
