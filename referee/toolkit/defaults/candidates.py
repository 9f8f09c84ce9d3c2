"""The moves that a game's forms can say, for a game that does not list its own candidates."""

from collections.abc import Collection, Iterable, Iterator
from itertools import product
from typing import Any

from referee.core.notation.forms import Form, Part, Parts
from referee.core.notation.moves import Adjust, Move
from referee.core.notation.slots import Keyword


def sayable_moves(forms: Iterable[Form], kinds: Collection[type[Move]], player: str) -> list[Move]:
    """For a player, or for the table if `player` is empty."""
    moves = (
        form.move(player, **values)
        for form in forms
        if form.move in kinds and not issubclass(form.move, Adjust) and form.has_player == bool(player)
        for values in _fillings(form, form.parts)
    )
    return list(dict.fromkeys(moves))


def _fillings(form: Form, parts: Parts) -> Iterator[dict[str, Any]]:
    options: list[list[dict[str, Any]]] = []
    for part in parts:
        if not isinstance(part, Part):
            options.append([{}, *_fillings(form, part)])
        elif part.name:
            values: list[Any] = [True] if isinstance(part.slot, Keyword) else list(part.slot.choices())
            if not values:
                raise NotImplementedError(f"{form.move.__name__}.{part.name} has no list of choices. Write candidates.")
            options.append([{part.name: value} for value in values])
    for chosen in product(*options):
        yield {name: value for values in chosen for name, value in values.items()}
