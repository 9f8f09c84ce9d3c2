"""The course of a Battle: whose turn it is, deciding a Round, Sudden Death, and the next deal."""

from collections.abc import Mapping, Sequence

from referee.cards.problems import InputError
from referee.cards.words import counted, listed
from referee.core.notation.moves import UNSEEN
from referee.core.verdicts import SILENCE, Notes
from referee.games.panomachea.cards import TYCHE_PENALTY
from referee.games.panomachea.catalog import Catalog
from referee.games.panomachea.play import power, tracking
from referee.games.panomachea.state import DecidedRound, EndedBattle, PanomacheaState, PlayedFighter, Seat, Tally
from referee.toolkit.turns import TurnOrder

_EARLIER = "This game began under earlier rules."


class Rounds:
    """Moves a game on after each move, for one setup."""

    def __init__(self, catalog: Catalog, turns: TurnOrder, options: Mapping[str, int | str]) -> None:
        self.catalog, self.turns, self.players, self.options = catalog, turns, turns.players, options

    def first_deal(self) -> PanomacheaState:
        """PA-1."""
        piles = (
            ("fighters", "Fighter", self.catalog.fighter_count),
            ("tyche", "Tyche card", len(self.catalog.all_tyche)),
        )
        for option, kind, have in piles:
            each = int(self.options[option])
            if each * len(self.players) > have:
                raise InputError(
                    f"This set has {counted(have, kind)}, too few to deal {len(self.players)} hands of {each}."
                    f" Add cards, or lower the option {option}."
                )
        if len([name for name in self.catalog.worlds if self.catalog.copies[name]]) < 2:
            raise InputError("A Battle needs at least two World cards. Add them to the set.")
        seats = {player: self._hand() for player in self.players}
        dealt = sum(seat.fighters for seat in seats.values())
        return PanomacheaState(seats=seats, shown={}, vanguard=self.players[0], dealt=dealt)

    def _hand(self) -> Seat:
        return Seat(int(self.options["fighters"]), int(self.options["tyche"]))

    def undealt(self, state: PanomacheaState) -> int:
        return max(self.catalog.fighter_count - state.dealt, 0)

    def advance(self, state: PanomacheaState, notes: Notes) -> None:
        """Do whatever follows by itself, and work out who the game then waits for."""
        state.to_play = state.to_show = ()
        was_over, state.over = state.over, False
        if state.losses:
            tracking.name_certain_losses(self.catalog, state)
        if state.world_due:
            return
        at_stake = state.sudden_death if state.tied else state.field
        waiting = self._yet_to_play(state, at_stake)
        for played in at_stake:
            # A covered Fighter waits until all have played. One that Cassandra has uncovered does not (PA-12).
            if played.fighter == UNSEEN and not (waiting and played.is_covered):
                state.to_show += (played.player,)
        if state.to_show:
            return
        if waiting:
            state.to_play = _in_any_order(state, waiting) if state.tied or state.vanguard_tyche else (waiting[0],)
        elif state.field:
            self._decide(state, notes)
            self.advance(state, notes)
        elif was_over and state.battle >= int(self.options["battles"]):
            state.over = True
        else:
            self._end_battle(state, notes)

    def remind_before_last_fighter(self, state: PanomacheaState, notes: Notes) -> None:
        """R-4: the next Fighter may decide the Round."""
        at_stake = state.sudden_death if state.tied else state.field
        if at_stake and len(self._yet_to_play(state, at_stake)) == 1:
            notes.extend([line for line in self.catalog.read_out(*_face_up(state)) if line not in notes])

    def _yet_to_play(self, state: PanomacheaState, at_stake: Sequence[PlayedFighter]) -> list[str]:
        waiting = []
        for player in state.tied or self.turns.clockwise[state.vanguard]:
            has_a_fighter = state.tied or state.seats[player].fighters  # In Sudden Death, the Dealer supplies one.
            if has_a_fighter and player not in state.conceded:
                waiting.append(player)
        for played in at_stake:
            if played.player in waiting:
                waiting.remove(played.player)
        return waiting

    def _decide(self, state: PanomacheaState, notes: Notes) -> None:
        """All have played: find the winner, or begin Sudden Death."""
        for played in state.field + state.sudden_death:
            if played.is_covered:
                state.swap(played, played._replace(is_covered=False))
        field, rivals = state.field, state.sudden_death
        if state.conceded:
            field, rivals = _contending(state, field) or field, _contending(state, rivals)
        world = power.boosting_world(self.catalog, state.world, state.all_played)
        tied = [played.player for played in power.strongest(self.catalog, rivals or field, world)]
        details = self._working(state, world, notes) if notes.wanted else notes
        order = self.turns.clockwise[state.vanguard]
        if len(tied) > 1:
            tied.sort(key=order.index)
            if self.undealt(state) >= len(tied):
                _begin_sudden_death(state, tuple(tied), notes, details)
                return
            details.append(f"Too few Fighters are undealt for Sudden Death. {tied[0]} is nearest the Vanguard (PA-22).")
        decider = self._sudden_death_winner(state, tied[0], rivals, details) if rivals else None
        # After Sudden Death too, the winning Fighter is the one on the Field (PA-22).
        winner = state.on_field(decider.player if decider else tied[0]) or field[0]
        self.settle(state, self._after_steals(state, winner, field, details), notes, details, decider)

    def _after_steals(
        self, state: PanomacheaState, winner: PlayedFighter, fighters: Sequence[PlayedFighter], notes: Notes
    ) -> PlayedFighter:
        thieves = [played for played in fighters if played.fighter in self.catalog.having["steals_victory_from"]]
        if not thieves:
            return winner
        thieves.sort(key=lambda played: self.turns.clockwise[state.vanguard].index(played.player))
        return power.after_steals(self.catalog, winner, thieves, notes)

    def _sudden_death_winner(
        self, state: PanomacheaState, highest: str, rivals: Sequence[PlayedFighter], notes: Notes
    ) -> PlayedFighter:
        strongest = next(played for played in rivals if played.player == highest)
        if not self.catalog.has_first_rules:
            return self._after_steals(state, strongest, rivals, notes)
        if (thief := self._after_steals(state, strongest, rivals, SILENCE)) is not strongest:
            notes.append(f"{_EARLIER} Today {thief.fighter} would steal Sudden Death for {thief.player} (PA-22).")
        return strongest

    def _working(self, state: PanomacheaState, world: str, said: Notes) -> Notes:
        """Each sum, and whatever else bears on the result and has not just been said."""
        fighters = state.sudden_death or state.field
        remarks = power.remarks(self.catalog, fighters, state.world, self.options["deck"] == "retail")
        remarks += [line for line in self.catalog.read_out(*_face_up(state)) if line not in remarks]
        out = [played for played in fighters if played.player in state.conceded]
        remarks += [f"{played.player} has conceded, so {played.fighter} cannot win (R-5)." for played in out]
        if state.sudden_death:
            replaced = [played.player for played in fighters if played.hand_size and played not in out]
            deal = f", and deal one more Fighter to {listed(replaced)}" if replaced else ""
            remarks.append(f"Burn {listed(played.fighter for played in fighters)}{deal} (PA-22).")
        return Notes(power.sum_lines(self.catalog, fighters, world) + [line for line in remarks if line not in said])

    def settle(
        self,
        state: PanomacheaState,
        winner: PlayedFighter,
        notes: Notes,
        details: Sequence[str] = (),
        decider: PlayedFighter | None = None,
    ) -> None:
        """PA-16: the winner banks the Field, and the next Round is set up. `decider` has won Sudden Death."""
        catalog, before = self.catalog, state.copy()
        before.last_round, before.moves_since = None, ()
        state.last_round, state.moves_since = DecidedRound(winner.player, before), ()
        spoils: tuple[str, ...] = ()
        escaped = []
        for played in state.field:
            if played is not winner and winner.fighter in catalog.fighters[played.fighter].cannot_be_captured_by:
                escaped.append(played)
            else:
                spoils += (played.fighter,)
            if played.beast and played is not winner:
                spoils += (played.beast,)
            state.burned += played.tyche
        state.seats[winner.player].bank += spoils
        if notes.wanted:
            points = [catalog.fighters[name].points for name in spoils]
            banked = f"{counted(sum(points), 'point')} ({' + '.join(map(str, points))})"
            notes.extend([f"{winner.player} wins Round {state.round} and banks {banked}.", *details])
        for played in escaped:
            state.seats[played.player].bank += (played.fighter,)
            bank = f"{played.player}'s Bank"
            notes.append(f"{winner.fighter} cannot capture {played.fighter}, who goes to {bank} (PA-24).")
        if winner.beast:
            state.burned += (winner.beast,)
            notes.append(f"{winner.beast} is burned (PA-15).")
        for played in state.past_sudden_death + state.sudden_death:
            if played.fighter != UNSEEN:
                state.burned += (played.fighter,)
        if winner.fighter in catalog.having["extra_round"]:
            self._deal_one_more(state, winner.fighter, notes)
        elif decider and decider.fighter in catalog.having["extra_round"]:
            if catalog.has_first_rules:
                notes.append(f"{_EARLIER} Today {decider.fighter} would deal everyone one more Fighter (PA-22).")
            else:
                self._deal_one_more(state, decider.fighter, notes)
        self._next_round(state, winner, notes)

    def _deal_one_more(self, state: PanomacheaState, hades: str, notes: Notes) -> None:
        playing = self.turns.playing(state)
        if self.undealt(state) < len(playing):
            notes.append(f"Too few Fighters are undealt for {hades} to deal everyone one (PA-19).")
            return
        state.dealt += len(playing)
        for player in playing:
            state.seats[player].fighters += 1
        notes.append(f"{hades} has won, so deal everyone one more Fighter (PA-19).")

    def _next_round(self, state: PanomacheaState, winner: PlayedFighter, notes: Notes) -> None:
        fighter = self.catalog.fighters[winner.fighter]
        playing = self.turns.playing(state)
        state.field = state.sudden_death = state.past_sudden_death = ()
        state.tied, state.vanguard_tyche, state.used_texts = (), "", ()
        goes_on = False
        for player, seat in state.seats.items():
            seat.banned, seat.tyche_used = (), 0
            if seat.fighters and player in playing:
                goes_on = True
        if self.catalog.worlds.get(state.world) != fighter.suit:  # PA-5
            if self.options["world_after_round"] == "random":
                state.world_due = "PA-5" if goes_on else ""
            elif world := self.catalog.world_of.get(fighter.suit):
                state.world = world
                if goes_on and notes.wanted:
                    notes.extend([f"The World becomes {world}.", *self.catalog.read_out(world)])
        if goes_on:
            state.round += 1
            state.vanguard = self.turns.after(state, state.vanguard)  # PA-2

    def _end_battle(self, state: PanomacheaState, notes: Notes) -> None:
        is_last = state.battle >= int(self.options["battles"])
        if not is_last:
            notes.append(f"Battle {state.battle} is over. Shuffle every card and deal again (PA-1).")
        for player, seat in state.seats.items():
            if seat.tyche and notes.wanted:
                held = counted(seat.tyche, "Tyche card")
                notes.append(f"{player} loses {seat.tyche * TYCHE_PENALTY} points for {held} still held (PA-23).")
        if is_last:
            state.over = True
            return
        if state.last_round and not self.catalog.texts.keys().isdisjoint(_face_up(state.last_round.before)):
            state.battle_end = EndedBattle(state.copy())
        for player, seat in state.seats.items():
            state.seats[player] = fresh = self._hand() if player not in state.conceded else Seat(0, 0)
            fresh.bonus, fresh.past_battles = seat.bonus, (*seat.past_battles, Tally(seat.bank, seat.tyche))
        state.vanguard = self.turns.playing(state, self.players[state.battle % len(self.players)])[0]  # PA-2
        state.battle, state.round, state.world, state.world_due = state.battle + 1, 1, "", "PA-1"
        state.shown, state.burned, state.stolen = {}, (), ()
        state.unknown, state.assumed = frozenset(), ()
        state.dealt = sum(seat.fighters for seat in state.seats.values())


