"""Whether an effect may be activated, an ability used, or either of them played in response."""

from collections.abc import Sequence

from referee.cards.words import counted, listed
from referee.core.abilities import Ability
from referee.core.notation.moves import UNSEEN, Move
from referee.core.verdicts import Illegal
from referee.core.vocabulary import Kind
from referee.games.tsf.abilities import VOCABULARY
from referee.games.tsf.cards import Definition
from referee.games.tsf.catalog import Catalog, Usable
from referee.games.tsf.moves import Activate, Attack, Deploy, Respond, Strike, Use, Walk
from referee.games.tsf.play.checks import check_affordable, check_has_copy, check_own_turn, check_set_up
from referee.games.tsf.play.unit_checks import check_can_act, check_not_stunned, own_unit
from referee.games.tsf.state import FaceDown, Seat, Source, TsfState

ANY_UNIT = Ability("", Kind.EFFECT, target="unit")


def check_activate(catalog: Catalog, state: TsfState, move: Activate, answers: Move | None = None) -> None:
    check_set_up(state)
    card = catalog.cards[move.card]
    if not card.is_effect:
        raise Illegal("TSF-18", f'{card.name} is a {card.type}, not an effect. For its ability, say "uses HEX".')
    if card.subtype != "fast":
        kind = f"{card.name} is {card.subtype.title()}"
        if answers:
            rule = "TSF-19" if move.player == state.turn else "TSF-18"
            raise Illegal(rule, f"{kind}, and only a Fast effect can respond.")
        check_own_turn(state, move.player, "TSF-18", f", and {kind}: it is activated on one's own turn")
    check_was_set(catalog, state, move.player, card)
    _check_cancel(card.name, card.effects, answers)
    _check_target(catalog, state, Source(card.name, move.player), card.choice, move.target, card.is_manual)


def face_down_copy(seat: Seat, card: Definition) -> FaceDown | None:
    """The face-down card that this one turns out to be: the best known of those that fit."""
    named = [each for each in seat.face_down if each.card == card.name]
    unseen = [each for each in seat.face_down if each.card == UNSEEN]
    fitting = (
        named or [each for each in unseen if each.paid == card.cost] or [each for each in unseen if each.paid is None]
    )
    return fitting[0] if fitting else None


def check_was_set(catalog: Catalog, state: TsfState, player: str, card: Definition) -> None:
    seat = state.seats[player]
    found = face_down_copy(seat, card)
    if found and found.card == card.name:
        return
    unseen = [each for each in seat.face_down if each.card == UNSEEN]
    if not found and state.knows("set", player):
        if unseen:
            paid = listed(f"{each.paid}{f' on line {each.line}' if each.line else ''}" for each in unseen)
            raise Illegal("TSF-18", f"{card.name} costs {card.cost}, and for what is face down {player} paid {paid}.")
        fix = f'An effect is first paid for in a Main Phase: "sets ? for {card.cost}".'
        raise Illegal("TSF-18", f"{player} has no {card.name} face down. {fix}")
    when = f" This is the card set on line {found.line}." if found and found.line else ""
    if card.is_side and found and found.paid is not None:
        raise Illegal("TSF-5", f"{card.name} is a SIDE-DECK card, so it was never in the hand.{when}")
    try:
        check_has_copy(catalog, state, player, card.name)
    except Illegal as refusal:
        raise Illegal(refusal.rule or "R-2", refusal.message + when) from None


def has_nothing_to_cancel(effects: Sequence[Ability], answers: Move | None) -> bool:
    for effect in effects:
        if effect.word == "cancel":
            return not isinstance(answers, Attack | Strike | Use | Activate)
    return False


def _check_cancel(name: str, effects: Sequence[Ability], answers: Move | None) -> None:
    if has_nothing_to_cancel(effects, answers):
        advice = "The last move was none of these." if answers else 'Play it after one, with "responds with".'
        raise Illegal("TSF-19", f"{name} cancels an attack, ability or effect. {advice}")


def _check_target(
    catalog: Catalog, state: TsfState, source: Source, choice: Ability | None, at: str, has_manual_text: bool = False
) -> None:
    if choice is None and not at:
        return
    if choice is None and not has_manual_text:
        raise Illegal("TSF-20", f'{source.card} takes no target. Leave out "on {at}".')
    choice = choice or ANY_UNIT
    if at in (fitting := targets(catalog, state, source, choice)):
        return
    wanted = VOCABULARY.target_of(choice).text
    wanted += f" within {counted(choice.within, 'hex', 'hexes')}" if choice.within else ""
    if at not in state.units:
        fault = f"There is no unit on {at}." if at else f'{source.card} needs {wanted}: add "on HEX".'
    elif at in catalog.reached(state, source, choice):
        fault = f"{state.name(at)} is a leader, which an enemy's ability or effect cannot target."
    else:
        fault = f"{source.card} needs {wanted}, and {state.name(at)} is not one."
    if fitting:
        choices = f"It can target {listed(map(state.name, fitting), 'or')}."
    elif at not in (reached := catalog.reached(state, source, choice)) and reached:
        choices = "It has no target now, as it cannot target the enemy's leaders."
    else:
        choices = "It has no target now."
    raise Illegal("TSF-20", f"{fault} {choices}")


