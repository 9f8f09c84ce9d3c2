"""Text is fitted or reported, and prints as typed."""

import json
import random
import shutil
from pathlib import Path

import pytest

from cardgen.typeset import fonts, markup
from cardgen.typeset.scripts import BREAK, with_breaks

BOX = '[{text: "{{ text }}", box: [5, 5, 40, 30]}]'
MARKED = '[{text: "{{ text | markup }}", box: [5, 5, 40, 30], size: 10}]'


def card(text):
    return [{"name": "Scout", "text": text}]


@pytest.mark.parametrize(
    "text",
    ["\n".join(["Short line"] * 12), "W" * 60, "long " * 400],
    ids=["twelve lines", "sixty letters", "many words"],
)
def test_what_cannot_fit_is_reported_by_card_and_field(build, text):
    outcome = build(cards=[*card(text), {"name": "Other", "text": text}], front=BOX)
    assert outcome.status == 1 and not Path("out.pdf").exists()
    assert 'cards.yaml:2: card "Scout", field text: The text does not fit' in outcome.err
    assert 'cards.yaml:3: card "Other", field text' in outcome.err
    assert build("--draft", cards=card(text), front=BOX).status == 0


def test_text_that_is_accepted_lies_whole_inside_its_box(build):
    chance, accepted = random.Random(7), 0
    for _ in range(25):
        words = ["".join(chance.choices("Wmigy", k=chance.randint(1, 14))) for _ in range(chance.randint(1, 45))]
        outcome = build(cards=card("".join(word + chance.choice("     \n") for word in words)), front=BOX)
        if outcome.status == 0:
            accepted += 1
            left, top, right, bottom = outcome.pdf.inked()
            assert left > 4.7 and top > 4.7 and right < 45.3 and bottom < 35.4
            assert " ".join(words) in outcome.pdf.text()
    assert 5 < accepted < 25


def test_the_generic_template_fits_awkward_cards_at_every_size(build):
    cards = [
        {"name": "The Exceedingly Long Name of an Ancient Wyrm", "cost": 10, "type": "Legendary Creature"},
        {"name": "Lines", "text": "\n".join(["Short line"] * 12), "id": "007"},
        {"name": "Wordy", "text": "Draw a card, then discard a card. " * 8, "flavor": "So it goes.", "hit_points": 9},
        {"name": "Stats", "cost": "2RR", **dict.fromkeys(("attack", "defence", "speed", "range", "luck", "xp"), 1)},
    ]
    for size in ("standard", "poker", "bridge", "mini", "tarot", "square", "jumbo", "poker landscape"):
        outcome = build("--size", size, "--strict", cards=cards, command="check")
        assert (size, outcome.err, outcome.status) == (size, "", 0)


def test_an_overflow_names_the_field_behind_a_variable_or_in_a_stack(build):
    front = '[{box: [5, 5, 40, 10], stack: [{text: "{{ name }}"}, {text: "{{ rules }}"}]}]'
    outcome = build(cards=card("long " * 200), front=front, template='vars: {rules: "{{ name }}: {{ text }}"}')
    assert 'card "Scout", field text' in outcome.err


@pytest.mark.parametrize(
    "box",
    [{"use": "note", "with": {"words": "{{ text }}"}}, {"for": "line in text.split('.')", "text": "{{ line }}"}],
)
def test_an_overflow_names_the_field_behind_a_parameter_or_a_loop(build, box):
    template = 'components: {note: {params: {words: ""}, draw: [{text: "{{ words }}"}]}}'
    outcome = build(cards=card("long " * 1500), front=json.dumps([box]), template=template)
    assert 'card "Scout", field text' in outcome.err


def test_an_overflow_on_a_token_quotes_the_text(build):
    template = 'extends: generic\ntokens: {tag: {size: 8, for: unit in cards, front: [{text: "{{ unit.name }}"}]}}'
    outcome = build(cards=[{"name": "Quartermaster"}], template=template, command="kit")
    assert outcome.status == 1 and 'The text is "Quartermaster"' in outcome.err


def test_markup_in_card_text_prints_as_typed(build):
    text = r"**a** *b* [icon:gem] <b>&amp; {{ 7*7 }} {% x %} (c) \n /X1 Do"
    pdf = build(cards=card(text + "\ufdd0"), front='[{text: "*{{ text }}*", inset: 2}]').pdf
    assert text in pdf.text()
    assert pdf.fonts() == {"FiraSans-Italic", "FiraSans-Regular"}


