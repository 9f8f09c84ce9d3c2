"""The table as JSON, as a page's picture and as the prompt's."""

from textwrap import wrap
from typing import Any

from referee.cards.words import counted, listed
from referee.core.abilities import plain
from referee.core.notation.moves import UNSEEN
from referee.core.view import Area, Cell, View
from referee.games.pixel_tactics.abilities.selecting import EVERYTHING
from referee.games.pixel_tactics.abilities.words import VOCABULARY
from referee.games.pixel_tactics.cards import ROW_KEYS
from referee.games.pixel_tactics.catalog import Catalog
from referee.games.pixel_tactics.grid import LEADER, ROW_SLOTS, ROWS, SLOT_NAMES, SLOTS
from referee.games.pixel_tactics.play.targets import attack_targets
from referee.games.pixel_tactics.play.tasks import Waiting
from referee.games.pixel_tactics.state import Seat, TacticsState

_TONES = ("red", "green", "blue")
_CELL = 24


def summary(catalog: Catalog, state: TacticsState) -> dict[str, Any]:
    facts = {
        "round": state.round,
        "wave": ROW_KEYS[state.wave],
        "first": state.first,
        "turn": state.turn,
        "actions": state.actions,
    }
    is_idle = state.needs_leaders or state.over
    waiting = {}
    if state.tasks:
        task = state.tasks[0]
        waiting["waiting"] = {"player": task.player, "card": task.card, "asks": Waiting(catalog, state).question()}
    return {
        **waiting,
        "game": state.game,
        **{fact: None if is_idle or not state.knows(fact) else value for fact, value in facts.items()},
        "players": {seat.player: _side_summary(catalog, *state.facing(seat.player)) for seat in state.seats.values()},
    }


def _side_summary(catalog: Catalog, seat: Seat, enemy: Seat) -> dict[str, Any]:
    return {
        "trophies": seat.trophies,
        "hand": seat.hand,
        "deck": seat.deck,
        "discard": list(seat.discard),
        "used": list(seat.used),
        "slots": {SLOT_NAMES[slot]: _unit_summary(catalog, seat, enemy, slot) for slot in SLOTS},
    }


def _unit_summary(catalog: Catalog, seat: Seat, enemy: Seat, slot: int) -> dict[str, Any] | None:
    unit = seat.units[slot]
    if unit is None or unit.is_corpse:
        return unit and {"card": unit.name, "corpse": True}
    formation, is_known = catalog.formation(seat, enemy), unit.name != UNSEEN
    return {
        "card": unit.name,
        "corpse": False,
        "attack": catalog.attack(seat, enemy, slot) if is_known else None,
        "health": catalog.health(seat, enemy, slot) if is_known else None,
        "damage": unit.damage,
        "armor": min(formation.armor[slot], EVERYTHING),
        "ranged": bool(formation.ranged[slot]),
        "intercept": bool(formation.intercept[slot]),
        "mortally_wounded": catalog.to_kill(seat, enemy, slot) <= 0,
        "deed": unit.deed or None,
    }


def status(state: TacticsState) -> str:
    if state.over:
        return f"The match is over after {counted(state.game, 'game')}"
    if state.needs_leaders:
        return f"Game {state.game + 1 if state.fallen else state.game} · choose leaders"
    parts = [f"Game {state.game}"]
    if state.knows("round"):
        parts.append("Round 1 (ceasefire)" if state.round == 1 else f"Round {state.round}")
    parts += ["wave unknown" if not state.knows("wave") else f"{ROWS[state.wave]} wave"]
    if state.tasks:
        return " · ".join([*parts, f"{state.tasks[0].player} chooses for {state.tasks[0].card}"])
    turn = f"{state.turn} has {counted(state.actions, 'action')}"
    return " · ".join([*parts, "turn unknown" if not state.knows("turn") else turn])


def view(catalog: Catalog, state: TacticsState) -> View:
    """The second player's side is on top, so that the two Vanguards meet in the middle."""
    areas = []
    for seat in reversed(state.seats.values()):
        cells = sorted((_cell(catalog, state, seat, slot) for slot in SLOTS), key=lambda cell: (cell.y, cell.x))
        areas.append(Area(seat.player, "grid", tuple(cells), seat.player, _holdings(catalog, state, seat)))
    for seat in state.seats.values():
        if seat.discard:
            pile = tuple(Cell(name, name, seat.player, tone="grey", x=at) for at, name in enumerate(seat.discard))
            areas.append(Area(f"{seat.player}'s discard pile", "row", pile, seat.player, counted(len(pile), "card")))
    return View(status(state), tuple(areas))


def _holdings(catalog: Catalog, state: TacticsState, seat: Seat) -> str:
    parts = [f"trophies {seat.trophies}/{catalog.trophies_to_win}"]
    parts += [f"{name} {'?' if count is None else count}" for name, count in (("hand", seat.hand), ("deck", seat.deck))]
    parts.append(f"discard {len(seat.discard)}")
    if seat.player == state.first and not state.needs_leaders and state.knows("first"):
        parts.append("first player")
    return " · ".join(parts)


def _is_upper(state: TacticsState, seat: Seat) -> bool:
    return seat.player != next(iter(state.seats))


