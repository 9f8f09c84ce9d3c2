"""Finished cards as a source: a folder of pictures, or a PDF with one card a page."""

from pathlib import Path

from referee.cards.model import CardSet
from referee.cards.problems import Problems


def is_picture_source(path: Path) -> bool:
    try:
        return path.is_dir() or path.suffix.lower() == ".pdf"
    except (OSError, ValueError):  # Reading it as a card file says what is wrong with the name.
        return False


def picture_cards(path: Path, problems: Problems) -> CardSet:
    """One card for each front. Whatever had to be guessed is in the set's notes."""
    from cardgen.sources.cards import read_pictures

    return read_pictures(path, problems)
