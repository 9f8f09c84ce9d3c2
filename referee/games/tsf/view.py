"""The table as JSON, as a page's picture, and as a terminal's. None of them names a face-down card."""

from collections import Counter
from collections.abc import Callable, Sequence
from textwrap import wrap
from typing import Any

from referee.cards.words import counted
from referee.core.notation.moves import UNSEEN, Move
from referee.core.view import Area, Cell, View
from referee.games.tsf.board import CENTRE, COLOURS
from referee.games.tsf.book import Book
from referee.games.tsf.moves import Activate, Deploy, Lead, Redraw, Respond, SetEffect, Use, Walk
from referee.games.tsf.state import PHASE_NAMES, SETUP, TsfState

_STATS = ("attack", "health", "speed")
_INSIDE = 6
"""Letters between a drawn hex's slashes."""


def summary(book: Book, state: TsfState) -> dict[str, Any]:
    return {
        "turn": state.turn,
        "active": None if ("turn", 0) in state.unknown else book.players[state.seat],
        "phase": None if ("phase", 0) in state.unknown else state.phase,
        "control": {at: book.players[seat] for at, seat in sorted(state.control.items())},
        "units": {at: _unit_summary(book, state, at) for at in sorted(state.units)},
        "players": {player: _side_summary(state, seat) for player, seat in book.seats.items()},
    }


def _unit_summary(book: Book, state: TsfState, at: str) -> dict[str, Any]:
    unit = state.units[at]
    return {
        "card": unit.card,
        "owner": book.players[unit.seat],
        **{stat: book.stat(state, at, stat) for stat in _STATS},
        "damage": unit.damage,
        "moves": unit.moves,
        "actions": unit.actions,
        "new": unit.is_new,
        "struck": unit.has_struck,
        "status": list(unit.statuses),
        "attached": [card for card, _ in unit.attached],
    }


def _side_summary(state: TsfState, seat: int) -> dict[str, Any]:
    side = state.sides[seat]
    counters = {"resources": side.resources, "hand": side.hand, "deck": side.deck, "token": bool(side.token)}
    return {
        **{key: None if (key, seat) in state.unknown else value for key, value in counters.items()},
        "fallen": side.fallen,
        "set": [each.paid for each in side.face_down],
        "effects": list(side.permanents),
        "fetched": list(side.fetched),
        "graveyard": list(side.graveyard),
    }


def _status(book: Book, state: TsfState) -> str:
    player = book.players[state.seat]
    if state.over:
        return f"The game ended on turn {state.turn}"
    if state.phase == SETUP:
        return f"Setup: {player} places two leaders next to a red field"
    if ("turn", 0) in state.unknown:
        return "A position in which either player may have the turn"
    phase = "" if ("phase", 0) in state.unknown else f", {PHASE_NAMES[state.phase]}"
    return f"Turn {state.turn}: {player}{phase}"


def _counters(state: TsfState, seat: int) -> str:
    values = _side_summary(state, seat)
    counts = [f"{key} {'?' if values[key] is None else values[key]}" for key in ("resources", "hand", "deck")]
    return " · ".join([*counts, *["token"] * bool(values["token"])])


def _figures(book: Book, state: TsfState, at: str) -> tuple[int, int, int, int]:
    """ATK, the HP that is left, HP and Speed."""
    attack, health, speed = (book.stat(state, at, stat) for stat in _STATS)
    return attack, health - state.units[at].damage, health, speed


def _marks(book: Book, state: TsfState, at: str) -> list[str]:
    unit = state.units[at]
    moved = "moved twice" if unit.moves > 1 else "moved"
    flags = {"leader": book.cards[unit.card].is_leader, "new": unit.is_new, moved: unit.moves, "acted": unit.actions}
    flags["struck"] = unit.has_struck
    return [*(mark for mark, holds in flags.items() if holds), *unit.statuses, *(card for card, _ in unit.attached)]


def view(book: Book, state: TsfState) -> View:
    board = Area("Board", "hex", tuple(_hex_cell(book, state, at) for at in book.board.hexes))
    return View(_status(book, state), (board, *(_player_area(book, state, seat) for seat in book.seats.values())))


def _hex_cell(book: Book, state: TsfState, at: str) -> Cell:
    (x, depth), field, unit = book.board.hexes[at], book.board.fields.get(at), state.units.get(at)
    marks, story, figures = [], [], ""
    if unit:
        card = book.cards[unit.card]
        attack, left, health, speed = _figures(book, state, at)
        marks, figures = _marks(book, state, at), f"{attack}/{left}"
        story = [
            f"{book.players[unit.seat]}'s {card.name}, {card.subtype.title()} {card.type}.",
            f"ATK {attack} at range {card.range_text}, {left} of {health} HP, Speed {speed}.",
            *(f"{trait.title()}." for trait in card.traits),
            card.plain_text,
            *(f"{name}: {book.cards[name].plain_text}" for name, _ in unit.attached),
        ]
    if field:
        holder = book.players[state.control[at]] if at in state.control else ""
        marks.append(f"{holder} +{book.pays[at]}".strip())
        story.append(f"A field that pays {counted(book.pays[at], 'resource')}, controlled by {holder or 'nobody'}.")
    return Cell(
        key=at,
        title=unit.card if unit else "",
        owner=book.players[unit.seat] if unit else "",
        figures=figures,
        marks=tuple(marks),
        detail=" ".join(filter(None, story)),
        tone=COLOURS[field.kind] if field else "",
        x=x,
        y=depth / 2,
        badge="★" * ("leader" in marks) + "✓" * ("acted" in marks) if unit else f"+{book.pays[at]}" if field else "",
        holder=book.players[state.control[at]] if at in state.control else "",
    )


