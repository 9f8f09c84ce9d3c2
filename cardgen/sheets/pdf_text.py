"""Text in a PDF: its operators, and the fonts that they need.

Each cluster is one glyph of a font that is made for the file. So every code stands for exactly the characters that were
typed, which keeps shaped text searchable, and nothing of a font file but its outlines reaches a viewer or a printer.
"""

import zlib
from collections.abc import Callable
from itertools import groupby

from cardgen.drawing.runs import Cluster, Run, Shaped, Typeface
from cardgen.sheets.cff import BOUNDS, compact_font
from cardgen.sheets.numbers import numbers, rgb
from cardgen.sheets.pdf_file import PdfFile
from cardgen.typeset.outlines import UNITS
from referee.cards.problems import InputError

MAX_CLUSTERS = 65_000  # Different ones in one font.
_MAX_MAPPED = 120  # Characters that one code may stand for.
_IDENTITY = "<</Registry (Adobe) /Ordering (Identity) /Supplement 0>>"
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class _Subset(dict[Shaped, str]):
    """The clusters that are used of one font, and each word as it is written in a TJ array."""

    def __init__(self, resource: str) -> None:
        self.resource = resource
        self.codes: dict[Cluster, int] = {}

    def __missing__(self, word: Shaped) -> str:
        parts = []
        for cluster, kerning in zip(word.clusters, word.kerning, strict=True):
            if word.is_rtl:  # A viewer reverses right-to-left text character by character, not glyph by glyph.
                cluster = cluster._replace(text=cluster.text[::-1])
            parts.append(f"{self.codes.setdefault(cluster, len(self.codes) + 1):04x}")
            # Some viewers drop the fraction of a glyph's width, so it goes with the kerning.
            if abs(shift := _width(cluster) - (cluster.advance + kerning) * UNITS) > 0.01:
                parts.append(f">{numbers([shift], 2)}<")
        if word.gap:
            parts.append(f">{numbers([-word.gap * UNITS], 2)}<")
        self[word] = "".join(parts)
        return self[word]


class PdfText:
    def __init__(self, file: PdfFile, opacity: Callable[[float], str]) -> None:
        self._file, self._opacity = file, opacity
        self._subsets: dict[Typeface, _Subset] = {}
        self.fonts = file.reserve()

    def operators(self, runs: list[Run], opacity: float | None) -> str:
        """With no opacity, the colour is left alone: the runs are being outlined."""
        parts = ["BT"]
        color, alpha, spacing, font, size = None, 1.0, 0.0, None, 0.0
        for run in runs:
            if opacity is not None and run.color != color:
                color = run.color
                parts.append(f"{rgb(color)} rg")
                if opacity * color.alpha != alpha:
                    alpha = opacity * color.alpha
                    parts.append(f"{self._opacity(alpha)} gs")
            if run.spacing != spacing:
                spacing = run.spacing
                parts.append(f"{spacing:.4f} Tc")
            if run.font is not font or run.size != size:
                font, size = run.font, run.size
                if font not in self._subsets:
                    self._subsets[font] = _Subset(f"F{len(self._subsets) + 1}")
                subset = self._subsets[font]
                parts.append(f"/{subset.resource} {size:.4f} Tf")
            codes = f"<{''.join(map(subset.__getitem__, run.shaped))}>".replace("<>", " ")
            parts.append(f"1 0 0 -1 {run.x:.3f} {run.y:.3f} Tm [{codes}] TJ")
        return " ".join([*parts, "ET"])

    def finish(self) -> None:
        """Embeds the fonts, once every page is written."""
        fonts = {}
        for font, subset in self._subsets.items():
            if len(subset.codes) > MAX_CLUSTERS:
                raise InputError(f"A PDF may use at most {MAX_CLUSTERS:,} different letters of the font {font.name}.")
            clusters = list(subset.codes) or [Cluster(" ", (), 0)]
            fonts[subset.resource] = self._embedded(font, clusters)
        self._file.add(fonts, self.fonts)

    def _embedded(self, font: Typeface, clusters: list[Cluster]) -> str:
        glyphs = [(_width(each), font.charstring(each)) for each in [Cluster("", (), 0), *clusters]]
        checksum = zlib.crc32(b"".join(charstring for _, charstring in glyphs))
        name = "".join(chr(ord("A") + checksum // 26**place % 26) for place in range(6)) + f"+{font.name}"
        program = self._file.add_stream({"Subtype": "/CIDFontType0C"}, compact_font(name, glyphs))
        descriptor = self._object(
            Type="/FontDescriptor",
            FontName=f"/{name}",
            Flags=4,
            FontBBox=f"[{numbers(BOUNDS)}]",
            ItalicAngle=0,
            Ascent=900,
            Descent=-250,
            CapHeight=round(font.cap_height * UNITS),
            StemV=80,
            FontFile3=program,
        )
        glyph_font = self._object(
            Type="/Font",
            Subtype="/CIDFontType0",
            BaseFont=f"/{name}",
            CIDSystemInfo=_IDENTITY,
            FontDescriptor=descriptor,
            W=f"[1 [{numbers([_width(each) for each in clusters])}]]",
        )
        return self._object(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=f"/{name}",
            Encoding="/Identity-H",
            DescendantFonts=f"[{glyph_font}]",
            ToUnicode=self._file.add_stream({}, _to_unicode(clusters).encode()),
        )

    def _object(self, **keys: object) -> str:
        return self._file.add(keys)


def _width(cluster: Cluster) -> int:
    return round(cluster.advance * UNITS)


def _to_unicode(clusters: list[Cluster]) -> str:
    blocks = []
    for _, group in groupby(enumerate(clusters, 1), key=lambda pair: pair[0] // 100):  # The format's limit.
        lines = [f"<{code:04x}> <{cluster.text[:_MAX_MAPPED].encode('utf-16-be').hex()}>" for code, cluster in group]
        blocks += [f"{len(lines)} beginbfchar", *lines, "endbfchar"]
    return _TO_UNICODE.format("\n".join(blocks))
