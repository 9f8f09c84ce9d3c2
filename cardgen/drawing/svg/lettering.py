"""The fonts for an SVG's text, found by name as a template's are."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from cardgen.drawing.units import shown

if TYPE_CHECKING:
    from cardgen.typeset.installed import Member

FALLBACK = "Fira Sans"
MAX_FAMILIES = 100
_SERIF = ("Times New Roman", "Liberation Serif", "DejaVu Serif", "Noto Serif", "Marcellus")
_MONOSPACE = ("Courier New", "Liberation Mono", "DejaVu Sans Mono", FALLBACK)
_SANS = ("Arial", "Helvetica", "Liberation Sans")  # Three fonts with the same widths.
_STAND_INS = {
    **dict.fromkeys(("sans-serif", "sans", "system-ui", "cursive", "fantasy"), (*_SANS, FALLBACK)),
    **dict.fromkeys(("arial", "arialmt", "helvetica"), _SANS),
    **dict.fromkeys(("times", "times new roman"), _SERIF[:2]),
    "serif": _SERIF,
    "monospace": _MONOSPACE,
}


class Lettering:
    """resvg is given these files and no others, so that a cached picture is known to depend on nothing else."""

    def __init__(self, elements: Iterable[Element], own_fonts: Sequence[Path]) -> None:
        self.attributes: dict[str, dict[str, str]] = {}  # What to write in place of each `font-family`.
        self.warnings: list[str] = []
        self.files: set[Path] = set()
        elements = list(elements)
        text = "".join(piece for element in elements if element.tag == "text" for piece in element.itertext())
        if not text.strip():
            return
        from cardgen.typeset.installed import in_font_folders, members

        self._own = [member for path in dict.fromkeys(own_fonts) for member in members(path.absolute())]
        self._use(_family(FALLBACK, []))
        named = (element for element in elements if element.get("font-family", "inherit") != "inherit")
        given = dict.fromkeys(element.attrib["font-family"] for element in named if _sets_text(element))
        for names in list(given)[:MAX_FAMILIES]:
            self._choose(names)
        if max(text) > "\u024f":  # Beyond Latin, resvg borrows a missing character from any font that it has.
            self._use([*self._own, *in_font_folders()])

    def _choose(self, given: str) -> None:
        names = [name.strip(" '\"") for name in given.split(",")[:10]]
        tried = (other for name in names for other in (name, *_STAND_INS.get(name.lower(), ())))
        name, members = next(((name, found) for name in tried if (found := _family(name, self._own))), (FALLBACK, []))
        if not members:
            self.warnings.append(
                f"has text in {shown(names[0])}, which is not installed, so {FALLBACK} is used. "
                "Install the font, list its file under the template's `fonts`, or convert the text to paths."
            )
        self._use(members)
        family = next((member.names[0] for member in members if member.names), name)
        self.attributes[given] = {"font-family": f"'{family}'"}
        if len(members) == 1 and name != family:  # Illustrator names one font of a family: MyriadPro-Bold.
            weight = min(900, max(100, round(members[0].weights[0], -2)))
            style = "italic" if members[0].is_italic else "normal"
            self.attributes[given] |= {"font-weight": f"{weight:.0f}", "font-style": style}

    def _use(self, members: "list[Member]") -> None:
        self.files.update(member.file.path for member in members)

    def options(self) -> dict[str, object]:
        files = sorted(map(str, self.files))
        return {"skip_system_fonts": True, "font_files": files, "font_family": FALLBACK, "serif_family": FALLBACK}

    def recipe(self) -> str:
        stamps = [
            (str(file), file.stat().st_size, file.stat().st_mtime_ns) for file in sorted(self.files) if file.exists()
        ]
        return f"{stamps} {self.attributes}"


def _sets_text(element: Element) -> bool:
    """Whether any text may take its font. Inkscape leaves font names on groups, and on text that became paths."""
    pieces = [element.text, *(child.tail for child in element)]
    heirs = (child for child in element if child.get("font-family", "inherit") == "inherit")
    return element.tag == "use" or any(piece.strip() for piece in pieces if piece) or any(map(_sets_text, heirs))


def _family(name: str, own: "list[Member]") -> "list[Member]":
    from cardgen.typeset.installed import named, on_this_computer, packaged

    return named(name, own) or packaged(name) or on_this_computer(name)
