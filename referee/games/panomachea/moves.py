"""Panomachea's moves, and how they are said."""

from collections.abc import Collection, Iterator, Sequence

from referee.cards.model import CardSet
from referee.cards.words import listed
from referee.core.notation.forms import Form
from referee.core.notation.grammar import player_names
from referee.core.notation.moves import Adjust, Change, Move, move_class
from referee.core.notation.scanning import Scan
from referee.core.notation.slots import ListOf, Names, OneOf, Reading, Signed, Slot
from referee.games.panomachea.catalog import Catalog


@move_class
class World(Move):
    world: str


@move_class
class Play(Move):
    fighter: str
    extras: tuple[str | Change, ...] = ()
    """A Beast, Ambrosia, Deception, Worlds Away, and power added by hand (PA-25)."""


@move_class
class Reveal(Move):
    fighter: str


@move_class
class Name(Move):
    """A Fighter's name and nothing else. It plays the card, or reveals it if that is what the game waits for."""

    fighter: str


@move_class
class Use(Move):
    tyche: str


@move_class
class Steal(Move):
    card: str
    victim: str


@move_class
class Lost(Move):
    card: str


@move_class
class AdjustWinner(Adjust):
    winner: str


class Extras(ListOf):
    """What is played with a Fighter. "2 Ambrosia" and "Ambrosia x2" are two cards, and never power added by hand."""

    _TWO = ("2", "2x", "x2", "two")

    def __init__(self, item: Slot, tyche: Names) -> None:
        super().__init__(item)
        self.tyche = tyche

    def read_item(self, scan: Scan, at: int) -> Iterator[Reading]:
        yield from super().read_item(scan, at)
        if scan.plain(at) in self._TWO:
            yield from (((name, name), end, cost) for name, end, cost in self.tyche.read(scan, at + 1))
        elif any(word.key == "x2" for word in scan.words[at:]):
            doubled = (found for found in self.tyche.read(scan, at) if scan.plain(found[1]) == "x2")
            yield from (((name, name), end + 1, cost) for name, end, cost in doubled)


def extras_slot(kind: str, cards: CardSet, catalog: Catalog, *more: Slot) -> Extras:
    joiner = card_names(kind, catalog.beasts | catalog.with_fighter, cards, {*catalog.fighters, *catalog.tyche})
    return Extras(OneOf(joiner, Signed("+-"), *more), card_names(kind, catalog.with_fighter, cards))


def card_names(
    kind: str, names: Collection[str], cards: CardSet, others: Collection[str] = (), unseen: bool = False
) -> Names:
    return Names.of_cards(kind, (c for c in cards if c.name in names), (c for c in cards if c.name in others), unseen)


def world_names(cards: CardSet, catalog: Catalog) -> Names:
    ids = {card.id: card.name for card in cards if card.id and card.name in catalog.worlds}
    return Names(f"a World ({listed(catalog.worlds, 'or')})", catalog.worlds, aliases=catalog.world_of | ids)


def forms(players: Sequence[str], cards: CardSet, catalog: Catalog) -> list[Form]:
    fighters, tyche = catalog.fighters, catalog.tyche
    fighter = card_names("a Fighter", fighters, cards)
    maybe_unseen = card_names("a Fighter", fighters, cards, unseen=True)
    extras = extras_slot("a Beast, Ambrosia, Deception", cards, catalog)
    used = card_names("a Tyche card", catalog.used_alone, cards, tyche)
    world = world_names(cards, catalog)
    player = player_names(players)
    return [
        Form(World, "world {world}", "world Erebos", world=world),
        Form(
            Play,
            "{player} plays|play {fighter} [with {extras}]",
            "Ann plays Perseus with Sphinx, Ambrosia (or: with +2; or: plays ? with Deception)",
            fighter=maybe_unseen,
            extras=extras,
        ),
        Form(Reveal, "{player} reveals|reveal|shows {fighter}", "Ann reveals Zeus", fighter=fighter),
        Form(
            Use, "{player} uses|use|plays|play {tyche}", "Ann uses Zephyr (or Worlds Away, Oracle, Chaos)", tyche=used
        ),
        Form(
            Steal,
            "{player} steals|steal {card} from {victim}",
            "Ann steals ? from Bob",
            card=maybe_unseen,
            victim=player,
        ),
        Form(Lost, "{player} lost {card}", "Bob lost Sphinx", card=fighter),
        Form(AdjustWinner, "adjust winner {winner}", "adjust winner Bob", in_full=True, winner=player),
        # Short forms, for the prompt.
        Form(World, "{world}", world=world),
        Form(Name, "{player} {fighter}", fighter=maybe_unseen),
        Form(Use, "{player} {tyche}", tyche=used),
        Form(Play, "{player} [plays|play] {fighter} [with|+|,] {extras}", fighter=maybe_unseen, extras=extras),
    ]
