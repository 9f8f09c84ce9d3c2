"""One line judged: a move, an `undo` or an `override` (R-3), or new card definitions."""

from dataclasses import dataclass, field, replace
from typing import Any

from referee.cards.model import CardSet
from referee.cards.problems import Problems
from referee.cards.words import listed, name_key
from referee.cards.yamlfile import as_text
from referee.core.game import Game
from referee.core.notation.moves import Move
from referee.core.notation.scanning import split_words
from referee.core.rules import Rules
from referee.core.setup import Setup
from referee.core.verdicts import Ambiguous, Illegal, Notes, Unreadable, Verdict


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """An accepted line, and the game after it."""

    verdict: Verdict
    rules: Rules[Any]
    state: Any
    standing_move: str = ""
    """The move that `undo` would take back."""
    undoes_to: "Step | None" = field(default=None, repr=False)
    written: str = field(default="", repr=False)
    """The line for the record. Unlike the verdict's, it may name a face-down card, so it is never shown."""


def first_step(game: Game, setup: Setup) -> Step:
    rules = game.rules(setup)
    return Step(Verdict("", 0, ()), rules, rules.start())


def judge_line(now: Step, text: str, line: int, as_written: bool = False, is_trial: bool = False) -> Step:
    """The step that `text` leads to. A replay keeps the words `as_written`; otherwise they get their full form."""
    if "\n" in (text := text.strip()) or "\r" in text:
        raise Unreadable("Give one move at a time, on one line.")
    words = split_words(text[:40])
    first = words[0].key if words and not words[0].is_quoted else ""
    if first == "undo" and len(words) == 1:
        return _undo(now, line)
    force = first == "override"
    if force:
        text = text[words[1].start :] if len(words) > 1 else ""
    move = _whose(now, [now.rules.meant(now.state, move) for move in now.rules.grammar.read(text)], force)
    notes = Notes()
    notes.is_trial = is_trial
    if force and (refusal := _refusal(now, move)):
        notes.append(f"The table overrides {refusal.rule}.")
    state = now.rules.judge(now.state, move, notes, line, force)
    prefix = "override " if force else ""
    written = prefix + (text if as_written else now.rules.grammar.write(move))
    public = now.rules.public(move)
    said = written if public is move else prefix + now.rules.grammar.write(public)
    return Step(Verdict(said, line, tuple(notes)), now.rules, state, said, now, written)


def _undo(now: Step, line: int) -> Step:
    if now.undoes_to is None:
        raise Illegal("R-3", "There is no move to take back.")
    verdict = Verdict("undo", line, (f"Took back: {now.standing_move}",))
    return replace(now.undoes_to, verdict=verdict, rules=now.rules, written="undo")


def _refusal(now: Step, move: Move) -> Illegal | None:
    try:
        now.rules.check(now.state, move)
    except Illegal as refusal:
        return refusal
    return None


def _whose(now: Step, moves: list[Move], force: bool) -> Move:
    """Of one move offered for each player, the one that was meant."""
    if len(moves) == 1:
        return moves[0]
    expected = now.rules.likely_players(now.state, moves[0])
    awaited = [move for move in moves if move.player in expected]
    legal = [move for move in moves if not _refusal(now, move)]
    likely = [move for move in awaited if force or move in legal] or legal or awaited or moves
    if len(likely) > 1 and (legal or force):
        names = [move.player for move in likely]
        raise Ambiguous(f"Whose move is this? Start the line with {listed(names, 'or')}.")
    return likely[0]


def change_cards(game: Game, now: Step, cards: CardSet, line: int, problems: Problems) -> Step:
    """New definitions from this line on. A card that they leave out stays, since it may be on the table."""
    old = now.rules.setup.cards
    for card in cards:
        known = old.find(card.name)
        if known and known.name != card.name:
            problems.error(card.place("name"), f'This game spells it "{known.name}". Keep that spelling.')
        kinds = [name_key(as_text(each.fields.get("type"))) for each in (card, known or card)]
        if kinds[0] != kinds[1]:
            problems.error(card.place("type"), f"It is a {kinds[1]} in this game, and a card cannot change its type.")
    kept = tuple(card for card in old if not cards.find(card.name))
    merged = game.checked(replace(old, cards=cards.cards + kept), problems)
    changed = [card.name for card in cards if not (known := old.find(card.name)) or known.fields != card.fields]
    notes = [f"New definitions: {_some(changed)}." if changed else "No card has changed."]
    if kept:
        notes.append(f"Kept as they were: {_some([card.name for card in kept])}. Use count: 0 to take a card out.")
    rules = game.rules(replace(now.rules.setup, cards=merged))
    return replace(now, verdict=Verdict("cards", line, tuple(notes)), rules=rules)


def _some(names: list[str], most: int = 8) -> str:
    return listed(names if len(names) <= most + 1 else [*names[:most], f"{len(names) - most} more"])
