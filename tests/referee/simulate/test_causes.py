"""The balance report names the card that is at fault, and no other. benchmarks/balance.py tries many more."""

import json
import multiprocessing
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from random import Random

import pytest
import yaml

from referee.api import prepare
from referee.games import find_game, outside
from referee.simulate import workers
from referee.simulate.clues import first_hand_gains, suspects
from referee.simulate.experiment import Experiment, GameResult, TrialGame
from referee.simulate.playout import Playout, Use
from referee.simulate.report import make_report
from referee.simulate.wording import findings, remarks
from tests.support.commands import referee_command as run

GEMS = '''
from referee.rulebook import Card, Counters, Pile, Piles, Rulebook, move


class Gems(Rulebook):
    """Play three gems, for their worth."""

    cards = [{"name": f"Gem {n}", "worth": 4} for n in range(14)] + [{"name": "<b>Crown", "worth": CROWN}]
    rulings = {"G-1": "Turns. Take them in order."}
    turn_rule = "G-1"
    player_counts = range(2, 4)
    points = Counters(0)
    deck = Pile(hidden=True)
    shown = Pile()
    hand = Piles(hidden=True)

    def start(self):
        for player in self.players:
            self.deck.move_to(self.hand[player], 3)

    @move("plays {card}", source=hand, to=shown)
    def play(self, player: str, card: Card):
        self.points[player] += card.worth
        self.turn = self.after(player)

    def score(self, player):
        return self.points[player]

    def is_over(self):
        return not any(self.hand[player] for player in self.players)
'''


@pytest.fixture
def gems(tmp_path, monkeypatch):
    monkeypatch.setattr(outside, "LOADED", {})

    def written(crown):
        (tmp_path / "gems.py").write_text(GEMS.replace("CROWN", crown))
        return tmp_path / "gems.py"

    return written


def report(*arguments):
    return json.loads(run("simulate", "--json", "--jobs", 1, *arguments).stdout)


def changed(tmp_path, game, name, **fields):
    data = yaml.safe_load((find_game(game).data_folder / "cards.yaml").read_text("utf-8"))
    next(card for card in data["cards"] if card["name"] == name).update(fields)
    (tmp_path / "mine.yaml").write_text(yaml.safe_dump(data), "utf-8")
    return tmp_path / "mine.yaml"


def experiment(name):
    game, setup = prepare(name, ["Ann", "Bob"], None, {}, None, None)
    decks = tuple(replace(deck, name=title) for title, deck in game.ready_decks(setup.cards).items())
    return Experiment(name, setup, 1, ("smart",), decks, 2000)


def invented(first_wins, hands=((), ()), played=((), ()), decks=(), moves=50):
    uses = tuple(tuple(Use("", card, "Play") for card in cards) for cards in played)
    wins = (float(first_wins), float(not first_wins))
    return GameResult(moves, False, wins, ("smart",) * 2, decks, tuple(map(frozenset, hands)), uses, frozenset())


def test_an_outside_games_strong_card_is_named_alike_by_spawned_workers(gems, tmp_path, monkeypatch):
    arguments = ["--rules", gems("30"), "--players", 3, "--games", 100]
    found = report(*arguments, "--html", tmp_path / "r.html")
    assert found["too_strong"] == ["<b>Crown"]
    assert found["trials"][0]["gain"]["value"] == pytest.approx(2 / 3, abs=1e-3)
    page = (tmp_path / "r.html").read_text("utf-8")
    assert "Too strong: &lt;b&gt;Crown. A player wins 100% of games with it, and 33% without." in page
    assert "<b>" not in page
    spawning = partial(ProcessPoolExecutor, mp_context=multiprocessing.get_context("spawn"))
    monkeypatch.setattr(workers, "ProcessPoolExecutor", spawning)
    assert report(*arguments, "--jobs", 2) == found


def test_a_short_run_says_that_it_cannot_tell(gems):
    said = run("simulate", "--rules", gems("30"), "--games", 20, "--jobs", 1).stdout
    assert said.endswith("Too few games to tell whether any card is too strong.\n")
    assert "Too strong" not in said


def test_a_mistake_that_a_worker_meets_has_its_line(gems):
    rules = gems("30")
    rules.write_text(rules.read_text().replace("+= card.worth", "+= 1 // (card.worth - 30)"))
    run("simulate", "--rules", rules, "--games", 1)  # The first game, which no worker plays, is without the Crown.
    assert "gems.py:23" in run("simulate", "--rules", rules, "--jobs", 2, status=2).stderr


@pytest.mark.slow
def test_a_fighter_that_wins_two_rounds_is_named(tmp_path):
    cards = changed(tmp_path, "panomachea", "Hera", **{"class": "beast"}, power=40, abilities=["extra_round"])
    assert report("panomachea", "--cards", cards)["too_strong"] == ["Hera"]


