"""One line judged: a move, an `undo` or an `override` (R-3), a `define` (R-6), or new card definitions."""

from dataclasses import dataclass, field, replace
from typing import Any

from referee.cards.model import CardSet
from referee.cards.problems import InputError, Problems
from referee.cards.words import listed, name_key
from referee.cards.yamlfile import as_text, flow
from referee.core.defining import needs
from referee.core.defining.cards import all_paths, defined
from referee.core.defining.columns import type_of
from referee.core.defining.line import is_definition, read_definition, write_definition
from referee.core.game import Game
from referee.core.notation.grammar import new_names
from referee.core.notation.moves import Move, values_in
from referee.core.notation.scanning import split_words
from referee.core.rules import Rules
from referee.core.setup import Setup
from referee.core.verdicts import Ambiguous, Illegal, Mistake, NeedsValues, Notes, Unreadable, Verdict


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """An accepted line, and the game after it."""

    verdict: Verdict
    game: Game
    rules: Rules[Any]
    state: Any
    standing_move: str = ""
    """The move that `undo` would take back."""
    undoes_to: "Step | None" = field(default=None, repr=False)
    written: str = field(default="", repr=False)
    """The line for the record. Unlike the verdict's, it may name a face-down card, so it is never shown."""
    move: Move | None = field(default=None, repr=False)
    """The standing move, with any face-down card's name."""

    @property
    def can_redo(self) -> bool:
        """Whether this is an `undo`, which can be taken back until anything else is recorded."""
        return self.verdict.move == "undo"


def first_step(game: Game, setup: Setup) -> Step:
    rules = game.rules(setup)
    state = rules.start()
    if setup.cards.is_retail:
        try:
            needs.check_known(game, setup.cards, game.box.in_play(state))
        except NeedsValues as need:
            raise InputError(
                f"{need.reason} Put that in the card file, or leave the card out of the position."
            ) from None
    return Step(Verdict("", 0, ()), game, rules, state)


def judge_line(now: Step, text: str, line: int, as_written: bool = False, is_trial: bool = False) -> Step:
    """The step that `text` leads to. A replay keeps the words `as_written`; otherwise they get their full form."""
    if "\n" in (text := text.strip()) or "\r" in text:
        raise Unreadable("Give one move at a time, on one line.")
    words = split_words(text[:40])
    first = words[0].key if words and not words[0].is_quoted else ""
    if first == "undo" and is_undo(text):
        return _undo(now, line)
    if is_definition(text, now.rules.players):
        return _define(now, text, line)
    force = first == "override"
    if force:
        text = text[words[1].start :] if len(words) > 1 else ""
    move = _whose(now, [now.rules.meant(now.state, move) for move in _read(now, text)], force)
    notes = Notes()
    notes.is_trial = is_trial
    if force and (obstacle := _obstacle(now, move, force)):
        notes.append(f"The table overrides {obstacle}.")
    state = _judge(now, move, notes, line, force)
    prefix = "override " if force else ""
    written = prefix + (text if as_written else now.rules.grammar.write(move))
    public = now.rules.public(move)
    said = written if public is move else prefix + now.rules.grammar.write(public)
    return Step(Verdict(said, line, tuple(notes)), now.game, now.rules, state, said, now, written, move)


def is_undo(text: str) -> bool:
    words = split_words(text.strip()[:40])
    return len(words) == 1 and words[0].key == "undo" and not words[0].is_quoted


def _read(now: Step, text: str) -> list[Move]:
    """The moves that `text` may be, provided that the values which they need are known."""
    cards = now.rules.setup.cards
    try:
        moves = now.rules.grammar.read(text, cards.is_partial)
        if cards.is_partial and any(map(cards.find, new_names(moves[0]))):
            return now.rules.grammar.read(text)  # A known card stands where it cannot, and this says so.
    except Unreadable as error:
        raise needs.with_advice(now.rules.grammar, cards, text, error) from None
    if cards.is_partial:
        needs.check_new_cards(now.game, cards, now.state, moves)
    return moves


def _judge(now: Step, move: Move, notes: Notes, line: int, force: bool) -> Any:
    game, cards = now.game, now.rules.setup.cards
    if not cards.is_retail:
        return now.rules.judge(now.state, move, notes, line, force)
    needs.check_known(game, cards, game.box.named_by(now.state, move))
    try:
        state = now.rules.judge(now.state, move, notes, line, force)
    except Illegal as refusal:
        raise needs.qualified(game, cards, now.state, move, refusal) from None
    # A card can also come into play by an ability, or by an adjustment.
    needs.check_known(game, cards, game.box.in_play(state))
    notes.extend(needs.remarks(game, cards, now.state, move, state))
    return state


