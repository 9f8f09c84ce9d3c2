"""What a typed line leaves unsaid: a cost, a hex, `from side`, or whose move it is."""

from dataclasses import replace

from referee.cards.words import listed
from referee.core.notation.moves import UNSEEN, Move, values_in
from referee.core.verdicts import Illegal
from referee.games.tsf.book import Book
from referee.games.tsf.moves import ITS_COST, Deploy, Respond, SetEffect, SpendToken, Strike, Use
from referee.games.tsf.state import TsfState


def in_full(book: Book, state: TsfState, move: Move) -> Move:
    _check_on_the_board(book, move)
    if isinstance(move, Use | Respond):
        table = state.chain.before if isinstance(move, Respond) and state.chain else state
        source = _only_hex_of(table, book.seats[move.player], move.source)
        return replace(move, source=source, ability=None if move.ability == 1 else move.ability)
    if not isinstance(move, Deploy | SetEffect) or move.card == UNSEEN:
        return move
    card = book.cards[move.card]
    if isinstance(move, SetEffect) and move.paid == ITS_COST:
        move = replace(move, paid=card.cost)
    is_fetched = card.is_side and card.name in state.sides[book.seats[move.player]].fetched
    return replace(move, from_side=True) if is_fetched else move


def _check_on_the_board(book: Book, move: Move) -> None:
    for at in book.off_board.intersection(value for value in values_in(move) if isinstance(value, str)):
        column = [other for other in book.board.hexes if other[0] == at[0]]
        letters = sorted({other[0] for other in book.board.hexes})
        hint = f"Column {at[0]} has {listed(column)}." if column else f"Its columns are {letters[0]} to {letters[-1]}."
        raise Illegal("TSF-7", f"{at} is not on the board. {hint}")


def _only_hex_of(state: TsfState, seat: int, name: str) -> str:
    """A unit may be called by its name, if the player has just one of it."""
    found = [at for at, unit in state.units.items() if unit.card == name and unit.seat == seat]
    return found[0] if len(found) == 1 else name


def usual_seat(state: TsfState, move: Move) -> int | None:
    """Who says this move as a rule, where that need not be the player whose turn it is."""
    if isinstance(move, SpendToken):
        return 1
    if isinstance(move, Strike):
        return 1 - state.seat
    if isinstance(move, Respond) and state.chain:
        return 1 - state.chain.links[-1].source.seat
    return None
