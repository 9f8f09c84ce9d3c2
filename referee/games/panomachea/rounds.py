"""The course of a Battle: whose turn it is, deciding a Round, Sudden Death, and the next deal."""

from collections.abc import Sequence
from dataclasses import replace

from referee.cards.problems import InputError
from referee.cards.words import counted, listed
from referee.core.notation.moves import UNSEEN
from referee.core.setup import Setup
from referee.core.verdicts import Notes
from referee.games.panomachea import power, tracking
from referee.games.panomachea.cards import TYCHE_PENALTY, Catalog
from referee.games.panomachea.state import Battle, Entry, Names, Result, Seat, Tally


class Course:
    """Moves a game on after each move, for one setup."""

    def __init__(self, setup: Setup, catalog: Catalog) -> None:
        self.catalog, self.players, self.options = catalog, setup.players, setup.options
        self.fighter_count = len(catalog.piles[0])
        self.clockwise = {name: self.players[at:] + self.players[:at] for at, name in enumerate(self.players)}

    def first_deal(self) -> Battle:
        """PA-1."""
        tyche_count = len(self.catalog.piles[1])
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
        if state.tied:
            entries, waiting = state.duel, list(state.tied)
        else:
            entries, waiting = state.field, []
            for player in self.clockwise[state.vanguard]:
                if state.seats[player].fighters:
                    waiting.append(player)
        if state.conceded:
            waiting = [player for player in waiting if player not in state.conceded]
        for entry in entries:
            if entry.player in waiting:
                waiting.remove(entry.player)
        for entry in entries:
            # One that Cassandra has uncovered is shown before play goes on (PA-12).
            if entry.fighter == UNSEEN and not (waiting and entry.is_covered):
                state.to_show += (entry.player,)
        if state.to_show:
            return
        if waiting:
            state.to_play = self._in_any_order(state, waiting) if state.tied or state.hijack else (waiting[0],)
        elif state.field:
            self._decide(state, notes)
            self.advance(state, notes)
        else:
            self._end_battle(state, notes)

    def _in_any_order(self, state: Battle, waiting: list[str]) -> tuple[str, ...]:
        if state.tied or state.hijack == "chaos":  # PA-22, PA-14
            return tuple(waiting)
        return tuple(player for player in waiting if player != state.vanguard) or (state.vanguard,)  # PA-13

    def _decide(self, state: Battle, notes: Notes) -> None:
        catalog = self.catalog
        for entry in state.field + state.duel:
            if entry.is_covered:
                state.swap(entry, [replace(entry, is_covered=False)])
        first = state.field
        if state.conceded:
            first = tuple(entry for entry in first if entry.player not in state.conceded) or first
        rivals = (state.duel and [entry for entry in state.duel if entry.player not in state.conceded]) or first
        world = power.boosting_world(state.world, state.field + state.duelled + state.duel, catalog)
        order, tied = self.clockwise[state.vanguard], power.strongest(rivals, world, catalog)
        if len(tied) > 1:
            tied = sorted(tied, key=lambda entry: order.index(entry.player))
        details = notes
        if notes.wanted:
            details = self._working(state, world, notes)
        if len(tied) > 1:
            if self.undealt(state) >= len(tied):
                _begin_sudden_death(state, tuple(entry.player for entry in tied), notes, details)
                return
            nearest = f"{tied[0].player} is nearest the Vanguard"
            details.append(f"Too few Fighters are undealt for Sudden Death. {nearest} (PA-22).")
        winner, thieves = first[0], []
        for entry in first:
            if entry.player == tied[0].player:
                winner = entry
            if catalog.fighters[entry.fighter].steals_victory_from:
                thieves.append(entry)
        if thieves:
            thieves.sort(key=lambda entry: order.index(entry.player))
            winner = power.after_steals(winner, thieves, catalog, details)
        self.settle(state, winner, notes, details)

    def _working(self, state: Battle, world: str, said: Notes) -> Notes:
        """Each sum, and whatever else bears on the result and has not just been said."""
        entries = state.duel or state.field
        remarks = power.remarks(entries, state.world, self.catalog, self.options["deck"] == "retail")
        out = [entry for entry in entries if entry.player in state.conceded]
        remarks += [f"{entry.player} has conceded, so {entry.fighter} cannot win (R-5)." for entry in out]
        if state.duel:
            replaced = [entry.player for entry in entries if entry.hand_size and entry not in out]
            deal = f", and deal one more Fighter to {listed(replaced)}" if replaced else ""
            remarks.append(f"Burn {listed(entry.fighter for entry in entries)}{deal} (PA-22).")
        return Notes(power.sum_lines(entries, world, self.catalog) + [line for line in remarks if line not in said])

    def settle(self, state: Battle, winner: Entry, notes: Notes, details: Sequence[str] = ()) -> None:
        """PA-16: the winner banks the Field, and the next Round is set up."""
        catalog, before = self.catalog, state.copy()
        before.last, before.since = None, ()
        state.last, state.since = Result(winner.player, before), ()
        spoils: Names = ()
        escaped = []
        for entry in state.field:
            if entry is not winner and winner.fighter in catalog.fighters[entry.fighter].cannot_be_captured_by:
                escaped.append(entry)
            else:
                spoils += (entry.fighter,)
            if entry.beast and entry is not winner:
                spoils += (entry.beast,)
            state.burned += entry.tyche
        state.seats[winner.player].bank += spoils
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
        for entry in state.duelled + state.duel:
            state.burned += (entry.fighter,) if entry.fighter != UNSEEN else ()
        self._next_round(state, winner, notes)

    def _next_round(self, state: Battle, winner: Entry, notes: Notes) -> None:
        fighter = self.catalog.fighters[winner.fighter]
        if "extra_round" in fighter.abilities:
            playing = [seat for player, seat in state.seats.items() if player not in state.conceded]
            if self.undealt(state) >= len(playing):
                state.dealt += len(playing)
                for seat in playing:
                    seat.fighters += 1
                notes.append(f"{fighter.name} has won, so deal everyone one more Fighter (PA-19).")
            else:
                notes.append(f"Too few Fighters are undealt for {fighter.name} to deal everyone one (PA-19).")
        state.field = state.duel = state.duelled = ()
        state.tied, state.hijack = (), ""
        goes_on = False
        for player, seat in state.seats.items():
            seat.banned, seat.tyche_used = (), 0
            goes_on = goes_on or (seat.fighters > 0 and player not in state.conceded)
        if self.catalog.worlds.get(state.world) != fighter.suit:  # PA-5
            if self.options["world_after_round"] == "random":
                state.world_due = "PA-5" if goes_on else ""
            elif world := self.catalog.world_of.get(fighter.suit):
                state.world = world
                if goes_on and notes.wanted:
                    notes.extend([f"The World becomes {world}.", *self.catalog.read_out(world)])
        if goes_on:
            state.round += 1
            state.vanguard = self.next_playing(state, self.clockwise[state.vanguard][1])  # PA-2

    def next_playing(self, state: Battle, start: str) -> str:
        if start not in state.conceded:
            return start
        return next(player for player in self.clockwise[start] if player not in state.conceded)

    def _end_battle(self, state: Battle, notes: Notes) -> None:
        if state.number >= int(self.options["battles"]):
            state.over = True
            return
        notes.append(f"Battle {state.number} is over. Shuffle every card and deal again (PA-1).")
        for player, seat in state.seats.items():
            if seat.tyche:
                held = counted(seat.tyche, "Tyche card")
                notes.append(f"{player} loses {seat.tyche * TYCHE_PENALTY} points for {held} still held (PA-23).")
            state.seats[player] = fresh = self._hand() if player not in state.conceded else Seat(0, 0)
            fresh.bonus, fresh.past = seat.bonus, (*seat.past, Tally(seat.bank, seat.tyche))
        state.vanguard = self.next_playing(state, self.players[state.number % len(self.players)])  # PA-2
        state.number, state.round, state.world, state.world_due = state.number + 1, 1, "", "PA-1"
        state.shown, state.burned, state.stolen, state.assumed = {}, (), (), ()
        state.dealt = sum(seat.fighters for seat in state.seats.values())


def _begin_sudden_death(state: Battle, tied: Names, notes: Notes, details: Sequence[str]) -> None:
    state.tied, state.duelled, state.duel = tied, state.duelled + state.duel, ()
    notes.extend([f"{listed(tied)} tie. Sudden Death: each plays one more Fighter (PA-22).", *details])
    if empty_handed := [player for player in tied if not state.seats[player].fighters]:
        notes.append(f"The Dealer turns up an undealt Fighter for {listed(empty_handed)}.")
