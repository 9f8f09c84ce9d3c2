"""The fast list of moves, against a plain enumeration through the checks."""

from dataclasses import replace
from functools import cache
from itertools import combinations, product
from random import Random

import pytest

from referee.api import prepare
from referee.cards.problems import Problems
from referee.cards.yamlfile import parse_yaml
from referee.core.verdicts import Illegal, Notes
from referee.games.tsf import moves
from referee.games.tsf.board import HexSets, read_board
from referee.games.tsf.candidates import Candidates
from tests.referee.games.tsf.support import ODD_CARDS, starter, with_cards

# Every well-formed move is tried, so a small board and a small set keep this quick.
BOARD = "{columns: [3, 4, 3, 4], holes: [d1], fields: {a1: red, d4: red, b3: centre, c1: 1}}"
KEPT = (
    "Marshal",
    "Huntress",
    "Siegewright",
    "Turret",
    "Field Medic",
    "Wyvern",
    "Countermand",
    "Volley",
    "Sacred Spring",
)
CROWDED = """
turn: Ann
Ann:
  units: {a2: Marshal, b1: Siegewright, b3: {card: Mole, attached: [Wand, Wand]}, b2: {card: Wyvern, new: yes},
    a1: Drum}
  effects: [Sacred Spring, Curse]
  fetched: [Turret, Spark]
  set: [Countermand, 1]
  fields: [a1]
  resources: 3
  hand: 3
Bob:
  units: {d3: Huntress, c2: {card: Mole, status: [rooted]}, c3: {card: Field Medic, status: [stunned]}, b4: Bomb}
  effects: [Sacred Spring]
  fetched: []
  set: [Omen, "?"]
  fields: [d4]
  resources: 1
  token: yes
"""
VAGUE = "{Ann: {units: {b2: Mole, a2: Siegewright}}, Bob: {units: {c2: Field Medic, b3: Wyvern}}}"
GAMES = {
    "from the setup": (None, "move_and_action"),
    "crowded": (CROWDED, "move_and_action"),
    "crowded, with any two actions": (CROWDED, "any_two"),
    "with much unknown": (VAGUE, "move_and_action"),
}
KINDS = [
    *(moves.Lead, moves.Redraw, moves.Deploy, moves.SetEffect, moves.Activate, moves.Use, moves.Respond),
    *(moves.Walk, moves.Capture, moves.Attack, moves.Strike, moves.SpendToken, moves.End),
]


def every_move(rules, state, player):
    """Each is in its full form, which gives a first ability no number. Leaders are in alphabetical order."""
    cards, hexes = sorted(rules.catalog.cards), list(rules.catalog.board.hexes)
    targets = ["", *hexes]
    # If the pool is unknown, any price is legal, and the list stops at that of the dearest card.
    prices = range(max(state.seats[player].resources, *(card.cost for card in rules.catalog.cards.values())) + 1)
    for kind in (moves.Strike, moves.SpendToken, moves.End):
        yield kind(player)
    for kind, choices in (
        (moves.Redraw, [range(5)]),
        (moves.Deploy, [cards, targets, (False, True)]),
        (moves.SetEffect, [["?", *cards], prices, (False, True)]),
        (moves.Activate, [cards, targets]),
        (moves.Use, [hexes + cards, targets, (None, 2, 3, 4, 5, 6)]),
        (moves.Respond, [hexes + cards, targets, (None, 2, 3, 4, 5, 6)]),
        (moves.Walk, [hexes, hexes]),
        (moves.Attack, [hexes, hexes]),
        (moves.Capture, [hexes]),
        (moves.Decline, [cards]),
        (moves.React, [cards]),
    ):
        for values in product(*choices):
            yield kind(player, *values)
    leaders = [name for name in cards if rules.catalog.cards[name].type == "leader"]
    for names, places in product(combinations(leaders, 2), product(hexes, hexes)):
        yield moves.Lead(player, tuple(zip(names, places, strict=True)))


def accepted(rules, state, player):
    found = []
    for move in every_move(rules, state, player):
        try:
            rules.check(state, move)
        except Illegal:
            continue
        found.append(move)
    return found


