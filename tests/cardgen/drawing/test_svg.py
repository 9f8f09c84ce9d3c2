import base64
import gzip
import io
import random
import re
from pathlib import Path

import pytest
from PIL import Image

from benchmarks.printing_svg import difference, in_browser, printed
from cardgen.drawing.pictures import open_picture, rendering
from cardgen.drawing.pictures.bitmaps import Bitmap
from cardgen.drawing.pictures.picture import Look
from cardgen.drawing.svg import styles
from cardgen.drawing.units import BadValue, Box
from referee.cards.problems import InputError
from tests.support.browser import browser  # noqa: F401

NAMESPACES = (
    'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
    'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
)
SQUARE = '<rect width="100" height="100" fill="red"/>'
BLUR = '<filter id="soft"><feGaussianBlur stdDeviation="0.1"/></filter>'
RED, LIME, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


def svg(body, before=""):
    return f'{before}<svg {NAMESPACES} viewBox="0 0 100 100">{body}</svg>'


def embedded(image, kind="PNG"):
    file = io.BytesIO()
    image.save(file, kind)
    return f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"


VECTOR = {
    "shapes": svg(
        '<rect x="5" y="5" width="40" height="30" rx="15" ry="6" fill="teal"/><circle cx="75%" cy="20" r="15"/>'
        '<path d="M10 50h40v40H10zm10 10h20v20H20z" fill-rule="evenodd" fill="rgb(255 0 0 / 50%)"/>'
        '<g transform="rotate(20 70 70) skewX(10)"><polygon points="50,50 80,55 60,90" fill="hsl(40, 100%, 50%)"/></g>'
    ),
    "strokes": svg(
        '<g fill="white" stroke="navy" stroke-width="8"><path d="M10 40l15-25 15 25" stroke-linecap="square"/>'
        '<circle cx="70" cy="25" r="15" stroke-dasharray="20 9" stroke-dashoffset="-7"/>'
        '<rect x="5" y="120" width="12" height="50" transform="scale(2 .5)" paint-order="stroke"/>'
        '<path d="M55 60h30v30z" opacity=".5" stroke-linejoin="bevel"/></g>'
    ),
    "inkscape": svg(
        '<defs><linearGradient id="a"><stop style="stop-color:#f00;stop-opacity:1" offset="0.2"/>'
        '<stop style="stop-color:#00f;stop-opacity:0.2" offset="1"/></linearGradient>'
        '<radialGradient id="b" xlink:href="#a" cx="25" cy="70" fx="15" r="20" gradientUnits="userSpaceOnUse" '
        'gradientTransform="matrix(2 0 0 1 0 900)"/></defs><g inkscape:groupmode="layer" transform="translate(0,-900)">'
        '<path id="p" style="fill:url(#a);stroke:none;marker:none" d="m 5,945 c 0,-50 40,-50 40,0 z"/>'
        '<use xlink:href="#p" x="50"/><rect y="950" width="100" height="45" style="fill:url(#b)"/></g>'
    ),
    "lost effects": svg(
        '<path id="p" d="M0 0h40v40z" style="filter:url(#gone)"/><path d="M50 0h40v40z" mask="url(#gone)"/>'
        '<path d="M0 50h40v40z" filter="url(#p)"/><path d="M50 50h40v40z" clip-path="url(#p)"/>'
    ),
    "illustrator": svg(
        '<style type="text/css"><![CDATA[.st0{clip-path:url(#c);fill:#E30613} #top{fill:gold} g>.st1{fill:green}'
        ".st1{fill:black;opacity:.7!important} svg{--deep:purple}]]></style><switch>"
        '<foreignObject requiredExtensions="&ns_ai;" width="1" height="1"/><g>'
        '<defs><circle id="s" cx="30" cy="30" r="25"/></defs><clipPath id="c"><use xlink:href="#s"/></clipPath>'
        '<rect class="st0" width="40" height="90"/><rect id="top" class="st1" x="60" width="30" height="30"/>'
        '<rect class="st1" x="60" y="35" width="30" height="30" style="opacity:.1"/>'
        '<symbol id="y" viewBox="-5 -5 10 10"><circle r="6" style="&st2;"/></symbol>'
        '<use xlink:href="#y" y="60" width="60" height="35"/></g></switch>',
        '<!DOCTYPE svg [<!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/"><!ENTITY st2 "fill:var(--deep)">]>',
    ),
}
RENDERED = {
    "filter": svg(
        '<filter id="f"><feDropShadow dx="5" dy="5"/></filter>'
        '<circle cx="50" cy="50" r="40" fill="gold" filter="url(#f)"/>'
    ),
    "mask": svg('<mask id="m"><circle cx="50" cy="50" r="40" fill="#ccc"/></mask><g mask="url(#m)">' + SQUARE + "</g>"),
    "blend": svg(SQUARE + '<style>circle{mix-blend-mode:screen}</style><circle r="70" fill="blue"/>'),
    "image": svg(f'<image x="10" width="60" height="60" href="{embedded(Image.new("RGB", (4, 4), "red"))}"/>'),
}


