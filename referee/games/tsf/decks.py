"""Deck building, TSF-1 to TSF-6."""

from collections.abc import Iterator

from referee.cards.decks.words import SECTION_TITLES
from referee.cards.fields import Fields
from referee.cards.model import Card, CardSet, Deck, Finding
from referee.cards.problems import Problems, nearest, quoted
from referee.cards.words import counted, field_key, listed
from referee.cards.yamlfile import as_text
from referee.games.tsf.cards import LEADER, LEADERS, MAX_COPIES, SIDE_DECK, UNIQUE

MAIN_DECK_SIZES = range(40, 61)
MAX_SIDE_DECK = 20
UNKNOWN_CARD = "unknown-card"
MAX_SUGGESTIONS = 50


def deck_findings(deck: Deck, cards: CardSet) -> list[Finding]:
    known = [card for name in deck.counts() if (card := cards.find(name))]
    return [
        *_unknown_cards(deck, cards),
        *_main_deck_size(deck),
        *_copies(deck, known),
        *_side_deck_size(deck),
        *_side_deck_cards(deck, known),
        *_leaders(deck, known),
    ]


def deck_part(card: Card) -> str:
    return "leaders" if _has(card, LEADER) else "side" if _has(card, SIDE_DECK) else "main"


def _has(card: Card, keyword: str) -> bool:
    labels = [card.fields.get("type"), *Fields(card.fields, Problems()).items("keywords")]
    return field_key(keyword) in (field_key(as_text(label)) for label in labels)


def _unknown_cards(deck: Deck, cards: CardSet) -> Iterator[Finding]:
    for index, name in enumerate(name for name in deck.counts() if not cards.find(name)):
        meant = nearest(name, (card.name for card in cards)) if index < MAX_SUGGESTIONS else None
        fix = f'Did you mean "{meant}"?' if meant else "Correct it, or start the line with # if it is not a card."
        yield Finding(UNKNOWN_CARD, f"{quoted(name)} is not a card in this set.", name, deck.line_numbers(name), fix)


def _main_deck_size(deck: Deck) -> Iterator[Finding]:
    size, fewest, most = deck.counts("main").total(), MAIN_DECK_SIZES[0], MAIN_DECK_SIZES[-1]
    if size not in MAIN_DECK_SIZES:
        fix = f"Add {counted(fewest - size, 'card')}." if size < fewest else f"Remove {counted(size - most, 'card')}."
        message = f"The Main Deck has {counted(size, 'card')}, and needs {fewest} to {most}."
        yield Finding("TSF-1", message, lines=deck.line_numbers(section="main"), fix=fix)


def _copies(deck: Deck, known: list[Card]) -> Iterator[Finding]:
    for section in ("main", "side"):
        counts = deck.counts(section)
        for card in known:
            copies, is_unique = counts[card.name], _has(card, UNIQUE)
            limit = 1 if is_unique else MAX_COPIES
            if copies > limit:
                parts = [str(line.count) for line in deck.lines if (line.name, line.section) == (card.name, section)]
                total = f"{' + '.join(parts)} = {copies}" if 1 < len(parts) <= 8 else copies
                reason = "a UNIQUE card may have only 1" if is_unique else f"the limit is {limit}"
                yield Finding(
                    "TSF-3" if is_unique else "TSF-2",
                    f"The {SECTION_TITLES[section]} has {total} copies of {card.name}, and {reason}.",
                    card.name,
                    deck.line_numbers(card.name, section),
                    f"Remove {counted(copies - limit, 'copy', 'copies')}.",
                )


def _side_deck_size(deck: Deck) -> Iterator[Finding]:
    if (size := deck.counts("side").total()) > MAX_SIDE_DECK:
        message = f"The Side Deck has {size} cards, and the limit is {MAX_SIDE_DECK}."
        fix = f"Remove {counted(size - MAX_SIDE_DECK, 'card')}."
        yield Finding("TSF-4", message, lines=deck.line_numbers(section="side"), fix=fix)


def _side_deck_cards(deck: Deck, known: list[Card]) -> Iterator[Finding]:
    main, side = deck.counts("main"), deck.counts("side")
    for card in known:
        if main[card.name] and _has(card, SIDE_DECK):
            message = f"{card.name} is a SIDE-DECK card, and cannot be in the Main Deck."
            yield Finding("TSF-5", message, card.name, deck.line_numbers(card.name, "main"), _where_it_belongs(card))
        if side[card.name] and not _has(card, SIDE_DECK) and not _has(card, LEADER):
            message = f"{card.name} is not a SIDE-DECK card, and cannot be in the Side Deck."
            yield Finding("TSF-5", message, card.name, deck.line_numbers(card.name, "side"), _where_it_belongs(card))


def _leaders(deck: Deck, known: list[Card]) -> Iterator[Finding]:
    leaders, lines = deck.counts("leaders"), deck.line_numbers(section="leaders")
    for card in known:
        name, is_leader = card.name, _has(card, LEADER)
        if leaders[name] and not is_leader:
            message = f"{name} is not a LEADER card."
            yield Finding("TSF-6", message, name, deck.line_numbers(name, "leaders"), _where_it_belongs(card))
        elif leaders[name] > 1:
            message = f"The two leaders must be different, and {name} is listed {leaders[name]} times."
            yield Finding(
                "TSF-6", message, name, deck.line_numbers(name, "leaders"), "Keep one, and add another leader."
            )
        for section in ("main", "side") if is_leader else ():
            if deck.counts(section)[name]:
                message = f"{name} is a LEADER card, and cannot be in the {SECTION_TITLES[section]}."
                yield Finding("TSF-6", message, name, deck.line_numbers(name, section), _where_it_belongs(card))
    if not leaders:
        fix = 'Before playing, name two under a "Leaders" heading.'
        yield Finding("TSF-6", "This list names no leaders.", fix=fix, is_note=True)
    elif len(leaders) > LEADERS or leaders.total() < LEADERS:
        extra = len(leaders) - LEADERS
        message = f"A deck has {LEADERS} leaders, and this names {len(leaders)}: {listed(list(leaders)[:20])}."
        yield Finding("TSF-6", message, lines=lines, fix=f"Remove {extra}." if extra > 0 else "Add another leader.")


def _where_it_belongs(card: Card) -> str:
    home = "leaders" if _has(card, LEADER) else "side" if _has(card, SIDE_DECK) else "main"
    return f'Move it under "{SECTION_TITLES[home]}", or remove it.'
