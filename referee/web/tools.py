"""Pages that need no game: the deck checker and the games' calculators."""

from starlette.datastructures import QueryParams
from starlette.responses import Response

from referee.cards.decks.lists import parse_deck
from referee.cards.decks.rules import DeckRules
from referee.cards.model import CardSet
from referee.cards.problems import InputError
from referee.cards.words import lines_named
from referee.core.deckreport import deck_rules, report_deck
from referee.core.game import Game
from referee.web.folder import NoSuchPage
from referee.web.site import Site, whole_number


def own_pools(site: Site) -> list[CardSet]:
    """The host's card files that have deck rules, and no game whose deck checker offers them."""
    return [
        cards for cards in site.own_sets if cards.deck_rules and not (cards.game and site.game(cards.game).takes_decks)
    ]


def deck(site: Site, fields: QueryParams, game: str) -> Response:
    chosen = site.game(game)
    if not chosen.takes_decks:
        raise NoSuchPage(f"{chosen.title} has no deck-building rules.")
    return _checker(site, fields, chosen, site.cards(chosen, fields), chosen.title)


def own_deck(site: Site, fields: QueryParams) -> Response:
    pools, number = own_pools(site), whole_number(fields.get("cards"))
    if not 0 <= number < len(pools):
        raise NoSuchPage("That card set is no longer offered.")
    cards = pools[number]
    title = cards.title or (cards.path.stem if cards.path else "Your")
    return _checker(site, fields, None, cards, title)


def _checker(site: Site, fields: QueryParams, game: Game | None, cards: CardSet, title: str) -> Response:
    sets = site.card_sets(game) if game else [(title, cards)]
    report, problems = None, []
    if (text := fields.get("list", "")).strip():
        try:
            report = report_deck(game, parse_deck(text, cards), cards, "strict" in fields, fields.get("format", ""))
        except InputError as error:
            problems = site.problems(error)
    return site.render(
        "deck.html",
        game=game,
        title=title,
        fields=fields,
        sets=[name for name, _ in sets],
        formats=list(dict.fromkeys(name for _, each in sets for name in deck_rules(game, each).formats)),
        example=_example(deck_rules(game, cards), cards),
        report=report,
        problems=problems,
        lines_named=lines_named,
    )


def _example(rules: DeckRules, cards: CardSet) -> list[str]:
    """The first lines of a list of these very cards."""
    names = (card.name for card in cards.cards[:100] if rules.home(card) == rules.parts.main)
    return [rules.parts.title(rules.parts.main), *map("{} {}".format, ("3", "2x"), names)]


def calculator(site: Site, fields: QueryParams, name: str) -> Response:
    game, chosen = site.calculators[name]
    numbers = {key: whole_number(text) for key, text in fields.items()}
    values = chosen.page_values(site.cards(game, fields), fields, numbers)
    sets = [title for title, _ in site.card_sets(game)]
    return site.render(f"{game.name}/{name}.html", fields=fields, sets=sets, **values)