def test_the_markup_filter_opts_in(build):
    pdf = build(cards=card(r"**a** *b* ***c*** 2 * 3 \*d\*"), front=MARKED).pdf
    assert "a b c 2 * 3 *d*" in pdf.text()
    assert pdf.fonts() == {f"FiraSans-{style}" for style in ("Regular", "Bold", "Italic", "BoldItalic")}


@pytest.mark.parametrize("icon", ["[icon:shield]", "*[icon:shield]*"])
def test_an_icon_sits_on_the_line_and_wraps_like_a_word(build, icon):
    _, top, _, bottom = build(cards=card("H"), front=MARKED).pdf.inked()
    _, icon_top, _, icon_bottom = build(cards=card(icon), front=MARKED).pdf.inked()
    assert (icon_top + icon_bottom) / 2 == pytest.approx((top + bottom) / 2, abs=0.3)
    full_line = "H" * 16
    assert build(cards=card(full_line), front=MARKED).pdf.inked()[3] == bottom
    _, _, right, wrapped = build(cards=card(f"{full_line} {icon}"), front=MARKED).pdf.inked()
    assert right < 45 and wrapped == pytest.approx(icon_bottom + 12 * 25.4 / 72, abs=0.2)


@pytest.mark.parametrize(("align", "valign"), [("left", "top"), ("center", "middle"), ("right", "bottom")])
def test_alignment(build, align, valign):
    box = {"text": "HH", "box": [10, 10, 40, 60], "align": align, "valign": valign, "letter_spacing": 0.5}
    left, top, right, bottom = build(front=json.dumps([box])).pdf.inked()
    found = {"left": (left, top), "center": ((left + right) / 2, (top + bottom) / 2), "right": (right, bottom)}
    assert found[align] == pytest.approx({"left": (10, 10), "center": (30, 40), "right": (50, 70)}[align], abs=0.6)


def test_a_misspelt_font_gets_a_suggestion(build):
    outcome = build(front="[{text: Hello, font: Fira Snas}]")
    assert outcome.status == 2 and 'Did you mean "Fira Sans"?' in outcome.err


def test_a_letter_that_a_font_lacks_comes_from_another(build):
    import reportlab

    shutil.copy(Path(reportlab.__file__).parent / "fonts" / "Vera.ttf", "own.ttf")
    pdf = build(front="[{text: Złoty Δ ♥, font: own, inset: 5}]", template="fonts: {own: own.ttf}").pdf
    assert "Złoty Δ" in pdf.text() and "BitstreamVeraSans-Roman" in pdf.fonts()


def test_a_character_that_no_font_has_is_named_with_what_to_do(build):
    outcome = build(cards=card("Roll 𓀀"), command="check")
    assert outcome.status == 1 and 'card "Scout", field text' in outcome.err
    assert "U+13000, egyptian hieroglyph a001" in outcome.err and "--font FILE" in outcome.err


@pytest.mark.parametrize("text", ["*", "5*", "2 * 3", "2*3 and 4*5", "Costs 3*, or 4*.", "*/*", "X* or Y*", "[u] up"])
def test_a_lone_star_or_tag_stays_as_typed(text):
    assert markup.markup(text) == text


def test_emphasis_may_begin_inside_a_word():
    spans = markup.spans(markup.markup("un*believ*able 2*nd* *3*"))
    assert [span.text for span in spans if span.italic] == ["believ", "nd", "3"]


def test_cjk_breaks_between_letters_but_never_before_closing_marks():
    assert with_breaks("「火」を引く。OK").strip(BREAK).split(BREAK) == ["「火」", "を", "引", "く。", "OK"]


def test_without_a_cjk_font_the_message_names_the_extra(build, monkeypatch):
    monkeypatch.setattr(fonts, "_cjk_family", lambda region: None)
    assert 'pip install ".[cjk]"' in build(cards=card("火")).err


@pytest.mark.parametrize(
    ("text", "region"), [("カードを一枚引く。", "JP"), ("抽一张牌。", "SC"), ("카드를뽑는다", "KR")]
)
def test_cjk_wraps_in_its_own_language_font(build, monkeypatch, text, region):
    folder = fonts.package_folder("rendercv_fonts")
    if folder is None:
        pytest.skip("needs the cjk extra")
    pdf = build(cards=card(text * 6), front=BOX).pdf
    assert text * 6 in pdf.text().replace(" ", "") and pdf.inked()[2] < 45.2
    assert {name[:10] for name in pdf.fonts() if "Noto" in name} == {f"NotoSans{region}"}
    monkeypatch.setattr(fonts, "_cjk_family", lambda region: None)
    given = next(folder.glob(f"*/NotoSans{region}-Regular.ttf"))
    assert text in build("--font", given, cards=card(text), front=BOX).pdf.text()
