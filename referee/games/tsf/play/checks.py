"""Whether a move is legal: the setup, the turn, and cards played from the hand."""

from referee.cards.words import counted, listed
from referee.core.notation.moves import UNSEEN
from referee.core.verdicts import Illegal
from referee.games.tsf.cards import LEADERS
from referee.games.tsf.catalog import Catalog
from referee.games.tsf.moves import Deploy, End, Lead, Redraw, SetEffect, SpendToken
from referee.games.tsf.state import MAX_REDRAWN, SETUP, TOKEN_WORTH, TsfState


def check_lead(catalog: Catalog, state: TsfState, move: Lead) -> None:
    if state.phase != SETUP or state.seats[move.player].home:
        raise Illegal("TSF-8", f"{move.player}'s leaders have been placed already.")
    if move.player != state.turn:
        raise Illegal("TSF-8", f"{state.turn} starts, and places leaders first.")
    cards, hexes = [card for card, _ in move.leaders], [at for _, at in move.leaders]
    if len(cards) != LEADERS or cards[0] == cards[1]:
        raise Illegal("TSF-6", 'Place two different leaders in one line: "leads LEADER at HEX, LEADER at HEX".')
    for card in cards:
        if not catalog.cards[card].is_leader:
            raise Illegal("TSF-6", f"{card} is not a LEADER card.")
        check_has_copy(catalog, state, move.player, card)
    if hexes[0] == hexes[1] or any(at in state.units for at in hexes):
        raise Illegal("TSF-8", "Each leader needs an empty hex of its own.")
    homes = free_homes(catalog, state)
    if not any(set(hexes) <= set(catalog.board.neighbours[home]) for home in homes):
        choices = (f"{home} ({', '.join(catalog.board.neighbours[home])})" for home in homes)
        raise Illegal("TSF-8", f"Both leaders go next to one red field: {listed(choices, 'or')}.")


def free_homes(catalog: Catalog, state: TsfState) -> list[str]:
    return [at for at in catalog.board.red_fields if all(at != seat.home for seat in state.seats.values())]


def check_redraw(catalog: Catalog, state: TsfState, move: Redraw) -> None:
    if state.seats[move.player].has_redrawn:
        raise Illegal("TSF-8", f"{move.player} has redrawn already.")
    if not state.may_redraw:
        raise Illegal("TSF-8", "Cards are redrawn during setup, and the first turn has begun.")
    if move.count > MAX_REDRAWN:
        raise Illegal("TSF-8", f"A player may redraw up to {MAX_REDRAWN} cards, not {move.count}.")


def has_token(state: TsfState, player: str) -> bool:
    return state.seats[player].token > 0 or not state.knows("token", player)


def check_token(catalog: Catalog, state: TsfState, move: SpendToken) -> None:
    check_set_up(state)
    if not has_token(state, move.player):
        reason = "It has been spent." if move.player == catalog.second else "Only the player who goes second gets one."
        raise Illegal("TSF-8", f"{move.player} has no resource token. {reason}")


def check_set_up(state: TsfState) -> None:
    if state.phase == SETUP:
        raise Illegal("TSF-8", f'Leaders are placed first: "{state.turn} leads LEADER at HEX, LEADER at HEX".')


def has_turn(state: TsfState, player: str) -> bool:
    return player == state.turn or not state.knows("turn")


def check_own_turn(state: TsfState, player: str, rule: str = "TSF-9", what: str = "") -> None:
    check_set_up(state)
    if not has_turn(state, player):
        active = state.turn
        raise Illegal(rule, f'It is {active}\'s turn{what}. If that turn is over, say "{active} ends" first.')


def check_end(catalog: Catalog, state: TsfState, move: End) -> None:
    check_own_turn(state, move.player)


def check_has_copy(catalog: Catalog, state: TsfState, player: str, card: str) -> None:
    """Whether one more copy of the card can come to light."""
    owned, shown = catalog.copies(player, card), state.seats[player].shown.get(card, 0)
    if shown < owned:
        return
    if player in catalog.decks:
        fault = f"has {counted(owned, 'copy', 'copies')} of {card}, with none left" if owned else f"has no {card}"
        raise Illegal("R-2", f"{player}'s deck list {fault}.")
    if not owned:
        raise Illegal("R-2", f"{card} has count: 0, so it is not in this set.")
    if owned == 1:
        raise Illegal("TSF-3", f"{card} is UNIQUE, and {player} has shown the one copy already.")
    raise Illegal("TSF-2", f"{player} has shown {shown} copies of {card} already, and a deck holds at most {owned}.")


