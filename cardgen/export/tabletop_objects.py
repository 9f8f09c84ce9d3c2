"""The objects of a Tabletop Simulator save: cards, decks, tiles and bags, and where they lie."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from cardgen.drawing.marks import Drawing
from cardgen.drawing.units import CARD_SIZES, Size
from cardgen.export.images import is_sideways, shape_of
from cardgen.typeset import markup

CARD_TYPES = {"rect": 0, "hexagon": 3, "round": 4}
_TILE_TYPES = {"rect": 0, "hexagon": 1, "round": 2}
# In the game's units, at scale 1, a card is 3.06 high and a tile of a square picture is 2 across.
_CARD_HEIGHT = CARD_SIZES["poker"][1]
_MM_PER_UNIT = _CARD_HEIGHT / 3.06
_TILE_SIDE = 2 * _MM_PER_UNIT
_BAG_SIZE = (80.0, 80.0)
_ROW_LENGTH, _SPACING = 1300.0, 25.0
_BB_CODE = re.compile(r"\[(/?(?:[bcisu]|su[bp]|url[^\[\]]*)|-|[0-9a-f]{2}|[0-9a-f]{6}|[0-9a-f]{8})\]", re.IGNORECASE)

State = dict[str, Any]


class Thing(NamedTuple):
    state: State
    size: Size  # The room that it takes on the table, in millimetres.


def plain_text(text: str) -> str:
    """Without our markup, and with nothing that the game would take for its own. An icon becomes its name."""
    spans = markup.spans(markup.markup(markup.plain(text)))
    return _BB_CODE.sub(r"(\1)", "".join(f"({span.text})" if span.is_icon else span.text for span in spans))


def upright_size(face: Drawing) -> Size:
    return (face.height, face.width) if is_sideways(face) else (face.width, face.height)


def card(name: str, text: str, face: Drawing, card_id: int, sheet: State) -> State:
    scale = round(upright_size(face)[1] / _CARD_HEIGHT, 2)
    return {
        "Name": "Card",
        "Nickname": plain_text(name),
        "Description": plain_text(text),
        "CardID": card_id,
        "SidewaysCard": is_sideways(face),
        "CustomDeck": sheet,
        "Transform": _transform(scale, scale) | {"rotZ": 180},
    }


def deck(title: str, copies: list[State], face: Drawing) -> Thing:
    if len(copies) == 1:  # The game has no deck of one card.
        return Thing(copies[0], upright_size(face))
    state = {
        "Name": "DeckCustom",
        "Nickname": plain_text(title),
        "Transform": copies[0]["Transform"],
        "SidewaysCard": copies[0]["SidewaysCard"],
        "DeckIDs": [copy["CardID"] for copy in copies],
        "CustomDeck": {key: sheet for copy in copies for key, sheet in copy["CustomDeck"].items()},
        "ContainedObjects": copies,
    }
    return Thing(state, upright_size(face))


def tile(name: str, face: Drawing, urls: tuple[str, str], is_board: bool) -> Thing:
    """Its pictures are square, and its scale gives it back its proportions. A hexagon fills its square's width."""
    shape, width, height, turn = shape_of(face), face.width, face.height, 180
    if shape == "hexagon":
        width = height = upright_size(face)[0]
        turn = 90 if is_sideways(face) else 180
    state = {
        "Name": "Custom_Tile",
        "Nickname": plain_text(name),
        "Transform": _transform(round(width / _TILE_SIDE, 4), round(height / _TILE_SIDE, 4)) | {"rotY": turn},
        "Locked": is_board,
        "CustomImage": {
            "ImageURL": urls[0],
            "ImageSecondaryURL": urls[1],
            "CustomTile": {"Type": _TILE_TYPES[shape], "Thickness": 0.1, "Stackable": False, "Stretch": True},
        },
    }
    return Thing(state, (width, height))


def bag(thing: Thing, copies: int) -> Thing:
    state = {"Name": "Bag", "Nickname": thing.state["Nickname"], "Transform": _transform(1, 1)}
    return Thing(state | {"ContainedObjects": [thing.state] * copies}, _BAG_SIZE)


def laid_out(things: Sequence[Thing]) -> list[State]:
    """In rows, so that nothing lies on anything else, around the middle of the table."""
    centers = []
    x = y = row_depth = widest = 0.0
    for _, (width, depth) in things:
        if x and x + width > _ROW_LENGTH:
            x, y, row_depth = 0.0, y + row_depth + _SPACING, 0.0
        centers.append((x + width / 2, y + depth / 2))
        widest, row_depth = max(widest, x + width), max(row_depth, depth)
        x += width + _SPACING
    states = []
    for (state, _), (across, down) in zip(things, centers, strict=True):
        position = {"posX": across - widest / 2, "posZ": down - (y + row_depth) / 2}
        position = {axis: round(mm / _MM_PER_UNIT, 2) for axis, mm in position.items()}
        states.append(state | {"Transform": state["Transform"] | position})
    return states


def _transform(across: float, down: float) -> State:
    position = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    return position | {"scaleX": across, "scaleY": 1, "scaleZ": down}
