"""Text in a PDF: its operators, and the fonts that they need."""

from collections.abc import Callable
from typing import Any

from reportlab.pdfbase import pdfdoc

from cardgen.drawing.runs import Run
from cardgen.sheets.numbers import rgb
from cardgen.typeset.fonts import Font


class PdfText:
    def __init__(self, document: Any, opacity: Callable[[float], str]) -> None:
        self._document, self._opacity = document, opacity
        self._codes: dict[Font, dict[int, str]] = {}
        self.fonts = document.idToObject[pdfdoc.BasicFonts]

    def operators(self, runs: list[Run], opacity: float | None) -> str:
        """With no opacity, the colour is left alone: the runs are being outlined."""
        parts = ["BT"]
        color, alpha, spacing, font = None, 1.0, 0.0, ""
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
            parts.append(f"1 0 0 -1 {run.x:.3f} {run.y:.3f} Tm")
            for subset, codes in self._letters(run.font, run.text) if run.text else ():
                if font != (font := f"{subset} {run.size:.4f} Tf"):
                    parts.append(font)
                parts.append(f"<{codes}> Tj")
        return " ".join([*parts, "ET"])

    def finish(self) -> None:
        """Called once every page is written. ReportLab embeds the fonts by itself."""

    def _letters(self, font: Font, text: str) -> list[tuple[str, str]]:
        """The text in pieces, each as its font subset's name and its codes in hex."""
        embedded, known = font.embedded, self._codes.setdefault(font, {})
        codes = text.translate(known)
        if len(codes) == 2 * len(text):  # Every letter has been seen, and is in the first subset.
            return [(embedded.getSubsetInternalName(0, self._document), codes)]
        pieces = embedded.splitString(text, self._document)
        if len(pieces) == 1 and pieces[0][0] == 0:
            known.update(zip(map(ord, text), (f"{code:02x}" for code in pieces[0][1]), strict=True))
        return [(embedded.getSubsetInternalName(subset, self._document), codes.hex()) for subset, codes in pieces]
