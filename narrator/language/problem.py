"""The one kind of error that players are told about."""

from narrator.language.wording import Language, wording


class Problem(Exception):
    """Bad input or a fault with a cure. It carries a message's key, so it can be told in any language."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values

    def told(self, language: Language) -> str:
        values = {
            slot: value.told(language) if isinstance(value, Problem) else value
            for slot, value in self.values.items()
        }
        return wording(language).say(self.key, 0, **values)

    def __str__(self) -> str:
        return self.told("en")
