"""A record as the whole table may see it (R-7).

Each line that names a face-down card is replaced by its `?` form, and those lines are judged afresh. So whatever is
worked out from the result cannot depend on the name. A line gets its name back only when the public game could not
follow the true one without it, and only if a move that still stands has turned that card up or has named it.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from copy import copy
from dataclasses import replace
from math import inf
from pathlib import Path
from typing import NamedTuple

from referee.cards.problems import Place
from referee.core.defining.cards import all_paths
from referee.core.defining.line import is_definition, read_definition
from referee.core.notation.moves import UNSEEN, Move, values_in
from referee.core.notation.scanning import split_words
from referee.core.notation.slots import NewName
from referee.core.record.header import write_header
from referee.core.record.replay import Replay, is_cards_line, is_move_line, replay_line
from referee.core.steps import Step, first_step, is_undo
from referee.core.verdicts import MoveError

WITHDRAWN = "# named: "
"""Starts a comment that keeps a line whose name was withdrawn. The public record has no trace of it."""

_WAS = "# was: "
_TURN = "turn"
_RECENT_SECRETS = 64
"""How far back a move that names a card is matched with face-down ones, so that no move's cost grows with the game."""


class Secret(NamedTuple):
    line: int
    """In the file; 0 for the position."""
    card: str


