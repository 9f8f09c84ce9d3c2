"""Whether a unit may move, capture, attack or strike back."""

from referee.cards.words import counted, listed
from referee.core.verdicts import Illegal
from referee.games.tsf.cards import RANGES
from referee.games.tsf.catalog import Catalog, worked
from referee.games.tsf.moves import Attack, Capture, Strike, Walk
from referee.games.tsf.play.checks import check_own_turn
from referee.games.tsf.state import MAIN_2, TsfState, Unit

MOVES_AND_ACTIONS = 2
_MAIN_2_BEGAN = "A card was played after a unit had acted. That began Main II, in which no unit acts."


def own_unit(state: TsfState, player: str, at: str, rule: str) -> Unit:
    unit = state.units.get(at)
    if unit is None or unit.owner != player:
        fault = f"{state.name(at)} is {unit.owner}'s." if unit else f"There is no unit on {at}."
        own = sorted(place for place, each in state.units.items() if each.owner == player)
        raise Illegal(rule, f"{fault} {player} has {'units on ' + listed(own) if own else 'no units'}.")
    return unit


def check_not_stunned(state: TsfState, at: str) -> None:
    if "stunned" in state.units[at].statuses:
        raise Illegal("TSF-22", f"{state.name(at)} is Stunned, and does nothing until its owner's Cleanup.")


def is_ready(catalog: Catalog, state: TsfState, at: str, unit: Unit) -> bool:
    """What a move and an action both need of the unit, on its owner's turn."""
    return (
        unit.moves + unit.actions < MOVES_AND_ACTIONS
        and state.phase != MAIN_2
        and "stunned" not in unit.statuses
        and (not unit.is_new or catalog.has_trait(state, at, "swift"))
    )


def check_ready(catalog: Catalog, state: TsfState, player: str, at: str) -> Unit:
    check_own_turn(state, player)
    unit = own_unit(state, player, at, "TSF-12")
    if is_ready(catalog, state, at, unit):
        return unit
    if unit.is_new and not catalog.has_trait(state, at, "swift"):
        raise Illegal("TSF-12", f"{state.name(at)} was deployed this turn, so it can neither move nor act yet.")
    if state.phase == MAIN_2:
        raise Illegal("TSF-9", f"{_MAIN_2_BEGAN} Play more cards, or end the turn.")
    check_not_stunned(state, at)
    spent = "both its actions" if catalog.max_actions > 1 else "its move and its action"
    raise Illegal("TSF-12", f"{state.name(at)} has used {spent} this turn.")


def check_can_act(catalog: Catalog, state: TsfState, player: str, at: str) -> Unit:
    unit = check_ready(catalog, state, player, at)
    if unit.actions >= catalog.max_actions:
        raise Illegal("TSF-12", f"{state.name(at)} has taken its action this turn. It may still move.")
    return unit


def check_walk(catalog: Catalog, state: TsfState, move: Walk) -> None:
    unit = check_ready(catalog, state, move.player, move.at)
    if "rooted" in unit.statuses:
        raise Illegal("TSF-22", f"{state.name(move.at)} is Rooted, and cannot move until its owner's Cleanup.")
    if move.to in state.units:
        raise Illegal("TSF-13", f"{state.units[move.to].card} is on {move.to}, and a move ends on an empty hex.")
    if not catalog.can_reach(state, move.at, move.to):
        raise Illegal("TSF-13", _why_out_of_reach(catalog, state, move))


def _why_out_of_reach(catalog: Catalog, state: TsfState, move: Walk) -> str:
    card, board = catalog.cards[state.units[move.at].card], catalog.board
    speed, bonuses = catalog.stat(state, move.at, "speed"), catalog.bonuses(state, move.at, "speed")
    has_speed = f"{card.name} has Speed {speed}" + (f" ({worked(str(card.speed), bonuses)})" if bonuses else "")
    if (distance := board.distances[move.at][move.to]) > speed:
        return f"{move.to} is {counted(distance, 'hex', 'hexes')} from {move.at}, and {has_speed}."
    blocked = () if catalog.has_trait(state, move.at, "flying") else state.units
    if steps := board.walks(move.at, len(board.hexes), blocked).get(move.to):
        return f"The shortest open path from {move.at} to {move.to} is {steps} hexes long, and {has_speed}."
    return f"Units block every path from {move.at} to {move.to}, and a move goes through empty hexes only."


def check_capture(catalog: Catalog, state: TsfState, move: Capture) -> None:
    check_own_turn(state, move.player)
    if move.at not in catalog.pays:
        raise Illegal("TSF-14", f"{move.at} is not a resource field. Those are {listed(sorted(catalog.pays))}.")
    own_unit(state, move.player, move.at, "TSF-14")
    check_can_act(catalog, state, move.player, move.at)
    if state.control.get(move.at) == move.player:
        raise Illegal("TSF-14", f"{move.player} controls {move.at} already.")


def check_attack(catalog: Catalog, state: TsfState, move: Attack) -> None:
    unit = check_can_act(catalog, state, move.player, move.at)
    target = state.units.get(move.target)
    if target is None:
        fault = f"There is no unit on {move.target}."
    elif target.owner == move.player:
        fault = f"{state.name(move.target)} is {move.player}'s own, and only an enemy can be attacked."
    elif (distance := catalog.board.distances[move.at][move.target]) not in RANGES[catalog.cards[unit.card].subtype]:
        subtype = catalog.cards[unit.card].subtype
        reach = ("exactly " if subtype == "ranged" else "") + listed(RANGES[subtype], "or")
        away = counted(distance, "hex", "hexes")
        fault = f"{move.target} is {away} from {move.at}, and {unit.card} ({subtype.title()}) attacks at {reach}."
    else:
        return
    others = [state.name(at) for at in enemies_in_range(catalog, state, move.at)]
    raise Illegal(
        "TSF-15", f"{fault} " + (f"It can attack {listed(others, 'or')}." if others else "No enemy is in range.")
    )


def enemies_in_range(catalog: Catalog, state: TsfState, at: str) -> list[str]:
    unit = state.units[at]
    reach, apart = RANGES[catalog.cards[unit.card].subtype], catalog.board.distances[at]
    return [to for to, other in state.units.items() if other.owner != unit.owner and apart[to] in reach]


def check_strike(catalog: Catalog, state: TsfState, move: Strike) -> None:
    if state.hit is None:
        raise Illegal(
            "TSF-17", "A reaction strike comes straight after an attack that hit, and the last move was not one."
        )
    at, attacker = state.find(state.hit.defender), state.find(state.hit.attacker)
    if not at:
        raise Illegal("TSF-17", "The unit that was attacked has died, so it cannot strike back.")
    unit = state.units[at]
    if unit.owner != move.player:
        raise Illegal("TSF-17", f"The unit that was hit is {unit.owner}'s.")
    if (subtype := catalog.cards[unit.card].subtype) != "melee":
        raise Illegal("TSF-17", f"{state.name(at)} is {subtype.title()}, and only Melee units strike back.")
    if unit.has_struck:
        raise Illegal("TSF-17", f"{state.name(at)} has struck back once this turn already.")
    check_not_stunned(state, at)
    if not attacker:
        raise Illegal("TSF-17", "The attacker has died, so there is nobody to strike.")
    if attacker not in catalog.board.neighbours[at]:
        raise Illegal("TSF-17", f"{state.name(attacker)} is not adjacent to {at}, so it is out of reach.")
