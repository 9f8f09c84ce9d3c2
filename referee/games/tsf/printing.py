"""What the templates show, beyond a card's fields as written."""

from collections.abc import Sequence
from math import sqrt
from typing import Any

from referee.cards.decks.parts import TITLES
from referee.cards.model import CardSet, Deck, DeckLine
from referee.cards.problems import Problems
from referee.cards.yamlfile import Map
from referee.games.tsf.abilities import STATUSES, TRAITS
from referee.games.tsf.board import COLOURS, Board, read_board
from referee.games.tsf.cards import Definition, definitions

_HEX_HEIGHT = sqrt(3) / 2
MAX_LIST_ROWS = 36
"""In one column of a printed deck list. A longer list goes on in the next."""


def face_values(cards: CardSet) -> dict[str, dict[str, Any]]:
    found = definitions(cards)
    return {card.name: _face(found[card.name]) for card in cards}


def _face(card: Definition) -> dict[str, Any]:
    named = [each.name for ability in card.abilities for each in (ability, *ability.effects)]
    meanings = TRAITS | STATUSES
    return {
        "type": card.type,
        "subtype": card.subtype,
        "cost": None if card.is_leader else card.cost,
        "attack": None if card.is_effect else card.attack,
        "health": None if card.is_effect else card.health,
        "speed": None if card.is_effect else card.speed,
        "range": card.range_text,
        "traits": [trait.title() for trait in card.traits],
        "keywords": list(card.keywords),
        "attach": card.attach,
        "code": card.code,
        "rules_text": card.ability_text,
        "reminders": [
            _term(name, meanings[name]) for name in dict.fromkeys([*card.traits, *named]) if name in meanings
        ],
    }


def _term(name: str, text: str) -> dict[str, str]:
    return {"name": name.title(), "text": text}


def kit_values(cards: CardSet, board: Map, decks: Sequence[Deck]) -> dict[str, Any]:
    """Without any deck, the whole set stands as one, so that each unit still gets its tokens."""
    faces = face_values(cards)
    values = {card.name: {**card.fields, **faces[card.name]} for card in cards}
    whole_set = Deck(tuple(DeckLine(card.name, card.count) for card in cards), cards.title)
    return {
        "board": _board(read_board(board, Problems())),
        "decks": list(decks),
        "tokens": [
            token for owner, deck in enumerate(decks or [whole_set], 1) for token in _tokens(deck, owner, values)
        ],
        "deck_lists": [column for owner, deck in enumerate(decks, 1) for column in _list_columns(deck, owner, values)],
        "statuses": [_term(name, text) for name, text in STATUSES.items()],
        "traits": [_term(name, text) for name, text in TRAITS.items()],
    }


def _tokens(deck: Deck, owner: int, values: dict[str, dict[str, Any]]) -> list[dict[str, Any]]:
    return [
        {**values[name], "owner": owner, "deck": deck.name, "copy": copy, "copies": copies}
        for name, copies in deck.counts().items()
        if name in values and values[name]["type"] != "effect"
        for copy in range(1, copies + 1)
    ]


def _list_columns(deck: Deck, owner: int, values: dict[str, dict[str, Any]]) -> list[dict[str, Any]]:
    """A row is a section's heading, or a card. Within a section, units come before effects, and the cheaper first."""
    rows: list[dict[str, Any]] = []
    for section, title in TITLES.items():
        counts = deck.counts(section)
        cards = [
            {"name": name, "copies": copies, **{key: values[name][key] for key in ("type", "subtype", "cost")}}
            for name, copies in counts.items()
            if name in values
        ]
        if cards:
            rows.append({"heading": title, "copies": counts.total()})
            rows += sorted(cards, key=lambda card: (card["type"] == "effect", card["cost"] or 0))
    starts = range(0, len(rows), MAX_LIST_ROWS)
    return [{"name": deck.name, "owner": owner, "rows": rows[at : at + MAX_LIST_ROWS]} for at in starts]


def _board(board: Board) -> dict[str, Any]:
    """Flat-topped hexes. The unit is a hex's width from corner to corner, and y runs down from the top left."""
    hexes: list[dict[str, Any]] = []
    for at, (column, depth) in board.hexes.items():
        field = board.fields.get(at)
        hexes.append(
            {
                "name": at,
                "x": 0.5 + 0.75 * column,
                "y": (depth + 1) * _HEX_HEIGHT / 2,
                "value": field.value if field else 0,
                "kind": field.kind if field else "",
                "colour": COLOURS[field.kind] if field else "",
            }
        )
    return {
        "hexes": hexes,
        "width": max(each["x"] for each in hexes) + 0.5,
        "height": max(each["y"] for each in hexes) + _HEX_HEIGHT / 2,
    }
