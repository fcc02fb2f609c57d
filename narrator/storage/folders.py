"""Where things live: in the checkout when run from one, else in the user's data folder."""

import os
from pathlib import Path

from platformdirs import user_data_path

_PACKAGE = Path(__file__).resolve().parent.parent
# Only the wheel has the campaign inside the package.
_CHECKOUT = None if (_PACKAGE / "content").is_dir() else _PACKAGE.parent


def _named(variable: str) -> Path | None:
    value = os.environ.get(variable)
    return Path(value).expanduser() if value else None


def _user_data() -> Path:
    return user_data_path("narrator", appauthor=False)


def home_folder() -> Path:
    return _named("NARRATOR_HOME") or (_CHECKOUT / "saves" if _CHECKOUT else _user_data())


def saves_folder() -> Path:
    in_checkout = _CHECKOUT is not None and _named("NARRATOR_HOME") is None
    return home_folder() if in_checkout else home_folder() / "saves"


def private_packs_folder() -> Path:
    return home_folder() / "packs"


def models_folder() -> Path:
    return _named("NARRATOR_MODELS") or (_CHECKOUT or _user_data()) / "models"


def content_folder() -> Path:
    return (_CHECKOUT or _PACKAGE) / "content"
