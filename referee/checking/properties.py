"""The properties. Each raises Failure, or returns how many cases it tried."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from referee.cards.problems import InputError
from referee.checking.failures import Broken
from referee.checking.sampling import sample_move
from referee.checking.trial import SAME, Played, Trial, makes
from referee.core.notation.moves import Adjust, Concede, Move
from referee.core.record.header import write_header
from referee.core.record.replay import replay_text
from referee.core.steps import Step
from referee.core.table import Table
from referee.core.verdicts import Illegal, MoveError, Notes

LISTED_MOVES_TRIED, OTHER_MOVES_TRIED, LINES_FORCED = 40, 150, 39

Listing = dict[tuple[object, ...], Move]
"""The legal moves, whatever the order of the lists in them."""


def cards_are_conserved(trial: Trial) -> int:
    moves = 0
    for played in trial:
        rules, playout = played.rules, played.playout
        for _ in played.moves():
            moves += 1
            if faults := playout.dealer.audit(playout.truth):
                raise played.failed(" ".join(faults))
            seen = rules.scores(playout.seen)
            for player, true in rules.scores(playout.truth).items():
                if not seen[player].low <= true.low == true.high <= seen[player].high:
                    raise played.failed(f"{player} has {true}, and a spectator makes it {seen[player]}. {SAME}")
        if (playout.seen.over, rules.winners(playout.seen)) != (playout.truth.over, rules.winners(playout.truth)):
            raise played.failed(f"A spectator is wrong about the result. {SAME}")
    return moves


def listed_moves_are_the_legal_ones(trial: Trial) -> int:
    random, refused = trial.random, 0
    for played in trial:
        rules = played.rules
        for count, step in played.some_moments(8):
            before, listing = deepcopy(step.state), lru_cache(maxsize=1)(_listing)
            played.expect(listing, step, count)
            legal = list(listing(step).values())
            moves = random.sample(legal, min(len(legal), LISTED_MOVES_TRIED))
            for _ in range(OTHER_MOVES_TRIED):
                like = random.choice([None, _any_of(played.playout.seen_moves, random), _any_of(legal, random)])
                move = rules.meant(step.state, sample_move(rules, random, like))
                is_by_hand = isinstance(move, Adjust | Concede) or "Change(" in repr(move)
                if not is_by_hand and not _is_listed(move, step, listing(step)):
                    moves.append(move)
                    refused += 1
            for move in moves:
                played.expect(partial(_is_judged_as_listed, move, listing), step, count, last=move)
            if step.state != before:
                raise played.failed("Judging a move has changed the game.", played.lines(count))
    return refused


def _any_of(moves: Sequence[Move], random: Random) -> Move | None:
    return random.choice(moves) if moves else None


def _listing(step: Step) -> Listing:
    return {_unordered(move): move for move in step.rules.legal_moves(step.state)}


def _unordered(move: Move) -> tuple[object, ...]:
    values = (getattr(move, name) for name in move.__match_args__)
    return type(move), *(tuple(sorted(value, key=str)) if isinstance(value, tuple) else value for value in values)


def _is_listed(move: Move, step: Step, listing: Listing) -> bool:
    return _unordered(move if step.rules.lists_face_down_cards else step.rules.public(move)) in listing


def _is_judged_as_listed(move: Move, listing: Callable[[Step], Listing], step: Step) -> None:
    rules, is_listed = step.rules, _is_listed(move, step, listing(step))
    try:
        rules.judge(step.state, move, Notes())
    except Illegal as refusal:
        if is_listed:
            raise Broken(f"The last move is listed as legal, and is refused. {refusal}") from None
        return
    if not is_listed:
        raise Broken("The last move is accepted, and is not among those listed as legal.")
    if rules.grammar.read(rules.grammar.write(move)) != [move]:
        raise Broken("The last move reads back as another. Give each kind of move its own words.")


def records_read_back(trial: Trial) -> int:
    moves = 0
    for played in trial:
        for _ in played.moves():
            moves += 1
        lines = played.lines()
        text = write_header(played.game, played.rules.setup) + "\n".join(lines + ["undo"] * len(lines))
        try:
            replay = replay_text(text, Path("the record"), lambda name, place: trial.game)
        except InputError as error:
            raise played.failed(str(error)) from None
        if replay.error:
            raise played.failed(f"Read back, the record stops. {replay.error}", lines[: len(replay.steps)])
        state, standings = played.rules.start(), []
        for count, (move, step) in enumerate(zip(played.playout.seen_moves, replay.steps[1:], strict=False), 1):
            standings.append(Table([replace(step, rules=played.rules, state=state)]).as_json())
            state = played.rules.judge(state, move, line=step.verdict.line)
            if step.state != state:
                raise played.failed(f"Read back, the record gives another game. {SAME}", lines[:count])
        for step in replay.steps[len(lines) + 1 :]:
            if Table([step]).as_json() != standings.pop():
                raise played.failed("Undo does not restore the game.", [*lines[: len(standings) + 1], "undo"])
    return moves


def nothing_forced_breaks_a_game(trial: Trial) -> int:
    forced = 0
    for played in trial:
        for count, step in played.some_moments(3):
            forced += _force_some(played, count, step)
    return forced


def _force_some(played: Played, count: int, step: Step) -> int:
    """Overrides, adjustments and concessions, with a legal move now and then."""
    rules, random, has_secret, forced = played.rules, played.trial.random, False, 0
    lines: list[str] = []
    for number in range(1, LINES_FORCED + 1):
        legal: list[Move] = []
        if number % 4 == 0:
            listing = lru_cache(maxsize=1)(_listing)
            played.expect(listing, step, count, lines)
            legal = list(listing(step).values())
        like = random.choice([None, _any_of(played.playout.seen_moves, random)])
        move = random.choice(legal) if legal else rules.meant(step.state, sample_move(rules, random, like))
        line = rules.grammar.write(move) if legal else f"override {rules.grammar.write(move)}"
        outcome = lru_cache(maxsize=1)(partial(_outcome, line, bool(legal), has_secret))
        played.expect(outcome, step, count, lines, line)
        if after := outcome(step):
            step, has_secret = after, has_secret or rules.public(move) != move
            lines.append(line)
            forced += not legal
    return forced


def _outcome(line: str, is_legal: bool, has_secret: bool, step: Step) -> Step | None:
    try:
        after = makes(line, step)
    except MoveError as refusal:
        # A forced face-down card may be one copy too many, and that comes out when it is shown.
        if is_legal and not (has_secret and refusal.rule == "R-2"):
            raise
        return None
    rules = after.rules
    if set(Table([after]).as_json()["scores"]) != set(rules.players):
        raise Broken("Not every player has a score.")
    if not (rules.view(after.state).status and rules.draw(after.state)):
        raise Broken("The table cannot be shown.")
    return after


class Property(NamedTuple):
    claim: str
    cases: str
    """What `run` counts."""
    run: Callable[[Trial], int]
    is_slow: bool = True


PROPERTIES = (
    Property("Bots can play, no card is lost, and a spectator is never wrong", "moves", cards_are_conserved, False),
    Property("The moves that are listed are exactly the legal ones", "refusals", listed_moves_are_the_legal_ones),
    Property("A record reads back as the same game, and undo is exact", "moves", records_read_back),
    Property("No override, adjustment or concession breaks a game", "forced lines", nothing_forced_breaks_a_game),
)
