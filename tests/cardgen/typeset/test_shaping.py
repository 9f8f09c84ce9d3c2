"""Shaped text lies where HarfBuzz puts it, runs the right way, and can be found again."""

import json
import random
import unicodedata

import pytest
import uharfbuzz as hb
from PIL import Image, ImageChops, ImageFilter

from cardgen.drawing.units import PT
from cardgen.typeset import words
from cardgen.typeset.fonts import color_emoji_family, installed_family


@pytest.fixture
def printed(build):
    def run(text, template=None, **keys):
        box = {"text": "{{ text | markup }}", "box": [5, 10, 53, 70], "size": 12, **keys}
        return build(cards=[{"name": "A", "text": text}], front=json.dumps([box]), template=template).pdf

    return run


def by_harfbuzz(text, family):
    """The font, and each glyph of the whole line as its cluster, number, x and y, from HarfBuzz alone."""
    font = hb.Font(hb.Face(hb.Blob.from_file_path(installed_family(family).font(False, False).path)))
    font.set_variations({"wght": 400})
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    hb.shape(font, buffer)
    glyphs, pen = [], 0
    for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        glyphs.append((glyph.cluster, glyph.codepoint, pen + place.x_offset, place.y_offset))
        pen += place.x_advance
    return font, glyphs


def left_to_right(pdf):
    """The letters of each line as they lie on the card."""
    lines = {}
    for letter, _, y in sorted(pdf.letters(), key=lambda found: found[1]):
        lines[round(y)] = lines.get(round(y), "") + letter
    return [lines[y] for y in sorted(lines)]


@pytest.mark.parametrize("family", ["Fira Sans", "Alegreya Sans", "Marcellus", "Noto Sans"])
def test_each_letter_starts_where_harfbuzz_puts_it(printed, family):
    text = "AVATAR, To. “A Wolf” Y office-Type"
    font, glyphs = by_harfbuzz(text, family)
    scale = 8 * PT / font.face.upem
    starts = {cluster: 5 + x * scale for cluster, _, x, _ in glyphs}
    wanted = [starts[max(at for at in starts if at <= index)] for index, letter in enumerate(text) if letter != " "]
    letters = printed(text, font=family, size=8).letters()
    assert "".join(letter for letter, _, _ in letters) == text.replace(" ", "")
    assert [x for _, x, _ in letters] == pytest.approx(wanted, abs=0.005)
    unkerned = sum(font.get_glyph_h_advance(font.get_nominal_glyph(ord(letter))) for letter in text[:-1])
    assert abs(5 + unkerned * scale - wanted[-1]) > 0.3


@pytest.mark.parametrize(
    ("text", "family"),
    [
        ("السَّلَامُ عَلَيْكُمْ لا", "Noto Sans Arabic"),
        ("שָׁלוֹם עוֹלָם", "Noto Sans Hebrew"),
        ("क्षत्रिय किताब कार्ड", "Noto Sans Devanagari"),
        ("ধর্ম কিন্তু", "Noto Sans Bengali"),
        ("தமிழ் கொடு", "Noto Sans Tamil"),
        ("Waffle AV q̣̇", "Fira Sans"),
    ],
)
def test_the_page_looks_as_harfbuzz_draws_it_and_the_words_can_be_found(printed, text, family):
    font, glyphs = by_harfbuzz(text, family)
    scale, painter = 16 * PT * 16 / font.face.upem, hb.RasterDraw()
    for _, glyph, x, y in glyphs:
        painter.transform = (scale, 0, 0, scale, x * scale, y * scale)
        painter.draw_glyph(font, glyph)
    drawn = painter.render()
    _, _, width, height, stride = drawn.extents
    pdf = printed(text, font=family, size=16)
    images = [Image.frombytes("L", (width, height), drawn.buffer, "raw", "L", stride, -1)]
    images.append(ImageChops.invert(pdf.card_image(16).convert("L")))
    solid = [image.point(lambda value: 255 * (value > 100)) for image in images]
    wanted, found = (image.crop(image.getbbox()) for image in solid)
    assert found.size == pytest.approx(wanted.size, abs=2)
    for one, other in ((wanted, found.resize(wanted.size)), (found.resize(wanted.size), wanted)):
        assert ImageChops.subtract(one, other.filter(ImageFilter.MaxFilter(5))).getextrema()[1] < 128
    typed, copied = (unicodedata.normalize("NFC", each) for each in (text, pdf.text()))
    assert [word for word in typed.split() if word not in copied] == []


@pytest.mark.parametrize(
    ("text", "keys", "lines"),
    [
        ("אב 12 Big Deck גד.", {}, [".דגBigDeck12בא"]),
        ("Say אב גד now.", {}, ["Sayדגבאnow."]),
        ("אב **גד** [color:red]הו[/color]", {}, ["והדגבא"]),
        ("אב גד Big Deck הו", {"box": [5, 10, 20, 70]}, ["Bigדגבא", "והDeck"]),
        ("Deck אב!", {"direction": "rtl"}, ["!באDeck"]),
        ("אב Deck!", {"direction": "ltr"}, ["באDeck!"]),
        ("אב \u2066C++\u2069", {}, ["C++בא"]),
        ("אב", {"bullet": "1."}, ["בא.1"]),
    ],
)
def test_mixed_directions(printed, text, keys, lines):
    assert left_to_right(printed(text, **keys)) == lines


