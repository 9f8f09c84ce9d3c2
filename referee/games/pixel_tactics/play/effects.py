"""What abilities do, and what happens to a unit that is hurt or dies."""

from dataclasses import dataclass, replace

from referee.cards.words import counted
from referee.core.abilities import Ability, Scene, plain
from referee.core.notation.moves import UNSEEN
from referee.core.verdicts import Notes
from referee.core.vocabulary import Kind
from referee.games.pixel_tactics.abilities import VOCABULARY
from referee.games.pixel_tactics.catalog import Catalog
from referee.games.pixel_tactics.grid import ENEMY_REACH, LEADER, NO_SLOT, OWN_REACH, SLOTS
from referee.games.pixel_tactics.state import Seat, TacticsState, Unit
from referee.toolkit.reminders import reminder

Spot = tuple[Seat, int]


@dataclass(slots=True)
class TacticsScene(Scene[Spot]):
    """The table as one player's ability sees it. `other` is the unit that it chose, attacked or was attacked by."""

    catalog: Catalog
    state: TacticsState
    notes: Notes
    own: Seat
    enemy: Seat
    slot: int = NO_SLOT
    other: Spot | None = None

    def units(self, effect: Ability) -> list[Spot]:
        target = effect.target
        if target in OWN_REACH:
            spots = [(self.own, slot) for slot in OWN_REACH[target][self.slot]]
        elif target in ENEMY_REACH:
            spots = [(self.enemy, slot) for slot in ENEMY_REACH[target][self.slot]]
        elif target == "corpses":
            spots = [(self.own, slot) for slot in SLOTS]
        else:
            spots = [self.other] if self.other else []
        wants_corpses = target in ("corpse", "corpses")
        return [(seat, at) for seat, at in spots if (unit := seat.units[at]) and unit.is_corpse == wants_corpses]

    def opposite(self, seat: Seat) -> Seat:
        return self.enemy if seat is self.own else self.own

    def trigger(self, word: str, spot: Spot, card: str, other: Spot | None = None) -> None:
        """Run what the unit in `spot` does on this occasion, and show any text that the players must apply (R-4)."""
        seat, slot = spot
        stance = self.catalog.heroes[card].stances[slot]
        if self.notes.wanted:
            self.remind(card, stance.by_hand)
        if effects := stance.triggers.get(word):
            if self.notes.wanted:
                text = VOCABULARY.text([Ability(word, Kind.TRIGGER, effects=effects)])
                self.notes.append(f"{seat.player}'s {card} reads: {plain(text)}")
            replace(self, own=seat, enemy=self.opposite(seat), slot=slot, other=other).run(effects)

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

    def wound(self, spot: Spot, amount: int) -> None:
        """Add damage, or with a negative amount take it off."""
        seat, slot = spot
        unit = seat.unit(slot)
        damage = max(0, unit.damage + amount)
        seat.put(slot, unit._replace(damage=damage))
        if self.notes.wanted:
            change = f"takes {amount}" if amount >= 0 else f"heals {unit.damage - damage}"
            self.notes.append(f"{seat.label(slot)} {change}: {self.condition(spot)}")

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

    def draw_cards(self, wanted: int) -> None:
        own = self.own
        drawn = wanted if own.deck is None else min(wanted, own.deck)
        if own.deck is None:
            self.notes.append(f"Assumed: {own.player}'s deck has {counted(wanted, 'card')} to draw.")
        else:
            own.deck -= drawn
        if own.hand is not None:
            own.hand += drawn
        if self.notes.wanted:
            holds = "" if own.hand is None else f" and holds {own.hand}"
            empty = " The deck is empty." if own.deck == 0 else ""
            self.notes.append(f"{own.player} draws {counted(drawn, 'card')}{holds}.{empty}")

    def damage(self, spot: Spot, effect: Ability) -> None:
        self.wound(spot, effect.amount)

    def heal(self, spot: Spot, effect: Ability) -> None:
        if spot[0].unit(spot[1]).damage:
            self.wound(spot, -effect.amount)
        elif spot == self.other:
            self.notes.append(f"{spot[0].label(spot[1])} has no damage to heal.")

    def defeat(self, spot: Spot, effect: Ability) -> None:
        if spot[1] != LEADER and spot[0].living[spot[1]]:
            self.kill([spot], "is defeated at once")

    def revive(self, spot: Spot, effect: Ability) -> None:
        seat, slot = spot
        seat.put(slot, Unit(seat.unit(slot).name, deed="revived"))
        self.notes.append(f"{seat.label(slot)} is revived with no damage. It can act from the next wave.")

    def clear(self, spot: Spot, effect: Ability | None = None) -> None:
        seat, slot = spot
        if self.notes.wanted:
            self.notes.append(f"{seat.label(slot)} goes to the discard pile.")
        seat.discard += (seat.unit(slot).name,)
        seat.put(slot, None)

    def draw(self, effect: Ability) -> None:
        self.draw_cards(effect.amount)

    def opponent_discards(self, effect: Ability) -> None:
        enemy, lost = self.enemy, effect.amount
        if enemy.hand is None:
            self.notes.append(f"Assumed: {enemy.player} has {counted(lost, 'card')} to discard.")
        else:
            lost = min(lost, enemy.hand)
            enemy.hand -= lost
        known = enemy.held if enemy.hand == 0 else ()
        enemy.discard += known + (UNSEEN,) * (lost - len(known))
        enemy.held = ()
        self.notes.append(f"{enemy.player} discards {counted(lost, 'card')} at random.")

    def gain(self, effect: Ability) -> None:
        if self.own.player == self.state.turn:
            self.state.actions += effect.amount
            self.notes.append(f"{self.own.player} gains {counted(effect.amount, 'action')}.")