@pytest.mark.slow
@pytest.mark.parametrize(("name", "attack", "health"), [("Wolf", 20, 20), ("Huntress", 12, 40)])
def test_one_broken_card_does_not_get_its_deck_named(tmp_path, name, attack, health):
    cards = changed(tmp_path, "tsf", name, attack=attack, health=health)
    found = report("tsf", "--cards", cards, "--games", 60)
    assert found["too_strong"] == [name]
    assert [(each["winner"], each["against"]) for each in found["lopsided"]] == [("wildwood", ["bastion"])]


@pytest.mark.slow
def test_an_unchanged_set_has_no_findings():
    found = report("from-nothing")
    assert (found["too_strong"], found["lopsided"], found["never_played"]) == ([], [], [])


def test_a_card_is_compared_within_its_deck_and_seat():
    """Red wins nine games in ten, and its Pawn has nothing to do with that."""
    random, games = Random(1), []
    for _ in range(1000):
        hand = [card for card in ("Pawn", "Queen") if random.random() < 0.5]
        wins = random.random() < (1 if "Queen" in hand else 0.8)
        games += [invented(wins, (hand, ()), decks=("red", "blue"))]
        games += [invented(random.random() < 0.1, decks=("blue", "red"))]
    gains = first_hand_gains(games)
    assert gains["Pawn"].low < 0 < gains["Pawn"].high < 0.05
    assert 0.15 < gains["Queen"].low < 0.2 < gains["Queen"].high
    assert suspects(games) == ["Queen"]


def test_a_deck_that_always_wins_still_has_a_suspect():
    random = Random(1)
    hands = [[card for card in ("Pawn", "Queen") if random.random() < 0.5] for _ in range(200)]
    games = [invented(True, (hand, ()), moves=random.randint(40, 80) - 25 * ("Queen" in hand)) for hand in hands]
    assert suspects(games) == ["Queen"]


PANOMACHEA = experiment("panomachea")
ZEUS_WINS = [invented(n % 2, [["Zeus"] * (n < 20), []], [["Zeus"] * (n % 2), ["Fox"]]) for n in range(200)]


def judged(gain, seed):
    """The trial is decided by a coin with this bias."""
    random = Random(seed)
    return make_report(PANOMACHEA, ZEUS_WINS, lambda batch: [float(random.random() < 0.5 + gain) for _ in batch])


@pytest.mark.parametrize(("gain", "least", "most"), [(0, 0, 0), (0.1, 0, 2), (0.22, 92, 100), (0.4, 100, 100)])
def test_how_often_a_suspect_is_named(gain, least, most):
    verdicts = Counter(judged(gain, seed).trials[0].verdict for seed in range(100))
    assert least <= verdicts["too strong"] <= most


def test_a_card_at_the_limit_is_left_in_doubt():
    found = make_report(PANOMACHEA, ZEUS_WINS, lambda batch: [0.66] * len(batch))
    assert (found.too_strong, found.trials[0].gain.samples) == ([], 2000)
    assert "Near the limit, with too few games to tell on which side: Zeus." in remarks(found)
    assert "Zeus" in found.not_judged and "Hera" in found.not_judged and "Fox" not in found.not_judged


def test_findings_lead_with_the_matchup_and_rank_the_cards():
    def play(batch):
        without = {"Huntress": 0.7, "Elder Druid": 0.2}
        return [1 if game.has_card else without[game.card] for game in batch]

    games = [invented(True, decks=("wildwood", "bastion")), invented(False, decks=("bastion", "wildwood"))] * 50
    assert findings(make_report(experiment("tsf"), games, play))[:3] == [
        "Lopsided: wildwood wins 100.0% (96.3 to 100.0) against bastion.",
        "Too strong: Elder Druid. The wildwood deck wins 100% of games with it, and 20% without.",
        "Too strong: Huntress. The wildwood deck wins 100% of games with it, and 70% without.",
    ]


def test_a_leader_whose_deck_only_needs_it_is_not_named():
    games = [invented(True, decks=("wildwood", "bastion")), invented(False, decks=("bastion", "wildwood"))] * 50
    found = make_report(experiment("tsf"), games, lambda batch: [0.55 if game.has_card else 0.1 for game in batch])
    assert [(trial.gain.low > 0.15, trial.verdict) for trial in found.trials] == [(True, "cleared")] * 2


@pytest.mark.parametrize(
    ("game", "deck", "card"),
    [("tsf", "wildwood", "Huntress"), ("tsf", "bastion", "Pikeman"), ("pixel-tactics", "", "Knight")],
)
def test_in_a_trial_only_its_holder_plays_the_card(game, deck, card, monkeypatch):
    playouts, run_it = [], Playout.run
    monkeypatch.setattr(Playout, "run", lambda self, cap: playouts.append(self) or run_it(self, cap))
    tried = experiment(game)
    for number, has_card in ((0, True), (1, True), (0, False)):
        assert tried.trial(TrialGame(card, deck, number, has_card)) in (0, 0.5, 1)
    users = [{use.player for use in playout.cards_played if use.card == card} for playout in playouts]
    assert users == [{"Ann"}, {"Bob"}, set()]
