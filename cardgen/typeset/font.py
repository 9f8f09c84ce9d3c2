"""One font at one weight, and the shaping of words in it."""

import hashlib
import re
import unicodedata
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import uharfbuzz as hb  # type: ignore[import-untyped]

from cardgen.drawing.runs import Cluster, Shaped
from cardgen.typeset.fontfile import Damaged, FontFile, open_face
from cardgen.typeset.outlines import Outlines

MAX_GLYPHS_PER_CHARACTER = 32
MAX_ADVANCE = 30  # Times the font size.
_FLAGS = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
_NO_LIGATURES = {"liga": False, "clig": False}
_SYMBOLS = 0xF000
_LARGEST_DOT = 0.35  # Times the font size.
_FAMILY_NAME, _POSTSCRIPT_NAME, _TYPOGRAPHIC_FAMILY_NAME = 1, 6, 16


class Font:
    """Widths and heights are shares of the font size."""

    def __init__(self, face: Any, path: Path, axes: tuple[tuple[str, float], ...]) -> None:
        self.path, self._axes = path, axes
        self.harfbuzz = hb.Font(face)
        self.harfbuzz.set_variations(dict(axes))
        self._unit: float = 1 / face.upem
        self._outlines = Outlines(self.harfbuzz, path)
        self._charstrings: dict[Cluster, bytes] = {}
        self.measure = lru_cache(maxsize=1024)(self._measure)
        self._cluster = cache(self._new_cluster)
        self._draws = cache(self._has_ink_for)
        self._stand_ins = _windows_signs(self.harfbuzz)
        self.has_weights = "wght" in dict(axes)
        self.is_colored: bool = face.has_color_layers or face.has_color_paint or face.has_color_png

    @cached_property
    def cap_height(self) -> float:
        """As the font states it, which it can from version 2 of the OS/2 table, or else as tall as its H."""
        metrics = self.harfbuzz.face.reference_table("OS/2").data
        stated = int.from_bytes(metrics[88:90]) if int.from_bytes(metrics[:2]) > 1 else 0
        extents = self.harfbuzz.get_glyph_extents(glyph) if (glyph := self._glyph("H")) else None
        heights = (stated * self._unit, extents.y_bearing * self._unit if extents and extents.width else 0)
        return next((height for height in heights if 0.4 < height <= 1), 0.7)

    @cached_property
    def name(self) -> str:
        face = self.harfbuzz.face
        words = [face.get_name(_POSTSCRIPT_NAME) or self.path.stem]
        if self._axes:
            family = face.get_name(_TYPOGRAPHIC_FAMILY_NAME) or face.get_name(_FAMILY_NAME) or self.path.stem
            is_italic = self.harfbuzz.get_style_value(hb.StyleTag.ITALIC)
            words = [family, *(f"{tag}{value:.0f}" for tag, value in self._axes), *(["Italic"] if is_italic else [])]
        return re.sub("[^A-Za-z0-9-]", "", "-".join(words))[:80] or "Font"

    @cached_property
    def fingerprint(self) -> bytes:
        face = self.harfbuzz.face
        return hashlib.sha256(face.blob.data).digest() + repr((face.index, self._axes)).encode()

    @cached_property
    def underline(self) -> tuple[float, float]:
        """How far its middle is below the baseline, and its thickness."""
        tags = (hb.OTMetricsTag.UNDERLINE_OFFSET, hb.OTMetricsTag.UNDERLINE_SIZE)
        top, thickness = ((self.harfbuzz.get_metric_position(tag) or 0) * self._unit for tag in tags)
        thickness = min(0.1, max(0.045, thickness))
        return min(0.14, max(0.07, -top)) + thickness / 2, thickness

    @cached_property
    def is_monospaced(self) -> bool:
        return self.has("iW") and self.width("i") == self.width("W")

    @cached_property
    def is_for_text(self) -> bool:
        """A font of icons or emoji has no full stop, or a picture in its place."""
        extents = self.harfbuzz.get_glyph_extents(self._glyph(".")) if self.has(".") else None
        return extents is not None and max(extents.width, -extents.height) * self._unit < _LARGEST_DOT

    def has(self, text: str) -> bool:
        if all(map(self._draws, text)):
            return True
        if not all(map(self._glyph, text)):
            return False
        # An icon font's letters are blank too, until they join into the icon that they spell.
        glyphs = self._buffer(text, False).glyph_infos
        return len(text) > 1 and not any(self._is_blank(glyph.codepoint) for glyph in glyphs)

    def _glyph(self, character: str) -> int:
        """Zero if the font lacks it."""
        code = ord(character)
        return self.harfbuzz.get_nominal_glyph(self._stand_ins.get(code, code)) or 0

    def _has_ink_for(self, character: str) -> bool:
        """Trial and display fonts often keep an empty glyph for a letter, digit or sign that they lack."""
        glyph = self._glyph(character)
        is_visible = unicodedata.category(character)[0] in "LNPS"
        return bool(glyph) and not (is_visible and self._is_blank(glyph))

    def _is_blank(self, glyph: int) -> bool:
        extents = self.harfbuzz.get_glyph_extents(glyph)
        if extents is None or (extents.width and extents.height):
            return False
        has_picture = self.is_colored or self.harfbuzz.face.get_glyph_color_svg(glyph).data
        # The extents are only what the font claims. IcoMoon gives its blanks a height, and an outline of one point.
        return not has_picture and self._outlines.is_blank(glyph)

    def width(self, text: str) -> float:
        return self.measure(text)[0]

    def _measure(self, text: str, is_rtl: bool = False) -> tuple[float, int]:
        """Its width when shaped, and its number of glyphs."""
        places = self._buffer(text, is_rtl).glyph_positions or ()
        return sum([place.x_advance for place in places]) * self._unit, len(places)

    def shape(
        self, text: str, is_rtl: bool = False, ligatures: bool = True, before: str = "", after: str = ""
    ) -> Shaped:
        """`text` is in one script. The characters `before` and `after` it decide how its ends join."""
        buffer, whole = self._buffer(text, is_rtl, ligatures, before, after), before + text
        glyphs: dict[int, tuple[tuple[int, int, int], ...]] = {}  # By where their cluster starts in the text.
        advances: dict[int, int] = {}
        for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
            start = glyph.cluster
            pen = advances.get(start, 0)
            glyphs[start] = (*glyphs.get(start, ()), (glyph.codepoint, pen + place.x_offset, place.y_offset))
            advances[start] = pen + place.x_advance
        ends = dict(pairwise([*sorted(glyphs), len(whole)]))
        clusters, kerning = [], []
        for start, advance in advances.items():
            clusters.append(cluster := self._cluster(whole[start : ends[start]], glyphs[start], advance))
            kerning.append(advance * self._unit - cluster.advance)
        return Shaped(text, clusters, kerning, sum(advances.values()) * self._unit, is_rtl)

    def _buffer(self, text: str, is_rtl: bool, ligatures: bool = True, before: str = "", after: str = "") -> Any:
        buffer = hb.Buffer()
        whole = before + text + after
        buffer.add_str(whole.translate(self._stand_ins) if self._stand_ins else whole, len(before), len(text))
        buffer.direction = "rtl" if is_rtl else "ltr"
        buffer.language = "und"  # Or the computer's own language would choose the letters' forms.
        buffer.flags = _FLAGS
        buffer.guess_segment_properties()
        try:
            hb.shape(self.harfbuzz, buffer, None if ligatures else _NO_LIGATURES)
        except MemoryError:  # HarfBuzz has met its own limit on glyphs or steps.
            raise Damaged(self.path, "its rules for joining letters never end") from None
        if len(buffer) > MAX_GLYPHS_PER_CHARACTER * len(text):
            raise Damaged(self.path, f"it turns a character into more than {MAX_GLYPHS_PER_CHARACTER} glyphs")
        return buffer

    def unshaped(self, text: str) -> Shaped:
        """One glyph for each character, at its own width."""
        glyphs = [(each, self._glyph(each)) for each in text]
        clusters = [self._cluster(each, ((glyph, 0, 0),), 0) for each, glyph in glyphs if glyph]
        return Shaped(text, clusters, [0.0] * len(clusters), sum(cluster.advance for cluster in clusters))

    def charstring(self, cluster: Cluster) -> bytes:
        if cluster not in self._charstrings:
            if abs(cluster.advance) > MAX_ADVANCE:
                raise Damaged(self.path, f"a letter is more than {MAX_ADVANCE} times as wide as the font size")
            self._charstrings[cluster] = self._outlines.charstring(cluster.glyphs)
        return self._charstrings[cluster]

    def _new_cluster(self, text: str, glyphs: tuple[tuple[int, int, int], ...], advance: int) -> Cluster:
        if len(glyphs) == 1:  # So that a letter is the same cluster however it is kerned.
            advance = self.harfbuzz.get_glyph_h_advance(glyphs[0][0])
        cluster = Cluster(text, glyphs, advance * self._unit)
        self.charstring(cluster)  # A bad outline is found now, while the card and the box are known.
        return cluster


def _windows_signs(font: Any) -> dict[int, int]:
    """Where a symbol font keeps what Windows types as curly quotes, dashes, the bullet and the like.

    Such a font has 256 places, from U+F000. HarfBuzz finds those of Latin-1, and only in a symbol font.
    """
    find = font.get_nominal_glyph
    places = [place for place in range(0x80, 0xA0) if find(place) and find(place) == find(_SYMBOLS + place)]
    signs = {place: bytes([place]).decode("cp1252", "ignore") for place in places}
    return {ord(sign): _SYMBOLS + place for place, sign in signs.items() if sign and not find(ord(sign))}


def load_font(file: Path | FontFile, weight: float = 400, italic: bool = False) -> Font:
    """`weight` and `italic` choose within a variable font, as far as it goes."""
    file = FontFile(file) if isinstance(file, Path) else file
    face = open_face(file)
    wanted = {"wght": weight} | ({"ital": 1, "slnt": -12} if italic else {})
    axes = tuple(
        (axis.tag, min(axis.max_value, max(axis.min_value, wanted[axis.tag])))
        for axis in face.axis_infos
        if axis.tag in wanted
    )
    return _font(face, file.path, axes)


_font = lru_cache(maxsize=256)(Font)
