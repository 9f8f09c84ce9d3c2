"""How well and how fast cards are found in simulated photos. Run from the project's folder.

python -m benchmarks.photos [--seeds N]
"""

import argparse
import multiprocessing
import os
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import cv2
import numpy as np

from referee.games import game_names, load_cards
from referee.photos.finding import PHOTO_PIXELS, find_cards
from referee.photos.index import FaceIndex, describe_faces
from referee.photos.pictures import read_picture, resized
from referee.photos.sources import open_index
from tests.support.photos import marks, printed, strewn

STYLES = ("colour", "grey", "ink-saver")
cv2.setNumThreads(1)


def search(index, data):
    return find_cards(index, read_picture(data, "", PHOTO_PIXELS))


def seconds(work):
    """The least CPU time of three runs."""
    times = []
    for _ in range(3):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def peak_megabytes(data):
    search(open_index(load_cards("panomachea"), None), data)
    # getrusage would report the parent's peak too.
    return int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) / 1000


def ten_times(faces):
    """Each face, and nine others with its frame, made by mirroring it and shifting its middle."""
    for name, face in faces:
        yield name, face
        for step in range(1, 10):
            other = face[:, :: (-1) ** step].copy()
            other[40:-40, 30:-30] = np.roll(other[40:-40, 30:-30][:: (-1) ** (step // 2)], 47 * step, axis=0)
            yield f"{name} {step}", other


def speed():
    data, _ = strewn(printed("panomachea"), 0, size=(4000, 3000))
    index = open_index(load_cards("panomachea"), None)
    grey = cv2.cvtColor(resized(read_picture(data, "", 4000).rgb, 2400), cv2.COLOR_RGB2GRAY)
    sift, ours = seconds(lambda: cv2.SIFT.create().detectAndCompute(grey, None)), seconds(lambda: search(index, data))
    print(f"12 megapixels, 20 cards: {ours:.2f} s; SIFT alone at 2,400 pixels: {sift:.2f} s; {ours / sift:.2f} times")
    if Path("/proc/self/status").exists():
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
            print(f"Peak memory: {fresh.submit(peak_megabytes, data).result():.0f} MB", flush=True)
    faces = [(name, pictures[0]) for name, pictures in printed("panomachea").items()]
    few, many = FaceIndex(describe_faces(faces)), FaceIndex(describe_faces(ten_times(faces)))
    short, long = seconds(lambda: search(few, data)), seconds(lambda: search(many, data))
    print(f"{len(few.faces)} faces: {short:.2f} s; {len(many.faces)} faces: {long:.2f} s; {long / short:.2f} times")


def accuracy(game, seeds):
    index, named, missed, wrong = open_index(load_cards(game), None), 0, [], []
    for seed in seeds:
        data, laid = strewn(printed(game), seed, style=STYLES[seed % 3])
        count, not_named, misnamed = marks(search(index, data), laid)
        named, missed, wrong = named + count, missed + not_named, wrong + misnamed
    print(f"{game}: {named} of {named + len(missed)} named, {len(wrong)} wrong", missed, wrong, flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=6, help="photos of each set")
    count = parser.parse_args().seeds
    for name in game_names():
        accuracy(name, range(100, 100 + count))
    speed()
