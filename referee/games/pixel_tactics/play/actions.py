"""Making a move. An overridden one arrives unchecked, so each makes sure that the table can hold it (R-3)."""

from referee.core.abilities import plain
from referee.core.notation.moves import UNSEEN, Move
from referee.core.verdicts import SILENCE, Illegal, Notes
from referee.games.pixel_tactics.abilities.selecting import EVERYTHING
from referee.games.pixel_tactics.cards import Power
from referee.games.pixel_tactics.catalog import Catalog
from referee.games.pixel_tactics.grid import LEADER, ROWS, SLOT_NAMES, SLOT_OF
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
from referee.games.pixel_tactics.play import hands
from referee.games.pixel_tactics.play.effects import TacticsScene, scene_for
from referee.games.pixel_tactics.play.targets import attack_targets
from referee.games.pixel_tactics.play.waves import begin_turn, end_turn, next_game
from referee.games.pixel_tactics.state import Seat, TacticsState, Unit
from referee.games.pixel_tactics.zones import HAND, need_empty
from referee.toolkit.reminders import assumed
from referee.toolkit.state import Location


def begin_action(catalog: Catalog, state: TacticsState, move: Move, notes: Notes) -> None:
    if state.needs_leaders:
        raise Illegal("R-3", "No game is under way. Name both leaders, or heal a fallen one with adjust.")
    if state.unknown and (facts := _settle_unknowns(catalog, state, move)):
        notes.append(assumed(*facts))
    state.awaits_toss = state.wave_is_fresh = False
    state.before_close, state.chain = None, 0


def _settle_unknowns(catalog: Catalog, state: TacticsState, move: Move) -> list[str]:
    """Take the move's word for whatever it leans on and the position left out."""
    facts = []
    if isinstance(move, Attack | Use | Order) and state.learn("round"):
        facts.append("the ceasefire is over")
    if isinstance(move, Attack | Use | Recruit) and state.learn("wave"):
        state.wave = SLOT_OF[move.slot] // 3
        facts.append(f"this is the {ROWS[state.wave]} wave")
    if state.learn("turn"):
        state.turn = move.player
        facts.append(f"it is {move.player}'s turn")
    if state.learn("first"):
        state.first = state.turn
        facts.append(f"{state.turn} goes first in this round")
    if state.learn("actions"):
        begin_turn(catalog, state, state.turn, SILENCE)
        facts.append(f"{state.turn} had {state.actions} actions left")
    return facts


def spend_action(scene: TacticsScene, move: Move) -> None:
    """It comes before the action, which may itself change what is free."""
    state, kind = scene.state, ACTION_KIND.get(type(move))
    state.ordered = ""
    if move.player != state.turn:
        scene.notes.append("This is out of turn, so it costs no action.")
    elif scene.catalog.changes_costs and kind in scene.catalog.free_actions(scene.own, scene.enemy):
        scene.notes.append(f"This is a free action for {move.player}.")
    elif state.actions > 0:
        state.actions -= 1


def lead(catalog: Catalog, state: TacticsState, move: Lead, notes: Notes) -> None:
    if state.fallen:
        next_game(catalog, state)
    state.before_close = None
    own = state.seats[move.player]
    own.led_on = state.line
    if move.card == UNSEEN:
        if own.living[LEADER]:
            raise Illegal("R-3", f"{own.label(LEADER)} is face up. Name the leader that takes its place.")
        notes.append(f"{move.player}'s leader lies face down until both have been chosen (PT-1).")
        return
    if own.living[LEADER]:
        notes.append(f"{own.label(LEADER)} steps down and goes back to the hand.")
        own.put(LEADER, own.unit(LEADER)._replace(name=move.card))
        own.held = ()
        return
    HAND.remove(state, Location(move.player), move.card)
    own.put(LEADER, Unit(move.card))
    stance = catalog.stance(own, LEADER)
    notes.append(
        f"{move.card} leads with {stance.attack} attack and {stance.health} health. {plain(stance.text)}".strip()
    )
    scene_for(catalog, state, move.player, notes).remind(move.card, "")
    if not state.needs_leaders:
        notes.append(f"Game {state.game} begins with a round of ceasefire: {state.first} first.")
        if state.awaits_toss:
            notes.append(f'If {state.seats[state.first].opponent} won the toss, enter that with "starts" (PT-1).')
        state.wave_is_fresh = True
        begin_turn(catalog, state, state.first, notes)


