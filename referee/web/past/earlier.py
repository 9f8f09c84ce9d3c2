"""A game as it stood before one of its moves, so that the right move can be tapped on the game's own page."""

import re
from dataclasses import dataclass, replace

from referee.core.defining.line import is_definition
from referee.core.record.corrections import Correction, Entry, entries, old_line, step_before, stop_of
from referee.core.record.file import Stale
from referee.core.record.replay import Replay
from referee.core.steps import Step, is_undo, judge_line
from referee.core.verdicts import MoveError, Score
from referee.web.folder import NoSuchPage
from referee.web.open_game import OpenGame
from referee.web.picking import Offer
from referee.web.site import Site

_PAST = re.compile(r"(change|insert|override|strike|cut)-([0-9]{1,6}|stop)")


@dataclass(frozen=True)
class Proposal:
    """A correction that has not been made yet, and what would come of it."""

    move: str
    step: Step | None
    old: Replay
    new: Replay
    later: list[Entry]
    """The later moves that were not undone, as they are now."""
    reworded: list[tuple[str, str]]
    """Those that would be read in another way, such as a move that names no player."""
    stop: Entry | None
    """The first that would not hold."""

    @property
    def scores(self) -> dict[str, tuple[Score, Score]]:
        """Each score at the end that would change: as it is, and as it would be."""
        before, after = (each.now.rules.scores(each.now.state) for each in (self.old, self.new))
        return {player: (score, after[player]) for player, score in before.items() if score[:2] != after[player][:2]}


class Earlier(OpenGame):
    """Stands in for the game while `past` is corrected. A move writes nothing, and becomes the `proposal`.

    `past` is `change`, `insert`, `override`, `strike` or `cut`, and then a move's number or `stop`, as in `change-7`.
    It lasts for one request.
    """

    def __init__(self, game: OpenGame, past: str) -> None:
        if not (found := _PAST.fullmatch(past)):
            raise NoSuchPage("There is no such page.")
        self.game, self.past, self.how, self._which = game, past, found[1], found[2]
        self.name, self.lock, self.clock = game.name, game.lock, None
        self.proposal: Proposal | None = None
        self.refusal: MoveError | None = None
        """Why a correction that takes no taps cannot be made."""
        self._whole: Replay | None = None

    def look(self) -> tuple[Replay, str]:
        whole, mark = self.game.look()
        if whole is not self._whole:
            self._whole, self.entry = whole, self._find(whole)
            steps = whole.steps[: whole.steps.index(step_before(whole, self.entry.line)) + 1]
            self._earlier = replace(whole, steps=steps, error=None)
            if not self.takes_taps:
                try:
                    self._propose(f"override {self.entry.text}" if self.how == "override" else "")
                except MoveError as refusal:
                    self.refusal = refusal
        return self._earlier, mark

    def _find(self, whole: Replay) -> Entry:
        if self._which == "stop":
            found = stop_of(whole)
        else:
            found = next((each for each in entries(whole) if each.stands and each.number == int(self._which)), None)
        if found:
            return found
        raise NoSuchPage("The game has changed, so this correction is off. Choose the move again in History.")

    @property
    def takes_taps(self) -> bool:
        return self.how in ("change", "insert")

    @property
    def version(self) -> str:
        return self.game.version

    def mark(self) -> str:
        return self.game.mark()

    def offer(self, replay: Replay) -> Offer:
        return self.game.offer(replay)

    def correction(self, move: str) -> Correction:
        self.look()
        if is_undo(move):
            raise MoveError("An earlier move is not undone. Go back to History, and strike it out.")
        if bool(move.strip()) == (self.how in ("strike", "cut")):
            raise MoveError("Tap the right move first.")
        return Correction(self.entry.line, move, self.how != "insert", self.how == "cut")

    def ask(self, text: str) -> Step:
        return judge_line(self.look()[0].now, text, self.entry.line, is_trial=True)

    def move(self, text: str, version: str | None = None) -> Step:
        before = self.look()[0].now
        if version is not None and version != self.version:
            raise Stale("The game has changed since you looked. Check that this is still the move to correct.")
        step = self.ask(text)
        if is_definition(text, before.rules.players):  # A card's values are no move, and the move needs them there.
            self.game.correct(Correction(self.entry.line, text, strikes=False), self.version)
        else:
            self._propose(text)
        return step

    def redo(self, version: str | None = None) -> Step:
        raise MoveError("Finish or cancel this correction first.")

    def set_clock(self, setting: str) -> None:
        """The past has no clock."""

    def _propose(self, move: str) -> None:
        step = self.ask(move) if move else None
        correction, old = self.correction(move), self.game.look()[0]
        new = self.game.try_correction(correction)
        first = self.entry.line + correction.strikes
        later = [each for each in entries(old) if each.line >= first and each.number and not each.partner]
        shift, judged = len(new.lines) - len(old.lines), {each.verdict.line: each for each in new.steps}
        pairs = [(each.step, judged.get(each.line + shift)) for each in later]
        readings = [(_in_full(was), _in_full(becomes)) for was, becomes in pairs if was and becomes]
        stop = next(each for each in entries(old) if each.line == old_line(old, new)) if new.error else None
        self.proposal = Proposal(move, step, old, new, later, [pair for pair in readings if pair[0] != pair[1]], stop)


def _in_full(step: Step) -> str:
    """A record keeps a move's words as they were written, perhaps without its player."""
    assert step.move
    forced = "override " if step.verdict.move.startswith("override ") else ""
    return forced + step.rules.grammar.write(step.rules.public(step.move))


def opened(site: Site, name: str, past: str = "") -> OpenGame:
    game = site.folder.open_game(name)
    return Earlier(game, past) if past else game
