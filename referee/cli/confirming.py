"""The cards found in photos are listed, and the player corrects and confirms them. Only then are they used."""

import re
import sys
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import click

from referee.cards.files import read_bytes
from referee.cards.model import CardSet
from referee.cards.problems import InputError, Place, quoted, suggest
from referee.cards.words import listed, name_key
from referee.cli import display
from referee.cli.shell import note_saved, say, say_refusal
from referee.core.photographed import FieldReader, field_reader
from referee.core.record.file import RecordFile, Stale
from referee.core.sightings import Pile, Sighting
from referee.core.verdicts import MoveError, Unreadable
from referee.photos import MAX_PHOTO_BYTES, MAX_PHOTOS, check_installed

T = TypeVar("T")
MAX_LINE_BYTES = 2_000

faces_option = click.option(
    "--faces", metavar="DIR", type=click.Path(path_type=Path), help="A picture of each card, named after it."
)


def photo_options(metavar: str, about: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    photo = click.option("--photo", "photos", metavar=metavar, multiple=True, help=about)
    yes = click.option("--yes", is_flag=True, help="Confirm the photos unseen. Fails if any card is unsure.")
    return lambda command: photo(faces_option(yes(command)))


def labelled(text: str, default: str = "") -> tuple[str, Path]:
    """`Ann=a.jpg` as its two parts."""
    label, equals, path = text.partition("=")
    if equals and label.strip() and not Path(text).is_file():
        return label.strip(), Path(path).expanduser()
    if not default:
        raise InputError(f"Say whose photo {quoted(text)} is, as in --photo Ann=bank.jpg.", Place("--photo"))
    return default, Path(text)


def described(card: Sighting) -> str:
    return card.name or (f"? Perhaps {listed(card.maybe, 'or')}" if card.maybe else "? Not a card of this set")


@dataclass
class Review:
    cards: CardSet
    faces: Path | None = None
    field: FieldReader | None = None
    """If the cards have owners."""
    players: Collection[str] = ()
    """Who the owners may be, if that is known."""

    def confirm(self, photos: Sequence[tuple[str, Path]], use: Callable[[list[Pile]], T], yes: bool = False) -> T:
        """What `use` makes of the confirmed cards. If it refuses them, they can be corrected again."""
        with self._scanned(photos, is_shown=not yes):
            self._say_list()
            if yes:
                return use(self._piles())
            owners = ", 3 for Ann (whose it is)" if self.field else ""
            how = f"yes, no, 3 Zeus (correct it), 3 (take the first guess), drop 3, add Zeus{owners}"
            while line := _ask(f"Is this right? {how}"):
                try:
                    if line.casefold() in ("no", "n", "quit"):
                        break
                    if line.casefold() in ("yes", "y"):
                        return use(self._piles())
                    self._correct(line)
                    self._say_list()
                except MoveError as error:
                    # Later lines of a script were written for a list that had taken this one.
                    if not sys.stdin.isatty() or isinstance(error, Stale):
                        raise
                    say_refusal(error)
            raise InputError("The cards were not confirmed, so nothing was done.")

    @contextmanager
    def _scanned(self, photos: Sequence[tuple[str, Path]], is_shown: bool) -> Iterator[None]:
        """The marked photos last only as long as the questions do."""
        if len(photos) > MAX_PHOTOS:
            raise InputError(f"Give at most {MAX_PHOTOS} photos.", Place("--photo"))
        check_installed()
        from referee.photos.finding import PHOTO_PIXELS, find_cards
        from referee.photos.marking import marked_jpeg
        from referee.photos.pictures import read_picture
        from referee.photos.sources import open_index

        index = open_index(self.cards, self.faces)
        self._photos = photos
        self._rows: dict[int, tuple[int, Sighting]] = {}
        """By its number in the list, a card and the photo that it is in."""
        with TemporaryDirectory(prefix="referee-", ignore_cleanup_errors=True) as folder:
            for at, (_, path) in enumerate(photos):
                picture = read_picture(read_bytes(path, MAX_PHOTO_BYTES), str(path), PHOTO_PIXELS)
                seen, first = find_cards(index, picture), len(self._rows) + 1
                self._rows |= {number: (at, each) for number, each in enumerate(seen, first)}
                if is_shown:
                    (marked := Path(folder, f"photo-{at + 1}.jpg")).write_bytes(marked_jpeg(picture, seen, first))
                    say(f"{path}, with its cards outlined: {marked}", err=True, dim=True)
                    if sys.stdin.isatty():
                        click.launch(str(marked))
            yield

    def _in_photo(self, photo: int) -> dict[int, Sighting]:
        return {number: card for number, (at, card) in self._rows.items() if at == photo}

    def _say_list(self) -> None:
        for at, (label, path) in enumerate(self._photos):
            rows = self._in_photo(at)
            seen = list(rows.values())
            leaders = self.field.leaders(self.cards, seen) if self.field else [None] * len(seen)
            say(f"{label}: {path}" if label else str(path), err=True, bold=True)
            for (number, card), leader in zip(rows.items(), leaders, strict=True):
                follows = leader is not None and seen[leader] is not card
                whose = f" ({card.owner})" if card.owner else f" (on {seen[leader or 0].name})" if follows else ""
                say(f"{number:>4}  {described(card)}{whose}", err=True, fg=None if card.name else "yellow")
            if not rows:
                say("      No cards were found.", err=True, fg="yellow")

    def _piles(self) -> list[Pile]:
        if unsure := [number for number, (_, card) in self._rows.items() if not card.name]:
            raise Unreadable(f"Name or drop what is unsure first: {listed(unsure)}.")
        return [Pile(label, list(self._in_photo(at).values())) for at, (label, _) in enumerate(self._photos)]

    def _correct(self, line: str) -> None:
        if found := re.fullmatch(r"(?i)add +(.+)", line):
            self._add(found[1])
            return
        found = re.fullmatch(r"(?i)(drop +)?([0-9]{1,6})(?: +(for +)?(.+))?", line)
        if not found or int(found[2]) not in self._rows or (found[1] and found[4]):
            raise Unreadable(f"Cannot read {quoted(line)}. Use a number from the list, add, yes or no.")
        number, words = int(found[2]), found[4]
        at, card = self._rows[number]
        if found[1]:
            del self._rows[number]
        elif found[3] and self.field:
            owner = _one_of(words, self.players, "player") if self.players else words
            self._rows[number] = at, replace(card, owner=owner)
        elif words:
            self._rows[number] = at, replace(card, name=self._card((found[3] or "") + words))
        elif card.maybe:
            self._rows[number] = at, replace(card, name=card.maybe[0])
        else:
            raise Unreadable(f"There is no guess to take. Say which card it is, as in: {number} Zeus")

    def _add(self, words: str) -> None:
        labels = list(dict.fromkeys(label for label, _ in self._photos))
        label = labels[0]
        if len(labels) > 1:
            words, to, label = words.rpartition(" to ")
            if not to:
                raise Unreadable(f"Say where it goes, as in: add {label} to {labels[0]}")
            label = _one_of(label, labels, "photo")
        at = [each for each, _ in self._photos].index(label)
        self._rows[max(self._rows, default=0) + 1] = at, Sighting(self._card(words))

    def _card(self, words: str) -> str:
        return _one_of(words, [card.name for card in self.cards], "card")


def _one_of(words: str, names: Collection[str], kind: str) -> str:
    """First letters will do."""
    key = name_key(words)
    found = [name for name in names if name_key(name) == key] or [n for n in names if name_key(n).startswith(key)]
    if len(found) > 1:
        raise Unreadable(f"{quoted(words)} may be {listed(found[:6], 'or')}.")
    if not found:
        raise Unreadable(f"There is no {kind} {quoted(words)}.{suggest(words, list(names))}")
    return found[0]


def _ask(question: str) -> str:
    """The next line that is not blank, or nothing at the end of the input."""
    say(question, err=True, dim=True)
    while data := sys.stdin.buffer.readline(MAX_LINE_BYTES):
        if line := data.decode(errors="replace").strip():
            return line
    return ""


def enter_photo(record: RecordFile, words: str) -> None:
    """The prompt's `photo FILE`, or `photo FILE --faces DIR`."""
    replay, version = record.sound(), record.version
    field, rules = field_reader(replay.game), replay.now.rules
    if field is None:
        raise Unreadable(f"The plays of {replay.game.title} cannot be read from a photo.")
    file, _, faces = (part.strip().strip("\"'") for part in words.partition(" --faces "))
    if not file:
        raise Unreadable("Name the photo, as in: photo field.jpg")
    review = Review(rules.setup.cards, Path(faces).expanduser() if faces else None, field, rules.players)
    steps = review.confirm([("", Path(file).expanduser())], lambda piles: field.enter(record, piles[0].cards, version))
    note_saved()
    for step in steps:
        display.say_verdict(step.verdict)
    display.say_standing(steps[-1])
