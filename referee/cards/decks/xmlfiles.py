"""Decks saved by Cockatrice (.cod), OCTGN (.o8d) and Magic Online (.dek)."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.parsers import expat

from referee.cards.decks.text import MAX_LINE_LENGTH, DeckBuilder
from referee.cards.model import CardSet, Deck
from referee.cards.problems import InputError, Place, quoted

MAX_DEPTH = 20
MAX_ELEMENTS = 20_000

# A typed list may begin with a heading such as <Deck>.
_XML = re.compile(r"\s*+<(\?xml|!DOCTYPE|cockatrice_deck|(deck|!--).*?<(cards?|section)\s+\w+\s*=)", re.I | re.DOTALL)


@dataclass
class _Element:
    tag: str
    attributes: dict[str, str]
    place: Place
    text: str = ""
    children: list["_Element"] = field(default_factory=list)


def is_xml(text: str) -> bool:
    return bool(_XML.match(text))


def read_xml(text: str, cards: CardSet, file: str) -> Deck:
    root, builder = _parse(text, file), DeckBuilder(cards, is_xml=True)
    if root.tag not in ("cockatrice_deck", "deck"):
        message = f"Expected a .cod, .o8d or .dek deck, found XML that begins with <{root.tag[:60]}>."
        raise InputError(message, root.place)
    builder.title = next((each.text.strip() for each in root.children if each.tag == "deckname"), "")[:MAX_LINE_LENGTH]
    entries = list(_cards(root, ""))
    sections = {zone: builder.section(zone) for _, zone in entries if zone and not builder.is_group(zone)}
    unknown = [zone for zone, section in sections.items() if not section]
    for card, zone in entries:
        values = card.attributes
        name, count = values.get("name") or card.text.strip(), _first(values, "number", "qty", "quantity")
        if by_id := builder.names.find(values.get("id", "")):
            name = name if builder.names.find(name) else by_id.name
        if (flag := values.get("sideboard", "false")).lower() not in ("true", "false"):
            builder.problems.error(card.place, f"Expected true or false for Sideboard, found {quoted(flag)}.")
        elif not name.strip() or len(name) > MAX_LINE_LENGTH:
            builder.problems.error(card.place, "This card has no name that can be read. Export the deck as text.")
        else:
            section = builder.section("side" if flag.lower() == "true" else zone)
            is_octgn = root.tag == "deck" and zone
            builder.add(name, count, card.place, section if is_octgn else _placed(builder, name, section))
    # OCTGN lets each game name its sections, so one that is left over is the main deck.
    if len(unknown) + (builder.parts.main in sections.values()) > 1:
        titles = ", ".join(map(quoted, unknown[:10]))
        builder.notes.append(f"The cards under {titles} were read as if they had no heading.")
    return builder.deck()


def _placed(builder: DeckBuilder, name: str, section: str | None) -> str | None:
    """A .cod or a .dek has only a main zone and a side one, so a leader's being in either says nothing."""
    usual = (builder.parts.main, builder.section("side"))
    return None if section in usual and builder.home(name) not in usual else section


def _first(values: dict[str, str], *keys: str) -> str:
    return next((values[key] for key in keys if key in values), "")


def _cards(parent: _Element, zone: str) -> Iterator[tuple[_Element, str]]:
    for element in parent.children:
        if element.tag == "card" or (element.tag == "cards" and not element.children):
            yield element, zone
        else:
            is_zone = element.tag in ("zone", "section")
            yield from _cards(element, element.attributes.get("name", "") if is_zone else zone)


def _parse(text: str, file: str) -> _Element:
    """With no document type there are no entities, so nothing can expand or name another file."""
    parser, trimmed = expat.ParserCreate(), text.lstrip()
    blank_lines = text.count("\n", 0, len(text) - len(trimmed))
    open_elements, count = [_Element("", {}, Place(file))], 0

    def here() -> Place:
        return Place(file, parser.CurrentLineNumber + blank_lines)

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal count
        count += 1
        if count > MAX_ELEMENTS or len(open_elements) > MAX_DEPTH:
            raise InputError(f"This passes the limit of {MAX_ELEMENTS:,} XML elements, {MAX_DEPTH} deep.", here())
        element = _Element(tag.lower(), {key.lower(): value for key, value in attributes.items()}, here())
        open_elements[-1].children.append(element)
        open_elements.append(element)

    def characters(data: str) -> None:
        if len(open_elements[-1].text) <= MAX_LINE_LENGTH:
            open_elements[-1].text += data

    def refuse_doctype(*_: object) -> None:
        raise InputError("This file declares a document type, which no deck program does.", here())

    parser.StartElementHandler, parser.EndElementHandler = start, lambda _: open_elements.pop()
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = characters, refuse_doctype
    try:
        parser.Parse(trimmed, True)
    except (expat.ExpatError, UnicodeError) as error:
        reason = expat.ErrorString(error.code) if isinstance(error, expat.ExpatError) else "unreadable characters"
        message = f"This is not valid XML: {reason}. Check that the file is whole, and that each & is written &amp;."
        raise InputError(message, here()) from None
    return open_elements[0].children[0]
