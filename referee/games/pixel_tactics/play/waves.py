"""Turns, waves, rounds, games and the match."""

from referee.cards.words import counted, listed
from referee.core.verdicts import Notes
from referee.games.pixel_tactics.abilities.selecting import Spot
from referee.games.pixel_tactics.catalog import Catalog
from referee.games.pixel_tactics.grid import LEADER, NO_SLOT, ROW_SLOTS, ROWS
from referee.games.pixel_tactics.play.effects import scene_for
from referee.games.pixel_tactics.play.tasks import settle
from referee.games.pixel_tactics.state import Seat, TacticsState, Unit
from referee.toolkit.reminders import assumed

ACTIONS = 2
OPENING_HAND = 5


def dealt(catalog: Catalog, player: str, opponent: str, used: tuple[str, ...] = (), extra: int = 0) -> Seat:
    """A seat at the start of a game (PT-1, PT-16)."""
    cards = max(0, catalog.deck_size - len(used))
    hand = min(OPENING_HAND + extra, cards)
    return Seat(player, opponent, hand, cards - hand, used=used)


def begin_turn(catalog: Catalog, state: TacticsState, player: str, notes: Notes) -> None:
    own, enemy = state.facing(player)
    state.set_clocks()
    extra = catalog.formation(own, enemy).extra_actions
    state.turn, state.actions = player, ACTIONS
    for slot in ROW_SLOTS[state.wave]:
        if extra[slot]:
            state.actions += extra[slot]
            notes.append(f"{own.label(slot)} gives {counted(extra[slot], 'more action')} in this wave.")
        if notes.wanted and own.living[slot]:
            scene_for(catalog, state, player, notes).remind(own.living[slot], catalog.stance(own, slot).by_hand)
    if catalog.varies or own.lost_actions:
        changes = [(each.amount, each.card) for each in catalog.held_by("actions", own, enemy)]
        for amount, cause in [*changes, (-own.lost_actions, "an ability of the last wave")]:
            if amount:
                state.actions += amount
                notes.append(
                    f"{player} has {counted(abs(amount), 'action')} {'more' if amount > 0 else 'fewer'}, from {cause}."
                )
        state.actions = max(0, state.actions)


def go_on(catalog: Catalog, state: TacticsState, notes: Notes, may_end_turn: bool = True) -> None:
    """What follows a move: abilities that ask, deaths that come at once, and then the end of the turn."""
    while state.tasks or "fragile" in catalog.words:
        if not settle(catalog, state, notes):
            return
        own, enemy = state.facing(state.first)
        wounded = mortally_wounded(catalog, own, enemy) + mortally_wounded(catalog, enemy, own)
        dying = [(seat, at) for seat, at in wounded if catalog.bearing("fragile", *state.facing(seat.player), at)]
        if not dying:
            break
        scene_for(catalog, state, state.first, notes).kill(dying, "dies at once")
    if state.is_closing:
        close_wave(catalog, state, notes)
    elif state.actions <= 0 and may_end_turn:
        if catalog.changes_costs and (free := catalog.free_actions(*state.facing(state.turn))):
            notes.append(f"{state.turn} has no actions left, but {listed(free, 'or')} is free. Pass to end the turn.")
        else:
            end_turn(catalog, state, notes)


def end_turn(catalog: Catalog, state: TacticsState, notes: Notes) -> None:
    second = state.seats[state.first].opponent
    if state.turn == state.first:
        begin_turn(catalog, state, second, notes)
        return
    if catalog.has_text and catalog.revision > 1 and _leaves_text(catalog, state):
        state.before_close = state.copy()
    close_wave(catalog, state, notes)


def _leaves_text(catalog: Catalog, state: TacticsState) -> bool:
    cards = [(name, slot) for seat in state.seats.values() for slot, name in enumerate(seat.living)]
    return any(name and catalog.heroes[name].leaves_text(slot) for name, slot in [*cards, (state.ordered, NO_SLOT)])


def close_wave(catalog: Catalog, state: TacticsState, notes: Notes) -> None:
    """If an ability stops to ask, this is called again once it has its answer."""
    scene, second = scene_for(catalog, state, state.first, notes), state.seats[state.first].opponent
    if not state.is_closing:
        state.is_closing = True
        scene.remind_of_table()
        scene.announce("on_wave_end", state.first)
        scene.announce("on_wave_end", second)
    # PT-13, and again for as long as one death leads to another (PT-19).
    while settle(catalog, state, notes):
        own, enemy = scene.own, scene.enemy
        if not (dying := mortally_wounded(catalog, own, enemy) + mortally_wounded(catalog, enemy, own)):
            _next_wave(catalog, state, notes)
            return
        scene.kill(dying, "dies")


