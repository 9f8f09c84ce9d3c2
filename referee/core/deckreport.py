"""What the deck rules say of a deck, for the terminal, the printer and the web page alike."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache

from referee.cards.decks.checker import UNKNOWN_PART, check_deck
from referee.cards.decks.rulefile import game_rules, rules_of
from referee.cards.decks.rules import DeckRules
from referee.cards.decks.values import labels_of
from referee.cards.fields import whole_number
from referee.cards.model import CardSet, Deck, Finding
from referee.cards.problems import Problems, quoted
from referee.cards.words import counted, lines_named, listed, name_key
from referee.cards.yamlfile import read_yaml
from referee.core.game import Game

READING = "reading"
"""In place of a rule's id, for a guess at how a list is meant."""
NO_RULES = "no-rules"
LONGEST_BAR = 40


@dataclass(frozen=True)
class DeckReport:
    deck: Deck
    rules: DeckRules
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
        parts = dict.fromkeys((*self.rules.parts.main_first, *(line.section for line in self.deck.lines)))
        return {part: self.deck.counts(part).total() for part in parts}

    @property
    def sizes(self) -> str:
        return " · ".join(f"{self.rules.parts.title(part)} {count}" for part, count in self.counts.items())

    @property
    def average_cost(self) -> float | None:
        copies = sum(self.curve.values())
        return round(sum(cost * count for cost, count in self.curve.items()) / copies, 2) if copies else None

    @property
    def verdict(self) -> str:
        name = self.deck.name or "This deck"
        legal = f"legal in {self.rules.format}" if self.rules.format else "legal"
        if self.valid:
            return f"{name} is {legal}."
        return f"{name} is not {legal}: {counted(len(self.violations), 'problem')}."

    def details(self) -> list[str]:
        """The lines that follow the verdict."""
        lines = [*self.faults(), "", *self._summary()]
        if self.valid and self.curve:
            lines += ["", f"Cost curve (average {self.average_cost:g})", *self._bars()]
        if self.notes:
            lines += ["", "Notes", *(f"  {note}" for note in self.notes)]
        return lines

    def faults(self) -> list[str]:
        lines = []
        for finding in self.violations:
            where = f" ({lines_named(finding.lines)})" if finding.lines else ""
            lines += [f"  {finding.rule}{where}: {finding.message}", *([f"    {finding.fix}"] if finding.fix else [])]
        return lines

    def _summary(self) -> list[str]:
        parts, counts = self.rules.parts, self.counts
        about = {parts.main: ", ".join(f"{kind} {count}" for kind, count in self.types.items())}
        for part in counts:
            if self.rules.leads(part):
                about[part] = " & ".join(list(self.deck.counts(part))[:10])
        width = max(10, *(len(parts.title(part)) + 1 for part in counts))
        return [
            f"{parts.title(part):<{width}}{counts[part]:>3}  {about.get(part, '')}".rstrip()
            for part in dict.fromkeys((*parts.titles, *counts))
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
            **({"format": self.rules.format} if self.rules.format else {}),
        }


def has_deck_rules(game: Game | None, cards: CardSet) -> bool:
    return bool(cards.deck_rules or (game and game.takes_decks))


def deck_rules(game: Game | None, cards: CardSet, format: str = "") -> DeckRules:
    """The card file's own, or else its game's. With neither, there are the usual parts and nothing to break."""
    return rules_of(cards, _own_rules(game) if game and game.takes_decks else DeckRules()).in_format(format)


@cache
def _own_rules(game: Game) -> DeckRules:
    return game_rules(read_yaml(game.data_folder / "deck-rules.yaml"))


def check_parts(game: Game, cards: CardSet, problems: Problems) -> None:
    """A game that deals the decks has no place for a part of a designer's own."""
    known = _own_rules(game).parts
    strays = [part for part in rules_of(cards).parts.titles if part not in known.titles]
    if strays and cards.deck_rules:
        message = f"A {game.title} deck has no part {listed(map(quoted, strays), 'or')}. Give {known}."
        problems.error(cards.deck_rules.place("parts"), message)


def findings_in_play(game: Game, deck: Deck, cards: CardSet, needed: str) -> list[Finding]:
    """Whatever rules a card file gives, the game cannot be played without its own rule with the id `needed`."""
    rules, own = deck_rules(game, cards), _own_rules(game)
    findings = check_deck(deck, cards, rules)
    if any(each.rule == UNKNOWN_PART for each in findings):
        fix = f'Give the card file\'s `deck_rules` the line "parts: [{", ".join(own.parts.titles)}]".'
        return [replace(each, fix=fix) if each.rule == UNKNOWN_PART else each for each in findings]
    if rules.rules != own.rules and all(each.is_note for each in findings):
        findings += [each for each in check_deck(deck, cards, own) if each.rule == needed and not each.is_note]
    return findings


def report_deck(game: Game | None, deck: Deck, cards: CardSet, strict: bool = False, format: str = "") -> DeckReport:
    """With `strict`, every note is a violation."""
    rules = deck_rules(game, cards, format)
    findings, guesses = check_deck(deck, cards, rules), deck.notes
    if not rules.rules:
        fix = 'Give some under "rules:", indented below "deck_rules:".'
        findings.append(Finding(NO_RULES, "There are no rules, so only the names were checked.", fix=fix, is_note=True))
    if strict:
        findings = [replace(each, is_note=False) for each in findings]
        findings, guesses = [*findings, *(_as_violation(each, deck) for each in guesses)], ()
    remarks = (f"{each.rule}: {each.message} {each.fix}".strip() for each in findings if each.is_note)
    types: Counter[str] = Counter()
    costs: Counter[int] = Counter()
    for name, count in deck.counts(rules.parts.main).items():
        if card := cards.find(name):
            if kind := name_key(" ".join(labels_of(card, "type").values())).removesuffix("."):
                types[kind] += count
            if (cost := whole_number(card.fields.get("cost"))) is not None:
                costs[cost] += count
    has_few_gaps = costs and max(costs) - min(costs) <= 20
    curve = {cost: costs[cost] for cost in (range(min(costs), max(costs) + 1) if has_few_gaps else sorted(costs))}
    violations = tuple(each for each in findings if not each.is_note)
    return DeckReport(deck, rules, violations, (*guesses, *remarks), dict(types.most_common()), curve)


def _as_violation(note: str, deck: Deck) -> Finding:
    line = re.match(r"Line ([0-9]+): ", note)
    message = note[line.end() :][:1].upper() + note[line.end() + 1 :] if line else note
    start = "Export the deck as text, and write it" if deck.is_xml else "Write the list"
    fix = f"{start} so that nothing has to be guessed: a heading over each part, and # before each remark."
    return Finding(READING, message, lines=(int(line[1]),) if line else (), fix=fix)
