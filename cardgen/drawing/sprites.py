"""Pixel art written as rows of characters, and the images drawn from it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.drawing.colors import color
from cardgen.drawing.units import BadValue
from referee.cards.fields import Fields
from referee.cards.problems import InputError, Place, Problems, quoted
from referee.cards.yamlfile import Map, read_yaml

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_SPRITES = 2000
MAX_SIDE = 128
MAX_IMAGE_SIDE = 8192
TRANSPARENT = "."

Rgba = tuple[int, int, int, int]
_CLEAR: Rgba = (0, 0, 0, 0)


@dataclass(frozen=True, slots=True)
class Sprite:
    """`width` and `height` are in pixels and include the outline, which adds one on every side."""

    name: str
    rows: tuple[str, ...]
    palette: tuple[tuple[str, Rgba], ...]
    outline: Rgba | None = None

    @property
    def width(self) -> int:
        return len(self.rows[0]) + (2 if self.outline else 0)

    @property
    def height(self) -> int:
        return len(self.rows) + (2 if self.outline else 0)


def read_sprites(path: Path) -> Mapping[str, Sprite]:
    """The sprites of a file by casefolded name. Raises InputError with every fault that it finds."""
    problems = Problems()
    data = read_yaml(path)  # Without `problems`, which would hear of an unquoted colour twice.
    if not isinstance(data, Map):
        raise InputError("A sprites file is a mapping with the keys palette and sprites.", Place(str(path)))
    fields = Fields(data, problems)
    fields.check_format()
    fields.check_keys(("format", "outline", "palette", "sprites"))
    has_outline = "outline" in fields.data
    outline = _colour(fields.get("outline"), fields.place("outline"), problems) if has_outline else None
    palette = _palette(_mapping(fields, "palette", 'characters and their colours, such as r: "#d43d3d"'), problems)
    drawings = _mapping(fields, "sprites", "each sprite's name and its rows")
    if len(drawings) > MAX_SPRITES:
        fields.error("sprites", f"There are {len(drawings):,} sprites, and the limit is {MAX_SPRITES:,} a file.")
    # Without a sound palette, every row would be reported as well.
    problems.raise_errors()

    sprites: dict[str, Sprite] = {}
    for name in drawings:
        key = name.casefold()
        if key in sprites:
            message = f"This name differs from {quoted(sprites[key].name)} only in letter case. Rename one of the two."
            problems.error(drawings.place(name), message)
        rows = _rows(drawings[name], drawings.place(name), palette, problems)
        used = tuple((mark, palette[mark]) for mark in sorted(set().union(*rows)) if mark in palette)
        sprites[key] = Sprite(name, rows, used, outline)
    problems.raise_errors()
    return sprites


def sprite_image(sprite: Sprite, scale: int) -> "Image":
    """An RGBA image in which each pixel of the sprite is a square `scale` pixels wide."""
    from PIL import Image

    most_scale = MAX_IMAGE_SIDE // max(sprite.width, sprite.height)
    if not 1 <= scale <= most_scale:
        raise ValueError(f"The scale of {quoted(sprite.name)} must be from 1 to {most_scale}, not {scale}.")
    colours = {mark: bytes(colour) for mark, colour in sprite.palette}
    pixels = b"".join(colours[mark] for row in sprite.rows for mark in row)
    image = Image.frombytes("RGBA", (len(sprite.rows[0]), len(sprite.rows)), pixels)
    if sprite.outline:
        drawn = image.getchannel("A").point(lambda alpha: 255 if alpha else 0)
        outlined = Image.new("RGBA", (sprite.width, sprite.height), _CLEAR)
        # No diagonals: they would square off every curve.
        for shifted in ((1, 0), (0, 1), (2, 1), (1, 2)):
            outlined.paste(sprite.outline, shifted, drawn)
        outlined.paste(image, (1, 1), drawn)
        image = outlined
    return image.resize((sprite.width * scale, sprite.height * scale), Image.Resampling.NEAREST)


def _mapping(fields: Fields, key: str, expected: str) -> Map:
    """Unlike `Fields.section`, keeps keys as written: `r` and `R` are two colours."""
    value = fields.get(key)
    if isinstance(value, Map):
        return value
    if value is None:
        fields.missing(key, expected)
    else:
        fields.error(key, f"Expected {expected}; found {quoted(value)}.")
    return Map()


def _palette(colours: Map, problems: Problems) -> dict[str, Rgba]:
    palette = {TRANSPARENT: _CLEAR}
    for mark, value in colours.items():
        place = colours.place(mark)
        if mark == TRANSPARENT:
            problems.error(place, f'"{TRANSPARENT}" is always transparent. Remove it from the palette.')
        elif len(mark) != 1 or mark.isspace():
            problems.error(place, f"A palette key is one visible character, not {quoted(mark)}.")
        else:
            palette[mark] = _colour(value, place, problems)
    return palette


def _colour(value: object, place: Place, problems: Problems) -> Rgba:
    if value is None:
        problems.error(place, 'The colour is missing. A # starts a comment, so write it in quotes: "#d43d3d".')
        return _CLEAR
    try:
        red, green, blue, alpha = (round(255 * channel) for channel in color(value))
    except BadValue as error:
        problems.error(place, str(error))
        return _CLEAR
    return red, green, blue, alpha


def _rows(drawing: object, place: Place, palette: Mapping[str, Rgba], problems: Problems) -> tuple[str, ...]:
    if not isinstance(drawing, str) or not drawing.strip():
        problems.error(place, "Expected rows of characters. Put a | after the name and indent the rows below it.")
        return ()
    # A block starts on the line after its name; any other text has no lines of its own.
    first_line = (place.line or 0) + (1 if "\n" in drawing else 0)
    rows = {line: row.strip() for line, row in enumerate(drawing.split("\n"), first_line) if row.strip()}
    widths = [len(row) for row in rows.values()]
    if max(len(rows), *widths) > MAX_SIDE:
        size = f"{max(widths):,} × {len(rows):,}"
        problems.error(place, f"This sprite is {size} pixels, and the limit is {MAX_SIDE} × {MAX_SIDE}.")
        return ()
    width = max(widths, key=widths.count)
    for line, row in rows.items():
        row_place = Place(place.file, line, field=place.field)
        unknown = next((mark for mark in row if mark not in palette), None)
        if unknown and unknown.isspace():
            message = f'Write "{TRANSPARENT}" for a transparent pixel, not a space, and put a | after the name.'
            problems.error(row_place, message)
        elif unknown:
            problems.error(
                row_place, f"Pixel {row.index(unknown) + 1} is {quoted(unknown)}, which is not in the palette."
            )
        elif len(row) != width:
            message = f'This row is {len(row)} wide and the sprite is {width}. Pad short rows with "{TRANSPARENT}".'
            problems.error(row_place, message)
    return tuple(rows.values())
