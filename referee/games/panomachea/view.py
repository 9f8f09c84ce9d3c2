"""The table as JSON, for a page, and for a terminal. A covered Fighter is never named."""

from typing import Any

from referee.cards.words import counted
from referee.core.abilities import plain
from referee.core.notation.moves import UNSEEN
from referee.core.view import Area, Cell, View
from referee.games.panomachea.cards import WORLD_BOOST
from referee.games.panomachea.catalog import Catalog
from referee.games.panomachea.play import power
from referee.games.panomachea.play.rounds import Rounds
from referee.games.panomachea.play.tracking import bank_size, banked_beasts
from referee.games.panomachea.state import DecidedRound, PanomacheaState, PlayedFighter

SUIT_TONES = {"earth": "green", "fire": "red", "sea": "blue", "sky": "purple"}


def summary(state: PanomacheaState, rounds: Rounds) -> dict[str, Any]:
    def played_json(played: PlayedFighter) -> dict[str, Any]:
        fighter = UNSEEN if played.is_covered else played.fighter
        return {"player": played.player, "fighter": fighter, "beast": played.beast or None, "tyche": list(played.tyche)}

    return {
        "battle": state.battle,
        "round": state.round,
        "vanguard": state.vanguard,
        "world": state.world or None,
        "world_due": bool(state.world_due),
        "field": [played_json(played) for played in state.field],
        "sudden_death": list(state.tied),
        "undealt": rounds.undealt(state),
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
        "last_round": _last_round(rounds.catalog, state.last_round) if state.last_round else None,
    }


def _last_round(catalog: Catalog, last: DecidedRound) -> dict[str, Any]:
    world = power.boosting_world(catalog, last.before.world, last.before.field)
    powers = {played.player: power.power(catalog, played, world) for played in last.before.field}
    return {"winner": last.winner, "powers": powers}


def status(state: PanomacheaState, rounds: Rounds) -> str:
    battles = rounds.options["battles"]
    parts = [f"Battle {state.battle} of {battles}"] if battles != 1 else []
    parts.append(f"Round {state.round}")
    if state.over:
        return " · ".join(parts)
    if state.world_due:
        parts.append("name the World that the Dealer turns up")
    elif state.world:
        parts.append(f"{state.world} ({rounds.catalog.worlds[state.world].title()} +{WORLD_BOOST})")
    parts.append(f"Vanguard {state.vanguard}")
    if state.tied or state.vanguard_tyche:
        parts.append("Sudden Death" if state.tied else state.vanguard_tyche.title())
    if state.to_show:
        parts.append("reveal the covered Fighter")
    return " · ".join(parts)


def _standing(catalog: Catalog, state: PanomacheaState, played: PlayedFighter) -> str:
    """The Fighter and its power if the Round were decided now."""
    if played.is_hidden:
        return " + ".join(["covered Fighter", *played.extras])
    return f"{played.fighter} {power.working(catalog, played, _world(catalog, state, played))}"


def _world(catalog: Catalog, state: PanomacheaState, played: PlayedFighter) -> str:
    """The World that boosts this Fighter. A Nike played in Sudden Death does not change the powers that tied."""
    counting = state.all_played if played in state.sudden_death else state.field
    return power.boosting_world(catalog, state.world, counting)


def _holding(state: PanomacheaState, player: str) -> str:
    seat = state.seats[player]
    cards = f"{counted(seat.fighters, 'Fighter')}, {seat.tyche} Tyche, {bank_size(state, player)} banked"
    return f"{cards}, conceded" if player in state.conceded else cards


def draw(catalog: Catalog, state: PanomacheaState) -> list[str]:
    width = max(map(len, state.seats))
    lines = []
    if state.last_round and not state.line:
        # A position with every Fighter played: no verdict has shown how that Round went.
        before = state.last_round.before
        world = power.boosting_world(catalog, before.world, before.field)
        lines += [
            f"{state.last_round.winner} won Round {before.round}.",
            *power.sum_lines(catalog, before.field, world),
        ]
    for player in state.seats:
        holding = _holding(state, player)
        if beasts := banked_beasts(catalog, state, player):
            holding += f" (Beasts: {', '.join(beasts)})"
        lines.append(f"  {player:<{width}}  {holding}")
        for played in state.field + state.sudden_death:
            if played.player == player:
                lines.append(f"  {'':<{width}}  > {_standing(catalog, state, played)}")
                if not played.is_hidden and (says := _says(catalog, played.fighter)):
                    lines.append(f"  {'':<{width}}    {says}")
    return lines


def _says(catalog: Catalog, name: str) -> str:
    return f"{plain(catalog.fighters[name].rules)} {catalog.fighters[name].text}".strip()


def view(state: PanomacheaState, rounds: Rounds) -> View:
    catalog = rounds.catalog

    def on_field(played: PlayedFighter) -> Cell:
        marks, detail = played.extras, _standing(catalog, state, played)
        if played.is_hidden:
            return Cell(UNSEEN, "Covered", played.player, "?", marks, detail, "grey", is_face_down=True)
        figures = str(power.power(catalog, played, _world(catalog, state, played)))
        suit = catalog.fighters[played.fighter].suit
        detail = f"{detail}. {_says(catalog, played.fighter)}".strip()
        return Cell(played.fighter, played.fighter, played.player, figures, (suit, *marks), detail, SUIT_TONES[suit])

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
        areas.append(Area("Sudden Death", "row", tuple(map(on_field, state.sudden_death))))
    for player, seat in state.seats.items():
        cells = tuple(banked(name, player) for name in seat.bank)
        areas.append(Area(f"{player}'s Bank", "row", cells, player, _holding(state, player)))
    return View(status(state, rounds), tuple(areas))
