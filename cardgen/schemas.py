"""JSON Schemas for editors, derived from the code that reads templates and card files."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from cardgen.drawing.assets import built_in_icons
from cardgen.drawing.units import CARD_SIZES
from cardgen.template.loading import built_in_templates
from cardgen.template.options import SECTIONS, Option
from referee.cards.cardfile import LONGEST_NAME
from referee.cards.model import COUNT_KEYS, MAX_COPIES
from referee.cards.problems import Problems
from referee.core.abilities import Ability, Vocabulary, plain
from referee.core.abilities.phrases import QUANTIFIER, SHORT_FORMS, pattern_of
from referee.core.game import Game
from referee.core.vocabulary import AbilityWord, Kind, Takes
from referee.games import game_names

Schema = dict[str, Any]

DRAFT = "http://json-schema.org/draft-07/schema#"
_TEXT: Schema = {"type": ["string", "number", "boolean", "null"]}
_EXPRESSION: Schema = {"type": "string", "pattern": r"\{[{%]"}
_LIST: Schema = {"anyOf": [{"type": ["array", "null"]}, _EXPRESSION]}
_NAMES: Schema = {"type": ["string", "number", "array", "null"], "items": {"type": ["string", "number"]}}
_OPTION_TYPES: dict[str, Schema] = {
    "any": {},
    "format": {"const": 1},
    "flag": {"type": ["boolean", "string", "null"]},
    "names": {"type": ["string", "array", "null"]},
    "color": {"type": ["string", "null"]},
    "paint": {"type": ["string", "object", "null"]},
    "sides": {"type": ["number", "string", "array", "null"]},
    "size": {"type": ["number", "string", "array", "null"], "examples": list(CARD_SIZES)},
    "boxes": {"$ref": "#/definitions/boxes"},
    **dict.fromkeys(("text", "name", "condition", "loop"), _TEXT),
    **dict.fromkeys(("number", "length", "type_size"), {"type": ["number", "string", "null"]}),  # noqa: RUF024
    **dict.fromkeys(("numbers", "lengths", "points", "dash"), _LIST),
}


def template_schema() -> Schema:
    definitions = {name: _section(name, options) for name, options in SECTIONS.items()}
    box = {"$ref": "#/definitions/box"}
    definitions["boxes"] = {"type": ["array", "object", "null"], "items": box, "additionalProperties": box}
    definitions["box"]["properties"]["icon"]["examples"] = sorted(built_in_icons())
    template = definitions.pop("template")
    template["properties"]["extends"]["examples"] = list(built_in_templates())
    return {"$schema": DRAFT, "title": "cardgen template", **template, "definitions": definitions}


def _section(name: str, options: Mapping[str, Option]) -> Schema:
    # Null removes an inherited entry, and a font or an icon may be just a file's name.
    types = ["object", "null", *(["string"] if name in ("font", "icon") else [])]
    properties = {key: {"description": option.help, **_option(option)} for key, option in options.items()}
    return {"type": types, "properties": properties, "additionalProperties": False}


def _option(option: Option) -> Schema:
    if option.type == "choice":
        schema: Schema = {"anyOf": [{"enum": [*option.choices, None]}, _EXPRESSION]}
    else:
        schema = {"$ref": f"#/definitions/{option.type}"} if option.type in SECTIONS else _OPTION_TYPES[option.type]
    return {"type": ["object", "null"], "additionalProperties": schema} if option.many else schema


def card_file_schema(game: Game | None = None) -> Schema:
    count = {"type": ["integer", "null"], "minimum": 0, "maximum": MAX_COPIES}
    printing = {"type": ["object", "null"], "properties": {"size": _OPTION_TYPES["size"]}}
    fields = {
        "name": {"description": "Unique in a game's set.", "type": ["string", "number"], "maxLength": LONGEST_NAME},
        **{key: {"description": "Copies to print. Default 1; 0 skips the card.", **count} for key in COUNT_KEYS},
        "id": {"description": "A short label, unique in a game's set.", **_TEXT},
        "type": {"description": "The kind of card. A template may have a layout for each.", **_TEXT},
        "cost": {"description": "The generic template shows it in the corner.", **_TEXT},
        "text": {"description": "Rules text.", **_TEXT},
        "flavor": {"description": "Flavour text.", **_TEXT},
        "art": {"description": "A picture file, relative to this file.", "type": ["string", "null"]},
        "back": {"description": "A picture for this card's back.", **_TEXT},
        "print": {"description": "Printing settings for this card.", **printing},
    }
    choices = {
        "sheets": {"description": "Only these sheets of a workbook.", **_NAMES},
        "columns": {
            "description": "By field, the heading or letter of its column, such as {count: Amount}.",
            "type": ["object", "null"],
            "additionalProperties": _TEXT,
        },
        "encoding": {"description": "Of a file that is not UTF-8.", "type": "string", "examples": ["cp1250", "cp1251"]},
    }
    file = {"description": "A spreadsheet, a card file, a PDF, or a folder/ of pictures.", "type": "string"}
    named: Schema = {"type": "object", "required": ["from"], "properties": {"from": file, **choices}}
    entry: Schema = {"type": ["object", "string"], "properties": fields | {"from": _TEXT}}
    if game:
        entry["properties"] |= _game_fields(game)
        entry["anyOf"] = [{"required": ["name"]}, {"required": ["from"]}]
    keys = {
        "format": {"description": "Always 1.", "const": 1},
        "game": {
            "description": "Without it, cards may have any fields.",
            "enum": [game.name] if game else game_names(),
        },
        "title": {"description": "The set's name.", **_TEXT},
        "partial": {
            "description": "The box has more cards, which the referee asks for at the table.",
            "type": "boolean",
        },
        "template": {"description": "A template file, or a built-in template's name.", "type": "string"},
        "board": {"description": "A board file, for a game that has one.", "type": ["string", "object"]},
        "print": {"description": "Printing settings for the whole set.", **printing},
        "art_folders": {"description": "Other folders to look for pictures in.", **_NAMES},
        "deck_rules": _deck_rules(),
        **choices,
        "cards": {
            "description": "The cards, or the files that hold them.",
            **named,
            "type": ["array", "string", "object"],
            "minItems": 1,
            "items": entry,
        },
    }
    return {
        "$schema": DRAFT,
        "title": f"{game.title if game else 'cardgen'} card file",
        "type": ["object", "array"],
        "items": {"$ref": "#/properties/cards/items"},
        "required": ["cards"],
        "properties": keys,
        "additionalProperties": False,
    }


def _deck_rules() -> Schema:
    def section(properties: Schema, *required: str) -> Schema:
        return {"type": "object", "properties": properties, "required": [*required], "additionalProperties": False}

    number = {"description": "A number, or a formula such as leader.size + 5.", "type": ["number", "string"]}
    bounds = {"min": number, "max": number}
    value = {"type": ["string", "number", "boolean", "array"]}
    tests = {"type": "object", "additionalProperties": {"anyOf": [value, section(bounds), section({"within": value})]}}
    cards = {"anyOf": [tests, {"type": "array", "items": tests}]}
    over_field = section({"of": {"description": "A field of the cards.", "type": "string"}, **bounds}, "of")
    shared = {"description": "Cards that share this field are one card.", "type": "string"}
    shared_limit = section({"of": shared, "max": number}, "max")
    limited = {"type": ["object", "array", "string"], "additionalProperties": {"type": "integer", "minimum": 0}}
    selection = {
        "in": {"description": "The parts, counted together. Default: all of them.", **_NAMES},
        "where": {"description": "Only the cards that match.", **cards},
        "unless": {"description": "Not the cards that match.", **cards},
    }
    lists = {
        "banned": {"description": "The names of cards that are not allowed.", **_NAMES},
        "limited": {"description": "By name, the most copies. A list of names allows 1 of each.", **limited},
    }
    rule = {
        "id": {"description": "What a violation cites.", "type": ["string", "number"]},
        **selection,
        "count": {"description": "How many cards there are.", "anyOf": [number, section(bounds)]},
        "copies": {"description": "The most copies of each card.", "anyOf": [number, shared_limit]},
        "sum": {"description": "A field, added up over every copy.", **over_field},
        "distinct": {"description": "How many different values a field has.", **over_field},
        "only": {"description": "Every card must match.", **cards},
        "never": {"description": "No card may match.", **cards},
        **lists,
        "when": {"description": "The rule holds only if the deck has such a card.", **section(selection)},
        "message": {"description": "Your own words for the violation, with blanks such as {card}.", "type": "string"},
        "fix": {"description": "Your own words for what to do.", "type": "string"},
        "note": {"description": "Only a note, unless the check is strict.", "type": ["boolean", "string"]},
    }
    rules = {"type": "array", "items": section(rule, "id")}
    keys = {
        "parts": {"description": "Their names, or each name with its title.", "type": ["array", "object", "string"]},
        "hand": {"description": "The size of an opening hand.", "type": "integer", "minimum": 1},
        "rules": rules,
        "formats": {
            "description": "By name, what each format adds.",
            "type": "object",
            "additionalProperties": {**section({**lists, "rules": rules}), "type": ["object", "null"]},
        },
    }
    return {"description": "What makes a deck of these cards legal.", **section(keys)}


class _Survey(Problems):
    """Notes which fields a game's reader asks for, and what it expects of each."""

    def __init__(self) -> None:
        super().__init__()
        self.fields: dict[str, dict[str, list[Any]]] = {}

    def wanted(self, card: str | None, field: str, kind: str, detail: Any = None) -> None:
        if card is not None:
            self.fields.setdefault(field, {}).setdefault(kind, []).append(detail)


