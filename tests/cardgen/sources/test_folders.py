"""A folder of finished pictures as a source."""

import io
import os
import random
from pathlib import Path

import pytest
from PIL import Image

from cardgen.sources import faces, picture_cards
from cardgen.sources.sizes import Measure, formats, recognise
from referee.cards.problems import InputError, Problems


def paint(name, color="red", size=(10, 14), border=0, **options):
    """With a black border, if it is to have one."""
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    image = Image.new("RGB", size, "black")
    image.paste(color, (border, border, size[0] - border, size[1] - border))
    image.save(name, **options)


def read(folder, names):
    for name in names.split(";"):
        paint(folder / name.strip())
    problems = Problems()
    return picture_cards(folder, problems), problems


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ("card 10.png; card 2.jpg; Card 1.PNG", "Card 1; card 2; card 10"),
        ("a.png; b.png; back.png", "a/back.png; b/back.png"),
        ("a.png; Card Back.png", "a/Card Back.png"),
        ("a.png; cardBack_blue2.png", "a/cardBack_blue2.png"),
        ("a.png; 00_back.png; b.png", "a/00_back.png; b/00_back.png"),
        ("00-back.png; 00-Imp.png; 01-Elf.png", "00-Imp/00-back.png; 01-Elf/00-back.png"),
        ("1-back.png; 1-Imp.png; 2-back.png; 2-Elf.png", "1-Imp/1-back.png; 2-Elf/2-back.png"),
        ("1-back.png; 1-Elf.png; 1-Imp.png; 2-Orc.png", "1-Elf/1-back.png; 1-Imp/1-back.png; 2-Orc"),
        ("1_front.png; 1_back.jpg; 2_front.png; global_back.png", "1/1_back.jpg; 2/global_back.png"),
        ("Imp (front).png; Imp (back).png; Elf.png; Elf-BACK.png", "Elf/Elf-BACK.png; Imp/Imp (back).png"),
        ("front01.png; front02.png; back1.png; back2.png", "01/back1.png; 02/back2.png"),
        ("1a.png; 1b.png; 2a.png; 2b.png", "1/1b.png; 2/2b.png"),
        ("1a.png; 1b.png; 1c.png; 2a.png; 2b.png", "1a; 1b; 1c; 2a; 2b"),
        ("fronts/a.png; fronts/b.png; backs/swirl.png; box.png", "a/backs/swirl.png; b/backs/swirl.png"),
        ("front/a.png; front/b.png; back/x.png; double_sided/b.png", "a/back/x.png; b/double_sided/b.png"),
        ("Fronts/p1.png; Fronts/p3.png; Backs/p2.png; Backs/p4.png", "p1/Backs/p2.png; p3/Backs/p4.png"),
        ("gods/1.png; gods/back.png; men/1.png; back.png", "gods/1/gods/back.png; men/1/back.png"),
        ("hero_1.png; hero_2.png; hero_back.png; item.png", "hero_1/hero_back.png; hero_2/hero_back.png; item"),
        ("Fall Back.png; Backstab.png; Cold Front.png; Comeback.png", "Backstab; Cold Front; Comeback; Fall Back"),
        ("red-1.png; red-2.png; red-reverse.png", "red-1; red-2; red-reverse"),
        ("Imp x3.png; 2x Elf.png; Orc_x12.png; Rat (4x).png", "2*Elf; 3*Imp; 12*Orc; 4*Rat"),
        ("Imp[face,3].png; Imp[back].png; x2/Elf.png", "3*Imp/Imp[back].png; 2*Elf"),
        ("Imp (2).png; 4 Kings.png; a@2x.png; b_750x1050.png; Box 3.png", "4 Kings; a@2x; b_750x1050; Box 3; Imp (2)"),
        ("a.png; a.jpg; .hidden.png; __MACOSX/._a.png", "a; a #2"),
    ],
)
def test_names_give_the_order_the_backs_and_the_copies(tmp_path, files, expected):
    cards, problems = read(tmp_path, files)

    def described(card):
        back = card.fields["print"].get("back")
        return (f"{card.count}*" if card.count != 1 else "") + card.name + (f"/{back}" if back else "")

    assert ("; ".join(map(described, cards)), problems.all) == (expected, ())


def test_every_guess_is_said(tmp_path):
    (tmp_path / "rules.pdf").touch()
    cards, problems = read(tmp_path, "a x2.png; a_back.png; b.png; back.png; back_red.png; Fall Back.png")
    notes = " ".join(cards.notes)
    for words in ("Left out rules.pdf", "2 of a x2.png", "a_back.png with a x2.png", "back.png for the back of 2"):
        assert words in notes
    assert "Took Fall Back.png for" in notes and "63 × 88 mm (standard) with no bleed, from the proportions" in notes
    assert "No front takes back_red.png" in str(problems.warnings[0])


def test_cards_left_without_a_back_are_named(tmp_path):
    assert "Found no back for b.png" in " ".join(read(tmp_path, "a.png; a_back.png; b.png")[0].notes)


def test_a_table_among_the_pictures_gives_counts_and_backs(tmp_path):
    (tmp_path / "list.csv").write_text("Name,Qty,File,Back\nImp,3,1.png,swirl.png\nElf,0,,\n")
    cards, _ = read(tmp_path, "1.png; elf.png; orc.png; swirl.png")
    found = [(card.name, card.count, card.fields["print"].get("back")) for card in cards]
    assert found == [("1", 3, "swirl.png"), ("elf", 0, None), ("orc", 1, None)]
    (tmp_path / "list.csv").write_text("Name,Qty\nElf,lots\n")
    assert "list.csv:2" in str(read(tmp_path, "1.png")[1].warnings[0])


