"""From taps to a move: what lights up, what a tap completes, and what the rules say of any other tap."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any
from urllib.parse import quote, unquote

from referee.core.notation.moves import Move
from referee.core.steps import Step, judge_line
from referee.core.taps import BUTTON, CARD, PLACE, Face, Picks, Route, Tap, Taps
from referee.core.verdicts import Illegal, MoveError
from referee.core.view import Cell

MAX_PICKS = 40
MAX_CARDS_WITHOUT_TABS = 20
MAX_BRIEF_CARDS_WITHOUT_TABS = 56
"""Labels such as Q♠ fit seven to a row, so that any of a deck of playing cards takes one tap."""


@lru_cache(maxsize=8192)
def token(tap: Tap) -> str:
    return ":".join(quote(part, safe="") for part in tap)


def from_token(text: str) -> Tap:
    kind, key, owner = (unquote(part) for part in [*text.split(":"), "", ""][:3])
    return Tap(kind, key, owner)


def follow(route: Route, picks: Picks) -> Sequence[Tap] | None:
    """The taps that may come next on a route: none at its end, and None if `picks` leave it."""
    at = 0
    for step in route:
        if isinstance(step, list):
            left = step.copy()
            while left and at < len(picks):
                if picks[at] not in left:
                    return None
                left.remove(picks[at])
                at += 1
            if left:
                return left
        elif at == len(picks):
            return (step,)
        elif picks[at] == step:
            at += 1
        else:
            return None
    return () if at == len(picks) else None


@dataclass
class Fork:
    """Where some taps have led."""

    onward: dict[Tap, None] = field(default_factory=dict)
    moves: list[Move] = field(default_factory=list)

    @property
    def is_whole(self) -> bool:
        """The taps name one move, and nothing can be added."""
        return len(self.moves) == 1 and not self.onward

    @property
    def choices(self) -> set[Tap]:
        return {tap for tap in self.onward if tap.kind != PLACE}


@dataclass(frozen=True)
class TapResult:
    """What one more tap comes to: `picks` to go on from, and a move to make or a refusal."""

    picks: Picks = ()
    move: str = ""
    refusal: MoveError | None = None


Choice = tuple[str, Face]
"""A tap's token, and how it looks."""


def tabbed(cards: Sequence[Choice]) -> dict[str, tuple[Choice, ...]]:
    """Cards by tab, or under "" if they need none. A card of no group is on every tab."""
    groups = dict.fromkeys(face.group for _, face in cards if face.group)
    labels = {face.label for _, face in cards}
    most = MAX_BRIEF_CARDS_WITHOUT_TABS if all(len(label) <= 3 for label in labels) else MAX_CARDS_WITHOUT_TABS
    if len(groups) < 2 or len(labels) == len(cards) <= most:
        return {"": tuple(cards)} if cards else {}
    return {group: tuple(choice for choice in cards if choice[1].group in (group, "")) for group in groups}


@dataclass(frozen=True)
class Menu:
    prompt: str
    picked: list[Choice]
    lit: dict[Tap, None]
    buttons: list[Choice]
    cards: dict[str, tuple[Choice, ...]]
    finishers: list[str]
    """Moves that the taps so far make, although they could go on."""
    aside: list[Choice]
    standing: frozenset[str]
    """The buttons that are there turn after turn. They get a row of their own, where no other can push them."""
    add_ons: frozenset[str]
    """Small buttons, which fit beside the picker's tabs."""
    spent: frozenset[str]
    """Buttons and cards that lead to no legal move, and are there only to keep their places."""
    counting: frozenset[str]
    """Buttons that may be tapped twice running, so that a quick second tap is no slip."""
    is_confirming: bool
    """The move is whole, and waits for its button."""


