"""One word, cut where its font, script or direction changes, and shaped."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.drawing.assets import Icon
from cardgen.drawing.colors import Color
from cardgen.drawing.runs import Shaped
from cardgen.typeset import colored, direction, scripts
from cardgen.typeset.font import Font
from cardgen.typeset.fonts import DEFAULT_FONT, Family, Fonts, color_emoji_family, noto_family

ICON_ADVANCE = 1.15
CONTEXT = 4  # Characters on each side of a word that may decide how it joins.
_NO_CONTROLS = dict.fromkeys(map(ord, direction.CONTROLS))


class Style(NamedTuple):
    family: Family
    bold: bool
    italic: bool
    weight: float | None
    color: Color
    spacing: float
    underline: bool
    ligatures: bool

    def font(self, family: Family) -> Font:
        return family.font(self.bold, self.italic, self.weight)


@dataclass(eq=False, slots=True)
class Pen:
    """What neighbouring parts must share to be drawn as one run. Equal pens are one object."""

    font: Font | Icon
    color: Color
    spacing: float = 0.0
    underline: bool = False
    has_colors: bool = False


class Part(NamedTuple):
    """Letters in one font, or an icon. Widths are shares of the font size."""

    shaped: Shaped
    pen: Pen
    width: float
    level: int = 0
    fault: str = ""  # Why this is only a gap where a letter should be.


class Context(NamedTuple):
    """Where a word lies in text that runs both ways."""

    levels: Sequence[int] = ()  # Of each character. Empty: all 0.
    before: str = ""
    after: str = ""


@dataclass(slots=True)
class _Stretch:
    text: str
    font: Font | Icon | None
    level: int
    script: str = ""


class WordShaper:
    """Without `kerned`, letters are set one by one at their own widths, wherever the script allows it."""

    def __init__(self, fonts: Fonts, kerned: bool) -> None:
        self._fonts, self._kerned = fonts, kerned
        self._pens: dict[tuple[object, ...], Pen] = {}

    def parts(self, word: str, style: Style, context: Context) -> tuple[Part, ...]:
        word, main = word.replace("\xa0", " "), style.font(style.family)
        is_shaped = self._kerned or any(context.levels) or scripts.needs_shaping(word)
        if word.isascii() and not context.levels and main.has(word):
            return (self._part(_Stretch(word, main, 0), style, is_shaped, context),)
        stretches = list(self._stretches(word, style, context.levels, is_shaped))
        texts = [context.before, *(stretch.text for stretch in stretches), context.after]
        return tuple(
            self._part(stretch, style, is_shaped, Context((), before[-CONTEXT:], after[:CONTEXT]))
            for before, stretch, after in zip(texts, stretches, texts[2:], strict=False)
        )

    def icon(self, icon: Icon, style: Style, level: int) -> Part:
        return Part(Shaped("", [], [], 0.0), Pen(icon, style.color, underline=style.underline), ICON_ADVANCE, level)

    def kerning(self, left: Part, space: str, right: Part) -> float:
        """What the font adds between two words of one pen, which are shaped apart so that each is shaped only once."""
        font, is_rtl = left.pen.font, left.shaped.is_rtl
        if not self._kerned or not isinstance(font, Font) or left.level != right.level:
            return 0.0
        if not left.shaped.clusters or not right.shaped.clusters or not font.has(space):
            return 0.0
        last, first = left.shaped.clusters[0 if is_rtl else -1].text, right.shaped.clusters[-1 if is_rtl else 0].text
        if scripts.is_joined(last + first):  # A letter alone has another form than it has in its word.
            return 0.0
        width, count = font.measure(last + space + first, is_rtl)
        widths, counts = zip(*(font.measure(each, is_rtl) for each in (last, space, first)), strict=True)
        return width - float(sum(widths)) if count == sum(counts) else 0.0

    def _stretches(self, word: str, style: Style, levels: Sequence[int], is_shaped: bool) -> Iterator[_Stretch]:
        last: _Stretch | None = None
        at = 0
        for piece in scripts.graphemes(word) if is_shaped else word:
            level, at = levels[at] if levels else 0, at + len(piece)
            for text, font in self._fonts_for(piece.translate(_NO_CONTROLS), style):
                script = scripts.script(text[0])
                is_same = last and isinstance(font, Font) and (last.font, last.level) == (font, level)
                if last and is_same and (script == last.script or not script or not last.script):
                    last.text, last.script = last.text + text, last.script or script
                    continue
                if last:
                    yield last
                last = _Stretch(text, font, level, script)
        if last:
            yield last

    def _fonts_for(self, piece: str, style: Style) -> list[tuple[str, Font | Icon | None]]:
        """A grapheme with the font that has it, or else its characters or their plainer forms, each with its own."""
        needed = scripts.UNSEEN.sub("", piece)

        def first(families: Iterable[Family | None], only_colored: bool = False) -> Font | None:
            fonts = (style.font(family) for family in families if family)
            return next((f for f in fonts if f.has(needed) and (f.is_colored or not only_colored)), None)

        if not needed:
            return [(piece, style.font(style.family))] if piece else []
        font: Font | Icon | None = None
        if scripts.is_emoji(piece) and len(piece) > 1:  # A text font may have its first character, but not as emoji.
            font = first([style.family, *self._fonts.fallbacks, color_emoji_family()], only_colored=True)
            font = font or (first([noto_family("Emoji")]) if len(needed) > 1 else None)
        font = font or first(self._fonts.candidates(style.family)) or scripts.symbol(needed)
        font = font or first([noto_family(f"Sans{scripts.block(needed[0])}")])
        if font:
            return [(piece, font)]
        plainer = unicodedata.normalize("NFKC", needed).replace("\u2010", "-")
        if plainer != needed and not (self._kerned and scripts.is_emoji(piece)):
            return [found for each in plainer for found in self._fonts_for(each, style)]
        plain = [noto_family(name) for name in ("Sans", "SansSymbols", "Emoji")]
        emoji = [color_emoji_family(), noto_family("Emoji")]
        font = first([*emoji, *plain] if scripts.is_emoji(piece) else [*plain, *emoji])
        if font or len(needed) == 1:
            return [(piece if font else needed, font)]
        return [found for each in needed for found in self._fonts_for(each, style)]

    def _part(self, stretch: _Stretch, style: Style, is_shaped: bool, context: Context) -> Part:
        text, font, level = stretch.text, stretch.font, stretch.level
        if isinstance(font, Icon):
            return self.icon(font, style, level)
        if font is None:
            gap = _Stretch(" ", self._fonts.family(DEFAULT_FONT).font(False, False), level)
            return self._part(gap, style, False, Context())._replace(fault=_missing(text))
        spacing = 0.0 if style.spacing and is_shaped and scripts.is_joined(text) else style.spacing
        if is_shaped:
            # Emoji are joined by ligatures. In a monospaced font one would squeeze two letters into the room of one.
            ligatures = font.is_colored or (style.ligatures and not spacing and not font.is_monospaced)
            shaped = font.shape(text, level % 2 == 1, ligatures, context.before, context.after)
        else:
            shaped = font.unshaped(scripts.UNSEEN.sub("", text))
        key = (font, style.color, spacing, style.underline, font.is_colored and colored.has_colors(font, shaped))
        pen = self._pens.get(key) or self._pens.setdefault(key, Pen(*key))
        return Part(shaped, pen, shaped.width + spacing * len(shaped.clusters), level)


def _missing(character: str) -> str:
    name = unicodedata.name(character, "unnamed").lower()
    advice = "Name a font that has it, with --font FILE or under fallback_fonts in the template"
    if unicodedata.east_asian_width(character) == "W" and not scripts.is_emoji(character):
        advice += ', or run this in the folder that you installed cardgen from: pip install ".[cjk]"'
    elif not character.isalpha():
        advice += ", or give it an icon under symbols."
    else:
        advice += "."
    return f'no font has "{character}" (U+{ord(character):04X}, {name}). {advice}'
