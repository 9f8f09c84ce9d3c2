"""The cards in a photo: the places where they lie, and which covers which."""

from itertools import islice

import cv2
import numpy as np

from referee.core.sightings import Sighting
from referee.photos.comparing import CELLS, Overlay, Photo, is_card_shaped, outline_of
from referee.photos.features import find_features
from referee.photos.index import FaceIndex
from referee.photos.naming import SOLID, is_sure, ranked, rivals_of
from referee.photos.outlines import other_cards, shared_area
from referee.photos.pictures import Array, Picture, resized
from referee.photos.poses import Votes

PHOTO_PIXELS = 1800
"""A photo's longer side, as it is searched."""
MAX_FEATURES = 10_000
MAX_POSES = 600
MAX_MISSES = 40
"""Poses in a row that show no card, after which the weaker ones are not tried."""
_SMALLEST_PHOTO = 1200
_SAME_PLACE = 0.88
_LEAST_QUALITY = 80

Place = list[Overlay]
"""The faces that fit one place, the best first."""


def find_cards(index: FaceIndex, picture: Picture) -> list[Sighting]:
    """In rows, from the top left."""
    longest = max(picture.rgb.shape[:2])
    photo = Photo(picture.rgb if longest >= _SMALLEST_PHOTO else resized(picture.rgb, _SMALLEST_PHOTO))
    scale = picture.scale * longest / max(photo.tone.shape)
    places = _distinct(_places(index, photo))
    seen, outlines = [], []

    def add(outline: Array, name: str = "", maybe: tuple[str, ...] = ()) -> None:
        outlines.append(outline)
        seen.append(Sighting(name, tuple((float(x), float(y)) for x, y in outline * scale), maybe))

    for place in places:
        shown = _uncovered(place[0], [other[0] for other in places if other is not place])
        if _is_a_card(place[0], shown):
            best, *_ = rivals = ranked(place, shown)
            if is_sure(rivals, shown):
                add(best.outline, best.face.name)
            elif best.share(best.extent(shown)) > 0.55:
                add(best.outline, maybe=tuple(each.face.name for each in rivals[:3]))
            else:
                add(best.outline)
    for outline in other_cards(photo.rgb, outlines):
        add(outline)
    row = max((np.sqrt(cv2.contourArea(outline)) for outline in outlines), default=1) * scale
    top = min((each.centre[1] for each in seen), default=0)
    return sorted(seen, key=lambda each: (round((each.centre[1] - top) / row), each.centre[0]))


def _places(index: FaceIndex, photo: Photo) -> list[Place]:
    features = find_features(photo.tone, MAX_FEATURES)
    if not len(features.spots) or not len(index.spots):
        return []
    explained = np.zeros_like(photo.tone)
    places: list[Place] = []
    whole: list[Array] = []
    misses, votes = 0, Votes(index, features)
    for face, pose in islice(votes.poses(explained), MAX_POSES):
        if not _has_room(outline_of(pose), whole) or not is_card_shaped(face, pose):
            continue
        if (misses := misses + 1) > MAX_MISSES:
            break
        overlay = Overlay(photo, face, pose)
        if overlay.quality(overlay.extent(~overlay.cells_of(explained))) < _LEAST_QUALITY / 4:
            continue
        overlay = overlay.settled()
        shown = ~overlay.cells_of(explained)
        if not _is_a_card(overlay, shown) or not _has_room(overlay.outline, whole):
            continue
        there = (best for best, *_ in places if _overlap(best.outline, overlay.outline) > _SAME_PLACE)
        if any(best.has_its_colours and best.quality() > overlay.quality() for best in there):
            continue
        places.append(rivals_of(index, votes, overlay, shown))
        best = places[-1][0]
        extent = best.extent(shown)
        if best.has_its_colours and best.share(extent) > SOLID:
            # Cells that disagree may belong to a card on top, unless there are too few of them for that.
            best.mark(explained, extent & (best.agreeing | ~best.printed | (best.share() > 0.93)))
            misses = 0
            if best.share() > SOLID:
                whole.append(best.outline)
    return places


def _overlap(one: Array, other: Array) -> float:
    shared = shared_area(one, other)
    return shared and shared / max(cv2.contourArea(one) + cv2.contourArea(other) - shared, 1)


def _is_a_card(overlay: Overlay, shown: Array) -> bool:
    extent = overlay.extent(shown)
    return overlay.quality(extent) >= _LEAST_QUALITY and overlay.share(extent) > 0.35


def _has_room(outline: Array, whole: list[Array]) -> bool:
    """Is it about the size of the cards already found, and not in the place of one?"""
    areas = [cv2.contourArea(each) for each in whole]
    if areas and not min(areas) / 3 < cv2.contourArea(outline) < max(areas) * 3:
        return False
    return all(_overlap(each, outline) < _SAME_PLACE for each in whole)


def _distinct(places: list[Place]) -> list[Place]:
    """Without those that only show again what a better one does."""
    kept: list[Place] = []
    for place in sorted(places, key=lambda place: (not place[0].has_its_colours, -place[0].quality())):
        better = [other[0] for other in kept]
        is_apart = all(_overlap(each.outline, place[0].outline) < _SAME_PLACE for each in better)
        if is_apart and _is_a_card(place[0], _uncovered(place[0], better)):
            kept.append(place)
    return kept


def _uncovered(card: Overlay, others: list[Overlay]) -> Array:
    """Where two cards overlap, the one that agrees better there is on top."""
    shown = np.ones(CELLS[::-1], bool)
    for other in others:
        if _overlap(card.outline, other.outline):
            under = card.cells_under(other)
            if other.share(other.cells_under(card)) > card.share(under):
                shown &= cv2.dilate(under.astype(np.uint8), np.ones((3, 3), np.uint8)) == 0
    return shown
