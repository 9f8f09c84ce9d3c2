"""How quickly `referee serve` answers: with many tables playing at once, and late in a long game.

    python benchmarks/companion.py

It starts the real command on 127.0.0.1 with a temporary folder, sends what the page's script sends, and stops it.
"""

import argparse
import asyncio
import re
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median, quantiles
from urllib.parse import urlencode, urlsplit

import referee
from referee.api import prepare
from referee.simulate.playout import Playout
from referee.web.picking import token

PLAYERS = ("Ann", "Bob")
GAMES = {
    "panomachea": {"options": {"battles": 100}},
    "pixel-tactics": {"options": {"best_of": 5}},
    "from-nothing": {"options": {"target_gold": 9999}},
    "tsf": {"decks": {"Ann": "bastion", "Bob": "wildwood"}},
}
EARLY, LATE = 5, 500


@dataclass
class Turn:
    text: str
    taps: list[str]


def scripted(name, seed, length, is_random=False):
    """A game between bots, cut off after `length` moves."""
    settings = GAMES[name]
    game, setup = prepare(name, PLAYERS, None, settings.get("options"), settings.get("decks"), None)
    rules = game.rules(setup)
    playout = Playout(game, rules, seed, {} if is_random else dict.fromkeys(PLAYERS, game.strategy(rules)))
    playout.run(length)
    taps, state, turns = game.taps(rules), rules.start(), []
    moves = [piece for move in playout.seen_moves for piece in taps.pieces(move)]
    for move in moves[:length]:
        route = [tap for step in taps.route(state, move) for tap in (step if isinstance(step, list) else [step])]
        turns.append(Turn(rules.grammar.write(move), [token(tap) for tap in route]))
        state = rules.judge(state, move)
    return turns


def write_record(path, name, lines=()):
    referee.Record.create(path, name, PLAYERS, **GAMES[name])
    with path.open("a", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in lines)


class Connection:
    """The least HTTP that will do, so that the client takes little of the processor from the server."""

    @classmethod
    async def to(cls, link):
        self = cls()
        self.url = urlsplit(link)
        self.reader, self.writer = await asyncio.open_connection(self.url.hostname, self.url.port)
        return self

    async def request(self, path, fields=None):
        body = urlencode(fields or {}, doseq=True)
        head = f"{'POST' if fields else 'GET'} {self.url.path}{path} HTTP/1.1\r\nHost: {self.url.netloc}\r\n"
        self.writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())
        answer = await self.reader.readuntil(b"\r\n\r\n")
        text = (await self.reader.readexactly(int(re.search(rb"content-length: (\d+)", answer)[1]))).decode()
        if not answer.startswith(b"HTTP/1.1 200"):
            raise SystemExit(f"{path}: {answer.splitlines()[0].decode()} {text[:200]}")
        return text


class Phone:
    @classmethod
    async def at(cls, link, name):
        self = cls()
        self.link, self.path, self.connection = link, f"games/{name}", await Connection.to(link)
        self.page = await self.connection.request(self.path)
        self.lock = asyncio.Lock()
        return self

    def fields(self, name):
        return re.findall(f'name="{name}" value="([^"]*)"', self.page)

    async def send(self, do, value=""):
        """Milliseconds from the request to the last byte of the new page."""
        async with self.lock:
            fields = {"do": do, "value": value, "version": self.fields("version"), "pick": self.fields("pick")}
            fields["confirm"] = self.fields("confirm")
            start = time.perf_counter()
            self.page = await self.connection.request(self.path, fields)
            return (time.perf_counter() - start) * 1000

    async def make(self, turn, pause=lambda: 0):
        """The time of each tap. The last is the one that makes the move, and saves it."""
        version, times = self.fields("version"), []
        for tap in turn.taps:
            await asyncio.sleep(pause())
            times.append(await self.send("tap", tap))
        if "data-finisher" in self.page:
            await asyncio.sleep(pause())
            times.append(await self.send("play", turn.text))
        if self.fields("version") == version:
            raise SystemExit(f"{self.path}: the server did not play {turn.text}")
        return times

    async def follow(self):
        waiting = await Connection.to(self.link)
        try:
            while True:
                mark = await waiting.request(f"{self.path}/changes?mark={self.fields('mark')[0]}")
                async with self.lock:
                    is_behind = [mark] != self.fields("mark")
                if is_behind:
                    await self.send("look")
        finally:
            waiting.writer.close()