def _cell(catalog: Catalog, state: TacticsState, seat: Seat, slot: int) -> Cell:
    key, row = SLOT_NAMES[slot], slot // 3
    x, y = slot % 3, 2 - row if _is_upper(state, seat) else row
    unit, enemy = seat.units[slot], state.facing(seat.player)[1]
    if unit is None and slot == LEADER and seat.led_on:
        detail = "It is turned up when both leaders have been chosen."
        return Cell(key, "Face down", seat.player, "", ("leader",), detail, "grey", x, y, is_face_down=True)
    if unit is None:
        return Cell(key, owner=seat.player, detail=f"An empty {ROWS[row]} slot.", x=x, y=y)
    if unit.is_corpse:
        detail = "A corpse. It fills its slot until it is cleared or revived, and blocks nothing."
        return Cell(key, unit.name, seat.player, "", ("corpse",), detail, "grey", x, y)
    formation = catalog.formation(seat, enemy)
    applies = {
        "dying": catalog.to_kill(seat, enemy, slot) <= 0,
        "leader": slot == LEADER,
        "ranged": formation.ranged[slot],
        "intercept": formation.intercept[slot],
        "immune" if formation.armor[slot] >= EVERYTHING else f"armor {formation.armor[slot]}": formation.armor[slot],
        unit.deed: unit.deed,
    }
    marks = [mark for mark, holds in applies.items() if holds]
    figures, detail = f"dmg {unit.damage}", "The position does not name this unit."
    if unit.name != UNSEEN:
        figures = f"atk {catalog.attack(seat, enemy, slot)} · dmg {unit.damage}/{catalog.health(seat, enemy, slot)}"
        attack, health = (catalog.working(seat, enemy, slot, figure) for figure in ("attack", "health"))
        detail = f"Attack {attack}. Health {health}. Damage {unit.damage}. {_text(catalog, seat, slot)}".strip()
        if "dying" in marks:
            detail += " Mortally wounded: it dies when the wave ends."
    tone = "yellow" if slot == LEADER else _TONES[row]
    return Cell(key, unit.name, seat.player, figures, tuple(marks), detail, tone, x, y)


def _text(catalog: Catalog, seat: Seat, slot: int) -> str:
    texts = [catalog.stance(seat, slot).text, catalog.heroes[seat.living[slot]].text]
    texts += [f"From {card}: {VOCABULARY.text([ability])}" for card, ability in seat.unit(slot).boosts]
    return plain(" ".join(filter(None, texts)))


def draw(catalog: Catalog, state: TacticsState) -> list[str]:
    """Both sides, with the Vanguards meeting in the middle; then each unit's ability, and who can attack whom."""
    lower, upper = state.seats.values()
    lines = [
        _heading(catalog, state, upper),
        *_grid(catalog, state, upper),
        *_grid(catalog, state, lower),
        _heading(catalog, state, lower),
    ]
    for seat in (upper, lower):
        for slot in SLOTS:
            # Keywords alone are in the grid already.
            if seat.living[slot] and (text := _text(catalog, seat, slot)) not in ("", "Ranged.", "Intercept."):
                line = f"{seat.player} {SLOT_NAMES[slot]} {seat.living[slot]}: {text}"
                lines += wrap(line, 80, initial_indent="  ", subsequent_indent="      ")
    return lines + _ready(catalog, state)


def _heading(catalog: Catalog, state: TacticsState, seat: Seat) -> str:
    return f"  {_fitted(seat.player, 14).rstrip()}: {_holdings(catalog, state, seat)}"


def _grid(catalog: Catalog, state: TacticsState, seat: Seat) -> list[str]:
    is_upper = _is_upper(state, seat)
    lines = [_rule("┌─┬┐")] if is_upper else []
    for index, row in enumerate((2, 1, 0) if is_upper else (0, 1, 2)):
        cells = [_cell(catalog, state, seat, slot) for slot in ROW_SLOTS[row]]
        is_now = row == state.wave and not (state.needs_leaders or state.over or not state.knows("wave"))
        for depth, texts in enumerate(zip(*map(_cell_lines, cells), strict=True)):
            if any(texts):
                body = "│".join(_fitted(f" {text}", _CELL) for text in texts)
                lines.append(f"{'▶' if is_now and not depth else ' '} │{body}│")
        lines.append(_rule("├─┼┤" if index < 2 else "╞═╪╡" if is_upper else "└─┴┘"))
    return lines


def _cell_lines(cell: Cell) -> tuple[str, ...]:
    if "corpse" in cell.marks:
        return f"{cell.key} † corpse ({cell.title})", "", "", ""
    title = f"{cell.key} {'★ ' if 'leader' in cell.marks else ''}{cell.title or '·'}"
    marks = wrap(", ".join(mark for mark in cell.marks if mark not in ("leader", "dying")), _CELL - 1)
    return title, f"{cell.figures} DYING" if "dying" in cell.marks else cell.figures, *[*marks, "", ""][:2]


def _rule(pieces: str) -> str:
    left, line, cross, right = list(pieces)
    return f"  {left}{cross.join([line * _CELL] * 3)}{right}"


def _fitted(text: str, width: int) -> str:
    return text.ljust(width) if len(text) <= width else text[: width - 1] + "…"


def _ready(catalog: Catalog, state: TacticsState) -> list[str]:
    if state.tasks and not state.over:
        waiting = Waiting(catalog, state)
        return wrap(f"▶ {waiting.question()} {waiting.instruction()}", 80, subsequent_indent="  ")
    if state.over or state.needs_leaders or state.round == 1 or not (state.knows("wave") and state.knows("turn")):
        return []
    own, enemy = state.facing(state.turn)
    lines = []
    for slot in ROW_SLOTS[state.wave]:
        if own.living[slot] and not own.unit(slot).deed:
            targets = listed((SLOT_NAMES[target] for target in attack_targets(catalog, own, enemy, slot)), "or")
            deeds = [f"attack {targets}"] if targets else []
            if catalog.stance(own, slot).power:
                deeds.append("use its power")
            can = f"can {', or '.join(deeds)}" if deeds else "cannot attack: it is not Ranged, and is behind a unit"
            lines += wrap(f"▶ {own.label(slot)} {can}.", 80, subsequent_indent="  ")
    return lines
