"""A bot that gives each legal move a worth, in points of damage, and takes the best."""

from collections.abc import Iterable, Sequence
from random import Random
from statistics import median

from referee.core.abilities import Ability
from referee.core.notation.moves import Move
from referee.core.verdicts import SILENCE
from referee.games.pixel_tactics.abilities.selecting import Spot
from referee.games.pixel_tactics.cards import Stance
from referee.games.pixel_tactics.grid import LEADER, NO_SLOT, ROW_SLOTS, SLOT_OF
from referee.games.pixel_tactics.moves import Attack, Clear, Draw, Lead, Order, Pick, Recruit, Restructure, Use
from referee.games.pixel_tactics.play.effects import TAKE_OVER, TacticsScene, scene_for
from referee.games.pixel_tactics.play.targets import blocker, can_take
from referee.games.pixel_tactics.play.tasks import Waiting
from referee.games.pixel_tactics.rules import TacticsRules
from referee.games.pixel_tactics.state import TacticsState

GAME_WON = 100.0
CARD = 2.4
ACTION = 2.2
UNWEIGHED = 1.5
"""An effect that the bot does not look into."""
LEADERS_GUARD = LEADER - 3
_PER_POINT = {"attack": 0.45, "health": 0.2, "armor": 0.5, "extra_actions": 1.5, "ranged": 0.7, "intercept": 0.4}


class TacticsBot:
    def __init__(self, rules: TacticsRules) -> None:
        self.catalog = rules.catalog

    def __call__(
        self, seen: TacticsState, player: str, hand: Sequence[str], moves: Sequence[Move | None], random: Random
    ) -> Move | None:
        outlook = _Outlook(scene_for(self.catalog, seen, player, SILENCE), len(hand))
        return max(moves, key=lambda move: outlook.worth(move) + 0.6 * random.random())


