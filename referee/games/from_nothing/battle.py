"""An attack, from its declaration until both sides are shown (FN-7, FN-8)."""

from collections import Counter

from referee.cards.words import counted, listed
from referee.core.notation.moves import UNSEEN
from referee.core.verdicts import Illegal, Notes
from referee.games.from_nothing import army
from referee.games.from_nothing.army import LARGEST_SIZE, Picks
from referee.games.from_nothing.book import Book
from referee.games.from_nothing.cards import UNIT
from referee.games.from_nothing.moves import Attack, Defend, Reveal
from referee.games.from_nothing.plays import check_type
from referee.games.from_nothing.rewards import offered
from referee.games.from_nothing.state import ATTACK, Battle, Cities, Seat, Unit


def may_attack(book: Book, seat: Seat) -> bool:
    return bool(book.perk(seat, "military_hq")) or "city" in seat.unknown


def has_army(seat: Seat) -> bool:
    return bool(seat.army) or "army" in seat.unknown


def awaited_move(book: Book, state: Cities, battle: Battle) -> str:
    """What has to happen next, as a sentence."""
    if battle.hidden:
        return f"Next, {battle.attacker} reveals {counted(battle.hidden, 'face-down attacker')}."
    if battle.is_won is None:
        return f"Next, {battle.defender} defends with the whole army, naming each unit."
    if battle.is_won:
        if rewards := offered(book, state, battle):
            return f"{battle.attacker} picks one reward: {listed(rewards, 'or')}."
        return f'There is nothing to take, so say "override {battle.attacker} ends".'
    return f"Next, {battle.defender} kills one attacker: {listed(dict.fromkeys(battle.shown), 'or')}."


def check_attack(book: Book, state: Cities, move: Attack) -> None:
    seat, rival, size = state.seats[move.player], state.seats[move.defender], len(move.units)
    if move.defender == move.player:
        raise Illegal("FN-7", "A player attacks someone else's city.")
    if move.defender in state.conceded:
        raise Illegal("R-5", f"{move.defender} has conceded, and cannot be attacked.")
    if not may_attack(book, seat):
        hq = book.giver("military_hq", "Military HQ")
        raise Illegal("FN-7", f"{move.player} has no {hq}, and so cannot attack. End the turn with a discard.")
    if not has_army(seat):
        raise Illegal("FN-7", f"{move.player} has no unit to attack with. Enlist one, or discard.")
    if not has_army(rival):
        raise Illegal("FN-7", f"{move.defender} has no army, and a peaceful city cannot be attacked.")
    if size > LARGEST_SIZE:
        raise Illegal("FN-8", "Up to three units attack, or four if one of them allows it.")
    units = _attacking_army(seat, move.units)
    if size > len(units):
        raise Illegal("FN-8", f"{move.player} has {counted(len(units), 'unit')}, and this attack takes {size}.")
    if UNSEEN in move.units and book.perk(rival, "stealth_immunity"):
        raise Illegal("FN-8", f"{move.defender}'s city is immune to stealth. Name each attacker, face up.")
    picks = army.pick(units, move.units, move.player)
    army.check_showing(book, state, move.player, units, picks)
    _check_four(book, units, picks, size)


def _attacking_army(seat: Seat, said: tuple[int | str, ...]) -> tuple[Unit, ...]:
    if "army" not in seat.unknown:
        return seat.army
    others = [unit for unit in seat.army if unit.name != UNSEEN and unit.name not in said and UNSEEN not in said]
    return army.padded(seat, len(said) + len(others))


def _check_four(book: Book, units: tuple[Unit, ...], picks: Picks, size: int) -> None:
    if size == LARGEST_SIZE and not army.may_be_four(book, army.names_with(units, picks)):
        raise Illegal("FN-8", "Four units attack only if one of them allows it. Attack with up to three.")


def attack(book: Book, state: Cities, move: Attack, notes: Notes) -> None:
    seat, rival = state.seats[move.player], state.seats[move.defender]
    units = _attacking_army(seat, move.units)
    if move.defender == move.player or len(move.units) > len(units):
        raise Illegal("R-3", "An attack needs another player, and its units. Add a missing one with adjust.")
    if "city" in seat.unknown and not book.perk(seat, "military_hq"):
        notes.append(f"Assumed: {move.player} has a {book.giver('military_hq', 'Military HQ')}.")
    if len(units) > len(seat.army):
        notes.append(f"Assumed: {move.player} has these units.")
    if not rival.army and "army" in rival.unknown:
        notes.append(f"Assumed: {move.defender} has an army.")
    if UNSEEN in move.units and "city" in rival.unknown:
        notes.append(f"Assumed: {move.defender}'s city is not immune to stealth.")
    picks = army.pick(units, move.units, move.player, "R-3")
    _show(book, state, seat, units, picks)
    if move.player == state.player:
        state.phase = ATTACK
    state.battle = Battle(move.player, move.defender, tuple(picks.values()), move.units.count(UNSEEN), state.line)
    settle(book, state, notes)


def _show(book: Book, state: Cities, seat: Seat, units: tuple[Unit, ...], picks: Picks) -> None:
    for name in picks.values():
        check_type(book, name, UNIT, "R-3")
    army.turn_up(book, state, seat, units, picks)


def _whole_party(battle: Battle, move: Reveal, rule: str) -> tuple[int | str, ...]:
    """`reveals` names the face-down attackers, or all of them."""
    if len(move.units) == battle.hidden:
        return battle.shown + move.units
    size = len(battle.shown) + battle.hidden
    if len(move.units) != size:
        raise Illegal(rule, f"The attack on line {battle.line} has {counted(size, 'unit')}. Name them all.")
    if any(move.units.count(name) < battle.shown.count(name) for name in battle.shown):
        raise Illegal(rule, f"The attack on line {battle.line} has {listed(battle.shown)} in it.")
    return move.units