def _game_fields(game: Game) -> dict[str, Schema]:
    survey = _Survey()
    game.check_cards(game.starter_cards(), survey)
    lists = tuple(f"{field}." for field, kinds in survey.fields.items() if "abilities" in kinds)
    fields: dict[str, Schema] = {}
    for path, kinds in survey.fields.items():
        if not path.startswith(lists):
            *groups, key = path.split(".")
            parent = fields
            for group in groups:
                parent = parent.setdefault(group, {"type": ["object", "string"], "properties": {}})["properties"]
            parent[key] = _field(kinds)
    return fields


def _field(kinds: Mapping[str, list[Any]]) -> Schema:
    """What fits every card that has the field."""
    if "abilities" in kinds:
        allowed = {kind for _, some in kinds["abilities"] for kind in some}
        return _abilities(kinds["abilities"][0][0], allowed)
    if "choice" in kinds:
        return _choice(list(dict.fromkeys(choice for choices in kinds["choice"] for choice in choices)))
    if "integer" in kinds:
        lows, highs = zip(*kinds["integer"], strict=True)
        return {"type": ["integer", "null"], "minimum": int(min(lows)), "maximum": max(highs)}
    if "flag" in kinds:
        return {"type": ["boolean", "string", "null"]}
    return {"type": ["array", "string", "null"]} if "items" in kinds else dict(_TEXT)


