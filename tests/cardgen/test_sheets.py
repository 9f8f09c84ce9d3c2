"""Cards on paper, measured in the real PDF."""

import json
import re
from pathlib import Path

import pytest
from PIL import Image, ImageChops

NAMED = '[{fill: "#dddddd"}, {text: "{{ name }}", inset: 5}]'
NAMED_BACK = '[{fill: "#dddddd"}, {text: "back of {{ name }}", inset: 5}]'


def numbered(count):
    return [{"name": f"Card{index:02}"} for index in range(count)]


def corners(face, width=63, height=88):
    return [face.point(x, y) for x, y in ((0, 0), (width, 0), (width, height), (0, height))]


def dark(image):
    return image.convert("L").point(lambda value: 255 * (value < 160))


@pytest.mark.parametrize(("count", "pages"), [(1, 1), (8, 1), (9, 1), (10, 2), (18, 2)])
def test_no_page_is_blank_and_no_card_is_lost(build, count, pages):
    pdf = build(cards=numbered(count)).pdf
    assert len(pdf) == pages
    assert [len(pdf.faces(page)) for page in range(pages)] == [min(9, count - 9 * page) for page in range(pages)]
    assert all(pdf.text().count(card["name"]) == 1 for card in numbered(count))
    assert f"page {pages} of {pages}" in pdf.text(pages - 1)


@pytest.mark.parametrize(
    ("flags", "paper", "per_page"),
    [
        ("", (210, 297), 9),
        ("--paper letter", (215.9, 279.4), 9),
        ("--paper Letter --size poker", (215.9, 279.4), 9),
        ("--bleed 3mm", (297, 210), 8),
        ("--paper letter --bleed 3mm", (279.4, 215.9), 6),
        ("--paper a3", (420, 297), 18),
        ("--paper 4x6in", (152.4, 101.6), 2),
    ],
)
def test_paper_is_turned_to_hold_most_cards(build, flags, paper, per_page):
    pdf = build(*flags.split(), cards=[{"name": "Scout", "count": 20}]).pdf
    assert (pdf.size(), len(pdf.faces())) == (paper, per_page)


@pytest.mark.parametrize(("size", "width", "height"), [("standard", 63, 88), ("2.5x3.5in", 63.5, 88.9)])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_cards_are_exact_and_marks_line_up_outside_them(build, paper, size, width, height):
    pdf = build("--paper", paper, "--size", size, "--guides", "marks", cards=numbered(9), front="[{fill: white}]").pdf
    faces = pdf.faces()
    assert faces[0].across + faces[0].down == pytest.approx((1, 0, 0, 1), abs=1e-5)
    left, top = faces[0].origin
    assert faces[8].origin == pytest.approx((left + 2 * width, top + 2 * height), abs=0.005)
    marks = dark(pdf.image(per_mm=10))
    block = [round(10 * side) for side in (left, top, left + 3 * width, top + 3 * height)]
    assert marks.crop(block).getbbox() is None
    for step in range(4):
        # The picture's sides are rounded up to whole pixels.
        x = round((left + step * width) * marks.width / pdf.size()[0])
        y = round((top + step * height) * marks.height / pdf.size()[1])
        for mark_x, mark_y in ((x, block[1] - 9), (x, block[3] + 9), (block[0] - 9, y), (block[2] + 9, y)):
            assert marks.crop((mark_x - 1, mark_y - 1, mark_x + 1, mark_y + 1)).getbbox()
    for box in (pdf.find("page 1 of 1"), pdf.find("50 mm")):
        assert min(*box[:2], pdf.size()[0] - box[2], pdf.size()[1] - box[3]) >= 5
        assert box[0] > left + 3 * width + 3 or box[1] > top + 3 * height + 3


def test_the_ruler_is_as_long_as_it_says(build):
    pdf = build(front="[{fill: white}]").pdf
    strip = dark(pdf.image(per_mm=10)).crop((0, 2885, round(pdf.find("50 mm")[0] * 10) - 5, 2925))
    left, _, right, _ = strip.getbbox()
    assert (right - left) / 10 == pytest.approx(50, abs=0.25)


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("flags", ["", "--paper letter", "--bleed 3mm", "--paper letter --size tarot"])
def test_each_back_lies_behind_its_own_front(build, flip, flags):
    width, height = (70, 120) if "tarot" in flags else (63, 88)
    flags = ["--backs", "duplex", "--flip", flip, *flags.split()]
    pdf = build(*flags, cards=numbered(4), front=NAMED, back=NAMED_BACK).pdf
    paper_width, paper_height = pdf.size()
    assert len(pdf) == 2 and pdf.size(1) == pdf.size(0) and paper_width < paper_height

    def through(x, y):
        return (paper_width - x, y) if flip == "long" else (x, paper_height - y)

    for card, front, back in zip(numbered(4), pdf.faces(0), pdf.faces(1), strict=True):
        # Turned over like a page of a book, a card's top left corner is its back's top right.
        top_left, top_right, bottom_right, bottom_left = (through(*point) for point in corners(back, width, height))
        behind = (top_right, top_left, bottom_left, bottom_right)
        for point, other in zip(corners(front, width, height), behind, strict=True):
            assert point == pytest.approx(other, abs=0.02)
        xs, ys = zip(*corners(front, width, height), strict=True)
        x, y = through(*pdf.find(f"back of {card['name']}", page=1)[:2])
        assert min(xs) < x < max(xs) and min(ys) < y < max(ys)


