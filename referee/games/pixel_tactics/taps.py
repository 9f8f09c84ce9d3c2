"""A move starts at a slot: a unit and then its target, an empty slot and then a card, or a corpse."""

from collections.abc import Iterable

from referee.cards.words import field_key
from referee.core.abilities import plain
from referee.core.notation.moves import UNSEEN, Move
from referee.core.taps import CARD, PLACE, Face, Fact, Picks, Route, Tap, button, card, place
from referee.core.verdicts import Illegal
from referee.core.view import Area, Cell
from referee.games.pixel_tactics.grid import LEADER, SLOT_NAMES, SLOT_OF
from referee.games.pixel_tactics.moves import (
    Attack,
    Clear,
    Decline,
    Draw,
    Lead,
    Order,
    Pass,
    Pick,
    Recruit,
    Restructure,
    Start,
    Use,
)
from referee.games.pixel_tactics.play.tasks import Waiting
from referee.games.pixel_tactics.rules import TacticsRules
from referee.games.pixel_tactics.state import DEEDS, TacticsState, Unit
from referee.toolkit.defaults.taps import StandardTaps

_POWER, _CLEAR, _MELEE = button("Use its power"), button("Clear"), button("In melee")
_ORDER, _DRAW, _PASS = "Order…", "Draw", "Pass"


