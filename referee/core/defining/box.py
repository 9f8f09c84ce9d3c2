"""What a game says about its retail box, and about which of a card's values matter when."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

from referee.cards.model import Card, CardSet

if TYPE_CHECKING:
    from referee.core.notation.moves import Move

S = TypeVar("S")


class Need(NamedTuple):
    """A card, and the fields of it that matter. A name that is not a card's, such as `?`, needs nothing."""

    card: str
    values: tuple[str, ...] = ()
    type: str = ""
    """What a new card must be, to be named there."""
    ability: str = ""
    """The field with the ability that is used. It is never asked for, since the players can apply it."""


class Box(Generic[S]):
    """A game's box.py gives one, named `BOX`. Fields are named by their path, such as `leader.attack`."""

    values: ClassVar[Mapping[str, tuple[str, ...]]] = {"": ()}
    """By type of card, the fields that a new card leaves unknown. A game whose cards have no `type` uses ""."""
    retail_options: ClassVar[Mapping[str, int | str]] = {}
    """Options that say that the starter set stands for the retail cards, as it can where those are published."""
    guessed_rulings: ClassVar[Mapping[str, str]] = {}
    """By ruling, the field whose guessed value can be the cause of its refusal."""
    caveat: ClassVar[str] = ""
    """What an owner of the retail box has to know before the first move."""

    @property
    def figures(self) -> set[str]:
        """The `values` of every type."""
        return {path for paths in self.values.values() for path in paths}

    def named_by(self, state: S, move: "Move") -> Iterable[Need]:
        """What must be known before the move can be judged."""
        return ()

    def in_play(self, state: S) -> Iterable[Need]:
        """What the rules and the picture of the table may read at any time. Never a card that lies face down."""
        return ()

    def leans_on_board(self, move: "Move") -> bool:
        """Whether the verdict should say so, if the board's layout is ours."""
        return False

    def published(self, starter: CardSet) -> list[dict[str, Any]]:
        """The cards that the rules themselves describe, which are known even with `--cards none`."""
        return []

    def guesses(self, card: Card) -> tuple[str, ...]:
        """The fields of a starter card that we made up."""
        return self.values.get(card.fields.get("type", ""), ())
