"""What a designer's class declares, read and checked once."""

import inspect
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, make_dataclass
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from referee import rulebook
from referee.cards.problems import Problems, suggest
from referee.core.notation.grammar import RESERVED
from referee.core.notation.moves import UNSEEN, Move
from referee.rulebook import Card, Counter, Counters, Option, Pile, Piles, Rulebook
from referee.toolkit.outside.mistakes import Mistake, mistake, place_of

MAX_PLAYERS = 20
FACE_DOWN = "face_down"
"""The field of a move that holds the cards which only the mover has seen. It is empty if they are not named."""

_TAKEN_VERBS = (*RESERVED, "adjust", "now", "concede", "concedes", "resigns")
_TAKEN_NAMES = {"format", "game", *vars(Rulebook), *Rulebook.__annotations__}
_WORD = re.compile(r"\{([a-z]\w*)\}|[^\W_][\w'-]*", re.IGNORECASE)
_REQUIRED = {
    "cards": (str | list | tuple, 'cards = "cards.yaml"'),
    "rulings": (str | Mapping, 'rulings = "rulings.md"'),
    "turn_rule": (str, 'turn_rule = "G-1"'),
    "player_counts": (range, "player_counts = range(2, 5)"),
}


@dataclass(frozen=True)
class Kind:
    """One kind of move. `source` and `to` are piles' names, or empty."""

    words: str
    blanks: Mapping[str, Any]
    """In the order of the method's arguments: `Card`, `str` for a player, or the choices by how they are written."""
    source: str
    to: str
    hidden_count: int
    """How many cards it moves face down."""
    check: Callable[..., None] | None
    effect: Callable[..., None]

    def cards(self, move: Any) -> tuple[str, ...]:
        """Those that it moves."""
        if self.hidden_count:
            return getattr(move, FACE_DOWN) or (UNSEEN,) * self.hidden_count
        return tuple([getattr(move, name) for name, blank in self.blanks.items() if blank is Card and self.source])


