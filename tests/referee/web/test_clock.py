"""The turn clock, with the time given by the test."""

from itertools import count

from referee.api import prepare
from referee.core.steps import first_step, judge_line
from referee.web.clock import Clock, load_clock, save_clock


class Timed:
    def __init__(self, game, *moves):
        self.step, self.now = first_step(*prepare(game, ["Ann", "Bob"], None, None, None, None)), 0
        self.clock, self.lines = Clock(1, since=0), count(1)
        self.clock.follow(self.step, 0)
        for move in moves:
            self.after(0, move)

    def after(self, seconds, move):
        """What the turn's clock reads once `move` is made, `seconds` later. A step in its place is a redo."""
        self.now += seconds
        self.step = judge_line(self.step, move, next(self.lines)) if isinstance(move, str) else move
        self.clock.follow(self.step, self.now)
        return self.clock.this_turn(self.now)


def test_the_clock_charges_whoever_the_game_waits_for():
    game = Timed("panomachea", "world Erebos")
    assert game.after(30, "Ann plays Zeus") == 0
    clock = game.clock
    assert (clock.total("Ann", 40), clock.total("Bob", 40), clock.this_turn(40)) == (30, 10, 10)
    clock.settle(40)
    clock.is_paused = True
    assert (clock.total("Bob", 99), clock.this_turn(99)) == (10, 10)


def test_a_round_that_begins_with_the_last_player_to_act_is_a_new_turn():
    game = Timed("pixel-tactics", "Ann leads Knight", "Bob leads Archer", *["passes"] * 5)
    assert game.after(20, "Bob draws") == 20
    assert game.after(20, "Bob passes") == 0
    assert game.clock.running == ["Bob"] and game.step.state.round == 2


def test_an_undo_and_a_redo_give_back_the_time_that_the_turn_had_used():
    game = Timed("panomachea", "world Erebos")
    game.after(45, "Ann plays Zeus")
    played = game.step
    assert game.after(10, "undo") == 45
    assert game.after(5, played) == 10
    assert game.after(1, "undo") == 50
    assert game.after(1, "Ann plays Hera") == 0


def test_an_attacker_goes_on_with_the_same_turn_after_the_defence(tmp_path):
    game = Timed("from-nothing", "adjust Military HQ to Ann A1", "adjust Cannon to Ann army", "adjust ? to Bob army")
    assert game.after(30, "Ann attacks Bob with ?") == 30
    assert game.after(10, "Ann reveals Cannon") == 0 and game.clock.running == ["Bob"]
    save_clock(tmp_path / "clock", game.clock)
    game.clock = load_clock(tmp_path / "clock")
    assert game.after(15, "Bob defends with Militia") == 40 and game.clock.running == ["Ann"]
