"""A bot that prices each move in gold over the rounds that seem to be left, and makes the one that is worth most."""

from collections.abc import Mapping, Sequence
from itertools import combinations_with_replacement
from math import prod
from random import Random

from referee.core.notation.moves import Move
from referee.games.from_nothing import moves
from referee.games.from_nothing.cards import BUILDING, UNIT, WORKER, Definition
from referee.games.from_nothing.dealer import HandAndArmy
from referee.games.from_nothing.play.city import income
from referee.games.from_nothing.play.plays import builds_left
from referee.games.from_nothing.rules import FromNothingRules
from referee.games.from_nothing.state import FromNothingState, Seat

# What an ability is worth to a city that lacks it, in gold a round.
_PERK_WORTH = {"extra_draw": 1.6, "extra_worker_draw": 1.6, "extra_build": 0.6, "extra_unit": 0.2}
_DEFENCE_WORTH = {"fire_station": 0.5, "stealth_immunity": 0.2}
_CARD_WORTH = 3.0
_WORKER_WORTH = 1.5
_MAX_GUESSED_KINDS = 12


class FromNothingBot:
    def __init__(self, rules: FromNothingRules) -> None:
        catalog = self.catalog = rules.catalog
        self.unit_cards = sorted((catalog.cards[name] for name in catalog.of_type[UNIT]), key=lambda card: -card.count)
        self._odds: dict[tuple[int, int], float] = {}

    def __call__(
        self, seen: FromNothingState, player: str, hand: Sequence[str], choices: Sequence[Move | None], random: Random
    ) -> Move | None:
        turn = _Turn(self, seen, player, hand)
        options = [move for move in choices if move]
        # The phases come in order, so anything worth doing in an earlier one is done first.
        for kinds in (moves.Work, moves.Build, moves.Enlist | moves.Swap):
            priced = [(turn.worth(move), random.random(), move) for move in options if isinstance(move, kinds)]
            if priced and (best := max(priced))[0] > 0:
                return best[2]
        last = [move for move in options if not isinstance(move, moves.Work | moves.Build | moves.Enlist | moves.Swap)]
        return max(last or options, key=lambda move: (turn.worth(move), random.random()))

    def odds(self, unseen: int, margin: int) -> float:
        """The chance that so many unseen units have no more than `margin` health between them."""
        if (unseen, margin) not in self._odds:
            cards = self.unit_cards[:_MAX_GUESSED_KINDS]
            armies = [
                (prod(card.count for card in army), sum(card.health for card in army))
                for army in combinations_with_replacement(cards, unseen)
            ]
            total = sum(weight for weight, _ in armies)
            self._odds[unseen, margin] = sum(weight for weight, health in armies if health <= margin) / total
        return self._odds[unseen, margin]