def targets(catalog: Catalog, state: TsfState, source: Source, choice: Ability) -> list[str]:
    found, units = catalog.reached(state, source, choice), state.units
    if choice.target == "ally":
        return found
    return [at for at in found if units[at].owner == source.owner or units[at].card not in catalog.leaders]


def is_used_up(state: TsfState, source: Source, usable: Usable) -> bool:
    """TSF-24: each copy of the card gives one use a turn, unless it lifts that limit."""
    uses = state.used.count((source.card, source.owner, source.unit, usable.place))
    if not uses or usable.ability.word == "repeatable":
        return False
    if not source.at:
        return uses >= state.seats[source.owner].permanents.count(source.card)
    return uses >= state.units[source.at].attached.count((source.card, source.owner))


def check_use(catalog: Catalog, state: TsfState, move: Use, answers: Move | None = None) -> None:
    check_set_up(state)
    if move.source in catalog.board.hexes:
        name = own_unit(state, move.player, move.source, "TSF-20").card
        check_not_stunned(state, move.source)
    elif not catalog.cards[move.source].is_effect:
        found = sorted(at for at, unit in state.units.items() if (unit.card, unit.owner) == (move.source, move.player))
        fault = (
            f"has {move.source} on {listed(found)}. Say which hex" if found else f"has no {move.source} on the board"
        )
        raise Illegal("TSF-20", f"{move.player} {fault}.")
    elif (name := move.source) not in state.seats[move.player].permanents:
        hint = "An attached effect is used by its unit's hex, and a face-down effect is activated first."
        raise Illegal("TSF-20", f"{name} is not face up in {move.player}'s Effect Area. {hint}")
    usable = catalog.abilities_of(state, move.player, move.source)
    number = 1 if move.ability is None else move.ability
    if number == len(usable) + 1 and catalog.manual_cards(state, move.source):
        _check_target(catalog, state, Source(name, move.player), None, move.target, has_manual_text=True)
        return
    if not 1 <= number <= len(usable):
        has = counted(len(usable), "ability", "abilities") if usable else "no ability"
        raise Illegal("TSF-20", f"{name} has {has} to use. Passives and free Reactions work by themselves.")
    source, chosen = usable[number - 1]
    ability, choice = chosen.ability, chosen.choice
    if ability.word != "action":
        if is_used_up(state, source, chosen):
            raise Illegal("TSF-24", f"{source.card}'s ability has been used this turn already.")
    elif answers:
        raise Illegal("TSF-19", f"{source.card}'s ability is an Action, and an Action cannot be a response.")
    else:
        check_can_act(catalog, state, move.player, move.source)
    check_affordable(state, move.player, ability.cost, f"{source.card}'s ability")
    _check_cancel(source.card, ability.effects, answers)
    _check_target(catalog, state, source, choice, move.target)


def as_played(catalog: Catalog, state: TsfState, move: Respond) -> Activate | Use:
    """What a response is, apart from its timing."""
    if move.source in catalog.board.hexes or move.source in state.seats[move.player].permanents:
        return Use(move.player, move.source, move.target, move.ability)
    return Activate(move.player, move.source, move.target)


def check_respond(catalog: Catalog, state: TsfState, move: Respond) -> None:
    if state.chain is None:
        raise Illegal("TSF-19", 'There is no move to respond to. A Fast effect can be played by itself: "activates".')
    before, links = state.chain.before, state.chain.links
    played, answered = as_played(catalog, before, move), links[-1].move
    try:
        if isinstance(played, Use):
            check_use(catalog, before, played, answered)
        elif move.ability is not None:
            raise Illegal("TSF-20", f"{move.source} has no ability number {move.ability}.")
        else:
            check_activate(catalog, before, played, answered)
    except Illegal as refusal:
        if refusal.rule == "TSF-10" and state.seats[move.player].resources > before.seats[move.player].resources:
            refusal.message += ' A response comes before the move that brought more. To use it after, say "uses".'
        if refusal.rule != "TSF-20" or move.target in before.units or move.target not in state.units:
            raise
        raise Illegal("TSF-19", _too_early(before, state.units[move.target].id, links[0].move)) from None


def _too_early(before: TsfState, unit_id: int, first: Move) -> str:
    start = "A response resolves before the move that it answers"
    if at := before.find(unit_id):
        after = ' To let it move first, say "activates".' if isinstance(first, Walk) else ""
        return f'{start}, so {before.units[at].card} is still on {at}. Say "on {at}".{after}'
    card = first.card if isinstance(first, Deploy) else "that unit"
    return f'{start}, so {card} is not on the board yet. To hit it once it is, say "activates".'
