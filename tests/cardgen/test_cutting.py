"""Guides, gaps, cutters and a print shop's pages, measured in the files that are written."""

import ctypes
import re
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageChops

from tests.cardgen.printed import MM

NINE = [{"name": "Heron", "count": 9}]
BLANK = "[{for: i in range(0), fill: white}]"  # So that every line on the page is a guide.
SHAPES = "  coin: {size: 30, shape: round}\n  tile: {size: [40, 34.64], shape: hexagon}"
MIXED = [{"name": "Card", "count": 3}, {"name": "Coin", "type": "coin"}, {"name": "Tile", "type": "tile"}]


def strokes(pdf, page=0):
    """Each straight stroke as its left, top, right and bottom, less the footer's ruler."""
    found, height = set(), pdf.document[page].get_height()
    for path in pdf.document[page].get_objects(filter=[pdfium.raw.FPDF_PAGEOBJ_PATH], max_depth=1):
        matrix, lines, last = path.get_matrix(), [], None
        for index in range(pdfium.raw.FPDFPath_CountSegments(path)):
            segment, x, y = pdfium.raw.FPDFPath_GetPathSegment(path, index), ctypes.c_float(), ctypes.c_float()
            pdfium.raw.FPDFPathSegment_GetPoint(segment, x, y)
            across, up = matrix.on_point(x.value, y.value)
            point = round(across * MM, 2), round((height - up) * MM, 2)
            if pdfium.raw.FPDFPathSegment_GetType(segment) == pdfium.raw.FPDF_SEGMENT_LINETO:
                lines.append((*map(min, last, point), *map(max, last, point)))
            last = point
        if not lines or round(length(lines[0]), 1) not in (40, 50):
            found.update(lines)
    return found


def length(line):
    return line[2] - line[0] + line[3] - line[1]


def trims(pdf, page=0, size=(63, 88)):
    return [(*face.origin, *face.point(*size)) for face in pdf.faces(page)]


def is_on_a_cut(line, boxes):
    axis = 0 if line[0] == line[2] else 1
    return any(abs(line[axis] - box[side]) < 0.02 for box in boxes for side in (axis, axis + 2))


def touches(line, box, reach=0.02):
    return all(line[axis] <= box[axis + 2] + reach and line[axis + 2] >= box[axis] - reach for axis in (0, 1))


@pytest.mark.parametrize("style", ["marks", "crosses", "lines"])
@pytest.mark.parametrize("flags", ["", "--paper letter --size poker", "--paper letter --gap 2 --bleed 1"])
def test_guides_lie_on_the_cuts_and_within_a_printers_reach(build, style, flags):
    pdf = build("--guides", style, *flags.split(), cards=NINE, front=BLANK).pdf
    lines, boxes = strokes(pdf), trims(pdf, size=(63.5, 88.9) if "poker" in flags else (63, 88))
    assert lines and all(is_on_a_cut(line, boxes) for line in lines)
    width, height = pdf.size()
    assert min(min(left, top, width - right, height - bottom) for left, top, right, bottom in lines) >= 4.99
    for left, top, right, bottom in boxes:
        corners = [(x, y, x, y) for x in (left, right) for y in (top, bottom)]
        assert {any(touches(line, corner) for line in lines) for corner in corners} == {style != "marks"}
        middle = ((left + right) / 2, top) * 2
        assert any(touches(line, middle) for line in lines) == (style == "lines")


def test_no_guides_leaves_even_round_pieces_bare(build):
    assert strokes(build(cards=MIXED, front=BLANK, template=SHAPES).pdf)
    assert not strokes(build("--guides", "none", cards=MIXED, front=BLANK, template=SHAPES).pdf)


@pytest.mark.parametrize(
    ("flags", "has_crosses"), [("", False), ("--paper letter", False), ("--paper letter --size poker", True)]
)
def test_crosses_stand_in_where_the_margin_is_too_narrow_for_marks(build, flags, has_crosses):
    pdf = build(*flags.split(), cards=NINE, front=BLANK).pdf
    assert any(touches(line, pdf.faces()[4].origin * 2) for line in strokes(pdf)) == has_crosses


