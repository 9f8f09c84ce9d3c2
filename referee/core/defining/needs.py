"""Before a move, the values that it lacks. After it, the guesses and the unknown abilities that it leaned on."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from referee.cards.model import Card, CardSet
from referee.cards.problems import suggest
from referee.cards.words import listed
from referee.core.defining.box import Need
from referee.core.defining.cards import guesses_of
from referee.core.defining.columns import Column, columns_for, columns_of, spoken, value_at
from referee.core.defining.line import write_name, write_value
from referee.core.game import Game
from referee.core.notation.grammar import Grammar, new_names
from referee.core.notation.moves import Move
from referee.core.verdicts import Illegal, MoveError, NeedsValues, Unreadable


def check_new_cards(game: Game, cards: CardSet, state: Any, readings: Sequence[Move]) -> None:
    """Ask for each new card that a line names. If the line can be read in several ways, its type may be open."""
    names = new_names(readings[0])
    if not names:
        return
    needs = [need for move in readings for need in game.box.named_by(state, move)]
    _ask([_new_card(game, cards, name, [need for need in needs if need.card == name]) for name in names])


def with_advice(grammar: Grammar, cards: CardSet, text: str, error: Unreadable) -> Unreadable:
    """A whole set reads no new names. If one would make sense of the line, say how to add it."""
    if cards.is_partial:
        advice = (
            " A new card is read only in a whole move, with its verb." if "expected a move" in error.message else ""
        )
        return Unreadable(error.message + advice)
    with suppress(MoveError):
        names = new_names(grammar.read(text, takes_new=True)[0])
        if names and not cards.find(names[0]) and "Did you mean" not in error.message:
            advice = f'If {names[0]} is a card that this set lacks, enter "define {write_name(names[0])}: …" (R-6).'
            return Unreadable(f"{error.message} {advice}")
    return error


def _new_card(game: Game, cards: CardSet, name: str, needs: Sequence[Need]) -> NeedsValues:
    types = {need.type for need in needs} or set(game.box.values)
    card_type = types.pop() if len(types) == 1 else None
    if card_type is None:
        columns = [Column("type", "choice", tuple(game.box.values))]
    else:
        columns = [columns_of(game, card_type)[path] for path in (needs[0].values if needs else ())]
    known = [card.name for card in cards]
    longer = next((each for each in known if each.casefold().startswith(name.casefold())), None)
    hint = f' Did you mean "{longer}"?' if longer else suggest(name, known, cutoff=0.75)
    return _question(name, columns, f"{name} is new to the referee.{hint}", card_type or "", is_new=True)


def check_known(game: Game, cards: CardSet, needs: Iterable[Need]) -> None:
    lacking: dict[str, dict[str, Column]] = {}
    for card, need in _with_cards(cards, needs):
        for path in need.values:
            if path in card.unknown:
                lacking.setdefault(card.name, {})[path] = columns_for(game, card)[path]
    _ask(
        [
            _question(name, list(columns.values()), f"The referee needs {name}'s {listed(map(spoken, columns))}.")
            for name, columns in lacking.items()
        ]
    )


def _question(
    name: str, columns: Sequence[Column], reason: str, card_type: str = "", is_new: bool = False
) -> NeedsValues:
    items = [f"type {card_type}"] if card_type else []
    items += [f"{column.name} {'|'.join(column.choices) or 'N'}" for column in columns]
    line = f"define {write_name(name)}: {', '.join(items)}".strip()
    return NeedsValues(name, columns, reason, line, card_type, is_new)


def _ask(questions: Sequence[NeedsValues]) -> None:
    """The first is the one to answer, and its message covers them all."""
    if questions:
        reasons = " ".join(question.reason for question in questions)
        lines = listed(f'"{question.definition}"' for question in questions)
        questions[0].message = f"{reasons} Enter {lines}, and then the move again."
        raise questions[0]


def _with_cards(cards: CardSet, needs: Iterable[Need]) -> list[tuple[Card, Need]]:
    return [(card, need) for need in needs if (card := cards.find(need.card))]


def remarks(game: Game, cards: CardSet, before: Any, move: Move, after: Any) -> list[str]:
    """What an accepted move's verdict has to admit."""
    notes = [
        f"The referee has not been told {card.name}'s {spoken(need.ability)}. Enter the result with adjust (R-6)."
        for card, need in _with_cards(cards, game.box.named_by(before, move))
        if need.ability in card.unknown
    ]
    earlier = set(game.box.in_play(before))
    fresh = _with_cards(cards, (need for need in game.box.in_play(after) if need not in earlier))
    return notes + _guessed((card, path) for card, need in fresh for path in need.values) + _board(game, cards, move)


def _board(game: Game, cards: CardSet, move: Move) -> list[str]:
    if cards.is_partial and game.box.leans_on_board(move) and cards.board == game.default_board():
        return ["This leans on our layout of the board. If yours differs, start with a board file (R-6)."]
    return []


def _guessed(values: Iterable[tuple[Card, str]]) -> list[str]:
    ours = {
        (card.name, path): write_value(value_at(card.fields, path)) for card, path in values if path in guesses_of(card)
    }
    if not ours:
        return []
    guesses = listed(f"{name}'s {spoken(path)} ({value})" for (name, path), value in ours.items())
    name, path = next(iter(ours))
    line = f"define {write_name(name)}: {spoken(path)} …"
    return [f'This leans on our guess at {guesses}. To correct or confirm one: "{line}" (R-6).']


def qualified(game: Game, cards: CardSet, state: Any, move: Move, refusal: Illegal) -> Illegal:
    """The refusal, with a word on any card in it that the referee may have wrong."""
    needs = [*game.box.named_by(state, move), *game.box.in_play(state)]
    involved = {card.name: card for card, _ in _with_cards(cards, needs) if mentions(refusal.message, card.name)}
    rule = refusal.rule or ""
    notes = _guessed((card, game.box.guessed_rulings.get(rule, "")) for card in involved.values())
    notes += _board(game, cards, move)
    unread = [name for name, card in involved.items() if set(card.unknown) - game.box.figures]
    if unread and not rule.startswith("R-"):
        notes.append(
            f"The referee has not been told all the abilities of {listed(unread)}."
            " If one allows this, define it, or override (R-6)."
        )
    return Illegal(rule, " ".join([refusal.message, *notes])) if notes else refusal


def mentions(message: str, name: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", message))
