"""What the rules look up: the cards and the board, and what they make of each unit as it stands."""

from collections import defaultdict
from collections.abc import Container, Iterator
from functools import cache, lru_cache

from referee.cards.problems import Problems
from referee.core.abilities import Ability
from referee.core.setup import Setup
from referee.core.vocabulary import Kind
from referee.games.tsf.board import CENTRE, read_board
from referee.games.tsf.cards import VOCABULARY, definitions
from referee.games.tsf.state import Source, TsfState

ENRAGED_ATTACK = 2
REMEMBERED_MOVES = 20_000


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
        self.decks = [setup.decks[player].counts() if player in setup.decks else None for player in self.players]
        self.with_word: dict[str, dict[str, list[Ability]]] = defaultdict(dict)
        """By trigger or modifier, and then by card, the abilities with that word."""
        self.usable: dict[str, list[tuple[Ability, Ability | None]]] = {}
        """By card, the abilities that a player uses by choice, each with what its target has to be."""
        self.leaders = {name for name, card in self.cards.items() if card.is_leader}
        self.with_manual_text = {name for name, card in self.cards.items() if card.manual_text}
        self._around = cache(self._find_around)
        self._open_hexes = lru_cache(REMEMBERED_MOVES)(self._find_open_hexes)
        self._auras: set[str] = set()
        for card in self.cards.values():
            for ability in card.abilities:
                self.with_word[ability.word].setdefault(card.name, []).append(ability)
                if VOCABULARY.words[ability.word].is_activated:
                    self.usable.setdefault(card.name, []).append((ability, VOCABULARY.chosen(ability.effects)))
                if ability.kind is Kind.MODIFIER and ability.target != "self":
                    self._auras.add(ability.word)
        self._granted = {ability.name for abilities in self.with_word["grant"].values() for ability in abilities}
        self._printed_gaits = {
            name: (card.speed, "flying" in card.traits)
            for name, card in self.cards.items()
            if not any(word in self._auras or name in self.with_word[word] for word in ("speed", "grant"))
        }
        """Speed and flight, for the cards on which only an attached effect could change them."""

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
        if unit.attached:
            found += [Source(card, seat, at, unit.id) for card, seat in unit.attached if card in among]
        return found

    def sources(self, state: TsfState, among: Container[str]) -> Iterator[Source]:
        for at, unit in state.units.items():
            if unit.attached or unit.card in among:
                yield from self.sources_on(state, at, among)
        for seat, side in enumerate(state.sides):
            yield from (Source(card, seat) for card in side.permanents if card in among)

    def reached(self, state: TsfState, source: Source, ability: Ability) -> list[str]:
        """The hexes of the units that answer to the ability's `to` and `within`."""
        target, within, seat, units = ability.target, ability.within, source.seat, state.units.items()
        match target:
            case "ally":
                found = [at for at, unit in units if unit.seat == seat]
            case "enemy" | "enemies" | "adjacent_enemies":
                found = [at for at, unit in units if unit.seat != seat]
            case "allies" | "adjacent_allies":
                found = [at for at, unit in units if unit.seat == seat and unit.id != source.unit]
            case "self":
                found = [at for at, unit in units if unit.id == source.unit]
            case "leaders":
                found = [at for at, unit in units if unit.seat == seat and self.cards[unit.card].is_leader]
            case _:
                found = list(state.units)
        if within := 1 if target.startswith("adjacent") else within:
            apart = self.board.distances[source.at] if source.at else {}
            return [at for at in found if at in apart and apart[at] <= within]
        return found

    def modifiers(self, state: TsfState, at: str, word: str) -> list[tuple[Ability, str]]:
        """Those that hold for the unit on `at`, each with the card that it comes from."""
        bearers, unit = self.with_word[word], state.units[at]
        is_aura = word in self._auras
        if not (is_aura or unit.attached or unit.card in bearers):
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

    def destinations(self, state: TsfState, at: str) -> tuple[str, ...]:
        """Where one move can take the unit (TSF-13)."""
        unit = state.units[at]
        if unit.attached or unit.adjusted or unit.card not in self._printed_gaits:
            speed, flies = self.stat(state, at, "speed"), self.has_trait(state, at, "flying")
        else:
            speed, flies = self._printed_gaits[unit.card]
        return self._open_hexes(at, speed, self._around(at, speed).intersection(state.units), flies)

    def _find_around(self, at: str, speed: int) -> frozenset[str]:
        return frozenset(self.board.walks(at, speed))

    def _find_open_hexes(self, at: str, speed: int, occupied: frozenset[str], flies: bool) -> tuple[str, ...]:
        return tuple(sorted(self.board.walks(at, speed, () if flies else occupied).keys() - occupied))

    def abilities_of(self, state: TsfState, seat: int, name: str) -> list[Usable]:
        """What `uses` counts through, on a hex or on a Permanent effect."""
        sources = self.sources_on(state, name, self.usable) if name in state.units else [Source(name, seat)]
        return [
            (source, index, ability, choice)
            for source in sources
            for index, (ability, choice) in enumerate(self.usable.get(source.card, ()))
        ]

    def manual_texts(self, state: TsfState, at: str) -> list[str]:
        """The text on a unit and its attached effects that the players have to apply (R-4)."""
        cards = (self.cards[source.card] for source in self.sources_on(state, at, self.with_manual_text))
        return [f'{card.name} says: "{card.manual_text}"' for card in cards]


def worked(first: str, parts: list[tuple[int, str]]) -> str:
    """A sum in words, such as `2 ATK + 1 Marshal − 1 Plate Mail`."""
    return " ".join([first, *(f"{'−' if amount < 0 else '+'} {abs(amount)} {cause}" for amount, cause in parts)])
