"""The table as JSON, as a page's picture and as the prompt's."""

from textwrap import wrap
from typing import Any

from referee.cards.words import counted, listed
from referee.core.abilities import plain
from referee.core.notation.moves import UNSEEN
from referee.core.view import Area, Cell, View
from referee.games.pixel_tactics.cards import ROW_KEYS
from referee.games.pixel_tactics.grid import LEADER, ROW_SLOTS, ROWS, SLOT_NAMES, SLOTS
from referee.games.pixel_tactics.roster import Roster
from referee.games.pixel_tactics.state import Match, Side
from referee.games.pixel_tactics.targets import attack_targets

_TONES = ("red", "green", "blue")
_CELL = 24


def summary(roster: Roster, state: Match) -> dict[str, Any]:
    facts = {
        "round": state.round,
        "wave": ROW_KEYS[state.wave],
        "first": state.sides[state.first].player,
        "turn": state.sides[state.turn].player,
        "actions": state.actions,
    }
    is_idle = state.needs_leaders or state.over
    return {
        "game": state.game,
        **{fact: None if is_idle or fact in state.unknown else value for fact, value in facts.items()},
        "players": {side.player: _side_summary(roster, *state.facing(side.player)) for side in state.sides},
    }


def _side_summary(roster: Roster, side: Side, enemy: Side) -> dict[str, Any]:
    return {
        "trophies": side.trophies,
        "hand": side.hand,
        "deck": side.deck,
        "discard": list(side.discard),
        "used": list(side.used),
        "slots": {SLOT_NAMES[slot]: _unit_summary(roster, side, enemy, slot) for slot in SLOTS},
    }


def _unit_summary(roster: Roster, side: Side, enemy: Side, slot: int) -> dict[str, Any] | None:
    unit = side.units[slot]
    if unit is None or unit.is_corpse:
        return unit and {"card": unit.name, "corpse": True}
    formation, is_known = roster.formation(side, enemy), unit.name != UNSEEN
    return {
        "card": unit.name,
        "corpse": False,
        "attack": roster.attack(side, enemy, slot) if is_known else None,
        "health": roster.health(side, enemy, slot) if is_known else None,
        "damage": unit.damage,
        "armor": formation.armor[slot],
        "ranged": bool(formation.ranged[slot]),
        "intercept": bool(formation.intercept[slot]),
        "mortally_wounded": roster.to_kill(side, enemy, slot) <= 0,
        "deed": unit.deed or None,
    }


def status(state: Match) -> str:
    if state.over:
        return f"The match is over after {counted(state.game, 'game')}"
    if state.needs_leaders:
        return f"Game {state.game + bool(state.fallen)} · choose leaders"
    parts = [f"Game {state.game}"]
    parts += [f"Round {state.round}" + " (ceasefire)" * (state.round == 1)] * ("round" not in state.unknown)
    parts += ["wave unknown" if "wave" in state.unknown else f"{ROWS[state.wave]} wave"]
    turn = f"{state.sides[state.turn].player} has {counted(state.actions, 'action')}"
    return " · ".join([*parts, "turn unknown" if "turn" in state.unknown else turn])


def view(roster: Roster, state: Match) -> View:
    """The second player's side is on top, so that the two Vanguards meet in the middle."""
    areas = []
    for side in reversed(state.sides):
        cells = sorted((_cell(roster, state, side, slot) for slot in SLOTS), key=lambda cell: (cell.y, cell.x))
        areas.append(Area(side.player, "grid", tuple(cells), side.player, _holdings(roster, state, side)))
    for side in state.sides:
        if side.discard:
            pile = tuple(Cell(name, name, side.player, tone="grey", x=at) for at, name in enumerate(side.discard))
            areas.append(Area(f"{side.player}'s discard pile", "row", pile, side.player, counted(len(pile), "card")))
    return View(status(state), tuple(areas))


def _holdings(roster: Roster, state: Match, side: Side) -> str:
    parts = [f"trophies {side.trophies}/{roster.trophies_to_win}"]
    parts += [f"{name} {'?' if count is None else count}" for name, count in (("hand", side.hand), ("deck", side.deck))]
    parts.append(f"discard {len(side.discard)}")
    is_first = side is state.sides[state.first] and not state.needs_leaders and "first" not in state.unknown
    return " · ".join(parts + ["first player"] * is_first)