def check_reveal(book: Book, state: Cities, move: Reveal) -> None:
    battle = state.battle
    if not battle or battle.attacker != move.player or battle.is_revealed:
        raise Illegal("FN-8", f"{move.player} has no face-down attackers to show.")
    party = _whole_party(battle, move, "FN-8")
    units = _attacking_army(state.seats[move.player], party)
    picks = army.pick(units, party, move.player)
    army.check_showing(book, state, move.player, units, picks)
    if battle.hidden and not any(isinstance(unit, int) for unit in party):
        _check_four(book, units, picks, len(party))


def reveal(book: Book, state: Cities, move: Reveal, notes: Notes) -> None:
    battle, seat = state.battle, state.seats[move.player]
    if not battle or battle.attacker != move.player:
        raise Illegal("R-3", f"{move.player} is not attacking. Use adjust to change an army.")
    party = _whole_party(battle, move, "R-3")
    units = _attacking_army(seat, party)
    picks = army.pick(units, party, move.player, "R-3")
    _show(book, state, seat, units, picks)
    state.battle = battle._replace(shown=tuple(picks.values()), hidden=0, is_revealed=True)
    settle(book, state, notes)


def check_defend(book: Book, state: Cities, move: Defend) -> None:
    battle = state.battle
    if not battle or battle.defender != move.player:
        raise Illegal("FN-8", f"Nobody is attacking {move.player}.")
    if battle.is_defended:
        raise Illegal("FN-8", f"{move.player}'s army is already shown. {awaited_move(book, state, battle)}")
    units = army.padded(state.seats[move.player], len(move.units))
    if len(move.units) != len(units):
        size = counted(len(units), "unit")
        raise Illegal("FN-8", f"The whole army defends. {move.player} has {size}, and this names {len(move.units)}.")
    army.check_showing(book, state, move.player, units, army.pick(units, move.units, move.player))
    if "army" in state.seats[move.player].unknown:
        army.check_room(book, move.units, "FN-5", "Name the army again.")


def defend(book: Book, state: Cities, move: Defend, notes: Notes) -> None:
    """Overridden, it replaces whatever the referee took the army to be."""
    battle, seat = state.battle, state.seats[move.player]
    if not battle or battle.defender != move.player:
        raise Illegal("R-3", f"Nobody is attacking {move.player}. Use adjust to change an army.")
    units = army.padded(seat, len(move.units))
    try:
        picks = army.pick(units, move.units, move.player)
    except Illegal:
        picks = {}
    if not len(picks) == len(units) == len(move.units):
        army.forget(state, seat)
        units, picks = (Unit(),) * len(move.units), dict(enumerate(move.units))
    _show(book, state, seat, units, picks)
    seat.unknown -= {"army"}
    seat.fourth_since = None
    state.battle = battle._replace(is_defended=True)
    settle(book, state, notes)


def settle(book: Book, state: Cities, notes: Notes) -> None:
    """Compare the two sides as soon as both can be shown."""
    battle = state.battle
    if battle is None:
        return
    seat = state.seats[battle.defender]
    if not battle.hidden and not notes.is_trial:
        _turn_up_named_defenders(book, state, battle.defender)
    if not battle.hidden and "army" not in seat.unknown and all(unit.is_face_up for unit in seat.army):
        battle = state.battle = _fought(book, battle, [unit.name for unit in seat.army], notes)
    if notes.wanted:
        notes.append(awaited_move(book, state, battle))


def drop_missing_units(state: Cities, notes: Notes) -> None:
    """After R-3's moves, a unit that has left its army no longer fights, and a side with none calls the attack off."""
    battle = state.battle
    if battle is None:
        return
    seat = state.seats[battle.attacker]
    shown = tuple((Counter(battle.shown) & Counter(unit.public_name for unit in seat.army)).elements())
    hidden = min(battle.hidden, len(army.padded(seat, LARGEST_SIZE)) - len(shown))
    if (shown or hidden) and has_army(state.seats[battle.defender]):
        state.battle = battle._replace(shown=shown, hidden=hidden)
    else:
        state.battle = None
        notes.append(f"One side has no units left, so {battle.attacker}'s attack is called off.")


def _turn_up_named_defenders(book: Book, state: Cities, defender: str) -> None:
    seat = state.seats[defender]
    picks = {index: unit.name for index, unit in enumerate(seat.army) if unit.name != unit.public_name}
    try:
        army.check_showing(book, state, defender, seat.army, picks)
    except Illegal:
        return  # They cannot all exist. The defender's own line is the one to refuse for that.
    army.turn_up(book, state, seat, seat.army, picks)


def _fought(book: Book, battle: Battle, defenders: list[str], notes: Notes) -> Battle:
    attacks = [(book.cards[name].attack, name) for name in battle.shown]
    healths = [(book.cards[name].health, name) for name in defenders]
    strength, health = sum(value for value, _ in attacks), sum(value for value, _ in healths)
    is_won, working = strength >= health, f"attack {strength} against health {health}"
    if notes.wanted and (is_won, working) != (battle.is_won, battle.working):
        outcome = "succeeds" + ", since equal wins" * (strength == health) if is_won else "fails"
        notes.append(f"{battle.attacker}'s attack on {battle.defender} {outcome}.")
        notes.extend([f"  attack  {_sum(attacks)} = {strength}", f"  health  {_sum(healths)} = {health}"])
        notes.extend(book.reminders([*battle.shown, *defenders], "If that changes who won, use override"))
    return battle._replace(is_won=is_won, working=working)


def _sum(terms: list[tuple[int, str]]) -> str:
    return " + ".join(f"{value} {name}" for value, name in terms) or "no units"
