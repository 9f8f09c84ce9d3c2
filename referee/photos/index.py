"""What is kept of each face, and the search for a photo's features among them."""

from collections.abc import Iterable, Mapping

import cv2
import numpy as np

from referee.photos.comparing import CELLS, GRID, Face, sketch_of
from referee.photos.features import find_features
from referee.photos.pictures import Array, resized, tone_of

FACE_PIXELS = 400
"""A face's longer side, when its features are found."""
_FEATURES_A_FACE = 500


def describe_faces(faces: Iterable[tuple[str, Array]]) -> dict[str, Array]:
    """The arrays of an index. A card may have several faces, such as one for each way of printing it."""
    names, sizes, tones, colours, sketches, features = [], [], [], [], [], []
    for name, picture in faces:
        rgb = resized(picture, FACE_PIXELS)
        tone = tone_of(rgb)
        names.append(name)
        sizes.append(tone.shape[::-1])
        tones.append(cv2.resize(tone, GRID, interpolation=cv2.INTER_AREA))
        colours.append(cv2.resize(rgb, CELLS, interpolation=cv2.INTER_AREA))
        sketches.append(sketch_of(tones[-1], colours[-1]).astype(np.float16))
        features.append(find_features(tone, _FEATURES_A_FACE))
    return {
        "names": np.array(names),
        "sizes": np.array(sizes),
        "tones": np.array(tones),
        "colours": np.array(colours),
        "sketches": np.array(sketches),
        "owners": np.repeat(np.arange(len(names)), [len(each.spots) for each in features]),
        "spots": np.concatenate([each.spots for each in features]),
        "descriptors": np.concatenate([each.descriptors for each in features]),
    }


class FaceIndex:
    def __init__(self, arrays: Mapping[str, Array]) -> None:
        self.sizes, self.owners, self.spots = arrays["sizes"], arrays["owners"], arrays["spots"]
        parts = zip(arrays["names"].tolist(), self.sizes, arrays["tones"], arrays["colours"], strict=True)
        self.faces = [Face(*each) for each in parts]
        self.names = sorted({face.name for face in self.faces}, key=str.casefold)
        self._sketches = arrays["sketches"].astype(np.float32)
        self._squares = self._sketches**2
        self._descriptors = arrays["descriptors"].astype(np.float32)
        if len(self.spots):
            cv2.setRNGSeed(0)  # The trees are random, and a photo must always give the same answer.
            self._trees = cv2.flann.Index(self._descriptors, {"algorithm": 1, "trees": 2})

    def nearest(self, descriptors: Array, count: int) -> tuple[Array, Array]:
        """For each descriptor, the `count` nearest features of the faces, and their distances."""
        found, squares = self._trees.knnSearch(descriptors.astype(np.float32), count, params={"checks": 32})
        return found, np.sqrt(squares)

    def most_alike(self, tone: Array, colours: Array, shown: Array) -> list[Face]:
        """All faces, by how well they correlate with the `shown` cells of a straightened card."""
        sketch = sketch_of(tone, colours)
        weights = np.repeat(shown[::2, ::2].ravel(), len(sketch) // shown[::2, ::2].size).astype(np.float32)
        alike = self._sketches @ (sketch * weights) / np.sqrt(self._squares @ weights + 1)
        return [self.faces[number] for number in np.argsort(-alike)]
