"""Times `cardgen sheets` on 100 cards with full-size art, beside decoding that art once and, if given, protograf.

    python benchmarks/printing_art.py [--runs 3] [--protograf PYTHON]

Each run is a whole process. PYTHON has protograf installed. Exits with 1 if a target is missed. Needs Linux or macOS.
"""

import argparse
import math
import random
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from printing import HERE, PEER_SCRIPT, Result, blotches, card, is_any_missed, medians, print_table, run, write_cards

CARDS = 100
FLOOR = "import glob, PIL.Image\nfor name in sorted(glob.glob('art*')): PIL.Image.open(name).load()"
SHEETS = [sys.executable, "-m", "cardgen", "sheets", "-o", "out.pdf", "cards.yaml"]


def write_deck(folder: Path) -> None:
    """Every card has its own picture: a PNG of 1024 × 1024 pixels or a JPEG of 2000 × 1500, by turns."""
    chance, cards = random.Random(100), []
    for index in range(CARDS):
        name, size = (f"art{index}.jpg", (2000, 1500)) if index % 2 else (f"art{index}.png", (1024, 1024))
        blotches(chance, (120, 100), size).save(folder / name, quality=90, compress_level=1)
        cards.append(card(chance, index, name))
    write_cards(folder / "cards", cards)


def one_round(folder: Path, peer: Path | None) -> dict[str, Result]:
    results = {"decoding each picture once": run([sys.executable, "-c", FLOOR], folder)}
    shutil.rmtree(folder / "cache", ignore_errors=True)
    results["cardgen, first build"] = run(SHEETS, folder)
    cards = folder / "cards.yaml"
    cards.write_text(cards.read_text().replace("text: ", "text: Now ", 1))
    results["cardgen, after a one-word edit"] = run(SHEETS, folder)
    (folder / "out.pdf").replace(folder / "usual.pdf")
    results["cardgen, first build with `--lossless`"] = run([*SHEETS, "--lossless"], folder)
    (folder / "out.pdf").replace(folder / "lossless.pdf")
    if peer:
        results["protograf"] = run([str(peer.absolute()), PEER_SCRIPT], folder)
    return results


def least_fidelity(folder: Path) -> float:
    """The worst picture's signal-to-noise ratio in dB, against the same part of its original, at the same size."""
    import pypdfium2
    from PIL import Image, ImageChops, ImageStat

    def pictures(name: str):
        for page in pypdfium2.PdfDocument(folder / name):
            for found in page.get_objects(filter=[pypdfium2.raw.FPDF_PAGEOBJ_IMAGE], max_depth=4):
                yield found.get_bitmap().to_pil().convert("RGB"), found.get_bounds()

    errors, pairs = [], zip(pictures("usual.pdf"), pictures("lossless.pdf"), strict=True)
    for (ours, part), (whole, (left, bottom, right, top)) in pairs:
        across, down = whole.width / (right - left), whole.height / (top - bottom)
        box = ((part[0] - left) * across, (top - part[3]) * down, (part[2] - left) * across, (top - part[1]) * down)
        change = ImageChops.difference(ours, whole.resize(ours.size, Image.Resampling.LANCZOS, tuple(map(round, box))))
        errors.append(sum(rms**2 for rms in ImageStat.Stat(change).rms) / 3)
    if len(errors) != CARDS:
        sys.exit("Pictures are missing from the PDF.")
    return 10 * math.log10(255**2 / max(errors))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--protograf", metavar="PYTHON", type=Path)
    parser.add_argument("--write-deck", metavar="FOLDER", type=Path, help="only write the deck")
    arguments = parser.parse_args()
    if arguments.write_deck:
        write_deck(arguments.write_deck)
        return 0
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # In another process, because a child's peak memory starts at its parent's.
        subprocess.run([sys.executable, __file__, "--write-deck", name], check=True)
        shutil.copy(HERE / PEER_SCRIPT, folder)
        run(SHEETS, folder)  # Only warms up.
        rounds = [one_round(folder, arguments.protograf) for _ in range(arguments.runs)]
        fidelity = least_fidelity(folder)
    results = medians(rounds[0], [list(results.values()) for results in rounds])
    print_table(results)
    print(f"\nThe least faithful picture has a signal-to-noise ratio of {fidelity:.1f} dB.")
    floor, first, again, _, *peer = results.values()
    return is_any_missed(
        [
            ("First build's time over decoding's", first.wall / floor.wall, 1.4),
            ("Rebuild's time over decoding's", again.wall / floor.wall, 0.5),
            ("Peak memory in MB", max(first.peak_mb, again.peak_mb), 250),
            ("PDF size in MB", first.pdf_mb, 30),
            *(("First build's time over protograf's", first.wall / other.wall, 0.4) for other in peer),
        ]
    )


if __name__ == "__main__":
    sys.exit(main())
