"""An attack, from its declaration until both sides are shown (FN-7, FN-8)."""

from collections import Counter

from referee.cards.words import counted, listed
from referee.core.notation.moves import UNSEEN
from referee.core.verdicts import Illegal, Notes
from referee.games.from_nothing.cards import UNIT
from referee.games.from_nothing.catalog import Catalog
from referee.games.from_nothing.moves import Attack, Defend, Reveal
from referee.games.from_nothing.play import army
from referee.games.from_nothing.play.army import MAX_UNITS, Picks
from referee.games.from_nothing.play.rewards import offered
from referee.games.from_nothing.state import ATTACK, SEALED, FromNothingState, OpenBattle, Seat, Unit
from referee.toolkit.reminders import assumed


def may_attack(catalog: Catalog, state: FromNothingState, seat: Seat) -> bool:
    return bool(catalog.perk(seat, "military_hq")) or not state.knows("city", seat.player)


def has_army(state: FromNothingState, seat: Seat) -> bool:
    return bool(seat.army) or not state.knows("army", seat.player)


def awaited_move(catalog: Catalog, state: FromNothingState, battle: OpenBattle) -> str:
    """What has to happen next, as a sentence."""
    if battle.hidden:
        return f"Next, {battle.attacker} reveals {counted(battle.hidden, 'face-down attacker')}."
    if battle.is_won is None:
        return f"Next, {battle.defender} defends with the whole army, naming each unit."
    if battle.is_won:
        if rewards := offered(catalog, state, battle):
            return f"{battle.attacker} picks one reward: {listed(rewards, 'or')}."
        return f'There is nothing to take, so say "override {battle.attacker} ends".'
    return f"Next, {battle.defender} kills one attacker: {listed(dict.fromkeys(battle.shown), 'or')}."


def unfinished(catalog: Catalog, state: FromNothingState, battle: OpenBattle) -> Illegal:
    """The refusal of anything else while an attack is open."""
    rule = "FN-8" if battle.is_won is None else "FN-9"
    return Illegal(rule, f"The attack comes first. {awaited_move(catalog, state, battle)}")


def _check_showing(
    catalog: Catalog, state: FromNothingState, player: str, units: tuple[Unit, ...], picks: Picks
) -> None:
    """R-1: what was taken on trust is checked now that the cards are shown."""
    turned = [name for index, name in picks.items() if not units[index].is_face_up and name != SEALED]
    for name in turned:
        if (actual := catalog.cards[name].type) != UNIT:
            raise Illegal("FN-5", army.with_history(f"{name} is a {actual}, and an army holds units.", units))
        try:
            catalog.zones.check_copies(state, name, player, turned.count(name))
        except Illegal as refusal:
            raise Illegal("R-2", army.with_history(refusal.message, units)) from None
    since = state.seats[player].fourth_since
    names_an_unnamed_unit = any(units[index].name == UNSEEN for index in picks)
    if (
        since is not None
        and names_an_unnamed_unit
        and not army.may_be_four(catalog.allow_four, army.names_with(units, picks))
    ):
        where = f"on line {since}" if since else "in the starting position"
        raise Illegal("FN-5", f"{player} had a fourth unit {where}, but none of these units allows one.")


def check_attack(catalog: Catalog, state: FromNothingState, move: Attack) -> None:
    seat, rival, size = state.seats[move.player], state.seats[move.defender], len(move.units)
    if move.defender == move.player:
        raise Illegal("FN-7", "A player attacks someone else's city.")
    if move.defender in state.conceded:
        raise Illegal("R-5", f"{move.defender} has conceded, and cannot be attacked.")
    if not may_attack(catalog, state, seat):
        hq = catalog.card_with("military_hq", "Military HQ")
        raise Illegal("FN-7", f"{move.player} has no {hq}, and so cannot attack. End the turn with a discard.")
    if not has_army(state, seat):
        raise Illegal("FN-7", f"{move.player} has no unit to attack with. Enlist one, or discard.")
    if not has_army(state, rival):
        raise Illegal("FN-7", f"{move.defender} has no army, and a peaceful city cannot be attacked.")
    if size > MAX_UNITS:
        raise Illegal("FN-8", "Up to three units attack, or four if one of them allows it.")
    units = _attacking_army(state, seat, move.units)
    if size > len(units):
        raise Illegal("FN-8", f"{move.player} has {counted(len(units), 'unit')}, and this attack takes {size}.")
    if UNSEEN in move.units and catalog.perk(rival, "stealth_immunity"):
        raise Illegal("FN-8", f"{move.defender}'s city is immune to stealth. Name each attacker, face up.")
    picks = army.pick(units, move.units, move.player)
    _check_showing(catalog, state, move.player, units, picks)
    _check_four(catalog, units, picks, size)


