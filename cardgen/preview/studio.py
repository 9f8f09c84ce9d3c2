"""The current look of a card set, kept up to date with its files."""

import io
import math
import os
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from threading import Lock, Semaphore
from typing import Any

from cardgen.drawing.marks import Drawing
from cardgen.drawing.pictures.bitmaps import MAX_THREADS
from cardgen.export.raster import Raster
from cardgen.layout.design import Design
from cardgen.preview.screen import ScreenPictures
from cardgen.preview.view import View
from referee.cards.problems import InputError, Problem

PIXELS_PER_MM = 12
LONGEST_SIDE = 2400

Stamp = tuple[int, int, int] | None


class Studio:
    """Looks at the files each time that it is asked, so it needs no watcher and works on any file system."""

    def __init__(self, open_design: Callable[[], Design], files: Iterable[Path]) -> None:
        self._open_design = open_design
        self._lock = Lock()
        self._stamps = {path: _stamp(path) for path in files}
        self._watched: set[Path] = set()
        self._looked_at = 0  # When the stamps were last taken, in nanoseconds.
        self._view: View | None = None
        self._failure: Sequence[Problem] = ()  # Why the files cannot be drawn. The last good cards stay on the page.
        self._image_problems: dict[Problem, None] = {}
        # A page left open from an earlier run must not take this run's first state for the one that it has.
        self._run, self._revision = os.urandom(4).hex(), 0
        self._state: dict[str, Any] = {}
        self._pictures, self._decoders = ScreenPictures(), Semaphore(MAX_THREADS)

    def state(self, on_screen: Sequence[int] = (), seconds: float = math.inf) -> dict[str, Any]:
        """Lays out the cards `on_screen`, or if they are ready, works on the rest for about `seconds`."""
        with self._lock:
            self._looked_at = time.time_ns()
            stamps = {path: _stamp(path) for path in self._stamps}
            is_saved = not self._state or stamps != self._stamps
            self._stamps = stamps
            try:
                if is_saved:
                    self._reopen()
                has_news = self._work(on_screen, seconds) or is_saved
            except InputError as error:
                self._failure, has_news = error.problems, True
                self._watch(Path(problem.place.file) for problem in error.problems if problem.place.file)
            if has_news:
                self._publish()
            return self._state

    def image(self, key: str, pixels_per_mm: int = PIXELS_PER_MM) -> bytes | None:
        drawing = self._view.drawings.get(key) if self._view else None
        try:
            return self._render(drawing, pixels_per_mm) if drawing else None
        except InputError as error:
            with self._lock:
                self._image_problems |= dict.fromkeys(error.problems)
                self._publish()
            return None

    def _render(self, drawing: Drawing, pixels_per_mm: int) -> bytes:
        """Only PDFium and the fonts need the lock, so other cards' pictures are decoded meanwhile."""
        width, height = drawing.width + 2 * drawing.bleed, drawing.height + 2 * drawing.bleed
        scale = min(pixels_per_mm, LONGEST_SIDE / max(width, height))
        with self._decoders:
            drawing = self._pictures.drawing(drawing, scale)
        with self._lock, Raster([drawing]) as raster:
            image = raster.image(drawing, (max(1, round(width * scale)), max(1, round(height * scale))))
        image.save(data := io.BytesIO(), "PNG", compress_level=0)  # It only crosses this computer.
        return data.getvalue()

    def _reopen(self) -> None:
        self._failure, self._image_problems = (), {}
        design = self._open_design()
        self._watch(design.inputs)
        self._view = View(design, self._view)

    def _work(self, on_screen: Sequence[int], seconds: float) -> bool:
        view = self._view
        if view is None or view.is_done or self._failure:
            return False
        try:
            has_drawn = view.draw(on_screen)
            if seconds and not has_drawn:
                view.carry_on(seconds)
            return has_drawn or bool(seconds)
        finally:
            self._watch(view.design.inputs, view.design.template.assets.finder.searched)

    def _publish(self) -> None:
        view = self._view
        problems = self._failure or [*(view.problems if view else ()), *self._image_problems]
        self._revision += 1
        self._state = {
            "version": f"{self._run}-{self._revision}",
            "title": view.design.title if view else "",
            "stale": bool(self._failure),
            "busy": bool(view and not view.is_done and not self._failure),
            "waiting": len(view.waiting) if view else 0,
            "items": view.items if view else [],
            "notes": view.design.notes if view and not self._failure else [],
            "problems": [problem.as_json() | {"file": Path(problem.place.file).name} for problem in problems],
        }

    def _watch(self, files: Iterable[Path], folders: Iterable[Path] = ()) -> None:
        """The files' folders too, since a missing picture or template may turn up there."""
        new = set(files) - self._watched
        self._watched |= new
        for path in (*folders, *new, *(file.parent for file in new)):
            if path not in self._stamps:
                stamp = _stamp(path)
                # A file that was saved just now may have been read half written, so it counts as changed.
                is_fresh = stamp and self._looked_at <= stamp[0] <= time.time_ns()
                self._stamps[path] = None if is_fresh else stamp


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
