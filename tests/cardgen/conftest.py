import json
from pathlib import Path
from typing import NamedTuple

import pytest
from click.testing import CliRunner

from cardgen.cli import main
from tests.cardgen.printed import Printed


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def pdf(self):
        assert self.status == 0, self.err
        return Printed(Path("out.pdf"))


@pytest.fixture
def cardgen(tmp_path, monkeypatch):
    """Runs the command in an empty folder."""
    folder = tmp_path / "set"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setenv("CARDGEN_CONFIG_DIR", str(tmp_path / "config"))

    def run(*arguments):
        result = CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)
        return Outcome(result.exit_code, result.stdout, result.stderr)

    return run


@pytest.fixture
def build(cardgen):
    """Writes cards.yaml and a template, and prints them to out.pdf. `front` and `back` stand for a whole template."""

    def run(*flags, cards=({"name": "Scout"},), template=None, front=None, back=None, command="sheets"):
        if front:
            template = f"cards:\n  default:\n    front: {front}\n    back: {back or 'null'}\n{template or ''}"
        if template:
            Path("template.yaml").write_text(template, encoding="utf-8")
        lines = [f"  - {json.dumps(card, ensure_ascii=False)}" for card in cards]
        text = "\n".join(["cards:", *lines, "template: template.yaml" if template else ""])
        Path("cards.yaml").write_text(text, encoding="utf-8")
        return cardgen(command, "cards.yaml", *([] if command == "check" else ["-o", "out.pdf"]), *flags)

    return run
