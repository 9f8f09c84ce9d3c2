"""A game that starts part-way through. What the description leaves out is unknown."""

from collections.abc import Sequence
from typing import Any

from referee.cards.fields import Fields, whole_number
from referee.cards.model import CardSet
from referee.cards.problems import Problems, quoted, suggest
from referee.cards.words import counted, field_key, name_key
from referee.cards.yamlfile import Map, as_text
from referee.core.notation.moves import UNSEEN, Move
from referee.core.setup import Setup
from referee.core.verdicts import SILENCE, Notes
from referee.games.pixel_tactics.cards import ROW_KEYS
from referee.games.pixel_tactics.grid import LEADER, ROWS, SLOT_NAMES, SLOT_OF
from referee.games.pixel_tactics.moves import Attack, Order, Recruit, Use
from referee.games.pixel_tactics.roster import Roster
from referee.games.pixel_tactics.state import DEEDS, Match, Side, Unit
from referee.games.pixel_tactics.waves import begin_turn, judge_match

FACTS = ("round", "wave", "first", "turn", "actions")
_SIDE_KEYS = ("leader", "trophies", "hand", "deck", "discard", "used", *map(str.lower, SLOT_NAMES))


def read_position(roster: Roster, setup: Setup, position: Map) -> Match:
    top = Fields(position, Problems())
    top.check_keys([*FACTS, "players"])
    players = top.section("players")
    players.check_keys([field_key(player) for player in setup.players])
    described = [players.section(field_key(player)) for player in setup.players]
    one, other = (_read_side(fields, name, setup.cards) for fields, name in zip(described, setup.players, strict=True))
    state = Match(sides=(one, other), round=top.integer("round", 2, low=1))
    state.game = 1 + max(len(one.used), len(other.used), one.trophies + other.trophies)
    state.wave = ROW_KEYS.index(top.choice("wave", ROW_KEYS, ROW_KEYS[0]))
    turn = _seat(top, "turn", setup.players, _seat(top, "first", setup.players, 0))
    state.first = _seat(top, "first", setup.players, turn)
    state.starter = state.first if state.round % 2 else 1 - state.first
    state.unknown = tuple(fact for fact in FACTS if fact not in top)
    state.unknown += ("trophies",) * any("trophies" not in fields for fields in described)
    begin_turn(roster, state, turn, SILENCE)
    state.actions = top.integer("actions", state.actions, low=1, high=99)
    top.problems.raise_errors()
    judge_match(roster, state, SILENCE)
    return state


def _seat(fields: Fields, key: str, players: Sequence[str], default: int) -> int:
    return players.index(fields.choice(key, players, players[default]))


def _read_side(fields: Fields, player: str, cards: CardSet) -> Side:
    fields.check_keys(_SIDE_KEYS)
    side = Side(player, trophies=fields.integer("trophies", 0, high=99))
    side.discard, side.used = _names(fields, "discard", cards), _names(fields, "used", cards)
    side.deck = fields.integer("deck") if "deck" in fields else None
    if "hand" in fields and whole_number(fields.get("hand")) is None:
        hand = _names(fields, "hand", cards)
        side.hand, side.held = len(hand), tuple(name for name in hand if name != UNSEEN)
    elif "hand" in fields:
        side.hand = fields.integer("hand")
    if "leader" in fields and "f2" in fields:
        fields.error("leader", "The leader stands on F2, and both are given. Keep one of the two.")
    side.put(LEADER, Unit(UNSEEN))
    for key, slot in [*((name.lower(), slot) for name, slot in SLOT_OF.items()), ("leader", LEADER)]:
        if key in fields:
            unit = _read_unit(fields, key, cards)
            if slot == LEADER and unit.is_corpse:
                fields.error(key, "A leader is never a corpse: its death ends the game. Give its damage.")
            else:
                side.put(slot, unit)
    for card in cards:
        if (shown := side.shown(card.name) + side.held.count(card.name)) > card.count:
            fields.error(None, f"{card.name} is here {counted(shown, 'time')}, and a deck has {card.count} (R-2).")
    return side


def _read_unit(fields: Fields, key: str, cards: CardSet) -> Unit:
    value = fields.get(key)
    if not isinstance(value, dict):
        if name_key(as_text(value)) == "corpse" and not cards.find("corpse"):
            return Unit(UNSEEN, is_corpse=True)
        return Unit(_name(fields, key, value, cards))
    unit = fields.section(key)
    unit.check_keys(("card", "damage", "deed", "corpse"))
    name = _name(unit, "card", unit.get("card") or UNSEEN, cards)
    living = Unit(name, unit.integer("damage", 0), unit.choice("deed", DEEDS, ""))
    return Unit(name, is_corpse=True) if unit.flag("corpse") else living


def _names(fields: Fields, key: str, cards: CardSet) -> tuple[str, ...]:
    return tuple(_name(fields, key, value, cards) for value in fields.items(key))


def _name(fields: Fields, key: str, value: Any, cards: CardSet) -> str:
    written = as_text(value)
    card = cards.find(written)
    if card is None and written != UNSEEN:
        hint = suggest(written, (card.name for card in cards))
        fields.error(key, f"Expected a card of this set, found {quoted(value)}.{hint}")
    return card.name if card else UNSEEN


def assume(roster: Roster, state: Match, move: Move, notes: Notes) -> None:
    """Settle whatever this move leans on and the position left out, and say so."""
    assumed, seat = [], state.seat(move.player)
    if isinstance(move, Attack | Use | Order) and state.settle("round"):
        assumed.append("the ceasefire is over")
    if isinstance(move, Attack | Use | Recruit) and state.settle("wave"):
        state.wave = SLOT_OF[move.slot] // 3
        assumed.append(f"this is the {ROWS[state.wave]} wave")
    if state.settle("turn"):
        state.turn = seat
        assumed.append(f"it is {move.player}'s turn")
    if state.settle("first"):
        state.first = state.turn
        assumed.append(f"{state.sides[state.turn].player} goes first in this round")
    if state.settle("actions"):
        begin_turn(roster, state, state.turn, SILENCE)
        assumed.append(f"{state.sides[state.turn].player} had {state.actions} actions left")
    if assumed:
        notes.append(f"Assumed: {'; '.join(assumed)}.")
