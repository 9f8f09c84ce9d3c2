"""The table as JSON, as a page's picture, and as a terminal's. None of them names a face-down card."""

from collections import Counter
from textwrap import wrap
from typing import Any

from referee.cards.words import counted
from referee.core.view import Area, Cell, View
from referee.games.tsf.board import CENTRE, COLOURS
from referee.games.tsf.cards import STATS
from referee.games.tsf.catalog import Catalog
from referee.games.tsf.state import PHASE_NAMES, SETUP, TsfState

_SHAPES = {
    "leader": "star",
    "poisoned": "drop",
    "burning": "flame",
    "stunned": "bolt",
    "rooted": "bar",
    "shielded": "shield",
    "enraged": "peak",
    "new": "plus",
    "moved": "arrow",
    "moved twice": "arrow",
    "acted": "tick",
    "struck": "cross",
}
_INSIDE = 6
"""Characters between a drawn hex's slashes."""


def summary(catalog: Catalog, state: TsfState) -> dict[str, Any]:
    return {
        "turn": state.turn_number,
        "active": state.turn if state.knows("turn") else None,
        "phase": state.phase if state.knows("phase") else None,
        "control": dict(sorted(state.control.items())),
        "units": {at: _unit_summary(catalog, state, at) for at in sorted(state.units)},
        "players": {player: _seat_summary(state, player) for player in catalog.players},
    }


def _unit_summary(catalog: Catalog, state: TsfState, at: str) -> dict[str, Any]:
    unit = state.units[at]
    return {
        "card": unit.card,
        "owner": unit.owner,
        **{stat: catalog.stat(state, at, stat) for stat in STATS},
        "damage": unit.damage,
        "moves": unit.moves,
        "actions": unit.actions,
        "new": unit.is_new,
        "struck": unit.has_struck,
        "status": list(unit.statuses),
        "attached": [card for card, _ in unit.attached],
    }


def _seat_summary(state: TsfState, player: str) -> dict[str, Any]:
    seat = state.seats[player]
    counters = {"resources": seat.resources, "hand": seat.hand, "deck": seat.deck, "token": bool(seat.token)}
    return {
        **{key: value if state.knows(key, player) else None for key, value in counters.items()},
        "fallen": seat.fallen,
        "set": [each.paid for each in seat.face_down],
        "effects": list(seat.permanents),
        "fetched": list(seat.fetched),
        "graveyard": list(seat.graveyard),
    }


def _status(catalog: Catalog, state: TsfState) -> str:
    player = state.turn
    if state.over:
        return f"The game ended on turn {state.turn_number}"
    if state.phase == SETUP:
        return f"Setup: {player} places two leaders next to a red field"
    if not state.knows("turn"):
        return "A position in which either player may have the turn"
    phase = f", {PHASE_NAMES[state.phase]}" if state.knows("phase") else ""
    return f"Turn {state.turn_number}: {player}{phase}"


def _counters(state: TsfState, player: str) -> str:
    values = _seat_summary(state, player)
    counts = [f"{key} {'?' if values[key] is None else values[key]}" for key in ("resources", "hand", "deck")]
    return " · ".join([*counts, "token"] if values["token"] else counts)


def _figures(catalog: Catalog, state: TsfState, at: str) -> tuple[int, int, int, int]:
    """ATK, the HP that is left, HP and Speed."""
    attack, health, speed = (catalog.stat(state, at, stat) for stat in STATS)
    return attack, health - state.units[at].damage, health, speed


def _marks(catalog: Catalog, state: TsfState, at: str) -> list[str]:
    unit = state.units[at]
    moved = "moved twice" if unit.moves > 1 else "moved"
    flags = {"leader": catalog.cards[unit.card].is_leader, "new": unit.is_new, moved: unit.moves, "acted": unit.actions}
    flags["struck"] = unit.has_struck
    return [*(mark for mark, holds in flags.items() if holds), *unit.statuses, *(card for card, _ in unit.attached)]


def view(catalog: Catalog, state: TsfState) -> View:
    board = Area("Board", "hex", tuple(_hex_cell(catalog, state, at) for at in catalog.board.hexes))
    return View(_status(catalog, state), (board, *(_player_area(catalog, state, player) for player in catalog.players)))


