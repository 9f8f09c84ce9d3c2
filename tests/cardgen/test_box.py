import re
from pathlib import Path

import pytest
from PIL import ImageChops

from cardgen.sheets.tuckbox import TUCK, TuckBox


@pytest.fixture
def box(build):
    def run(*flags, count=54, **options):
        return build(*flags, cards=[{"name": "Scout", "count": count}], command="box", **options)

    return run


def inside(outcome):
    return tuple(map(float, re.search(r"([\d.]+) × ([\d.]+) × ([\d.]+) mm inside", outcome.out).groups()))


def test_the_printed_walls_have_the_size_of_the_deck_and_a_little_more(box):
    colors = {"front": "red", "back": "lime", "side": "blue", "lid": "yellow", "bottom": "cyan"}
    mats = ", ".join(f"{name}: {{size: 9, draw: [{{fill: {color}}}]}}" for name, color in colors.items())
    Path("panels.yaml").write_text(f"mats: {{{mats}}}")
    image = box("--panels", "panels.yaml", "--depth", "20mm").pdf.image(per_mm=10)

    def area(*color):
        masks = [
            band.point(lambda value, own=own: 255 * (value == own))
            for band, own in zip(image.split(), color, strict=True)
        ]
        left, top, right, bottom = ImageChops.darker(ImageChops.darker(*masks[:2]), masks[2]).getbbox()
        return left / 10, top / 10, (right - left) / 10, (bottom - top) / 10

    x, y, *front = area(255, 0, 0)
    assert front == pytest.approx([64.5, 89.5], abs=0.4)
    assert area(0, 255, 0) == pytest.approx((x + 64.5 + 21.5, y, 64.5, 89.5), abs=0.4)
    assert area(0, 0, 255) == pytest.approx((x - 21.5, y, 21.5 + 64.5 + 21.5, 89.5), abs=0.4)
    assert area(255, 255, 0) == pytest.approx((x + 64.5 + 21.5, y - 21.5, 64.5, 21.5), abs=0.4)
    assert area(0, 255, 255) == pytest.approx((x, y + 89.5, 64.5, 21.5), abs=0.4)


@pytest.mark.parametrize("stack", [0.3, 10, 40, 80])
@pytest.mark.parametrize("card", [(41, 63), (63, 88), (120, 70)])
def test_every_flap_has_room_to_fold_inside(card, stack):
    box = TuckBox.around(card, stack)
    assert (box.width > min(card), box.height > max(card), box.depth > stack) == (True, True, True)
    assert box.outline.bounds == pytest.approx((0, 0, *box.size))
    points = [numbers[-2:] for _, numbers in box.outline.steps if numbers]
    left, back = box.panels["left"], box.panels["back"]
    dust = [(x, y) for x, y in points if x <= left.w and y < left.y]
    assert left.y - min(y for _, y in dust) < box.width / 2
    assert all(0 < x < box.depth for x, _ in dust)
    assert all(back.x < x < back.x + back.w for x, y in points if y < TUCK)
    assert max(x for x, _ in points) - (back.x + back.w) < box.depth


def test_sleeves_thickness_and_size_change_the_box(box):
    assert inside(box(count=50)) == (64.5, 89.5, 17.5)
    assert inside(box("--sleeved", count=40)) == (68.5, 93.5, 27.5)
    assert inside(box("--count", 20, "--thickness", "0.5mm", "--size", "mini landscape")) == (45.5, 69.5, 11.5)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_deck_too_thick_for_the_paper_gets_several_boxes(box, paper):
    outcome = box("--paper", paper, count=201)
    assert re.findall(r"(\d+) cards", outcome.pdf.text()) == ["101", "100"]
    assert len(box("--paper", "a3", count=201).pdf) == len(box("--paper", "poster", count=500).pdf) == 1


def test_a_box_that_cannot_fit_is_refused(box):
    outcome = box("--size", "150x250")
    assert (outcome.status, "larger --paper" in outcome.err) == (2, True)


def test_the_box_takes_the_colour_of_the_backs_unless_ink_is_saved(box):
    look = {"front": "[{fill: white}]", "back": "[{fill: '#800000'}]"}
    full = box(**look).pdf
    assert sorted(full.image().getcolors(10**6))[-2][1] == (128, 0, 0)
    assert box("--ink-saver", **look).pdf.ink() < full.ink() / 3
