"""Abilities as data: read from a card file, written out as card text, and run by a game.

An ability is a bare word (`intercept`), or a word with its value and details (`{damage: 2, to: enemy, within: 3}`).
A trigger's value is a list of effects (`{action: [{heal: 2}], cost: 1}`).
"""

from referee.core.abilities.model import Ability, Proviso, Scene
from referee.core.abilities.reading import Vocabulary
from referee.core.abilities.wording import plain

__all__ = ["Ability", "Proviso", "Scene", "Vocabulary", "plain"]
