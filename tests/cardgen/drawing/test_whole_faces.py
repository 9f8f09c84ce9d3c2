import io
import random
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageDraw
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from cardgen.drawing.pictures import open_picture
from cardgen.drawing.pictures.corners import corner_radius, with_square_corners
from cardgen.drawing.pictures.picture import Look
from cardgen.drawing.units import BadValue, Box
from referee.cards.problems import InputError

RED, BLUE, NAVY = (pytest.approx(color, abs=12) for color in ((255, 0, 0), (0, 0, 255), (0, 0, 128)))


def halves(name, size):
    """Red on the left, blue on the right."""
    image = Image.new("RGB", size, "blue")
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    image.save(name)


@pytest.mark.parametrize(
    ("size", "keys", "top", "words"),
    [
        ((525, 375), "", BLUE, "turned to fit"),
        ((564, 414), "", BLUE, "turned to fit"),  # With a bleed.
        ((525, 375), "turn: right", RED, ""),
        ((600, 400), "turn: left", BLUE, ""),
        ((900, 400), "turn: left", BLUE, "38% of the picture a.png is cut away"),
    ],
)
def test_a_landscape_face_is_turned(build, size, keys, top, words):
    halves("a.png", size)
    outcome = build("--bleed", "2mm", front=f"[{{picture: a.png, {keys}}}]")
    assert (outcome.pdf.color(-1, -1), outcome.pdf.color(64, 40)) == (top, top)
    assert outcome.pdf.color(30, 89) == (RED if top is BLUE else BLUE)
    assert words in outcome.err if words else "a.png" not in outcome.err


@pytest.mark.parametrize(
    ("size", "keys", "is_warned"),
    [
        ((800, 600), "", True),
        ((840, 600), "turn: none", True),
        ((840, 600), "fit: cover", False),
        ((378, 528), "turn: left", False),
    ],
)
def test_other_faces_stay_upright_and_a_heavy_crop_is_a_warning(build, size, keys, is_warned):
    halves("a.png", size)
    outcome = build(front=f"[{{picture: a.png, {keys}}}]")
    assert (outcome.pdf.color(5, 5), outcome.pdf.color(58, 5), "cut away" in outcome.err) == (RED, BLUE, is_warned)


def rounded(ground, radius=20, size=(378, 528), mode="RGBA"):
    image = Image.new("RGBA", (size[0] * 2, size[1] * 2), ground)
    ImageDraw.Draw(image).rounded_rectangle((0, 0, image.width - 1, image.height - 1), radius * 2, "navy")
    return image.reduce(2).convert(mode)


@pytest.mark.parametrize("name", ["clear.png", "white.jpg", "card.svg"])
def test_round_corners_leave_no_stars_in_the_bleed(build, name):
    rounded((0, 0, 0, 0)).save("clear.png")
    rounded("white", mode="RGB").save("white.jpg", quality=92, subsampling=0)
    Path("card.svg").write_text('<svg viewBox="0 0 63 88"><rect width="63" height="88" rx="3" fill="navy"/></svg>')
    pdf = build("--bleed", "3mm", front=f"[{{picture: {name}}}]").pdf
    left, top = pdf.faces()[0].origin
    face = pdf.image().crop([round(4 * side) for side in (left - 2.5, top - 2.5, left + 65.5, top + 90.5)])
    assert face.getchannel("G").getextrema()[1] < 30


@pytest.mark.parametrize("radius", [8, 12, 20, 36, 48])
def test_a_corner_is_measured(radius):
    # A pixel along the diagonal stands for 3.4 of the radius.
    assert radius - 1 <= corner_radius(rounded("white", radius)) <= radius + 4


def test_what_is_no_round_corner_is_left_alone():
    framed, overlay, pips = Image.new("RGB", (378, 528), "white"), rounded((0, 0, 0, 0)), rounded("navy")
    framed.paste("navy", (8, 8, 370, 520))
    overlay.paste((0, 0, 0, 0), (60, 60, 300, 300))
    for corner in ((0, 0), (378, 0), (0, 528), (378, 528)):
        ImageDraw.Draw(pips).circle(corner, 20, "white")
    assert [corner_radius(image) for image in (framed, overlay, pips, rounded("navy"))] == [0, 0, 0, 0]


