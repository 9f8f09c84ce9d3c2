"""Games from outside the package."""

import shutil

from tests.support.scripts import ROOT

HEARTS = ROOT / "examples" / "hearts"
TRICKS = ROOT / "tests" / "support" / "tricks.py"
MAGPIE = TRICKS.with_name("magpie.py")
FOUR = ("Ann", "Bob", "Cy", "Dee")


def edited(source, folder, old, new):
    """A copy of a game with one change. Returns its Python file, and the line on which the change ends."""
    if source.is_dir():
        file = shutil.copytree(source, folder / source.name) / "rules.py"
    else:
        file = folder / source.name
        shutil.copy(source, file)
    before, found, after = file.read_text("utf-8").partition(old)
    assert found
    file.write_text(before + new + after, "utf-8")
    return file, (before + new).count("\n") + 1
