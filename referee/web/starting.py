"""The first page, and the form that starts a game."""

import secrets
from collections.abc import Sequence
from urllib.parse import urlencode

from starlette.datastructures import QueryParams
from starlette.responses import RedirectResponse, Response

from referee.api import check_decks
from referee.cards.decks.lists import parse_deck
from referee.cards.model import CardSet, Deck
from referee.cards.problems import InputError, Problem
from referee.cards.yamlfile import Map, typed
from referee.core.defining.cards import no_cards
from referee.core.game import Game
from referee.core.record.header import make_setup
from referee.core.setup import Setup
from referee.web.site import Site
from referee.web.tools import own_pools

GAMES_LISTED = 8
RETAIL = "retail"
EARLIER = "game:"
"""Before a record's name, for the cards that it knows."""


def home(site: Site, fields: QueryParams) -> Response:
    entries = site.folder.entries()
    shown = entries if "all" in fields else [entry for entry in entries if not entry.is_question][:GAMES_LISTED]
    more = len(entries) - len(shown)
    return site.render("home.html", games=site.games.values(), entries=shown, more=more, pools=own_pools(site))


def invite(site: Site, fields: QueryParams) -> Response:
    import segno

    name = fields.get("game")
    link = site.address and site.address + (
        site.game_url(site.folder.open_game(name).name) if name else f"{site.root}/"
    )
    code = (
        segno.make(link, micro=False).svg_inline(omitsize=True, light="#fff", title="The link as a QR code")
        if link
        else ""
    )
    return site.render("invite.html", link=link, code=code, name=name)


def form(site: Site, fields: QueryParams, game: str, problems: Sequence[str] = ()) -> Response:
    """The players are those of the latest game, unless the form is being sent back."""
    chosen = site.game(game)
    latest = next((entry.players for entry in site.folder.entries() if entry.players), ())
    sets = site.card_sets(chosen)
    return site.render(
        "new.html",
        422 if problems else 200,
        game=chosen,
        names=fields.getlist("player") or latest,
        fields=fields,
        sets=_card_choices(site, chosen, "dispute" in fields),
        decks={name: deck.name for _, cards in sets for name, deck in chosen.ready_decks(cards).items()},
        likely_cards=sets[0][1],
        is_dispute="dispute" in fields,
        ticket=secrets.token_hex(8),
        problems=problems,
    )


def _card_choices(site: Site, game: Game, is_dispute: bool) -> list[tuple[str, str, str]]:
    """Each one's value, title and description (R-6)."""
    *own, starter = (title for title, _ in site.card_sets(game))
    choices = [(str(number), title, "The host's card file.") for number, title in enumerate(own)]
    choices.append(
        (
            str(len(own)),
            starter,
            "Printed from this kit, with our own values." if game.has_retail_box else "The game's own cards.",
        )
    )
    if game.box.retail_options:
        choices.append((RETAIL, "The retail box", "The published cards. A verdict says when it leans on a guess."))
    elif game.has_retail_box and not is_dispute:  # A position is put together from known cards.
        choices.append((RETAIL, "The retail box", f"You describe each card as it first appears. {game.box.caveat}"))
    latest = next((entry for entry in site.folder.entries() if entry.game is game and entry.defines_cards), None)
    if latest:
        choices.append((EARLIER + latest.name, "The cards that you entered", f"As they stand in {latest.name}."))
    return choices


def _cards(site: Site, game: Game, fields: QueryParams) -> CardSet:
    choice = fields.get("cards", "")
    if choice == RETAIL:
        return site.card_sets(game)[-1][1] if game.box.retail_options else no_cards(game)
    if not choice.startswith(EARLIER):
        return site.cards(game, fields)
    earlier = site.folder.open_game(choice.removeprefix(EARLIER))
    with earlier.lock:
        now = earlier.look()[0].now
    if now.game is not game:
        raise InputError(f"{earlier.name} is not a game of {game.title}. Choose other cards.")
    return now.rules.setup.cards


def read_setup(site: Site, game: Game, fields: QueryParams, position: Map | None = None) -> Setup:
    """Nothing here is ever read as a file's name. Raises InputError with every fault of the form."""
    cards = _cards(site, game, fields)
    given = enumerate(fields.getlist("player")[: game.player_counts[-1] + 1])
    fewest = game.player_counts[0]
    seats = {
        seat: " ".join(name.split()) or f"Player {seat + 1}" for seat, name in given if name.strip() or seat < fewest
    }
    options = {
        each.name: typed(value) for each in game.options if (value := fields.get(f"option-{each.name}", "").strip())
    }
    if fields.get("cards") == RETAIL or cards.is_retail:
        options |= game.box.retail_options
    problems: list[Problem] = []
    decks = {}
    for seat, name in seats.items():
        try:
            if deck := _deck(game, cards, fields, seat, name):
                check_decks(game, {name: deck}, cards)
                decks[name] = deck
        except InputError as error:
            problems += error.problems
    try:
        setup = make_setup(game, list(seats.values()), cards, options, decks, position)
    except InputError as error:
        raise InputError([*error.problems, *problems]) from None
    if problems:
        raise InputError(problems)
    return setup


def _deck(game: Game, cards: CardSet, fields: QueryParams, seat: int, player: str) -> Deck | None:
    if pasted := fields.get(f"list-{seat}", "").strip():
        return parse_deck(pasted, cards, f"{player}'s deck")
    # The ready decks are of our cards, and the form offers them before it knows whose are on the table.
    if cards.is_partial or not (name := fields.get(f"deck-{seat}")):
        return None
    if name not in (ready := game.ready_decks(cards)):
        raise InputError(f"{player}'s ready deck cannot be built from this card set. Choose another, or paste a list.")
    return ready[name]


def start(site: Site, fields: QueryParams, game: str) -> Response:
    chosen = site.game(game)
    try:
        setup = read_setup(site, chosen, fields)
        if "dispute" in fields:
            kept = [(key, value) for key, value in fields.multi_items() if key not in ("ticket", "dispute")]
            return RedirectResponse(f"{site.root}/position/{game}?{urlencode(kept)}", 303)
        name = site.folder.create(chosen, setup, str(fields))
    except InputError as error:
        return form(site, fields, game, site.problems(error))
    return RedirectResponse(site.game_url(name), 303)