def test_brackets_are_paired_and_mirrored(printed):
    """Typed as it is read, a bracket in Hebrew looks like the other one of a pair in English."""
    mirrored = printed("א(b)", align="left").card_image(8)
    assert ImageChops.difference(mirrored, printed("(b)א").card_image(8)).getbbox() is None
    assert ImageChops.difference(mirrored, printed(")b(א").card_image(8)).getbbox() is not None


def test_each_paragraph_starts_at_its_own_side(printed):
    starts = {letter: x for letter, x, _ in printed("א\n7\nB").letters()}
    assert starts["א"] > 54 and starts["7"] > 54 and starts["B"] == pytest.approx(5, abs=0.01)
    assert printed("א", align="left").inked()[0] < 6


def test_arabic_stays_joined_through_markup_and_letter_spacing(printed):
    whole = printed("سنسنس").inked()
    assert printed("سن[color:navy]س[/color]نس").inked() == pytest.approx(whole, abs=0.11)
    assert printed("سنسنس", letter_spacing=0.01).inked() == pytest.approx(whole, abs=0.11)
    assert printed("سن\u200cس\u200cنس").inked()[0] < whole[0] - 1


@pytest.mark.parametrize(
    ("keys", "starts"),
    [({}, 1), ({"ligatures": False}, 2), ({"letter_spacing": 0.1}, 2), ({"font": "Press Start 2P"}, 2)],
)
def test_ligatures(printed, keys, starts):
    assert len({x for _, x, _ in printed("fi", **keys).letters()}) == starts


EMOJI = ["🐟", "👨‍👩‍👧", "👍🏽", "🇫🇷", "⚔️", "1️⃣"]


@pytest.mark.parametrize("in_color", [True, False])
def test_each_emoji_is_one_picture_that_can_be_copied(printed, monkeypatch, in_color):
    if not in_color:
        monkeypatch.setattr(words, "color_emoji_family", lambda: None)
    elif color_emoji_family() is None:
        pytest.skip("needs the emoji extra")
    pdf = printed("Take " + "".join(EMOJI))
    assert "Take" + "".join(EMOJI) in pdf.text().replace(" ", "")
    assert len({x for _, x, _ in pdf.letters()}) == len("Take") + len(EMOJI)
    assert len(pdf.pictures()) == (len(EMOJI) if in_color else 0)
    assert any(red > 200 > 80 > blue for _, (red, _, blue) in pdf.card_image(8).getcolors(10**6)) == in_color


@pytest.mark.parametrize("in_stack", [False, True])
def test_text_that_fits_without_kerning_still_fits(build, in_stack):
    """Each box is exactly as wide as its letters one by one, and kerning makes each of these lines wider."""
    font, chance, boxes = installed_family("Fira Sans").font(False, False), random.Random(3), []
    while len(boxes) < 8:
        text = "".join(chance.choices("fTVWY)]?'*ïì ", k=8)).strip().replace("*", "!")
        width = sum(font.harfbuzz.get_glyph_h_advance(font.harfbuzz.get_nominal_glyph(ord(each))) for each in text)
        if font.width(text) > width / 1000 + 0.02:
            keys, place = {"text": text, "size": 12, "min_size": 12}, [5, 5 + 8 * len(boxes), width * 0.012 * PT, 4.3]
            boxes.append({"box": place, **({"stack": [keys]} if in_stack else keys)})
    assert build(front=json.dumps(boxes, ensure_ascii=False)).err == ""
    boxes[0]["box"][2] -= 0.1
    assert "does not fit" in build(front=json.dumps(boxes, ensure_ascii=False)).err


def test_any_mixture_of_scripts_and_controls_is_set(build, fuzz_count):
    pieces = [*"aZ1 \n(]-*.אבلاّक्षिที่♥🐟🏽🇫é\u0301\u20e3\ufe0f\u200b\u200c\u200d\u200f\u202e\u202c\u2067\u2069\xa0"]
    pieces += ["**", "[u]", "[/u]", "[icon:gem]", "[color:red]", ":g:"]
    chance = random.Random(5)
    texts = ["".join(chance.choices(pieces, k=chance.randint(1, 30))) for _ in range(fuzz_count)]
    box = {"text": "{{ text | markup }}", "box": [5, 5, 30, 80], "align": "justify", "bullet": "•", "min_size": 1}
    cards = [{"name": f"Card {number}", "text": f"{text} end"} for number, text in enumerate(texts)]
    pdf = build(cards=cards, front=json.dumps([box], ensure_ascii=False), template='symbols: {":g:": gem}').pdf
    assert sum(len(pdf.faces(page)) for page in range(len(pdf))) == fuzz_count
    assert pdf.text().count("d") == fuzz_count + len(pdf) * "Cards".count("d")
