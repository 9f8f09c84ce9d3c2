"""Glyphs that have colours of their own, such as emoji. A PDF's fonts cannot hold them, so they become pictures."""

import io
import math
from dataclasses import replace
from functools import lru_cache

import uharfbuzz as hb  # type: ignore[import-untyped]
from PIL import Image as Pillow

from cardgen.drawing.colors import Color
from cardgen.drawing.marks import Image, Mark
from cardgen.drawing.pictures.bitmaps import Bitmap
from cardgen.drawing.runs import Run, Shaped
from cardgen.drawing.units import Box
from cardgen.typeset.font import Font
from cardgen.typeset.fontfile import Damaged

MAX_GLYPH_PIXELS = 2048  # Along one side.
_DOTS_PER_MM = 600 / 25.4


def has_colors(font: Font, word: Shaped) -> bool:
    return any(_is_colored(font, glyph) for cluster in word.clusters for glyph, _, _ in cluster.glyphs)


def _is_colored(font: Font, glyph: int) -> bool:
    face = font.harfbuzz.face
    return bool(face.get_glyph_color_layers(glyph) or face.glyph_has_color_paint(glyph) or _png(font, glyph))


def pictures(font: Font, run: Run) -> list[Mark]:
    marks: list[Mark] = []
    x, scale = run.x, run.size / font.harfbuzz.face.upem
    pixels = min(MAX_GLYPH_PIXELS, 2 ** math.ceil(math.log2(max(128, run.size * _DOTS_PER_MM))))
    for word in run.shaped:
        for cluster, kerning in zip(word.clusters, word.kerning, strict=True):
            for glyph, across, up in cluster.glyphs:
                if found := _picture(font, glyph, pixels, run.color):
                    bitmap, (left, top, width, height) = found
                    box = Box(x + (across + left) * scale, run.y - (up + top) * scale, width * scale, height * scale)
                    marks.append(Image(bitmap, box))
            x += (cluster.advance + kerning) * run.size + run.spacing
    return marks


def unseen(run: Run, font: Font) -> Run:
    """The run in clear letters of a plain font, to lie under its pictures so that it can be found and copied."""
    glyphs = font.unshaped("o").clusters[0].glyphs
    words = [replace(word, clusters=[each._replace(glyphs=glyphs) for each in word.clusters]) for word in run.shaped]
    return run._replace(font=font, words=words, color=run.color._replace(alpha=0))


@lru_cache(maxsize=1024)
def _picture(font: Font, glyph: int, pixels: int, color: Color) -> tuple[Bitmap, Box] | None:
    """With its left, top, width and height in the font's units, where y runs up."""
    left, top, width, height = font.harfbuzz.get_glyph_extents(glyph) or (0, 0, 0, 0)
    if width <= 0 or height >= 0:
        return None
    if data := _png(font, glyph):
        stored = _decoded(data, font)
        return Bitmap(lambda: stored), Box(left, top, width, -height)
    scale = pixels / max(width, -height)
    painter = hb.RasterPaint()
    painter.transform = (scale, 0, 0, scale, 0, 0)
    painter.foreground = hb.Color(*(round(255 * min(1, max(0, channel))) for channel in color))
    painter.set_glyph_extents(hb.GlyphExtents(left, top, width, height))
    painter.paint_glyph(font.harfbuzz, glyph)
    if (painted := painter.render()) is None:
        raise Damaged(font.path, "a coloured letter cannot be drawn")
    x, y, across, down, stride = painted.extents
    image = Pillow.frombytes("RGBA", (across, down), painted.buffer, "raw", "BGRa", stride, -1)
    return Bitmap(lambda: image), Box(x / scale, (y + down) / scale, across / scale, down / scale)


def _png(font: Font, glyph: int) -> bytes:
    return bytes(font.harfbuzz.get_glyph_color_png(glyph).data)


def _decoded(data: bytes, font: Font) -> Pillow.Image:
    try:
        if max(int.from_bytes(data[16:20]), int.from_bytes(data[20:24])) > MAX_GLYPH_PIXELS:
            raise Damaged(font.path, f"a letter's picture is more than {MAX_GLYPH_PIXELS:,} pixels across")
        return Pillow.open(io.BytesIO(data), formats=["PNG"]).convert("RGBA")
    except Damaged:
        raise
    except (OSError, ValueError, SyntaxError):
        raise Damaged(font.path, "a letter's picture cannot be read") from None