def test_crosses_stay_off_a_card_that_has_a_bleed(build):
    pdf = build("--guides", "crosses", "--bleed", 2, cards=NINE, front=BLANK).pdf
    for left, top, right, bottom in trims(pdf):
        edges = [(left + 0.1, top, right - 0.1, bottom), (left, top + 0.1, right, bottom - 0.1)]
        assert not any(touches(line, edge) for line in strokes(pdf) for edge in edges)


@pytest.mark.parametrize("color", ["black", "white", "gray"])
def test_a_line_shows_between_cards_of_any_colour(build, color):
    pdf = build("--guides", "lines", "--bleed", 1, cards=NINE, front=f"[{{fill: {color}}}]").pdf
    x, y = pdf.faces()[1].point(0, 40)
    strip = (
        pdf.image(per_mm=10)
        .convert("L")
        .crop((round(10 * x) - 3, round(10 * y), round(10 * x) + 3, round(10 * y) + 30))
    )
    darkest, lightest = strip.getextrema()
    assert lightest - darkest > 100


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("flags", ["--paper letter", "--bleed 3 --gap 1"])
def test_guides_on_the_backs_lie_behind_those_on_the_fronts(build, flip, flags):
    def printed(*more):
        arguments = ["--backs", "duplex", "--flip", flip, "--guides", "crosses", *flags.split(), *more]
        return build(*arguments, cards=[{"name": "Heron", "count": 4}], front=BLANK, back=BLANK).pdf

    assert not strokes(printed(), 1)
    pdf = printed("--back-guides", "--offset", "1,-0.5")
    width, height = pdf.size()
    fronts, backs = strokes(pdf), strokes(pdf, 1)
    assert len(fronts) == len(backs) > 20
    for left, top, right, bottom in backs:
        left, top, right, bottom = left - 1, top + 0.5, right - 1, bottom + 0.5
        seen = (
            (width - right, top, width - left, bottom)
            if flip == "long"
            else (left, height - bottom, right, height - top)
        )
        assert any(max(abs(one - other) for one, other in zip(seen, front, strict=True)) < 0.03 for front in fronts)


@pytest.mark.parametrize("bleed", [0, 2])
def test_no_cut_is_drawn_along_a_fold(build, bleed):
    pdf = build("--backs", "fold", "--guides", "lines", "--bleed", bleed, front=BLANK, back=BLANK).pdf
    on_fold = pdf.faces()[0].point(30, 88 + bleed) * 2
    assert not any(touches(line, on_fold) for line in strokes(pdf))


@pytest.mark.parametrize(("flags", "between", "count"), [("--gap 2mm", 2, 9), ("--gap 0.125in --bleed 1", 5.175, 8)])
def test_a_gap_lies_between_the_bleeds(build, flags, between, count):
    boxes = trims(build(*flags.split(), cards=NINE).pdf)
    below = next(box for box in boxes if box[1] > boxes[0][3])
    assert (boxes[1][0] - boxes[0][2], below[1] - boxes[0][3]) == pytest.approx((between, between), abs=0.01)
    assert len(boxes) == count


def bounds(numbers):
    return min(numbers[::2]), min(numbers[1::2]), max(numbers[::2]), max(numbers[1::2])


def svg_cuts(name):
    root = ElementTree.parse(name).getroot()
    return root, [[float(number) for number in re.findall(r"[\d.]+", path.get("d"))] for path in root]


def dxf_cuts(name, height):
    cuts = []
    for polyline in Path(name).read_text().split("POLYLINE")[1:]:
        points = re.findall(r"VERTEX\s+8\s+0\s+10\s+(\S+)\s+20\s+(\S+)", polyline)
        cuts.append([number for x, y in points for number in (float(x), height - float(y))])
    return cuts


