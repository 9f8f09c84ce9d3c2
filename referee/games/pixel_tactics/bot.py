"""A bot that gives each legal move a worth, in points of damage, and takes the best."""

from collections.abc import Iterable, Sequence
from random import Random

from referee.core.abilities import Ability
from referee.core.notation.moves import Move
from referee.core.verdicts import SILENCE
from referee.games.pixel_tactics.effects import Battle, Spot
from referee.games.pixel_tactics.grid import ENEMY_REACH, LEADER, NO_SLOT, OWN_REACH, ROW_SLOTS, SLOT_OF
from referee.games.pixel_tactics.moves import Attack, Clear, Draw, Lead, Order, Recruit, Restructure, Use
from referee.games.pixel_tactics.roster import Roster
from referee.games.pixel_tactics.state import Match
from referee.games.pixel_tactics.targets import blocker

GAME_WON = 100.0
CARD = 2.4
ACTION = 2.2
_PER_POINT = {"attack": 0.45, "health": 0.2, "armor": 0.5, "extra_actions": 1.5, "ranged": 0.7, "intercept": 0.4}


class Tactician:
    def __init__(self, roster: Roster) -> None:
        self.roster = roster

    def __call__(
        self, seen: Match, player: str, hand: Sequence[str], moves: Sequence[Move | None], random: Random
    ) -> Move | None:
        outlook = _Outlook(Battle(self.roster, seen, SILENCE, *seen.facing(player)), len(hand))
        return max(moves, key=lambda move: outlook.worth(move) + 0.6 * random.random())


