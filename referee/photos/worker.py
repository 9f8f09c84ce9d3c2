"""The companion reads photos in a process of their own, at a low priority, so that no move waits for one."""

import base64
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Any

from referee.cards.model import CardSet
from referee.cards.problems import InputError

if TYPE_CHECKING:
    from referee.photos.index import FaceIndex

MAX_OPEN_INDEXES = 3
_indexes: dict[str, "FaceIndex"] = {}


def start_worker() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), settle_in)


def settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server.
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_end_with_server, daemon=True).start()


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def read_photo(data: bytes, cards: CardSet, faces: Path | None) -> dict[str, Any]:
    """What the page needs: the cards, and a picture that any browser can show. Or else an `error`."""
    from referee.photos.finding import PHOTO_PIXELS, find_cards
    from referee.photos.marking import marked_jpeg
    from referee.photos.pictures import read_picture
    from referee.photos.sources import has_faces_of, open_index

    try:
        picture = read_picture(data, "", PHOTO_PIXELS)
        if (key := repr((cards, faces))) not in _indexes:
            # The server has one folder of faces, and several games.
            _indexes[key] = open_index(cards, faces if faces and has_faces_of(faces, cards) else None)
            if len(_indexes) > MAX_OPEN_INDEXES:
                del _indexes[next(iter(_indexes))]
    except InputError as error:
        return {"error": " ".join(problem.message for problem in error.problems if not problem.is_warning)}
    return {
        "size": [round(side * picture.scale) for side in picture.rgb.shape[1::-1]],
        "cards": [each.as_json() for each in find_cards(_indexes[key], picture)],
        "picture": base64.b64encode(marked_jpeg(picture, longest=1200)).decode(),
    }
