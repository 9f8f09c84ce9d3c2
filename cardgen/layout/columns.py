"""What each column of a card file is for, where its heading is not one that the template knows."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from cardgen.drawing.pictures import is_picture_name, split_name
from cardgen.drawing.units import BadValue
from cardgen.template.functions import is_color
from cardgen.template.loading import Template, built_in_folder
from cardgen.template.sandbox import printed
from referee.cards.cardfile import COMMON_FIELDS
from referee.cards.model import Card, CardSet
from referee.cards.problems import Problem, nearest, quoted
from referee.cards.words import field_key

# What designers head these columns before they have heard of our names for them.
OTHER_NAMES = {
    "text": ("rules_text", "card_text", "main_text", "body_text", "rules", "effect", "ability", "description"),
    "flavor": ("flavour", "flavor_text", "flavour_text"),
    "art": ("image", "picture", "artwork", "illustration"),
    "type": ("card_type",),
}
MAX_GROUPS = 8  # As many as the generic template has colours.
MAX_PICTURE_COLUMNS = 6
_TRIED_FILES = 20
_PLACED = ("name", "text", "flavor", "cost", "type")
_FACES = ("front", "face", "front_image", "face_image", "card_front", "card_face", "front_file")
_SYMBOLS = ("icon", "symbol", "emblem", "suit", "glyph")
_FOR_THE_DESIGNER = re.compile(
    r"(.*_)?(notes?|comments?|remarks?|todo|to_do|status|urls?|links?|ideas?|prompt|brief|template|layout)\d*"
    r"|description|image|picture|artwork|illustration|art_.*|[_#@].*"
)
_AMOUNT = re.compile(r"(.+)_(?:num|number|amount|amt|qty|count|value|val)")
_NAMES_A_FILE = re.compile(r"\w\.[A-Za-z]{2,4}(#|$)|://")
_KINDS = ("_type", "_kind", "_name", "")


@dataclass
class Columns:
    stand_ins: dict[str, str] = field(default_factory=dict)  # A field that no card has, and the column to use for it.
    renamed: dict[str, str] = field(default_factory=dict)  # Every column that stands in, and its field.
    roles: dict[str, str] = field(default_factory=dict)  # A name such as card_back, and the column that it copies.
    group: str = "type"  # What `card_type_index` counts.
    details: list[str] = field(default_factory=list)  # What the template shows without knowing it by name.
    amounts: dict[str, str] = field(default_factory=dict)  # bonus_type to bonus_num, which are shown as one.
    pictures: list[str] = field(default_factory=list)
    lost_pictures: list[str] = field(default_factory=list)
    art_is_words: bool = False
    hidden: set[str] = field(default_factory=set)
    notes: list[str] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def behind(self, name: str) -> str:
        """The column that a template's name stands for."""
        return self.stand_ins.get(name) or self.roles.get(name) or name


def read_columns(cards: CardSet, template: Template, has_game: bool) -> Columns:
    """A game knows its own fields. Only a template that reads `card_details` asks for more than other headings."""
    columns = Columns()
    if has_game:
        return columns
    cells: dict[str, list[tuple[Card, Any]]] = {}
    for card in cards:
        # A finished picture's `art` says nothing about the columns of a table that is printed with it.
        for key, value in card.fields.items() if not is_finished(card) else ():
            if value not in (None, ""):
                cells.setdefault(key, []).append((card, value))
    files = {card.fields.file for card in cards if not is_finished(card)}
    for name in ("name", *OTHER_NAMES):
        if name in template.reads and _files(cells.get(name, ())) != files:
            others = [other for other in _other_names(name, cards, cells) if other not in template.words]
            _stand_in(name, others, cells, columns)
    columns.hidden = _listed(cards, "hide")
    if "card_details" in template.reads:
        _Guesser(cards, template, cells, columns).guess()
    return columns


