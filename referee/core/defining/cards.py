"""The set that a game begins with, the set after a `define` line, and the set as a card file."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from referee.cards.cardfile import name_fault, read_cards
from referee.cards.fields import FORMAT, Fields
from referee.cards.model import GUESSED, Card, CardSet
from referee.cards.problems import NOWHERE, InputError, Problem, Problems, quoted, suggest
from referee.cards.words import field_key, listed
from referee.cards.yamlfile import Map, Seq, as_text, flow
from referee.core.defining.columns import (
    UNKNOWN,
    as_written,
    columns_of,
    spoken,
    type_of,
    unknowable,
    value_at,
    with_values,
)
from referee.core.defining.line import write_value
from referee.core.game import Game
from referee.core.verdicts import Unreadable

NONE = "none"
"""In place of a card file: the retail box, with no cards known."""


def no_cards(game: Game) -> CardSet:
    entries = game.box.published(with_guesses(game, game.starter_cards()))
    cards = read_cards(Seq([Map(entry) for entry in entries]), NOWHERE, Problems()) if entries else ()
    return game.checked(CardSet(cards, is_partial=True), Problems(), at_table=True)


def with_guesses(game: Game, starter: CardSet) -> CardSet:
    """The starter set as it stands for retail cards: each card lists the values that we made up."""

    def marked(card: Card) -> Card:
        return replace(card, fields=with_values(card.fields, {GUESSED: list(game.box.guesses(card)) or None}))

    return replace(starter, cards=tuple(map(marked, starter)))


def guesses_of(card: Card) -> list[str]:
    return [as_text(item) for item in Fields(card.fields, Problems()).items(GUESSED)] if GUESSED in card.fields else []


def all_paths(game: Game) -> list[str]:
    return list(dict.fromkeys(path for card_type in game.box.values for path in columns_of(game, card_type)))


def defined(game: Game, cards: CardSet, name: str, values: Mapping[str, Any]) -> tuple[CardSet, list[str]]:
    """The set with a new or changed card, and what to tell the players. Raises Unreadable."""
    if fault := name_fault(name):
        raise Unreadable(fault)
    old = cards.find(name)
    card_type = _type_meant(game, name, old, values)
    columns = columns_of(game, card_type)
    if stray := [spoken(path) for path in values if path not in columns]:
        has = listed(column.name for column in columns.values())
        raise Unreadable(f"{name} is of the type {card_type}, which has no {listed(stray, 'or')}. It has {has}.")
    if old and (not card_type or card_type == type_of(old)):
        fields = with_values(
            as_written(old), {GUESSED: [path for path in guesses_of(old) if path not in values] or None}
        )
    else:
        blank = {"name": name, "type": card_type or None, **dict.fromkeys(unknowable(game, card_type), UNKNOWN)}
        fields = with_values(Map(), blank)
    # A card's text stands for the abilities that nobody has entered.
    described = [path for path in map(_described_by, values) if path and value_at(fields, path) == UNKNOWN]
    fields = with_values(fields, {**dict.fromkeys(described), **values})
    problems = Problems()
    try:
        (new,) = read_cards(Seq([fields]), NOWHERE, problems)
        changed = tuple(new if card is old else card for card in cards) if old else (*cards, new)
        after = game.checked(replace(cards, cards=changed), problems, at_table=True)
    except InputError as error:
        raise Unreadable(" ".join(_said(each, name) for each in error.problems if not each.is_warning)) from None
    warnings = [_said(each, name) for each in after.warnings if each.place.card == name]
    return after, [*(_changes(old, values) if old else _welcome(cards, name)), *warnings]


def _type_meant(game: Game, name: str, old: Card | None, values: Mapping[str, Any]) -> str:
    """A new card's type may be left out if only one type has the fields that are given."""
    types = list(game.box.values)
    if "type" in values:
        if (given := field_key(as_text(values["type"]))) not in types:
            raise Unreadable(f"type: Expected {listed(types, 'or')}, found {quoted(as_text(values['type']))}.")
        return given
    if old:
        return type_of(old) if type_of(old) in types else ""
    figures = game.box.figures.intersection(values)
    fitting = [each for each in types if figures <= set(game.box.values[each])]
    if len(fitting) != 1:
        raise Unreadable(f'Say what {name} is: add "type" and then {listed(fitting or types, "or")}.')
    return fitting[0]


def _described_by(path: str) -> str:
    """`order_text` describes `order`, and `leader.text` describes `leader.abilities`."""
    if path.endswith("_text"):
        return path.removesuffix("_text")
    return path.removesuffix("text") + "abilities" if path.endswith("text") else ""


def _said(problem: Problem, name: str) -> str:
    card, field = problem.place.card, problem.place.field
    owner = "" if card in (None, name) else f"{card}'s "
    where = f"{owner}{spoken(field or '')}".strip()
    return f"{where}: {problem.message}" if where else problem.message


def _welcome(cards: CardSet, name: str) -> list[str]:
    """In a whole set, a new name may be a slip."""
    return [] if cards.is_partial else [f"{name} is new to this set.{suggest(name, (card.name for card in cards))}"]


def _changes(old: Card, values: Mapping[str, Any]) -> list[str]:
    before = {path: value_at(as_written(old), path) for path in values}
    changes = [
        f"{spoken(path)} was {write_value(was)}"
        for path, was in before.items()
        if was not in (None, UNKNOWN) and flow(was).casefold() != flow(values[path]).casefold()
    ]
    return [f"{old.name}'s {listed(changes)}. The new value counts from now on."] if changes else []


def card_file(game: Game, cards: CardSet) -> str:
    """The text of a card file that starts the next game with these cards."""
    lines = [f"format: {FORMAT}", f"game: {game.name}", *(["partial: true"] if cards.is_partial else [])]
    if any(card.unknown for card in cards):
        lines.insert(0, '# Replace any "?" with what the card says, or let the referee ask when it matters.')
    if cards.board and cards.board != game.default_board():
        lines += ["board:", *(f"  {flow(key)}: {flow(value)}" for key, value in cards.board.items())]
    return "\n".join([*lines, *card_lines(cards), ""])


def card_lines(cards: CardSet) -> list[str]:
    return ["cards:", *(f"  - {flow(as_written(card))}" for card in cards)] if cards.cards else ["cards: []"]
