"""A record's header: to a checked Setup, and back."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from referee.cards.cardfile import name_fault, read_board, read_card_file, read_cards
from referee.cards.fields import FORMAT, Fields
from referee.cards.model import CardSet, Deck
from referee.cards.problems import NOWHERE, InputError, Place, Problems, quoted, suggest
from referee.cards.words import field_key, name_key
from referee.cards.yamlfile import Map, as_text, flow, read_yaml
from referee.core.defining.cards import NONE, card_lines, no_cards, with_guesses
from referee.core.game import Game
from referee.core.setup import Setup

KEYS = ("format", "game", "rules", "players", "options", "cards", "partial", "board", "decks", "position")
MAX_PLAYERS_READ = 100


def read_setup(game: Game, header: Fields, folder: Path, cards: CardSet | None = None) -> Setup:
    """Raises InputError with every problem. Paths are relative to `folder`; `cards` stands in for that key."""
    header.check_keys(KEYS)
    players = _read_players(game, header)
    options = header.section("options")
    options.check_keys([option.name for option in game.options])
    count = len(players) if len(players) in game.player_counts else game.player_counts[0]
    values = {option.name: option.read(options, count) for option in game.options}
    cards = cards or _read_cards(game, header, folder)
    if cards.is_retail:
        values |= {name: value for name, value in game.box.retail_options.items() if name not in options}
    elif game.is_starter(cards) and values.items() & game.box.retail_options.items():
        cards = with_guesses(game, cards)
    decks = _read_decks(game, header, players, cards, folder)
    position = _read_position(header, folder)
    revision = header.integer("rules", game.revision)
    header.problems.raise_errors()
    return Setup(players, cards, values, decks, position, revision)


def _read_position(header: Fields, folder: Path) -> Map | None:
    position, place = header.get("position"), header.place("position")
    if isinstance(position, str):
        path = folder / position
        position, place = read_yaml(path), Place(str(path), 1)
        if position is None:
            header.problems.error(place, "This file is empty. Describe the table in it, or give no position.")
    if isinstance(position, dict):
        return position if isinstance(position, Map) else Map(position)
    if position is not None:
        header.problems.error(place, "Expected a description of the table: keys with their values.")
    return None


def _read_players(game: Game, header: Fields) -> tuple[str, ...]:
    players: list[str] = []
    for entry in header.items("players"):
        name = " ".join(as_text(entry).split())
        if isinstance(entry, dict | list):
            header.error("players", "Expected a list of names.")
        elif fault := name_fault(name):
            header.error("players", fault)
        elif name_key(name) in map(name_key, players):
            header.error("players", f"Two players are named {quoted(name)}. Give each a different name.")
        players.append(name)
        if len(players) > MAX_PLAYERS_READ:
            break
    counts = game.player_counts
    if len(players) not in counts:
        wanted = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
        hint = " Put commas between the names." if len(players) == 1 and " " in players[0] else ""
        header.error("players", f"{game.title} is for {wanted} players, and this names {len(players)}.{hint}")
    return tuple(players)


def _read_cards(game: Game, header: Fields, folder: Path) -> CardSet:
    source, problems = header.get("cards"), header.problems
    if isinstance(source, list):
        is_partial = header.flag("partial")
        given = read_cards(source, header.place("cards"), problems) if source or not is_partial else ()
        cards = CardSet(given, is_partial=is_partial)
    elif source == NONE and not (folder / NONE).is_file():
        cards = no_cards(game)
    else:
        name = header.text("cards", game.name)
        cards = game.read_starter(problems) if name == game.name else read_card_file(folder / name, problems)
        if cards.game and field_key(cards.game) != field_key(game.name):
            raise InputError(f"These cards are for {cards.game}, not for {game.name}.", cards.settings.place("game"))
    board = read_board(header, folder, allow_outside=True) or cards.board
    return game.checked(replace(cards, board=board), problems, at_table=True)


def _read_decks(game: Game, header: Fields, players: Sequence[str], cards: CardSet, folder: Path) -> dict[str, Deck]:
    given, place = header.get("decks"), header.place("decks")
    if not given:
        return {}
    if not game.takes_decks or not isinstance(given, dict):
        fault = "Expected each player's name with a deck." if game.takes_decks else f"{game.title} takes no deck lists."
        raise InputError(fault, place)
    decks = {}
    for written, source in given.items():
        player = next((player for player in players if name_key(player) == name_key(written)), None)
        if player is None:
            header.error("decks", f"{quoted(written)} is not one of the players.{suggest(written, players)}")
        else:
            decks[player] = deck = find_deck(game, source, cards, folder, place)
            # A stored deck was judged when its game began. Only what no replay could survive is refused here.
            for line in deck.lines:
                if not cards.find(line.name):
                    hint = suggest(line.name, (card.name for card in cards))
                    fault = f"{player}'s deck lists {quoted(line.name)}, which is not in this set.{hint}"
                    header.problems.error(line.place if line.place.file else place, fault)
    return decks


def find_deck(game: Game, source: Any, cards: CardSet, folder: Path = Path(), place: Place = NOWHERE) -> Deck:
    """A deck from a file's name, a ready deck's name, or the deck itself."""
    from referee.cards.decks.lists import deck_from_data, read_deck

    if isinstance(source, Deck):
        return source
    if not isinstance(source, str | Path):
        return deck_from_data(source, cards, place)
    if source == "-" and not place.file:
        return read_deck("-", cards)
    if not os.path.exists(folder / source):  # noqa: PTH110 - Path.exists raises for a name that is too long
        for name, deck in game.ready_decks(cards).items():
            if name_key(name) == name_key(str(source)):
                return deck
    return read_deck(folder / source, cards)


def make_setup(
    game: Game,
    players: Sequence[str],
    cards: CardSet | None = None,
    options: Mapping[str, object] | None = None,
    decks: Mapping[str, object] | None = None,
    position: object = None,
) -> Setup:
    """A Setup from arguments, under the same checks as a header."""
    if isinstance(position, Path):
        position = str(position)
    values = {
        "players": list(players),
        "options": dict(options or {}),
        "decks": dict(decks or {}),
        "position": position,
    }
    return read_setup(game, Fields(values, Problems()), Path(), cards)


def write_header(game: Game, setup: Setup) -> str:
    """Everything that a replay needs, so that it never depends on another file."""
    lines = [
        f"format: {FORMAT}",
        f"game: {game.name}",
        f"rules: {setup.revision}",
        f"players: {flow(setup.players)}",
        f"options: {flow(setup.options)}",
    ]
    decks = {player: deck.as_data() for player, deck in setup.decks.items()}
    for key, mapping in (("position", setup.position), ("decks", decks or None), ("board", setup.cards.board)):
        if mapping is not None:
            lines += [f"{key}:{'' if mapping else ' {}'}", *(f"  {flow(k)}: {flow(v)}" for k, v in mapping.items())]
    if setup.cards.is_partial:
        lines.append("partial: true")
    return "\n".join([*lines, *card_lines(setup.cards), "---", ""])