def _next_wave(catalog: Catalog, state: TacticsState, notes: Notes) -> None:
    second, ends_round = state.seats[state.first].opponent, state.wave == len(ROWS) - 1
    fallen = _fallen(catalog, state)
    state.wave_is_fresh = True
    # The next wave is made ready even if a leader fell, in case the table takes that back with `adjust`.
    if state.knows("wave"):
        state.wave = (state.wave + 1) % len(ROWS)
        if state.wave == 0:
            state.round, state.first = state.round + 1, second
    forget_wave(state, ends_round)
    judge_leaders(catalog, state, notes, fallen)
    if notes.wanted and not state.fallen and state.knows("wave"):
        truce = " The ceasefire is over." if (state.round, state.wave) == (2, 0) else ""
        notes.append(f"Round {state.round}, {ROWS[state.wave]} wave: {state.first} first.{truce}")
    begin_turn(catalog, state, state.first, Notes() if state.fallen else notes)


def forget_wave(state: TacticsState, ends_round: bool) -> None:
    """End whatever lasts for a wave, or for a round."""
    state.is_closing, state.ordered = False, ""
    for seat in state.seats.values():
        seat.orders, seat.lost_actions, seat.lost_next_wave = 0, seat.lost_next_wave, 0
        for slot, unit in enumerate(seat.units):
            if unit and (unit.deed or unit.events or unit.boosts):
                kept = () if ends_round else tuple(each for each in unit.boosts if each.ability.until == "round_end")
                seat.put(slot, Unit(unit.name, unit.damage, "", unit.is_corpse, unit.attack, unit.health, (), kept))


def mortally_wounded(catalog: Catalog, seat: Seat, enemy: Seat) -> list[Spot]:
    return [
        (seat, slot)
        for slot, unit in enumerate(seat.units)
        if unit and unit.damage and slot != LEADER and catalog.to_kill(seat, enemy, slot) <= 0
    ]


def _fallen(catalog: Catalog, state: TacticsState) -> tuple[str, ...]:
    return tuple(player for player in state.seats if catalog.to_kill(*state.facing(player), LEADER) <= 0)


def judge_leaders(catalog: Catalog, state: TacticsState, notes: Notes, fallen: tuple[str, ...] | None = None) -> None:
    """PT-15. Called again after the game's end, it moves the trophies to match the leaders as they now are."""
    fallen = _fallen(catalog, state) if fallen is None else fallen
    if fallen == state.fallen:
        return
    for player, seat in state.seats.items():
        winner, leader = state.seats[seat.opponent], seat.label(LEADER)
        if player in fallen and player not in state.fallen:
            winner.trophies += 1
            notes.append(f"{leader}, the leader, falls. {winner.player} takes a trophy and has {winner.trophies}.")
        elif player in state.fallen and player not in fallen:
            winner.trophies = max(0, winner.trophies - 1)
            notes.append(f"{leader} lives after all, and {winner.player} gives back the trophy.")
    state.fallen = fallen
    if uncounted := [player for player in state.seats if state.learn("trophies", player)]:
        notes.append(assumed(f"{listed(uncounted)} had won no trophies before"))
    judge_match(catalog, state, notes)
    if fallen and not state.over:
        hands = (f"{seat.player} draws {seat.hand}" for seat in _next_seats(catalog, state).values())
        notes.append(f"Set both leaders aside and shuffle for game {state.game + 1}: {', '.join(hands)}.")


def judge_match(catalog: Catalog, state: TacticsState, notes: Notes) -> None:
    """PT-16 and PT-20."""
    behind, ahead = sorted(state.seats.values(), key=lambda seat: seat.trophies)
    is_won = ahead.trophies >= catalog.trophies_to_win and ahead.trophies > behind.trophies
    has_no_leaders = bool(state.fallen) and any(
        len(seat.used) + 1 >= catalog.deck_size for seat in state.seats.values()
    )
    state.over = is_won or has_no_leaders
    if has_no_leaders and not is_won:
        notes.append("No card is left to lead another game, so the match ends here (PT-20).")
    if state.over and ahead.trophies > behind.trophies:
        notes.append(f"{ahead.player} wins the match, {ahead.trophies} to {behind.trophies}.")


def _next_seats(catalog: Catalog, state: TacticsState) -> dict[str, Seat]:
    seats = {}
    for player in state.seats:
        own, enemy = state.facing(player)
        seats[player] = dealt(catalog, player, enemy.player, (*own.used, own.living[LEADER]), enemy.trophies)
        seats[player].trophies = own.trophies
    return seats


def next_game(catalog: Catalog, state: TacticsState) -> None:
    """PT-16: the winner starts, or after a tie the player who did not start."""
    state.starter = state.seats[state.fallen[0] if len(state.fallen) == 1 else state.starter].opponent
    state.seats = _next_seats(catalog, state)
    state.game, state.round, state.wave = state.game + 1, 1, 0
    state.first = state.turn = state.starter
    state.actions, state.fallen, state.unknown = 0, (), frozenset()
    state.tasks, state.is_closing = (), False
