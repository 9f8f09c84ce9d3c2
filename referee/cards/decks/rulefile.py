"""`deck_rules` to DeckRules, with every mistake in them reported on its line."""

import re
from dataclasses import replace
from fractions import Fraction
from typing import Any

from referee.cards.decks.filters import Bounds, Filter, LabelTest, NumberTest
from referee.cards.decks.formulas import BadFormula, Formula, Reference, parse_formula
from referee.cards.decks.parts import Parts, squeezed, usual_title
from referee.cards.decks.pool import Pool
from referee.cards.decks.rules import LIST_IDS, DeckRules, Rule, Selection
from referee.cards.decks.values import label_key, number_in, number_text
from referee.cards.fields import Fields, whole_number
from referee.cards.model import MAX_COPIES, CardSet
from referee.cards.problems import InputError, Place, Problems, quoted, suggest
from referee.cards.words import field_key, listed
from referee.cards.yamlfile import Map, Seq, as_text

MAX_PARTS = 20
MAX_FORMATS = 100
MAX_RULES = 500
MAX_TESTS = 2_000
MAX_NAMES = 100_000
LONGEST_MESSAGE = 500

KEYS = ("parts", "hand", "rules", "formats")
FORMAT_KEYS = (*LIST_IDS, "rules")
SELECTION_KEYS = ("in", "where", "unless")
_AMOUNTS = ("found", "min", "max", "by")
BLANKS = {
    "count": (*_AMOUNTS, "values"),
    "copies": ("card", "working", *_AMOUNTS),
    "sum": _AMOUNTS,
    "distinct": (*_AMOUNTS, "values"),
    "only": ("card", "home"),
    "never": ("card", "home"),
    "banned": ("card",),
    "limited": ("card", "working", *_AMOUNTS),
}
"""For each check, what a designer's message may hold in braces, besides `part`."""
RULE_KEYS = ("id", *SELECTION_KEYS, *BLANKS, "when", "message", "fix", "note")
BLANK = re.compile(r"\{(\w+)\}")

_NOT_A_NAME = "Quote a name that holds a colon. To ban cards by a field, use never."
_NO_RULES = DeckRules()


def rules_of(cards: CardSet, base: DeckRules = _NO_RULES) -> DeckRules:
    """The set's own rules. If it has none, or has a game and gives only formats, they stand on `base`."""
    if cards.deck_rules is None:
        return base
    return _Reader(Problems(), Pool(cards, None)).read(cards.deck_rules, base if cards.game else None)


def checked_rules(cards: CardSet, problems: Problems, has_game: bool) -> CardSet:
    """The set, without its `deck_rules` if they are something else: format 1 let a file hold any key."""
    data, own = cards.deck_rules or Map(), Problems()
    found = problems if holds_rules(data) else own
    try:
        _Reader(found, Pool(cards, found)).read(data, _NO_RULES if has_game else None)
        own.raise_errors()
    except InputError as error:
        if found is problems:
            raise
        first = error.problems[0]
        problems.warn(first.place, f"{first.message} `deck_rules` holds no rule, so it is not read.")
        return replace(cards, deck_rules=None)
    return cards


def holds_rules(value: object) -> bool:
    """Whether this has a rule or a ban list in it, even a faulty or a misplaced one."""
    keys = {field_key(key): item for key, item in value.items()} if isinstance(value, dict) else {"": value}
    return (
        any(each.keys() & {"id", *BLANKS} for each in _mappings(keys.get("rules")))
        or any(each.keys() & FORMAT_KEYS for each in _mappings(keys.get("formats")))
        or any("id" in each and each.keys() & BLANKS for item in keys.values() for each in _mappings(item))
    )


def _mappings(value: object) -> list[dict[str, object]]:
    """It and its items, as far as they are mappings."""
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [each for each in (value, *items) if isinstance(each, dict)]


def game_rules(data: Map) -> DeckRules:
    """A game's own hold for any set of its cards, so they may name a keyword that one set lacks."""
    problems = Problems()
    rules = _Reader(problems, Pool(CardSet(()), None)).read(data, None)
    problems.raise_errors()
    return rules


