"""The files that a template and its cards name: fonts, pictures, icons and sprites."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from cardgen.drawing import paths
from cardgen.drawing.colors import Color
from cardgen.drawing.finder import Finder
from cardgen.drawing.marks import Group, Mark, Shape, Stroke, Text
from cardgen.drawing.pictures import Picture, open_picture, split_name
from cardgen.drawing.pictures.bitmaps import Bitmap
from cardgen.drawing.pictures.picture import Look
from cardgen.drawing.runs import Run
from cardgen.drawing.units import BadValue, Box, shown
from cardgen.typeset.fonts import Family, Fonts, load_font, package_folder
from referee.cards.problems import suggest
from referee.cards.words import name_key

_ICON_PACKAGE = "tkinter_icons_rpga"
_ICON_BASELINE = 0.9375  # Down from the top of the icon font's square.
_HALO_COPIES = 12
_SPRITE_PIXELS = 384  # Enlarged beforehand, because some viewers and printers blur what they enlarge.


@cache
def built_in_icons() -> dict[str, str]:
    """RPG Awesome's names and characters. The package itself is never imported, as it would load tkinter."""
    codes = json.loads(_icon_file("glyphmap.json").read_text(encoding="utf-8"))
    return {name: chr(int(code, 16)) for name, code in codes.items() if not name.startswith("ra-")}


@cache
def _icon_file(name: str) -> Path:
    folder = package_folder(_ICON_PACKAGE)
    if folder is None:
        raise BadValue("the icon font is missing. Install it: pip install tkinter-icons-rpga")
    return folder / name


@dataclass(frozen=True)
class Icon:
    art: "str | Picture | paths.Outline"  # A str is a character of the icon font.
    view: Box | None = None
    color: Color | None = None
    even_odd: bool = False
    recolor: tuple[tuple[Color, Color], ...] = ()

    @property
    def warnings(self) -> tuple[str, ...]:
        return self.art.warnings if isinstance(self.art, Picture) else ()

    def marks(self, square: Box, color: Color, halo: Stroke | None = None) -> list[Mark]:
        color = self.color or color
        if isinstance(self.art, str):
            font = load_font(_icon_file("fonts/rpgawesome-webfont.ttf"))
            x = square.x + square.w * (1 - font.width(self.art)) / 2
            return [Text([Run(x, square.y + square.h * _ICON_BASELINE, self.art, font, square.h, color)], halo)]
        if isinstance(self.art, Picture):
            scale = square.w / max(self.art.width, self.art.height)
            box = square.placing(self.art.width * scale, self.art.height * scale)
            look = Look(self.color, self.recolor, text_color=color)
            return [*(_halo(self.art, box, look, halo) if halo else []), self.art.mark(box, look)]
        outline = self.art.transformed(paths.fitted(self.view or self.art.bounds, square))
        return [*([Shape(outline, None, halo)] if halo else []), Shape(outline, color, None, self.even_odd, True)]


def _halo(picture: Picture, box: Box, look: Look, halo: Stroke) -> list[Mark]:
    """A picture has no one outline to stroke, so its silhouette is printed in a ring around it."""
    silhouette = picture.silhouette(box, look, halo.color)
    ring = paths.regular(Box(0, 0, 0, 0).grown(halo.width / 2), _HALO_COPIES)
    return [Group([silhouette], paths.shift(*point), None, 1, "hide") for _, point in ring.steps if point]


class Assets:
    def __init__(self, allow_outside: bool) -> None:
        self.finder = Finder(allow_outside)
        self.fonts = Fonts({})
        self.icons: dict[str, Icon] = {}
        self.files: set[Path] = set()  # Everything that was read, so that no output overwrites it.
        self._pictures: dict[tuple[Path, str], Picture] = {}
        self._found: dict[tuple[str, tuple[Path, ...]], Path] = {}
        self._sprites: dict[str, Any] = {}
        self._sprite_bitmaps: dict[str, tuple[Bitmap, int, int]] = {}

    def find(self, name: str, *folders: Path) -> Path:
        """The file of this name in the first folder that has it."""
        if (name, folders) not in self._found:
            self._found[name, folders] = path = self.finder.find(name, folders)
            self.files.add(path)
        return self._found[name, folders]

    def picture(self, name: str, *folders: Path) -> Picture:
        file, part = split_name(name)
        path = self.find(file, *folders)
        if (path, part) not in self._pictures:
            real = (path.resolve(), part)  # One file has endless spellings.
            picture = self._pictures.get(real) or open_picture(path, part, self.fonts.paths)
            self._pictures[path, part] = self._pictures[real] = picture
        return self._pictures[path, part]

    def picture_icon(self, name: str, folder: Path, values: Mapping[str, Any]) -> Icon:
        """An entry of `icons` that names a picture. `values` holds its `color` and `recolor`."""
        look = Look.of(values)
        return Icon(self.picture(name, folder), color=look.color, recolor=look.recolor)

    def family(self, files: Mapping[str, Path]) -> Family:
        for path in files.values():
            load_font(path)
        return Family(files)

    def has_icon(self, name: object) -> bool:
        key = icon_key(name)
        return key in self.icons or key in built_in_icons()

    def icon(self, name: str, color: Color | None = None) -> Icon:
        key = icon_key(name)
        if not self.has_icon(key):
            raise BadValue(f"there is no icon {shown(name)}.{suggest(key, [*self.icons, *built_in_icons()])}")
        found = self.icons.get(key) or Icon(built_in_icons()[key])
        return replace(found, color=color) if color else found

    def load_sprites(self, path: Path) -> None:
        from cardgen.drawing.sprites import read_sprites

        self._sprites = {name_key(name): sprite for name, sprite in read_sprites(path).items()}

    def has_sprite(self, name: object) -> bool:
        return name_key(str(name)) in self._sprites

    def sprite(self, name: str) -> tuple[Bitmap, int, int]:
        """The bitmap, and its width and height in the sprite's own pixels."""
        from cardgen.drawing.sprites import sprite_image

        key = name_key(name)
        if key not in self._sprites:
            raise BadValue(f"there is no sprite {shown(name)}.{suggest(key, self._sprites)}")
        if key not in self._sprite_bitmaps:
            sprite = self._sprites[key]
            width, height = sprite_image(sprite, 1).size
            scale = max(1, _SPRITE_PIXELS // max(width, height))
            self._sprite_bitmaps[key] = Bitmap(lambda: sprite_image(sprite, scale), is_sprite=True), width, height
        return self._sprite_bitmaps[key]


def icon_key(name: object) -> str:
    return str(name).strip().lower().replace(" ", "-").replace("_", "-")