def write_pdf(path, rotation=0):
    """Page 2 is a card among black crop marks: a red bleed of 3 mm, and a trim that is blue above lime."""
    file = io.BytesIO()
    canvas = Canvas(file, pagesize=(90 * mm, 120 * mm))
    canvas.showPage()
    for color, box in [
        ("black", (0, 0, 90, 120)),
        ("red", (7, 9, 69, 94)),
        ("lime", (10, 12, 63, 88)),
        ("blue", (10, 56, 63, 44)),
    ]:
        canvas.setFillColor(color)
        canvas.rect(*(side * mm for side in box), stroke=0, fill=1)
    canvas.save()
    document = pypdfium2.PdfDocument(file.getvalue())
    page = document[1]
    page.set_trimbox(10 * mm, 12 * mm, 73 * mm, 100 * mm)
    page.set_bleedbox(7 * mm, 9 * mm, 76 * mm, 103 * mm)
    page.set_rotation(rotation)
    document.save(path)


@pytest.mark.parametrize("rotation", [0, 90])
def test_a_pdf_page_is_a_face_with_its_own_bleed(build, rotation):
    write_pdf("deck.pdf", rotation)
    pdf = build("--bleed", "3mm", front="[{picture: 'deck.pdf#2', turn: left}]").pdf
    assert [pdf.color(*point) for point in ((0.5, 0.5), (-2.5, -2.5), (65.5, 90.5))] == [BLUE, RED, RED]
    assert pdf.color(62.5, 87.5) == (0, 255, 0)


def test_a_pdf_that_cannot_be_used_says_why(tmp_path):
    write_pdf(path := tmp_path / "deck.pdf")
    assert "has 2 pages, and the first is used" in open_picture(path).warnings[0]
    for page in ("0", "3", "two"):
        with pytest.raises(BadValue, match="Its pages are 1 to 2"):
            open_picture(path, page)
    path.write_bytes(path.read_bytes()[:200])
    with pytest.raises(BadValue, match=r"deck\.pdf cannot be read"):
        open_picture(path, "1")


@pytest.mark.filterwarnings("ignore:::PIL.TiffImagePlugin", "ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("name", ["a.pdf", "a.png", "a.jpg", "a.tif", "a.webp", "a.gif"])
def test_mangled_files_print_or_are_refused(tmp_path, fuzz_count, name):
    path, chance, refusals = tmp_path / name, random.Random(name), 0
    if name == "a.pdf":
        write_pdf(path)
    else:
        rounded("white", 4, (40, 56), "RGB").save(path)
    whole = path.read_bytes()
    for _ in range(fuzz_count // 5):
        start = chance.randrange(len(whole))
        rest = whole[start + 3 :] if chance.random() < 0.8 else b""
        path.write_bytes(whole[:start] + chance.randbytes(3) + rest)
        try:
            mark = open_picture(path, "2").mark(Box(0, 0, 2, 3), Look(square_corners=True))
            assert mark.art.encoded(lossless=False).data
        except (BadValue, InputError) as error:
            assert name in str(error)
            refusals += 1
    assert refusals


def test_a_hash_sign_may_be_part_of_a_file_name(build):
    halves("card #3.png", (378, 528))
    assert build(front="[{picture: 'card #3.png'}]").pdf.color(5, 5) == RED


@pytest.mark.parametrize("width", range(6, 30, 3))
def test_an_outlined_corner_keeps_its_outline_and_is_filled_evenly(width):
    card = Image.new("RGBA", (1200, 1680))
    ImageDraw.Draw(card).rounded_rectangle((0, 0, 1199, 1679), 120, "ivory", "black", width)
    card = card.reduce(4)
    filled = with_square_corners(card)
    darkest, lightest = filled.crop((0, 0, 6, 6)).convert("L").getextrema()
    assert lightest - darkest < 30 and filled.getchannel("A").getextrema() == (255, 255)
    assert filled.convert("L").getpixel((9, 9)) < 60
