"""A designer's class as a Game. The rest of the toolkit is imported only when a game is played."""

import inspect
import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from referee.cards.cardfile import read_cards
from referee.cards.files import read_text
from referee.cards.model import CardSet
from referee.cards.problems import InputError, Place, Problems, quoted, suggest
from referee.cards.words import field_key
from referee.cards.yamlfile import Map, Seq
from referee.core.rulings import Ruling, common_rulings, parse_rulings
from referee.core.setup import Option, Setup
from referee.rulebook import Rulebook
from referee.toolkit.game import StandardGame
from referee.toolkit.outside.declared import Declared
from referee.toolkit.outside.mistakes import Mistake, place, place_of

if TYPE_CHECKING:
    from referee.core.dealer import Dealer
    from referee.core.rules import Rules
    from referee.core.taps import Taps
    from referee.toolkit.outside.state import Layout

MAX_OPTION = 99_999
_ENTRY = r"[^\S\n]*(?:[-*+#]|\d+\.)[^\w\n]*[A-Za-z]+-\d"


class OutsideGame(StandardGame):
    score_unit = "points"
    has_retail_box = False

    def __init__(self, book: type[Rulebook], file: Path) -> None:
        """Raises Mistake."""
        self.book, self.file, self.declared = book, file, Declared(book, file.parent)
        self.title = re.sub(r"(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z\d])(?=[A-Z][a-z])|_+", " ", book.__name__).strip()
        self.name = self.title.casefold().replace(" ", "-")
        self.credit = " ".join(inspect.cleandoc(book.__doc__ or "").split("\n\n")[0].split())
        self.player_counts = book.player_counts
        self.options = tuple(
            Option(name, each._default, each._about, high=max(each._default, MAX_OPTION))
            for name, each in self.declared.options.items()
        )
        self._rulings = self._read_rulings()
        if isinstance(book.cards, str):
            self._beside("cards", book.cards)
        self._ids = {ruling.id for ruling in (*self._rulings, *common_rulings())}
        if book.turn_rule not in self._ids:
            fault = f"There is no ruling {quoted(book.turn_rule)}.{suggest(book.turn_rule, self._ids)}"
            raise Mistake(fault, place_of(book, "turn_rule"))

    def _beside(self, attribute: str, name: str) -> Path:
        if not (self.file.parent / name).is_file():
            raise Mistake(f"There is no file {quoted(name)} beside the rules.", place_of(self.book, attribute))
        return Path(place(self.file.parent / name).file)

    def _read_rulings(self) -> tuple[Ruling, ...]:
        given, setting = self.book.rulings, place_of(self.book, "rulings")
        if isinstance(given, Mapping):
            parts = ((id, *str(text).partition(". ")[::2]) for id, text in given.items())
            entries = [(f"**{id} {title}.** {text}", setting) for id, title, text in parts]
            example = '"G-1": "Turns. Play goes to the left."'
        else:
            entries = list(_entries_in(self._beside("rulings", given)))
            example = "- **G-1 Turns.** Play goes to the left."
        rulings: dict[str, Ruling] = {}
        for entry, where in entries or [("", setting)]:
            ruling = next(iter(parse_rulings(" ".join(["-", *entry.split()]))), None)
            if ruling is None or not ruling.text:
                raise Mistake(f"Write each ruling like this: {example}", where)
            if ruling.id.startswith("R-"):
                raise Mistake("Ids that start with R- are those of every game. Choose other letters.", where)
            if rulings.setdefault(ruling.id, ruling) is not ruling:
                raise Mistake(f"Two rulings have the id {ruling.id}.", where)
        return tuple(rulings.values())

    def rulings(self) -> tuple[Ruling, ...]:
        return self._rulings

    @property
    def data_folder(self) -> Path:
        return self.cards_file.parent

    @property
    def cards_file(self) -> Path:
        return self.file.parent / self.book.cards if isinstance(self.book.cards, str) else self.file

    def read_starter(self, problems: Problems) -> CardSet:
        if isinstance(self.book.cards, str):
            return super().read_starter(problems)
        where = place_of(self.book, "cards")
        cards = read_cards(_as_read(self.book.cards, where), where, problems)
        return CardSet(cards, title=self.title, path=self.file, files=(self.file,))

    def check_cards(self, cards: CardSet, problems: Problems) -> None:
        if cards.is_partial:
            raise InputError(f"{self.title} needs all of its cards to be known. Use its own set, or a card file.")

    @cached_property
    def _layout(self) -> "Layout":
        from referee.toolkit.outside.state import Layout

        return Layout(self.declared)

    def rules(self, setup: Setup) -> "Rules[Any]":
        from referee.toolkit.outside.rules import BookRules

        return BookRules(setup, self.declared, self._layout, self._ids)

    def taps(self, rules: Any) -> "Taps[Any]":
        from referee.toolkit.outside.taps import BookTaps

        return BookTaps(rules)

    def dealer(self, rules: Any, random: Random) -> "Dealer[Any]":
        from referee.toolkit.outside.dealer import BookDealer

        return BookDealer(rules, random)


def _entries_in(path: Path) -> Iterator[tuple[str, Place]]:
    """Whatever looks as if it is meant as a ruling, without its bullet, up to the next one or a heading."""
    text = read_text(path)
    for found in re.finditer(rf"^(?={_ENTRY})[^\S\n]*(?:[-*+]\s)?(.*(?:\n(?!{_ENTRY}|#).*)*)", text, re.MULTILINE):
        yield found[1], Place(str(path), text.count("\n", 0, found.start()) + 1)


def _as_read(value: Any, where: Place) -> Any:
    """Python's values as a card file would give them."""
    if isinstance(value, Mapping):
        return Map({field_key(str(key)): _as_read(item, where) for key, item in value.items()}, where.file, where.line)
    if isinstance(value, list | tuple):
        return Seq([_as_read(item, where) for item in value], where.file, where.line)
    if not isinstance(value, str | int | float | None):
        raise Mistake(f"A card's field holds text, a number, a list or a mapping, not a {type(value).__name__}.", where)
    return value