def hidden_cards(rules, state, move):
    """The cards that a move names and that the table has not seen."""
    if isinstance(move, moves.Lead):
        return {card for card, _ in move.leaders}
    if isinstance(move, moves.Deploy | moves.SetEffect):
        return {move.card}
    if isinstance(move, moves.Activate):
        return {move.card} - {each.card for each in state.seats[move.player].face_down}
    if isinstance(move, moves.Respond) and move.source in rules.catalog.cards:
        seat = state.chain.before.seats[move.player]
        return {move.source} - {*seat.permanents, *(each.card for each in seat.face_down)}
    return set()


def small_rules(position, actions):
    dropped = {card.name for card in starter()} - {*KEPT}
    cards = with_cards(ODD_CARDS)
    cards = replace(cards, cards=tuple(card for card in cards if card.name not in dropped), board=parse_yaml(BOARD))
    game, setup = prepare("tsf", ["Ann", "Bob"], cards, {"actions": actions}, None, position and parse_yaml(position))
    return game.rules(setup)


def cases_in(rules, seed, length):
    """Along a random game: a state, a player, a hand or None, and the moves that the checks accept."""
    state, random, cases = rules.start(), Random(seed), []
    for _ in range(length):
        legal = []
        for player in rules.players:
            own, hand = accepted(rules, state, player), random.sample([*rules.catalog.cards], 10)
            cases.append((state, player, None, own))
            for_a_bot = [move for move in own if not isinstance(move, moves.Decline)]
            cases.append((state, player, hand, [m for m in for_a_bot if hidden_cards(rules, state, m) <= {*hand}]))
            legal += own
        if not legal:
            break
        kind = random.choice([*dict.fromkeys(map(type, legal))])
        state = rules.judge(state, random.choice([move for move in legal if type(move) is kind]), Notes())
    return cases


@cache
def game(name):
    rules = small_rules(*GAMES[name])
    return rules, cases_in(rules, seed=len(name), length=6)


def differences(rules, cases):
    def said(found):
        ordered = (replace(m, leaders=tuple(sorted(m.leaders))) if isinstance(m, moves.Lead) else m for m in found)
        return sorted(map(repr, ordered))

    for state, player, hand, expected in cases:
        if (listed := said(rules.legal_moves(state, player, hand))) != said(expected):
            yield set(listed) ^ set(said(expected)) or "a move is listed twice"


@pytest.mark.parametrize("name", GAMES)
def test_the_list_is_exactly_the_moves_that_pass_the_checks(name):
    assert list(differences(*game(name))) == []


@pytest.mark.parametrize("kind", KINDS)
def test_a_kind_of_move_that_the_list_left_out_would_be_missed(kind, monkeypatch):
    whole = Candidates.moves
    monkeypatch.setattr(Candidates, "moves", lambda *given: [m for m in whole(*given) if not isinstance(m, kind)])
    assert any(any(differences(*game(name))) for name in GAMES)


@pytest.mark.parametrize("name", GAMES)
def test_each_legal_move_reads_back_as_itself(name):
    rules, cases = game(name)
    for move in {move for *_, legal in cases for move in legal[::5]}:
        assert rules.grammar.read(rules.grammar.write(move)) == [move]


@pytest.mark.parametrize("columns", ["[5, 6, 7, 8, 9, 8, 7, 6, 5]", "[4, 8, 9, 7, 10, 3]"])
def test_tsf_13_sets_of_hexes_step_as_a_plain_search_does(columns):
    board = read_board(parse_yaml(f"{{columns: {columns}, holes: [c3], fields: {{e2: red, e8: red}}}}"), Problems())
    sets, random = HexSets(board), Random(1)
    for at, speed, flies in product(board.hexes, range(4), (False, True)):
        occupied = {at, *random.sample([*board.hexes], 15)}
        ends = board.walks(at, speed, () if flies else occupied).keys() - occupied
        assert sets.move_ends(at, speed, flies, sets.of(occupied)) == sets.of(ends)
