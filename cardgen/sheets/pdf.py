"""A PDF of pages of marks. Each drawing, picture and gradient is stored once."""

import re
import zlib
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import Any

from cardgen.drawing.colors import Color, Gradient
from cardgen.drawing.marks import Drawing, Figure, Mark
from cardgen.drawing.pictures.bitmaps import Bitmap, encode_all
from cardgen.drawing.pictures.encoding import Encoded
from cardgen.drawing.units import PT, Box, Size
from cardgen.sheets.numbers import numbers
from cardgen.sheets.operators import Painter
from cardgen.sheets.pdf_file import PdfFile, dictionary, string
from cardgen.sheets.pdf_text import PdfText

_RESOURCE = re.compile(r"/([XGS])(\d+) (?:Do|gs|sh)")
_CATEGORIES = {"X": "XObject", "G": "ExtGState", "S": "Shading"}


class Pdf:
    def __init__(self, title: str, lossless: bool = False, used_once: Collection[Drawing] = ()) -> None:
        """With `lossless`, every picture keeps all its pixels, exactly."""
        self.lossless, self._used_once = lossless, used_once
        self._title, self._file = title, PdfFile()
        self._painter = Painter(self)
        self._names: dict[object, str] = {}
        self._images: dict[tuple[Bitmap, Color | None], str] = {}
        self._references: list[str] = []
        self._pages: list[str] = []
        self._page_tree = self._file.reserve()
        self.text = PdfText(self._file, self.opacity)

    def add_page(self, size: Size, marks: Sequence[Mark], trim: Box | None = None) -> None:
        """A page with a `trim` is one card: all that lies outside the trim is its bleed."""
        width, height = size
        content = f"{1 / PT:.8f} 0 0 {-1 / PT:.8f} 0 {height / PT:.4f} cm\n{self._painter.paint(marks)}"
        page = {"Type": "/Page", "Parent": self._page_tree, "MediaBox": f"[0 0 {width / PT:.4f} {height / PT:.4f}]"}
        if trim:
            corners = (trim.x, height - trim.y - trim.h, trim.x + trim.w, height - trim.y)
            page |= {"TrimBox": f"[{numbers([corner / PT for corner in corners])}]", "BleedBox": page["MediaBox"]}
        page |= {"Contents": self._file.add_stream({}, content.encode()), "Resources": self._resources(content)}
        self._pages.append(self._file.add(page))

    def data(self, duplex: str | None = None) -> bytes:
        """`duplex` is the edge to flip on. A viewer's print dialog starts from these preferences."""
        preferences = {"PrintScaling": "/None"} | ({"Duplex": f"/DuplexFlip{duplex.title()}Edge"} if duplex else {})
        self.text.finish()
        self._fill_images()
        pages = {"Type": "/Pages", "Count": len(self._pages), "Kids": f"[{' '.join(self._pages)}]"}
        catalog = {"Type": "/Catalog", "Pages": self._file.add(pages, self._page_tree)}
        catalog["ViewerPreferences"] = dictionary(preferences)
        return self._file.data(catalog, {"Title": string(self._title), "Creator": "(cardgen)"})

    def drawing(self, drawing: Drawing) -> str:
        """One that is used once goes into its page, which is smaller and quicker than a stream of its own."""
        area = Box(0, 0, drawing.width, drawing.height).grown(drawing.bleed)
        if drawing in self._used_once:
            return f"q {numbers(area)} re W n\n{self._painter.paint(drawing.marks)} Q"
        if drawing not in self._names:
            self._add("X", drawing, self._form(self._painter.paint(drawing.marks), area))
        return f"{self._names[drawing]} Do"

    def figure(self, figure: Figure, color: Color | None, fades_as_one: bool) -> str:
        color = None if color == figure.only_color else color
        key = (figure, color, fades_as_one)
        if key not in self._names:
            marks = (figure.recolored(lambda old: color._replace(alpha=old.alpha)) if color else figure).marks
            group = {"Group": "<</S /Transparency>>"} if fades_as_one else {}
            self._add("X", key, self._form(self._painter.paint(marks), figure.view, group))
        return self._names[key]

    def image(self, bitmap: Bitmap, color: Color | None) -> str:
        """The pixels are filled in at the end, when all of them can be prepared side by side."""
        key = (bitmap, color)
        if key not in self._names:
            self._images[key] = self._file.reserve()
            self._add("X", key, self._images[key])
        return self._names[key]

    def _fill_images(self) -> None:
        bitmaps = list(dict.fromkeys(bitmap for bitmap, _ in self._images))
        encoded = dict(zip(bitmaps, encode_all(bitmaps, self.lossless), strict=True))
        masks: dict[Bitmap, str] = {}
        for (bitmap, color), reference in self._images.items():
            pixels = encoded[bitmap]
            keys, data = _image_keys(pixels, pixels.gray, pixels.jpeg), pixels.data
            if color:  # Every pixel is the one entry of a palette.
                keys = _image_keys(pixels, gray=True, jpeg=False) | {
                    "ColorSpace": f"[/Indexed /DeviceRGB 0 <{color.hex()[1:7]}>]"
                }
                data = zlib.compress(bytes((pixels.width + 1) * pixels.height))
            if pixels.alpha:
                if bitmap not in masks:
                    masks[bitmap] = self._file.add_stream(_image_keys(pixels, gray=True, jpeg=False), pixels.alpha)
                keys["SMask"] = masks[bitmap]
            self._file.add_stream(keys, data, reference)

    def opacity(self, alpha: float) -> str:
        key = ("opacity", round(alpha, 3))
        return self._names.get(key) or self._add("G", key, self._file.add({"ca": key[1], "CA": key[1]}))

    def shading(self, gradient: Gradient, of_alpha: bool = False) -> str:
        """Along the x axis from -1 to 1, or out to the unit circle."""
        key = ("shading", gradient._replace(angle=0, space=None), of_alpha)
        if key not in self._names:
            shading = {
                "ShadingType": 3 if gradient.radial else 2,
                "Coords": f"[{numbers(gradient.focus, 5)} 0 0 1]" if gradient.radial else "[-1 0 1 0]",
                "ColorSpace": "/DeviceGray" if of_alpha else "/DeviceRGB",
                "Extend": "[true true]",
                "Function": _blend(gradient, of_alpha),
            }
            self._add("S", key, self._file.add(shading))
        return self._names[key]

    def fading(self, gradient: Gradient, reach: int) -> str:
        """A soft mask that gives a gradient the transparency of its colours, this far from its centre."""
        key = ("fading", gradient._replace(angle=0, space=None), reach)
        if key not in self._names:
            group = {"Group": "<</S /Transparency /CS /DeviceGray>>"}
            mask = self._form(f"{self.shading(gradient, of_alpha=True)} sh", Box(0, 0, 0, 0).grown(reach), group)
            self._add("G", key, self._file.add({"SMask": f"<</S /Luminosity /G {mask}>>"}))
        return self._names[key]

    def _form(self, content: str, area: Box, more: dict[str, str] | None = None) -> str:
        corners = f"[{numbers((area.x, area.y, area.x + area.w, area.y + area.h))}]"
        keys = {"Type": "/XObject", "Subtype": "/Form", "BBox": corners, "Resources": self._resources(content)}
        return self._file.add_stream(keys | (more or {}), content.encode())

    def _resources(self, content: str) -> str:
        used: dict[str, list[str]] = {}
        for letter, index in dict.fromkeys(_RESOURCE.findall(content)):
            used.setdefault(letter, []).append(f"/{letter}{index} {self._references[int(index)]}")
        categories = "".join(f" /{_CATEGORIES[letter]} <<{' '.join(names)}>>" for letter, names in used.items())
        return f"<</Font {self.text.fonts}{categories}>>"

    def _add(self, letter: str, key: object, reference: str) -> str:
        self._names[key] = name = f"/{letter}{len(self._references)}"
        self._references.append(reference)
        return name