class PublicRecord:
    """`replay` is the public game and `true` the one in the file. Neither changes: `following` gives another."""

    def __init__(self, true: Replay, path: Path) -> None:
        self.true, self._path = true, path
        self._secrets: list[Secret] = []
        self._settings: list[Secret] = []
        """The secrets of the position and of `define` lines."""
        self._stand_ins: dict[int, tuple[str, frozenset[str]]] = {}
        """By line, what takes its place (nothing, for a `define`), and the names that this hides."""
        self._shown: dict[Secret, int] = {}
        """Each with the line that showed it."""
        self._undone: dict[int, int] = {}
        """The line of each move that was taken back, and of its `undo`."""
        self._left_out: list[range] = []
        """Undone moves that make sense only with a card that is face down again."""
        self._origins: list[int] = []
        """For each public line after the header, its line in the file."""
        self._slips: list[int] = []
        """The lines that went differently in the two games, because of a card that is still face down."""
        self._begin()
        self._take_from(true.first_move_line)

    def following(self, true: Replay) -> "PublicRecord":
        """The public record of a later state of the file. Only what has changed is judged."""
        old = self.true
        if true is old:
            return self
        if true.steps[0] is not old.steps[0] or old.error or self.replay.error:
            return PublicRecord(true, self._path)
        same = len(old.lines)
        if true.lines[:same] != old.lines:
            pairs = enumerate(zip(old.lines, true.lines, strict=False))
            same = next((at for at, (one, other) in pairs if one != other), len(true.lines))
        new = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, list | dict):
                setattr(new, name, value.copy())
        new.true = true
        new.replay = replace(self.replay, steps=self.replay.steps.copy(), lines=self.replay.lines.copy())
        new._take_from(min([same + 1, *(move for move, undo in self._undone.items() if undo > same)]))
        return new

    def text(self) -> str:
        """To download. A comment could name anything, so comments are kept only where nothing was ever face down."""
        moves = self.replay.lines[self.replay.first_move_line - 1 :]
        has_secrets = self._secrets or self._settings or any(UNSEEN in line for line in moves)
        if has_secrets or len(self.true.lines) != len(self.replay.lines):
            return "".join(f"{line}\n" for line in self.replay.lines if line != "#")
        return "\n".join(self.true.lines) + "\n"

    def line_in_file(self, line: int) -> int:
        """0 for a line that the public record does not have among its moves."""
        at = line - self.replay.first_move_line
        return self._origins[at] if 0 <= at < len(self._origins) else 0

    def tells_more_than(self, old: "PublicRecord") -> bool:
        """Whether the change since `old` gives a name away, other than by turning its card up."""
        return len(self._slips) > len(old._slips) or len(self._settings) < len(old._settings)

    def suspects(self, move: Move | None) -> Iterator[set[int]]:
        """Ever more lines whose names may be what stands in the way of `move`. The last set has them all."""
        hidden = [each for each in self._secrets if each not in self._shown]
        standing = [each for each in hidden if each.line not in self._undone]
        own = [each.line for each in standing if move and self._player(each.line) == move.player]
        named = {each.line for each in standing if each.card in values_in(move)}
        tried = [set[int]()]
        for lines in (named, set(own[-1:]), set(own)):
            if lines not in tried:
                tried.append(lines)
                yield lines
        if hidden or self._settings:
            yield {0, *(each.line for each in hidden)}

    def withdrawing(self, lines: Collection[int]) -> str:
        """The file with those lines in their `?` form. What they said stays, as a comment."""
        true, public = self.true, self.replay
        result = true.lines[: true.first_move_line - 1]
        if 0 in lines and any(each.line == 0 for each in self._settings):
            header = public.lines[: public.first_move_line - 1]
            kept = set(header)
            result = [f"{WITHDRAWN}{line}" for line in result if line not in kept] + header
        said = dict(zip(self._origins, public.lines[public.first_move_line - 1 :], strict=True))
        for number, line in enumerate(true.lines[true.first_move_line - 1 :], true.first_move_line):
            stays_named = number in self._stand_ins and number in said and number not in lines
            if stays_named or not is_move_line(line) or said.get(number) == line:
                result.append(line)
            else:
                result.append(f"{WITHDRAWN}{line}")
                result += [said[number]] if number in said else []
        return "\n".join(result)

    # Finding the secrets, and the moves that show them.

    def _take_from(self, first: int) -> None:
        first = self._match_undos(first)
        first = min([first, *self._defines_before(first)])
        hidden_again = [secret for secret, line in self._shown.items() if line >= first]
        for secret in hidden_again:
            del self._shown[secret]
        while self._secrets and self._secrets[-1].line >= first:
            self._stand_ins.pop(self._secrets.pop().line, None)
        while self._settings and self._settings[-1].line >= first:
            del self._stand_ins[self._settings.pop().line]
        del self._slips[bisect_left(self._slips, first) :]
        self._write_again(min([first, *(secret.line for secret in hidden_again)]), first - 1)
        for number in range(first, len(self.true.lines) + 1):
            before, step = self._true_steps(number)
            self._find_secrets(number, before, step)
            earlier = self.replay.now
            self._write(number)
            if step and number not in self._undone and (self._secrets or self._settings):
                self._show_what_is_needed(number, before, step, earlier)

    def _match_undos(self, first: int) -> int:
        """Pair each `undo` from `first` on with its move. Returns the earliest line that this concerns."""
        self._undone = {move: undo for move, undo in self._undone.items() if undo < first}
        undos: list[int] = []
        number = len(self.true.lines)
        while number >= self.true.first_move_line and (number >= first or undos):
            if is_undo(text := self.true.lines[number - 1]):
                undos.append(number)
            elif undos and self._is_move(text):
                self._undone[number] = undos.pop()
            number -= 1
        return number + 1

    def _find_secrets(self, number: int, before: Step, step: Step | None) -> None:
        if (text := self.true.lines[number - 1]).startswith(_WAS):
            if _concealed(before, text.removeprefix(_WAS))[1]:
                self._hide_defines_before(number)
        elif self._is_move(text) and not is_undo(text):
            stand_in, names = _concealed(before, text, step.move) if step else _concealed(self.replay.now, text)
            if names:
                self._stand_ins[number] = stand_in, names
                self._secrets += [Secret(number, name) for name in sorted(names)]
                self._hide_defines_before(number)

    def _hide_defines_before(self, number: int) -> None:
        """A card that is made known just before it goes face down is as good as named."""
        defines = self._defines_before(number)
        for line in defines:
            card, known = self._defined(line), self._true_steps(line)[0].rules.setup.cards
            if card and not known.find(card) and line not in self._stand_ins:
                self._stand_ins[line] = "", frozenset([card])
                self._settings.append(Secret(line, card))
        if defines:
            self._write_again(defines[0], number - 1)

    def _show_what_is_needed(self, number: int, before: Step, step: Step, earlier: Step) -> None:
        """`before` and `step` are the true game on either side of this line, and `earlier` the public one before it."""
        named: Collection[object]
        if card := self._defined(number):
            named = [card]
        elif self._is_move(text := self.true.lines[number - 1]) and not is_undo(text):
            named = set(values_in(step.move)) - self._stand_ins.get(number, ("", frozenset()))[1]
        else:
            return
        was_up = set(before.rules.face_up(before.state))
        turned_up = [Secret(*each) for each in step.rules.face_up(step.state) if each not in was_up]
        if (hidden := [each for each in turned_up if self._is_hidden(each)]) and self._distance(step, named):
            cards = {each.card for each in hidden}
            self._show([*hidden, *(each for each in self._settings if each.line and each.card in cards)], number)
        if self.replay.error and self.replay.error.line != len(self.replay.lines):
            return
        known = [*self._settings, *self._secrets[-_RECENT_SECRETS:]]
        suspects = [each for each in known if each.card in named and self._is_hidden(each)]
        if not suspects and all(each.line == number for each in turned_up):
            return
        if not self.replay.error:
            # The two may have differed already, and the public game may await a card that the true one knows.
            differences = _differences(self.replay.now, step, named) - {_TURN}
            if not differences or differences <= _differences(earlier, before, ()):
                return
        self._slips.append(number)
        if suspects:
            self._show(suspects, number)
            nearest = self._distance(step, named)
            for secret in suspects:
                self._hide(secret, number)
                if self._distance(step, named) > nearest:
                    self._show([secret], number)

    def _distance(self, true: Step, named: Collection[object]) -> float:
        """How far the public game is from the true one's latest step."""
        return inf if self.replay.error else len(_differences(self.replay.now, true, named))

    def _is_hidden(self, secret: Secret) -> bool:
        if secret in self._shown or secret.line in self._undone:
            return False
        return secret in self._settings or secret.card in self._stand_ins.get(secret.line, ("", ()))[1]

    def _show(self, secrets: Collection[Secret], number: int) -> None:
        self._shown |= {secret: number for secret in secrets if secret not in self._shown}
        self._write_again(min(secret.line for secret in secrets), number)

    def _hide(self, secret: Secret, number: int) -> None:
        del self._shown[secret]
        self._write_again(secret.line, number)

    # Writing and judging the public lines.

    def _begin(self) -> None:
        true, start = self.true, self.true.steps[0]
        header = true.lines[: true.first_move_line - 1]
        header = ["#" if line.startswith("#") else line for line in header if not line.startswith(WITHDRAWN)]
        names: list[str] = []

        def hides(card: str) -> bool:
            names.append(card)
            return Secret(0, card) not in self._shown

        position = start.rules.public_position(start.state, hides)
        if names:
            setup = replace(start.rules.setup, position=position)
            header, start = write_header(true.game, setup).splitlines(), first_step(true.game, setup)
            self._settings = self._settings or [Secret(0, card) for card in dict.fromkeys(names)]
        self.replay = Replay(true.game, [start], header, len(header) + 1)

    def _write_again(self, first: int, last: int) -> None:
        if first == 0:
            self._begin()
        replay, kept = self.replay, bisect_left(self._origins, first)
        line = replay.first_move_line + kept
        del self._origins[kept:], replay.lines[line - 1 :], replay.steps[_steps_before(replay, line) :]
        if replay.error and (replay.error.line or 0) >= line:
            replay.error = None
        while self._left_out and self._left_out[-1].start >= first:
            self._left_out.pop()
        for number in range(max(first, self.true.first_move_line), last + 1):
            self._write(number)

    def _write(self, number: int) -> None:
        replay, text = self.replay, self.true.lines[number - 1]
        stand_in, names = self._stand_ins.get(number, (text, ()))
        if any(Secret(number, name) not in self._shown for name in names):
            if not (text := stand_in):
                return
        elif text.startswith(WITHDRAWN):
            return
        if not is_move_line(text):
            text = self._comment(text)
        elif self._left_out and number in self._left_out[-1] and self._is_move(text):
            return
        elif not replay.error:
            try:
                step, text = self._judge(number, text)
                replay.steps.append(step)
            except MoveError as error:
                if number in self._undone and self._true_steps(number)[1]:
                    self._left_out.append(range(number, self._undone[number] + 1))
                    return
                error.line, replay.error = len(replay.lines) + 1, error
        replay.lines.append(text)
        self._origins.append(number)

    def _judge(self, number: int, text: str) -> tuple[Step, str]:
        now, line = self.replay.now, len(self.replay.lines) + 1
        before, true = self._true_steps(number)
        is_as_entered = text == self.true.lines[number - 1]
        if true and now is before and line == number and is_as_entered:
            return true, text
        place = Place(str(self._path), line)
        if true and true.move and is_as_entered and self._is_move(text) and not is_undo(text):
            with suppress(MoveError):
                if (step := self._replay_line(text, place)).move == true.move:
                    return step, text
            # A short form, such as a card's name alone, may mean something else while a card is unseen.
            text = _override_in(text) + true.rules.grammar.write(true.move)
        return self._replay_line(text, place), text

    def _replay_line(self, text: str, place: Place) -> Step:
        now = self.replay.now
        return replay_line(now, text, place, now.rules.setup.revision < now.game.revision)[0]

    def _comment(self, text: str) -> str:
        """What a correction struck out is kept, in its `?` form."""
        if not text.startswith(_WAS):
            return "#" if text.strip() else text
        struck = text.removeprefix(_WAS)
        if is_undo(struck):
            return text
        return _WAS + (_concealed(self.replay.now, struck)[0] or UNSEEN)

    # The file's lines.

    def _true_steps(self, number: int) -> tuple[Step, Step | None]:
        """The true game before this line, and after it if the line was judged."""
        steps, at = self.true.steps, _steps_before(self.true, number)
        return steps[at - 1], steps[at] if at < len(steps) and steps[at].verdict.line == number else None

    def _is_move(self, text: str) -> bool:
        """`undo` counts, and a card's values do not."""
        return is_move_line(text) and not is_cards_line(text) and not is_definition(text, self.true.now.rules.players)

    def _player(self, number: int) -> str | None:
        step = self._true_steps(number)[1]
        return step.move.player if step and step.move else None

    def _defined(self, number: int) -> str:
        """The card that this line defines, if any."""
        text, step = self.true.lines[number - 1], self._true_steps(number)[1]
        if not step or not is_definition(text, step.rules.players):
            return ""
        return step.rules.setup.cards.named(read_definition(text, all_paths(step.game))[0])[0].name

    def _defines_before(self, number: int) -> list[int]:
        """The `define` lines that come straight before this line."""
        found = []
        for line in range(number - 1, self.true.first_move_line - 1, -1):
            if is_definition(text := self.true.lines[line - 1], self.true.now.rules.players):
                found.append(line)
            elif is_move_line(text):
                break
        return found[::-1]


