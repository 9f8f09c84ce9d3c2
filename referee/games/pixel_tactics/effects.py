"""What abilities do, and what happens to a unit that is hurt or dies."""

from dataclasses import dataclass, replace

from referee.cards.words import counted
from referee.core.abilities import Ability, Scene, plain
from referee.core.notation.moves import UNSEEN
from referee.core.verdicts import Notes
from referee.core.vocabulary import Kind
from referee.games.pixel_tactics.cards import VOCABULARY
from referee.games.pixel_tactics.grid import ENEMY_REACH, LEADER, NO_SLOT, OWN_REACH, SLOTS
from referee.games.pixel_tactics.roster import Roster
from referee.games.pixel_tactics.state import Match, Side, Unit

Spot = tuple[Side, int]


@dataclass(slots=True)
class Battle(Scene[Spot]):
    """The table as one player's ability sees it. `other` is the unit that it chose, attacked or was attacked by."""

    roster: Roster
    state: Match
    notes: Notes
    own: Side
    enemy: Side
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
        return [(side, at) for side, at in spots if (unit := side.units[at]) and unit.is_corpse == wants_corpses]

    def opposite(self, side: Side) -> Side:
        return self.enemy if side is self.own else self.own

    def trigger(self, word: str, spot: Spot, card: str, other: Spot | None = None) -> None:
        """Run what the unit in `spot` does on this occasion, and show any text that the players must apply (R-4)."""
        side, slot = spot
        stance = self.roster.heroes[card].stances[slot]
        if self.notes.wanted:
            self.remind(card, stance.by_hand)
        if effects := stance.triggers.get(word):
            if self.notes.wanted:
                text = VOCABULARY.text([Ability(word, Kind.TRIGGER, effects=effects)])
                self.notes.append(f"{side.player}'s {card} reads: {plain(text)}")
            replace(self, own=side, enemy=self.opposite(side), slot=slot, other=other).run(effects)

    def remind(self, card: str, by_hand: str) -> None:
        if text := f"{by_hand} {self.roster.heroes[card].text}".strip():
            self.notes.append(f'{card} reads: "{plain(text)}" If that applies, enter it with adjust.')

    def wound(self, spot: Spot, amount: int) -> None:
        """Add damage, or with a negative amount take it off."""
        side, slot = spot
        unit = side.unit(slot)
        damage = max(0, unit.damage + amount)
        side.put(slot, Unit(unit.name, damage, *unit[2:]))
        if self.notes.wanted:
            change = f"takes {amount}" if amount >= 0 else f"heals {unit.damage - damage}"
            self.notes.append(f"{side.label(slot)} {change}: {self.condition(spot)}")

    def condition(self, spot: Spot) -> str:
        side, slot = spot
        unit, enemy = side.unit(slot), self.opposite(side)
        if unit.name == UNSEEN:
            return f"{unit.damage} damage. Assumed: it survives, as the position does not name it."
        health, working = self.roster.health(side, enemy, slot), self.roster.working(side, enemy, slot, "health")
        text = f"{unit.damage} damage on {health} health" + (f" ({working})." if " " in working else ".")
        if self.roster.to_kill(side, enemy, slot) <= 0:
            text += " It is mortally wounded, and dies when the wave ends unless it is healed."
        return text

    def kill(self, spots: list[Spot], how: str) -> None:
        """Turn heroes into corpses all at once, and then run what each does on dying (PT-19)."""
        names = [side.living[slot] for side, slot in spots]
        for side, slot in spots:
            if self.notes.wanted:
                self.notes.append(f"{side.label(slot)} {how} and leaves a corpse.")
            side.put(slot, Unit(side.living[slot], is_corpse=True))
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
            empty = " The deck is empty." * (own.deck == 0)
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
        side, slot = spot
        side.put(slot, Unit(side.unit(slot).name, deed="revived"))
        self.notes.append(f"{side.label(slot)} is revived with no damage. It can act from the next wave.")

    def clear(self, spot: Spot, effect: Ability | None = None) -> None:
        side, slot = spot
        if self.notes.wanted:
            self.notes.append(f"{side.label(slot)} goes to the discard pile.")
        side.discard += (side.unit(slot).name,)
        side.put(slot, None)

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
        if self.own is self.state.sides[self.state.turn]:
            self.state.actions += effect.amount
            self.notes.append(f"{self.own.player} gains {counted(effect.amount, 'action')}.")
