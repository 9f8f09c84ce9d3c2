"""The moves that answer a waiting ability: picks, and free attacks, recruits and orders (PT-17)."""

from collections.abc import Collection, Iterable

from referee.cards.words import listed
from referee.core.notation.moves import UNSEEN, Move
from referee.core.verdicts import Ambiguous, Illegal, Notes
from referee.games.pixel_tactics.abilities.selecting import Spot
from referee.games.pixel_tactics.catalog import Catalog
from referee.games.pixel_tactics.grid import LEADER, SLOT_NAMES, SLOT_OF
from referee.games.pixel_tactics.moves import Attack, Decline, Order, Pick, Recruit
from referee.games.pixel_tactics.play import actions, checks
from referee.games.pixel_tactics.play.effects import TAKE_OVER, place_of, scene_for
from referee.games.pixel_tactics.play.targets import choices
from referee.games.pixel_tactics.play.tasks import Waiting
from referee.games.pixel_tactics.state import TacticsState
from referee.games.pixel_tactics.zones import HAND
from referee.toolkit.state import Location


def candidates(catalog: Catalog, state: TacticsState, player: str, hand: Collection[str] | None) -> list[Move]:
    waiting = Waiting(catalog, state)
    if player != waiting.task.player:
        return []
    scene, moves = waiting.scene, list[Move]()
    cards = dict.fromkeys((*catalog.names, *waiting.holder.held) if hand is None else hand)
    if waiting.answer is Order:
        for card in [scene.own.living[LEADER]] if waiting.effect.name == "leader" else cards:
            if order := catalog.heroes[card].order:
                moves += [Order(player, card, *choice) for choice in choices(order, catalog, scene.own, scene.enemy)]
        return [*moves, Decline(player)]
    for seat, slot in waiting.pool():
        name = SLOT_NAMES[slot]
        if waiting.answer is Attack:
            moves += [Attack(player, SLOT_NAMES[target], name) for target in waiting.reach_from(slot)]
        elif waiting.answer is Recruit:
            moves += [Recruit(player, card, name) for card in cards]
        else:
            shares = range(waiting.most_for((seat, slot)), 0, -1) if waiting.effect.is_split else (0,)
            moves += [Pick(player, name, seat.player, share) for share in shares]
    return [*moves, Decline(player)]


def is_answer(waiting: Waiting, move: Move) -> bool:
    return move.player == waiting.task.player and isinstance(move, (waiting.answer, Decline))


def nothing_waits(catalog: Catalog, state: TacticsState, move: Move, notes: Notes | None = None) -> None:
    raise Illegal("PT-17" if notes is None else "R-3", "No ability is waiting for a choice. Take an action, or pass.")


def pick_meant(catalog: Catalog, state: TacticsState, move: Pick) -> Pick:
    """Fill in whose slot it is, and give a split amount as much as it can take."""
    waiting = Waiting(catalog, state)
    pool = waiting.pool() if waiting.answer is Pick else []
    spots = [(seat, at) for seat, at in pool if at == SLOT_OF[move.target] and move.owner in ("", seat.player)]
    if len(spots) > 1:
        raise Ambiguous(f"Whose {move.target}? Say {_named(spots)}.")
    owner = move.owner or (spots[0][0].player if spots else waiting.task.player)
    amount = move.amount or (waiting.most_for(spots[0]) if spots and waiting.effect.is_split else 0)
    return Pick(move.player, move.target, owner, amount)


