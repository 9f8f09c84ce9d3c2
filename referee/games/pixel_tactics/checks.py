"""Whether a move is legal. Each check reads like its ruling, and changes nothing."""

from collections.abc import Callable, Iterable
from typing import Any

from referee.cards.words import counted, listed
from referee.core.abilities import plain
from referee.core.notation.moves import UNSEEN, Move
from referee.core.verdicts import Illegal
from referee.games.pixel_tactics.cards import BY_HAND, VOCABULARY, Power
from referee.games.pixel_tactics.grid import LEADER, ROW_SLOTS, ROWS, SLOT_NAMES, SLOT_OF, SLOTS
from referee.games.pixel_tactics.moves import Attack, Clear, Draw, Lead, Order, Pass, Recruit, Restructure, Use
from referee.games.pixel_tactics.roster import Roster
from referee.games.pixel_tactics.state import Match, Side
from referee.games.pixel_tactics.targets import attack_targets, blocker, can_choose, choices, interceptor

_DONE = {"recruited": "was recruited", "attacked": "has attacked", "moved": "was moved", "revived": "was revived"}


def check(roster: Roster, state: Match, move: Move) -> None:
    own, enemy = state.sides[state.turn], state.sides[1 - state.turn]
    is_under_way = own.living[LEADER] and enemy.living[LEADER] and not state.fallen
    if move.player != own.player or not is_under_way:
        if type(move) is not Lead:
            _check_turn(state)
        own, enemy = state.facing(move.player)
    _CHECKS[type(move)](roster, state, own, enemy, move)


def _check_turn(state: Match) -> None:
    if state.needs_leaders:
        waiting = [side.player for side in state.sides if state.fallen or not side.living[LEADER]]
        raise Illegal("PT-1", f'The game starts when both leaders are named. Enter "{waiting[0]} leads CARD".')
    if "turn" not in state.unknown:
        player, left = state.sides[state.turn].player, counted(state.actions, "action")
        raise Illegal("PT-2", f'It is {player}\'s turn, with {left} left. Enter "{player} passes" to give that up.')


def _check_lead(roster: Roster, state: Match, own: Side, enemy: Side, move: Lead) -> None:
    leader, copies = own.living[LEADER], roster.heroes[move.card].count
    if leader and not state.fallen:
        message = f"{own.player} already has a leader, who stays for the whole game."
        raise Illegal("PT-1", f"{message} If {leader} was a mistake, use undo or override.")
    if copies and (*own.used, leader).count(move.card) >= copies:
        raise Illegal(
            "PT-16", f"{move.card} has led {own.player} before, and has left the deck. Lead with another card."
        )
    if not state.fallen or not copies:
        _check_holds(roster, own, move.card)


def _check_draw(roster: Roster, state: Match, own: Side, enemy: Side, move: Draw) -> None:
    if own.deck == 0:
        raise Illegal("PT-5", f"{own.player}'s deck is empty. That does not lose the game: take another action.")


