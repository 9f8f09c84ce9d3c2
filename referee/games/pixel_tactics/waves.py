"""Turns, waves, rounds, games and the match."""

from referee.cards.words import counted
from referee.core.verdicts import Notes
from referee.games.pixel_tactics.effects import Battle, Spot
from referee.games.pixel_tactics.grid import LEADER, ROW_SLOTS, ROWS
from referee.games.pixel_tactics.roster import Roster
from referee.games.pixel_tactics.state import Match, Side

ACTIONS = 2
OPENING_HAND = 5


def dealt(roster: Roster, player: str, trophies: int = 0, used: tuple[str, ...] = (), extra: int = 0) -> Side:
    """A side at the start of a game (PT-1, PT-16)."""
    cards = max(0, roster.deck_size - len(used))
    hand = min(OPENING_HAND + extra, cards)
    return Side(player, hand, cards - hand, trophies, used)


def begin_turn(roster: Roster, state: Match, seat: int, notes: Notes) -> None:
    own, enemy = state.sides[seat], state.sides[1 - seat]
    extra = roster.formation(own, enemy).extra_actions
    state.turn, state.actions = seat, ACTIONS
    for slot in ROW_SLOTS[state.wave]:
        if extra[slot]:
            state.actions += extra[slot]
            notes.append(f"{own.label(slot)} gives {counted(extra[slot], 'more action')} in this wave.")
        if notes.wanted and own.living[slot]:
            Battle(roster, state, notes, own, enemy).remind(own.living[slot], roster.stance(own, slot).by_hand)


def end_turn(roster: Roster, state: Match, notes: Notes) -> None:
    if state.turn == state.first:
        begin_turn(roster, state, 1 - state.first, notes)
        return
    _take_casualties(roster, state, notes)
    # The next wave is made ready even if a leader fell, in case the table takes that back with `adjust`.
    if "wave" not in state.unknown:
        state.wave = (state.wave + 1) % len(ROWS)
        if state.wave == 0:
            state.round, state.first = state.round + 1, 1 - state.first
    judge_leaders(roster, state, notes)
    if notes.wanted and not state.fallen and "wave" not in state.unknown:
        truce = " The ceasefire is over." * ((state.round, state.wave) == (2, 0))
        notes.append(f"Round {state.round}, {ROWS[state.wave]} wave: {state.sides[state.first].player} first.{truce}")
    begin_turn(roster, state, state.first, Notes() if state.fallen else notes)


def _take_casualties(roster: Roster, state: Match, notes: Notes) -> None:
    """PT-13, and again for as long as one death leads to another (PT-19)."""
    own, enemy = state.sides[state.first], state.sides[1 - state.first]
    while dying := _mortally_wounded(roster, own, enemy) + _mortally_wounded(roster, enemy, own):
        Battle(roster, state, notes, own, enemy).kill(dying, "dies")
    for side in state.sides:
        for slot, unit in enumerate(side.units):
            if unit and unit.deed:
                side.put(slot, unit._replace(deed=""))


def _mortally_wounded(roster: Roster, side: Side, enemy: Side) -> list[Spot]:
    return [
        (side, slot)
        for slot, unit in enumerate(side.units)
        if unit and unit.damage and slot != LEADER and roster.to_kill(side, enemy, slot) <= 0
    ]


def judge_leaders(roster: Roster, state: Match, notes: Notes) -> None:
    """PT-15. Called again after the game's end, it moves the trophies to match the leaders as they now are."""
    sides = state.sides
    fallen = tuple(seat for seat in (0, 1) if roster.to_kill(sides[seat], sides[1 - seat], LEADER) <= 0)
    if fallen == state.fallen:
        return
    for seat in (0, 1):
        winner, leader = sides[1 - seat], sides[seat].label(LEADER)
        if seat in fallen and seat not in state.fallen:
            winner.trophies += 1
            notes.append(f"{leader}, the leader, falls. {winner.player} takes a trophy and has {winner.trophies}.")
        elif seat in state.fallen and seat not in fallen:
            winner.trophies = max(0, winner.trophies - 1)
            notes.append(f"{leader} lives after all, and {winner.player} gives back the trophy.")
    state.fallen = fallen
    if state.settle("trophies"):
        notes.append("Assumed: no trophies were won before, where the position gives none.")
    judge_match(roster, state, notes)
    if fallen and not state.over:
        hands = (f"{side.player} draws {side.hand}" for side in _next_sides(roster, state))
        notes.append(f"Set both leaders aside and shuffle for game {state.game + 1}: {', '.join(hands)}.")


def judge_match(roster: Roster, state: Match, notes: Notes) -> None:
    """PT-16 and PT-20."""
    behind, ahead = sorted(state.sides, key=lambda side: side.trophies)
    is_won = ahead.trophies >= roster.trophies_to_win and ahead.trophies > behind.trophies
    has_no_leaders = bool(state.fallen) and any(len(side.used) + 1 >= roster.deck_size for side in state.sides)
    state.over = is_won or has_no_leaders
    if has_no_leaders and not is_won:
        notes.append("No card is left to lead another game, so the match ends here (PT-20).")
    if state.over and ahead.trophies > behind.trophies:
        notes.append(f"{ahead.player} wins the match, {ahead.trophies} to {behind.trophies}.")


def _next_sides(roster: Roster, state: Match) -> tuple[Side, Side]:
    first, second = (
        dealt(roster, side.player, side.trophies, (*side.used, side.living[LEADER]), enemy.trophies)
        for side, enemy in (state.sides, state.sides[::-1])
    )
    return first, second


def next_game(roster: Roster, state: Match) -> None:
    """PT-16: the winner starts, or after a tie the player who did not start."""
    state.starter = 1 - (state.fallen[0] if len(state.fallen) == 1 else state.starter)
    state.sides = _next_sides(roster, state)
    state.game, state.round, state.wave = state.game + 1, 1, 0
    state.first = state.turn = state.starter
    state.actions, state.fallen, state.unknown = 0, (), ()