class _Outlook:
    """One decision. It reads the table through `scene`, and changes nothing on it."""

    def __init__(self, scene: TacticsScene, cards_in_hand: int) -> None:
        self.scene, self.catalog, self.own, self.enemy = scene, scene.catalog, scene.own, scene.enemy
        self.cards_in_hand = cards_in_hand
        self._postings: dict[tuple[str, int], float] = {}

    def worth(self, move: Move | None) -> float:
        heroes, own = self.catalog.heroes, self.own
        match move:
            case Restructure():
                slot = SLOT_OF[move.slot]
                return self._posting(own.living[slot], SLOT_OF[move.target], slot) - self._posting(
                    own.living[slot], slot
                )
            case Recruit():
                slot = SLOT_OF[move.slot]
                on_enter = _own_effects(heroes[move.card].stances[slot], "on_enter")
                return 0.8 + self._posting(move.card, slot) + self._effects(on_enter, slot) - self._waste(move.card)
            case Attack():
                return self._attack(SLOT_OF[move.slot], SLOT_OF[move.target])
            case Use():
                power = self.catalog.stance(own, SLOT_OF[move.slot]).power
                return self._effects(power.effects if power else (), SLOT_OF[move.slot], self._chosen(move))
            case Order():
                order = heroes[move.card].order
                return self._effects(order.effects if order else (), NO_SLOT, self._chosen(move)) - CARD
            case Pick():
                return self._pick(move)
            case Clear():
                return sum(self._clearing(SLOT_OF[slot]) for slot in move.slots)
            case Draw():
                return max(0.7, 3.2 - 0.8 * self.cards_in_hand)
            case Lead():
                return self._leading(move.card)
        return 0.5

    def _waste(self, card: str) -> float:
        """What is lost by recruiting a hero whose order is worth far more than a card, and has yet to be allowed."""
        order = self.catalog.heroes[card].order
        if not order or self.scene.state.round > 1:
            return 0
        return max(0, self._effects(order.effects, NO_SLOT) - 3 * CARD)

    def _leading(self, card: str) -> float:
        """Leaders are revealed together, so this looks at no other. The noise outweighs all but a wide gap."""
        ratings = {name: _rating(hero.stances[LEADER]) for name, hero in self.catalog.heroes.items()}
        return 0.01 * ratings[card] + (ratings[card] > 1.5 * median(ratings.values()))

    def _chosen(self, move: Use | Order) -> Spot | None:
        return (self.scene.state.seats[move.owner], SLOT_OF[move.target]) if move.target else None

    def _pick(self, move: Pick) -> float:
        waiting = Waiting(self.catalog, self.scene.state)
        scene, effect, spot = waiting.scene, waiting.effect, waiting.spot((move.owner, SLOT_OF[move.target]))
        if effect.word == TAKE_OVER and scene.other:
            return self._harm(spot, move.amount) + self._harm(scene.other, -move.amount)
        if effect.word in ("swap", "rearrange"):
            return 0
        scene.chosen = (spot,)
        return sum(self._effect_on(at, effect, move.amount or scene.amount(effect, at)) for at in scene.units(effect))

    def _attack(self, slot: int, target: int) -> float:
        catalog, own, enemy = self.catalog, self.own, self.enemy
        amount = max(0, catalog.attack(own, enemy, slot) - catalog.formation(enemy, own).armor[target])
        worth = self._harm((enemy, target), amount)
        worth += self._effects(_own_effects(catalog.stance(own, slot), "on_attack"), slot, (enemy, target))
        for effect in _own_effects(catalog.stance(enemy, target), "on_attacked"):
            if effect.target == "attacker" and effect.word in ("damage", "defeat"):
                worth += 0.5 * self._harm((own, slot), effect.amount or 9)
        return worth

    def _harm(self, spot: Spot, amount: int) -> float:
        """What it is worth to add this damage, or with a negative amount to heal it."""
        seat, slot = spot
        left = self.catalog.to_kill(seat, self.scene.opposite(seat), slot)
        amount = max(amount, -seat.unit(slot).damage)
        if slot == LEADER:
            per_point, life = 1.15, GAME_WON
            if seat is self.enemy:  # The longer a game drags on, the more the bot goes for the leader.
                per_point += 0.1 * max(0, self.scene.state.round - 8)
        else:
            per_point, life = (
                0.95 if slot == LEADERS_GUARD else 0.75,
                1.5 + 0.5 * self.catalog.stance(seat, slot).attack,
            )
        lost = max(left, 0) - max(left - amount, 0)
        worth = per_point * lost * (1 if amount > 0 else 0.7)
        if 0 < left <= amount:
            worth += life
        elif amount < left <= 0:
            worth -= life
        return worth if seat is self.enemy else -worth

    def _effects(self, effects: Iterable[Ability], slot: int, other: Spot | None = None) -> float:
        scene = self.scene
        scene.slot, scene.other, scene.chosen = slot, other, (other,) if other else ()
        worth = 0.0
        for effect in effects:
            if effect.target and (other or not effect.to.is_chosen):
                worth += sum(self._effect_on(spot, effect, scene.amount(effect, spot)) for spot in scene.units(effect))
            elif effect.word in ("draw", "search"):
                worth += min(effect.amount, self.own.deck or 0) * max(0.7, 2.6 - 0.4 * self.cards_in_hand)
            elif effect.word in ("opponent_discards", "raid"):
                worth += min(effect.amount, self.enemy.hand or 0) * 2.2
            else:
                worth += effect.amount * ACTION if effect.word in ("gain", "delay") else UNWEIGHED
        return worth

    def _effect_on(self, spot: Spot, effect: Ability, amount: int) -> float:
        seat, slot = spot
        if not can_take(effect.word, spot):
            return 0
        match effect.word:
            case "damage":
                return self._harm(spot, amount)
            case "heal":
                return self._harm(spot, -amount)
            case "defeat" | "remove" | "return_to_hand" if seat.living[slot]:
                return self._harm(spot, 999)
            case "revive":
                worth = CARD + self._posting(seat.unit(slot).name, slot)
            case "clear":
                worth = self._clearing(slot)
            case _:
                worth = UNWEIGHED if amount >= 0 else -UNWEIGHED
        return worth if seat is self.own else -worth

    def _clearing(self, slot: int) -> float:
        if not self.cards_in_hand and not self.own.deck:
            return 0
        is_refilled_now = slot in ROW_SLOTS[self.scene.state.wave] and self.cards_in_hand > 0
        return (2.1 if is_refilled_now else 1.2) + (1.2 if slot == LEADERS_GUARD else 0)

    def _posting(self, card: str, slot: int, leaving: int = NO_SLOT) -> float:
        """What a hero is worth in a slot, for as long as it stays."""
        if (card, slot) not in self._postings:
            self._postings[card, slot] = self._lasting_worth(card, slot)
        stands_behind_itself = leaving % 3 == slot % 3 and 0 <= leaving < slot
        return self._postings[card, slot] - (1 if stands_behind_itself else 0)

    def _lasting_worth(self, card: str, slot: int) -> float:
        own, stance = self.own, self.catalog.heroes[card].stances[slot]
        is_ranged = any(ability.word == "ranged" for ability in stance.modifiers)
        can_strike = is_ranged or blocker(own, slot) is None
        strike = 0.4 * stance.attack * (1 if is_ranged or slot < 3 else 0.6) if can_strike else 0
        worth = max(strike, 1.4 if stance.power else 0) + 0.4 * len(stance.triggers)
        worth += 0.3 * stance.health + 1 if slot == LEADERS_GUARD else 0.1 * stance.health
        for ability, reach in stance.fixed:
            covered = sum(bool(own.living[at]) or at == slot for at in reach.own[slot])
            covered -= sum(bool(self.enemy.living[at]) or at == slot for at in reach.enemy[slot])
            worth += _PER_POINT[ability.name or ability.word] * (ability.amount or 1) * covered
        return worth + 0.5 * len(stance.varying)


def _rating(leader: Stance) -> int:
    return 2 * leader.attack + leader.health + 6 * len((*leader.modifiers, *leader.triggers))


def _own_effects(stance: Stance, word: str) -> list[Ability]:
    return [effect for trigger in stance.triggers.get(word, ()) if not trigger.of for effect in trigger.effects]


BOT = TacticsBot
