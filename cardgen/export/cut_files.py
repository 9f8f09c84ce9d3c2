"""What a cutting machine's software opens: outlines for a Silhouette, and see-through pictures for a Cricut.

Each function names a sheet's file in its caption, and returns the files with a line of advice for each.
"""

from collections.abc import Iterator, Sequence

from PIL import Image

from cardgen.drawing import paths
from cardgen.drawing.marks import Drawing, Group
from cardgen.drawing.paths import Outline, Point
from cardgen.export.folder import File
from cardgen.export.raster import Raster, pixel_size, png
from cardgen.sheets.paper import Sheet

CRICUT_DPI = 300
_CURVE_PIECES = 24  # A quarter circle of 50 mm radius then strays by 0.03 mm.


def silhouette_files(sheets: Sequence[Sheet], stem: str) -> tuple[Iterator[File], list[str]]:
    """Sheets of one layout share a file. So does a part-filled one, whose empty places are cut as blanks."""
    layouts: list[Sheet] = []
    for sheet in (sheet for sheet in sheets if sheet.cuts):
        number = next((n for n, other in enumerate(layouts, 1) if other.cuts[: len(sheet.cuts)] == sheet.cuts), None)
        if number is None:
            layouts.append(sheet)
        sheet.add_caption(f"cut file {number or len(layouts)}")
    files, advice = [], []
    for number, sheet in enumerate(layouts, 1):
        name, box = f"{stem}-cut-{number}", _joined(sheet.cuts).bounds
        files += [(f"{name}.svg", _svg(sheet)), (f"{name}.dxf", _dxf(sheet))]
        advice.append(
            f"{name}.svg and .dxf: the cuts span {box.w:.1f} × {box.h:.1f} mm, "
            f"{box.x:.1f} mm from the left edge and {box.y:.1f} mm from the top."
        )
    return iter(files), advice


def cricut_files(sheets: Sequence[Sheet], stem: str, lossless: bool) -> tuple[Iterator[File], list[str]]:
    pictures, advice = {}, []
    for number, sheet in enumerate((sheet for sheet in sheets if sheet.cuts), 1):
        name, cut = f"{stem}-cut-{number}.png", _joined(sheet.cuts)
        sheet.add_caption(f"proof of cut file {number}")
        home = paths.shift(-cut.bounds.x, -cut.bounds.y)
        drawing = Drawing(cut.bounds.w, cut.bounds.h, [Group(sheet.marks, home)], cut=cut.transformed(home))
        is_turned = sheet.size[0] > sheet.size[1]
        pictures[name] = drawing, is_turned
        width = drawing.height if is_turned else drawing.width
        advice.append(f"{name}: set its width to {width / 10:.2f} cm ({width / 25.4:.3f} in).")
    return ((name, _picture(*picture, lossless)) for name, picture in pictures.items()), advice


def _joined(cuts: Sequence[Outline]) -> Outline:
    return paths.outline([step for cut in cuts for step in cut.steps])


def _picture(drawing: Drawing, is_turned: bool, lossless: bool) -> bytes:
    with Raster([drawing], lossless) as raster:
        image = raster.image(drawing, pixel_size(drawing, CRICUT_DPI), is_clear=True)
    return png(image.transpose(Image.Transpose.ROTATE_270) if is_turned else image, CRICUT_DPI)


def _svg(sheet: Sheet) -> bytes:
    width, height = sheet.size
    verbs = {"m": "M", "l": "L", "c": "C", "h": "Z"}
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}mm" height="{height:g}mm" '
        f'viewBox="0 0 {width:g} {height:g}">'
    ]
    for cut in sheet.cuts:
        data = " ".join(verbs[verb] + " ".join(f"{n:.3f}" for n in numbers) for verb, numbers in cut.steps)
        lines.append(f'<path d="{data}" fill="none" stroke="red" stroke-width="0.1"/>')
    return "\n".join([*lines, "</svg>\n"]).encode()


def _dxf(sheet: Sheet) -> bytes:
    """Closed polylines in release 12, which every reader takes: in millimetres, y up from the page's bottom edge."""
    tags: list[tuple[int, object]] = [(0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1009")]
    tags += [(9, "$INSUNITS"), (70, 4), (0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES")]
    for cut in sheet.cuts:
        tags += [(0, "POLYLINE"), (8, 0), (66, 1), (10, 0), (20, 0), (70, 1)]
        for x, y in _points(cut):
            tags += [(0, "VERTEX"), (8, 0), (10, f"{x:.3f}"), (20, f"{sheet.size[1] - y:.3f}")]
        tags += [(0, "SEQEND"), (8, 0)]
    tags += [(0, "ENDSEC"), (0, "EOF")]
    return "".join(f"{code:3}\r\n{value}\r\n" for code, value in tags).encode()


def _points(cut: Outline) -> list[Point]:
    points: list[complex] = []
    for verb, numbers in cut.steps:
        given = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if verb != "c":
            points += given
            continue
        a, b, c, d = points[-1], *given
        shares = (piece / _CURVE_PIECES for piece in range(1, _CURVE_PIECES + 1))
        points += [(1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d for t in shares]
    return list(dict.fromkeys((round(point.real, 3), round(point.imag, 3)) for point in points))
