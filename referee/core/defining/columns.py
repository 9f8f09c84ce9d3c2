"""A card's fields as a spreadsheet's columns, and the stand-ins for those that are written as `?`.

The games read whole cards. An unknown value is therefore given a stand-in, and is asked for before it can matter.
"""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Protocol

from referee.cards.fields import Fields
from referee.cards.model import MAX_COPIES, Card, CardSet
from referee.cards.problems import Problems
from referee.cards.words import field_key, listed
from referee.cards.yamlfile import Map, as_text
from referee.core.defining.box import Box

UNKNOWN = "?"


class CardRules(Hashable, Protocol):
    """The part of a `Game` that says what its cards hold."""

    field_groups: tuple[str, ...]

    @property
    def box(self) -> Box[Any]: ...

    def check_cards(self, cards: CardSet, problems: Problems) -> None: ...


def spoken(path: str) -> str:
    """`leader.attack` is typed as `leader attack`."""
    return path.replace(".", " ").replace("_", " ")


@dataclass(frozen=True)
class Column:
    path: str
    kind: str
    """As the reader of `Fields` that takes it: `integer`, `choice`, `text`, `items` or `abilities`."""
    choices: tuple[str, ...] = ()
    low: int = 0
    high: int = 0

    @property
    def name(self) -> str:
        return spoken(self.path)

    @property
    def expected(self) -> str:
        if self.choices:
            return listed(self.choices, "or")
        return f"{self.low} to {self.high}" if self.kind == "integer" else ""

    @property
    def stand_in(self) -> Any:
        return self.low if self.kind == "integer" else next(iter(self.choices), None)


class _Survey(Problems):
    def __init__(self) -> None:
        super().__init__()
        self.columns: dict[str, Column] = {}

    def wanted(self, card: str | None, field: str, kind: str, detail: Any = None) -> None:
        if card and field not in self.columns:
            low, high = detail if kind == "integer" else (0, 0)
            self.columns[field] = Column(field, kind, tuple(detail) if kind == "choice" else (), low, high)


@cache
def columns_of(game: CardRules, card_type: str) -> Mapping[str, Column]:
    """By path, all that the game reads of such a card. It is found by letting the game read a blank one."""
    survey = _Survey()
    blank = Card("Blank", 1, "", "", "", "", Map({"type": card_type} if card_type else {}))
    game.check_cards(CardSet((blank,)), survey)
    return {**survey.columns, "text": Column("text", "text"), "count": Column("count", "integer", high=MAX_COPIES)}


def type_of(card: Card) -> str:
    return field_key(as_text(card.fields.get("type")))


def columns_for(game: CardRules, card: Card) -> Mapping[str, Column]:
    return columns_of(game, type_of(card) if type_of(card) in game.box.values else "")


def _group(fields: Map, name: str) -> Map:
    return Fields(fields, Problems()).section(name).data


def value_at(fields: Map, path: str) -> Any:
    group, _, key = path.rpartition(".")
    return (_group(fields, group) if group else fields).get(key)


def with_values(fields: Map, values: Mapping[str, Any]) -> Map:
    """A copy with these values, by path. None takes a field out."""
    changed = Map(fields, fields.file, fields.line)
    changed.lines = dict(fields.lines)
    for path, value in values.items():
        group, _, key = path.rpartition(".")
        holder = changed
        if group:
            holder = changed[group] = _group(changed, group)
        holder[key] = value
        if value is None:
            del holder[key]
    return changed


def as_written(card: Card) -> Map:
    """The card's fields for a file, with `?` in place of each stand-in."""
    return with_values(card.fields, dict.fromkeys(card.unknown, UNKNOWN)) if card.unknown else card.fields


def with_stand_ins(game: CardRules, card: Card) -> Card:
    marked = list(_marked(card.fields, game.field_groups))
    if not marked:
        return card
    columns = columns_for(game, card)
    # In any other field, "?" is text or a mistake.
    unknown = [path for path in marked if path in unknowable(game, type_of(card))]
    fields = with_values(card.fields, {path: columns[path].stand_in for path in unknown})
    return replace(card, fields=fields, unknown=tuple(unknown))


@cache
def unknowable(game: CardRules, card_type: str) -> tuple[str, ...]:
    """The fields that may be `?`, as they all are on a new card."""
    if card_type not in game.box.values:
        return ()
    abilities = (path for path, column in columns_of(game, card_type).items() if column.kind == "abilities")
    return (*game.box.values[card_type], *abilities)


def _marked(fields: Map, groups: tuple[str, ...]) -> Iterator[str]:
    for key, value in fields.items():
        if value == UNKNOWN:
            yield key
        elif key in groups and isinstance(value, dict):
            yield from (f"{key}.{field_key(inner)}" for inner in value if value[inner] == UNKNOWN)
