"""What a picture's path says about it: the card's name, which side it is, and how many copies to print."""

import re
import unicodedata
from pathlib import PurePath
from typing import Literal, NamedTuple

Side = Literal["front", "back"]

_FRONT = r"fronts?|faces?|recto"
_BACK = r"backs?|backside|verso"  # Not "reverse", which is a card in many games.
_SIDE = rf"(?:card[ _-]?)?(?:(?P<front>{_FRONT})|(?P<back>{_BACK}))"
_SIDE_FOLDER = re.compile(rf"{_SIDE}|(?P<paired>double[ _-]?sided)", re.IGNORECASE)
# A word of its own at either end of the name. A digit or a capital ends a word too, as in back01 and cardBack.
_SIDE_MARKS = (
    re.compile(rf"(?:(?<![^\W\d_])|(?<=[a-z])(?=[A-Z]))(?i:{_SIDE})(?=[\W\d_]*$)"),
    re.compile(rf"^[\W\d_]*?(?i:{_SIDE})(?![a-z])"),
)
_COUNT_MARKS = (
    re.compile(r"(?:^|(?<=[ _(\[-]))[x×] ?([0-9]{1,9})(?=[ _)\]-]*$)", re.IGNORECASE),  # Goblin x3
    re.compile(r"^([0-9]{1,9}) ?[x×](?=$|[ _-])", re.IGNORECASE),  # 3x Goblin
    re.compile(r"(?<=[ _(\[-])([0-9]{1,9})(?:[x×]|[ _-]?cop(?:y|ies))(?=[ _)\]-]*$)", re.IGNORECASE),  # Goblin (3x)
    re.compile(r"(?:(?<=\[)|(?<=\[face,)|(?<=\[all,)) ?([0-9]{1,3})(?=\]$)", re.IGNORECASE),  # Goblin[face,3]
)


class Label(NamedTuple):
    name: str  # Without the count.
    bare: str  # Without the side either.
    copies: int | None
    side: Side | None
    is_sure: bool  # Its folder gives the side. A word in its name may be the card's own, as in "Fall Back".
    home: tuple[str, ...]  # Its folders, but for those that only give a side or a count.


def read_label(path: PurePath) -> Label:
    """`path` starts at the source's folder."""
    name, count = _without_count(_printable(path.stem))
    bare, side = _without_side(name)
    if count is None:
        bare, count = _without_count(bare)
    home, is_sure = [], False
    for folder in path.parent.parts:
        rest, copies = _without_count(_printable(folder))
        if count is None:
            count = copies
        if found := _SIDE_FOLDER.fullmatch(rest):
            if not found["front"] or side != "back" or bare:  # But back.png is a back, even among the fronts.
                side, is_sure = "front" if found["front"] else "back", True
        elif rest:
            home.append(rest)
    return Label(name or _printable(path.stem), bare, count, side, is_sure, tuple(home))


def words(name: str) -> tuple[str, ...]:
    """The form in which a front's name and a back's are compared: `Card_01` is `card 1`."""
    return tuple(word.lstrip("0") or "0" for word in re.findall(r"[^\W\d_]+|\d+|[^\w\s.,()\[\]-]", name.casefold()))


def _printable(name: str) -> str:
    return "".join(each if each.isprintable() else " " for each in unicodedata.normalize("NFC", name))


def _without_count(name: str) -> tuple[str, int | None]:
    for mark in _COUNT_MARKS:
        if found := mark.search(name):
            return _cut(name, found), int(found[1])
    return name.strip(), None


def _without_side(name: str) -> tuple[str, Side | None]:
    for mark in _SIDE_MARKS:
        if found := mark.search(name):
            start = min(index for index in (found.start("front"), found.start("back")) if index >= 0)
            before = re.sub(r"(?i)(?<![a-z])card[ _-]?$", "", name[:start])
            return _tidy(before, name[found.end() :]), "front" if found["front"] else "back"
    return name, None


def _cut(name: str, found: re.Match[str]) -> str:
    return _tidy(name[: found.start()], name[found.end() :])


def _tidy(before: str, after: str) -> str:
    """Joins what stood round a mark, without the brackets and separators that belonged to it."""
    if before.endswith(("(", "[")) and after.startswith((")", "]")):
        before, after = before[:-1], after[1:]
    before = before.rstrip(" _.,-")
    return (before + after).strip(" _.,-")
