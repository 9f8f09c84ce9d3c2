"""The peaceful moves of a turn, each with its check and its effect (FN-3 to FN-6)."""

from referee.cards.words import counted, listed
from referee.core.notation.moves import UNSEEN
from referee.core.verdicts import Illegal, Notes
from referee.games.from_nothing import army, city
from referee.games.from_nothing.book import Book
from referee.games.from_nothing.cards import BUILDING, NORMAL, UNIT, WORKER
from referee.games.from_nothing.moves import Build, Discard, End, Enlist, Swap, Work
from referee.games.from_nothing.piles import (
    add_to_hand,
    check_copies,
    check_holds,
    deck_cards,
    discard,
    take_from_hand,
)
from referee.games.from_nothing.state import BUILD, ENLIST, PHASES, WORKERS, Cities, Seat, Unit
from referee.games.from_nothing.turns import Effects, end_turn

_VERBS = {WORKER: "works", BUILDING: "builds", UNIT: "enlists"}
_DISCARDS = {NORMAL: '"discards ?"', WORKER: '"discards worker"'}


def builds_left(book: Book, state: Cities, seat: Seat) -> int:
    return 1 + state.more_builds + book.perk(seat, "extra_build") - state.built


def enlists_left(book: Book, state: Cities, seat: Seat) -> int:
    return 1 + state.more_enlists + book.perk(seat, "extra_unit") - state.enlisted


def _may_hold(seat: Seat, deck: str) -> bool:
    return bool(seat.hand[deck]) or deck in seat.unknown


def _check_phase(state: Cities, phase: int) -> None:
    if state.phase > phase:
        now, past = PHASES[state.phase], PHASES[phase]
        raise Illegal("FN-2", f"This turn has reached its {now} phase, and cannot return to the {past} phase.")


def check_type(book: Book, name: str, wanted: str, rule: str) -> None:
    actual = book.cards[name].type
    if actual != wanted:
        raise Illegal(rule, f'{name} is a {actual}, not a {wanted}. It is played with "{_VERBS[actual]}".')


def _enter(state: Cities, player: str, phase: int) -> bool:
    """Move the turn on to a phase. A move that was overridden out of turn leaves it alone, and gives False."""
    if player == state.player:
        state.phase = max(state.phase, phase)
    return player == state.player


def check_work(book: Book, state: Cities, move: Work) -> None:
    _check_phase(state, WORKERS)
    check_holds(move.player, state.seats[move.player], WORKER, len(move.cards), "FN-3")
    for name in move.cards:
        check_type(book, name, WORKER, "FN-3")
        check_copies(book, state, name, move.cards.count(name))


def work(book: Book, state: Cities, move: Work, notes: Notes) -> None:
    for name in move.cards:
        check_type(book, name, WORKER, "R-3")
        discard(state, WORKER, name)
    take_from_hand(move.player, state.seats[move.player], WORKER, len(move.cards), notes)
    if not _enter(state, move.player, WORKERS):
        return
    if state.workers is None:
        notes.append(f"Assumed: {move.player} had played no Worker card this turn.")
    cards, earlier = [book.cards[name] for name in move.cards], state.workers or 0
    state.workers, state.has_worked = earlier + sum(card.workers for card in cards), True
    state.more_builds += sum(card.perks["extra_build"] for card in cards)
    state.more_enlists += sum(card.perks["extra_unit"] for card in cards)
    if notes.wanted:
        terms = [str(earlier)] * bool(earlier) + [f"{card.workers} {card.name}" for card in cards]
        working = f": {' + '.join(terms)}" if len(terms) > 1 else ""
        notes.append(f"{move.player} has {counted(state.workers, 'worker')} this turn{working}.")
        notes.extend(f"{card.name}: {card.ability_text}" for card in cards if card.abilities)
        notes.extend(book.reminders(move.cards))