def _attacking_army(state: FromNothingState, seat: Seat, said: tuple[int | str, ...]) -> tuple[Unit, ...]:
    if state.knows("army", seat.player):
        return seat.army
    others = [unit for unit in seat.army if unit.name != UNSEEN and unit.name not in said and UNSEEN not in said]
    return army.padded(state, seat, len(said) + len(others))


def _check_four(catalog: Catalog, units: tuple[Unit, ...], picks: Picks, size: int) -> None:
    if size == MAX_UNITS and not army.may_be_four(catalog.allow_four, army.names_with(units, picks)):
        raise Illegal("FN-8", "Four units attack only if one of them allows it. Attack with up to three.")


def attack(catalog: Catalog, state: FromNothingState, move: Attack, notes: Notes) -> None:
    seat, rival = state.seats[move.player], state.seats[move.defender]
    units = _attacking_army(state, seat, move.units)
    if move.defender == move.player or len(move.units) > len(units):
        raise Illegal("R-3", "An attack needs another player, and its units. Add a missing one with adjust.")
    if not state.knows("city", seat.player) and not catalog.perk(seat, "military_hq"):
        notes.append(assumed(f"{move.player} has a {catalog.card_with('military_hq', 'Military HQ')}"))
    if len(units) > len(seat.army):
        notes.append(assumed(f"{move.player} has these units"))
    if not rival.army and not state.knows("army", rival.player):
        notes.append(assumed(f"{move.defender} has an army"))
    if UNSEEN in move.units and not state.knows("city", rival.player):
        notes.append(assumed(f"{move.defender}'s city is not immune to stealth"))
    picks = army.pick(units, move.units, move.player, "R-3")
    _show(catalog, state, seat, units, picks)
    if move.player == state.turn:
        state.phase = ATTACK
    state.battle = OpenBattle(move.player, move.defender, tuple(picks.values()), move.units.count(UNSEEN), state.line)
    settle(catalog, state, notes)


def _show(catalog: Catalog, state: FromNothingState, seat: Seat, units: tuple[Unit, ...], picks: Picks) -> None:
    for name in picks.values():
        catalog.cards[name].check_type(UNIT, "R-3")
    army.turn_up(catalog.allow_four, state, seat, units, picks)


def _whole_party(battle: OpenBattle, move: Reveal, rule: str) -> tuple[int | str, ...]:
    """`reveals` names the face-down attackers, or all of them."""
    if len(move.units) == battle.hidden:
        return battle.shown + move.units
    size = len(battle.shown) + battle.hidden
    if len(move.units) != size:
        raise Illegal(rule, f"The attack on line {battle.line} has {counted(size, 'unit')}. Name them all.")
    if any(move.units.count(name) < battle.shown.count(name) for name in battle.shown):
        raise Illegal(rule, f"The attack on line {battle.line} has {listed(battle.shown)} in it.")
    return move.units


def check_reveal(catalog: Catalog, state: FromNothingState, move: Reveal) -> None:
    battle = state.battle
    if not battle or battle.attacker != move.player or battle.is_revealed:
        raise Illegal("FN-8", f"{move.player} has no face-down attackers to show.")
    party = _whole_party(battle, move, "FN-8")
    units = _attacking_army(state, state.seats[move.player], party)
    picks = army.pick(units, party, move.player)
    _check_showing(catalog, state, move.player, units, picks)
    if battle.hidden and not any(isinstance(unit, int) for unit in party):
        _check_four(catalog, units, picks, len(party))


def reveal(catalog: Catalog, state: FromNothingState, move: Reveal, notes: Notes) -> None:
    battle, seat = state.battle, state.seats[move.player]
    if not battle or battle.attacker != move.player:
        raise Illegal("R-3", f"{move.player} is not attacking. Use adjust to change an army.")
    party = _whole_party(battle, move, "R-3")
    units = _attacking_army(state, seat, party)
    picks = army.pick(units, party, move.player, "R-3")
    _show(catalog, state, seat, units, picks)
    state.battle = battle._replace(shown=tuple(picks.values()), hidden=0, is_revealed=True)
    settle(catalog, state, notes)