def _cell(roster: Roster, state: Match, side: Side, slot: int) -> Cell:
    key, row = SLOT_NAMES[slot], slot // 3
    x, y = slot % 3, row if side is state.sides[0] else 2 - row
    unit, enemy = side.units[slot], state.facing(side.player)[1]
    if unit is None:
        return Cell(key, owner=side.player, detail=f"An empty {ROWS[row]} slot.", x=x, y=y)
    if unit.is_corpse:
        detail = "A corpse. It fills its slot until it is cleared or revived, and blocks nothing."
        return Cell(key, unit.name, side.player, "", ("corpse",), detail, "grey", x, y)
    formation = roster.formation(side, enemy)
    marks = ["dying"] * (roster.to_kill(side, enemy, slot) <= 0) + ["leader"] * (slot == LEADER)
    marks += ["ranged"] * bool(formation.ranged[slot]) + ["intercept"] * bool(formation.intercept[slot])
    marks += [f"armor {formation.armor[slot]}"] * bool(formation.armor[slot]) + [unit.deed] * bool(unit.deed)
    figures, detail = f"dmg {unit.damage}", "The position does not name this unit."
    if unit.name != UNSEEN:
        figures = f"atk {roster.attack(side, enemy, slot)} · dmg {unit.damage}/{roster.health(side, enemy, slot)}"
        attack, health = (roster.working(side, enemy, slot, figure) for figure in ("attack", "health"))
        detail = f"Attack {attack}. Health {health}. Damage {unit.damage}. {_text(roster, side, slot)}".strip()
        detail += " Mortally wounded: it dies when the wave ends." * ("dying" in marks)
    tone = "yellow" if slot == LEADER else _TONES[row]
    return Cell(key, unit.name, side.player, figures, tuple(marks), detail, tone, x, y)


def _text(roster: Roster, side: Side, slot: int) -> str:
    return plain(f"{roster.stance(side, slot).text} {roster.heroes[side.living[slot]].text}").strip()


def draw(roster: Roster, state: Match) -> list[str]:
    """Both sides, with the Vanguards meeting in the middle; then each unit's ability, and who can attack whom."""
    lower, upper = state.sides
    lines = [
        _heading(roster, state, upper),
        *_grid(roster, state, upper),
        *_grid(roster, state, lower),
        _heading(roster, state, lower),
    ]
    for side in state.sides[::-1]:
        for slot in SLOTS:
            # Keywords alone are in the grid already.
            if side.living[slot] and (text := _text(roster, side, slot)) not in ("", "Ranged.", "Intercept."):
                line = f"{side.player} {SLOT_NAMES[slot]} {side.living[slot]}: {text}"
                lines += wrap(line, 80, initial_indent="  ", subsequent_indent="      ")
    return lines + _ready(roster, state)


def _heading(roster: Roster, state: Match, side: Side) -> str:
    return f"  {_fitted(side.player, 14).rstrip()}: {_holdings(roster, state, side)}"


def _grid(roster: Roster, state: Match, side: Side) -> list[str]:
    is_upper = side is state.sides[1]
    lines = [_rule("┌─┬┐")] if is_upper else []
    for index, row in enumerate((2, 1, 0) if is_upper else (0, 1, 2)):
        cells = [_cell(roster, state, side, slot) for slot in ROW_SLOTS[row]]
        is_now = row == state.wave and not (state.needs_leaders or state.over or "wave" in state.unknown)
        for depth, texts in enumerate(zip(*map(_cell_lines, cells), strict=True)):
            if any(texts):
                body = "│".join(_fitted(f" {text}", _CELL) for text in texts)
                lines.append(f"{'▶' if is_now and not depth else ' '} │{body}│")
        lines.append(_rule("├─┼┤" if index < 2 else "╞═╪╡" if is_upper else "└─┴┘"))
    return lines


def _cell_lines(cell: Cell) -> tuple[str, ...]:
    if "corpse" in cell.marks:
        return f"{cell.key} † corpse ({cell.title})", "", "", ""
    title = f"{cell.key} {'★ ' * ('leader' in cell.marks)}{cell.title or '·'}"
    marks = wrap(", ".join(mark for mark in cell.marks if mark not in ("leader", "dying")), _CELL - 1)
    return title, cell.figures + " DYING" * ("dying" in cell.marks), *[*marks, "", ""][:2]


def _rule(pieces: str) -> str:
    left, line, cross, right = list(pieces)
    return f"  {left}{cross.join([line * _CELL] * 3)}{right}"


def _fitted(text: str, width: int) -> str:
    return text.ljust(width) if len(text) <= width else text[: width - 1] + "…"


def _ready(roster: Roster, state: Match) -> list[str]:
    if state.over or state.needs_leaders or state.round == 1 or {"wave", "turn"} & set(state.unknown):
        return []
    own, enemy = state.facing(state.sides[state.turn].player)
    lines = []
    for slot in ROW_SLOTS[state.wave]:
        if own.living[slot] and not own.unit(slot).deed:
            targets = listed((SLOT_NAMES[target] for target in attack_targets(roster, own, enemy, slot)), "or")
            deeds = [f"attack {targets}"] * bool(targets) + ["use its power"] * bool(roster.stance(own, slot).power)
            can = f"can {', or '.join(deeds)}" if deeds else "cannot attack: it is not Ranged, and is behind a unit"
            lines += wrap(f"▶ {own.label(slot)} {can}.", 80, subsequent_indent="  ")
    return lines
