"""Times `cardgen sheets` beside bare ReportLab and, if given, protograf. Each run is a whole process.

    python benchmarks/printing.py [--runs 7] [--protograf PYTHON]

PYTHON is an interpreter that has protograf installed. Exits with 1 if a target is missed. Needs Linux or macOS.
"""

import argparse
import csv
import os
import platform
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

CARDS, PICTURES = 540, 60
HERE = Path(__file__).resolve().parent
PEER_SCRIPT = "printing_protograf.py"
VOCABULARY = (
    "a ally and any armour at attack before bury card choose coin damage deck draw each enemy exhaust from gain "
    "hand heal if in next of or pay return reveal round shield the then to token turn two unit your"
)


class Result(NamedTuple):
    wall: float
    cpu: float
    peak_mb: float
    pdf_mb: float


def write_decks(folder: Path) -> None:
    """Different cards with 8 to 36 words each, which share 60 JPEG pictures of 660 × 420 pixels."""
    chance = random.Random(540)
    for index in range(PICTURES):
        blotches(chance, (66, 42), (660, 420)).save(folder / f"{index}.jpg", quality=85)
    cards = [card(chance, index, f"{index % PICTURES}.jpg") for index in range(10 * CARDS)]
    write_cards(folder / "cards", cards[:CARDS])
    write_cards(folder / "tenfold", cards)


def blotches(chance: random.Random, grid: tuple[int, int], size: tuple[int, int]):
    from PIL import Image

    return Image.frombytes("RGB", grid, chance.randbytes(3 * grid[0] * grid[1])).resize(size, Image.Resampling.BICUBIC)


def card(chance: random.Random, index: int, art: str) -> dict:
    words = VOCABULARY.split()
    return {
        "name": f"{chance.choice(words).title()} No. {index}",
        "type": chance.choice(["Ally", "Event"]),
        "cost": chance.randrange(10),
        "text": " ".join(chance.choices(words, k=chance.randint(8, 36))).capitalize() + ".",
        "art": art,
    }


def write_cards(stem: Path, cards: list[dict]) -> None:
    """As YAML, and as CSV for protograf."""
    import yaml

    stem.with_suffix(".yaml").write_text(yaml.safe_dump({"cards": cards}, sort_keys=False))
    with stem.with_suffix(".csv").open("w", newline="") as file:
        csv.writer(file).writerows([cards[0].keys(), *(card.values() for card in cards)])


def run(command: list[str], folder: Path) -> Result:
    output = folder / "out.pdf"
    output.unlink(missing_ok=True)
    # An installed package has its bytecode already, so every program may keep its own between runs.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}
    environment["CARDGEN_CACHE_DIR"] = str(folder / "cache")
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    wall, process.returncode = time.perf_counter() - start, os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"Failed: {' '.join(command)}")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Result(
        wall, usage.ru_utime + usage.ru_stime, peak / 1e6, output.stat().st_size / 1e6 if output.exists() else 0
    )


def measure(commands: dict[str, list[str]], runs: int) -> dict[str, Result]:
    """Medians. The commands take turns, so that a busy spell slows them all; the first round only warms up."""
    with tempfile.TemporaryDirectory() as name:
        # In another process, because a child's peak memory starts at its parent's.
        subprocess.run([sys.executable, __file__, "--write-decks", name], check=True)
        shutil.copy(HERE / PEER_SCRIPT, name)  # protograf looks for pictures beside its script.
        rounds = [[run(command, Path(name)) for command in commands.values()] for _ in range(runs + 1)][1:]
        least = sum(picture.stat().st_size for picture in Path(name).glob("*.jpg")) / 2e6
    if any(result.pdf_mb < least for results in rounds for result in results):
        sys.exit("Pictures are missing from a PDF.")
    return medians(commands, rounds)


def medians(labels: Iterable[str], rounds: list[list[Result]]) -> dict[str, Result]:
    return {
        label: Result(*map(statistics.median, zip(*results, strict=True)))
        for label, results in zip(labels, zip(*rounds, strict=True), strict=True)
    }


def print_table(results: dict[str, Result]) -> None:
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| Program | Wall time | CPU time | Peak memory | PDF |\n|---|---|---|---|---|")
    for label, (wall, cpu, peak, size) in results.items():
        print(f"| {label} | {wall:.2f} s | {cpu:.2f} s | {peak:.0f} MB | {size:.2f} MB |")


def is_any_missed(targets: list[tuple[str, float, float]]) -> bool:
    """Prints each target: its label, its value, and the most that the value may be."""
    print()
    for label, value, most in targets:
        print(f"{'met   ' if value <= most else 'MISSED'} {label}: {value:.3g} (at most {most:g})")
    return any(value > most for _, value, most in targets)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--protograf", metavar="PYTHON", type=Path)
    parser.add_argument("--write-decks", metavar="FOLDER", type=Path, help="only write the decks")
    arguments = parser.parse_args()
    if arguments.write_decks:
        write_decks(arguments.write_decks)
        return 0
    sheets = [sys.executable, "-m", "cardgen", "sheets", "-o", "out.pdf"]
    commands = {
        "bare ReportLab": [sys.executable, str(HERE / "printing_floor.py")],
        "cardgen": [*sheets, "cards.yaml"],
        "cardgen, 5,400 cards": [*sheets, "tenfold.yaml"],
    }
    if arguments.protograf:
        commands["protograf"] = [str(arguments.protograf.absolute()), PEER_SCRIPT]
    results = measure(commands, arguments.runs)
    print_table(results)
    floor, ours, tenfold, *peer = results.values()
    targets = [
        ("CPU time over bare ReportLab's", ours.cpu / floor.cpu, 2.5),
        ("PDF size over bare ReportLab's", ours.pdf_mb / floor.pdf_mb, 1.25),
        ("Peak memory in MB", ours.peak_mb, 150),
        ("CPU time for ten times the cards", tenfold.cpu / ours.cpu, 11),
        *(("CPU time over protograf's", ours.cpu / other.cpu, 0.1) for other in peer),
    ]
    return is_any_missed(targets)


if __name__ == "__main__":
    sys.exit(main())
