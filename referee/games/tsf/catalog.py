"""What the rules look up: the cards and the board, and what they make of each unit as it stands."""

from collections import defaultdict
from collections.abc import Container
from functools import cached_property
from string import ascii_lowercase
from typing import NamedTuple

from referee.cards.problems import Problems
from referee.core.abilities import Ability
from referee.core.setup import Setup
from referee.core.vocabulary import Kind
from referee.games.tsf.abilities import VOCABULARY
from referee.games.tsf.board import CENTRE, MAX_ROWS, HexSets, read_board
from referee.games.tsf.cards import STATS, definitions
from referee.games.tsf.state import Source, TsfState

ENRAGED_ATTACK = 2
_REACH_ENEMIES = ("unit", "enemy", "enemies", "adjacent_enemies")


class Usable(NamedTuple):
    """An ability that a player uses by choice."""

    ability: Ability
    place: int
    """Its place among its card's usable abilities, from 0."""
    choice: Ability | None
    """What its target has to be."""


class Catalog:
    def __init__(self, setup: Setup) -> None:
        assert setup.cards.board is not None, "Game.checked gives every TSF set a board."
        self.setup, self.players = setup, setup.players
        self.first, self.second = self.players
        self.opponent = {self.first: self.second, self.second: self.first}
        self.cards = definitions(setup.cards)
        self.decks = {player: deck.counts() for player, deck in setup.decks.items()}
        self.any_two_actions = setup.options["actions"] == "any_two"
        self.board = read_board(setup.cards.board, Problems())
        self.hex_sets = HexSets(self.board)
        self.pays = {
            at: int(setup.options["centre"]) if field.kind == CENTRE else field.value
            for at, field in self.board.fields.items()
        }
        self.around_fields = {at: dict.fromkeys((at, *self.board.neighbours[at])) for at in self.pays}
        self.leaders = {name for name, card in self.cards.items() if card.is_leader}
        self.with_manual_text = {name for name, card in self.cards.items() if card.manual_text}
        self.with_word: dict[str, dict[str, list[Ability]]] = defaultdict(dict)
        """By trigger or modifier, and then by card, the abilities with that word."""
        self.usable: dict[str, list[Usable]] = {}
        self.auras: set[str] = set()
        """The modifiers that some card gives to other units."""
        for card in self.cards.values():
            for ability in card.abilities:
                self.with_word[ability.word].setdefault(card.name, []).append(ability)
                if VOCABULARY.words[ability.word].is_activated:
                    usable = self.usable.setdefault(card.name, [])
                    usable.append(Usable(ability, len(usable), VOCABULARY.chosen(ability.effects)))
                if ability.kind is Kind.MODIFIER and ability.target != "self":
                    self.auras.add(ability.word)
        self._modified = {
            word: self.cards if word in self.auras else self.with_word[word] for word in (*STATS, "grant")
        }
        """By modifier, the cards that it can hold for with nothing attached. For the rest, nothing is searched."""
        self._printed_gaits = {
            name: (card.speed, "flying" in card.traits)
            for name, card in self.cards.items()
            if name not in self._modified["speed"] and name not in self._modified["grant"]
        }

    @cached_property
    def off_board(self) -> set[str]:
        """What looks like a hex is read as one, so that a refusal can say where the board ends (TSF-7)."""
        names = (*self.board.hexes, *self.players, *self.cards, *(card.id for card in self.setup.cards if card.id))
        spellings = {f"{column}{row}" for column in ascii_lowercase for row in range(MAX_ROWS + 1)}
        return spellings - {name.casefold() for name in names}

    def copies(self, player: str, card: str) -> int:
        """How many of a card this player can own. A list with no leaders leaves them open (TSF-6)."""
        deck, definition = self.decks.get(player), self.cards[card]
        if deck is None or (definition.is_leader and self.leaders.isdisjoint(deck)):
            return definition.max_copies if definition.is_in_set else 0
        return deck[card]

    def sources_on(self, state: TsfState, at: str, among: Container[str]) -> list[Source]:
        """The unit and its attached effects, as far as they are `among` some cards."""
        unit = state.units[at]
        found = [Source(unit.card, unit.owner, at, unit.id)] if unit.card in among else []
        for card, owner in unit.attached:
            if card in among:
                found.append(Source(card, owner, at, unit.id))
        return found

    def sources(self, state: TsfState, among: Container[str]) -> list[Source]:
        """Every card in play that is `among` some cards."""
        found = []
        for at, unit in state.units.items():
            if unit.attached or unit.card in among:
                found += self.sources_on(state, at, among)
        for player, seat in state.seats.items():
            for card in seat.permanents:
                if card in among:
                    found.append(Source(card, player))
        return found

    def reached(self, state: TsfState, source: Source, ability: Ability) -> list[str]:
        """The hexes of the units that answer to the ability's `to` and `within`."""
        target, found = ability.target, []
        within = 1 if target in ("adjacent_allies", "adjacent_enemies") else ability.within
        if within and not source.at:
            return []
        apart = self.board.distances[source.at] if within else {}
        for at, unit in state.units.items():
            if within and apart[at] > within:
                continue
            if target == "self":
                is_reached = unit.id == source.unit
            elif unit.owner != source.owner:
                is_reached = target in _REACH_ENEMIES
            elif target in ("allies", "adjacent_allies"):
                is_reached = unit.id != source.unit
            else:
                is_reached = target in ("ally", "unit") or (target == "leaders" and unit.card in self.leaders)
            if is_reached:
                found.append(at)
        return found

    def modifiers(self, state: TsfState, at: str, word: str) -> list[tuple[Ability, str]]:
        """Those that hold for the unit on `at`, each with the card that it comes from."""
        bearers, found = self.with_word[word], []
        for source in self.sources(state, bearers) if word in self.auras else self.sources_on(state, at, bearers):
            for ability in bearers[source.card]:
                if at == source.at if ability.target == "self" else at in self.reached(state, source, ability):
                    found.append((ability, source.card))
        return found

    def bonuses(self, state: TsfState, at: str, stat: str) -> list[tuple[int, str]]:
        """What is added to the printed `attack`, `health` or `speed`, each with its cause."""
        unit = state.units[at]
        found = [(ability.amount, card) for ability, card in self.modifiers(state, at, stat)]
        for name, amount in unit.adjusted:
            if name == stat and amount:
                found.append((amount, "adjusted"))
        if stat == "attack" and "enraged" in unit.statuses:
            found.append((ENRAGED_ATTACK, "Enraged"))
        return found

    def stat(self, state: TsfState, at: str, stat: str) -> int:
        unit = state.units[at]
        value: int = getattr(self.cards[unit.card], stat)
        if unit.attached or unit.adjusted or unit.statuses or unit.card in self._modified[stat]:
            value += sum(amount for amount, _ in self.bonuses(state, at, stat))
            return max(value, 1 if stat == "health" else 0)
        return value

    def has_trait(self, state: TsfState, at: str, trait: str) -> bool:
        unit = state.units[at]
        if trait in self.cards[unit.card].traits:
            return True
        if unit.attached or unit.card in self._modified["grant"]:
            return any(ability.name == trait for ability, _ in self.modifiers(state, at, "grant"))
        return False

    def gait(self, state: TsfState, at: str) -> tuple[int, bool]:
        """The unit's Speed, and whether it flies."""
        unit = state.units[at]
        if unit.attached or unit.adjusted or unit.card not in self._printed_gaits:
            return self.stat(state, at, "speed"), self.has_trait(state, at, "flying")
        return self._printed_gaits[unit.card]

    def can_reach(self, state: TsfState, at: str, to: str) -> bool:
        """Whether one move can take the unit there (TSF-13)."""
        ends = self.hex_sets.move_ends(at, *self.gait(state, at), self.hex_sets.of(state.units))
        return bool(ends & self.hex_sets.bits[to])

    def dead(self, state: TsfState) -> list[str]:
        """TSF-16."""
        return [at for at, unit in state.units.items() if unit.damage and unit.damage >= self.stat(state, at, "health")]

    def abilities_of(self, state: TsfState, player: str, name: str) -> list[tuple[Source, Usable]]:
        """What `uses` counts through, on a hex or on a Permanent effect."""
        sources = self.sources_on(state, name, self.usable) if name in state.units else [Source(name, player)]
        return [(source, usable) for source in sources for usable in self.usable.get(source.card, ())]

    def manual_cards(self, state: TsfState, name: str) -> list[str]:
        """The cards with text that the players apply (R-4): a named one, or a hex's unit and what is attached."""
        if name in state.units:
            return [source.card for source in self.sources_on(state, name, self.with_manual_text)]
        return [name] if name in self.with_manual_text else []

    def manual_texts(self, state: TsfState, name: str) -> list[str]:
        return [f'{card} says: "{self.cards[card].manual_text}"' for card in self.manual_cards(state, name)]


def worked(first: str, parts: list[tuple[int, str]]) -> str:
    """A sum in words, such as `2 ATK + 1 Marshal − 1 Plate Mail`."""
    return " ".join([first, *(f"{'−' if amount < 0 else '+'} {abs(amount)} {cause}" for amount, cause in parts)])
