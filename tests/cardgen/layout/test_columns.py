"""Other people's columns on the generic card, columns that change nothing, and whose fault a slip is."""

import json
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

from cardgen.layout.design import Design
from cardgen.template.prose import prose
from cardgen.typeset import markup


@pytest.fixture
def table(cardgen):
    def run(text, *flags, template=None):
        Path("c.csv").write_text(text, encoding="utf-8")
        if template:
            Path("t.yaml").write_text(template)
        return cardgen("sheets", "c.csv", "-o", "out.pdf", *flags, *["--template", "t.yaml"] * bool(template))

    return run


def paint(name, color):
    Image.new("RGB", (504, 704), color).save(name)


def test_every_column_has_a_place_but_the_designers_own(table):
    heading = "Name,Hit Points,Faction,Unique,Bonus1 Num,Bonus1 Type,Snark,Notes\n"
    outcome = table(heading + 'Scout,7,Elves,TRUE,2,take_wood,"""Not again.""",too weak\n')
    assert "Faction: Elves" in outcome.pdf.text()
    assert 'Unique Bonus 1: 2 × take wood "Not again." 7 hit points' in outcome.pdf.text()
    note, warning = outcome.err.splitlines()
    assert '"snark" for flavour text' in note and "field notes: The template never shows" in warning


def test_a_title_in_json_is_the_name_unless_the_template_uses_it(cardgen):
    Path("c.json").write_text('[{"Title": "Scout", "Type": "unit"}]')
    outcome = cardgen("sheets", "c.json", "-o", "out.pdf")
    assert outcome.pdf.text().startswith("Scout") and '"title" for the name' in outcome.err
    Path("t.yaml").write_text("cards: {default: {front: [{text: '{{ name }}/{{ card.title }}/{{ type }}'}]}}")
    assert "/Scout/unit" in cardgen("sheets", "c.json", "--template", "t.yaml", "-o", "out.pdf").pdf.text()


def test_each_source_may_have_its_own_heading_for_a_field(table):
    Path("d.json").write_text('[{"Title": "Owl", "Description": "Hoot."}]')
    outcome = table("Name,Text\nScout,Draw.\n", "d.json")
    assert "Hoot." in outcome.pdf.text() and ":" not in outcome.pdf.text() and "warning" not in outcome.err


def test_an_art_column_with_no_file_names_prints_as_words(table):
    outcome = table("Name,Art\nFunke,Zauber\nWolf,Tier\n")
    assert "Art: Zauber" in outcome.pdf.text() and "names no picture files" in outcome.err
    assert table("Name,Art\nFunke,funke.png\nWolf,Tier\n").status == 2


@pytest.mark.parametrize("size", ["standard", "mini"])
def test_long_labels_that_start_alike_stay_apart(table, size):
    text = table("Name,A,B,Provided Session,Provided Security\nLink,1,2,4,5\n", "--size", size).pdf.text()
    assert "4 provided session 5 provided security" in text


def test_columns_can_be_hidden_and_shown(cardgen):
    Path("c.yaml").write_text("print: {hide: [Set Code], show: notes}\ncards: [{name: A, set code: X1, notes: Hi}]")
    outcome = cardgen("sheets", "c.yaml", "-o", "out.pdf")
    assert ("Notes: Hi" in outcome.pdf.text(), "X1" in outcome.pdf.text(), outcome.err) == (True, False, "")


def test_a_field_that_an_extending_template_places_is_not_shown_twice(table):
    template = "extends: generic\ncards: {default: {front: {mine: {text: '{{ faction }}', box: [5, 70, 30, 8]}}}}"
    assert table("Name,Faction\nScout,Elves\n", template=template).pdf.text().count("Elves") == 1


def test_other_columns_never_make_a_card_overflow(table):
    outcome = table(f"Name,Text,Story\nScout,Draw.,{'word ' * 900}\n")
    assert "Draw." in outcome.pdf.text() and "There is no room for story" in outcome.err
    outcome = table("Name,Text,Sign\nScout,Draw.,𓀀\n")
    assert outcome.status == 0 and "field sign: No font has" in outcome.err


def test_a_back_column_gives_pictures_or_words(table):
    paint("red.png", "red")
    assert table("Name,Back\nHeron,red.png\n", "--backs", "duplex").pdf.color(30, 40, page=1) == (255, 0, 0)
    assert 'Only the backs show "back"' in table("Name,Back\nHeron,red.png\n").err
    assert 'field back: There is no file "rde.png"' in table("Name,Back\nHeron,rde.png\n", "--backs", "duplex").err
    assert table("Name,Back\nHeron,Birds\n", "--backs", "duplex").pdf.text(1).startswith("Birds")


