"""Abilities that wait for a choice: what each can still take, and how play goes on when it is done (PT-17)."""

from referee.core.abilities import plain
from referee.core.verdicts import SILENCE, Notes
from referee.games.pixel_tactics.abilities.selecting import Spot, share_an_area
from referee.games.pixel_tactics.abilities.words import ALWAYS_ASKS, ORDER_WORDING, PLAYS_ORDERS, VOCABULARY
from referee.games.pixel_tactics.catalog import Catalog
from referee.games.pixel_tactics.grid import LEADER, NO_SLOT
from referee.games.pixel_tactics.moves import Attack, Order, Pick, Recruit
from referee.games.pixel_tactics.play.effects import TAKE_OVER, place_of, scene_for
from referee.games.pixel_tactics.play.targets import attack_targets, can_choose
from referee.games.pixel_tactics.state import Place, Seat, TacticsState, Task

_ANSWERS = {"free_attack": Attack, "recruit": Recruit, **dict.fromkeys(PLAYS_ORDERS, Order)}
_SAID = {Attack: "attacks", Recruit: "recruits", Order: "orders", Pick: "picks"}


class Waiting:
    """A task, with the scene in which it stopped."""

    def __init__(self, catalog: Catalog, state: TacticsState, notes: Notes = SILENCE) -> None:
        self.task: Task = state.tasks[0]
        task, self.effect = self.task, self.task.effects[0]
        self.scene = scene = scene_for(catalog, state, task.player, notes)
        scene.card, scene.slot, scene.last_amount = task.card, task.slot, task.last_amount
        scene.other, scene.chosen = task.other and self.spot(task.other), tuple(map(self.spot, task.chosen))
        self.answer: type[Attack | Recruit | Order | Pick] = _ANSWERS.get(self.effect.word, Pick)

    def spot(self, place: Place) -> Spot:
        return self.scene.state.seats[place[0]], place[1]

    @property
    def is_optional(self) -> bool:
        effect = self.effect
        return effect.to.is_optional or effect.is_split or (effect.word in ALWAYS_ASKS and effect.word != "swap")

    @property
    def holder(self) -> Seat:
        """Whose hand a card of the answer comes from."""
        return self.scene.enemy if self.effect.name in ("stolen", "offered") else self.scene.own

    def can_go_on(self) -> bool:
        task, scene, effect = self.task, self.scene, self.effect
        if task.left <= 0 or (self.answer in (Attack, Order) and scene.state.round == 1):
            return False
        if self.answer is Order and effect.name == "leader":
            return scene.catalog.heroes[scene.own.living[LEADER]].order is not None
        if self.answer is Order:
            return self.holder.hand != 0 and (effect.name != "drawn" or task.last_amount > 0)
        if self.answer is Recruit and scene.own.hand == 0:
            return False
        if effect.is_split and effect.word != TAKE_OVER and len(task.picked) >= effect.to.most:
            return False
        return bool(self.pool())

    def pool(self) -> list[Spot]:
        """What may be picked next; or which units may attack; or which slots may be recruited into."""
        task, scene, effect = self.task, self.scene, self.effect
        if effect.word == TAKE_OVER:
            return [spot for spot in scene.chosen if spot[0].living[spot[1]] and self.most_for(spot)]
        fitting = scene.chosen if effect.repeats_choice else scene.select(effect.to)
        spots = [spot for spot in fitting if can_choose(scene, effect, spot)]
        if task.picked:
            spots = [spot for spot in spots if share_an_area(effect.to, self.spot(task.picked[0]), spot)]
        if effect.word in ("swap", "rearrange"):
            if len(task.picked) % 2:
                return [spot for spot in spots if _are_a_pair(self.spot(task.picked[-1]), spot)]
            return [one for one in spots if any(self._may_swap(one, other) for other in spots)]
        spots = [spot for spot in spots if place_of(spot) not in task.picked]
        if self.answer is Attack:
            return [(seat, slot) for seat, slot in spots if seat is scene.own and self.reach_from(slot)]
        return [spot for spot in spots if self.most_for(spot)] if effect.is_split else spots

    def _may_swap(self, one: Spot, other: Spot) -> bool:
        return _are_a_pair(one, other) and share_an_area(self.effect.to, one, other)

    def most_for(self, spot: Spot) -> int:
        """The largest share of a split amount that a unit can take."""
        source = self.scene.other if self.effect.word == TAKE_OVER else spot if self.effect.word == "heal" else None
        if source is None:
            return self.task.left
        unit = source[0].units[source[1]]
        return min(self.task.left, unit.damage if unit else 0)

    def is_ranged(self, slot: int) -> bool:
        scene, kind = self.scene, self.effect.name
        return (
            bool(scene.catalog.formation(scene.own, scene.enemy).ranged[slot]) if kind == "normal" else kind == "ranged"
        )

    def reach_from(self, slot: int) -> list[int]:
        scene = self.scene
        return attack_targets(scene.catalog, scene.own, scene.enemy, slot, self.is_ranged(slot))

    def question(self) -> str:
        """What is being asked, in a sentence or two."""
        task, scene, effect = self.task, self.scene, self.effect
        if effect.word == TAKE_OVER and scene.other:
            seat, slot = scene.other
            return f"{task.card} may take up to {task.left} of the damage on {seat.label(slot)}."
        text = f"{task.card}: {plain((ORDER_WORDING if task.slot == NO_SLOT else VOCABULARY).text([effect]))}"
        if effect.word in ("swap", "rearrange"):
            return f"{text} Pick {'the second' if len(task.picked) % 2 else 'the first'} of two slots to swap."
        if effect.is_split or (task.picked and task.left < effect.to.most < 99):
            return f"{text} {task.left} left."
        return f"{text} The amount is {task.last_amount}." if effect.count == "that_much" else text

    def instruction(self) -> str:
        player = self.task.player
        example = f'"{player} {_SAID[self.answer]} …{" for N" if self.effect.is_split else ""}"'
        return f"Enter {example}" + (f' or "{player} declines".' if self.is_optional else ".")

    def finish(self) -> None:
        """Run the effects that follow the one that asked."""
        task, scene = self.task, self.scene
        if self.answer is not Order and (self.effect.to.is_chosen or self.answer is Recruit):
            scene.chosen = tuple(map(self.spot, task.picked))
        scene.last_amount = task.total
        scene.run(task.effects[1:])


def _are_a_pair(one: Spot, other: Spot) -> bool:
    seat = one[0]
    return seat is other[0] and one[1] != other[1] and bool(seat.units[one[1]] or seat.units[other[1]])


def settle(catalog: Catalog, state: TacticsState, notes: Notes) -> bool:
    """Finish each task that has nothing left to ask. Returns whether play is free to go on."""
    while state.tasks:
        waiting = Waiting(catalog, state, notes)
        if waiting.can_go_on():
            if notes.wanted:
                notes.append(f"{waiting.question()} {waiting.instruction()}")
            return False
        later, state.tasks = state.tasks[1:], ()
        waiting.finish()
        state.tasks += later
    return True
