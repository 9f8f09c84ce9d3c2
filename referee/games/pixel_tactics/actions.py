"""Making a move. An overridden one arrives unchecked, so each makes sure that the table can hold it (R-3)."""

from collections.abc import Callable
from typing import Any

from referee.core.abilities import plain
from referee.core.notation.moves import UNSEEN, Move
from referee.core.verdicts import Illegal, Notes
from referee.games.pixel_tactics.cards import Power
from referee.games.pixel_tactics.effects import Battle
from referee.games.pixel_tactics.grid import LEADER, ROWS, SLOT_NAMES, SLOT_OF
from referee.games.pixel_tactics.moves import Attack, Clear, Draw, Lead, Order, Pass, Recruit, Restructure, Use
from referee.games.pixel_tactics.position import assume
from referee.games.pixel_tactics.roster import Roster
from referee.games.pixel_tactics.state import Match, Side, Unit
from referee.games.pixel_tactics.waves import begin_turn, end_turn, next_game


def act(roster: Roster, state: Match, move: Move, notes: Notes) -> None:
    if isinstance(move, Lead):
        _lead(roster, state, move, notes)
        return
    if state.needs_leaders:
        raise Illegal("R-3", "No game is under way. Name both leaders, or heal a fallen one with adjust.")
    if state.unknown:
        assume(roster, state, move, notes)
    own, enemy = state.facing(move.player)
    _ACTIONS[type(move)](Battle(roster, state, notes, own, enemy), move)
    if own is not state.sides[state.turn]:
        notes.append("This is out of turn, so it costs no action.")
        return
    state.actions -= 1
    if state.actions <= 0:
        end_turn(roster, state, notes)


def _lead(roster: Roster, state: Match, move: Lead, notes: Notes) -> None:
    if state.fallen:
        next_game(roster, state)
    own, enemy = state.facing(move.player)
    if own.living[LEADER]:
        notes.append(f"{own.label(LEADER)} steps down and goes back to the hand.")
        own.put(LEADER, own.unit(LEADER)._replace(name=move.card))
        own.held = ()
        return
    own.take_from_hand(move.card)
    own.put(LEADER, Unit(move.card))
    stance = roster.stance(own, LEADER)
    notes.append(
        f"{move.card} leads with {stance.attack} attack and {stance.health} health. {plain(stance.text)}".strip()
    )
    Battle(roster, state, notes, own, enemy).remind(move.card, "")
    if not state.needs_leaders:
        notes.append(f"Game {state.game} begins with a round of ceasefire: {state.sides[state.first].player} first.")
        begin_turn(roster, state, state.first, notes)


def _draw(battle: Battle, move: Draw) -> None:
    if battle.own.deck == 0:
        raise Illegal("R-3", f'There is no card to draw. If there is one, enter "adjust {move.player} deck +1".')
    battle.draw_cards(1)


def _recruit(battle: Battle, move: Recruit) -> None:
    own, slot = battle.own, SLOT_OF[move.slot]
    need_empty(own, slot)
    _play_from_hand(battle, move.card)
    own.put(slot, Unit(move.card, deed="recruited"))
    stance = battle.roster.stance(own, slot)
    if battle.notes.wanted:
        figures = f"{battle.roster.attack(own, battle.enemy, slot)} attack and "
        figures += f"{battle.roster.health(own, battle.enemy, slot)} health"
        text = "" if "on_enter" in stance.triggers or stance.by_hand else plain(stance.text)
        battle.notes.append(f"{move.card} joins the {ROWS[slot // 3]} with {figures}. {text}".strip())
    battle.trigger("on_enter", (own, slot), move.card)


