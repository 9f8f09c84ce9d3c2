"""An export's folder. It remembers which files are ours, so that exporting again touches no others."""

import hashlib
import json
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from referee.cards.files import cause_of, read_text, real_path, write_atomically
from referee.cards.problems import InputError, Place, Problem

MANIFEST = ".cardgen-export.json"

_OUR_NAMES = re.compile(r"(backs/)?[^./\\:\0][^/\\:\0]*\.(png|json|csv|svg|dxf)")

File = tuple[str, bytes]
Digests = dict[str, str]


class FolderChanges(NamedTuple):
    written: int
    removed: int
    edited: list[str]
    """Not replaced, because they were edited after we wrote them."""
    stale: list[str]
    """No longer exported, but not removed, because they were edited or are inputs."""


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class Folder:
    def __init__(self, path: Path, target: str, inputs: Iterable[Path], force: bool = False) -> None:
        if os.path.lexists(path) and not path.is_dir():
            raise InputError("This is a file, or a link that leads nowhere. Name a folder with -o.", Place(str(path)))
        self.path, self.target, self.force = path, target, force
        self._inputs = set(map(real_path, inputs))
        self._exports: dict[str, Digests] = {}

    def write(self, files: Iterator[File], is_partial: bool = False) -> FolderChanges:
        """Nothing in the folder changes until every file is made. A partial export removes nothing."""
        from cardgen.export.scratch import scratch_folder  # Its lock is slow to import, and a PDF needs none.

        try:
            self.path.mkdir(parents=True, exist_ok=True)
            with scratch_folder(self.path) as scratch:
                made: Digests = {}
                for index, (name, data) in enumerate(files):
                    (scratch / str(index)).write_bytes(data)
                    made[name] = digest(data)
                self._exports = self._read_manifest()
                edited = self._check_overwriting(made)
                new = {name: made[name] for name in made if name not in edited}
                # Recorded first, so that a run that is cut short still knows its own files.
                self._save(arriving=new)
                for index, name in enumerate(made):
                    if name in new:
                        (self.path / name).parent.mkdir(exist_ok=True)
                        (scratch / str(index)).replace(self.path / name)
            ours = self._exports.setdefault(self.target, {})
            ours |= new
            # An edited index or saved object may still name the old pictures.
            keeps_old = is_partial or any(name.endswith((".json", ".csv")) for name in edited)
            unwanted = {} if keeps_old else {name: ours.pop(name) for name in list(ours) if name not in made}
            removed, stale = self._remove(unwanted)
            self._save()
        except OSError as error:
            is_busy = isinstance(error, PermissionError) and error.filename2
            hint = " If it is open in another program, close it and try again." if is_busy else ""
            place = Place(str(error.filename2 or self.path))
            raise InputError(f"Cannot write here: {cause_of(error)}.{hint}", place) from None
        return FolderChanges(len(new), removed, edited, stale)

    def _check_overwriting(self, made: Digests) -> list[str]:
        """Refuses to replace what is not ours. Returns the files that were ours until someone edited them."""
        problems, edited = [], []
        for name, made_digest in made.items():
            path, fault = self.path / name, ""
            written = [names[name] for names in self._exports.values() if name in names]
            if real_path(path) in self._inputs:
                fault = "This is one of the input files. Choose another folder with -o."
            elif (path.exists() and not path.is_file()) or not self._is_inside(path):
                fault = "A folder or a link is in the way. Choose another folder with -o."
            elif self.force or self._digest_of(name) in (None, made_digest, *written):
                continue
            elif written:
                edited.append(name)
            else:
                fault = "cardgen did not write this file. Choose another folder with -o, or replace it with --force."
            problems += [Problem(Place(str(path)), fault)] if fault else []
        if problems:
            raise InputError(problems[:20])
        return edited

    def _is_inside(self, path: Path) -> bool:
        return real_path(path.parent).is_relative_to(real_path(self.path))

    def _digest_of(self, name: str) -> str | None:
        path = self.path / name
        if not path.is_file():
            return None
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()

    def _remove(self, unwanted: Digests) -> tuple[int, list[str]]:
        removed, kept = 0, []
        for name, written_digest in unwanted.items():
            path = self.path / name
            if not path.is_file() or not self._is_inside(path) or any(name in each for each in self._exports.values()):
                continue
            if real_path(path) in self._inputs or self._digest_of(name) != written_digest:
                kept.append(name)
            else:
                path.unlink()
                removed += 1
        return removed, kept

    def _save(self, arriving: Digests | None = None) -> None:
        manifest = {"format": 1, "exports": self._exports} | ({"arriving": {self.target: arriving}} if arriving else {})
        write_atomically(self.path / MANIFEST, json.dumps(manifest, indent=1, sort_keys=True).encode())

    def _read_manifest(self) -> dict[str, Digests]:
        """A missing or damaged one claims nothing, and no entry may name a file that we could not have written."""
        try:
            manifest = json.loads(read_text(self.path / MANIFEST))
            exports = {target: _ours(names) for target, names in manifest["exports"].items()}
            for target, names in manifest.get("arriving", {}).items():
                arrived = {name: value for name, value in _ours(names).items() if self._digest_of(name) == value}
                exports.setdefault(target, {}).update(arrived)
        except (InputError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            return {}
        return exports


def _ours(names: Digests) -> Digests:
    return {name: value for name, value in names.items() if _OUR_NAMES.fullmatch(name)}