@pytest.mark.parametrize(
    ("measure", "size", "bleed"),
    [
        ((750, 1050), (63.5, 88.9), 0),
        ((825, 1125), (63.5, 88.9), 3.175),
        ((1644, 2244), (63.5, 88.9), 3.048),
        ((1125, 825), (88.9, 63.5), 3.175),
        ((745, 1040), (63, 88), 0),
        ((815, 1110, 300), (63, 88), 3),
        ((750, 1125), (57.15, 88.9), 3.175),
        ((900, 1500), (69.85, 120.65), 3.175),
        ((600, 825), (44.45, 63.5), 3.175),
        ((300, 300, 300), (25.4, 25.4), 0),
        ((488, 680), (63, 88), 0),
        ((550, 750), (63.5, 88.9), 3.175),
        ((1024, 1536), (58.7, 88), 0),
    ],
)
def test_size_and_bleed_are_recognised(measure, size, bleed):
    found = recognise(Measure(*measure))
    assert (found.size, found.bleed) == (pytest.approx(size), bleed)


def test_scans_share_a_size_and_a_token_keeps_its_own():
    scans = [Measure(750, 1050), Measure(750, 1050), Measure(1050, 750), Measure(731, 1061), Measure(300, 300, 300)]
    assert [found.size for found in formats(scans).values()] == [(63.5, 88.9)] * 3 + [(25.4, 25.4)]


def test_the_bleed_is_cut_off_and_each_back_is_printed(cardgen):
    paint("deck/card #1 x2.png", "red", (825, 1125), border=36)
    paint("deck/back.png", "blue", (750, 1050))
    outcome = cardgen("sheets", "deck", "--backs", "duplex", "-o", "out.pdf")
    assert "note: deck: Took 1 card to be 63.5 × 88.9 mm (poker) with 3.175 mm of bleed" in outcome.err
    assert "warning" not in outcome.err and len(outcome.pdf.faces()) == 2
    assert outcome.pdf.color(0.6, 0.6) == outcome.pdf.color(62.9, 88.3) == (255, 0, 0)
    assert outcome.pdf.color(30, 40, page=1) == (0, 0, 255)
    assert cardgen("sheets", "deck", "--size", "2.75x3.75in", "-o", "out.pdf").pdf.color(1.5, 40) == (0, 0, 0)
    assert cardgen("sheets", "deck", "--size", "31.75x44.45", "-o", "out.pdf").pdf.color(0.6, 0.6) == (255, 0, 0)


def test_finished_pictures_ignore_the_template_of_a_table_printed_with_them(cardgen):
    paint("deck/a.png", "red", (744, 1039))
    Path("cards.csv").write_text("name\nOwl\n")
    Path("t.yaml").write_text("cards: {default: {front: [{fill: blue}]}}")
    assert cardgen("export", "cards.csv", "deck", "--template", "t.yaml", "--dpi", 20, "-o", "out").status == 0
    assert [Image.open(f"out/{name}.png").getpixel((9, 9))[:3] for name in ("owl", "a")] == [(0, 0, 255), (255, 0, 0)]


def test_a_folder_past_a_limit_or_without_cards_is_refused(tmp_path, monkeypatch):
    def refusal(files):
        with pytest.raises(InputError) as raised:
            read(tmp_path / str(len(list(tmp_path.iterdir()))), files)
        return str(raised.value)

    assert "only backs" in refusal("back.png")
    assert "nested 4 deep" in refusal("a/b/c/d/e/card.png")
    assert "limit is 1,000" in str(read(tmp_path / "many", "a x5000.png")[1].errors[0])
    monkeypatch.setattr(faces, "MAX_PICTURES", 2)
    assert "3 pictures, and the limit is 2" in refusal("a.png; b.png; c.png")
    monkeypatch.setattr(faces, "MAX_FILES", 2)
    assert "more than 2 files" in refusal("a.png; b.png; c.png")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes and links")
def test_damaged_files_pipes_and_links_are_named(cardgen):
    paint("deck/good.png", size=(750, 1050))
    paint("private.png", size=(750, 1050))
    Path("deck/broken.png").write_bytes(b"\x89PNG")
    os.mkfifo("deck/pipe.png")
    Path("deck/link.png").symlink_to("../private.png")
    Path("deck/loop").symlink_to(".")
    outcome = cardgen("sheets", "deck", "-o", "out.pdf")
    errors = [line.split(":")[1].strip() for line in outcome.err.splitlines() if line.startswith("error")]
    assert (outcome.status, errors) == (2, ["deck/broken.png", "deck/link.png", "deck/pipe.png"])


def test_any_names_and_bytes_give_cards_or_a_clear_error(tmp_path):
    rng = random.Random(10)
    parts = [
        "back",
        "Front",
        "x3",
        "2x",
        "[",
        "]",
        "(",
        ")",
        " ",
        "_",
        "-",
        ".",
        "1",
        "a",
        "b",
        "é",
        "٣",
        "²",
        "#",
        "@",
    ]
    Image.new("L", (9, 13)).save(sound := io.BytesIO(), "PNG")
    for run in range(120):
        for _ in range(rng.randint(1, 6)):
            names = ["".join(rng.choices(parts, k=rng.randint(1, 4))).strip(". ") or "c" for _ in range(2)]
            file = tmp_path.joinpath(str(run), *names[: rng.randint(0, 1)], names[1] + ".png")
            file.parent.mkdir(parents=True, exist_ok=True)
            data = bytearray(sound.getvalue())
            data[rng.randrange(len(data))] ^= rng.choice([0, 0, 0, 128])
            file.write_bytes(data)
        try:
            cards = picture_cards(tmp_path / str(run), Problems())
        except InputError as error:
            assert "only backs" in str(error)
            continue
        assert all(card.name and cards.find(card.name) is card and (card.folder / card.art).is_file() for card in cards)
