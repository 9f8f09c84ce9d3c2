"""The table for a page, a terminal and JSON. Units appear only by their `public_name`."""

from itertools import groupby, zip_longest
from textwrap import wrap
from typing import Any

from referee.cards.words import counted
from referee.core.notation.moves import UNSEEN
from referee.core.verdicts import Score
from referee.core.view import Area, Cell, View
from referee.games.from_nothing.battle import awaited_move
from referee.games.from_nothing.book import Book, square_name
from referee.games.from_nothing.cards import NORMAL, WORKER
from referee.games.from_nothing.city import fate_of_a_fire, income, pay, pay_sum, signed
from referee.games.from_nothing.plays import builds_left, enlists_left
from referee.games.from_nothing.state import BUILD, PHASES, Cities, Seat, Unit

_WIDTH = 80
_GUTTER = 2


def score(book: Book, seat: Seat) -> Score:
    runs = [(paid, len(list(rounds))) for paid, rounds in groupby(seat.payments) if paid]
    working = " + ".join(f"{paid} × {rounds}" if rounds > 1 else str(paid) for paid, rounds in runs)
    if other := seat.gold - sum(seat.payments):
        working = f"{working} paid {signed(other)} other" if working else str(other)
    if "gold" in seat.unknown:
        return Score(seat.gold, seat.gold + book.target_gold - 1, f"{working or 0} + an unknown start")
    return Score(seat.gold, seat.gold, working)


def summary(book: Book, state: Cities) -> dict[str, Any]:
    seat, battle = state.seats[state.player or book.players[0]], state.battle
    return {
        "round": state.round - (state.over and state.is_just_paid),
        "turn": None if state.over else state.player or None,
        "phase": None if state.over else PHASES[state.phase],
        "workers": state.workers,
        "builds_left": max(0, builds_left(book, state, seat)),
        "enlists_left": max(0, enlists_left(book, state, seat)),
        "decks": dict(state.decks),
        "discards": {deck: list(pile) for deck, pile in state.discards.items()},
        "players": {player: _seat_summary(book, seat) for player, seat in state.seats.items()},
        "battle": battle
        and {
            "attacker": battle.attacker,
            "defender": battle.defender,
            "attackers": [*battle.shown, *[UNSEEN] * battle.hidden],
            "won": battle.is_won,
        },
    }


def _seat_summary(book: Book, seat: Seat) -> dict[str, Any]:
    return {
        "gold": seat.gold,
        "income": income(book, seat.city),
        "hand": {deck: None if deck in seat.unknown else size for deck, size in seat.hand.items()},
        "city": dict(sorted(seat.city.items())),
        "fires": list(seat.fires),
        "army": [unit.public_name for unit in seat.army],
        "unknown": sorted(seat.unknown),
    }


def _status(book: Book, state: Cities) -> str:
    if state.over:
        return f"The game is over after {counted(state.round - state.is_just_paid, 'round')}."
    if battle := state.battle:
        fight = f"{battle.attacker} attacks {battle.defender}" + f", {battle.working}" * bool(battle.working)
        return f"Round {state.round}: {fight}. {awaited_move(book, state, battle)}"
    turn = f"{state.player}'s turn" if state.player else "anyone's turn"
    may_build = state.phase <= BUILD and builds_left(book, state, state.seats[state.player or book.players[0]]) > 0
    crew = f", {counted(state.workers, 'worker')} to spend" if state.workers and may_build else ""
    return f"Round {state.round}: {turn}, {PHASES[state.phase]} phase{crew}."


def _wealth(book: Book, seat: Seat) -> str:
    return f"{'at least ' * ('gold' in seat.unknown)}{seat.gold} gold, +{income(book, seat.city)} a round"


def _hand(seat: Seat) -> str:
    return ", ".join(f"{'?' if deck in seat.unknown else size} {deck.title()}" for deck, size in seat.hand.items())


def _deck_size(state: Cities, deck: str) -> str:
    return "?" if state.decks[deck] is None else str(state.decks[deck])


def picture(book: Book, state: Cities) -> View:
    areas = []
    for player, seat in state.seats.items():
        squares = tuple(_square(book, player, seat, square) for square in book.squares)
        left_out = "; other buildings unknown" * ("city" in seat.unknown) + "; conceded" * (player in state.conceded)
        wealth = f"{_wealth(book, seat)}; holds {_hand(seat)}{left_out}"
        areas.append(Area(f"{player}'s city", "grid", squares, player, wealth))
        areas.append(Area(f"{player}'s army", "row", _army_cells(book, state, player), player, _army_size(seat)))
    decks = tuple(
        Cell(title=f"{deck.title()} deck", figures=_deck_size(state, deck), detail=_discards(state, deck), x=index)
        for index, deck in enumerate((NORMAL, WORKER))
    )
    return View(_status(book, state), (*areas, Area("Decks", "row", decks)))


