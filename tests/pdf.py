"""Reading a PDF back, with the engine that Chrome shows it with."""

from pathlib import Path
from typing import NamedTuple

import pypdfium2


class Page(NamedTuple):
    text: str
    size: tuple
    images: int
    fonts: set  # each as its name, and whether it is embedded


def read_pdf(path):
    pages = []
    with pypdfium2.PdfDocument(Path(path).read_bytes()) as document:
        for page in document:
            parts = list(page.get_objects())
            fonts = [part.get_font() for part in parts if isinstance(part, pypdfium2.PdfTextObj)]
            pages.append(
                Page(
                    " ".join(page.get_textpage().get_text_range().split()),
                    page.get_size(),
                    sum(isinstance(part, pypdfium2.PdfImage) for part in parts),
                    {(font.get_base_name().split("+")[-1], font.is_embedded) for font in fonts},
                )
            )
    return pages
