"""R-3: the table changes a counter, moves a card, or decides the last Round again."""

from collections.abc import Callable
from dataclasses import fields, replace

from referee.cards.words import counted
from referee.core.notation.moves import UNSEEN, AdjustCounter, AdjustZone, Move
from referee.core.verdicts import SILENCE, Illegal, Notes
from referee.games.panomachea import power, tracking
from referee.games.panomachea.moves import AdjustWinner, World
from referee.games.panomachea.rounds import Course
from referee.games.panomachea.scoring import score_of
from referee.games.panomachea.state import Battle

Judge = Callable[[Battle, Move, Notes, int, bool], Battle]


def adjust_counter(state: Battle, move: AdjustCounter, course: Course, notes: Notes) -> None:
    seat = state.seats[move.owner]
    if move.counter == "points":
        score = score_of(state, move.owner, course.catalog).low
        seat.bonus += move.change.applied_to(score) - score
        notes.append(f"{move.owner}'s score is now {score_of(state, move.owner, course.catalog)}.")
        return
    value = move.change.applied_to(getattr(seat, move.counter))
    if value < 0:
        raise Illegal("R-3", f"{move.owner} holds {getattr(seat, move.counter)}, and a hand cannot go below none.")
    if move.counter == "fighters":
        state.dealt += max(value - seat.fighters, 0)
        seat.burns += max(seat.fighters - value, 0)
        seat.fighters = value
    else:
        if value < seat.tyche:
            # Any of the known cards may be among those that went.
            for name in seat.known_tyche:
                state.shown[name] -= 1
            seat.known_tyche = ()
        seat.tyche = value
    notes.append(f"{move.owner} now holds {counted(value, 'Fighter' if move.counter == 'fighters' else 'Tyche card')}.")


def adjust_zone(state: Battle, move: AdjustZone, course: Course, notes: Notes) -> None:
    name, is_fighter = move.card, move.card in course.catalog.fighters
    if move.zone in ("bank", "hand") and not move.owner:
        raise Illegal("R-3", f'Whose {move.zone}? Say "adjust {name} to PLAYER {move.zone}".')
    if move.zone == "bank" and not is_fighter:
        raise Illegal("R-3", f"A Bank holds only Fighters. Move {name} to a hand, or to burn.")
    if source := tracking.fetch(state, name, course.catalog, move.source):
        notes.append(f"{name} leaves {source}.")
    else:
        state.dealt += is_fighter and move.source != "hand"
        notes.append(f"{name} had not been seen. If it left a hand, adjust that player's counter too.")
    if move.zone == "bank":
        state.seats[move.owner].bank += (name,)
    elif move.zone == "burn":
        state.burned += (name,)
    elif move.zone == "deck":
        state.shown[name] -= 1
        state.dealt -= is_fighter
    elif is_fighter:
        state.seats[move.owner].fighters += 1
        state.seats[move.owner].known += (name,)
    else:
        state.seats[move.owner].tyche += 1
        state.seats[move.owner].known_tyche += (name,)


def adjust_power(state: Battle, move: AdjustCounter, course: Course, judge: Judge, notes: Notes) -> None:
    """Changes the player's Fighter on the Field; or, between Rounds, the one in the last Round."""

    def change(state: Battle) -> None:
        if state.tied and not state.duel:
            # The tie itself is in question.
            state.duel = tuple(entry for entry in state.duelled[-len(state.tied) :] if entry.player in state.tied)
            state.duelled = state.duelled[: len(state.duelled) - len(state.duel)]
            state.tied = state.tied if state.duel else ()
        entry = state.entry_of(move.owner)
        if entry is None or (entry.fighter == UNSEEN and move.change.sign == "="):
            raise Illegal("R-3", f'{move.owner} has no such Fighter on the Field. Play one "with +2" instead.')
        now = 0
        if entry.fighter != UNSEEN:
            world = power.boosting_world(state.world, state.field + state.duelled + state.duel, course.catalog)
            now = power.power(entry, world, course.catalog)
        state.swap(entry, [replace(entry, modifier=entry.modifier + move.change.applied_to(now) - now)])
        if not entry.is_covered and entry.fighter != UNSEEN:
            notes.append(f"{entry.fighter}'s power goes from {now} to {move.change.applied_to(now)}.")

    if state.field:
        change(state)
    else:
        _decide_again(state, change, course, judge, notes)


def adjust_winner(state: Battle, move: AdjustWinner, course: Course, judge: Judge, notes: Notes) -> None:
    def award(state: Battle) -> None:
        entry = next((entry for entry in state.field if entry.player == move.winner), None)
        if entry is None or move.winner in state.conceded:
            raise Illegal("R-3", f"{move.winner} is not in that Round. Name a player who is.")
        state.world_due = ""
        course.settle(state, entry, notes)

    if state.tied:
        award(state)
    else:
        _decide_again(state, award, course, judge, notes)


def _decide_again(state: Battle, change: Callable[[Battle], None], course: Course, judge: Judge, notes: Notes) -> None:
    """Go back to the end of the last Round, change it, and make the moves since then again."""
    if state.last is None:
        raise Illegal("R-3", "No Round has been decided yet. Finish this one first.")
    again = state.last.before.copy()
    change(again)
    course.advance(again, notes)
    for move, line in state.since:
        try:
            # A World that the Dealer turned up is on the table, whoever won.
            again = judge(again, move, SILENCE, line, isinstance(move, World) and not again.over)
        except Illegal as refusal:
            message = f"Line {line} would then break {refusal.rule}. Undo or amend it first."
            raise Illegal("R-3", message) from None
    again.line = state.line
    for field in fields(Battle):
        setattr(state, field.name, getattr(again, field.name))