def _stand_in(name: str, others: list[str], cells: dict[str, list[tuple[Card, Any]]], columns: Columns) -> None:
    """Each file or sheet may have its own heading for a field."""
    served = _files(cells.get(name, ()))
    for other in others:
        own = _files(cells[other])
        if served & own:
            continue
        if not served:
            columns.stand_ins[name] = other
        served |= own
        columns.renamed[other] = name
        if name == "name":
            columns.notes.append(f"{min(own)}: Took the field {quoted(other)} for the name.")


def _files(cells: Iterable[tuple[Card, Any]]) -> set[str]:
    return {card.fields.file for card, _ in cells}


def _other_names(name: str, cards: CardSet, cells: dict[str, list[tuple[Card, Any]]]) -> list[str]:
    """The columns that could stand in for a field, best first."""
    if name == "name":
        from referee.cards.tables.columns import means

        # Only in YAML or JSON. A table's name column is settled when it is read, where the user can overrule it.
        keys = [key for key in cells if key != name and key not in cards.columns and means(name, key)]
        return [key for key in keys if not any(isinstance(value, dict | list) for _, value in cells[key])]
    keys = [key for key in OTHER_NAMES[name] if key in cells]
    # A column called Image may as well hold notes for the artist.
    return [key for key in keys if name != "art" or all(_is_picture(value) for _, value in cells[key])]


def is_finished(card: Card) -> bool:
    """Whether it comes from a folder of pictures or a PDF."""
    settings = card.fields.get("print")
    return isinstance(settings, dict) and "measured" in settings


