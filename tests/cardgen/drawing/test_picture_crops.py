"""Only the part of a picture that shows is stored. `--lossless` stores all of it, and so says how it must look."""

import io
import random
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageOps, ImageStat

from cardgen.drawing.pictures import picture
from cardgen.layout.design import open_design
from cardgen.preview.studio import Studio
from referee.games import load_cards

STRIP = "{picture: art.png, box: [0, 0, 2in, 0.5in]"


def paint(name, size, **saving):
    """Bright blotches, so that a shift or a gap shows."""
    blotches = Image.frombytes("RGB", (24, 24), random.Random(1).randbytes(24 * 24 * 3))
    blotches.resize(size, Image.BICUBIC).save(name, **saving)


def sizes(pdf):
    return [picture.get_px_size() for picture in pdf.pictures()]


def change(first, second):
    difference = ImageChops.difference(first, second)
    return max(ImageStat.Stat(difference).mean), max(high for _, high in difference.getextrema())


@pytest.mark.parametrize(
    ("name", "size", "box"),
    [
        ("art.png", (700, 700), "box: [5, 5, 50, 20]"),
        ("art.png", (700, 700), "box: [5, 5, 50, 20], valign: bottom, tint: gold, rotate: 30"),
        ("art.jpg", (2400, 1801), "box: [5, 5, 20, 40], align: right"),
        ("art.jpg", (1801, 2400), "box: [5, 5, 40, 15], turn: right, valign: top"),
        ("art.png", (700, 700), "box: [0, 0, 100%, 30], valign: top"),
        ("art.png", (300, 700), "box: [0, 0, 1.5, 100%], align: left"),
        ("art.png", (700, 700), "box: [0, 100% - 1.5, 100%, 1.5], valign: bottom"),
    ],
    ids=["middle", "rotated", "small JPEG decoding", "turned", "mirrored", "thinner than the bleed", "at the foot"],
)
@pytest.mark.parametrize("orientation", [1, 6])
def test_a_cropped_picture_looks_like_the_whole_one(build, name, size, box, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    paint(name, size, exif=exif, compress_level=1)
    front = f"[{{picture: {name}, {box}}}]"
    cropped, whole = (build("--bleed", "3mm", *flags, front=front).pdf for flags in ([], ["--lossless"]))
    (width, height), (whole_width, whole_height) = sizes(cropped)[0], sizes(whole)[0]
    assert sorted((whole_width, whole_height)) == sorted(size)
    assert width / height != pytest.approx(whole_width / whole_height, rel=0.1)
    mean, most = change(cropped.card_image(6, bleed=2.8), whole.card_image(6, bleed=2.8))
    assert mean < 4 and most < 64


def test_what_shows_is_stored_at_300_dpi_and_little_more(build):
    paint("art.png", (1200, 1200))
    assert sizes(build(front=f"[{STRIP}}}]").pdf) == [(600, pytest.approx(155, abs=4))]


def test_pixels_that_need_no_reducing_are_cropped_exactly(build):
    art = Image.frombytes("RGB", (60, 60), random.Random(1).randbytes(60 * 60 * 3))
    art.save("art.png")
    stored = build(front=f"[{STRIP}, valign: top}}]").pdf.pictures()[0].get_bitmap().to_pil().convert("RGB")
    assert stored.height < 20 and stored.tobytes() == art.crop((0, 0, *stored.size)).tobytes()


def test_a_picture_that_is_cropped_in_many_ways_is_stored_twice_at_most(build):
    paint("art.png", (600, 600))
    boxes = [f"{{picture: art.png, box: [0, 0, 2in, {height}]}}" for height in (20, 10, 25, 30, 35, 20)]
    pdf = build(front=f"[{', '.join(boxes)}]").pdf
    assert [height < 600 for _, height in sizes(pdf)] == [True, True, False, False, False, True]
    assert pdf.data.count(b"/Subtype /Image") == 2


def test_a_stencil_is_told_from_the_whole_picture(build):
    art = Image.new("L", (600, 600), "white")
    art.paste("black", (0, 150, 300, 450))
    art.save("art.png")
    pdf = build(front=f"[{STRIP}, color: red}}]").pdf
    assert (pdf.color(10, 6), pdf.color(40, 6)) == ((255, 0, 0), (255, 255, 255))


def test_lossless_still_takes_a_large_jpeg_as_it_is(build):
    paint("art.jpg", (2000, 1500))
    assert (
        Path("art.jpg").read_bytes() in build("--lossless", front="[{picture: art.jpg, box: [0, 0, 50, 9]}]").pdf.data
    )


def test_the_preview_shows_the_same_crop(build):
    paint("art.png", (700, 700))
    build(front="[{picture: art.png, box: [5, 5, 50, 20], valign: bottom}]", command="check")
    studio = Studio(lambda: open_design(load_cards("cards.yaml")), [])
    shown = Image.open(io.BytesIO(studio.image(studio.state()["items"][0]["front"]["image"], 6)))
    expected = Image.open("art.png").resize((300, 300)).crop((0, 180, 300, 300))
    assert change(shown.crop((48, 48, 348, 168)), expected)[0] < 4


@pytest.mark.parametrize("side", [200, 1000], ids=["cropped", "reduced"])
def test_a_pale_figure_on_a_clear_ground_has_no_dark_edge(build, side):
    art = Image.new("RGBA", (side, side))
    art.paste("white", (side // 3, side * 4 // 9, side // 2, side * 5 // 9))
    art.save("art.png")
    card = build(front=f"[{STRIP}}}]").pdf.card_image(10 if side == 200 else 24).convert("L")
    assert card.crop((20, 20, card.width - 20, card.height // 4)).getextrema()[0] > 250


@pytest.mark.parametrize(
    ("size", "flags", "margin"),
    [((822, 1122), ["poker"], 36), ((822, 1122), ["poker", "--to", "mpc"], 0), ((744, 1039), ["standard"], 0)],
    ids=["png", "shop", "not whole pixels"],
)
def test_a_face_is_exported_pixel_for_pixel(cardgen, size, flags, margin):
    art = Image.frombytes("1", size, random.Random(1).randbytes(103 * 1122)).convert("L")
    Path("faces").mkdir()
    art.save("faces/owl.png", compress_level=1)
    assert cardgen("export", "faces", "--size", *flags, "-o", "out").status == 0
    exported = Image.open(next(Path("out").rglob("*owl*.png"))).convert("L")
    assert change(exported.convert("RGB"), ImageOps.crop(art, margin).convert("RGB"))[1] <= 32


def test_a_crop_does_not_count_towards_the_limit_on_colours(build, monkeypatch):
    monkeypatch.setattr(picture, "MAX_VERSIONS", 2)
    paint("art.png", (60, 60))
    boxes = [f"{STRIP}, tint: {tint}}}" for tint in ("red", "gold", "tan")]
    assert [build(front=f"[{', '.join(boxes[:count])}]").status for count in (2, 3)] == [0, 2]
