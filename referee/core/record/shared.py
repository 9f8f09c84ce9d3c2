"""A record that all the players can read, so that no answer may depend on a face-down card (R-7)."""

import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from referee.cards.model import CardSet
from referee.cards.problems import InputError
from referee.core.notation.moves import Move
from referee.core.record.corrections import Correction, corrected
from referee.core.record.file import RecordFile
from referee.core.record.public import PublicRecord
from referee.core.record.replay import GameFinder, Replay, replay_text
from referee.core.steps import Step
from referee.core.verdicts import Illegal, MoveError, Verdict


class _Draft(RecordFile):
    """A record in memory, to try a change on."""

    def __init__(self, replay: Replay, path: Path, find_game: GameFinder) -> None:
        super().__init__(path, find_game)
        self.replay = self._first = replay

    @property
    def steps_gained(self) -> int:
        """A correction may also strike out undone moves that no longer hold, or stop the record."""
        return len(self.replay.steps) - len(self._first.steps)

    def step_of(self, verdict: Verdict | None) -> Step | None:
        return next((step for step in self.replay.steps if verdict and step.verdict.line == verdict.line), None)

    def read(self) -> Replay:
        return self.replay

    def _save(self, replay: Replay) -> None:
        self.replay = replay

    def _locked(self) -> AbstractContextManager[None]:
        return nullcontext()


def _as_seen(step: Step) -> Move | None:
    """What the table sees of the step's own move. An `undo` or a `define` has none."""
    if step.move and step.undoes_to and step.verdict.move == step.standing_move:
        return step.rules.concealed(step.undoes_to.state, step.move)
    return None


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
            step = (draft := self._draft(version)).move(text)
            return self._make(draft, step, lambda true, _: true.move(step.written))

    def redo(self, version: str | None = None) -> Step:
        with self._locked():
            (draft := self._draft(version)).redo()
            return self._make(draft, None, lambda true, _: true.redo())

    def change_cards(self, cards: CardSet) -> Step:
        with self._locked():
            (draft := self._draft(None)).change_cards(cards)
            return self._make(draft, None, lambda true, _: true.change_cards(cards))

    def try_correction(self, correction: Correction) -> Replay:
        """The game as it would be. Raises the refusal of the correction's own move."""
        return corrected(self.read(), correction, lambda text: replay_text(text, self.path, self._find_game))[0]

    def correct(self, correction: Correction, version: str | None = None, force: bool = False) -> Verdict | None:
        with self._locked():
            verdict = (draft := self._draft(version)).correct(correction, force=force)
            step = draft.step_of(verdict)

            def change(true: _Draft, public: PublicRecord) -> Step | None:
                line, text = public.line_in_file(correction.line), step.written if step else ""
                return true.step_of(true.correct(correction._replace(line=line, text=text), force=True))

            self._make(draft, step, change)
            return verdict

    def _draft(self, version: str | None) -> _Draft:
        """The public game, to try a change on."""
        replay = self.read()
        self._check_version(version)
        return _Draft(replay, self.path, self._find_game)

    def _make(self, wanted: _Draft, step: Step | None, change: Callable[[_Draft, PublicRecord], Step | None]) -> Step:
        """Make in the file the change that the public game has accepted. `step` is that of its move, if it has one."""
        for old in self._with_fewer_names(step):
            draft = _Draft(old.true, self.path, self._find_game)
            try:
                made = change(draft, old)
            except (MoveError, InputError):
                continue
            if step and made and _as_seen(made) != _as_seen(step):
                continue  # Such as an `adjust` that finds its card in a hand where the table does not know it to be.
            new = old.following(draft.replay)
            holds = wanted.replay.error or not (new.true.error or new.replay.error)
            if holds and draft.steps_gained == wanted.steps_gained and not new.tells_more_than(old):
                self._save(new.true)
                return self._keep(new).replay.now
        raise Illegal("R-7", "This cannot be recorded without showing a face-down card. Enter that card as ? instead.")

    def _with_fewer_names(self, step: Step | None) -> Iterator[PublicRecord]:
        assert self._public
        yield self._public
        for lines in self._public.suspects(step.move if step else None):
            yield PublicRecord(replay_text(self._public.withdrawing(lines), self.path, self._find_game), self.path)
