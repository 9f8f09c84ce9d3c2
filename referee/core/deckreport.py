"""What a game says of a deck, for the terminal, the printer and the web page alike."""

from collections import Counter
from dataclasses import dataclass, replace

from referee.cards.decks.words import SECTION_TITLES
from referee.cards.fields import whole_number
from referee.cards.model import CardSet, Deck, Finding
from referee.cards.words import counted, lines_named
from referee.cards.yamlfile import as_text
from referee.core.game import Game

LONGEST_BAR = 40


@dataclass(frozen=True)
class DeckReport:
    deck: Deck
    violations: tuple[Finding, ...]
    notes: tuple[str, ...]
    types: dict[str, int]
    """Copies in the Main Deck by type."""
    curve: dict[int, int]
    """Copies in the Main Deck by cost, from the cheapest to the dearest."""

    @property
    def valid(self) -> bool:
        return not self.violations

    @property
    def counts(self) -> dict[str, int]:
        return {section: self.deck.counts(section).total() for section in ("main", "side", "leaders")}

    @property
    def average_cost(self) -> float | None:
        copies = sum(self.curve.values())
        return round(sum(cost * count for cost, count in self.curve.items()) / copies, 2) if copies else None

    @property
    def verdict(self) -> str:
        name = self.deck.name or "This deck"
        return (
            f"{name} is legal." if self.valid else f"{name} is not legal: {counted(len(self.violations), 'problem')}."
        )

    def details(self) -> list[str]:
        """The lines that follow the verdict."""
        lines = []
        for finding in self.violations:
            where = f" ({lines_named(finding.lines)})" if finding.lines else ""
            lines += [f"  {finding.rule}{where}: {finding.message}", *([f"    {finding.fix}"] if finding.fix else [])]
        lines += ["", *self._summary()]
        if self.valid and self.curve:
            lines += ["", f"Cost curve (average {self.average_cost:g})", *self._bars()]
        if self.notes:
            lines += ["", "Notes", *(f"  {note}" for note in self.notes)]
        return lines

    def _summary(self) -> list[str]:
        about = {
            "leaders": " & ".join(list(self.deck.counts("leaders"))[:10]),
            "main": ", ".join(f"{kind} {count}" for kind, count in self.types.items()),
        }
        return [
            f"{title:<10}{self.counts[section]:>3}  {about.get(section, '')}".rstrip()
            for section, title in SECTION_TITLES.items()
        ]

    def _bars(self) -> list[str]:
        scale = min(1, LONGEST_BAR / max(self.curve.values()))
        return [
            f"{cost:>3} | {'#' * round(count * scale)} {count or ''}".rstrip() for cost, count in self.curve.items()
        ]

    def as_json(self) -> dict[str, object]:
        return {
            "valid": self.valid,
            "name": self.deck.name,
            "counts": self.counts,
            "violations": [
                {"rule": each.rule, "card": each.card, "message": each.message, "lines": each.lines, "fix": each.fix}
                for each in self.violations
            ],
            "notes": self.notes,
            "cards": self.deck.as_data(),
            "types": self.types,
            "curve": {str(cost): count for cost, count in self.curve.items()},
            "average_cost": self.average_cost,
        }


def report_deck(game: Game, deck: Deck, cards: CardSet, strict: bool = False) -> DeckReport:
    """With `strict`, what a ruling would only note is a violation."""
    findings = [replace(each, is_note=False) if strict else each for each in game.deck_findings(deck, cards)]
    remarks = (f"{each.rule}: {each.message} {each.fix}".strip() for each in findings if each.is_note)
    types: Counter[str] = Counter()
    costs: Counter[int] = Counter()
    for name, count in deck.counts("main").items():
        if card := cards.find(name):
            if kind := as_text(card.fields.get("type")).lower():
                types[kind] += count
            if (cost := whole_number(card.fields.get("cost"))) is not None:
                costs[cost] += count
    has_few_gaps = costs and max(costs) - min(costs) <= 20
    curve = {cost: costs[cost] for cost in (range(min(costs), max(costs) + 1) if has_few_gaps else sorted(costs))}
    violations = tuple(each for each in findings if not each.is_note)
    return DeckReport(deck, violations, (*deck.notes, *remarks), dict(types.most_common()), curve)
