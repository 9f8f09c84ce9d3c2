"""Finished cards often come with their corners rounded off. Mirrored into a bleed, each would make a star."""

import math
from itertools import pairwise

from PIL import Image, ImageChops

MAX_RADIUS = 0.14  # Of the shorter side.
_DIAGONAL = 1 - math.sqrt(0.5)  # How far along a corner's diagonal the card begins, as a share of the radius.
_ALIKE = 24
_FLIPS = (Image.Transpose.FLIP_LEFT_RIGHT, Image.Transpose.FLIP_TOP_BOTTOM) * 2  # Each corner gets to the top left.


def corner_radius(image: Image.Image) -> int:
    """In pixels. It is 0 unless all four corners are rounded alike, and all else is opaque."""
    side = int(min(image.size) * MAX_RADIUS)
    if side < 4:
        return 0
    if image.mode == "RGBA" and any(image.crop(_inside(image, side // 2)).getchannel("A").histogram()[:128]):
        return 0  # An overlay, whose clear corners are meant to show what is beneath.
    radii = []
    for left, top in ((0, 0), (1, 0), (1, 1), (0, 1)):
        x, y = left * (image.width - side), top * (image.height - side)
        corner = image.crop((x, y, x + side, y + side)).convert("RGBA")
        corner = corner.transpose(_FLIPS[0]) if left else corner
        radii.append(_radius(corner.transpose(_FLIPS[1]) if top else corner))
    return math.ceil(max(radii)) if min(radii) > 0.6 * max(radii) else 0


def with_square_corners(image: Image.Image) -> Image.Image:
    """Carries the colours along each corner's curve straight outwards."""
    radius = corner_radius(image)
    if not radius:
        return image
    given, reach = image, _reach(image, radius)
    for flip in _FLIPS:
        image = image.transpose(flip)
        pixels = image.load()
        assert pixels is not None
        for y in range(radius):
            for x in range(radius):
                share = reach / math.hypot(radius - x, radius - y)
                if share >= 1:
                    break
                pixels[x, y] = pixels[round(radius - (radius - x) * share), round(radius - (radius - y) * share)]
    if given.mode == "RGBA" and given.crop((0, 0, 1, 1)).tobytes()[3] < 128:
        opacity = image.getchannel("A")
        image.paste(given, mask=given)  # The fill goes under the card, and leaves its outline whole.
        image.putalpha(opacity)
    return image


def _reach(image: Image.Image, radius: int) -> float:
    """The curve to take colours from: clear of half-covered pixels, and of an outline's edge, which gives stripes."""
    corner = image.crop((0, 0, radius + 1, radius + 1)).convert("L").tobytes()

    def roughness(reach: float) -> int:
        angles = (step / radius * math.pi / 2 for step in range(radius + 1))
        points = ((radius - reach * math.cos(angle), radius - reach * math.sin(angle)) for angle in angles)
        return sum(abs(a - b) for a, b in pairwise(corner[round(y) * (radius + 1) + round(x)] for x, y in points))

    found = {reach: roughness(reach) for reach in (max(1.0, radius * 0.96 - depth) for depth in (2, 4, 6))}
    return next(reach for reach, rough in found.items() if rough <= 2 * min(found.values()) + _ALIKE)


def _inside(image: Image.Image, margin: int) -> tuple[int, int, int, int]:
    return margin, margin, image.width - margin, image.height - margin


def _radius(corner: Image.Image) -> float:
    """Of a top left corner, told by how far its outermost colour runs along the diagonal and the two edges."""
    side = corner.width
    if corner.getchannel("A").tobytes()[0] < 128:
        change = corner.getchannel("A").tobytes()
    else:
        outside = Image.new("RGBA", corner.size, corner.getpixel((0, 0)))
        change = ImageChops.difference(corner, outside).convert("L").tobytes()
    lines = (change[:: side + 1], change[:side], change[::side])
    start = next((index for index, step in enumerate(lines[0]) if step > _ALIKE), side)
    contrast = max(lines[0][start + 2 : start + 3], default=0)
    if contrast <= _ALIKE:  # One colour throughout, or a thin outline.
        return 0
    diagonal, across, down = (bytes(step > contrast / 2 for step in line).find(1) for line in lines)
    radius = (diagonal + 0.5) / _DIAGONAL
    # A curve meets the edge at so low an angle that it seems to end early.
    edge = radius - math.sqrt(radius)
    is_round = diagonal > 0 and all(0.72 * edge <= run <= 1.4 * radius for run in (across, down))
    return min(radius, side) if is_round else 0
