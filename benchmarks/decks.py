"""How long `referee deck` takes on a pool of 20,000 cards, beside the time that only reading the pool takes.

    python benchmarks/decks.py [--runs 5]

Each run is a new process, timed from the moment that its imports are done. Reading is timed on the same cards without
`deck_rules`, so checking the rules against the pool counts as part of the check. Exits with 1 if a ratio reaches 3.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import median

CARDS = 20_000
MOST_RATIO = 3
INKS = ("amber", "ruby", "steel", "sapphire")
RULES = """deck_rules:
  parts: [main, side]
  rules:
    - {id: D-1, in: main, count: {min: 60}}
    - {id: D-2, copies: 4, unless: {type: land}}
    - {id: D-3, where: {keywords: unique}, copies: 1}
    - {id: D-4, in: side, only: {cost: {max: 8}}}
    - {id: D-5, in: main, distinct: {of: ink, max: 2}}
    - {id: D-6, in: main, sum: {of: cost, max: 5 * main}}
    - {id: D-7, banned: BANNED}
"""
TIMED = """
import sys, time
from referee.cli import main
from referee.games import load_cards
start = time.perf_counter()
try:
    load_cards(sys.argv[1]) if len(sys.argv) == 2 else main(sys.argv[1:])
finally:
    print(time.perf_counter() - start, file=sys.stderr)
"""


def names(style: str, random: Random) -> list[str]:
    """Numbered names are all alike, which is the hard case for finding the one that was meant."""
    if style == "numbered":
        return [f"Card Number {number}" for number in range(CARDS)]
    syllables = [start + end for start in "bdfghklmnprstvw" for end in ("a", "el", "in", "or", "ath", "ume")]
    words = ["".join(random.choices(syllables, k=random.randint(2, 3))).title() for _ in range(4_000)]
    return list(dict.fromkeys(" ".join(random.sample(words, random.randint(2, 3))) for _ in range(2 * CARDS)))[:CARDS]


def write_pool(folder: Path, form: str, pool: list[str], random: Random) -> None:
    rows = [
        (name, random.choice(("unit", "spell", "land")), random.choice(INKS), random.randrange(9), keywords)
        for name, keywords in zip(pool, random.choices(("unique", "swift", "guard"), k=CARDS), strict=True)
    ]
    if form == "csv":
        (folder / "pool.csv").write_text(
            "name,type,ink,cost,keywords\n" + "".join("{},{},{},{},{}\n".format(*row) for row in rows)
        )
        cards = "cards: pool.csv\n"
    else:
        line = "  - {{name: {}, type: {}, ink: {}, cost: {}, keywords: [{}]}}\n"
        cards = "cards:\n" + "".join(line.format(*row) for row in rows)
    (folder / "plain.yaml").write_text(cards)
    (folder / "ruled.yaml").write_text(RULES.replace("BANNED", json.dumps(pool[:200])) + cards)


def misspelt(name: str, random: Random) -> str:
    at = random.randrange(len(name))
    return f"{name[:at]}z{name[at + 1 :]}"


def timed(*arguments: object) -> tuple[float, str]:
    run = subprocess.run([sys.executable, "-c", TIMED, *map(str, arguments)], capture_output=True, text=True)
    return float(run.stderr), run.stdout


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs, worst = parser.parse_args().runs, 0.0
    print("pool   names     misspelt  reading  whole check  ratio  right suggestions")
    for form, style in (("yaml", "words"), ("csv", "words"), ("csv", "numbered")):
        with tempfile.TemporaryDirectory() as scratch:
            folder, random = Path(scratch), Random(1)
            pool = names(style, random)
            write_pool(folder, form, pool, random)
            for wrong in (0, 40):
                chosen = random.sample(pool, 60)
                meant = {misspelt(name, random): name for name in chosen[:wrong]}
                (folder / "deck.txt").write_text("".join(f"1 {name}\n" for name in [*meant, *chosen[wrong:]]))
                readings, checks = [], []
                for _ in range(runs):
                    readings.append(timed(folder / "plain.yaml")[0])
                    seconds, output = timed("deck", folder / "deck.txt", "--cards", folder / "ruled.yaml", "--json")
                    checks.append(seconds)
                fixes = [each for each in json.loads(output)["violations"] if each["rule"] == "unknown-card"]
                right = sum(f'"{meant.get(each["card"])}"' in each["fix"] for each in fixes)
                reading, check = median(readings), median(checks)
                worst = max(worst, check / reading)
                times = f"{reading:6.2f} s  {check:9.2f} s  {check / reading:5.2f}"
                print(f"{form:<7}{style:<10}{wrong:>8} {times}  {right} of {wrong}")
    return int(worst >= MOST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
