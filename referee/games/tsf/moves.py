"""TSF's moves, and how they are said."""

from dataclasses import replace

from referee.cards.words import listed
from referee.core.notation.forms import Form, Phrase
from referee.core.notation.moves import UNSEEN, Move, move_class, values_in
from referee.core.notation.slots import Keyword, ListOf, Names, Number, OneOf
from referee.core.verdicts import Illegal
from referee.games.tsf.catalog import Catalog
from referee.games.tsf.state import Chain, Reaction, TsfState

ITS_COST = -1
"""Read where a named effect is set with no price. The rules only ever see the card's own cost."""


@move_class
class Lead(Move):
    leaders: tuple[tuple[str, str], ...]
    """Each leader with its hex."""


@move_class
class Redraw(Move):
    count: int


@move_class
class Deploy(Move):
    card: str
    at: str = ""
    from_side: bool = False


@move_class
class SetEffect(Move):
    card: str
    paid: int = ITS_COST
    from_side: bool = False


@move_class
class Activate(Move):
    card: str
    target: str = ""


@move_class
class Use(Move):
    source: str
    """A unit's hex, or the name of a Permanent effect."""
    target: str = ""
    ability: int | None = None
    """Which of its abilities, if not the first."""


@move_class
class Respond(Move):
    source: str
    """A Fast effect, or whatever `Use` takes."""
    target: str = ""
    ability: int | None = None


@move_class
class Decline(Move):
    card: str = ""
    """Whose Reaction, if not the latest one."""


@move_class
class React(Move):
    card: str = ""
    """Whose Reaction is paid for, if not the latest one."""


@move_class
class Walk(Move):
    at: str
    to: str


@move_class
class Capture(Move):
    at: str


@move_class
class Attack(Move):
    at: str
    target: str


@move_class
class Strike(Move):
    pass


@move_class
class SpendToken(Move):
    pass


@move_class
class End(Move):
    pass


def hex_names(catalog: Catalog) -> Names:
    return Names("a hex", catalog.board.hexes, others=catalog.off_board, prefixes=False)


def forms(catalog: Catalog) -> list[Form]:
    every = catalog.setup.cards

    def cards(kind: str, *types: str, unseen: bool = False) -> Names:
        fitting = (
            card for card in every if {catalog.cards[card.name].type, catalog.cards[card.name].subtype} & {*types}
        )
        return Names.of_cards(kind, fitting, every, unseen)

    at = hex_names(catalog)
    leaders = ListOf(Phrase("{card} at|on {hex}", card=cards("a leader", "leader"), hex=at))
    side, number, ability = Keyword("side|side deck|side-deck"), Number(), Number("an ability's number")
    hidden = cards("an effect, or ?", "effect", unseen=True)
    permanent, fast = cards("a Permanent effect", "permanent"), cards("a Fast effect", "fast")
    reacting = cards("a card with a Reaction", "unit", "leader", "permanent")
    return [
        Form(Lead, "{player} leads|lead {leaders}", "Ann leads Marshal at e3, Siegewright at d2", leaders=leaders),
        Form(Redraw, "{player} redraws|redraw {count}", "Ann redraws 2", count=number),
        Form(
            Deploy,
            "{player} plays|play|deploys|deploy {card} [from {from_side}] [at|on {at}]",
            "Ann plays Pikeman at e3 (or: plays Turret from side at e3)",
            card=cards("a unit", "unit"),
            from_side=side,
            at=at,
        ),
        Form(Deploy, "{player} plays|play {card} {at}", card=cards("a unit", "unit"), at=at),
        Form(
            SetEffect,
            "{player} sets|set {card} [from {from_side}] for {paid}",
            "Ann sets ? for 2",
            card=hidden,
            from_side=side,
            paid=number,
        ),
        Form(SetEffect, "{player} sets|set {card} {paid}", card=hidden, paid=number),
        Form(
            SetEffect, "{player} sets|set {card} [from {from_side}]", card=cards("an effect", "effect"), from_side=side
        ),
        Form(
            Activate,
            "{player} activates|activate {card} [on|at {target}]",
            "Ann activates Volley on e5",
            card=cards("an effect", "effect"),
            target=at,
        ),
        Form(
            Respond,
            "{player} responds|respond with {source} [ability {ability}] [on|at {target}]",
            "Bob responds with Lightning on e5",
            source=OneOf(at, fast, permanent),
            ability=ability,
            target=at,
        ),
        Form(Respond, "{player} responds|respond {source} [on|at {target}]", source=fast, target=at),
        Form(
            Decline,
            "{player} declines|decline [{card}]",
            "Ann declines (her Reaction; or: declines Outrider)",
            card=reacting,
        ),
        Form(
            React,
            "{player} reacts|react [with {card}]",
            "Ann reacts (and pays; or: reacts with Outrider)",
            card=reacting,
        ),
        Form(Walk, "{player} moves|move {at} to {to}", "Ann moves e3 to e4 (or just: e3 e4)", at=at, to=at),
        Form(Walk, "{player} moves|move {at} {to}", at=at, to=at),
        Form(Walk, "{player} {at} [to] {to}", at=at, to=at),
        Form(Capture, "{player} captures|capture {at}", "Ann captures e5", at=at),
        Form(
            Attack,
            "{player} attacks|attack {target} with|from {at}",
            "Ann attacks e6 with e5 (or just: e5 x e6)",
            target=at,
            at=at,
        ),
        Form(Attack, "{player} {at} x|attacks {target}", at=at, target=at),
        Form(Strike, "{player} strikes|strike [back]", "Bob strikes"),
        Form(
            Use,
            "{player} uses|use {source} [ability {ability}] [on|at {target}]",
            "Ann uses e3 on e4 (or: uses e3 ability 2, uses Sacred Spring on e4)",
            source=OneOf(at, permanent),
            ability=ability,
            target=at,
        ),
        Form(SpendToken, "{player} spends|spend|uses|use token", "Bob spends token"),
        Form(End, "{player} ends|end|passes|pass [turn]", "Ann ends"),
    ]