class _Guesser:
    def __init__(
        self, cards: CardSet, template: Template, cells: dict[str, list[tuple[Card, Any]]], columns: Columns
    ) -> None:
        self.cards, self.assets, self.cells, self.columns = cards, template.assets, cells, columns
        # A template that extends the generic one places some fields itself.
        placed = template.compiler.names_outside(built_in_folder())
        known = {*COMMON_FIELDS, "type", "cost", *columns.renamed, *columns.hidden, *placed}
        self.free = [key for key in cells if key not in known]

    def guess(self) -> None:
        columns = self.columns
        self._words_for_art()
        self._pictures()
        if "back" in self.free:
            self._take("card_back_text", "back", "words for the backs")
        if color := self._first(is_color, (key for key in self.free if self._is_about_color(key))):
            # A colour's name may matter to the rules, and not every player can tell colours apart.
            is_named = any(text.isalpha() for text in self._texts(color))
            self._take("card_color", color, "the cards' colours", is_shown_too=is_named)
        if icon := self._first(self.assets.has_icon, (key for key in self.free if key in _SYMBOLS)):
            self._take("card_icon", icon, "the emblems")
        if self._lacks("flavor") and (flavor := next(filter(self._is_quotations, self.free), None)):
            self._take("flavor", flavor, "flavour text")
        asked_for = _listed(self.cards, "show")
        columns.details += [key for key in self.free if key in asked_for or not self._is_private(key)]
        for key in columns.details:
            if meant := nearest(key, filter(self._lacks, _PLACED), cutoff=0.74):
                self._note(key, f'Printed the column {quoted(key)} under its own label. Did you mean "{meant}"?')
            if (stem := _AMOUNT.fullmatch(key)) and all(text.isdigit() for text in self._texts(key)):
                kinds = (stem[1] + ending for ending in _KINDS if stem[1] + ending in columns.details)
                if (kind := next(kinds, None)) and not any(text.isdigit() for text in self._texts(kind)):
                    columns.amounts[kind] = key
        has_own_colors = "card_color" in columns.roles
        if not has_own_colors and (self._lacks("type") or self._lacks("name")):
            group = next((key for key in self.cells if key in columns.details and self._is_grouping(key)), None)
            columns.group = group or "type"

    def _words_for_art(self) -> None:
        """A column called Art may hold notes for the artist, and in German it is the card's kind."""
        cells = self.cells.get("art", []) if "art" in self.cards.columns else []
        if not cells or any(_NAMES_A_FILE.search(text) for text in self._texts("art")):
            return
        if not self._finds_a_file("art"):
            self.columns.art_is_words = True
            if "art" not in self.columns.hidden:
                self.columns.details.append("art")
                message = (
                    "This column names no picture files, so it prints as words. "
                    "--art-folder says where pictures are, and --column art= leaves it out."
                )
                self.columns.warnings.append(Problem(cells[0][0].place("art"), message, is_warning=True))

    def _pictures(self) -> None:
        columns = self.columns
        for key in [key for key in self.free if any(map(_is_picture, self._texts(key)))]:
            if key == "back":
                self._take("card_back", key, "the pictures for the backs")
            elif not all(map(_is_picture, self._texts(key))):
                continue
            elif not self._finds_a_file(key):
                columns.lost_pictures.append(key)
                card, value = self.cells[key][0]
                message = f"There is no picture {quoted(value)}, so this column prints as words. See --art-folder."
                columns.warnings.append(Problem(card.place(key), message, is_warning=True))
            elif key in _FACES and "card_face" not in columns.roles:
                self._take("card_face", key, "finished faces, to print with nothing over them")
            elif key in _SYMBOLS and self._lacks("art") and "card_symbol" not in columns.roles:
                self._take("card_symbol", key, "the emblems")
            elif self._lacks("art") and "card_symbol" not in columns.roles:
                self._take("art", key, "the art")
            elif len(columns.pictures) < MAX_PICTURE_COLUMNS:
                columns.pictures.append(key)
                self._take(f"card_picture_{len(columns.pictures)}", key, "small pictures")

    def _take(self, name: str, key: str, purpose: str, is_shown_too: bool = False) -> None:
        if name.startswith("card_"):
            self.columns.roles[name] = key
        else:
            self.columns.stand_ins[name], self.columns.renamed[key] = key, name
        self._note(key, f"Took the column {quoted(key)} for {purpose}.")
        if not is_shown_too:
            self.free.remove(key)

    def _note(self, key: str, message: str) -> None:
        first_card, _ = self.cells[key][0]
        self.columns.notes.append(f"{first_card.fields.file}: {message}")

    def _texts(self, key: str) -> Iterable[str]:
        return (printed(value) for _, value in self.cells[key])

    def _first(self, suits: Callable[[str], bool], keys: Iterable[str]) -> str | None:
        return next((key for key in keys if all(map(suits, dict.fromkeys(self._texts(key))))), None)

    def _lacks(self, name: str) -> bool:
        return name not in self.cells and name not in self.columns.stand_ins

    def _finds_a_file(self, key: str) -> bool:
        return any(self._exists(card, printed(value)) for card, value in self.cells[key][:_TRIED_FILES])

    def _exists(self, card: Card, name: str) -> bool:
        try:
            self.assets.find(split_name(name)[0], card.folder or self.cards.folder)
        except BadValue:
            return False
        return True

    def _is_about_color(self, key: str) -> bool:
        # #123 is more often a card's number than a colour.
        is_hex = all(text.startswith("#") and len(text) == 7 for text in self._texts(key))
        return key in ("color", "colour") or (is_hex and not re.search("text|font|ink", key))

    def _is_quotations(self, key: str) -> bool:
        quotations = sum(text.startswith(('"', "“", "„", "«")) and " " in text for text in self._texts(key))
        return key in ("quote", "lore", "fluff") or quotations * 2 > len(self.cells[key])

    def _is_private(self, key: str) -> bool:
        return bool(_FOR_THE_DESIGNER.fullmatch(key)) or all("://" in text for text in self._texts(key))

    def _is_grouping(self, key: str) -> bool:
        values = set(self._texts(key))
        is_words = all(text[0].isalpha() and len(text) <= 30 for text in values if text)
        return is_words and 2 <= len(values) <= min(MAX_GROUPS, len(self.cells[key]) / 2)


def _is_picture(value: object) -> bool:
    return is_picture_name(printed(value)) and "://" not in printed(value)


def _listed(cards: CardSet, key: str) -> set[str]:
    """The headings under `print: {hide: ...}` or `show`, at the top of the card file."""
    settings = cards.settings.get("print")
    given = settings.get(key) if isinstance(settings, dict) else None
    return {field_key(heading.strip()) for heading in printed(given).split(",")} - {""}
