"""docs/tutorial.md, followed from top to bottom."""

import os
import re
import shlex
import shutil
from pathlib import Path

from tests.cardgen.printed import Printed

TUTORIAL = (Path(__file__).parents[2] / "docs" / "tutorial.md").read_text(encoding="utf-8")


def test_the_tutorial_works_as_written(cardgen):
    said = ""
    for language, block in re.findall(r"```(\w+)\n(.*?)```", TUTORIAL, re.DOTALL):
        if language == "text":
            assert block in said
        elif language != "sh":
            Path(block.split()[1]).write_text(block, encoding="utf-8")
        for program, *words in map(shlex.split, block.splitlines() if language == "sh" else []):
            if program == "cardgen":
                # The preview never ends, and has its own tests.
                outcome = cardgen(*(["check", *words[1:]] if words[0] == "preview" else words))
                faults = [line for line in outcome.err.splitlines() if not line.startswith("note: ")]
                assert (outcome.status, [] if "tts" in words else faults) == (0, []), words
                said = outcome.out
            else:
                {"cd": os.chdir, "cp": shutil.copy}[program](*words)
    assert Printed(Path("output/ribbon.pdf")).text().count("Rare") == 2
    assert Printed(Path("output/market-sheets.pdf")).text().count("Fireworks") == 4
    assert len(Printed(Path("output/faces-sheets.pdf")).faces(1)) == 6
    assert Path("output/cards-gamecrafter/lantern-thief.png").is_file()
