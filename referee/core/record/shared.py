"""A record that all the players can read, so that no answer may depend on a face-down card (R-7)."""

import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TypeVar

from referee.cards.model import CardSet
from referee.cards.problems import InputError
from referee.core.record.corrections import Correction, corrected
from referee.core.record.file import RecordFile
from referee.core.record.public import PublicRecord
from referee.core.record.replay import GameFinder, Replay, replay_text
from referee.core.steps import Step
from referee.core.verdicts import Illegal, MoveError, Verdict

T = TypeVar("T")


class _Draft(RecordFile):
    """A record in memory, to try a change on."""

    def __init__(self, replay: Replay, path: Path, find_game: GameFinder) -> None:
        super().__init__(path, find_game)
        self.replay = replay

    def read(self) -> Replay:
        return self.replay

    def _save(self, replay: Replay) -> None:
        self.replay = replay

    def _locked(self) -> AbstractContextManager[None]:
        return nullcontext()


class SharedRecord(RecordFile):
    """`read` gives the public game, and that alone decides whether a change is accepted.

    If the file's own game cannot take an accepted change, the table has contradicted a name that was entered earlier.
    The table has the last word, so that name is withdrawn, and nobody is told.
    """

    _public: PublicRecord | None = None
    _version = ""

    def public(self) -> PublicRecord:
        true = self._read_file()
        return self._keep(self._public.following(true) if self._public else PublicRecord(true, self.path))

    def _read_file(self) -> Replay:
        return super().read()

    def _keep(self, public: PublicRecord) -> PublicRecord:
        if public is not self._public:
            data = "\n".join([*public.replay.lines, ""]).encode()
            self._public, self._version = public, f"{len(data)}-{zlib.crc32(data):08x}"
        return public

    def read(self) -> Replay:
        return self.public().replay

    @property
    def version(self) -> str:
        return self._version

    def move(self, text: str, version: str | None = None) -> Step:
        with self._locked():
            step = self._try(self.sound(), version, lambda draft: draft.move(text))
            return self._make(step, lambda draft, _: draft.move(step.written)).now

    def redo(self, version: str | None = None) -> Step:
        with self._locked():
            self._try(self.sound(), version, lambda draft: draft.redo())
            return self._make(None, lambda draft, _: draft.redo()).now

    def change_cards(self, cards: CardSet) -> Step:
        with self._locked():
            self._try(self.sound(), None, lambda draft: draft.change_cards(cards))
            return self._make(None, lambda draft, _: draft.change_cards(cards)).now

    def try_correction(self, correction: Correction) -> Replay:
        """The game as it would be. Raises the refusal of the correction's own move."""
        return corrected(self.read(), correction, lambda text: replay_text(text, self.path, self._find_game))[0]

    def correct(self, correction: Correction, version: str | None = None, force: bool = False) -> Verdict | None:
        with self._locked():
            verdict, after = self._try(
                self.read(), version, lambda draft: (draft.correct(correction, force=force), draft.read())
            )
            step = next((each for each in after.steps if verdict and each.verdict.line == verdict.line), None)

            def change(draft: RecordFile, public: PublicRecord) -> None:
                line = public.line_in_file(correction.line)
                draft.correct(correction._replace(line=line, text=step.written if step else ""), force=True)

            self._make(step, change, may_stop=bool(after.error))
            return verdict

    def _try(self, replay: Replay, version: str | None, change: Callable[[RecordFile], T]) -> T:
        self._check_version(version)
        return change(_Draft(replay, self.path, self._find_game))

    def _make(
        self, step: Step | None, change: Callable[[RecordFile, PublicRecord], object], may_stop: bool = False
    ) -> Replay:
        """Make in the file a change that the public game has accepted."""
        for old in self._with_fewer_names(step):
            draft = _Draft(old.true, self.path, self._find_game)
            try:
                change(draft, old)
            except (MoveError, InputError):
                continue
            new = old.following(draft.replay)
            if len(new.slips) <= len(old.slips) and (may_stop or not (new.true.error or new.replay.error)):
                self._save(new.true)
                return self._keep(new).replay
        raise Illegal("R-7", "This cannot be recorded without showing a face-down card. Enter that card as ? instead.")

    def _with_fewer_names(self, step: Step | None) -> Iterator[PublicRecord]:
        assert self._public
        yield self._public
        for lines in self._public.suspects(step.move if step else None):
            yield PublicRecord(replay_text(self._public.withdrawing(lines), self.path, self._find_game), self.path)