def check_build(book: Book, state: Cities, move: Build) -> None:
    seat, cost = state.seats[move.player], book.cards[move.card].cost
    _check_phase(state, BUILD)
    check_type(book, move.card, BUILDING, "FN-4")
    city.check_square(book, move.square)
    if state.built and builds_left(book, state, seat) < 1 and "city" not in seat.unknown:
        built = counted(state.built, "building")
        raise Illegal("FN-4", f"{move.player} has played {built} this turn, and no card allows more.")
    if move.square in seat.city:
        raise Illegal("FN-4", f"{seat.city[move.square]} stands on {move.square}. Choose an empty square.")
    if state.workers is not None and (state.workers < cost or not state.has_worked):
        raise Illegal("FN-4", _want_of_workers(state, move, cost))
    check_holds(move.player, seat, NORMAL, 1, "FN-4")
    check_copies(book, state, move.card)


def _want_of_workers(state: Cities, move: Build, cost: int) -> str:
    player, holds_one = move.player, _may_hold(state.seats[move.player], WORKER)
    if not state.has_worked:
        advice = f'Play it first, with "{player} works".' if holds_one else f"{player} holds none."
        return f"Building takes at least one Worker card. {advice}"
    if state.phase > WORKERS:
        advice = "It is too late for more workers, so"
    else:
        advice = "Play more Worker cards, or" if holds_one else f"{player} holds no more Worker cards, so"
    has = f"{state.workers} left" if state.built else state.workers
    return f"{move.card} needs {counted(cost, 'worker')}, and {player} has {has}. {advice} build something cheaper."


def build(book: Book, state: Cities, move: Build, notes: Notes) -> None:
    seat, card = state.seats[move.player], book.cards[move.card]
    check_type(book, move.card, BUILDING, "R-3")
    city.check_square(book, move.square, "R-3")
    if move.square in seat.city:
        raise Illegal("R-3", f"A square holds one building. Use adjust to move {seat.city[move.square]} first.")
    take_from_hand(move.player, seat, NORMAL, 1, notes)
    if "city" in seat.unknown:
        allowed = ", and a card allows another building" * (builds_left(book, state, seat) < 1)
        notes.append(f"Assumed: {move.square} was empty{allowed}.")
    if _enter(state, move.player, BUILD):
        state.built += 1
        if state.workers is None:
            notes.append(f"Assumed: {move.player} played at least {counted(max(card.cost, 1), 'worker')}.")
        else:
            state.workers = max(0, state.workers - card.cost)
    before = seat.city
    city.place(state, seat, move.card, move.square)
    if notes.wanted:
        was, now = city.income(book, before), city.income(book, seat.city)
        pays = city.pay_sum(book, seat.city, move.square)
        change = "as before" if now == was else f"{'up' if now > was else 'down'} from {was}"
        notes.append(f"{card.name} pays {pays}. The city pays {now} gold a round, {change}.")
        if card.abilities:
            notes.append(f"{card.name}: {card.ability_text}")
        notes.extend(book.reminders([card.name]))
    Effects(state, move.player, notes).run(card.effects("on_enter"))


def _check_unit_play(book: Book, state: Cities, move: Enlist | Swap) -> None:
    seat = state.seats[move.player]
    if move.card != UNSEEN:
        check_type(book, move.card, UNIT, "FN-5")
        check_copies(book, state, move.card)
    elif not book.of_type[UNIT]:
        raise Illegal("R-2", "This set has no units.")
    if state.enlisted >= 1 + state.more_enlists and enlists_left(book, state, seat) < 1 and "city" not in seat.unknown:
        done = counted(state.enlisted, "unit")
        raise Illegal("FN-5", f"{move.player} has placed or swapped {done} this turn, and no card allows more.")
    check_holds(move.player, seat, NORMAL, 1, "FN-5")


def _play_unit(book: Book, state: Cities, move: Enlist | Swap, notes: Notes) -> Unit:
    seat = state.seats[move.player]
    if move.card != UNSEEN:
        check_type(book, move.card, UNIT, "R-3")
    take_from_hand(move.player, seat, NORMAL, 1, notes)
    if "city" in seat.unknown and enlists_left(book, state, seat) < 1:
        notes.append("Assumed: a card allows another unit this turn.")
    if _enter(state, move.player, ENLIST):
        state.enlisted += 1
    return Unit(move.card, False, state.line)


def check_enlist(book: Book, state: Cities, move: Enlist) -> None:
    _check_unit_play(book, state, move)
    units = state.seats[move.player].army
    if len(units) >= army.USUAL_SIZE:
        army.check_room(book, [*(unit.name for unit in units), move.card], "FN-5", "Swap one instead.")


