"""A photo of the Field: which cards were played together, and the moves that put them there."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from referee.cards.model import CardSet
from referee.cards.problems import Problems
from referee.cards.words import listed
from referee.core.notation.moves import Move
from referee.core.photographed import FieldReader
from referee.core.sightings import Sighting
from referee.core.steps import Step, judge_line
from referee.core.verdicts import Unreadable
from referee.games.panomachea.catalog import Catalog, read_catalog
from referee.games.panomachea.moves import Play, Reveal, World
from referee.games.panomachea.state import PanomacheaState


class Side(NamedTuple):
    owner: str
    fighter: str
    extras: tuple[str, ...]


class Field(FieldReader):
    def leaders(self, cards: CardSet, seen: Sequence[Sighting]) -> list[int | None]:
        """A Beast goes with a stronger Fighter that it lies on, and a Tyche card with the nearest card of either."""
        catalog = read_catalog(cards, Problems())
        fighters = [at for at, each in enumerate(seen) if each.name in catalog.fighters]
        fighters.sort(key=lambda at: _seniority(catalog, seen[at].name))
        found: dict[int, int] = {}
        for at in fighters:
            under = _nearest(seen, at, list(found)) if seen[at].name in catalog.beasts else None
            found[at] = found[under] if under is not None and _overlap(seen[at], seen[under]) else at
        for at, each in enumerate(seen):
            if each.name in catalog.tyche:
                nearest = _nearest(seen, at, fighters)
                found[at] = at if nearest is None else found[nearest]
        return [found.get(at) for at in range(len(seen))]

    def sides(self, cards: CardSet, seen: Sequence[Sighting]) -> tuple[str, list[Side]]:
        """The World, if its card is there, and each Fighter with what was played on it."""
        catalog = read_catalog(cards, Problems())
        worlds = list(dict.fromkeys(each.name for each in seen if each.name in catalog.worlds))
        if len(worlds) > 1:
            raise Unreadable(f"{listed(worlds)} are Worlds. Leave only the one in play on the list.")
        groups: dict[str | int, list[Sighting]] = {}
        for each, leader in zip(self.owned(cards, seen), self.leaders(cards, seen), strict=True):
            if leader is not None:
                groups.setdefault(each.owner or leader, []).append(each)
        sides = []
        for group in groups.values():
            fighter, *extras = sorted((each.name for each in group), key=lambda name: _seniority(catalog, name))
            if fighter not in catalog.fighters:
                raise Unreadable(f"{fighter} lies on no Fighter. Give the two one owner, or take it off the list.")
            if second := next((name for name in extras if name in catalog.fighters.keys() - catalog.beasts), ""):
                raise Unreadable(f"{group[0].owner} has both {fighter} and {second}, and plays one Fighter (PA-3).")
            sides.append(Side(group[0].owner, fighter, tuple(extras)))
        if not sides:
            raise Unreadable("There is no Fighter in this photo.")
        return "".join(worlds), sides

    def steps(self, now: Step, cards: CardSet, seen: Sequence[Sighting]) -> list[Step]:
        catalog = read_catalog(cards, Problems())
        world, sides = self.sides(cards, seen)
        for side in sides:
            if not side.owner:
                raise Unreadable(f"Say whose {side.fighter} is.")
            if used := next((name for name in side.extras if name in catalog.used_alone or name in catalog.thefts), ""):
                raise Unreadable(f"A photo cannot show when {used} was used. Enter it, and take it off the list.")
        if world and not now.state.world_due and world != now.state.world:
            raise Unreadable(f"The photo has {world}, but the World is {now.state.world}. Correct one of them.")
        steps = [now]

        def make(move: Move) -> None:
            steps.append(judge_line(steps[-1], now.rules.grammar.write(move), steps[-1].verdict.line + 1))

        if world and now.state.world_due:
            make(World("", world))
        fighter_of = {side.owner: side.fighter for side in sides}
        waiting = {side.owner: side for side in sides if not _is_entered(now.state, side)}
        while True:
            state = steps[-1].state
            if player := next((each for each in state.to_show if each in fighter_of), ""):
                make(Reveal(player, fighter_of[player]))
            elif waiting:
                # If it is none of their turns, the judge says so.
                player = next(each for each in (*now.rules.to_act(state), *waiting) if each in waiting)
                make(Play(*waiting.pop(player)))
            else:
                break
        if len(steps) == 1:
            raise Unreadable("All of these plays have been entered already.")
        return steps[1:]


def _is_entered(state: PanomacheaState, side: Side) -> bool:
    own = (played for played in state.all_played if played.player == side.owner)
    return any(played.fighter == side.fighter or played.is_hidden for played in own)


def _seniority(catalog: Catalog, name: str) -> tuple[int, int]:
    """Sorts first the card that the others were played on."""
    if name not in catalog.fighters:
        return 2, 0
    return int(name in catalog.beasts), -catalog.fighters[name].power


def _nearest(seen: Sequence[Sighting], at: int, among: Sequence[int]) -> int | None:
    placed = [other for other in among if seen[other].corners and seen[at].corners]
    return min(placed, key=lambda other: dist(seen[at].centre, seen[other].centre), default=None)


def _overlap(one: Sighting, other: Sighting) -> bool:
    """Two convex outlines overlap unless one has an edge with the whole of the other beyond it."""
    for own, rest in ((one.corners, other.corners), (other.corners, one.corners)):
        for (x, y), (next_x, next_y) in zip(own, (*own[1:], own[0]), strict=True):
            # Cards that lie side by side may seem to overlap by a hair.
            hair = 0.05 * dist((x, y), (next_x, next_y)) ** 2
            if all((next_x - x) * (b - y) - (next_y - y) * (a - x) < hair for a, b in rest):
                return False
    return True


FIELD = Field()
