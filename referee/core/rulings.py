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
    return parse_rulings(path.read_text(encoding="utf-8"))


def parse_rulings(markdown: str) -> tuple[Ruling, ...]:
    found = _RULING.findall(markdown)
    return tuple(Ruling(id, title, " ".join(re.sub(r"[*`]", "", text).split())) for id, title, text in found)


def common_rulings() -> tuple[Ruling, ...]:
    return read_rulings(Path(__file__).with_name("rulings.md"))
