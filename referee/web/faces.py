"""The printed cards as small pictures. They are drawn beforehand or in another process, so no page waits for one."""

import hashlib
import json
import os
import re
import shutil
import signal
import sys
import threading
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from starlette.datastructures import QueryParams
from starlette.responses import Response
from starlette.routing import Route

from referee.cards.files import read_bytes, write_atomically
from referee.cards.model import GUESSED, Card, CardSet
from referee.cards.problems import InputError, Place
from referee.cards.yamlfile import Map
from referee.core.faces import card_faces
from referee.core.game import Game
from referee.games import game_names, load_rules, outside_games
from referee.web.folder import NoSuchPage
from referee.web.site import Site

FACE_PIXELS, ART_PIXELS = 560, 128
MAX_FACES = 2_000
MAX_SETS_KEPT = 32
_MAX_GAMES_REMEMBERED = 256
_INDEX, _KEY = "index.json", "[0-9a-f]{16}"


class Picture(NamedTuple):
    """Two addresses, which are empty for a card that is not drawn."""

    face: str = ""
    art: str = ""


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _card_keys(cards: CardSet) -> dict[str, str]:
    """By name, what is the same for a card in its file and for its copy in a record."""
    return {card.name: json.dumps([_without(card, GUESSED), card.unknown]) for card in cards}


def _without(card: Card, *keys: str) -> Map:
    return Map({key: value for key, value in card.fields.items() if key not in keys})


def _set_key(cards: CardSet) -> str:
    return _digest(json.dumps([cards.game, cards.title, cards.template, _card_keys(cards)]).encode())


def _source(cards: CardSet) -> str:
    return str(cards.path and cards.path.absolute())


def _stamps(files: Iterable[str]) -> dict[str, str]:
    """Raises OSError if one is gone."""
    return {file: f"{(found := Path(file).stat()).st_mtime_ns} {found.st_size}" for file in files}


def write_faces(cards: CardSet, folder: Path) -> None:
    """Draws a set into a folder that a Gallery can show. Raises InputError if it cannot be drawn."""
    _write(cards, folder / _set_key(cards), is_cache=False)


def _write(cards: CardSet, folder: Path, is_cache: bool) -> None:
    if len(cards.cards) > MAX_FACES:
        raise InputError(f"Pictures are shown for sets of up to {MAX_FACES:,} cards.", Place(str(cards.path or "")))
    faces, index = card_faces(cards), dict[str, Any](cards={})
    if is_cache:
        code = Path(__file__).parents[1].rglob("*.py")  # A game words its cards' rules.
        index |= {"source": _source(cards), "files": _stamps(str(file.absolute()) for file in {*faces.files, *code})}
    folder.mkdir(parents=True, exist_ok=True)
    for name, *pictures in faces.for_screens(FACE_PIXELS, ART_PIXELS):
        index["cards"][name] = files = [f"{_digest(data)}.webp" for data in pictures]
        for file, data in zip(files, pictures, strict=True):
            write_atomically(folder / file, data)
    write_atomically(folder / _INDEX, json.dumps(index).encode())
    wanted = {file for files in index["cards"].values() for file in files}
    for old in folder.iterdir():
        if re.fullmatch(rf"{_KEY}\.webp", old.name) and old.name not in wanted:
            old.unlink()


def _write_to_cache(cards: CardSet, folder: Path, rules: Path | None) -> None:
    """Runs in a process of its own, which knows a designer's game only once it has loaded it."""
    from referee.photos.worker import settle_in

    settle_in()
    try:
        if rules and cards.game not in game_names():
            load_rules(rules)
        _write(cards, folder, is_cache=True)
        ours = [each for each in folder.parent.iterdir() if re.fullmatch(_KEY, each.name)]
        for old in sorted(ours, key=lambda each: -each.stat().st_mtime_ns)[MAX_SETS_KEPT:]:
            shutil.rmtree(old, ignore_errors=True)
    except (InputError, OSError) as error:
        reason = str(error).partition("\n")[0]
        print(f"The cards are shown without their pictures. {reason}", file=sys.stderr)


@dataclass
class _Album:
    """One set's pictures. `files` stays empty until they are drawn, and for good if they cannot be."""

    cards: CardSet
    key: str
    files: Mapping[str, Sequence[str]] = field(default_factory=dict)


