"""What a position states beside the counters and piles: the phase, units, fields and effects."""

from collections.abc import Iterator, Sequence

from referee.cards.fields import Fields, whole_number
from referee.cards.problems import Place, quoted
from referee.cards.words import field_key, listed, name_key
from referee.cards.yamlfile import Map, as_text
from referee.core.notation.moves import UNSEEN
from referee.games.tsf.abilities import STATUSES
from referee.games.tsf.cards import LEADERS
from referee.games.tsf.catalog import Catalog
from referee.games.tsf.play.turns import first_state
from referee.games.tsf.state import ACTION, MAIN_1, MAIN_2, FaceDown, TsfState
from referee.games.tsf.zones import TsfZones
from referee.toolkit.counters import Counter
from referee.toolkit.keys import Key
from referee.toolkit.position import Position
from referee.toolkit.state import without

_UNIT_KEYS = ("damage", "moved", "acted", "new", "struck", "status", "attached")
_PHASES = {"main1": MAIN_1, "maini": MAIN_1, "main": MAIN_1, "action": ACTION, "main2": MAIN_2, "mainii": MAIN_2}


def keys(catalog: Catalog) -> list[Key]:
    def cards(name: str, label: str, choices: Sequence[str]) -> Key:
        return Key(name, label, per_player=True, choices=choices, is_list=True)

    every = catalog.cards.values()
    return [
        Key("turn", "Whose turn", choices=catalog.players),
        Key("phase", "Phase", choices=(MAIN_1, ACTION, MAIN_2)),
        Key("fields", "Fields", per_player=True, choices=sorted(catalog.pays), is_list=True),
        cards("set", "Face down", [UNSEEN, *(card.name for card in every if card.is_effect)]),
        cards("effects", "In play", [card.name for card in every if card.subtype == "permanent" and not card.attach]),
        cards("fetched", "Fetched", [card.name for card in every if card.is_side]),
        Key("token", "Token", per_player=True, choices=("yes", "no")),
        *(Key(name, per_player=True) for name in ("units", "fallen", "home")),
    ]


