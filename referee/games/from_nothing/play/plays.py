"""The peaceful moves of a turn, each with its check and its effect (FN-3 to FN-6)."""

from referee.cards.words import counted, listed
from referee.core.notation.moves import UNSEEN
from referee.core.verdicts import Illegal, Notes
from referee.games.from_nothing.cards import BUILDING, DECKS, NORMAL, UNIT, WORKER
from referee.games.from_nothing.catalog import Catalog
from referee.games.from_nothing.moves import Build, Discard, End, Enlist, Swap, Work
from referee.games.from_nothing.play import army, city
from referee.games.from_nothing.play.piles import (
    add_to_hand,
    check_holds,
    deck_cards,
    discard,
    may_hold,
    take_from_hand,
)
from referee.games.from_nothing.play.turns import FromNothingScene, end_turn
from referee.games.from_nothing.state import BUILD, ENLIST, PHASES, WORKERS, FromNothingState, Seat, Unit
from referee.toolkit.reminders import assumed

_DISCARDS = {NORMAL: '"discards ?"', WORKER: '"discards worker"'}


def builds_left(catalog: Catalog, state: FromNothingState, seat: Seat) -> int:
    return 1 + state.more_builds + catalog.perk(seat, "extra_build") - state.built


def enlists_left(catalog: Catalog, state: FromNothingState, seat: Seat) -> int:
    return 1 + state.more_enlists + catalog.perk(seat, "extra_unit") - state.enlisted


def may_build_more(catalog: Catalog, state: FromNothingState, seat: Seat) -> bool:
    """FN-4. A city that is not all known may have a card that allows it."""
    return not state.built or builds_left(catalog, state, seat) > 0 or not state.knows("city", seat.player)


def may_enlist_more(catalog: Catalog, state: FromNothingState, seat: Seat) -> bool:
    """FN-5."""
    return (
        state.enlisted <= state.more_enlists
        or enlists_left(catalog, state, seat) > 0
        or not state.knows("city", seat.player)
    )


def can_pay(state: FromNothingState, cost: int) -> bool:
    """FN-4. Even a free building takes a Worker card."""
    return state.workers is None or (state.has_worked and state.workers >= cost)


def _check_phase(state: FromNothingState, phase: int) -> None:
    if state.phase > phase:
        now, past = PHASES[state.phase], PHASES[phase]
        raise Illegal("FN-2", f"This turn has reached its {now} phase, and cannot return to the {past} phase.")


def _enter(state: FromNothingState, player: str, phase: int) -> bool:
    """Move the turn on to a phase. A move that was overridden out of turn leaves it alone, and gives False."""
    if player == state.turn:
        state.phase = max(state.phase, phase)
    return player == state.turn


def check_work(catalog: Catalog, state: FromNothingState, move: Work) -> None:
    _check_phase(state, WORKERS)
    check_holds(state, state.seats[move.player], WORKER, len(move.cards), "FN-3")
    for name in move.cards:
        catalog.cards[name].check_type(WORKER, "FN-3")
        catalog.zones.check_copies(state, name, move.player, move.cards.count(name))


def work(catalog: Catalog, state: FromNothingState, move: Work, notes: Notes) -> None:
    for name in move.cards:
        catalog.cards[name].check_type(WORKER, "R-3")
        discard(state, WORKER, name)
    take_from_hand(state, state.seats[move.player], WORKER, len(move.cards), notes)
    if not _enter(state, move.player, WORKERS):
        return
    if state.workers is None:
        notes.append(assumed(f"{move.player} had played no Worker card this turn"))
    cards, earlier = [catalog.cards[name] for name in move.cards], state.workers or 0
    state.workers, state.has_worked = earlier + sum(card.workers for card in cards), True
    state.more_builds += sum(card.perks["extra_build"] for card in cards)
    state.more_enlists += sum(card.perks["extra_unit"] for card in cards)
    if notes.wanted:
        terms = [f"{card.workers} {card.name}" for card in cards]
        if earlier:
            terms.insert(0, str(earlier))
        working = f": {' + '.join(terms)}" if len(terms) > 1 else ""
        notes.append(f"{move.player} has {counted(state.workers, 'worker')} this turn{working}.")
        notes.extend(f"{card.name}: {card.ability_text}" for card in cards if card.abilities)
        catalog.remind(notes, move.cards)