class Gallery:
    """The pictures in a folder that `write_faces` filled. With `draws`, it is a cache, and is filled as needed."""

    def __init__(self, folder: Path, draws: bool = False) -> None:
        self.folder, self._draws = folder, draws
        self.sets_drawn = 0
        self._albums: dict[str, _Album] = {}
        self._opening, self._drawing = threading.Lock(), threading.Lock()

    def open(self, cards: CardSet) -> _Album:
        key = _set_key(cards)
        with self._opening:
            if key not in self._albums:
                album = self._albums[key] = _Album(cards, key)
                if not self._read(album) and self._draws:
                    threading.Thread(target=self._draw, args=[album], daemon=True).start()
            return self._albums[key]

    def _read(self, album: _Album) -> bool:
        with suppress(InputError, OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            index = json.loads(read_bytes(self.folder / album.key / _INDEX))
            if self._draws:
                if index["source"] != _source(album.cards) or _stamps(index["files"]) != index["files"]:
                    return False
                os.utime(self.folder / album.key)  # What was used longest ago is the first to go.
            album.files = {name: (str(face), str(art)) for name, (face, art) in index["cards"].items()}
            return True
        return False

    def _draw(self, album: _Album) -> None:
        from multiprocessing import get_context, resource_tracker

        arguments = album.cards, self.folder / album.key, outside_games().get(album.cards.game or "")
        with self._drawing:
            if sys.platform != "win32":
                # The process inherits this, or Ctrl-C would give a traceback as it starts. A tracker's start undoes it.
                resource_tracker.ensure_running()
                signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            process = get_context("spawn").Process(target=_write_to_cache, args=arguments, daemon=True)
            process.start()
            process.join()
            if self._read(album):
                self.sets_drawn += 1


@dataclass(frozen=True, eq=False)
class Pictures:
    """Those of one game's cards, as far as they are drawn. It can be hashed, for the cells that a page remembers."""

    by_name: Mapping[str, Picture]

    def get(self, name: str) -> Picture | None:
        return self.by_name.get(name)


def _albums(site: Site, gallery: Gallery, game: Game, cards: CardSet) -> dict[str, _Album]:
    """By a card's name. A record holds its cards, but not their template or art. The host's own file of them does."""
    wanted, albums = _card_keys(cards).items(), dict[str, _Album]()
    matches = [(own, {name for name, _ in wanted & _card_keys(own).items()}) for _, own in site.card_sets(game)]
    for own, names in sorted(matches, key=lambda match: -len(match[1])):
        if names := names - albums.keys():
            albums |= dict.fromkeys(names, gallery.open(own))
    rest = [card.name for card in cards if card.name not in albums and not card.unknown]
    if rest and not cards.is_partial:
        as_recorded = CardSet(tuple(map(_without_files, cards)), game.name, board=cards.board)
        albums |= dict.fromkeys(rest, gallery.open(as_recorded))
    return albums


def _pictures(site: Site, gallery: Gallery | None, game: Game, cards: CardSet) -> Pictures:
    found = {card.name: Picture() for card in cards}
    for name, album in _albums(site, gallery, game, cards).items() if gallery else ():
        found[name] = Picture(*(f"{site.root}/faces/{album.key}/{file}" for file in album.files.get(name, ())))
    return Pictures(found)


def _without_files(card: Card) -> Card:
    """Anyone may have written the record, so it does not get to choose which files are shown."""
    return replace(card, art="", fields=_without(card, "art", "print"))


def face_routes(site: Site, gallery: Gallery | None = None) -> list[Route]:
    """Also gives the templates `faces_of(game, cards)`."""
    known: dict[tuple[int, int], tuple[CardSet, Pictures]] = {}

    def faces_of(game: Game, cards: CardSet) -> Pictures:
        key = id(cards), site.sets_drawn()
        if (found := known.get(key)) is None:
            if len(known) >= _MAX_GAMES_REMEMBERED:
                known.clear()
            known[key] = found = cards, _pictures(site, gallery, game, cards)
        return found[1]

    def picture(site: Site, fields: QueryParams, key: str, file: str) -> Response:
        if gallery and re.fullmatch(rf"{_KEY}/{_KEY}\.webp", f"{key}/{file}"):
            with suppress(InputError):
                headers = {"cache-control": "private, max-age=31536000, immutable"}  # A file is named by its content.
                return Response(read_bytes(gallery.folder / key / file), headers=headers, media_type="image/webp")
        raise NoSuchPage("There is no such picture.")

    if gallery:
        site.sets_drawn = lambda: gallery.sets_drawn
    site.templates.globals["faces_of"] = faces_of
    return [Route("/faces/{key}/{file}", site.endpoint(picture))]
