"""Text broken into words, each shaped in a font that has its letters."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from typing import Any

from cardgen.drawing import colors
from cardgen.drawing.assets import Icon
from cardgen.drawing.colors import BLACK, Color
from cardgen.drawing.runs import Run, Shaped
from cardgen.drawing.units import BadValue
from cardgen.typeset import direction, markup
from cardgen.typeset.fonts import DEFAULT_FONT, Fonts
from cardgen.typeset.paragraph import Paragraph, Word, widened
from cardgen.typeset.scripts import AS_EMOJI, BREAK, with_breaks
from cardgen.typeset.words import CONTEXT, Context, Part, Style, WordShaper

MAX_TEXT = 20_000
_SEPARATOR = re.compile(f" +|\n|{BREAK}")
_WORD_AND_SEPARATOR = re.compile(f"([^ \n{BREAK}]*)({_SEPARATOR.pattern}|)")
_AN_ICON = "\ufffc"  # It has no direction of its own.
_ALONE = Context()

_Span = tuple[str, Style, Icon | None]


class Typesetter:
    """Shapes words, and remembers each. `icon` finds an icon by its name."""

    def __init__(self, fonts: Fonts, icon: Callable[[str], Icon] | None = None, kerned: bool = True) -> None:
        self._fonts, self._icon = fonts, icon
        self._shaper = WordShaper(fonts, kerned)
        self._shaped: dict[Style, dict[object, tuple[tuple[Part, ...], float]]] = {}
        self._spaces: dict[tuple[object, ...], Part] = {}

    def paragraph(self, values: dict[str, Any]) -> Paragraph:
        style = Style(
            self._fonts.family(values.get("font", DEFAULT_FONT)),
            values.get("bold", False),
            values.get("italic", False),
            values.get("weight"),
            values.get("color", BLACK),
            values.get("letter_spacing", 0.0),
            values.get("underline", False),
            values.get("ligatures", True),
        )
        has_symbols = values.get("symbols", True)
        words = self._words(values["text"], style, values.get("case"), values.get("direction", "auto"), has_symbols)
        bullet = []
        if "bullet" in values and words:
            bullet = self._words(values["bullet"], style, None, "rtl" if words[0].is_rtl else "ltr", has_symbols)
        return Paragraph(words, bullet, style, self._fonts, values)

    def _words(self, text: str, base: Style, case: str | None, way: str, has_symbols: bool) -> list[Word]:
        if len(text) > MAX_TEXT:
            raise BadValue(f"this text is longer than the limit of {MAX_TEXT:,} characters.")
        spans = list(self._spans(text.strip(), base, case, has_symbols))
        whole = "".join([letters for letters, _, _ in spans])
        levels, bases = direction.levels(whole, way) if way == "rtl" or direction.is_mixed(whole) else ([], [])
        words = [last := Word()]
        end = 0
        for letters, style, icon in spans:
            known = self._shaped.setdefault(style, {})
            for chunk, separator in _WORD_AND_SEPARATOR.findall(letters):
                start, end = end, end + len(chunk) + len(separator)
                if chunk:
                    if icon:
                        parts: tuple[Part, ...] = (self._shaper.icon(icon, style, levels[start] if levels else 0),)
                        width = parts[0].width
                    elif levels:
                        parts, width = self._shape(chunk, style, _context(whole, levels, start, start + len(chunk)))
                    else:
                        parts, width = known.get(chunk) or self._shape(chunk, style)
                    if last.space or last.ends_line:
                        if last.space and last.parts and parts and last.parts[-1].pen is parts[0].pen:
                            last.space = self._kerned(last.parts[-1], last.space, parts[0])
                        words.append(last := Word(parts, width))
                    else:
                        last.parts += parts
                        last.width += width
                    if levels:
                        last.is_rtl = bases[start] == 1
                if separator == "\n":
                    if last.ends_line:
                        words.append(last := Word())
                    last.ends_line = True
                elif separator and (separator != BREAK or not last.space):
                    if levels:
                        parts, _ = self._shape(separator, style, Context(tuple(levels[end - len(separator) : end])))
                    else:
                        parts, _ = known.get(separator) or self._shape(separator, style)
                    last.space = parts[0]
        return words if any(word.parts for word in words) else []

    def _shape(self, chunk: str, style: Style, context: Context = _ALONE) -> tuple[tuple[Part, ...], float]:
        known, key = self._shaped[style], chunk if context is _ALONE else (chunk, context)
        if key not in known:
            parts = self._shaper.parts(" " if chunk == BREAK else chunk, style, context)
            if chunk == BREAK:
                parts = (parts[0]._replace(shaped=Shaped("", [], [], 0.0), width=0.0, fault=""),)
            known[key] = parts, sum([part.width for part in parts])
        return known[key]

    def _kerned(self, left: Part, space: Part, right: Part) -> Part:
        key = (left.pen, left.shaped.text[-1:], space.shaped, right.shaped.text[:1])
        if known := self._spaces.get(key):
            return known
        kerning = self._shaper.kerning(left, space.shaped.text, right)
        return self._spaces.setdefault(key, widened(space, kerning) if abs(kerning) > 1e-6 else space)

    def _spans(self, text: str, base: Style, case: str | None, has_symbols: bool) -> Iterator[_Span]:
        for span in markup.spans(text):
            style = base
            if span.bold or span.italic or span.color or span.underline:
                style = base._replace(
                    bold=base.bold or span.bold,
                    italic=base.italic != span.italic,
                    color=colors.color(span.color) if span.color else base.color,
                    underline=base.underline or span.underline,
                )
            if span.is_icon and self._icon:
                yield _AN_ICON, style, self._icon(span.text)
                continue
            pieces = self._symbols.split(span.text) if has_symbols and self._fonts.symbols else [span.text]
            for index, piece in enumerate(pieces):
                if index % 2 and self._icon:
                    yield _AN_ICON, style, self._icon(self._fonts.symbols[piece])
                elif piece:
                    letters = _upper(piece) if case == "upper" else piece.lower() if case else piece
                    yield with_breaks(letters), style, None

    @cached_property
    def _symbols(self) -> re.Pattern[str]:
        """The longest goes first. One that begins or ends with a letter or digit is never part of a longer word."""
        patterns = (
            (r"(?<![^\W\d])" if typed[0].isalpha() else r"(?<!\d)" if typed[0].isdigit() else "")
            + re.escape(typed)
            + (r"(?![^\W\d])" if typed[-1].isalpha() else r"(?!\d)" if typed[-1].isdigit() else "")
            for typed in sorted(self._fonts.symbols, key=len, reverse=True)
        )
        return re.compile(f"({'|'.join(patterns)}){AS_EMOJI}?")


def plain_line(text: str, x: float, baseline: float, size: float, color: Color, fonts: Fonts) -> list[Run]:
    """Text for a sheet's margin, in the default font. A character that cannot be set is left out."""
    values = {"text": " ".join(markup.plain(text).split()), "color": color, "direction": "ltr"}
    try:
        return _margin_typesetter(fonts).paragraph(values).runs(x, baseline, size)
    except BadValue:
        return plain_line(text.encode("ascii", "ignore").decode()[:MAX_TEXT], x, baseline, size, color, Fonts({}))


@lru_cache(maxsize=2)
def _margin_typesetter(fonts: Fonts) -> Typesetter:
    return Typesetter(fonts)


def _context(text: str, levels: list[int], start: int, end: int) -> Context:
    """Markup may cut a word in two, and Arabic letters join across the cut."""
    before, after = text[max(0, start - CONTEXT) : start], text[end : end + CONTEXT]
    return Context(tuple(levels[start:end]), _SEPARATOR.split(before)[-1], _SEPARATOR.split(after)[0])


def _upper(text: str) -> str:
    """Greek drops its accents in capitals."""
    if text.isascii():
        return text.upper()
    return unicodedata.normalize("NFC", re.sub("(?<=[Α-Ω])\u0301", "", unicodedata.normalize("NFD", text.upper())))
