"""A PDF's pages as pictures. Any text layer is ignored: it knows nothing of green boxes."""

from pathlib import Path

import numpy as np
import pypdfium2

from narrator.box.reading.picture import Pixels
from narrator.language import Problem

MOST_PDF_PAGES = 500
_PDF_SIDE = 2400


def pdf_pages(path: Path) -> int:
    with _pdf(path) as document:
        pages = len(document)
    if pages > MOST_PDF_PAGES:
        raise Problem("reading.too-many-pages", name=path.name, pages=MOST_PDF_PAGES)
    return pages


def load_pdf_page(path: Path, index: int) -> Pixels:
    with _pdf(path) as document:
        try:
            page = document[index]
            image = page.render(scale=_PDF_SIDE / max(page.get_size())).to_pil()
        except pypdfium2.PdfiumError:
            raise Problem("reading.bad-pdf", name=path.name) from None
        return np.array(image.convert("RGB"))


def _pdf(path: Path) -> pypdfium2.PdfDocument:
    try:
        return pypdfium2.PdfDocument(path)
    except pypdfium2.PdfiumError:
        raise Problem("reading.bad-pdf", name=path.name) from None