class TacticsTaps(StandardTaps[TacticsRules]):
    def route(self, state: TacticsState, move: Move) -> Route:
        match move:
            case Lead(player, name):
                return (card(name, player),)
            case Recruit(player, name, slot):
                return place(slot, player), card(name)
            case Attack(player, target, slot, in_melee):
                victim = place(target, state.facing(player)[1].player)
                return (place(slot, player), _MELEE, victim) if in_melee else (place(slot, player), victim)
            case Pick(_, target, owner, amount):
                return (place(target, owner), button(str(amount))) if amount else (place(target, owner),)
            case Decline(player):
                return (button("No more", player),)
            case Start(player):
                return (button(f"{player} starts"),)
            case Restructure(player, slot, target):
                return place(slot, player), place(target, player)
            case Use(player, slot, owner, target):
                return place(slot, player), _POWER, [place(target, owner)] if target else []
            case Order(player, name, owner, target):
                return button(_ORDER, player), card(name), [place(target, owner)] if target else []
            case Clear(player, slots):
                return [place(slot, player) for slot in slots], _CLEAR
            case Draw(player):
                return (button(_DRAW, player),)
            case Pass(player):
                return (button(_PASS, player),)
        return super().route(state, move)

    def face(self, state: TacticsState, tap: Tap) -> Face:
        hero = self.rules.catalog.heroes.get(tap.key)
        if tap.kind != CARD or hero is None or tap.key == UNSEEN:
            return super().face(state, tap)
        stance = hero.stances[LEADER if tap.owner else 0]
        group = f"{tap.owner}’s leader" if tap.owner else ""
        return Face(tap.key, f"{stance.attack}/{stance.health}", "yellow" if tap.owner else "purple", group)

    def effect(self, state: TacticsState, picks: Picks, tap: Tap) -> str:
        is_order = bool(picks) and picks[0].key == _ORDER
        hero = self.rules.catalog.heroes.get(tap.key) if is_order and tap.kind == CARD else None
        return plain(hero.order.text or hero.text) if hero and hero.order else ""

    def _unit(self, state: TacticsState, tap: Tap) -> Unit | None:
        return state.seats[tap.owner].units[SLOT_OF[tap.key]] if _is_slot(tap) else None

    def arranged(self, picks: Picks, cards: list[Tap]) -> list[Tap]:
        return sorted(cards, key=lambda tap: tap.key.casefold())

    def prompt(self, state: TacticsState, picks: Picks) -> str:
        if state.tasks:
            waiting = Waiting(self.rules.catalog, state)
            if not picks or waiting.answer is Pick:
                return "How much?" if picks else waiting.question()
        if not picks and state.needs_leaders:
            first, *others = state.without_leader()
            return "Choose the leaders" if others else f"Which hero is {first}’s leader?"
        if not picks:
            return "Tap a unit, or an empty slot to recruit"
        if not _is_slot(picks[0]) or _POWER in picks:
            return "Tap the target" if len(picks) > 1 else "Which card gives the Order?"
        if (unit := self._unit(state, picks[0])) is None:
            return "Which hero is recruited?"
        return "Clear the corpse?" if unit.is_corpse else "Tap an enemy or a free slot"

    def others(self, state: TacticsState, picks: Picks) -> Iterable[Tap]:
        names = self.rules.catalog.names
        if state.needs_leaders:
            return [card(name, player) for player in self.rules.to_act(state) for name in names]
        if state.tasks and (not picks or Waiting(self.rules.catalog, state).answer not in (Order, Recruit)):
            return ()
        if not picks:
            return [button(label, self.actor(state)) for label in (_ORDER, _DRAW, _PASS)]
        if len(picks) > 1:
            return ()
        unit = self._unit(state, picks[0])
        if unit is None:
            return map(card, names)
        return [] if unit.is_corpse else [_POWER]

    def attempt(self, state: TacticsState, picks: Picks) -> Move | None:
        first, last = picks[0], picks[-1]
        player, target = first.owner, (last.owner, last.key) if len(picks) > 2 and _is_slot(last) else ("", "")
        if last.kind == PLACE and not _is_slot(last):
            return None
        if state.tasks and _is_slot(last) and Waiting(self.rules.catalog, state).answer is Pick:
            return Pick(state.tasks[0].player, last.key, last.owner)
        if first.kind == CARD:
            return Lead(player, first.key)
        if first == button(_DRAW, player):
            return Draw(player)
        if first == button(_PASS, player):
            return Pass(player)
        if first == button(_ORDER, player):
            if len(picks) == 1:
                return Order(player, self._spare(state, player))
            return Order(player, picks[1].key, *target) if picks[1].kind == CARD else None
        if not _is_slot(first):
            return None
        unit, (_, enemy) = self._unit(state, first), state.facing(player)
        if unit is None:
            if _is_slot(last) and last.owner != player:
                return None
            name = last.key if last.kind == CARD else self._spare(state, player)
            return Recruit(player, name, last.key if _is_slot(last) else first.key)
        if unit.is_corpse:
            return Clear(player, tuple(tap.key for tap in picks if _is_slot(tap)))
        if _POWER in picks:
            return Use(player, first.key, *target)
        if len(picks) == 1:
            return Attack(
                player,
                next(name for slot, name in enumerate(SLOT_NAMES) if enemy.living[slot] or slot == LEADER),
                first.key,
            )
        if not _is_slot(last):
            return None
        return (
            Restructure(player, first.key, last.key)
            if last.owner == player
            else Attack(player, last.key, first.key, _MELEE in picks)
        )

    def why_not(self, state: TacticsState, picks: Picks, tap: Tap) -> Illegal | None:
        if tap.kind != PLACE:
            return None
        is_order = bool(picks) and picks[0].key == _ORDER
        if _is_slot(tap):
            if is_order:
                return Illegal("PT-11", "An Order is a card from the hand. Pick the card, and then any target.")
            if picks and _is_slot(picks[0]) and self._unit(state, picks[0]) is None and tap.owner != picks[0].owner:
                return Illegal("PT-4", f"That slot is {tap.owner}'s, and a hero joins its own side.")
            return None
        fault = f"{tap.key} is in {tap.owner}'s discard pile"
        if _POWER in picks or (is_order and len(picks) > 1):
            return Illegal("PT-17", f"{fault}, and a target has to be in a slot.")
        if is_order:
            return Illegal("PT-11", f"{fault}, and an Order is given from the hand.")
        if not (picks and (unit := self._unit(state, picks[0]))):
            return Illegal("PT-4", f"{fault}, and a hero is recruited from the hand.")
        if unit.is_corpse:
            return Illegal("PT-14", f"{fault}, and only a corpse in a slot is cleared.")
        if tap.owner == picks[0].owner:
            return Illegal("PT-12", f"{fault}, and a hero moves only to an empty slot.")
        return Illegal("PT-8", f"{fault}, and only a living unit is attacked.")

    def _spare(self, state: TacticsState, player: str) -> str:
        """A card that the player may well hold, so that a refusal is about something else."""
        return min(
            self.rules.catalog.names, key=lambda name: self.rules.zones.seen(state, name, player), default=UNSEEN
        )

    def facts_at(self, area: Area, cell: Cell) -> list[Fact]:
        if area.layout != "grid":
            return []
        slot = ("players", field_key(area.owner), cell.key.lower())
        return [
            Fact("Card", (*slot, "card"), [*sorted(self.rules.catalog.names), UNSEEN]),
            Fact("Damage", (*slot, "damage")),
            Fact("This wave", (*slot, "deed"), list(DEEDS)),
            Fact("Corpse", (*slot, "corpse"), ("yes",)),
        ]


def _is_slot(tap: Tap) -> bool:
    return tap.kind == PLACE and tap.key in SLOT_OF


TAPS = TacticsTaps
