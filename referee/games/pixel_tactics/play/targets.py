"""Whom an attack, an attack power or an order can reach."""

from referee.core.abilities import Ability
from referee.core.verdicts import Ambiguous
from referee.games.pixel_tactics.abilities.selecting import Spot, Viewpoint, same
from referee.games.pixel_tactics.abilities.words import ON_ANY_CARD, ON_CORPSES, ON_SLOTS
from referee.games.pixel_tactics.cards import Power
from referee.games.pixel_tactics.catalog import Catalog
from referee.games.pixel_tactics.grid import IN_FRONT, LEADER, NO_SLOT, SLOT_NAMES, SLOT_OF, SLOTS
from referee.games.pixel_tactics.moves import Order, Use
from referee.games.pixel_tactics.state import Seat, TacticsState

_SPARE_LEADERS = frozenset(("defeat", *ON_ANY_CARD, *ON_SLOTS))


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


def attack_targets(catalog: Catalog, own: Seat, enemy: Seat, slot: int, is_ranged: bool | None = None) -> list[int]:
    """Without `is_ranged`, for the kind of attack that the unit has."""
    if catalog.formation(own, enemy).ranged[slot] if is_ranged is None else is_ranged:
        return [at for at in SLOTS if enemy.living[at] and interceptor(catalog, enemy, own, at) is None]
    if blocker(own, slot) is not None:
        return []
    return [at for at in SLOTS if enemy.living[at] and blocker(enemy, at) is None]


def can_take(word: str, spot: Spot) -> bool:
    """Whether a slot holds what an effect works on."""
    seat, slot = spot
    if word in ON_CORPSES:
        return bool(seat.units[slot]) and not seat.living[slot]
    if word in _SPARE_LEADERS and slot == LEADER:
        return False
    if word in ON_ANY_CARD:
        return bool(seat.units[slot])
    return bool(seat.living[slot]) or word in ON_SLOTS or word == "recruit"


def can_choose(view: Viewpoint[Catalog], effect: Ability, spot: Spot) -> bool:
    """Whether an effect may choose a slot that fits its target. Range and Intercept do not matter to it (PT-17)."""
    if not can_take(effect.word, spot):
        return False
    is_anew = view.chosen and effect.to.is_chosen and not effect.repeats_choice
    if is_anew and effect.to.has("other") and any(same(spot, each) for each in view.chosen):
        return False
    if effect.word == "copy_power":
        power = view.catalog.stance(*spot).power
        return power is not None and power.can_be_copied
    return True


def may_name(power: Power, view: Viewpoint[Catalog], spot: Spot) -> bool:
    """Whether `on` may name this slot."""
    if power.choice is None:
        return power.is_by_hand and bool(spot[0].units[spot[1]])
    return view.fits(power.choice.to, spot) and _may_choose_for(power, power.choice, view, spot)


def _may_choose_for(power: Power, choice: Ability, view: Viewpoint[Catalog], spot: Spot) -> bool:
    return can_choose(view, choice, spot) and (spot[1] != LEADER or not spares_leaders(power))


def spares_leaders(power: Power) -> bool:
    return any(
        effect.word in _SPARE_LEADERS and power.choice and effect.target == power.choice.target
        for effect in power.effects
    )


def choices(power: Power, catalog: Catalog, own: Seat, enemy: Seat, slot: int = NO_SLOT) -> list[tuple[str, str]]:
    """Each owner and slot that may follow `on`. A pair of blanks stands for naming none."""
    if choice := power.choice:
        view = Viewpoint(catalog, own, enemy, slot)
        spots = [spot for spot in view.select(choice.to) if _may_choose_for(power, choice, view, spot)]
        return [(seat.player, SLOT_NAMES[at]) for seat, at in spots]
    if not power.is_by_hand:
        return [("", "")]
    return [("", ""), *((seat.player, SLOT_NAMES[at]) for seat in (enemy, own) for at in SLOTS if seat.units[at])]


def owner_meant(catalog: Catalog, state: TacticsState, move: Use | Order) -> str:
    """Whose slot `on V1` means, when it names no player."""
    own, enemy = state.facing(move.player)
    if isinstance(move, Order):
        power = catalog.heroes[move.card].order
    else:
        power = catalog.stance(own, SLOT_OF[move.slot]).power if own.living[SLOT_OF[move.slot]] else None
    origin = NO_SLOT if isinstance(move, Order) else SLOT_OF[move.slot]
    named = choices(power, catalog, own, enemy, origin) if power else []
    owners = [owner for owner, slot in named if slot == move.target]
    if len(owners) > 1 and (move.player == state.turn or state.tasks or not state.knows("turn")):
        raise Ambiguous(
            f'Whose {move.target}? Say "on {own.player} {move.target}" or "on {enemy.player} {move.target}".'
        )
    return owners[0] if owners else enemy.player
