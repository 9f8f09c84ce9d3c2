"""What a designer types before reading the manual either works or gets a message that says what to do."""

import json
from pathlib import Path

import pytest
from PIL import Image


@pytest.fixture
def owl(cardgen):
    Path("Art").mkdir()
    Image.new("RGB", (700, 700), "navy").save("Art/Owl.PNG")


@pytest.mark.parametrize("key", ["line", "lines", "file", "place", "items", "values", "copy", "pop", "title"])
def test_a_key_is_only_ever_the_designers_own(build, key):
    text = (
        f"<{{{{ own.{key} }}}}|{{{{ bare.{key} }}}}|{{{{ bare['{key}'] }}}}|{{{{ row.{key} }}}}|{{{{ card.{key} }}}}>"
    )
    template = f"vars: {{own: {{{key}: mine}}, bare: {{a: 1}}, row: [1]}}"
    assert "<mine||||>" in build(front=json.dumps([{"text": text}]), template=template).pdf.text()


def test_a_method_is_called_even_if_a_field_has_its_name_or_is_missing(build):
    text = "{{ 'items' in card.keys() }} {{ card.items() | length > 2 }} <{{ flavor.upper() }}>"
    assert "true true <>" in build(front=json.dumps([{"text": text}]), cards=[{"name": "A", "items": 2}]).pdf.text()


def test_columns_with_other_usual_headings_are_printed(cardgen, owl):
    Path("cards.csv").write_text("Name,Card Type,Description,Flavour,Image\nOwl,Bird,Draw two.,Hoo.,Art/Owl.PNG\n")
    outcome = cardgen("sheets", "cards.csv", "-o", "out.pdf")
    assert "Bird Draw two. Hoo." in outcome.pdf.text() and len(outcome.pdf.pictures()) == 1 and not outcome.err


def test_a_fault_is_reported_under_the_designers_own_heading(build):
    assert 'card "Owl", field effect: The text does not fit' in build(cards=[{"name": "Owl", "effect": "W" * 99}]).err


def test_another_heading_never_displaces_a_field(build):
    outcome = build(cards=[{"name": "A", "text": "Shown."}, {"name": "B", "description": "Secret.", "image": "a wolf"}])
    assert "Secret" not in outcome.pdf.text() and outcome.err.count("never shows") == 2
    front = '[{text: "<{{ text }}> {{ description }}"}]'
    assert "<> Once." in build(cards=[{"name": "A", "description": "Once."}], front=front).pdf.text()


@pytest.mark.parametrize("art", ["art/owl.png", "ART\\OWL.PNG"])
def test_a_file_is_found_in_any_letter_case(build, owl, art):
    assert len(build(cards=[{"name": "Owl", "art": art}]).pdf.pictures()) == 1


@pytest.mark.parametrize("art", ["Owl.PNG", "owl", "Art/Owl.jpg", "Art/Olw.PNG", "pictures/Owl.PNG"])
def test_a_missing_picture_gets_the_path_that_works(build, owl, art):
    outcome = build(cards=[{"name": "Owl", "art": art}])
    assert outcome.status == 2 and 'in this folder. Did you mean "Art/Owl.PNG"?\n' in outcome.err


def test_a_misspelt_font_is_reported_once_in_the_template(build):
    outcome = build(cards=[{"name": "A"}, {"name": "B"}], front='[{text: "{{ name }}", font: Fira Snas}]')
    assert outcome.err.count("error:") == 1 and "template.yaml:3: field font: Unknown font" in outcome.err


def test_a_printing_key_that_does_nothing_gets_a_warning(build):
    cards = [{"name": "A", "print": {"colour": "red", "icon": "gem", "size": "mini"}}, {"name": "B", "print": "no"}]
    first, second = build(cards=cards).err.splitlines()
    assert first.endswith('card "A", field print.colour: The template never reads this. Did you mean "color"?')
    assert 'card "B", field print: This is ignored' in second


def test_a_colour_without_quotes_is_named(build):
    assert 'a colour needs quotes: "#c0392b"' in build(front="[{fill: #c0392b}]").err


def test_a_pdf_is_never_given_a_pictures_name(build):
    outcome = build("-o", "cards.png")
    assert outcome.status == 2 and "cardgen export" in outcome.err and not Path("cards.png").exists()


@pytest.mark.parametrize("flag", [("--flip", "short"), ("--offset", "1,1")])
def test_duplex_flags_without_duplex_get_a_warning(build, flag):
    assert "--backs duplex" in build(*flag).err
    assert not build(*flag, "--backs", "duplex").err


def test_backs_that_look_alike_are_stored_once(cardgen):
    def drawings(backs):
        return cardgen("sheets", "panomachea", "--backs", backs, "-o", "out.pdf").pdf.data.count(b"/Subtype /Form")

    assert drawings("duplex") - drawings("none") == 3


@pytest.mark.parametrize("front", [None, '[{text: "{{ text }}"}]'])
def test_a_draft_leaves_out_only_the_letter_that_no_font_has(build, front):
    cards = [{"name": name, "text": "Pay 2𓀀s to draw."} for name in "AB"]
    outcome = build(cards=cards, front=front)
    assert outcome.status == 2 and outcome.err.count("U+13000") == 2
    assert build("--draft", cards=cards, front=front).pdf.text().count("Pay 2 s to draw.") == 2


@pytest.mark.parametrize("command", ["sheets", "kit"])
def test_changes_to_only_one_card_list_no_other(build, command):
    Path("old.yaml").write_text("cards: [{name: Owl, cost: 1}, {name: Fox, cost: 1}, {name: Elk}]")
    cards = [{"name": "Owl", "cost": 2}, {"name": "Fox", "cost": 2}]
    outcome = build("--changed-since", "old.yaml", "--only", "owl", cards=cards, command=command)
    assert outcome.out.startswith("Print:\n  1 Owl (changed)\nTake out of the deck:\n  1 Owl (changed)\nWrote")
