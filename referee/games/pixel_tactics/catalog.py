"""The cards and options of one match, and what they make of each unit where it stands."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from referee.cards.problems import Problems
from referee.cards.words import name_key
from referee.core.abilities import Ability
from referee.core.notation.moves import UNSEEN
from referee.core.setup import Setup
from referee.games.pixel_tactics.cards import UNKNOWN, Stance, read_heroes
from referee.games.pixel_tactics.grid import ENEMY_REACH, OWN_REACH, SLOTS
from referee.games.pixel_tactics.state import Seat
from referee.games.pixel_tactics.zones import TacticsZones

Living = tuple[str, ...]


@dataclass(slots=True)
class Formation:
    """One side's figures by slot, with every ability that holds now. Never changed once it is made."""

    attack: list[int]
    health: list[int]
    armor: list[int]
    ranged: list[int]
    intercept: list[int]
    extra_actions: list[int]


class Catalog:
    def __init__(self, setup: Setup) -> None:
        heroes = read_heroes(setup.cards, Problems())
        self.names = tuple(name for name, hero in heroes.items() if hero.count)
        self.zones = TacticsZones(setup)
        self.heroes = {**heroes, UNSEEN: UNKNOWN}
        self.deck_size = sum(hero.count for hero in heroes.values())
        self.trophies_to_win = int(setup.options["best_of"]) // 2 + 1
        self.lethal_margin = int(setup.options["lethal"] == "more")
        per_clear = setup.options["corpses_per_clear"]
        self.corpses_per_clear = len(SLOTS) if per_clear == "all" else int(per_clear)
        self.revision = setup.revision
        self.has_text = any(hero.has_text for hero in heroes.values())
        titles = Counter(name_key(hero.title) for hero in heroes.values())
        self.titles = {hero.title: name for name, hero in heroes.items() if titles[name_key(hero.title)] == 1}
        self.titles.pop("", None)
        self.formation_of = lru_cache(maxsize=256)(self._formation)

    def stance(self, seat: Seat, slot: int) -> Stance:
        return self.heroes[seat.living[slot]].stances[slot]

    def formation(self, seat: Seat, enemy: Seat) -> Formation:
        return self.formation_of(seat.living, enemy.living)

    def attack(self, seat: Seat, enemy: Seat, slot: int) -> int:
        return max(0, self.formation(seat, enemy).attack[slot] + seat.unit(slot).attack)

    def health(self, seat: Seat, enemy: Seat, slot: int) -> int:
        return max(1, self.formation(seat, enemy).health[slot] + seat.unit(slot).health)

    def to_kill(self, seat: Seat, enemy: Seat, slot: int) -> int:
        """The damage that a living unit still has to take to be mortally wounded (PT-13)."""
        return self.health(seat, enemy, slot) + self.lethal_margin - seat.unit(slot).damage

    def working(self, seat: Seat, enemy: Seat, slot: int, figure: str) -> str:
        """A unit's attack, health or armor as a sum, such as `3 + 1 Bard`."""
        parts = [
            (ability.amount, source)
            for source, ability, slots in self._modifiers(seat.living, enemy.living)
            if ability.word == figure and slot in slots
        ]
        parts.append((getattr(seat.unit(slot), figure, 0), "adjusted"))
        terms = (f" {'+' if amount > 0 else '−'} {abs(amount)} {source}" for amount, source in parts if amount)
        return f"{getattr(self.stance(seat, slot), figure, '')}{''.join(terms)}"

    def _modifiers(self, living: Living, enemies: Living) -> Iterator[tuple[str, Ability, tuple[int, ...]]]:
        """Each lasting ability that bears on this side: its card, and the slots that it covers."""
        for names, reach in ((living, OWN_REACH), (enemies, ENEMY_REACH)):
            for slot, name in enumerate(names):
                if name:
                    for ability in self.heroes[name].stances[slot].modifiers:
                        if covered := reach.get(ability.target or "self"):
                            yield name, ability, covered[slot]

    def _formation(self, living: Living, enemies: Living) -> Formation:
        formation = Formation([0] * 9, [0] * 9, [0] * 9, [0] * 9, [0] * 9, [0] * 9)
        for slot, name in enumerate(living):
            if name:
                stance = self.heroes[name].stances[slot]
                formation.attack[slot], formation.health[slot] = stance.attack, stance.health
        for _, ability, slots in self._modifiers(living, enemies):
            figures = getattr(formation, ability.name or ability.word)
            for slot in slots:
                if living[slot]:
                    figures[slot] += ability.amount if ability.word in ("attack", "health") else ability.amount or 1
        return formation