class Offer:
    """Everything that may be tapped in one state."""

    def __init__(self, step: Step, taps: Taps[Any]) -> None:
        self.step, self.state, self.taps = step, step.state, taps
        self.view = step.rules.view(step.state)
        self.cell_taps = [[taps.at(step.state, area, cell) for cell in area.cells] for area in self.view.areas]
        self._routes = [(taps.route(step.state, move), move) for move in taps.legal_moves(step.state)]
        self._start = self._fork(())

    @cached_property
    def cells(self) -> dict[Tap, Cell]:
        pairs = zip(self.cell_taps, self.view.areas, strict=True)
        return {tap: cell for taps, area in pairs for tap, cell in zip(taps, area.cells, strict=True)}

    def fork(self, picks: Picks) -> Fork:
        return self._fork(plain) if (plain := self._without_add_ons(picks)) else self._start

    def _fork(self, picks: Picks) -> Fork:
        fork = Fork()
        for route, move in self._routes:
            if (onward := follow(route, picks)) is None:
                continue
            for tap in onward:
                fork.onward[tap] = None
            if not onward:
                fork.moves.append(move)
        return fork

    def _without_add_ons(self, picks: Picks) -> Picks:
        return tuple(tap for tap in picks if tap not in self.taps.add_ons)

    def read(self, tokens: Iterable[str]) -> Picks:
        """The taps that a page sent back, or none if they are not on the way to a legal move."""
        picks = tuple(map(from_token, tokens))
        return picks if 0 < len(picks) <= MAX_PICKS and self._leads_on(picks) else ()

    def _leads_on(self, picks: Picks) -> bool:
        plain = self._without_add_ons(picks)
        return any(follow(route, plain) is not None for route, _ in self._routes)

    def _say(self, move: Move, picks: Picks) -> str:
        add_ons = tuple(tap for tap in picks if tap in self.taps.add_ons)
        return self.step.rules.grammar.write(self.taps.with_add_ons(move, add_ons))

    def tap(self, picks: Picks, tap: Tap, is_on_table: bool = False) -> TapResult:
        """A tap on the table may be meant only to read a card, so the move that it completes waits for a button."""
        if len(picks) == MAX_PICKS:
            return TapResult(picks, refusal=MoveError(f"A move takes at most {MAX_PICKS} taps. Cancel this one."))
        if picks and tap not in picks and self.fork(picks).is_whole:
            return self.tap(picks[:-1], tap, is_on_table)  # Another target.
        fork = self.fork(tried := (*picks, tap))
        if fork.is_whole and not is_on_table:
            return TapResult(move=self._say(fork.moves[0], tried))
        if fork.moves or fork.onward:
            return TapResult(tried)
        if tap in picks and tap in self.cells:
            return TapResult(picks[: picks.index(tap)])
        if len(picks) == 1 and tap in self._start.onward and self._are_alike(picks[0], tap):
            return self.tap((), tap, is_on_table)
        return self._why_not(picks, tap)

    def _are_alike(self, one: Tap, other: Tap) -> bool:
        """Two of a player's units, or two empty places: tapping the second is a change of mind."""
        first, second = self.cells.get(one), self.cells.get(other)
        return bool(first and second and (first.owner, not first.title) == (second.owner, not second.title))

    def _why_not(self, picks: Picks, tap: Tap) -> TapResult:
        plain = self._without_add_ons(picks)
        is_offered = tap in self.cells or tap in self.taps.others(self.state, plain)
        if is_offered and (move := self.taps.attempt(self.state, (*plain, tap))):
            text = self._say(move, picks)
            try:
                judge_line(self.step, text, self.step.verdict.line + 1, is_trial=True)
            except Illegal as refusal:
                # An attempt may guess at a card or a place, and a guess must never be offered for an override.
                is_spelled_out = follow(self.taps.route(self.state, move), (*plain, tap)) == ()
                # That a guessed card is used up says nothing while there are cards that nobody has named.
                if is_spelled_out or not (refusal.rule == "R-2" and self.step.rules.setup.cards.is_partial):
                    return TapResult(picks, text if is_spelled_out else "", refusal)
            except MoveError:
                pass
        if self.state.over:
            return TapResult(picks, refusal=Illegal("R-5", "The game is over."))
        if is_offered and (why_not := self.taps.why_not(self.state, plain, tap)):
            return TapResult(picks, refusal=why_not)
        prompt = self.taps.prompt(self.state, plain)
        message = "That is no part of this move." if picks else "No move starts there now."
        if self.step.rules.setup.cards.is_partial:
            message += " For a card that is not listed yet, tap New card first."
        sentence = prompt if prompt.endswith("?") else f"{prompt}."
        return TapResult(picks, refusal=Illegal(self.taps.turn_rule, f"{message} {sentence}"))

    def _has_stand_ins(self, name: str) -> bool:
        card = self.step.rules.setup.cards.find(name)
        return bool(card and card.unknown and self.step.game.box.figures.intersection(card.unknown))

    def _opened_at(self, plain: Picks) -> Picks:
        """The taps that brought up the choices on the screen. Any since then have only narrowed them."""
        choices = self.fork(plain).choices
        while plain and choices and choices <= (earlier := self.fork(plain[:-1]).choices):
            plain, choices = plain[:-1], earlier
        return plain

    def menu(self, picks: Picks) -> Menu:
        taps, state, fork, plain = self.taps, self.state, self.fork(picks), self._without_add_ons(picks)
        to_act = self.step.rules.to_act(state)

        def choice(tap: Tap) -> Choice:
            if tap.kind not in (CARD, BUTTON) and (cell := self.cells.get(tap)):
                return token(tap), Face(f"{cell.title} {cell.key}".strip() if cell.title != cell.key else cell.key)
            face = taps.face(state, tap)._replace(card=tap.key.removeprefix("+ "))
            if tap.kind == CARD and self._has_stand_ins(tap.key):
                face = face._replace(figures="")
            if tap.kind == CARD and (effect := taps.effect(state, plain, tap)):
                face = face._replace(figures="", text=effect)
            if tap.kind == BUTTON and tap.owner and to_act != [tap.owner] and not tap.key.startswith(tap.owner):
                face = face._replace(label=f"{tap.owner}: {face.label}")
            return token(tap), face

        opened_at = self._opened_at(plain)
        add_ons = taps.add_ons if taps.takes_add_ons(state, opened_at) else ()
        standing = [*(() if opened_at or state.over else taps.others(state, ())), *add_ons]
        shown = dict.fromkeys([*standing, *self.fork(opened_at).onward])
        live = {*fork.onward, *(add_ons if taps.takes_add_ons(state, plain) else ())}
        buttons = [tap for tap in shown if tap.kind == BUTTON]
        cards = taps.arranged(opened_at, [tap for tap in shown if tap.kind == CARD])
        is_confirming = bool(picks) and fork.is_whole
        others = () if state.over or is_confirming else taps.others(state, plain)
        prompt = "Is that the move?" if is_confirming else taps.prompt(state, plain) if plain or not state.over else ""
        return Menu(
            prompt=prompt,
            picked=[choice(tap) for tap in picks],
            lit=self.fork(picks[:-1]).onward if is_confirming and len(picks) > 1 else fork.onward,
            buttons=[choice(tap) for tap in buttons],
            cards=tabbed([choice(tap) for tap in cards]),
            finishers=[self._say(move, picks) for move in fork.moves],
            aside=[choice(tap) for tap in others if tap not in shown],
            standing=frozenset(token(tap) for tap in standing if tap.kind == BUTTON),
            add_ons=frozenset(map(token, add_ons)),
            spent=frozenset(token(tap) for tap in shown if tap not in live),
            counting=frozenset(token(tap) for tap in buttons if tap in add_ons or tap in taps.adding_up),
            is_confirming=is_confirming,
        )
