"""Making a correction, once its player has seen what comes of it."""

from starlette.datastructures import QueryParams
from starlette.responses import RedirectResponse, Response

from referee.core.record.file import Stale
from referee.core.verdicts import MoveError
from referee.web.past.earlier import Earlier
from referee.web.past.history import history
from referee.web.site import Site

_STALE = "The game changed after you looked, so nothing more was changed. This is how it stands."


def correct(site: Site, fields: QueryParams, name: str) -> Response:
    """A later move that no longer holds stops the game, and the game's page then offers to mend that one."""
    open_game, version = site.folder.open_game(name), fields.get("version", "")
    try:
        with open_game.lock:
            open_game.look()
            if version != open_game.version:  # By now the move's number may be another move's.
                raise Stale(_STALE)
            correction = Earlier(open_game, fields.get("past", "")).correction(fields.get("move", ""))
            open_game.correct(correction, version, force=True)
    except MoveError as refusal:
        return history(site, fields, name, [str(refusal)])
    return RedirectResponse(site.game_url(name), 303)
