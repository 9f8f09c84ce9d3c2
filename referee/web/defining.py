"""Cards made known at the table (R-6): the questions under a game, and the page of its cards."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

from starlette.datastructures import QueryParams
from starlette.responses import PlainTextResponse, RedirectResponse, Response

from referee.cards.model import Card
from referee.cards.problems import InputError
from referee.cards.yamlfile import as_text, flow, parse_yaml, typed
from referee.core.defining.cards import card_file, guesses_of
from referee.core.defining.columns import Column, columns_for, columns_of, type_of, value_at
from referee.core.defining.line import write_definition
from referee.core.game import Game
from referee.core.verdicts import MoveError, NeedsValues
from referee.web.site import Site

_FIELD = "field-"


@dataclass(frozen=True)
class Question:
    """A form for some of a card's values. With no `card`, it asks for a new card's name."""

    title: str
    columns: Sequence[Column]
    card: str = ""
    card_type: str = ""
    move: str = ""
    """What is played once the values are known. With none, any of them may be left blank."""


def question_for(need: NeedsValues, move: str) -> Question:
    return Question(need.reason, need.columns, need.card, need.card_type, move)


def new_card_question(game: Game) -> Question:
    types = tuple(filter(None, game.box.values))
    return Question("Which card is it?", [Column("type", "choice", types)] if types else [])


def next_question(game: Game, fields: QueryParams) -> Question | None:
    """A new card's type decides which values it has, and so those come in a second form."""
    card_type = fields.get(f"{_FIELD}type", "")
    if "is_new" not in fields or not card_type or not game.box.values.get(card_type):
        return None
    name, columns = fields.get("card", "").strip(), columns_of(game, card_type)
    return Question(f"What does {name} say?", [columns[path] for path in game.box.values[card_type]], name, card_type)


def definition_in(fields: QueryParams) -> str:
    given = {key.removeprefix(_FIELD): text.strip() for key, text in fields.items() if key.startswith(_FIELD)}
    return write_definition(fields.get("card", "").strip(), {path: typed(text) for path, text in given.items() if text})


def shown_value(card: Card, column: Column) -> str:
    value = None if column.path in card.unknown else value_at(card.fields, column.path)
    if isinstance(value, list):
        return flow(value)[1:-1]
    text = flow(value) if isinstance(value, dict) else " ".join(as_text(value).split())
    return text.casefold() if column.choices else text


def _edited_value(column: Column, text: str) -> Any:
    if text and column.kind in ("items", "abilities"):
        with suppress(InputError):  # As text, it is refused with a message that names the field.
            return parse_yaml(text if text.startswith("[") else f"[{text}]", "")
    return (text if column.kind == "text" else typed(text)) if text else None


def _editable(game: Game, card: Card) -> list[Column]:
    """The numbers and choices come first."""
    first = ("type", *game.box.values.get(type_of(card), ()))
    return sorted(columns_for(game, card).values(), key=lambda column: column.path not in first)


def _summary(game: Game, card: Card) -> str:
    columns = (each for each in _editable(game, card) if each.kind in ("integer", "choice") and each.path != "count")
    values = ((column, shown_value(card, column)) for column in columns)
    return " · ".join(value if column.choices else f"{column.name} {value}" for column, value in values if value)


def cards_page(site: Site, fields: QueryParams, name: str, problems: Sequence[str] = ()) -> Response:
    open_game = site.folder.open_game(name)
    with open_game.lock:
        now = open_game.look()[0].now
    game, cards = now.game, now.rules.setup.cards
    if card := cards.find(fields.get("card", "")):
        rows = [(each, fields.get(_FIELD + each.path, shown_value(card, each))) for each in _editable(game, card)]
        values = {"card": card, "rows": rows, "guesses": guesses_of(card), "problems": problems}
        return site.render("card.html", 422 if problems else 200, name=name, **values)
    entries = sorted((card.name, _summary(game, card)) for card in cards)
    return site.render("cards.html", name=name, game=game, entries=entries)


def correct(site: Site, fields: QueryParams, name: str) -> Response:
    """Only what was changed is recorded, and any guess of ours, which the player has now seen beside the card."""
    open_game = site.folder.open_game(name)
    try:
        with open_game.lock:
            now = open_game.look()[0].now
            if card := now.rules.setup.cards.find(fields.get("card", "")):
                texts = {each: fields.get(_FIELD + each.path) for each in _editable(now.game, card)}
                values = {
                    column.path: _edited_value(column, text.strip())
                    for column, text in texts.items()
                    if text is not None
                    and (text.strip() != shown_value(card, column) or column.path in guesses_of(card))
                }
                if values:
                    open_game.move(write_definition(card.name, values))
    except MoveError as error:
        return cards_page(site, fields, name, [error.message])
    return RedirectResponse(site.game_url(name), 303)


def download(site: Site, fields: QueryParams, name: str) -> Response:
    open_game = site.folder.open_game(name)
    with open_game.lock:
        now = open_game.look()[0].now
    attachment = f"attachment; filename*=utf-8''{quote(Path(name).stem)}-cards.yaml"
    return PlainTextResponse(card_file(now.game, now.rules.setup.cards), headers={"content-disposition": attachment})
