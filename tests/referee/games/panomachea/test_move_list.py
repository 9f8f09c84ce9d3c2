"""The fast move list against every well-formed move that passes the checks. This shares no code with candidates.py."""

from collections import Counter
from itertools import combinations_with_replacement
from random import Random

import pytest

from referee.api import prepare
from referee.core.steps import first_step, judge_line
from referee.core.verdicts import Illegal
from referee.games import load_cards
from referee.games.panomachea.moves import Lost, Play, Reveal, Steal, Use, World
from referee.simulate.playout import Playout

SMALL_SET = """
game: panomachea
cards:
  - {name: Boar, type: fighter, suit: earth, class: beast, power: 2, count: 3}
  - {name: Ajax, type: fighter, suit: earth, class: hero, power: 7, count: 2, abilities: [{bound_to: Sphinx}]}
  - {name: Atlas, type: fighter, suit: earth, class: immortal, power: 7, abilities: [immune_to_zephyr]}
  - {name: Cassandra, type: fighter, suit: earth, class: hero, power: 4, abilities: [removes_deception]}
  - {name: Sphinx, type: fighter, suit: sky, class: beast, power: 4}
  - {name: Hermes, type: fighter, suit: sky, class: immortal, power: 7, abilities: [replays_after_zephyr]}
  - {name: Muses, type: fighter, suit: sky, class: immortal, power: 4, count: 8}
  - {name: Ares, type: fighter, suit: fire, class: basileus, power: 7, abilities: [blocks_worlds_away]}
  - {name: Nobody, type: fighter, suit: fire, class: beast, power: 1, count: 0}
  - {name: Ambrosia, type: tyche, count: 3}
  - {name: Deception, type: tyche, count: 3}
  - {name: Theft, type: tyche, count: 2}
  - {name: Raid, type: tyche, effect: theft}
  - {name: Zephyr, type: tyche, count: 2}
  - {name: Worlds Away, type: tyche}
  - {name: Oracle, type: tyche, count: 2}
  - {name: Chaos, type: tyche, count: 2}
  - {name: Gaia, type: world, suit: earth}
  - {name: Erebos, type: world, suit: fire}
  - {name: Ouranos, type: world, suit: sky}
  - {name: Oceanus, type: world, suit: sea, count: 0}
"""
"""Small enough to try every move, with copies, ties and all the abilities that bear on what is legal."""
PLAYERS = ("Ann", "Bob", "Cy")
OPTIONS = {"fighters": 3, "tyche": 4}


@pytest.fixture(scope="module")
def cards(tmp_path_factory):
    path = tmp_path_factory.mktemp("cards") / "small.yaml"
    path.write_text(SMALL_SET)
    return load_cards(path)


def names_of(cards, kind):
    return [card.name for card in cards if card.fields["type"] == kind]


def every_move(cards):
    """A second Beast or a third Tyche card is never legal, and test_rulings.py shows that they are refused."""
    fighters, tyche = names_of(cards, "fighter"), names_of(cards, "tyche")
    handfuls = [each for size in (0, 1, 2) for each in combinations_with_replacement(sorted(tyche), size)]
    extras = handfuls + [
        (name, *each) for name in fighters for each in handfuls if {*each} <= {"Ambrosia", "Deception", "Worlds Away"}
    ]
    moves = [World("", name) for name in names_of(cards, "world")]
    for player in PLAYERS:
        moves += [Play(player, name, each) for name in (*fighters, "?") for each in extras]
        moves += [Use(player, name) for name in tyche]
        moves += [Steal(player, name, victim) for name in (*fighters, "?") for victim in PLAYERS]
        moves += [kind(player, name) for kind in (Reveal, Lost) for name in fighters]
    return moves


def passes(rules, state, move):
    try:
        rules.check(state, move)
    except Illegal:
        return False
    return True


def can_be_made_from(hand, move, cards):
    match move:
        case Play(extras=extras) if "Worlds Away" in extras:
            return False  # A bot uses it as a move of its own.
        case Play(fighter=fighter, extras=extras):
            return Counter([fighter, *(name for name in extras if name in names_of(cards, "tyche"))]) <= Counter(hand)
        case Use(tyche=tyche):
            return tyche in hand
        case Steal(card="?"):
            return "Theft" in hand or "Raid" in hand
    return False


def assert_lists_are_equal(rules, state, moves, random):
    """Returns the kinds of move that were legal."""
    cards, legal = rules.setup.cards, [move for move in moves if passes(rules, state, move)]
    assert Counter(rules.legal_moves(state)) == Counter(legal)
    in_deck = [name for name in names_of(cards, "fighter") if cards.find(name).count]
    for player in PLAYERS:
        # The list must leave out what the checks do: a card seen elsewhere, and an unseen one if the hand is known.
        unseen = [name for name in in_deck if name not in state.shown]
        for fighters in (random.sample(in_deck, 4), unseen):
            hand = fighters + random.choices(names_of(cards, "tyche"), k=6)
            expected = [move for move in legal if move.player == player and can_be_made_from(hand, move, cards)]
            assert Counter(rules.legal_moves(state, player, hand)) == Counter(expected), hand
    return {type(move) for move in legal}


def test_the_list_is_exact_in_seeded_games(cards):
    game, setup = prepare("panomachea", PLAYERS, cards, OPTIONS | {"world_after_round": "random"}, None, None)
    rules, moves, random = game.rules(setup), every_move(cards), Random(1)
    kinds, conditions = set(), set()
    for seed in range(7):
        playout = Playout(game, rules, seed)
        assert playout.run(200)
        assert playout.dealer.audit(playout.truth) == []
        state = rules.start()
        for move in playout.seen_moves:
            state = rules.judge(state, move)
            kinds |= assert_lists_are_equal(rules, state, moves, random)
            conditions |= {state.vanguard_tyche, state.world_due, "tied" if state.tied else ""}
    assert kinds == {World, Play, Reveal, Use, Steal, Lost}
    assert conditions >= {"oracle", "chaos", "tied", "PA-5", "PA-8", "PA-10"}


def test_the_list_is_exact_with_banks_left_out_and_after_the_tables_own_changes(cards):
    position = {"world": "Gaia", "players": {"Ann": {"fighters": 1}, "Bob": {"bank": ["Sphinx", "Boar"]}}}
    step = first_step(*prepare("panomachea", PLAYERS, cards, OPTIONS, None, position))
    moves, random = every_move(cards), Random(2)
    assert Steal in assert_lists_are_equal(step.rules, step.state, moves, random)
    lines = """Ann plays Ajax with Sphinx, Ambrosia; Bob uses Zephyr; world Erebos; adjust Deception to Ann hand
        adjust Ajax to burn; adjust Hermes to Ann hand
        adjust Ann tyche =2; Ann steals ? from Bob; Cy concedes; Ann plays ?; Bob concedes"""
    for line in lines.replace("\n", ";").split(";"):
        step = judge_line(step, f"override {line}", 1)
        assert_lists_are_equal(step.rules, step.state, moves, random)
