"""TSF: two armies on a hex board fight for resource fields, and for each other's leaders."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from referee.cards.cardfile import read_board_file
from referee.cards.model import CardSet, Deck, Finding
from referee.cards.problems import Problems
from referee.cards.yamlfile import Map
from referee.core.setup import Option
from referee.toolkit.game import StandardGame

if TYPE_CHECKING:
    from referee.core.dealer import Dealer


class Tsf(StandardGame):
    name = "tsf"
    title = "TSF"
    credit = "TSF belongs to its authors (twoshallfall.com)."
    player_counts = range(2, 3)
    score_unit = "leaders eliminated"
    revision = 2
    takes_decks = True
    options = (
        Option("centre", 2, "Resources that the centre field pays (TSF-10).", choices=(2, 3)),
        Option(
            "actions",
            "move_and_action",
            "What a unit may do in a turn (TSF-12).",
            choices=("move_and_action", "any_two"),
        ),
    )

    _last_dealt: tuple[CardSet | None, list[Deck]] = None, []
    """Saves reading the deck files again for each of many games."""

    def default_board(self) -> Map:
        return read_board_file(self.data_folder / "board.yaml")

    def check_cards(self, cards: CardSet, problems: Problems) -> None:
        from referee.games.tsf.board import read_board
        from referee.games.tsf.cards import read_definitions

        read_definitions(cards, problems)
        read_board(cards.board or self.default_board(), problems)
        if cards.deck_rules:
            from referee.core.deckreport import check_parts

            check_parts(self, cards, problems)

    def face_values(self, cards: CardSet) -> dict[str, dict[str, Any]]:
        from referee.games.tsf.printing import face_values

        return face_values(cards)

    def kit_values(self, cards: CardSet, players: int, decks: Sequence[Deck]) -> dict[str, Any]:
        from referee.games.tsf.printing import kit_values

        return kit_values(cards, cards.board or self.default_board(), decks or list(self.ready_decks(cards).values()))

    def deck_findings(self, deck: Deck, cards: CardSet) -> list[Finding]:
        from referee.core.deckreport import findings_in_play

        return findings_in_play(self, deck, cards, needed="TSF-6")

    def ready_decks(self, cards: CardSet) -> Mapping[str, Deck]:
        from dataclasses import replace

        from referee.cards.decks.lists import read_deck

        decks = {
            file.stem: replace(read_deck(file, cards), name=file.stem.title())
            for file in sorted((self.data_folder / "decks").glob("*.txt"))
        }
        return {
            name: deck
            for name, deck in decks.items()
            if all(found.is_note for found in self.deck_findings(deck, cards))
        }

    def dealer(self, rules: Any, random: Random) -> "Dealer[Any]":
        from referee.games.tsf.dealer import TsfDealer

        return TsfDealer(rules, self._whole_set_in_decks(rules.setup.cards), random)

    def _whole_set_in_decks(self, cards: CardSet) -> list[Deck]:
        """The ready decks, unless the set has cards that bots would then never try."""
        if self._last_dealt[0] is not cards:
            decks = list(self.ready_decks(cards).values())
            is_whole = all(any(card.name in deck.counts() for deck in decks) for card in cards if card.count)
            self._last_dealt = cards, decks if is_whole else []
        return self._last_dealt[1]


GAME = Tsf()
