"""An ability once it has been read, and the scene that runs it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from referee.cards.problems import NOWHERE, Place
from referee.core.vocabulary import Kind, Target

NOBODY = Target("", "")


class Proviso(NamedTuple):
    """One `if` or `unless`: a condition's name, or else some units of which there has to be one."""

    name: str
    is_wanted: bool
    units: Target = NOBODY


@dataclass(frozen=True, slots=True)
class Ability:
    word: str
    kind: Kind
    """With `until`, a modifier or a trigger is an effect: it is handed out once."""
    amount: int = 0
    name: str = ""
    """A card's name, or the choice that was made."""
    target: str = ""
    """The name of `to`."""
    within: int = 0
    """How far away the target may be; 0 is anywhere."""
    cost: int = 0
    effects: tuple["Ability", ...] = ()
    place: Place = field(default=NOWHERE, compare=False)
    to: Target = NOBODY
    repeats_choice: bool = False
    """It reaches what an earlier effect of its list chose."""
    count: str = ""
    """The word that stands for the amount, if it is no number."""
    per: Target | None = None
    is_split: bool = False
    provisos: tuple[Proviso, ...] = ()
    against: Target | None = None
    of: Target | None = None
    """The units that a trigger watches, if not its own."""
    until: str = ""

    def with_parts(self) -> Iterator["Ability"]:
        """Itself, and its effects at any depth."""
        yield self
        for effect in self.effects:
            yield from effect.with_parts()


Unit = TypeVar("Unit")


class Scene(ABC, Generic[Unit]):
    """Where effects happen. A game's subclass has a method for each effect word in its vocabulary.

    One with a target is called as `damage(unit, effect)`, once for each unit; one without, as `draw(effect)`.
    """

    @abstractmethod
    def units(self, effect: Ability) -> Iterable[Unit]:
        """The units that the effect's target stands for, here and now."""

    def run(self, effects: Iterable[Ability]) -> None:
        for effect in effects:
            perform = getattr(self, effect.word)
            if effect.target:
                for unit in list(self.units(effect)):
                    perform(unit, effect)
            else:
                perform(effect)