def check_build(catalog: Catalog, state: FromNothingState, move: Build) -> None:
    seat, cost = state.seats[move.player], catalog.cards[move.card].cost
    _check_phase(state, BUILD)
    catalog.cards[move.card].check_type(BUILDING, "FN-4")
    catalog.zones.city.check_square(move.square)
    if not may_build_more(catalog, state, seat):
        built = counted(state.built, "building")
        raise Illegal("FN-4", f"{move.player} has played {built} this turn, and no card allows more.")
    if move.square in seat.city:
        raise Illegal("FN-4", f"{seat.city[move.square]} stands on {move.square}. Choose an empty square.")
    if not can_pay(state, cost):
        raise Illegal("FN-4", _want_of_workers(state, move, cost))
    check_holds(state, seat, NORMAL, 1, "FN-4")
    catalog.zones.check_copies(state, move.card, move.player)


def _want_of_workers(state: FromNothingState, move: Build, cost: int) -> str:
    player, holds_one = move.player, may_hold(state, state.seats[move.player], WORKER)
    if not state.has_worked:
        advice = f'Play it first, with "{player} works".' if holds_one else f"{player} holds none."
        return f"Building takes at least one Worker card. {advice}"
    if state.phase > WORKERS:
        advice = "It is too late for more workers, so"
    else:
        advice = "Play more Worker cards, or" if holds_one else f"{player} holds no more Worker cards, so"
    has = f"{state.workers} left" if state.built else state.workers
    return f"{move.card} needs {counted(cost, 'worker')}, and {player} has {has}. {advice} build something cheaper."


def build(catalog: Catalog, state: FromNothingState, move: Build, notes: Notes) -> None:
    seat, card = state.seats[move.player], catalog.cards[move.card]
    catalog.cards[move.card].check_type(BUILDING, "R-3")
    catalog.zones.city.check_square(move.square, "R-3")
    if move.square in seat.city:
        raise Illegal("R-3", f"A square holds one building. Use adjust to move {seat.city[move.square]} first.")
    take_from_hand(state, seat, NORMAL, 1, notes)
    if not state.knows("city", seat.player):
        allowed = ", and a card allows another building" if builds_left(catalog, state, seat) < 1 else ""
        notes.append(assumed(f"{move.square} was empty{allowed}"))
    if _enter(state, move.player, BUILD):
        state.built += 1
        if state.workers is None:
            notes.append(assumed(f"{move.player} played at least {counted(max(card.cost, 1), 'worker')}"))
        else:
            state.workers = max(0, state.workers - card.cost)
    before = seat.city
    state.place(seat, move.card, move.square)
    if notes.wanted:
        was, now = city.income(catalog, before), city.income(catalog, seat.city)
        pays = city.pay_sum(catalog, seat.city, move.square)
        change = "as before" if now == was else f"{'up' if now > was else 'down'} from {was}"
        notes.append(f"{card.name} pays {pays}. The city pays {now} gold a round, {change}.")
        if card.abilities:
            notes.append(f"{card.name}: {card.ability_text}")
        catalog.remind(notes, [card.name])
    if seat.fires and card.perks["fire_station"] and not catalog.stations_keep_watch:
        notes.append(f"{card.name} puts out the fire at {listed(seat.fires)} (FN-10).")
        seat.fires = ()
    FromNothingScene(state, move.player, notes).run(card.effects("on_enter"))


def _check_unit_play(catalog: Catalog, state: FromNothingState, move: Enlist | Swap) -> None:
    seat = state.seats[move.player]
    if move.card != UNSEEN:
        catalog.cards[move.card].check_type(UNIT, "FN-5")
        catalog.zones.check_copies(state, move.card, move.player)
    elif not (catalog.of_type[UNIT] or catalog.is_partial):
        raise Illegal("R-2", "This set has no units.")
    if not may_enlist_more(catalog, state, seat):
        done = counted(state.enlisted, "unit")
        raise Illegal("FN-5", f"{move.player} has placed or swapped {done} this turn, and no card allows more.")
    check_holds(state, seat, NORMAL, 1, "FN-5")


def _play_unit(catalog: Catalog, state: FromNothingState, move: Enlist | Swap, notes: Notes) -> Unit:
    seat = state.seats[move.player]
    if move.card != UNSEEN:
        catalog.cards[move.card].check_type(UNIT, "R-3")
    take_from_hand(state, seat, NORMAL, 1, notes)
    if not state.knows("city", seat.player) and enlists_left(catalog, state, seat) < 1:
        notes.append(assumed("a card allows another unit this turn"))
    if _enter(state, move.player, ENLIST):
        state.enlisted += 1
    return Unit(move.card, False, state.line)


