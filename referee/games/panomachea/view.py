"""The table as JSON, for a page, and for a terminal. A covered Fighter is never named."""

from typing import Any

from referee.cards.words import counted
from referee.core.abilities import plain
from referee.core.notation.moves import UNSEEN
from referee.core.view import Area, Cell, View
from referee.games.panomachea import power
from referee.games.panomachea.cards import WORLD_BOOST, Catalog
from referee.games.panomachea.rounds import Course
from referee.games.panomachea.state import Battle, Entry, Result
from referee.games.panomachea.tracking import bank_size, banked_beasts

SUIT_TONES = {"earth": "green", "fire": "red", "sea": "blue", "sky": "purple"}


def _is_hidden(entry: Entry) -> bool:
    return entry.is_covered or entry.fighter == UNSEEN


def summary(state: Battle, course: Course) -> dict[str, Any]:
    def entry_json(entry: Entry) -> dict[str, Any]:
        fighter = UNSEEN if entry.is_covered else entry.fighter
        return {"player": entry.player, "fighter": fighter, "beast": entry.beast or None, "tyche": list(entry.tyche)}

    return {
        "battle": state.number,
        "round": state.round,
        "vanguard": state.vanguard,
        "world": state.world or None,
        "world_due": bool(state.world_due),
        "field": [entry_json(entry) for entry in state.field],
        "sudden_death": list(state.tied),
        "undealt": course.undealt(state),
        "burned": list(state.burned),
        "players": {
            player: {
                "fighters": seat.fighters,
                "tyche": seat.tyche,
                "bank": list(seat.bank),
                "stolen_unnamed": len(seat.bank) - bank_size(state, player),
            }
            for player, seat in state.seats.items()
        },
        "last_round": _last_round(state.last, course.catalog) if state.last else None,
    }


def _last_round(last: Result, catalog: Catalog) -> dict[str, Any]:
    world = power.boosting_world(last.before.world, last.before.field, catalog)
    powers = {entry.player: power.power(entry, world, catalog) for entry in last.before.field}
    return {"winner": last.winner, "powers": powers}


def status(state: Battle, course: Course) -> str:
    battles = course.options["battles"]
    parts = [f"Battle {state.number} of {battles}"] * (battles != 1) + [f"Round {state.round}"]
    if state.over:
        return " · ".join(parts)
    if state.world_due:
        parts.append("name the World that the Dealer turns up")
    elif state.world:
        parts.append(f"{state.world} ({course.catalog.worlds[state.world].title()} +{WORLD_BOOST})")
    parts.append(f"Vanguard {state.vanguard}")
    if state.tied or state.hijack:
        parts.append("Sudden Death" if state.tied else state.hijack.title())
    if state.to_show:
        parts.append("reveal the covered Fighter")
    return " · ".join(parts)


def _standing(state: Battle, entry: Entry, catalog: Catalog) -> str:
    """The Fighter and its power if the Round were decided now."""
    if _is_hidden(entry):
        return " + ".join(filter(None, ["covered Fighter", entry.beast, *entry.tyche]))
    return f"{entry.fighter} {power.working(entry, _world(state, entry, catalog), catalog)}"


def _world(state: Battle, entry: Entry, catalog: Catalog) -> str:
    counting = state.field + (state.duelled + state.duel if entry in state.duel else ())
    return power.boosting_world(state.world, counting, catalog)


def _holding(state: Battle, player: str) -> str:
    seat = state.seats[player]
    cards = f"{counted(seat.fighters, 'Fighter')}, {seat.tyche} Tyche, {bank_size(state, player)} banked"
    return cards + ", conceded" * (player in state.conceded)


def draw(state: Battle, catalog: Catalog) -> list[str]:
    width = max(map(len, state.seats))
    lines = []
    if state.last and not state.line:
        # A position with every Fighter played: no verdict has shown how that Round went.
        before = state.last.before
        world = power.boosting_world(before.world, before.field, catalog)
        lines += [f"{state.last.winner} won Round {before.round}.", *power.sum_lines(before.field, world, catalog)]
    for player in state.seats:
        beasts = banked_beasts(state, player, catalog)
        lines.append(
            f"  {player:<{width}}  {_holding(state, player)}" + f" (Beasts: {', '.join(beasts)})" * bool(beasts)
        )
        for entry in state.field + state.duel:
            if entry.player == player:
                lines.append(f"  {'':<{width}}  > {_standing(state, entry, catalog)}")
                if not _is_hidden(entry) and (says := _says(entry.fighter, catalog)):
                    lines.append(f"  {'':<{width}}    {says}")
    return lines


def _says(name: str, catalog: Catalog) -> str:
    return f"{plain(catalog.fighters[name].rules)} {catalog.fighters[name].text}".strip()


def picture(state: Battle, course: Course) -> View:
    catalog = course.catalog

    def on_field(entry: Entry) -> Cell:
        marks, detail = tuple(filter(None, [entry.beast, *entry.tyche])), _standing(state, entry, catalog)
        if _is_hidden(entry):
            return Cell(UNSEEN, "Covered", entry.player, "?", marks, detail, "grey")
        figures = str(power.power(entry, _world(state, entry, catalog), catalog))
        suit = catalog.fighters[entry.fighter].suit
        detail = f"{detail}. {_says(entry.fighter, catalog)}".strip()
        return Cell(entry.fighter, entry.fighter, entry.player, figures, (suit, *marks), detail, SUIT_TONES[suit])

    def banked(name: str, player: str) -> Cell:
        card = catalog.fighters[name]
        detail = f"{card.suit.title()} {card.rank.title()}, power {card.power}, {counted(card.points, 'point')}."
        return Cell(name, name, player, f"{card.points} pt", (card.suit, card.rank), detail, SUIT_TONES[card.suit])

    world = []
    if suit := catalog.worlds.get(state.world):
        detail = f"{suit.title()} Fighters get +{WORLD_BOOST}."
        world = [Cell(state.world, state.world, "", f"+{WORLD_BOOST}", ("World", suit), detail, SUIT_TONES[suit])]
    areas = [Area("Field", "row", (*world, *map(on_field, state.field)))]
    if state.tied:
        areas.append(Area("Sudden Death", "row", tuple(map(on_field, state.duel))))
    for player, seat in state.seats.items():
        cells = tuple(banked(name, player) for name in seat.bank)
        areas.append(Area(f"{player}'s Bank", "row", cells, player, _holding(state, player)))
    return View(status(state, course), tuple(areas))