def in_full(catalog: Catalog, state: TsfState, move: Move) -> Move:
    """The move with what a typed line may leave unsaid: a cost, a hex, `from side`, or whose Reaction it is."""
    _check_on_the_board(catalog, move)
    if isinstance(move, Decline | React) and not move.card and state.chain:
        own = [each.card for each in _answerable(state.chain, move) if each.owner == move.player]
        return replace(move, card=own[-1]) if own else move
    if isinstance(move, Use) and (card_name := _only_reaction_of(catalog, state, move)):
        return React(move.player, card_name)
    if isinstance(move, Use | Respond):
        table = state.chain.before if isinstance(move, Respond) and state.chain else state
        source = _only_hex_of(table, move.player, move.source)
        return replace(move, source=source, ability=None if move.ability == 1 else move.ability)
    if not isinstance(move, Deploy | SetEffect) or move.card == UNSEEN:
        return move
    card = catalog.cards[move.card]
    if isinstance(move, SetEffect) and move.paid == ITS_COST:
        move = replace(move, paid=card.cost)
    is_fetched = card.is_side and card.name in state.seats[move.player].fetched
    return replace(move, from_side=True) if is_fetched else move


def _answerable(chain: Chain, move: Decline | React) -> list[Reaction]:
    return [each for each, _ in chain.unanswered if bool(each.cost) == isinstance(move, React)]


def _only_reaction_of(catalog: Catalog, state: TsfState, move: Use) -> str:
    """`uses` will do for `reacts`, said of a card that has nothing else to use."""
    source = _only_hex_of(state, move.player, move.source)
    if not state.chain or move.target or catalog.abilities_of(state, move.player, source):
        return ""
    for reaction, _ in state.chain.unanswered:
        if reaction.cost and reaction.owner == move.player and source in (reaction.card, state.find(reaction.unit)):
            return reaction.card
    return ""


def _check_on_the_board(catalog: Catalog, move: Move) -> None:
    for at in catalog.off_board.intersection(value for value in values_in(move) if isinstance(value, str)):
        column = [other for other in catalog.board.hexes if other[0] == at[0]]
        letters = sorted({other[0] for other in catalog.board.hexes})
        hint = f"Column {at[0]} has {listed(column)}." if column else f"Its columns are {letters[0]} to {letters[-1]}."
        raise Illegal("TSF-7", f"{at} is not on the board. {hint}")


def _only_hex_of(state: TsfState, player: str, name: str) -> str:
    """A unit may be called by its name, if the player has just one of it."""
    found = [at for at, unit in state.units.items() if unit.card == name and unit.owner == player]
    return found[0] if len(found) == 1 else name


def usual_player(catalog: Catalog, state: TsfState, move: Move) -> str | None:
    """Who says this move as a rule, where that need not be the player whose turn it is."""
    if isinstance(move, SpendToken):
        return catalog.second
    if isinstance(move, Strike):
        return catalog.opponent[state.turn]
    if isinstance(move, Decline | React) and state.chain:
        owners = {each.owner for each in _answerable(state.chain, move)}
        return owners.pop() if len(owners) == 1 else None
    if isinstance(move, Respond) and state.chain:
        return catalog.opponent[state.chain.links[-1].source.owner]
    return None
