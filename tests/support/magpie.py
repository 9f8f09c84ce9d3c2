"""A game with no hands: cards are turned up and taken from the table, and moves name numbers and players."""

from __future__ import annotations

from typing import Literal

from referee.rulebook import Card, Counter, Counters, Illegal, Option, Pile, Piles, Rulebook, move


class Magpie(Rulebook):
    """Push your luck for shiny things."""

    cards = [
        {"name": f"{kind} {n}", "type": kind, "value": n, "color": color, "count": 2 if n < 3 else 1}
        for kind, color in [("Ring", "yellow"), ("Spoon", "grey"), ("Bead", "blue"), ("Key", "red")]
        for n in range(1, 5)
    ] + [{"name": "Cat", "type": "Cat", "count": 3, "text": "Rob another nest."}]
    rulings = {  # noqa: RUF012
        "M-1": "Turns. Turn up cards until you stop or repeat a kind.",
        "M-2": "Stopping. You need a card in the row to take one.",
        "M-3": "Cats. Rob someone else before anything else.",
        "M-4": "Wagers. Wager once, before your first card, no more than your coins.",
    }
    turn_rule = "M-1"
    player_counts = range(2, 7)

    purse = Option(3, "Coins to begin with.")
    coins = Counters(0)
    wager = Counter(0)
    robbing = Counter(False)
    deck = Pile(hidden=True)
    row = Pile()
    bin = Pile(stacked=True)
    nest = Piles()

    def start(self) -> None:
        for player in self.players:
            self.coins[player] = self.purse

    def not_robbing(self, player: str, card: Card) -> None:
        if self.robbing:
            raise Illegal("M-3", "Rob someone first.")

    @move("turns up {card}", source=deck, to=row, check=not_robbing)
    def turn_up(self, player: str, card: Card) -> None:
        if [each.type for each in self.row].count(card.type) > 1:
            self.say(f"{player} is bust.")
            self.coins[player] -= self.wager
            self.end_turn(player)
        elif card.name == "Cat":
            self.say(card.text)
            self.robbing = True

    def check_take(self, player: str, card: Card) -> None:
        self.not_robbing(player, card)

    @move("takes {card}", source=row, to=nest, check=check_take)
    def take(self, player: str, card: Card) -> None:
        if len(self.row) >= 2:
            self.coins[player] += self.wager
        self.end_turn(player)

    def check_rob(self, player: str, other_player: str) -> None:
        if not self.robbing or other_player == player:
            raise Illegal("M-3", "Only a Cat robs, and never its own nest.")

    @move("robs {other_player}", check=check_rob)
    def rob(self, player: str, other_player: str) -> None:
        self.nest[other_player].move_to(self.nest[player], 1)
        self.robbing = False

    def check_wager(self, player: str, amount: int) -> None:
        if self.row or self.wager or amount > self.coins[player]:
            raise Illegal("M-4", "No wager now.")

    @move("wagers {amount}", check=check_wager)
    def place_wager(self, player: str, amount: Literal[1, 2, 3]) -> None:
        self.wager = amount

    def end_turn(self, player: str) -> None:
        self.row.move_to(self.bin)
        self.wager = 0
        self.robbing = False
        self.turn = self.after(player)

    def score(self, player: str) -> int:
        return self.coins[player] + sum(card.value or 0 for card in self.nest[player])

    def is_over(self) -> bool:
        return not self.deck and not self.row
