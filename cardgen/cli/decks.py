"""`--deck` and `--only`: which cards to print."""

from collections.abc import Sequence

import click

from cardgen.layout.design import Design
from referee.cards.model import Card, CardSet, Deck
from referee.cards.problems import InputError, Place, Problem, quoted
from referee.cards.words import listed
from referee.cli.shell import REFUSED, say


def legal_decks(design: Design, sources: Sequence[str], allow_illegal: bool, format: str) -> list[Deck]:
    """Each deck, from a file or by a ready deck's name. Exits if one breaks the deck rules."""
    if not sources:
        if format:
            raise click.UsageError("--format names the deck rules for --deck, so it needs a deck.")
        return []
    from referee.cards.decks.checker import check_deck
    from referee.cards.decks.lists import read_deck
    from referee.core.deckreport import deck_rules, has_deck_rules
    from referee.core.record.header import find_deck

    game, cards = design.game, design.cards
    decks = [find_deck(game, source, cards) if game else read_deck(source, cards) for source in sources]
    rules, is_illegal = deck_rules(game, cards, format), False
    for source, deck in zip(sources, decks, strict=True):
        for note in deck.notes:
            say(f"note: {source}: {note}", err=True)
        for finding in check_deck(deck, cards, rules) if has_deck_rules(game, cards) else []:
            is_illegal |= not finding.is_note
            lines = f":{','.join(map(str, finding.lines))}" if finding.lines else ""
            level = "note" if finding.is_note else "warning" if allow_illegal else "error"
            say(f"{level}: {source}{lines}: {finding.rule}: {finding.message} {finding.fix}".rstrip(), err=True)
    if is_illegal and not allow_illegal:
        say("Nothing was written. To print the deck as it is, add --allow-illegal.", err=True)
        if rules.formats and not format:
            say(f"To check it under a format's rules, add --format {listed(rules.formats, 'or')}.", err=True)
        raise click.exceptions.Exit(REFUSED)
    unknown = [line for deck in decks for line in deck.lines if cards.find(line.name) is None]
    if unknown:
        raise InputError(Problem(line.place, _no_such_card(line.name, cards)) for line in unknown)
    return decks


def copies_to_print(cards: CardSet, deck: Deck | None, only: Sequence[str]) -> list[tuple[Card, int]]:
    copies = [(card, card.count) for card in cards]
    if deck:
        copies = [(card, count) for name, count in deck.counts().items() if (card := cards.find(name))]
    if not only:
        return copies
    counts = {card.name: count for card, count in copies}
    named = {card.name: card for name in only for card in _named(name, cards)}
    return [(card, counts.get(name) or 1) for name, card in named.items()]


def _named(name: str, cards: CardSet) -> list[Card]:
    if not (found := cards.named(name)):
        raise InputError(_no_such_card(name, cards), Place("--only"))
    return found


def _no_such_card(name: str, cards: CardSet) -> str:
    return f"There is no card {quoted(name)}.{cards.spellings.suggest(name)}"
