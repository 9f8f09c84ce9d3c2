"""What the rules look up: the cards and the board, and what they make of each unit as it stands."""

from collections import defaultdict
from collections.abc import Container
from functools import cached_property, lru_cache
from string import ascii_lowercase
from typing import NamedTuple

from referee.cards.problems import Problems
from referee.core.abilities import Ability
from referee.core.setup import Setup
from referee.core.verdicts import Illegal
from referee.core.vocabulary import Kind
from referee.games.tsf.abilities import VOCABULARY
from referee.games.tsf.board import CENTRE, MAX_ROWS, HexSets, read_board
from referee.games.tsf.cards import STATS, definitions
from referee.games.tsf.play.filters import fits
from referee.games.tsf.state import Source, TsfState

ENRAGED_ATTACK = 2
MAX_REMEMBERED = 10_000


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
        self.max_actions = 2 if setup.options["actions"] == "any_two" else 1
        """How many a unit has in a turn, apart from moving (TSF-12)."""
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
        self._lowers_health = any(each.amount < 0 for found in self.with_word["health"].values() for each in found)
        self._has_gait_aura = "speed" in self.auras or "grant" in self.auras
        self._gaits: dict[object, tuple[int, bool]] = {}
        self._abilities = lru_cache(MAX_REMEMBERED)(self._find_abilities)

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

    def require_field(self, at: str) -> None:
        if at not in self.pays:
            raise Illegal("R-3", f"{at} is not a resource field, so nobody can control it.")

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
        target, owner, units = ability.target, source.owner, state.units
        within = 1 if target in ("adjacent_allies", "adjacent_enemies") else ability.within
        match target:
            case "ally":
                found = [at for at, unit in units.items() if unit.owner == owner]
            case "enemy" | "enemies" | "adjacent_enemies":
                found = [at for at, unit in units.items() if unit.owner != owner]
            case "allies" | "adjacent_allies":
                found = [at for at, unit in units.items() if unit.owner == owner and unit.id != source.unit]
            case "leaders":
                found = [at for at, unit in units.items() if unit.owner == owner and unit.card in self.leaders]
            case "self":
                found = [at for at, unit in units.items() if unit.id == source.unit]
            case "unit":
                found = list(units)
            case _ if ability.to.filters:
                within = 1 if ability.to.has("adjacent") else within
                found = [at for at, unit in units.items() if fits(ability.to, unit, source, unit.card in self.leaders)]
            case _:  # The attacker and the defender are known only to the move that is resolving.
                found = []
        if not within:
            return found
        if not source.at:
            return []
        apart = self.board.distances[source.at]
        return [at for at in found if apart[at] <= within]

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
        """Speed, and whether the unit flies. Unless the set has an aura for those, they depend on the unit alone."""
        unit = state.units[at]
        key = unit.card, unit.attached, unit.adjusted
        if self._has_gait_aura or not (gait := self._gaits.get(key)):
            gait = self._gaits[key] = self.stat(state, at, "speed"), self.has_trait(state, at, "flying")
        return gait

    def can_reach(self, state: TsfState, at: str, to: str) -> bool:
        """Whether one move can take the unit there (TSF-13)."""
        speed, flies = self.gait(state, at)
        if self.board.distances[at][to] == 1:
            return speed > 0 and to not in state.units
        return bool(self.hex_sets.move_ends(at, speed, flies, self.hex_sets.of(state.units)) & self.hex_sets.bits[to])

    def dead(self, state: TsfState) -> list[str]:
        """TSF-16. A unit's HP is worked out only if its damage may have reached that."""
        return [
            at
            for at, unit in state.units.items()
            if unit.damage
            and (unit.damage >= self.cards[unit.card].health or unit.adjusted or self._lowers_health)
            and unit.damage >= self.stat(state, at, "health")
        ]

    def abilities_of(self, state: TsfState, player: str, name: str) -> list[tuple[Source, Usable]]:
        """What `uses` counts through, on a hex or on a Permanent effect."""
        if unit := state.units.get(name):
            return self._abilities(unit.card, unit.owner, unit.attached, name, unit.id)
        return self._abilities(name, player, (), "", 0)

    def _find_abilities(
        self, card: str, owner: str, attached: tuple[tuple[str, str], ...], at: str, unit_id: int
    ) -> list[tuple[Source, Usable]]:
        return [
            (Source(name, whose, at, unit_id), usable)
            for name, whose in ((card, owner), *attached)
            for usable in self.usable.get(name, ())
        ]

    def manual_cards(self, state: TsfState, name: str) -> list[str]:
        """The cards with text that the players apply (R-4): a named one, or a hex's unit and what is attached."""
        if name in state.units:
            return [source.card for source in self.sources_on(state, name, self.with_manual_text)]
        return [name] if name in self.with_manual_text else []


def worked(first: str, parts: list[tuple[int, str]]) -> str:
    """A sum in words, such as `2 ATK + 1 Marshal − 1 Plate Mail`."""
    return " ".join([first, *(f"{'−' if amount < 0 else '+'} {abs(amount)} {cause}" for amount, cause in parts)])
