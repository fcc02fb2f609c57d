"""Files → pixels, at a size that is enough for reading."""

import io
import warnings
from pathlib import Path

import numpy as np
import pillow_heif
from numpy.typing import NDArray
from PIL import Image, ImageOps, ImageStat

from narrator.language import Problem

# Height × width × red, green, blue.
Pixels = NDArray[np.uint8]

MOST_MEGAPIXELS = 110
MOST_MEGABYTES = 160
_LONGEST_SIDE = 3200
_FORMATS = ("JPEG", "PNG", "HEIF", "WEBP", "TIFF", "BMP", "GIF")

pillow_heif.register_heif_opener()


def load_picture(source: Path | bytes) -> Pixels:
    name = source.name if isinstance(source, Path) else ""
    unnamed = "" if name else "-unnamed"
    if isinstance(source, Path) and not source.is_file():
        raise Problem("reading.no-file", path=source)
    size = source.stat().st_size if isinstance(source, Path) else len(source)
    too_large = Problem(
        f"reading.too-large{unnamed}", name=name, pixels=MOST_MEGAPIXELS, bytes=MOST_MEGABYTES
    )
    if size > MOST_MEGABYTES * 1e6:
        raise too_large
    try:
        with warnings.catch_warnings(action="ignore"):
            file = source if isinstance(source, Path) else io.BytesIO(source)
            with Image.open(file, formats=_FORMATS) as image:
                if image.width * image.height > MOST_MEGAPIXELS * 1e6:
                    raise too_large
                return _decoded(image)
    except Image.DecompressionBombError:
        raise too_large from None
    except PermissionError:
        raise
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise Problem(f"reading.not-a-picture{unnamed}", name=name) from None


def _decoded(image: Image.Image) -> Pixels:
    shrink = min(1.0, 0.9 * _LONGEST_SIDE / max(image.size))
    # A JPEG decodes several times faster at a fraction of its size.
    image.draft("RGB", (int(image.width * shrink) or 1, int(image.height * shrink) or 1))
    if image.mode.startswith("I"):
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        # Light ink on nothing needs a dark ground.
        image = image.convert("RGBA")
        ink, shown = image.convert("L"), image.getchannel("A")
        is_light = (
            ImageStat.Stat(shown).mean[0] < 128
            and shown.getbbox()
            and ImageStat.Stat(ink, shown).mean[0] > 170
        )
        image = Image.alpha_composite(Image.new("RGBA", image.size, "black" if is_light else "white"), image)
    if image.mode != "RGB":
        image = image.convert("RGB")
    if (factor := round(max(image.size) / _LONGEST_SIDE)) > 1:
        image = image.reduce(factor)
    return np.asarray(ImageOps.exif_transpose(image))
