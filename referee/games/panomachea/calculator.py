"""One Round, or one Battle's score, with no record."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, cast

from referee.cards.model import CardSet
from referee.cards.problems import Problems, quoted
from referee.cards.words import listed, name_key
from referee.core.notation.forms import Form, Phrase
from referee.core.notation.grammar import Grammar
from referee.core.notation.moves import Change, Move, move_class
from referee.core.notation.slots import Keyword, ListOf, Names, Number, OneOf
from referee.core.verdicts import Illegal, Notes, Score, Unreadable
from referee.games.panomachea import checks, power, scoring
from referee.games.panomachea.cards import CLASS_POINTS, LAST_STAND_HAND, TYCHE_PER_ROUND, Catalog, read_catalog
from referee.games.panomachea.moves import World, card_names, extras_slot, world_names
from referee.games.panomachea.state import Entry


@move_class
class _Side(Move):
    fighter: str
    extras: tuple[Any, ...] = ()


@move_class
class _Pile(Move):
    items: tuple[Any, ...]


@dataclass(frozen=True)
class RoundResult:
    winner: str | None
    fighters: list[str]
    powers: list[int]
    sums: list[str]
    lines: list[str]
    """The result in words."""


def decide_round(cards: CardSet, world: str | None, sides: Sequence[str]) -> RoundResult:
    """`sides` are such as "Perseus + Sphinx + Ambrosia", "Hera + 2" and "Ajax + last-stand"."""
    catalog = read_catalog(cards, Problems())
    if not 1 <= len(sides) <= 5:
        raise Unreadable("Give one Fighter for each player, up to five.")
    if world:
        turned = Grammar((), [Form(World, "{world}", world=world_names(cards, catalog))]).read(world)[0]
        world = turned.world if isinstance(turned, World) else ""
    fighter = card_names("a Fighter", catalog.fighters, cards)
    extras = extras_slot("a Beast, Ambrosia", cards, catalog, Keyword("last-stand|last stand|last_stand"))
    grammar = Grammar((), [Form(_Side, "{fighter} [with|+|,] [{extras}]", fighter=fighter, extras=extras)])
    entries = [_entry(cast(_Side, grammar.read(side)[0]), catalog) for side in sides]
    _check_copies([name for entry in entries for name in (entry.fighter, entry.beast, *entry.tyche) if name], catalog)
    boosting, steals = power.boosting_world(world or "", entries, catalog), Notes()
    best = power.strongest(entries, boosting, catalog)
    winner = power.after_steals(best[0], entries, catalog, steals).fighter if len(best) == 1 else None
    headline = f"{winner} wins." if winner else f"{listed(e.fighter for e in best)} tie: Sudden Death (PA-22)."
    lines = [headline, *power.sum_lines(entries, boosting, catalog), *steals]
    lines += power.remarks(entries, world or "", catalog, is_retail=False)
    lines += ["Assumed: no World boosts anyone."] * (not world)
    for entry in entries:
        card = catalog.fighters[entry.fighter]
        if card.last_stand and entry.hand_size > LAST_STAND_HAND:
            lines.append(f"Assumed: {card.name} was not one of the last two Fighters. If so, add last-stand (PA-18).")
        if winner in card.cannot_be_captured_by:
            lines.append(f"{winner} cannot capture {card.name} (PA-24).")
    return RoundResult(
        winner,
        [entry.fighter for entry in entries],
        [power.power(entry, boosting, catalog) for entry in entries],
        [power.working(entry, boosting, catalog) for entry in entries],
        lines,
    )


def _entry(side: _Side, catalog: Catalog) -> Entry:
    beasts, tyche = checks.sort_extras([extra for extra in side.extras if isinstance(extra, str)], catalog)
    checks.check_one_beast(beasts, catalog)
    for beast in beasts:
        checks.check_pairing(side.fighter, beast, catalog)
    if len(tyche) > TYCHE_PER_ROUND:
        raise Illegal("PA-6", f"The limit is two Tyche cards a Round, and {side.fighter} has {len(tyche)}.")
    modifier = sum(extra.applied_to(0) for extra in side.extras if isinstance(extra, Change))
    hand_size = LAST_STAND_HAND + (not any(extra is True for extra in side.extras))
    return Entry("", side.fighter, beasts[0] if beasts else "", tyche, modifier, hand_size)


def _check_copies(names: Sequence[str], catalog: Catalog) -> None:
    for name, copies in Counter(names).items():
        if copies > catalog.copies[name]:
            raise Illegal("R-2", f"{name} is listed {copies} times, and the deck has {catalog.copies[name]}.")


def count_scores(cards: CardSet, piles: Sequence[str]) -> tuple[dict[str, Score], list[str]]:
    """Scores and winners, from `piles` such as "Ann: Zeus, 3 heroes, 2 tyche"."""
    catalog = read_catalog(cards, Problems())
    plurals = {plural: rank for rank, plural in scoring.PLURALS.items()} | {"basileuses": "basileus", "tyches": "tyche"}
    kind = Names("a class or tyche", [*CLASS_POINTS, "tyche"], aliases=plurals | {"tyche cards": "tyche"})
    named = card_names("a card", {*catalog.fighters, *catalog.tyche}, cards)
    item = Phrase("[{copies}] [x] {what}", copies=Number("a count"), what=OneOf(kind, named))
    grammar = Grammar((), [Form(_Pile, "{items}", items=ListOf(item))])
    scores: dict[str, Score] = {}
    seen: list[str] = []
    for pile in piles:
        player, colon, contents = (part.strip() for part in pile.partition(":"))
        if not (player and colon) or name_key(player) in map(name_key, scores):
            raise Unreadable(f'Start {quoted(pile)} with a name of its own and a colon, as in "Ann: Zeus, 3 heroes".')
        read: Any = grammar.read(contents)[0] if name_key(contents) not in ("", "0", "nothing") else _Pile("", ())
        names = [name for copies, name in read.items for _ in range(1 if copies == "" else copies)]
        seen += [name for name in names if name in catalog.copies]
        ranks = Counter(
            catalog.fighters[n].rank if n in catalog.fighters else n if n in CLASS_POINTS else "" for n in names
        )
        tyche = ranks.pop("", 0)
        total, working = scoring.count_up(ranks, tyche)
        scores[player] = Score(total, total, working)
    _check_copies(seen, catalog)
    return scores, scoring.front_runners(scores, list(scores)) if scores else []
