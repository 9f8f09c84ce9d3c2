"""The table for a page, a terminal and JSON. Units appear only by their `public_name`."""

from itertools import groupby, zip_longest
from textwrap import wrap
from typing import Any

from referee.cards.words import counted
from referee.core.notation.moves import UNSEEN
from referee.core.verdicts import Score
from referee.core.view import Area, Cell, View
from referee.games.from_nothing.cards import DECKS
from referee.games.from_nothing.catalog import Catalog
from referee.games.from_nothing.play.battle import awaited_move
from referee.games.from_nothing.play.city import fate_of_a_fire, income, pay, pay_sum, signed
from referee.games.from_nothing.play.plays import builds_left, enlists_left
from referee.games.from_nothing.state import BUILD, PHASES, FromNothingState, Seat, Unit
from referee.games.from_nothing.zones import square_name

_WIDTH = 80
_GUTTER = 2


def score(catalog: Catalog, state: FromNothingState, seat: Seat) -> Score:
    runs = [(paid, len(list(rounds))) for paid, rounds in groupby(seat.payments) if paid]
    working = " + ".join(f"{paid} × {rounds}" if rounds > 1 else str(paid) for paid, rounds in runs)
    if other := seat.gold - sum(seat.payments):
        working = f"{working} paid {signed(other)} other" if working else str(other)
    if not state.knows("gold", seat.player):
        return Score(seat.gold, seat.gold + catalog.target_gold - 1, f"{working or 0} + an unknown start")
    return Score(seat.gold, seat.gold, working)


def _round(state: FromNothingState) -> int:
    """A game that ends with a payment never begins the next round."""
    return state.round - 1 if state.over and state.is_just_paid else state.round


def summary(catalog: Catalog, state: FromNothingState) -> dict[str, Any]:
    seat, battle = state.seats[state.turn or catalog.players[0]], state.battle
    return {
        "round": _round(state),
        "turn": None if state.over else state.turn or None,
        "phase": None if state.over else PHASES[state.phase],
        "workers": state.workers,
        "builds_left": max(0, builds_left(catalog, state, seat)),
        "enlists_left": max(0, enlists_left(catalog, state, seat)),
        "decks": dict(state.decks),
        "discards": {deck: list(pile) for deck, pile in state.discards.items()},
        "players": {player: _seat_summary(catalog, state, seat) for player, seat in state.seats.items()},
        "battle": battle
        and {
            "attacker": battle.attacker,
            "defender": battle.defender,
            "attackers": [*battle.shown, *[UNSEEN] * battle.hidden],
            "won": battle.is_won,
        },
    }


def _seat_summary(catalog: Catalog, state: FromNothingState, seat: Seat) -> dict[str, Any]:
    return {
        "gold": seat.gold,
        "income": income(catalog, seat.city),
        "hand": {deck: size if state.knows(deck, seat.player) else None for deck, size in seat.hand.items()},
        "city": dict(sorted(seat.city.items())),
        "fires": list(seat.fires),
        "army": [unit.public_name for unit in seat.army],
        "unknown": sorted(key for key, whose in state.unknown if whose == seat.player),
    }


def _status(catalog: Catalog, state: FromNothingState) -> str:
    if state.over:
        return f"The game is over after {counted(_round(state), 'round')}."
    if battle := state.battle:
        fight = f"{battle.attacker} attacks {battle.defender}"
        if battle.working:
            fight += f", {battle.working}"
        return f"Round {state.round}: {fight}. {awaited_move(catalog, state, battle)}"
    turn = f"{state.turn}'s turn" if state.turn else "anyone's turn"
    may_build = state.phase <= BUILD and builds_left(catalog, state, state.seats[state.turn or catalog.players[0]]) > 0
    crew = f", {counted(state.workers, 'worker')} to spend" if state.workers and may_build else ""
    return f"Round {state.round}: {turn}, {PHASES[state.phase]} phase{crew}."


def _wealth(catalog: Catalog, state: FromNothingState, seat: Seat) -> str:
    gold = seat.gold if state.knows("gold", seat.player) else f"at least {seat.gold}"
    return f"{gold} gold, +{income(catalog, seat.city)} a round"


def _hand(state: FromNothingState, seat: Seat) -> str:
    return ", ".join(
        f"{size if state.knows(deck, seat.player) else '?'} {deck.title()}" for deck, size in seat.hand.items()
    )


def _deck_size(state: FromNothingState, deck: str) -> str:
    return "?" if state.decks[deck] is None else str(state.decks[deck])


def picture(catalog: Catalog, state: FromNothingState) -> View:
    areas = []
    for player, seat in state.seats.items():
        squares = tuple(_square(catalog, player, seat, square) for square in catalog.squares)
        wealth = f"{_wealth(catalog, state, seat)}; holds {_hand(state, seat)}"
        if not state.knows("city", player):
            wealth += "; other buildings unknown"
        if player in state.conceded:
            wealth += "; conceded"
        areas.append(Area(f"{player}'s city", "grid", squares, player, wealth))
        areas.append(
            Area(f"{player}'s army", "row", _army_cells(catalog, state, player), player, _army_size(state, seat))
        )
    decks = tuple(
        Cell(
            "",
            f"{deck.title()} deck",
            "",
            _deck_size(state, deck),
            (),
            _discards(state, deck),
            x=index,
            is_face_down=True,
        )
        for index, deck in enumerate(DECKS)
    )
    return View(_status(catalog, state), (*areas, Area("Decks", "row", decks)))


