"""Whose fault a box's trouble is: a card's field, a value written in the template, or the box itself."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardgen.layout.boxes import Trouble
from cardgen.layout.columns import Columns
from cardgen.template.expressions import Scope, Value
from cardgen.template.loading import built_in_folder
from cardgen.template.sandbox import Record, printed
from cardgen.typeset import markup
from referee.cards.model import Card
from referee.cards.problems import Place, Problem, quoted
from referee.cards.yamlfile import Map, Seq, as_text

_OTHER_FIELDS = {"card_details", "card_tiles"}


def blame(trouble: Trouble, card: Card | None, record: Record, columns: Columns) -> Problem:
    """A value that the template holds is reported once, on its own line, however many cards and boxes use it."""
    fault = trouble.fault
    names = trouble.scope.behind(fault.names)
    fields = [name for name in sorted(names) if name in record and not name.startswith("card_")]
    fields += [name for name in columns.roles if name in record and (name in names or _is_strip(name, names))]
    fields += [key for key in columns.details if key in record and names & _OTHER_FIELDS and not trouble.overflow]
    texts = {field: printed(record[field]) for field in fields}
    quote = "" if trouble.overflow is not None else _quoted_value(fault.message)
    suspects = [field for field in fields if quote and quote.rstrip("…") in texts[field].casefold()]
    if not suspects and not trouble.is_warning and (quote or fault.message.endswith("not nothing.")):
        for value in (*fault.values, *_variables(trouble.scope, names)):
            if not is_built_in(value.place) and (place := _written_at(value.raw, value.place, quote)):
                return Problem(place, fault.message)
    if card is None or not (fields or "card" in names):
        text = f" The text is {quoted(markup.plain(trouble.overflow))}." if trouble.overflow else ""
        return Problem(fault.place, fault.message + text, trouble.is_warning)
    where = "" if is_built_in(fault.place) else f" ({Path(fault.place.file).name}:{fault.place.line})"
    field = max(suspects or fields, key=lambda field: len(texts[field]), default="")
    # A field that nobody asked for by name must not be why a card cannot be printed.
    is_warning = trouble.is_warning or (field in columns.details and "card_details" in names)
    return Problem(card.place(columns.behind(field) or None), fault.message + where, is_warning)


def is_built_in(place: Place) -> bool:
    return Path(place.file).is_relative_to(built_in_folder())


def _is_strip(role: str, names: set[str]) -> bool:
    return role.startswith("card_picture_") and not names.isdisjoint(("card_pictures", "card_symbol"))


def _quoted_value(message: str) -> str:
    """The value that a message refuses. It may give examples first, and a suggestion after."""
    found = re.search(r'\bnot "(.+?)"', message) or re.search('"(.+?)"', message)
    return found[1].casefold() if found and not message.endswith("not nothing.") else ""


def _variables(scope: Scope | None, names: set[str]) -> Iterator[Value]:
    while scope is not None:
        yield from (value for name, value in scope.origins.items() if name in names)
        scope = scope.parent


def _written_at(raw: Any, place: Place, quote: str) -> Place | None:
    """Where a value as written, or a string in its expression, is `quote`."""
    if isinstance(raw, Map):
        inner = [(raw[key], raw.place(key)) for key in raw]
    elif isinstance(raw, Seq):
        inner = [(item, replace(at, field=place.field)) for item, at in raw.placed()]
    else:
        text = as_text(raw).strip().casefold()
        is_there = text == quote or (quote and "{" in text and (f"'{quote}'" in text or f'"{quote}"' in text))
        return place if is_there else None
    return next(filter(None, (_written_at(item, at, quote) for item, at in inner)), None)
