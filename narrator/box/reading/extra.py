"""Reading pictures needs libraries that the rest of the narrator does without."""

from importlib.util import find_spec

from narrator.language import Problem

_MODULES = ("cv2", "onnxruntime", "PIL", "pillow_heif", "pypdfium2", "rapidocr")


def require_extra() -> None:
    if missing := [name for name in _MODULES if find_spec(name) is None]:
        raise Problem("reading.no-extra", missing=", ".join(missing))
