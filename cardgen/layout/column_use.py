"""Which columns change nothing in the output, found by drawing cards without them."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace

from cardgen.drawing.fingerprints import Fingerprints
from cardgen.layout.columns import is_finished
from cardgen.layout.design import Design
from cardgen.layout.records import records
from referee.cards.model import Card
from referee.cards.yamlfile import Map

MAX_TRIED = 600  # Cards that are drawn again for one column, spread through the set.
_NEVER_PRINTED = ("name", "count", "id", "print")
_WHOLE_CARD = re.compile(r"\bcard\b(?!\.\w+\b(?!\()|\[['\"])")


class ColumnUse:
    """That a template names a column proves nothing: a variable may hide it, or its box may never be drawn."""

    def __init__(self, design: Design) -> None:
        self._design, self._prints = design, Fingerprints(reads_files=False)
        self._holders: dict[str, list[Card]] = {}
        for card in (card for card in design.cards if not is_finished(card)):
            for key, value in card.fields.items():
                if key not in _NEVER_PRINTED and key not in design.columns.hidden and _is_filled(value):
                    self._holders.setdefault(key, []).append(card)
        self.unused = {key: cards[0] for key, cards in self._holders.items()}  # With the first card that has each.
        self.left_out = self.unused.keys() - self._reachable()  # Those that no expression could read.
        self.on_backs: list[str] = []

    def measure(self) -> Iterator[None]:
        """Pauses after each card."""
        template = self._design.template
        if template.parts or template.tokens or template.mats or template.pages or "cards" in template.reads:
            for key in [key for key in self.unused if self._is_named(key)]:  # It may show on another piece.
                del self.unused[key]
        if any(not problem.is_warning and not problem.place.card for problem in self._design.problems):
            # A broken box shows none of its fields, and the error says enough.
            self.unused = {key: card for key, card in self.unused.items() if key in self.left_out}
        suspects = {key: cards for key, cards in self._holders.items() if key in self.unused.keys() - self.left_out}
        tried = {card.name: card for cards in suspects.values() for card in cards[:: 1 + len(cards) // MAX_TRIED]}
        for card in tried.values():
            if keys := [key for key in suspects if key in self.unused and _is_filled(card.fields.get(key))]:
                self._try(card, keys)
                yield

    def _try(self, card: Card, keys: list[str]) -> None:
        """Fronts first, since most runs draw no backs."""
        for with_back in (False, True):
            keys = [key for key in keys if key in self.unused]
            whole = self._look(card, (), with_back) if keys else None
            if len(keys) > 1 and self._look(card, keys, with_back) == whole:
                continue
            for key in keys:
                if self._look(card, [key], with_back) != whole:
                    del self.unused[key]
                    if with_back:
                        self.on_backs.append(key)

    def _look(self, card: Card, without: Collection[str], with_back: bool) -> object:
        design = self._design
        fields = Map({key: value for key, value in card.fields.items() if key not in without}, card.fields.file)
        (record,) = records(replace(design.cards, cards=(replace(card, fields=fields),)), design.columns, {}).values()
        own = design.records[card.name]
        record["card_number"] = own["card_number"]
        if design.columns.behind(design.columns.group) not in without:
            record["card_type_index"] = own["card_type_index"]
        piece, faults = design.trial(card, record, with_back)
        return piece and (self._prints.of(piece.front), self._prints.of(piece.back)), faults

    def _is_named(self, key: str) -> bool:
        return key in self._design.template.words or key in self._design.columns.renamed

    def _reachable(self) -> set[str]:
        design = self._design
        template, columns = design.template, design.columns
        if any(_WHOLE_CARD.search(source) for source in template.compiler.expressions):
            return set(self.unused)
        found = {*filter(self._is_named, self.unused), *columns.roles.values(), *columns.details}
        found.add(columns.behind("type"))  # It chooses the layout, and gives `card_type_index`.
        if "card_stats" in template.words:
            found.update(key for record in design.records.values() for key in record["card_stats"])
        return found


def _is_filled(value: object) -> bool:
    return value not in (None, "") and value is not False
