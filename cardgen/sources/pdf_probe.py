"""Prints a line of JSON for each page of a PDF.

It is run as a program of its own, because PDFium cannot be interrupted, and a small file can ask it for endless work.
"""

import faulthandler
import hashlib
import json
import sys
from contextlib import suppress
from typing import Any

MAX_PAGES = 2_000
MAX_SECONDS_A_PAGE = 5
MAX_MEMORY = 2 * 2**30
_THUMBNAIL = 200  # Pixels: enough to tell two cards apart by one digit.


def main(path: str) -> None:
    import pypdfium2 as pdfium

    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # There is a lower limit already.
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        faulthandler.dump_traceback_later(MAX_SECONDS_A_PAGE, exit=True)
        document = pdfium.PdfDocument(path)
        _say(pages=len(document))
        for index in range(len(document) if len(document) <= MAX_PAGES else 0):
            faulthandler.dump_traceback_later(MAX_SECONDS_A_PAGE, exit=True)
            _say(**_described(document[index]))
    except pdfium.PdfiumError as error:
        _say(error="password" if "password" in str(error).lower() else "damaged")


def _described(page: Any) -> dict[str, object]:
    pixels = page.render(scale=_THUMBNAIL / max(page.get_size())).to_pil().tobytes()
    described = {
        "shown": page.get_bbox(),
        "trim": page.get_trimbox(fallback_ok=False),
        "bleed": page.get_bleedbox(fallback_ok=False),
        "is_turned": page.get_rotation() in (90, 270),
        "look": hashlib.sha256(pixels).hexdigest() if pixels.strip(b"\xff") else "",
    }
    page.close()
    return described


def _say(**values: object) -> None:
    print(json.dumps(values), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
