"""What a verdict took for granted, in a game that began from a position."""

from collections.abc import Iterator, Sequence

from referee.cards.words import counted, listed
from referee.core.abilities import Ability
from referee.core.notation.moves import UNSEEN, Move
from referee.games.tsf.catalog import Catalog
from referee.games.tsf.moves import (
    Activate,
    Attack,
    Capture,
    Deploy,
    End,
    Respond,
    SetEffect,
    SpendToken,
    Strike,
    Use,
    Walk,
)
from referee.games.tsf.play.effect_checks import as_played, face_down_copy
from referee.games.tsf.state import TsfState
from referee.toolkit.reminders import assumed

_OF_A_UNIT = {
    "new": "was not deployed this turn",
    "moved": "had a move left",
    "acted": "had not acted",
    "struck": "had not struck back this turn",
    "damage": "had no damage before the position",
    "status": "had no status",
    "attached": "has nothing attached",
}
_TO_ACT = ("new", "acted", "status")
_TO_BE_HIT = ("damage", "status", "attached")


def assumptions(catalog: Catalog, before: TsfState, move: Move, after: TsfState) -> list[str]:
    facts = _Facts(catalog, before, move.player)
    if isinstance(move, Respond) and before.chain:
        facts.state = before.chain.before
        move = as_played(catalog, facts.state, move)
    return [assumed(fact) for fact in dict.fromkeys([*facts.behind(move), *facts.behind_outcome(after)])]


def behind_refusal(state: TsfState, rule: str | None, at: str) -> str:
    """More for a refusal that something left out of the position could lift. `at` is the mover's hex."""
    unit = state.units.get(at)
    if at and not unit:
        return f' If the position left it out, add it: "adjust CARD to PLAYER {at}".'
    if unit and rule == "TSF-13" and not state.knows("attached", unit.tag):
        return " " + assumed(f"{state.name(at)} has nothing attached")
    if rule == "TSF-17" and not state.hit:
        return " To ask about a strike, start from before the attack and make that move first."
    return ""


class _Facts:
    def __init__(self, catalog: Catalog, state: TsfState, player: str) -> None:
        self.catalog, self.state, self.player = catalog, state, player

    def behind(self, move: Move) -> Iterator[str]:
        catalog, state, player = self.catalog, self.state, self.player
        match move:
            case Walk():
                yield from self._acting(move.at, "new", "moved", "status", "attached")
                yield from self._others(f"stands in the way to {move.to}")
            case Capture():
                yield from self._acting(move.at, *_TO_ACT)
            case Attack():
                yield from self._acting(move.at, *_TO_ACT, "attached")
                yield from self._unit(move.target, *_TO_BE_HIT)
                yield from self._no_passives()
            case Strike() if state.hit:
                yield from self._unit(state.find(state.hit.defender), "struck", "status", "attached")
                yield from self._unit(state.find(state.hit.attacker), *_TO_BE_HIT)
                yield from self._no_passives()
            case Deploy():
                yield from self._playing(move.card, catalog.cards[move.card].cost, move.from_side)
                near = [at for at in (move.at, *catalog.board.neighbours[move.at]) if at in catalog.pays]
                if self.player not in map(state.control.get, near):
                    yield from self._own("fields", f"{player} controls {listed(near, 'or')}")
                yield from self._others(f"is on {move.at}")
            case SetEffect():
                yield from self._playing(move.card, move.paid, move.from_side)
            case Activate():
                yield from self._activating(move)
            case Use():
                yield from self._using(move)
            case SpendToken():
                yield from self._own("token", f"{player} went second and still had the token")
            case End():
                yield from self._turn()
                if any(not state.knows("status", unit.tag) for unit in state.units.values()):
                    yield "no unit has a status that the position leaves out"
                if not state.knows("deck", catalog.opponent[player]):
                    yield f"{catalog.opponent[player]}'s deck was not empty"

    def behind_outcome(self, after: TsfState) -> Iterator[str]:
        for player, seat in self.state.seats.items():
            if after.seats[player].fallen > seat.fallen and not after.over and not after.knows("fallen", player):
                yield f"{player}'s other leader still stands. If not, the game is over"

    def _own(self, key: str, fact: str) -> Iterator[str]:
        if not self.state.knows(key, self.player):
            yield fact

    def _turn(self) -> Iterator[str]:
        if not self.state.knows("turn"):
            yield f"it is {self.player}'s turn"

    def _unit(self, at: str, *keys: str) -> Iterator[str]:
        unit = self.state.units.get(at)
        if unit and (facts := [_OF_A_UNIT[key] for key in keys if not self.state.knows(key, unit.tag)]):
            yield f"{self.state.name(at)} {listed(facts)}"

    def _acting(self, at: str, *keys: str) -> Iterator[str]:
        yield from self._turn()
        if not self.state.knows("phase"):
            yield "Main II has not begun"
        yield from self._unit(at, *keys)

    def _others(self, fact: str) -> Iterator[str]:
        for player in self.catalog.players:
            if not self.state.knows("units", player):
                yield f"no unit of {player}'s {fact}"

    def _no_passives(self) -> Iterator[str]:
        passives = (name for word in ("attack", "health", "armor") for name in self.catalog.with_word[word])
        is_possible = any(
            self.catalog.cards[name].is_effect and not self.catalog.cards[name].attach for name in passives
        )
        if is_possible and any(not self.state.knows("effects", player) for player in self.catalog.players):
            yield "no Permanent effect that the position leaves out changes these numbers"

    def _paying(self, cost: int) -> Iterator[str]:
        if cost > self.state.seats[self.player].resources:
            yield from self._own("resources", f"{self.player} had {counted(cost, 'resource')} to spend")

    def _playing(self, card: str, cost: int, from_side: bool) -> Iterator[str]:
        yield from self._turn()
        yield from self._paying(cost)
        if not from_side:
            yield from self._own("hand", f"{self.player} had {'a card' if card == UNSEEN else card} in hand")
        elif card not in self.state.seats[self.player].fetched:
            yield from self._own("fetched", f"an ability had fetched {card}")

    def _activating(self, move: Activate) -> Iterator[str]:
        card = self.catalog.cards[move.card]
        if card.subtype != "fast":
            yield from self._turn()
        found = face_down_copy(self.state.seats[self.player], card)
        if not found or found.paid is None:
            yield f"{self.player} had set {card.name} face down for {card.cost}"
        yield from self._affecting(card.effects, move.target)

    def _using(self, move: Use) -> Iterator[str]:
        number = move.ability or 1
        for source, (ability, _, _) in self.catalog.abilities_of(self.state, self.player, move.source)[
            number - 1 : number
        ]:
            if ability.word == "action":
                yield from self._acting(move.source, *_TO_ACT)
            elif self.state.turn_number == 1:
                yield f"{source.card}'s ability had not been used this turn"
            yield from self._paying(ability.cost)
            yield from self._affecting(ability.effects, move.target)

    def _affecting(self, effects: Sequence[Ability], target: str) -> Iterator[str]:
        if any(effect.word in ("damage", "heal") for effect in effects):
            yield from self._unit(target, *_TO_BE_HIT)
            if not target and any(not self.state.knows("damage", unit.tag) for unit in self.state.units.values()):
                yield "no unit has damage that the position leaves out"
        if any(effect.word == "push" for effect in effects):
            yield from self._own("home", f"{self.player} started at {self.state.seats[self.player].home}")