def test_a_front_column_is_the_whole_face_and_what_it_covers_is_named(table):
    paint("red.png", "red")
    outcome = table("Name,Front,Text\nHeron,red.png,Wades.\n")
    assert outcome.pdf.color(30, 5) == (255, 0, 0) and "field text: The template never shows" in outcome.err


def test_colours_and_pictures_are_known_under_any_heading(table):
    paint("lime.png", "lime")
    paint("blue.png", "blue")
    pdf = table("Name,Frame,Photo,Badge\nHeron,#ff0000,lime.png,blue.png\n").pdf
    assert (pdf.color(1, 40), pdf.color(30, 40), pdf.color(31.5, 79)) == ((255, 0, 0), (0, 255, 0), (0, 0, 255))
    outcome = table("Rank,Symbol\n2,art/club.png\n")
    assert "2 club" in outcome.pdf.text() and 'There is no picture "art/club.png"' in outcome.err


def test_an_svg_is_art_and_is_not_cropped(table):
    Path("a.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 9"><path d="M0 0h1v9H0z"/></svg>')
    pdf = table("Name,Image\nPeak,a.svg\n").pdf
    assert (pdf.color(31.5, 45), pdf.color(10, 45)) == ((0, 0, 0), (255, 255, 255))


def test_cards_without_a_name_or_with_the_same_one(table, cardgen):
    outcome = table("Suit,Rank\nCups,XX\nCups,X\n")
    assert (
        outcome.pdf.text().startswith("Cups XX Cups suit XX rank Cups X Cups suit X rank")
        and "warning" not in outcome.err
    )
    assert cardgen("kit", "c.csv", "-o", "out.pdf").pdf.text().count("suit") == 2
    rows = "Name,Value\nGold,17\nIron,5\nGold,28\n"
    for only, values in (("gold", [1, 0, 1]), ("Gold (2)", [0, 0, 1])):
        text = table(rows, "--only", only).pdf.text()
        assert [text.count(f"{value} value") for value in (17, 5, 28)] == values
    text = cardgen("kit", "c.csv", "-o", "out.pdf").pdf.text()
    assert "17 value" in text and "28 value" in text


def test_a_blank_cell_is_empty_even_under_a_built_in_name(table):
    template = "cards: {default: {front: [{text: '{{ name }} <{{ cards }}> <{{ players }}>', inset: 5}]}}"
    assert (
        "Smith <2> <3+> Moat <> <>" in table("Name,Cards,Players\nSmith,2,3+\nMoat,,\n", template=template).pdf.text()
    )
    assert "Moat <> <>" in table("Name,Cards,Players\nMoat,,\n", template=template).pdf.text()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("**Wading.** Take *one* or _two_, ***now***.", "<Wading.< Take /one/ or /two/, </now</."),
        ("[icon:gem] [icon:nothing] [color:nope]", "@gem [icon:nothing] [color:nope]"),
        *((text, text) for text in ("Deal * damage", "2*3 and 4*5", "*/*", "Gain 1*. Lose 2*.", "a_b_c", "____ wins")),
    ],
)
def test_only_clear_markup_is_set(text, expected):
    codes = {ord(markup.BOLD): "<", ord(markup.ITALIC): "/", ord(markup.ICON): "@", ord(markup.END): None}
    assert prose(text, "gem".__eq__).translate(codes) == expected


def test_the_generic_template_sets_markup(table):
    assert "Wading. Take 1 * " in table("name,text\nHeron,**Wading.** Take 1 * [icon:gem].\n").pdf.text()
    assert "icon" not in table("name,text\nHeron,Take 1 [icon:gem].\n").pdf.text()


@pytest.mark.parametrize(
    ("template", "is_used"),
    [
        ("front: [{text: \"{{ 'rank' }}\"}]", False),
        ("front: [{text: '{{ rank }}', if: false}]", False),
        ("vars: {rank: 5}, front: [{text: '{{ rank }}'}]", False),
        ("front: [{for: 'key, value in card', if: key == 'name', text: '{{ value }}'}]", False),
        ("front: [{for: 'key, value in card', text: '{{ value }}'}]", True),
        ("front: [{fill: red, if: rank == 3}]", True),
    ],
)
def test_a_column_counts_as_shown_only_if_it_changes_a_card(table, template, is_used):
    outcome = table("Name,Rank\nA,1\nB,2\nC,3\n", template=f"cards: {{default: {{{template}}}}}")
    assert outcome.status == 0 and ("field rank: The template never shows" in outcome.err) != is_used


