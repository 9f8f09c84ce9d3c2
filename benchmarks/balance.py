"""Does the balance report name a card that was made too strong, and no card of an unchanged set?

    python benchmarks/balance.py --keep FOLDER [--seeds 101-110] [--only tsf/leader] [--jobs 2]

The seed picks the card and shuffles the games. With --keep, games that were played before are not played again, so a
run can be stopped and resumed. Empty that folder after any change to the rules, the dealers or the bots.
"""

import argparse
import pickle
import tempfile
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean

import yaml

from referee.api import prepare
from referee.cli.simulate import DEFAULT_GAMES
from referee.games import built_in_names, find_game, load_cards
from referee.simulate.experiment import Experiment
from referee.simulate.report import make_report
from referee.simulate.statistics import rate
from referee.simulate.wording import figure

UNIT = {"attack": 20, "health": 20}
LEADER = {"attack": 12, "health": 40}
BLAST = {"damage": 12, "to": "enemies"}
# By game and kind: the type of the cards to pick from, and the fields that the picked one gets.
PLANTS = {
    "panomachea/unit": ("fighter", lambda card: {"class": "beast", "power": 40, "abilities": ["extra_round"]}),
    "from-nothing/unit": ("unit", lambda card: UNIT | {"abilities": [{"reward": [{"gain": 99}]}]}),
    "from-nothing/effect": (
        "building",
        lambda card: {"abilities": [*card.get("abilities", []), {"on_enter": [{"gain": 50}]}]},
    ),
    "pixel-tactics/unit": (None, lambda card: UNIT),
    "pixel-tactics/effect": (None, lambda card: {"order": [BLAST, BLAST | {"to": "enemy_leader"}]}),
    "pixel-tactics/leader": (None, lambda card: {"leader": card["leader"] | LEADER}),
    "tsf/unit": ("unit", lambda card: UNIT | {"cost": 1}),
    "tsf/effect": ("effect", lambda card: {"subtype": "slow", "cost": 0, "attach": None, "abilities": [BLAST]}),
    "tsf/leader": ("leader", lambda card: LEADER),
}
ROWS = [*PLANTS, *(f"{game}/unchanged" for game in built_in_names())]


def plant(row, seed, path):
    """Write the starter set with one card made too strong, and return its name. Side Deck cards are never drawn."""
    data = yaml.safe_load((find_game(row.split("/")[0]).data_folder / "cards.yaml").read_text("utf-8"))
    name = None
    if row in PLANTS:
        kind, fields = PLANTS[row]
        pool = [c for c in data["cards"] if c.get("type") == kind and "SIDE-DECK" not in c.get("keywords", ())]
        Random(row).shuffle(pool)
        card = pool[seed % len(pool)]
        card |= fields(card)
        for key in [key for key, value in card.items() if value is None]:
            del card[key]
        name = card["name"]
    path.write_text(yaml.safe_dump(data), "utf-8")
    return name


def run(folder, job):
    row, seed = job
    game, stem = find_game(row.split("/")[0]), folder / f"{row.replace('/', '-')}-{seed}"
    planted = plant(row, seed, stem.with_suffix(".yaml"))
    cards = load_cards(stem.with_suffix(".yaml"), game.name)
    _, setup = prepare(game.name, ("Ann", "Bob"), cards, {}, None, None)
    decks = tuple(replace(deck, name=name) for name, deck in game.ready_decks(cards).items())
    experiment = Experiment(game.name, setup, seed, ("smart",), decks, 2000)
    store = stem.with_suffix(".pickle")
    kept = pickle.loads(store.read_bytes()) if store.exists() else {}

    def results(play, games):
        kept.update({each: play(each) for each in games if each not in kept})
        stem.with_suffix(".part").write_bytes(pickle.dumps(kept))
        stem.with_suffix(".part").replace(store)
        return [kept[each] for each in games]

    outcomes = results(experiment.outcome, range(1, DEFAULT_GAMES + 1))
    return planted, make_report(experiment, outcomes, partial(results, experiment.trial))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seeds", default="101-110", help="FIRST-LAST")
    parser.add_argument("--only", nargs="+", default=[""], help="Parts of names, such as tsf, leader or tsf/unit.")
    parser.add_argument("--keep", type=Path)
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    first, last = map(int, arguments.seeds.split("-"))
    rows = [row for row in ROWS if any(part in row for part in arguments.only)]
    jobs = [(row, seed) for seed in range(first, last + 1) for row in rows]
    tallies, unchanged = defaultdict(list), defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch, ProcessPoolExecutor(arguments.jobs) as pool:
        folder = arguments.keep or Path(scratch)
        folder.mkdir(exist_ok=True)
        for (row, seed), (planted, report) in zip(jobs, pool.map(partial(run, folder), jobs), strict=True):
            named = report.too_strong
            is_right = named[:1] == [planted] and len(named) <= 2 if planted else not named
            more = sum(trial.gain.samples for trial in report.trials)
            tallies[row].append((is_right, len(set(named) - {planted}), more))
            if not planted:
                unchanged[row].append(report)
            tried = "; ".join(f"{each.card} {figure(each.gain, sign='+')} {each.verdict}" for each in report.trials)
            print(f"{'right' if is_right else 'WRONG'} {row} {seed} {planted or '-'}: {tried}", flush=True)
    print(f"\n{'':24}{'Right':>10}{'Other cards named':>20}{'Trial games a run':>20}")
    for row, runs in tallies.items():
        right, others, more = map(sum, zip(*runs, strict=True))
        print(f"{row:24}{f'{right} of {len(runs)}':>10}{others:>20}{more / len(runs):>20.0f}")
    for row, reports in unchanged.items():
        print(f"\n{row}: {fmean(report.length.value for report in reports):.0f} moves a game")
        print(f"  {sum(report.capped for report in reports)} games reached the cap")
        for name in ("Seat 1", *list(reports[0].decks)[:1]):
            rates = [(report.seats | report.decks)[name] for report in reports]
            games = sum(each.samples for each in rates)
            print(f"  {name} wins {figure(rate(sum(each.value * each.samples for each in rates), games))} of {games}")


if __name__ == "__main__":
    main()
