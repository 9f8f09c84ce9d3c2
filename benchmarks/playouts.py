"""How fast the referee is: random playouts on one core, and `referee move` on a long record as a whole process.

    python benchmarks/playouts.py [--seconds 3] [--peer COMMAND]

python-chess is measured in the same run if it is installed. It is a peer, not a dependency.
"""

import argparse
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path
from random import Random

from referee.api import prepare
from referee.core.record.header import write_header
from referee.games import find_game, game_names
from referee.simulate.playout import Playout

PLAYERS = ["Ann", "Bob"]
MOVE_CAP = 300
RECORD_MOVES = 500
LONG_GAME_OPTIONS = {"battles": 100, "best_of": 5, "target_gold": 9999}


def rules_of(name, long=False):
    game = find_game(name)
    cards = game.starter_cards()
    options = {o.name: LONG_GAME_OPTIONS[o.name] for o in game.options if long and o.name in LONG_GAME_OPTIONS}
    decks = dict(zip(PLAYERS, game.ready_decks(cards).values(), strict=False))
    return game, game.rules(prepare(name, PLAYERS, cards, options, decks, None)[1])


def our_playouts(name):
    game, rules = rules_of(name)

    def play(random):
        dealer, state, moves = game.dealer(rules, random), rules.start(), 0
        while moves < MOVE_CAP and not state.over:
            move = random.choice(dealer.choices(state)[1])
            before = state
            if move is not None:
                move = dealer.settled(move)
                state, moves = rules.judge(state, move), moves + 1
            dealer.follow(before, move, state)
        return moves

    return play


def chess_playout(random):
    import chess

    board = chess.Board()
    while len(board.move_stack) < MOVE_CAP and (legal := list(board.legal_moves)):
        board.push(random.choice(legal))
    return len(board.move_stack)


def moves_a_second(players, seconds):
    """The engines take turns in short slices, so that a busy moment costs them all alike."""
    random, moves, spent = Random(1), dict.fromkeys(players, 0), dict.fromkeys(players, 0.0)
    for play in players.values():
        play(random)
    for _ in range(10):
        for name, play in players.items():
            start = time.process_time()
            while time.process_time() - start < seconds / 10:
                moves[name] += play(random)
            spent[name] += time.process_time() - start
    return {name: moves[name] / spent[name] for name in players}


def long_record(name):
    """A record's text, and the move that comes next."""
    game, rules = rules_of(name, long=True)
    for seed in range(50):
        playout = Playout(game, rules, seed)
        playout.run(RECORD_MOVES + 1)
        if len(playout.seen_moves) > RECORD_MOVES:
            lines = [rules.grammar.write(move) for move in playout.seen_moves]
            return write_header(game, rules.setup) + "\n".join(lines[:RECORD_MOVES]), lines[RECORD_MOVES]
    raise SystemExit(f"No random game of {name} lasted {RECORD_MOVES} moves.")


def seconds_for_a_move(runs=21):
    """By game, each run's time. The games take turns here too."""
    cases, times = {name: long_record(name) for name in game_names()}, {name: [] for name in game_names()}
    command = Path(sys.executable).with_name("referee")
    with tempfile.TemporaryDirectory() as folder:
        record = Path(folder, "long.game")
        for _ in range(runs):
            for name, (text, move) in cases.items():
                record.write_text(text, "utf-8")
                start = time.perf_counter()
                subprocess.run([command, "move", record, move], check=True, capture_output=True)
                times[name].append(time.perf_counter() - start)
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3, help="for each engine")
    parser.add_argument("--peer", help="another benchmark to run straight afterwards")
    arguments = parser.parse_args()
    players = {name: our_playouts(name) for name in game_names()}
    if find_spec("chess"):
        players["python-chess"] = chess_playout
    speeds = moves_a_second(players, arguments.seconds)
    for name, speed in speeds.items():
        share = f"  {speed / speeds['python-chess']:.2f} x python-chess" if "python-chess" in speeds else ""
        print(f"{name:<14} {speed:>7,.0f} moves/s{share}", flush=True)
    if arguments.peer:
        subprocess.run(shlex.split(arguments.peer), check=True)
    for name, times in seconds_for_a_move().items():
        print(f"{name:<14} {statistics.median(times):.3f} s for move {RECORD_MOVES + 1} (worst {max(times):.3f})")


if __name__ == "__main__":
    main()