@pytest.fixture
def write(tmp_path):
    def run(text, name="a.svg"):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return tmp_path / name

    return run


def test_drawings_look_as_they_do_in_a_browser(browser, write):  # noqa: F811
    page = browser.new_page(offline=True)
    for name, text in (VECTOR | RENDERED).items():
        ours, is_vector = printed(path := write(text, f"{name}.svg"))
        mean, wrong = difference(ours, in_browser(page, path, ours.size))
        assert (name, is_vector) == (name, name in VECTOR)
        assert mean < 1 and wrong < 0.002, name


def colors(build, text, keys="", name="a.svg", flags=()):
    """At the corner and the middle of a square picture on lime."""
    Path("a.svg").write_text(text)
    box = "box: [0, 0, 6, 6]"
    pdf = build(*flags, front=f"[{{fill: lime, {box}}}, {{picture: '{name}', {box}, {keys}}}]").pdf
    return [pytest.approx(pdf.color(*point), abs=3) for point in ((0.7, 0.7), (3, 3))]


@pytest.mark.parametrize("effect", ["", 'filter="url(#soft)"'], ids=["vector", "rendered"])
@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("color: blue", [LIME, BLUE]),  # Without the black square.
        ("recolor: {black: red, '#fff': blue}", [RED, BLUE]),
        ("recolor: {black: none}, tint: red", [LIME, RED]),
    ],
)
def test_a_game_icon_is_recoloured(build, keys, expected, effect):
    icon = svg(f'{BLUR}<path d="M0 0h100v100H0z"/><circle cx="50" cy="50" r="30" fill="#FFF" {effect}/>')
    assert colors(build, icon, keys) == expected


SHEET = svg(
    f'{SQUARE}{BLUR}<g id="layer1" inkscape:label="Top" inkscape:groupmode="layer" style="display:none;fill:blue">'
    '<g transform="translate(40 40)"><circle id="dot" cx="10" cy="10" r="9"/></g></g>'
    '<defs><path id="far" d="M500 500h8v8h-8z" fill="white" stroke="blue" stroke-width="4"/>'
    '<rect id="soft-one" x="-50" width="9" height="9" fill="blue" filter="url(#soft)"/></defs>'
    '<symbol id="small" viewBox="0 0 9 9"><circle cx="4.5" cy="4.5" r="1"/></symbol>'
)


@pytest.mark.parametrize(
    ("part", "size", "expected"),
    [
        ("dot", 18, [LIME, BLUE]),
        ("far", 12, [BLUE, WHITE]),
        ("soft-one", 9.4, [BLUE, BLUE]),
        ("small", 9, [LIME, (0, 0, 0)]),
        ("Top", 100, [LIME, BLUE]),
    ],
)
def test_one_element_is_drawn_alone_in_its_own_bounds(build, part, size, expected):
    assert colors(build, SHEET, name=f"a.svg#{part}") == expected
    picture = open_picture(Path("a.svg"), part)
    assert (picture.width, picture.height) == pytest.approx((size, size), abs=0.3)


def test_a_wrong_id_gets_a_suggestion(write):
    with pytest.raises(BadValue, match=r'no element with the id "dots"\. Did you mean "dot"'):
        open_picture(write(SHEET), "dots")
    with pytest.raises(BadValue, match="draws nothing"):
        open_picture(write(SHEET), "soft")


@pytest.mark.parametrize(
    ("fill", "expected"), [("", RED), ('fill="#000"', RED), ('fill="currentColor"', RED), ('fill="blue"', BLUE)]
)
def test_a_black_icon_takes_the_colour_of_the_text(build, fill, expected):
    Path("a.svg").write_text(svg(f'<circle cx="50" cy="50" r="30" {fill}/>'))
    front = "[{icon: dot, color: red, outline: lime, outline_width: 2, box: [0, 0, 10, 10]}]"
    pdf = build(front=front, template="icons: {dot: a.svg}").pdf
    assert (pdf.color(5, 5), pdf.color(5, 1), pdf.pictures()) == (expected, LIME, [])


