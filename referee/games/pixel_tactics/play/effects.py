"""What abilities do, and what happens to a unit that is hurt or dies."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from referee.core.abilities import Ability, plain
from referee.core.notation.moves import UNSEEN
from referee.core.verdicts import Notes
from referee.core.vocabulary import ALL, Kind
from referee.games.pixel_tactics.abilities.selecting import EVERYTHING, Spot, Viewpoint, same, share_an_area
from referee.games.pixel_tactics.abilities.words import (
    ALWAYS_ASKS,
    PLAYS_ORDERS,
    VOCABULARY,
)
from referee.games.pixel_tactics.catalog import Catalog
from referee.games.pixel_tactics.grid import LEADER
from referee.games.pixel_tactics.play import hands
from referee.games.pixel_tactics.play.targets import can_take
from referee.games.pixel_tactics.state import Boost, Place, TacticsState, Task, Unit
from referee.toolkit.reminders import reminder

MAX_CHAIN = 100
TAKE_OVER = "take_over"
"""The task of a player whose `guard` may take some damage that was just dealt."""


def place_of(spot: Spot) -> Place:
    return spot[0].player, spot[1]


@dataclass(slots=True, kw_only=True)
class TacticsScene(Viewpoint[Catalog]):
    """Where one card's effects happen. Each effect on a unit is a method, and those on hands are in `hands`."""

    state: TacticsState
    notes: Notes
    card: str = ""
    cause: str = ""
    """The trigger that is being run."""

    def run(self, effects: Sequence[Ability], answered: Ability | None = None) -> None:
        """Run effects until one has to ask. `answered` is the one whose choice is already in `chosen`."""
        for index, effect in enumerate(effects):
            if effect.provisos and not effect.until and not self.holds(effect.provisos):
                continue
            is_choice = effect.to.is_chosen and not effect.repeats_choice and effect is not answered
            if is_choice or effect.word in ALWAYS_ASKS:
                self.wait(effects[index:], self._choices_in(effect))
                return
            if effect.target:
                self.last_amount = self.perform(effect, self.units(effect))
            elif effect.until:
                self.hand_out((self.own, LEADER), effect, self.amount(effect))
            else:
                self.last_amount = hands.EFFECTS[effect.word](self, self.amount(effect))

    def _choices_in(self, effect: Ability) -> int:
        if effect.is_split or effect.word == "free_orders":
            return self.amount(effect)
        if effect.word in PLAYS_ORDERS:
            return 1
        is_counted = effect.to.is_chosen and not effect.repeats_choice and effect.word != "rearrange"
        is_whole_area = effect.to.is_area and effect.word in ALWAYS_ASKS
        return effect.to.most if is_counted and not is_whole_area else EVERYTHING

    def wait(self, effects: Sequence[Ability], left: int) -> None:
        other, chosen = self.other and place_of(self.other), tuple(map(place_of, self.chosen))
        task = Task(self.own.player, self.card, tuple(effects), left, self.slot, other, chosen, self.last_amount)
        self.state.tasks += (task,)

    def units(self, effect: Ability) -> list[Spot]:
        """What the effect reaches, once any choice has been made."""
        target = effect.to
        if target.is_area and not effect.repeats_choice:
            area = self.chosen[:1]
            self.chosen = tuple(s for s in self.select(target) if area and share_an_area(target, area[0], s))
        return list(self.chosen) if target.is_chosen else self.select(target)

    def perform(self, effect: Ability, spots: Iterable[Spot], share: int = 0) -> int:
        """Apply one effect to each spot that holds what it needs. Returns how much it dealt or healed."""
        total = 0
        # Every amount is fixed first, so that the first unit's fate does not change the second's.
        for spot, amount in [(spot, share or self.amount(effect, spot)) for spot in spots]:
            if can_take(effect.word, spot):
                if effect.until:
                    self.hand_out(spot, effect, amount)
                else:
                    total += getattr(self, effect.word)(spot, amount) or 0
        return total

    def hand_out(self, spot: Spot, effect: Ability, amount: int) -> None:
        seat, slot = spot
        to = VOCABULARY.targets["self"] if effect.target else effect.to
        count = ALL if effect.count == ALL else ""
        lasting = replace(effect, amount=amount, count=count, per=None, target=to.name, to=to, repeats_choice=False)
        unit = seat.unit(slot)
        seat.put(slot, unit._replace(boosts=(*unit.boosts, Boost(self.card, lasting))))
        if self.notes.wanted:
            self.notes.append(plain(VOCABULARY.text([lasting], seat.label(slot))))

    # Triggers.

    def trigger(self, word: str, spot: Spot, card: str, other: Spot | None = None, amount: int = 0) -> None:
        """Something has happened to the unit in `spot`. Run its own ability, and then those that watch it (PT-19)."""
        stance = self.catalog.heroes[card].stances[spot[1]]
        if self.notes.wanted:
            self.remind(card, stance.by_hand)
        for trigger in stance.triggers.get(word, ()):
            if not trigger.of:
                self._scene_of(spot, card, word, other, amount).fire(trigger)
        if word in self.catalog.watched:
            for seat in (spot[0], self.opposite(spot[0])):
                for slot, name, trigger in self.catalog.triggers(seat, word):
                    scene = self._scene_of((seat, slot), name, word, other, amount)
                    if trigger.of and scene.fits(trigger.of, spot, has_died=True):
                        scene.chosen = (spot,)
                        scene.fire(trigger)

    def announce(self, word: str, player: str) -> None:
        """Something has happened that is of no one unit, such as an order. Run this player's abilities for it."""
        if word in self.catalog.words:
            seat = self.state.seats[player]
            for slot, name, trigger in self.catalog.triggers(seat, word):
                self._scene_of((seat, slot), name, word).fire(trigger)

    def _scene_of(
        self, spot: Spot, card: str, cause: str, other: Spot | None = None, amount: int = 0
    ) -> "TacticsScene":
        seat, slot = spot
        kind = self.attack_kind if other else ""
        return TacticsScene(
            self.catalog,
            seat,
            self.opposite(seat),
            slot,
            other,
            kind,
            (),
            amount,
            state=self.state,
            notes=self.notes,
            card=card,
            cause=cause,
        )

    def fire(self, trigger: Ability) -> None:
        if not self.allows(trigger):
            return
        self.state.chain += 1
        if self.state.chain <= MAX_CHAIN:
            if self.notes.wanted:
                self.notes.append(f"{self.own.player}'s {self.card} reads: {plain(VOCABULARY.text([trigger]))}")
            self.run(trigger.effects)
        elif self.state.chain == MAX_CHAIN + 1:
            self.notes.append(f"One move sets off at most {MAX_CHAIN} abilities, so the chain stops here (PT-19).")

    def remind(self, card: str, by_hand: str) -> None:
        if text := f"{by_hand} {self.catalog.heroes[card].text}".strip():
            note = reminder(card, text)
            if note not in self.notes:
                self.notes.append(note)

    def remind_of_table(self) -> None:
        """R-4: any unit's text may bear on an attack, or on the end of a wave."""
        if self.notes.wanted and self.catalog.has_text:
            for seat in (self.own, self.enemy):
                for slot, name in enumerate(seat.living):
                    if name:
                        self.remind(name, self.catalog.stance(seat, slot).by_hand)

    # Damage and death.

    def hurt(self, spot: Spot, amount: int) -> None:
        """Deal damage that has got past any armor or ward. This scene's unit, if it has one, is what deals it."""
        if not self.catalog.watches_damage or not amount:
            self.wound(spot, amount)
            return
        seat, slot = spot
        passed = 0
        if takers := self._protectors("absorb", spot):
            passed = min(amount, max(0, amount + 1 - self.catalog.to_kill(seat, self.opposite(seat), slot)))
        self.wound(spot, amount - passed)
        if passed:
            self.wound(takers[0], passed)
        if amount > passed and (guards := self._protectors("guard", spot)):
            scene = self._scene_of(guards[0], seat.living[guards[0][1]], "", spot)
            scene.chosen = tuple(guards)
            scene.wait([Ability(TAKE_OVER, Kind.EFFECT, is_split=True)], amount - passed)
        if self.slot >= 0 and self.own.living[self.slot] and self.cause != "on_damage":
            self.trigger("on_damage", (self.own, self.slot), self.own.living[self.slot], spot, amount)

    def _protectors(self, word: str, spot: Spot) -> list[Spot]:
        seat, slot = spot
        found = {each.view.slot for each in self.catalog.bearing(word, seat, self.opposite(seat), slot)}
        return [(seat, at) for at in sorted(found - {slot})]

    def wound(self, spot: Spot, amount: int) -> None:
        """Add damage, or with a negative amount take it off."""
        seat, slot = spot
        unit = seat.unit(slot)
        damage = max(0, unit.damage + amount)
        seat.put(slot, Unit(unit.name, damage, *unit[2:]))
        if self.catalog.keeps_events and amount > 0:
            self.note_event(spot, "hurt")
        if self.notes.wanted:
            change = f"takes {amount}" if amount >= 0 else f"heals {unit.damage - damage}"
            self.notes.append(f"{seat.label(slot)} {change}: {self.condition(spot)}")

    def note_event(self, spot: Spot, event: str) -> None:
        seat, slot = spot
        if event not in (unit := seat.unit(slot)).events:
            seat.put(slot, unit._replace(events=(*unit.events, event)))

    def condition(self, spot: Spot) -> str:
        seat, slot = spot
        unit, enemy = seat.unit(slot), self.opposite(seat)
        if unit.name == UNSEEN:
            return f"{unit.damage} damage. Assumed: it survives, as the position does not name it."
        health, working = self.catalog.health(seat, enemy, slot), self.catalog.working(seat, enemy, slot, "health")
        text = f"{unit.damage} damage on {health} health" + (f" ({working})." if " " in working else ".")
        if self.catalog.to_kill(seat, enemy, slot) <= 0:
            text += " It is mortally wounded, and dies when the wave ends unless it is healed."
        return text

    def kill(self, spots: list[Spot], how: str) -> None:
        """Turn heroes into corpses all at once, and then run what each does on dying (PT-19)."""
        names = [seat.living[slot] for seat, slot in spots]
        for seat, slot in spots:
            if self.notes.wanted:
                self.notes.append(f"{seat.label(slot)} {how} and leaves a corpse.")
            seat.put(slot, Unit(seat.living[slot], is_corpse=True))
        for spot, name in zip(spots, names, strict=True):
            self.trigger("on_death", spot, name)

    # The effects on units. Each is given its amount, whether or not it takes one.

    def damage(self, spot: Spot, amount: int) -> int:
        seat, slot = spot
        if "ward" in self.catalog.words:
            amount -= sum(each.amount for each in self.catalog.bearing("ward", seat, self.opposite(seat), slot))
        kind, self.attack_kind = self.attack_kind, ""
        self.hurt(spot, max(0, amount))
        self.attack_kind = kind
        return max(0, amount)

    def heal(self, spot: Spot, amount: int) -> int:
        damage = spot[0].unit(spot[1]).damage
        if damage and amount:
            self.wound(spot, -amount)
        elif not damage and any(same(spot, each) for each in (*self.chosen, self.other) if each):
            self.notes.append(f"{spot[0].label(spot[1])} has no damage to heal.")
        return min(damage, amount)

    def defeat(self, spot: Spot, amount: int) -> None:
        self.kill([spot], "is defeated at once")

    def revive(self, spot: Spot, amount: int) -> None:
        seat, slot = spot
        seat.put(slot, Unit(seat.unit(slot).name, deed="revived"))
        self.notes.append(f"{seat.label(slot)} is revived with no damage. It can act from the next wave.")

    def clear(self, spot: Spot, amount: int = 0) -> None:
        seat, slot = spot
        if self.notes.wanted:
            self.notes.append(f"{seat.label(slot)} goes to the discard pile.")
        seat.discard += (seat.unit(slot).name,)
        seat.put(slot, None)

    remove = clear

    def return_to_hand(self, spot: Spot, amount: int) -> None:
        seat, slot = spot
        self.notes.append(f"{seat.label(slot)} goes back to the hand.")
        hands.take_up(self.state, seat, seat.unit(slot).name)
        seat.put(slot, None)

    def switch(self, spot: Spot, amount: int) -> None:
        if spot[0] is self.own and self.slot != LEADER and self.own.living[self.slot]:
            self.exchange((self.own, self.slot), spot)
            self.slot, self.chosen = spot[1], ((self.own, self.slot),)

    def exchange(self, one: Spot, other: Spot) -> None:
        seat, units = one[0], one[0].units
        seat.put(one[1], units[other[1]])
        seat.put(other[1], units[one[1]])
        for slot in (other[1], one[1]):
            if seat.units[slot]:
                self.notes.append(f"{seat.label(slot)} is in its new slot.")

    def copy_power(self, spot: Spot, amount: int) -> None:
        seat, slot = spot
        stance = self.catalog.stance(seat, slot)
        if stance.power and stance.power.can_be_copied:
            self.notes.append(f"{seat.label(slot)} lends its power: {plain(stance.power.text)}")
            self.remind(seat.living[slot], stance.by_hand)
            replace(self, chosen=()).run(stance.power.effects)


def scene_for(catalog: Catalog, state: TacticsState, player: str, notes: Notes) -> TacticsScene:
    own = state.seats[player]
    return TacticsScene(catalog, own, state.seats[own.opponent], state=state, notes=notes)
