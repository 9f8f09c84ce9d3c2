"""The index of a set's faces, from its printer or from a folder of pictures, kept on disk between runs."""

import hashlib
import io
import os
import zipfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import cv2
import numpy as np

from referee.cards.files import read_bytes, write_atomically
from referee.cards.model import Card, CardSet
from referee.cards.problems import InputError, Place, quoted, suggest
from referee.core.faces import cache_folder, card_faces
from referee.photos import MAX_PHOTO_BYTES
from referee.photos.index import FACE_PIXELS, FaceIndex, describe_faces
from referee.photos.pictures import SUFFIXES, Array, read_picture

MAX_FACES = 2_000
MAX_CACHED_SETS = 8


def open_index(cards: CardSet | None, folder: Path | None) -> FaceIndex:
    """From the pictures in `folder`, which must be named after `cards` if both are given. Else as `cards` print."""
    if folder is not None:
        files = _face_files(folder, cards)
        key = repr([(name, str(path.resolve()), path.stat().st_mtime_ns, path.stat().st_size) for name, path in files])
        return _cached(
            key, lambda: ((name, _face(read_bytes(path, MAX_PHOTO_BYTES), str(path))) for name, path in files)
        )
    assert cards is not None
    _check_count(len(cards.cards), Place(str(cards.path or "")))
    faces = card_faces(cards)
    return _cached(faces.key, lambda: ((name, _face(png, name)) for name, png in faces.pictures(2 * FACE_PIXELS)))


def _face(data: bytes, name: str) -> Array:
    return read_picture(data, name, 2 * FACE_PIXELS).rgb


def _check_count(count: int, place: Place) -> None:
    if not 0 < count <= MAX_FACES:
        raise InputError(f"Photos are searched for 1 to {MAX_FACES:,} cards, and there are {count:,} here.", place)


def _face_files(folder: Path, cards: CardSet | None) -> list[tuple[str, Path]]:
    if not folder.is_dir():
        raise InputError("There is no such folder. It should hold a picture of each card.", Place(str(folder)))
    paths = sorted(path for path in folder.iterdir() if path.suffix.lower() in SUFFIXES and path.name[0] != ".")
    if not paths:
        raise InputError("There are no pictures here. Give one of each card, named after it.", Place(str(folder)))
    _check_count(len(paths), Place(str(folder)))
    return [(_card_name(path, cards), path) for path in paths]


def has_faces_of(folder: Path, cards: CardSet) -> bool:
    return folder.is_dir() and any(_cards_named(path.stem, cards) for path in folder.iterdir())


def _cards_named(stem: str, cards: CardSet) -> list[Card]:
    return cards.named(stem) or cards.named(stem.replace("_", " ").replace("-", " "))


def _card_name(path: Path, cards: CardSet | None) -> str:
    stem = path.stem.encode(errors="replace").decode()  # A file's name need not be UTF-8.
    if cards is None:
        return stem
    if named := _cards_named(stem, cards):
        return named[0].name
    hint = suggest(stem, [card.name for card in cards])
    raise InputError(f"No card of the set is called {quoted(stem)}.{hint}", Place(str(path)))


def _cached(key: str, faces: Callable[[], Iterable[tuple[str, Array]]]) -> FaceIndex:
    """Any trouble with the cache only means doing the work again."""
    folder = cache_folder()
    # The code is part of the key, so that no upgrade meets an older index.
    code = b"".join(source.read_bytes() for source in sorted(Path(__file__).parent.glob("*.py")))
    path = folder / f"{hashlib.sha256(code + f'{cv2.__version__} {key}'.encode()).hexdigest()}.faces"
    with suppress(OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile), path.open("rb") as file:
        index = FaceIndex(dict(np.load(file)))
        with suppress(OSError):
            os.utime(path)
        return index
    arrays = describe_faces(faces())
    with suppress(OSError, InputError):
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        np.savez(data := io.BytesIO(), allow_pickle=False, **arrays)
        write_atomically(path, data.getvalue())
        ours = sorted(folder.glob("[0-9a-f]" * 64 + ".faces"), key=lambda each: -each.stat().st_mtime_ns)
        for old in ours[MAX_CACHED_SETS:]:
            old.unlink()
    return FaceIndex(arrays)
