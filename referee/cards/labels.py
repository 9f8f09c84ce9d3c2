"""A unique label for each card of a set in which names are missing or repeated."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from referee.cards.model import Card
from referee.cards.words import name_key
from referee.cards.yamlfile import as_text

MAX_LABEL = 40
_FIELDS_IN_A_LABEL = 3


def labelled(cards: Sequence[Card]) -> tuple[Card, ...]:
    """The first card of a name keeps it, and the next is `Gold (2)`. A label does not depend on the row's number."""
    ids = Counter(name_key(card.id) for card in cards)
    written = [card.fields.get("name", "") for card in cards]
    reserved = set(map(name_key, written))
    taken: set[str] = set()
    repeats: Counter[str] = Counter()
    found = []
    for card, name in zip(cards, written, strict=True):
        has_own_id = bool(card.id) and ids[name_key(card.id)] == 1
        label = stem = name or (card.id if has_own_id else _description(card))
        while name_key(label) in taken or (label != name and name_key(label) in reserved):
            repeats[name_key(stem)] += 1
            label = f"{stem} ({repeats[name_key(stem)] + 1})"
        taken.add(name_key(label))
        keeps_id = has_own_id or (label == name and not card.id)
        found.append(replace(card, name=label, id=card.id if keeps_id else label))
    return tuple(found)


def _description(card: Card) -> str:
    values = [as_text(value) for key, value in card.fields.items() if key != "count" and isinstance(value, str | int)]
    text = "".join(each if each.isprintable() else " " for each in " ".join(values[:_FIELDS_IN_A_LABEL]))
    return " ".join(text.split())[:MAX_LABEL].strip() or "card"
