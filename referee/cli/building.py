"""For deck builders: `referee search`, `odds`, `hand` and `diff`."""

import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

import click

from referee.cards.decks import search as finding
from referee.cards.decks.checker import unknown_cards
from referee.cards.decks.numbers import chance, changes, sample_hand
from referee.cards.decks.rules import DeckRules
from referee.cards.decks.values import labels_of
from referee.cards.model import Card, CardSet, Deck
from referee.cards.problems import InputError, Place, Problem, Problems, quoted
from referee.cards.words import counted, listed
from referee.cards.yamlfile import as_text, flow
from referee.cli.deck import Collection, cards_option, format_option, game_option, open_cards
from referee.cli.shell import FINE, REFUSED, json_option, rules_option, say, say_json, say_problems
from referee.core.abilities import plain
from referee.core.deckreport import deck_rules
from referee.core.defining.columns import with_values

MAX_DECK = 10_000
_UNSHOWN = ("name", *finding.NOT_ON_THE_CARD)

draw_option = click.option(
    "--draw", type=click.IntRange(1, 1000), metavar="N", help="How many cards are drawn.  [default: an opening hand]"
)


@click.command()
@click.argument("terms", metavar="[TERM...]", nargs=-1)
@cards_option
@format_option
@click.option("--limit", type=click.IntRange(1), default=50, metavar="N", show_default=True, help="The most to show.")
@game_option
@rules_option
@json_option
@click.pass_context
def search(
    context: click.Context,
    terms: tuple[str, ...],
    source: str | None,
    format: str,
    limit: int,
    game_name: str | None,
    as_json: bool,
) -> None:
    """Look up a card, or find those that match every TERM.

    TERM is a card's name, a word anywhere on the card, or a field: type=unit, ink=ruby,amber, type!=land,
    "cost<=2". With --format, cards that the format does not allow are left out.
    """
    pool = open_cards(source, game_name)
    cards, text = _as_printed(pool), " ".join(terms)
    rules, base = deck_rules(pool.game, cards, format), deck_rules(pool.game, cards)
    named = finding.card_named(cards, text)
    found = [*([named] if named else []), *(card for card in _search(cards, terms) if card is not named)]
    found = [card for card in found if not format or rules.most_copies(card) != 0]
    if as_json:
        shown = [
            {"name": card.name, "fields": card.fields, "most_copies": rules.most_copies(card)} for card in found[:limit]
        ]
        say_json({"count": len(found), "cards": shown})
    elif not found and named:
        say(f"{named.name} is not allowed in {rules.format}.")
    elif not found:
        say(f"No card matches.{cards.spellings.suggest(text)}")
    elif len(found) == 1 or found[0] is named:
        _say_card(found[0], rules, [] if format else [base.in_format(name) for name in base.formats])
        if others := found[1:]:
            more = [f"{len(others) - limit} more"] if len(others) > limit else []
            say(f"\nAlso matching: {listed([*(card.name for card in others[:limit]), *more])}.")
    else:
        _say_table(found[:limit])
        say(f"\n{counted(len(found), 'card')}." + (" To see more, raise --limit." if len(found) > limit else ""))
    context.exit(FINE if found else REFUSED)


def _as_printed(pool: Collection) -> CardSet:
    """With the text that a game writes for a card's abilities, which is what a player would search for."""
    values = pool.game.face_values(pool.cards) if pool.game else {}

    def printed(card: Card) -> Card:
        own = values.get(card.name, {})
        texts = [
            plain(text) for key, text in own.items() if text and key.endswith(("_rules", "rules_text", "ability_text"))
        ]
        texts += [] if card.text in " ".join(texts) else [card.text]
        text = " ".join(" ".join(dict.fromkeys(texts)).split())
        return replace(card, text=text, fields=with_values(card.fields, {"text": text or None}))

    return replace(pool.cards, cards=tuple(map(printed, pool.cards))) if values else pool.cards


def _search(cards: CardSet, terms: Sequence[str]) -> list[Card]:
    problems = Problems()
    found = finding.search(cards, terms, problems)
    say_problems(problems.warnings)
    return found


def _say_card(card: Card, rules: DeckRules, formats: Sequence[DeckRules]) -> None:
    rows = {
        key.replace("_", " "): flow(value) if isinstance(value, dict | list) else " ".join(as_text(value).split())
        for key, value in card.fields.items()
        if key not in _UNSHOWN and value not in (None, "")
    }
    for each in [rules, *formats] if rules.rules or formats else []:
        most, home = each.most_copies(card), each.home(card)
        allowed = "any number" if most is None else f"up to {most}"
        rows[f"in {each.format or 'a deck'}"] = f"{allowed}, {each.parts.title(home)}" if home and most != 0 else "none"
    say(card.name, bold=True)
    for key, value in rows.items():
        say(f"  {key:<{max(map(len, rows))}}  {value}")


def _say_table(cards: Sequence[Card]) -> None:
    rows = [
        [
            card.name,
            *(", ".join(labels_of(card, key).values()) for key in ("type", "cost")),
            " ".join(card.text.split()),
        ]
        for card in cards
    ]
    widths = [min(max(map(len, column)), 40) for column in zip(*rows, strict=True)]
    for *cells, text in rows:
        padded = [cell.ljust(width) for cell, width in zip(cells, widths, strict=False) if width]
        say("  ".join([*padded, text if len(text) <= 50 else f"{text[:49]}…"]).rstrip())


