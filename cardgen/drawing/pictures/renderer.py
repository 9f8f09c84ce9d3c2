"""The program that runs PDFium and resvg on other people's files. See `rendering`, which starts it.

It imports nothing of cardgen's, so that it starts quickly.
"""

import marshal
import os
import signal
import sys
from contextlib import suppress
from functools import lru_cache
from typing import Any

MAX_MEMORY = 2_000_000_000
Corners = tuple[float, float, float, float]


def svg(markup: str, options: dict[str, Any]) -> bytes:
    import resvg_py

    return bytes(resvg_py.svg_to_bytes(svg_string=markup, **options))


@lru_cache(maxsize=1)
def _document(path: str, _stamp: object) -> Any:
    import pypdfium2

    with open(path, "rb") as file:  # noqa: PTH123 - Read whole, since Windows cannot replace a file that is open.
        return pypdfium2.PdfDocument(file.read())


def pdf_length(path: str, stamp: object) -> int:
    return len(_document(path, stamp))


def pdf_boxes(path: str, stamp: object, index: int) -> tuple[Corners, Corners | None, Corners | None, int]:
    """What shows of the page, its TrimBox, its BleedBox and its rotation."""
    page = _document(path, stamp)[index]
    return page.get_bbox(), page.get_trimbox(False), page.get_bleedbox(False), page.get_rotation()


def pdf_pixels(path: str, stamp: object, index: int, size: tuple[int, int], placed: tuple[int, ...]) -> bytes:
    """RGB rows of this size. `placed` is the left, top, width and height of the whole page among them."""
    import pypdfium2
    from pypdfium2 import raw

    bitmap = pypdfium2.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGR, rev_byteorder=True)
    raw.FPDFBitmap_FillRect(bitmap, 0, 0, *size, 0xFFFFFFFF)
    flags = raw.FPDF_REVERSE_BYTE_ORDER | raw.FPDF_ANNOT | raw.FPDF_PRINTING
    page = _document(path, stamp)[index]
    raw.FPDF_RenderPageBitmap(bitmap, page, *placed, 0, flags)
    return bytes(bitmap.buffer)


def main() -> None:
    with suppress(ImportError, ValueError, OSError):  # Not every system has these limits.
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    jobs: dict[str, Any] = {job.__name__: job for job in (svg, pdf_length, pdf_boxes, pdf_pixels)}
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Whatever a library prints must not get among the replies.
    while True:
        try:
            name, arguments, seconds = marshal.load(sys.stdin.buffer)
        except EOFError:
            return
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_PROF, seconds)  # Its signal ends the process, even inside a library.
        try:
            reply = (jobs[name](*arguments), "")
        except Exception as error:
            reply = (None, str(error) or type(error).__name__)
        marshal.dump(reply, replies)
        replies.flush()


if __name__ == "__main__":
    main()
