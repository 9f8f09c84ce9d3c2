"""Making a move (TSF-19). It is first declared, which pays for it, and then resolves.

Nobody passes, so it resolves at once. A response rewinds the table to where everything was declared and nothing had
resolved, joins the chain, and resolves the whole of it again.
"""

from referee.core.notation.moves import UNSEEN, Move
from referee.core.verdicts import Illegal, Notes
from referee.games.tsf.cards import RANGES
from referee.games.tsf.catalog import Catalog
from referee.games.tsf.moves import Activate, Attack, Capture, Deploy, End, Respond, SetEffect, Strike, Use, Walk
from referee.games.tsf.play.effect_checks import as_played, face_down_copy
from referee.games.tsf.play.resolving import ability_used, resolve
from referee.games.tsf.play.scene import Resolver
from referee.games.tsf.state import ACTION, MAIN_1, MAIN_2, Chain, FaceDown, Link, Reaction, Source, TsfState
from referee.toolkit.state import without


def play(catalog: Catalog, state: TsfState, move: Move, notes: Notes) -> None:
    links: tuple[Link, ...] = ()
    answered: tuple[Reaction, ...] = ()
    if isinstance(move, Respond):
        if state.chain is None:
            raise Illegal("R-3", 'There is no move to respond to. Say "activates" instead.')
        before, links, answered, _ = state.chain
        rewind(state, before)
        move = as_played(catalog, state, move)
        notes.append("The table goes back to before the chain, which resolves last move first.")
    links += (_declare(catalog, state, move),)
    state.chain, state.may_redraw = None, False
    if state.hit and not _is_fast_effect(catalog, links[0].move):  # TSF-17
        state.hit = None
    resolve_chain(catalog, state, links, answered, notes)


def _is_fast_effect(catalog: Catalog, move: Move) -> bool:
    return isinstance(move, Activate) and catalog.cards[move.card].subtype == "fast"


def rewind(state: TsfState, before: TsfState) -> None:
    line, conceded = state.line, state.conceded
    state.become(before)
    state.line, state.conceded = line, conceded


def resolve_chain(
    catalog: Catalog,
    state: TsfState,
    links: tuple[Link, ...],
    answered: tuple[Reaction, ...],
    notes: Notes,
    declared_on: TsfState | None = None,
) -> None:
    """From a table on which no link has resolved. If an `adjust` has changed it, `declared_on` is how it was."""
    before, resolver = state.copy(), Resolver(catalog, state, notes)
    resolver.answered = answered
    for depth, link in enumerate(links[::-1]):
        if resolver.cancels_next:
            resolver.cancels_next = False
            notes.append(f"Then {_title(link)} is cancelled.")
        elif (depth or declared_on) and (fault := _newly_spoiled(catalog, declared_on or before, state, link)):
            notes.append(f"Then {_title(link)} is spent and does nothing: {fault}.")
        else:
            if depth:
                notes.append(f"Then {_title(link)} resolves.")
            resolve(resolver, link)
            # A walk can kill only by ending a bonus to HP, or by bringing a penalty.
            if not isinstance(link.move, Walk) or "health" in catalog.auras:
                resolver.settle()
        if state.over:
            break
    unanswered = (
        tuple(each for each in resolver.reactions if each[0] not in answered) if answered else resolver.reactions
    )
    state.chain = Chain(before, links, answered, unanswered)


def _title(link: Link) -> str:
    kind = {Attack: "attack", Strike: "strike", Walk: "move", Capture: "capture", Use: "ability"}.get(type(link.move))
    if kind:
        return f"{link.source.card}'s {kind}"
    return link.source.card or ("the end of the turn" if isinstance(link.move, End) else "setting the effect")


def _declare(catalog: Catalog, state: TsfState, move: Move) -> Link:
    """Spend what the move costs, and note which units it means."""
    player = move.player
    match move:
        case Walk():
            state.require_empty(move.to)
            return Link(move, _exert(state, player, move.at, is_move=True))
        case Capture(at=at):
            catalog.require_field(at)
            return Link(move, _exert(state, player, at))
        case Attack(at=at, target=target):
            return Link(move, _exert(state, player, at), state.require_unit(target).id)
        case Strike():
            at = state.find(state.hit.defender) if state.hit else ""
            if not (state.hit and at and state.find(state.hit.attacker)):
                raise Illegal("R-3", "No two units on the board have just fought. Use adjust to deal the damage.")
            unit = state.units[at] = state.units[at].but(has_struck=True)
            return Link(move, Source(unit.card, unit.owner, at, unit.id), state.hit.attacker)
        case Deploy(card=card):
            if catalog.cards[card].is_effect or not move.at:
                raise Illegal("R-3", "Only a unit is deployed, and it needs a hex.")
            state.require_empty(move.at)
            _play_card(state, player, card, catalog.cards[card].cost, move.from_side)
            # Like a Permanent effect, it leaves the graveyard again if it resolves.
            state.seats[player].graveyard += (card,)
            return Link(move, Source(card, player))
        case SetEffect(card=card):
            if card != UNSEEN and not catalog.cards[card].is_effect:
                raise Illegal("R-3", "Only an effect can lie face down.")
            _play_card(state, player, card, move.paid, move.from_side)
            state.seats[player].face_down += (FaceDown(card, move.paid, state.line),)
        case Activate():
            return _declare_effect(catalog, state, player, move)
        case Use():
            return _declare_ability(catalog, state, player, move)
        case End():
            _take_turn(state, player)
    return Link(move, Source("", player))


