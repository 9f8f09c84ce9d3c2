"""A card set with its template: the one place where cards become drawings and faults become problems."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from cardgen.drawing import paths, units
from cardgen.drawing.assets import Assets
from cardgen.drawing.marks import Drawing, Piece
from cardgen.drawing.units import CARD_SIZES, BadValue, Box, Size
from cardgen.layout.boxes import BoxDrawer, Trouble
from cardgen.layout.geometry import Frame
from cardgen.layout.records import records, stand_ins
from cardgen.template.entries import Entry, Fault
from cardgen.template.expressions import MISSING, Scope, fingerprint
from cardgen.template.loading import Template, built_in_folder, built_in_templates, find_template, load_template
from cardgen.template.sandbox import Record, TooMuchWork, printed
from cardgen.typeset import markup
from referee.cards.model import Card, CardSet
from referee.cards.problems import InputError, Place, Problem, quoted
from referee.cards.words import field_key
from referee.cards.yamlfile import Map
from referee.games import find_game


class Design:
    """Drawing never stops at a fault in one card: it adds to `problems`, and draws what it can."""

    def __init__(self, cards: CardSet, template: Template, size: Size | None = None) -> None:
        self.cards, self.template = cards, template
        self.game = find_game(cards.game) if cards.game else None
        self.is_usable = True  # False after any error but an overflow.
        self._problems = dict.fromkeys((*cards.warnings, *template.warnings))
        self._size = size or _own_size(cards.settings)
        self._drawers = {
            folder: BoxDrawer(template.assets, template.compiler.sandbox, folder or cards.folder)
            for folder in {None, *(card.folder for card in cards)}
        }
        template.assets.finder.art_folders = (*cards.art_folders, *[cards.folder] * (len(self._drawers) > 1))
        self._unset = dict.fromkeys(template.reads, MISSING)
        self._shared: dict[object, tuple[set[str], dict[str, Any], object]] = {}
        self._backs: dict[object, Drawing] = {}
        template.assets.fonts.sample = lambda: str([card.fields for card in cards])
        extra = self.game.face_values(cards) if self.game else {}
        self.stand_ins = {} if self.game else stand_ins(cards, template)
        self.records = records(cards, self.stand_ins, extra)
        stem = cards.path.stem.replace("_", " ").replace("-", " ").title() if cards.path else ""
        self.title = cards.title or (self.game.title if self.game else stem)
        self.values: dict[str, Any] = {
            "set_title": markup.plain(self.title),
            "credit": self.game.credit if self.game else "",
            "cards": list(self.records.values()),
            "board": cards.board,
            "set_print": cards.settings.get("print"),
        }

    @property
    def problems(self) -> tuple[Problem, ...]:
        return tuple(sorted(self._problems, key=lambda problem: (problem.place.file, problem.place.line or 0)))

    @property
    def inputs(self) -> set[Path]:
        """Every file that has been read so far."""
        named = [*self.cards.files, self.cards.path, self.cards.board.file if self.cards.board else None]
        return self.template.assets.files | {Path(name) for name in named if name}

    def report(self, place: Place, message: str, is_warning: bool = False) -> None:
        self._problems[Problem(place, message, is_warning)] = None

    def scope(self, values: Mapping[str, Any], entry: Entry | None = None, over: Mapping[str, Any] = {}) -> Scope:
        """From the outside in: the set's values, `values`, the template's variables, the entry's, then `over`."""
        variables = self.template.variables | entry.variables if entry else self.template.variables
        return Scope(over, Scope({**self._unset, **self.values, **values}), variables)

    def layout_of(self, card: Card, over: Mapping[str, Any] = {}) -> Entry | None:
        layouts, record = self.template.cards, self.records[card.name]
        for name, layout in layouts.items():
            if "when" in layout.conditions:
                if layout.holds("when", self.scope({**record, "card": record}, None, over)):
                    return layout
            elif name != "default" and field_key(name) == field_key(printed(record.get("type"))):
                return layout
        return layouts.get("default")

    def size_of(self, card: Card) -> Size:
        """The card's own trim, without drawing it."""
        record = self.records[card.name]
        self.template.compiler.sandbox.work = 0
        try:
            layout = self.layout_of(card)
            options = layout.values(self.scope({**record, "card": record}, layout)) if layout else {}
        except (Fault, TooMuchWork):
            options = {}  # Drawing the card reports it.
        return _own_size(card.fields, card.name) or self._size or options.get("size", CARD_SIZES["standard"])

    def card(
        self,
        card: Card,
        bleed: float = 0.0,
        with_back: bool = True,
        size: Size | None = None,
        over: Mapping[str, Any] = {},
    ) -> Piece:
        """Lays the card out at `size` if one is given. `over` holds a kit part's values."""
        record = self.records[card.name]
        size = size or _own_size(card.fields, card.name) or self._size
        self.template.compiler.sandbox.work = 0
        try:
            layout = self.layout_of(card, over)
            if layout is None:
                message = f"{self.template.path.name} has no layout for this card. Add `default` under `cards`."
                raise InputError(message, card.place("type"))
            return self.piece(card.name, layout, {**record, "card": record}, over, bleed, with_back, size, card)
        except Fault as fault:
            raise InputError(f"{fault.message} It was drawing {quoted(card.name)}.", fault.place) from None
        except TooMuchWork:
            raise too_much_work(Place(str(self.template.path))) from None

    def piece(
        self,
        name: str,
        entry: Entry,
        values: Mapping[str, Any],
        over: Mapping[str, Any],
        bleed: float,
        with_back: bool = True,
        size: Size | None = None,
        card: Card | None = None,
    ) -> Piece:
        """A card, token, mat or page. Raises Fault if even its size cannot be worked out."""
        options = entry.values(self.scope(values, entry, over)) if entry.computed else entry.constants
        width, height = size or options.get("size", CARD_SIZES["standard"])
        scope = self.scope({**values, "W": width, "H": height, "bleed": bleed}, entry, over)
        steady, shared = self._shared_variables(entry, scope, over) if card else (set(), {})
        scope.update(shared)
        trim = Box(0, 0, width, height)
        shape = options.get("shape", "rect")
        cut = None if shape == "rect" else paths.ellipse(trim) if shape == "round" else paths.hexagon(trim)

        drawer = self._drawers[card.folder if card else None]

        def side(boxes: list[Entry]) -> Drawing:
            self.template.compiler.sandbox.begin_face()
            try:
                marks = drawer.draw(boxes, scope, Frame(width, height, trim, bleed))
            except (TooMuchWork, RecursionError):
                raise too_much_work(entry.source.place()) from None
            for trouble in drawer.troubles:
                self._note(trouble, card)
            drawer.troubles.clear()
            shared.update({name: scope[name] for name in steady if name in scope})
            return Drawing(width, height, marks, bleed, cut, options.get("safe"))

        front = side(entry.boxes.get("front") or entry.boxes.get("draw", []))
        if not with_back or not entry.boxes.get("back"):
            return Piece(name, front)
        back = side(entry.boxes["back"])
        return Piece(name, front, self._backs.setdefault((width, height, bleed, shape, *back.marks), back))

    def _shared_variables(
        self, layout: Entry, scope: Scope, over: Mapping[str, Any]
    ) -> tuple[set[str], dict[str, Any]]:
        """The variables that no card's fields go into, and those of them that an earlier card has worked out."""
        inputs = [scope["W"], scope["H"], scope["bleed"], *over, *over.values(), *self.values.values()]
        key = (layout, fingerprint(inputs))
        if key not in self._shared:
            fields = {"card", *(name for record in self.records.values() for name in record)}
            steady = {name for name in scope.variables if not scope.behind(frozenset([name])) & fields}
            self._shared[key] = steady, {}, inputs
        return self._shared[key][:2]

    def _note(self, trouble: Trouble, card: Card | None) -> None:
        """A fault that comes from a card's field is reported there; any other, in the template."""
        fault = trouble.fault
        is_overflow = trouble.overflow is not None
        self.is_usable &= trouble.is_warning or is_overflow
        names = trouble.scope.behind(fault.names)
        fields = _fields_among(names, self.records[card.name]) if card else []
        if card is None or not (fields or "card" in names):
            text = f" The text is {quoted(markup.plain(trouble.overflow))}." if trouble.overflow else ""
            self.report(fault.place, fault.message + text, trouble.is_warning)
            return
        texts = {field: printed(self.records[card.name][field]) for field in fields}
        quotes = [] if is_overflow else re.findall('"(.+?)"', fault.message)[:1]

        def suspicion(field: str) -> tuple[bool, int]:
            return any(quote in texts[field] for quote in quotes), len(texts[field])

        file = Path(fault.place.file)
        where = "" if file.is_relative_to(built_in_folder()) else f" ({file.name}:{fault.place.line})"
        field = max(fields, key=suspicion, default="")
        self.report(card.place(self.stand_ins.get(field, field) or None), fault.message + where, trouble.is_warning)


