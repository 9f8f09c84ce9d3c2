"""What the rules look up: the cards and the board, and what they make of each unit as it stands."""

from collections import defaultdict
from collections.abc import Container
from functools import cached_property, lru_cache
from string import ascii_lowercase

from referee.cards.problems import Problems
from referee.core.abilities import Ability
from referee.core.setup import Setup
from referee.core.vocabulary import Kind
from referee.games.tsf.board import CENTRE, MAX_ROWS, read_board
from referee.games.tsf.cards import VOCABULARY, definitions
from referee.games.tsf.reach import Reach
from referee.games.tsf.state import Source, TsfState, Unit

ENRAGED_ATTACK = 2
_TAKE_ENEMIES = ("unit", "enemy", "enemies", "adjacent_enemies")


Usable = tuple[Source, int, Ability, Ability | None]
"""An ability with its source, its index among that card's usable ones, and what its target has to be."""


class Book:
    def __init__(self, setup: Setup) -> None:
        assert setup.cards.board is not None, "Game.checked gives every TSF set a board."
        self.setup, self.players = setup, setup.players
        self.seats = {player: seat for seat, player in enumerate(self.players)}
        self.cards = definitions(setup.cards)
        self.board = read_board(setup.cards.board, Problems())
        self.any_two_actions = setup.options["actions"] == "any_two"
        self.pays = {
            at: int(setup.options["centre"]) if field.kind == CENTRE else field.value
            for at, field in self.board.fields.items()
        }
        self.around_fields = {at: dict.fromkeys((at, *self.board.neighbours[at])) for at in self.pays}
        self.decks = [setup.decks[player].counts() if player in setup.decks else None for player in self.players]
        self.with_word: dict[str, dict[str, list[Ability]]] = defaultdict(dict)
        """By trigger or modifier, and then by card, the abilities with that word."""
        self.usable: dict[str, list[tuple[Ability, Ability | None]]] = {}
        """By card, the abilities that a player uses by choice, each with what its target has to be."""
        self.leaders = {name for name, card in self.cards.items() if card.is_leader}
        self.with_manual_text = {name for name, card in self.cards.items() if card.manual_text}
        self._abilities = lru_cache(10_000)(self._find_abilities)
        self._near = lru_cache(10_000)(self._find_near)
        self.reach = Reach(self.board)
        self._auras: set[str] = set()
        for card in self.cards.values():
            for ability in card.abilities:
                self.with_word[ability.word].setdefault(card.name, []).append(ability)
                if VOCABULARY.words[ability.word].is_activated:
                    self.usable.setdefault(card.name, []).append((ability, VOCABULARY.chosen(ability.effects)))
                if ability.kind is Kind.MODIFIER and ability.target != "self":
                    self._auras.add(ability.word)
        self._can_sicken = any(each.amount < 0 for abilities in self.with_word["health"].values() for each in abilities)
        self.a_walk_can_kill = "health" in self._auras
        self._granted = {ability.name for abilities in self.with_word["grant"].values() for ability in abilities}
        flight = (card for card, grants in self.with_word["grant"].items() if any(g.name == "flying" for g in grants))
        self._gait_changers = {*self.with_word["speed"], *flight}
        self.printed_gaits = {
            name: (card.speed, "flying" in card.traits)
            for name, card in self.cards.items()
            if not any(word in self._auras or name in self.with_word[word] for word in ("speed", "grant"))
        }
        """Speed and flight, for the cards on which only an attached effect could change them."""

    @cached_property
    def off_board(self) -> set[str]:
        """What looks like a hex is read as one, so that a refusal can say where the board ends (TSF-7)."""
        names = (*self.board.hexes, *self.players, *self.cards, *(card.id for card in self.setup.cards if card.id))
        spellings = {f"{column}{row}" for column in ascii_lowercase for row in range(MAX_ROWS + 1)}
        return spellings - {name.casefold() for name in names}

    def copies(self, seat: int, card: str) -> int:
        """How many of a card this player can own. A list with no leaders leaves them open (TSF-6)."""
        deck, definition = self.decks[seat], self.cards[card]
        if deck is None or (definition.is_leader and not any(self.cards[name].is_leader for name in deck)):
            return definition.most_copies * definition.is_in_set
        return deck[card]

    def income(self, state: TsfState, seat: int) -> dict[str, int]:
        return {at: self.pays[at] for at, holder in state.control.items() if holder == seat}

    def sources_on(self, state: TsfState, at: str, among: Container[str]) -> list[Source]:
        """The unit and its attached effects, as far as they are `among` some cards."""
        unit = state.units[at]
        found = [Source(unit.card, unit.seat, at, unit.id)] if unit.card in among else []
        for card, seat in unit.attached:
            if card in among:
                found.append(Source(card, seat, at, unit.id))
        return found

    def sources(self, state: TsfState, among: Container[str]) -> list[Source]:
        found = []
        for at, unit in state.units.items():
            if unit.attached or unit.card in among:
                found += self.sources_on(state, at, among)
        for seat, side in enumerate(state.sides):
            if side.permanents:
                found += [Source(card, seat) for card in side.permanents if card in among]
        return found

    def reached(self, state: TsfState, source: Source, ability: Ability) -> list[str]:
        """The hexes of the units that answer to the ability's `to` and `within`."""
        target, seat, found = ability.target, source.seat, []
        within = 1 if target in ("adjacent_allies", "adjacent_enemies") else ability.within
        units = state.units
        if target == "ally" and not within:
            return [at for at, unit in units.items() if unit.seat == seat]
        for at in filter(self._near(source.at, within).__contains__, units) if within else units:
            unit = units[at]
            if unit.seat != seat:
                is_reached = target in _TAKE_ENEMIES or (target == "self" and unit.id == source.unit)
            elif target in ("allies", "adjacent_allies"):
                is_reached = unit.id != source.unit
            elif target == "self":
                is_reached = unit.id == source.unit
            else:
                is_reached = target in ("ally", "unit") or (target == "leaders" and unit.card in self.leaders)
            if is_reached:
                found.append(at)
        return found

    def _find_near(self, at: str, within: int) -> frozenset[str]:
        return frozenset(to for to, apart in self.board.distances[at].items() if apart <= within) if at else frozenset()

    def modifiers(self, state: TsfState, at: str, word: str) -> list[tuple[Ability, str]]:
        """Those that hold for the unit on `at`, each with the card that it comes from."""
        bearers, unit = self.with_word[word], state.units[at]
        is_aura = word in self._auras
        if not (
            is_aura or unit.card in bearers or (unit.attached and not bearers.keys().isdisjoint(dict(unit.attached)))
        ):
            return []
        sources = self.sources(state, bearers) if is_aura else self.sources_on(state, at, bearers)
        return [
            (ability, source.card)
            for source in sources
            for ability in bearers[source.card]
            if (at == source.at if ability.target == "self" else at in self.reached(state, source, ability))
        ]

    def bonuses(self, state: TsfState, at: str, stat: str) -> list[tuple[int, str]]:
        """What is added to the printed `attack`, `health` or `speed`, each with its cause."""
        unit = state.units[at]
        found = [(ability.amount, card) for ability, card in self.modifiers(state, at, stat)]
        if unit.adjusted:
            found += [(amount, "adjusted") for name, amount in unit.adjusted if name == stat and amount]
        if stat == "attack" and "enraged" in unit.statuses:
            found.append((ENRAGED_ATTACK, "Enraged"))
        return found

    def stat(self, state: TsfState, at: str, stat: str) -> int:
        unit = state.units[at]
        value: int = getattr(self.cards[unit.card], stat)
        if unit.attached or unit.adjusted or unit.statuses or stat in self._auras or unit.card in self.with_word[stat]:
            value += sum(amount for amount, _ in self.bonuses(state, at, stat))
            return max(value, int(stat == "health"))
        return value

    def has_trait(self, state: TsfState, at: str, trait: str) -> bool:
        unit = state.units[at]
        if trait in self.cards[unit.card].traits:
            return True
        return trait in self._granted and any(each.name == trait for each, _ in self.modifiers(state, at, "grant"))

    def gait(self, state: TsfState, at: str) -> tuple[int, bool]:
        """The unit's Speed, and whether it flies."""
        unit = state.units[at]
        if unit.adjusted or unit.card not in self.printed_gaits or (unit.attached and self.has_gait_attached(unit)):
            return self.stat(state, at, "speed"), self.has_trait(state, at, "flying")
        return self.printed_gaits[unit.card]

    def has_gait_attached(self, unit: Unit) -> bool:
        """Whether an attached effect may change the unit's Speed or let it fly."""
        return not self._gait_changers.isdisjoint(dict(unit.attached))

    def can_reach(self, state: TsfState, at: str, to: str) -> bool:
        """Whether one move can take the unit there (TSF-13)."""
        speed, flies = self.gait(state, at)
        if (apart := self.board.distances[at][to]) > speed or to in state.units:
            return False
        return apart == 1 or bool(
            self.reach.walks(at, speed, self.reach.set_of(state.units), flies) & self.reach.bits[to]
        )

    def dead(self, state: TsfState) -> list[str]:
        """TSF-16. A unit's HP is worked out only if its damage may have reached that."""
        found = []
        for at, unit in state.units.items():
            if unit.damage and (unit.damage >= self.cards[unit.card].health or unit.adjusted or self._can_sicken):
                found += [at] * (unit.damage >= self.stat(state, at, "health"))
        return found

    def abilities_of(self, state: TsfState, seat: int, name: str) -> list[Usable]:
        """What `uses` counts through, on a hex or on a Permanent effect."""
        if unit := state.units.get(name):
            return self._abilities(unit.card, unit.seat, name, unit.id, unit.attached)
        return self._abilities(name, seat, "", 0, ())

    def _find_abilities(
        self, card: str, seat: int, at: str, unit: int, attached: tuple[tuple[str, int], ...]
    ) -> list[Usable]:
        return [
            (Source(name, owner, at, unit), index, ability, choice)
            for name, owner in ((card, seat), *attached)
            for index, (ability, choice) in enumerate(self.usable.get(name, ()))
        ]

    def manual_texts(self, state: TsfState, name: str) -> list[str]:
        """The text that the players have to apply (R-4): of a card, or of a hex's unit and its attached effects."""
        if name in state.units:
            cards = [self.cards[source.card] for source in self.sources_on(state, name, self.with_manual_text)]
        else:
            cards = [self.cards[name]] if name in self.with_manual_text else []
        return [f'{card.name} says: "{card.manual_text}"' for card in cards]


def worked(first: str, parts: list[tuple[int, str]]) -> str:
    """A sum in words, such as `2 ATK + 1 Marshal − 1 Plate Mail`."""
    return " ".join([first, *(f"{'−' if amount < 0 else '+'} {abs(amount)} {cause}" for amount, cause in parts)])