class PositionReader:
    def __init__(self, zones: TsfZones, position: Position[TsfState]) -> None:
        self.zones, self.catalog, self.position = zones, zones.catalog, position
        self.state = first_state(self.catalog)
        self._damage_places: dict[str, Place] = {}

    def read(self, counters: Sequence[Counter[TsfState]]) -> TsfState:
        position, state = self.position, self.state
        self._read_turn(position.table)
        position.read_counters(state, counters)
        position.read_zones(state, self.zones)
        for player, fields in position.seats.items():
            self._read_player(player, fields)
        self._settle_homes()
        for player, seat in state.seats.items():
            for card in self.zones.shown(state, player):
                seat.show(card)
        position.check_copies(_without_spent_fetches(state), self.zones)
        for at, unit in state.units.items():
            if unit.damage >= (health := self.catalog.stat(state, at, "health")):
                message = f"{unit.card} has {health} HP, so with {unit.damage} damage it would be dead."
                position.problems.error(self._damage_places[at], message)
        state.over = state.has_a_loser()
        return state

    def _read_turn(self, table: Fields) -> None:
        state = self.state
        self.position.note_unknown(state, "", "turn", "phase")
        state.turn_number, state.may_redraw = 1, False
        state.turn = table.choice("turn", self.catalog.players, state.turn)
        phase = field_key(table.text("phase", MAIN_1)).replace("_", "").removesuffix("phase")
        if phase not in _PHASES:
            table.error("phase", f"Expected main1, action or main2, found {quoted(table.get('phase'))}.")
        state.phase = _PHASES.get(phase, MAIN_1)

    def _read_player(self, player: str, fields: Fields) -> None:
        position, state, seat = self.position, self.state, self.state.seats[player]
        position.note_unknown(state, player, "units", "fields", "token", "fallen", "home", "set", "effects", "fetched")
        seat.token = int(fields.flag("token"))
        units = fields.section("units")
        for at in units.data:
            self._read_unit(player, units, at)
        for entry, place in fields.items("fields").placed():
            at = name_key(as_text(entry))
            if at not in self.catalog.pays:
                message = f"{quoted(entry)} is not a resource field. Those are {listed(sorted(self.catalog.pays))}."
                fields.problems.error(place.at("fields"), message)
            elif state.control.setdefault(at, player) != player:
                fields.problems.error(place.at("fields"), f"Both players control {at}. Give it to one of them.")
        seat.face_down = tuple(self._face_down(fields))
        seat.permanents = self._permanents(fields, "effects")
        cards = self.catalog.cards
        seat.fetched = position.cards(fields, "fetched", "a SIDE-DECK card", lambda name: cards[name].is_side, False)
        self._count_leaders(player, fields)

    def _count_leaders(self, player: str, fields: Fields) -> None:
        seat, leaders = self.state.seats[player], self.catalog.leaders
        standing = sum(unit.card in leaders for unit in self.state.units.values() if unit.owner == player)
        buried = sum(card in leaders for card in seat.graveyard)
        seat.fallen = max(fields.integer("fallen", 0, high=LEADERS), buried)
        if standing + seat.fallen > LEADERS:
            found = f"{standing} standing and {seat.fallen} fallen"
            fields.error("units", f"A player has {LEADERS} leaders, and this has {found}.")
        elif standing + seat.fallen == LEADERS:
            self.state.learn("fallen", player)

    def _read_unit(self, player: str, units: Fields, at: str) -> None:
        state, cards, value = self.state, self.catalog.cards, units.get(at)
        if at not in self.catalog.board.hexes or at in state.units:
            fault = f"holds {state.units[at].card} already" if at in state.units else "is not a hex of this board"
            units.error(at, f"{quoted(at)} {fault}.")
            return
        brief = Map({"card": value}, units.data.file, units.place(at).line)
        fields = units.section(at) if isinstance(value, dict) else Fields(brief, units.problems, prefix=units.prefix)
        fields.check_keys(["card", *_UNIT_KEYS])
        if not (written := fields.text("card", None)):
            return
        card = self.position.card(
            written, fields.place("card"), "a unit", lambda name: not cards[name].is_effect, False
        )
        if not card:
            return
        enemy, attached = self.catalog.opponent[player], self._permanents(fields, "attached")
        unit = state.units[at] = state.place(card, player, at, fields.flag("new")).but(
            damage=fields.integer("damage", 0),
            moves=_times(fields, "moved"),
            actions=_times(fields, "acted"),
            has_struck=fields.flag("struck"),
            statuses=tuple(dict.fromkeys(_statuses(fields))),
            attached=tuple((name, enemy if cards[name].attach == "enemy" else player) for name in attached),
        )
        self._damage_places[at] = fields.place("damage")
        state.unknown |= {(key, unit.tag) for key in _UNIT_KEYS if key not in fields}

    def _face_down(self, fields: Fields) -> Iterator[FaceDown]:
        """Each is a card's name, what was paid for an unseen card, or `?`."""
        cards = self.catalog.cards
        for entry, place in fields.items("set").placed():
            paid = whole_number(entry)
            if paid is not None and paid >= 0:
                yield FaceDown(UNSEEN, paid)
            elif card := self.position.card(entry, place.at("set"), "an effect", lambda name: cards[name].is_effect):
                yield FaceDown(card, None if card == UNSEEN else cards[card].cost)

    def _permanents(self, fields: Fields, key: str) -> tuple[str, ...]:
        def fits(name: str) -> bool:
            return self.catalog.cards[name].subtype == "permanent"

        return self.position.cards(fields, key, "a Permanent effect", fits, unseen=False)

    def _settle_homes(self) -> None:
        """A home that is not given follows from the other player's, or from who holds a red field.

        Failing both, the first player's is the lower one.
        """
        state, (lower, upper), (first, second) = self.state, self.catalog.board.red_fields, self.catalog.players
        given = {player: fields.choice("home", (lower, upper), "") for player, fields in self.position.seats.items()}
        if given[first] and given[first] == given[second]:
            self.position.seats[second].error("home", "The players start at different red fields.")
        if any(given.values()):
            is_swapped = given[first] == upper or given[second] == lower
            state.learn("home", first)
            state.learn("home", second)
        else:
            holders = state.control.get(lower), state.control.get(upper)
            is_swapped = holders in ((second, first), (second, None), (None, first))
        state.seats[first].home, state.seats[second].home = (upper, lower) if is_swapped else (lower, upper)


def _without_spent_fetches(state: TsfState) -> TsfState:
    """An effect on an enemy may also be listed as fetched, and then counts once. Stored positions rely on that."""
    table = state.copy()
    for unit in table.units.values():
        for card, owner in unit.attached:
            if owner != unit.owner:
                table.seats[owner].fetched = without(table.seats[owner].fetched, card)
    return table


def _statuses(fields: Fields) -> Iterator[str]:
    for entry, place in fields.items("status").placed():
        single = Fields(Map({"status": entry}, place.file, place.line), fields.problems, prefix=fields.prefix)
        yield single.choice("status", STATUSES)


def _times(fields: Fields, key: str) -> int:
    return 2 if whole_number(fields.get(key)) == 2 else int(fields.flag(key))
