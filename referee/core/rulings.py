"""Rulings are kept as Markdown beside each game's rules. The commands, the page and the manual all read that file."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

_RULING = re.compile(r"^- \*\*([A-Z]+-\d+) (.+?)\.\*\* (.+?)(?=^- \*\*|\Z)", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Ruling:
    id: str
    title: str
    text: str
    """Plain text. "(ours)" follows a decision that the published rules do not make."""


@cache
def read_rulings(path: Path) -> tuple[Ruling, ...]:
    found = _RULING.findall(path.read_text(encoding="utf-8"))
    return tuple(Ruling(id, title, " ".join(re.sub(r"[*`]", "", text).split())) for id, title, text in found)


def common_rulings() -> tuple[Ruling, ...]:
    return read_rulings(Path(__file__).with_name("rulings.md"))


def search_rulings(rulings: list[Ruling], query: str) -> list[Ruling]:
    """By id; or else those that hold every word, a match in the title first."""
    wanted = re.sub(r"[\s-]", "", query).upper()
    if by_id := [ruling for ruling in rulings if ruling.id.replace("-", "") == wanted]:
        return by_id
    words = query.casefold().split()
    found = [ruling for ruling in rulings if all(word in f"{ruling.title} {ruling.text}".casefold() for word in words)]
    return sorted(found, key=lambda ruling: not all(word in ruling.title.casefold() for word in words))