def _choice(choices: Collection[str]) -> Schema:
    """The first form gives completion, and the second lets any letter case pass, as the reader does."""
    pattern = _any_spelling("|".join(choices).lower())
    return {"anyOf": [{"enum": [*choices, None]}, {"type": "string", "pattern": f"^({pattern})$"}]}


def _any_spelling(pattern: str) -> str:
    """A pattern of small letters, widened to any case and to any joint between words."""
    any_case = "".join(f"[{c}{c.upper()}]" if c.isalpha() else c for c in pattern)
    return re.sub(r"(?<!\[0)[-_ ]", "[-_ ]", any_case)


def _abilities(vocabulary: Vocabulary, kinds: Collection[Kind]) -> Schema:
    """Among effects, a modifier or a trigger may stand too if it can be given an `until`."""
    words = [word for word in vocabulary.words.values() if word.kind in kinds]
    lasting = [
        word for word in vocabulary.words.values() if word not in words and "until" in vocabulary.details_of(word)
    ]
    lasting = lasting if Kind.EFFECT in kinds else []
    properties = {
        word.name: {"description": _example(vocabulary, word), **_value(vocabulary, word, word in lasting)}
        for word in words + lasting
    }
    used = {detail for word in words + lasting for detail in vocabulary.details_of(word)}
    properties |= {key: schema for key, schema in _details(vocabulary).items() if key in used}
    mapping: Schema = {"type": "object", "properties": properties, "additionalProperties": False}
    if lasting:
        mapping["dependencies"] = {word.name: ["until"] for word in lasting}
    bare = [word.name for word in words if word.takes is Takes.NOTHING]
    items = {"anyOf": [mapping, *(_choice(bare)["anyOf"] if bare else [])]}
    return {"type": ["array", "object", "string", "null"], "items": items}


def _details(vocabulary: Vocabulary) -> dict[str, Schema]:
    target = _choice(vocabulary.targets)
    if filters := vocabulary.parts.filters:
        word = _any_spelling("|".join([QUANTIFIER, *SHORT_FORMS, *map(pattern_of, filters)]))
        target["anyOf"].append({"type": "string", "pattern": f"^({word})([-_ ]+({word}))*$"})
    condition = {"type": ["string", "array"], "examples": list(vocabulary.conditions)}
    return {
        "to": {"description": "Its target.", **target},
        "within": {"description": "How far away the target may be.", "type": "integer", "minimum": 1},
        "cost": {"description": "What it costs to use.", "type": "integer", "minimum": 0},
        "split": {"description": "The amount is divided among the targets.", "type": ["boolean", "string"]},
        "per": {"description": "The amount counts once for each of these units.", "type": "string"},
        "if": {"description": "Conditions that have to hold.", **condition},
        "unless": {"description": "Conditions that must not hold.", **condition},
        "against": {"description": "What the other unit of the attack has to be.", "type": "string"},
        "of": {"description": "The units that the trigger watches, in place of its own.", "type": "string"},
        "until": {"description": "How long it lasts.", **_choice(vocabulary.parts.durations)},
    }


def _value(vocabulary: Vocabulary, word: AbilityWord, is_nested: bool) -> Schema:
    match word.takes:
        case Takes.EFFECTS:
            # Spelt out a second time under every trigger, the effects would make the schema many times larger.
            return {"type": ["array", "object", "string"]} if is_nested else _abilities(vocabulary, [Kind.EFFECT])
        case Takes.CHOICE:
            return _choice(word.choices)
        case Takes.AMOUNT | Takes.CHANGE:
            number = {"type": "integer", "minimum": 1 if word.takes is Takes.AMOUNT else -99, "maximum": 99}
            counts = vocabulary.counts_of(word)
            return {"anyOf": [number, {"enum": counts}]} if counts else number
        case _:
            return _TEXT


def _example(vocabulary: Vocabulary, word: AbilityWord) -> str:
    return plain(
        vocabulary.text([Ability(word.name, word.kind, 2, word.choices[0] if word.choice_texts else "…", word.target)])
    )