def test_an_offset_moves_the_backs_and_can_be_saved(build, cardgen):
    def back(*flags):
        pdf = build("--backs", "duplex", *flags).pdf
        assert pdf.faces(0)[0].origin == pytest.approx((10.5, 16.5), abs=0.01)
        return pdf.faces(1)[0].origin

    x, y = back()
    assert back("--offset", "0.5mm,-1mm") == pytest.approx((x + 0.5, y - 1), abs=0.01)
    assert cardgen("calibrate", "--offset", "-1.5,2").status == 0
    assert back() == pytest.approx((x - 1.5, y + 2), abs=0.01)
    assert back("--offset", "0,0") == pytest.approx((x, y), abs=0.01)
    assert "saved offset" in build("--backs", "duplex").err
    assert "saved offset" not in build("--backs", "duplex", "--flip", "short").err


@pytest.mark.parametrize("flip", ["long", "short"])
def test_a_calibration_reading_is_the_offset_that_cures_it(cardgen, flip):
    # An offset of 2,-4 stands in for a printer with that error, so the scales must read -2 and 4.
    pdf = cardgen("calibrate", "--flip", flip, "--offset", "2,-4", "-o", "out.pdf").pdf
    left, top, right, bottom = dark(pdf.image(1, per_mm=10)).getbbox()
    x, y = (left + right) / 20, (top + bottom) / 20
    x, y = (210 - x, y) if flip == "long" else (x, 297 - y)
    labels = pdf.document[0].get_textpage()

    def label(left, top, right, bottom):
        points = [side * 72 / 25.4 for side in (left, 297 - bottom, right, 297 - top)]
        return labels.get_text_bounded(*points).strip()

    assert label(x - 0.6, 117.3, x + 0.6, 118.6) == "−2"
    assert label(74, y - 0.2, 78, y + 0.2) == "4"


@pytest.mark.parametrize("bleed", [0, 2])
def test_a_folded_back_lands_on_its_front(build, bleed):
    pdf = build("--backs", "fold", "--bleed", bleed, cards=numbered(4), front=NAMED, back=NAMED_BACK).pdf
    faces = pdf.faces()
    assert (len(pdf), len(faces)) == (1, 8)
    fold = faces[0].point(0, 88 + bleed)[1]
    for front, back in zip(faces[::2], faces[1::2], strict=True):
        x, y = back.point(63, 0)
        assert (x, 2 * fold - y) == pytest.approx(front.origin, abs=0.01)


def test_mixed_sizes_share_a_sheet_without_touching(build):
    cards = [{"name": "Big", "count": 3}, {"name": "Small", "count": 4, "print": {"size": "mini"}}]
    pdf = build(cards=cards).pdf
    big, small = pdf.faces()[:3], pdf.faces()[3:]
    assert len(pdf) == 1
    assert small[1].origin[0] - small[0].origin[0] == pytest.approx(44, abs=0.01)
    assert small[0].origin[1] > big[0].origin[1] + 88 + 6


