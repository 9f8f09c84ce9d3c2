"""The passing of turns and rounds: the draw, fire, gold and the finish (FN-2, FN-10 to FN-12)."""

from collections.abc import Iterable

from referee.cards.words import listed
from referee.core.abilities import Ability, Scene
from referee.core.verdicts import Notes
from referee.games.from_nothing.book import Book
from referee.games.from_nothing.cards import NORMAL, WORKER
from referee.games.from_nothing.city import burn, income, pay_sum
from referee.games.from_nothing.piles import deck_cards, draw
from referee.games.from_nothing.state import DRAW, WORKERS, Cities

_DRAW_BUFFS = {WORKER: "extra_worker_draw", NORMAL: "extra_draw"}


def begin_turn(book: Book, state: Cities, notes: Notes) -> None:
    seat, parts = state.seats[state.player], []
    state.phase = WORKERS
    for deck, word in _DRAW_BUFFS.items():
        drawn = draw(state, seat, deck, 1 + book.perk(seat, word), notes)
        if notes.wanted:
            amounts = book.having[word]
            more = "".join(f" + {amounts[name]} {name}" for name in seat.city.values() if name in amounts)
            parts.append(deck_cards(drawn, deck) + (f" (1{more})" if more else ""))
    if notes.wanted:
        notes.append(f"{state.player} draws {listed(parts)}.")
        notes.extend(book.reminders(seat.city.values()))


def end_turn(book: Book, state: Cities, notes: Notes) -> None:
    state.phase, state.battle, state.workers, state.has_worked = DRAW, None, 0, False
    state.built = state.enlisted = state.more_builds = state.more_enlists = 0
    playing = _playing(book, state)
    later = [player for player in book.players[book.players.index(state.player) + 1 :] if player in playing]
    state.player = (later or playing)[0]
    if not later:
        _end_round(book, state, notes)
    if not state.over:
        begin_turn(book, state, notes)


def decide_again(book: Book, state: Cities, notes: Notes) -> None:
    """Work the result out again after a late change, and go on with the next round if nobody has won (R-5)."""
    decide(book, state, notes)
    if not state.over and state.phase == DRAW:
        state.player = _playing(book, state)[0]
        begin_turn(book, state, notes)


def _playing(book: Book, state: Cities) -> list[str]:
    return [player for player in book.players if player not in state.conceded]


def _end_round(book: Book, state: Cities, notes: Notes) -> None:
    notes.append(f"Round {state.round} ends.")
    for player in _playing(book, state):
        if state.seats[player].fires:
            burn(book, state, player, notes)
    for player in _playing(book, state):
        _pay(book, state, player, notes)
    state.round += 1
    state.is_just_paid = True
    decide(book, state, notes)


def _pay(book: Book, state: Cities, player: str, notes: Notes) -> None:
    seat = state.seats[player]
    paid = income(book, seat.city)
    if notes.wanted:
        total = f"{paid}: {seat.gold} + {paid} = {seat.gold + paid}" if paid else f"nothing, and has {seat.gold}"
        notes.append(f"{player} is paid {total} gold.")
        width = max(map(len, seat.city.values()), default=0)
        notes.extend(f"  {at} {seat.city[at]:{width}}  {pay_sum(book, seat.city, at)}" for at in sorted(seat.city))
        notes.extend(book.reminders(seat.city.values()))
        if "city" in seat.unknown:
            notes.append(f"Assumed: {player} has no other buildings.")
        if "gold" in seat.unknown:
            notes.append(f"Assumed: {player} began with no gold.")
    seat.gold += paid
    seat.payments += (paid,)


def decide(book: Book, state: Cities, notes: Notes) -> None:
    """FN-12."""
    leaders = richest(state, _playing(book, state))
    gold = state.seats[leaders[0]].gold
    state.over = gold >= book.target_gold and len(leaders) == 1
    if state.over:
        notes.append(f"{leaders[0]} wins with {gold} gold.")
    elif gold >= book.target_gold:
        notes.append(f"{listed(leaders)} are level on {gold} gold, so everyone plays another round (FN-12).")


def richest(state: Cities, players: Iterable[str]) -> list[str]:
    golds = {player: state.seats[player].gold for player in players}
    most = max(golds.values())
    return [player for player, gold in golds.items() if gold == most]


class Effects(Scene[None]):
    """What a building does as it enters play, or a unit's special reward."""

    def __init__(self, state: Cities, player: str, notes: Notes, defender: str = "") -> None:
        self.state, self.player, self.notes, self.defender = state, player, notes, defender
        self.seat = state.seats[player]

    def units(self, effect: Ability) -> Iterable[None]:
        return ()

    def gain(self, effect: Ability) -> None:
        self._add_gold(self.player, effect.amount)

    def plunder(self, effect: Ability) -> None:
        victim = self.state.seats[self.defender]
        taken = effect.amount if "gold" in victim.unknown else min(effect.amount, victim.gold)
        if taken > victim.gold:
            self.notes.append(f"Assumed: {self.defender} has {taken} gold to take.")
        self._add_gold(self.defender, -min(taken, victim.gold))
        self._add_gold(self.player, taken)

    def draw(self, effect: Ability) -> None:
        drawn = draw(self.state, self.seat, NORMAL, effect.amount, self.notes)
        self.notes.append(f"{self.player} draws {deck_cards(drawn, NORMAL)}.")

    def _add_gold(self, player: str, amount: int) -> None:
        seat, sign = self.state.seats[player], "+" if amount >= 0 else "−"
        self.notes.append(f"{player} has {seat.gold} {sign} {abs(amount)} = {seat.gold + amount} gold.")
        seat.gold += amount
