"""The list of legal moves: exact counts from fixed positions, and equality with a plain enumeration."""

from dataclasses import replace
from itertools import combinations_with_replacement

import pytest

import referee
from referee.api import prepare
from referee.games import load_cards
from referee.games.from_nothing import moves
from referee.simulate.playout import Playout
from tests.support.from_nothing import armed, at, seat
from tests.support.perft import perft
from tests.support.scripts import FIXTURES, scenario_cards

UNITS = ("General", "Guard", "Scout", "Tank", "Torch")
ALL_KINDS = {
    *(moves.Work, moves.Build, moves.Enlist, moves.Swap, moves.Discard, moves.End, moves.Attack),
    *(moves.Reveal, moves.Defend, moves.Destroy, moves.Burn, moves.Kill, moves.Capture, moves.Claim),
}


@pytest.mark.parametrize(
    ("script", "ann", "bob", "counts"),
    [
        # Crew or Gang (2); enlist ? or one of 5 units (6); discard ?, worker or one of 13 cards (15).
        ("", seat(normal=1, worker=1), seat(normal=0, worker=0), [23, 543, 9805]),
        # 4 buildings that cost 2 or less on 15 squares (60); enlist (6); swap Tank, by number or name, for the
        # same 6 (12); attack with Tank or ? (2); discard ? or one of 11 Normal cards (12).
        ("Ann works Crew", armed("Tank", normal=1, worker=1), seat(army="?", normal=0, worker=0), [92, 749]),
        # Destroy or burn one of 2 buildings (4); kill or capture the Guard (2); say the known cards again (2).
        ("Ann attacks Bob with Torch", armed("Torch"), seat({"a1": "Bank", "b1": "Road"}, ["Guard"]), [8, 272]),
    ],
)
def test_move_counts(script, ann, bob, counts):
    step = at(script, ann, bob)._now
    assert [perft(step.rules, step.state, depth) for depth in range(1, len(counts) + 1)] == counts


def lists_of(items, longest):
    return [group for size in range(1, longest + 1) for group in combinations_with_replacement(items, size)]


def well_formed_moves(rules, state, player):
    cards = [card.name for card in rules.setup.cards]
    squares = [column + row for column in "abcde" for row in "12345"]
    # From a hand of unknown size, only lists of up to four are offered.
    most_workers = state.seats[player].hand["worker"] + 1 if state.knows("worker", player) else 4
    yield from (moves.Work(player, crew) for crew in lists_of(["Crew", "Gang", "Stall"], most_workers))
    yield from (moves.Build(player, card, square) for card in cards for square in squares)
    yield from (moves.Enlist(player, card) for card in [*cards, "?"])
    yield from (moves.Swap(player, old, card) for old in [*range(6), *UNITS] for card in [*cards, "?"])
    yield from (moves.Discard(player, card) for card in [*cards, "?", "worker"])
    yield moves.End(player)
    yield from (moves.Attack(player, rival, party) for rival in rules.players for party in lists_of([*UNITS, "?"], 4))
    yield from (moves.Reveal(player, party) for party in lists_of([1, 2, 3, 4, *UNITS], 4))
    yield from (moves.Defend(player, party) for party in lists_of(UNITS, 5))
    yield from (kind(player, square) for kind in (moves.Destroy, moves.Burn) for square in squares)
    yield from (kind(player, card) for kind in (moves.Kill, moves.Capture, moves.Claim) for card in cards)


def is_legal(rules, state, move):
    try:
        rules.check(state, move)
    except referee.Illegal:
        return False
    return True


def fits_hand(move, hand):
    """In a player's own list every card is a real one, a swap goes by number, and nothing known is shown again."""
    match move:
        case moves.Work(cards=crew):
            return all(crew.count(name) <= hand.count(name) for name in crew)
        case moves.Swap(old=str()) | moves.Reveal() | moves.Defend():
            return False
        case moves.Build(card=name) | moves.Enlist(card=name) | moves.Swap(card=name) | moves.Discard(card=name):
            return name in hand
        case moves.Attack(units=party):
            return "?" not in party
    return True


def in_order(listed):
    tidied = (replace(m, units=tuple(sorted(m.units, key=str))) if hasattr(m, "units") else m for m in listed)
    return sorted(map(repr, tidied))


def compare(rules, state, player, hand=None):
    """Gives the kinds of move that were found."""
    judged = state.sealed() if hand is None else state
    plain = [move for move in well_formed_moves(rules, state, player) if is_legal(rules, judged, move)]
    plain = [move for move in plain if hand is None or fits_hand(move, hand)]
    assert in_order(rules.legal_moves(state, player, hand)) == in_order(plain)
    return set(map(type, plain))


@pytest.mark.parametrize("seed", [1, 2])
def test_the_list_equals_a_plain_enumeration_in_a_seeded_game(seed):
    game, setup = prepare("from-nothing", ["Ann", "Bob"], scenario_cards("from-nothing"), None, None, None)
    rules = game.rules(setup)
    playout, kinds = Playout(game, rules, seed, dict.fromkeys(rules.players, game.strategy(rules))), set()
    while not playout.truth.over:
        if playout.truth.battle or len(playout.true_moves) % 5 == 0:
            (player,) = rules.to_act(playout.truth)
            kinds |= compare(rules, playout.seen, player) | compare(rules, playout.truth, player)
            kinds |= compare(rules, playout.truth, player, playout.dealer.hand(player))
        playout.step()
    assert kinds >= {moves.Work, moves.Build, moves.Enlist, moves.Swap, moves.Discard}


def test_the_list_equals_a_plain_enumeration_in_battles_and_with_unknowns(tmp_path):
    bob, kinds = seat({"a1": "Bank"}, ["Guard", "?"]), set()
    text = (FIXTURES / "scenarios" / "cards" / "from-nothing.yaml").read_text("utf-8")
    (tmp_path / "cards.yaml").write_text(text.replace("name: Tank,", "name: Tank, text: Take a prize.,"), "utf-8")
    tank_with_a_reward = load_cards(tmp_path / "cards.yaml")
    tables = [
        at("", seat(normal=0, worker=0)),
        at("Ann works Gang", armed("Tank", "?", "?", "General"), bob),
        at("Ann enlists Torch; Ann attacks Bob with ?, Tank", armed("Tank", "?"), bob),
        at("Ann attacks Bob with Torch, Tank; Bob defends with Guard, Scout", armed("Torch", "Tank"), bob),
        at("Ann attacks Bob with Scout; Bob defends with Guard, Tank", armed("Scout"), bob),
        at("Ann attacks Bob with Tank", armed("Tank"), seat(army=["Scout"]), cards=tank_with_a_reward),
        at("", {"gold": 1}, {"gold": 1}),
        at("Ann attacks Bob with ?, ?", {"gold": 1}, {"gold": 1}),
    ]
    for step in (table._now for table in tables):
        for player in step.rules.players:
            kinds |= compare(step.rules, step.state, player)
    assert kinds == ALL_KINDS


def test_the_comparison_finds_a_missing_kind_of_move(monkeypatch):
    step = at("", armed("Tank"))._now
    candidates = step.rules.candidates
    monkeypatch.setattr(
        step.rules, "candidates", lambda *given: [m for m in candidates(*given) if type(m) is not moves.Swap]
    )
    with pytest.raises(AssertionError):
        compare(step.rules, step.state, "Ann")
