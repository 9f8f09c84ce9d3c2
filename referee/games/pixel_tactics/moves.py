"""The moves, and how they are said."""

from collections.abc import Mapping, Sequence

from referee.cards.model import CardSet
from referee.core.notation.forms import Form
from referee.core.notation.grammar import player_names
from referee.core.notation.moves import Move, move_class
from referee.core.notation.slots import Keyword, ListOf, Names, Number, OneOf, Slot
from referee.games.pixel_tactics.zones import SLOTS_ZONE


@move_class
class Lead(Move):
    card: str


@move_class
class Start(Move):
    pass


@move_class
class Draw(Move):
    pass


@move_class
class Recruit(Move):
    card: str
    slot: str


@move_class
class Attack(Move):
    target: str
    slot: str
    in_melee: bool = False
    """A Ranged unit gives up its range."""


@move_class
class Use(Move):
    slot: str
    owner: str = ""
    target: str = ""


@move_class
class Order(Move):
    card: str
    owner: str = ""
    target: str = ""


@move_class
class Clear(Move):
    slots: tuple[str, ...]


@move_class
class Restructure(Move):
    slot: str
    target: str


@move_class
class Pass(Move):
    pass


@move_class
class Pick(Move):
    """One target of an ability that is waiting, with its share of a split amount."""

    target: str
    owner: str = ""
    amount: int = 0


@move_class
class Decline(Move):
    pass


ACTION_KIND: dict[type[Move], str] = {
    Draw: "drawing",
    Recruit: "recruiting",
    Attack: "attacking",
    Use: "attacking",
    Order: "ordering",
    Clear: "clearing",
    Restructure: "restructuring",
}
"""What `free` and `forbid` call each action."""


def forms(players: Sequence[str], cards: CardSet, titles: Mapping[str, str]) -> list[Form]:
    """`titles` gives a card's name by what its leader's end is called."""
    card = Names.of_cards("a card", cards)
    leader = OneOf(card, Names(card.kind, card.names, aliases=titles, unseen=True, prefixes=False))
    slot = SLOTS_ZONE.slot
    parts: dict[str, Slot] = {"card": card, "slot": slot, "target": slot, "owner": player_names(players)}
    parts |= {"slots": ListOf(slot), "amount": Number("an amount"), "in_melee": Keyword("in melee")}

    def form(move: type[Move], pattern: str, example: str = "") -> Form:
        return Form(move, "{player} " + pattern, example, False, **parts)

    return [
        Form(Lead, "{player} leads|lead {card}", "Ann leads Knight", card=leader),
        form(Start, "starts|start", "Bob starts (the winner of the toss)"),
        form(Draw, "draws|draw", "Ann draws"),
        form(Recruit, "recruits|recruit {card} at|in|on|to {slot}", "Ann recruits Archer at V1"),
        form(
            Attack,
            "attacks|attack {target} with|from {slot} [{in_melee}]",
            "Ann attacks V2 with V1 (their slot, then your own)",
        ),
        form(Use, "uses|use {slot} [on {owner} {target}]", "Ann uses R1 on Bob V1 (an attack power)"),
        form(Order, "orders|order {card} [on {owner} {target}]", "Ann orders Wizard on Bob V1"),
        form(Clear, "clears|clear {slots}", "Ann clears V1"),
        form(Restructure, "moves|move|restructures {slot} to {target}", "Ann moves V1 to F3"),
        form(Pass, "passes|pass|ends", "Ann passes"),
        # In full, so that "p" and "d" still mean passes and draws.
        Form(
            Pick,
            "{player} picks|pick [{owner}] {target} [for {amount}]",
            "Ann picks Bob V1 for 3 (when an ability asks)",
            True,
            **parts,
        ),
        Form(Decline, "{player} declines|decline|done", "Ann declines (the rest of that ability)", True),
        form(Recruit, "recruits|recruit {card} {slot}"),
        form(Attack, "attacks|attack {target} {slot}"),
        form(Use, "uses|use {slot} [on] [{owner}] {target}"),
        form(Order, "orders|order {card} [on] [{owner}] {target}"),
        form(Restructure, "moves|move {slot} {target}"),
    ]
