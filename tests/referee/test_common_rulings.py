"""R-1 to R-5, by the same scripts in every game. `WORDS` gives each game's way of saying them."""

from typing import NamedTuple

import pytest

import referee
from referee.core.record.header import make_setup
from referee.core.steps import first_step
from referee.games import find_game, game_names, load_cards
from referee.simulate.playout import Playout
from tests.support.scripts import FIXTURES, run

PLAYERS = ("Ann", "Bob")


class Words(NamedTuple):
    card: str
    """The fields of Oddity, a card with one copy and nothing but text."""
    opening: str
    play: str
    """Plays Oddity from a hand, after the opening. It is legal for Ann, and out of turn for Bob."""
    pile: str
    """A face-up zone that Ann's Oddity can be moved to."""
    hand: str
    """The counter of a hand, and where JSON has it under a player."""
    hand_json: str
    unseen: str
    """A script in which a card that the referee has not seen is named later."""


WORDS = {
    "panomachea": Words(
        "type: fighter, class: hero, suit: sea, power: 5",
        "world Gaia",
        "plays Oddity",
        "Bob bank",
        "fighters",
        "fighters",
        "Ann plays ? with Deception; Bob plays Zeus\n! R-2 Ann reveals Zeus\nAnn reveals Oddity",
    ),
    "pixel-tactics": Words(
        "attack: 1, health: 1, leader: {attack: 1, health: 9}",
        "Ann leads Captain; Bob leads Captain",
        "recruits Oddity at V1",
        "Ann discard",
        "hand",
        "hand",
        "adjust ? to Ann V2; adjust Oddity to Ann V2\n! R-2 Ann recruits Oddity at V1",
    ),
    "from-nothing": Words(
        "type: building, cost: 1, gold: 1",
        "Ann works Crew",
        "builds Oddity at a1",
        "Ann b2",
        "normal",
        "hand.normal",
        """
        Ann builds Military HQ at a1; Ann enlists ?; adjust General to Bob army; adjust General to Bob army
        Ann attacks Bob with ?
        ! R-2 Ann reveals General
        Ann reveals Tank
        """,
    ),
    "tsf": Words(
        "type: unit, subtype: melee, cost: 1, attack: 1, health: 1, speed: 1, keywords: [UNIQUE]",
        "Ann leads Marshal at e3, Seer at d2; Bob leads Marshal at e7, Seer at d7",
        "plays Oddity at e2",
        "Ann graveyard",
        "hand",
        "hand",
        """
        Ann sets ? for 0; Ann ends; Bob ends
        ! TSF-18 Ann activates Bolt on e7
        ~ line 3
        """,
    ),
}


@pytest.fixture(params=game_names())
def game(request):
    return request.param


@pytest.fixture
def words(game):
    return WORDS[game]


@pytest.fixture
def start(game, words, tmp_path):
    path = tmp_path / "cards.yaml"
    others = (FIXTURES / "scenarios" / "cards" / f"{game}.yaml").read_text("utf-8")
    path.write_text(f"{others}  - {{name: Oddity, text: Hum a tune., {words.card}}}\n", "utf-8")
    cards = load_cards(path)
    return lambda players=PLAYERS, **setup: referee.new_game(game, players, cards=cards, **setup)


@pytest.fixture
def table(start, words):
    return run(start(), words.opening)


def test_r_1_an_unseen_card_is_accepted_and_checked_when_it_is_named(table, words):
    run(table, words.unseen)


def test_r_1_a_count_that_a_position_left_out_can_be_changed_or_given(start, words):
    script = f"adjust Ann {words.hand} +1; adjust Ann {words.hand} =3\n= state.players.Ann.{words.hand_json} 3"
    run(start(position={}), script)


