"""Whom an attack, an attack power or an order can reach."""

from referee.core.verdicts import Ambiguous
from referee.games.pixel_tactics.cards import BY_HAND, Power
from referee.games.pixel_tactics.catalog import Catalog
from referee.games.pixel_tactics.grid import IN_FRONT, LEADER, SLOT_NAMES, SLOT_OF, SLOTS
from referee.games.pixel_tactics.moves import Order, Use
from referee.games.pixel_tactics.state import Seat, TacticsState


def blocker(seat: Seat, slot: int) -> int | None:
    """The foremost living unit in front of a slot (PT-8)."""
    for ahead in IN_FRONT[slot]:
        if seat.living[ahead]:
            return ahead
    return None


def interceptor(catalog: Catalog, seat: Seat, enemy: Seat, slot: int) -> int | None:
    """The foremost living unit with Intercept in front of a slot (PT-9)."""
    for ahead in IN_FRONT[slot]:
        if seat.living[ahead] and catalog.formation(seat, enemy).intercept[ahead]:
            return ahead
    return None


def attack_targets(catalog: Catalog, own: Seat, enemy: Seat, slot: int) -> list[int]:
    if catalog.formation(own, enemy).ranged[slot]:
        return [at for at in SLOTS if enemy.living[at] and interceptor(catalog, enemy, own, at) is None]
    if blocker(own, slot) is not None:
        return []
    return [at for at in SLOTS if enemy.living[at] and blocker(enemy, at) is None]


def can_choose(power: Power, is_own: bool, seat: Seat, slot: int) -> bool:
    """Whether a power may name this slot. Range and Intercept do not matter to it (PT-17)."""
    unit, target = seat.units[slot], power.target
    if unit is None or target == BY_HAND:
        return unit is not None
    if unit.is_corpse or target == "corpse":
        return unit.is_corpse and is_own and target == "corpse"
    if slot == LEADER and (power.spares_leaders or target.endswith("hero")):
        return False
    if target == "damaged_enemy_hero" and not unit.damage:
        return False
    return target == "unit" or is_own == (target == "ally")


def choices(power: Power, own: Seat, enemy: Seat) -> list[tuple[str, str]]:
    """Each owner and slot that may follow `on`. A pair of blanks stands for naming none."""
    if not power.target:
        return [("", "")]
    found = [
        (seat.player, SLOT_NAMES[slot])
        for seat in (enemy, own)
        for slot, unit in enumerate(seat.units)
        if unit and can_choose(power, seat is own, seat, slot)
    ]
    return [("", ""), *found] if power.target == BY_HAND else found


def owner_meant(catalog: Catalog, state: TacticsState, move: Use | Order) -> str:
    """Whose slot `on V1` means, when it names no player."""
    own, enemy = state.facing(move.player)
    if isinstance(move, Order):
        power = catalog.heroes[move.card].order
    else:
        power = catalog.stance(own, SLOT_OF[move.slot]).power if own.living[SLOT_OF[move.slot]] else None
    owners = [owner for owner, slot in choices(power, own, enemy) if slot == move.target] if power else []
    if len(owners) > 1 and (move.player == state.turn or not state.knows("turn")):
        raise Ambiguous(
            f'Whose {move.target}? Say "on {own.player} {move.target}" or "on {enemy.player} {move.target}".'
        )
    return owners[0] if owners else enemy.player
