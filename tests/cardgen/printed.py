"""Reads a real PDF back. Positions are in millimetres from the top left corner of the page."""

import re
import zlib
from ctypes import c_double
from typing import NamedTuple

import pypdfium2 as pdfium
from PIL import ImageStat

MM = 25.4 / 72


class Face(NamedTuple):
    """Where a card, token or mat lies: the corners that are its own top left and bottom right."""

    origin: tuple[float, float]
    across: tuple[float, float]
    down: tuple[float, float]

    def point(self, x, y):
        return tuple(self.origin[axis] + x * self.across[axis] + y * self.down[axis] for axis in (0, 1))


class Printed:
    def __init__(self, source):
        self.data = source if isinstance(source, bytes) else source.read_bytes()
        self.document = pdfium.PdfDocument(self.data)

    def __len__(self):
        return len(self.document)

    def size(self, page=0):
        return tuple(round(side * MM, 2) for side in self.document[page].get_size())

    def text(self, page=None):
        pages = range(len(self)) if page is None else [page]
        return " ".join(" ".join(self.document[index].get_textpage().get_text_range() for index in pages).split())

    def faces(self, page=0):
        """Those that lie directly on the page, found by following its transforms to each one's tag."""
        height, words = self.document[page].get_height(), self._operators(page)
        stack, depth, matrices = [pdfium.PdfMatrix()], 0, []
        for at, word in enumerate(words):
            if word == b"q":
                stack.append(stack[-1])
            elif word == b"Q":
                stack.pop()
            elif word == b"cm":
                stack[-1] = pdfium.PdfMatrix(*map(float, words[at - 6 : at])).multiply(stack[-1])
            elif word == b"BMC":
                matrices += [] if depth else [stack[-1]]
                depth += 1
            elif word == b"EMC":
                depth -= 1
        return [Face((m.e * MM, (height - m.f) * MM), (m.a * MM, -m.b * MM), (m.c * MM, -m.d * MM)) for m in matrices]

    def _operators(self, page):
        number = re.findall(rb"/Type /Page /[^\n]*/Contents (\d+)", self.data)[page]
        start = re.search(rb"\n%b 0 obj\n.*\nstream\n" % number, self.data).end()
        return zlib.decompressobj().decompress(memoryview(self.data)[start:]).split()

    def find(self, words, page=0):
        """The left, top, right and bottom of the first place where the words are printed."""
        height, text = self.document[page].get_height(), self.document[page].get_textpage()
        start, count = text.search(words, match_case=True).get_next()
        boxes = [text.get_charbox(index) for index in range(start, start + count)]
        left, bottom, right, top = (pick(box[side] for box in boxes) for side, pick in enumerate((min, min, max, max)))
        return left * MM, (height - top) * MM, right * MM, (height - bottom) * MM

    def pictures(self, page=0):
        return list(self.document[page].get_objects(filter=[pdfium.raw.FPDF_PAGEOBJ_IMAGE], max_depth=4))

    def image(self, page=0, per_mm=4):
        return self.document[page].render(scale=per_mm * MM).to_pil().convert("RGB")

    def color(self, x, y, page=0):
        """The colour at a point of the page's first face."""
        left, top = self.faces(page)[0].point(x, y)
        return self.image(page).getpixel((int(left * 4), int(top * 4)))

    def inked(self, below=200):
        """The bounds of all that is drawn on the first card, if that is 63 × 88 mm."""
        dark = self.card_image(10).convert("L").point(lambda value: 255 * (value < below))
        return tuple(side / 10 for side in dark.getbbox())

    def card_image(self, per_mm, bleed=0):
        (left, top), (width, height) = self.faces()[0].origin, self.size()
        crop = [(side - bleed) / MM for side in (left, height - top - 88, width - left - 63, top)]
        return self.document[0].render(scale=per_mm * MM, crop=crop).to_pil().convert("RGB")

    def letters(self):
        """Each character of the first page, with where it starts on the first card and on which baseline."""
        page, (left, top) = self.document[0], self.faces()[0].origin
        text, x, y, found = page.get_textpage(), c_double(), c_double(), []
        for index in range(text.count_chars()):
            pdfium.raw.FPDFText_GetCharOrigin(text, index, x, y)
            letter = chr(pdfium.raw.FPDFText_GetUnicode(text, index))
            found.append((letter, x.value * MM - left, (page.get_height() - y.value) * MM - top))
        return [letter for letter in found if not letter[0].isspace() and 0 <= letter[2] <= 88]

    def fonts(self):
        return {name.split(b"+")[1].split()[0].decode() for name in self.data.split(b"/BaseFont")[1:]}

    def ink(self, every=1):
        """Cyan, magenta and yellow together, as a share of covering the pages in black."""
        # A coarser picture would widen each hairline to a whole pixel.
        means = [mean for page in range(0, len(self), every) for mean in ImageStat.Stat(self.image(page, 6)).mean]
        return 1 - sum(means) / len(means) / 255