@pytest.mark.parametrize("flags", ["", "--paper letter", "--paper letter --bleed 1 --backs duplex"])
def test_a_silhouette_cuts_where_the_cards_are_and_finds_its_marks(build, flags):
    pdf = build("--cutter", "silhouette", *flags.split(), cards=NINE, front="[{fill: black}]").pdf
    (width, height), boxes = pdf.size(), trims(pdf)
    root, cuts = svg_cuts("out-cut-1.svg")
    assert (root.get("width"), root.get("viewBox")) == (f"{width:g}mm", f"0 0 {width:g} {height:g}")
    assert sorted(path.name for path in Path().glob("out-*")) == ["out-cut-1.dxf", "out-cut-1.svg"]
    assert len(boxes) == 6 and "cut file 1" in pdf.text(0)
    for each in (cuts, dxf_cuts("out-cut-1.dxf", height)):
        assert [bounds(cut) for cut in each] == [pytest.approx(box, abs=0.01) for box in boxes]
        assert each[0][:2] == pytest.approx((boxes[0][0], boxes[0][1] + 3), abs=0.01)
    ink = pdf.image(per_mm=10).convert("L").point(lambda value: 255 * (value < 128))
    for left, top, mark in [
        (0, 0, (10, 10, 15, 15)),
        (width - 31, 0, (width - 30, 9.85, width - 9.85, 30)),
        (0, height - 31, (9.85, height - 30, 30, height - 9.85)),
    ]:
        corner = ink.crop([round(10 * side) for side in (left, top, left + 30.5, top + 30.5)])
        found = [side / 10 + (left, top)[index % 2] for index, side in enumerate(corner.getbbox())]
        assert found == pytest.approx(mark, abs=0.15)
        assert corner.histogram()[255] < 2700


def test_shapes_are_cut_as_shapes_and_each_layout_has_its_file(build):
    cards = [{"name": "Card", "count": 6}, *MIXED[1:]]
    pdf = build("--cutter", "silhouette", "--corners", 0, cards=cards, front=BLANK, template=SHAPES).pdf
    assert len(dxf_cuts("out-cut-1.dxf", 297)[0]) == 2 * 4
    assert "cut file 2" in pdf.text(1)
    coin, tile = dxf_cuts("out-cut-2.dxf", 297)[-2:]
    x, y = pdf.faces(1)[-2].point(15, 15)
    radii = [abs(complex(across - x, down - y)) for across, down in zip(coin[::2], coin[1::2], strict=True)]
    assert (min(radii), max(radii)) == pytest.approx((15, 15), abs=0.02)
    assert (len(tile), bounds(tile)) == (2 * 6, pytest.approx(trims(pdf, 1, (40, 34.64))[-1], abs=0.01))


def test_cut_files_are_renewed_and_other_peoples_are_not_replaced(build):
    build("--cutter", "silhouette", cards=[{"name": "Card", "count": 6}, *MIXED[1:]], front=BLANK, template=SHAPES)
    assert Path("out-cut-2.svg").exists()
    before = build("--cutter", "silhouette", "--gap", 5).pdf.data
    assert not Path("out-cut-2.svg").exists()
    Path("out-cut-1.png").write_text("mine")
    outcome = build("--cutter", "cricut")
    assert outcome.status == 2 and "did not write this file" in outcome.err
    assert (Path("out-cut-1.png").read_text(), Path("out.pdf").read_bytes()) == ("mine", before)
    assert build("--cutter", "cricut", "--force").status == 0
    assert Image.open("out-cut-1.png").mode == "RGBA"


@pytest.mark.parametrize(("paper", "limit"), [("a4", (7.2, 10.62)), ("letter", (7.44, 9.94))])
def test_a_cricut_picture_is_opaque_exactly_where_the_cards_are(build, paper, limit):
    outcome = build("--cutter", "cricut", "--paper", paper, cards=[{"name": "Heron", "count": 6}], front=BLANK)
    image = Image.open("out-cut-1.png")
    assert image.width <= 300 * limit[0] and image.height <= 300 * limit[1]
    assert float(re.search(r"\(([\d.]+) in\)", outcome.out)[1]) == pytest.approx(image.width / 300, abs=0.005)
    expected = Image.new("L", image.size)
    for x in (0, 92):
        for y in (0, 67, 134):
            expected.paste(255, [round(side * 300 / 25.4) for side in (x, y, x + 88, y + 63)])
    wrong = ImageChops.difference(image.getchannel("A"), expected).point(lambda value: 255 * (value > 200))
    rounded_off = 6 * (4 - 3.1416) * (3 * 300 / 25.4) ** 2
    assert wrong.histogram()[255] == pytest.approx(rounded_off, rel=0.2)


