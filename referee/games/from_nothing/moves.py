"""The moves, and how each is said."""

from referee.cards.model import CardSet
from referee.core.forms import Form
from referee.core.grammar import player_names, table_forms
from referee.core.moves import Move, move_class
from referee.core.slots import ListOf, Names, Number, OneOf
from referee.games.from_nothing.book import Book, square_name
from referee.games.from_nothing.cards import BUILDING, UNIT, WORKER

COUNTERS = ("gold", "normal", "worker", "crew", "builds", "enlists")
ZONES = ("hand", "army", "discard", "deck")
_LARGEST_SIDE = 9


@move_class
class Work(Move):
    cards: tuple[str, ...]


@move_class
class Build(Move):
    card: str
    square: str


@move_class
class Enlist(Move):
    card: str


@move_class
class Swap(Move):
    old: int | str
    """A unit's number, or the name of one that is face up."""
    card: str


@move_class
class Discard(Move):
    card: str
    """A name, `?` for an unseen Normal card, or `worker` for an unseen Worker card."""


@move_class
class End(Move):
    pass


@move_class
class Attack(Move):
    defender: str
    units: tuple[str, ...]


@move_class
class Reveal(Move):
    units: tuple[int | str, ...]
    """Names, or the numbers of units that were named when they were enlisted."""


@move_class
class Defend(Move):
    units: tuple[str, ...]


@move_class
class Destroy(Move):
    square: str


@move_class
class Burn(Move):
    square: str


@move_class
class Kill(Move):
    unit: str


@move_class
class Capture(Move):
    unit: str


@move_class
class Claim(Move):
    unit: str


def unseen_worker(cards: CardSet) -> str:
    """The word for an unseen Worker card. There is none if a card has that name."""
    return "" if cards.find(WORKER) else WORKER


def forms(book: Book, cards: CardSet) -> list[Form]:
    def named(card_type: str, unseen: bool = False) -> Names:
        fitting = [card for card in cards if book.cards[card.name].type == card_type]
        return Names.of_cards(f"a {card_type}", fitting, others=cards, unseen=unseen)

    unit, any_unit, number = named(UNIT), named(UNIT, unseen=True), Number("a unit's number")
    ids = {card.id: card.name for card in cards if card.id}
    discard = Names("a card, ? or worker", filter(None, [*book.cards, unseen_worker(cards)]), aliases=ids, unseen=True)
    beyond = [square_name(x, y) for x in range(_LARGEST_SIDE) for y in range(_LARGEST_SIDE)]
    square = Names("a square", book.squares, others=beyond, prefixes=False)
    building, rival = named(BUILDING), player_names(book.players)
    return [
        Form(Work, "{player} works|work|w {cards}", "Ann works Builders, Work Gang", cards=ListOf(named(WORKER))),
        Form(
            Build,
            "{player} builds|build {card} at|on|in {square}",
            "Ann builds Market at b2",
            card=building,
            square=square,
        ),
        Form(Build, "{player} builds|build|b {card} [at|on|in] {square}", card=building, square=square),
        Form(Enlist, "{player} enlists|enlist {card}", "Ann enlists ?", card=any_unit),
        Form(
            Swap,
            "{player} swaps|swap {old} for|with {card}",
            "Ann swaps 1 for ?",
            old=OneOf(number, unit),
            card=any_unit,
        ),
        Form(Discard, "{player} discards|discard|d {card}", "Ann discards ? (or worker, or a name)", card=discard),
        Form(End, "{player} ends|end|passes|pass", "Ann ends"),
        Form(
            Attack,
            "{player} attacks|attack {defender} with {units}",
            "Ann attacks Bob with Tank, Scout (or ?, ?)",
            defender=rival,
            units=ListOf(any_unit),
        ),
        Form(Reveal, "{player} reveals|reveal {units}", "Ann reveals Tank, Scout", units=ListOf(OneOf(number, unit))),
        Form(Defend, "{player} defends|defend with {units}", "Bob defends with Guard", units=ListOf(unit)),
        Form(Defend, "{player} defends|defend {units}", units=ListOf(unit)),
        Form(Destroy, "{player} destroys|destroy {square}", "Ann destroys b2", square=square),
        Form(Kill, "{player} kills|kill {unit}", "Ann kills Guard", unit=unit),
        Form(Capture, "{player} captures|capture|takes {unit}", "Ann captures Guard", unit=unit),
        Form(Burn, "{player} burns|burn {square}", "Ann burns b2", square=square),
        Form(Claim, "{player} claims|claim|uses {unit}", "Ann claims Bandit (its special reward)", unit=unit),
        *table_forms(book.players, Names.of_cards("a card", cards, unseen=True), COUNTERS, ZONES, square, ["fire"]),
    ]
