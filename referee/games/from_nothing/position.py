"""The first state: a new game's deal (FN-1), or the table as a position describes it."""

from collections.abc import Sequence

from referee.cards.cardfile import MAX_COPIES_IN_ALL
from referee.cards.fields import Fields, whole_number
from referee.cards.problems import quoted
from referee.cards.words import field_key
from referee.cards.yamlfile import as_text
from referee.core.notation.moves import UNSEEN
from referee.core.verdicts import SILENCE, Illegal
from referee.games.from_nothing.cards import BUILDING, DECKS, NORMAL, UNIT, WORKER
from referee.games.from_nothing.catalog import Catalog
from referee.games.from_nothing.play import army, piles
from referee.games.from_nothing.play.turns import begin_turn
from referee.games.from_nothing.state import ATTACK, BUILD, PHASES, WORKERS, FromNothingState, Seat, Unit
from referee.toolkit.counters import Counter
from referee.toolkit.keys import Key
from referee.toolkit.position import Position

FIRST_HAND = {NORMAL: 4, WORKER: 1}


def _empty_table(catalog: Catalog) -> FromNothingState:
    return FromNothingState(
        seats={player: Seat(player, dict.fromkeys(DECKS, 0)) for player in catalog.players},
        decks={deck: catalog.deck_size(deck) for deck in DECKS},
        discards=dict.fromkeys(DECKS, ()),
        turn=catalog.players[0],
    )


def deal(catalog: Catalog) -> FromNothingState:
    state = _empty_table(catalog)
    for seat in state.seats.values():
        for deck, number in FIRST_HAND.items():
            piles.draw(state, seat, deck, number, SILENCE)
    begin_turn(catalog, state, SILENCE)
    return state


def keys(catalog: Catalog) -> list[Key]:
    return [
        Key("round"),
        Key("turn", "Whose turn", choices=catalog.players),
        Key("phase", "Phase", choices=PHASES[WORKERS:ATTACK]),
        Key("workers", "Workers"),
        Key("built", "Built"),
        Key("enlisted", "Enlisted"),
        *(Key(f"{pile}.{deck}") for pile in ("decks", "discards") for deck in DECKS),
        Key("city", per_player=True),
        Key("army", "Army", per_player=True, choices=(UNSEEN, *catalog.of_type[UNIT]), is_list=True),
        Key("fires", "On fire", per_player=True, choices=tuple(catalog.squares), is_list=True),
    ]


def read_position(
    catalog: Catalog, counters: Sequence[Counter[FromNothingState]], position: Position[FromNothingState]
) -> FromNothingState:
    state = _empty_table(catalog)

    def size(key: str) -> int | None:
        fields, name = position.fields("", key)
        return fields.integer(name, high=MAX_COPIES_IN_ALL) if position.states(state, "", key) else None

    position.note_unknown(state, "", "turn")
    _read_turn(state, position.table)
    state.decks = {deck: size(f"decks.{deck}") for deck in DECKS}
    state.discards = {deck: (UNSEEN,) * (size(f"discards.{deck}") or 0) for deck in DECKS}
    position.read_counters(state, counters)
    for seat in state.seats.values():
        position.note_unknown(state, seat.player, "city", "army")
        _read_city(catalog, state, position, seat)
        _read_army(catalog, state, position, seat)
    return state


def _read_turn(state: FromNothingState, table: Fields) -> None:
    state.round = table.integer("round", 1, low=1, high=9999)
    state.turn = table.choice("turn", state.seats, "")
    state.built, state.enlisted = table.integer("built", 0, high=99), table.integer("enlisted", 0, high=99)
    implied = "unit" if state.enlisted else "building" if state.built else "workers"
    state.phase = PHASES.index(table.choice("phase", PHASES[WORKERS:ATTACK], implied))
    if "workers" in table:
        state.workers = table.integer("workers")
        state.has_worked = bool(state.workers) or state.phase >= BUILD
    elif "phase" not in table or state.phase > WORKERS:
        state.workers = None


def _read_city(catalog: Catalog, state: FromNothingState, position: Position[FromNothingState], seat: Seat) -> None:
    def is_building(name: str) -> bool:
        return catalog.cards[name].type == BUILDING

    fields = position.seats[seat.player]
    squares = fields.section("city")
    squares.check_keys(catalog.squares)
    for square in catalog.squares:
        written = squares.text(square)
        if written and (name := position.card(written, squares.place(square), "a building", is_building, unseen=False)):
            _check_copies(catalog, state, name, squares, square)
            state.place(seat, name, square)
    for entry in fields.items("fires"):
        if (square := field_key(as_text(entry))) in seat.city:
            seat.set_on_fire(square)
        else:
            fields.error("fires", f'Only a building burns, and "city" has none on {quoted(entry)}.')


def _read_army(catalog: Catalog, state: FromNothingState, position: Position[FromNothingState], seat: Seat) -> None:
    """A number is that many face-down units. Named units are face up."""
    fields = position.seats[seat.player]
    if whole_number(fields.get("army")) is None:
        names = position.cards(fields, "army", "a unit", lambda name: catalog.cards[name].type == UNIT)
    else:
        names = (UNSEEN,) * fields.integer("army", high=army.MAX_UNITS)
    if len(names) > army.MAX_UNITS:
        fields.error("army", f"An army holds at most four units, and this has {len(names)}.")
        return
    for name in names:
        if name != UNSEEN:
            _check_copies(catalog, state, name, fields, "army")
        army.join(catalog.allow_four, state, seat, Unit(name, name != UNSEEN), SILENCE)
    if catalog.allow_four:
        seat.fourth_since = None  # FN-5: the unit that allowed a fourth may have been swapped out.


def _check_copies(catalog: Catalog, state: FromNothingState, name: str, fields: Fields, key: str) -> None:
    """R-2, card by card, so that the error names the line of the copy that is one too many."""
    try:
        catalog.zones.check_copies(state, name, "")
    except Illegal as refusal:
        fields.error(key, refusal.message)
