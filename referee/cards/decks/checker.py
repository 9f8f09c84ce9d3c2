"""The one deck checker: a list and its rules to findings, each with its lines and a fix."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from math import ceil, floor

from referee.cards.decks.filters import Range
from referee.cards.decks.formulas import CannotTell, Entry
from referee.cards.decks.rulefile import BLANK
from referee.cards.decks.rules import DeckRules, Rule
from referee.cards.decks.values import label_key, labels_of, number_in, number_text, value_of
from referee.cards.model import CardSet, Deck, DeckLine, Finding
from referee.cards.problems import quoted
from referee.cards.words import counted, listed
from referee.cards.yamlfile import as_text

UNKNOWN_CARD = "unknown-card"
UNKNOWN_PART = "unknown-part"
MAX_SUGGESTIONS = 50


def check_deck(deck: Deck, cards: CardSet, rules: DeckRules) -> list[Finding]:
    checker = _Checker(deck, cards, rules)
    order = {name: index for index, name in enumerate(deck.counts())}
    findings = [*unknown_cards(deck, cards), *checker.unknown_parts()]
    for group in _groups(rules.rules):
        found = (finding for rule in group for finding in checker.findings(rule))
        findings += sorted(found, key=lambda finding: order.get(finding.card or "", len(order)))
    # A rule that could not be checked is only noted beside the fault that caused that, but no deck is legal without it.
    has_fault = not all(finding.is_note for finding in findings)
    return [*findings, *(_merged(checker.unchecked) if has_fault else checker.unchecked)]


def _merged(unchecked: Sequence[Finding]) -> Iterator[Finding]:
    for message in dict.fromkeys(each.message for each in unchecked):
        ids = dict.fromkeys(each.rule for each in unchecked if each.message == message)
        yield Finding(listed(ids), message, is_note=True)


def unknown_cards(deck: Deck, cards: CardSet) -> Iterator[Finding]:
    for index, entry in enumerate(entry for entry in _entries(deck.lines, cards) if not entry.card):
        hint = cards.spellings.suggest(entry.name).strip() if index < MAX_SUGGESTIONS else ""
        fix = hint or f"Correct it, or {'delete it' if deck.is_xml else 'start the line with #'} if it is not a card."
        yield Finding(
            UNKNOWN_CARD, f"{quoted(entry.name)} is not a card in this set.", entry.name, _lines([entry]), fix
        )


def _groups(rules: Sequence[Rule]) -> list[list[Rule]]:
    """Neighbours with one id, or with one check on the same parts, are reported together in the list's order."""
    groups: list[list[Rule]] = []
    for rule in rules:
        last = groups[-1][-1] if groups else None
        if not last or (last.id != rule.id and (last.check, last.cards.parts) != (rule.check, rule.cards.parts)):
            groups.append([])
        groups[-1].append(rule)
    return groups


def _entries(lines: Iterable[DeckLine], cards: CardSet) -> list[Entry]:
    by_name = defaultdict(list)
    for line in lines:
        by_name[line.name].append(line)
    return [Entry(name, cards.find(name), tuple(own)) for name, own in by_name.items()]


def _by_field(entries: Iterable[Entry], field: str) -> list[Entry]:
    """Cards that share a value are one card, called by that value. One with none goes by its name."""
    found: dict[str, Entry] = {}
    for entry in entries:
        name = (as_text(value_of(entry.card, field)).strip() if entry.card else "") or entry.name
        first = found.get(label_key(name), Entry(name, entry.card, ()))
        found[label_key(name)] = first._replace(card=first.card or entry.card, lines=first.lines + entry.lines)
    return list(found.values())


def _share(entry: Entry, field: str) -> Fraction:
    """A blank or an X is 0, but `10+` or `1,200` is surely more."""
    value = entry.card and value_of(entry.card, field)
    number = number_in(value)
    if number is None and any(map(str.isdigit, as_text(value))):
        raise CannotTell(f"{entry.name} has {quoted(value)} for {field}", "Give it a plain number in the card file.")
    return (number or Fraction()) * entry.copies


def _lines(entries: Iterable[Entry]) -> tuple[int, ...]:
    return tuple(sorted({line.place.line for entry in entries for line in entry.lines if line.place.line}))