class _Outlook:
    """One decision. It reads the table through `battle`, and changes nothing on it."""

    def __init__(self, battle: Battle, cards_in_hand: int) -> None:
        self.battle, self.roster, self.own, self.enemy = battle, battle.roster, battle.own, battle.enemy
        self.cards_in_hand = cards_in_hand
        self._postings: dict[tuple[str, int], float] = {}

    def worth(self, move: Move | None) -> float:
        heroes, own = self.roster.heroes, self.own
        match move:
            case Restructure():
                slot = SLOT_OF[move.slot]
                return self._posting(own.living[slot], SLOT_OF[move.target], slot) - self._posting(
                    own.living[slot], slot
                )
            case Recruit():
                slot = SLOT_OF[move.slot]
                on_enter = heroes[move.card].stances[slot].triggers.get("on_enter", ())
                return 0.8 + self._posting(move.card, slot) + self._effects(on_enter, slot)
            case Attack():
                return self._attack(SLOT_OF[move.slot], SLOT_OF[move.target])
            case Use():
                power = self.roster.stance(own, SLOT_OF[move.slot]).power
                return self._effects(power.effects if power else (), SLOT_OF[move.slot], self._chosen(move))
            case Order():
                order = heroes[move.card].order
                return self._effects(order.effects if order else (), NO_SLOT, self._chosen(move)) - CARD
            case Clear():
                return sum(self._clearing(SLOT_OF[slot]) for slot in move.slots)
            case Draw():
                return max(0.7, 3.2 - 0.8 * self.cards_in_hand)
            case Lead():
                # Leaders are revealed together, so this looks at no other leader. The noise outweighs small gaps.
                stance = heroes[move.card].stances[LEADER]
                return 0.01 * (2 * stance.attack + stance.health + 6 * len((*stance.modifiers, *stance.triggers)))
        return 0.5

    def _chosen(self, move: Use | Order) -> Spot | None:
        return (self.battle.state.facing(move.owner)[0], SLOT_OF[move.target]) if move.target else None

    def _attack(self, slot: int, target: int) -> float:
        roster, own, enemy = self.roster, self.own, self.enemy
        amount = max(0, roster.attack(own, enemy, slot) - roster.formation(enemy, own).armor[target])
        worth = self._harm((enemy, target), amount)
        worth += self._effects(roster.stance(own, slot).triggers.get("on_attack", ()), slot, (enemy, target))
        for effect in roster.stance(enemy, target).triggers.get("on_attacked", ()):
            if effect.target == "attacker" and effect.word in ("damage", "defeat"):
                worth += 0.5 * self._harm((own, slot), effect.amount or 9)
        return worth

    def _harm(self, spot: Spot, amount: int) -> float:
        """What it is worth to add this damage, or with a negative amount to heal it."""
        side, slot = spot
        left = self.roster.to_kill(side, self.battle.opposite(side), slot)
        amount = max(amount, -side.unit(slot).damage)
        if slot == LEADER:
            # The longer a game drags on, the more the bot goes for the leader.
            per_point, life = 1.15 + 0.1 * max(0, self.battle.state.round - 8) * (side is self.enemy), GAME_WON
        else:
            guards_leader = slot == LEADER - 3
            per_point, life = 0.75 + 0.2 * guards_leader, 1.5 + 0.5 * self.roster.stance(side, slot).attack
        lost = max(left, 0) - max(left - amount, 0)
        worth = per_point * lost * (1 if amount > 0 else 0.7) + life * ((left > 0) - (left > amount))
        return worth if side is self.enemy else -worth

    def _effects(self, effects: Iterable[Ability], slot: int, other: Spot | None = None) -> float:
        self.battle.slot, self.battle.other = slot, other
        worth = 0.0
        for effect in effects:
            if effect.target:
                worth += sum(self._effect_on(spot, effect) for spot in self.battle.units(effect))
            elif effect.word == "draw":
                worth += min(effect.amount, self.own.deck or 0) * max(0.7, 2.6 - 0.4 * self.cards_in_hand)
            elif effect.word == "opponent_discards":
                worth += min(effect.amount, self.enemy.hand or 0) * 2.2
            else:
                worth += effect.amount * ACTION
        return worth

    def _effect_on(self, spot: Spot, effect: Ability) -> float:
        side, slot = spot
        match effect.word:
            case "damage":
                return self._harm(spot, effect.amount)
            case "heal":
                return self._harm(spot, -effect.amount)
            case "defeat":
                return 0 if slot == LEADER else self._harm(spot, 999)
            case "revive":
                return CARD + self._posting(side.unit(slot).name, slot)
        return self._clearing(slot)

    def _clearing(self, slot: int) -> float:
        if not self.cards_in_hand and not self.own.deck:
            return 0
        is_refilled_now = slot in ROW_SLOTS[self.battle.state.wave] and self.cards_in_hand > 0
        return 1.2 + 0.9 * is_refilled_now + 1.2 * (slot == LEADER - 3)

    def _posting(self, card: str, slot: int, leaving: int = NO_SLOT) -> float:
        """What a hero is worth in a slot, for as long as it stays."""
        if (card, slot) not in self._postings:
            self._postings[card, slot] = self._lasting_worth(card, slot)
        stands_behind_itself = leaving % 3 == slot % 3 and 0 <= leaving < slot
        return self._postings[card, slot] - stands_behind_itself

    def _lasting_worth(self, card: str, slot: int) -> float:
        own, stance = self.own, self.roster.heroes[card].stances[slot]
        is_ranged = any(ability.word == "ranged" for ability in stance.modifiers)
        can_strike = is_ranged or blocker(own, slot) is None
        strike = 0.4 * stance.attack * (1 if is_ranged or slot < 3 else 0.6) * can_strike
        worth = max(strike, 1.4 * bool(stance.power)) + 0.4 * len(stance.triggers)
        worth += stance.health * (0.3 if slot == LEADER - 3 else 0.1) + (slot == LEADER - 3)
        for ability in stance.modifiers:
            side, reach = (self.enemy, ENEMY_REACH) if ability.target in ENEMY_REACH else (own, OWN_REACH)
            covered = sum(bool(side.living[at]) or at == slot for at in reach[ability.target or "self"][slot])
            points = _PER_POINT[ability.name or ability.word] * (ability.amount or 1) * covered
            worth += points if side is own else -points
        return worth
