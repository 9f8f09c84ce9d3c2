import json

import pytest

import referee
from referee.games import game_names
from referee.simulate.page import histogram
from referee.simulate.statistics import difference, mean, rate
from tests.support.commands import referee_command as run


def report(game, *arguments):
    return json.loads(run("simulate", game, "--json", *arguments).stdout)


@pytest.mark.parametrize("game", game_names())
def test_all_cores_give_the_result_of_one_and_another_seed_does_not(game):
    alone = report(game, "--games", 6, "--jobs", 1)
    assert alone == report(game, "--games", 6, "--jobs", 2)
    assert alone["lengths"] != report(game, "--games", 6, "--seed", 2)["lengths"]


@pytest.mark.parametrize("game", game_names())
def test_the_smart_bot_beats_the_random_one(game):
    found = report(game, "--games", 200 if game == "panomachea" else 20, "--bots", "smart,random")
    assert found["capped"] == 0
    assert found["bots"]["smart"]["value"] >= 0.75
    assert {card["win_rate"] for card in found["cards"]} == {None}


@pytest.mark.parametrize("game", game_names())
def test_a_saved_game_is_the_one_that_was_counted(game, tmp_path):
    found = report(game, "--games", 1, "--save", 1, tmp_path / "one.game")
    table = referee.Record(tmp_path / "one.game").table()
    assert table.over
    winners = table.winners or table.players
    assert [seat["value"] > 0 for seat in found["seats"].values()] == [name in winners for name in table.players]
    run("simulate", game, "--games", 1, "--save", 1, tmp_path / "one.game", status=2)


def test_games_stopped_at_the_cap_are_counted_and_win_nothing():
    found = report("panomachea", "--games", 5, "--move-cap", 4)
    assert (found["capped"], found["seats"], found["length"]) == (5, {}, None)
    assert len(found["never_played"]) > 30


def test_two_options_are_compared():
    arguments = ["--games", 30, "--versus-option", "battles=2"]
    changes = {change["what"]: change for change in report("panomachea", *arguments)["changes"]}
    assert changes["Moves a game"]["is_clear"]
    assert changes["Moves a game"]["change"]["value"] > 20
    assert not changes["Stopped at the cap"]["is_clear"]
    assert "B is the starter set, battles 2" in run("simulate", "panomachea", *arguments).stdout


def test_a_set_compared_with_itself_has_not_changed():
    changes = report("panomachea", "--games", 10, "--versus-cards", "panomachea")["changes"]
    assert {change["change"]["value"] for change in changes} == {0}


def test_intervals():
    assert rate(81, 263)[1:3] == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert difference(rate(48, 80), rate(56, 70))[1:3] == pytest.approx((0.0524, 0.3339), abs=1e-4)
    assert mean([1, 2, 3])[:3] == pytest.approx((2, 0.8684, 3.1316), abs=1e-4)


def test_a_histogram_keeps_every_game():
    assert sum(games for _, _, games in histogram({10: 1, 11: 2, 500: 3})) == 6
