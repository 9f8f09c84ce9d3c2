"""A photo as a JPEG, with its cards outlined and named."""

import io
from collections.abc import Sequence
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont

from referee.core.sightings import Sighting
from referee.photos.pictures import Picture, resized

_FONT = str(files("fontpkg_fira_sans") / "files" / "FiraSans-SemiBold.ttf")
_SURE, _UNSURE = "#14834b", "#d1261c"


def marked_jpeg(picture: Picture, seen: Sequence[Sighting] = (), first: int = 1, longest: int = 1600) -> bytes:
    """The cards are numbered from `first`."""
    image = Image.fromarray(resized(picture.rgb, longest))
    scale = longest / max(picture.rgb.shape[:2]) / picture.scale
    pen, font = ImageDraw.Draw(image), ImageFont.truetype(_FONT, 22)
    placed = [(number, each) for number, each in enumerate(seen, first) if each.corners]
    for _, each in placed:
        outline = [(x * scale, y * scale) for x, y in (*each.corners, each.corners[0])]
        pen.line(outline, "white", 7, "curve")
        pen.line(outline, _SURE if each.name else _UNSURE, 4, "curve")
    for number, each in placed:
        label = f"{number} {each.name or ''.join(each.maybe[:1]) + '?'}".replace("\n", " ")
        half = font.getlength(label) / 2 + 6
        x = min(max(each.centre[0] * scale, half), image.width - half)
        y = min(max(each.centre[1] * scale, 15), image.height - 15)
        pen.rounded_rectangle((x - half, y - 15, x + half, y + 15), 6, _SURE if each.name else _UNSURE)
        pen.text((x, y), label, "white", font, "mm")
    image.save(data := io.BytesIO(), "JPEG", quality=80)
    return data.getvalue()
