import io
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageDraw

from cardgen.drawing.colors import Color
from cardgen.drawing.pictures import cache, files, open_picture, pixels
from cardgen.drawing.pictures.encoding import MAX_RIPPLE, encode
from cardgen.drawing.pictures.picture import Look
from cardgen.drawing.units import Box
from cardgen.sheets.pdf import Pdf
from referee.cards.problems import InputError
from tests.cardgen.printed import Printed

INCH = Box(0, 0, 25.4, 25.4)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CARDGEN_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


def painting(side=600):
    return Image.frombytes("RGB", (30, 30), random.Random(1).randbytes(2700)).resize((side, side), Image.BICUBIC)


def pdf_of(name, lossless=False, look=None, meanwhile=None):
    pdf = Pdf("", lossless)
    pdf.add_page((30, 30), [open_picture(Path(name)).mark(INCH, look or Look())])
    if meanwhile:
        meanwhile()
    return pdf.data()


def stored(data):
    return Printed(data).pictures()[0].get_bitmap().to_pil().convert("RGB")


def test_a_painting_becomes_a_small_jpeg_unless_lossless():
    painting().save("a.png")
    usual, exact = pdf_of("a.png"), pdf_of("a.png", lossless=True)
    assert b"DCTDecode" in usual and stored(usual).size == (300, 300) and len(usual) < len(exact) / 5
    assert stored(exact).tobytes() == painting().tobytes()


def test_flat_art_is_stored_exactly():
    image = Image.new("RGB", (300, 300), "gold")
    ImageDraw.Draw(image).text((20, 20), "Draw two cards.", "red", font_size=30)
    image.save("a.png")
    assert stored(pdf_of("a.png")).tobytes() == image.tobytes()


@pytest.mark.parametrize("ink", ["black", "red"])
def test_text_beside_a_painting_has_no_ripples(ink):
    image, panel = painting(), (0, 480, 600, 600)
    image.paste("white", panel)
    ImageDraw.Draw(image).text((20, 490), "When this enters play,\ndraw two cards.", ink, font_size=30)
    encoded = encode(image, lossless=False)
    change = ImageChops.difference(image, Image.open(io.BytesIO(encoded.data)) if encoded.jpeg else image)
    assert max(change.crop(panel).tobytes()) <= MAX_RIPPLE + 3


def test_a_second_build_decodes_nothing_and_is_the_same(monkeypatch):
    painting().save("a.png")
    first = pdf_of("a.png")
    monkeypatch.setattr(pixels.PixelPicture, "_pixels", None)
    monkeypatch.setattr("PIL.PngImagePlugin.PngImageFile.load", None)
    assert pdf_of("a.png") == first


def test_a_changed_file_of_the_same_size_and_time_is_not_stale(monkeypatch):
    monkeypatch.setattr(files, "_CLOCK_STEP", 0)
    for color in ((255, 0, 0), (0, 0, 255)):
        Image.new("RGB", (50, 50), color).save("a.bmp")
        os.utime("a.bmp", (1e9, 1e9))
        assert stored(pdf_of("a.bmp")).getpixel((9, 9)) == color
    assert stored(pdf_of("a.bmp", look=Look(tint=Color(1, 1, 0)))).getpixel((9, 9)) == (0, 0, 0)


def test_a_file_that_is_saved_during_a_build_is_not_stored(folder):
    Image.new("RGB", (50, 50), "red").save("a.png")
    pdf_of("a.png", meanwhile=lambda: painting(50).save("a.png"))
    assert not folder.exists()
    with pytest.raises(InputError, match=r"a\.png"):
        pdf_of("a.png", meanwhile=Path("a.png").unlink)


@pytest.mark.parametrize("harm", [lambda data: b"", lambda data: data[:99], lambda data: data[:-9] + bytes(9)])
def test_a_damaged_entry_is_made_again(folder, harm):
    painting(200).save("a.png")
    first, (entry,) = pdf_of("a.png"), folder.iterdir()
    entry.write_bytes(harm(entry.read_bytes()))
    assert pdf_of("a.png") == first


def test_a_cache_that_cannot_be_written_is_no_error(folder):
    folder.write_text("A file is in the way.")
    Image.new("RGB", (50, 50), "red").save("a.png")
    assert stored(pdf_of("a.png")).getpixel((9, 9)) == (255, 0, 0)


def test_what_was_used_longest_ago_goes_first_and_other_files_stay(folder, monkeypatch):
    monkeypatch.setattr(cache, "MAX_CACHE_BYTES", 25_000)
    for key in "abc":
        cache.store(key, bytes(10_000))
    (folder / "holiday.png").write_bytes(bytes(99_000))
    for entry in folder.iterdir():
        os.utime(entry, (1, 1))
    assert cache.load("a") and cache.load("c")
    cache.trim()
    assert [bool(cache.load(key)) for key in "abc"] == [True, False, True] and (folder / "holiday.png").exists()


def test_processes_that_share_the_cache_never_read_half_an_entry():
    program = (
        "from cardgen.drawing.pictures import cache\n"
        "for turn in range(150):\n"
        "    cache.store('key', bytes([turn]) * 200_000)\n"
        "    data = cache.load('key')\n"
        "    assert data == data[:1] * 200_000"
    )
    root = Path(cache.__file__).parents[3]
    processes = [subprocess.Popen([sys.executable, "-c", program], cwd=root) for _ in range(2)]
    assert [process.wait() for process in processes] == [0, 0]


def test_a_title_from_a_file_name_that_is_not_utf8():
    pdf = Pdf("Caf\udce9")
    pdf.add_page((30, 30), [])
    assert Printed(pdf.data()).document.get_metadata_value("Title") == "Caf?"
