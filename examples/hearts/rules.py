"""Hearts. Try it with `referee new --rules examples/hearts --players Ann,Bob,Cy,Dee`."""

from collections.abc import Iterable

from referee.rulebook import Card, Counter, Counters, Illegal, Option, Pile, Piles, Rulebook, move

HAND_SIZE = 13
ALL_POINTS = 26
FIRST_CARD = "Two of Clubs"
PASSES = [("to the left", 1), ("to the right", -1), ("across", 2), ("", 0)]
"""Deal by deal: which way the cards go, and by how many seats."""


def points_in(cards: Iterable[Card]) -> int:
    return sum(card.points for card in cards)


class Hearts(Rulebook):
    """The traditional game for four. Take as few hearts as you can, and avoid the Queen of Spades."""

    cards = "cards.yaml"
    rulings = "rulings.md"
    turn_rule = "H-1"
    player_counts = range(4, 5)
    lowest_wins = True

    target = Option(100, "The game ends after the deal in which someone reaches this score.")

    deal = Counter(1)
    hearts_broken = Counter(False)
    passing = Counter(False)
    points = Counters(0)

    deck = Pile(hidden=True)
    trick = Pile()
    hand = Piles(hidden=True)
    passed = Piles(hidden=True)
    won = Piles(stacked=True)

    def start(self) -> None:
        for player in self.players:
            self.deck.move_to(self.hand[player], HAND_SIZE)
        direction, seats = self.pass_of_this_deal()
        self.passing = seats != 0
        self.hearts_broken = False
        self.turn = None  # Everyone passes at once, and nobody knows yet who will lead.
        self.say(f"Deal {self.deal}: " + (f"pass three cards {direction}." if self.passing else "no passing."))

    def pass_of_this_deal(self) -> tuple[str, int]:
        return PASSES[(self.deal - 1) % len(PASSES)]

    def is_passing(self) -> bool:
        return self.turn is None and self.passing

    # Passing.

    def check_pass(self, player: str) -> None:
        if not self.is_passing():
            raise Illegal("H-2", "Cards are passed only before the first trick, and not in every fourth deal.")
        if self.passed[player]:
            raise Illegal("H-2", f"{player} has passed three cards already.")

    @move("passes", source=hand, to=passed, count=3, check=check_pass)
    def pass_cards(self, player: str) -> None:
        if all(self.passed[each] for each in self.players):
            direction, seats = self.pass_of_this_deal()
            for giver in self.players:
                self.passed[giver].move_to(self.hand[self.after(giver, seats)])
            self.passing = False
            self.say(f"The cards go {direction or 'back'}. Whoever has the {FIRST_CARD} leads it.")

    # Playing a card. The hand holds the cards known so far, and the referee checks again as more are shown.

    def check_play(self, player: str, card: Card) -> None:
        hand = self.hand[player]
        if self.is_passing():
            raise Illegal("H-2", "Everyone passes three cards before the first trick.")
        if not self.trick:
            self.check_lead(player, card)
        elif card.suit != (led := self.trick[0].suit):
            for other in hand:
                if other.suit == led:
                    raise Illegal("H-4", f"{player} has to follow {led}, holding the {other}.")
            if card.points and len(hand) == HAND_SIZE and any(not other.points for other in hand):
                raise Illegal("H-5", f"{player} holds a card worth nothing, so may not put points on the first trick.")

    def check_lead(self, player: str, card: Card) -> None:
        hand = self.hand[player]
        if len(hand) == HAND_SIZE and card.name != FIRST_CARD:
            raise Illegal("H-3", f"The first trick is led with the {FIRST_CARD}.")
        if card.suit == "hearts" and not self.hearts_broken and any(other.suit != "hearts" for other in hand):
            raise Illegal("H-6", f"Hearts are not broken, and {player} holds another suit to lead.")

    @move("plays {card}", source=hand, to=trick, check=check_play)
    def play(self, player: str, card: Card) -> None:
        if card.suit == "hearts" and not self.hearts_broken:
            self.hearts_broken = True
            self.say("Hearts are broken.")
            if len(self.trick) == 1:
                self.say(f"H-6 allows that lead only if {player} holds nothing but hearts.")
        self.passing = False
        self.turn = self.after(player)
        if len(self.trick) >= 4:
            self.take_trick(leader=self.after(player))
            if not all(self.hand[each] for each in self.players):
                self.end_deal()

    def take_trick(self, leader: str) -> None:
        cards = list(self.trick)
        best = max((card for card in cards if card.suit == cards[0].suit), key=lambda card: card.rank)
        winner = self.turn = self.after(leader, cards.index(best))
        self.trick.move_to(self.won[winner])
        self.say(f"{winner} takes the trick with the {best}" + (f": +{points_in(cards)}." if points_in(cards) else "."))

    # Scoring.

    def end_deal(self) -> None:
        taken = {player: points_in(self.won[player]) for player in self.players}
        for shooter in self.players:
            if points_in(self.won[shooter]) == ALL_POINTS:
                self.say(f"{shooter} shoots the moon (H-8).")
                taken = {player: 0 if player == shooter else ALL_POINTS for player in self.players}
        for player in self.players:
            self.points[player] += taken[player]
        self.say(f"Deal {self.deal} scores " + ", ".join(f"{player} {taken[player]}" for player in taken) + ".")
        for pile in [*self.won.values(), *self.hand.values(), *self.passed.values()]:
            pile.move_to(self.deck)
        if not self.is_over():
            self.deal += 1
            self.start()

    def score(self, player: str) -> int:
        return self.points[player] + points_in(self.won[player])

    def is_over(self) -> bool:
        someone_conceded = len(self.players) < 4
        return someone_conceded or any(self.points[player] >= self.target for player in self.players)