def _image_keys(pixels: Encoded, gray: bool, jpeg: bool) -> dict[str, Any]:
    keys = {"Subtype": "/Image", "Width": pixels.width, "Height": pixels.height, "BitsPerComponent": 8}
    keys["ColorSpace"] = "/DeviceGray" if gray else "/DeviceRGB"
    rows = f"<</Predictor 15 /Colors {1 if gray else 3} /Columns {pixels.width}>>"
    return keys | ({"Filter": "/DCTDecode"} if jpeg else {"Filter": "/FlateDecode", "DecodeParms": rows})


def _blend(gradient: Gradient, of_alpha: bool) -> str:
    """A function from 0 to 1 through the gradient's colours."""
    shades = [numbers(color[3:] if of_alpha else color[:3]) for color in gradient.colors]
    # The first and last colours get a sliver each, since they are what a shading extends.
    stops = [0.0, *(round(min(max(stop, 0.0001), 0.9999), 4) for stop in gradient.stops), 1.0]
    points = zip(stops, [shades[0], *shades, shades[-1]], strict=True)
    spans = [(end, first, last) for (start, first), (end, last) in pairwise(points) if end > start]
    blends = " ".join(f"<</FunctionType 2 /Domain [0 1] /N 1 /C0 [{first}] /C1 [{last}]>>" for _, first, last in spans)
    bounds = numbers([end for end, _, _ in spans[:-1]], 4)
    return f"<</FunctionType 3 /Domain [0 1] /Functions [{blends}] /Bounds [{bounds}] /Encode [{'0 1 ' * len(spans)}]>>"
