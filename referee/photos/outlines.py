"""Things that have the outline of a card and match no face, such as a card that lies face down."""

from collections.abc import Sequence

import cv2
import numpy as np

from referee.photos.pictures import Array, resized

_PIXELS = 600


def shared_area(one: Array, other: Array) -> float:
    return max(cv2.intersectConvexConvex(one, other)[0], 0)


def other_cards(rgb: Array, known: Sequence[Array]) -> list[Array]:
    """Whole quadrilaterals, apart from the `known` cards and of about their size."""
    edges = cv2.Canny(cv2.GaussianBlur(resized(rgb, _PIXELS), (3, 3), 0), 40, 120)
    contours, _ = cv2.findContours(cv2.dilate(edges, np.ones((2, 2), np.uint8)), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    scale, whole = max(rgb.shape[:2]) / _PIXELS, rgb.shape[0] * rgb.shape[1]
    areas = [cv2.contourArea(each) for each in known]
    least, most = (0.6 * min(areas), 1.5 * max(areas)) if areas else (0.01 * whole, 0.6 * whole)
    found: list[Array] = []
    for contour in sorted(contours, key=cv2.contourArea, reverse=True):
        if not least < (area := cv2.contourArea(contour) * scale**2) < most:
            continue
        corners = (cv2.approxPolyDP(contour, 0.03 * cv2.arcLength(contour, True), True)[:, 0] * scale).astype(
            np.float32
        )
        if len(corners) != 4 or not cv2.isContourConvex(corners):
            continue
        sides = np.linalg.norm(corners - np.roll(corners, 1, axis=0), axis=1)
        taken = sum(shared_area(corners, each) for each in (*known, *found))
        if sides.max() < 2 * sides.min() and taken < 0.25 * area:
            found.append(corners if cv2.contourArea(corners, True) > 0 else corners[::-1].copy())
    return found
