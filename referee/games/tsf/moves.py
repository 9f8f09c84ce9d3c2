"""TSF's moves, and how they are said."""

from referee.core.notation.forms import Form, Phrase
from referee.core.notation.grammar import table_forms
from referee.core.notation.moves import Move, move_class
from referee.core.notation.slots import Keyword, ListOf, Names, Number, OneOf
from referee.games.tsf.book import Book
from referee.games.tsf.vocabulary import STATUSES

COUNTERS = ("resources", "hand", "deck", "token", "fallen")
HEX_COUNTERS = ("damage", "attack", "health", "speed", "moves", "actions", "new", "struck", *STATUSES, "control")
ZONES = ("hand", "deck", "side", "fetched", "set", "effects", "graveyard")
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


def forms(book: Book) -> list[Form]:
    every = book.setup.cards

    def cards(kind: str, *types: str, unseen: bool = False) -> Names:
        fitting = (card for card in every if {book.cards[card.name].type, book.cards[card.name].subtype} & {*types})
        return Names.of_cards(kind, fitting, every, unseen)

    at = Names("a hex", book.board.hexes, others=book.off_board, prefixes=False)
    leaders = ListOf(Phrase("{card} at|on {hex}", card=cards("a leader", "leader"), hex=at))
    side, number, ability = Keyword("side|side deck|side-deck"), Number(), Number("an ability's number")
    hidden = cards("an effect, or ?", "effect", unseen=True)
    permanent, fast = cards("a Permanent effect", "permanent"), cards("a Fast effect", "fast")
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
        *table_forms(book.players, Names.of_cards("a card", every, unseen=True), COUNTERS, ZONES, at, HEX_COUNTERS),
    ]