def _hex_cell(catalog: Catalog, state: TsfState, at: str) -> Cell:
    (x, depth), field, unit = catalog.board.hexes[at], catalog.board.fields.get(at), state.units.get(at)
    marks, signs, story, figures = [], [], [], ""
    if unit:
        card = catalog.cards[unit.card]
        attack, left, health, speed = _figures(catalog, state, at)
        marks, figures = _marks(catalog, state, at), f"{attack}/{left}"
        signs = [(shape, mark.split()[0]) for mark, shape in _SHAPES.items() if mark in marks]
        if unit.attached:
            signs.append(("card", "attachment"))
        story = [
            f"{unit.owner}'s {card.name}, {card.subtype.title()} {card.type}.",
            f"ATK {attack} at range {card.range_text}, {left} of {health} HP, Speed {speed}.",
            *(f"{mark.capitalize()}." for mark in marks if mark in _SHAPES and mark != "leader"),
            *(f"{trait.title()}." for trait in card.traits),
            card.plain_text,
            *(f"{name}: {catalog.cards[name].plain_text}" for name, _ in unit.attached),
        ]
    if field:
        holder = state.control.get(at, "")
        marks.append(f"{holder} +{catalog.pays[at]}".strip())
        story.append(f"A field that pays {counted(catalog.pays[at], 'resource')}, controlled by {holder or 'nobody'}.")
    return Cell(
        key=at,
        title=unit.card if unit else "",
        owner=unit.owner if unit else "",
        figures=figures,
        marks=tuple(marks),
        detail=" ".join(filter(None, story)),
        tone=COLOURS[field.kind] if field else "",
        x=x,
        y=depth / 2,
        badge=f"+{catalog.pays[at]}" if field else "",
        signs=tuple(signs),
        holder=state.control.get(at, ""),
    )


def _player_area(catalog: Catalog, state: TsfState, player: str) -> Area:
    seat = state.seats[player]

    def face_up(card: str, mark: str) -> Cell:
        return Cell(card, card, player, marks=(mark,), detail=catalog.cards[card].plain_text, tone="green")

    cells = [
        *(
            Cell("?", "Face down", player, f"paid {_paid(each.paid)}", tone="purple", is_face_down=True)
            for each in seat.face_down
        ),
        *(face_up(card, "permanent") for card in seat.permanents),
        *(face_up(card, "fetched") for card in seat.fetched),
    ]
    if seat.graveyard:
        size = counted(len(seat.graveyard), "card")
        cells.append(Cell("graveyard", "Graveyard", player, size, detail=_pile(seat.graveyard), tone="grey"))
    return Area(f"{player}'s cards", "row", tuple(cells), player, _counters(state, player))


def _paid(paid: int | None) -> str:
    return "?" if paid is None else str(paid)


def _pile(cards: tuple[str, ...]) -> str:
    return ", ".join(f"{card} ×{copies}" if copies > 1 else card for card, copies in Counter(cards).items())


def draw(catalog: Catalog, state: TsfState) -> list[str]:
    first, second = (player[0].upper() for player in catalog.players)
    if first == second or not (first + second).isascii():
        first, second = "1", "2"
    letters = {catalog.first: first, catalog.second: second}
    lines = [*_drawn_board(catalog, state, letters), f"* field, ** centre, *{first} held by {catalog.first}"]
    for player, letter in letters.items():
        lines += _drawn_seat(catalog, state, player, letter)
    return lines


def _drawn_board(catalog: Catalog, state: TsfState, letters: dict[str, str]) -> list[str]:
    """Each hex is two rows: its unit above, and its name and field on the line that is its floor."""
    rows: dict[int, dict[int, str]] = {}

    def write(row: int, column: int, text: str) -> None:
        rows.setdefault(row, {}).update(enumerate(text, column))

    for at, (x, depth) in sorted(catalog.board.hexes.items(), key=lambda item: -item[1][1]):
        field, unit, left = catalog.board.fields.get(at), state.units.get(at), x * (_INSIDE + 1)
        stars = "" if not field else "**" if field.kind == CENTRE else "*"
        holder = letters[state.control[at]] if at in state.control else ""
        occupant = f"{letters[unit.owner]}:{catalog.cards[unit.card].code}" if unit else ""
        floor = f"{at}{stars + holder:_>{_INSIDE - len(at)}}" if field else f"{at:_^{_INSIDE}}"
        write(depth, left + 1, "_" * _INSIDE)
        write(depth + 1, left, f"/{occupant:^{_INSIDE}}\\")
        write(depth + 2, left, f"\\{floor}/")
    return ["".join(row.get(column, " ") for column in range(max(row) + 1)) for _, row in sorted(rows.items())]


def _drawn_seat(catalog: Catalog, state: TsfState, player: str, letter: str) -> list[str]:
    seat = state.seats[player]
    lines = [f"{letter}: {player} · {_counters(state, player)}"]
    own = sorted(at for at, unit in state.units.items() if unit.owner == player)
    width = max((len(state.units[at].card) for at in own), default=0)
    for at in own:
        card = catalog.cards[state.units[at].card]
        attack, left, health, speed = _figures(catalog, state, at)
        figures = f"ATK {attack} range {card.range_text:3} HP {f'{left}/{health}':5} Speed {speed}"
        line = f"  {at:3}{card.name:{width}}  {figures}  {', '.join(_marks(catalog, state, at))}"
        lines += wrap(line, 80, subsequent_indent=" " * 5)
    piles = {
        "Face down, paid": ", ".join(_paid(each.paid) for each in seat.face_down),
        "In play": _pile(seat.permanents),
        "Fetched": _pile(seat.fetched),
    }
    for title, cards in piles.items():
        lines += wrap(f"  {title}: {cards}", 80, subsequent_indent=" " * 5) if cards else []
    return lines
