"""`--changed-since`: what has to be printed, and what taken out, to bring a printed deck up to date."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

import click

from cardgen.cli.source import Source
from cardgen.drawing.fingerprints import Fingerprints
from cardgen.drawing.marks import Piece
from cardgen.layout.design import Design, open_design
from referee.cards.model import Card, CardSet
from referee.cards.problems import InputError
from referee.cli.shell import say

changed_flag = click.option(
    "--changed-since", metavar="OLD_SOURCE", help="Only new and changed cards, and added copies, since this card file."
)


class Changes:
    """A card has changed if it would look different. A field that is never printed does not count."""

    def __init__(self, source: Source, old_source: str, design: Design, with_backs: bool, is_deck: bool) -> None:
        """With `is_deck` the counts come from a deck list, so those in the card files say nothing."""
        self.old_source, self.is_deck, self.cards = old_source, is_deck, design.cards
        self.old = replace(source, sources=(old_source,), game=design.cards.game).cards()
        design.template.assets.files.update(self.old.files)  # No output may overwrite it.
        kept = [(old, card) for old in self.old if (card := design.cards.find(old.name)) and (card.count or is_deck)]
        # A copy of the cards alone, without their template or art beside it, borrows today's.
        borrowing = replace(self.old, path=design.cards.path)
        candidates = []
        for cards in (self.old, borrowing, replace(borrowing, template=design.cards.template)):
            with suppress(InputError):
                candidates.append(_old_design(cards, source, design))
        prints = Fingerprints()

        def look(piece: Piece | None) -> object:
            return piece and (prints.of(piece.front), prints.of(piece.back))

        self.changed = {
            card.name
            for old, card in kept
            if look(_old_piece(candidates, old, with_backs)) != look(design.card(card, with_back=with_backs))
        }

    def copies(self, card: Card, wanted: int) -> int:
        """How many of the `wanted` copies are not on paper yet."""
        old = self.old.find(card.name)
        if old is None or card.name in self.changed:
            return wanted
        if self.is_deck or card.count <= old.count:
            return 0
        # A kit may want the card's count once for each player.
        return wanted * (card.count - old.count) // card.count

    def report(self, has_cards: bool, only: Collection[str] | None = None) -> None:
        """`only` holds the names of the cards that were asked for. Ends the command if there is nothing to print."""
        lines = {"Print:": self._to_print() if has_cards else {}, "Take out of the deck:": self._to_take_out()}
        for heading, by_name in lines.items():
            if items := [line for name, line in by_name.items() if only is None or name in only]:
                say("\n  ".join([heading, *items]))
        if not has_cards:
            say(f"There is nothing new to print since {self.old_source}. No file was written.")
            raise click.exceptions.Exit

    def _line(self, count: int, card: Card, reason: str) -> str:
        return f"{'' if self.is_deck else f'{count} '}{card.name} ({reason})"

    def _to_print(self) -> dict[str, str]:
        lines = {}
        for card in self.cards if not self.is_deck else ():
            if count := self.copies(card, card.count):
                old = self.old.find(card.name)
                reason = (
                    "new" if not old or not old.count else "changed" if card.name in self.changed else "more copies"
                )
                lines[card.name] = self._line(count, card, reason)
        return lines

    def _to_take_out(self) -> dict[str, str]:
        lines = {}
        for old in (old for old in self.old if old.count):
            card = self.cards.find(old.name)
            if card and card.name in self.changed:
                lines[card.name] = self._line(old.count, old, "changed")
            elif not card or (card.count < old.count and not self.is_deck):
                left = card.count if card else 0
                lines[(card or old).name] = self._line(old.count - left, old, "fewer copies" if left else "removed")
        return lines


def _old_design(cards: CardSet, source: Source, new: Design) -> Design:
    design = open_design(cards, source.template, source.allow_outside, source.size, source.font)
    design.values = new.values | {"set_print": design.values["set_print"]}
    if cards.title:
        design.values["set_title"] = cards.title
    # One card added at the top renumbers all the others, and nobody wants to print them all again for that.
    for old in cards:
        if card := new.cards.find(old.name):
            design.records[old.name] |= {key: new.records[card.name][key] for key in ("card_number", "card_type_index")}
    return design


def _old_piece(candidates: list[Design], card: Card, with_back: bool) -> Piece | None:
    """From the first design that finds all of the card's files."""
    for design in candidates:
        design.is_usable = True
        with suppress(InputError):
            piece = design.card(card, with_back=with_back)
            if design.is_usable:
                return piece
    return None
