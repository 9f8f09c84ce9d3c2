"""Whether a move is legal. Each check reads like its ruling, and changes nothing."""

from collections.abc import Iterable

from referee.cards.words import counted, listed
from referee.core.abilities import plain
from referee.core.notation.moves import UNSEEN, Move
from referee.core.verdicts import Illegal
from referee.games.pixel_tactics.abilities.selecting import Viewpoint
from referee.games.pixel_tactics.cards import Power
from referee.games.pixel_tactics.catalog import Catalog
from referee.games.pixel_tactics.grid import LEADER, NO_SLOT, ROW_SLOTS, ROWS, SLOT_NAMES, SLOT_OF, SLOTS
from referee.games.pixel_tactics.moves import (
    ACTION_KIND,
    Attack,
    Clear,
    Draw,
    Lead,
    Order,
    Pass,
    Recruit,
    Restructure,
    Start,
    Use,
)
from referee.games.pixel_tactics.play.targets import (
    attack_targets,
    blocker,
    choices,
    interceptor,
    may_name,
    spares_leaders,
)
from referee.games.pixel_tactics.state import Seat, TacticsState

_DONE = {"recruited": "was recruited", "attacked": "has attacked", "moved": "was moved", "revived": "was revived"}
_STILL_BLOCKS = " That unit is mortally wounded, but it blocks until the wave ends (PT-13)."


def check_turn(catalog: Catalog, state: TacticsState, move: Move) -> None:
    # Nobody has actions before the leaders are named, and this is asked of every candidate.
    if (state.actions <= 0 or state.fallen) and state.needs_leaders:
        waiting = state.without_leader()[0]
        raise Illegal("PT-1", f'The game starts when both leaders are named. Enter "{waiting} leads CARD".')
    if move.player != state.turn and state.knows("turn"):
        player, left = state.turn, counted(state.actions, "action")
        raise Illegal("PT-2", f'It is {player}\'s turn, with {left} left. Enter "{player} passes" to give that up.')
    if state.actions <= 0 or catalog.changes_costs:
        _check_cost(catalog, state, move)


def _check_cost(catalog: Catalog, state: TacticsState, move: Move) -> None:
    own, enemy = state.facing(move.player)
    kind = ACTION_KIND.get(type(move))
    for each in catalog.held_by("forbid", enemy, own):
        if each.ability.name == kind:
            raise Illegal("PT-18", f"{enemy.player}'s {each.card} forbids the {kind} action. Take another.")
    if state.actions <= 0 and not isinstance(move, Pass) and kind not in catalog.free_actions(own, enemy):
        raise Illegal("PT-2", f'{own.player} has no actions left. Take a free one, or enter "{own.player} passes".')


def check_lead(catalog: Catalog, state: TacticsState, move: Lead) -> None:
    own = state.seats[move.player]
    leader = own.living[LEADER]
    if leader and not state.fallen:
        message = f"{own.player} already has a leader, who stays for the whole game."
        raise Illegal("PT-1", f"{message} If {leader} was a mistake, use undo or override.")
    if move.player not in state.without_leader():
        raise Illegal("PT-1", f"{own.player}'s leader lies face down until {own.opponent} has chosen one.")
    if move.card == UNSEEN:
        if not state.hides_leader_of(move.player):
            raise Illegal("PT-1", "Both leaders have been chosen, so they are turned up. Name the card.")
        return
    copies = catalog.heroes[move.card].count
    if copies and (*own.used, leader).count(move.card) >= copies:
        raise Illegal(
            "PT-16", f"{move.card} has led {own.player} before, and has left the deck. Lead with another card."
        )
    if not state.fallen or not copies:
        _check_holds(catalog, state, move, "PT-1")


def check_start(catalog: Catalog, state: TacticsState, move: Start) -> None:
    if state.game > 1 or state.fallen:
        raise Illegal("PT-16", "Only the first game has a toss. The winner of a game starts the next.")
    if state.needs_leaders:
        raise Illegal("PT-1", f'The toss follows the leaders. Enter "{state.without_leader()[0]} leads CARD" first.')
    if not state.awaits_toss:
        raise Illegal("PT-1", "The toss comes once, before the first action. If it was entered wrongly, use undo.")


def check_draw(catalog: Catalog, state: TacticsState, move: Draw) -> None:
    own = state.seats[move.player]
    if own.deck == 0:
        raise Illegal("PT-5", f"{own.player}'s deck is empty. That does not lose the game: take another action.")