def test_a_card_is_never_scaled_to_fit(build):
    outcome = build("--size", "250x300")
    assert outcome.status == 2 and "250 × 300 mm" in outcome.err and "--paper" in outcome.err


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_mat_tiles_join_into_the_mat(build, paper):
    draw = [
        {"fill": {"linear": ["red", "blue"], "angle": 30}},
        {"for": "i in range(40)", "line": [["{{ i * 11 }}", 0], ["{{ 420 - i * 7 }}", 330]], "stroke_width": 1},
    ]
    template = json.dumps({"mats": {"field": {"size": [420, 330], "draw": draw}}})
    poster = build("--paper", "poster", template=template, command="mat").pdf
    assert (len(poster), poster.size()) == (1, (444, 354))
    whole = poster.image(per_mm=2).crop((24, 24, 864, 684))
    pdf = build("--paper", paper, template=template, command="mat").pdf
    assert len(pdf) == 4
    joined = Image.new("RGB", whole.size, "white")
    for page in range(len(pdf)):
        (face,) = pdf.faces(page)
        assert face.across + face.down == pytest.approx((1, 0, 0, 1), abs=1e-5)
        image = pdf.image(page, per_mm=2)
        shift = (1, 0, 2 * face.origin[0], 0, 1, 2 * face.origin[1])
        tile = image.transform(whole.size, Image.Transform.AFFINE, shift, Image.Resampling.BILINEAR, fillcolor="white")
        is_mat = tile.getchannel("G").point(lambda green: 255 * (green < 12))
        joined.paste(tile, mask=is_mat)
        left, top, right, bottom = dark(image).getbbox()
        assert min(left, top, image.width - right, image.height - bottom) >= 2 * 4
    wrong = ImageChops.difference(joined, whole).convert("L").point(lambda value: 255 * (value > 60))
    assert wrong.histogram()[255] < 0.002 * whole.width * whole.height


def test_neighbouring_tiles_overlap_and_share_their_targets(build):
    pdf = build(template="mats: {field: {size: [380, 200], draw: [{fill: white}]}}", command="mat").pdf
    seen = []
    for page in range(2):
        left, top = pdf.faces(page)[0].origin
        seam = [round(10 * side) for side in (left + 180, top + 1, left + 200, top + 199)]
        seen.append(dark(pdf.image(page, per_mm=10)).crop((seam[0] + 60, seam[1], seam[2] - 60, seam[3])).getbbox())
    assert seen[0] == pytest.approx(seen[1], abs=1)
    assert (seen[0][0] + seen[0][2]) / 20 == pytest.approx(4, abs=0.1)


def test_a_mat_from_a_picture_or_a_template_alone(cardgen):
    Image.new("RGB", (300, 200), "green").save("table.png")
    pdf = cardgen("mat", "table.png", "--size", "300x200", "--paper", "poster", "-o", "out.pdf").pdf
    assert (pdf.size(), pdf.color(299, 199)) == ((324, 224), (0, 128, 0))
    Path("mat.yaml").write_text("mats: {field: {size: 100, draw: [{text: Arena}]}}")
    assert "Arena" in cardgen("mat", "mat.yaml", "-o", "out.pdf").pdf.text()


def test_ink_saver_uses_under_a_third_and_keeps_text_dark(build):
    Image.new("RGB", (700, 500), "#403020").save("art.png")
    cards = [{**card, "cost": 2, "text": "Draw two cards, then discard one. " * 3} for card in numbered(9)]
    for more in ({}, {"art": "art.png"}):
        full = build(cards=[card | more for card in cards]).pdf
        saved = build("--ink-saver", cards=[card | more for card in cards]).pdf
        assert saved.ink() < full.ink() / 3
        assert saved.text() == full.text()
    title = saved.image(per_mm=10).crop([round(10 * side) for side in saved.find("Card00")])
    assert title.convert("L").getextrema() == pytest.approx((77, 255), abs=5)


def test_ink_saver_obeys_keep_and_hide(build):
    front = "[{box: [0, 0, 20, 20], fill: red, ink_saver: keep}, {box: [0, 40, 60, 9], text: Gone, ink_saver: hide}]"
    pdf = build("--ink-saver", front=front).pdf
    assert pdf.color(10, 10) == (255, 0, 0) and "Gone" not in pdf.text()


def test_fonts_are_embedded_and_the_same_input_gives_the_same_bytes(build):
    cards = [{"name": "Ἀχιλλεύς", "text": "Воин łő", "cost": 1}]
    first = build("--backs", "duplex", cards=cards).pdf
    assert "Ἀχιλλεύς" in first.text() and "Воин łő" in first.text()
    assert first.data.count(b"/FontFile3") == first.data.count(b"/Encoding /Identity-H") > 0
    assert build("--backs", "duplex", cards=cards).pdf.data == first.data


def test_the_table_of_objects_points_at_each_object_and_a_title_stays_text(cardgen):
    title = "Cards) /Author (Ève \\"
    Path("titled.yaml").write_text(json.dumps({"title": title, "cards": numbered(12)}), "utf-8")
    pdf = cardgen("sheets", "titled.yaml", "-o", "out.pdf").pdf
    table = pdf.data[int(pdf.data.split()[-2]) :]
    starts = re.findall(rb"(\d{10}) 00000 n \n", table)
    assert table.startswith(b"xref\n0 %d\n" % (len(starts) + 1))
    assert all(pdf.data.startswith(b"%d 0 obj\n" % number, int(start)) for number, start in enumerate(starts, 1))
    assert pdf.document.get_metadata_value("Title") == title
