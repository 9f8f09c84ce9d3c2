"""An export's folder. It remembers which files are ours, so that exporting again touches no others."""

import hashlib
import json
import re
import tempfile
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from referee.cards.files import read_text, write_atomically
from referee.cards.problems import InputError, Place, Problem

MANIFEST = ".cardgen-export.json"
LONGEST_STEM = 60

_OUR_NAMES = re.compile(r"(backs/)?[^./\\:\0][^/\\:\0]*\.(png|json|csv)")
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")

File = tuple[str, bytes]


class Outcome(NamedTuple):
    written: int
    removed: int
    kept: list[str]
    """Stale, but edited since we wrote them."""


def file_stem(name: str) -> str:
    """Safe on every system, in any script: `Élan / Vital` is `élan-vital`."""
    letters = unicodedata.normalize("NFKC", name).casefold().replace("'", "").replace("’", "")
    words = "".join(letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in letters).split()
    stem = "-".join(words)[:LONGEST_STEM].rstrip("-") or "card"
    return f"{stem}-card" if _WINDOWS_DEVICES.fullmatch(stem) else stem


def distinct_stems(names: Iterable[str]) -> dict[str, str]:
    """Where names give the same stem, the later ones are numbered, with numbers that no other name gives."""
    wanted = {name: file_stem(name) for name in names}
    taken, seen = set(wanted.values()), dict[str, int]()
    for name, stem in wanted.items():
        seen[stem] = seen.get(stem, 0) + 1
        if seen[stem] > 1:
            while f"{stem}-{seen[stem]}" in taken:
                seen[stem] += 1
            wanted[name] = f"{stem}-{seen[stem]}"
            taken.add(wanted[name])
    return wanted


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class Folder:
    def __init__(self, path: Path, target: str, inputs: Iterable[Path], force: bool = False) -> None:
        if path.exists() and not path.is_dir():
            raise InputError("This is a file. Name a folder with -o.", Place(str(path)))
        self.path, self.target, self.force = path, target, force
        self._inputs = {source.resolve() for source in inputs}
        self._manifest = self._read_manifest()

    def write(self, files: Iterator[File], is_partial: bool = False) -> Outcome:
        """Nothing in the folder changes until every file is made. A partial export removes nothing."""
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(prefix=".cardgen-", dir=self.path) as scratch:
                made: dict[str, str] = {}
                for index, (name, data) in enumerate(files):
                    Path(scratch, str(index)).write_bytes(data)
                    made[name] = digest(data)
                self._check_overwriting(made)
                old = self._manifest.get(self.target, {})
                # Recorded first, so that a run that is cut short still knows its own files.
                self._save(old | made)
                for index, name in enumerate(made):
                    (self.path / name).parent.mkdir(exist_ok=True)
                    Path(scratch, str(index)).replace(self.path / name)
            if is_partial:
                return Outcome(len(made), 0, [])
            removed, kept = self._remove({name: old[name] for name in old if name not in made})
            self._save(made)
        except OSError as error:
            hint = " If it is open in another program, close it and try again." * isinstance(error, PermissionError)
            place = Place(str(error.filename2 or self.path))
            raise InputError(f"Cannot write here: {error.strerror or error}.{hint}", place) from None
        return Outcome(len(made), removed, kept)

    def _check_overwriting(self, made: dict[str, str]) -> None:
        ours = {name for names in self._manifest.values() for name in names}
        problems = []
        for name, made_digest in made.items():
            path, fault = self.path / name, ""
            if path.resolve() in self._inputs:
                fault = "This is one of the input files. Choose another folder with -o."
            elif path.is_dir() or not self._is_inside(path):
                fault = "A folder or a link is in the way. Choose another folder with -o."
            elif path.exists() and name not in ours and not self.force and digest(path.read_bytes()) != made_digest:
                fault = "cardgen did not write this file. Choose another folder with -o, or replace it with --force."
            problems += [Problem(Place(str(path)), fault)] if fault else []
        if problems:
            raise InputError(problems[:20])

    def _is_inside(self, path: Path) -> bool:
        return path.parent.resolve().is_relative_to(self.path.resolve())

    def _remove(self, stale: dict[str, str]) -> tuple[int, list[str]]:
        removed, kept = 0, []
        for name, written_digest in stale.items():
            path = self.path / name
            if not path.is_file() or not self._is_inside(path) or name in self._others():
                continue
            if path.resolve() in self._inputs or digest(path.read_bytes()) != written_digest:
                kept.append(name)
            else:
                path.unlink()
                removed += 1
        return removed, kept

    def _others(self) -> Collection[str]:
        return {name for target, names in self._manifest.items() if target != self.target for name in names}

    def _save(self, names: dict[str, str]) -> None:
        self._manifest[self.target] = names
        text = json.dumps({"format": 1, "exports": self._manifest}, indent=1, sort_keys=True)
        write_atomically(self.path / MANIFEST, text.encode())

    def _read_manifest(self) -> dict[str, dict[str, str]]:
        """A missing or damaged one claims nothing, and no entry may name a file that we could not have written."""
        try:
            exports = json.loads(read_text(self.path / MANIFEST))["exports"]
            return {
                target: {name: value for name, value in names.items() if _OUR_NAMES.fullmatch(name)}
                for target, names in exports.items()
            }
        except (InputError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            return {}
