"""What differs between writing systems: where a line may break, and what cannot be set correctly."""

import re
import unicodedata
from functools import cache

from cardgen.drawing.assets import Icon
from cardgen.drawing.paths import regular
from cardgen.drawing.svgpath import parse_path
from cardgen.drawing.units import BadValue, Box

BREAK = "\u200b"

_WIDE = "\u2e80-\u9fff\uac00-\ud7a3\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_NEVER_FIRST = (
    r"、。，．・：；？！ー〜…‥々ゝゞヽヾ）」』】〕〉》｝］’”ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ,.:;?!%)\]"
)
_NEVER_LAST = r"（「『【〔〈《｛［‘“(\["
_AFTER_HYPHEN = re.compile(r"(?<=[^\W\d]{2}[-–—/])(?=[^\W\d]{2})")
_NEEDS_SHAPING = ((0x0900, 0x0DFF), (0x0F00, 0x109F), (0x1780, 0x17FF))  # Indic, Tibetan, Myanmar, Khmer.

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
    return re.compile(f"(?:(?<=[{_WIDE}])|(?=[{_WIDE}]))(?<![{_NEVER_LAST}\\s])(?![{_NEVER_FIRST}\\s])")


def with_breaks(text: str) -> str:
    """Composed, without invisible characters, and with BREAK wherever a line may end without a space."""
    if not (text.isascii() and text.isprintable()):
        text = "".join(map(_visible, unicodedata.normalize("NFC", text.replace("\r\n", "\n"))))
        if text and max(text) >= "\u2e80":
            text = _between_wide_letters().sub(BREAK, text).rstrip(BREAK)
    return _AFTER_HYPHEN.sub(BREAK, text) if "-" in text or "/" in text or not text.isascii() else text


def _visible(letter: str) -> str:
    if letter in "\n\r\v\f\x85\u2028\u2029":
        return "\n"
    if letter == "\t":
        return " "
    is_invisible = unicodedata.category(letter) in ("Cc", "Cf", "Cs") or "\ufe00" <= letter <= "\ufe0f"
    return "" if is_invisible and letter != BREAK else letter


def refuse_unshaped(text: str) -> None:
    """Letters are set one by one from the left, which would print these scripts backwards or wrongly joined."""
    if text.isascii():
        return
    for letter in text:
        if letter < "\u0590" or unicodedata.category(letter) == "Cf":
            continue
        script = unicodedata.name(letter, "This").split()[0].title()
        if unicodedata.bidirectional(letter) in ("R", "AL"):
            raise BadValue(f"{script} text runs right to left, which cardgen cannot set. Put it in a picture instead.")
        if any(first <= ord(letter) <= last for first, last in _NEEDS_SHAPING):
            raise BadValue(f"{script} letters must be shaped, which cardgen cannot do. Put them in a picture instead.")
