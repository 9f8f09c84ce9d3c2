"""Where effects happen: damage, death and Reactions, and a method for each effect word."""

from collections.abc import Iterable, Sequence

from referee.cards.words import counted, listed
from referee.core.abilities import Ability, Scene
from referee.core.notation.moves import UNSEEN
from referee.core.verdicts import Notes
from referee.games.tsf.book import Book
from referee.games.tsf.cards import VOCABULARY
from referee.games.tsf.state import LEADERS, Source, TsfState, without

APPLY_BY_HAND = "Apply that with adjust."


class Battle:
    """The table while a move resolves."""

    is_decided = False
    """A player has lost their last leader, though the move may have more to resolve."""

    def __init__(self, book: Book, state: TsfState, notes: Notes) -> None:
        self.book, self.state, self.notes = book, state, notes
        self.cancels_next = False

    def perform(self, source: Source, effects: Sequence[Ability], other: int = 0) -> None:
        """`other` is the chosen unit, the attacker or the defender."""
        for effect in effects:
            if source.unit and (at := self.state.locate(source)) not in ("", source.at):
                source = Source(source.card, source.seat, at, source.unit)
            _Effects(self, source, other).run([effect])
            self.bury_the_dead()

    def react(self, word: str, unit_id: int, other: int = 0) -> None:
        """The Reactions of one unit and of what is attached to it."""
        if at := self.state.find(unit_id):
            self.fire(word, self.book.sources_on(self.state, at, self.book.with_word[word]), other)

    def react_all(self, word: str, seat: int) -> None:
        for source in self.book.sources(self.state, self.book.with_word[word]):
            if source.seat == seat and (not source.unit or self.state.find(source.unit)):
                self.fire(word, [source])

    def fire(self, word: str, sources: Iterable[Source], other: int = 0) -> None:
        for source in sources:
            for ability in self.book.with_word[word][source.card]:
                told = len(self.notes)
                self.perform(source, ability.effects, other)
                if len(self.notes) > told:
                    self.notes.insert(told, f"{source.card} reacts.")

    def hurt(self, at: str, amount: int, cause: str) -> None:
        unit = self.state.units[at]
        if amount and "shielded" in unit.statuses:
            self.state.units[at] = unit.but(statuses=without(unit.statuses, "shielded"))
            self.notes.append(f"{self.state.name(at)} was Shielded, and takes none of {amount} damage ({cause}).")
            return
        self.state.units[at] = unit.but(damage=unit.damage + amount)
        if self.notes.wanted:
            total = f"{unit.damage} + {amount} = {unit.damage + amount}" if unit.damage else amount
            health = self.book.stat(self.state, at, "health")
            self.notes.append(f"{self.state.name(at)} takes {amount} damage ({cause}): {total} of {health} HP.")

    def mend(self, at: str, amount: int, cause: str) -> None:
        unit = self.state.units[at]
        if healed := min(amount, unit.damage):
            self.state.units[at] = unit.but(damage=unit.damage - healed)
            left = f"{unit.damage} − {healed} = {unit.damage - healed}"
            self.notes.append(f"{self.state.name(at)} heals {healed} ({cause}): {left} damage.")

    def end_statuses(self, at: str, ending: Iterable[str]) -> None:
        unit = self.state.units[at]
        if ended := [status for status in ending if status in unit.statuses]:
            self.state.units[at] = unit.but(statuses=tuple(each for each in unit.statuses if each not in ended))
            self.notes.append(f"{self.state.name(at)} is no longer {listed(map(str.title, ended), 'or')}.")

    def draw(self, seat: int, amount: int) -> None:
        side = self.state.sides[seat]
        drawn = amount if ("deck", seat) in self.state.unknown else min(amount, side.deck)
        side.deck, side.hand = max(side.deck - drawn, 0), side.hand + drawn
        if self.notes.wanted:
            is_short = ", as the deck is empty" * (drawn < amount)
            self.notes.append(f"{self.book.players[seat]} draws {counted(drawn, 'card')}{is_short}.")

    def bury_the_dead(self) -> None:
        """TSF-16. A death can end a bonus to HP, so this looks again until nobody dies."""
        while dead := self.book.dead(self.state):
            self.kill(dead)

    def kill(self, hexes: Sequence[str]) -> None:
        reacting = []
        for at in hexes:
            self.notes.append(f"{self.state.name(at)} dies.")
            self.remind(at)
            reacting += self.book.sources_on(self.state, at, self.book.with_word["on_death"])
            unit = self.state.units[at]
            self.lift(at)
            self.discard(unit.card, unit.seat)
        self.fire("on_death", reacting)

    def lift(self, at: str) -> None:
        """Take a unit off the board, and discard what is attached to it."""
        for card, seat in self.state.units.pop(at).attached:
            self.discard(card, seat)
            self.notes.append(f"{card} is discarded.")

    def discard(self, card: str, seat: int) -> None:
        side = self.state.sides[seat]
        side.graveyard += (card,)
        if card != UNSEEN and self.book.cards[card].is_leader:
            side.fallen += 1
            self.is_decided |= side.fallen >= LEADERS
            self.notes.append(f"{self.book.players[seat]} has lost {side.fallen} of {LEADERS} leaders.")

    def settle(self) -> None:
        """Deaths, and then whether the game is over (TSF-21)."""
        self.bury_the_dead()
        first, second = self.state.sides
        self.state.over = first.fallen >= LEADERS or second.fallen >= LEADERS

    def remind(self, at: str) -> None:
        if self.notes.wanted:
            self.notes.extend(f"{text} {APPLY_BY_HAND}" for text in self.book.manual_texts(self.state, at))

    def remind_of(self, card: str) -> None:
        if text := self.book.cards[card].manual_text:
            self.notes.append(f'{card} says: "{text}" {APPLY_BY_HAND}')


