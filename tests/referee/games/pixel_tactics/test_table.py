"""Positions, the table's corrections, and the pictures of the table."""

import json
from contextlib import suppress
from random import Random

import pytest

import referee
from referee.core.notation.moves import AdjustCounter, AdjustPlace, AdjustZone, Change
from referee.core.record.header import make_setup
from referee.core.verdicts import Notes
from referee.games import find_game
from referee.games.pixel_tactics import moves
from referee.games.pixel_tactics.grid import LEADER, SLOT_NAMES
from referee.simulate.playout import Playout
from referee.toolkit.digest import digest
from tests.support.scripts import FIXTURES, ROOT, play

GAME = find_game("pixel-tactics")
PLAYERS = ("Ann", "Bob")
OPENING = "Ann leads Lancer; Bob leads Lancer"


def starter(script, **setup):
    return play(GAME.name, script, cards=GAME.name, **setup)


def rules_with(**setup):
    return GAME.rules(make_setup(GAME, PLAYERS, **setup))


def test_what_a_position_leaves_out_is_assumed_and_said():
    script = """
        = to_act [Ann, Bob]
        = state.wave null
        ! PT-9 Bob attacks F2 with R1
        Bob attacks V2 with R1
        ~ Assumed: the ceasefire is over; this is the Rear wave; it is Bob's turn
        Bob recruits Monk at R2
        ~ Assumed: Bob holds Monk
        = to_act [Ann]
    """
    starter(script, position={"players": {"ann": {"v2": "knight"}, "Bob": {"R1": "Archer"}}})


def test_an_unnamed_leader_survives_until_it_is_named():
    script = """
        Ann attacks F2 with V1
        ~ Assumed: it survives
        adjust Witch to Bob F2; adjust Bob F2 damage +20; Ann passes; Bob passes
        = scores {Ann: 1, Bob: 0}
    """
    starter(script, position={"players": {"Ann": {"V1": "Knight"}}})


def test_a_bad_position_names_every_fault_by_line(tmp_path):
    path = tmp_path / "table.yaml"
    path.write_text("wave: middle\nplayers:\n  Ann:\n    V1: Knigt\n    V4: Bard\n    F2: corpse\n  Bobb: {}\n")
    with pytest.raises(referee.InputError, match='Did you mean "Knight"') as raised:
        starter("", position=path)
    assert [problem.place.line for problem in raised.value.problems] == [1, 4, 5, 6, 7]


def test_a_position_cannot_show_a_card_twice():
    with pytest.raises(referee.InputError, match="R-2"):
        starter("", position={"players": {"Ann": {"V1": "Bard", "discard": ["Bard"]}}})


def test_r_3_adjust_applies_a_card_by_hand():
    script = f"""
        {OPENING}; Ann recruits Monk at V1; adjust V1 attack +2; adjust V1 health =9; adjust Monk to R3
        = state.players.Ann.slots.R3.attack 5
        = state.players.Ann.slots.R3.health 9
        adjust Ann R3 corpse =1; adjust Monk to Ann hand
        = state.players.Ann.hand 4
        adjust Ann actions +2
        = state.actions 3
        Ann recruits Monk at V2; adjust Bard to Bob discard
        = state.players.Bob.hand 3
        ! R-3 adjust F2 damage +1
        ! R-3 adjust Ann hand -9
        ! R-3 adjust Lancer to Ann V1
        ! R-3 override Ann recruits Bard at V2
    """
    starter(script)


def test_r_2_a_random_discard_can_be_named():
    script = f"""
        {OPENING}; override Ann orders Jester; adjust Bard to Bob discard; Ann passes
        ! R-2 Bob recruits Bard at V1
    """
    assert starter(script).state["players"]["Bob"]["discard"] == ["?", "Bard"]


def test_r_5_the_result_is_worked_out_again():
    script = f"""
        {OPENING}; adjust Bob F2 damage =50; Ann passes; Bob passes
        = winners [Ann]
        adjust Bob F2 damage =1
        = scores {{Ann: 0, Bob: 0}}
        = state.wave flank
        adjust Bob trophies +1
        = winners [Bob]
    """
    starter(script, options={"best_of": 1})


def any_move(random, names):
    player, owner, card = random.choice(PLAYERS), random.choice(PLAYERS), random.choice(names)
    slot, other = random.choices(SLOT_NAMES, k=2)
    on = random.choice([("", ""), (owner, other), (owner, other)])
    return random.choice(
        [
            moves.Lead(player, card),
            moves.Draw(player),
            moves.Recruit(player, card, slot),
            moves.Attack(player, other, slot),
            moves.Use(player, slot, *on),
            moves.Order(player, card, *on),
            moves.Clear(player, tuple(sorted({slot, random.choice([slot, other])}, key=SLOT_NAMES.index))),
            moves.Restructure(player, slot, other),
            moves.Pass(player),
        ]
    )