def test_a_cricut_cuts_backs_as_cards_of_their_own(build):
    outcome = build(
        "--cutter", "cricut", "--backs", "duplex", "--size", 20, front="[{fill: red}]", back="[{fill: blue}]"
    )
    colors = {color for count, color in Image.open("out-cut-1.png").getcolors(9999) if count > 50_000}
    assert (len(outcome.pdf), colors) == (1, {(255, 0, 0, 255), (0, 0, 255, 255)})


@pytest.mark.parametrize(("flags", "bleed"), [("", 3), ("--bleed 0.125in", 3.175), ("--bleed 0", 0)])
def test_a_print_shop_gets_one_card_a_page_with_its_boxes(build, flags, bleed):
    pdf = build("--paper", "card", *flags.split(), cards=MIXED, front="[{fill: red}]", template=SHAPES).pdf
    for page, (width, height) in zip(range(len(pdf)), [(63, 88)] * 3 + [(30, 30), (40, 34.64)], strict=True):
        sheet = pdf.document[page]
        trim, whole = (
            [side * MM for side in get(fallback_ok=False)] for get in (sheet.get_trimbox, sheet.get_bleedbox)
        )
        assert trim == pytest.approx([bleed, bleed, bleed + width, bleed + height], abs=0.01)
        assert whole == pytest.approx([0, 0, width + 2 * bleed, height + 2 * bleed], abs=0.01)
        assert pdf.faces(page)[0].origin == pytest.approx((bleed, bleed), abs=0.01)
        assert (pdf.image(page).getpixel((0, 0)), pdf.text(page)) == ((255, 0, 0), "")


def test_a_print_shops_fronts_stay_on_odd_pages(build):
    more = "tokens: {coin: {size: 20, front: [{fill: lime}]}}\nmats: {field: {size: [300, 400], draw: [{fill: lime}]}}"
    flags = ("--paper", "card", "--backs", "duplex")
    pdf = build(*flags, front="[{fill: red}]", back="[{fill: blue}]", template=more, command="kit").pdf
    lime_then_blank = [(0, 255, 0), (255, 255, 255)]
    colors = [pdf.image(page, 0.5).getpixel((5, 5)) for page in range(len(pdf))]
    assert colors == [(255, 0, 0), (0, 0, 255), *lime_then_blank, *lime_then_blank]
    assert pdf.size(4) == (300, 400)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--paper card --guides lines", "--guides cannot"),
        ("--paper card --cutter cricut", "--cutter cannot"),
        ("--cutter silhouette --backs fold", "--backs fold cannot"),
        ("--cutter cricut --bleed 2", "adds its own"),
        ("--cutter cricut --paper a3", "a4 or letter"),
        ("--cutter silhouette --size 195x270", "the cutter's part of"),
        ("--corners 3", "without --cutter"),
        ("--gap 21", "from 0 to 20 mm"),
    ],
)
def test_what_cannot_be_done_is_refused(build, flags, words):
    outcome = build(*flags.split())
    assert outcome.status == 2 and words in outcome.err and not list(Path().glob("out*"))


@pytest.mark.parametrize("command", ["sheets", "kit"])
def test_lossless_keeps_every_pixel(build, command):
    art = Image.effect_mandelbrot((700, 700), (-2, -1.5, 1, 1.5), 50).convert("RGB")
    art.save("art.png")

    def embedded(*flags):
        [picture] = build(*flags, front="[{picture: art.png, box: [5, 5, 20, 20]}]", command=command).pdf.pictures()
        return picture.get_bitmap().to_pil().convert("RGB").tobytes()

    assert embedded("--lossless") == art.tobytes() != embedded()
