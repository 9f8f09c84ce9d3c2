"""Whether a move is legal: the setup, the turn, and cards played from the hand."""

from referee.cards.words import counted, listed
from referee.core.notation.moves import UNSEEN
from referee.core.verdicts import Illegal
from referee.games.tsf.book import Book
from referee.games.tsf.moves import Deploy, End, Lead, Redraw, SetEffect, SpendToken
from referee.games.tsf.state import LEADERS, MAX_REDRAWN, SETUP, TsfState


def check_lead(book: Book, state: TsfState, seat: int, move: Lead) -> None:
    if state.phase != SETUP or state.sides[seat].home:
        raise Illegal("TSF-8", f"{move.player}'s leaders have been placed already.")
    if seat != state.seat:
        raise Illegal("TSF-8", f"{book.players[state.seat]} starts, and places leaders first.")
    cards, hexes = [card for card, _ in move.leaders], [at for _, at in move.leaders]
    if len(cards) != LEADERS or cards[0] == cards[1]:
        raise Illegal("TSF-6", 'Place two different leaders in one line: "leads LEADER at HEX, LEADER at HEX".')
    for card in cards:
        if not book.cards[card].is_leader:
            raise Illegal("TSF-6", f"{card} is not a LEADER card.")
        check_has_copy(book, state, seat, card)
    if hexes[0] == hexes[1] or any(at in state.units for at in hexes):
        raise Illegal("TSF-8", "Each leader needs an empty hex of its own.")
    homes = free_homes(book, state)
    if not any(set(hexes) <= set(book.board.neighbours[home]) for home in homes):
        choices = (f"{home} ({', '.join(book.board.neighbours[home])})" for home in homes)
        raise Illegal("TSF-8", f"Both leaders go next to one red field: {listed(choices, 'or')}.")


def free_homes(book: Book, state: TsfState) -> list[str]:
    return [at for at in book.board.red_fields if all(at != side.home for side in state.sides)]


def check_redraw(book: Book, state: TsfState, seat: int, move: Redraw) -> None:
    if state.sides[seat].has_redrawn:
        raise Illegal("TSF-8", f"{move.player} has redrawn already.")
    if not state.may_redraw:
        raise Illegal("TSF-8", "Cards are redrawn during setup, and the first turn has begun.")
    if move.count > MAX_REDRAWN:
        raise Illegal("TSF-8", f"A player may redraw up to {MAX_REDRAWN} cards, not {move.count}.")


def check_token(book: Book, state: TsfState, seat: int, move: SpendToken) -> None:
    check_set_up(book, state)
    if not state.sides[seat].token and ("token", seat) not in state.unknown:
        reason = "It has been spent." if seat else "Only the player who goes second gets one."
        raise Illegal("TSF-8", f"{move.player} has no resource token. {reason}")


def check_set_up(book: Book, state: TsfState) -> None:
    if state.phase == SETUP:
        player = book.players[state.seat]
        raise Illegal("TSF-8", f'Leaders are placed first: "{player} leads LEADER at HEX, LEADER at HEX".')


def check_own_turn(book: Book, state: TsfState, seat: int, rule: str = "TSF-9", what: str = "") -> None:
    check_set_up(book, state)
    if seat != state.seat and ("turn", 0) not in state.unknown:
        active = book.players[state.seat]
        raise Illegal(rule, f'It is {active}\'s turn{what}. If that turn is over, say "{active} ends" first.')


def check_end(book: Book, state: TsfState, seat: int, move: End) -> None:
    check_own_turn(book, state, seat)


def check_has_copy(book: Book, state: TsfState, seat: int, card: str) -> None:
    """Whether one more copy of the card can come to light."""
    owned, shown = book.copies(seat, card), state.sides[seat].shown.get(card, 0)
    if shown < owned:
        return
    player = book.players[seat]
    if book.decks[seat] is not None:
        fault = f"has {counted(owned, 'copy', 'copies')} of {card}, with none left" if owned else f"has no {card}"
        raise Illegal("R-2", f"{player}'s deck list {fault}.")
    if not owned:
        raise Illegal("R-2", f"{card} has count: 0, so it is not in this set.")
    if owned == 1:
        raise Illegal("TSF-3", f"{card} is UNIQUE, and {player} has shown the one copy already.")
    raise Illegal("TSF-2", f"{player} has shown {shown} copies of {card} already, and a deck holds at most {owned}.")