def check(catalog: Catalog, state: TacticsState, move: Move) -> None:
    waiting = Waiting(catalog, state)
    if not is_answer(waiting, move) or (isinstance(move, Decline) and not waiting.is_optional):
        raise Illegal("PT-17", f"An ability is waiting. {waiting.question()} {waiting.instruction()}")
    match move:
        case Pick():
            spot = state.seats[move.owner or move.player], SLOT_OF[move.target]
            _check_in_pool(waiting, spot, "be picked")
            if not waiting.effect.is_split and move.amount:
                raise Illegal("PT-17", f'{waiting.task.card} divides nothing, so leave out "for".')
            if waiting.effect.is_split and not 1 <= move.amount <= (most := waiting.most_for(spot)):
                raise Illegal("PT-17", f"{spot[0].label(spot[1])} can take a share from 1 to {most}.")
        case Attack():
            slot = SLOT_OF[move.slot]
            _check_in_pool(waiting, (waiting.scene.own, slot), "make this attack")
            if move.in_melee:
                raise Illegal(
                    "PT-17", f'{waiting.task.card} says what kind of attack this is, so leave out "in melee".'
                )
            checks.check_reach(catalog, state, move, waiting.is_ranged(slot))
        case Recruit():
            _check_in_pool(waiting, (waiting.scene.own, SLOT_OF[move.slot]), "take the recruit")
            catalog.zones.check_holds(state, move.player, (move.card,), "PT-4")
        case Order():
            leader = waiting.scene.own.living[LEADER]
            if waiting.effect.name != "leader":
                catalog.zones.check_holds(state, waiting.holder.player, (move.card,), "PT-11")
            elif move.card != leader:
                raise Illegal("PT-17", f"{waiting.task.card} gives only the leader's order, which is {leader}'s.")
            checks.check_orders_choice(catalog, state, move)


def _check_in_pool(waiting: Waiting, spot: Spot, what: str) -> None:
    pool = waiting.pool()
    if place_of(spot) not in map(place_of, pool):
        raise Illegal("PT-17", f"{_named([spot])} cannot {what}. {waiting.question()} Choose {_named(pool)}.")


def _named(spots: Iterable[Spot]) -> str:
    return listed((f"{seat.player} {SLOT_NAMES[slot]}" for seat, slot in spots), "or")


def answer(catalog: Catalog, state: TacticsState, move: Move, notes: Notes) -> None:
    """Any task that the answer sets off comes before what is left of this one."""
    waiting = Waiting(catalog, state, notes)
    task, later, state.tasks = waiting.task, state.tasks[1:], ()
    scene, spent, total, spots = scene_for(catalog, state, move.player, notes), 1, 0, list[Spot]()
    match move:
        case Pick():
            spots, total = _pick(waiting, (state.seats[move.owner or move.player], SLOT_OF[move.target]), move.amount)
            spent = move.amount if waiting.effect.is_split else 1
        case Attack():
            spots = [(scene.own, SLOT_OF[move.slot])]
            actions.strike(scene, move, waiting.is_ranged(SLOT_OF[move.slot]))
        case Recruit():
            spots = [(scene.own, SLOT_OF[move.slot])]
            actions.recruit(scene, move)
        case Order():
            _order(waiting, move)
        case _:
            spent = task.left
    picked = (*task.picked, *map(place_of, spots))
    rest = task._replace(left=task.left - spent, picked=picked, total=task.total + total, slot=waiting.scene.slot)
    state.tasks += (rest, *later)


def _pick(waiting: Waiting, spot: Spot, share: int) -> tuple[list[Spot], int]:
    """The units that the pick stands for, and how much it dealt or healed."""
    scene, effect, picked = waiting.scene, waiting.effect, waiting.task.picked
    seat, slot = spot
    if effect.word in ("swap", "rearrange"):
        first = waiting.spot(picked[-1]) if len(picked) % 2 else None
        if slot == LEADER or (first and first[0] is not seat):
            raise Illegal("R-3", "A leader stays on F2, and a card stays on its own side.")
        if first:
            scene.exchange(first, spot)
        return [spot], 0
    if effect.word == TAKE_OVER:
        if scene.other and seat.living[slot]:
            scene.wound(spot, scene.heal(scene.other, share))
        return [], 0
    scene.chosen = (spot,)
    total = scene.perform(effect, scene.units(effect), share)
    return list(scene.chosen), total


def _order(waiting: Waiting, move: Order) -> None:
    state, holder, source = waiting.scene.state, waiting.holder, waiting.effect.name
    scene = scene_for(waiting.scene.catalog, state, move.player, waiting.scene.notes)
    if source in ("", "drawn"):
        actions.order(scene, move)
        return
    if source == "stolen":
        HAND.remove(state, Location(holder.player), move.card)
        holder.discard += (move.card,)
    elif source != "leader" and move.card not in (*holder.held, UNSEEN) and len(holder.held) < (holder.hand or 0):
        holder.held += (move.card,)
    actions.follow_order(scene, move)