def test_a_drawing_is_stored_once(build):
    Path("a.svg").write_text(VECTOR["strokes"])
    front = "[{for: i in range(40), picture: a.svg, box: ['{{ i }}', 0, '{{ i + 1 }}', 9]}]"
    assert build(front=front).pdf.data.count(b"/BBox [0 0 1000 1000]") == 1


@pytest.mark.parametrize(
    "body",
    [
        '<g opacity=".99">' * 25 + SQUARE * 2 + "</g>" * 25,
        f'<g opacity=".9">{SQUARE * 2}</g>' * 510,
    ],
    ids=["deep", "many"],
)
def test_what_would_defeat_a_viewer_is_rendered(write, body):
    assert isinstance(open_picture(write(svg(body))).mark(Box(0, 0, 9, 9), Look()).art, Bitmap)


def test_the_ink_saver_keeps_a_white_icon_visible(build):
    _, middle = colors(build, svg('<circle cx="50" cy="50" r="30" fill="white"/>'), flags=["--ink-saver"])
    assert middle == (77, 77, 77)


def test_text_is_drawn_and_a_missing_font_is_named(write):
    clip = '<clipPath id="c"><text y="90" style="font: bold 120px Nonesuch">H</text></clipPath>'
    picture = open_picture(write(svg(f'{clip}<g clip-path="url(#c)" font-family="Unused">{SQUARE}</g>')))
    (warning,) = picture.warnings
    assert '"Nonesuch", which is not installed' in warning
    assert 2000 < picture.thumbnail(100).getchannel("A").histogram()[255] < 6000


@pytest.mark.parametrize(("clip", "warnings"), [("circle(40%)", 1), ("false", 0), ("none", 0)])
def test_only_a_clip_that_a_browser_would_apply_gets_a_warning(write, clip, warnings):
    assert len(open_picture(write(svg(f'<g clip-path="{clip}">{SQUARE}</g>'))).warnings) == warnings


@pytest.mark.parametrize(
    ("lines", "warnings"),
    [
        ("Draw two", 1),
        ('<tspan y="20">Draw\ntwo</tspan>', 1),
        ('<tspan y="20">Draw\n</tspan><tspan y="40">two</tspan>', 0),
    ],
)
def test_framed_text_that_is_not_broken_into_lines_gets_a_warning(write, lines, warnings):
    picture = open_picture(write(svg(f'<text y="20" style="inline-size:30">{lines}</text>')))
    assert sum("text in a frame" in warning for warning in picture.warnings) == warnings


def test_compressed_and_utf16_files_are_read(write):
    for path in (write(gzip.compress(svg(SQUARE).encode()), "a.svgz"), write(svg(SQUARE).encode("utf-16"))):
        assert printed(path)[0].getpixel((9, 9)) == RED


@pytest.mark.parametrize(
    "body",
    [
        '<image width="100" height="100" href="red.png"/>',
        '<image width="100" height="100" xlink:href="{folder}/red.png"/>',
        '<image width="100" height="100" href="file://{folder}/red.png"/>',
        '<image width="100" height="100" href="{folder}/red.svg"/>',
        '<image id="red.png" width="100" height="100" href="#red.png"/>',
        '<image width="100" height="100" href="data:/../red.png"/>',
        '<image width="100" height="100" href="data:image/svg+xml;base64,{nested}"/>',
        '<filter id="f"><feImage href="{folder}/red.png"/></filter><path d="M0 0h99v99z" filter="url(#f)"/>',
        '<use href="{folder}/red.svg#red"/>',
        '<rect width="100" height="100" fill="url(red.svg#paint)"/>',
        '<style>@import "red.css";</style><rect width="100" height="100" fill="none"/>',
    ],
)
def test_no_outside_file_is_read(write, tmp_path, monkeypatch, body):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "data:").mkdir()
    for name in ("red.png", "#red.png"):
        Image.new("RGB", (9, 9), "red").save(name)
    write(
        svg(f'<linearGradient id="paint"><stop stop-color="red"/></linearGradient><g id="red">{SQUARE}</g>'), "red.svg"
    )
    write("rect {fill: red}", "red.css")
    nested = base64.b64encode(svg(f'<image width="99" height="99" href="{tmp_path}/red.png"/>').encode()).decode()
    picture = open_picture(write(svg(body.replace("{folder}", str(tmp_path)).replace("{nested}", nested))))
    assert picture.warnings
    assert picture.thumbnail(20).getchannel("R").getextrema() == (0, 0)