@pytest.mark.parametrize("command", ["kit", "export", "check"])
def test_every_command_says_what_it_guessed_and_what_it_left_out(cardgen, command):
    Path("c.csv").write_text("Name,Colour,Notes\nA,teal,weak\n")
    err = cardgen(command, "c.csv").err
    assert 'note: c.csv: Took the column "colour"' in err and "field notes: The template never shows" in err


@pytest.mark.parametrize(
    ("variables", "text", "line", "words"),
    [
        ("{ally: red}", "{{ nmae }}", 8, 'Did you mean "name"?'),
        ("{ally: red}", "{{ cots }}", 8, 'Did you mean "cost"?'),
        ("{ally: red}", "{{ card.cots }}", 8, 'Did you mean "cost"?'),
        ("{ally: red}", "{{ cots + 1 }}", 8, 'Did you mean "cost"?'),
        ("{ally: '#12345g'}", "{{ cost }}", 2, "#12345g"),
        ("{ally: 123456}", "{{ cost }}", 2, "123456"),
        ("{}", "{{ cost }}", 3, 'not "bleu"'),
    ],
)
def test_a_slip_in_a_template_is_one_message_on_its_line(build, variables, text, line, words):
    template = f"""vars:
  colors: {variables}
  tint: "{{{{ colors[type] or 'bleu' }}}}"
cards:
  default:
    front:
      - {{fill: "{{{{ tint }}}}", stroke: "{{{{ darken(tint, 0.2) }}}}"}}
      - {{text: "{text}", inset: 5}}
      - {{fill: "{{{{ lighten(tint, 0.5) }}}}", box: [5, 70, 9, 9]}}
"""
    cards = [{"name": name, "type": "ally"} | ({} if "nmae" in text else {"cost": 1}) for name in "ABC"]
    problems = json.loads(build("--json", cards=cards, template=template, command="check").out)["problems"]
    found = [(each["file"], each["line"], words in each["message"]) for each in problems if each["field"] != "type"]
    assert found == [("template.yaml", line, True)]


def test_a_broken_template_is_not_also_blamed_on_the_columns(table):
    outcome = table("Name,Cost,Text,Rank\nA,1,Draw.,2\n", template="extends: generic\nvars: {accent: '#12345g'}")
    assert outcome.err.startswith("error: t.yaml:2: field accent") and "warning" not in outcome.err


def test_a_runaway_template_is_refused_after_two_cards(build, monkeypatch):
    monkeypatch.setattr("cardgen.template.sandbox.MAX_WORK_IN_ALL", 200_000)
    monkeypatch.setattr("cardgen.template.sandbox.WORK_PER_FACE", 0)
    drawn, draw = [], Design._draw
    monkeypatch.setattr(Design, "_draw", lambda *given: drawn.append(given[1]) or draw(*given))
    front = "[{for: i in range(100), box: ['{{ i }}', '{{ card_number }}', 1, 1], fill: red}]"
    cards = [{"name": f"c{number}"} for number in range(20)]
    assert "too much work" in build(cards=cards, front=front).err and len(drawn) == 2
    assert build("--only", "c1", cards=cards, front=front).status == 0


def test_a_template_can_tell_sheets_and_files_apart(cardgen):
    workbook = openpyxl.Workbook()
    for title, name in (("Junk", "Can"), ("Friends", "Crow")):
        sheet = workbook.create_sheet(title)
        sheet.append(["Name"])
        sheet.append([name])
    workbook.save("deck.xlsx")
    Path("spells.csv").write_text("Name\nZap\n")
    Path("t.yaml").write_text(
        "cards:\n  default: {front: [{text: '{{ name }} of {{ card_sheet }}'}]}\n"
        "  pal: {when: card_sheet == 'Friends', front: [{text: 'Dear {{ name }}'}]}\n"
    )
    text = cardgen("sheets", "deck.xlsx", "spells.csv", "--template", "t.yaml", "-o", "out.pdf").pdf.text()
    assert all(words in text for words in ("Can of Junk", "Dear Crow", "Zap of spells"))
