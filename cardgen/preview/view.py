"""One reading of the files, laid out a little at a time, with the cards on screen first."""

import time
from collections.abc import Iterable, Iterator
from typing import Any

from cardgen.drawing import paths
from cardgen.drawing.fingerprints import Fingerprints
from cardgen.drawing.marks import Drawing, Piece
from cardgen.drawing.paths import Outline
from cardgen.drawing.units import Box
from cardgen.export.overdraw import check_overdraw
from cardgen.layout.checks import SAFE_MARGIN, check_safe_zone, column_checks
from cardgen.layout.design import Design
from cardgen.layout.kit import Kit
from cardgen.sheets.paper import Printing
from referee.cards.problems import Place, Problem

BLEED = 3.0
MAX_OTHER_PIECES = 300
_SVG_VERBS = {"m": "M", "l": "L", "c": "C", "h": "Z"}

Item = dict[str, Any]


class View:
    """Until a card's turn comes it keeps the look and the problems that it had in the view before."""

    def __init__(self, design: Design, before: "View | None") -> None:
        self.design, self.is_done = design, False
        self.drawings: dict[str, Drawing] = dict(before.drawings) if before else {}
        self.waiting = dict(enumerate(design.cards))
        self._prints = Fingerprints(reads_files=False)
        self._old_problems: list[Problem] = before.problems if before else []
        self._others: list[Item] = before._others if before else []
        old = {item["name"]: item for item in before._cards} if before else {}
        self._cards: list[Item] = [
            (old.get(card.name) or self._blank(card.name, *design.size_of(card))) | {"count": card.count}
            for card in design.cards
        ]
        self._steps = self._remaining_steps()

    @property
    def items(self) -> list[Item]:
        return [*self._cards, *self._others]

    @property
    def problems(self) -> list[Problem]:
        names = {card.name for card in self.waiting.values()}
        old = (problem for problem in self._old_problems if problem.place.card in names)
        return list(dict.fromkeys([*self.design.problems, *old]))

    def draw(self, indexes: Iterable[int]) -> bool:
        """Whether any of these cards was still waiting."""
        wanted = [index for index in indexes if index in self.waiting]
        for index in wanted:
            if card := self.waiting.pop(index, None):
                piece = self.design.card(card, BLEED)
                check_safe_zone(self.design, card, piece)
                self._cards[index] = self._item("cards", piece, card.count, card.place())
        return bool(wanted)

    def carry_on(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        for _ in self._steps:
            if time.monotonic() >= deadline:
                return
        self.is_done = True
        shown = {item[side]["image"] for item in self.items for side in ("front", "back") if item[side]}
        self.drawings = {key: self.drawings[key] for key in shown}

    def _remaining_steps(self) -> Iterator[None]:
        self.design.forecast(list(self.waiting.values()))
        for index in range(len(self._cards)):
            self.draw([index])
            yield
        self._others = self._other_pieces()
        yield from column_checks(self.design)

    def _other_pieces(self) -> list[Item]:
        template = self.design.template
        kit = Kit(self.design, Printing().page_size, BLEED, backs="duplex", only=set())
        kit.seat()
        seen: dict[tuple[str, str], Item] = {}
        for section in kit.parts() if template.tokens or template.mats or template.pages else ():
            for piece in section.pieces:
                key = self._prints.of(piece.front), self._prints.of(piece.back)
                if key in seen:
                    seen[key]["count"] += 1
                elif len(seen) < MAX_OTHER_PIECES:
                    seen[key] = self._item(section.kind, piece, 1, Place(str(template.path), field=piece.name))
        return list(seen.values())

    def _item(self, kind: str, piece: Piece, count: int, place: Place) -> Item:
        check_overdraw(piece, place)
        faces = {"front": self._face(piece.front), "back": piece.back and self._face(piece.back)}
        return {"kind": kind, "name": piece.name, "count": count, **faces}

    def _face(self, drawing: Drawing) -> dict[str, Any]:
        key = self._prints.of(drawing)
        self.drawings[key] = drawing
        return _described(drawing, key)

    def _blank(self, name: str, width: float, height: float) -> Item:
        return {
            "kind": "cards",
            "name": name,
            "front": _described(Drawing(width, height, [], BLEED), None),
            "back": None,
        }


def _described(drawing: Drawing, image: str | None) -> dict[str, Any]:
    trim = Box(0, 0, drawing.width, drawing.height)
    cut = drawing.cut or paths.rectangle(trim)
    safe = trim.grown(-(SAFE_MARGIN if drawing.safe is None else drawing.safe))
    guides = {"trim": _svg(cut), "safe": _svg(cut.transformed(paths.fitted(trim, safe, stretch=True)))}
    return {"image": image, "width": drawing.width, "height": drawing.height, "bleed": drawing.bleed, **guides}


def _svg(outline: Outline) -> str:
    return " ".join(_SVG_VERBS[verb] + " ".join(f"{n:.2f}" for n in numbers) for verb, numbers in outline.steps)
