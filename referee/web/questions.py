"""The page that answers a question about the rules."""

from contextlib import suppress

from starlette.datastructures import QueryParams
from starlette.responses import Response

from referee.cards.problems import InputError
from referee.questions import MAX_QUESTION_CHARACTERS, ask, nothing_fits
from referee.web.site import Site


def rulings(site: Site, fields: QueryParams) -> Response:
    question, game = fields.get("q", "")[:MAX_QUESTION_CHARACTERS], site.games.get(fields.get("game", ""))
    cards = next((own for own in site.own_sets if game is None or own.game == game.name), None)
    back = ""
    # A missing or damaged record is no reason to leave a question unanswered.
    with suppress(InputError):
        opened = site.folder.open_game(fields.get("from", ""))
        back = site.game_url(opened.name)
        with opened.lock:
            cards = opened.look()[0].now.rules.setup.cards
    answer = ask(game, question, cards)
    return site.render(
        "questions.html",
        answer=answer,
        refusal="" if answer.rulings or answer.is_about_the_card else nothing_fits(game, question),
        question=question,
        max_length=MAX_QUESTION_CHARACTERS,
        fields=fields,
        games=site.games.values(),
        game=game,
        back=back,
    )
