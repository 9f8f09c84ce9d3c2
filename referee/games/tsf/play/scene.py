"""Where effects happen: damage, death and Reactions, and a method for each effect word."""

from collections.abc import Iterable, Sequence

from referee.cards.words import counted, listed
from referee.core.abilities import Ability, Scene
from referee.core.notation.moves import UNSEEN
from referee.core.verdicts import Notes
from referee.games.tsf.abilities import VOCABULARY
from referee.games.tsf.cards import LEADERS
from referee.games.tsf.catalog import Catalog
from referee.games.tsf.state import Reaction, Source, TsfState
from referee.toolkit.reminders import reminder
from referee.toolkit.state import without


class Resolver:
    """The table while a move resolves."""

    is_decided = False
    """A player has lost their last leader, though the move may have more to resolve."""
    answered: tuple[Reaction, ...] | None = None
    """As in `Chain`. None outside a chain, where nobody can answer."""
    reactions: tuple[tuple[Reaction, int], ...] = ()
    """Those set off so far, each with its owner's resources then."""

    def __init__(self, catalog: Catalog, state: TsfState, notes: Notes) -> None:
        self.catalog, self.state, self.notes = catalog, state, notes
        self.cancels_next = False

    def perform(self, source: Source, effects: Sequence[Ability], other: int = 0) -> None:
        """`other` is the chosen unit, the attacker or the defender."""
        for effect in effects:
            if source.unit and (at := self.state.locate(source)) not in ("", source.at):
                source = Source(source.card, source.owner, at, source.unit)
            _Effects(self, source, other).run([effect])
            self.bury_the_dead()

    def react(self, word: str, unit_id: int, other: int = 0) -> None:
        """The Reactions of one unit and of what is attached to it."""
        if at := self.state.find(unit_id):
            self.fire(word, self.catalog.sources_on(self.state, at, self.catalog.with_word[word]), other)

    def react_all(self, word: str, player: str) -> None:
        for source in self.catalog.sources(self.state, self.catalog.with_word[word]):
            if source.owner == player and (not source.unit or self.state.find(source.unit)):
                self.fire(word, [source])

    def fire(self, word: str, sources: Iterable[Source], other: int = 0) -> None:
        for source in sources:
            for ability in self.catalog.with_word[word][source.card]:
                if self._happens(source, ability.cost):
                    told = len(self.notes)
                    self.perform(source, ability.effects, other)
                    if len(self.notes) > told:
                        self.notes.insert(told, f"{source.card} reacts.")

    def _happens(self, source: Source, cost: int) -> bool:
        """TSF-24: a free Reaction happens unless it is declined, and one with a cost only if it is paid for."""
        card, owner, seat = source.card, source.owner, self.state.seats[source.owner]
        earlier = [each for each, _ in self.reactions if (each.card, each.unit) == (card, source.unit)]
        reaction = Reaction(owner, card, source.unit, len(earlier), cost)
        self.reactions += ((reaction, seat.resources),)
        is_answered = reaction in (self.answered or ())
        if not cost:
            if is_answered:
                self.notes.append(f"{owner} declines {card}'s Reaction.")
            return not is_answered
        if not is_answered:
            how = "enter it with adjust" if self.answered is None else f'say "{owner} reacts"'
            self.notes.append(f"{card} has a Reaction that costs {cost}. To pay for it, {how} (TSF-24).")
            return False
        if seat.resources < cost and self.state.knows("resources", owner):
            self.notes.append(f"{owner} can no longer pay {cost} for {card}'s Reaction.")
            return False
        seat.resources = max(seat.resources - cost, 0)
        self.notes.append(f"{owner} pays {cost} for {card}'s Reaction.")
        return True

    def hurt(self, at: str, amount: int, cause: str) -> None:
        unit = self.state.units[at]
        if amount and "shielded" in unit.statuses:
            self.state.units[at] = unit.but(statuses=without(unit.statuses, "shielded"))
            self.notes.append(f"{self.state.name(at)} was Shielded, and takes none of {amount} damage ({cause}).")
            return
        self.state.units[at] = unit.but(damage=unit.damage + amount)
        if self.notes.wanted:
            total = f"{unit.damage} + {amount} = {unit.damage + amount}" if unit.damage else amount
            health = self.catalog.stat(self.state, at, "health")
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

    def draw(self, player: str, amount: int) -> None:
        seat = self.state.seats[player]
        drawn = min(amount, seat.deck) if self.state.knows("deck", player) else amount
        seat.deck, seat.hand = max(seat.deck - drawn, 0), seat.hand + drawn
        if self.notes.wanted:
            why = ", as the deck is empty" if drawn < amount else ""
            self.notes.append(f"{player} draws {counted(drawn, 'card')}{why}.")

    def bury_the_dead(self) -> None:
        """TSF-16. A death can end a bonus to HP, so this looks again until nobody dies."""
        while dead := self.catalog.dead(self.state):
            self.kill(dead)

    def kill(self, hexes: Sequence[str]) -> None:
        reacting = []
        for at in hexes:
            self.notes.append(f"{self.state.name(at)} dies.")
            self.remind(at)
            reacting += self.catalog.sources_on(self.state, at, self.catalog.with_word["on_death"])
            unit = self.state.units[at]
            self.lift(at)
            self.discard(unit.card, unit.owner)
        self.fire("on_death", reacting)

    def lift(self, at: str) -> None:
        """Take a unit off the board, and discard what is attached to it."""
        for card, player in self.state.units.pop(at).attached:
            self.discard(card, player)
            self.notes.append(f"{card} is discarded.")

    def discard(self, card: str, player: str) -> None:
        seat = self.state.seats[player]
        seat.graveyard += (card,)
        if card != UNSEEN and self.catalog.cards[card].is_leader:
            seat.fallen += 1
            if seat.fallen >= LEADERS:
                self.is_decided = True
            self.notes.append(f"{player} has lost {seat.fallen} of {LEADERS} leaders.")

    def settle(self) -> None:
        """Deaths, and then whether the game is over (TSF-21)."""
        self.bury_the_dead()
        self.state.over = self.state.has_a_loser()

    def remind(self, name: str) -> None:
        """R-4, for a card or for whatever is on a hex."""
        if self.notes.wanted:
            for card in self.catalog.manual_cards(self.state, name):
                if (line := reminder(card, self.catalog.cards[card].manual_text)) not in self.notes:
                    self.notes.append(line)

    def remind_of_all(self) -> None:
        """R-4, for every card in play: one that stands aside may still bear on an attack, or on a turn's end."""
        if self.notes.wanted:
            for source in self.catalog.sources(self.state, self.catalog.with_manual_text):
                self.remind(source.card)


