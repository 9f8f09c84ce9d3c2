"""Which units a target stands for, whether a condition holds, and what a counted amount comes to."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from referee.core.abilities import Ability, Proviso
from referee.core.vocabulary import ALL, THAT_MUCH, Target
from referee.games.pixel_tactics.grid import IN_FRONT, LEADER, NO_SLOT, SLOTS
from referee.games.pixel_tactics.state import Seat

Spot = tuple[Seat, int]
EVERYTHING = 9999
"""What the amount `all` comes to."""

# Each is given the ability's slot, the slot in question, and whether that is on the ability's own side.
_PLACES: dict[str, Callable[[int, int, bool], bool]] = {
    "allied": lambda origin, slot, is_own: is_own,
    "enemy": lambda origin, slot, is_own: not is_own,
    "this": lambda origin, slot, is_own: is_own and slot == origin,
    "other": lambda origin, slot, is_own: not is_own or slot != origin,
    "adjacent": lambda origin, slot, is_own: is_own and abs(origin // 3 - slot // 3) + abs(origin % 3 - slot % 3) == 1,
    "forerunner": lambda origin, slot, is_own: is_own and slot == origin - 3,
    "supporter": lambda origin, slot, is_own: is_own and slot == origin + 3,
    "vanguard": lambda origin, slot, is_own: slot // 3 == 0,
    "flank": lambda origin, slot, is_own: slot // 3 == 1,
    "rear": lambda origin, slot, is_own: slot // 3 == 2,
    "in_this_row": lambda origin, slot, is_own: slot // 3 == origin // 3,
    "in_this_column": lambda origin, slot, is_own: slot % 3 == origin % 3,
    "leader": lambda origin, slot, is_own: slot == LEADER,
    **dict.fromkeys(("hero", "hero_or_corpse", "slot"), lambda origin, slot, is_own: slot != LEADER),
}

# What a slot has to hold, for the nouns that are not of living units.
_CONTENTS: dict[str, Callable[[Seat, int], object]] = {
    "corpse": lambda seat, slot: seat.units[slot] and not seat.living[slot],
    "hero_or_corpse": lambda seat, slot: seat.units[slot],
    "slot": lambda seat, slot: True,
    "empty_slot": lambda seat, slot: not seat.units[slot],
}

Test = Callable[["Viewpoint[Any]", Seat, int, int], object]
"""Given a slot that holds what the noun asks for, and the filter's number."""

_TESTS: dict[str, Test] = {
    "damaged": lambda view, seat, slot, _: (unit := seat.units[slot]) and unit.damage,
    "undamaged": lambda view, seat, slot, _: (unit := seat.units[slot]) and not unit.damage,
    "in_melee": lambda view, seat, slot, _: not any(seat.living[ahead] for ahead in IN_FRONT[slot]),
    "in_this_wave": lambda view, seat, slot, _: slot // 3 == seat.wave,
    "behind_a_corpse": lambda view, seat, slot, _: slot >= 3 and _CONTENTS["corpse"](seat, slot - 3),
    "hurt_in_this_wave": lambda view, seat, slot, _: (unit := seat.units[slot]) and "hurt" in unit.events,
    "that_attacked_in_melee": lambda view, seat, slot, _: (unit := seat.units[slot]) and "melee" in unit.events,
    "ranged": lambda view, seat, slot, _: view.catalog.formation(seat, view.opposite(seat)).ranged[slot],
    "intercepting": lambda view, seat, slot, _: view.catalog.formation(seat, view.opposite(seat)).intercept[slot],
    "with_at_most_#_health": lambda view, seat, slot, number: view.figure("health", seat, slot) <= number,
    "with_at_least_#_health": lambda view, seat, slot, number: view.figure("health", seat, slot) >= number,
    "with_at_most_#_attack": lambda view, seat, slot, number: view.figure("attack", seat, slot) <= number,
    "with_at_least_#_attack": lambda view, seat, slot, number: view.figure("attack", seat, slot) >= number,
}
READS_FIGURES = ("ranged", "intercepting", *(name for name in _TESTS if "#" in name))
READS_EVENTS = ("hurt_in_this_wave", "that_attacked_in_melee")

_AREAS: dict[str, Callable[[Spot], object]] = {
    "in_one_row": lambda spot: spot[1] // 3,
    "in_one_column": lambda spot: spot[1] % 3,
    "on_one_side": lambda spot: spot[0].player,
}


class Reach(NamedTuple):
    """A target's filters, sorted by what they look at. `own` and `enemy` give the slots by the ability's slot."""

    own: tuple[tuple[int, ...], ...]
    enemy: tuple[tuple[int, ...], ...]
    content: Callable[[Seat, int], object] | None
    """None for a living unit."""
    tests: tuple[tuple[Test, int], ...]


