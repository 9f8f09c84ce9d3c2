"""The first state: a new game's deal (FN-1), or the table as a position file describes it."""

from referee.cards.cardfile import MAX_COPIES_IN_ALL
from referee.cards.fields import Fields, whole_number
from referee.cards.model import CardSet
from referee.cards.problems import Place, Problems, quoted, suggest
from referee.cards.words import field_key
from referee.cards.yamlfile import as_text
from referee.core.notation.moves import UNSEEN
from referee.core.setup import Setup
from referee.core.verdicts import SILENCE, Illegal
from referee.games.from_nothing import army, city, piles
from referee.games.from_nothing.book import Book
from referee.games.from_nothing.cards import BUILDING, NORMAL, UNIT, WORKER
from referee.games.from_nothing.state import ATTACK, BUILD, PHASES, WORKERS, Cities, Seat, Unit
from referee.games.from_nothing.turns import begin_turn

FIRST_HAND = {NORMAL: 4, WORKER: 1}
_KEYS = ("format", "game", "round", "turn", "phase", "workers", "built", "enlisted", "decks", "discards", "players")
_PLAYER_KEYS = ("gold", "hand", "city", "fires", "army")


def first_state(book: Book, setup: Setup) -> Cities:
    state = Cities(
        seats={player: Seat(dict.fromkeys(FIRST_HAND, 0), {}) for player in book.players},
        decks={deck: sum(card.count for card in book.cards.values() if card.deck == deck) for deck in FIRST_HAND},
        discards=dict.fromkeys(FIRST_HAND, ()),
        in_sight={},
        player=book.players[0],
    )
    if setup.position is not None:
        problems = Problems()
        _Reader(book, setup.cards, state).read(Fields(setup.position, problems))
        problems.raise_errors()
        return state
    for seat in state.seats.values():
        for deck, number in FIRST_HAND.items():
            piles.draw(state, seat, deck, number, SILENCE)
    begin_turn(book, state, SILENCE)
    return state


def _sizes(fields: Fields) -> dict[str, int | None]:
    fields.check_keys(FIRST_HAND)
    return {deck: fields.integer(deck, high=MAX_COPIES_IN_ALL) if deck in fields else None for deck in FIRST_HAND}


class _Reader:
    def __init__(self, book: Book, cards: CardSet, state: Cities) -> None:
        self.book, self.cards, self.state = book, cards, state

    def read(self, table: Fields) -> None:
        table.check_format()
        table.check_keys(_KEYS)
        self._read_turn(table)
        self.state.decks, discards = _sizes(table.section("decks")), _sizes(table.section("discards"))
        self.state.discards = {deck: (UNSEEN,) * (size or 0) for deck, size in discards.items()}
        self.state.uncounted_discards = tuple(deck for deck, size in discards.items() if size is None)
        players = table.section("players")
        players.check_keys([field_key(player) for player in self.book.players])
        for player, seat in self.state.seats.items():
            self._read_seat(players.section(field_key(player)), seat)

    def _read_turn(self, table: Fields) -> None:
        state = self.state
        state.round = table.integer("round", 1, low=1, high=9999)
        state.player = table.choice("turn", self.book.players, "")
        state.built, state.enlisted = table.integer("built", 0, high=99), table.integer("enlisted", 0, high=99)
        implied = "unit" if state.enlisted else "building" if state.built else "workers"
        state.phase = PHASES.index(table.choice("phase", PHASES[WORKERS:ATTACK], implied))
        if "workers" in table:
            state.workers = table.integer("workers")
            state.has_worked = bool(state.workers) or state.phase >= BUILD
        elif "phase" not in table or state.phase > WORKERS:
            state.workers = None

    def _read_seat(self, fields: Fields, seat: Seat) -> None:
        fields.check_keys(_PLAYER_KEYS)
        hand = fields.section("hand")
        hand.check_keys(FIRST_HAND)
        left_out = [key for key in ("gold", "city", "army") if key not in fields]
        seat.unknown = frozenset(left_out + [deck for deck in FIRST_HAND if deck not in hand])
        seat.gold = fields.integer("gold", 0, high=99_999)
        seat.hand = {deck: hand.integer(deck, 0) for deck in FIRST_HAND}
        squares = fields.section("city")
        squares.check_keys(self.book.squares)
        for square in self.book.squares:
            written = squares.text(square)
            if written and (name := self._card(fields, written, BUILDING, squares.place(square))):
                city.place(self.state, seat, name, square)
        for entry in fields.items("fires"):
            if (square := field_key(as_text(entry))) in seat.city:
                seat.fires = tuple(sorted({*seat.fires, square}))
            else:
                fields.error("fires", f'Only a building burns, and "city" has none on {quoted(entry)}.')
        self._read_army(fields, seat)

    def _read_army(self, fields: Fields, seat: Seat) -> None:
        """A number is that many face-down units. Named units are face up."""
        if whole_number(fields.get("army")) is not None:
            names = [UNSEEN] * fields.integer("army", high=army.LARGEST_SIZE)
        else:
            # YAML reads a bare ? in a list as a mapping with nothing in it.
            names = [UNSEEN if entry == {"": None} else as_text(entry) for entry in fields.items("army")]
        if len(names) > army.LARGEST_SIZE:
            fields.error("army", f"An army holds at most four units, and this has {len(names)}.")
            return
        for written in names:
            if name := UNSEEN if written == UNSEEN else self._card(fields, written, UNIT, fields.place("army")):
                army.join(self.book, self.state, seat, Unit(name, name != UNSEEN), SILENCE)

    def _card(self, fields: Fields, written: str, card_type: str, place: Place) -> str:
        card = self.cards.find(written)
        if card is None or self.book.cards[card.name].type != card_type:
            hint = suggest(written, self.book.of_type[card_type])
            fields.problems.error(place, f"{quoted(written)} is not a {card_type} of this set.{hint}")
            return ""
        try:
            piles.check_copies(self.book, self.state, card.name)
        except Illegal as refusal:
            fields.problems.error(place, refusal.message)
        return card.name