@pytest.mark.parametrize("header", [{}, {"format": 1}, {"game": "any"}])
@pytest.mark.parametrize("is_nested", [True, False])
def test_r_1_every_game_reads_a_position_alike(start, words, header, is_nested):
    seat = 2
    for key in reversed(words.hand_json.split(".")):
        seat = {key: seat}
    position = header | ({"players": {"ann": seat}} if is_nested else {"ann": seat})
    run(start(position=position), f"= state.players.Ann.{words.hand_json} 2")


@pytest.mark.parametrize("position", [{"weather": 1}, {"players": {"Zed": {}}}, {"Ann": {"hats": 1}}, {"format": 2}])
def test_r_1_nothing_in_a_position_is_ignored(start, position):
    with pytest.raises(referee.InputError):
        start(position=position)


def test_r_2_a_card_is_not_shown_more_often_than_it_exists(table, words):
    table.ask(f"Ann {words.play}")
    run(table, f"adjust Oddity from deck to {words.pile}\n! R-2|TSF-3 Ann {words.play}")


def test_r_2_the_table_may_make_a_copy_too_many_and_is_told(table, words):
    run(table, f"Ann {words.play}; adjust Oddity from hand to {words.pile}\n~ more copies of Oddity")


def test_r_3_undo_takes_back_each_kind_of_move_and_stays_in_the_history(table, words):
    before, moves = table.as_json(), len(table.history)
    run(table, f"Ann {words.play}; adjust Bob {words.hand} +1; Bob concedes; undo; undo; undo")
    assert table.as_json() == before
    assert len(table.history) == moves + 6


def test_r_3_there_is_nothing_to_undo_at_the_start(start):
    run(start(), "! R-3 undo")


def test_r_3_override_forces_a_refused_move_and_names_the_ruling(table, words):
    with pytest.raises(referee.Illegal) as refusal:
        table.play(f"Bob {words.play}")
    before = table.as_json()
    run(table, f"override Bob {words.play}\n~ The table overrides {refusal.value.rule}.")
    assert table.as_json() != before


def test_r_3_a_count_cannot_go_below_nothing(table, words):
    run(table, f"! R-3 adjust Ann {words.hand} -99")


def test_r_3_every_counter_changes_the_game_or_is_refused(game):
    rules = first_step(find_game(game), make_setup(find_game(game), PLAYERS)).rules
    playout = Playout(find_game(game), rules, 1)
    playout.run(21)
    state, places = playout.seen, rules.zones.board.names if rules.zones.board else ()
    for counter in rules.counters:
        is_accepted = False
        for subject in [f"{p} {at}" for p in PLAYERS for at in places] if counter.per == "place" else PLAYERS:
            results = []
            for value in (2, 0, 1):
                try:
                    results.append(rules.judge(state, *rules.grammar.read(f"adjust {subject} {counter.name} ={value}")))
                except referee.Illegal:
                    continue
            assert len(results) < 2 or any(result != results[0] for result in results), (subject, counter.name)
            is_accepted |= bool(results)
        assert is_accepted, counter.name


def test_r_4_text_is_shown_in_the_same_words(table, words):
    run(table, f'Ann {words.play}\n~ Oddity says: "Hum a tune."\n~ (R-4)')


def test_r_5_the_last_player_left_wins_and_only_corrections_follow(table, words):
    script = f"""
        Bob concedes
        = winners [Ann]
        = to_act []
        ! R-5 Ann {words.play}
        ! R-5 Ann concedes
        adjust Ann {words.hand} +1
        = over true
        = winners [Ann]
        undo; undo
        = over false
        Ann {words.play}
    """
    run(table, script)


@pytest.mark.parametrize("game", [name for name in game_names() if 3 in find_game(name).player_counts])
def test_r_5_a_player_who_concedes_is_skipped(start, words):
    script = f"""
        {words.opening}; Ann concedes
        = over false
        = to_act [Bob]
        ! R-5 Ann {words.play}
        Bob concedes
        = winners [Cy]
    """
    run(start(("Ann", "Bob", "Cy")), script)
