from pathlib import Path

import pytest

from cardgen.drawing.sprites import MAX_SIDE, MAX_SPRITES, read_sprites, sprite_image
from referee.cards.problems import InputError

TEMPLATES = Path(__file__).parents[3] / "templates"
RED, BLUE, BLACK, CLEAR = (255, 0, 0, 255), (0, 0, 255, 255), (0, 0, 0, 255), (0, 0, 0, 0)
FLAG = """\
format: 1
palette:
  r: "#ff0000"
  R: blue
sprites:
  Red Flag: |
    rRr
    r..
    r..
"""


@pytest.fixture
def read(tmp_path):
    def read_text(text, encoding="utf-8"):
        path = tmp_path / "sprites.yaml"
        path.write_bytes(text.encode(encoding))
        return read_sprites(path)

    return read_text


def picture(image):
    marks = {RED: "r", BLUE: "R", BLACK: "#", CLEAR: "."}
    return ["".join(marks[image.getpixel((x, y))] for x in range(image.width)) for y in range(image.height)]


def test_scaling_makes_squares_and_no_new_colours(read):
    image = sprite_image(read(FLAG)["red flag"], 2)
    assert image.mode == "RGBA"
    assert picture(image) == ["rrRRrr"] * 2 + ["rr...."] * 4


def test_the_outline_surrounds_the_drawing_and_leaves_corners_open(read):
    sprite = read(FLAG + "outline: black")["red flag"]
    assert (sprite.width, sprite.height) == (5, 5)
    assert picture(sprite_image(sprite, 1)) == [".###.", "#rRr#", "#r##.", "#r#..", ".#..."]


def test_a_translucent_pixel_keeps_its_colour_inside_an_outline(read):
    sprite = read(FLAG.replace("#ff0000", "#ff000080") + "outline: black")["red flag"]
    assert sprite_image(sprite, 1).getpixel((1, 2)) == (255, 0, 0, 128)


def test_digits_are_pixels(read):
    sprite = read("palette: {0: red, 1: blue}\nsprites:\n  7: |\n    01\n    10\n")["7"]
    assert picture(sprite_image(sprite, 1)) == ["rR", "Rr"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (FLAG, "utf-8-sig"),
        (FLAG, "utf-16"),
        (FLAG.replace("\n", "\r\n"), "utf-8"),
        (FLAG.replace("\n", "  \n\n"), "utf-8"),
        (FLAG.replace("palette", "Palette").replace("ff", "FF").rstrip(), "utf-8"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(read, text, encoding):
    assert read(text, encoding) == read(FLAG)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("format: 1", "format: 2", 1, "Upgrade"),
        ("format: 1", "outlin: red", 1, 'Did you mean "outline"'),
        ("format: 1", "outline: #000000", 1, "write it in quotes"),
        ('"#ff0000"', "#ff0000", 3, "write it in quotes"),
        ("blue", "bleu", 4, 'Did you mean "blue"'),
        ("blue", "[1, 2]", 4, "a colour such as"),
        ("R: blue", "RR: blue", 4, "one visible character"),
        ("R: blue", ".: blue", 4, "always transparent"),
        ("R: blue", "r: blue", 4, "already on line 3"),
        ("rRr", "rRx", 7, 'Pixel 3 is "x"'),
        ("rRr", "r r", 7, "not a space"),
        ("rRr", "rR", 7, "2 wide and the sprite is 3"),
        ("rRr\n", "rRr\n\n    rrrr\n", 9, "4 wide and the sprite is 3"),
        (" |", "", 6, "put a | after the name"),
        ("sprites:", "sprites:\n  Blank:", 6, "Expected rows"),
        ("sprites:", "sprites:\n  RED FLAG: r", 7, "only in letter case"),
        ("rRr", "r" * (MAX_SIDE + 1), 6, "129 × 3 pixels"),
        ("rRr", "rRr" + "\n    rrr" * MAX_SIDE, 6, "3 × 131 pixels"),
        ("sprites:", "sprites:" + "".join(f"\n  s{n}: r" for n in range(MAX_SPRITES)), 5, "2,001 sprites"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_fault_is_named_with_its_file_and_line(read, old, new, line, cause):
    with pytest.raises(InputError) as raised:
        read(FLAG.replace(old, new))
    (problem,) = raised.value.problems
    assert (Path(problem.place.file).name, problem.place.line) == ("sprites.yaml", line)
    assert cause in problem.message


@pytest.mark.parametrize("text", ["", "- r", "format: 1", "palette: red\nsprites: {a: r}"])
def test_a_file_without_a_palette_is_refused(read, text):
    with pytest.raises(InputError, match="palette"):
        read(text)


@pytest.mark.parametrize("scale", [0, 2731])
def test_the_scale_is_limited(read, scale):
    with pytest.raises(ValueError, match="from 1 to 2730"):
        sprite_image(read(FLAG)["red flag"], scale)


@pytest.mark.parametrize("game", ["pixel-tactics", "from-nothing"])
def test_no_built_in_sprite_is_another_one_recoloured(game):
    sprites = read_sprites(TEMPLATES / game / "sprites.yaml").values()
    silhouettes = {sprite_image(sprite, 1).getchannel("A").tobytes() for sprite in sprites}
    assert len(silhouettes) == len(sprites) > 30
    assert {(sprite.width, sprite.height) for sprite in sprites} == {(26, 26), (14, 14)}