class _Checker:
    def __init__(self, deck: Deck, cards: CardSet, rules: DeckRules) -> None:
        self.deck, self.cards, self.rules, self.parts = deck, cards, rules, rules.parts
        self.unchecked: list[Finding] = []
        self._by_parts: dict[tuple[str, ...], list[Entry]] = {}
        self.contents = {part: self.entries((part,)) for part in self.parts.titles}

    def entries(self, parts: tuple[str, ...]) -> list[Entry]:
        if parts not in self._by_parts:
            self._by_parts[parts] = _entries((line for line in self.deck.lines if line.section in parts), self.cards)
        return self._by_parts[parts]

    def unknown_parts(self) -> Iterator[Finding]:
        for part in dict.fromkeys(line.section for line in self.deck.lines if line.section not in self.contents):
            fix = f"Move these cards under {listed(map(quoted, self.parts.titles.values()), 'or')}, or remove them."
            if self.deck.is_xml and part == "side":
                fix = self.xml_advice() or "Move these cards to the main deck, or remove them."
            message = f"A deck has no {self.parts.spoken(part)} under these rules."
            yield Finding(UNKNOWN_PART, message, None, self.deck.line_numbers(section=part), fix)

    def xml_advice(self) -> str:
        """Cockatrice and Magic Online have no place for a commander."""
        part = next(filter(self.rules.leads, self.parts.titles), None)
        if not part or self.contents[part] or self.parts.like("side"):
            return ""
        title = self.parts.title(part)
        return (
            f"This file does not say which card is the {title}. Put it alone in the sideboard and save again,"
            f' or export the deck as text and put it under the heading "{title}".'
        )

    def findings(self, rule: Rule) -> list[Finding]:
        try:
            when = rule.when and rule.when.given(self.contents)
            if when and not any(when.takes(entry.card) for entry in self.entries(when.parts)):
                return []
            chosen = rule.cards.given(self.contents)
            given = replace(rule, cards=chosen, filter=rule.filter and rule.filter.given(self.contents))
            allowed = rule.bounds.range(self.contents)
            entries = [entry for entry in self.entries(chosen.parts) if chosen.takes(entry.card)]
            if rule.check == "sum":
                return list(self.sum(given, entries, allowed))
        except CannotTell as lack:
            reason, fix = lack.args
            message, lines = f"This cannot be checked, because {reason}.", _lines(self.entries(rule.cards.parts))
            self.unchecked.append(Finding(rule.id, message, None, lines, fix, rule.is_note))
            return []
        if rule.filter:
            return list(self.placing(given, may_move=rule.is_fixed))
        allowed = Range(allowed.low and Fraction(ceil(allowed.low)), allowed.high and Fraction(floor(allowed.high)))
        checks = {"count": self.count, "distinct": self.distinct}
        return list(checks.get(rule.check, self.copies)(given, entries, allowed))

    def finding(self, rule: Rule, entries: Sequence[Entry], message: str, fix: str, blanks: dict[str, str]) -> Finding:
        """In the designer's words, if there are any. If no card is at fault, the lines are those of the parts."""
        blanks = {"part": listed(map(self.parts.title, rule.cards.parts))} | blanks
        own_message, own_fix = (BLANK.sub(lambda found: blanks[found[1]], text) for text in (rule.message, rule.fix))
        lines = _lines(entries or self.entries(rule.cards.parts))
        return Finding(rule.id, own_message or message, blanks.get("card"), lines, own_fix or fix, rule.is_note)

    def spoken(self, rule: Rule) -> str:
        return listed(f"the {self.parts.spoken(part)}" for part in rule.cards.parts)

    def subject(self, rule: Rule) -> tuple[str, str]:
        """`The Main Deck has`, and `needs`."""
        parts = rule.cards.parts
        if len(parts) == 1:
            return f"The {self.parts.spoken(parts[0])} has", "needs"
        if len(parts) == len(self.contents):
            return "The list has", "needs"
        return f"Together, {self.spoken(rule)} have", "need"

    def out_of_range(self, rule: Rule, found: str, allowed: Range) -> str:
        has, needs = self.subject(rule)
        among = f" in cards{rule.cards}" if rule.check != "count" and str(rule.cards) else rule.cards
        demand = f"the limit is {number_text(allowed.high or 0)}" if allowed.low is None else f"{needs} {allowed}"
        return f"{has} {found}{among}, and {demand}."

    def count(self, rule: Rule, entries: list[Entry], allowed: Range) -> Iterator[Finding]:
        size = sum(entry.copies for entry in entries)
        if excess := int(allowed.excess(size)):
            message = self.out_of_range(rule, counted(size, "card"), allowed)
            fix = f"{'Remove' if excess > 0 else 'Add'} {counted(abs(excess), 'card')}{rule.cards}"
            part, *others = rule.cards.parts
            if not others and part != self.parts.main and not self.contents[part]:
                fix += f' under the heading "{self.parts.title(part)}"'
                if self.deck.is_xml and self.rules.leads(part):
                    fix = self.xml_advice().removesuffix(".") or fix
            names = listed(entry.name for entry in entries[:20])
            yield self.finding(rule, entries, message, f"{fix}.", _amounts(size, allowed) | {"values": names})

    def sum(self, rule: Rule, entries: list[Entry], allowed: Range) -> Iterator[Finding]:
        shares = {entry.name: share for entry in entries if (share := _share(entry, rule.of))}
        total = sum(shares.values(), Fraction())
        if excess := allowed.excess(total):
            field = rule.of.replace("_", " ")
            message = self.out_of_range(rule, f"{number_text(total)} {field}", allowed)
            fix = f"{'Lower' if excess > 0 else 'Raise'} the {field} by {number_text(abs(excess))}."
            if excess > 0 and shares:
                most = sorted(shares, key=lambda name: -shares[name])[:3]
                fix += f" The most is in {listed(f'{name} ({number_text(shares[name])})' for name in most)}."
            counting = [entry for entry in entries if entry.name in shares]
            yield self.finding(rule, counting, message, fix, _amounts(total, allowed))

    def distinct(self, rule: Rule, entries: list[Entry], allowed: Range) -> Iterator[Finding]:
        copies: Counter[str] = Counter()
        spellings: dict[str, str] = {}
        counting = []
        for entry in entries:
            labels = {entry.name: entry.name} if rule.of == "name" else entry.card and labels_of(entry.card, rule.of)
            for key, text in (labels or {}).items():
                copies[spellings.setdefault(key, text)] += entry.copies
            counting += [entry] if labels else []
        if excess := int(allowed.excess(len(copies))):
            field, values = rule.of.replace("_", " "), listed(list(copies)[:20])
            found = f"{counted(len(copies), 'kind')} of {field}" + (f" ({values})" if values else "")
            fix = f"Add cards with {counted(-excess, 'other kind')} of {field}."
            if excess > 0:
                rarest = [f"{label} ({counted(number, 'card')})" for label, number in copies.most_common()[-excess:]]
                fix = f"Remove {listed(rarest[:20])}."
            blanks = _amounts(len(copies), allowed) | {"values": values}
            yield self.finding(rule, counting, self.out_of_range(rule, found, allowed), fix, blanks)

    def copies(self, rule: Rule, entries: list[Entry], allowed: Range) -> Iterator[Finding]:
        """Ban lists too, which give each card its own limit."""
        within = f" in the format {self.rules.format}" if rule in self.rules.formats.get(self.rules.format, ()) else ""
        for entry in _by_field(entries, rule.of) if rule.of else entries:
            limit = allowed.high if rule.check == "copies" else rule.limits.get(entry.name)
            if not entry.card or limit is None or entry.copies <= limit:
                continue
            terms = [str(line.count) for line in entry.lines]
            working = f"{' + '.join(terms)} = {entry.copies}" if 1 < len(terms) <= 8 else str(entry.copies)
            copies = f"{working} {'copy' if entry.copies == 1 else 'copies'} of {entry.name}"
            reason = f"it is limited to {limit}" if rule.check == "limited" else f"the limit is {limit}"
            message = f"{self.subject(rule)[0]} {copies}, and {reason}{within}."
            fix = f"Remove {counted(entry.copies - int(limit), 'copy', 'copies')}."
            if rule.check == "banned":
                place = "" if len(rule.cards.parts) == len(self.contents) else f" from {self.spoken(rule)}"
                message, fix = f"{entry.name} is banned{place}{within}.", "Remove it."
            blanks = _amounts(entry.copies, Range(high=Fraction(limit))) | {"card": entry.name, "working": working}
            yield self.finding(rule, [entry], message, fix, blanks)

    def placing(self, rule: Rule, may_move: bool) -> Iterator[Finding]:
        """`only` and `never`."""
        takes = "only" if rule.check == "only" else "no"
        for part in rule.cards.parts:
            for entry in self.contents[part]:
                if entry.card and rule.keeps_out(entry.card):
                    home = self.rules.home(entry.card) if may_move else None
                    title = self.parts.title(home) if home else ""
                    where = self.parts.spoken(part)
                    message = f"{entry.name} cannot be in the {where}, which takes {takes} cards with {rule.filter}."
                    fix = f'Move it under "{title}", or remove it.' if home else "Remove it."
                    blanks = {"card": entry.name, "part": self.parts.title(part), "home": title}
                    yield self.finding(rule, [entry], message, fix, blanks)


def _amounts(found: Fraction | int, allowed: Range) -> dict[str, str]:
    numbers = {"found": found, "min": allowed.low, "max": allowed.high, "by": abs(allowed.excess(found))}
    return {blank: "" if number is None else number_text(number) for blank, number in numbers.items()}
