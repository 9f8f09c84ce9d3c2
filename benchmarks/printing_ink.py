"""The share of its ink that a kit still uses under --ink-saver.

python benchmarks/printing_ink.py [SOURCE ...]      (default: every built-in game)
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import ImageStat

from referee.games import game_names

DPI = 150


def ink(source: str, *flags: str) -> float:
    """Cyan, magenta and yellow over all pages, taken as what each pixel lacks of white."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "kit.pdf")
        command = [sys.executable, "-m", "cardgen", "kit", source, "-o", str(path), *flags]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        pages = pypdfium2.PdfDocument(path.read_bytes())
    images = (page.render(scale=DPI / 72).to_pil().convert("RGB") for page in pages)
    return sum(255 - mean for image in images for mean in ImageStat.Stat(image).mean)


if __name__ == "__main__":
    print("| Kit | Ink with `--ink-saver` |\n|---|---|")
    for source in sys.argv[1:] or game_names():
        print(f"| {source} | {ink(source, '--ink-saver') / ink(source):.0%} |")
