"""The passing of turns and rounds: the draw, fire, gold and the finish (FN-2, FN-10 to FN-12)."""

from collections.abc import Iterable

from referee.cards.words import listed
from referee.core.abilities import Ability, Scene
from referee.core.verdicts import Notes
from referee.games.from_nothing.cards import NORMAL, WORKER
from referee.games.from_nothing.catalog import Catalog
from referee.games.from_nothing.play.city import burn, income, pay_sum
from referee.games.from_nothing.play.piles import deck_cards, draw
from referee.games.from_nothing.state import DRAW, WORKERS, FromNothingState, TurnEnd
from referee.toolkit.reminders import assumed

_DRAW_BUFFS = {WORKER: "extra_worker_draw", NORMAL: "extra_draw"}


def begin_turn(catalog: Catalog, state: FromNothingState, notes: Notes) -> None:
    seat, parts = state.seats[state.turn], []
    state.phase = WORKERS
    for deck, word in _DRAW_BUFFS.items():
        drawn = draw(state, seat, deck, 1 + catalog.perk(seat, word), notes)
        if notes.wanted:
            amounts = catalog.having[word]
            more = "".join(f" + {amounts[name]} {name}" for name in seat.city.values() if name in amounts)
            parts.append(deck_cards(drawn, deck) + (f" (1{more})" if more else ""))
    if notes.wanted:
        notes.append(f"{state.turn} draws {listed(parts)}.")
        catalog.remind(notes, seat.in_play())


def end_turn(catalog: Catalog, state: FromNothingState, notes: Notes, follows_text: bool = False) -> None:
    """`follows_text` says that the move which ends the turn has left something to the players (R-4)."""
    state.phase, state.battle, state.workers, state.has_worked = DRAW, None, 0, False
    state.built = state.enlisted = state.more_builds = state.more_enlists = 0
    is_last = catalog.turns.is_last(state, state.turn)
    if catalog.with_text:
        _pause_for_text(catalog, state, notes, is_last, follows_text)
    state.turn = catalog.turns.after(state, state.turn)
    if is_last:
        _end_round(catalog, state, notes)
    if not state.over:
        begin_turn(catalog, state, notes)


def _pause_for_text(
    catalog: Catalog, state: FromNothingState, notes: Notes, ends_round: bool, follows_text: bool
) -> None:
    """R-4: read out what may bear on the close, and keep the table if an `adjust` would otherwise come too late."""
    seats = [state.seats[player] for player in (catalog.turns.playing(state) if ends_round else [state.turn])]
    if notes.wanted:
        catalog.remind(notes, (name for seat in seats for name in seat.in_play()))
    at_risk = (name for seat in seats if ends_round and seat.fires for name in seat.city.values())
    if follows_text or not catalog.with_text.isdisjoint(at_risk):
        state.turn_end = TurnEnd(state.copy())


def decide_again(catalog: Catalog, state: FromNothingState, notes: Notes) -> None:
    """Work the result out again after a late change, and go on with the next round if nobody has won (R-5)."""
    decide(catalog, state, notes)
    if not state.over and state.phase == DRAW:
        state.turn = catalog.turns.playing(state)[0]
        begin_turn(catalog, state, notes)


def _end_round(catalog: Catalog, state: FromNothingState, notes: Notes) -> None:
    notes.append(f"Round {state.round} ends.")
    for player in catalog.turns.playing(state):
        if state.seats[player].fires:
            burn(catalog, state, player, notes)
    for player in catalog.turns.playing(state):
        _pay(catalog, state, player, notes)
    state.round += 1
    state.is_just_paid = True
    decide(catalog, state, notes)


def _pay(catalog: Catalog, state: FromNothingState, player: str, notes: Notes) -> None:
    seat = state.seats[player]
    paid = income(catalog, seat.city)
    if notes.wanted:
        total = f"{paid}: {seat.gold} + {paid} = {seat.gold + paid}" if paid else f"nothing, and has {seat.gold}"
        notes.append(f"{player} is paid {total} gold.")
        width = max(map(len, seat.city.values()), default=0)
        notes.extend(f"  {at} {seat.city[at]:{width}}  {pay_sum(catalog, seat.city, at)}" for at in sorted(seat.city))
        if not state.knows("city", seat.player):
            notes.append(assumed(f"{player} has no other buildings"))
        if not state.knows("gold", seat.player):
            notes.append(assumed(f"{player} began with no gold"))
    seat.gold += paid
    seat.payments += (paid,)


def decide(catalog: Catalog, state: FromNothingState, notes: Notes) -> None:
    """FN-12."""
    golds = {player: state.seats[player].gold for player in catalog.turns.playing(state)}
    gold = max(golds.values())
    leaders = [player for player in golds if golds[player] == gold]
    state.over = gold >= catalog.target_gold and len(leaders) == 1
    if state.over:
        notes.append(f"{leaders[0]} wins with {gold} gold.")
    elif gold >= catalog.target_gold:
        notes.append(f"{listed(leaders)} are level on {gold} gold, so everyone plays another round (FN-12).")


class FromNothingScene(Scene[None]):
    """What a building does as it enters play, or a unit's special reward."""

    def __init__(self, state: FromNothingState, player: str, notes: Notes, defender: str = "") -> None:
        self.state, self.player, self.notes, self.defender = state, player, notes, defender
        self.seat = state.seats[player]

    def units(self, effect: Ability) -> Iterable[None]:
        return ()

    def gain(self, effect: Ability) -> None:
        self._add_gold(self.player, effect.amount)

    def plunder(self, effect: Ability) -> None:
        victim = self.state.seats[self.defender]
        taken = min(effect.amount, victim.gold) if self.state.knows("gold", self.defender) else effect.amount
        if taken > victim.gold:
            self.notes.append(assumed(f"{self.defender} has {taken} gold to take"))
        self._add_gold(self.defender, -min(taken, victim.gold))
        self._add_gold(self.player, taken)

    def draw(self, effect: Ability) -> None:
        drawn = draw(self.state, self.seat, NORMAL, effect.amount, self.notes)
        self.notes.append(f"{self.player} draws {deck_cards(drawn, NORMAL)}.")

    def _add_gold(self, player: str, amount: int) -> None:
        seat, sign = self.state.seats[player], "+" if amount >= 0 else "−"
        self.notes.append(f"{player} has {seat.gold} {sign} {abs(amount)} = {seat.gold + amount} gold.")
        seat.gold += amount
