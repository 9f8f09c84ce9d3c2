"""Pages that need no game: the deck checker and the games' calculators."""

from starlette.datastructures import QueryParams
from starlette.responses import Response

from referee.cards.decks.lists import parse_deck
from referee.cards.model import CardSet
from referee.cards.problems import InputError
from referee.core.deckreport import report_deck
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
    report, problems = None, []
    if (text := fields.get("list", "")).strip():
        cards = site.cards(chosen, fields)
        try:
            report = report_deck(chosen, parse_deck(text, cards), cards)
        except InputError as error:
            problems = site.problems(error)
    sets = [title for title, _ in site.card_sets(chosen)]
    return site.render("deck.html", game=chosen, fields=fields, sets=sets, report=report, problems=problems)


def calculator(site: Site, fields: QueryParams, name: str) -> Response:
    game, chosen = site.calculators[name]
    numbers = {key: whole_number(text) for key, text in fields.items()}
    values = chosen.page_values(site.cards(game, fields), fields, numbers)
    sets = [title for title, _ in site.card_sets(game)]
    return site.render(f"{game.name}/{name}.html", fields=fields, sets=sets, **values)