def spread(times):
    return f"{len(times):6} {median(times):7.1f} {quantiles(times, n=20)[-1]:7.1f} {max(times):7.1f}"


async def many_tables(link, folder, settings):
    tables = []
    for number, name in enumerate(islice(cycle(GAMES), settings.tables)):
        write_record(folder / f"{number}.game", name)
        phones = [await Phone.at(link, f"{number}.game") for _ in range(settings.phones)]
        tables.append((name, scripted(name, number, settings.moves), phones))
    moves, taps = {name: [] for name, _, _ in tables}, []

    async def play(seed, name, turns, phones):
        random = Random(seed)
        for turn in turns:
            *earlier, last = await phones[0].make(turn, lambda: random.uniform(0.5, 1.5) * settings.pause)
            moves[name].append(last)
            taps.extend(earlier)

    following = [asyncio.create_task(phone.follow()) for _, _, phones in tables for phone in phones]
    start = time.perf_counter()
    await asyncio.gather(*(play(seed, *table) for seed, table in enumerate(tables)))
    every = [each for times in moves.values() for each in times]
    rate = len(every) / (time.perf_counter() - start)
    for task in following:
        if not task.cancel():
            task.result()
    print(f"{settings.tables} tables of {settings.phones} phones, a tap every {settings.pause} s: {rate:.0f} moves/s")
    print(f"{'ms':14} {'count':>6} {'median':>7} {'95%':>7} {'worst':>7}")
    for name, times in {**moves, "all moves": every, "other taps": taps}.items():
        print(f"{name:14} {spread(times)}")


async def long_games(link, folder, repeats):
    print(f"\nMedian ms of {repeats}. 'Padded' is move {EARLY} again, after moves and undos that fill {LATE} lines.")
    print(f"{'':14} {f'move {EARLY}':>9} {f'move {LATE}':>9} {'padded':>9}")
    for name in GAMES:
        games = (scripted(name, seed, LATE, is_random=True) for seed in range(10))
        turns = next((turns for turns in games if len(turns) == LATE), None) or scripted(name, 0, EARLY)
        lines = [turn.text for turn in turns]
        padded = lines[: EARLY - 1] + [lines[EARLY - 1], "undo"] * ((LATE - EARLY + 1) // 2)
        cases = {"early": (lines[: EARLY - 1], turns[EARLY - 1]), "padded": (padded, turns[EARLY - 1])}
        if len(turns) == LATE:
            cases["late"] = (lines[:-1], turns[-1])
        times = {case: [] for case in cases}
        for case, (before, _) in cases.items():
            write_record(folder / f"{name}-{case}.game", name, before)
        for repeat in range(repeats):
            for case, (_, turn) in cases.items():
                shutil.copy(folder / f"{name}-{case}.game", folder / (copy := f"{name}-{case}-{repeat}.game"))
                phone = await Phone.at(link, copy)
                await phone.send("look")
                times[case].append((await phone.make(turn, lambda: 0.005))[-1])
                phone.connection.writer.close()
        medians = (f"{median(times[case]):.1f}" if case in times else "ends" for case in ("early", "late", "padded"))
        print(f"{name:14}", *(f"{text:>9}" for text in medians))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--phones", type=int, default=2, help="at each table; one taps, and all follow")
    parser.add_argument("--moves", type=int, default=60, help="at each table")
    parser.add_argument("--pause", type=float, default=0.5, help="mean seconds between a table's taps")
    parser.add_argument("--repeats", type=int, default=21)
    settings = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-c", "from referee.cli import main; main()", "serve", "--port", "0"]
        with subprocess.Popen([*command, "--folder", folder], stdout=subprocess.PIPE, text=True) as server:
            try:
                link = server.stdout.readline().strip()
                asyncio.run(asyncio.wait_for(many_tables(link, Path(folder), settings), 600))
                asyncio.run(asyncio.wait_for(long_games(link, Path(folder), settings.repeats), 600))
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
