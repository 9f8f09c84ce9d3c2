from dataclasses import dataclass
from typing import ClassVar

from referee.core.notation.forms import Form
from referee.core.notation.moves import Move, move_class
from referee.core.notation.slots import Names
from referee.core.verdicts import Illegal
from referee.toolkit.counters import Counter
from referee.toolkit.rules import Handler, StandardRules
from referee.toolkit.state import Copyable, GameState
from referee.toolkit.zone import Counted, Pile
from referee.toolkit.zones import Zones


@move_class
class Play(Move):
    card: str


@dataclass(slots=True)
class Seat(Copyable):
    hand: int = 4
    held: tuple[str, ...] = ()
    won: tuple[str, ...] = ()
    tricks: int = 0


@dataclass(slots=True, kw_only=True)
class TricksState(GameState):
    seats: dict[str, Seat]
    trick: tuple[str, ...] = ()


def suit(card):
    return card.split()[0]


class TricksRules(StandardRules[TricksState]):
    turn_rule = "T-1"

    def __init__(self, setup):
        zones = [Pile("trick", is_shared=True), Pile("won"), Counted("hand", known="held")]
        super().__init__(setup, [Counter("tricks")], Zones(setup, zones))

    def own_forms(self):
        return [Form(Play, "{player} plays {card}", card=Names.of_cards("a card", self.setup.cards))]

    def deal(self):
        return TricksState(seats={player: Seat() for player in self.players}, turn=self.players[0])

    def follow_suit(self, state, move, hand):
        if state.trick and suit(move.card) != (led := suit(state.trick[0])) and led in map(suit, hand):
            raise Illegal("T-2", f"{move.player} could follow {led}.")

    def play(self, state, move, notes):
        state.trick += (move.card,)
        state.turn = self.turns.after(state, move.player)
        if len(state.trick) >= len(self.contenders(state)):
            plays = zip(state.trick, self.turns.playing(state, state.turn), strict=False)
            state.turn = max(play for play in plays if suit(play[0]) == suit(state.trick[0]))[1]
            state.seats[state.turn].won += state.trick
            state.seats[state.turn].tricks += 1
            state.trick, state.over = (), not state.seats[state.turn].hand

    handlers: ClassVar = {Play: Handler(None, play, from_hand=lambda move: [move.card], check_hand=follow_suit)}


RULES = TricksRules
