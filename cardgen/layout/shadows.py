"""A box's shadow: the outline of what it draws, moved and blurred. A PDF cannot blur, so it is a picture."""

import math

from PIL import Image as Pillow
from PIL import ImageFilter

from cardgen.drawing import paths
from cardgen.drawing.colors import BLACK
from cardgen.drawing.marks import Group, Image, Mark, Shape, Stroke
from cardgen.drawing.paths import Matrix, Outline
from cardgen.drawing.pictures.bitmaps import Bitmap
from cardgen.drawing.units import PT, Box
from cardgen.template.options import Shadow
from cardgen.template.sandbox import Sandbox

MAX_SHADOW_PIXELS = 4_000_000
_SHARPEST, _SOFTEST = 600 / 25.4, 4.0  # Pixels to a millimetre.
_PIXELS_PER_BLUR = 6
_OVERHANG = 0.25  # How far letters may pass their box's edge, as a share of its shorter side.
# In the sandbox's units of work.
_COST, _COST_PER_RENDERED_PIXEL, _COST_PER_KEPT_PIXEL = 20_000, 0.005, 0.1


class Shadows:
    """`matrix` turns the box, but not the light."""

    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox = sandbox
        self._of_shapes: dict[object, list[Mark]] = {}

    def of_shape(
        self, outline: Outline, stroke: Stroke | None, even_odd: bool, matrix: Matrix | None, shadow: Shadow
    ) -> list[Mark]:
        """Cards share it, whatever each has in the box."""
        key = (outline, stroke, even_odd, matrix, shadow)
        if key not in self._of_shapes:
            self._of_shapes[key] = self.of_marks([Shape(outline, BLACK, stroke, even_odd)], outline, matrix, shadow)
        return self._of_shapes[key]

    def of_marks(self, marks: list[Mark], outline: Outline, matrix: Matrix | None, shadow: Shadow) -> list[Mark]:
        box = (outline.transformed(matrix) if matrix else outline).bounds
        reach = 1.5 * shadow.blur
        area = box.grown(reach + 3 + _OVERHANG * min(box.w, box.h))
        per_mm = min(_SHARPEST, max(_SOFTEST, _PIXELS_PER_BLUR / max(shadow.blur, 0.01)))
        per_mm = min(per_mm, math.sqrt(MAX_SHADOW_PIXELS / (area.w * area.h)))
        mask = _coverage([Group(marks, matrix)], area, per_mm)
        self._sandbox.spend(_COST + int(mask.width * mask.height * _COST_PER_RENDERED_PIXEL))
        if (inked := mask.getbbox()) is None:
            return []
        across, down, margin = area.w / mask.width, area.h / mask.height, math.ceil(reach * per_mm) + 1
        left, top = inked[0] - margin, inked[1] - margin
        mask = mask.crop((left, top, inked[2] + margin, inked[3] + margin))
        self._sandbox.spend(int(mask.width * mask.height * _COST_PER_KEPT_PIXEL))
        mask = mask.filter(ImageFilter.GaussianBlur(shadow.blur / 2 * per_mm))

        def pixels() -> Pillow.Image:
            image = Pillow.new("RGBA", mask.size, shadow.color.hex())
            image.putalpha(mask)
            return image

        x, y = area.x + left * across + shadow.offset[0], area.y + top * down + shadow.offset[1]
        picture = Image(Bitmap(pixels), Box(x, y, mask.width * across, mask.height * down))
        return [Group([picture], opacity=shadow.color.alpha, ink_saver="hide")]


def _coverage(marks: list[Mark], area: Box, per_mm: float) -> Pillow.Image:
    """Rendered from a PDF, so that any mark can cast a shadow. Few sets have one, hence the late imports."""
    import pypdfium2 as pdfium

    from cardgen.sheets.pdf import Pdf

    pdf = Pdf("")
    pdf.add_page((area.w, area.h), [Group(marks, paths.shift(-area.x, -area.y))])
    with pdfium.PdfDocument(pdf.data()) as document:
        bitmap = document[0].render(scale=per_mm * PT, fill_color=(0, 0, 0, 0))
        mask: Pillow.Image = bitmap.to_pil().getchannel("A")
        bitmap.close()
    return mask