class Declared:
    """Raises Mistake with every fault that it finds."""

    def __init__(self, book: type[Rulebook], folder: Path) -> None:
        self.book, self.folder, self._problems = book, folder, Problems()
        self._members = {name: value for kind in reversed(book.__mro__) for name, value in vars(kind).items()}
        self.options: dict[str, Option] = self._of_type(Option)
        self.counters: dict[str, Counter[int] | Counters[int]] = self._of_type(Counter | Counters)
        self.piles: dict[str, Pile | Piles] = self._of_type(Pile | Piles)
        self._check_settings()
        self._check_things()
        effects = [each for each in self._members.values() if inspect.isfunction(each) and hasattr(each, "_move")]
        if not effects:
            self._fault("", 'This game has no moves. Mark a method with @move("plays {card}", …).')
        kinds = [kind for effect in effects if (kind := self._kind(effect))]
        if errors := self._problems.errors:
            raise Mistake(errors)
        self.kinds = {_move_class(kind): kind for kind in kinds}
        with_cards = [kind for kind in kinds if Card in kind.blanks.values()]
        self.main = min(with_cards, key=lambda kind: kind.source != "hand", default=None)
        """The move that a card alone stands for, typed or tapped."""

    def _of_type(self, kind: Any) -> dict[str, Any]:
        return {name: value for name, value in self._members.items() if isinstance(value, kind)}

    def _fault(self, attribute: str, message: str) -> None:
        self._problems.error(place_of(self.book, attribute), message)

    def _check_settings(self) -> None:
        for name, (kind, example) in _REQUIRED.items():
            if not isinstance(self._members.get(name), kind):
                self._fault(name, f"{self.book.__name__} needs a line such as {example}.")
        for name in sorted(self.book.__abstractmethods__):
            self._fault("", f"{self.book.__name__} needs the method {name}.")
        if "__init__" in vars(self.book):
            self._problems.error(place_of(self.book.__init__), "A rulebook has no __init__. Set things up in start.")
        counts = self._members.get("player_counts")
        if isinstance(counts, range) and not (
            counts and counts.step == 1 and 2 <= counts[0] <= counts[-1] <= MAX_PLAYERS
        ):
            self._fault("player_counts", f"A game is for 2 to {MAX_PLAYERS} players. For just four, write range(4, 5).")

    def _check_things(self) -> None:
        for name, thing in (self.options | self.counters | self.piles).items():
            if name in _TAKEN_NAMES:
                self._fault(name, f'The referee uses the name "{name}". Choose another.')
            elif not re.fullmatch("[a-z][a-z0-9_]*", name) or thing._name != name:
                self._fault(name, "Give each counter, pile and option one name, in small letters from a to z.")
        for name, counter in self.counters.items():
            if not isinstance(counter._start, int):
                self._fault(name, "A counter starts as a whole number, or as True or False.")
        for name, option in self.options.items():
            if type(option._default) is not int or option._default < 0:
                self._fault(name, "An option's default is a whole number, 0 or more.")
        deck, hand = self.piles.get("deck"), self.piles.get("hand")
        if not (isinstance(deck, Pile) and deck._hidden):
            self._fault("deck", "The cards begin in the deck. Declare it: deck = Pile(hidden=True).")
        if hand is not None and not (isinstance(hand, Piles) and hand._hidden):
            self._fault("hand", "Declare it as hand = Piles(hidden=True), or give open hands another name.")

    def _kind(self, effect: Any) -> Kind | None:
        marked: rulebook._Marked = effect._move
        try:
            arguments = inspect.signature(effect, eval_str=True).parameters
        except Exception as error:
            raise mistake(error, self.folder, place_of(effect)) from None
        blanks = {name: _blank(name, each.annotation) for name, each in list(arguments.items())[2:]}
        fault = _wording_fault(marked.words, blanks) or self._pile_fault(marked, Card in blanks.values())
        if len(arguments) < 2:
            fault = "A move's method takes self, the player, and then each blank of its words."
        if marked.check and not (
            inspect.isfunction(marked.check) and len(inspect.signature(marked.check).parameters) == len(arguments)
        ):
            fault = f"The check is a method that takes the same arguments as {effect.__name__}."
        if fault:
            self._problems.error(place_of(effect), fault)
            return None
        source, to = ("" if pile is None else pile._name for pile in (marked.source, marked.to))
        hidden_count = marked.hidden_count if source and Card not in blanks.values() else 0
        return Kind(marked.words, blanks, source, to, hidden_count, marked.check, effect)

    def _pile_fault(self, marked: rulebook._Marked, names_a_card: bool) -> str:
        source, to = marked.source, marked.to
        if marked.hidden_count != 1 and (names_a_card or source is None):
            return "count is for cards that go face down from source, which the words do not name."
        if source is None and to is None:
            return ""
        if source is None or to is None or not all(pile in self.piles.values() for pile in (source, to)):
            return "source and to go together, and each is a pile of this class, such as source=hand, to=trick."
        if not names_a_card and not (source._hidden and to._hidden):
            return 'A card that everyone sees has to be named. Add "{card}" to the words.'
        return "" if type(marked.hidden_count) is int and marked.hidden_count > 0 else "count is 1 or more."


def _blank(name: str, annotation: Any) -> Any:
    if get_origin(annotation) is Literal:
        return {str(choice): choice for choice in get_args(annotation)}
    # By its type alone, `suit: str` would silently be a player too.
    return annotation if annotation is Card or (annotation is str and name.endswith("player")) else None


def _wording_fault(words: str, blanks: Mapping[str, Any]) -> str:
    found = [_WORD.fullmatch(word) for word in words.split()]
    if not found or not all(found) or (found[0] and found[0][1]):
        return 'Give the words of the move, starting with its verb: @move("plays {card}").'
    if found[0] and found[0][0].casefold() in _TAKEN_VERBS:
        return f'Every game has "{found[0][0]}" already. Choose another verb.'
    said = [word[1] for word in found if word and word[1]]
    for name in said:
        if name not in blanks or name in ("player", FACE_DOWN):
            return f"{{{name}}} is not one of the method's arguments after the player.{suggest(name, blanks)}"
    for name, blank in blanks.items():
        if said.count(name) != 1:
            return f"The words need {{{name}}} once, since the method takes it."
        if blank is None:
            choices = 'or its choices, as in Literal["high", "low"] or Literal[1, 2, 3]'
            return f"Give {name} a type: Card, {choices}. For a player, write other_player: str."
    return ""


def _move_class(kind: Kind) -> type[Move]:
    fields: list[Any] = [(name, str) for name in kind.blanks]
    if kind.hidden_count:
        fields.append((FACE_DOWN, tuple[str, ...], field(default=())))
    return make_dataclass(kind.effect.__name__.title(), fields, bases=(Move,), slots=True, unsafe_hash=True)
