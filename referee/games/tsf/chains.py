"""Making a move (TSF-19). It is first declared, which pays for it, and then resolves.

Nobody passes, so it resolves at once. A response rewinds the table to where everything was declared and nothing had
resolved, joins the chain, and resolves the whole of it again.
"""

from referee.core.notation.moves import UNSEEN, Move
from referee.core.verdicts import Illegal
from referee.games.tsf.book import Book
from referee.games.tsf.cards import RANGES, VOCABULARY
from referee.games.tsf.effect_checks import as_played, face_down_copy
from referee.games.tsf.moves import Activate, Attack, Capture, Deploy, End, Respond, SetEffect, Strike, Use, Walk
from referee.games.tsf.resolving import abilities_used, resolve
from referee.games.tsf.scene import Battle
from referee.games.tsf.state import ACTION, MAIN_1, MAIN_2, Chain, FaceDown, Link, Source, TsfState, without


def play(battle: Battle, seat: int, move: Move) -> None:
    state = battle.state
    links: tuple[Link, ...] = ()
    if isinstance(move, Respond):
        if state.chain is None:
            raise Illegal("R-3", 'There is no move to respond to. Say "activates" instead.')
        before, links = state.chain
        state.rewind_to(before)
        move = as_played(battle.book, state, move)
        battle.notes.append("The table goes back to before the chain, which resolves last move first.")
    links += (_declare(battle.book, state, seat, move),)
    state.chain, state.hit, state.may_redraw = None, None, False
    chain = Chain(state.copy(), links)
    for depth, link in enumerate(links[::-1]):
        if battle.cancels_next:
            battle.cancels_next = False
            battle.notes.append(f"Then {_title(link)} is cancelled.")
        elif depth and (fault := _newly_spoiled(battle.book, chain.before, state, link)):
            battle.notes.append(f"Then {_title(link)} is spent and does nothing: {fault}.")
        else:
            if depth:
                battle.notes.append(f"Then {_title(link)} resolves.")
            resolve(battle, link)
            if type(link.move) is not Walk or battle.book.a_walk_can_kill:
                battle.settle()
        if state.over:
            break
    state.chain = chain


def _title(link: Link) -> str:
    kind = {Attack: "attack", Strike: "strike", Walk: "move", Capture: "capture", Use: "ability"}.get(type(link.move))
    if kind:
        return f"{link.source.card}'s {kind}"
    return link.source.card or ("the end of the turn" if isinstance(link.move, End) else "setting the effect")


def _declare(book: Book, state: TsfState, seat: int, move: Move) -> Link:
    """Spend what the move costs, and note which units it means."""
    match move:
        case Walk():
            state.require_empty(move.to)
            return Link(move, _exert(state, seat, move.at, is_move=True))
        case Capture(at=at):
            if at not in book.pays:
                raise Illegal("R-3", f"{at} is not a resource field, so nobody can control it.")
            return Link(move, _exert(state, seat, at))
        case Attack(at=at, target=target):
            return Link(move, _exert(state, seat, at), state.require_unit(target).id)
        case Strike():
            at = state.find(state.hit.defender) if state.hit else ""
            if not (state.hit and at and state.find(state.hit.attacker)):
                raise Illegal("R-3", "No two units on the board have just fought. Use adjust to deal the damage.")
            unit = state.units[at] = state.units[at].but(has_struck=True)
            return Link(move, Source(unit.card, unit.seat, at, unit.id), state.hit.attacker)
        case Deploy(card=card):
            if book.cards[card].is_effect or not move.at:
                raise Illegal("R-3", "Only a unit is deployed, and it needs a hex.")
            state.require_empty(move.at)
            _play_card(state, seat, card, book.cards[card].cost, move.from_side)
            # Like a Permanent effect, it leaves the graveyard again if it resolves.
            state.sides[seat].graveyard += (card,)
            return Link(move, Source(card, seat))
        case SetEffect(card=card):
            if card != UNSEEN and not book.cards[card].is_effect:
                raise Illegal("R-3", "Only an effect can lie face down.")
            _play_card(state, seat, card, move.paid, move.from_side)
            state.sides[seat].face_down += (FaceDown(card, move.paid, state.line),)
        case Activate():
            return _declare_effect(book, state, seat, move)
        case Use():
            return _declare_ability(book, state, seat, move)
        case End():
            _take_turn(state, seat)
    return Link(move, Source("", seat))


