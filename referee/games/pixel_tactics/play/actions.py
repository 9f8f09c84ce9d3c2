"""Making a move. An overridden one arrives unchecked, so each makes sure that the table can hold it (R-3)."""

from referee.core.abilities import plain
from referee.core.notation.moves import UNSEEN, Move
from referee.core.verdicts import SILENCE, Illegal, Notes
from referee.games.pixel_tactics.cards import Power
from referee.games.pixel_tactics.catalog import Catalog
from referee.games.pixel_tactics.grid import LEADER, ROWS, SLOT_NAMES, SLOT_OF
from referee.games.pixel_tactics.moves import Attack, Clear, Draw, Lead, Order, Pass, Recruit, Restructure, Start, Use
from referee.games.pixel_tactics.play.effects import TacticsScene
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
    state.before_close = None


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


def spend_action(catalog: Catalog, state: TacticsState, move: Move, notes: Notes) -> None:
    if move.player != state.turn:
        notes.append("This is out of turn, so it costs no action.")
        return
    state.actions -= 1
    if state.actions <= 0:
        end_turn(catalog, state, notes, move.card if isinstance(move, Order) else "")


def lead(catalog: Catalog, state: TacticsState, move: Lead, notes: Notes) -> None:
    if state.fallen:
        next_game(catalog, state)
    state.before_close = None
    own, enemy = state.facing(move.player)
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
    TacticsScene(catalog, state, notes, own, enemy).remind(move.card, "")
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
    scene.draw_cards(1)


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
    catalog, own, enemy = scene.catalog, scene.own, scene.enemy
    slot, target = SLOT_OF[move.slot], SLOT_OF[move.target]
    _need_living(enemy, target)
    _mark(own, slot, "attacked")
    armor = catalog.formation(enemy, own).armor[target]
    amount = max(0, catalog.attack(own, enemy, slot) - armor)
    if scene.notes.wanted:
        working = catalog.working(own, enemy, slot, "attack") + (f" − {armor} armor" if armor else "")
        kind = "at range" if catalog.formation(own, enemy).ranged[slot] else "in melee"
        total = f" = {amount}" if " " in working else ""
        scene.notes.append(f"{own.label(slot)} attacks {kind} for {working}{total}.")
        if own.living[slot] == UNSEEN:
            scene.notes.append("Assumed: it can reach. The position does not name it, so add its damage with adjust.")
        elif UNSEEN in own.living + enemy.living:
            scene.notes.append("Assumed: the units that the position does not name have no abilities.")
    scene.wound((enemy, target), amount)
    scene.trigger("on_attack", (own, slot), own.living[slot], (enemy, target))
    if enemy.living[target]:
        scene.trigger("on_attacked", (enemy, target), enemy.living[target], (own, slot))
    scene.remind_of_table()


def use(scene: TacticsScene, move: Use) -> None:
    own, slot = scene.own, SLOT_OF[move.slot]
    _mark(own, slot, "attacked")
    stance = scene.catalog.stance(own, slot)
    scene.slot = slot
    scene.remind(own.living[slot], stance.by_hand)
    _resolve(scene, stance.power, move)


def order(scene: TacticsScene, move: Order) -> None:
    hero = scene.catalog.heroes[move.card]
    _play_from_hand(scene, move.card)
    scene.remind(move.card, hero.order_by_hand)
    _resolve(scene, hero.order, move)
    scene.own.discard += (move.card,)


def _resolve(scene: TacticsScene, power: Power | None, move: Use | Order) -> None:
    if move.target:
        scene.other = scene.state.seats[move.owner], SLOT_OF[move.target]
    said = len(scene.notes)
    if power:
        scene.run(power.effects)
    if len(scene.notes) == said and (power is None or power.effects):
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
