"""Whether an effect may be activated, an ability used, or either of them played in response."""

from collections.abc import Sequence

from referee.cards.words import counted, listed
from referee.core.abilities import Ability
from referee.core.notation.moves import UNSEEN, Move
from referee.core.verdicts import Illegal
from referee.core.vocabulary import Kind
from referee.games.tsf.book import Book
from referee.games.tsf.cards import VOCABULARY, Definition
from referee.games.tsf.checks import check_affordable, check_has_copy, check_own_turn, check_set_up
from referee.games.tsf.moves import Activate, Attack, Deploy, Respond, Strike, Use, Walk
from referee.games.tsf.state import FaceDown, Side, Source, TsfState
from referee.games.tsf.unit_checks import check_can_act, check_not_stunned, own_unit

ANY_UNIT = Ability("", Kind.EFFECT, target="unit")


def check_activate(book: Book, state: TsfState, seat: int, move: Activate, answers: Move | None = None) -> None:
    check_set_up(book, state)
    card = book.cards[move.card]
    if not card.is_effect:
        raise Illegal("TSF-18", f'{card.name} is a {card.type}, not an effect. For its ability, say "uses HEX".')
    if card.subtype != "fast":
        kind = f"{card.name} is {card.subtype.title()}"
        if answers:
            raise Illegal("TSF-19" if seat == state.seat else "TSF-18", f"{kind}, and only a Fast effect can respond.")
        check_own_turn(book, state, seat, "TSF-18", f", and {kind}: it is activated on one's own turn")
    check_was_set(book, state, seat, card)
    _check_cancel(card.name, card.effects, answers)
    _check_target(book, state, Source(card.name, seat), choice_of(card), move.target, bool(card.manual_text))


def choice_of(card: Definition) -> Ability | None:
    """What the target of an effect card has to be."""
    return Ability("attach", Kind.EFFECT, target=card.attach) if card.attach else VOCABULARY.chosen(card.effects)


def face_down_copy(side: Side, card: Definition) -> FaceDown | None:
    """The face-down card that this one turns out to be: the best known of those that fit."""
    for name, paid in ((card.name, None), (UNSEEN, card.cost)):
        for each in side.face_down:
            if each.card == name and paid in (None, each.paid):
                return each
    return next((each for each in side.face_down if each.card == UNSEEN and each.paid is None), None)


def check_was_set(book: Book, state: TsfState, seat: int, card: Definition) -> None:
    side, player = state.sides[seat], book.players[seat]
    found = face_down_copy(side, card)
    if found and found.card == card.name:
        return
    unseen = [each for each in side.face_down if each.card == UNSEEN]
    if not found and ("set", seat) not in state.unknown:
        if unseen:
            paid = listed(f"{each.paid}{f' on line {each.line}' if each.line else ''}" for each in unseen)
            raise Illegal("TSF-18", f"{card.name} costs {card.cost}, and for what is face down {player} paid {paid}.")
        fix = f'An effect is first paid for in a Main Phase: "sets ? for {card.cost}".'
        raise Illegal("TSF-18", f"{player} has no {card.name} face down. {fix}")
    when = f" This is the card set on line {found.line}." if found and found.line else ""
    if card.is_side and found and found.paid is not None:
        raise Illegal("TSF-5", f"{card.name} is a SIDE-DECK card, so it was never in the hand.{when}")
    try:
        check_has_copy(book, state, seat, card.name)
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
    book: Book, state: TsfState, source: Source, choice: Ability | None, at: str, has_manual_text: bool = False
) -> None:
    if choice is None and not at:
        return
    if choice is None and not has_manual_text:
        raise Illegal("TSF-20", f'{source.card} takes no target. Leave out "on {at}".')
    choice = choice or ANY_UNIT
    if at in (fitting := targets(book, state, source, choice)):
        return
    wanted = VOCABULARY.targets[choice.target].text
    wanted += f" within {counted(choice.within, 'hex', 'hexes')}" if choice.within else ""
    if at not in state.units:
        fault = f"There is no unit on {at}." if at else f'{source.card} needs {wanted}: add "on HEX".'
    elif at in book.reached(state, source, choice):
        fault = f"{state.name(at)} is a leader, which an enemy's ability or effect cannot target."
    else:
        fault = f"{source.card} needs {wanted}, and {state.name(at)} is not one."
    if fitting:
        choices = f"It can target {listed(map(state.name, fitting), 'or')}."
    elif at not in (reached := book.reached(state, source, choice)) and reached:
        choices = "It has no target now, as it cannot target the enemy's leaders."
    else:
        choices = "It has no target now."
    raise Illegal("TSF-20", f"{fault} {choices}")