class _Turn:
    def __init__(self, bot: FromNothingBot, state: FromNothingState, player: str, hand: Sequence[str]) -> None:
        catalog = self.catalog = bot.catalog
        self.bot, self.state, self.seat = bot, state, state.seats[player]
        self.hand = [catalog.cards[name] for name in hand]
        self.army = [catalog.cards[name] for name in (hand.army if isinstance(hand, HandAndArmy) else ())]
        self.rivals = [seat for name, seat in state.seats.items() if name != player and name not in state.conceded]
        self.rounds = min(self._rounds_to_target(seat) for seat in state.seats.values())
        self.is_threatened = any(catalog.perk(seat, "military_hq") for seat in self.rivals)
        self.has_hq = bool(catalog.perk(self.seat, "military_hq"))
        self.income = income(catalog, self.seat.city)
        self._best_worth: dict[str, float] = {}

    def _rounds_to_target(self, seat: Seat) -> int:
        gold, paid, rounds = seat.gold, income(self.catalog, seat.city), 0
        while gold < self.catalog.target_gold and rounds < 12:
            paid += 2
            gold, rounds = gold + paid, rounds + 1
        return max(1, rounds)

    def worth(self, move: Move) -> float:
        cards = self.catalog.cards
        match move:
            case moves.Work(cards=names):
                return self._crew_worth([cards[name] for name in names])
            case moves.Build(card=name, square=square):
                return self._building_worth(cards[name], square)
            case moves.Enlist(card=name):
                return self._unit_worth(cards[name]) - self._price_of_an_army(cards[name])
            case moves.Swap(old=int(number), card=name) if number <= len(self.army):
                return self._unit_worth(cards[name]) - self._unit_worth(self.army[number - 1]) - 0.5
            case moves.Discard(card=name):
                return -self._keep_worth(cards[name])
            case moves.Attack(defender=defender, units=names):
                return self._attack_worth(self.state.seats[defender], [cards[name] for name in names])
        return self._reward_worth(move, self.state.seats[self.state.battle.defender]) if self.state.battle else 0

    def _crew_worth(self, crew: list[Definition]) -> float:
        """The whole crew is played at once, for the buildings that it pays for."""
        if self.state.has_worked:
            return 0
        workers, total = sum(card.workers for card in crew), 0.0
        builds = builds_left(self.catalog, self.state, self.seat) + sum(card.perks["extra_build"] for card in crew)
        for card in sorted((card for card in self.hand if card.type == BUILDING), key=self._best, reverse=True):
            if builds > 0 and card.cost <= workers:
                workers, total = workers - card.cost, total + self._best(card)
                builds += card.perks["extra_build"] - 1
        thrift = _WORKER_WORTH * min(1, (self.rounds - 1) / 4)
        return total - thrift * sum(card.workers + 0.2 for card in crew)

    def _best(self, card: Definition) -> float:
        if card.name not in self._best_worth:
            empty = (square for square in self.catalog.squares if square not in self.seat.city)
            self._best_worth[card.name] = max((self._building_worth(card, square) for square in empty), default=0)
        return self._best_worth[card.name]

    def _building_worth(self, card: Definition, square: str) -> float:
        catalog, city = self.catalog, self.seat.city
        neighbours = catalog.neighbours[square]
        gain = income(catalog, {**city, square: card.name}) - self.income
        room = len([other for other in neighbours if other not in city])
        gain_later = 0.3 * room * (card.perks["adjacent_gold"] + card.perks["gold_per_adjacent"])
        perks = sum(self._perk_worth(word) for word, amount in card.perks.items() for _ in range(amount))
        is_doomed = not card.perks["fire_station"] and any(other in self.seat.fires for other in neighbours)
        rounds = 1 if is_doomed else self.rounds
        later = (gain_later + perks) * (rounds - 1)
        return gain * rounds + later + self._effects_worth(card, "on_enter", 0) + 0.01 * room

    def _perk_worth(self, word: str) -> float:
        owned = self.catalog.perk(self.seat, word)
        if word in _PERK_WORTH:
            return _PERK_WORTH[word] * min(1, self.rounds / 6) / (1 + owned)
        if owned:
            return 0
        if word == "military_hq":
            strength = sum(sorted(card.attack for card in self.army + self.hand)[-3:])
            return strength * (0.4 if any(seat.army for seat in self.rivals) else 0.1)
        if word == "fire_station" and self.seat.fires:
            return 5
        return _DEFENCE_WORTH.get(word, 0) if self.is_threatened else 0

    def _effects_worth(self, card: Definition, trigger: str, rival_gold: int) -> float:
        worths = {"gain": 1, "draw": _CARD_WORTH if self.rounds > 1 else 0, "plunder": 1 + 1 / len(self.rivals)}
        return sum(
            worths[effect.word] * (min(effect.amount, rival_gold) if effect.word == "plunder" else effect.amount)
            for effect in card.effects(trigger)
        )

    def _unit_worth(self, card: Definition) -> float:
        attack = (card.attack + 1.5 * len(card.abilities)) * (1 if self.has_hq else 0.5)
        return attack + card.health * (1 if self.is_threatened else 0.6)

    def _price_of_an_army(self, card: Definition) -> float:
        """A city without an army cannot be attacked, so a first unit has to be worth the risk."""
        if self.army or not self.is_threatened:
            return 0
        return 4 if self.has_hq else 8

    def _keep_worth(self, card: Definition) -> float:
        if card.type == WORKER:
            spare = sum(other.workers for other in self.hand) > 7
            return card.workers * (0.5 if spare else 2)
        return self._best(card) / (1 + card.cost / 2) if card.type == BUILDING else self._unit_worth(card) / 2

    def _attack_worth(self, rival: Seat, party: list[Definition]) -> float:
        known = sum(self.catalog.cards[unit.name].health for unit in rival.army if unit.is_face_up)
        unseen = len([unit for unit in rival.army if not unit.is_face_up])
        odds = self.bot.odds(unseen, sum(card.attack for card in party) - known)
        ruin = max((self._loss(rival, rival.city, square) for square in rival.city), default=0)
        prize = max(3, ruin, *(self._effects_worth(card, "reward", rival.gold) for card in party))
        return odds * prize - (1 - odds) * 1.5 * max(map(self._unit_worth, party)) - 0.01 * len(party)

    def _loss(self, rival: Seat, city: Mapping[str, str], square: str) -> float:
        """What it is worth to this player that a rival loses a building."""
        catalog, card = self.catalog, self.catalog.cards[city[square]]
        paid = income(catalog, city) - income(catalog, {other: name for other, name in city.items() if other != square})
        perks = sum(_PERK_WORTH.get(word, 0) for word in card.perks) + 2 * card.perks["military_hq"]
        share = 1 if rival.gold >= max(seat.gold for seat in self.rivals) else 0.5
        return (paid + perks) * self.rounds * share

    def _reward_worth(self, move: Move, rival: Seat) -> float:
        cards = self.catalog.cards
        match move:
            case moves.Destroy(square=square):
                return self._loss(rival, rival.city, square)
            case moves.Burn(square=square) if not self.catalog.station_on_watch(rival):
                next_door = [other for other in self.catalog.neighbours[square] if other in rival.city]
                spread = sum(self._loss(rival, rival.city, other) for other in next_door)
                return self._loss(rival, rival.city, square) + spread * (1 - 1 / self.rounds)
            case moves.Kill(unit=name):
                return self._unit_worth(cards[name]) / 2
            case moves.Capture(unit=name) if self.rounds > 1:
                # Taking the last unit would leave a peaceful city, which cannot be attacked again.
                return self._unit_worth(cards[name]) * (2 if len(rival.army) > 1 else 1)
            case moves.Claim(unit=name):
                return self._effects_worth(cards[name], "reward", rival.gold)
        return 0


BOT = FromNothingBot