def _player_area(book: Book, state: TsfState, seat: int) -> Area:
    side, player = state.sides[seat], book.players[seat]

    def face_up(card: str, mark: str) -> Cell:
        return Cell(card, card, player, marks=(mark,), detail=book.cards[card].plain_text, tone="green")

    cells = [
        *(Cell("?", "Face down", player, f"paid {_paid(each.paid)}", tone="purple") for each in side.face_down),
        *(face_up(card, "permanent") for card in side.permanents),
        *(face_up(card, "fetched") for card in side.fetched),
    ]
    if side.graveyard:
        size = counted(len(side.graveyard), "card")
        cells.append(Cell("graveyard", "Graveyard", player, size, detail=_pile(side.graveyard), tone="grey"))
    return Area(f"{player}'s cards", "row", tuple(cells), player, _counters(state, seat))


def _paid(paid: int | None) -> str:
    return "?" if paid is None else str(paid)


def _pile(cards: tuple[str, ...]) -> str:
    return ", ".join(f"{card} ×{copies}" if copies > 1 else card for card, copies in Counter(cards).items())


def draw(book: Book, state: TsfState) -> list[str]:
    letters = [player[0].upper() for player in book.players]
    letters = letters if letters[0] != letters[1] and all(map(str.isascii, letters)) else ["1", "2"]
    key = f"* field, ** centre, *{letters[0]} held by {book.players[0]}"
    lines = [*_drawn_board(book, state, letters), key]
    for seat in book.seats.values():
        lines += _drawn_side(book, state, seat, letters[seat])
    return lines


def _drawn_board(book: Book, state: TsfState, letters: list[str]) -> list[str]:
    """Each hex is two rows: its unit above, and its name and field on the line that is its floor."""
    rows: dict[int, dict[int, str]] = {}

    def write(row: int, column: int, text: str) -> None:
        rows.setdefault(row, {}).update(enumerate(text, column))

    for at, (x, depth) in sorted(book.board.hexes.items(), key=lambda item: -item[1][1]):
        field, unit, left = book.board.fields.get(at), state.units.get(at), x * (_INSIDE + 1)
        stars = "" if not field else "**" if field.kind == CENTRE else "*"
        holder = letters[state.control[at]] if at in state.control else ""
        occupant = f"{letters[unit.seat]}:{book.cards[unit.card].code}" if unit else ""
        floor = f"{at}{stars + holder:_>{_INSIDE - len(at)}}" if field else f"{at:_^{_INSIDE}}"
        write(depth, left + 1, "_" * _INSIDE)
        write(depth + 1, left, f"/{occupant:^{_INSIDE}}\\")
        write(depth + 2, left, f"\\{floor}/")
    return ["".join(row.get(column, " ") for column in range(max(row) + 1)) for _, row in sorted(rows.items())]


def _drawn_side(book: Book, state: TsfState, seat: int, letter: str) -> list[str]:
    side = state.sides[seat]
    lines = [f"{letter}: {book.players[seat]} · {_counters(state, seat)}"]
    own = sorted(at for at, unit in state.units.items() if unit.seat == seat)
    width = max((len(state.units[at].card) for at in own), default=0)
    for at in own:
        card = book.cards[state.units[at].card]
        attack, left, health, speed = _figures(book, state, at)
        figures = f"ATK {attack} range {card.range_text:3} HP {f'{left}/{health}':5} Speed {speed}"
        line = f"  {at:3}{card.name:{width}}  {figures}  {', '.join(_marks(book, state, at))}"
        lines += wrap(line, 80, subsequent_indent=" " * 5)
    piles = {
        "Face down, paid": ", ".join(_paid(each.paid) for each in side.face_down),
        "In play": _pile(side.permanents),
        "Fetched": _pile(side.fetched),
    }
    for title, cards in piles.items():
        lines += wrap(f"  {title}: {cards}", 80, subsequent_indent=" " * 5) if cards else []
    return lines


def digest(book: Book, moves: Sequence[Move], write: Callable[[Move], str]) -> list[str]:
    """The legal moves, with the many cards that a hidden hand might hold folded into a few lines."""
    groups: dict[str, dict[str, None]] = {}

    def add(head: str, *choices: str) -> None:
        groups.setdefault(head, {}).update(dict.fromkeys(filter(None, choices)))

    for move in moves:
        match move:
            case Lead():
                add(f"{move.player} leads LEADER at HEX, LEADER at HEX")
                add("  LEADER:", *(card for card, _ in move.leaders))
                homes = (red for red in book.board.red_fields if move.leaders[0][1] in book.board.neighbours[red])
                add(f"  HEX, beside {next(homes)}:", *(at for _, at in move.leaders))
            case Redraw():
                add(f"{move.player} redraws", str(move.count))
            case Deploy(from_side=False):
                add(f"{move.player} plays UNIT at", move.at)
                add(f"  UNIT, for {move.player}:", move.card)
            case SetEffect(from_side=False):
                add(f"{move.player} sets ? for", str(move.paid) * (move.card == UNSEEN))
            case Activate():
                add(f"{move.player} activates EFFECT [on HEX]:", move.card)
            case Respond(source=card) if card in book.cards and book.cards[card].subtype == "fast":
                add(f"{move.player} responds with EFFECT [on HEX]:", card)
            case Walk(to=last) | Deploy(at=last) | Use(target=last) | Respond(target=last):
                add(write(move).removesuffix(last).rstrip(), last)
            case _:
                add(write(move))
    return [f"{head} {' | '.join(sorted(choices))}".rstrip() for head, choices in groups.items()]
