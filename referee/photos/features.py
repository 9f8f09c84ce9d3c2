"""SIFT features: small spots that can be known again at any size and angle."""

from itertools import pairwise, product
from math import ceil
from typing import NamedTuple

import cv2
import numpy as np

from referee.photos.pictures import Array

TILE = 1000
"""SIFT takes 240 bytes a pixel, so a photo is worked in tiles no longer than this."""
_TILE_MARGIN = 40
_LEAST_CONTRAST = 0.02


class Features(NamedTuple):
    spots: Array
    """A row for each: x, y, size, and angle in radians."""
    descriptors: Array
    """128 bytes each."""


def find_features(tone: Array, most: int) -> Features:
    """About the `most` strongest."""
    rows, columns = (np.linspace(0, side, ceil(side / TILE) + 1).astype(int) for side in tone.shape)
    tiles = list(product(pairwise(rows), pairwise(columns)))
    sift = cv2.SIFT.create(most // len(tiles), contrastThreshold=_LEAST_CONTRAST)
    spots: list[Array] = [np.empty((0, 4))]
    descriptors: list[Array] = [np.empty((0, 128), np.float32)]
    for (top, bottom), (left, right) in tiles:
        y, x = max(top - _TILE_MARGIN, 0), max(left - _TILE_MARGIN, 0)
        points, found = sift.detectAndCompute(tone[y : bottom + _TILE_MARGIN, x : right + _TILE_MARGIN], None)
        if points:
            tile = np.array([(each.pt[0] + x, each.pt[1] + y, each.size, np.radians(each.angle)) for each in points])
            is_own = ((tile[:, :2] >= (left, top)) & (tile[:, :2] < (right, bottom))).all(axis=1)
            spots.append(tile[is_own])
            descriptors.append(found[is_own])
    # Distances between the square roots of descriptors tell spots apart better ("RootSIFT").
    whole = np.concatenate(descriptors)
    roots = np.sqrt(whole / np.maximum(whole.sum(axis=1, keepdims=True), 1))
    return Features(np.concatenate(spots).astype(np.float32), np.minimum(roots * 512, 255).astype(np.uint8))
