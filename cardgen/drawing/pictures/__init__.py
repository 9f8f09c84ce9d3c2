"""Pictures of every kind: pixels, SVG drawings and the pages of a PDF."""

import re
from pathlib import Path

from cardgen.drawing.pictures.files import picture_file
from cardgen.drawing.pictures.picture import Picture
from cardgen.drawing.pictures.pixels import PixelPicture
from cardgen.drawing.units import BadValue

__all__ = ["PICTURE_SUFFIXES", "Picture", "is_picture_name", "open_picture", "split_name"]

_SVG_SUFFIXES = (".svg", ".svgz")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff", *_SVG_SUFFIXES)
_POINTER_BYTES = 200
_WITH_PART = re.compile(r"(.*\.(?:svgz?|pdf))#([^#/\\]*)", re.IGNORECASE | re.DOTALL)


def split_name(name: str) -> tuple[str, str]:
    """The file and the part of it: `icons.svg#wood`, `deck.pdf#3`. Any other # belongs to the file's name."""
    found = _WITH_PART.fullmatch(name)
    return (found[1], found[2]) if found else (name, "")


def is_picture_name(name: str) -> bool:
    return split_name(name)[0].lower().endswith((*PICTURE_SUFFIXES, ".pdf"))


def open_picture(path: Path, part: str = "", fonts: tuple[Path, ...] = ()) -> Picture:
    """`part` is an SVG element's id or a PDF's page number, and `fonts` are for an SVG's text. Raises BadValue."""
    file = picture_file(path)
    if file.stamp[0] < _POINTER_BYTES and file.read(_POINTER_BYTES).startswith(b"version https://git-lfs"):
        raise BadValue(f"{path.name} is only Git LFS's pointer to the real file. Run git lfs pull.")
    if path.suffix.lower() in _SVG_SUFFIXES:
        from cardgen.drawing.svg.picture import SvgPicture

        return SvgPicture(file, part, fonts)
    if path.suffix.lower() == ".pdf":
        from cardgen.drawing.pictures.pdf_pages import PdfPage

        return PdfPage(file, part)
    return PixelPicture(file)
