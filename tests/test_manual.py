"""The manual says what the product does."""

import doctest
import re
import runpy
import shlex

import pytest

import referee
from tests.support.commands import referee_command
from tests.support.scripts import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def block(page, language):
    return (ROOT / page).read_text("utf-8").split(f"```{language}\n")[1].split("```")[0]


def test_the_readme_transcript_is_real(tmp_path):
    transcript = block("README.md", "text").splitlines()
    typed = [line.partition("> ")[2] for line in transcript if re.match(r"\w*> ", line)]
    referee_command("new", "panomachea", "--players", "Ann,Bob", "-o", tmp_path / "a.game")
    output = referee_command("play", tmp_path / "a.game", stdin="\n".join(typed), status=1).stdout
    output = re.sub(r"(?m)^> .*\n", "", output)  # A pipe, unlike the prompt, repeats each refused line.
    assert output.endswith("".join(f"{line}\n" for line in transcript if not re.match(r"\w*> ", line)))


def test_the_python_example_runs():
    assert doctest.testfile(str(ROOT / "docs" / "python.md"), module_relative=False, encoding="utf-8") == (0, 8)


def test_the_panomachea_page(tmp_path):
    for example in block("docs/panomachea.md", "console").split("$ referee ")[1:]:
        command, output = example.split("\n", 1)
        assert referee_command(*shlex.split(command)).stdout == output
    (tmp_path / "table.yaml").write_text(block("docs/panomachea.md", "yaml"))
    table = referee.new_game("panomachea", ["Ann", "Bob"], position=tmp_path / "table.yaml")
    assert table.play("k9 sp a").move == "Ann plays Perseus with Sphinx, Ambrosia"
    assert table.state["last_round"]["powers"] == {"Bob": 19, "Ann": 17}
    assert referee.Record(ROOT / "examples" / "panomachea.game").table().over


def test_the_rulings_in_the_manual_are_those_of_the_referee():
    script = runpy.run_path(str(ROOT / "docs" / "update_rulings.py"))
    for page in script["SOURCES"]:
        assert (ROOT / "docs" / page).read_text("utf-8") == script["updated"](page), "run docs/update_rulings.py"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_the_readme_leads_here(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall("^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
    assert page == PAGES[0] or f"docs/{page.name}" in PAGES[0].read_text("utf-8")
