"""Taps for any game: word by word, with a position editor made from its keys."""

from typing import Any, TypeVar

from referee.cards.words import field_key
from referee.core.taps import Fact, Tap, Taps
from referee.core.view import Area, Cell
from referee.toolkit.rules import StandardRules

R = TypeVar("R", bound=StandardRules[Any])


class StandardTaps(Taps[R]):
    def __init__(self, rules: R) -> None:
        super().__init__(rules)
        self.turn_rule = rules.turn_rule

    def facts(self) -> dict[str, list[Fact]]:
        # A list with nothing to choose from cannot be filled in.
        keys = [key for key in self.rules.position_keys if key.label and (key.choices or not key.is_list)]
        found = {}
        for owner in ("", *self.rules.players):
            path = ("players", field_key(owner)) if owner else ()
            found[f"{owner}’s side" if owner else "The table"] = [
                Fact(key.label, (*path, *key.path), key.choices, key.is_list, key.joiner)
                for key in keys
                if key.per_player == bool(owner)
            ]
        return found


class WordTaps(StandardTaps[StandardRules[Any]]):
    """For a game with no taps of its own. A cell stands for its name, so the table still lights up."""

    def at(self, state: Any, area: Area, cell: Cell) -> Tap:
        return self.word(cell.key)
