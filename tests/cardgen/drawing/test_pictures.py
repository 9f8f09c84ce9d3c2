from pathlib import Path

import pytest
from PIL import Image

WHOLE = '[{picture: "{{ art }}"}]'


def card(art):
    return [{"name": "Scout", "art": art}]


def near(color):
    return pytest.approx(color, abs=12)


def test_a_jpeg_goes_in_untouched_and_once(build):
    Image.effect_noise((660, 420), 40).convert("RGB").save("art.jpg")
    cards = [{"name": name, "art": "art.jpg", "text": "Draw."} for name in "AB"]
    assert build(cards=cards).pdf.data.count(Path("art.jpg").read_bytes()) == 1


@pytest.mark.parametrize("name", ["art.png", "art.jpg"])
def test_a_1200_dpi_picture_is_reduced_to_300(build, name):
    Image.new("RGB", (1200, 1200), "navy").save(name)
    pdf = build(cards=card(name), front='[{picture: "{{ art }}", box: [0, 0, 1in, 1in]}]').pdf
    assert pdf.pictures()[0].get_px_size() == pytest.approx((300, 300), abs=1)


@pytest.mark.parametrize("name", ["photo.jpg", "photo.png", "photo.tiff", "photo.webp"])
def test_a_phone_photo_is_upright(build, name):
    photo = Image.new("RGB", (880, 630), "blue")
    photo.paste("red", (0, 0, 440, 630))
    exif = Image.Exif()
    exif[0x0112] = 6
    photo.save(name, exif=exif)
    pdf = build(cards=card(name), front='[{picture: "{{ art }}", fit: contain}]').pdf
    assert (pdf.color(3, 3), pdf.color(60, 85)) == (near((255, 0, 0)), near((0, 0, 255)))


@pytest.mark.parametrize(
    ("mode", "value", "expected"),
    [("RGBA", (0, 0, 0, 0), (0, 255, 0)), ("LA", (0, 128), (0, 127, 0)), ("I;16", 32768, (127, 127, 127)),
     ("CMYK", (0, 255, 255, 0), (255, 0, 0)), ("1", 0, (0, 0, 0))],
)  # fmt: skip
def test_every_kind_of_pixel_keeps_its_colour(build, mode, value, expected):
    name = "art.jpg" if mode == "CMYK" else "art.png"
    Image.new(mode, (630, 880), value).save(name)
    assert build(cards=card(name), front='[{fill: lime}, {picture: "{{ art }}"}]').pdf.color(30, 40) == near(expected)


def test_dark_art_has_no_white_line_and_bleed_does_not_change_the_crop(build):
    art = Image.new("RGB", (630, 880), "black")
    art.paste((128, 0, 0), (50, 50, 580, 830))
    art.save("art.png")
    pdf = build("--bleed", "3mm", cards=card("art.png"), front=WHOLE).pdf
    left, top = pdf.faces()[0].origin
    face = pdf.image(per_mm=10).crop([round(10 * side) for side in (left - 2.8, top - 2.8, left + 65.8, top + 90.8)])
    assert face.getchannel("G").getextrema()[1] < 10
    assert (pdf.color(4.5, 40), pdf.color(5.5, 40)) == (near((0, 0, 0)), near((128, 0, 0)))


@pytest.mark.parametrize("front", [WHOLE, '[{picture: "{{ art }}", has_bleed: 3mm}]'])
@pytest.mark.parametrize("bleed", ["0", "3mm"])
def test_art_that_has_bleed_is_not_cropped_twice(build, front, bleed):
    art = Image.new("RGB", (690, 940), "red")
    art.paste("blue", (30, 30, 660, 910))
    art.paste("lime", (40, 40, 650, 900))
    art.save("art.png")
    pdf = build("--bleed", bleed, cards=card("art.png"), front=front).pdf
    assert [pdf.color(x, 40) for x in (0.5, 1.5, 62.5)] == [near((0, 0, 255)), near((0, 255, 0)), near((0, 0, 255))]


def test_low_resolution_is_a_warning_that_says_what_is_needed(build):
    Image.new("RGB", (126, 176)).save("art.png")
    outcome = build(cards=card("art.png"), front=WHOLE, command="check")
    assert outcome.status == 0
    assert 'card "Scout", field art' in outcome.err and "51 dpi" in outcome.err and "744 × 1039" in outcome.err


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_bad_pictures_are_all_reported(build):
    Image.effect_noise((400, 400), 40).save("whole.jpg")
    Path("cut.jpg").write_bytes(Path("whole.jpg").read_bytes()[:5000])
    Path("words.png").write_text("%!PS-Adobe-3.0 EPSF-3.0")
    Image.new("1", (11000, 11000)).save("huge.png")
    Path("rare.tif").write_bytes(b"II*\0" + bytes(20))
    names = {"cut.jpg": "damaged", "words.png": "not a PNG", "huge.png": "100 million", "hole.jpg": '"whole.jpg"?'}
    names["rare.tif"] = "rare kind of TIFF"
    outcome = build(cards=[{"name": name, "art": name} for name in names])
    assert outcome.status == 2
    for line, (name, words) in zip(outcome.err.splitlines(), names.items(), strict=False):
        assert f'card "{name}", field art' in line and words in line