def _discards(state: FromNothingState, deck: str) -> str:
    return f"{len(state.discards[deck])} discarded" if state.knows(f"discards.{deck}") else "? discarded"


def _army_size(state: FromNothingState, seat: Seat) -> str:
    if not state.knows("army", seat.player):
        return "size unknown"
    return counted(len(seat.army), "unit") if seat.army else "none, so it cannot be attacked"


def _square(catalog: Catalog, player: str, seat: Seat, square: str) -> Cell:
    x, y = catalog.squares[square]
    if square not in seat.city:
        return Cell(square, owner=player, x=x, y=y)
    card, figures = catalog.cards[seat.city[square]], f"+{pay(catalog, seat.city, square)}"
    story = [f"Pays {pay_sum(catalog, seat.city, square)} gold a round.", card.rules_text]
    tone = "blue" if card.rules_text else "yellow"
    marks: tuple[str, ...] = ()
    if square in seat.fires:
        story.append(f"It is on fire. {fate_of_a_fire(catalog, seat)}")
        tone, marks = "red", ("burning",)
    return Cell(square, card.name, player, figures, marks, " ".join(filter(None, story)), tone, x, y)


def _army_cells(catalog: Catalog, state: FromNothingState, player: str) -> tuple[Cell, ...]:
    attackers = list(state.battle.shown) if state.battle and state.battle.attacker == player else []
    cells = []
    for index, unit in enumerate(state.seats[player].army):
        if not unit.is_face_up:
            detail = f"Unit {index + 1} lies face down."
            cells.append(
                Cell(
                    str(index + 1),
                    f"Unit {index + 1}",
                    player,
                    "",
                    ("face down",),
                    detail,
                    "grey",
                    index,
                    is_face_down=True,
                )
            )
            continue
        card, marks = catalog.cards[unit.name], ("attacking",) if unit.name in attackers else ()
        if marks:
            attackers.remove(unit.name)
        detail = f"Attack {card.attack}, health {card.health}. {card.rules_text}".strip()
        cells.append(Cell(card.name, card.name, player, f"{card.attack}/{card.health}", marks, detail, "green", index))
    return tuple(cells)


def drawing(catalog: Catalog, state: FromNothingState) -> list[str]:
    """FromNothingState stand two abreast where each square still gets eight characters."""
    abreast = 2 if catalog.columns <= 4 else 1
    width = (_WIDTH - _GUTTER * (abreast - 1)) // abreast
    panels = [_panel(catalog, state, player, width) for player in catalog.players]
    lines = []
    for first in range(0, len(panels), abreast):
        rows = zip_longest(*panels[first : first + abreast], fillvalue="")
        lines += [(" " * _GUTTER).join(part.ljust(width) for part in row).rstrip() for row in rows] + [""]
    piles = [f"{deck.title()} {_deck_size(state, deck)} ({_discards(state, deck)})" for deck in state.decks]
    key = "   ! is on fire" if any(seat.fires for seat in state.seats.values()) else ""
    return [*lines, f"Decks: {', '.join(piles)}{key}"]


def _panel(catalog: Catalog, state: FromNothingState, player: str, width: int) -> list[str]:
    seat, cell = state.seats[player], min(14, (width - 3) // catalog.columns - 1)

    def rule(left: str, joint: str, right: str) -> str:
        return "  " + left + joint.join(["─" * cell] * catalog.columns) + right

    name = f"{player} (conceded)" if player in state.conceded else player
    title = f"{name}: {_wealth(catalog, state, seat)}"
    letters = "   " + " ".join(square_name(x, 0)[0].center(cell) for x in range(catalog.columns))
    lines = [*wrap(title, width), letters, rule("┌", "┬", "┐")]
    for y in range(catalog.rows):
        squares = [square_name(x, y) for x in range(catalog.columns)]
        names = [_shortened(seat.city.get(square, "·"), cell) for square in squares]
        pays = [_pay_text(catalog, seat, square) for square in squares]
        for label, texts in ((y + 1, names), (" ", pays)):
            lines.append(f"{label} │{'│'.join(text.center(cell) for text in texts)}│")
    units = [_unit_text(catalog, number, unit) for number, unit in enumerate(seat.army, 1)]
    if not state.knows("army", player):
        units.append("size unknown")
    army = wrap(f"Army: {', '.join(units) or 'none'}", width, subsequent_indent=" " * 6)
    return [*lines, rule("└", "┴", "┘"), *(line.replace("\xa0", " ") for line in army), f"Hand: {_hand(state, seat)}"]


def _pay_text(catalog: Catalog, seat: Seat, square: str) -> str:
    if square not in seat.city:
        return ""
    text = f"+{pay(catalog, seat.city, square)}"
    return f"{text} !" if square in seat.fires else text


def _unit_text(catalog: Catalog, number: int, unit: Unit) -> str:
    if not unit.is_face_up:
        return f"#{number}\xa0face\xa0down"
    card = catalog.cards[unit.name]
    return f"#{number}\xa0{card.name}\xa0{card.attack}/{card.health}"


def _shortened(name: str, width: int) -> str:
    """A long name keeps a short last word, so that Military HQ is Mili. HQ."""
    if len(name) <= width:
        return name
    first, _, last = name.rpartition(" ")
    if first and len(last) <= 2:
        return f"{first[: width - len(last) - 2]}. {last}"
    return name[: width - 1] + "…"
