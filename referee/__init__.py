"""Follows a card game at the table, says whether a move is legal and why, and keeps score.

Only the names in `__all__`, here and in `referee.rulebook`, are a promise. All else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from referee.api import Record, load_rules, new_game
    from referee.cards.problems import InputError
    from referee.core.table import Table
    from referee.core.verdicts import Ambiguous, Illegal, MoveError, NeedsValues, Score, Unreadable, Verdict

__all__ = [
    "Ambiguous",
    "Illegal",
    "InputError",
    "MoveError",
    "NeedsValues",
    "Record",
    "Score",
    "Table",
    "Unreadable",
    "Verdict",
    "load_rules",
    "new_game",
]

_HOMES = {
    "InputError": "cards.problems",
    "Record": "api",
    "load_rules": "api",
    "new_game": "api",
    "Table": "core.table",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        # Imported on first use, so that a command pays only for what it runs.
        if name not in __all__:
            raise AttributeError(f"module 'referee' has no attribute {name!r}")
        return getattr(import_module(f"referee.{_HOMES.get(name, 'core.verdicts')}"), name)