def too_much_work(place: Place) -> InputError:
    return InputError("This takes too much work to draw. Use fewer or shorter loops.", place)


def open_design(
    cards: CardSet,
    template: str | Path | None = None,
    allow_outside: bool = False,
    size: Size | None = None,
    fonts: Sequence[Path] = (),
) -> Design:
    """`template` is the user's choice, a name or a path. Without one: the card file's, the game's, or generic."""
    built_in = built_in_templates()
    place = Place("--template") if template else cards.settings.place("template")
    try:
        if template:
            path = find_template(str(template), Path(), Assets(allow_outside=True))
        elif cards.template:
            path = find_template(cards.template, cards.folder, Assets(allow_outside))
        else:
            path = built_in.get(cards.game or "", built_in["generic"])
        loaded = load_template(path, allow_outside)
        place = Place("--font")
        loaded.assets.fonts.fallbacks[:0] = [loaded.assets.family({"regular": font}) for font in fonts]
        loaded.assets.files.update(fonts)
    except BadValue as error:
        raise InputError(Fault(place, str(error)).message, place) from None
    return Design(cards, loaded, size)


def _own_size(fields: Map, card: str | None = None) -> Size | None:
    """`print: {size: ...}`, on a card or at the top of a card file."""
    settings = fields.get("print")
    if not isinstance(settings, Map) or settings.get("size") is None:
        return None
    try:
        return units.size(settings["size"])
    except BadValue as error:
        place = Place(settings.file, settings.place("size").line, card, "print.size")
        raise InputError(Fault(place, str(error)).message, place) from None


def _fields_among(names: set[str], record: Record) -> list[str]:
    return sorted(name for name in names if name in record and not name.startswith("card_"))