@lru_cache(maxsize=1024)
def reach_of(filters: tuple[tuple[str, int], ...]) -> Reach:
    places = [_PLACES[name] for name, _ in filters if name in _PLACES]
    own, enemy = (
        tuple(
            tuple(slot for slot in SLOTS if all(holds(origin, slot, is_own) for holds in places))
            for origin in (*SLOTS, NO_SLOT)
        )
        for is_own in (True, False)
    )
    content = next((_CONTENTS[name] for name, _ in filters if name in _CONTENTS), None)
    return Reach(own, enemy, content, tuple((_TESTS[name], number) for name, number in filters if name in _TESTS))


def share_an_area(target: Target, one: Spot, other: Spot) -> bool:
    return all(_AREAS[name](one) == _AREAS[name](other) for name, _ in target.filters if name in _AREAS)


def same(one: Spot, other: Spot) -> bool:
    return one[0] is other[0] and one[1] == other[1]


class Figures(Protocol):
    """What is asked of the catalog, which in turn uses a Viewpoint for abilities that have conditions."""

    heroes: dict[str, Any]

    def formation(self, seat: Seat, enemy: Seat) -> Any: ...

    def attack(self, seat: Seat, enemy: Seat, slot: int) -> int: ...

    def health(self, seat: Seat, enemy: Seat, slot: int) -> int: ...


F = TypeVar("F", bound=Figures)


@dataclass(slots=True)
class Viewpoint(Generic[F]):
    """The table as one player's ability sees it."""

    catalog: F
    own: Seat
    enemy: Seat
    slot: int = NO_SLOT
    other: Spot | None = None
    """The other unit of an attack."""
    attack_kind: str = ""
    chosen: tuple[Spot, ...] = ()
    """What `it` stands for: the units last chosen or recruited, or the one that a trigger watched."""
    last_amount: int = 0
    """What `that_much` stands for."""

    def opposite(self, seat: Seat) -> Seat:
        return self.enemy if seat is self.own else self.own

    def select(self, target: Target) -> list[Spot]:
        """Everything that fits the target, whether or not it is then chosen from. The enemy's come first."""
        if not target.filters:
            return list(self.chosen) if target.name == "it" else [self.other] if self.other else []
        own, enemy, content, tests = reach_of(target.filters)
        spots = [
            (seat, slot)
            for seat, slots in ((self.enemy, enemy[self.slot]), (self.own, own[self.slot]))
            for slot in slots
            if (content(seat, slot) if content else seat.living[slot])
        ]
        for test, number in tests:
            spots = [(seat, slot) for seat, slot in spots if test(self, seat, slot, number)]
        return spots

    def fits(self, target: Target, spot: Spot, has_died: bool = False) -> bool:
        """A hero that `has_died` just now still counts as one."""
        if not target.filters:
            return any(same(spot, each) for each in self.select(target))
        (seat, slot), (own, enemy, content, tests) = spot, reach_of(target.filters)
        return (
            slot in (own if seat is self.own else enemy)[self.slot]
            and bool(content(seat, slot) if content else seat.living[slot] or has_died)
            and (not tests or all(test(self, seat, slot, number) for test, number in tests))
        )

    def allows(self, ability: Ability) -> bool:
        """Whether its `if`, `unless` and `against` are met."""
        if ability.against and not (self.other and self.fits(ability.against, self.other, has_died=True)):
            return False
        return self.holds(ability.provisos)

    def holds(self, provisos: Iterable[Proviso]) -> bool:
        return all(bool(self._is_so(proviso)) == proviso.is_wanted for proviso in provisos)

    def _is_so(self, proviso: Proviso) -> object:
        match proviso.name:
            case "":
                return self.select(proviso.units)
            case "melee" | "ranged":
                return self.attack_kind == proviso.name
            case "first_player":
                return self.own.is_first
            case "own_wave":
                return self.slot // 3 == self.own.wave
            case "first_order":
                return self.own.orders == 1
            case "empty_hand":
                return self.own.hand == 0
        return _TESTS[proviso.name](self, self.own, self.slot, 0)

    def amount(self, ability: Ability, spot: Spot | None = None) -> int:
        """`spot` is the unit that the ability is being applied to."""
        count = ability.count
        if not count:
            return ability.amount * len(self.select(ability.per)) if ability.per else ability.amount
        if count in (ALL, THAT_MUCH):
            return EVERYTHING if count == ALL else self.last_amount
        if count.endswith("hand"):
            return (self.own if count == "hand" else self.enemy).hand or 0
        whose, _, figure = count.partition("_")
        spots = {"own": [(self.own, self.slot)], "its": list(self.chosen), "target": [spot] if spot else []}[whose]
        units = [(unit, slot) for seat, slot in spots if (unit := seat.units[slot])]
        if figure == "damage":
            return sum(unit.damage for unit, _ in units)
        return sum(getattr(self.catalog.heroes[unit.name].stances[slot], figure) for unit, slot in units)

    def figure(self, name: str, seat: Seat, slot: int) -> int:
        """A living unit's attack or health as it now is; 0 for any other slot."""
        measure = self.catalog.attack if name == "attack" else self.catalog.health
        return measure(seat, self.opposite(seat), slot) if seat.living[slot] else 0
