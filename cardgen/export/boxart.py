"""What is printed on a tuck box: the cards' own back in front, and panels in its colour."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cardgen.drawing.colors import WHITE, Color
from cardgen.drawing.fingerprints import Fingerprints
from cardgen.drawing.marks import Drawing
from cardgen.export.raster import Raster
from cardgen.layout.design import Design, open_design
from cardgen.sheets.ink import InkSaver
from cardgen.sheets.tuckbox import TuckBox
from cardgen.template.entries import Fault
from cardgen.template.loading import built_in_folder
from cardgen.typeset import markup
from referee.cards.model import Card
from referee.cards.problems import InputError, Place
from referee.cards.words import listed

PLAIN_COLOR = Color(0.13, 0.19, 0.29)
_BACKS_SAMPLED = 100
_LAYOUTS = {"left": "side", "right": "side"}


class BoxArt:
    def __init__(
        self, design: Design, card: Card, box: TuckBox, title: str, own: Sequence[Design], fonts: Sequence[Path]
    ) -> None:
        """`card` lends its back. The mats of the `own` designs come before the built-in panels."""
        self.box, self.title, self.fonts = box, title, design.template.assets.fonts
        built_in = open_design(replace(design.cards, warnings=()), built_in_folder() / "generic/box.yaml", fonts=fonts)
        built_in.template.assets.fonts.fallbacks += self.fonts.fallbacks
        self.designs = [*own, built_in]
        for each in own:
            if not each.template.mats.keys() & built_in.template.mats.keys():
                message = f"Expected a mat named {listed(built_in.template.mats, 'or')}."
                raise InputError(message, Place(str(each.template.path)))
        width, height = design.size_of(card)
        size = (box.width, box.height) if width <= height else (box.height, box.width)
        self.cover = design.card(card, size=size).back
        if self.cover and self.cover.cut:
            self.cover = replace(self.cover, cut=None)
        self.color = _commonest_color(self.cover) if self.cover else PLAIN_COLOR

    def net(self, count: int, saves_ink: bool) -> Drawing:
        values = {"box_title": markup.plain(self.title), "box_count": count, "box_color": self.color.hex()}
        faces = {panel: self._face(panel, values) for panel in self.box.panels}
        if saves_ink:
            faces = {panel: InkSaver().drawing(face) for panel, face in faces.items()}
        return self.box.drawing(faces, WHITE if saves_ink else self.color, self.fonts)

    def _face(self, panel: str, values: dict[str, object]) -> Drawing:
        name = _LAYOUTS.get(panel, panel)
        design = next(design for design in self.designs if name in design.template.mats)
        if name == "front" and self.cover and design is self.designs[-1]:
            return self.cover
        try:
            return design.piece(name, design.template.mats[name], values, {}, 0, size=self.box.face_size(panel)).front
        except Fault as fault:
            raise InputError(fault.message, fault.place) from None


def with_commonest_back(design: Design, copies: Sequence[tuple[Card, int]]) -> Card:
    prints, cards, counts = Fingerprints(), dict[str, Card](), Counter[str]()
    for card, count in copies[:: len(copies) // _BACKS_SAMPLED + 1]:
        back = prints.of(design.card(card).back)
        cards.setdefault(back, card)
        counts[back] += count
    return cards[counts.most_common(1)[0][0]]


def _commonest_color(drawing: Drawing) -> Color:
    """A pale colour counts for little, since it is usually only a border."""
    with Raster([drawing]) as raster:
        image = raster.image(drawing, (120, 168)).quantize(6).convert("RGB")
    counts = {
        Color(*(each / 255 for each in rgb)): count for count, rgb in image.getcolors() or () if isinstance(rgb, tuple)
    }
    return max(counts, key=lambda color: counts[color] * (0.2 if color.lightness > 0.85 else 1))
