"""Drawing a `picture` box."""

from cardgen.drawing import paths
from cardgen.drawing.marks import Group, Mark
from cardgen.drawing.paths import Outline
from cardgen.drawing.pictures import Picture
from cardgen.drawing.pictures.picture import Look
from cardgen.drawing.units import Box
from cardgen.layout import cropping
from cardgen.layout.geometry import Frame, Values

LOW_DPI = 150
MAX_UNREMARKED_CROP = 0.15
_SAME_PROPORTIONS = 0.015  # A 4:3 or 3:2 photograph is further than this from a card's.
_DEGREES = {"left": -90, "right": 90}


def picture_box(
    picture: Picture, values: Values, box: Box, clip: Outline, frame: Frame
) -> tuple[list[Mark], list[str]]:
    """The marks, and any warnings."""
    if box.w < 0.01 or box.h < 0.01:
        return [], []
    name, warnings = picture.path.name, list(picture.warnings)
    is_face = frame.trim is not None and all(abs(a - b) < 0.02 for a, b in zip(box, frame.trim, strict=True))
    fit, needed = values.get("fit", "cover"), clip.bounds

    def with_bleed(box: Box) -> Box:
        return box.grown(values.get("has_bleed", cropping.bleed_in(picture, box, is_face)))

    crosswise, turn = box.placing(box.h, box.w), values.get("turn")
    lost, lost_if_turned = (cropping.mismatch(picture, with_bleed(way)) for way in (box, crosswise))
    if lost_if_turned > lost - _SAME_PROPORTIONS:
        turn = None
    elif not turn and is_face and "fit" not in values and lost_if_turned < _SAME_PROPORTIONS:
        turn = "left"
        warnings.append(f"the picture {name} lies across the card, and was turned to fit. `turn` chooses the way.")
    degrees = _DEGREES.get(turn or "", 0)
    if degrees:
        box, lost = crosswise, lost_if_turned
        needed = paths.rectangle(needed).transformed(paths.rotation(-degrees, box.center)).bounds
    if is_face and "fit" not in values and lost > MAX_UNREMARKED_CROP:
        warnings.append(
            f"{lost:.0%} of the picture {name} is cut away to fill {box.w:g} × {box.h:g} mm. "
            "Check the size, or say in the template `fit: cover` or `fit: contain`."
        )

    target = with_bleed(box)
    placed = cropping.fitted(picture, target, fit, values)
    if (dpi := picture.dpi(placed.w)) < LOW_DPI:
        warnings.append(
            f"the picture {name} prints at {dpi:.0f} dpi and will look blurred. "
            f"For 300 dpi it needs {placed.w / 25.4 * 300:.0f} × {placed.h / 25.4 * 300:.0f} pixels."
        )
    is_mirrored = fit != "contain" and "padding" not in values
    has_corners_in_bleed = is_mirrored and is_face and target == box and needed.w > box.w + 0.01
    look = Look.of(values)._replace(square_corners=has_corners_in_bleed)
    marks = [picture.mark(placed, picture.cropped(placed, cropping.shown(placed, needed), look))]
    if is_mirrored:
        marks = [*cropping.reflections(marks, placed, needed), *marks]
    return [Group([Group(marks, paths.rotation(degrees, box.center))] if degrees else marks, clip=clip)], warnings
