"""A piece of the photo, straightened and laid on a face: where do the two agree?

Every face is stretched to one grid of pixels, and agreement is judged for each cell of 4 by 4 of them.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import cv2
import numpy as np

from referee.photos.pictures import Array, tone_of

GRID = (160, 224)
CELLS = (40, 56)
AGREES = 0.7
"""The correlation around a cell at which it counts as the same print."""
_OUTLINE = np.array([(0, 0), (GRID[0], 0), GRID, (0, GRID[1])], np.float32)
_CELL_TO_GRID = np.array([(4, 0, 1.5), (0, 4, 1.5), (0, 0, 1)])
_INNER = np.pad(np.ones((CELLS[1] - 2, CELLS[0] - 2), bool), 1)
"""The outermost cells show the table, a sleeve or a careless cut as much as the card."""
_NOISE = 1.0
_PRINTED = 9.0
"""The energy of detail above which a cell is not blank."""


def count(cells: Array) -> int:
    return int(np.count_nonzero(cells))


def detail_of(tone: Array) -> Array:
    """Edges and strokes, without the lighting."""
    pixels = tone.astype(np.float32)
    return cv2.subtract(cv2.GaussianBlur(pixels, (7, 7), 1.1), cv2.blur(cv2.blur(pixels, (7, 7)), (7, 7)))


def _around_cells(values: Array) -> Array:
    return cv2.GaussianBlur(cv2.resize(values, CELLS, interpolation=cv2.INTER_AREA), (5, 5), 1.2)


def _levelled(detail: Array) -> Array:
    """With the same contrast everywhere, so that glare and shadow weigh nothing."""
    return np.asarray(detail / np.sqrt(cv2.blur(detail * detail, (17, 17)) + _PRINTED))


class _Detail:
    def __init__(self, pixels: Array) -> None:
        self.pixels, self.energy = pixels, _around_cells(pixels * pixels)

    def correlation(self, other: "_Detail") -> Array:
        energies = (self.energy + _NOISE) * (other.energy + _NOISE)
        return np.asarray(_around_cells(self.pixels * other.pixels) / np.sqrt(energies))

    def stronger_than(self, share: float) -> Array:
        return np.asarray(self.energy > max(_PRINTED, share * cv2.mean(self.energy)[0]))


def chroma_of(colours: Array) -> Array:
    """Hue and saturation as a complex number, whatever the brightness: red against green, yellow against blue."""
    red, green, blue = cv2.split(colours.astype(np.float32))
    return np.asarray((red - green + 1j * ((red + green) / 2 - blue)) / ((red + green + blue) / 3 + 40))


def sketch_of(tone: Array, colours: Array) -> Array:
    """A card in few enough numbers to be compared with every face: for each 2 by 2 cells, 4 of detail, 2 of colour."""
    width, height = CELLS[0] // 2, CELLS[1] // 2
    detail = cv2.resize(_levelled(detail_of(tone)), CELLS, interpolation=cv2.INTER_AREA)
    chroma = chroma_of(cv2.resize(colours, (width, height), interpolation=cv2.INTER_AREA))
    blocks = detail.reshape(height, 2, width, 2).swapaxes(1, 2).reshape(height, width, 4)
    return np.dstack([blocks, 2.5 * chroma.real, 2.5 * chroma.imag]).ravel()


@dataclass(eq=False)
class Face:
    name: str
    size: Array
    """Its width and height before it was stretched to the grid."""
    tone: Array
    colours: Array


class _Prepared:
    """What comparing needs of a face, which is too large to keep for all of them."""

    def __init__(self, face: Face) -> None:
        self.detail = _Detail(detail_of(face.tone))
        self.chroma = chroma_of(face.colours)
        self.targets = {step: _Target(face.tone, step) for step in (2, 4)}


_prepared = lru_cache(100)(_Prepared)


class _Target:
    """A face at one pixel for each `step` of the grid, to which a pose is fitted by Gauss-Newton steps."""

    def __init__(self, tone: Array, step: int) -> None:
        self.size = width, height = GRID[0] // step, GRID[1] // step
        self.to_grid = np.array([(step, 0, (step - 1) / 2), (0, step, (step - 1) / 2), (0, 0, 1)])
        self.pixels = _levelled(detail_of(cv2.resize(tone, self.size, interpolation=cv2.INTER_AREA)))
        half = height / 2
        self.to_unit = np.array([(1 / half, 0, -width / height), (0, 1 / half, -1), (0, 0, 1)])
        y, x = np.indices((height, width), np.float32) / half
        x, y = x - width / height, y - 1
        down, across = (slope * half for slope in np.gradient(self.pixels))
        inward = -(across * x + down * y)
        # How each pixel changes with each of a homography's eight numbers.
        slopes = [across * x, across * y, across, down * x, down * y, down, inward * x, inward * y]
        self.slopes = np.array(slopes).reshape(8, -1)

    def fitted(self, photo: "Photo", pose: Array, steps: int) -> Array:
        for _ in range(steps):
            seen = _levelled(detail_of(photo.tone_at(pose @ self.to_grid, self.size)))
            # Where the two do not agree, something else is probably lying on the card.
            weights = np.clip(cv2.blur(seen * self.pixels, (9, 9)), 0.1, 0.7) ** 2
            weighted = self.slopes * weights.ravel()
            normal = weighted @ self.slopes.T
            # Damping keeps a card of which little shows from being bent to fit.
            normal += np.eye(8) * (normal[2, 2] + normal[5, 5] + 1) * 0.002
            change = np.linalg.solve(normal, weighted @ (self.pixels - seen).ravel()) * 1.4
            to_unit = self.to_unit @ np.linalg.inv(self.to_grid)
            pose = pose @ np.linalg.inv(to_unit) @ (np.eye(3) + np.append(change, 0).reshape(3, 3)) @ to_unit
            if np.abs(change).max() * self.size[1] < 0.25:
                break
        return pose


class Photo:
    def __init__(self, rgb: Array) -> None:
        self.rgb, self.tone = rgb, tone_of(rgb)
        self.frame = np.ones_like(self.tone)
        self._tones, self._colours = [self.tone], [rgb]
        for _ in range(5):
            self._tones.append(cv2.pyrDown(self._tones[-1]))
            self._colours.append(cv2.pyrDown(self._colours[-1]))

    def tone_at(self, pose: Array, size: tuple[int, int] = GRID) -> Array:
        return _straightened(self._tones, pose, size)

    def colours_at(self, pose: Array) -> Array:
        return _straightened(self._colours, pose @ _CELL_TO_GRID, CELLS)


def _straightened(halvings: list[Array], pose: Array, size: tuple[int, int]) -> Array:
    """From the halving that is nearest in size, since a much larger one would alias."""
    outline = cv2.perspectiveTransform((_OUTLINE / GRID * size)[None], pose)[0].astype(np.float32)
    shrinking = np.sqrt(cv2.contourArea(outline) / (size[0] * size[1]))
    level = int(np.clip(np.log2(max(shrinking, 1)) + 0.3, 0, len(halvings) - 1))
    mapping = np.diag([0.5**level, 0.5**level, 1]) @ pose
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpPerspective(halvings[level], mapping, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)


def outline_of(pose: Array) -> Array:
    return np.asarray(cv2.perspectiveTransform(_OUTLINE[None], pose)[0])


def is_card_shaped(face: Face, pose: Array) -> bool:
    """Could a camera see the face like this?"""
    depths = _OUTLINE @ pose[2, :2] + pose[2, 2]
    if depths.min() * depths.max() <= 0 or np.abs(depths).max() > 1.8 * np.abs(depths).min():
        return False
    top_left, top_right, bottom_right, bottom_left = outline_of(pose)
    across = (top_right - top_left + bottom_right - bottom_left) / face.size[0]
    down = (bottom_left - top_left + bottom_right - top_right) / face.size[1]
    longer, shorter = np.linalg.svd([across, down], compute_uv=False)
    return bool(np.linalg.det([across, down]) > 0 and longer < 2.2 * shorter and shorter > 0.2)


class Overlay:
    """One face, laid on the photo at one pose."""

    def __init__(self, photo: Photo, face: Face, pose: Array) -> None:
        self.photo, self.face, self.pose = photo, face, pose
        self.tone = photo.tone_at(pose)
        seen, known = _Detail(detail_of(self.tone)), _prepared(face).detail
        self.correlation = seen.correlation(known)
        has_print = (known.energy > _PRINTED) & self.cells_of(photo.frame) & _INNER
        self.agreeing = has_print & (self.correlation > AGREES)
        # Two copies of a card differ in their grain and scuffs, which say nothing.
        self.printed = self.agreeing | (has_print & (seen.stronger_than(0.25) | known.stronger_than(0.6)))
        """The cells that count, for the face or against it."""
        self.is_bold = seen.stronger_than(0.5)

    def differs_from(self, other: "Overlay") -> Array:
        """Where the two faces differ from one another, as they are laid."""
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        mapping = np.linalg.inv(other.pose) @ self.pose
        laid = cv2.warpPerspective(_prepared(other.face).detail.pixels, mapping, GRID, flags=flags)
        own = _prepared(self.face).detail
        return np.asarray(own.stronger_than(0.15) & (own.correlation(_Detail(laid)) < 0.5))

    def cells_of(self, mask: Array) -> Array:
        """Which cells lie on a mask of the photo."""
        mapping = self.pose @ _CELL_TO_GRID
        return np.asarray(cv2.warpPerspective(mask, mapping, CELLS, flags=cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP) > 0)

    def mark(self, mask: Array, cells: Array) -> None:
        """Set the pixels of a mask of the photo that lie under these cells."""
        left, top, width, height = cv2.boundingRect(self.outline)
        part = mask[max(top, 0) : max(top + height, 0), max(left, 0) : max(left + width, 0)]
        if part.size:
            mapping = np.array([(1, 0, -max(left, 0)), (0, 1, -max(top, 0)), (0, 0, 1)]) @ self.pose @ _CELL_TO_GRID
            part |= cv2.warpPerspective(cells.astype(np.uint8), mapping, part.shape[::-1], flags=cv2.INTER_NEAREST)

    @cached_property
    def outline(self) -> Array:
        return outline_of(self.pose)

    @cached_property
    def colours(self) -> Array:
        return self.photo.colours_at(self.pose)

    @cached_property
    def chroma(self) -> Array:
        return chroma_of(self.colours)

    def laid_on(self, other: "Overlay", cells: Array, outside: float = 0) -> Array:
        """Values for this one's cells, moved to the cells of `other` that lie at the same place in the photo."""
        mapping = np.linalg.inv(self.pose @ _CELL_TO_GRID) @ other.pose @ _CELL_TO_GRID
        flags = cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP
        return cv2.warpPerspective(cells.astype(np.float32), mapping, CELLS, flags=flags, borderValue=(outside,))

    def cells_under(self, other: "Overlay") -> Array:
        return other.laid_on(self, np.ones_like(other.correlation)) > 0

    def aligned(self, is_rough: bool = False) -> "Overlay":
        """Moved so that more of it agrees. A rough pose is first fitted at a coarser scale, which reaches further."""
        targets = _prepared(self.face).targets
        pose = targets[4].fitted(self.photo, self.pose, 6) if is_rough else self.pose
        pose = targets[2].fitted(self.photo, pose, 5)
        if np.abs(outline_of(pose) - self.outline).max() < 1 or not is_card_shaped(self.face, pose):
            return self
        return max(self, Overlay(self.photo, self.face, pose), key=Overlay.quality)

    def settled(self) -> "Overlay":
        """Aligned for as long as that gains much."""
        best = self.aligned()
        if best.share() < 0.9:
            best = max(best, best.aligned(is_rough=True), key=Overlay.quality)
            if best.quality() > max(1.2 * self.quality(), 80):
                return best.settled()
        return best

    @cached_property
    def _worth(self) -> Array:
        return np.asarray(np.square(np.square(np.maximum(self.correlation, 0))))

    def quality(self, shown: Array | bool = True) -> float:
        """Like a count of the cells that agree, but a loose fit counts for little."""
        return float(np.vdot(self._worth, self.printed & shown))

    def share(self, cells: Array | bool = True) -> float:
        """How much of the print in these cells agrees."""
        return count(self.agreeing & cells) / max(count(self.printed & cells), 1)

    def extent(self, shown: Array) -> Array:
        """The shown cells that lie within the convex hull of those that agree, stray ones aside."""
        cells = cv2.morphologyEx((self.agreeing & shown).astype(np.uint8), cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
        if cells.any():
            cv2.fillConvexPoly(cells, cv2.convexHull(cv2.findNonZero(cells)), 1)
        return np.asarray(shown & (cells > 0))

    @cached_property
    def has_its_colours(self) -> bool:
        """False if the hues are plainly another card's. A grey print has none to judge by."""
        if not self.agreeing.any():
            return True
        seen, known = self.chroma[self.agreeing], _prepared(self.face).chroma[self.agreeing]
        seen, known = seen - seen.mean(), known - known.mean()
        shared = np.vdot(known, seen) / len(seen)
        return bool(abs(shared) < 0.03 or abs(np.angle(shared, deg=True)) < 30)

    def colour_errors(self, cells: Array) -> Array:
        """How far each cell's colour is from the face's, allowing for the light's tint and dullness over `cells`."""
        known = _prepared(self.face).chroma
        seen, known = self.chroma - self.chroma[cells].mean(), known - known[cells].mean()
        gain = np.vdot(known[cells], seen[cells]).real / (np.vdot(known[cells], known[cells]).real + 1e-6)
        return np.asarray(np.abs(seen - min(max(gain, 0.4), 1.5) * known))