def start(catalog: Catalog, state: TacticsState, move: Start, notes: Notes) -> None:
    state.starter = state.first = state.turn = move.player
    state.awaits_toss = False
    notes.append(f"{move.player} won the toss, and goes first.")
    if not state.needs_leaders:
        begin_turn(catalog, state, move.player, notes)


def draw(scene: TacticsScene, move: Draw) -> None:
    if scene.own.deck == 0:
        raise Illegal("R-3", f'There is no card to draw. If there is one, enter "adjust {move.player} deck +1".')
    hands.draw(scene, 1)


def recruit(scene: TacticsScene, move: Recruit) -> None:
    own, slot = scene.own, SLOT_OF[move.slot]
    need_empty(own, slot)
    _play_from_hand(scene, move.card)
    own.put(slot, Unit(move.card, deed="recruited"))
    stance = scene.catalog.stance(own, slot)
    if scene.notes.wanted:
        figures = f"{scene.catalog.attack(own, scene.enemy, slot)} attack and "
        figures += f"{scene.catalog.health(own, scene.enemy, slot)} health"
        text = "" if "on_enter" in stance.triggers or stance.by_hand else plain(stance.text)
        scene.notes.append(f"{move.card} joins the {ROWS[slot // 3]} with {figures}. {text}".strip())
    scene.trigger("on_enter", (own, slot), move.card)


def attack(scene: TacticsScene, move: Attack) -> None:
    slot = SLOT_OF[move.slot]
    _need_living(scene.enemy, SLOT_OF[move.target])
    _mark(scene.own, slot, "attacked")
    strike(scene, move, bool(scene.catalog.formation(scene.own, scene.enemy).ranged[slot]) and not move.in_melee)


def strike(scene: TacticsScene, move: Attack, is_ranged: bool) -> None:
    """An attack, whether an action or an ability paid for it."""
    catalog, own, enemy = scene.catalog, scene.own, scene.enemy
    slot, targets = SLOT_OF[move.slot], [SLOT_OF[move.target]]
    _need_living(enemy, targets[0])
    _need_living(own, slot)
    card, scene.slot, scene.attack_kind = own.living[slot], slot, "ranged" if is_ranged else "melee"
    if catalog.keeps_events and not is_ranged:
        scene.note_event((own, slot), "melee")
    for each in catalog.held_by("hits", own, enemy):
        if each.view.slot == slot:
            targets += [at for _, at in each.view.select(each.ability.to) if at not in targets]
    for target in targets:
        if enemy.living[target] and own.living[slot]:
            scene.hurt((enemy, target), _attack_damage(scene, target))
    scene.trigger("on_attack", (own, slot), card, (enemy, targets[0]))
    for target in targets:
        if enemy.living[target]:
            scene.trigger("on_attacked", (enemy, target), enemy.living[target], (own, slot))
    scene.remind_of_table()


def _attack_damage(scene: TacticsScene, target: int) -> int:
    catalog, own, enemy, slot, kind = scene.catalog, scene.own, scene.enemy, scene.slot, scene.attack_kind
    strength = catalog.formation(own, enemy).attack[slot] + own.unit(slot).attack
    armor = catalog.formation(enemy, own).armor[target]
    bonuses, doublings = [], []
    if catalog.varies:
        bonuses = catalog.bearing("attack", own, enemy, slot, (enemy, target), kind)
        doublings = catalog.bearing("double_attack", own, enemy, slot, (enemy, target), kind)
        strength = (strength + sum(each.amount for each in bonuses)) * 2 ** len(doublings)
        armor += sum(each.amount for each in catalog.bearing("armor", enemy, own, target, (own, slot), kind))
    amount = 0 if armor >= EVERYTHING else max(0, strength - armor)
    if scene.notes.wanted:
        working = catalog.working(own, enemy, slot, "attack", bonuses)
        if doublings:
            working = (f"({working})" if " " in working else working) + "".join(f" × 2 {d.card}" for d in doublings)
        if armor >= EVERYTHING:
            working += ", but the target is immune"
        else:
            working += f" − {armor} armor" if armor else ""
            working += f" = {amount}" if " " in working else ""
        scene.notes.append(f"{own.label(slot)} attacks {'at range' if kind == 'ranged' else 'in melee'} for {working}.")
        if own.living[slot] == UNSEEN:
            is_in_reach = target in attack_targets(catalog, own, enemy, slot)
            reach = "Assumed: it can reach." if is_in_reach else "This is legal only if it is Ranged (PT-8)."
            scene.notes.append(f"{reach} The position does not name it, so add its damage with adjust.")
        elif UNSEEN in own.living + enemy.living:
            scene.notes.append("Assumed: the units that the position does not name have no abilities.")
    return amount