def doubling(first, step, times):
    return first + "".join(step.format(this=index + 1, last=index) for index in range(times))


HOSTILE = {
    "reads another file": svg("<text>&e;</text>", '<!DOCTYPE svg [<!ENTITY e SYSTEM "secret.txt">]>'),
    "could expand": svg(
        "&e9;", "<!DOCTYPE svg [" + doubling('<!ENTITY e0 "ha">', '<!ENTITY e{this} "&e{last};&e{last};">', 9) + "]>"
    ),
    "could expand past": svg("&e;" * 9000, f'<!DOCTYPE svg [<!ENTITY e "{"a" * 9000}">]>'),
    "repeats its parts": svg(
        doubling('<g id="0"/>', '<g id="{this}"><use href="#{last}"/><use href="#{last}"/></g>', 30)
    ),
    "refers to itself": svg('<g id="a"><use href="#a"/></g>'),
    "nested deeper": svg("<g>" * 200 + "</g>" * 200),
    "nested deeper than": svg(doubling('<g id="0"/>', '<use id="{this}" href="#{last}"/>', 2000)),
    "100,000 elements": svg("<g/>" * 100_001),
    "seconds to work out": svg("<style>x g g g g g g g g g g {fill: red}</style>" + "<g>" * 90 + "</g>" * 90),
    "nested too deeply": svg("<style>" + "@media all {" * 1500 + "</style>"),
    "unpacks to more": gzip.compress(bytes(51_000_000), 1),
    "damaged at line 2": svg("\n<g>"),
    "is not an SVG": "<html/>",
    "too thin": '<svg viewBox="0 0 1e8 1"/>',
}


@pytest.mark.parametrize("words", HOSTILE)
def test_a_hostile_file_is_refused(write, monkeypatch, words):
    monkeypatch.setattr(styles, "MAX_CSS_SECONDS", 0.3 if "seconds" in words else 30)
    with pytest.raises(BadValue, match=f"the picture a.svg .*{words}"):
        open_picture(write(HOSTILE[words]))


def test_a_render_that_runs_on_is_stopped_and_the_next_one_works(write, monkeypatch):
    slow = '<feMorphology radius="40"/>' * 200
    with monkeypatch.context() as patch, pytest.raises(InputError, match="seconds to draw"):
        patch.setattr(rendering, "MAX_SECONDS", 0.2)
        patch.setattr(rendering, "SECONDS_PER_MEGAPIXEL", 0)
        printed(write(svg(f'<filter id="f">{slow}</filter><g filter="url(#f)">{SQUARE}</g>')))
    assert printed(write(RENDERED["blend"]))[0].getpixel((9, 9)) == (255, 0, 255)


ODD_NUMBERS = ["", "0", "-1", "1e8", "1e-9", "1e999", "nan", "50%", "2em"]
ODD_WORDS = ["none", "inherit", "url(#a)", "url(#c)", "#p", "#y", "var(--x)", "((", "é", "M0 0z", "M0 0A"]
ODD_VALUES = [*ODD_NUMBERS, *ODD_WORDS, "scale(0)", "scale(1e8) scale(1e8)", "matrix(1 1 1 1 0 0)"]


def test_mangled_files_print_or_are_refused(write, fuzz_count, monkeypatch):
    monkeypatch.setattr("benchmarks.printing_svg.PIXELS", 24)
    chance, outcomes = random.Random(10), set()
    for _ in range(fuzz_count // 3):
        text = chance.choice([*VECTOR.values(), *RENDERED.values(), SHEET])
        for _ in range(chance.randint(1, 3)):
            start, end = chance.choice(list(re.finditer(r'(?<==")[^"]*|(?<=:)[^;"}/]*(?=[;"}])|-?\d+', text))).span()
            text = text[:start] + chance.choice(ODD_VALUES) + text[end + (chance.random() < 0.05) :]
        try:
            path = write(text)
            outcomes.add(printed(path)[1])
            open_picture(path, chance.choice(["dot", "far", "p", "y", "top"]))
        except (BadValue, InputError) as error:
            assert "a.svg" in str(error)
            outcomes.add("refused")
    assert outcomes == {True, False, "refused"}
