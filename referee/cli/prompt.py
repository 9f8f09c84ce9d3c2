"""Lines typed at a terminal, with completion and history."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from referee.core.notation.moves import values_in
from referee.core.record.file import RecordFile
from referee.core.steps import Step


class MoveCompleter(Completer):
    """Offers what the grammar allows next. Names that are part of some legal move come first."""

    def __init__(self, step: Step, commands: Sequence[str]) -> None:
        self.step, self.commands = step, commands

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterable[Completion]:
        text = document.text_before_cursor.lstrip()
        first, space, rest = text.partition(" ")
        move = rest if space and first.casefold() in ("override", "ask") else text
        found = [(len(move) - start, choice) for start, choice in self.step.rules.grammar.complete(move)]
        found += [(len(text), command) for command in self.commands if text and command.startswith(text.casefold())]
        found.sort(key=lambda item: (-item[0], item[1] not in self.legal_values))
        return [Completion(choice, -typed) for typed, choice in dict.fromkeys(found)]

    @cached_property
    def legal_values(self) -> set[object]:
        return {value for move in self.step.rules.legal_moves(self.step.state) for value in values_in(move)}


def typed_answer(question: str) -> str:
    try:
        return PromptSession[str]().prompt(question)
    except (KeyboardInterrupt, EOFError):
        return ""


def typed_lines(record: RecordFile, commands: Sequence[str]) -> Iterator[str]:
    session: PromptSession[str] = PromptSession(reserve_space_for_menu=4)
    while True:
        now = record.sound().now
        try:
            yield session.prompt(f"{'/'.join(now.rules.to_act(now.state))}> ", completer=MoveCompleter(now, commands))
        except KeyboardInterrupt:
            if not session.default_buffer.text:
                return
        except EOFError:
            return
