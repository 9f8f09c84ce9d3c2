"""The cards and options of one match, and what they make of each unit where it stands."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from referee.cards.problems import Problems
from referee.cards.words import name_key
from referee.core.abilities import Ability
from referee.core.notation.moves import UNSEEN
from referee.core.setup import Setup
from referee.games.pixel_tactics.abilities.faults import targets_in
from referee.games.pixel_tactics.abilities.selecting import READS_EVENTS, Spot, Viewpoint
from referee.games.pixel_tactics.abilities.words import FIGURES, is_about_one_attack
from referee.games.pixel_tactics.cards import UNKNOWN, Stance, read_heroes
from referee.games.pixel_tactics.grid import NO_SLOT, SLOTS
from referee.games.pixel_tactics.state import Seat
from referee.games.pixel_tactics.zones import TacticsZones

RETAIL_DECK = 25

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

    def add(self, ability: Ability, slot: int, amount: int) -> None:
        is_trait = ability.word in ("grant", "ranged", "intercept")
        getattr(self, ability.name or ability.word)[slot] += 1 if is_trait else amount


class Bearing(NamedTuple):
    """A modifier that holds now, with the card that it comes from and the table as it sees it."""

    card: str
    ability: Ability
    view: "Viewpoint[Catalog]"
    amount: int


class Catalog:
    def __init__(self, setup: Setup) -> None:
        heroes = read_heroes(setup.cards, Problems())
        self.names = tuple(name for name, hero in heroes.items() if hero.count)
        self.zones = TacticsZones(setup)
        self.heroes = {**heroes, UNSEEN: UNKNOWN}
        self.deck_size = max(sum(hero.count for hero in heroes.values()), RETAIL_DECK if setup.cards.is_partial else 0)
        self.trophies_to_win = int(setup.options["best_of"]) // 2 + 1
        self.lethal_margin = int(setup.options["lethal"] == "more")
        per_clear = setup.options["corpses_per_clear"]
        self.corpses_per_clear = len(SLOTS) if per_clear == "all" else int(per_clear)
        self.revision = setup.revision
        self.has_text = any(hero.leaves_text(slot) for hero in heroes.values() for slot in (*SLOTS, NO_SLOT))
        titles = Counter(name_key(hero.title) for hero in heroes.values())
        self.titles = {hero.title: name for name, hero in heroes.items() if titles[name_key(hero.title)] == 1}
        self.titles.pop("", None)
        self.formation_of = lru_cache(maxsize=256)(self._formation)
        # What the set's abilities need, so that play skips the work for any mechanism that no card has.
        abilities = [ability for hero in heroes.values() for ability in hero.abilities()]
        self.words = {ability.word for ability in abilities}
        self.watched = {ability.word for ability in abilities if ability.of}
        self.has_boosts = any(ability.until for ability in abilities)
        self.varies = self.has_boosts or any(stance.varying for hero in heroes.values() for stance in hero.stances)
        self.watches_damage = bool(self.words & {"on_damage", "guard", "absorb"})
        self.changes_costs = bool(self.words & {"free", "forbid"})
        self.keeps_events = any(to.has(name) for each in abilities for to in targets_in(each) for name in READS_EVENTS)
        self.minds_range = self.keeps_events or any(
            proviso.name in ("melee", "ranged") for ability in abilities for proviso in ability.provisos
        )

    def stance(self, seat: Seat, slot: int) -> Stance:
        return self.heroes[seat.living[slot]].stances[slot]

    def formation(self, seat: Seat, enemy: Seat) -> Formation:
        fixed = self.formation_of(seat.living, enemy.living)
        if not self.varies or not (found := list(self._varying_figures(seat, enemy))):
            return fixed
        formation = Formation(*(list(getattr(fixed, name)) for name in Formation.__match_args__))
        for each, slot in found:
            formation.add(each.ability, slot, each.amount)
        return formation

    def attack(self, seat: Seat, enemy: Seat, slot: int) -> int:
        return max(0, self.formation(seat, enemy).attack[slot] + seat.unit(slot).attack)

    def health(self, seat: Seat, enemy: Seat, slot: int) -> int:
        return max(1, self.formation(seat, enemy).health[slot] + seat.unit(slot).health)

    def to_kill(self, seat: Seat, enemy: Seat, slot: int) -> int:
        """The damage that a living unit still has to take to be mortally wounded (PT-13)."""
        return self.health(seat, enemy, slot) + self.lethal_margin - seat.unit(slot).damage

    def working(self, seat: Seat, enemy: Seat, slot: int, figure: str, more: Iterable[Bearing] = ()) -> str:
        """A unit's attack or health as a sum, such as `3 + 1 Bard`."""
        parts = [
            (ability.amount, source)
            for source, ability, slots in self._fixed(seat.living, enemy.living)
            if ability.word == figure and slot in slots
        ]
        varying = [each for each, at in self._varying_figures(seat, enemy) if at == slot]
        parts += [(each.amount, each.card) for each in (*varying, *more) if each.ability.word == figure]
        parts.append((getattr(seat.unit(slot), figure, 0), "adjusted"))
        terms = (f" {'+' if amount > 0 else '−'} {abs(amount)} {source}" for amount, source in parts if amount)
        return f"{getattr(self.stance(seat, slot), figure, '')}{''.join(terms)}"

    def triggers(self, seat: Seat, word: str) -> list[tuple[int, str, Ability]]:
        """A side's triggers of one kind, each with its slot and its card."""
        found = []
        for slot, name in enumerate(seat.living):
            if name:
                found += [(slot, name, trigger) for trigger in self.stance(seat, slot).triggers.get(word, ())]
                found += [(slot, card, trigger) for card, trigger in seat.unit(slot).boosts if trigger.word == word]
        return found

    def held_by(self, word: str, seat: Seat, enemy: Seat) -> list[Bearing]:
        """A side's modifiers of one kind whose conditions are met, whomever they reach."""
        if word not in self.words:
            return []
        return [
            Bearing(card, ability, view, view.amount(ability))
            for card, ability, view in self._varying(seat, enemy, (word,))
            if view.allows(ability)
        ]

    def free_actions(self, seat: Seat, enemy: Seat) -> list[str]:
        return [each.ability.name for each in self.held_by("free", seat, enemy)]

    def bearing(
        self, word: str, seat: Seat, enemy: Seat, slot: int, other: Spot | None = None, attack_kind: str = ""
    ) -> list[Bearing]:
        """The modifiers of one kind that hold for a unit and that its Formation leaves out, perhaps in an attack."""
        found = []
        for side, opposite in ((seat, enemy), (enemy, seat)) if word in self.words else ():
            for card, ability, view in self._varying(side, opposite, (word,)):
                view.other, view.attack_kind = other, attack_kind
                is_left_out = word not in FIGURES or is_about_one_attack(ability)
                if is_left_out and view.fits(ability.to, (seat, slot)) and view.allows(ability):
                    found.append(Bearing(card, ability, view, view.amount(ability, (seat, slot))))
        return found

    def _varying(
        self, seat: Seat, enemy: Seat, words: Container[str]
    ) -> Iterator[tuple[str, Ability, "Viewpoint[Catalog]"]]:
        for slot, unit in enumerate(seat.units):
            if unit and not unit.is_corpse:
                for ability in self.heroes[unit.name].stances[slot].varying:
                    if ability.word in words:
                        yield unit.name, ability, Viewpoint(self, seat, enemy, slot)
                for card, ability in unit.boosts:
                    if ability.word in words:
                        yield card, ability, Viewpoint(self, seat, enemy, slot)

    def _varying_figures(self, seat: Seat, enemy: Seat) -> Iterator[tuple[Bearing, int]]:
        for side, opposite in ((seat, enemy), (enemy, seat)):
            for card, ability, view in self._varying(side, opposite, FIGURES):
                if not is_about_one_attack(ability) and view.holds(ability.provisos):
                    for spot in view.select(ability.to) if ability.target else [(side, view.slot)]:
                        if spot[0] is seat:
                            yield Bearing(card, ability, view, view.amount(ability, spot)), spot[1]

    def _fixed(self, living: Living, enemies: Living) -> Iterator[tuple[str, Ability, tuple[int, ...]]]:
        """Each fixed modifier that bears on this side: its card, and the slots that it covers."""
        for names, is_own in ((living, True), (enemies, False)):
            for slot, name in enumerate(names):
                if name:
                    for ability, reach in self.heroes[name].stances[slot].fixed:
                        if covered := reach.own[slot] if is_own else reach.enemy[slot]:
                            yield name, ability, covered

    def _formation(self, living: Living, enemies: Living) -> Formation:
        formation = Formation([0] * 9, [0] * 9, [0] * 9, [0] * 9, [0] * 9, [0] * 9)
        for slot, name in enumerate(living):
            if name:
                stance = self.heroes[name].stances[slot]
                formation.attack[slot], formation.health[slot] = stance.attack, stance.health
        for _, ability, slots in self._fixed(living, enemies):
            for slot in slots:
                if living[slot]:
                    formation.add(ability, slot, ability.amount)
        return formation
