"""A whole game in one file."""

from referee.rulebook import Card, Counters, Illegal, Pile, Piles, Rulebook, move


class Tricks(Rulebook):
    cards = tuple({"name": f"{c} {n}", "color": c, "number": n} for c in ("Red", "Blue", "Green") for n in range(1, 6))
    rulings = {  # noqa: RUF012
        "T-1": "Turns. Players take turns, and the winner of a trick leads the next.",
        "T-2": "Following. Follow the colour that was led, if you can.",
    }
    turn_rule = "T-1"
    player_counts = range(2, 4)

    tricks = Counters(0)
    deck = Pile(hidden=True)
    trick = Pile()
    won = Piles()
    hand = Piles(hidden=True)

    def start(self) -> None:
        for player in self.players:
            self.deck.move_to(self.hand[player], 4)

    def check_play(self, player: str, card: Card) -> None:
        led = self.trick[0].color if self.trick else card.color
        if card.color != led and any(other.color == led for other in self.hand[player]):
            raise Illegal("T-2", f"{player} could follow {led}.")

    @move("plays {card}", source=hand, to=trick, check=check_play)
    def play(self, player: str, card: Card) -> None:
        self.turn = self.after(player)
        if len(self.trick) >= len(self.players):
            numbers = [each.number if each.color == self.trick[0].color else 0 for each in self.trick]
            winner = self.turn = self.after(player, 1 + numbers.index(max(numbers)))
            self.trick.move_to(self.won[winner])
            self.tricks[winner] += 1

    def score(self, player: str) -> int:
        return self.tricks[player]

    def is_over(self) -> bool:
        return not any(self.hand[player] for player in self.players)
