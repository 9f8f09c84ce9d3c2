"""How soon `cardgen preview` shows its first screen of cards, and a saved edit, in Chromium.

    python benchmarks/preview.py [DECK_FOLDER] [--cards 300] [--runs 3] [--screenshot FILE]

Each card has a full-size picture of its own. DECK_FOLDER, if given, holds a cards.yaml and its pictures, and is copied.
Every run starts a new process with an empty picture cache. The first screen is timed from the start of that process,
and an edit from the moment of saving; both end when every card on screen has its new picture decoded.
"""

import argparse
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import yaml
from PIL import Image
from playwright.sync_api import sync_playwright

WORDS = "draw discard target unit gains loses attack health until end of turn each opponent deal damage to card"
BROWSERS = (os.environ.get("TEST_BROWSER", "chromium"), "chromium-browser", "google-chrome")
SCREEN = {"width": 1440, "height": 900}
PICTURES_ON_SCREEN = """() => {
    const found = [];
    for (const face of document.querySelectorAll(".face.front")) {
        const box = face.getBoundingClientRect();
        if (box.top >= innerHeight) break;
        if (box.bottom > 0) found.push(face.querySelector("img"));
    }
    return found;
}"""
ALL_SHOWN = f"""(old) => {{
    const images = ({PICTURES_ON_SCREEN})();
    return images.length && images.every((each) => each.complete && each.naturalWidth && !old.includes(each.src));
}}"""


def make_deck(folder, size):
    """Pictures as designers have them: 1024 × 1024 PNGs and 2000 × 1500 JPEGs by turns."""
    rng, cards = random.Random(1), []
    folder.mkdir()
    for index in range(size):
        art, pixels = (f"art{index}.jpg", (2000, 1500)) if index % 2 else (f"art{index}.png", (1024, 1024))
        noise = Image.frombytes("RGB", (120, 100), rng.randbytes(120 * 100 * 3))
        noise.resize(pixels, Image.Resampling.BICUBIC).save(folder / art, quality=90, compress_level=1)
        text = " ".join(rng.choices(WORDS.split(), k=rng.randint(8, 36))).capitalize() + "."
        kind = rng.choice(["Unit", "Spell"])
        cards.append({"name": f"Card {index}", "type": kind, "cost": rng.randint(0, 9), "text": text, "art": art})
    (folder / "cards.yaml").write_text(yaml.safe_dump({"cards": cards}, sort_keys=False), encoding="utf-8")


def wait_until_shown(page, old=()):
    page.wait_for_function(ALL_SHOWN, arg=list(old), timeout=120_000, polling=40)
    page.evaluate(f"Promise.all(({PICTURES_ON_SCREEN})().map((image) => image.decode()))")


def time_edit(page, file, change, is_every_card=False):
    """`change` takes the file's data and the index of a card on screen."""
    images = page.evaluate(f"({PICTURES_ON_SCREEN})().map((each) => [each.src, each.closest('figure').dataset.index])")
    images = images if is_every_card else [images[len(images) // 2]]
    data = yaml.safe_load(file.read_text(encoding="utf-8"))
    change(data, int(images[0][1]))
    text = yaml.safe_dump(data, sort_keys=False)
    start = time.perf_counter()
    file.write_text(text, encoding="utf-8")
    wait_until_shown(page, [source for source, _ in images])
    return time.perf_counter() - start


def add_a_word(data, index):
    data["cards"][index]["text"] += " Again."


def recolor(data, _):
    data["print"] = {"color": f"#{random.randrange(0x80):02x}305a"}


def measure(browser, deck, environment, screenshot):
    file, page, times = deck / "cards.yaml", browser.new_page(viewport=SCREEN), {}
    unedited = file.read_bytes()
    command = [sys.executable, "-m", "cardgen", "preview", str(file), "--port", "0", "--no-open"]
    with tempfile.TemporaryDirectory() as cache:
        environment = environment | {"CARDGEN_CACHE_DIR": cache}
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
            try:
                page.goto(re.search(r"http://\S+", server.stdout.readline())[0])
                wait_until_shown(page)
                times["first screen"] = time.perf_counter() - start
                if screenshot:
                    page.screenshot(path=screenshot)
                times["one word edited"] = time_edit(page, file, add_a_word)
                start = time.perf_counter()
                page.evaluate("scrollTo(0, document.body.scrollHeight * 0.9)")
                wait_until_shown(page)
                times["a jump to unseen cards"] = time.perf_counter() - start
                times["one word edited, far down"] = time_edit(page, file, add_a_word)
                times["every card recoloured"] = time_edit(page, file, recolor, is_every_card=True)
            finally:
                page.close()
                server.terminate()
    file.write_bytes(unedited)
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("deck", nargs="?", type=Path)
    parser.add_argument("--cards", type=int, default=300)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--screenshot", type=Path)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        deck = Path(scratch, "deck")
        if given.deck:
            shutil.copytree(given.deck, deck)
        else:
            make_deck(deck, given.cards)
        # An installed program has its modules compiled already, so the first run is only to compile them.
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(Path(scratch, "code"))}
        browser = playwright.chromium.launch(executable_path=next(filter(None, map(shutil.which, BROWSERS)), None))
        measure(browser, deck, environment, None)
        runs = [measure(browser, deck, environment, given.screenshot) for _ in range(given.runs)]
    for name in runs[0]:
        seconds = [run[name] for run in runs]
        print(f"{name:28}median {statistics.median(seconds):.2f} s  ({min(seconds):.2f} to {max(seconds):.2f})")


if __name__ == "__main__":
    main()