@click.command()
@click.argument("deck_list", metavar="LIST")
@click.argument("wanted", metavar="[CARD...]", nargs=-1)
@draw_option
@click.option("--at-least", type=click.IntRange(1, 1000), default=1, metavar="N", help="Copies wanted.  [default: 1]")
@cards_option
@game_option
@rules_option
@json_option
def odds(
    deck_list: str,
    wanted: tuple[str, ...],
    draw: int | None,
    at_least: int,
    source: str | None,
    game_name: str | None,
    as_json: bool,
) -> None:
    """The exact chance of drawing a card from the main deck.

    CARD is a name, or a field such as type=land. Several count together, as "any of these". With none, every card's
    chance is shown.
    """
    pool = open_cards(source, game_name)
    counts, drawn = _pile(pool, deck_list, draw)
    if wanted:
        # A name of several words need not be quoted.
        terms = [" ".join(wanted)] if finding.card_named(pool.cards, " ".join(wanted)) else wanted
        names = {name for term in terms for name in _names(term, pool.cards)}
        groups = [(listed(terms, "or"), sum(counts[name] for name in names))]
    else:
        groups = counts.most_common()
    rows = [(label, copies, chance(counts.total(), copies, drawn, at_least)) for label, copies in groups]
    if as_json:
        shown = [{"cards": label, "copies": n, "chance": float(p), "fraction": str(p)} for label, n, p in rows]
        say_json({"deck_size": counts.total(), "draw": drawn, "at_least": at_least, "odds": shown})
        return
    say(f"The chance of at least {at_least} in {counted(drawn, 'card')} drawn from {counts.total()}", bold=True)
    for label, copies, probability in rows:
        say(f"{_percent(probability):>7}  {label} ({counted(copies, 'copy', 'copies')})")


def _percent(probability: Fraction) -> str:
    """Only what is certain, or impossible, is shown as such."""
    text = f"{float(probability):.1%}"
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text) if 0 < probability < 1 else text


def _names(term: str, cards: CardSet) -> list[str]:
    if card := finding.card_named(cards, term):
        return [card.name]
    if not finding.is_field_term(term):
        raise InputError(f"{quoted(term)} is not a card in this set.{cards.spellings.suggest(term)}")
    return [card.name for card in _search(cards, [term])]


def _pile(pool: Collection, source: str, draw: int | None) -> tuple[Counter[str], int]:
    """The main deck, and how many cards to draw. A misspelt name would make the answer wrong, so it is an error."""
    deck, rules = _noted(pool, source), deck_rules(pool.game, pool.cards)
    main = replace(deck, lines=tuple(line for line in deck.lines if line.section == rules.parts.main))
    if unknown := list(unknown_cards(main, pool.cards)):
        raise InputError(
            Problem(Place(source, min(each.lines, default=None)), f"{each.message} {each.fix}") for each in unknown
        )
    counts = main.counts()
    drawn = draw or min(rules.hand, counts.total())
    if not 0 < drawn <= counts.total() <= MAX_DECK:
        fault = f"the limit is {MAX_DECK:,}" if counts.total() > MAX_DECK else f"{drawn or rules.hand} cannot be drawn"
        title = rules.parts.spoken(rules.parts.main)
        raise InputError(f"The {title} has {counted(counts.total(), 'card')}, and {fault}.", Place(source))
    return counts, drawn


def _noted(pool: Collection, source: str) -> Deck:
    deck = pool.deck(source)
    for note in deck.notes:
        say(f"note: {source}: {note}", err=True)
    return deck


@click.command()
@click.argument("deck_list", metavar="LIST")
@draw_option
@click.option("--seed", type=click.IntRange(0), metavar="N", help="The same seed deals the same hand.")
@cards_option
@game_option
@rules_option
@json_option
def hand(
    deck_list: str, draw: int | None, seed: int | None, source: str | None, game_name: str | None, as_json: bool
) -> None:
    """Shuffle the main deck, and deal a sample hand."""
    counts, drawn = _pile(open_cards(source, game_name), deck_list, draw)
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    dealt = sample_hand(counts, drawn, seed)
    if as_json:
        say_json({"deck_size": counts.total(), "seed": seed, "hand": dealt})
    else:
        say(f"{counted(drawn, 'card')} from {counts.total()}, with --seed {seed}", bold=True)
        say("\n".join(f"  {name}" for name in dealt))


@click.command()
@click.argument("old", metavar="OLD")
@click.argument("new", metavar="NEW")
@cards_option
@game_option
@rules_option
@json_option
def diff(old: str, new: str, source: str | None, game_name: str | None, as_json: bool) -> None:
    """The cards added and taken out between two deck lists."""
    pool = open_cards(source, game_name)
    before, after = _noted(pool, old), _noted(pool, new)
    for file, deck in ((old, before), (new, after)):
        for fault in unknown_cards(deck, pool.cards):
            say(f"warning: {Place(file, min(fault.lines, default=None))}: {fault.message} {fault.fix}", err=True)
    found, parts = changes(before, after), deck_rules(pool.game, pool.cards).parts
    # A card that only moves between parts is neither added nor removed.
    added, removed = (after.counts() - before.counts()).total(), (before.counts() - after.counts()).total()
    moved = sum(max(each.after - each.before, 0) for each in found) - added
    if as_json:
        say_json({"changes": [each._asdict() for each in found], "added": added, "removed": removed, "moved": moved})
        return
    for part in dict.fromkeys(each.part for each in found):
        say(f"{parts.title(part)}: {before.counts(part).total()} to {after.counts(part).total()}", bold=True)
        for each in sorted((each for each in found if each.part == part), key=lambda each: each.after < each.before):
            change = each.after - each.before
            both = f" ({each.before} to {each.after})" if each.before and each.after else ""
            say(f"  {change:+} {each.card}{both}", fg="green" if change > 0 else "red")
    say(f"\n{added} added, {removed} removed, {moved} moved." if found else "The two lists hold the same cards.")
