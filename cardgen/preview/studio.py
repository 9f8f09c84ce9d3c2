"""The current look of a card set, kept up to date with its files."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import Any

from cardgen.drawing import paths
from cardgen.drawing.fingerprints import Fingerprints
from cardgen.drawing.marks import Drawing, Piece
from cardgen.drawing.paths import Outline
from cardgen.drawing.units import Box
from cardgen.export.raster import Raster, png
from cardgen.layout.checks import SAFE_MARGIN, check_columns, check_safe_zone
from cardgen.layout.design import Design
from cardgen.layout.kit import Kit
from cardgen.sheets.paper import Printing
from referee.cards.problems import InputError, Problem

BLEED = 3.0
PIXELS_PER_MM = 12
LONGEST_SIDE = 2400
MAX_OTHER_PIECES = 300
_SVG_VERBS = {"m": "M", "l": "L", "c": "C", "h": "Z"}

Stamp = tuple[int, int, int] | None


@dataclass
class _View:
    title: str = ""
    items: list[dict[str, Any]] = field(default_factory=list)
    drawings: dict[str, Drawing] = field(default_factory=dict)
    prints: Fingerprints = field(default_factory=Fingerprints)

    def add(self, kind: str, piece: Piece, count: int) -> None:
        faces = {"front": self._face(piece.front), "back": piece.back and self._face(piece.back)}
        self.items.append({"kind": kind, "name": piece.name, "count": count, **faces})

    def _face(self, drawing: Drawing) -> dict[str, Any]:
        key = self.prints.of(drawing)
        self.drawings[key] = drawing
        trim = Box(0, 0, drawing.width, drawing.height)
        cut = drawing.cut or paths.rectangle(trim)
        safe = trim.grown(-(SAFE_MARGIN if drawing.safe is None else drawing.safe))
        guides = {"trim": _svg(cut), "safe": _svg(cut.transformed(paths.fitted(trim, safe, stretch=True)))}
        return {"image": key, "width": drawing.width, "height": drawing.height, "bleed": drawing.bleed, **guides}


class Studio:
    """Looks at the files each time that it is asked, so it needs no watcher and works on any file system."""

    def __init__(self, open_design: Callable[[], Design], files: Iterable[Path]) -> None:
        self._open_design = open_design
        self._lock = Lock()
        self._stamps = {path: _stamp(path) for path in files}
        self._view = _View()
        # A page left open from an earlier run must not take this run's first state for the one that it has.
        self._run, self._revision = os.urandom(4).hex(), 0
        self._state: dict[str, Any] = {}
        self._png = lru_cache(maxsize=256)(self._render)

    def state(self) -> dict[str, Any]:
        with self._lock:
            stamps = {path: _stamp(path) for path in self._stamps}
            if not self._state or stamps != self._stamps:
                self._stamps = stamps
                self._redraw()
            return self._state

    def image(self, key: str) -> bytes | None:
        with self._lock:
            return self._png(key) if key in self._view.drawings else None

    def _render(self, key: str) -> bytes:
        drawing = self._view.drawings[key]
        width, height = drawing.width + 2 * drawing.bleed, drawing.height + 2 * drawing.bleed
        scale = min(PIXELS_PER_MM, LONGEST_SIDE / max(width, height))
        with Raster([drawing]) as raster:
            return png(raster.image(drawing, (max(1, round(width * scale)), max(1, round(height * scale)))))

    def _redraw(self) -> None:
        """If the files cannot be read, the last good cards stay on the page."""
        try:
            design = self._open_design()
            self._watch(design.inputs)
            self._view = _draw(design)
            self._watch(design.inputs, design.template.assets.finder.searched)
            problems, is_stale = design.problems, False
        except InputError as error:
            problems, is_stale = error.problems, True
            self._watch(Path(problem.place.file) for problem in problems if problem.place.file)
        self._revision += 1
        self._state = {
            "version": f"{self._run}-{self._revision}",
            "title": self._view.title,
            "stale": is_stale,
            "items": self._view.items,
            "problems": [_described(problem) for problem in problems],
        }

    def _watch(self, files: Iterable[Path], folders: Iterable[Path] = ()) -> None:
        """The files' folders too, since a missing picture or template may turn up there."""
        for path in (*folders, *(path for file in files for path in (file, file.parent))):
            if path not in self._stamps:
                self._stamps[path] = _stamp(path)


def _draw(design: Design) -> _View:
    view = _View(design.title)
    for card in design.cards:
        piece = design.card(card, BLEED)
        check_safe_zone(design, card, piece)
        view.add("cards", piece, card.count)
    check_columns(design)
    template = design.template
    if template.tokens or template.mats or template.pages:
        kit = Kit(design, Printing().page_size, BLEED, backs="duplex", only=set())
        kit.seat()
        seen: dict[tuple[str, str], dict[str, Any]] = {}
        for section in kit.parts():
            for piece in section.pieces:
                key = view.prints.of(piece.front), view.prints.of(piece.back)
                if key in seen:
                    seen[key]["count"] += 1
                elif len(seen) < MAX_OTHER_PIECES:
                    view.add(section.kind, piece, 1)
                    seen[key] = view.items[-1]
    return view


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def _described(problem: Problem) -> dict[str, object]:
    return problem.as_json() | {"file": Path(problem.place.file).name}


def _svg(outline: Outline) -> str:
    return " ".join(_SVG_VERBS[verb] + " ".join(f"{n:.2f}" for n in numbers) for verb, numbers in outline.steps)
