"""Pages that need no game: the rulings, the deck checker, and Panomachea's Round calculator and score counter."""

from contextlib import suppress
from typing import Any

from starlette.datastructures import QueryParams
from starlette.responses import Response

from referee.cards.decklist import parse_deck
from referee.cards.problems import InputError, Problems
from referee.core.deckreport import report_deck
from referee.core.rulings import common_rulings, search_rulings
from referee.core.verdicts import MoveError
from referee.games.panomachea import GAME as PANOMACHEA
from referee.games.panomachea.calculator import count_scores, decide_round
from referee.games.panomachea.cards import CLASS_POINTS, SUITS, TYCHE_PENALTY, TYCHE_PER_ROUND, read_catalog
from referee.web.folder import NoSuchPage
from referee.web.site import Site, whole_number

_SEATS = range(PANOMACHEA.player_counts[-1])
_COUNTED = {**CLASS_POINTS, "tyche": -TYCHE_PENALTY}


def rulings(site: Site, fields: QueryParams) -> Response:
    query, game = fields.get("q", "")[:200], site.games.get(fields.get("game", ""))
    among = [*game.rulings(), *common_rulings()] if game else list(site.rulings.values())
    back = ""
    with suppress(NoSuchPage):
        back = site.game_url(site.folder.open_game(fields.get("from", "")).name)
    found = search_rulings(among, query)
    return site.render("rulings.html", found=found, fields=fields, games=site.games.values(), game=game, back=back)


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


def _quote(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _side(fields: QueryParams, seat: int, ambrosia: list[str]) -> str:
    """One Fighter with what joins it, as `referee round` reads it."""
    names = [fields.get(f"fighter-{seat}", ""), fields.get(f"beast-{seat}", "")]
    names += ambrosia * min(whole_number(fields.get(f"ambrosia-{seat}")), TYCHE_PER_ROUND + 1)
    words = [_quote(name) for name in names if name] + ["last-stand"] * (f"last-{seat}" in fields)
    if added := whole_number(fields.get(f"power-{seat}")):
        words.append(f"{added:+}")
    return ", ".join(words)


def _calculator(site: Site, fields: QueryParams) -> dict[str, Any]:
    sets = [title for title, _ in site.card_sets(PANOMACHEA)]
    return {"fields": fields, "sets": sets, "seats": _SEATS, "result": None, "refusal": None}


def round_calculator(site: Site, fields: QueryParams) -> Response:
    cards, values = site.cards(PANOMACHEA, fields), _calculator(site, fields)
    catalog = read_catalog(cards, Problems())
    ambrosia = catalog.tyche_named("ambrosia")[:1]
    if sides := [_side(fields, seat, ambrosia) for seat in _SEATS if fields.get(f"fighter-{seat}")]:
        try:
            values["result"] = decide_round(cards, _quote(world) if (world := fields.get("world")) else None, sides)
        except MoveError as refusal:
            values["refusal"] = refusal
    return site.render("round.html", **values, catalog=catalog, suits=SUITS)


def score_counter(site: Site, fields: QueryParams) -> Response:
    values = _calculator(site, fields)
    counts = [{kind: max(0, whole_number(fields.get(f"{kind}-{seat}"))) for kind in _COUNTED} for seat in _SEATS]
    piles = [
        f"Player {seat + 1}: {', '.join(f'{min(count, 999)} {kind}' for kind, count in own.items())}"
        for seat, own in enumerate(counts)
        if any(own.values()) or seat < PANOMACHEA.player_counts[0]
    ]
    if any(any(own.values()) for own in counts):
        values["result"] = count_scores(site.cards(PANOMACHEA, fields), piles)
    return site.render("score.html", **values, kinds=_COUNTED)