class _Effects(Scene[int]):
    """One card's effects. Units are known by id, because an effect may move or remove them."""

    def __init__(self, resolver: Resolver, source: Source, other: int) -> None:
        self.resolver, self.source, self.other = resolver, source, other
        self.catalog, self.state, self.notes = resolver.catalog, resolver.state, resolver.notes

    def units(self, effect: Ability) -> Iterable[int]:
        state = self.state
        if VOCABULARY.is_chosen(effect) or effect.target in ("attacker", "defender"):
            return [self.other] if state.find(self.other) else []
        hexes = self.catalog.reached(state, self.source, effect)
        if effect.word == "push":
            # The hindmost goes first, and so makes room for the unit in front of it.
            hexes.sort(key=lambda at: int(at[1:]) * (1 if self._is_pushed_down(at) else -1))
        return [state.units[at].id for at in hexes]

    def _is_pushed_down(self, at: str) -> bool:
        return self.state.seats[self.state.units[at].owner].home == self.catalog.board.red_fields[0]

    def damage(self, unit_id: int, effect: Ability) -> None:
        self.resolver.hurt(self.state.find(unit_id), effect.amount, self.source.card)

    def heal(self, unit_id: int, effect: Ability) -> None:
        at = self.state.find(unit_id)
        if self.notes.wanted and VOCABULARY.is_chosen(effect) and not self.state.units[at].damage:
            self.notes.append(f"{self.state.name(at)} has no damage to heal.")
        self.resolver.mend(at, effect.amount, self.source.card)
        self.resolver.end_statuses(at, ["poisoned"])

    def defeat(self, unit_id: int, effect: Ability) -> None:
        if at := self.state.find(unit_id):
            self.resolver.kill([at])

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
        self.resolver.end_statuses(at, self.state.units[at].statuses)

    def push(self, unit_id: int, effect: Ability) -> None:
        state, board = self.state, self.catalog.board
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
        if is_steadfast := self.catalog.has_trait(self.state, at, "steadfast"):
            self.notes.append(f"{self.state.name(at)} is Steadfast, and shrugs that off.")
        return is_steadfast

    def draw(self, effect: Ability) -> None:
        self.resolver.draw(self.source.owner, effect.amount)

    def opponent_discards(self, effect: Ability) -> None:
        player = self.catalog.opponent[self.source.owner]
        seat = self.state.seats[player]
        lost = min(effect.amount, seat.hand) if self.state.knows("hand", player) else effect.amount
        seat.hand, seat.graveyard = max(seat.hand - lost, 0), seat.graveyard + (UNSEEN,) * lost
        self.notes.append(f"{player} discards {counted(lost, 'card')} at random.")

    def gain(self, effect: Ability) -> None:
        self.state.seats[self.source.owner].resources += effect.amount
        self.notes.append(f"{self.source.owner} gains {counted(effect.amount, 'resource')}.")

    def fetch(self, effect: Ability) -> None:
        player, card = self.source.owner, effect.name
        seat = self.state.seats[player]
        if seat.accounted_for(card) >= self.catalog.copies(player, card):
            self.notes.append(f"No {card} is left in {player}'s Side Deck.")
        else:
            seat.fetched += (card,)
            self.notes.append(f'{player} fetches {card}, and can play it "from side".')

    def cancel(self, effect: Ability) -> None:
        self.resolver.cancels_next = True
