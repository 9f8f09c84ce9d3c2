"""A card set with its template: the one place where cards become drawings and faults become problems."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardgen.drawing import paths, units
from cardgen.drawing.assets import Assets
from cardgen.drawing.marks import Drawing, Piece
from cardgen.drawing.units import CARD_SIZES, BadValue, Box, Size
from cardgen.layout.blame import blame
from cardgen.layout.boxes import BoxDrawer, Trouble
from cardgen.layout.columns import is_finished, read_columns
from cardgen.layout.geometry import Frame
from cardgen.layout.records import records
from cardgen.template.entries import Entry, Fault
from cardgen.template.expressions import MISSING, Scope, fingerprint
from cardgen.template.loading import Template, built_in_templates, find_template, load_template
from cardgen.template.sandbox import Record, TooMuchWork, printed
from cardgen.typeset import markup
from referee.cards.model import Card, CardSet
from referee.cards.problems import InputError, Place, Problem, quoted
from referee.cards.words import field_key, listed
from referee.cards.yamlfile import Map
from referee.games import find_game

# What a template is given besides a card's fields. A game adds more.
SET_VALUES = ("set_title", "set_print", "credit", "board", "cards", "player_count", "players", "decks")


class Design:
    """Drawing never stops at a fault in one card: it adds to `problems`, and draws what it can."""

    def __init__(self, cards: CardSet, template: Template, size: Size | None = None) -> None:
        self.cards, self.template = cards, template
        self.game = find_game(cards.game) if cards.game else None
        self.is_usable = True  # False after any error but an overflow.
        self.has_drawn_backs = False
        self._problems = dict.fromkeys((*cards.warnings, *template.warnings))
        self._size = size or _own_size(cards.settings)
        self._drawers = {
            folder: BoxDrawer(template.assets, template.compiler.sandbox, folder or cards.folder)
            for folder in {None, *(card.folder for card in cards)}
        }
        main_folder = [cards.folder] if len(self._drawers) > 1 else []  # For cards from files in other folders.
        template.assets.finder.art_folders = (*cards.art_folders, *main_folder)
        self._unset = dict.fromkeys(template.reads.keys() - template.variables.keys(), MISSING)
        self._shared: dict[object, tuple[set[str], dict[str, Any], object]] = {}
        self._backs: dict[object, Drawing] = {}
        template.assets.fonts.sample = lambda: str([card.fields for card in cards])
        extra = self.game.face_values(cards) if self.game else {}
        self.columns = read_columns(cards, template, self.game is not None)
        self.records = records(cards, self.columns, extra)
        self.notes = [*cards.notes, *self.columns.notes]  # What was guessed.
        self._problems |= dict.fromkeys(self.columns.warnings)
        # A blank cell is empty, even in a column that has the name of one of the set's own values.
        headings = set() if self.game else {*cards.columns, *(key for card in cards for key in card.fields)}
        self._blanks = dict.fromkeys(headings.intersection(SET_VALUES), MISSING)
        self._finished = self._design_for_finished_cards()
        stem = cards.path.absolute().stem.replace("_", " ").replace("-", " ").title() if cards.path else ""
        stem = stem.encode(errors="replace").decode()  # A file's name need not be UTF-8.
        self.title = cards.title or (self.game.title if self.game else stem)
        self.values: dict[str, Any] = {
            "set_title": markup.plain(self.title),
            "credit": self.game.credit if self.game else "",
            "cards": list(self.records.values()),
            "board": cards.board,
            "set_print": cards.settings.get("print"),
        }

    def _design_for_finished_cards(self) -> "Design | None":
        """Finished pictures that are printed along with a table's cards take no part in that table's template."""
        finished = tuple(filter(is_finished, self.cards))
        if len(finished) in (0, len(self.cards.cards)):
            return None
        template = load_template(built_in_templates()["generic"], self.template.assets.finder.allow_outside)
        template.assets.files = self.template.assets.files
        design = Design(replace(self.cards, cards=finished, game=None), template, self._size)
        design._problems = self._problems
        return design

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

    def add_hint(self, place: Place, hint: str) -> None:
        """A warning, or the end of an error on the same line, so that one slip gets one message."""
        here = [each for each in self._problems if each.place == place and not each.is_warning]
        for problem in (problem for problem in here if hint not in problem.message):
            del self._problems[problem]
            self.report(place, f"{problem.message} {hint}")
        if not here:
            self.report(place, hint, is_warning=True)

    def scope(self, values: Mapping[str, Any], entry: Entry | None = None, over: Mapping[str, Any] = {}) -> Scope:
        """From the outside in: the set's values, `values`, the template's variables, the entry's, then `over`."""
        variables = self.template.variables | entry.variables if entry else self.template.variables
        return Scope(over, Scope({**self._unset, **self.values, **values}), variables)

    def card_values(self, record: Record) -> dict[str, Any]:
        return {**self._blanks, **record, "card": record}

    def layout_of(self, card: Card) -> Entry | None:
        return self._layout(self.records[card.name], {})

    def _layout(self, record: Record, over: Mapping[str, Any]) -> Entry | None:
        layouts = self.template.cards
        for name, layout in layouts.items():
            if "when" in layout.conditions:
                if layout.holds("when", self.scope(self.card_values(record), None, over)):
                    return layout
            elif name != "default" and field_key(name) == field_key(printed(record.get("type"))):
                return layout
        return layouts.get("default")

    def size_of(self, card: Card) -> Size:
        """The card's own trim, without drawing it."""
        if self._finished and is_finished(card):
            return self._finished.size_of(card)
        size = _own_size(card.fields, card.name) or self._size
        return size or self._layout_options(card).get("size", CARD_SIZES["standard"])

    def shape_of(self, card: Card) -> str:
        """`rect`, `round` or `hexagon`."""
        return "rect" if self._finished and is_finished(card) else self._layout_options(card).get("shape", "rect")

    def _layout_options(self, card: Card) -> Mapping[str, Any]:
        self.template.compiler.sandbox.work = 0
        try:
            layout = self.layout_of(card)
            return layout.values(self.scope(self.card_values(self.records[card.name]), layout)) if layout else {}
        except (Fault, TooMuchWork):
            return {}  # Drawing the card reports it.

    def card(
        self,
        card: Card,
        bleed: float = 0.0,
        with_back: bool = True,
        size: Size | None = None,
        over: Mapping[str, Any] = {},
    ) -> Piece:
        """Lays the card out at `size` if one is given. `over` holds a kit part's values."""
        if self._finished and is_finished(card):
            piece = self._finished.card(card, bleed, with_back, size)
            self.is_usable &= self._finished.is_usable
            return piece
        self.has_drawn_backs |= with_back
        record, size = self.records[card.name], size or _own_size(card.fields, card.name) or self._size
        piece, troubles = self._card(card, record, bleed, with_back, size, over)
        if "card_details" in record and _overflows(troubles):
            # Nobody asked for these fields by name, so they must not be why a card cannot be printed.
            message = f"There is no room for {listed(record['card_details'])}. Hide some fields, or use a larger size."
            record = record.changed(without=["card_details"])
            piece, troubles = self._card(card, record, bleed, with_back, size, over)
            if not _overflows(troubles):
                self.report(card.place(), message, is_warning=True)
        found = self._note(troubles, card)
        lost_art = (each for each in found if each.place.field == self.columns.behind("art") and not each.is_warning)
        if "card_details" in self.template.reads and any(lost_art):  # In a draft, the emblem fills the hole.
            return self._card(card, record.changed(without=["art"]), bleed, with_back, size, over)[0]
        return piece

    def trial(self, card: Card, record: Record, with_back: bool) -> tuple[Piece | None, list[str]]:
        """The card as it would look with other values, and what would be wrong with it. Nothing is reported."""
        try:
            with self.template.compiler.sandbox.trial():
                piece, troubles = self._card(
                    card, record, 0.0, with_back, _own_size(card.fields, card.name) or self._size, {}
                )
        except InputError as error:
            return None, [str(error)]
        return piece, [trouble.fault.message for trouble in troubles]

    def forecast(self, cards: Sequence[Card]) -> None:
        """Refuses at once a run that would pass the limit on work only after many slow cards."""
        sandbox, costs = self.template.compiler.sandbox, []
        for card in (cards[len(cards) // 2], cards[-1]) if len(cards) > 4 else ():
            with sandbox.trial():
                before = sandbox.spare
                self._card(card, self.records[card.name], 0.0, False, self._size, {})
                costs.append(before - sandbox.spare)
            if costs[-1] * len(cards) <= sandbox.spare:
                return
        if costs:
            layout = self.layout_of(cards[-1])
            raise too_much_work(layout.source.place() if layout else Place(str(self.template.path)))

    def _card(
        self, card: Card, record: Record, bleed: float, with_back: bool, size: Size | None, over: Mapping[str, Any]
    ) -> tuple[Piece, list[Trouble]]:
        self.template.compiler.sandbox.work = 0
        try:
            layout = self._layout(record, over)
            if layout is None:
                message = f"{self.template.path.name} has no layout for this card. Add `default` under `cards`."
                raise InputError(message, card.place("type"))
            return self._draw(card.name, layout, self.card_values(record), over, bleed, with_back, size, card)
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
    ) -> Piece:
        """A token, mat or page. Raises Fault if even its size cannot be worked out."""
        piece, troubles = self._draw(name, entry, values, over, bleed, with_back, size, None)
        self._note(troubles, None)
        return piece

    def _draw(
        self,
        name: str,
        entry: Entry,
        values: Mapping[str, Any],
        over: Mapping[str, Any],
        bleed: float,
        with_back: bool,
        size: Size | None,
        card: Card | None,
    ) -> tuple[Piece, list[Trouble]]:
        options = entry.values(self.scope(values, entry, over)) if entry.computed else entry.constants
        width, height = size or options.get("size", CARD_SIZES["standard"])
        scope = self.scope({**values, "W": width, "H": height, "bleed": bleed}, entry, over)
        steady, shared = self._shared_variables(entry, scope, over) if card else (set(), {})
        scope.update(shared)
        trim = Box(0, 0, width, height)
        shape = options.get("shape", "rect")
        cut = None if shape == "rect" else paths.ellipse(trim) if shape == "round" else paths.hexagon(trim)

        drawer = self._drawers[card.folder if card else None]
        troubles = drawer.troubles = []

        def side(boxes: list[Entry]) -> Drawing:
            self.template.compiler.sandbox.begin_face()
            try:
                marks = drawer.draw(boxes, scope, Frame(width, height, trim, bleed))
            except (TooMuchWork, RecursionError):
                raise too_much_work(entry.source.place()) from None
            shared.update({name: scope[name] for name in steady if name in scope})
            return Drawing(width, height, marks, bleed, cut, options.get("safe"))

        front = side(entry.boxes.get("front") or entry.boxes.get("draw", []))
        if not with_back or not entry.boxes.get("back"):
            return Piece(name, front), troubles
        back = side(entry.boxes["back"])
        return Piece(name, front, self._backs.setdefault((width, height, bleed, shape, *back.marks), back)), troubles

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

    def _note(self, troubles: list[Trouble], card: Card | None) -> list[Problem]:
        record = self.records[card.name] if card else Record()
        found = [blame(trouble, card, record, self.columns) for trouble in troubles]
        self.is_usable &= all(
            problem.is_warning or trouble.overflow is not None for problem, trouble in zip(found, troubles, strict=True)
        )
        self._problems |= dict.fromkeys(found)
        return found


def _overflows(troubles: list[Trouble]) -> bool:
    return any(trouble.overflow is not None for trouble in troubles)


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
