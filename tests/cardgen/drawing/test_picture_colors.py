import itertools
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image, ImageCms

from cardgen.drawing.pictures import open_picture

D50 = (0.9642, 1.0, 0.8249)
ADOBE = [(0.60974, 0.31111, 0.01947), (0.20528, 0.62567, 0.06087), (0.14919, 0.06322, 0.74457)], 2.2
PROPHOTO = [(0.79767, 0.28804, 0), (0.13519, 0.71188, 0), (0.03134, 0.00009, 0.82491)], 1.8
RED = pytest.approx((200, 60, 50), abs=3)


def fixed(*values):
    return b"".join(struct.pack(">i", round(value * 65536)) for value in values)


def profile(kind, space, connection, tags):
    tags = {b"wtpt": b"XYZ \0\0\0\0" + fixed(*D50), **tags}
    table, body, start = b"", b"", 132 + 12 * len(tags)
    for name, data in tags.items():
        table += name + struct.pack(">II", start + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    head = struct.pack(">I4xI", start + len(body), 0x02100000) + kind + space + connection + bytes(12) + b"acsp"
    return (head.ljust(68, b"\0") + fixed(*D50)).ljust(128, b"\0") + struct.pack(">I", len(tags)) + table + body


def curve(gamma):
    return b"curv" + struct.pack(">4xIH", 1, round(gamma * 256))


def rgb_profile(primaries, gamma):
    tags = {name + b"TRC": curve(gamma) for name in (b"r", b"g", b"b")}
    tags |= {
        name: b"XYZ \0\0\0\0" + fixed(*xyz) for name, xyz in zip((b"rXYZ", b"gXYZ", b"bXYZ"), primaries, strict=True)
    }
    return profile(b"mntr", b"RGB ", b"XYZ ", tags)


def press_profile():
    """A press whose magenta and yellow together make 200, 60, 50: in Lab, 47.3, 55.6, 39.5."""
    lab = {(0, 0, 0, 0): (255, 128, 128), (0, 1, 1, 0): (121, 184, 167)}
    grid = b"".join(bytes(lab.get(inks, (0, 128, 128))) for inks in itertools.product((0, 1), repeat=4))
    ramp = bytes(range(256))
    table = b"mft1\0\0\0\0" + bytes([4, 3, 2, 0]) + fixed(1, 0, 0, 0, 1, 0, 0, 0, 1) + ramp * 4 + grid + ramp * 3
    return profile(b"prtr", b"CMYK", b"Lab ", {b"A2B0": table, b"A2B1": table})


def printed(build, box):
    return build(front=f"[{{fill: lime, box: [0, 0, 10, 10]}}, {{box: [0, 0, 10, 10], {box}}}]")


@pytest.mark.parametrize(
    ("name", "mode", "value", "icc", "expected"),
    [
        ("a.jpg", "RGB", (173, 62, 53), rgb_profile(*ADOBE), RED),
        ("a.png", "RGBA", (137, 70, 44, 255), rgb_profile(*PROPHOTO), RED),
        ("a.png", "P", (137, 70, 44), rgb_profile(*PROPHOTO), RED),
        ("a.jpg", "CMYK", (0, 255, 255, 0), press_profile(), RED),
        ("a.tif", "CMYK", (0, 255, 255, 0), press_profile(), RED),
        ("a.jpg", "L", 128, profile(b"mntr", b"GRAY", b"XYZ ", {b"kTRC": curve(1)}), pytest.approx([188] * 3, abs=2)),
    ],
    ids=["Adobe RGB", "ProPhoto", "palette", "CMYK JPEG", "CMYK TIFF", "linear grey"],
)
def test_a_profile_is_honoured(build, name, mode, value, icc, expected):
    Image.new(mode, (100, 100), value).save(name, icc_profile=icc, quality=98)
    outcome = printed(build, f"picture: {name}")
    assert (outcome.pdf.color(5, 5), "guess" in outcome.err) == (expected, False)


def test_16_bits_of_grey_and_alpha_take_a_grey_profile(tmp_path):
    icc = profile(b"mntr", b"GRAY", b"XYZ ", {b"kTRC": curve(1)})
    chunks = [
        b"IHDR" + struct.pack(">IIBB3x", 1, 1, 16, 4),
        b"iCCPgrey\0\0" + zlib.compress(icc),
        b"IDAT" + zlib.compress(b"\0\x80\x80\xc0\xc0"),
        b"IEND",
    ]
    body = b"".join((len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks)
    (tmp_path / "a.png").write_bytes(b"\x89PNG\r\n\x1a\n" + body)
    picture = open_picture(tmp_path / "a.png")
    assert not picture.warnings and picture.thumbnail(1).getpixel((0, 0)) == pytest.approx((188, 188, 188, 192), abs=2)


def test_a_jpeg_that_is_tagged_srgb_still_goes_in_untouched(build):
    Image.new("RGB", (100, 100), "red").save(
        "a.jpg", icc_profile=ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    )
    assert Path("a.jpg").read_bytes() in printed(build, "picture: a.jpg").pdf.data


@pytest.mark.parametrize(("mode", "icc"), [("CMYK", b""), ("RGB", b"nonsense"), ("RGB", press_profile())], ids="abc")
def test_colours_that_are_a_guess_say_so(tmp_path, mode, icc):
    Image.new("RGB", (9, 9), (200, 60, 50)).convert(mode).save(tmp_path / "a.jpg", icc_profile=icc)
    picture = open_picture(tmp_path / "a.jpg")
    assert "are a guess" in picture.warnings[0] and picture.thumbnail(9).getpixel((4, 4)) == RED


@pytest.mark.parametrize(("tint", "expected"), [("#ff8000", (200, 50, 0)), ("#ff800080", (100, 152, 0))])
def test_a_tint_multiplies(build, tint, expected):
    Image.new("RGB", (100, 100), (200, 100, 50)).save("a.jpg")
    assert printed(build, f"picture: a.jpg, tint: '{tint}'").pdf.color(5, 5) == pytest.approx(expected, abs=3)


@pytest.mark.parametrize(("ground", "figure"), [((0, 0, 0, 0), "gray"), ("white", "black"), ("black", "white")])
def test_a_silhouette_is_repainted(build, ground, figure):
    image = Image.new("RGBA", (100, 100), ground)
    image.paste(figure, (30, 30, 70, 70))
    image.save("a.png")
    pdf = printed(build, "picture: a.png, color: navy").pdf
    assert (pdf.color(5, 5), pdf.color(1, 1)) == ((0, 0, 128), (0, 255, 0))


def test_recolor_is_not_ignored_on_pixels(build):
    Image.new("RGB", (100, 100)).save("a.png")
    outcome = printed(build, "picture: a.png, recolor: {black: red}")
    assert outcome.status == 2 and "`recolor` is for SVG" in outcome.err
