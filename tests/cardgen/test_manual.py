"""docs/templates.md and docs/text.md say what the code does."""

import re
import shutil
from pathlib import Path

import pytest
from PIL import Image

from cardgen.drawing.assets import built_in_icons
from cardgen.drawing.units import CARD_SIZES
from cardgen.template.options import SECTIONS
from cardgen.template.sandbox import Sandbox
from cardgen.typeset.fonts import package_folder

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = "\n".join((DOCS / page).read_text(encoding="utf-8") for page in ("templates.md", "text.md"))
BLOCKS = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
FILES = {block.split()[1]: block for block in BLOCKS if block.startswith("# ")}
EXAMPLES = [block for block in BLOCKS if not block.startswith("# ")]


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_example_prints_without_a_problem(cardgen, example):
    for name, text in {**FILES, "template.yaml": example}.items():
        Path(name).write_text(text, encoding="utf-8")
    Image.linear_gradient("L").resize((700, 500)).save("art.png")
    shutil.copy(package_folder("fontpkg_alegreya_sans") / "files" / "AlegreyaSans-Black.ttf", "title.ttf")
    assert cardgen("check", "cards.yaml", "--template", "template.yaml").status == 0
    outcome = cardgen("kit", "cards.yaml", "--template", "template.yaml", "--backs", "duplex", "-o", "out.pdf")
    assert [line for line in outcome.err.splitlines() if "never shows" not in line and "no back" not in line] == []
    assert len(outcome.pdf.faces()) >= 2
    assert outcome.pdf.ink() > 0.0005


def test_documented_options_are_the_accepted_ones():
    documented = {}
    for sections, table in re.findall(r"<!-- options: (.*?) -->\n((?:\|.*\n)+)", MANUAL):
        for section in sections.split():
            rows = re.findall(r"^\| `(\w+)` \| (?:(\w+)s only:)?", table, re.MULTILINE)
            documented.setdefault(section, set()).update(key for key, only in rows if only.lower() in ("", section))
    assert documented == {section: set(options) for section, options in SECTIONS.items()}


def test_documented_filters_functions_and_sizes_are_the_accepted_ones():
    sandbox = Sandbox({})
    filters = re.search(r"^Filters: (.*?)\n\n", MANUAL, re.DOTALL | re.MULTILINE)[1]
    assert set(re.findall(r"`(\w+)`", filters)) == {name for name in sandbox.filters if name[0] != "_"}
    assert [name for name in (*sandbox.functions, *CARD_SIZES) if not re.search(f"`{name}[`(]", MANUAL)] == []
    assert f"The {len(built_in_icons())} icons" in MANUAL
