"""How quickly the static site starts and answers a move in Chromium, beside `referee serve` in the same browser.

    python benchmarks/site.py

It needs the `test` extra, Chromium and npm. Both servers listen on 127.0.0.1, and all files are temporary.
"""

import argparse
import gzip
import shutil
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.support.companion import GAMES, Phone, play_by_taps, served
from tests.support.site import Tab, build, file_server, phone_browser

# From each click to the end of the work that it starts, when the new table is in the page.
STOPWATCH = """
const now = () => Performance.prototype.now.call(performance);
let [clicked, version] = [0, ""];
const shownVersion = () => document.querySelector("[data-controls] [name=version]")?.value;
window.moveTimes = [];
addEventListener("click", () => ([clicked, version] = [now(), shownVersion()]), true);
new MutationObserver(() => {
    if (!clicked || document.body.hasAttribute("data-busy")) return;
    if (shownVersion() !== version) moveTimes.push(now() - clicked);
    clicked = 0;
}).observe(document, {subtree: true, attributeFilter: ["data-busy"]});
"""


def start(context, address):
    """The tab, and the seconds from asking for the address until its page shows."""
    page = context.pages[0]
    began = time.perf_counter()
    page.goto(address)
    return Tab(page).started(), time.perf_counter() - began


def move_times(page, name):
    moves = play_by_taps(Phone(page), name)[2]
    times = page.evaluate("moveTimes")
    if len(times) != len(moves):
        raise SystemExit(f"{name}: timed {len(times)} moves of {len(moves)}")
    return times


def row(name, own, theirs):
    figures = [figure(times) for times in (own, theirs) for figure in (median, lambda each: quantiles(each, n=20)[-1])]
    print(f"{name:14} {len(own):5}", *(f"{each:12.0f}" for each in figures), f"{figures[1] / figures[3]:12.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--starts", type=int, default=5, help="later starts of each kind, each in a new browser")
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--browser", default=shutil.which("chromium"), help="the program")
    settings = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as driver:
        work = Path(scratch)
        launch = partial(phone_browser, driver.chromium, settings.browser, work / "profile")
        build(work / "www" / "referee")
        files = [path.read_bytes() for path in (work / "www").rglob("*") if path.is_file()]
        packed = sum(len(gzip.compress(data, 6)) for data in files)
        print(f"{len(files)} files, {sum(map(len, files)) / 1e6:.1f} MB, {packed / 1e6:.1f} MB gzipped")
        with file_server(work / "www") as server, launch() as context:
            address = f"http://127.0.0.1:{server.server_port}/referee/index.html"
            print(f"First visit: {start(context, address)[1]:.1f} s")

        (work / "games").mkdir()
        times = {}
        with served(work / "games") as link, launch() as context:
            context.add_init_script(STOPWATCH)
            tab, laptop = start(context, address)[0], context.new_page()
            for name in settings.games:
                tab.page.bring_to_front()
                own = move_times(tab, name)
                last_game = tab.page.url
                tab.follow(tab.locator('a[href$="/app/"]').first)
                laptop.bring_to_front()
                laptop.goto(link)
                times[name] = own, move_times(laptop, name)
        print(
            f"{'ms':14} moves",
            *(f"{t:>12}" for t in ("site median", "site 95%", "serve median", "serve 95%", "ratio of 95%")),
        )
        for game, pair in times.items():
            row(game, *pair)
        row("all", *([each for pair in times.values() for each in pair[side]] for side in (0, 1)))

        for what, where in (("the first page", address), (f"the finished game of {name}", last_game)):
            seconds = []
            for _ in range(settings.starts):
                with launch(offline=True) as context:
                    time.sleep(2)  # The browser's own start is not the site's.
                    seconds.append(start(context, where)[1])
            print(f"A later start, offline, to {what}: median {median(seconds):.1f} s, worst {max(seconds):.1f} s")


if __name__ == "__main__":
    main()
