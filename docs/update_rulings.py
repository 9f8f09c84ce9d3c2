"""Copy the rulings into the manual from the files that `referee rule` reads. A test checks that this has been run."""

import re
from pathlib import Path

from referee.core import rulings
from referee.games import find_game, game_names

DOCS = Path(__file__).parent
SOURCES = {f"{name}.md": find_game(name).rulings_file for name in game_names()}
SOURCES["referee.md"] = Path(rulings.__file__).with_name("rulings.md")


def updated(page):
    block = f"<!-- rulings -->\n{SOURCES[page].read_text('utf-8')}<!-- /rulings -->"
    text, count = re.subn(
        "<!-- rulings -->.*<!-- /rulings -->", lambda _: block, (DOCS / page).read_text("utf-8"), flags=re.S
    )
    if count != 1:
        raise SystemExit(f"{page} has no place marked for its rulings.")
    return text


if __name__ == "__main__":
    for page in SOURCES:
        (DOCS / page).write_text(updated(page), "utf-8")