def _steps_before(replay: Replay, line: int) -> int:
    return max(bisect_left(replay.steps, line, key=lambda step: step.verdict.line), 1)


def _differences(public: Step, true: Step, cards: Collection[object]) -> set[str]:
    """The parts of the table that are not the same in both games."""
    if public is true:
        return set()
    one, other = _parts(public, cards), _parts(true, cards)
    return {part for part in one | other if one.get(part) != other.get(part)}


def _parts(step: Step, cards: Collection[object]) -> dict[str, object]:
    rules, state = step.rules, step.state
    view, known = rules.view(state), [rules.setup.cards.find(str(card)) for card in cards]
    return {
        # Which of two alike face-down cards was taken shows only in the order of a row, so that does not count.
        **{f"area {area.title}": (area.summary, Counter(area.cells)) for area in view.areas},
        "scores": rules.scores(state),
        "values": [card.fields for card in known if card],
        _TURN: (view.status, rules.to_act(state), state.over),
    }


def _override_in(text: str) -> str:
    words = split_words(text.strip()[:40])
    return "override " if words and words[0].key == "override" and not words[0].is_quoted else ""


def _concealed(before: Step, text: str, move: Move | None = None) -> tuple[str, frozenset[str]]:
    """A line's `?` form, and the names that this hides. One that is not a move gives nothing."""
    rules = before.rules
    try:
        if move is None:
            moves = rules.grammar.read(text.strip()[len(_override_in(text)) :], rules.setup.cards.is_partial)
            expected = rules.to_act(before.state)
            move = next((each for each in moves if each.player in expected), moves[0])
            with suppress(KeyError):  # A card that is not in the set.
                move = rules.meant(before.state, move)
        public = rules.concealed(before.state, move)
    except MoveError:
        return "", frozenset()
    if public == move:
        return text, frozenset()
    gone = (value for value in Counter(values_in(move)) - Counter(values_in(public)) if isinstance(value, str))
    names = frozenset(name for name in gone if isinstance(name, NewName) or rules.setup.cards.find(name))
    return _override_in(text) + rules.grammar.write(public), names
