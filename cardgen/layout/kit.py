"""What gets printed, in order: cards, tokens, mats and pages, as the template's kit describes them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal

from cardgen.drawing.marks import Piece
from cardgen.drawing.units import Size
from cardgen.layout.design import Design, too_much_work
from cardgen.template.entries import Entry, Fault
from cardgen.template.expressions import Scope
from cardgen.template.sandbox import Record, TooMuchWork, printed
from referee.cards.cardfile import MAX_COPIES_IN_ALL
from referee.cards.model import Card, Deck
from referee.cards.problems import InputError, Place, quoted, suggest
from referee.cards.words import listed

MAX_PLAYERS = 12
MAX_SHEETS = 200  # Mats and pages in one kit.
Kind = Literal["cards", "tokens", "mat", "page"]
Progress = Callable[[int, int], None]


@dataclass
class Section:
    """Pieces that share sheets of paper. A copy is the same Piece again."""

    title: str
    kind: Kind
    pieces: list[Piece] = field(default_factory=list)
    backs: str = "none"


@dataclass
class Kit:
    design: Design
    page_size: Size  # What a page of the kit may fill, upright.
    bleed: float = 0.0
    backs: str | None = None  # None: as the template says.
    progress: Progress | None = None
    only: set[str] | None = None  # The names of the cards to keep.
    unprinted: Callable[[Card, int], int] | None = None  # How many of the copies wanted are still to print.
    _count: int = 0

    def seat(self, players: int | None = None, decks: Sequence[Deck] = ()) -> None:
        """Give the template its players, its decks, and the game's own values."""
        design, game = self.design, self.design.game
        counts = game.player_counts if game else range(1, MAX_PLAYERS + 1)
        if players is None:
            with _reporting(design.template.kit):
                usual = int(design.template.kit.values(design.scope({})).get("players", max(2, counts[0])))
            players = len(decks) if len(decks) in counts else usual
        if players not in counts:
            allowed = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else str(counts[0])
            raise InputError(f"This game is for {allowed} players, not {players}.", Place("--players"))
        values = {"player_count": players, "players": list(range(1, players + 1)), "decks": list(decks)}
        if game:
            values["decks"] = list(decks or game.ready_decks(design.cards).values())
            values |= game.kit_values(design.cards, players, decks)
        given: Any = values["decks"]
        given = given.values() if isinstance(given, Mapping) else given
        values["decks"] = [deck_values(deck, design) if isinstance(deck, Deck) else deck for deck in given]
        design.values |= values

    def cards(self, copies: Sequence[tuple[Card, int]], backs: str, over: Mapping[str, Any] = {}) -> list[Piece]:
        pieces: list[Piece] = []
        if not (over or self.unprinted):
            self.design.forecast([card for card, count in copies if count and self._is_wanted(card)])
        for done, (card, wanted) in enumerate(copies, 1):
            count = self.unprinted(card, wanted) if self.unprinted else wanted
            if count > 0 and self._is_wanted(card):
                self._spend(count, card.place("count"))
                pieces += [self.design.card(card, self.bleed, backs != "none", over=over)] * count
            if self.progress:
                self.progress(done, len(copies))
        return pieces

    def _is_wanted(self, card: Card) -> bool:
        return self.only is None or card.name in self.only

    def parts(self, names: Sequence[str] = ()) -> list[Section]:
        template = self.design.template
        parts = _chosen(template.parts, names, "part", "--part")
        if not template.parts:
            backs = self._backs(template.kit, {})
            decks = self.design.values.get("decks") or ["all"]
            cards = self.cards([copy for deck in decks for copy in self._selection(template.kit, deck, {})], backs)
            tokens = [piece for token in template.tokens.values() for piece in self._tokens(token, {}, backs)]
            pages = [section for page in template.pages.values() for section in self._sheets(page, {}, "page")]
            sections = [Section("Cards", "cards", cards, backs), Section("Tokens", "tokens", tokens, backs)]
            return [section for section in (*sections, *self.mats(), *pages) if section.pieces]
        sections = []
        for part in parts:
            for section in self._part(part):
                last = sections[-1] if sections else None
                if last and (last.title, last.kind, last.backs) == (section.title, section.kind, section.backs):
                    last.pieces += section.pieces
                elif section.pieces:
                    sections.append(section)
        return sections

    def mats(self, names: Sequence[str] = ()) -> list[Section]:
        """Each mat as often as the kit has it, or once if the kit leaves it out."""
        template, sections = self.design.template, []
        for mat in _chosen(template.mats, names, "mat", "--mat"):
            parts = [part for part in template.parts.values() if mat.name in part.constants["mat"]]
            sections += [section for part in parts for section in self._part(part)] or self._sheets(mat, {}, "mat")
        return sections

    def _part(self, part: Entry) -> list[Section]:
        template, sections = self.design.template, []
        for over, options in self._repeats(part, {}):
            backs = self._backs(part, options)
            title = options.get("title", _title(part))
            count = self._copies(part, options)
            if part.source.get("cards") is not None:
                with _reporting(part):
                    copies = self._selection(part, options.get("cards", []), over)
                cards = self.cards([(card, each * count) for card, each in copies], backs, over)
                sections.append(Section(title, "cards", cards, backs))
            for name in part.constants["tokens"]:
                sections.append(
                    Section(title, "tokens", self._tokens(template.tokens[name], over, backs, count), backs)
                )
            for name in part.constants["mat"]:
                sections += self._sheets(template.mats[name], over, "mat", options.get("title"), count)
            for name in part.constants["page"]:
                sections += self._sheets(template.pages[name], over, "page", options.get("title"), count)
        return sections

    def _backs(self, part: Entry, options: Mapping[str, Any]) -> str:
        kit = self.design.template.kit
        with _reporting(part):
            return str(self.backs or options.get("backs") or kit.values(self.design.scope({})).get("backs", "none"))

    def _repeats(self, entry: Entry, over: Mapping[str, Any]) -> list[tuple[dict[str, Any], dict[str, Any]]]:
        """For each turn of the entry's loop: the values that it hands on, and its options."""
        found = []
        self.design.template.compiler.sandbox.work = 0
        with _reporting(entry):
            outer = self.design.scope({}, None, over)
            for scope in entry.repeats(outer):
                handed_on = dict(over)
                if entry.loop:
                    handed_on |= {name: scope[name] for name in ("loop", *entry.loop.targets)}
                if "cards" in entry.table:  # A part's variables win over those of the layouts that it prints.
                    handed_on |= {name: entry.variable(name, scope) for name in entry.variables}
                found.append((handed_on, entry.values(scope)))
        return found

    def _copies(self, entry: Entry, options: Mapping[str, Any]) -> int:
        count = options.get("count", 1)
        if count != int(count) or not 0 <= count <= MAX_COPIES_IN_ALL:
            raise InputError(f"Expected a whole number from 0 to {MAX_COPIES_IN_ALL:,}.", entry.source.place("count"))
        return int(count)

    def _spend(self, count: int, place: Place, each: int = 1) -> None:
        self._count += count * each
        if self._count > MAX_COPIES_IN_ALL:
            limits = f"{MAX_COPIES_IN_ALL:,} cards and tokens, or {MAX_SHEETS} mats and pages"
            raise InputError(f"One PDF may hold at most {limits}.", place)

    def _selection(self, part: Entry, given: Any, over: Mapping[str, Any]) -> list[tuple[Card, int]]:
        design = self.design
        if given == "all":
            given = design.values["cards"]
        elif isinstance(given, Mapping) and isinstance(given.get("cards"), list):
            given = given["cards"]
        if isinstance(given, Mapping):
            given = [{"name": name, "count": count} for name, count in given.items()]
        copies = []
        for item in given if isinstance(given, list | tuple) else [given]:
            name = printed(item.get("name") if isinstance(item, Mapping) else item)
            if isinstance(item, Record):  # Its own name may be missing, or be another card's too.
                name = item.label
            card = design.cards.find(name)
            if card is None:
                raise part.fault("cards", f"there is no card {quoted(name)}.{suggest(name, design.records)}")
            count = item.get("count", card.count) if isinstance(item, Mapping) else card.count
            if not isinstance(count, int):
                raise part.fault("cards", f"expected a number of copies of {quoted(name)}, not {quoted(count)}.")
            record = design.records[card.name]
            if part.holds("where", Scope(over, design.scope(design.card_values(record)))):
                copies.append((card, count))
        return copies

    def _tokens(self, token: Entry, over: Mapping[str, Any], backs: str, times: int = 1) -> list[Piece]:
        pieces = []
        for values, options in self._repeats(token, over):
            count = self._copies(token, options) * times
            self._spend(count, token.source.place("count"))
            with _reporting(token):
                pieces += [self.design.piece(token.name, token, {}, values, self.bleed, backs != "none")] * count
        return pieces

    def _sheets(
        self, entry: Entry, over: Mapping[str, Any], kind: Kind, title: str | None = None, times: int = 1
    ) -> list[Section]:
        sections = []
        for values, options in self._repeats(entry, over):
            count = self._copies(entry, options) * times
            self._spend(count, entry.source.place(), MAX_COPIES_IN_ALL // MAX_SHEETS)
            width, height = self.page_size
            size = options.get("size") or ((height, width) if options.get("landscape") else (width, height))
            with _reporting(entry):
                piece = self.design.piece(entry.name, entry, {}, values, 0.0, size=size)
            name = title or options.get("title", _title(entry))
            sections.append(Section(name, "mat" if "size" in options else kind, [piece] * count))
        return sections


def deck_values(deck: Deck, design: Design) -> dict[str, Any]:
    """A deck as a template sees it. Each card's `count` is its copies in the deck."""

    def records(section: str | None) -> list[Record]:
        counts = deck.counts(section).items()
        return [design.records[name].changed(count=count) for name, count in counts if name in design.records]

    return {"name": deck.name, "cards": records(None), **{name: records(name) for name in ("leaders", "main", "side")}}


def _title(entry: Entry) -> str:
    return entry.name.replace("_", " ").replace("-", " ").capitalize()


def _chosen(entries: dict[str, Entry], names: Sequence[str], noun: str, flag: str) -> list[Entry]:
    known = {name.casefold() for name in entries}
    for name in names:
        if name.casefold() not in known:
            others = f" It has: {listed(entries)}." if entries else ""
            raise InputError(f"The template has no {noun} {quoted(name)}.{suggest(name, entries)}{others}", Place(flag))
    wanted = {name.casefold() for name in names} or known
    return [entry for name, entry in entries.items() if name.casefold() in wanted]


@contextmanager
def _reporting(entry: Entry) -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        raise InputError(fault.message, fault.place) from None
    except (TooMuchWork, RecursionError):
        raise too_much_work(entry.source.place()) from None