def any_adjustment(random, rules):
    change, owner = Change(random.choice("+-="), random.choice([0, 1, 1, 2, 30])), random.choice(PLAYERS)
    names, zones, counter = rules.catalog.names, list(rules.zones.named), random.choice(rules.counters).name
    return random.choice(
        [
            AdjustCounter("", owner, counter, change),
            AdjustPlace("", random.choice(SLOT_NAMES), counter, change, owner),
            AdjustZone("", random.choice([*names, "?"]), random.choice(zones), random.choice([owner, ""])),
            AdjustZone("", random.choice([*names, "?"]), random.choice(zones), owner, random.choice(zones)),
        ]
    )


@pytest.mark.parametrize("position", [None, {"players": {"Ann": {"V1": "?", "V2": "corpse"}}}])
@pytest.mark.parametrize("seed", range(4))
def test_r_3_random_overrides_and_adjustments_keep_the_table_whole(seed, position):
    rules, random = rules_with(position=position), Random(seed)
    state = rules.start()
    for _ in range(1000):
        move = any_adjustment(random, rules) if random.random() < 0.4 else any_move(random, rules.catalog.names)
        before, untouched = state, state.copy()
        with suppress(referee.Illegal):
            state = rules.judge(state, move, Notes(), force=True)
        assert before == untouched
        for side in state.seats.values():
            assert side.living == tuple(unit.name if unit and not unit.is_corpse else "" for unit in side.units)
            assert min(side.hand or 0, side.deck or 0) >= 0
            assert not (side.units[LEADER] and side.units[LEADER].is_corpse)
        if random.random() < 0.05:
            assert max(map(len, rules.draw(state))) <= 80
            assert json.dumps(rules.summary(state)) and rules.view(state).status
            assert rules.legal_moves(state) or state.over or state.needs_leaders


@pytest.mark.parametrize("options", [{}, {"corpses_per_clear": "all", "lethal": "more"}])
def test_the_listed_moves_are_exactly_the_legal_ones(options):
    rules, random = rules_with(options=options), Random(1)
    playout = Playout(GAME, rules, 1)
    while not playout.truth.over and len(playout.true_moves) < 300:
        listed = rules.legal_moves(playout.truth)
        assert len(set(listed)) == len(listed)
        for move in {any_move(random, rules.catalog.names) for _ in range(60)} - set(listed):
            with pytest.raises(referee.Illegal):
                rules.check(playout.truth, move)
        playout.step()
        assert playout.dealer.audit(playout.truth) == []


@pytest.mark.parametrize("seat", PLAYERS)
def test_the_bot_beats_random_play(seat):
    rules = rules_with(options={"best_of": 1})
    playouts = [Playout(GAME, rules, seed, {seat: GAME.strategy(rules)}) for seed in range(12)]
    assert all(playout.run(2000) for playout in playouts)
    assert sum(rules.winners(playout.truth) == [seat] for playout in playouts) >= 9


def test_the_prompt_shows_damage_the_dying_and_who_can_attack():
    bob = {"F2": "Golem", "V1": {"card": "Knight", "damage": 7}, "V3": {"card": "Bard", "corpse": True}}
    players = {"Ann": {"F2": "Lancer", "R1": "Archer", "R2": "Monk"}, "Bob": bob}
    rules = rules_with(position={"round": 2, "wave": "rear", "turn": "Ann", "players": players})
    picture = "\n".join(rules.draw(rules.start()))
    for words in ("dmg 7/7 DYING", "V3 † corpse (Bard)", "Ann R2 Monk: Attack: Heal", "(R1) can attack V1 or F2"):
        assert words in picture
    upper, lower = rules.view(rules.start()).areas
    assert [cell.key for cell in (upper.cells[0], lower.cells[0])] == ["R1", "V1"]
    assert upper.cells[6].marks == ("dying", "intercept", "armor 1")


@pytest.mark.parametrize("folder", [ROOT / "examples", FIXTURES / "format-1"])
def test_the_recorded_match_replays_to_its_end(folder):
    table = referee.Record(folder / "pixel-tactics.game").table()
    assert table.over
    assert sorted(score.low for score in table.scores.values()) == [1, 2]


def test_the_short_move_list():
    players = {
        "Ann": {"F2": "Lancer", "V1": "Gunner", "hand": ["Archer", "Bard"]},
        "Bob": {"F2": "Golem", "R1": "Monk"},
    }
    rules = rules_with(position={"round": 2, "wave": "vanguard", "turn": "Ann", "players": players})
    assert digest(rules.grammar, rules.legal_moves(rules.start())) == [
        "Ann attacks F2 | R1 with V1",
        "Ann recruits Archer | Bard at V2 | V3",
        "Ann orders Archer on Bob F2 | R1",
        "Ann orders Bard",
        "Ann moves V1 to V2 | V3 | F1 | F3 | R1 | R2 | R3",
        "Ann draws",
        "Ann passes",
    ]
