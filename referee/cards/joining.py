"""The cards of several files as one set."""

from collections.abc import Sequence
from dataclasses import replace

from referee.cards.model import Card, CardSet
from referee.cards.problems import Problems, quoted
from referee.cards.words import field_key
from referee.cards.yamlfile import Map


def joined(lead: CardSet, parts: Sequence[CardSet], problems: Problems) -> CardSet:
    """The cards of `parts`, in order, under the title, template and settings of `lead`."""
    everyone = [lead, *parts]
    with_game = next((part for part in everyone if part.game), lead)
    rules = next((part.deck_rules for part in everyone if part.deck_rules), None)
    for part in parts:
        if part.game and field_key(part.game) != field_key(with_game.game or ""):
            message = f"These cards are for {part.game}, and the others for {with_game.game}. Print them separately."
            problems.error(part.settings.place("game"), message)
        if part.template and _template(part) != _template(lead):
            message = f"{quoted(part.template)} is not used, because all the cards of one run share one template."
            problems.warn(part.settings.place("template"), message)
        if part.deck_rules and part.deck_rules is not rules:
            problems.warn(part.settings.place("deck_rules"), "These are not used, because another file gives them too.")
    return replace(
        lead,
        cards=tuple(card if part is lead else _moved(card, part, lead) for part in parts for card in part),
        game=with_game.game,
        board=next((part.board for part in everyone if part.board), None),
        deck_rules=rules,
        notes=tuple(dict.fromkeys(note for part in everyone for note in part.notes)),
        art_folders=tuple(dict.fromkeys(folder for part in everyone for folder in part.art_folders)),
        files=tuple(dict.fromkeys(file for part in everyone for file in part.files)),
    )


def _template(cards: CardSet) -> object:
    """A file's name means another file in another folder; a built-in name does not."""
    name = cards.template or ""
    return (cards.folder / name).absolute() if "." in name else name


def _moved(card: Card, part: CardSet, lead: CardSet) -> Card:
    """The card takes along its own file's folder and printing settings."""
    shared, own = part.settings.get("print"), card.fields.get("print")
    if isinstance(shared, Map) and isinstance(own, Map | None):
        settings = Map(shared | (own or {}), shared.file, shared.line)
        settings.lines = shared.lines | (own.lines if own else {})
        card.fields["print"] = settings
    return replace(card, folder=card.folder or (None if part.folder == lead.folder else part.folder))