def _attack(battle: Battle, move: Attack) -> None:
    roster, own, enemy = battle.roster, battle.own, battle.enemy
    slot, target = SLOT_OF[move.slot], SLOT_OF[move.target]
    _need_living(enemy, target)
    _mark(own, slot, "attacked")
    armor = roster.formation(enemy, own).armor[target]
    amount = max(0, roster.attack(own, enemy, slot) - armor)
    if battle.notes.wanted:
        working = roster.working(own, enemy, slot, "attack") + (f" − {armor} armor" if armor else "")
        kind = "at range" if roster.formation(own, enemy).ranged[slot] else "in melee"
        battle.notes.append(f"{own.label(slot)} attacks {kind} for {working}{f' = {amount}' * (' ' in working)}.")
        if own.living[slot] == UNSEEN:
            battle.notes.append("Assumed: it can reach. The position does not name it, so add its damage with adjust.")
        elif UNSEEN in own.living + enemy.living:
            battle.notes.append("Assumed: the units that the position does not name have no abilities.")
    battle.wound((enemy, target), amount)
    battle.trigger("on_attack", (own, slot), own.living[slot], (enemy, target))
    if enemy.living[target]:
        battle.trigger("on_attacked", (enemy, target), enemy.living[target], (own, slot))


def _use(battle: Battle, move: Use) -> None:
    own, slot = battle.own, SLOT_OF[move.slot]
    _mark(own, slot, "attacked")
    stance = battle.roster.stance(own, slot)
    battle.slot = slot
    battle.remind(own.living[slot], stance.by_hand)
    _resolve(battle, stance.power, move)


def _order(battle: Battle, move: Order) -> None:
    hero = battle.roster.heroes[move.card]
    _play_from_hand(battle, move.card)
    battle.remind(move.card, hero.order_by_hand)
    _resolve(battle, hero.order, move)
    battle.own.discard += (move.card,)


def _resolve(battle: Battle, power: Power | None, move: Use | Order) -> None:
    if move.target:
        battle.other = battle.state.facing(move.owner)[0], SLOT_OF[move.target]
    said = len(battle.notes)
    if power:
        battle.run(power.effects)
    if len(battle.notes) == said and (power is None or power.effects):
        battle.notes.append("It has no effect.")


def _clear(battle: Battle, move: Clear) -> None:
    for slot in map(SLOT_OF.__getitem__, move.slots):
        if slot == LEADER or not battle.own.units[slot]:
            raise Illegal("R-3", f"{move.player} has no hero or corpse at {SLOT_NAMES[slot]} to clear.")
        battle.clear((battle.own, slot))


def _restructure(battle: Battle, move: Restructure) -> None:
    own, slot, target = battle.own, SLOT_OF[move.slot], SLOT_OF[move.target]
    unit = own.units[slot]
    if unit is None or slot == LEADER:
        raise Illegal("R-3", f"{move.player} has no hero at {move.slot} to move.")
    need_empty(own, target)
    own.put(slot, None)
    own.put(target, unit if unit.is_corpse else unit._replace(deed="moved"))
    if battle.notes.wanted and not unit.is_corpse:
        stance = battle.roster.stance(own, target)
        text = "" if stance.by_hand else plain(stance.text)
        battle.notes.append(f"{own.label(target)} now stands in the {ROWS[target // 3]}. {text}".strip())
        battle.remind(unit.name, stance.by_hand)


def _pass(battle: Battle, move: Pass) -> None:
    if battle.own is battle.state.sides[battle.state.turn]:
        battle.state.actions = 0


def _play_from_hand(battle: Battle, card: str) -> None:
    if battle.own.hand is None:
        battle.notes.append(f"Assumed: {battle.own.player} holds {card}.")
    battle.own.take_from_hand(card)


def _mark(side: Side, slot: int, deed: str) -> None:
    _need_living(side, slot)
    side.put(slot, side.unit(slot)._replace(deed=deed))


def _need_living(side: Side, slot: int) -> None:
    if not side.living[slot]:
        raise Illegal("R-3", f"{side.player} has no living unit at {SLOT_NAMES[slot]}. Put one there with adjust.")


def need_empty(side: Side, slot: int) -> None:
    if side.units[slot]:
        raise Illegal("R-3", f"A slot holds one card, and {side.label(slot)} is there. Move it with adjust first.")


_ACTIONS: dict[type[Move], Callable[[Battle, Any], None]] = {
    Draw: _draw,
    Recruit: _recruit,
    Attack: _attack,
    Use: _use,
    Order: _order,
    Clear: _clear,
    Restructure: _restructure,
    Pass: _pass,
}
