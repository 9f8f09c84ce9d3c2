"""Symbols, justified and underlined text, and shadows."""

import json

import pytest
from PIL import ImageChops

WORDS = "Draw two cards, then discard a card. If it was a unit, gain one coin and draw again."


def boxed(text="{{ text }}", **keys):
    return json.dumps([{"text": text, "box": [10, 10, 40, 40], "size": 10, **keys}])


def test_symbols_become_icons_in_any_text(build):
    table = 'symbols: {":gold:": gem, "{G}": leaf, "{G}{G}": crown, ♥: {icon: shield, color: red}, HP: hearts}'
    cards = [{"name": "A", "text": "pay :gold:, {G}{G}{G} ♥️ 2HP HPS :silver:"}]
    typed = build(cards=cards, front=boxed(case="upper"), template=table).pdf.card_image(8)
    icons = "pay [icon:gem], [icon:crown][icon:leaf] [color:red][icon:shield][/color] 2[icon:hearts] HPS :silver:"
    assert ImageChops.difference(typed, build(front=boxed(icons, case="upper")).pdf.card_image(8)).getbbox() is None


def test_a_box_may_keep_symbols_as_words(build):
    assert "Gold" not in build(front=boxed("Gold Mine"), template="symbols: {Gold: gem}").pdf.text()
    assert "Gold Mine" in build(front=boxed("Gold Mine", symbols=False), template="symbols: {Gold: gem}").pdf.text()


@pytest.mark.parametrize(
    ("table", "message"), [('{":a:": gme}', 'Did you mean "gem"?'), (f"{{{'x' * 81}: gem}}", "1 to 80 characters")]
)
def test_a_bad_symbol_is_reported_at_its_line(build, table, message):
    outcome = build(front=boxed(), template=f"symbols: {table}")
    assert outcome.status == 2 and "template.yaml:5" in outcome.err and message in outcome.err


def test_justified_lines_reach_both_sides_but_for_each_paragraphs_last(build):
    pdf = build(front=boxed(f"{WORDS}\nThe end.", align="justify")).pdf
    image, baselines = ImageChops.invert(pdf.card_image(10)), sorted({round(y * 10) for _, _, y in pdf.letters()})
    ends = [image.crop((0, y - 25, 630, y)).getbbox()[::2] for y in baselines]
    assert len(ends) >= 5 and [left for left, _ in ends] == pytest.approx([100] * len(ends), abs=4)
    assert [right > 495 for _, right in ends] == [True] * (len(ends) - 2) + [False] * 2
    assert max(right for _, right in ends) <= 501 and f"{WORDS} The end." in pdf.text()


@pytest.mark.parametrize(("text", "keys", "words"), [("HH HH", {"underline": True}, 2), ("HH [u]HH[/u]", {}, 1)])
def test_an_underline_runs_under_its_words(build, text, keys, words):
    pdf = build(front=boxed(text, **keys)).pdf
    letters = pdf.letters()
    below = ImageChops.invert(pdf.card_image(10)).crop((0, round(letters[0][2] * 10) + 2, 630, 880))
    left, _, right, bottom = below.getbbox()
    assert (left / 10, right / 10) == pytest.approx((letters[-2 * words][1], pdf.inked()[2]), abs=0.3) and bottom < 8


@pytest.mark.parametrize(
    "box",
    [
        {"text": "HH", "size": 30},
        {"icon": "shield"},
        {"fill": "black", "shape": "ellipse"},
        {"fill": "black", "rotate": 150},
    ],
)
def test_a_shadow_is_what_the_box_draws_moved_the_same_way_on_the_page(build, box):
    box = {"box": [10, 10, 20, 14], **box}
    left, top, right, bottom = build(front=json.dumps([box])).pdf.inked()
    shadow = {"color": "black", "offset": [25, 30], "blur": 0}
    pdf = build(front=json.dumps([box | {"shadow": shadow}])).pdf
    moved = ImageChops.invert(pdf.card_image(10)).crop((0, 320, 630, 880)).point(lambda value: 255 * (value > 55))
    assert [side / 10 for side in moved.getbbox()] == pytest.approx(
        [left + 25, top - 2, right + 25, bottom - 2], abs=0.25
    )
    assert pdf.text().count("HH") == ("text" in box)


def test_a_blurred_shadow_fades_is_stored_once_and_is_left_out_to_save_ink(build):
    front = boxed("{{ name }}", fill="white", shadow={"color": "#ff000080", "offset": 0, "blur": 4})
    cards = [{"name": "A"}, {"name": "B"}]
    pdf = build(cards=cards, front=front).pdf
    image = pdf.card_image(4)
    colors = [image.getpixel((x * 4, 120)) for x in (49, 51, 53, 58)]
    assert {red for red, _, _ in colors} <= {254, 255} and colors[0] == colors[3] == (255, 255, 255)
    assert 200 < colors[1][1] < colors[2][1] < 252
    assert len(pdf.pictures()) == 2 and pdf.data.count(b"/SMask") == 1
    assert build("--ink-saver", cards=cards, front=front).pdf.pictures() == []


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"shadow": {"blurr": 1}}, 'Did you mean "blur"?'),
        ({"shadow": {"blur": 900}}, "from 0 to 50 mm"),
        ({"shadow": [1, 2]}, "Expected a colour"),
        ({"weight": "fat"}, "semibold"),
        ({"weight": 0}, "from 1 to 1000"),
    ],
)
def test_a_bad_value_is_explained(build, keys, message):
    outcome = build(front=boxed("Hi", **keys))
    assert outcome.status == 2 and message in outcome.err