def check_recruit(catalog: Catalog, state: TacticsState, move: Recruit) -> None:
    own = state.seats[move.player]
    slot = SLOT_OF[move.slot]
    if slot // 3 != state.wave and state.knows("wave"):
        instead = _room(own, ROW_SLOTS[state.wave], "Recruit at")
        raise Illegal("PT-4", f"This is the {ROWS[state.wave]} wave, and heroes join only that row. {instead}")
    if own.units[slot]:
        raise Illegal("PT-4", _filled(own, slot, _room(own, ROW_SLOTS[slot // 3], "Recruit at")))
    _check_holds(catalog, state, move, "PT-4")


def check_attack(catalog: Catalog, state: TacticsState, move: Attack) -> None:
    own, enemy = state.facing(move.player)
    slot = SLOT_OF[move.slot]
    _check_ceasefire(state, "attacks")
    _check_ready(state, own, slot)
    is_ranged = bool(catalog.formation(own, enemy).ranged[slot]) or own.living[slot] == UNSEEN
    if move.in_melee and not (is_ranged and catalog.minds_range):
        why = "No card of this set tells melee from range" if is_ranged else f"{own.label(slot)} is not Ranged"
        raise Illegal("PT-8", f'{why}, so leave out "in melee".')
    check_reach(catalog, state, move, is_ranged and not move.in_melee)


def check_reach(catalog: Catalog, state: TacticsState, move: Attack, is_ranged: bool) -> None:
    own, enemy = state.facing(move.player)
    slot, target = SLOT_OF[move.slot], SLOT_OF[move.target]
    rule, why = "PT-9" if is_ranged else "PT-8", ""
    if not is_ranged and (ahead := blocker(own, slot)) is not None:
        how = "attacks in melee" if move.in_melee or state.tasks else "is not Ranged"
        why = f"{own.label(slot)} {how}, and {own.label(ahead)} stands in front of it."
        if catalog.to_kill(own, enemy, ahead) <= 0:
            why += _STILL_BLOCKS
        raise Illegal(rule, f"{why} It can attack once nothing living stands there.")
    if not enemy.living[target]:
        why = f"{enemy.player} has {'only a corpse' if enemy.units[target] else 'no unit'} at {move.target}."
    elif is_ranged and (ahead := interceptor(catalog, enemy, own, target)) is not None:
        why = f"{enemy.label(ahead)} has Intercept, which shields {move.target} behind it."
    elif not is_ranged and (ahead := blocker(enemy, target)) is not None:
        why = f"Melee reaches only the first living unit of a column, and {enemy.label(ahead)} is in front."
        if catalog.to_kill(enemy, own, ahead) <= 0:
            why += _STILL_BLOCKS
    if why:
        reachable = _names(attack_targets(catalog, own, enemy, slot, is_ranged))
        raise Illegal(rule, f"{why} {move.slot} can attack {reachable}." if reachable else why)


def check_use(catalog: Catalog, state: TacticsState, move: Use) -> None:
    own, enemy = state.facing(move.player)
    slot = SLOT_OF[move.slot]
    _check_ceasefire(state, "attack powers")
    _check_ready(state, own, slot)
    power = catalog.stance(own, slot).power
    if power is None:
        where = "as a leader" if slot == LEADER else f"in the {ROWS[slot // 3]}"
        reachable = _names(attack_targets(catalog, own, enemy, slot))
        instead = f"It can attack {reachable}." if reachable else "Take another action."
        raise Illegal("PT-10", f"{own.label(slot)} has no attack power {where}. {instead}")
    _check_choice("PT-10", own.living[slot], power, Viewpoint(catalog, own, enemy, slot), move)


def check_order(catalog: Catalog, state: TacticsState, move: Order) -> None:
    _check_ceasefire(state, "orders")
    if catalog.heroes[move.card].order:
        _check_holds(catalog, state, move, "PT-11")
    check_orders_choice(catalog, state, move)


def check_orders_choice(catalog: Catalog, state: TacticsState, move: Order) -> None:
    power = catalog.heroes[move.card].order
    if power is None:
        raise Illegal("PT-11", f"{move.card} has no order. It can only be recruited.")
    if power.choice or move.target:
        _check_choice("PT-11", move.card, power, Viewpoint(catalog, *state.facing(move.player), NO_SLOT), move)


def check_clear(catalog: Catalog, state: TacticsState, move: Clear) -> None:
    own, enemy = state.facing(move.player)
    for name in move.slots:
        unit = own.units[SLOT_OF[name]]
        if unit is None or not unit.is_corpse:
            corpses = _names(slot for slot in SLOTS if own.units[slot] and not own.living[slot])
            instead = f"Clear {corpses}." if corpses else "There is none to clear, so take another action."
            if unit is None:
                raise Illegal("PT-14", f"{own.player} has no corpse at {name}. {instead}")
            is_dying = catalog.to_kill(own, enemy, SLOT_OF[name]) <= 0
            why = "is no corpse until the wave ends (PT-13)" if is_dying else "is no corpse"
            raise Illegal("PT-14", f"{own.label(SLOT_OF[name])} {why}. {instead}")
        if move.slots.count(name) > 1:
            raise Illegal("PT-14", f"{name} is named twice, and holds one corpse. Name it once.")
    if len(move.slots) > catalog.corpses_per_clear:
        most = counted(catalog.corpses_per_clear, "corpse")
        raise Illegal("PT-14", f"One action clears {most} in this match. Clear the rest with another action.")


def check_restructure(catalog: Catalog, state: TacticsState, move: Restructure) -> None:
    own = state.seats[move.player]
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


def _check_ceasefire(state: TacticsState, what: str) -> None:
    if state.round == 1:
        raise Illegal("PT-3", f"Round 1 is a ceasefire, with no {what}. Draw, recruit, move a hero or pass.")


def _check_ready(state: TacticsState, own: Seat, slot: int) -> None:
    unit = own.units[slot]
    if unit is None or unit.is_corpse:
        rule, why = "PT-6", f"{own.player} has {'only a corpse' if unit else 'no unit'} at {SLOT_NAMES[slot]}."
    elif slot // 3 != state.wave and state.knows("wave"):
        rule, why = "PT-6", f"{own.label(slot)} acts in the {ROWS[slot // 3]} wave, not the {ROWS[state.wave]} wave."
    elif unit.deed == "attacked":
        rule, why = "PT-6", f"{own.label(slot)} has already attacked or used its attack power in this wave."
    elif unit.deed:
        rule, why = "PT-7", _second_deed(own, slot)
    else:
        return
    row = SLOTS if not state.knows("wave") else ROW_SLOTS[state.wave]
    ready = _names(at for at in row if own.living[at] and not own.unit(at).deed)
    instead = f"{own.player} can act with {ready}." if ready else "No unit can act now, so take another action."
    raise Illegal(rule, f"{why} {instead}")


def _second_deed(own: Seat, slot: int) -> str:
    return f"{own.label(slot)} {_DONE[own.unit(slot).deed]} in this wave, so it cannot attack or move until the next."


def _check_holds(catalog: Catalog, state: TacticsState, move: Lead | Recruit | Order, rule: str) -> None:
    own, zones = state.seats[move.player], catalog.zones
    if own.hand and not own.held:  # As a rule nothing is known of the hand but its size, and this is quicker.
        zones.check_copies(state, move.card, move.player)
    else:
        zones.check_holds(state, move.player, (move.card,), rule, "" if own.deck == 0 else "Draw one first.")


def _check_choice(rule: str, card: str, power: Power, view: Viewpoint[Catalog], move: Use | Order) -> None:
    if not move.target:
        if not power.choice:
            return
    elif may_name(power, view, (view.own if move.owner == move.player else view.enemy, SLOT_OF[move.target])):
        return
    elif not power.choice and not power.is_by_hand:
        why = (
            "asks for its targets afterwards" if any(each.to.is_chosen for each in power.effects) else "takes no target"
        )
        raise Illegal(rule, f'{card} {why}, so leave out "on". It reads: {plain(power.text)}')
    wanted = power.choice.to.text if power.choice else "a slot that holds a card"
    if power.choice and power.choice.to.is_area:
        wanted = f"a target that stands for {wanted}"
    elif power.choice and power.choice.word == "copy_power":
        wanted += " with an attack power"
    elif power.choice and spares_leaders(power) and power.choice.to.has("unit"):
        wanted += " other than a leader"
    named = choices(power, view.catalog, view.own, view.enemy, view.slot)
    options = listed((f"{owner} {slot}" for owner, slot in named if slot), "or")
    raise Illegal(rule, f"{card} needs {wanted}" + (f": on {options}." if options else ", and there is none."))


def _movable(seat: Seat) -> str:
    heroes = _names(slot for slot in SLOTS if seat.living[slot] and slot != LEADER and not seat.unit(slot).deed)
    return f"{seat.player} can move {heroes}." if heroes else "No hero can move now, so take another action."


def _room(seat: Seat, slots: Iterable[int], verb: str) -> str:
    free = _names(slot for slot in slots if not seat.units[slot])
    return f"{verb} {free}." if free else "No slot there is empty, so take another action."


def _filled(seat: Seat, slot: int, instead: str) -> str:
    if seat.living[slot]:
        return f"That slot is taken by {seat.label(slot)}. {instead}"
    return f'A corpse fills {SLOT_NAMES[slot]}. Clear it first, with "{seat.player} clears {SLOT_NAMES[slot]}".'


def _names(slots: Iterable[int]) -> str:
    return listed((SLOT_NAMES[slot] for slot in slots), "or")