class _Reader:
    def __init__(self, problems: Problems, pool: Pool) -> None:
        self.problems, self.pool = problems, pool
        self.parts = Parts({"main": usual_title("main")})
        self.used = {"rules": 0, "tests": 0, "names and values": 0}

    def read(self, data: Map, base: DeckRules | None) -> DeckRules:
        top = Fields(data, self.problems, prefix="deck_rules.")
        top.check_keys(KEYS)
        inherited = base.rules if base and "rules" not in top else ()
        if "parts" in top:
            self.parts = self.read_parts(top)
        elif base and "rules" not in top:
            self.parts = base.parts
        found = DeckRules(self.parts, (*inherited, *self.rules(top)), self.formats(top))
        main = self.parts.like("main") or max(self.parts.titles, key=found.least)
        hand = top.integer("hand", (base or found).hand, low=1)
        return replace(found, parts=replace(self.parts, main=main), hand=hand)

    def use(self, what: str, count: int, limit: int, place: Place) -> None:
        self.used[what] += count
        if self.used[what] > limit:
            raise InputError(f"These deck rules pass the limit of {limit:,} {what}.", place)

    def read_parts(self, top: Fields) -> Parts:
        given = top.get("parts")
        pairs = list(given.items()) if isinstance(given, dict) else [(name, None) for name in top.items("parts")]
        titles: dict[str, str] = {}
        if not 0 < len(pairs) <= MAX_PARTS:
            top.error("parts", f"Give from 1 to {MAX_PARTS} parts, such as [main, side].")
        for name, title in pairs[:MAX_PARTS]:
            part = field_key(as_text(name))
            if not re.fullmatch(r"[^\W\d_]\w{0,39}", part) or isinstance(title, dict | list):
                top.error("parts", f"Expected a short name such as extra, or extra: Extra Deck, found {quoted(name)}.")
            elif squeezed(part) in map(squeezed, titles):
                top.error("parts", f"{quoted(name)} is given twice.")
            else:
                titles[part] = as_text(title).strip()[:LONGEST_MESSAGE] or usual_title(part)
        return Parts(titles) if titles else self.parts

    def formats(self, top: Fields) -> dict[str, tuple[Rule, ...]]:
        section, found = top.section("formats"), {}
        if len(section.data) > MAX_FORMATS:
            raise InputError(f"These deck rules pass the limit of {MAX_FORMATS} formats.", top.place("formats"))
        given = top.get("formats")
        spellings = {field_key(name): name for name in given} if isinstance(given, dict) else {}
        for key in section.data:
            fields, everywhere = section.section(key), Selection(tuple(self.parts.titles))
            fields.check_keys(FORMAT_KEYS)
            lists = (self.check(fields, Rule(kind, everywhere, kind)) for kind in LIST_IDS if kind in fields)
            found[spellings.get(key, key)] = (*self.rules(fields), *lists)
        return found

    def rules(self, owner: Fields) -> list[Rule]:
        found = []
        for entry, place in owner.items("rules").placed():
            self.use("rules", 1, MAX_RULES, place)
            if isinstance(entry, Map):
                found += self.rule(Fields(entry, self.problems))
            else:
                self.problems.error(place, f"Expected a rule, such as {{id: D-1, copies: 3}}, found {quoted(entry)}.")
        return found

    def rule(self, fields: Fields) -> list[Rule]:
        """One for each check that it holds."""
        fields.check_keys(RULE_KEYS)
        checks = [key for key in fields.data if key in BLANKS]
        if not checks and set(fields.data) <= set(RULE_KEYS):
            fields.error(None, f"This rule checks nothing. Give it {listed(BLANKS, 'or')}.")
        when = None
        if "when" in fields:
            condition = fields.section("when")
            condition.check_keys(SELECTION_KEYS)
            when = self.selection(condition)
        message, fix = (self.wording(fields, key, checks) for key in ("message", "fix"))
        id, cards, is_note = fields.text("id", None), self.selection(fields), fields.flag("note")
        return [
            self.check(fields, Rule(id, cards, check, when=when, message=message, fix=fix, is_note=is_note))
            for check in checks
        ]

    def wording(self, fields: Fields, key: str, checks: list[str]) -> str:
        text = " ".join(fields.text(key).split())
        if len(text) > LONGEST_MESSAGE:
            fields.error(key, f"This has {len(text):,} characters, and the limit is {LONGEST_MESSAGE}.")
        for check in checks:
            known = [f"{{{blank}}}" for blank in ("part", *BLANKS[check])]
            for blank in BLANK.finditer(text[:LONGEST_MESSAGE]):
                if blank[0] not in known:
                    fields.error(key, f"{blank[0]} means nothing with {check}. Use {listed(known, 'or')}.")
        return text

    def selection(self, fields: Fields) -> Selection:
        written = fields.items("in")[: MAX_PARTS + 1]
        if "in" in fields.data and not written:
            fields.error("in", f"Give {self.parts}, or leave this out for every part.")
        parts = [part for name in written if (part := self.part(name, fields.place("in")))]
        where, unless = (self.filter(fields, key) if key in fields.data else None for key in ("where", "unless"))
        return Selection(tuple(dict.fromkeys(parts or self.parts.titles)), where, unless)

    def part(self, name: object, place: Place) -> str:
        if (part := field_key(as_text(name))) in self.parts.titles:
            return part
        hint = suggest(part, self.parts.titles) or f" Give {self.parts}, or add it to deck_rules.parts."
        self.problems.error(place, f"{quoted(name)} is not one of the parts.{hint}")
        return ""

    def check(self, fields: Fields, rule: Rule) -> Rule:
        key, value = rule.check, fields.get(rule.check)
        if key in ("only", "never"):
            return replace(rule, filter=self.filter(fields, key))
        if key in ("banned", "limited"):
            return replace(rule, limits=self.limits(fields, key))
        if key == "copies":
            return self.copies(fields, rule)
        if key == "count" and not isinstance(value, dict):
            exactly = self.formula(fields, key)
            return replace(rule, bounds=Bounds(exactly, exactly))
        if not isinstance(value, dict):
            fields.error(key, f"Expected a field and its limit, such as {{of: cost, max: 2}}, found {quoted(value)}.")
            return rule
        inner = fields.section(key)
        inner.check_keys(("min", "max") if key == "count" else ("of", "min", "max"))
        of = "" if key == "count" else field_key(inner.text("of", None))
        if of and self.pool.check_field(of, inner.place("of")):
            if key == "sum":
                self.pool.check_numbers(
                    of, inner.place("of"), "It counts as 0, or stops the check if it holds a digit."
                )
            else:
                self.pool.check_joined(of, (), inner.place("of"))
        return replace(rule, of=of, bounds=self.bounds(inner, may_be_negative=key == "sum"))

    def copies(self, fields: Fields, rule: Rule) -> Rule:
        key, of = "copies", ""
        if isinstance(fields.get(key), dict):
            fields, key = fields.section(key), "max"
            fields.check_keys(("of", "max"))
            if of := field_key(fields.text("of")):
                self.pool.check_field(of, fields.place("of"))
        most = self.formula(fields, key)
        # Meant as each card's own limit, this would add up the limits of all, and so pass any deck.
        counted = (self.parts.like("main"), *(rule.cards.parts if len(rule.cards.parts) == 1 else ()))
        if isinstance(most, Reference) and most.field and most.part in counted:
            advice = f"Give each limit a rule, such as {{where: {{{most.field}: 1}}, copies: 1}}."
            fields.error(key, f"This adds up {most.field} over the whole of {most.part}. {advice}")
        return replace(rule, of=of, bounds=Bounds(high=most))

    def bounds(self, fields: Fields, may_be_negative: bool) -> Bounds:
        low, high = (self.formula(fields, key, may_be_negative) if key in fields else None for key in ("min", "max"))
        if low is None and high is None and set(fields.data) <= {"of", "min", "max"}:
            fields.error(None, "Give min, max or both.")
        elif isinstance(low, Fraction) and isinstance(high, Fraction) and low > high:
            fields.error("min", f"No deck can pass: min is {number_text(low)}, and max only {number_text(high)}.")
        return Bounds(low, high)

    def formula(self, fields: Fields, key: str, may_be_negative: bool = False) -> Formula:
        value, place = fields.get(key), fields.place(key)

        def reference(name: str) -> Reference:
            found = self.reference(name, place)
            if found.field:
                self.pool.check_numbers(found.field, place, "A rule that reads it cannot be checked.")
            return found

        try:
            if value is None or isinstance(value, dict | list | bool):
                raise BadFormula(f"Expected a number or a formula, found {quoted(as_text(value) and value)}.")
            if re.fullmatch(r"[0-9]+( ?[-–] ?| to )[0-9]+|[0-9]+\+", as_text(value)):
                raise BadFormula(f"For a range, write {{min: 40, max: 60}}, not {quoted(value)}.")
            number = number_in(value)
            formula = parse_formula(as_text(value), reference) if number is None else number
            if isinstance(formula, Fraction) and formula < 0 and not may_be_negative:
                raise BadFormula(f"Expected 0 or more, found {quoted(value)}.")
        except BadFormula as fault:
            fields.error(key, str(fault))
            return Reference("")
        return formula

    def reference(self, name: str, place: Place) -> Reference:
        part, _, field = name.partition(".")
        is_sound = self.part(part, place) and field and self.pool.check_field(field, place)
        return Reference(part, field if is_sound else "")

    def limits(self, fields: Fields, key: str) -> dict[str, int]:
        """A list bans its cards, or limits each to 1 copy. `limited` may give each a number."""
        given, found = fields.get(key), {}
        if isinstance(given, Map) and key == "limited":
            entries = [(name, most, Place(given.file, given.place(name).line)) for name, most in given.items()]
        else:
            names = (
                Seq([given], fields.data.file, fields.place(key).line) if self.pool.has(given) else fields.items(key)
            )
            entries = [(name, 1 if key == "limited" else 0, place) for name, place in names.placed()]
        self.use("names and values", len(entries), MAX_NAMES, fields.place(key))
        for name, most, place in entries:
            number = whole_number(most)
            if isinstance(name, dict | list):
                message = f"Expected a card's name, found {quoted(name)}. {_NOT_A_NAME}"
                self.problems.error(place.at(key), message)
            elif number is None or not 0 <= number <= MAX_COPIES:
                self.problems.error(place.at(key), f"Expected a number of copies for {quoted(name)}.")
            else:
                found[self.pool.name(as_text(name), place.at(key))] = number
        return found

    def filter(self, fields: Fields, key: str) -> Filter:
        given = fields.get(key)
        alternatives = given if isinstance(given, list) else [given]
        if not alternatives or not all(isinstance(each, Map) and each for each in alternatives):
            fields.error(key, "Expected fields with their values, such as {type: land}, or a list of such filters.")
            return Filter(())
        self.use("tests", sum(map(len, alternatives)), MAX_TESTS, fields.place(key))
        each_fields = (Fields(each, self.problems, prefix=f"{key}.") for each in alternatives)
        return Filter(tuple(tuple(self.test(each, field) for field in each.data) for each in each_fields))

    def test(self, fields: Fields, field: str) -> LabelTest | NumberTest:
        is_known = self.pool.check_field(field, fields.place(field))
        if not isinstance(fields.get(field), dict):
            return self.label_test(field, fields.get(field), fields.place(field), is_known)
        inner = fields.section(field)
        if "within" in inner.data:
            inner.check_keys(("within",))
            return replace(self.label_test(field, inner.get("within"), inner.place("within"), is_known), is_within=True)
        if "not" in inner.data:
            inner.error("not", "To leave cards out, give them under unless or never.")
            return NumberTest(field, Bounds())
        inner.check_keys(("min", "max", "within"))
        if is_known:
            self.pool.check_numbers(field, fields.place(field), "It does not match.")
        return NumberTest(field, self.bounds(inner, may_be_negative=True))

    def label_test(self, field: str, given: Any, place: Place, is_known: bool) -> LabelTest:
        labels, references = {}, []
        values = given if isinstance(given, list) and given else [given]
        self.use("names and values", len(values), MAX_NAMES, place)
        for value in values:
            text = as_text(value)
            part, _, rest = field_key(text).partition(".")
            if isinstance(value, dict | list) or not text.strip():
                self.problems.error(place, "Expected a value, a list of values, {min: 1, max: 3} or {within: […]}.")
            elif rest[:1].isalpha() and (part in self.parts.titles or rest == field or rest in self.pool.fields):
                references.append(self.reference(field_key(text), place))
            else:
                labels[label_key(text)] = text
                if is_known:
                    self.pool.check_value(field, text, place)
        if is_known:
            self.pool.check_joined(field, () if references else labels, place)
        return LabelTest(field, labels, tuple(references))
