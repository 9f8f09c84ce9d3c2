"""A game that starts from a description of the table. Whatever that leaves out goes into `state.unknown`."""

from collections.abc import Callable, Iterator
from typing import Any

from referee.cards.fields import Fields, whole_number
from referee.cards.problems import Place, Problems, quoted, suggest
from referee.cards.words import field_key, listed, name_key
from referee.cards.yamlfile import Map, as_text
from referee.core.notation.moves import UNSEEN
from referee.games.tsf.abilities import STATUSES
from referee.games.tsf.cards import LEADERS, Definition
from referee.games.tsf.catalog import Catalog
from referee.games.tsf.play.turns import first_state
from referee.games.tsf.state import ACTION, MAIN_1, MAIN_2, FaceDown, TsfState

_PLAYER_KEYS = ("units", "fields", "resources", "hand", "deck", "token", "fallen", "home", "set", "effects", "fetched")
_UNIT_KEYS = ("damage", "moved", "acted", "new", "struck", "status", "attached")
_PHASES = {"main1": MAIN_1, "maini": MAIN_1, "main": MAIN_1, "action": ACTION, "main2": MAIN_2, "mainii": MAIN_2}


def read_position(catalog: Catalog, data: Map) -> TsfState:
    reader = _Reader(catalog, Fields(data, Problems()))
    reader.read()
    reader.top.problems.raise_errors()
    return reader.state


