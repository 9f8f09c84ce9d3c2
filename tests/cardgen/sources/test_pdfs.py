"""A PDF with one card a page as a source."""

import random
from pathlib import Path

import pytest
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from cardgen.sources import pdf, picture_cards
from referee.cards.problems import InputError, Problems


def write(path, colors, page=(63, 88), slug=0, bleed=None, rotation=0, **options):
    """Each page is its colour inside the trim, and black outside it. None is a blank page."""
    width, height = page[0] * mm, page[1] * mm
    boxes = {
        name: (gap * mm, gap * mm, width - gap * mm, height - gap * mm)
        for name, gap in (("trimBox", slug), ("bleedBox", slug - (bleed or 0)))
        if slug and (bleed or name == "trimBox")
    }
    canvas = Canvas(str(path), (height, width) if rotation else (width, height), invariant=True, **boxes, **options)
    for color in colors:
        canvas.setPageRotation(rotation)
        if color:
            canvas.rect(0, 0, width, height, stroke=0, fill=1)
            canvas.setFillColor(color)
            canvas.rect(slug * mm, slug * mm, width - 2 * slug * mm, height - 2 * slug * mm, stroke=0, fill=1)
        canvas.showPage()
    canvas.save()
    return path


def sides(path):
    return [(card.art, card.fields["print"].get("back")) for card in picture_cards(path, Problems())]


@pytest.mark.parametrize(
    ("options", "size", "bleed"),
    [
        ({}, [63, 88], 0),
        ({"page": (69, 94)}, [63, 88], 3),
        ({"page": (70, 100), "slug": 10, "bleed": 2}, [50, 80], 2),
        ({"page": (69, 94), "slug": 3, "rotation": 90}, [88, 63], 3),
        ({"page": (40, 40)}, [40, 40], 0),
        ({"page": (750 / mm, 1050 / mm)}, [63.5, 88.9], 0),
    ],
)
def test_size_and_bleed_come_from_the_boxes_or_the_page(tmp_path, options, size, bleed):
    (card,) = picture_cards(write(tmp_path / "d.pdf", ["red"], **options), Problems())
    assert card.fields["print"]["measured"] == {"size": size, "bleed": bleed}


def test_only_the_trim_is_printed(cardgen):
    write(Path("d.pdf"), ["red", "blue"], page=(70, 100), slug=10, bleed=2)
    outcome = cardgen("sheets", "d.pdf", "--only", "d 2", "-o", "out.pdf")
    assert "50 × 80 mm with 2 mm of bleed, from the TrimBox" in outcome.err
    assert outcome.pdf.color(0.6, 0.6) == outcome.pdf.color(49.4, 79.4) == (0, 0, 255)
    assert cardgen("sheets", "d.pdf", "-o", "d.pdf").status == 2


def test_even_pages_that_repeat_are_backs(tmp_path):
    paired = write(tmp_path / "a.pdf", ["red", "gray", "blue", "gray"])
    assert sides(paired) == [("a.pdf#1", "a.pdf#2"), ("a.pdf#3", "a.pdf#4")]
    copies = write(tmp_path / "b.pdf", ["red", "red", "blue", "red", None])
    assert sides(copies) == [(f"b.pdf#{page}", None) for page in (1, 2, 3, 4)]


@pytest.mark.parametrize(
    ("backs", "expected"), [(["gray"], ["backs.pdf"] * 2), (["gray", "tan"], ["backs.pdf#1", "backs.pdf#2"])]
)
def test_a_folder_may_hold_a_pdf_of_fronts_and_one_of_backs(tmp_path, backs, expected):
    write(tmp_path / "fronts.pdf", ["red", "blue"])
    write(tmp_path / "backs.pdf", backs)
    assert [back for _, back in sides(tmp_path)] == expected


def test_whole_sheets_get_a_warning(tmp_path):
    picture_cards(write(tmp_path / "d.pdf", ["red"], page=(210, 297)), problems := Problems())
    assert "A4 paper" in str(problems.warnings[0])


def test_an_unusable_pdf_is_refused_with_its_reason(tmp_path, monkeypatch):
    def refusal(path):
        with pytest.raises(InputError) as raised:
            picture_cards(path, Problems())
        assert str(raised.value).startswith(str(path))
        return str(raised.value)

    assert "no such file" in refusal(tmp_path / "missing.pdf")
    assert "password" in refusal(write(tmp_path / "a.pdf", ["red"], encrypt="secret"))
    assert "no card" in refusal(write(tmp_path / "b.pdf", ["red"], page=(1, 900)))
    assert "blank pages" in refusal(write(tmp_path / "c.pdf", [None]))
    monkeypatch.setattr(pdf, "MAX_PAGES", 2)
    assert "3 pages, and the limit is 2" in refusal(write(tmp_path / "d.pdf", ["red"] * 3))
    monkeypatch.setattr(pdf, "MAX_SECONDS", -9)
    assert "second each" in refusal(write(tmp_path / "e.pdf", ["red"]))


def test_a_damaged_pdf_gives_cards_or_a_clear_error(tmp_path):
    rng, outcomes = random.Random(10), set()
    sound = write(tmp_path / "d.pdf", ["red", "blue"], page=(69, 94), slug=3, pageCompression=0).read_bytes()
    for run in range(100):
        data = bytearray(sound[: rng.choice([len(sound)] * 5 + [rng.randrange(len(sound))])])
        for _ in range(rng.randint(1, 12)):
            start = rng.randrange(len(data) + 1)
            data[start : start + rng.randint(0, 4)] = rng.choice([b"", b"-", b"0", b"99999999", b"]", b"/", b"\xff"])
        (file := tmp_path / f"{run}.pdf").write_bytes(data)
        try:
            cards = picture_cards(file, Problems())
            assert all(min(card.fields["print"]["measured"]["size"]) >= 3 for card in cards)
            outcomes.add("read")
        except InputError as error:
            assert str(error).startswith(str(file))
            outcomes.add("refused")
    assert outcomes == {"read", "refused"}