def check_enlist(catalog: Catalog, state: FromNothingState, move: Enlist) -> None:
    _check_unit_play(catalog, state, move)
    units = state.seats[move.player].army
    if len(units) >= army.USUAL_UNITS:
        army.check_room(catalog.allow_four, [*(unit.name for unit in units), move.card], "FN-5", "Swap one instead.")


def enlist(catalog: Catalog, state: FromNothingState, move: Enlist, notes: Notes) -> None:
    seat, unit = state.seats[move.player], _play_unit(catalog, state, move, notes)
    if not state.knows("army", seat.player):
        notes.append(assumed(f"{move.player}'s army has room"))
    else:
        notes.append(f"Unit {len(seat.army) + 1} joins {move.player}'s army, face down.")
    army.join(catalog.allow_four, state, seat, unit, notes)


def _swapped_place(state: FromNothingState, seat: Seat, move: Swap, rule: str) -> int:
    if isinstance(move.old, str):
        index = army.face_up_place(seat, move.old)
        if index is None:
            raise Illegal(rule, f"{move.player} has no such unit face up. Give a face-down unit's number.")
        return index
    size = len(army.padded(state, seat, move.old))
    if not 1 <= move.old <= size:
        raise Illegal(rule, f"{move.player} has {counted(size, 'unit')}, so there is no unit {move.old} to swap.")
    return move.old - 1


def check_swap(catalog: Catalog, state: FromNothingState, move: Swap) -> None:
    seat = state.seats[move.player]
    _check_unit_play(catalog, state, move)
    _swapped_place(state, seat, move, "FN-5")


def swap(catalog: Catalog, state: FromNothingState, move: Swap, notes: Notes) -> None:
    seat = state.seats[move.player]
    index = _swapped_place(state, seat, move, "R-3")
    if index >= len(seat.army):
        notes.append(assumed(f"{move.player} has a unit {move.old}"))
        seat.army = army.padded(state, seat, index + 1)
    unit = _play_unit(catalog, state, move, notes)
    returned = f"Unit {move.old}" if isinstance(move.old, int) else move.old
    notes.append(f"{returned} returns to hand. Its replacement is face down.")
    if isinstance(move.old, int) and not seat.is_in_order:
        notes.append("Nobody said which shown unit had that number, so they all count as unseen again (FN-14).")
        army.forget(state, seat)
    army.swap(state, seat, index, unit)
    add_to_hand(seat, NORMAL, 1)


def _discarded(catalog: Catalog, move: Discard) -> tuple[str, str]:
    """The deck of the card, and its name if that was said."""
    if move.card in catalog.cards:
        return catalog.cards[move.card].deck, move.card
    return NORMAL if move.card == UNSEEN else WORKER, UNSEEN


def _how_to_end(catalog: Catalog, state: FromNothingState, seat: Seat) -> str:
    ways = [said for deck, said in _DISCARDS.items() if may_hold(state, seat, deck)]
    if not any(seat.hand.values()):
        ways.append('"ends"')
    if seat.army and catalog.perk(seat, "military_hq"):
        ways.append("an attack")
    return f"End the turn with {listed(ways, 'or')}."


def check_discard(catalog: Catalog, state: FromNothingState, move: Discard) -> None:
    seat, (deck, name) = state.seats[move.player], _discarded(catalog, move)
    if not may_hold(state, seat, deck):
        raise Illegal("FN-6", f"{move.player} holds no {deck.title()} card. {_how_to_end(catalog, state, seat)}")
    if name != UNSEEN:
        catalog.zones.check_copies(state, name, move.player)


def discard_card(catalog: Catalog, state: FromNothingState, move: Discard, notes: Notes) -> None:
    deck, name = _discarded(catalog, move)
    take_from_hand(state, state.seats[move.player], deck, 1, notes)
    discard(state, deck, name)
    if move.player == state.turn:
        end_turn(catalog, state, notes)


def check_end(catalog: Catalog, state: FromNothingState, move: End) -> None:
    seat = state.seats[move.player]
    if any(seat.hand.values()):
        held = listed(deck_cards(number, deck) for deck, number in seat.hand.items() if number)
        raise Illegal("FN-6", f"{move.player} holds {held}. {_how_to_end(catalog, state, seat)}")


def end(catalog: Catalog, state: FromNothingState, move: End, notes: Notes) -> None:
    if not all(state.knows(deck, move.player) for deck in DECKS):
        notes.append(assumed(f"{move.player}'s hand is empty"))
    end_turn(catalog, state, notes)