def check_affordable(book: Book, state: TsfState, seat: int, cost: int, what: str) -> None:
    pool = state.sides[seat].resources
    if cost > pool and ("resources", seat) not in state.unknown:
        hint = " The token would add 2." if state.sides[seat].token else ""
        raise Illegal("TSF-10", f"{what} costs {cost}, and {book.players[seat]} has {counted(pool, 'resource')}.{hint}")


def check_playable(book: Book, state: TsfState, seat: int, card: str, from_side: bool) -> None:
    side, player = state.sides[seat], book.players[seat]
    is_side = card != UNSEEN and book.cards[card].is_side
    if from_side:
        if card == UNSEEN:
            raise Illegal("TSF-23", "A fetched card lies face up, so name it.")
        if not is_side:
            raise Illegal("TSF-5", f"{card} is not a SIDE-DECK card, so it cannot come from the Side Deck.")
        if card not in side.fetched and ("fetched", seat) not in state.unknown:
            raise Illegal("TSF-4", f"Only abilities reach the Side Deck, and none has fetched {card} for {player}.")
    elif is_side:
        raise Illegal("TSF-5", f'{card} is a SIDE-DECK card. Once it is fetched, play it with "{card} from side".')
    elif not side.hand and ("hand", seat) not in state.unknown:
        raise Illegal("R-2", f"{player} has no cards in hand.")
    if card != UNSEEN:
        check_has_copy(book, state, seat, card)


def check_deploy(book: Book, state: TsfState, seat: int, move: Deploy) -> None:
    check_own_turn(book, state, seat, "TSF-11", ", and units are deployed in one's own Main Phase")
    card = book.cards[move.card]
    if card.is_effect:
        raise Illegal("TSF-18", f'{card.name} is an effect, and is set face down: "sets ? for {card.cost}".')
    if card.is_leader:
        raise Illegal("TSF-6", f"{card.name} is a leader. Leaders are in no deck, and are placed only during setup.")
    check_playable(book, state, seat, move.card, move.from_side)
    check_affordable(book, state, seat, card.cost, card.name)
    if move.at in state.units:
        raise Illegal("TSF-11", f"{state.units[move.at].card} is on {move.at}, and a hex holds one unit.")
    if move.at not in (open_hexes := deployment_hexes(book, state, seat)):
        fault = f"{move.at} is not on or next to a field that {move.player} controls." if move.at else "Name a hex."
        choices = f"{card.name} can go at {listed(open_hexes, 'or')}." if open_hexes else "No hex is open."
        raise Illegal("TSF-11", f"{fault} {choices}")


def deployment_hexes(book: Book, state: TsfState, seat: int) -> list[str]:
    if_unclaimed = seat if ("fields", seat) in state.unknown else None
    near: dict[str, None] = {}
    for field, around in book.around_fields.items():
        if state.control.get(field, if_unclaimed) == seat:
            near |= around
    return [at for at in near if at not in state.units]


def check_set(book: Book, state: TsfState, seat: int, move: SetEffect) -> None:
    check_own_turn(book, state, seat, "TSF-18", ", and effects are set in one's own Main Phase")
    if move.card != UNSEEN:
        card = book.cards[move.card]
        if not card.is_effect:
            raise Illegal("TSF-18", f"{card.name} is a {card.type}, and only an effect is set face down.")
        if card.cost != move.paid:
            raise Illegal("TSF-18", f"{card.name} costs {card.cost}, not {move.paid}.")
    check_playable(book, state, seat, move.card, move.from_side)
    check_affordable(book, state, seat, move.paid, "That effect")
