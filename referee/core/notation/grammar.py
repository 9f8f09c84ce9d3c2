"""A game's forms together: a line to a move, a move to a line, and what may be typed next."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product

from referee.cards.problems import nearest, quoted
from referee.cards.words import listed, name_key
from referee.core.notation.forms import Form
from referee.core.notation.moves import Move, values_in
from referee.core.notation.scanning import MAX_LINE_LENGTH, Scan
from referee.core.notation.slots import EXACT, Doubt, Keyword, Names, NewName
from referee.core.verdicts import Ambiguous, Unreadable

RESERVED = ("undo", "override", "cards", "define", "---")
"""First words that a record gives a meaning of its own."""

MAX_MEANINGS_SHOWN = 8

_END = Keyword("the end of the move")
_JOINED_SIGN = re.compile(r"\+(?=[^\W\d])|(?<=\w)\+|(?<=\w)[-=](?=\d)")


def player_names(players: Iterable[str]) -> Names:
    return Names("a player", players)


def new_names(move: Move) -> list[str]:
    return list(dict.fromkeys(str(value) for value in values_in(move) if isinstance(value, NewName)))


class Grammar:
    def __init__(self, players: Sequence[str], forms: Iterable[Form]) -> None:
        self.players, self.forms = player_names(players), tuple(forms)
        self._written_by = {form.move: form for form in reversed(self.forms)}
        self._verbless = [form for form in self.forms if not form.verb]
        self._verbs: dict[str, list[Form]] = {}
        """By a verb as it is written in full, the forms that can start with it."""
        for form in self.forms:
            for verb in dict.fromkeys(words[0] for words in form.verb.spellings) if form.verb else ():
                self._verbs.setdefault(verb, self._verbless.copy()).append(form)

    @property
    def examples(self) -> list[str]:
        return [form.example for form in self.forms if form.example]

    def form_of(self, move: Move) -> Form:
        """The form in which this kind of move is written."""
        return self._written_by[type(move)]

    def read(self, text: str, takes_new: bool = False) -> list[Move]:
        """The move that `text` says; or, if it names no player, that move for each player.

        With `takes_new`, a line that names a new card gives every way to read it, and those cannot be judged.
        """
        found = self._cheapest(Scan(text, loose=False)) or self._read_loosely(text, takes_new)
        move = next(iter(found))
        if takes_new and new_names(move):
            return [replace(each, player=each.player or self.players.names[0]) for each in found]
        if len(found) > 1 or any(isinstance(value, Doubt) for value in values_in(move)):
            raise self._ambiguous(text, found)
        if move.player or not self.form_of(move).has_player:
            return [move]
        return [replace(move, player=player) for player in self.players.names]

    def write(self, move: Move) -> str:
        """The full form, with names in quotes only if it would otherwise read as something else."""
        text = self._write(move, quote=False)
        scan = Scan(text, loose=False)
        is_clear = scan.plain(0) not in RESERVED and list(self._cheapest(scan)) == [move]
        return text if is_clear else self._write(move, quote=True)

    def complete(self, text: str) -> list[tuple[int, str]]:
        """What could finish the end of `text`: each choice, with the offset at which it would start."""
        try:
            scan = Scan(text, loose=True)
            self._cheapest(scan)
        except Unreadable:
            return []
        found: dict[tuple[int, str], None] = {}
        for at, slots in scan.expected.items():
            typed = scan.rest(at)
            if typed or not text or text[-1] in " ,":
                start = name_key(typed + "|")[:-1]  # The bar keeps a space at the end from being trimmed.
                choices = (choice for slot in slots if slot is not _END for choice in slot.choices())
                found |= {(len(text) - len(typed), c): None for c in choices if name_key(c).startswith(start)}
        return list(found)

    def _write(self, move: Move, quote: bool) -> str:
        words = self.form_of(move).write(move, quote)
        return f"{self.players.write(move.player, quote)} {words}" if move.player else words

    def _read_loosely(self, text: str, takes_new: bool) -> dict[Move, None]:
        players = self.players.names if takes_new else ()
        scans = [Scan(text, True, players)]
        if (tidied := _tidied(text)) != text and len(tidied) <= MAX_LINE_LENGTH:
            # A new name would swallow the full stop.
            scans.insert(0 if takes_new else 1, Scan(tidied, True, players))
        for scan in scans:
            if found := self._cheapest(scan):
                return found
        for scan in scans:
            # A limit is the cause only if no other reading got past the word that broke it.
            if scan.past_limit and max(scan.past_limit) >= max(scan.expected):
                raise Unreadable(scan.past_limit[max(scan.past_limit)])
        raise self._unreadable(scans[0])

    def _cheapest(self, scan: Scan) -> dict[Move, None]:
        by_cost: dict[int, dict[Move, None]] = {}
        takes_new = scan.takes_new
        if scan.plain(0) in self._verbs:
            scan.verbs.add(0)
        speakers = list(self.players.read(scan, 0)) if self.players.names else []
        scan.verbs.update(at for _, at, cost in speakers if cost == EXACT and scan.plain(at) in self._verbs)
        for player, at, player_cost in [("", 0, EXACT), *speakers]:
            for form in self.forms if scan.loose else self._verbs.get(scan.plain(at), self._verbless):
                if player and not form.has_player:
                    continue
                scan.takes_new = takes_new and form.verb is not None
                for move, end, cost in form.read(scan, at, player):
                    if end == len(scan.words):
                        by_cost.setdefault(player_cost + cost, {})[move] = None
                    else:
                        scan.expect(end, _END)
        return by_cost[min(by_cost)] if by_cost else {}

    def _ambiguous(self, text: str, found: Iterable[Move]) -> Ambiguous:
        meanings: dict[str, None] = {}
        for move in found:
            doubt = next((value for value in values_in(move) if isinstance(value, Doubt)), None)
            meanings |= dict.fromkeys(doubt.names if doubt else [f'"{self._write(move, quote=False)}"'])
        if len(meanings) == 1:
            return Ambiguous(f"{quoted(text)} can be read in more than one way. Put the names in double quotes.")
        shown = list(meanings)
        if len(shown) > MAX_MEANINGS_SHOWN:
            shown[MAX_MEANINGS_SHOWN:] = [f"{len(shown) - MAX_MEANINGS_SHOWN} more"]
        return Ambiguous(f"{quoted(text)} could mean {listed(shown, 'or')}. Type more of it.")

    def _unreadable(self, scan: Scan) -> Unreadable:
        if not scan.words:
            return Unreadable("There is no move on this line.")
        at = max(scan.expected)
        slots = [slot for slot in scan.expected[at] if slot is not _END]
        words = scan.rest(at).replace(",", " ").replace('"', " ").split()
        if at == 0 and scan.plain(0) not in self._verbs and scan.plain(1) in self._verbs:
            players = self.players.names
            return Unreadable(f"{quoted(scan.text.split()[0])} is not a player. The players are {listed(players)}.")
        verbs = list(dict.fromkeys(form.verb.text for form in self.forms if form.verb in slots and form.verb))
        kinds = list(dict.fromkeys(slot.kind for slot in slots))
        if _END in scan.expected[at]:
            kinds.append(_END.text)
        if len(verbs) > 1:
            expected = f"a move ({listed(verbs, 'or')})"
        else:
            expected = listed(kinds, "or") if len(kinds) <= 6 else "a move"
        if at >= len(scan.words):
            return Unreadable(f"{quoted(scan.text)} is not finished. Add {expected}.")
        choices = [choice for slot in slots for choice in slot.choices()]
        tries = product((0.8, 0.7), (1, 2, 3))
        guess = next(filter(None, (nearest(" ".join(words[:n]), choices, cutoff) for cutoff, n in tries)), None)
        hint = f' Did you mean "{guess}"?' if guess else ""
        return Unreadable(f"Cannot read {quoted(scan.rest(at))}: expected {expected}.{hint}")


def _tidied(text: str) -> str:
    """A line as it may have been meant: with no full stop, and with the signs of "Hera+2" set apart."""
    return _JOINED_SIGN.sub(r" \g<0> ", text.rstrip(".!; "))
