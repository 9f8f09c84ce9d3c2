"""The course of a Battle: whose turn it is, deciding a Round, Sudden Death, and the next deal."""

from collections.abc import Sequence

from referee.cards.problems import InputError
from referee.cards.words import counted, listed
from referee.core.moves import UNSEEN
from referee.core.setup import Setup
from referee.core.verdicts import Notes
from referee.games.panomachea import power, tracking
from referee.games.panomachea.cards import Catalog
from referee.games.panomachea.state import Battle, Entry, Result, Seat, Tally


class Course:
    """Moves a game on after each move, for one setup."""

    def __init__(self, setup: Setup, catalog: Catalog) -> None:
        self.catalog, self.players, self.options = catalog, setup.players, setup.options
        self.fighter_count = sum(catalog.copies[name] for name in catalog.fighters)
        self.clockwise = {name: self.players[at:] + self.players[:at] for at, name in enumerate(self.players)}

    def first_deal(self) -> Battle:
        """PA-1."""
        tyche_count = sum(self.catalog.copies[name] for name in self.catalog.tyche)
        for option, kind, have in (("fighters", "Fighter", self.fighter_count), ("tyche", "Tyche card", tyche_count)):
            if (each := int(self.options[option])) * len(self.players) > have:
                raise InputError(
                    f"This set has {counted(have, kind)}, too few to deal {len(self.players)} hands of {each}."
                    f" Add cards, or lower the option {option}."
                )
        if sum(self.catalog.copies[name] > 0 for name in self.catalog.worlds) < 2:
            raise InputError("A Battle needs at least two World cards. Add them to the set.")
        seats = {player: self._hand() for player in self.players}
        return Battle(seats, {}, self.players[0], sum(seat.fighters for seat in seats.values()))

    def _hand(self) -> Seat:
        return Seat(int(self.options["fighters"]), int(self.options["tyche"]))

    def undealt(self, state: Battle) -> int:
        return max(self.fighter_count - state.dealt, 0)

    def advance(self, state: Battle, notes: Notes) -> None:
        """Do whatever follows by itself, and work out who the game then waits for."""
        state.to_play = state.to_show = ()
        state.over = False
        if state.losses:
            tracking.name_certain_losses(state, self.catalog)
        if state.world_due:
            return
        entries = state.duel if state.tied else state.field
        played = [entry.player for entry in entries]
        if state.tied:
            waiting = [player for player in state.tied if player not in played and player not in state.conceded]
        else:
            waiting = [
                player
                for player in self.clockwise[state.vanguard]
                if state.seats[player].fighters and player not in played and player not in state.conceded
            ]
        unseen = [entry for entry in entries if entry.fighter == UNSEEN]
        if unseen:
            # One that Cassandra has uncovered is shown before play goes on (PA-12).
            state.to_show = tuple(entry.player for entry in unseen if not waiting or not entry.is_covered)
        if state.to_show:
            return
        if waiting:
            state.to_play = self._may_play(state, waiting)
        elif state.field:
            self._decide(state, notes)
            self.advance(state, notes)
        else:
            self._end_battle(state, notes)

    def _may_play(self, state: Battle, waiting: list[str]) -> tuple[str, ...]:
        if state.tied or state.hijack == "chaos":  # PA-22, PA-14
            return tuple(waiting)
        if state.hijack == "oracle":  # PA-13
            return tuple(player for player in waiting if player != state.vanguard) or (state.vanguard,)
        return (waiting[0],)

    def _decide(self, state: Battle, notes: Notes) -> None:
        catalog = self.catalog
        state.field, state.duel = _face_up(state.field), _face_up(state.duel)
        entries = state.duel if state.tied else state.field
        world = power.boosting_world(state.world, state.field + state.duelled + state.duel, catalog)
        rivals = [entry for entry in entries if entry.player not in state.conceded]
        rivals = rivals or [entry for entry in state.field if entry.player not in state.conceded] or list(state.field)
        best = [entry.player for entry in power.strongest(rivals, world, catalog)]
        tied = [player for player in self.clockwise[state.vanguard] if player in best]
        sums = []
        if notes.wanted and entries:
            sums = power.sum_lines(entries, world, catalog)
            sums += power.remarks(entries, state.world, catalog, self.options["deck"] == "retail")
        if len(tied) > 1 and self.undealt(state) >= len(tied):
            state.tied, state.duelled, state.duel = tuple(tied), state.duelled + state.duel, ()
            notes.extend([f"{listed(tied)} tie. Sudden Death: each plays one more Fighter (PA-22).", *sums])
            return
        after = Notes(sums) if notes.wanted else notes
        if len(tied) > 1:
            after.append(
                f"Too few Fighters are undealt for Sudden Death, and {tied[0]} is nearest the Vanguard (PA-22)."
            )
        first = {entry.player: entry for entry in state.field if entry.player not in state.conceded or entry in rivals}
        order = [first[player] for player in self.clockwise[state.vanguard] if player in first]
        self.settle(state, power.after_steals(first[tied[0]], order, catalog, after), notes, after)

    def settle(self, state: Battle, winner: Entry, notes: Notes, details: Sequence[str] = ()) -> None:
        """PA-16: the winner banks the Field, and the next Round is set up."""
        catalog, before = self.catalog, state.copy()
        before.last, before.since = None, ()
        world = power.boosting_world(state.world, state.field, catalog)
        powers = {entry.player: power.power(entry, world, catalog) for entry in state.field}
        state.last, state.since = Result(winner.player, powers, state.field, before), ()
        escaped = [
            entry
            for entry in state.field
            if entry is not winner and winner.fighter in catalog.fighters[entry.fighter].cannot_be_captured_by
        ]
        spoils = [entry.fighter for entry in state.field if entry not in escaped]
        spoils += [entry.beast for entry in state.field if entry.beast and entry is not winner]
        state.seats[winner.player].bank += tuple(spoils)
        if notes.wanted:
            points = [catalog.fighters[name].points for name in spoils]
            banked = f"{counted(sum(points), 'point')} ({' + '.join(map(str, points))})"
            notes.extend([f"{winner.player} wins Round {state.round} and banks {banked}.", *details])
        for entry in escaped:
            state.seats[entry.player].bank += (entry.fighter,)
            notes.append(f"{winner.fighter} cannot capture {entry.fighter}, who goes to {entry.player}'s Bank (PA-24).")
        if winner.beast:
            state.burned += (winner.beast,)
            notes.append(f"{winner.beast} is burned (PA-15).")
        state.burned += tuple(name for entry in state.field for name in entry.tyche)
        state.burned += tuple(entry.fighter for entry in state.duelled + state.duel if entry.fighter != UNSEEN)
        self._next_round(state, winner, notes)

    def _next_round(self, state: Battle, winner: Entry, notes: Notes) -> None:
        fighter = self.catalog.fighters[winner.fighter]
        playing = [seat for player, seat in state.seats.items() if player not in state.conceded]
        if "extra_round" in fighter.abilities:
            if self.undealt(state) >= len(playing):
                state.dealt += len(playing)
                for seat in playing:
                    seat.fighters += 1
                notes.append(f"{fighter.name} has won, so deal everyone one more Fighter (PA-19).")
            else:
                notes.append(f"Too few Fighters are undealt for {fighter.name} to deal everyone one (PA-19).")
        state.field = state.duel = state.duelled = ()
        state.tied, state.hijack = (), ""
        for seat in state.seats.values():
            seat.banned, seat.tyche_used = (), 0
        goes_on = any(seat.fighters for seat in playing)
        if self.catalog.worlds.get(state.world) != fighter.suit:  # PA-5
            if self.options["world_after_round"] == "random":
                state.world_due = "PA-5" if goes_on else ""
            elif world := self.catalog.world_of(fighter.suit):
                state.world = world
                notes.extend([f"The World becomes {world}."] * goes_on)
        if goes_on:
            state.round += 1
            state.vanguard = self.next_playing(state, self.clockwise[state.vanguard][1])  # PA-2

    def next_playing(self, state: Battle, start: str) -> str:
        return next(player for player in self.clockwise[start] if player not in state.conceded)

    def _end_battle(self, state: Battle, notes: Notes) -> None:
        if state.number >= int(self.options["battles"]):
            state.over = True
            return
        notes.append(f"Battle {state.number} is over. Shuffle every card and deal again (PA-1).")
        for player, seat in state.seats.items():
            state.seats[player] = fresh = self._hand() if player not in state.conceded else Seat(0, 0)
            fresh.bonus, fresh.past = seat.bonus, (*seat.past, Tally(seat.bank, seat.tyche))
        state.vanguard = self.next_playing(state, self.players[state.number % len(self.players)])  # PA-2
        state.number, state.round, state.world, state.world_due = state.number + 1, 1, "", "PA-1"
        state.shown, state.burned, state.stolen, state.assumed = {}, (), (), ()
        state.dealt = sum(seat.fighters for seat in state.seats.values())


def _face_up(entries: tuple[Entry, ...]) -> tuple[Entry, ...]:
    return tuple([entry._replace(is_covered=False) if entry.is_covered else entry for entry in entries])