def _discards(state: Cities, deck: str) -> str:
    return f"{'?' if deck in state.uncounted_discards else len(state.discards[deck])} discarded"


def _army_size(seat: Seat) -> str:
    if "army" in seat.unknown:
        return "size unknown"
    return counted(len(seat.army), "unit") if seat.army else "none, so it cannot be attacked"


def _square(book: Book, player: str, seat: Seat, square: str) -> Cell:
    x, y = book.squares[square]
    if square not in seat.city:
        return Cell(square, owner=player, x=x, y=y)
    card, is_burning = book.cards[seat.city[square]], square in seat.fires
    story = [f"Pays {pay_sum(book, seat.city, square)} gold a round.", card.rules_text]
    story += [f"It is on fire. {fate_of_a_fire(book, seat)}"] * is_burning
    tone = "red" if is_burning else "blue" if card.rules_text else "yellow"
    figures, marks = f"+{pay(book, seat.city, square)}", ("burning",) * is_burning
    return Cell(square, card.name, player, figures, marks, " ".join(filter(None, story)), tone, x, y)


def _army_cells(book: Book, state: Cities, player: str) -> tuple[Cell, ...]:
    attackers = list(state.battle.shown) if state.battle and state.battle.attacker == player else []
    cells = []
    for index, unit in enumerate(state.seats[player].army):
        if not unit.is_face_up:
            detail = f"Unit {index + 1} lies face down."
            cells.append(Cell(str(index + 1), UNSEEN, player, "", ("face down",), detail, "grey", index))
            continue
        card, marks = book.cards[unit.name], ("attacking",) * (unit.name in attackers)
        if marks:
            attackers.remove(unit.name)
        detail = f"Attack {card.attack}, health {card.health}. {card.rules_text}".strip()
        cells.append(Cell(card.name, card.name, player, f"{card.attack}/{card.health}", marks, detail, "green", index))
    return tuple(cells)


def drawing(book: Book, state: Cities) -> list[str]:
    """Cities stand two abreast where each square still gets eight letters."""
    abreast = 2 if book.columns <= 4 else 1
    width = (_WIDTH - _GUTTER * (abreast - 1)) // abreast
    panels = [_panel(book, state, player, width) for player in book.players]
    lines = []
    for first in range(0, len(panels), abreast):
        rows = zip_longest(*panels[first : first + abreast], fillvalue="")
        lines += [(" " * _GUTTER).join(part.ljust(width) for part in row).rstrip() for row in rows] + [""]
    piles = [f"{deck.title()} {_deck_size(state, deck)} ({_discards(state, deck)})" for deck in state.decks]
    key = "   ! is on fire" * any(seat.fires for seat in state.seats.values())
    return [*lines, f"Decks: {', '.join(piles)}{key}"]


def _panel(book: Book, state: Cities, player: str, width: int) -> list[str]:
    seat, cell = state.seats[player], min(14, (width - 3) // book.columns - 1)

    def rule(left: str, joint: str, right: str) -> str:
        return "  " + left + joint.join(["─" * cell] * book.columns) + right

    title = f"{player}{' (conceded)' * (player in state.conceded)}: {_wealth(book, seat)}"
    letters = "   " + " ".join(square_name(x, 0)[0].center(cell) for x in range(book.columns))
    lines = [*wrap(title, width), letters, rule("┌", "┬", "┐")]
    for y in range(book.rows):
        squares = [square_name(x, y) for x in range(book.columns)]
        names = [_shortened(seat.city.get(square, "·"), cell) for square in squares]
        pays = [f"+{pay(book, seat.city, s)}{' !' * (s in seat.fires)}" if s in seat.city else "" for s in squares]
        for label, texts in ((y + 1, names), (" ", pays)):
            lines.append(f"{label} │{'│'.join(text.center(cell) for text in texts)}│")
    units = [_unit_text(book, number, unit) for number, unit in enumerate(seat.army, 1)]
    units += ["size unknown"] * ("army" in seat.unknown)
    army = wrap(f"Army: {', '.join(units) or 'none'}", width, subsequent_indent=" " * 6)
    return [*lines, rule("└", "┴", "┘"), *(line.replace("\xa0", " ") for line in army), f"Hand: {_hand(seat)}"]


def _unit_text(book: Book, number: int, unit: Unit) -> str:
    if not unit.is_face_up:
        return f"#{number}\xa0face\xa0down"
    card = book.cards[unit.name]
    return f"#{number}\xa0{card.name}\xa0{card.attack}/{card.health}"


def _shortened(name: str, width: int) -> str:
    """A long name keeps a short last word, so that Military HQ is Mili. HQ."""
    if len(name) <= width:
        return name
    first, _, last = name.rpartition(" ")
    if first and len(last) <= 2:
        return f"{first[: width - len(last) - 2]}. {last}"
    return name[: width - 1] + "…"