def can_afford(state: TsfState, player: str, cost: int) -> bool:
    return cost <= state.seats[player].resources or not state.knows("resources", player)


def check_affordable(state: TsfState, player: str, cost: int, what: str) -> None:
    if not can_afford(state, player, cost):
        pool = state.seats[player].resources
        hint = f" The token would add {TOKEN_WORTH}." if state.seats[player].token else ""
        raise Illegal("TSF-10", f"{what} costs {cost}, and {player} has {counted(pool, 'resource')}.{hint}")


def is_fetched(state: TsfState, player: str, card: str) -> bool:
    return card in state.seats[player].fetched or not state.knows("fetched", player)


def check_playable(catalog: Catalog, state: TsfState, player: str, card: str, from_side: bool) -> None:
    seat = state.seats[player]
    is_side = card != UNSEEN and catalog.cards[card].is_side
    if from_side:
        if card == UNSEEN:
            raise Illegal("TSF-23", "A fetched card lies face up, so name it.")
        if not is_side:
            raise Illegal("TSF-5", f"{card} is not a SIDE-DECK card, so it cannot come from the Side Deck.")
        if not is_fetched(state, player, card):
            raise Illegal("TSF-4", f"Only abilities reach the Side Deck, and none has fetched {card} for {player}.")
    elif is_side:
        raise Illegal("TSF-5", f'{card} is a SIDE-DECK card. Once it is fetched, play it with "{card} from side".')
    elif not seat.hand and state.knows("hand", player):
        raise Illegal("R-2", f"{player} has no cards in hand.")
    if card != UNSEEN:
        check_has_copy(catalog, state, player, card)


def check_deploy(catalog: Catalog, state: TsfState, move: Deploy) -> None:
    check_own_turn(state, move.player, "TSF-11", ", and units are deployed in one's own Main Phase")
    card = catalog.cards[move.card]
    if card.is_effect:
        raise Illegal("TSF-18", f'{card.name} is an effect, and is set face down: "sets ? for {card.cost}".')
    if card.is_leader:
        raise Illegal("TSF-6", f"{card.name} is a leader. Leaders are in no deck, and are placed only during setup.")
    check_playable(catalog, state, move.player, move.card, move.from_side)
    check_affordable(state, move.player, card.cost, card.name)
    if move.at in state.units:
        raise Illegal("TSF-11", f"{state.units[move.at].card} is on {move.at}, and a hex holds one unit.")
    if move.at not in (open_hexes := deployment_hexes(catalog, state, move.player)):
        fault = f"{move.at} is not on or next to a field that {move.player} controls." if move.at else "Name a hex."
        choices = f"{card.name} can go at {listed(open_hexes, 'or')}." if open_hexes else "No hex is open."
        raise Illegal("TSF-11", f"{fault} {choices}")


def deployment_hexes(catalog: Catalog, state: TsfState, player: str) -> list[str]:
    if_unclaimed = None if state.knows("fields", player) else player
    near: dict[str, None] = {}
    for field, around in catalog.around_fields.items():
        if state.control.get(field, if_unclaimed) == player:
            near |= around
    return [at for at in near if at not in state.units]


def check_set(catalog: Catalog, state: TsfState, move: SetEffect) -> None:
    check_own_turn(state, move.player, "TSF-18", ", and effects are set in one's own Main Phase")
    if move.card != UNSEEN:
        card = catalog.cards[move.card]
        if not card.is_effect:
            raise Illegal("TSF-18", f"{card.name} is a {card.type}, and only an effect is set face down.")
        if card.cost != move.paid:
            raise Illegal("TSF-18", f"{card.name} costs {card.cost}, not {move.paid}.")
    check_playable(catalog, state, move.player, move.card, move.from_side)
    check_affordable(state, move.player, move.paid, "That effect")
