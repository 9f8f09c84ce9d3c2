"""R-3: the table changes a Fighter's power or a Round's winner, which may mean deciding the last Round again."""

from collections.abc import Callable

from referee.core.notation.moves import UNSEEN, AdjustCounter, AdjustZone, Move
from referee.core.verdicts import SILENCE, Illegal, Notes
from referee.games.panomachea.catalog import Catalog
from referee.games.panomachea.moves import AdjustWinner, World
from referee.games.panomachea.play import power
from referee.games.panomachea.play.rounds import Rounds
from referee.games.panomachea.state import EndedBattle, PanomacheaState

MAX_MOVES_SINCE = 200
"""A Round can be decided again for this many moves. Each state lists them, so with no limit memory is quadratic."""

Judge = Callable[[PanomacheaState, Move, Notes, int, bool], PanomacheaState]


def remember(state: PanomacheaState, move: Move) -> None:
    """Keep a move, to make it again if the last Round is corrected. One move past the limit marks it as passed."""
    if state.last_round and len(state.moves_since) <= MAX_MOVES_SINCE:
        state.moves_since += ((move, state.line),)


def return_to_battle(catalog: Catalog, state: PanomacheaState, ended: EndedBattle, move: Move, notes: Notes) -> None:
    """R-4: a change to the cards straight after a Battle carries out its last Round's text, so it belongs to it."""
    state.battle_end = None
    if not (
        isinstance(move, AdjustZone) or (isinstance(move, AdjustCounter) and move.counter in ("fighters", "tyche"))
    ):
        return
    counts = f"counts before Battle {ended.table.battle} ends (R-4)."
    if catalog.has_first_rules:
        notes.append(f"This game began under earlier rules. Today such a change {counts}")
    else:
        notes.append(f"This {counts}")
        line = state.line
        state.become(ended.table)
        state.line = line


def adjust_power(state: PanomacheaState, move: AdjustCounter, rounds: Rounds, judge: Judge, notes: Notes) -> None:
    """Changes the player's Fighter on the Field; or, between Rounds, the one in the last Round."""

    def change(state: PanomacheaState) -> None:
        if state.tied and not state.sudden_death:
            _reopen_tie(state)
        played = state.played_by(move.owner)
        if played is None or (played.fighter == UNSEEN and move.change.sign == "="):
            raise Illegal("R-3", f'{move.owner} has no such Fighter on the Field. Play one "with +2" instead.')
        old = power.power_at_stake(rounds.catalog, state, move.owner) or 0
        new = move.change.applied_to(old)
        state.swap(played, played._replace(modifier=played.modifier + new - old))
        if not played.is_hidden:
            notes.append(f"{played.fighter}'s power goes from {old} to {new}.")

    if state.field:
        change(state)
    else:
        _decide_again(state, change, rounds, judge, notes)


def _reopen_tie(state: PanomacheaState) -> None:
    """Put the Fighters that have just tied at stake again: those of the last pass of Sudden Death, or the Field."""
    last_pass = state.past_sudden_death[-len(state.tied) :]
    state.sudden_death = tuple(played for played in last_pass if played.player in state.tied)
    if state.sudden_death:
        state.past_sudden_death = state.past_sudden_death[: -len(state.sudden_death)]
    else:
        state.tied = ()


def adjust_winner(state: PanomacheaState, move: AdjustWinner, rounds: Rounds, judge: Judge, notes: Notes) -> None:
    def award(state: PanomacheaState) -> None:
        played = state.on_field(move.winner)
        if played is None or move.winner in state.conceded:
            raise Illegal("R-3", f"{move.winner} is not in that Round. Name a player who is.")
        state.world_due = ""
        rounds.settle(state, played, notes, decider=state.played_by(move.winner))

    if state.tied:
        award(state)
    else:
        _decide_again(state, award, rounds, judge, notes)


def _decide_again(
    state: PanomacheaState, change: Callable[[PanomacheaState], None], rounds: Rounds, judge: Judge, notes: Notes
) -> None:
    """Go back to the end of the last Round, change it, and make the moves since then again."""
    if state.last_round is None:
        raise Illegal("R-3", "No Round has been decided yet. Finish this one first.")
    if len(state.moves_since) > MAX_MOVES_SINCE:
        limit = f"A Round can be decided again for {MAX_MOVES_SINCE} moves, and more have been made since."
        raise Illegal("R-3", f"{limit} Move its cards with adjust instead.")
    again = state.last_round.before.copy()
    change(again)
    rounds.advance(again, notes)
    for move, line in state.moves_since:
        # A World that the Dealer turned up is on the table, whoever won.
        is_forced = isinstance(move, World) and not again.over
        try:
            again = judge(again, move, SILENCE, line, is_forced)
        except Illegal as refusal:
            raise Illegal("R-3", f"Line {line} would then break {refusal.rule}. Undo or amend it first.") from None
    again.line = state.line
    state.become(again)
