"""The moves worth checking, attacks first."""

from collections.abc import Collection
from itertools import combinations

from referee.core.notation.moves import UNSEEN, Move
from referee.games.pixel_tactics.catalog import Catalog
from referee.games.pixel_tactics.grid import LEADER, ROW_SLOTS, SLOT_NAMES, SLOTS
from referee.games.pixel_tactics.moves import Attack, Clear, Draw, Lead, Order, Pass, Recruit, Restructure, Start, Use
from referee.games.pixel_tactics.play.targets import attack_targets, choices
from referee.games.pixel_tactics.state import Seat, TacticsState


def candidates(catalog: Catalog, state: TacticsState, player: str, hand: Collection[str] | None) -> list[Move]:
    own, enemy = state.facing(player)
    cards = dict.fromkeys((*catalog.names, *own.held) if hand is None else hand)
    if state.needs_leaders:
        return [Lead(player, card) for card in cards]
    toss: list[Move] = [Start(player)] if state.awaits_toss and hand is None else []
    if player != state.turn and state.knows("turn"):
        return toss
    row = SLOTS if not state.knows("wave") else ROW_SLOTS[state.wave]
    moves: list[Move] = []
    if state.round > 1:
        moves += _strikes(catalog, own, enemy, row)
    moves += [Recruit(player, card, SLOT_NAMES[slot]) for slot in row if not own.units[slot] for card in cards]
    if state.round > 1:
        for card in cards:
            if order := catalog.heroes[card].order:
                moves += [Order(player, card, owner, target) for owner, target in choices(order, catalog, own, enemy)]
    empty, corpses, movable = [], [], []
    for name, unit in zip(SLOT_NAMES, own.units, strict=True):
        if unit is None:
            empty.append(name)
        elif unit.is_corpse:
            corpses.append(name)
        elif not unit.deed and name != SLOT_NAMES[LEADER]:
            movable.append(name)
    for size in range(1, min(len(corpses), catalog.corpses_per_clear) + 1):
        moves += [Clear(player, slots) for slots in combinations(corpses, size)]
    moves += [Restructure(player, slot, target) for slot in movable for target in empty]
    if own.deck != 0:
        moves.append(Draw(player))
    moves.append(Pass(player))
    return moves + toss


def _strikes(catalog: Catalog, own: Seat, enemy: Seat, row: Collection[int]) -> list[Move]:
    moves: list[Move] = []
    for slot in row:
        if own.living[slot] and not own.unit(slot).deed:
            name = SLOT_NAMES[slot]
            targets = SLOTS if own.living[slot] == UNSEEN else attack_targets(catalog, own, enemy, slot)
            moves += [Attack(own.player, SLOT_NAMES[target], name) for target in targets]
            if catalog.minds_range:
                in_melee = attack_targets(catalog, own, enemy, slot, is_ranged=False)
                moves += [Attack(own.player, SLOT_NAMES[target], name, True) for target in in_melee]
            if power := catalog.stance(own, slot).power:
                moves += [
                    Use(own.player, name, owner, target) for owner, target in choices(power, catalog, own, enemy, slot)
                ]
    return moves
