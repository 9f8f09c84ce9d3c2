"""Every kind of font file, fonts by name, and fonts that are damaged or hostile."""

import io
import json
import random
import shutil
import sys
from pathlib import Path

import pypdfium2 as pdfium
import pytest
import uharfbuzz as hb
from fontTools.cffLib import CFFFontSet
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont, newTable
from fontTools.ttLib.tables.sbixGlyph import Glyph
from fontTools.ttLib.tables.sbixStrike import Strike
from PIL import Image

from cardgen.drawing.colors import BLACK
from cardgen.drawing.marks import Text
from cardgen.drawing.runs import Run
from cardgen.drawing.units import PT, BadValue
from cardgen.sheets.cff import compact_font
from cardgen.sheets.pdf import Pdf
from cardgen.typeset import fonts, installed
from cardgen.typeset.fonts import load_font, package_folder

VARIABLE = package_folder(installed.NOTO_PACKAGE) / "NotoSans[wght].ttf"


def made(width=500, postscript=False, style="Regular", weight=400, points=(), **metrics):
    """A font whose A is a block of this width, and 700 tall."""
    builder = FontBuilder(1000, isTTF=not postscript)
    builder.setupGlyphOrder([".notdef", "A"])
    builder.setupCharacterMap({ord("A"): "A"})
    pens = {name: T2CharStringPen(900, None) if postscript else TTGlyphPen(None) for name in (".notdef", "A")}
    pens["A"].moveTo((0, 0))
    for point in [(0, 700), (width, 700), (width, 0), *points]:
        pens["A"].lineTo(point)
    pens["A"].closePath()
    if postscript:
        builder.setupCFF("Block", {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    else:
        builder.setupGlyf({name: pen.glyph() for name, pen in pens.items()})
    builder.setupHorizontalMetrics(dict.fromkeys(pens, (900, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Block", "styleName": style, "fullName": f"Block {style}"})
    builder.setupOS2(**{"usWeightClass": weight, "fsType": 0, **metrics})
    builder.setupPost()
    return builder.font


@pytest.fixture
def ink_width(build):
    """How wide a letter prints, in thousandths of the font size."""

    def run(template=None, text="A", **keys):
        box = {"text": text, "inset": 5, "size": 50 / PT, **keys}
        left, _, right, _ = build(front=json.dumps([box]), template=template).pdf.inked(below=128)
        return pytest.approx((right - left) * 20, abs=5)

    return run


@pytest.fixture
def font_folder(tmp_path, monkeypatch):
    """Stands for the computer's own font folders."""
    monkeypatch.setattr(installed, "font_folders", lambda: [tmp_path / "fonts", tmp_path / "absent"])
    (tmp_path / "fonts" / "deep").mkdir(parents=True)
    for remembered in (installed.in_font_folders, fonts.installed_family):
        remembered.cache_clear()
    yield tmp_path / "fonts" / "deep"
    for remembered in (installed.in_font_folders, fonts.installed_family):
        remembered.cache_clear()


def test_postscript_outlines(ink_width):
    made(400, postscript=True).save("own.otf")
    assert ink_width("fonts: {own: own.otf}", font="own") == 400


def with_blank(font, letter):
    font.setGlyphOrder([*font.getGlyphOrder(), "blank"])
    font["glyf"]["blank"], font["hmtx"]["blank"] = TTGlyphPen(None).glyph(), (900, 0)
    for table in font["cmap"].tables:
        table.cmap = {ord("B"): "A", ord(letter): "blank"}
    return font


def test_a_letter_that_a_font_leaves_blank_comes_from_the_next_font(ink_width):
    with_blank(made(), "A").save("trial.ttf")
    made(300).save("next.ttf")
    assert ink_width("fonts: {own: trial.ttf}\nfallback_fonts: [next.ttf]", font="own") == 300


@pytest.mark.parametrize(("width", "printed"), [(0, 300), (400, 400)])
def test_a_letter_that_claims_no_width_is_judged_by_its_outline(ink_width, width, printed):
    icons = TTFont(io.BytesIO(saved(with_blank(made(), "A"))), recalcBBoxes=False)
    icons["glyf"]["blank"] = glyph = made(width)["glyf"]["A"]
    glyph.xMax = 0
    icons.save("icons.ttf")
    made(300).save("next.ttf")
    assert ink_width("fonts: {own: icons.ttf}\nfallback_fonts: [next.ttf]", font="own") == printed


@pytest.mark.parametrize(("encoding", "is_symbol"), [(0, True), (1, False)])
def test_a_symbol_font_has_the_signs_that_windows_types(tmp_path, encoding, is_symbol):
    font = made()
    font["cmap"].tables = [table := font["cmap"].getcmap(3, 1)]
    table.platEncID, table.cmap = encoding, dict.fromkeys((0xF041, 0xF081, 0xF08C, 0xF092), "A")
    font.save(tmp_path / "own.ttf")
    own = load_font(tmp_path / "own.ttf")
    assert own.has("AŒ’") == own.has("’") == is_symbol and not own.has("“")
    if is_symbol:
        for word in (own.shape("AŒ’"), own.unshaped("AŒ’")):
            assert [(each.text, each.glyphs[0][0]) for each in word.clusters] == [("A", 1), ("Œ", 1), ("’", 1)]


@pytest.mark.parametrize("metrics", [{"version": 1, "sTypoAscender": 950}, {"sCapHeight": 0}])
def test_capitals_are_centred_in_a_font_that_does_not_state_their_height(build, metrics):
    font = made(**metrics)
    font["glyf"]["A"].coordinates.scale((1, 5 / 7))
    for table in font["cmap"].tables:
        table.cmap = {ord("H"): "A"}
    font.save("own.ttf")
    box = {"text": "H", "font": "own", "inset": 5, "size": 50 / PT, "valign": "middle"}
    _, top, _, bottom = build(front=json.dumps([box]), template="fonts: {own: own.ttf}").pdf.inked(below=128)
    assert (top, bottom) == pytest.approx((44 - 12.5, 44 + 12.5), abs=0.3)


@pytest.mark.parametrize(("stop", "lends"), [(None, False), (600, False), (100, True)])
def test_only_a_text_font_lends_its_letters_unasked(ink_width, stop, lends):
    made().save("title.ttf")
    other = with_blank(made(300), ".")
    if stop:
        other["glyf"]["blank"] = made(700)["glyf"]["A"]
        other["glyf"]["blank"].coordinates.scale((stop / 700, stop / 700))
    for table in other["cmap"].tables:
        table.cmap[0xE600] = "A"
    other.save("other.ttf")
    template = "fonts: {title: title.ttf, other: other.ttf}"
    assert ink_width(template, text="B", font="title") == (300 if lends else ink_width(text="B").expected)
    assert ink_width(template, text="\ue600", font="title") == 300


def test_a_color_font_lends_no_digits_or_spaces():
    emoji = fonts.color_emoji_family()
    if emoji is None:
        pytest.skip("needs the emoji extra")
    known = fonts.Fonts({}, [emoji])
    main = known.family("Marcellus")
    assert list(known.candidates(main))[:3] == [main, known.family("Fira Sans"), emoji]


def test_blank_letters_still_spell_an_icon(ink_width):
    icons = with_blank(made(400), "o")
    addOpenTypeFeaturesFromString(icons, "feature liga { sub blank blank by A; } liga;")
    icons.save("icons.ttf")
    assert ink_width("fonts: {own: icons.ttf}", text="oo", font="own") == 400


def test_text_in_an_svg_takes_the_template_s_font_files(build):
    font = made(400)
    font["name"].setName("Block-Regular", 6, 3, 1, 0x409)  # resvg reads no font without a PostScript name.
    font.save("own.ttf")
    text = '<text y="90" font-family="Block" font-size="100">A</text>'
    Path("a.svg").write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{text}</svg>')
    front = "[{picture: a.svg, box: [5, 5, 50, 50]}]"
    assert "list its file under" in build(front=front).err
    outcome = build(front=front, template="fallback_fonts: [own.ttf]")
    assert not outcome.err and outcome.pdf.inked(below=128) == pytest.approx((5, 15, 25, 50), abs=0.3)


def test_a_collection_gives_its_first_font_or_the_one_asked_for(build, ink_width):
    collection = TTCollection()
    collection.fonts = [made(300), made(600, style="Wide")]
    collection.save("own.ttc")
    for name, width in (("own.ttc", 300), ("own.ttc#2", 600), ("own.ttc#Block Wide", 600)):
        assert ink_width(f'fonts: {{own: "{name}"}}', font="own") == width
    outcome = build(front="[{text: A}]", template='fonts: {own: "own.ttc#3"}')
    assert outcome.status == 2 and 'It has "Block Regular", "Block Wide"' in outcome.err


def test_a_font_of_pictures_prints_in_color(build):
    font, strike, picture = made(), Strike(ppem=100), io.BytesIO()
    Image.new("RGB", (40, 70), "blue").save(picture, "PNG")
    strike.glyphs["A"] = Glyph(glyphName="A", graphicType="png ", imageData=picture.getvalue())
    font["sbix"] = newTable("sbix")
    font["sbix"].strikes[100] = strike
    font.save("own.ttf")
    front = json.dumps([{"text": "A", "font": "own", "inset": 5, "size": 50 / PT}])
    pdf = build(front=front, template="fonts: {own: own.ttf}").pdf
    assert pdf.inked() == pytest.approx((5, 12.5, 25, 47.5), abs=0.2) and pdf.color(15, 30) == (0, 0, 255)


def stem(weight):
    font = hb.Font(hb.Face(hb.Blob.from_file_path(VARIABLE)))
    font.set_variations({"wght": weight})
    return font.get_glyph_extents(font.get_nominal_glyph(ord("l"))).width


@pytest.mark.parametrize(
    ("keys", "weight"),
    [({}, 400), ({"bold": True}, 700), ({"text": "**l**"}, 700), ({"weight": 560}, 560), ({"weight": "thin"}, 100)],
)
def test_a_variable_font_prints_at_the_weight_asked_for(ink_width, keys, weight):
    shutil.copy(VARIABLE, "own.ttf")
    assert ink_width("fonts: {own: own.ttf}", **{"text": "l", "font": "own", **keys}) == stem(weight)


def test_a_variable_font_whose_default_is_thin_prints_regular(ink_width):
    font = TTFont(VARIABLE)
    axis = font["fvar"].axes[0]
    axis.minValue, axis.defaultValue, axis.maxValue = 50, 100, 400  # So its heaviest is now called regular.
    font.save("own.ttf")
    assert ink_width("fonts: {own: own.ttf}", text="l", font="own") == stem(900)


def test_a_variable_italic_gives_bold_italics_too(build):
    shutil.copy(VARIABLE, "own.ttf")
    shutil.copy(VARIABLE.with_name("NotoSans-Italic[wght].ttf"), "slanted.ttf")
    pdf = build(
        front="[{text: '***A***', font: own}]", template="fonts: {own: {regular: own.ttf, italic: slanted.ttf}}"
    ).pdf
    assert "NotoSans-wght700-Italic" in pdf.fonts()


def test_a_package_with_a_variable_font(ink_width, tmp_path, monkeypatch):
    package = tmp_path / "fontpkg_made_up"
    package.mkdir()
    (package / "__init__.py").touch()
    shutil.copy(VARIABLE, package / "a.ttf")
    (package / "metadata.json").write_text('{"files": [{"path": "a.ttf", "style": "normal", "weight": null}]}')
    monkeypatch.syspath_prepend(tmp_path)
    assert ink_width(text="l", font="Made Up") == stem(400)
    assert ink_width(text="l", font="Made Up Extra Bold") == stem(800)


def test_weight_chooses_among_a_familys_files(build):
    pdf = build(front="[{text: A **b**, weight: 300, inset: 5}, {text: c, weight: black, inset: 15}]").pdf
    assert pdf.fonts() == {f"FiraSans-{style}" for style in ("Light", "Bold", "Black", "Regular")}


def test_an_installed_font_is_found_by_name(build, ink_width, font_folder):
    made(300).save(font_folder / "r.TTF")
    made(600, postscript=True, style="Bold", weight=700).save(font_folder / "b.otf")
    made(100, style="Narrow", usWidthClass=3).save(font_folder / "a.ttf")
    (font_folder / "broken.ttf").write_bytes(b"\0\1\0\0" + bytes(range(200)))
    assert ink_width(font="block") == 300
    assert ink_width(font="Block", bold=True) == 600
    assert ink_width("fonts: {title: Block Narrow}", font="title") == 100
    assert 'Did you mean "Block"?' in build(front="[{text: A, font: Blokc}]").err
    assert 'Did you mean "Block"?' in build(front="[{text: A}]", template="fallback_fonts: [Blokc]").err


@pytest.mark.parametrize(
    ("system", "folders"),
    [
        ("win32", ["own/Microsoft/Windows/Fonts", "win/Fonts"]),
        ("darwin", ["~/Library/Fonts", "/Library/Fonts", "/System/Library/Fonts"]),
        ("linux", ["own/fonts", "~/.fonts", "/a/fonts", "/b/fonts"]),
    ],
)
def test_each_systems_font_folders(monkeypatch, system, folders):
    wanted = [Path(folder).expanduser() for folder in folders]
    for name, value in {
        "LOCALAPPDATA": "own",
        "WINDIR": "win",
        "XDG_DATA_HOME": "own",
        "XDG_DATA_DIRS": "/a:/b",
    }.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(sys, "platform", system)
    assert installed.font_folders() == wanted


def test_another_reader_finds_the_same_outlines_in_the_embedded_font():
    font = load_font(VARIABLE, 800)
    clusters = font.shape("Q&g").clusters
    embedded = CFFFontSet()
    embedded.decompile(io.BytesIO(compact_font("A", [(1500, font.charstring(each)) for each in clusters])), None)
    for name, cluster in zip(embedded[0].charset, clusters, strict=True):
        pen, charstring = BoundsPen(None), embedded[0].CharStrings[name]
        charstring.draw(pen)
        left, top, width, height = font.harfbuzz.get_glyph_extents(cluster.glyphs[0][0])
        assert pen.bounds == pytest.approx((left, top + height, left + width, top), abs=2) and charstring.width == 1500


def test_a_letter_too_long_for_a_charstring_is_straightened_until_it_fits(ink_width):
    font, pen = made(), TTGlyphPen(None)
    for x, y in ((x, y) for x in range(0, 400, 8) for y in range(0, 400, 8)):  # 10,000 curves.
        pen.qCurveTo((x, y), (x, y + 8), (x + 8, y + 8), (x + 8, y), None)
        pen.closePath()
    font["glyf"]["A"] = pen.glyph()
    font.save("own.ttf")
    loaded = load_font(Path("own.ttf"))
    assert len(loaded.charstring(loaded.shape("A").clusters[0])) < 2**16
    assert ink_width("fonts: {own: own.ttf}", font="own") == 400


def saved(font):
    font.save(data := io.BytesIO())
    return data.getvalue()


def without(font, table):
    data = saved(font)
    return data.replace(table, b"zzzz", 1)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"", "is not a TrueType or OpenType font"),
        (lambda: b"wOF2" + bytes(200), "is a web font"),
        (lambda: b"OTTO" + bytes(200), "is damaged: it has no cmap table"),
        (lambda: saved(made())[:400], "is damaged: it is cut short"),
        (lambda: without(made(), b"loca"), "is damaged: all its letters are blank"),
        (lambda: saved(made(fsType=2)), "not to be embedded"),
        (lambda: saved(made(30_000)), "is damaged: a letter's outline lies far outside"),
        (lambda: saved(made(points=[(step % 400, step % 2) for step in range(21_000)])), "20,000 lines and curves"),
        (lambda: saved(made(points=[(step % 2 * 400, step % 3) for step in range(17_000)])), "too intricate for a PDF"),
    ],
)
def test_a_font_that_cannot_be_used_is_named(build, make, message):
    Path("own.ttf").write_bytes(make())
    outcome = build(front="[{text: A, font: own}]", template="fonts: {own: own.ttf}")
    assert outcome.status == 2 and "own.ttf" in outcome.err.lower() and message in outcome.err
    assert not Path("out.pdf").exists()


@pytest.mark.parametrize(("doublings", "message"), [(7, "more than 32 glyphs"), (30, "never end")])
def test_a_font_that_multiplies_its_glyphs_is_refused(tmp_path, doublings, message):
    font = made()
    lookups = "".join(f"lookup l{step} {{ sub A by A A; }} l{step};" for step in range(doublings))
    FontBuilder(font=font).addOpenTypeFeatures(f"feature ccmp {{ {lookups} }} ccmp;")
    font.save(tmp_path / "own.ttf")
    with pytest.raises(BadValue, match=message):
        load_font(tmp_path / "own.ttf").shape("A")


@pytest.mark.parametrize("kind", ["truetype", "postscript", "variable"])
def test_a_mangled_font_prints_or_is_refused(tmp_path, fuzz_count, kind):
    hebrew = VARIABLE.with_name("NotoSansHebrew[wght].ttf")
    sound = hebrew.read_bytes() if kind == "variable" else saved(made(postscript=kind == "postscript"))
    chance, outcomes = random.Random(kind), set()
    for turn in range(fuzz_count):
        data = bytearray(sound)
        for _ in range(chance.choice([1, 4, len(data) // 50])):
            data[chance.randrange(chance.choice([300, len(data)]))] = chance.choice([0, 255, chance.randrange(256)])
        (path := tmp_path / f"{turn}.ttf").write_bytes(data)
        try:
            font = load_font(path, 700)
            words = [font.shape("שָׁלוֹם", is_rtl=True), font.shape("AA")]
        except BadValue as error:
            outcomes.add("refused")
            assert path.name in str(error)
        else:
            pdf = Pdf("")
            pdf.add_page((30, 10), [Text([Run(1, 8, "", font, 5, BLACK, words=words)])])
            with pdfium.PdfDocument(pdf.data()) as document:
                outcomes.add(document[0].render().width)
    assert outcomes == {"refused", 86}
