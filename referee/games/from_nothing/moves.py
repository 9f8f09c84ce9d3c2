"""The moves, and how each is said."""

import re
from collections.abc import Iterator

from referee.cards.model import CardSet
from referee.core.notation.forms import Form
from referee.core.notation.grammar import player_names
from referee.core.notation.moves import Move, move_class
from referee.core.notation.scanning import Scan
from referee.core.notation.slots import PREFIX, ListOf, Names, Number, OneOf, Reading
from referee.games.from_nothing.cards import BUILDING, UNIT, WORKER
from referee.games.from_nothing.catalog import Catalog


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


class CountedList(ListOf):
    """Also reads "2 Builders", "2x Builders" and "Builders x2"."""

    def read_item(self, scan: Scan, at: int) -> Iterator[Reading]:
        yield from super().read_item(scan, at)
        if not scan.loose:
            return
        # This reading costs more than an id, so that "2 Builders" is never taken for a count where a card has the id 2.
        if before := re.fullmatch("([1-9])x?", scan.plain(at)):
            for name, end, cost in self.item.read(scan, at + 1):
                yield (name,) * int(before[1]), end, cost + PREFIX
        if any(re.fullmatch("x[1-9]", word.key) for word in scan.words[at:]):
            for name, end, cost in self.item.read(scan, at):
                if after := re.fullmatch("x([1-9])", scan.plain(end)):
                    yield (name,) * int(after[1]), end + 1, cost + PREFIX


def unseen_worker(cards: CardSet) -> str:
    """The word for an unseen Worker card. There is none if a card has that name."""
    return "" if cards.find(WORKER) else WORKER


def forms(catalog: Catalog, cards: CardSet) -> list[Form]:
    def named(card_type: str, unseen: bool = False, only: bool = False) -> Names:
        """Unless `only`, a card of another type is read too, so that the rules can say what is wrong."""
        fitting = [card for card in cards if catalog.cards[card.name].type == card_type]
        kind = f"a {card_type} (or ? to keep it face down)" if unseen else f"a {card_type}"
        return Names.of_cards(kind, fitting, others=() if only else cards, unseen=unseen)

    unit, any_unit, number = named(UNIT), named(UNIT, unseen=True), Number("a unit's number")
    ids = {card.id: card.name for card in cards if card.id}
    discard = Names(
        "a card, ? or worker",
        filter(None, [*catalog.cards, unseen_worker(cards)]),
        aliases=ids,
        unseen=True,
        are_cards=True,
    )
    building, rival, square = named(BUILDING), player_names(catalog.players), catalog.zones.city.slot
    return [
        Form(Work, "{player} works|work|w {cards}", "Ann works Builders, Work Gang", cards=CountedList(named(WORKER))),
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
            units=CountedList(any_unit),
        ),
        Form(Reveal, "{player} reveals|reveal {units}", "Ann reveals Tank, Scout", units=ListOf(OneOf(number, unit))),
        Form(Defend, "{player} defends|defend with {units}", "Bob defends with Guard", units=CountedList(unit)),
        Form(Defend, "{player} defends|defend {units}", units=CountedList(unit)),
        Form(Destroy, "{player} destroys|destroy {square}", "Ann destroys b2", square=square),
        Form(Kill, "{player} kills|kill {unit}", "Ann kills Guard", unit=unit),
        Form(Capture, "{player} captures|capture|takes {unit}", "Ann captures Guard", unit=unit),
        Form(Burn, "{player} burns|burn {square}", "Ann burns b2", square=square),
        Form(Claim, "{player} claims|claim|uses {unit}", "Ann claims Bandit (its special reward)", unit=unit),
        Form(Work, "{player} plays|play {cards}", cards=CountedList(named(WORKER, only=True))),
        Form(Build, "{player} plays|play {card} [at|on|in] {square}", card=named(BUILDING, only=True), square=square),
        Form(Enlist, "{player} plays|play {card}", card=named(UNIT, unseen=True, only=True)),
    ]
