"""The template language, through what it prints."""

import json
from pathlib import Path

import pytest

from cardgen.drawing import units
from cardgen.drawing.svgpath import parse_path

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
FIXTURES = Path(__file__).parents[2] / "fixtures" / "format-1"


def says(expression):
    return json.dumps([{"text": expression, "inset": 4}])


@pytest.mark.parametrize(
    ("text", "mm"), [("4", 4), ("0.5in", 12.7), ("1cm + 72pt", 35.4), ("100% - 8", 42), ("50% - -1", 26)]
)
def test_lengths(text, mm):
    assert units.length(text, whole=50) == pytest.approx(mm)


@pytest.mark.parametrize("text", ["", "4 4", "wide", "1e99", "nan", True, None, [1]])
def test_bad_lengths(text):
    with pytest.raises(units.BadValue):
        units.length(text)


@pytest.mark.parametrize(
    ("data", "bounds"),
    [
        ("m1 1h4v2H1z", (1, 1, 4, 2)),
        ("M0 0 2 2-1.5.5", (-1.5, 0, 3.5, 2)),
        ("M0 0a5 5 0 0110 0", (0, -5, 10, 5)),
        ("M0 0A1 1 0 0 0 10 0", (0, 0, 10, 5)),
        ("M0 0q3 3 6 0t6 0", (0, -2, 12, 4)),
        ("M0 0c0 1 2 1 2 0s2 -1 2 0", (0, -1, 4, 2)),
    ],
)
def test_svg_paths(data, bounds):
    assert parse_path(data).bounds == pytest.approx(bounds, abs=1e-6)


@pytest.mark.parametrize(
    ("box", "inside", "outside"),
    [
        ({"box": [10, 10, 20, 20], "radius": 8}, (20, 11), (11, 11)),
        ({"center": ["50%", "50%", 20], "shape": "ellipse"}, (31.5, 35), (23, 35)),
        ({"box": [0, 0, 40, 40], "shape": "star"}, (20, 4), (28, 8)),
        ({"box": [0, 0, 40, 30], "shape": "hexagon"}, (11, 1), (3, 3)),
        ({"points": [[0, 0], ["100%", 0], [0, "100%"]]}, (20, 20), (50, 70)),
        ({"box": [10, 20, 40, 4], "rotate": 45}, (40, 32), (40, 12)),
        (
            {"box": [10, 10, 20, 20], "path": "M0 0h1L0 1z", "view": [0, 0, 1, 1], "flip": "horizontal"},
            (28, 25),
            (12, 25),
        ),
        ({"inset": [10, 20]}, (21, 11), (19, 11)),
    ],
)
def test_shapes(build, box, inside, outside):
    pdf = build(front=json.dumps([box | {"fill": "red"}])).pdf
    assert (pdf.color(*inside), pdf.color(*outside)) == (RED, WHITE)


def test_groups_move_turn_clip_and_fade(build):
    square = {"box": [0, 0, 30, 10], "fill": "red"}
    group = {"box": [10, 10, 20, 20], "rotate": 180, "clip": True, "opacity": 0.5, "group": [square]}
    pdf = build(front=json.dumps([group])).pdf
    assert pdf.color(20, 25) == pytest.approx((255, 128, 128), abs=2)
    assert pdf.color(20, 15) == pdf.color(5, 25) == WHITE


def test_gradients_run_between_their_stops_and_may_fade(build):
    pdf = build(front="[{fill: {linear: [red, blue], stops: [0.25, 0.75]}}]").pdf
    assert [pdf.color(30, y) for y in (20, 44, 68)] == [RED, pytest.approx((127, 0, 127), abs=4), BLUE]
    pdf = build(front='[{fill: blue}, {fill: {radial: [red, "#ff000000"]}}]').pdf
    assert [pdf.color(x, 44) for x in (31.5, 47.3)] == [pytest.approx(c, abs=6) for c in (RED, (127, 0, 127))]
    assert pdf.color(2, 2) == pytest.approx(BLUE, abs=2)


def test_fills_at_the_edge_run_through_the_bleed_even_when_turned(build):
    front = "[{box: [0, 0, 100%, 10], fill: red}, {rotate: 180, group: [{box: [5, 0, 20, 10], fill: blue}]}]"
    pdf = build("--bleed", "3", front=front).pdf
    assert [pdf.color(*point) for point in ((-2.5, -2.5), (65.5, 5), (30, 11))] == [RED, RED, WHITE]
    assert [pdf.color(*point) for point in ((50, 90.5), (59, 85))] == [BLUE, WHITE]


@pytest.mark.parametrize(
    ("expression", "text"),
    [
        ("{{ range }}/{{ range(3) | join }}", "2/012"),
        ("{{ missing.deeper }}-{{ missing or 'none' }}", "-none"),
        ("{{ zero }} {{ card.items }} {{ tags }}", "0 3 a, b"),
        ("{{ mix('black', 'white') }} {{ contrast('navy') }}", "#808080 #ffffff"),
        ("{% for tag in tags %}{{ loop.index }}{{ tag | upper }}{% endfor %}", "1A2B"),
        ("{% set n = 2 ** 3 %}{{ '%03d' % n }} {{ cos(180) | round }}", "008 -1"),
    ],
)
def test_expressions(build, expression, text):
    cards = [{"name": "Scout", "range": 2, "zero": 0, "items": 3, "tags": ["a", "b"]}]
    assert build(cards=cards, front=says(expression)).pdf.text().startswith(f"{text} 50 mm")