def _define(now: Step, text: str, line: int) -> Step:
    """Like a `cards` line, it is not a move: `undo` passes over it."""
    name, values = read_definition(text, all_paths(now.game))
    old = next(iter(now.rules.setup.cards.named(name)), None)
    name = old.name if old else name
    cards, notes = defined(now.game, now.rules.setup.cards, name, values)
    if old and (new := cards.find(name)):
        if type_of(new) != type_of(old) and _has_appeared(now, name):
            raise Unreadable(f"{name} is in this game already, so it cannot change its type. Undo its moves first.")
        if set(new.unknown) - set(old.unknown) and _has_appeared(now, name):
            raise Unreadable(f"{name} is in this game already, so a value cannot become unknown. Give the right one.")
    written = write_definition(name, values)
    rules = now.game.rules(replace(now.rules.setup, cards=cards))
    return replace(now, verdict=Verdict(written, line, tuple(notes)), rules=rules, written=written)


def _has_appeared(now: Step, name: str) -> bool:
    """Whether the position or a move that still stands may have named the card."""
    step, lines = now, [flow(now.rules.setup.position)]
    while step.undoes_to:
        lines += [str(value) for value in values_in(step.move)]
        step = step.undoes_to
    return any(needs.mentions(name_key(text), name_key(name)) for text in lines)


def _undo(now: Step, line: int) -> Step:
    if now.undoes_to is None:
        raise Illegal("R-3", "There is no move to take back.")
    verdict = Verdict("undo", line, (f"Took back: {now.standing_move}",))
    return replace(now.undoes_to, verdict=verdict, rules=now.rules, written="undo")


def _obstacle(now: Step, move: Move, force: bool) -> str:
    """The ruling that the move breaks, if any."""
    try:
        now.rules.check(now.state, move)
    except Illegal as refusal:
        return str(refusal.rule)
    except Mistake:
        if not force:
            raise
        return "a check that has a mistake in its code"
    return ""


def _whose(now: Step, moves: list[Move], force: bool) -> Move:
    """Of one move offered for each player, the one that was meant."""
    if len(moves) == 1:
        return moves[0]
    expected = now.rules.likely_players(now.state, moves[0])
    awaited = [move for move in moves if move.player in expected]
    legal = [move for move in moves if not _obstacle(now, move, force)]
    likely = [move for move in awaited if force or move in legal] or legal or awaited or moves
    if len(likely) > 1 and (legal or force):
        names = [move.player for move in likely]
        raise Ambiguous(f"Whose move is this? Start the line with {listed(names, 'or')}.")
    return likely[0]


def change_cards(now: Step, cards: CardSet, line: int, problems: Problems) -> Step:
    """New definitions from this line on. A card that they leave out stays, since it may be on the table."""
    game, old = now.game, now.rules.setup.cards
    for card in cards:
        known = old.find(card.name)
        if known and known.name != card.name:
            problems.error(card.place("name"), f'This game spells it "{known.name}". Keep that spelling.')
        kinds = [name_key(as_text(each.fields.get("type"))) for each in (card, known or card)]
        if kinds[0] != kinds[1]:
            problems.error(card.place("type"), f"It is a {kinds[1]} in this game, and a card cannot change its type.")
    kept = tuple(card for card in old if not cards.find(card.name))
    merged = game.checked(replace(old, cards=cards.cards + kept), problems, at_table=True)
    for card in merged:
        if (known := old.find(card.name)) and (lost := set(card.unknown) - set(known.unknown)):
            problems.error(card.place(min(lost)), "This game knows that value already. Give it here too.")
    problems.raise_errors()
    changed = [card.name for card in cards if not (known := old.find(card.name)) or known.fields != card.fields]
    notes = [f"New definitions: {_some(changed)}." if changed else "No card has changed."]
    if kept:
        notes.append(f"Kept as they were: {_some([card.name for card in kept])}. Use count: 0 to take a card out.")
    rules = game.rules(replace(now.rules.setup, cards=merged))
    return replace(now, verdict=Verdict("cards", line, tuple(notes)), rules=rules)


def _some(names: list[str], most: int = 8) -> str:
    return listed(names if len(names) <= most + 1 else [*names[:most], f"{len(names) - most} more"])