def _take_turn(state: TsfState, player: str) -> None:
    """Where a position did not say whose turn it is, the first move that needs the turn tells."""
    if state.learn("turn"):
        state.turn = player


def _exert(state: TsfState, player: str, at: str, is_move: bool = False) -> Source:
    """Use up a unit's move or its action."""
    unit = state.require_unit(at)
    state.units[at] = unit.but(moves=unit.moves + 1) if is_move else unit.but(actions=unit.actions + 1)
    if state.unknown:
        _take_turn(state, player)
        state.learn("phase")
    if state.phase == MAIN_1 and player == state.turn:
        state.phase = ACTION
    return Source(unit.card, unit.owner, at, unit.id)


def _play_card(state: TsfState, player: str, card: str, cost: int, from_side: bool) -> None:
    seat = state.seats[player]
    seat.resources = max(seat.resources - cost, 0)
    seat.show(card)
    if from_side:
        seat.fetched = without(seat.fetched, card)
    else:
        seat.hand = max(seat.hand - 1, 0)
    _take_turn(state, player)
    if state.phase == ACTION and player == state.turn:
        state.phase = MAIN_2


def _declare_effect(catalog: Catalog, state: TsfState, player: str, move: Activate) -> Link:
    card, seat = catalog.cards[move.card], state.seats[player]
    if not card.is_effect:
        raise Illegal("R-3", f"{card.name} is not an effect.")
    if card.subtype != "fast":
        _take_turn(state, player)
    found = face_down_copy(seat, card)
    if not found and state.knows("set", player):
        # An override: the card was set for the wrong price, or comes straight from the hand.
        found = next((each for each in seat.face_down if each.card == UNSEEN), None)
        if not found:
            seat.hand = max(seat.hand - 1, 0)
    if found:
        seat.face_down = without(seat.face_down, found)
    if not found or found.card == UNSEEN:
        seat.show(card.name)
    # A Permanent effect leaves the graveyard again if it resolves.
    seat.graveyard += (card.name,)
    return Link(move, Source(card.name, player), state.require_unit(move.target).id if move.target else 0)


def _declare_ability(catalog: Catalog, state: TsfState, player: str, move: Use) -> Link:
    if move.source in catalog.board.hexes:
        unit = state.require_unit(move.source)
        source = Source(unit.card, unit.owner, move.source, unit.id)
    else:
        source = Source(move.source, player)
    target = state.require_unit(move.target).id if move.target else 0
    usable, number = catalog.abilities_of(state, player, move.source), move.ability or 1
    if number > len(usable):
        return Link(move, source, target, ability=len(catalog.usable.get(source.card, ())))
    source, (ability, place, _) = usable[number - 1]
    seat = state.seats[player]
    seat.resources = max(seat.resources - ability.cost, 0)
    if ability.word == "action":
        _exert(state, player, move.source)
    else:
        state.used += ((source.card, source.owner, source.unit, place),)
    return Link(move, source, target, place)


def _newly_spoiled(catalog: Catalog, before: TsfState, state: TsfState, link: Link) -> str:
    """What the responses did to stop a move. What was wrong with it already, the table has overridden."""
    already = _obstacles(catalog, before, link)
    return next((fault for fault in _obstacles(catalog, state, link) if fault not in already), "")


def _obstacles(catalog: Catalog, state: TsfState, link: Link) -> list[str]:
    move, at, target = link.move, state.find(link.source.unit), state.find(link.target)
    if link.source.unit and not at:
        return ["the unit is gone"]
    if link.target and not target:
        return ["its target is gone"]
    statuses = state.units[at].statuses if at else ()
    faults = {"the unit is Stunned": "stunned" in statuses}
    match move:
        case Walk():
            faults["the unit is Rooted"] = "rooted" in statuses
            faults[f"{move.to} is taken"] = move.to in state.units
            faults[f"{move.to} is out of reach"] = not catalog.can_reach(state, at, move.to)
        case Capture():
            faults[f"the unit is no longer on {move.at}"] = at != move.at
        case Attack() | Strike():
            reach = RANGES[catalog.cards[link.source.card].subtype]
            faults["its target is out of range"] = catalog.board.distances[at][target] not in reach
        case Use() if at and target:
            usable = ability_used(catalog, link)
            if usable and usable.choice and usable.choice.within:
                faults["its target is out of range"] = catalog.board.distances[at][target] > usable.choice.within
    return [fault for fault, holds in faults.items() if holds]