def check_defend(catalog: Catalog, state: FromNothingState, move: Defend) -> None:
    battle = state.battle
    if not battle or battle.defender != move.player:
        raise Illegal("FN-8", f"Nobody is attacking {move.player}.")
    if battle.is_defended:
        raise Illegal("FN-8", f"{move.player}'s army is already shown. {awaited_move(catalog, state, battle)}")
    units = army.padded(state, state.seats[move.player], len(move.units))
    if len(move.units) != len(units):
        size = counted(len(units), "unit")
        raise Illegal("FN-8", f"The whole army defends. {move.player} has {size}, and this names {len(move.units)}.")
    _check_showing(catalog, state, move.player, units, army.pick(units, move.units, move.player))
    # FN-5: four need none that allows it, since that one may have been swapped out.
    if not state.knows("army", move.player) and not (catalog.allow_four and len(move.units) == MAX_UNITS):
        army.check_room(catalog.allow_four, move.units, "FN-5", "Name the army again.")


def defend(catalog: Catalog, state: FromNothingState, move: Defend, notes: Notes) -> None:
    """Overridden, it replaces whatever the referee took the army to be."""
    battle, seat = state.battle, state.seats[move.player]
    if not battle or battle.defender != move.player:
        raise Illegal("R-3", f"Nobody is attacking {move.player}. Use adjust to change an army.")
    units = army.padded(state, seat, len(move.units))
    try:
        picks = army.pick(units, move.units, move.player)
    except Illegal:
        picks = {}
    if not len(picks) == len(units) == len(move.units):
        army.forget(state, seat)
        units, picks = (Unit(),) * len(move.units), dict(enumerate(move.units))
    _show(catalog, state, seat, units, picks)
    state.learn("army", move.player)
    seat.fourth_since = None
    state.battle = battle._replace(is_defended=True)
    settle(catalog, state, notes)


def settle(catalog: Catalog, state: FromNothingState, notes: Notes) -> None:
    """Compare the two sides as soon as both can be shown."""
    battle = state.battle
    if battle is None:
        return
    seat = state.seats[battle.defender]
    if not battle.hidden and not notes.is_trial:
        _turn_up_named_defenders(catalog, state, battle.defender)
    if not battle.hidden and state.knows("army", seat.player) and all(unit.is_face_up for unit in seat.army):
        battle = state.battle = _fought(catalog, state, battle, notes)
    if notes.wanted:
        if battle.is_won is None:
            catalog.remind(notes, _on_both_sides(state, battle))
        notes.append(awaited_move(catalog, state, battle))


def drop_missing_units(state: FromNothingState, notes: Notes) -> None:
    """After R-3's moves, a unit that has left its army no longer fights, and a side with none calls the attack off."""
    battle = state.battle
    if battle is None:
        return
    seat = state.seats[battle.attacker]
    shown = tuple((Counter(battle.shown) & Counter(unit.public_name for unit in seat.army)).elements())
    hidden = min(battle.hidden, len(army.padded(state, seat, MAX_UNITS)) - len(shown))
    if (shown or hidden) and has_army(state, state.seats[battle.defender]):
        state.battle = battle._replace(shown=shown, hidden=hidden)
    else:
        state.battle = None
        notes.append(f"One side has no units left, so {battle.attacker}'s attack is called off.")


def _turn_up_named_defenders(catalog: Catalog, state: FromNothingState, defender: str) -> None:
    seat = state.seats[defender]
    picks = {index: unit.name for index, unit in enumerate(seat.army) if unit.name != unit.public_name}
    try:
        _check_showing(catalog, state, defender, seat.army, picks)
    except Illegal:
        return  # The names cannot all be true. That is refused when the defender shows them.
    army.turn_up(catalog.allow_four, state, seat, seat.army, picks)


def _on_both_sides(state: FromNothingState, battle: OpenBattle) -> list[str]:
    return state.seats[battle.attacker].in_play() + state.seats[battle.defender].in_play()


def _fought(catalog: Catalog, state: FromNothingState, battle: OpenBattle, notes: Notes) -> OpenBattle:
    defenders = [unit.name for unit in state.seats[battle.defender].army]
    attacks = [(catalog.cards[name].attack, name) for name in battle.shown]
    healths = [(catalog.cards[name].health, name) for name in defenders]
    strength, health = sum(value for value, _ in attacks), sum(value for value, _ in healths)
    is_won, working = strength >= health, f"attack {strength} against health {health}"
    if notes.wanted and (is_won, working) != (battle.is_won, battle.working):
        outcome = "succeeds" if is_won else "fails"
        if strength == health:
            outcome += ", since equal wins"
        notes.append(f"{battle.attacker}'s attack on {battle.defender} {outcome}.")
        notes.extend([f"  attack  {_sum(attacks)} = {strength}", f"  health  {_sum(healths)} = {health}"])
        catalog.remind(notes, _on_both_sides(state, battle), "If that changes who won, use override")
    return battle._replace(is_won=is_won, working=working)


def _sum(terms: list[tuple[int, str]]) -> str:
    return " + ".join(f"{value} {name}" for value, name in terms) or "no units"