def _take_turn(state: TsfState, seat: int) -> None:
    """Where a position did not say whose turn it is, the first move that needs the turn tells."""
    if state.unknown and ("turn", 0) in state.unknown:
        state.seat = seat
        state.learn("turn")


def _exert(state: TsfState, seat: int, at: str, is_move: bool = False) -> Source:
    unit = state.require_unit(at)
    state.units[at] = unit.having_used(unit.moves + is_move, unit.actions + (not is_move))
    if state.unknown:
        _take_turn(state, seat)
        state.learn("phase")
    if state.phase == MAIN_1 and seat == state.seat:
        state.phase = ACTION
    return Source(unit.card, unit.seat, at, unit.id)


def _play_card(state: TsfState, seat: int, card: str, cost: int, from_side: bool) -> None:
    side = state.sides[seat]
    side.resources = max(side.resources - cost, 0)
    side.show(card)
    if from_side:
        side.fetched = without(side.fetched, card)
    else:
        side.hand = max(side.hand - 1, 0)
    _take_turn(state, seat)
    if state.phase == ACTION and seat == state.seat:
        state.phase = MAIN_2


def _declare_effect(book: Book, state: TsfState, seat: int, move: Activate) -> Link:
    card, side = book.cards[move.card], state.sides[seat]
    if not card.is_effect:
        raise Illegal("R-3", f"{card.name} is not an effect.")
    if card.subtype != "fast":
        _take_turn(state, seat)
    found = face_down_copy(side, card)
    if not found and ("set", seat) not in state.unknown:
        # An override: the card was set for the wrong price, or comes straight from the hand.
        found = next((each for each in side.face_down if each.card == UNSEEN), None)
        side.hand = max(side.hand - (not found), 0)
    if found:
        side.face_down = without(side.face_down, found)
    if not found or found.card == UNSEEN:
        side.show(card.name)
    # A Permanent effect leaves the graveyard again if it resolves.
    side.graveyard += (card.name,)
    return Link(move, Source(card.name, seat), state.require_unit(move.target).id if move.target else 0)


def _declare_ability(book: Book, state: TsfState, seat: int, move: Use) -> Link:
    if move.source in book.board.hexes:
        unit = state.require_unit(move.source)
        source = Source(unit.card, unit.seat, move.source, unit.id)
    else:
        source = Source(move.source, seat)
    target = state.require_unit(move.target).id if move.target else 0
    usable, number = book.abilities_of(state, seat, move.source), move.ability or 1
    if number > len(usable):
        return Link(move, source, target, ability=len(book.usable.get(source.card, ())))
    (source, index, ability, _), side = usable[number - 1], state.sides[seat]
    side.resources = max(side.resources - ability.cost, 0)
    if ability.word == "action":
        _exert(state, seat, move.source)
    else:
        state.used += ((source.card, source.seat, source.unit, index),)
    return Link(move, source, target, index)


def _newly_spoiled(book: Book, before: TsfState, state: TsfState, link: Link) -> str:
    """What the responses did to stop a move. What was wrong with it already, the table has overridden."""
    already = _obstacles(book, before, link)
    return next((fault for fault in _obstacles(book, state, link) if fault not in already), "")


def _obstacles(book: Book, state: TsfState, link: Link) -> list[str]:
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
            faults[f"{move.to} is out of reach"] = not book.can_reach(state, at, move.to)
        case Capture():
            faults[f"the unit is no longer on {move.at}"] = at != move.at
        case Attack() | Strike():
            reach = RANGES[book.cards[link.source.card].subtype]
            faults["its target is out of range"] = book.board.distances[at][target] not in reach
        case Use() if at and target:
            choices = (VOCABULARY.chosen(each.effects) for each in abilities_used(book, link))
            limits = [choice.within for choice in choices if choice and choice.within]
            faults["its target is out of range"] = any(book.board.distances[at][target] > most for most in limits)
    return [fault for fault, holds in faults.items() if holds]
