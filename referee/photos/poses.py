"""Where cards may lie. Each feature that matches a face's votes for one place, size and angle of that face."""

from collections.abc import Iterator

import cv2
import numpy as np

from referee.photos.comparing import GRID, Face
from referee.photos.features import Features
from referee.photos.index import FACE_PIXELS, FaceIndex
from referee.photos.pictures import Array

MAX_RUNNERS_UP = 4
_NEIGHBOURS = 10
_SMALLEST_CARD = 60
"""Its longer side, in pixels."""
_LEAST_WEIGHT = 0.25
_ANGLE_BINS = 12


class Votes:
    def __init__(self, index: FaceIndex, features: Features) -> None:
        self._index = index
        found, distances = index.nearest(features.descriptors, min(_NEIGHBOURS, len(index.spots)))
        # A match counts by how much nearer it is than the also-rans. One with the frame that all cards share has no
        # lead, but still says that a card is there.
        weights = 1 - distances / (distances[:, -1:] + 1) + 0.1 * np.clip(1 - distances / 200, 0, 1)
        rows, columns = np.nonzero(weights > 0.04)
        seen, known = features.spots[rows], index.spots[found[rows, columns]]
        scales = seen[:, 2] / known[:, 2]
        kept = scales * FACE_PIXELS > _SMALLEST_CARD
        seen, known, self._scales = seen[kept], known[kept], scales[kept]
        self._weights, self._faces = weights[rows, columns][kept], index.owners[found[rows, columns]][kept]
        self._seen, self._known, self._angles = seen[:, :2], known[:, :2], seen[:, 3] - known[:, 3]
        # As complex numbers, turning and scaling is one multiplication.
        to_centre = (index.sizes[self._faces] / 2 - self._known) @ (1, 1j)
        self._centres = self._seen @ (1, 1j) + to_centre * self._scales * np.exp(1j * self._angles)

    def poses(self, explained: Array) -> Iterator[tuple[Face, Array]]:
        """A face, and the homography from its grid to the photo, the best supported first.

        The caller marks in `explained` the pixels of the cards that it accepts, and their votes then lapse.
        """
        x, y = self._seen.astype(int).T
        is_spent = np.zeros(len(x), bool)
        counts = np.bincount(self._faces, minlength=len(self._index.faces))
        by_face = np.split(np.argsort(self._faces, kind="stable"), np.cumsum(counts))
        for votes in self._bins():
            members = votes[~is_spent[votes] & (explained[y[votes], x[votes]] == 0)]
            if len(members) < max(2, len(votes) / 3) or self._weights[members].sum() < _LEAST_WEIGHT:
                continue
            number = self._faces[members[0]]
            near = self._near(members, by_face[number])
            near = near[explained[y[near], x[near]] == 0]
            pose, agreeing = self._fit(near[np.argsort(-self._weights[near])])
            is_spent[members] = is_spent[agreeing] = True
            if pose is not None:
                yield self._on_grid(number, pose)

    def runners_up(self, outline: Array) -> Iterator[tuple[Face, Array]]:
        """The faces that have most of the votes for a card here, each at the pose that its own votes give."""
        corners = outline @ (1, 1j)
        here = np.flatnonzero(np.abs(self._centres - corners.mean()) < 0.1 * abs(corners[2] - corners[0]))
        weights = np.bincount(self._faces[here], self._weights[here], len(self._index.faces))
        for number in np.argsort(-weights)[:MAX_RUNNERS_UP]:
            if weights[number] > 0.3 * weights.max():
                votes = here[self._faces[here] == number]
                if (pose := self._fit(votes[np.argsort(-self._weights[votes])])[0]) is not None:
                    yield self._on_grid(number, pose)

    def _on_grid(self, number: int, pose: Array) -> tuple[Face, Array]:
        face = self._index.faces[number]
        return face, pose @ np.diag([*(face.size / GRID), 1])

    def _bins(self) -> list[Array]:
        """The votes for each rough pose, the heaviest first. A second grid catches what the first one splits."""
        bins = []
        for shift in (0, 0.5):
            level = np.floor(np.log2(self._scales) + shift)
            place = self._centres / (0.3 * FACE_PIXELS * 2 ** (level + 0.5 - shift))
            angle = np.floor(self._angles / (2 * np.pi) * _ANGLE_BINS + shift) % _ANGLE_BINS
            keys = self._faces.astype(np.int64)
            for part in (level, angle, np.floor(place.real + shift), np.floor(place.imag + shift)):
                keys = keys * 1024 + part.astype(np.int64) % 1024
            order = np.argsort(keys, kind="stable")
            _, starts, counts = np.unique(keys[order], return_index=True, return_counts=True)
            sums = np.add.reduceat(self._weights[order], starts) if len(starts) else starts
            for each in np.flatnonzero((sums >= _LEAST_WEIGHT) & (counts > 1)):
                bins.append((sums[each], order[starts[each] : starts[each] + counts[each]]))
        return [members for _, members in sorted(bins, key=lambda pair: -pair[0])]

    def _near(self, members: Array, among: Array) -> Array:
        weights = self._weights[members] / self._weights[members].sum()
        scale, centre = weights @ self._scales[members], weights @ self._centres[members]
        angle = np.angle(weights @ np.exp(1j * self._angles[members]))
        is_near = np.abs(self._centres[among] - centre) < 0.3 * FACE_PIXELS * scale
        is_near &= np.cos(self._angles[among] - angle) > 0.85
        is_near &= np.abs(np.log2(self._scales[among] / scale)) < 0.7
        return np.asarray(among[is_near])

    def _fit(self, votes: Array) -> tuple[Array | None, Array]:
        """The more votes agree, the freer the mapping that they can be trusted with."""
        if len(votes) < 2:
            return None, votes
        known, seen = self._known[votes], self._seen[votes]
        slack = float(self._scales[votes].mean()) * FACE_PIXELS * 0.015
        if len(votes) >= 12:
            pose, agrees = cv2.findHomography(known, seen, cv2.RHO, slack, maxIters=300)
            if pose is not None and agrees.sum() >= 12 and known[agrees.ravel() > 0].std(axis=0).min() > 35:
                return pose, votes[agrees.ravel() > 0]
        if len(votes) >= 6:
            pose, agrees = cv2.estimateAffine2D(known, seen, ransacReprojThreshold=slack, maxIters=200)
            if pose is not None and agrees.sum() >= 6 and known[agrees.ravel() > 0].std(axis=0).min() > 20:
                return np.vstack([pose, (0, 0, 1)]), votes[agrees.ravel() > 0]
        pose, agrees = cv2.estimateAffinePartial2D(known, seen, ransacReprojThreshold=slack, maxIters=100)
        if pose is None or not np.isfinite(pose).all():
            return None, votes[:0]
        return np.vstack([pose, (0, 0, 1)]), votes[agrees.ravel() > 0]
