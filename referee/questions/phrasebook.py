"""A game's `questions.yaml`, on top of the common one: how players speak, and which cards a ruling is about."""

from dataclasses import dataclass, field
from pathlib import Path

import yaml

from referee.core.game import Game

FILE_NAME = "questions.yaml"


@dataclass
class Phrasebook:
    filler: list[str] = field(default_factory=list)
    meanings: dict[str, str] = field(default_factory=dict)
    """For a player's word or phrase, the word to read in its place."""
    card_words: dict[str, list[str]] = field(default_factory=dict)
    """By ruling, the fields and values that make a card one of its subjects."""
    asked: dict[str, list[str]] = field(default_factory=dict)
    """By ruling, questions that it answers."""


def read_phrasebook(game: Game) -> Phrasebook:
    """A game needs no file of its own. It is then searched by the text of its rulings."""
    book = Phrasebook()
    for path in (Path(__file__).with_name(FILE_NAME), game.rulings_file.with_name(FILE_NAME)):
        if path.is_file():
            # The base loader leaves "no" and "1" as words.
            data = yaml.load(path.read_text("utf-8"), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
            book.filler += data.get("filler", "").split()
            for meaning, phrases in data.get("words", {}).items():
                book.meanings |= dict.fromkeys([meaning, *_split(phrases, ",")], meaning)
            book.card_words |= {id: _split(words, ",") for id, words in data.get("cards", {}).items()}
            book.asked |= {id: _split(questions, "?") for id, questions in data.get("asked", {}).items()}
    return book


def _split(text: str, mark: str) -> list[str]:
    return [part.strip() for part in text.split(mark) if part.strip()]