class _Reader:
    def __init__(self, catalog: Catalog, top: Fields) -> None:
        self.catalog, self.top, self.state = catalog, top, first_state(catalog)
        self.unknown: set[tuple[str, str | int]] = set()
        self.places: dict[str, Place] = {}

    def read(self) -> None:
        top, state, players = self.top, self.state, self.catalog.players
        top.check_format()
        keys = [field_key(player) for player in players]
        # The players may stand at the top, or under `players`, where no name can clash with a key.
        holder = top.section("players") if "players" in top else top
        top.check_keys(["format", "turn", "phase", "players", *(keys if holder is top else ())])
        if holder is not top:
            holder.check_keys(keys)
        state.turn, state.may_redraw = 1, False
        state.active = top.choice("turn", players, "") or players[0]
        phase = field_key(top.text("phase", MAIN_1)).replace("_", "").removesuffix("phase")
        if phase not in _PHASES:
            top.error("phase", f"Expected main1, action or main2, found {quoted(top.get('phase'))}.")
        state.phase = _PHASES.get(phase, MAIN_1)
        self.unknown |= {(key, "") for key in ("turn", "phase") if key not in top}
        sections = [holder.section(key) for key in keys]
        for player, section in zip(players, sections, strict=True):
            self._read_player(player, section)
        self._settle_homes(sections)
        for at, unit in state.units.items():
            if unit.damage >= (health := self.catalog.stat(state, at, "health")):
                message = f"{unit.card} has {health} HP, so with {unit.damage} damage it would be dead."
                top.problems.error(self.places[at], message)
        state.unknown = frozenset(self.unknown)
        state.over = state.has_a_loser()

    def _read_player(self, player: str, fields: Fields) -> None:
        state, seat = self.state, self.state.seats[player]
        fields.check_keys([*_PLAYER_KEYS, "graveyard"])
        self.unknown |= {(key, player) for key in _PLAYER_KEYS if key not in fields}
        seat.resources, seat.token = fields.integer("resources", 0), int(fields.flag("token"))
        seat.hand, seat.deck = fields.integer("hand", seat.hand), fields.integer("deck", seat.deck)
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
        seat.face_down = tuple(self._face_down(player, fields))
        seat.permanents = self._cards(player, fields, "effects", "a Permanent effect", _is_permanent)
        seat.graveyard = self._cards(player, fields, "graveyard", "a card", lambda card: True)
        seat.fetched = self._cards(player, fields, "fetched", "a SIDE-DECK card", lambda card: card.is_side)
        for card in seat.fetched:
            seat.show(card, -1)
        self._count_leaders(player, fields)

    def _count_leaders(self, player: str, fields: Fields) -> None:
        seat, cards = self.state.seats[player], self.catalog.cards
        standing = sum(cards[unit.card].is_leader for unit in self.state.units.values() if unit.owner == player)
        buried = sum(cards[name].is_leader for name in seat.graveyard)
        seat.fallen = max(fields.integer("fallen", 0, high=LEADERS), buried)
        if standing + seat.fallen > LEADERS:
            fields.error(
                "units", f"A player has {LEADERS} leaders, and this has {standing} standing and {seat.fallen} fallen."
            )
        elif standing + seat.fallen == LEADERS:
            self.unknown.discard(("fallen", player))

    def _read_unit(self, player: str, units: Fields, at: str) -> None:
        state, value = self.state, units.get(at)
        if at not in self.catalog.board.hexes or at in state.units:
            fault = f"holds {state.units[at].card} already" if at in state.units else "is not a hex of this board"
            units.error(at, f"{quoted(at)} {fault}.")
            return
        brief = Map({"card": value}, units.data.file, units.place(at).line)
        fields = units.section(at) if isinstance(value, dict) else Fields(brief, units.problems, prefix=units.prefix)
        fields.check_keys(["card", *_UNIT_KEYS])
        name = fields.text("card", None)
        card = name and self._card(name, fields.place("card"), "a unit", lambda card: not card.is_effect)
        if not card:
            return
        self._show(player, card, fields.place("card"))
        statuses = []
        for entry, place in fields.items("status").placed():
            single = Fields(Map({"status": entry}, place.file, place.line), fields.problems, prefix=fields.prefix)
            statuses.append(single.choice("status", STATUSES))
        attached = []
        for entry, place in fields.items("attached").placed():
            if effect := self._card(entry, place.at("attached"), "a Permanent effect", _is_permanent):
                attached.append(
                    (effect, self.catalog.opponent[player] if self.catalog.cards[effect].attach == "enemy" else player)
                )
                self._show(attached[-1][1], effect, place)
        unit = state.units[at] = state.place(card, player, at, fields.flag("new")).but(
            damage=fields.integer("damage", 0),
            moves=_times(fields, "moved"),
            actions=_times(fields, "acted"),
            has_struck=fields.flag("struck"),
            statuses=tuple(dict.fromkeys(statuses)),
            attached=tuple(attached),
        )
        self.places[at] = fields.place("damage")
        self.unknown |= {(key, unit.id) for key in _UNIT_KEYS if key not in fields}

    def _face_down(self, player: str, fields: Fields) -> Iterator[FaceDown]:
        """Each is a card's name, what was paid for an unseen card, or `?`."""
        for entry, place in fields.items("set").placed():
            paid = whole_number(entry)
            if entry == UNSEEN or (paid is not None and paid >= 0):
                yield FaceDown(UNSEEN, paid)
            elif card := self._card(entry, place.at("set"), "an effect", lambda card: card.is_effect):
                self._show(player, card, place)
                yield FaceDown(card, self.catalog.cards[card].cost)

    def _cards(
        self, player: str, fields: Fields, key: str, kind: str, fits: Callable[[Definition], bool]
    ) -> tuple[str, ...]:
        found = []
        for entry, place in fields.items(key).placed():
            if card := self._card(entry, place.at(key), kind, fits):
                self._show(player, card, place)
                found.append(card)
        return tuple(found)

    def _card(self, written: Any, place: Place, kind: str, fits: Callable[[Definition], bool]) -> str:
        card = self.catalog.setup.cards.find(as_text(written))
        if card and fits(self.catalog.cards[card.name]):
            return card.name
        hint = "" if card else suggest(as_text(written), self.catalog.cards)
        self.top.problems.error(place, f"{quoted(written)} is not {kind} in this set.{hint}")
        return ""

    def _show(self, player: str, card: str, place: Place) -> None:
        seat, owned = self.state.seats[player], self.catalog.copies(player, card)
        seat.show(card)
        if seat.shown[card] > owned:
            self.top.problems.error(place, f"{player} can have {owned} of {card}, and this is one more.")

    def _settle_homes(self, sections: list[Fields]) -> None:
        """A home that is not given follows from the other player's, from who holds a red field, or from the seat."""
        reds, (first, second) = self.catalog.board.red_fields, self.catalog.players
        given = [section.choice("home", reds, "") for section in sections]
        if given[0] and given[0] == given[1]:
            sections[1].error("home", "The players start at different red fields.")
        holders = [self.state.control.get(red) for red in reds]
        if any(given):
            is_swapped = given[0] == reds[1] or given[1] == reds[0]
        else:
            is_swapped = holders in ([second, first], [second, None], [None, first])
        for seat, home in zip(self.state.seats.values(), reds[::-1] if is_swapped else reds, strict=True):
            seat.home = home
        if any(given):
            self.unknown -= {("home", first), ("home", second)}


def _is_permanent(card: Definition) -> bool:
    return card.subtype == "permanent"


def _times(fields: Fields, key: str) -> int:
    return 2 if whole_number(fields.get(key)) == 2 else int(fields.flag(key))
