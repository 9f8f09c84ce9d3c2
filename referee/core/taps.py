"""How a game's moves are entered by tapping. Taps only name moves: `Rules.check` alone says which are legal."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from referee.core.notation.moves import UNSEEN, Move, values_in
from referee.core.rules import Rules
from referee.core.verdicts import Illegal
from referee.core.view import Area, Cell

PLACE, CARD, BUTTON = "place", "card", "button"


class Tap(NamedTuple):
    """A place on the table, a card in the picker, or a button."""

    kind: str
    key: str
    owner: str = ""


def place(key: str, owner: str = "") -> Tap:
    return Tap(PLACE, key, owner)


def card(name: str, owner: str = "") -> Tap:
    return Tap(CARD, name, owner)


def button(label: str, owner: str = "") -> Tap:
    """With an owner, the label names that player whenever the game is not waiting for them alone."""
    return Tap(BUTTON, label, owner)


Route = tuple[Tap | list[Tap], ...]
"""The taps that make a move. Those in a list may come in any order."""
Picks = tuple[Tap, ...]


class Face(NamedTuple):
    """How a card or a button looks. A long picker gets a tab for each `group`."""

    label: str
    figures: str = ""
    tone: str = ""
    group: str = ""
    text: str = ""
    card: str = ""
    """Whose picture goes with it. A page fills this in."""


@dataclass(frozen=True)
class Fact:
    """Something that a position may state, under the keys in `path`: one of `choices`, or else a number."""

    label: str
    path: tuple[str, ...]
    choices: Sequence[str] = ()
    is_list: bool = False
    joiner: str = ""
    """With this between them, a list's items are written as one text."""
    is_asked_first: bool = False
    """Of a place: which cards can be there depends on it, so it is asked before the card."""


R = TypeVar("R", bound=Rules[Any])


class Taps(Generic[R]):
    turn_rule: str
    """The ruling to point to when a tap suggests no move at all."""
    add_ons: Picks = ()
    """Buttons that may be added to a move any number of times, and that no list of legal moves includes."""
    adding_up: Picks = ()
    """Other buttons that do more if a move has them twice, so that a quick second tap is taken as meant."""

    def __init__(self, rules: R) -> None:
        self.rules = rules

    def legal_moves(self, state: Any) -> list[Move]:
        """The legal moves that taps lead to. Any other is made as its `pieces`."""
        return self.rules.legal_moves(state)

    def pieces(self, move: Move) -> Sequence[Move]:
        """Moves that together do what this one does, if it is quicker to tap them one by one."""
        return (move,)

    def route(self, state: Any, move: Move) -> Route:
        """The verb, then each name or number in the move."""
        form = self.rules.grammar.form_of(move)
        verb = form.verb.text if form.verb else type(move).__name__
        values = [str(value) for value in list(values_in(move))[1:] if value != ""]
        return button(verb.capitalize(), move.player), *map(self.word, values)

    def word(self, value: str) -> Tap:
        return card(value) if value == UNSEEN or self.rules.setup.cards.find(value) else button(value)

    def at(self, state: Any, area: Area, cell: Cell) -> Tap:
        """What tapping a cell stands for."""
        return place(cell.key, area.owner)

    def face(self, state: Any, tap: Tap) -> Face:
        return Face("Unseen", "?", "grey") if tap.key == UNSEEN else Face(tap.key)

    def effect(self, state: Any, picks: Picks, tap: Tap) -> str:
        """What a card would do if it were picked now, where its figures do not say."""
        return ""

    def arranged(self, picks: Picks, cards: list[Tap]) -> list[Tap]:
        """The picker's order. The cards come in that of the legal moves."""
        return cards

    def prompt(self, state: Any, picks: Picks) -> str:
        """What to tap next, in a few words."""
        return "Go on" if picks else "Choose a move"

    def attempt(self, state: Any, picks: Picks) -> Move | None:
        """The move behind taps that lead to no legal one, so that the rules can say why not.

        For a lone place, a typical move from there will do.
        """
        return None

    def why_not(self, state: Any, picks: Picks, tap: Tap) -> Illegal | None:
        """Why a tap is refused when there is no move behind it to judge, as with a tap on a discard pile."""
        return None

    def others(self, state: Any, picks: Picks) -> Iterable[Tap]:
        """The cards and buttons that a player may look for now. Those that are not legal are kept aside."""
        return ()

    def takes_add_ons(self, state: Any, picks: Picks) -> bool:
        return False

    def with_add_ons(self, move: Move, add_ons: Picks) -> Move:
        return move

    def facts(self) -> dict[str, list[Fact]]:
        """Under headings, what a position may state that has no place on the table."""
        return {}

    def facts_at(self, area: Area, cell: Cell) -> list[Fact]:
        """What a position may state about a place. The first says which card is there."""
        return []

    def position(self, stated: dict[str, Any]) -> dict[str, Any]:
        """The position that the stated facts come to, where their paths are not quite its keys."""
        return stated

    def actor(self, state: Any) -> str:
        """The first player whom the game waits for."""
        return (self.rules.to_act(state) or self.rules.players)[0]
