"""A small game to make into your own. `referee check --rules .` tries it with bots."""

from referee.rulebook import Card, Counters, Illegal, Option, Pile, Piles, Rulebook, move


class MyGame(Rulebook):
    """Match the colour or the number, and be the first to run out of cards."""

    cards = "cards.yaml"
    rulings = "rulings.md"
    turn_rule = "G-1"
    player_counts = range(2, 5)

    hand_size = Option(5, "The cards that each player is dealt.")

    # All that changes during play is in these counters and piles.
    points = Counters(0)
    deck = Pile(hidden=True)
    discard = Pile(stacked=True)
    hand = Piles(hidden=True)

    def start(self) -> None:
        for player in self.players:
            self.deck.move_to(self.hand[player], self.hand_size)

    def fits(self, card: Card) -> bool:
        return not self.discard or card.color == self.discard[-1].color or card.number == self.discard[-1].number

    def check_play(self, player: str, card: Card) -> None:
        if not self.fits(card):
            raise Illegal("G-2", f"{card} matches neither the colour nor the number of {self.discard[-1]}.")

    @move("plays {card}", source=hand, to=discard, check=check_play)
    def play(self, player: str, card: Card) -> None:
        self.points[player] += card.number
        if not self.hand[player]:
            self.points[player] += 10
            self.say(f"{player} is out, and scores 10 more.")
        self.turn = self.after(player)

    def check_draw(self, player: str) -> None:
        # The referee finds here only those cards of the hand that it has been shown.
        for card in self.hand[player]:
            if self.fits(card):
                raise Illegal("G-3", f"{player} can play {card}, so may not draw.")

    @move("draws", source=deck, to=hand, check=check_draw)
    def draw(self, player: str) -> None:
        self.turn = self.after(player)

    def score(self, player: str) -> int:
        return self.points[player]

    def is_over(self) -> bool:
        return not self.deck or not all(self.hand[player] for player in self.players)
