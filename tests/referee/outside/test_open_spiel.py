"""Our Hearts beside OpenSpiel's, which we did not write. It is in the dev extra, and these are skipped without it."""

from collections import Counter
from math import comb
from random import Random

import pytest

import referee
from referee.core.notation.moves import AdjustZone
from referee.core.record.header import make_setup
from referee.games import load_rules
from tests.support.games import FOUR, HEARTS, edited

pyspiel = pytest.importorskip("pyspiel")

RANKS = ("Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King", "Ace")
NAMES = [f"{rank} of {suit}" for rank in RANKS for suit in ("Clubs", "Diamonds", "Hearts", "Spades")]
"""By OpenSpiel's number for each card."""
QUEEN = "Queen of Spades"
HEART_CARDS = [name for name in NAMES if name.endswith("Hearts")]
DIRECTIONS = ("Left", "Right", "Across", "No Pass")
RARE = ("moon", "points forced on the first trick", "unbroken hearts led", "queen forced as a lead")


def shuffled(random):
    return random.sample(NAMES, 52)


def stacked(random):
    """What a shuffle hardly ever deals: a hand of points, with or without the first trick, or of high cards."""
    points, high = random.sample([QUEEN, *HEART_CARDS], 13), random.sample(NAMES[-16:], 13)
    hand = random.choice([points, high, ["Ace of Clubs", *points[1:]]])
    cards, seat = random.sample([name for name in NAMES if name not in hand], 39), random.randrange(4)
    for turn, name in enumerate(hand):
        cards.insert(4 * turn + seat, name)
    return cards


class Match:
    """One long game of ours, in which each deal is also played as a game of theirs."""

    def __init__(self, rules_path, seed):
        game = load_rules(rules_path)
        self.rules = game.rules(make_setup(game, FOUR, options={"target": 99_999}))
        self.theirs = pyspiel.load_game("hearts", {"qs_breaks_hearts": False})
        self.state, self.random, self.deals, self.met = self.rules.start(), Random(seed), 0, Counter()

    def run(self, count, deal):
        for _ in range(count):
            self.play_deal(deal(self.random))
        return self.met

    def play_deal(self, cards):
        theirs, hands = self.theirs.new_initial_state(), {player: cards[seat::4] for seat, player in enumerate(FOUR)}
        direction = DIRECTIONS[self.deals % 4]
        theirs.apply_action(next(n for n in theirs.legal_actions() if direction in self.after(theirs, n)))
        for name in cards:
            theirs.apply_action(NAMES.index(name))
        for player, hand in hands.items():
            for name in hand:
                self.state = self.rules.judge(self.state, AdjustZone("", name, "hand", player, "hand"))
        before = self.rules.scores(self.state)
        if direction != "No Pass":
            self.pass_cards(theirs)
        for played in range(52):
            self.play_card(theirs, played)
        assert theirs.is_terminal()
        points = [score.low - before[player].low for player, score in self.rules.scores(self.state).items()]
        assert points == [26 - reward for reward in theirs.returns()]
        self.met["moon"] += sum(points) == 78
        self.deals += 1

    @staticmethod
    def after(theirs, action):
        return str(theirs.child(action))

    def hand(self, player):
        return self.state.seats[player].known_hand

    def pass_cards(self, theirs):
        for _ in FOUR:
            player = FOUR[theirs.current_player()]
            moves = self.rules.legal_moves(self.state, player, self.hand(player))
            assert len(moves) == comb(13, 3)
            assert {name for move in moves for name in move.face_down} == {NAMES[n] for n in theirs.legal_actions()}
            move = self.random.choice(moves)
            self.state = self.rules.judge(self.state, move)
            for name in move.face_down:
                theirs.apply_action(NAMES.index(name))

    def play_card(self, theirs, played):
        player, legal = FOUR[theirs.current_player()], {NAMES[action] for action in theirs.legal_actions()}
        # The bots' list, and then the judge's own answer for each card in the hand.
        moves = [move for each in FOUR for move in self.rules.legal_moves(self.state, each, self.hand(each))]
        assert {(move.player, move.card) for move in moves} == {(player, name) for name in legal}
        assert {name for name in self.hand(player) if self.accepts(type(moves[0])(player, name))} == legal
        is_unbroken_lead = played % 4 == 0 and not self.state.own_hearts_broken
        self.met[RARE[1]] += played < 4 and legal <= {QUEEN, *HEART_CARDS}
        self.met[RARE[2]] += is_unbroken_lead and legal <= set(HEART_CARDS)
        self.met[RARE[3]] += is_unbroken_lead and legal == {QUEEN} and len(self.hand(player)) > 1
        move = self.random.choice(moves)
        self.state = self.rules.judge(self.state, move)
        theirs.apply_action(NAMES.index(move.card))

    def accepts(self, move):
        try:
            self.rules.check(self.state, move)
        except referee.Illegal:
            return False
        return True


def test_a_few_deals_give_the_same_legal_moves_and_scores():
    match = Match(HEARTS, 1)
    match.run(4, shuffled)
    match.run(4, stacked)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_a_thousand_random_deals_give_the_same_legal_moves_and_scores(seed):
    met = Match(HEARTS, seed).run(250, shuffled)
    print(met)
    assert met["moon"]


@pytest.mark.slow
def test_so_do_deals_that_are_stacked_for_the_rare_cases():
    met = Match(HEARTS, 0).run(160, stacked)
    print(met)
    assert [case for case in RARE if not met[case]] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('("to the right", -1), ("across", 2)', '("to the right", 2), ("across", -1)'),
        ("card.name != FIRST_CARD", 'card.suit != "clubs"'),
        ("if other.suit == led:", "if other.suit == led and other.rank > 2:"),
        ("if card.points and len(hand)", "if card.points == 1 and len(hand)"),
        (" and any(not other.points for other in hand)", ""),
        ('any(other.suit != "hearts" for other in hand)', "True"),
        ('any(other.suit != "hearts" for other in hand)', "any(not other.points for other in hand)"),
        ('if card.suit == "hearts" and not self.hearts_broken:', "if card.points and not self.hearts_broken:"),
        ("== ALL_POINTS", "> ALL_POINTS"),
        ("key=lambda card: card.rank", "key=lambda card: card.rank % 14"),
    ],
)
def test_the_comparison_notices_a_changed_rule(old, new, tmp_path):
    match = Match(edited(HEARTS, tmp_path, old, new)[0], 0)
    with pytest.raises(AssertionError):
        match.run(160, stacked)