def targets(book: Book, state: TsfState, source: Source, choice: Ability) -> list[str]:
    found, units = book.reached(state, source, choice), state.units
    if not found or choice.target == "ally":
        return found
    return [at for at in found if units[at].seat == source.seat or units[at].card not in book.leaders]


def has_manual_text(book: Book, state: TsfState, source: str) -> bool:
    return bool(book.manual_texts(state, source)) if source in state.units else source in book.with_manual_text


def is_used_up(state: TsfState, source: Source, index: int) -> bool:
    """TSF-24, for each copy of the card."""
    if not (uses := state.used.count((source.card, source.seat, source.unit, index))):
        return False
    if not source.at:
        return uses >= state.sides[source.seat].permanents.count(source.card)
    return uses >= state.units[source.at].attached.count((source.card, source.seat))


def check_use(book: Book, state: TsfState, seat: int, move: Use, answers: Move | None = None) -> None:
    check_set_up(book, state)
    if move.source in book.board.hexes:
        name = own_unit(book, state, seat, move.source, "TSF-20").card
        check_not_stunned(state, move.source)
    elif not book.cards[move.source].is_effect:
        found = sorted(at for at, unit in state.units.items() if (unit.card, unit.seat) == (move.source, seat))
        fault = (
            f"has {move.source} on {listed(found)}. Say which hex" if found else f"has no {move.source} on the board"
        )
        raise Illegal("TSF-20", f"{move.player} {fault}.")
    elif (name := move.source) not in state.sides[seat].permanents:
        hint = "An attached effect is used by its unit's hex, and a face-down effect is activated first."
        raise Illegal("TSF-20", f"{name} is not face up in {move.player}'s Effect Area. {hint}")
    usable = book.abilities_of(state, seat, move.source)
    number = 1 if move.ability is None else move.ability
    if number == len(usable) + 1 and has_manual_text(book, state, move.source):
        _check_target(book, state, Source(name, seat), None, move.target, has_manual_text=True)
        return
    if not 1 <= number <= len(usable):
        has = counted(len(usable), "ability", "abilities") if usable else "no ability"
        raise Illegal("TSF-20", f"{name} has {has} to use. Passives and Reactions work by themselves.")
    source, index, ability, choice = usable[number - 1]
    if ability.word != "action":
        if is_used_up(state, source, index):
            raise Illegal("TSF-24", f"{source.card}'s ability has been used this turn already.")
    elif answers:
        raise Illegal("TSF-19", f"{source.card}'s ability is an Action, and an Action cannot be a response.")
    else:
        check_can_act(book, state, seat, move.source)
    check_affordable(book, state, seat, ability.cost, f"{source.card}'s ability")
    _check_cancel(source.card, ability.effects, answers)
    _check_target(book, state, source, choice, move.target)


def as_played(book: Book, state: TsfState, move: Respond) -> Activate | Use:
    """What a response is, apart from its timing."""
    if move.source in book.board.hexes or move.source in state.sides[book.seats[move.player]].permanents:
        return Use(move.player, move.source, move.target, move.ability)
    return Activate(move.player, move.source, move.target)


def check_respond(book: Book, state: TsfState, seat: int, move: Respond) -> None:
    if state.chain is None:
        raise Illegal("TSF-19", 'There is no move to respond to. A Fast effect can be played by itself: "activates".')
    before, links = state.chain
    played, answered = as_played(book, before, move), links[-1].move
    try:
        if isinstance(played, Use):
            check_use(book, before, seat, played, answered)
        elif move.ability is not None:
            raise Illegal("TSF-20", f"{move.source} has no ability number {move.ability}.")
        else:
            check_activate(book, before, seat, played, answered)
    except Illegal as refusal:
        if refusal.rule == "TSF-10" and state.sides[seat].resources > before.sides[seat].resources:
            refusal.message += ' A response comes before the move that brought more. To use it after, say "uses".'
        if refusal.rule != "TSF-20" or move.target in before.units or move.target not in state.units:
            raise
        raise Illegal("TSF-19", _too_early(before, state.units[move.target].id, links[0].move)) from None


def _too_early(before: TsfState, unit_id: int, first: Move) -> str:
    start = "A response resolves before the move that it answers"
    if at := before.find(unit_id):
        after = ' To let it move first, say "activates".' * isinstance(first, Walk)
        return f'{start}, so {before.units[at].card} is still on {at}. Say "on {at}".{after}'
    card = first.card if isinstance(first, Deploy) else "that unit"
    return f'{start}, so {card} is not on the board yet. To hit it once it is, say "activates".'
