"""Drawing a `picture` box."""

from cardgen.drawing.marks import Group, Image, Mark
from cardgen.drawing.paths import Outline
from cardgen.drawing.pictures import LOW_DPI, Picture
from cardgen.drawing.units import Box
from cardgen.layout import cropping
from cardgen.layout.geometry import Frame, Values


def picture_box(
    picture: Picture, values: Values, box: Box, clip: Outline, frame: Frame
) -> tuple[list[Mark], list[str]]:
    """The marks, and any warnings."""
    if box.w < 0.01 or box.h < 0.01:
        return [], []
    fit = values.get("fit", "cover")
    target = box.grown(values.get("has_bleed", cropping.bleed_in(picture, box) if box == frame.trim else 0))
    placed = cropping.fitted(picture, target, fit, values)
    warnings = []
    if (dpi := picture.dpi(placed.w)) < LOW_DPI:
        warnings.append(
            f"the picture {picture.path.name} prints at {dpi:.0f} dpi and will look blurred. "
            f"For 300 dpi it needs {placed.w / 25.4 * 300:.0f} × {placed.h / 25.4 * 300:.0f} pixels."
        )
    marks: list[Mark] = [Image(picture.bitmap(placed.w), placed)]
    if fit != "contain" and "padding" not in values:
        marks = [*cropping.reflections(marks, placed, clip.bounds), *marks]
    return [Group(marks, clip=clip)], warnings
