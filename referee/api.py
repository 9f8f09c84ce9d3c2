"""The public Python API. `referee` lists its names."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from referee import games
from referee.cards.model import CardSet, Deck, Finding
from referee.cards.problems import IllegalDeck, InputError, Place, Problem
from referee.core.game import Game
from referee.core.record.file import RecordFile
from referee.core.record.header import make_setup
from referee.core.setup import Setup
from referee.core.steps import first_step
from referee.core.table import Table
from referee.core.verdicts import Verdict
from referee.games import find_game, load_cards


def load_rules(path: str | Path) -> str:
    """Run a designer's Python file or folder, and give the name by which its game is then known. Raises InputError."""
    return games.load_rules(path).name


def prepare(
    name: str,
    players: Sequence[str],
    cards: str | Path | CardSet | None,
    options: Mapping[str, object] | None,
    decks: Mapping[str, object] | None,
    position: object,
) -> tuple[Game, Setup]:
    """A game and its setup, with no look yet at whether the decks are legal."""
    game = find_game(name)
    if not isinstance(cards, CardSet):
        cards = load_cards(cards or game.name, game.name, at_table=True)
    elif cards.game != game.name:
        raise InputError(f"These cards are not for {game.name}. Load them with game={game.name!r}.")
    if isinstance(players, str):
        raise InputError('Give the players as a list, such as ["Ann", "Bob"].')
    return game, make_setup(game, players, cards, options, decks, position)


def check_decks(game: Game, decks: Mapping[str, Deck], cards: CardSet) -> None:
    problems = [
        Problem(
            _place_of(finding, deck), f"{owner}'s deck breaks {finding.rule}. {finding.message} {finding.fix}".strip()
        )
        for owner, deck in decks.items()
        for finding in game.deck_findings(deck, cards)
        if not finding.is_note
    ]
    if problems:
        raise IllegalDeck(problems)


def _place_of(finding: Finding, deck: Deck) -> Place:
    return Place(deck.lines[0].place.file if deck.lines else "", next(iter(finding.lines), None))


def new_game(
    game: str,
    players: Sequence[str],
    *,
    cards: str | Path | CardSet | None = None,
    options: Mapping[str, object] | None = None,
    decks: Mapping[str, str | Path] | None = None,
    position: str | Path | Mapping[str, object] | None = None,
) -> Table:
    """A game in memory, with the starter set unless `cards` is a file or "none". Raises InputError."""
    found, setup = prepare(game, players, cards, options, decks, position)
    check_decks(found, setup.decks, setup.cards)
    return Table([first_step(found, setup)])


class Record:
    """A game kept in a file, which the commands and other programs may be using at the same time."""

    def __init__(self, path: str | Path) -> None:
        self._file = RecordFile(Path(path), find_game)

    @classmethod
    def create(
        cls,
        path: str | Path,
        game: str,
        players: Sequence[str],
        *,
        cards: str | Path | CardSet | None = None,
        options: Mapping[str, object] | None = None,
        decks: Mapping[str, str | Path] | None = None,
        position: str | Path | Mapping[str, object] | None = None,
    ) -> "Record":
        """Write a new record. The other arguments are those of `new_game`. An existing file is an InputError."""
        found, setup = prepare(game, players, cards, options, decks, position)
        check_decks(found, setup.decks, setup.cards)
        record = cls(path)
        record._file.create(found, setup)
        return record

    def play(self, move: str) -> Verdict:
        """Judge a move and, if it is accepted, return once it is on disk."""
        return self._file.move(move).verdict

    def table(self) -> Table:
        """The game as the file has it now; playing on it changes no file. Raises the record's first refusal."""
        replay = self._file.read()
        if replay.error:
            raise replay.error
        return Table(list(replay.steps))
