"""Seeded photos of printed cards on a table: print, overlap, perspective, light, blur, noise and JPEG."""

import io
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from cardgen.faces import PrintedFaces
from referee.core.sightings import Sighting
from referee.games import load_cards


class Laid(NamedTuple):
    name: str
    corners: np.ndarray
    visible: float


@cache
def printed(game, names=None):
    """By name, a card's face in colour and with the ink saver."""
    cards, faces = load_cards(game), {}
    if names:
        cards = replace(cards, cards=tuple(map(cards.find, names)))
    for name, png in PrintedFaces(cards).pictures(600):
        faces.setdefault(name, []).append(np.asarray(Image.open(io.BytesIO(png))))
    return faces


def photo_of(faces, seed, size=(1800, 1350), spots=None, is_grey=False):
    """A JPEG of `faces`, which are (name, picture), and where each lies. Later cards lie on earlier ones.

    `spots` has each card's centre and angle, in card lengths and degrees. Without it they are strewn about a grid.
    """
    random = np.random.default_rng(seed)
    width, height = size
    if spots is None:
        columns = int(np.ceil(np.sqrt(len(faces) * 1.3)))
        cells = random.permutation(len(faces))
        spots = [(*(divmod(cell, columns)[::-1] + random.normal(0, 0.13, 2)), random.uniform(0, 360)) for cell in cells]
    centres = np.array(spots)[:, :2]
    length = min(size / (np.ptp(centres, axis=0) + 1.6))
    centres = (centres - (centres.min(axis=0) + centres.max(axis=0)) / 2) * length + (width / 2, height / 2)
    frame = np.float32([(0, 0), (width, 0), (width, height), (0, height)])
    inward = random.uniform(0, 0.05, (4, 2)) + np.array([(1, 0), (1, 0), (0, 0), (0, 0)]) * random.uniform(0, 0.12)
    camera = cv2.getPerspectiveTransform(frame, np.float32(frame + inward * (size - 2 * frame)))

    def clouds(across, low, high, channels=3):
        values = random.uniform(low, high, (across, across, channels)).astype(np.float32)
        return cv2.resize(values, size, interpolation=cv2.INTER_CUBIC)

    table = np.clip(clouds(5, 40, 170) + clouds(90, -30, 30), 0, 255).astype(np.uint8)
    on_top, outlines = np.zeros((height, width), np.uint8), []
    for number, ((_, face), centre, (_, _, angle)) in enumerate(zip(faces, centres, spots, strict=True), 1):
        face = _as_printed(face, length, random, is_grey)
        tall, wide = face.shape[:2]
        placing = np.vstack([cv2.getRotationMatrix2D((wide / 2, tall / 2), angle, 1), (0, 0, 1)])
        placing[:2, 2] += centre - (wide / 2, tall / 2)
        corners = np.float32([[(0, 0), (wide, 0), (wide, tall), (0, tall)]])
        outlines.append(cv2.perspectiveTransform(corners, camera @ placing)[0])
        cv2.polylines(table, [outlines[-1].astype(np.int32) + 1], True, (50, 50, 50), 2, cv2.LINE_AA)
        cv2.warpPerspective(face, camera @ placing, size, table, borderMode=cv2.BORDER_TRANSPARENT)
        cv2.fillConvexPoly(on_top, outlines[-1].astype(np.int32), number)
    tint = random.uniform(0.85, 1.05, 3).astype(np.float32)
    lit = table * clouds(4, 0.55, 1.05, 1)[..., None] * tint + np.maximum(clouds(6, -120, 50, 1), 0)[..., None]
    lit = cv2.GaussianBlur(lit, (0, 0), random.uniform(0.6, 1.2) * width / 1800)
    lit += random.standard_normal((height, width, 1), np.float32) * 4
    Image.fromarray(np.clip(lit, 0, 255).astype(np.uint8)).save(data := io.BytesIO(), "JPEG", quality=80)
    areas = np.bincount(on_top.ravel(), minlength=len(faces) + 1)[1:]
    parts = zip(faces, outlines, areas, strict=True)
    return data.getvalue(), [Laid(name, outline, area / cv2.contourArea(outline)) for (name, _), outline, area in parts]


def _as_printed(face, length, random, is_grey):
    """A home printer's black is not black, nor its paper white, and its colours are duller than a screen's."""
    scale = length / max(face.shape)
    face = cv2.resize(face, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA).astype(np.float32)
    grey = cv2.cvtColor(face, cv2.COLOR_RGB2GRAY)[..., None]
    face = grey + (face - grey) * (0 if is_grey else random.uniform(0.7, 0.9))
    return (28 + 212 * (face / 255) ** random.uniform(1, 1.3)).astype(np.uint8)


def strewn(faces, seed, count=20, style="colour", size=(1800, 1350)):
    """A photo of cards drawn at random, copies among them, printed in `colour`, in `grey` or with the `ink-saver`."""
    names = np.random.default_rng(seed).choice(list(faces), count).tolist()
    return photo_of([(name, faces[name][style == "ink-saver"]) for name in names], seed, size, is_grey=style == "grey")


def marks(seen, laid):
    """How many of the two-thirds visible cards were named, those that were not, and any wrong names."""
    unclaimed, wrong = list(laid), []
    for card in (card for card in seen if card.name):
        near = (
            at
            for at, each in enumerate(unclaimed)
            if each.name == card.name
            and np.linalg.norm(each.corners.mean(axis=0) - card.centre) < 0.2 * np.sqrt(cv2.contourArea(each.corners))
        )
        if (at := next(near, None)) is None:
            wrong.append(card.name)
        else:
            del unclaimed[at]
    missed = [each.name for each in unclaimed if each.visible >= 2 / 3]
    return int(sum(each.visible >= 2 / 3 for each in laid)) - len(missed), missed, wrong


def at(name, x=0, y=0, **more):
    """An upright card of 60 by 90, seen with its top left corner here."""
    return Sighting(name, ((x, y), (x + 60, y), (x + 60, y + 90), (x, y + 90)), **more)