def enlist(book: Book, state: Cities, move: Enlist, notes: Notes) -> None:
    seat, unit = state.seats[move.player], _play_unit(book, state, move, notes)
    if "army" in seat.unknown:
        notes.append(f"Assumed: {move.player}'s army has room.")
    else:
        notes.append(f"Unit {len(seat.army) + 1} joins {move.player}'s army, face down.")
    army.join(book, state, seat, unit, notes)


def _swapped_place(seat: Seat, move: Swap, rule: str) -> int:
    if isinstance(move.old, str):
        index = army.face_up_place(seat, move.old)
        if index is None:
            raise Illegal(rule, f"{move.player} has no such unit face up. Give a face-down unit's number.")
        return index
    size = len(army.padded(seat, move.old))
    if not 1 <= move.old <= size:
        raise Illegal(rule, f"{move.player} has {counted(size, 'unit')}, so there is no unit {move.old} to swap.")
    return move.old - 1


def check_swap(book: Book, state: Cities, move: Swap) -> None:
    seat = state.seats[move.player]
    _check_unit_play(book, state, move)
    index = _swapped_place(seat, move, "FN-5")
    if len(seat.army) == army.LARGEST_SIZE and (seat.is_in_order or isinstance(move.old, str)):
        army.check_room(book, army.names_with(seat.army, {index: move.card}), "FN-5", "Swap another unit.")


def swap(book: Book, state: Cities, move: Swap, notes: Notes) -> None:
    seat = state.seats[move.player]
    index = _swapped_place(seat, move, "R-3")
    if index >= len(seat.army):
        notes.append(f"Assumed: {move.player} has a unit {move.old}.")
        seat.army = army.padded(seat, index + 1)
    unit = _play_unit(book, state, move, notes)
    notes.append(f"{'Unit ' * isinstance(move.old, int)}{move.old} returns to hand. Its replacement is face down.")
    if isinstance(move.old, int) and not seat.is_in_order:
        notes.append("Nobody said which shown unit had that number, so they all count as unseen again (FN-14).")
        army.forget(state, seat)
    was_in_order = seat.is_in_order
    army.leave(state, seat, index)
    add_to_hand(seat, NORMAL, 1)
    seat.fourth_since, seat.is_in_order = None, was_in_order
    army.join(book, state, seat, unit, notes, index)


def _discarded(book: Book, move: Discard) -> tuple[str, str]:
    """The deck of the card, and its name if that was said."""
    if move.card in book.cards:
        return book.cards[move.card].deck, move.card
    return NORMAL if move.card == UNSEEN else WORKER, UNSEEN


def _how_to_end(book: Book, seat: Seat) -> str:
    ways = [said for deck, said in _DISCARDS.items() if _may_hold(seat, deck)]
    if not any(seat.hand.values()):
        ways.append('"ends"')
    if seat.army and book.perk(seat, "military_hq"):
        ways.append("an attack")
    return f"End the turn with {listed(ways, 'or')}."


def check_discard(book: Book, state: Cities, move: Discard) -> None:
    seat, (deck, name) = state.seats[move.player], _discarded(book, move)
    if not seat.hand[deck] and deck not in seat.unknown:
        raise Illegal("FN-6", f"{move.player} holds no {deck.title()} card. {_how_to_end(book, seat)}")
    if name != UNSEEN:
        check_copies(book, state, name)


def discard_card(book: Book, state: Cities, move: Discard, notes: Notes) -> None:
    deck, name = _discarded(book, move)
    take_from_hand(move.player, state.seats[move.player], deck, 1, notes)
    discard(state, deck, name)
    if move.player == state.player:
        end_turn(book, state, notes)


def check_end(book: Book, state: Cities, move: End) -> None:
    seat = state.seats[move.player]
    if any(seat.hand.values()):
        held = listed(deck_cards(number, deck) for deck, number in seat.hand.items() if number)
        raise Illegal("FN-6", f"{move.player} holds {held}. {_how_to_end(book, seat)}")


def end(book: Book, state: Cities, move: End, notes: Notes) -> None:
    if state.seats[move.player].unknown & {NORMAL, WORKER}:
        notes.append(f"Assumed: {move.player}'s hand is empty.")
    end_turn(book, state, notes)
