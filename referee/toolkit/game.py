"""A game whose parts are found in its folder by their file names, and imported only when they are needed."""

from random import Random
from typing import TYPE_CHECKING, Any

from referee.cards.model import CardSet
from referee.cards.problems import Problems
from referee.core.game import Game
from referee.core.setup import Setup

if TYPE_CHECKING:
    from referee.core.dealer import Dealer, Strategy
    from referee.core.rules import Rules
    from referee.core.taps import Taps


class StandardGame(Game):
    """rules.py gives `RULES`. dealer.py may give `DEALER`, bot.py `BOT` and taps.py `TAPS`, or defaults serve."""

    def check_cards(self, cards: CardSet, problems: Problems) -> None:
        """The fields that every card has are checked already."""

    def face_values(self, cards: CardSet) -> dict[str, dict[str, Any]]:
        return {}

    def rules(self, setup: Setup) -> "Rules[Any]":
        rules: Rules[Any] = self.part("rules", "RULES")(setup)
        return rules

    def taps(self, rules: Any) -> "Taps[Any]":
        from referee.toolkit.defaults.taps import WordTaps

        taps: Taps[Any] = (self.part("taps", "TAPS") or WordTaps)(rules)
        return taps

    def dealer(self, rules: Any, random: Random) -> "Dealer[Any]":
        from referee.toolkit.defaults.dealer import StandardDealer

        dealer: Dealer[Any] = (self.part("dealer", "DEALER") or StandardDealer)(rules, random)
        return dealer

    def strategy(self, rules: Any) -> "Strategy":
        from referee.toolkit.defaults.dealer import greedy_bot

        strategy: Strategy = (self.part("bot", "BOT") or greedy_bot)(rules)
        return strategy
