"""What differs between writing systems: where a line may break, and what stays together."""

import re
import unicodedata
from functools import cache

from cardgen.drawing.assets import Icon
from cardgen.drawing.paths import regular
from cardgen.drawing.svgpath import parse_path
from cardgen.drawing.units import Box
from cardgen.typeset.direction import CONTROLS

BREAK = "\u200b"
AS_EMOJI = "\ufe0f"

_JOINERS = "\u200c\u200d"
_TAGS = "\U000e0020-\U000e007f"  # They spell the region of a flag.
_SELECTORS = "\ufe00-\ufe0f\U000e0100-\U000e01ef"
# These steer shaping and direction, and need no glyph of their own.
UNSEEN = re.compile(f"[{_JOINERS}{CONTROLS}{_TAGS}{_SELECTORS}]")
_WIDE = "\u2e80-\u9fff\uac00-\ud7a3\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_NEVER_FIRST = (
    r"、。，．・：；？！ー〜…‥々ゝゞヽヾ）」』】〕〉》｝］’”ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ,.:;?!%)\]"
)
_NEVER_LAST = r"（「『【〔〈《｛［‘“(\["
_AFTER_HYPHEN = re.compile(r"(?<=[^\W\d]{2}[-–—/])(?=[^\W\d]{2})")
_NEEDS_SHAPING = ((0x0900, 0x0DFF), (0x0F00, 0x109F), (0x1780, 0x17FF))  # Indic, Tibetan, Myanmar, Khmer.
_JOINED_SCRIPTS = {"Arabic", "Syriac", "Nko", "Mongolian", "Devanagari", "Bengali", "Gurmukhi"}

_VIEW = Box(-1, -1, 22, 22)
_SYMBOL_PATHS = {
    "♠": "M10 1C7 5 2 8 2 12a4 4 0 007 2.5L7.5 19h5L11 14.5A4 4 0 0018 12C18 8 13 5 10 1z",
    "♥❤": "M10 18.5C7 14 1.5 11 1.5 6.5A4.4 4.4 0 0110 5a4.4 4.4 0 018.5 1.5C18.5 11 13 14 10 18.5z",
    "♦◆": "M10 1l7 9-7 9-7-9z",
    "♣": "M9 14a4 4 0 11-2.5-6.5 4.1 4.1 0 117 0A4 4 0 1111 14l1.5 5h-5z",
    "●": "M3 10a7 7 0 0114 0 7 7 0 01-14 0z",
    "■": "M3.5 3.5h13v13h-13z",
    "▲": "M10 3l8 14H2z",
    "▼": "M10 17l8-14H2z",
    "✓✔": "M2 11l2-2 4 4 8-9 2 2L8 17z",
}


@cache
def symbol(letter: str) -> Icon | None:
    """A drawing for a sign that designers type and fonts often lack."""
    if letter == "★":
        return Icon(regular(Box(0, 0.8, 20, 20), 5, 0.42), _VIEW)
    return next((Icon(parse_path(path), _VIEW) for letters, path in _SYMBOL_PATHS.items() if letter in letters), None)


@cache
def _between_wide_letters() -> re.Pattern[str]:
    """Slow to compile, and most sets never need it."""
    return re.compile(f"(?:(?<=[{_WIDE}])|(?=[{_WIDE}]))(?<![{_NEVER_LAST}\\s])(?![{_NEVER_FIRST}{_SELECTORS}\\s])")


def with_breaks(text: str) -> str:
    """Composed, without control characters, and with BREAK wherever a line may end without a space."""
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", text.replace("\r\n", "\n"))
        text = text if text.isprintable() else "".join(map(_visible, text))
        if text and max(text) >= "\u2e80":
            text = _between_wide_letters().sub(BREAK, text).rstrip(BREAK)
    return _AFTER_HYPHEN.sub(BREAK, text) if "-" in text or "/" in text or not text.isascii() else text


def _visible(letter: str) -> str:
    if letter in "\n\r\v\f\x85\u2028\u2029":
        return "\n"
    if letter == "\t":
        return " "
    is_control = unicodedata.category(letter) in ("Cc", "Cf", "Cs")
    return "" if is_control and letter != BREAK and not UNSEEN.match(letter) else letter


def graphemes(text: str) -> list[str]:
    """The text in pieces that each want one font: a letter with its marks, or an emoji with all its parts."""
    pieces: list[str] = []
    for character in text:
        if pieces and _continues(pieces[-1], character):
            pieces[-1] += character
        else:
            pieces.append(character)
    return pieces


def _continues(piece: str, character: str) -> bool:
    if unicodedata.category(character)[0] == "M" or UNSEEN.match(character):
        return True
    if piece[-1] == "\u200d":
        return _is_pictograph(piece[0]) and _is_pictograph(character)
    is_skin_tone = "\U0001f3fb" <= character <= "\U0001f3ff"
    is_flag = len(piece) == 1 and all("\U0001f1e6" <= half <= "\U0001f1ff" for half in (piece, character))
    return is_flag or (is_skin_tone and _is_pictograph(piece[0]))


def _is_pictograph(character: str) -> bool:
    return "\u2190" <= character <= "\u2bff" or "\U0001f000" <= character <= "\U0001faff"


def is_emoji(piece: str) -> bool:
    """Whether it is meant as a picture, not as a sign in the text's own colour."""
    if AS_EMOJI in piece or "\ufe0e" in piece:
        return AS_EMOJI in piece
    first = piece[0]
    return _is_pictograph(first) and (len(piece) > 1 or first > "\uffff" or unicodedata.east_asian_width(first) == "W")


@cache
def block(character: str) -> str:
    """The first word of its Unicode name, which for a letter is its script: "Latin", "Arabic"."""
    return unicodedata.name(character, "Unnamed").split()[0].title()


def script(character: str) -> str:
    """Empty for a character that belongs to none, such as a digit or a comma."""
    return block(character) if unicodedata.category(character) in ("Lu", "Ll", "Lo") else ""


def is_joined(text: str) -> bool:
    """Whether its letters touch, so that no space can go between them."""
    return not _JOINED_SCRIPTS.isdisjoint(map(script, text))


def needs_shaping(text: str) -> bool:
    """Whether it would be wrong, not just plainer, with one glyph for each character."""
    return any(
        (_is_pictograph(piece[0]) and len(UNSEEN.sub("", piece)) > 1)
        or "\u20e3" in piece  # A keycap.
        or any(first <= ord(piece[0]) <= last for first, last in _NEEDS_SHAPING)
        for piece in graphemes(text)
    )
