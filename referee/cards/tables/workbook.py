"""An XLSX or ODS file to rows of text, as its cells appear on the screen."""

from collections.abc import Collection

from referee.cards.problems import InputError, Place
from referee.cards.reading import Usage
from referee.cards.tables.archive import Archive
from referee.cards.tables.tab import Tab
from referee.cards.words import name_key


def read_workbook(data: bytes, file: str, also: Collection[str] = (), usage: Usage | None = None) -> list[Tab]:
    """The visible sheets that hold anything, at least one, and the hidden ones whose titles are in `also`."""
    try:
        tabs = _tabs(Archive(data, file, usage or Usage()), {name_key(title) for title in also})
    except InputError:
        raise
    except Exception:  # A damaged file can fail anywhere: in zipfile, in the XML parser, or at any value.
        raise InputError("This workbook is damaged. Open it and save it again, or as CSV.", Place(file)) from None
    tabs = [tab for tab in tabs if tab.rows]
    if not tabs:
        raise InputError("This workbook is empty.", Place(file))
    return tabs


def _tabs(archive: Archive, also: Collection[str]) -> list[Tab]:
    if "encrypted-package" in archive or (
        "META-INF/manifest.xml" in archive and b"encryption-data" in archive.read("META-INF/manifest.xml")
    ):
        raise InputError("This workbook has a password. Save a copy without one.", archive.place)
    if "content.xml" in archive:
        from referee.cards.tables.ods import read_ods

        return read_ods(archive, also)
    if any(name.startswith("xl/") and name.endswith(".xml") for name in archive.parts):
        from referee.cards.tables.xlsx import read_xlsx

        return read_xlsx(archive, also)
    raise InputError("This is not an .xlsx or .ods workbook. Save it as one of those, or as CSV.", archive.place)
