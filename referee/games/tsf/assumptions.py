"""What a verdict took for granted, in a game that began from a position."""

from collections.abc import Iterator, Sequence

from referee.cards.words import counted, listed
from referee.core.abilities import Ability
from referee.core.notation.moves import UNSEEN, Move
from referee.games.tsf.book import Book
from referee.games.tsf.effect_checks import as_played, face_down_copy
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
from referee.games.tsf.state import TsfState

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


def assumptions(book: Book, before: TsfState, move: Move, after: TsfState) -> list[str]:
    facts = _Facts(book, before, book.seats[move.player])
    if isinstance(move, Respond) and before.chain:
        facts.state = before.chain.before
        move = as_played(book, facts.state, move)
    return [f"Assumed: {fact}." for fact in dict.fromkeys([*facts.behind(move), *facts.behind_outcome(after)])]


def behind_refusal(state: TsfState, rule: str | None, at: str) -> str:
    """More for a refusal that something left out of the position could lift. `at` is the mover's hex."""
    unit = state.units.get(at)
    if at and not unit:
        return f' If the position left it out, add it: "adjust CARD to PLAYER {at}".'
    if unit and rule == "TSF-13" and ("attached", unit.id) in state.unknown:
        return f" Assumed: {state.name(at)} has nothing attached."
    if rule == "TSF-17" and not state.hit:
        return " To ask about a strike, start from before the attack and make that move first."
    return ""


class _Facts:
    def __init__(self, book: Book, state: TsfState, seat: int) -> None:
        self.book, self.state, self.seat, self.player = book, state, seat, book.players[seat]

    def behind(self, move: Move) -> Iterator[str]:
        book, state, player = self.book, self.state, self.player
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
                yield from self._playing(move.card, book.cards[move.card].cost, move.from_side)
                near = [at for at in (move.at, *book.board.neighbours[move.at]) if at in book.pays]
                if self.seat not in map(state.control.get, near):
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
                if any(("status", unit.id) in state.unknown for unit in state.units.values()):
                    yield "no unit has a status that the position leaves out"
                if ("deck", 1 - self.seat) in state.unknown:
                    yield f"{book.players[1 - self.seat]}'s deck was not empty"

    def behind_outcome(self, after: TsfState) -> Iterator[str]:
        for seat, (side, now) in enumerate(zip(self.state.sides, after.sides, strict=True)):
            if now.fallen > side.fallen and not after.over and ("fallen", seat) in after.unknown:
                yield f"{self.book.players[seat]}'s other leader still stands. If not, the game is over"

    def _own(self, key: str, fact: str) -> Iterator[str]:
        if (key, self.seat) in self.state.unknown:
            yield fact

    def _turn(self) -> Iterator[str]:
        if ("turn", 0) in self.state.unknown:
            yield f"it is {self.player}'s turn"

    def _unit(self, at: str, *keys: str) -> Iterator[str]:
        unit = self.state.units.get(at)
        if unit and (facts := [_OF_A_UNIT[key] for key in keys if (key, unit.id) in self.state.unknown]):
            yield f"{self.state.name(at)} {listed(facts)}"

    def _acting(self, at: str, *keys: str) -> Iterator[str]:
        yield from self._turn()
        if ("phase", 0) in self.state.unknown:
            yield "Main II has not begun"
        yield from self._unit(at, *keys)

    def _others(self, fact: str) -> Iterator[str]:
        for seat, player in enumerate(self.book.players):
            if ("units", seat) in self.state.unknown:
                yield f"no unit of {player}'s {fact}"

    def _no_passives(self) -> Iterator[str]:
        passives = (name for word in ("attack", "health", "armor") for name in self.book.with_word[word])
        is_possible = any(self.book.cards[name].is_effect and not self.book.cards[name].attach for name in passives)
        if is_possible and self.state.unknown & {("effects", 0), ("effects", 1)}:
            yield "no Permanent effect that the position leaves out changes these numbers"

    def _paying(self, cost: int) -> Iterator[str]:
        if cost > self.state.sides[self.seat].resources:
            yield from self._own("resources", f"{self.player} had {counted(cost, 'resource')} to spend")

    def _playing(self, card: str, cost: int, from_side: bool) -> Iterator[str]:
        yield from self._turn()
        yield from self._paying(cost)
        if not from_side:
            yield from self._own("hand", f"{self.player} had {'a card' if card == UNSEEN else card} in hand")
        elif card not in self.state.sides[self.seat].fetched:
            yield from self._own("fetched", f"an ability had fetched {card}")

    def _activating(self, move: Activate) -> Iterator[str]:
        card = self.book.cards[move.card]
        if card.subtype != "fast":
            yield from self._turn()
        found = face_down_copy(self.state.sides[self.seat], card)
        if not found or found.paid is None:
            yield f"{self.player} had set {card.name} face down for {card.cost}"
        yield from self._affecting(card.effects, move.target)

    def _using(self, move: Use) -> Iterator[str]:
        number = move.ability or 1
        for source, _, ability, _ in self.book.abilities_of(self.state, self.seat, move.source)[number - 1 : number]:
            if ability.word == "action":
                yield from self._acting(move.source, *_TO_ACT)
            elif self.state.turn == 1:
                yield f"{source.card}'s ability had not been used this turn"
            yield from self._paying(ability.cost)
            yield from self._affecting(ability.effects, move.target)

    def _affecting(self, effects: Sequence[Ability], target: str) -> Iterator[str]:
        if any(effect.word in ("damage", "heal") for effect in effects):
            yield from self._unit(target, *_TO_BE_HIT)
            if not target and any(("damage", unit.id) in self.state.unknown for unit in self.state.units.values()):
                yield "no unit has damage that the position leaves out"
        if any(effect.word == "push" for effect in effects):
            yield from self._own("home", f"{self.player} started at {self.state.sides[self.seat].home}")
