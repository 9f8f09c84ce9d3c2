"""Everything that is settled before the first move."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from referee.cards.fields import Fields
from referee.cards.model import CardSet, Deck
from referee.cards.yamlfile import Map, typed


@dataclass(frozen=True)
class Option:
    """A setting stored with each game: one of `choices`, or a whole number from `low` to `high`."""

    name: str
    default: int | str | Callable[[int], int]
    """A callable is given the number of players."""
    about: str
    choices: tuple[int | str, ...] = ()
    low: int = 0
    high: int = 999

    def default_for(self, player_count: int) -> int | str:
        return self.default(player_count) if callable(self.default) else self.default

    def read(self, fields: Fields, player_count: int) -> int | str:
        default = self.default_for(player_count)
        if self.choices:
            value: int | str = typed(fields.choice(self.name, [str(choice) for choice in self.choices], str(default)))
            return value
        return fields.integer(self.name, int(default), self.low, self.high)


@dataclass(frozen=True)
class Setup:
    players: tuple[str, ...]
    cards: CardSet
    options: Mapping[str, int | str]
    """Every option, with its default if none was given."""
    decks: Mapping[str, Deck] = field(default_factory=dict)
    position: Map | None = None
    """The table as it stands, for a game that starts part-way through."""
    revision: int = 1
    """The revision of the game's rules under which it began."""