def test_remembered_work_never_leaks_from_one_card_to_the_next(build):
    template = """
vars: {shown: "{{ inner }}", inner: "{{ value }}", value: "{{ value if value is defined else 'unset' }}"}
components: {tag: {params: {word: ""}, draw: [{text: "c={{ word }}{{ card.value }};"}]}}
"""
    front = '[{inset: 5, stack: [{text: "v={{ shown }};"}, {use: tag, height: 6, with: {word: "{{ inner }}"}}]}]'
    values = [1, True, 1.5, None, "1", [1], [2], 1]
    cards = [{"name": f"C{index}", "value": value} for index, value in enumerate(values)]
    text = build(cards=cards, front=front, template=template).pdf.text().replace(" ", "")
    expected = [("1",) * 2, ("true",) * 2, ("1.5",) * 2, ("unset", ""), ("1",) * 2, ("1",) * 2, ("2",) * 2, ("1",) * 2]
    for shown, own in expected:
        assert f"v={shown};" in text and f"c={shown}{own};" in text
    assert text.count("v=1;") == 4


def test_a_back_that_cards_share_is_stored_once(build):
    template = 'components: {motif: {params: {name: x}, draw: [{for: text in range(2), text: "{{ name }}{{ text }}"}]}}'
    cards = [{"name": name, "text": name} for name in "ABC"]
    pdf = build(
        "--backs", "duplex", cards=cards, front=says("{{ name }}"), back="[{use: motif}]", template=template
    ).pdf
    assert (len(pdf.faces(1)), pdf.data.count(b"/Subtype /Form")) == (3, 1)


def test_layouts_are_chosen_by_condition_then_type_and_inherit(build):
    template = """
cards:
  default: {front: {a: {text: plain, inset: 5}}, back: [{text: shared, inset: 5}]}
  costly: {when: cost and cost > 5, front: [{text: costly, inset: 5}]}
  big spell: {like: default, front: {a: {text: magic}}}
"""
    cards = [{"name": "A"}, {"name": "B", "type": "Big-Spell"}, {"name": "C", "type": "big spell", "cost": 9}]
    pdf = build("--backs", "duplex", cards=cards, template=template).pdf
    assert pdf.text(0).startswith("plain magic costly") and pdf.text(1) == "shared shared shared"


def test_extending_changes_and_removes_boxes_by_name(build):
    Path("more.yaml").write_text("vars: {accent: red}")
    template = "extends: generic\ninclude: more.yaml\ncards: {default: {front: {id: null, name: {case: upper}}}}"
    pdf = build(cards=[{"name": "Scout", "id": "X99"}], template=template).pdf
    assert "SCOUT" in pdf.text() and "X99" not in pdf.text() and pdf.color(30, 1) == RED


def test_a_stack_balances_columns_and_keeps_a_heading_with_its_text(build):
    items = [{"text": "one"}, {"text": "Head", "keep_with_next": True}, {"text": "two"}, {"text": "three"}]
    pdf = build(front=json.dumps([{"inset": 4, "columns": 2, "stack": items}])).pdf
    assert pdf.find("Head")[0] == pytest.approx(pdf.find("two")[0], abs=0.5)
    assert pdf.find("three")[0] > pdf.find("one")[0] + 25


def test_every_fault_in_a_template_is_reported_at_once(build):
    template = """cards:
  default:
    front:
      a: {text: x, colour: red}
      b: {fill: rde}
      c: {box: [1, 2]}
      d: {text: "{{ name | uper }}"}
      e: {text: "{{ name "}
      f: {use: nothing}
      g: {style: nothing}
      h: {text: x, icon: gem}
      i: {text: x, align: centered}
      j: {fill: red, size: 9}
"""
    outcome = build(template=template)
    lines = outcome.err.splitlines()
    assert outcome.status == 2
    assert [line.split(":")[2] for line in lines] == [str(number) for number in range(4, 14)]
    assert lines[0].startswith("warning") and '"color"?' in lines[0] and '"red"?' in lines[1] and '"upper"?' in lines[3]


@pytest.mark.parametrize(
    "template",
    [
        "extends: template.yaml",
        "format: 2",
        "styles: {a: {style: a}}\ncards: {default: {front: [{style: a}]}}",
        "components: {a: {draw: [{use: a}]}}\ncards: {default: {front: [{use: a}]}}",
        "cards: {default: {like: default}}",
        'vars: {a: "{{ b }}", b: "{{ a }}"}\ncards: {default: {front: [{text: "{{ a }}"}]}}',
        "cards: {other: {front: []}}",
        "cards: {default: {size: '{{ name }}'}}",
        "tokens: {coin: {front: []}}",
        "kit: {parts: {a: {mat: nowhere}}}",
        "[1, 2]",
    ],
)
def test_a_template_that_cannot_work_says_so(build, template):
    outcome = build(template=template)
    assert outcome.status == 2 and "template.yaml" in outcome.err


def test_a_format_1_template_prints_as_it_always_has(cardgen):
    template = FIXTURES / "template.yaml"
    Path("cards.yaml").write_text("- {name: Scout, type: unit, cost: 2, text: '**Fast.** Draw.', count: 2}")
    outcome = cardgen("kit", "cards.yaml", "--template", template, "-o", "out.pdf")
    pdf = outcome.pdf
    assert outcome.err == ""
    assert [len(pdf.faces(page)) for page in range(len(pdf))] == [8, 6, 1, 1, 1]
    assert pdf.text(0).count("SCOUT") == 4 and "Fast. Draw." in pdf.text(0) and "2. Play." in pdf.text(4)
    left, top = pdf.faces()[0].origin
    assert pdf.find("SCOUT")[:2] == pytest.approx((left + 4.1, top + 5.3), abs=0.2)
    assert pdf.color(30, 1) == (31, 95, 139)