def _face_up(state: PanomacheaState) -> list[str]:
    """The cards of this Round whose text may bear on it (R-4)."""
    fighters = [played.fighter for played in state.all_played if not played.is_hidden]
    return [state.world, *state.used_texts, *fighters, *(name for played in state.all_played for name in played.extras)]


def _in_any_order(state: PanomacheaState, waiting: list[str]) -> tuple[str, ...]:
    """Who may play next in Sudden Death (PA-22), after Chaos (PA-14) and after Oracle (PA-13)."""
    if state.tied or state.is_drawn_blind:
        return tuple(waiting)
    return tuple(player for player in waiting if player != state.vanguard) or (state.vanguard,)


def _contending(state: PanomacheaState, fighters: Sequence[PlayedFighter]) -> tuple[PlayedFighter, ...]:
    return tuple(played for played in fighters if played.player not in state.conceded)


def _begin_sudden_death(state: PanomacheaState, tied: tuple[str, ...], notes: Notes, details: Sequence[str]) -> None:
    state.past_sudden_death += state.sudden_death
    state.tied, state.sudden_death = tied, ()
    notes.extend([f"{listed(tied)} tie. Sudden Death: each plays one more Fighter (PA-22).", *details])
    if empty_handed := [player for player in tied if not state.seats[player].fighters]:
        notes.append(f"The Dealer turns up an undealt Fighter for {listed(empty_handed)}.")
