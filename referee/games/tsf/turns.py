"""Setup, and the phases that nobody types: Cleanup, Resource and Draw (TSF-8 to TSF-10)."""

from referee.cards.words import counted
from referee.core.verdicts import Illegal
from referee.games.tsf.book import Book
from referee.games.tsf.checks import free_homes
from referee.games.tsf.moves import End, Lead
from referee.games.tsf.scene import Battle
from referee.games.tsf.state import ASSUMED_DECK, MAIN_1, OPENING_HAND, SETUP, TOKEN_WORTH, Side, TsfState, Unit

POISON_DAMAGE, BURN_DAMAGE, REGENERATION = 1, 2, 1
KNOWN_AFTER_A_TURN = ("turn", "phase", "moved", "acted", "new", "struck")


def first_state(book: Book) -> TsfState:
    def side(player: str) -> Side:
        deck = book.setup.decks.get(player)
        size = deck.counts("main").total() if deck else ASSUMED_DECK
        return Side(hand=min(size, OPENING_HAND), deck=max(size - OPENING_HAND, 0))

    return TsfState((side(book.players[0]), side(book.players[1])), {}, {})


def lead(battle: Battle, seat: int, move: Lead) -> None:
    book, state = battle.book, battle.state
    side = state.sides[seat]
    for card, at in move.leaders:
        if book.cards[card].is_effect:
            raise Illegal("R-3", f"{card} is an effect, and cannot stand on a hex.")
        state.place(card, seat, at)
        side.show(card)
        battle.remind(at)
    state.chain = None
    if side.home:
        return
    side.home = min(
        free_homes(book, state), key=lambda red: max(book.board.distances[red][at] for _, at in move.leaders)
    )
    side.token, state.control[side.home] = seat, seat
    token = f", and has a token worth {TOKEN_WORTH} resources" * seat
    battle.notes.append(f"{move.player} controls {side.home}{token}.")
    state.seat = 1 - seat
    if state.sides[1 - seat].home:
        start_turn(battle, 0)


def spend_token(battle: Battle, seat: int) -> None:
    state = battle.state
    pool = state.sides[seat].resources
    is_known = ("resources", seat) not in state.unknown
    total = f": {pool} + {TOKEN_WORTH} = {pool + TOKEN_WORTH}" * is_known
    battle.notes.append(f"{battle.book.players[seat]} gains {TOKEN_WORTH} resources{total}.")
    _cash_token(state, seat)
    if state.chain:
        before, links = state.chain
        if isinstance(links[0].move, End) and before.seat == seat:
            # Rewinding to before that Cleanup would empty the pool again.
            state.chain = None
        else:
            state.chain = state.chain._replace(before=before.copy())
            _cash_token(state.chain.before, seat)


def _cash_token(state: TsfState, seat: int) -> None:
    side = state.sides[seat]
    side.token, side.resources = max(side.token - 1, 0), side.resources + TOKEN_WORTH
    state.learn("token", seat)


def end_turn(battle: Battle) -> None:
    state = battle.state
    if state.phase == SETUP:
        raise Illegal("R-3", "No turn has begun. Both players place their leaders first.")
    battle.react_all("on_turn_end", state.seat)
    if not battle.is_decided:
        for at, unit in list(state.units.items()):
            if unit.statuses:
                _handle_statuses(battle, at, unit)
        battle.bury_the_dead()
    if not battle.is_decided:
        _handle_traits(battle)
    state.sides[state.seat].resources, state.used = 0, ()
    if state.unknown:
        state.learn("resources", state.seat)
        state.unknown = frozenset(fact for fact in state.unknown if fact[0] not in KNOWN_AFTER_A_TURN)
    for at, unit in state.units.items():
        if unit.is_new or unit.has_struck:
            state.units[at] = unit.but(moves=0, actions=0, is_new=False, has_struck=False)
        elif unit.moves or unit.actions:
            state.units[at] = unit.having_used(0, 0)
    battle.settle()
    if not state.over:
        start_turn(battle, 1 - state.seat)


def _handle_statuses(battle: Battle, at: str, unit: Unit) -> None:
    is_own_cleanup = unit.seat == battle.state.seat
    if "burning" in unit.statuses:
        battle.hurt(at, BURN_DAMAGE, "Burning")
    if "poisoned" in unit.statuses and is_own_cleanup:
        battle.hurt(at, POISON_DAMAGE, "Poisoned")
    battle.end_statuses(at, ("burning", "enraged", *("stunned", "rooted") * is_own_cleanup))


def _handle_traits(battle: Battle) -> None:
    book, state = battle.book, battle.state
    own = [at for at, unit in state.units.items() if unit.seat == state.seat]
    for at in own:
        if state.units[at].damage and book.has_trait(state, at, "regenerating"):
            battle.mend(at, REGENERATION, "Regenerating")
    if fleeting := [at for at in own if book.has_trait(state, at, "fleeting")]:
        battle.notes.extend(f"{state.name(at)} is Fleeting." for at in fleeting)
        battle.kill(fleeting)


def start_turn(battle: Battle, seat: int) -> None:
    book, state, notes = battle.book, battle.state, battle.notes
    state.seat, state.turn, state.phase = seat, state.turn + 1, MAIN_1
    side, income = state.sides[seat], book.income(state, seat)
    kept, side.resources = side.resources, side.resources + sum(income.values())
    if is_open := ("fields", seat) in state.unknown:
        state.unknown |= {("resources", seat)}
    if notes.wanted:
        parts = [f"{kept} in the pool"] * bool(kept) + [f"{value} from {at}" for at, value in sorted(income.items())]
        pool = f"{'at least ' * is_open}{counted(side.resources, 'resource')} ({' + '.join(parts) or 'no field'})"
        notes.append(f"Turn {state.turn}: {book.players[seat]} has {pool}.")
        for card in dict.fromkeys(source.card for source in book.sources(state, book.cards)):
            battle.remind_of(card)
    battle.draw(seat, 1)
    battle.react_all("on_turn_start", seat)
    battle.settle()