def _check_recruit(roster: Roster, state: Match, own: Side, enemy: Side, move: Recruit) -> None:
    slot = SLOT_OF[move.slot]
    if slot // 3 != state.wave and "wave" not in state.unknown:
        instead = _room(own, ROW_SLOTS[state.wave], "Recruit at")
        raise Illegal("PT-4", f"This is the {ROWS[state.wave]} wave, and heroes join only that row. {instead}")
    if own.units[slot]:
        raise Illegal("PT-4", _filled(own, slot, _room(own, ROW_SLOTS[slot // 3], "Recruit at")))
    _check_holds(roster, own, move.card, "PT-4")


def _check_attack(roster: Roster, state: Match, own: Side, enemy: Side, move: Attack) -> None:
    slot, target = SLOT_OF[move.slot], SLOT_OF[move.target]
    _check_ceasefire(state, "attacks")
    _check_ready(state, own, slot)
    is_ranged = roster.formation(own, enemy).ranged[slot] or own.living[slot] == UNSEEN
    rule, why = "PT-9" if is_ranged else "PT-8", ""
    if not is_ranged and (ahead := blocker(own, slot)) is not None:
        why = f"{own.label(slot)} is not Ranged, and {own.label(ahead)} stands in front of it."
        raise Illegal(rule, f"{why} It can attack once nothing living stands there.")
    if not enemy.living[target]:
        why = f"{enemy.player} has {'only a corpse' if enemy.units[target] else 'no unit'} at {move.target}."
    elif is_ranged and (ahead := interceptor(roster, enemy, own, target)) is not None:
        why = f"{enemy.label(ahead)} has Intercept, which shields {move.target} behind it."
    elif not is_ranged and (ahead := blocker(enemy, target)) is not None:
        why = f"Melee reaches only the first living unit of a column, and {enemy.label(ahead)} is in front."
        if roster.to_kill(enemy, own, ahead) <= 0:
            why += " It is mortally wounded, but it blocks until the wave ends (PT-13)."
    if why:
        reachable = _names(attack_targets(roster, own, enemy, slot))
        raise Illegal(rule, f"{why} {move.slot} can attack {reachable}." if reachable else why)


def _check_use(roster: Roster, state: Match, own: Side, enemy: Side, move: Use) -> None:
    slot = SLOT_OF[move.slot]
    _check_ceasefire(state, "attack powers")
    _check_ready(state, own, slot)
    power = roster.stance(own, slot).power
    if power is None:
        where = "as a leader" if slot == LEADER else f"in the {ROWS[slot // 3]}"
        reachable = _names(attack_targets(roster, own, enemy, slot))
        instead = f"It can attack {reachable}." if reachable else "Take another action."
        raise Illegal("PT-10", f"{own.label(slot)} has no attack power {where}. {instead}")
    _check_choice("PT-10", own.living[slot], power, own, enemy, move)


def _check_order(roster: Roster, state: Match, own: Side, enemy: Side, move: Order) -> None:
    _check_ceasefire(state, "orders")
    power = roster.heroes[move.card].order
    if power is None:
        raise Illegal("PT-11", f"{move.card} has no order. It can only be recruited.")
    _check_holds(roster, own, move.card, "PT-11")
    _check_choice("PT-11", move.card, power, own, enemy, move)


def _check_clear(roster: Roster, state: Match, own: Side, enemy: Side, move: Clear) -> None:
    for name in move.slots:
        unit = own.units[SLOT_OF[name]]
        if unit is None or not unit.is_corpse:
            corpses = _names(slot for slot in SLOTS if own.units[slot] and not own.living[slot])
            instead = f"Clear {corpses}." if corpses else "There is none to clear, so take another action."
            if unit is None:
                raise Illegal("PT-14", f"{own.player} has no corpse at {name}. {instead}")
            is_dying = roster.to_kill(own, enemy, SLOT_OF[name]) <= 0
            why = "is no corpse until the wave ends (PT-13)" if is_dying else "is no corpse"
            raise Illegal("PT-14", f"{own.label(SLOT_OF[name])} {why}. {instead}")
        if move.slots.count(name) > 1:
            raise Illegal("PT-14", f"{name} is named twice, and holds one corpse. Name it once.")
    if len(move.slots) > roster.corpses_per_clear:
        most = counted(roster.corpses_per_clear, "corpse")
        raise Illegal("PT-14", f"One action clears {most} in this match. Clear the rest with another action.")


def _check_restructure(roster: Roster, state: Match, own: Side, enemy: Side, move: Restructure) -> None:
    slot, target = SLOT_OF[move.slot], SLOT_OF[move.target]
    unit = own.units[slot]
    if unit is None:
        raise Illegal("PT-12", f"{own.player} has no hero at {move.slot}. {_movable(own)}")
    if slot == LEADER:
        raise Illegal("PT-12", f"The leader never moves from F2. {_movable(own)}")
    if unit.is_corpse:
        raise Illegal("PT-12", f"{move.slot} holds a corpse, which can be cleared but not moved.")
    if own.units[target]:
        raise Illegal("PT-12", _filled(own, target, _room(own, SLOTS, "Move to")))
    if unit.deed:
        raise Illegal("PT-7", f"{_second_deed(own, slot)} {_movable(own)}")


def _check_pass(roster: Roster, state: Match, own: Side, enemy: Side, move: Pass) -> None:
    """A player may always pass (PT-2)."""


def _check_ceasefire(state: Match, what: str) -> None:
    if state.round == 1:
        raise Illegal("PT-3", f"Round 1 is a ceasefire, with no {what}. Draw, recruit, move a hero or pass.")


def _check_ready(state: Match, own: Side, slot: int) -> None:
    unit = own.units[slot]
    if unit is None or unit.is_corpse:
        rule, why = "PT-6", f"{own.player} has {'only a corpse' if unit else 'no unit'} at {SLOT_NAMES[slot]}."
    elif slot // 3 != state.wave and "wave" not in state.unknown:
        rule, why = "PT-6", f"{own.label(slot)} acts in the {ROWS[slot // 3]} wave, not the {ROWS[state.wave]} wave."
    elif unit.deed == "attacked":
        rule, why = "PT-6", f"{own.label(slot)} has already attacked or used its attack power in this wave."
    elif unit.deed:
        rule, why = "PT-7", _second_deed(own, slot)
    else:
        return
    row = SLOTS if "wave" in state.unknown else ROW_SLOTS[state.wave]
    ready = _names(at for at in row if own.living[at] and not own.unit(at).deed)
    instead = f"{own.player} can act with {ready}." if ready else "No unit can act now, so take another action."
    raise Illegal(rule, f"{why} {instead}")


def _second_deed(own: Side, slot: int) -> str:
    return f"{own.label(slot)} {_DONE[own.unit(slot).deed]} in this wave, so it cannot attack or move until the next."


def _check_holds(roster: Roster, own: Side, card: str, rule: str = "PT-1") -> None:
    if own.hand == 0:
        raise Illegal(rule, f"{own.player} has no cards in hand." + " Draw one first." * (own.deck != 0))
    if card in own.held:
        return
    copies = roster.heroes[card].count
    if own.shown(card) >= copies:
        places = [f"at {SLOT_NAMES[slot]}" for slot in SLOTS if (unit := own.units[slot]) and unit.name == card]
        places += ["in the discard pile"] * (card in own.discard) + ["among the used leaders"] * (card in own.used)
        seen = f", already {listed(places)}" if places else ""
        raise Illegal(
            "R-2", f"{own.player} has {counted(copies, 'copy', 'copies')} of {card}{seen}. Name another card."
        )
    if own.held and len(own.held) == own.hand:
        raise Illegal("R-2", f"{own.player}'s hand is known to be {listed(own.held)}. Play from those.")


def _check_choice(rule: str, card: str, power: Power, own: Side, enemy: Side, move: Use | Order) -> None:
    if not move.target:
        if power.target in ("", BY_HAND):
            return
    elif not power.target:
        raise Illegal(rule, f'{card} takes no target, so leave out "on". It reads: {plain(power.text)}')
    elif can_choose(power, is_own := move.owner == own.player, own if is_own else enemy, SLOT_OF[move.target]):
        return
    wanted = VOCABULARY.targets[power.target].text if power.target != BY_HAND else "a slot that holds a card"
    wanted += " other than a leader" * (power.spares_leaders and not power.target.endswith("hero"))
    options = listed((f"{owner} {slot}" for owner, slot in choices(power, own, enemy) if slot), "or")
    raise Illegal(rule, f"{card} needs {wanted}" + (f": on {options}." if options else ", and there is none."))


def _movable(side: Side) -> str:
    heroes = _names(slot for slot in SLOTS if side.living[slot] and slot != LEADER and not side.unit(slot).deed)
    return f"{side.player} can move {heroes}." if heroes else "No hero can move now, so take another action."


def _room(side: Side, slots: Iterable[int], verb: str) -> str:
    free = _names(slot for slot in slots if not side.units[slot])
    return f"{verb} {free}." if free else "No slot there is empty, so take another action."


def _filled(side: Side, slot: int, instead: str) -> str:
    if side.living[slot]:
        return f"That slot is taken by {side.label(slot)}. {instead}"
    return f'A corpse fills {SLOT_NAMES[slot]}. Clear it first, with "{side.player} clears {SLOT_NAMES[slot]}".'


def _names(slots: Iterable[int]) -> str:
    return listed((SLOT_NAMES[slot] for slot in slots), "or")


_CHECKS: dict[type[Move], Callable[[Roster, Match, Side, Side, Any], None]] = {
    Lead: _check_lead,
    Draw: _check_draw,
    Recruit: _check_recruit,
    Attack: _check_attack,
    Use: _check_use,
    Order: _check_order,
    Clear: _check_clear,
    Restructure: _check_restructure,
    Pass: _check_pass,
}
