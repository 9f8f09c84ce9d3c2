"""Setup, and the phases that nobody types: Cleanup, Resource and Draw (TSF-8 to TSF-10)."""

from referee.cards.words import counted
from referee.core.verdicts import Illegal, Notes
from referee.games.tsf.catalog import Catalog
from referee.games.tsf.moves import End, Lead, Redraw, SpendToken
from referee.games.tsf.play.checks import free_homes
from referee.games.tsf.play.scene import Resolver
from referee.games.tsf.state import ASSUMED_DECK, MAIN_1, OPENING_HAND, SETUP, TOKEN_WORTH, Chain, Seat, TsfState, Unit

POISON_DAMAGE, BURN_DAMAGE, REGENERATION = 1, 2, 1
KNOWN_AFTER_A_TURN = ("turn", "phase", "moved", "acted", "new", "struck")


def first_state(catalog: Catalog) -> TsfState:
    seats = {}
    for player in catalog.players:
        deck = catalog.setup.decks.get(player)
        size = deck.counts("main").total() if deck else ASSUMED_DECK
        seats[player] = Seat(hand=min(size, OPENING_HAND), deck=max(size - OPENING_HAND, 0))
    return TsfState(seats=seats, units={}, control={}, turn=catalog.first)


def lead(catalog: Catalog, state: TsfState, move: Lead, notes: Notes) -> None:
    resolver, player = Resolver(catalog, state, notes), move.player
    seat = state.seats[player]
    for card, at in move.leaders:
        if catalog.cards[card].is_effect:
            raise Illegal("R-3", f"{card} is an effect, and cannot stand on a hex.")
        state.place(card, player, at)
        seat.show(card)
        resolver.remind(at)
    state.chain = None
    if seat.home:
        return
    seat.home = min(
        free_homes(catalog, state), key=lambda red: max(catalog.board.distances[red][at] for _, at in move.leaders)
    )
    state.control[seat.home] = player
    seat.token = 1 if player == catalog.second else 0
    token = f", and has a token worth {TOKEN_WORTH} resources" if seat.token else ""
    notes.append(f"{player} controls {seat.home}{token}.")
    state.turn = catalog.opponent[player]
    if state.seats[catalog.opponent[player]].home:
        start_turn(resolver, catalog.first)


def redraw(catalog: Catalog, state: TsfState, move: Redraw, notes: Notes) -> None:
    state.seats[move.player].has_redrawn = True


def spend_token(catalog: Catalog, state: TsfState, move: SpendToken, notes: Notes) -> None:
    player = move.player
    pool = state.seats[player].resources
    is_known = state.knows("resources", player)
    total = f": {pool} + {TOKEN_WORTH} = {pool + TOKEN_WORTH}" if is_known else ""
    notes.append(f"{player} gains {TOKEN_WORTH} resources{total}.")
    _cash_token(state, player)
    if state.chain:
        before, links, answered, unanswered = state.chain
        if isinstance(links[0].move, End) and before.turn == player:
            # Rewinding to before that Cleanup would empty the pool again.
            state.chain = None
        else:
            unanswered = tuple(
                (each, pool + TOKEN_WORTH if each.owner == player else pool) for each, pool in unanswered
            )
            state.chain = Chain(before.copy(), links, answered, unanswered)
            _cash_token(state.chain.before, player)


def _cash_token(state: TsfState, player: str) -> None:
    seat = state.seats[player]
    seat.token, seat.resources = max(seat.token - 1, 0), seat.resources + TOKEN_WORTH
    state.learn("token", player)


def end_turn(resolver: Resolver) -> None:
    state = resolver.state
    if state.phase == SETUP:
        raise Illegal("R-3", "No turn has begun. Both players place their leaders first.")
    resolver.remind_of_all()
    resolver.react_all("on_turn_end", state.turn)
    if not resolver.is_decided:
        for at, unit in list(state.units.items()):
            if unit.statuses:
                _handle_statuses(resolver, at, unit)
        resolver.bury_the_dead()
    if not resolver.is_decided:
        _handle_traits(resolver)
    state.seats[state.turn].resources, state.used = 0, ()
    if state.unknown:
        state.learn("resources", state.turn)
        state.unknown = frozenset(fact for fact in state.unknown if fact[0] not in KNOWN_AFTER_A_TURN)
    for at, unit in state.units.items():
        if unit.moves or unit.actions or unit.is_new or unit.has_struck:
            state.units[at] = unit.but(moves=0, actions=0, is_new=False, has_struck=False)
    resolver.settle()
    if not state.over:
        start_turn(resolver, resolver.catalog.opponent[state.turn])


def _handle_statuses(resolver: Resolver, at: str, unit: Unit) -> None:
    is_own_cleanup = unit.owner == resolver.state.turn
    if "burning" in unit.statuses:
        resolver.hurt(at, BURN_DAMAGE, "Burning")
    if "poisoned" in unit.statuses and is_own_cleanup:
        resolver.hurt(at, POISON_DAMAGE, "Poisoned")
    resolver.end_statuses(at, ("burning", "enraged", "stunned", "rooted") if is_own_cleanup else ("burning", "enraged"))


def _handle_traits(resolver: Resolver) -> None:
    catalog, state = resolver.catalog, resolver.state
    own = [at for at, unit in state.units.items() if unit.owner == state.turn]
    for at in own:
        if state.units[at].damage and catalog.has_trait(state, at, "regenerating"):
            resolver.mend(at, REGENERATION, "Regenerating")
    if fleeting := [at for at in own if catalog.has_trait(state, at, "fleeting")]:
        resolver.notes.extend(f"{state.name(at)} is Fleeting." for at in fleeting)
        resolver.kill(fleeting)


def start_turn(resolver: Resolver, player: str) -> None:
    catalog, state, notes = resolver.catalog, resolver.state, resolver.notes
    state.turn, state.turn_number, state.phase = player, state.turn_number + 1, MAIN_1
    seat = state.seats[player]
    income = {at: catalog.pays[at] for at, holder in state.control.items() if holder == player}
    kept, seat.resources = seat.resources, seat.resources + sum(income.values())
    if is_open := not state.knows("fields", player):
        state.unknown |= {("resources", player)}
    if notes.wanted:
        parts = [f"{kept} in the pool"] if kept else []
        parts += [f"{value} from {at}" for at, value in sorted(income.items())]
        pool = ("at least " if is_open else "") + counted(seat.resources, "resource")
        notes.append(f"Turn {state.turn_number}: {player} has {pool} ({' + '.join(parts) or 'no field'}).")
        resolver.remind_of_all()
    resolver.draw(player, 1)
    resolver.react_all("on_turn_start", player)
    resolver.settle()
