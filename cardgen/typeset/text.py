"""Text broken into words, each measured in a font that has its letters."""

import re
import unicodedata
from collections.abc import Callable
from typing import Any

from cardgen.drawing import colors
from cardgen.drawing.assets import Icon
from cardgen.drawing.colors import BLACK
from cardgen.drawing.units import BadValue
from cardgen.typeset import markup
from cardgen.typeset.fonts import DEFAULT_FONT, Fonts
from cardgen.typeset.paragraph import Paragraph, Part, Style, Word
from cardgen.typeset.scripts import BREAK, refuse_unshaped, symbol, with_breaks

MAX_TEXT = 20_000
_ICON_ADVANCE = 1.15
_SEPARATORS = re.compile(f"( +|\n|{BREAK})")


class Typesetter:
    """Measures words, and remembers each."""

    def __init__(self, fonts: Fonts, icon: Callable[[str], Icon]) -> None:
        self._fonts, self._icon = fonts, icon
        self._measured: dict[Style, dict[str, tuple[tuple[Part, ...], float]]] = {}

    def paragraph(self, values: dict[str, Any]) -> Paragraph:
        style = Style(
            self._fonts.family(values.get("font", DEFAULT_FONT)),
            values.get("bold", False),
            values.get("italic", False),
            values.get("color", BLACK),
            values.get("letter_spacing", 0.0),
        )
        text, case = values["text"], values.get("case")
        if len(text) > MAX_TEXT:
            raise BadValue(f"this text is longer than the limit of {MAX_TEXT:,} letters.")
        bullet = self._words(values["bullet"], style, None) if "bullet" in values else []
        return Paragraph(self._words(text, style, case), bullet, style, values)

    def _words(self, text: str, base: Style, case: str | None) -> list[Word]:
        refuse_unshaped(text)
        words = [Word()]
        for span in markup.spans(text.strip()):
            color = colors.color(span.color) if span.color else base.color
            style = Style(base.family, base.bold or span.bold, base.italic != span.italic, color, base.spacing)
            if span.is_icon:
                _extend(words, (Part("", self._icon(span.text), color, _ICON_ADVANCE),), _ICON_ADVANCE)
                continue
            letters = _upper(span.text) if case == "upper" else span.text.lower() if case else span.text
            measured = self._measured.setdefault(style, {})
            last = words[-1]
            for chunk in filter(None, _SEPARATORS.split(with_breaks(letters))):
                if chunk == "\n":
                    if last.ends_line:
                        words.append(last := Word())
                    last.ends_line = True
                    continue
                parts, width = measured.get(chunk) or measured.setdefault(chunk, self._measure(chunk, style))
                if chunk[0] == " " or chunk == BREAK:
                    last.space = parts[0] if chunk != BREAK or not last.space else last.space
                elif last.space:
                    words.append(last := Word(parts, width))
                else:
                    _extend(words, parts, width)
                    last = words[-1]
        return words if any(word.parts for word in words) else []

    def _measure(self, chunk: str, style: Style) -> tuple[tuple[Part, ...], float]:
        main = style.family.font(style.bold, style.italic)
        if chunk == BREAK:
            return (Part("", main, style.color, 0.0),), 0.0
        parts: list[Part] = []
        for letter in chunk.replace("\xa0", " "):
            font = main if main.has(letter) else self._fonts.having(letter, *style[:3])
            if font is None:
                parts += self._stand_in(letter, style)
                continue
            width = font.width(letter) + style.spacing
            if parts and parts[-1].font is font and not parts[-1].fault:
                parts[-1] = Part(parts[-1].text + letter, font, style.color, parts[-1].width + width)
            else:
                parts.append(Part(letter, font, style.color, width))
        return tuple(parts), sum(part.width for part in parts)

    def _stand_in(self, letter: str, style: Style) -> tuple[Part, ...]:
        if drawn := symbol(letter):
            return (Part("", drawn, style.color, _ICON_ADVANCE),)
        simpler = unicodedata.normalize("NFKC", letter).replace("\u2010", "-")
        if simpler != letter:
            return self._measure(simpler, style)[0]
        name = unicodedata.name(letter, "unnamed").lower()
        is_wide = unicodedata.east_asian_width(letter) == "W" and unicodedata.category(letter) != "So"
        extra = ', or run: pip install "cardgen-referee[cjk]"' if is_wide else "."
        fault = (
            f'no font has "{letter}" (U+{ord(letter):04X}, {name}). '
            f"Give a TrueType font that has it, with --font or under fallback_fonts in the template{extra}"
        )
        font = self._fonts.family(DEFAULT_FONT).font(False, False)
        return (Part(" ", font, style.color, font.width(" ") + style.spacing, fault),)


def _upper(text: str) -> str:
    """Greek drops its accents in capitals."""
    if text.isascii():
        return text.upper()
    return unicodedata.normalize("NFC", re.sub("(?<=[Α-Ω])\u0301", "", unicodedata.normalize("NFD", text.upper())))


def _extend(words: list[Word], parts: tuple[Part, ...], width: float) -> None:
    last = words[-1]
    if last.space or last.ends_line:
        words.append(Word(parts, width))
    else:
        last.parts += parts
        last.width += width
