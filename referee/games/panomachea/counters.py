"""The numbers that the table can adjust (R-3)."""

from referee.cards.words import counted
from referee.core.verdicts import Notes
from referee.games.panomachea.catalog import Catalog
from referee.games.panomachea.play.power import power_at_stake
from referee.games.panomachea.play.scoring import score_of
from referee.games.panomachea.state import PanomacheaState
from referee.toolkit.counters import Counter
from referee.toolkit.state import Location


def counters(catalog: Catalog) -> list[Counter[PanomacheaState]]:
    def points(state: PanomacheaState, at: Location) -> int:
        return score_of(catalog, state, at.owner).low

    def set_points(state: PanomacheaState, at: Location, value: int, notes: Notes) -> None:
        state.seats[at.owner].bonus += value - points(state, at)
        notes.append(f"{at.owner}'s score is now {score_of(catalog, state, at.owner)}.")

    return [
        Counter("points", low=None, read=points, effect=set_points, key=None),
        # A change of power may decide a Round again, so play/corrections.py makes it.
        Counter("power", low=None, read=lambda state, at: power_at_stake(catalog, state, at.owner), key=None),
        Counter("fighters", label="Fighter count", effect=_set_fighters),
        Counter("tyche", label="Tyche count", effect=_set_tyche),
    ]


def _set_fighters(state: PanomacheaState, at: Location, value: int, notes: Notes) -> None:
    seat = state.seats[at.owner]
    if value > seat.fighters:
        state.dealt += value - seat.fighters
    else:
        seat.burned_unseen += seat.fighters - value
    seat.fighters = value
    notes.append(f"{at.owner} now holds {counted(value, 'Fighter')}.")


def _set_tyche(state: PanomacheaState, at: Location, value: int, notes: Notes) -> None:
    seat = state.seats[at.owner]
    if value < seat.tyche:
        # Any of the known cards may be among those that went.
        for name in seat.known_tyche:
            state.shown[name] -= 1
        seat.known_tyche = ()
    seat.tyche = value
    notes.append(f"{at.owner} now holds {counted(value, 'Tyche card')}.")