class _Effects(Scene[int]):
    """One card's effects. Units are known by id, because an effect may move or remove them."""

    def __init__(self, battle: Battle, source: Source, other: int) -> None:
        self.battle, self.source, self.other = battle, source, other
        self.book, self.state, self.notes = battle.book, battle.state, battle.notes

    def units(self, effect: Ability) -> Iterable[int]:
        state = self.state
        if VOCABULARY.is_chosen(effect) or effect.target in ("attacker", "defender"):
            return [self.other] if state.find(self.other) else []
        hexes = self.book.reached(state, self.source, effect)
        if effect.word == "push":
            # The hindmost goes first, and so makes room for the unit in front of it.
            hexes.sort(key=lambda at: int(at[1:]) * (1 if self._is_pushed_down(at) else -1))
        return [state.units[at].id for at in hexes]

    def _is_pushed_down(self, at: str) -> bool:
        return self.state.sides[self.state.units[at].seat].home == self.book.board.red_fields[0]

    def damage(self, unit_id: int, effect: Ability) -> None:
        self.battle.hurt(self.state.find(unit_id), effect.amount, self.source.card)

    def heal(self, unit_id: int, effect: Ability) -> None:
        at = self.state.find(unit_id)
        if self.notes.wanted and VOCABULARY.is_chosen(effect) and not self.state.units[at].damage:
            self.notes.append(f"{self.state.name(at)} has no damage to heal.")
        self.battle.mend(at, effect.amount, self.source.card)
        self.battle.end_statuses(at, ["poisoned"])

    def defeat(self, unit_id: int, effect: Ability) -> None:
        if at := self.state.find(unit_id):
            self.battle.kill([at])

    def status(self, unit_id: int, effect: Ability) -> None:
        at = self.state.find(unit_id)
        unit = self.state.units[at]
        if effect.name in ("stunned", "rooted") and self._stands_firm(at):
            return
        if effect.name not in unit.statuses:
            self.state.units[at] = unit.but(statuses=(*unit.statuses, effect.name))
        self.notes.append(f"{self.state.name(at)} is {effect.name.title()}.")

    def cleanse(self, unit_id: int, effect: Ability) -> None:
        at = self.state.find(unit_id)
        self.battle.end_statuses(at, self.state.units[at].statuses)

    def push(self, unit_id: int, effect: Ability) -> None:
        state, board = self.state, self.book.board
        start = at = state.find(unit_id)
        if self._stands_firm(at):
            return
        is_downward = self._is_pushed_down(at)
        for _ in range(effect.amount):
            behind = board.in_column(at, is_downward)
            at = behind if behind and behind not in state.units else at
        self.notes.append(
            f"{state.name(start)} " + (f"is pushed to {at}." if at != start else "has no room to be pushed.")
        )
        state.units[at] = state.units.pop(start)

    def _stands_firm(self, at: str) -> bool:
        if is_steadfast := self.book.has_trait(self.state, at, "steadfast"):
            self.notes.append(f"{self.state.name(at)} is Steadfast, and shrugs that off.")
        return is_steadfast

    def draw(self, effect: Ability) -> None:
        self.battle.draw(self.source.seat, effect.amount)

    def opponent_discards(self, effect: Ability) -> None:
        seat = 1 - self.source.seat
        side = self.state.sides[seat]
        lost = effect.amount if ("hand", seat) in self.state.unknown else min(effect.amount, side.hand)
        side.hand, side.graveyard = max(side.hand - lost, 0), side.graveyard + (UNSEEN,) * lost
        self.notes.append(f"{self.book.players[seat]} discards {counted(lost, 'card')} at random.")

    def gain(self, effect: Ability) -> None:
        self.state.sides[self.source.seat].resources += effect.amount
        self.notes.append(f"{self.book.players[self.source.seat]} gains {counted(effect.amount, 'resource')}.")

    def fetch(self, effect: Ability) -> None:
        seat, card = self.source.seat, effect.name
        side, player = self.state.sides[seat], self.book.players[seat]
        if side.shown.get(card, 0) + side.fetched.count(card) >= self.book.copies(seat, card):
            self.notes.append(f"No {card} is left in {player}'s Side Deck.")
        else:
            side.fetched += (card,)
            self.notes.append(f'{player} fetches {card}, and can play it "from side".')

    def cancel(self, effect: Ability) -> None:
        self.battle.cancels_next = True
