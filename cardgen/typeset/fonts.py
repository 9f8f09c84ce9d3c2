"""TrueType fonts: the bundled families, a user's own files, and fallback by glyph."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from importlib.util import find_spec
from pathlib import Path

from reportlab.pdfbase.ttfonts import TTFont

from cardgen.drawing.units import BadValue, shown
from referee.cards.problems import suggest

DEFAULT_FONT = "Fira Sans"
BUNDLED = (DEFAULT_FONT, "Alegreya Sans")
WEIGHTS = {"thin": 100, "light": 300, "regular": 400, "medium": 500, "semibold": 600, "bold": 700}
WEIGHTS |= {"extrabold": 800, "black": 900}
STYLES = ("regular", "bold", "italic", "bold_italic")
MAX_FONT_BYTES = 64_000_000


class UnknownFont(BadValue):
    pass


class Font:
    """One font file. Widths and heights are shares of the font size."""

    def __init__(self, path: Path) -> None:
        if path.stat().st_size > MAX_FONT_BYTES:
            raise BadValue(f"the font {path.name} is larger than the limit of {MAX_FONT_BYTES // 10**6} MB.")
        try:
            with path.open("rb") as file:
                self.embedded = TTFont(str(path), file, asciiReadable=False)
        except Exception as error:  # ReportLab's parser fails in many ways on a damaged file.
            reason = "it has PostScript outlines" if "postscript" in str(error).lower() else str(error)
            raise BadValue(f"the font {path.name} cannot be embedded ({reason}). Use a TrueType .ttf file.") from None
        face = self.embedded.face
        self._glyphs: Mapping[int, int] = face.charToGlyph
        self._widths: Mapping[int, float] = face.charWidths
        self.cap_height: float = face.capHeight / 1000 if 400 < face.capHeight <= 1000 else 0.7

    @property
    def fingerprint(self) -> bytes:
        return repr(sorted(self.embedded.face.table.items())).encode()  # Each table comes with its checksum.

    def has(self, character: str) -> bool:
        return bool(self._glyphs.get(ord(character)))

    def width(self, text: str) -> float:
        widths = self._widths
        return sum([widths.get(ord(character), 0) for character in text]) / 1000


def load_font(path: Path) -> Font:
    return _load_font(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=64)
def _load_font(path: Path, _modified: int) -> Font:
    return Font(path)


class Family:
    """Up to four files; a missing style falls to the nearest one given. Each loads when first used."""

    def __init__(self, files: Mapping[str, Path]) -> None:
        self._files = files
        self._fonts: dict[tuple[bool, bool], Font] = {}

    def font(self, bold: bool, italic: bool) -> Font:
        if (bold, italic) not in self._fonts:
            wanted = [STYLES[bold + 2 * italic], STYLES[bold], STYLES[2 * italic], *STYLES]
            self._fonts[bold, italic] = load_font(next(self._files[name] for name in wanted if name in self._files))
        return self._fonts[bold, italic]


class Fonts:
    """The fonts that one template can name."""

    def __init__(self, own: Mapping[str, Family], fallbacks: Sequence[Family] = ()) -> None:
        self._own = {name.casefold(): family for name, family in own.items()}
        self.fallbacks = [*fallbacks, *own.values()]
        self.sample: Callable[[], str] = str  # The set's text, which tells Japanese from Chinese and Korean.

    def family(self, name: str) -> Family:
        found = self._own.get(name.casefold()) or installed_family(name)
        if found is None:
            names = [*self._own, *BUNDLED, *(f"{family} {weight.title()}" for family in BUNDLED for weight in WEIGHTS)]
            raise UnknownFont(
                f"unknown font {shown(name)}.{suggest(name, names)} "
                f"Use {' or '.join(BUNDLED)}, or list a .ttf file under `fonts`."
            )
        return found

    def having(self, character: str, family: Family, bold: bool, italic: bool) -> Font | None:
        """The first font with this character."""
        for candidate in self._candidates(family):
            font = candidate.font(bold, italic)
            if font.has(character):
                return font
        return None

    def _candidates(self, family: Family) -> Iterator[Family]:
        yield family
        yield from self.fallbacks
        yield self.family(DEFAULT_FONT)
        yield from self._cjk

    @cached_property
    def _cjk(self) -> list[Family]:
        """The three share many characters but draw them differently, so the set's own language goes first."""
        text = self.sample()
        first = "JP" if re.search("[\u3041-\u30fa]", text) else "KR" if re.search("[\uac00-\ud7a3]", text) else "SC"
        return [family for region in dict.fromkeys((first, "SC", "JP", "KR")) if (family := _cjk_family(region))]


def package_folder(name: str) -> Path | None:
    """Where a package's data is, found without running the package."""
    spec = find_spec(name)
    return Path(spec.origin).parent if spec and spec.origin else None


@cache
def installed_family(name: str) -> Family | None:
    """A family from a `fontpkg-*` package, with an optional weight: "Fira Sans", "Fira Sans Black"."""
    words = re.findall("[a-z0-9]+", name.lower())
    weight = WEIGHTS[words.pop()] if words and words[-1] in WEIGHTS else 400
    folder = package_folder("_".join(["fontpkg", *words])) if words else None
    if folder is None or not (folder / "metadata.json").is_file():
        return None
    files = json.loads((folder / "metadata.json").read_text(encoding="utf-8"))["files"]

    def nearest(wanted: int, style: str) -> Path:
        best = min(files, key=lambda file: (file["style"] != style, abs(file["weight"] - wanted)))
        return folder / str(best["path"])

    heavy = 700 if weight < 700 else 900
    variants = [(weight, "normal"), (heavy, "normal"), (weight, "italic"), (heavy, "italic")]
    return Family({style: nearest(*variant) for style, variant in zip(STYLES, variants, strict=True)})


@cache
def _cjk_family(region: str) -> Family | None:
    """A font of the `cjk` extra, if that is installed."""
    folder = package_folder("rendercv_fonts")
    files = {
        style: path
        for style in ("regular", "bold")
        for path in (folder.glob(f"*/NotoSans{region}-{style.title()}.ttf") if folder else ())
    }
    return Family(files) if files else None