def use(scene: TacticsScene, move: Use) -> None:
    own, slot = scene.own, SLOT_OF[move.slot]
    _mark(own, slot, "attacked")
    stance = scene.catalog.stance(own, slot)
    scene.slot, scene.card = slot, own.living[slot]
    scene.remind(scene.card, stance.by_hand)
    _resolve(scene, stance.power, move)


def order(scene: TacticsScene, move: Order) -> None:
    _play_from_hand(scene, move.card)
    follow_order(scene, move)
    scene.own.discard += (move.card,)
    scene.own.orders += 1
    scene.announce("on_order", move.player)
    scene.announce("on_enemy_order", scene.enemy.player)


def follow_order(scene: TacticsScene, move: Order) -> None:
    """What a card's order does, wherever the card is."""
    hero = scene.catalog.heroes[move.card]
    scene.card = scene.state.ordered = move.card
    scene.remind(move.card, hero.order_by_hand)
    _resolve(scene, hero.order, move)


def _resolve(scene: TacticsScene, power: Power | None, move: Use | Order) -> None:
    if move.target:
        scene.chosen = ((scene.state.seats[move.owner], SLOT_OF[move.target]),)
    said = len(scene.notes)
    if power:
        scene.run(power.effects, power.choice)
    if len(scene.notes) == said and not scene.state.tasks and (power is None or power.effects):
        scene.notes.append("It has no effect.")


def clear(scene: TacticsScene, move: Clear) -> None:
    for slot in (SLOT_OF[name] for name in move.slots):
        if slot == LEADER or not scene.own.units[slot]:
            raise Illegal("R-3", f"{move.player} has no hero or corpse at {SLOT_NAMES[slot]} to clear.")
        scene.clear((scene.own, slot))


def restructure(scene: TacticsScene, move: Restructure) -> None:
    own, slot, target = scene.own, SLOT_OF[move.slot], SLOT_OF[move.target]
    unit = own.units[slot]
    if unit is None or slot == LEADER:
        raise Illegal("R-3", f"{move.player} has no hero at {move.slot} to move.")
    need_empty(own, target)
    own.put(slot, None)
    own.put(target, unit if unit.is_corpse else unit._replace(deed="moved"))
    if scene.notes.wanted and not unit.is_corpse:
        stance = scene.catalog.stance(own, target)
        text = "" if stance.by_hand else plain(stance.text)
        scene.notes.append(f"{own.label(target)} now stands in the {ROWS[target // 3]}. {text}".strip())
        scene.remind(unit.name, stance.by_hand)


def pass_turn(scene: TacticsScene, move: Pass) -> None:
    if move.player == scene.state.turn:
        scene.state.actions = 0
        end_turn(scene.catalog, scene.state, scene.notes)


def _play_from_hand(scene: TacticsScene, card: str) -> None:
    if scene.own.hand is None:
        scene.notes.append(f"Assumed: {scene.own.player} holds {card}.")
    HAND.remove(scene.state, Location(scene.own.player), card)


def _mark(seat: Seat, slot: int, deed: str) -> None:
    _need_living(seat, slot)
    seat.put(slot, seat.unit(slot)._replace(deed=deed))


def _need_living(seat: Seat, slot: int) -> None:
    if not seat.living[slot]:
        raise Illegal("R-3", f"{seat.player} has no living unit at {SLOT_NAMES[slot]}. Put one there with adjust.")
